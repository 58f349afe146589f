//! The vault: one verified, read-only copy of each content that a run removed, named by its digest.
#![expect(clippy::disallowed_methods, reason = "blobs are the vault's own files")]

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::Context;
use super::locate::open_matching;
use super::opened::Opened;
use super::session::Session;
use super::temporary::Temporary;
use crate::error::{At, Error, Result};
use crate::model::{Algorithm, Control, Digest, Operation, Problem, Skip, Stage, Tally};
use crate::platform::{self, Home, Place};
use crate::store::deposits::{self, Deposits};
use crate::store::journal::{Journal, Journaled, Run, RunSummary, State};
use crate::text;

/// Scans pass over a vault, so in a folder that holds other things it gets a folder of its own.
const OWN_FOLDER: &str = "Twinfold vault";

#[derive(Clone, Debug)]
pub struct Blob {
    pub algorithm: Algorithm,
    pub digest: Digest,
    pub size: u64,
    /// When a run last needed it.
    pub deposited: i64,
    /// The files that had this content.
    pub origins: Vec<PathBuf>,
    pub file: PathBuf,
}

/// What pruning would drop.
#[derive(Clone, Debug, Default)]
pub struct Pruning {
    pub older_than: i64,
    pub blobs: Vec<Blob>,
    /// Each run that loses the vault's protection, with how many of its files do.
    pub runs: Vec<(RunSummary, usize)>,
    /// Blobs whose kept copy is no longer where the run left it.
    pub maybe_last_copies: usize,
}

impl Pruning {
    pub fn total(&self) -> Tally {
        self.blobs.iter().map(|blob| Tally::file(blob.size)).sum()
    }
}

pub struct Vault {
    folder: PathBuf,
    deposits: Deposits,
    /// Contents that this run has stored or checked.
    verified: HashSet<Digest>,
}

fn existing_folder(chosen: &Path) -> Option<PathBuf> {
    [chosen.to_owned(), chosen.join(OWN_FOLDER)]
        .into_iter()
        .find(|folder| folder.join(deposits::FILE_NAME).exists())
}

/// Where a vault has a content, if it is within reach and has it.
pub fn blob_path(chosen: &Path, algorithm: Algorithm, digest: Digest) -> Option<PathBuf> {
    existing_folder(chosen)
        .map(|folder| blob_in(&folder, algorithm, digest))
        .filter(|blob| blob.exists())
}

fn blob_in(folder: &Path, algorithm: Algorithm, digest: Digest) -> PathBuf {
    folder
        .join(algorithm.name())
        .join(format!("{digest:.2}"))
        .join(digest.to_string())
}

/// The name under which a run writes each blob before it is whole.
fn incoming(folder: &Path, run: &Run) -> io::Result<Temporary> {
    Ok(Temporary::in_vault(
        &Place::at(&folder.join(deposits::FILE_NAME))?,
        run,
    ))
}

/// Drops what killed runs left half written. Another computer's run may still be at work on the rest.
fn clear_stale_incoming(folder: &Path) -> io::Result<()> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name();
        let name = name.to_string_lossy();
        // Version 1 had one name for every run.
        let is_incoming =
            name == "incoming.tmp" || (name.starts_with(".twinfold-") && name.ends_with(".tmp"));
        if is_incoming
            && entry
                .metadata()?
                .modified()?
                .elapsed()
                .is_ok_and(|age| age > DAY)
        {
            platform::remove_own_file(&entry.path())?;
        }
    }
    Ok(())
}

pub(super) fn clear_incoming(run: &Run) -> io::Result<()> {
    let Some(chosen) = &run.vault else {
        return Ok(());
    };
    let folder = existing_folder(chosen).ok_or(io::ErrorKind::NotFound)?;
    incoming(&folder, run)?.discard()
}

impl Vault {
    pub fn open(chosen: &Path) -> Result<Self> {
        let folder = existing_folder(chosen).ok_or_else(|| {
            Error::Refused(format!("there is no vault in {}", text::path(chosen)))
        })?;
        Ok(Self {
            deposits: Deposits::open(&folder)?,
            folder,
            verified: HashSet::new(),
        })
    }

