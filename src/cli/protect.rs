//! `twinfold protect`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::Status;
use super::args::Output;
use super::console::{Console, say};
use crate::error::Result;
use crate::plan::{Policy, Protection, Whereabouts};
use crate::report::{self, Format};
use crate::{input, text};

#[derive(Subcommand)]
pub enum Protect {
    /// List the protected folders, and say which are away or cannot be found
    List(Output),
    /// Never change anything in these folders, here or in the window
    Add {
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
    /// Say where a protected folder that cannot be found is now
    Moved { from: PathBuf, to: PathBuf },
    /// Stop protecting a folder
    Remove {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl Protect {
    pub fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let listed = |typed: &Path| input::unfollowed(&input::path(typed, &home.folder));
        match self {
            Self::List(output) => {
                let sink = output.destination.open(home)?;
                let policy = Policy::load(home, &[])?;
                sink.write(|out| list(out, output.format, policy.folders()))?;
                if policy.folders().is_empty() {
                    say("No folder is protected. To protect one: twinfold protect add DIR");
                }
                let is_any_lost = policy.folders().iter().any(Protection::is_lost);
                return Ok(Status::partly_if(is_any_lost));
            }
            Self::Add { folders } => {
                let real = |typed: &PathBuf| input::existing_folder(typed, &home.folder);
                for folder in folders.iter().map(real).collect::<Result<Vec<_>>>()? {
                    Policy::protect(home, &folder, None)?;
                    say(format_args!("{} is protected.", text::path(&folder)));
                }
            }
            Self::Moved { from, to } => {
                let to = input::existing_folder(&to, &home.folder)?;
                Policy::protect(home, &to, Some(&listed(&from)?))?;
                say(format_args!("{} is protected instead.", text::path(&to)));
            }
            Self::Remove { folder } => {
                let folder = listed(&folder)?;
                Policy::release(home, &folder)?;
                say(format_args!(
                    "{} is no longer protected.",
                    text::path(&folder)
                ));
            }
        }
        Ok(Status::Done)
    }
}

fn state(folder: &Protection) -> &'static str {
    match folder.whereabouts {
        Whereabouts::At(_) => "present",
        Whereabouts::Away => "away",
        Whereabouts::Lost(_) => "lost",
    }
}

fn list(out: &mut dyn Write, format: Format, folders: &[Protection]) -> io::Result<()> {
    match format {
        Format::Json => {
            let entry =
                |it: &Protection| report::file_with(it.path(), json!({ "state": state(it) }));
            let entries: Vec<_> = folders.iter().map(entry).collect();
            report::json(out, &json!({ "protected": entries }))
        }
        Format::Csv => {
            let row = |it: &Protection| [report::cell(it.path()), state(it).to_owned()];
            report::csv(out, &["path", "state"], folders.iter().map(row))
        }
        Format::Text => {
            for folder in folders {
                let remark = match &folder.whereabouts {
                    Whereabouts::At(place) if *place == folder.named => String::new(),
                    Whereabouts::At(_) => format!("  (protected as {})", text::path(&folder.named)),
                    Whereabouts::Away => "  (its drive is away)".into(),
                    Whereabouts::Lost(_) => {
                        "  (cannot be found, so nothing on its drive is changed)".into()
                    }
                };
                writeln!(out, "{}{remark}", text::path(folder.path()))?;
            }
            Ok(())
        }
    }
}
