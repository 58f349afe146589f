//! The flags of every command that runs a plan.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Console, say};
use super::output::Output;
use super::runner::Runner;
use crate::error::{Result, Usage};
use crate::messages::t;
use crate::model::Overrule;
use crate::plan::{Policy, Whereabouts};
use crate::{input, platform};

#[derive(Args)]
pub(crate) struct Consent {
    #[arg(long, value_name = "DIR", help = t!("help-consent-protect"))]
    protect: Vec<PathBuf>,
    #[arg(long, value_name = "VERDICT:DIR", help = t!("help-consent-overrule"))]
    overrule: Vec<PathBuf>,
    #[arg(long, help = t!("help-consent-every-copy"))]
    every_copy: bool,
    #[arg(long, value_name = "DIR", help = t!("help-consent-vault"))]
    vault: Option<PathBuf>,
    #[arg(long, short, help = t!("help-consent-yes"))]
    yes: bool,
    #[command(flatten)]
    pub output: Output,
}

/// With what was typed for `--protect` and `--overrule`.
pub(super) fn load_policy(
    protect: &[PathBuf],
    overrules: &[PathBuf],
    console: &Console,
) -> Result<Policy> {
    let mut also_protected = Vec::new();
    for folder in protect {
        also_protected.push(input::existing_folder(folder, &console.home.folder)?);
    }
    remember_overrules(overrules, console)?;
    let policy = Policy::load(&console.home, &also_protected)?;
    for folder in policy.folders() {
        if folder.whereabouts == Whereabouts::Away {
            say(t!("cli-protected-away", folder = folder.path()));
        }
    }
    Ok(policy)
}

impl Consent {
    pub(crate) fn runner(&self, console: &Console) -> Result<Runner> {
        let mut policy = load_policy(&self.protect, &self.overrule, console)?;
        if self.every_copy {
            policy = policy.taking_every_copy();
        }
        let sink = self.output.destination.open(&console.home)?;
        let vault = self
            .vault
            .as_ref()
            .map(|vault| super::vault::address(vault, input::future_folder, &console.home))
            .transpose()?;
        Ok(Runner {
            vault,
            policy,
            yes: self.yes,
            format: self.output.format,
            sink,
            grounds: None,
        })
    }
}

fn remember_overrules(typed: &[PathBuf], console: &Console) -> Result<()> {
    let parse = |typed: &PathBuf| parse_overrule(typed, &console.home.folder);
    for (verdict, folder) in typed.iter().map(parse).collect::<Result<Vec<_>>>()? {
        Policy::overrule(&console.home, &folder, verdict)?;
        say(match verdict {
            Some(Overrule::Leftover) => t!("cli-overruled-leftover", folder = &folder),
            Some(Overrule::Filed) => t!("cli-overruled-filed", folder = &folder),
            Some(Overrule::Needed) => t!("cli-overruled-needed", folder = &folder),
            None => t!("cli-overruled-auto", folder = &folder),
        });
    }
    Ok(())
}

fn parse_overrule(typed: &Path, home: &Path) -> Result<(Option<Overrule>, PathBuf)> {
    let mut parts = (typed.as_os_str().as_encoded_bytes()).splitn(2, |&byte| byte == b':');
    let word = parts.next().unwrap_or_default().to_ascii_lowercase();
    let folder = parts.next().map(platform::path_from_bytes);
    let (verdict, folder) = match (&word[..], folder) {
        (b"leftover" | b"leftovers", Some(folder)) => (Overrule::Leftover, folder),
        (b"filed" | b"filed_twice", Some(folder)) => (Overrule::Filed, folder),
        (b"needed", Some(folder)) => (Overrule::Needed, folder),
        // The folder may be gone by now.
        (b"auto", Some(folder)) => return Ok((None, input::future_folder(&folder, home)?)),
        _ => return Err(Usage::BadOverrule(typed.to_owned()).into()),
    };
    Ok((Some(verdict), input::existing_folder(&folder, home)?))
}