    /// The mount point of an unplugged drive looks like an empty folder, so no vault is started where one was before.
    pub(super) fn open_or_start(chosen: &Path, journal: &Journal) -> Result<Self, Skip> {
        let open = || {
            if existing_folder(chosen).is_none() {
                if journal.vaults()?.iter().any(|known| known == chosen) {
                    return Ok(None);
                }
                let is_empty = chosen.read_dir().at(chosen)?.next().is_none();
                let folder = if is_empty {
                    chosen.to_owned()
                } else {
                    chosen.join(OWN_FOLDER)
                };
                Deposits::open(&folder)?;
            }
            let vault = Self::open(chosen)?;
            clear_stale_incoming(&vault.folder).at(&vault.folder)?;
            Ok::<_, Error>(Some(vault))
        };
        match open() {
            Ok(Some(vault)) => Ok(vault),
            Ok(None) => Err(Skip::no_vault(Skip::DriveAway(chosen.to_owned()))),
            Err(error) => Err(Skip::no_vault(Skip::Failed(error.to_string()))),
        }
    }

    pub(super) fn deposit(&mut self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        let Some(digest) = record
            .digest
            .filter(|_| record.operation != Operation::Save)
        else {
            return Ok(());
        };
        let Context {
            hashing, control, ..
        } = context;
        let blob = blob_in(&self.folder, hashing.algorithm, digest);
        let is_there = self.verified.contains(&digest) && blob.exists();
        if !is_there && open_matching(&blob, digest, record.size, hashing, control).is_none() {
            let source = Opened::extra(&record.path)?;
            match self.store(&blob, &source, record, context) {
                Ok(()) => {}
                Err(Skip::Changed) => return Err(Skip::Changed),
                Err(other) => return Err(Skip::no_vault(other)),
            }
        }
        self.verified.insert(digest);
        let added = self
            .deposits
            .add(hashing.algorithm, digest, &record.path, record.size);
        added.map_err(|error| Skip::no_vault(Skip::Failed(error.to_string())))
    }

    /// A blob that is there already is a damaged one, and is replaced.
    fn store(
        &self,
        blob: &Path,
        source: &Opened,
        record: &Journaled,
        context: &Context,
    ) -> Result<(), Skip> {
        let copy = incoming(&self.folder, context.run)?;
        copy.discard()?;
        let folders: Vec<&Path> = blob.ancestors().skip(1).take(2).collect();
        for folder in folders.into_iter().rev().filter(|folder| !folder.exists()) {
            let place = Place::at(folder)?;
            place.make_private_folder()?;
            place.folder().sync()?;
        }
        let attributes = platform::private_read_only(&record.before.attributes);
        let place = Place::at(blob)?;
        let stored = copy
            .copy_from(
                &source.file,
                source.stat.size,
                &attributes,
                record.digest,
                context,
            )
            .and_then(|_| Ok(copy.place().replace(&place)?));
        if let Err(skip) = stored {
            // A part of a large file must not keep the room from the smaller ones.
            copy.discard()?;
            return Err(skip);
        }
        Ok(place.folder().sync()?)
    }

    /// Every blob that is there or should be, the oldest first.
    pub fn blobs(&self) -> Result<Vec<Blob>> {
        let mut blobs = BTreeMap::<Digest, Blob>::new();
        let blank = |algorithm, digest, size, deposited| Blob {
            algorithm,
            digest,
            size,
            deposited,
            origins: Vec::new(),
            file: blob_in(&self.folder, algorithm, digest),
        };
        for it in self.deposits.all()? {
            let blob = blobs
                .entry(it.digest)
                .or_insert_with(|| blank(it.algorithm, it.digest, it.size, it.deposited));
            blob.deposited = blob.deposited.max(it.deposited);
            blob.origins.push(it.path);
        }
        // A kill can fall between a blob and its record.
        let inside = |folder: PathBuf| {
            folder
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
        };
        for algorithm in Algorithm::ALL {
            for file in inside(self.folder.join(algorithm.name())).flat_map(inside) {
                let digest = file
                    .file_name()
                    .and_then(|name| Digest::from_hex(name.to_str()?));
                if let Some((digest, stat)) =
                    digest.zip(Place::at(&file).and_then(|place| place.stat()).ok())
                {
                    blobs.entry(digest).or_insert_with(|| {
                        blank(algorithm, digest, stat.size, stat.changed.seconds)
                    });
                }
            }
        }
        let mut blobs: Vec<_> = blobs.into_values().collect();
        blobs.sort_by_key(|blob| blob.deposited);
        Ok(blobs)
    }

