//! `twinfold catalog`, `find` and `cat`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::Status;
use super::args::{Destination, Output, Proving};
use super::console::{Console, list_problems, say};
use crate::catalog::{self, lookup::Finder};
use crate::error::{Error, Result};
use crate::report::places;
use crate::store::catalog::Catalog as Stored;
use crate::{input, text, workflow};

#[derive(Subcommand)]
pub enum Catalog {
    /// Record a drive or folder; for a name that exists, read only what changed
    Add {
        name: String,
        path: PathBuf,
        #[command(flatten)]
        proving: Proving,
    },
    /// Record it again, reading only what changed
    Refresh {
        name: String,
        /// Where it is now, if not where it was
        path: Option<PathBuf>,
        #[command(flatten)]
        proving: Proving,
    },
    /// List the catalogues
    List(Output),
    /// Forget a catalogue; its drive is not touched
    Remove {
        name: String,
        #[arg(long, short, hide = true)]
        yes: bool,
    },
    /// Write a catalogue to one file
    Export {
        name: String,
        file: PathBuf,
        /// Write only a Bloom filter of the digests, without any name
        #[arg(long)]
        filter: bool,
    },
    /// Take in an exported catalogue or filter
    Import {
        file: PathBuf,
        /// What to call it here
        #[arg(long)]
        name: Option<String>,
    },
}

fn record(console: &Console, name: &str, root: PathBuf, proving: &Proving) -> Result<Status> {
    let recording = console.watch(|control| {
        catalog::record(name, proving.options(vec![root]), &console.home, control)
    })?;
    say(format_args!(
        "{name}: {}. Read {}.",
        places::catalog_facts(&recording.about),
        text::size(recording.bytes_read)
    ));
    Ok(list_problems(&recording.problems))
}

impl Catalog {
    pub fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        match self {
            Self::Add {
                name,
                path,
                proving,
            } => {
                let root = input::existing_folder(&path, &home.folder)?;
                if Stored::exists(home, &name)? && Stored::open(home, &name)?.about.root != root {
                    let advice = "choose another name, or use `catalog refresh` if it is the same drive in a new place";
                    return Err(Error::Refused(format!(
                        "\"{name}\" records another folder; {advice}"
                    )));
                }
                return record(console, &name, root, &proving);
            }
            Self::Refresh {
                name,
                path,
                proving,
            } => {
                Stored::open(home, &name)?;
                let root = path.map_or_else(
                    || catalog::root_of(home, &name),
                    |path| input::existing_folder(&path, &home.folder),
                )?;
                return record(console, &name, root, &proving);
            }
            Self::List(output) => {
                let all = workflow::catalogs(home);
                output
                    .destination
                    .open(home)?
                    .write(|out| places::catalogs(out, output.format, &all.sound))?;
                for error in &all.broken {
                    say(format_args!("twinfold: {error}"));
                }
                return Ok(Status::partly_if(!all.broken.is_empty()));
            }
            Self::Remove { name, .. } => Stored::remove(home, &name)?,
            Self::Export { name, file, filter } => {
                Stored::open(home, &name)?.export(&input::path(&file, &home.folder), filter)?
            }
            Self::Import { file, name } => {
                let about =
                    Stored::import(home, &input::path(&file, &home.folder), name.as_deref())?;
                say(format_args!(
                    "{}: {}.",
                    about.name,
                    places::catalog_facts(&about)
                ));
            }
        }
        Ok(Status::Done)
    }
}

#[derive(Args)]
pub struct VaultFlag {
    /// Also look in this vault; those that runs have used are known already
    #[arg(long, value_name = "DIR")]
    vault: Option<PathBuf>,
}

impl VaultFlag {
    pub fn folder(&self, console: &Console) -> Result<Option<PathBuf>> {
        self.vault
            .as_ref()
            .map(|vault| input::existing_folder(vault, &console.home.folder))
            .transpose()
    }
}

#[derive(Args)]
pub struct Find {
    /// A file, or a digest or its start
    #[arg(value_name = "FILE-OR-DIGEST")]
    wanted: PathBuf,
    #[command(flatten)]
    vault: VaultFlag,
    #[command(flatten)]
    output: Output,
}

impl Find {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (sink, vault) = (
            self.output.destination.open(&console.home)?,
            self.vault.folder(console)?,
        );
        let lookup =
            console.watch(|control| workflow::find(&self.wanted, vault, &console.home, control))?;
        sink.write(|out| places::lookup(out, self.output.format, &lookup))?;
        lookup
            .notes
            .iter()
            .for_each(|note| say(format_args!("twinfold: {note}")));
        say(places::lookup_verdict(&lookup));
        Ok(Status::partly_if(!lookup.notes.is_empty()))
    }
}

#[derive(Args)]
pub struct Cat {
    /// A digest or its start
    digest: PathBuf,
    #[command(flatten)]
    vault: VaultFlag,
    #[command(flatten)]
    destination: Destination,
}

impl Cat {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (sink, vault) = (
            self.destination.open(&console.home)?,
            self.vault.folder(console)?,
        );
        let copy = console.watch(|control| {
            let finder = Finder::new(&console.home, vault, control);
            finder.open(&finder.resolve(&self.digest)?)
        })?;
        sink.write(|out| copy.write_to(out, console.control()))
            .map(|()| Status::Done)
    }
}
