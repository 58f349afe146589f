//! `twinfold vault`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::json;

use super::Status;
use super::args::Output;
use super::console::{Console, say};
use crate::error::{Error, Result};
use crate::report::{self, Format, places};
use crate::{input, text, workflow};

#[derive(Args)]
pub struct Target {
    /// The vault's folder
    dir: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
pub enum Vault {
    /// List its contents, the oldest first
    List(Target),
    /// Read every content, and list those that are damaged or missing
    Verify(Target),
    /// Drop old contents, after saying which runs lose their protection
    Prune {
        #[command(flatten)]
        target: Target,
        /// Such as 30d, 8 weeks or 1 year; a bare number is days
        #[arg(long, value_name = "AGE", default_value = "90d")]
        older_than: String,
        /// Go ahead without asking
        #[arg(long, short)]
        yes: bool,
    },
}

impl Vault {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (Self::List(target) | Self::Verify(target) | Self::Prune { target, .. }) = &self;
        let (home, format) = (&console.home, target.output.format);
        let folder = input::existing_folder(&target.dir, &home.folder)?;
        let vault = crate::vault::Vault::open(&folder)?;
        let sink = target.output.destination.open(home)?;
        match &self {
            Self::List(_) => sink.write(|out| {
                places::blobs(out, format, &vault.blobs().map_err(std::io::Error::other)?)
            })?,
            Self::Verify(_) => {
                let (checked, problems) = console.watch(|control| vault.verify(control))?;
                sink.write(|out| match format {
                    Format::Json => {
                        report::json(out, &json!({ "checked": checked, "problems": report::problems_json(&problems) }))
                    }
                    Format::Csv => report::csv(
                        out,
                        &["path", "reason"],
                        problems.iter().map(|it| [report::cell(&it.path), it.reason.to_string()]),
                    ),
                    Format::Text => {
                        problems.iter().try_for_each(|it| writeln!(out, "{}: {}", text::path(&it.path), it.reason))
                    }
                })?;
                say(report::sentences::vault_check(checked, problems.len()));
                return Ok(Status::partly_if(!problems.is_empty()));
            }
            Self::Prune {
                older_than, yes, ..
            } => {
                workflow::check_pruning(&folder, home, console.control())?;
                let pruning =
                    vault.plan_pruning(input::time_ago(older_than)?, home, console.control())?;
                let written = sink.write(|out| places::blobs(out, format, &pruning.blobs));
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

fn prune(
    console: &Console,
    vault: &Path,
    pruning: &crate::vault::Pruning,
    yes: bool,
) -> Result<()> {
    for warning in places::pruning_warnings(pruning) {
        say(warning);
    }
    if pruning.blobs.is_empty() {
        say("Nothing in the vault is that old.");
        return Ok(());
    }
    let contents = report::sentences::contents(pruning.total());
    if yes || console.confirm(&format!("Drop {contents} for good?")) {
        let dropped =
            console.watch(|control| workflow::prune(vault, pruning, &console.home, control))?;
        say(format_args!(
            "Dropped {}.",
            report::sentences::contents(dropped)
        ));
    }
    Ok(())
}
