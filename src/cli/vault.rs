//! `twinfold vault`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::Status;
use super::console::{Console, say, say_each};
use super::output::Output;
use super::serve::Serve;
use crate::error::{Error, Result};
use crate::messages::{self, Size, t};
use crate::model::VaultAddress;
use crate::platform::Home;
use crate::report::sentences;
use crate::report::vault::{Verification, pruning_warnings};
use crate::vault::{Pruning, Whose};
use crate::{input, workflow};

#[derive(Args)]
pub(crate) struct Target {
    #[arg(help = t!("help-target-dir"))]
    dir: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
pub(crate) enum Vault {
    #[command(about = t!("help-vault-list"))]
    List(Target),
    #[command(about = t!("help-vault-verify"))]
    Verify(Target),
    #[command(about = t!("help-vault-prune"))]
    Prune {
        #[command(flatten)]
        target: Target,
        #[arg(long, value_name = "AGE", default_value = "90d", help = t!("help-vault-older-than"))]
        older_than: String,
        #[arg(long, help = t!("help-vault-all-computers"))]
        all_computers: bool,
        #[arg(long, short, help = t!("help-consent-yes"))]
        yes: bool,
    },
    #[command(about = t!("help-vault-serve"))]
    Serve(Serve),
}

impl Vault {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let target = match &self {
            Self::List(target) | Self::Verify(target) | Self::Prune { target, .. } => target,
            Self::Serve(serve) => return serve.run(console),
        };
        let home = &console.home;
        let format = target.output.format;
        let vault = address(&target.dir, input::existing_folder, home)?;
        let sink = target.output.destination.open(home)?;
        match &self {
            Self::List(_) => {
                let blobs = console.watch(|control| workflow::list_vault(&vault, home, control))?;
                sink.report(format, &blobs)?;
            }
            Self::Verify(_) => {
                let (checked, problems) =
                    console.watch(|control| workflow::verify_vault(&vault, home, control))?;
                let damaged = problems.len();
                sink.report(format, &Verification { checked, problems })?;
                say(sentences::vault_check(checked, damaged));
                return Ok(Status::partly_if(damaged > 0));
            }
            Self::Prune {
                older_than,
                all_computers,
                yes,
                ..
            } => {
                let older_than = input::time_ago(older_than, &messages::notation())?;
                let whose = if *all_computers {
                    Whose::Everyones
                } else {
                    Whose::Own
                };
                let pruning = console.watch(|control| {
                    workflow::plan_pruning(&vault, older_than, whose, home, control)
                })?;
                let written = sink.report(format, &pruning.blobs);
                // With --yes nobody has to read the list first.
                if !(*yes && written.as_ref().is_err_and(Error::is_closed_output)) {
                    written?;
                }
                prune(console, &vault, &pruning, *yes)?;
            }
            Self::Serve(_) => unreachable!("it has no target"),
        }
        Ok(Status::Done)
    }
}

/// `folder` reads it, unless it is a URL.
pub(super) fn address(
    typed: &Path,
    folder: fn(&Path, &Path) -> Result<PathBuf>,
    home: &Home,
) -> Result<VaultAddress> {
    let store = input::vault::Store::from_environment();
    input::vault::address(typed, &store, |typed| folder(typed, &home.folder))
}

fn prune(console: &Console, vault: &VaultAddress, pruning: &Pruning, yes: bool) -> Result<()> {
    say_each(pruning_warnings(pruning));
    if pruning.is_empty() {
        say(t!("cli-nothing-that-old"));
        return Ok(());
    }
    let total = pruning.total();
    let question = if pruning.blobs.is_empty() {
        t!("pruning-release-question")
    } else {
        t!(
            "vault-drop-question",
            count = total.files,
            size = Size(total.bytes)
        )
    };
    if yes || console.confirm(&question) {
        let dropped =
            console.watch(|control| workflow::prune(vault, pruning, &console.home, control))?;
        say(sentences::dropped(dropped));
    }
    Ok(())
}
