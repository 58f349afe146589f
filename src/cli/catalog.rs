//! `twinfold catalog`, `find` and `cat`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::Status;
use super::args::Proving;
use super::console::{Console, complain, list_problems, say};
use super::output::{Destination, Output};
use crate::catalog::{self, lookup::Finder};
use crate::error::{Result, Usage};
use crate::messages::{Size, t};
use crate::model::VaultAddress;
use crate::report::places;
use crate::store::catalog::Catalog as Stored;
use crate::{input, workflow};

#[derive(Subcommand)]
pub(crate) enum Catalog {
    #[command(about = t!("help-catalog-add"))]
    Add {
        name: String,
        path: PathBuf,
        #[command(flatten)]
        proving: Proving,
    },
    #[command(about = t!("help-catalog-refresh"))]
    Refresh {
        name: String,
        #[arg(help = t!("help-catalog-path"))]
        path: Option<PathBuf>,
        #[command(flatten)]
        proving: Proving,
    },
    #[command(about = t!("help-catalog-list"))]
    List(Output),
    #[command(about = t!("help-catalog-remove"))]
    Remove {
        name: String,
        #[arg(long, short, hide = true)]
        yes: bool,
    },
    #[command(about = t!("help-catalog-export"))]
    Export {
        name: String,
        file: PathBuf,
        #[arg(long, help = t!("help-catalog-filter"))]
        filter: bool,
    },
    #[command(about = t!("help-catalog-import"))]
    Import {
        file: PathBuf,
        #[arg(long, help = t!("help-catalog-name"))]
        name: Option<String>,
    },
}

fn record(console: &Console, name: &str, root: PathBuf, proving: &Proving) -> Result<Status> {
    let recording = console.watch(|control| {
        catalog::record(name, proving.options(vec![root]), &console.home, control)
    })?;
    let facts = places::catalog_facts(&recording.about);
    say(t!(
        "cli-recorded",
        name = name,
        facts = facts,
        size = Size(recording.bytes_read)
    ));
    Ok(list_problems(&recording.problems))
}

fn list(console: &Console, output: &Output) -> Result<Status> {
    let sink = output.destination.open(&console.home)?;
    let all = workflow::catalogs(&console.home);
    sink.report(output.format, &all.sound)?;
    for error in &all.broken {
        complain(error);
    }
    Ok(Status::partly_if(!all.broken.is_empty()))
}

impl Catalog {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        match self {
            Self::Add {
                name,
                path,
                proving,
            } => {
                let root = input::existing_folder(&path, &home.folder)?;
                if Stored::exists(home, &name)? && Stored::open(home, &name)?.about.root != root {
                    return Err(Usage::CatalogNameTaken(name).into());
                }
                return record(console, &name, root, &proving);
            }
            Self::Refresh {
                name,
                path,
                proving,
            } => {
                Stored::open(home, &name)?;
                let root = match path {
                    Some(path) => input::existing_folder(&path, &home.folder)?,
                    None => catalog::root_of(home, &name)?,
                };
                return record(console, &name, root, &proving);
            }
            Self::List(output) => return list(console, &output),
            Self::Remove { name, .. } => Stored::remove(home, &name)?,
            Self::Export { name, file, filter } => {
                Stored::open(home, &name)?.export(&input::path(&file, &home.folder), filter)?;
            }
            Self::Import { file, name } => {
                let file = input::path(&file, &home.folder);
                let about = Stored::import(home, &file, name.as_deref())?;
                say(t!(
                    "cli-imported",
                    name = &about.name,
                    facts = places::catalog_facts(&about)
                ));
            }
        }
        Ok(Status::Done)
    }
}

#[derive(Args)]
pub(crate) struct VaultFlag {
    #[arg(long, value_name = "DIR", help = t!("help-vault-flag-vault"))]
    vault: Option<PathBuf>,
}

impl VaultFlag {
    pub(crate) fn address(&self, console: &Console) -> Result<Option<VaultAddress>> {
        self.vault
            .as_ref()
            .map(|vault| super::vault::address(vault, input::existing_folder, &console.home))
            .transpose()
    }
}

#[derive(Args)]
pub(crate) struct Find {
    #[arg(value_name = "FILE-OR-DIGEST", help = t!("help-find-wanted"))]
    wanted: PathBuf,
    #[command(flatten)]
    vault: VaultFlag,
    #[command(flatten)]
    output: Output,
}

impl Find {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        let vault = self.vault.address(console)?;
        let lookup = console.watch(|control| {
            workflow::find(&self.wanted, vault.as_ref(), &console.home, control)
        })?;
        sink.report(self.output.format, &lookup)?;
        for note in &lookup.notes {
            complain(note);
        }
        say(places::lookup_verdict(&lookup));
        Ok(Status::partly_if(!lookup.notes.is_empty()))
    }
}

#[derive(Args)]
pub(crate) struct Cat {
    #[arg(help = t!("help-cat-digest"))]
    digest: PathBuf,
    #[command(flatten)]
    vault: VaultFlag,
    #[command(flatten)]
    destination: Destination,
}

impl Cat {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let sink = self.destination.open(&console.home)?;
        let vault = self.vault.address(console)?;
        let finder = Finder::new(&console.home, vault.as_ref(), console.control());
        let copy = console.watch(|_| finder.open(&finder.resolve(&self.digest)?))?;
        sink.write(|out| copy.write_to(out, console.control()))?;
        Ok(Status::Done)
    }
}
