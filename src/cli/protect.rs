//! `twinfold protect`.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::Status;
use super::console::{Console, say};
use super::output::Output;
use crate::error::Result;
use crate::input;
use crate::messages::t;
use crate::plan::{Policy, Protection};

#[derive(Subcommand)]
pub(crate) enum Protect {
    #[command(about = t!("help-protect-list"))]
    List(Output),
    #[command(about = t!("help-protect-add"))]
    Add {
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
    #[command(about = t!("help-protect-moved"))]
    Moved { from: PathBuf, to: PathBuf },
    #[command(about = t!("help-protect-remove"))]
    Remove {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl Protect {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let listed = |typed: &Path| input::unfollowed(&input::path(typed, &home.folder));
        match self {
            Self::List(output) => {
                let sink = output.destination.open(home)?;
                let policy = Policy::load(home, &[])?;
                sink.report(output.format, policy.folders())?;
                if policy.folders().is_empty() {
                    say(t!("cli-none-protected"));
                }
                let is_any_lost = policy.folders().iter().any(Protection::is_lost);
                return Ok(Status::partly_if(is_any_lost));
            }
            Self::Add { folders } => {
                let real = |typed: &PathBuf| input::existing_folder(typed, &home.folder);
                for folder in folders.iter().map(real).collect::<Result<Vec<_>>>()? {
                    Policy::protect(home, &folder, None)?;
                    say(t!("cli-protected", folder = &folder));
                }
            }
            Self::Moved { from, to } => {
                let to = input::existing_folder(&to, &home.folder)?;
                Policy::protect(home, &to, Some(&listed(&from)?))?;
                say(t!("cli-protected-instead", folder = &to));
            }
            Self::Remove { folder } => {
                let folder = listed(&folder)?;
                Policy::release(home, &folder)?;
                say(t!("cli-released", folder = &folder));
            }
        }
        Ok(Status::Done)
    }
}
