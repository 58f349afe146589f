//! `twinfold vault`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::Status;
use super::console::{Console, say, say_each};
use super::output::Output;
use crate::error::{Error, Result};
use crate::messages::t;
use crate::report::sentences;
use crate::report::vault::{Verification, pruning_warnings};
use crate::vault::{self, Pruning};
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
        #[arg(long, short, help = t!("help-consent-yes"))]
        yes: bool,
    },
}

impl Vault {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let (Self::List(target) | Self::Verify(target) | Self::Prune { target, .. }) = &self;
        let home = &console.home;
        let format = target.output.format;
        let folder = input::existing_folder(&target.dir, &home.folder)?;
        let vault = vault::Vault::open(&folder)?;
        let sink = target.output.destination.open(home)?;
        match &self {
            Self::List(_) => sink.report(format, &vault.blobs()?)?,
            Self::Verify(_) => {
                let (checked, problems) = console.watch(|control| vault.verify(control))?;
                let damaged = problems.len();
                sink.report(format, &Verification { checked, problems })?;
                say(sentences::vault_check(checked, damaged));
                return Ok(Status::partly_if(damaged > 0));
            }
            Self::Prune {
                older_than, yes, ..
            } => {
                workflow::check_pruning(&folder, home, console.control())?;
                let pruning =
                    vault.plan_pruning(input::time_ago(older_than)?, home, console.control())?;
                let written = sink.report(format, &pruning.blobs);
                // With --yes nobody has to read the list first.
                if !(*yes && written.as_ref().is_err_and(Error::is_closed_output)) {
                    written?;
                }
                prune(console, &folder, &pruning, *yes)?;
            }
        }
        Ok(Status::Done)
    }
}

fn prune(console: &Console, vault: &Path, pruning: &Pruning, yes: bool) -> Result<()> {
    say_each(pruning_warnings(pruning));
    if pruning.blobs.is_empty() {
        say(t!("cli-nothing-that-old"));
        return Ok(());
    }
    let contents = sentences::contents(pruning.total());
    if yes || console.confirm(&t!("cli-drop-question", contents = contents)) {
        let dropped =
            console.watch(|control| workflow::prune(vault, pruning, &console.home, control))?;
        say(t!("cli-dropped", contents = sentences::contents(dropped)));
    }
    Ok(())
}