    /// How many blobs there are, and those that are damaged or missing.
    pub fn verify(&self, control: &Control) -> Result<(usize, Vec<Problem>)> {
        let (blobs, mut problems) = (self.blobs()?, Vec::new());
        control.begin(
            Stage::Hashing,
            blobs.len() as u64,
            blobs.iter().map(|blob| blob.size).sum(),
        );
        for blob in &blobs {
            let is_sound = open_matching(
                &blob.file,
                blob.digest,
                blob.size,
                &blob.algorithm.into(),
                control,
            )
            .is_some();
            control.check()?;
            control.advance(1, blob.size);
            if !is_sound {
                let origin = blob
                    .origins
                    .first()
                    .map(|origin| format!("; it was {}", text::path(origin)))
                    .unwrap_or_default();
                let reason = format!(
                    "it is {}{origin}",
                    if blob.file.exists() {
                        "damaged"
                    } else {
                        "missing"
                    }
                );
                problems.push(Problem {
                    path: blob.file.clone(),
                    reason: reason.into(),
                });
            }
        }
        Ok((blobs.len(), problems))
    }

    pub fn plan_pruning(&self, older_than: i64, home: &Home, control: &Control) -> Result<Pruning> {
        let blobs: Vec<_> = self
            .blobs()?
            .into_iter()
            .filter(|blob| blob.deposited <= older_than)
            .collect();
        let (going, journal): (HashSet<_>, _) = (
            blobs.iter().map(|blob| blob.digest).collect(),
            Journal::open(home)?,
        );
        let (mut runs, mut unkept) = (Vec::new(), HashSet::new());
        for summary in journal
            .summaries()?
            .into_iter()
            .filter(|it| it.can_undo() && it.run.vault.is_some())
        {
            let mut records = journal.records(&summary.run)?;
            records.retain(|it| {
                it.state == State::Done && it.digest.is_some_and(|digest| going.contains(&digest))
            });
            let is_kept = |it: &&crate::store::journal::Record| {
                let hashing = summary.run.algorithm.into();
                it.keeper
                    .as_ref()
                    .zip(it.digest)
                    .is_some_and(|(keeper, digest)| {
                        open_matching(keeper, digest, it.size, &hashing, control).is_some()
                    })
            };
            unkept.extend(
                records
                    .iter()
                    .filter(|record| !is_kept(record))
                    .map(|record| record.digest),
            );
            runs.extend((!records.is_empty()).then_some((summary, records.len())));
        }
        Ok(Pruning {
            older_than,
            blobs,
            runs,
            maybe_last_copies: unkept.len(),
        })
    }

    /// Drops what `pruning` listed, unless a run has needed it since.
    pub fn prune(&mut self, pruning: &Pruning, home: &Home, control: &Control) -> Result<Tally> {
        let _session = Session::open(home, control)?;
        let shown: HashSet<_> = pruning.blobs.iter().map(|blob| blob.digest).collect();
        let going: Vec<_> = self
            .blobs()?
            .into_iter()
            .filter(|it| it.deposited <= pruning.older_than && shown.contains(&it.digest))
            .collect();
        self.deposits.forget(going.iter().map(|blob| blob.digest))?;
        for blob in going.iter().filter(|blob| blob.file.exists()) {
            Place::at(&blob.file)
                .and_then(|place| place.remove())
                .at(&blob.file)?;
        }
        Ok(going.iter().map(|blob| Tally::file(blob.size)).sum())
    }
}
