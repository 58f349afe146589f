//! The vault: one verified, read-only copy of each content that a run removed, named by its digest.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::locate::open_matching;
use super::session::Session;
use super::transfer::Transfer;
use super::verify::Opened;
use crate::content::Hashing;
use crate::error::{At, Error, Result};
use crate::model::{Algorithm, Control, Digest, Operation, Problem, Skip, Stage, Tally};
use crate::platform::{self, Home, Place};
use crate::store::deposits::{self, Deposits};
use crate::store::journal::{Journal, Journaled, RunSummary, State};
use crate::text;

/// Scans pass over a vault, so in a folder that holds other things it gets a folder of its own.
const OWN_FOLDER: &str = "Twinfold vault";
const INCOMING: &str = "incoming.tmp";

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

pub(super) fn clear_incoming(chosen: &Path) -> io::Result<()> {
    existing_folder(chosen).map_or(Ok(()), |folder| {
        Place::at(&folder.join(INCOMING))?.remove_if_there()
    })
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
    pub(super) fn open_or_start(chosen: &Path, journal: &Journal) -> Result<Self> {
        if existing_folder(chosen).is_none() {
            if journal.vaults()?.iter().any(|known| known == chosen) {
                return Err(Error::Refused(format!(
                    "the vault in {} is away; plug its drive in, or choose another folder",
                    text::path(chosen)
                )));
            }
            let is_empty = chosen.read_dir().at(chosen)?.next().is_none();
            Deposits::open(&if is_empty {
                chosen.to_owned()
            } else {
                chosen.join(OWN_FOLDER)
            })?;
        }
        Self::open(chosen)
    }

    pub(super) fn deposit(
        &mut self,
        record: &Journaled,
        hashing: &Hashing,
        control: &Control,
    ) -> Result<(), Skip> {
        let Some(digest) = record
            .digest
            .filter(|_| record.operation != Operation::Save)
        else {
            return Ok(());
        };
        let (blob, failed) = (
            blob_in(&self.folder, hashing.algorithm, digest),
            |why: String| Skip::no_vault(Skip::Failed(why)),
        );
        let is_there = self.verified.contains(&digest) && blob.exists();
        if !is_there && open_matching(&blob, digest, record.size, hashing, control).is_none() {
            let source = Opened::at(&record.path, Skip::Gone, Skip::Changed)?;
            self.store(
                &blob,
                &source,
                &Transfer {
                    record,
                    temporary: INCOMING,
                    hashing,
                    control,
                },
            )
            .map_err(|skip| {
                let _ = clear_incoming(&self.folder);
                if skip == Skip::Changed {
                    skip
                } else {
                    failed(skip.to_string())
                }
            })?;
        }
        self.verified.insert(digest);
        self.deposits
            .add(hashing.algorithm, digest, &record.path, record.size)
            .map_err(|error| failed(error.to_string()))
    }

    /// A blob that is there already is a damaged one, and is replaced.
    fn store(&self, blob: &Path, source: &Opened, transfer: &Transfer) -> Result<(), Skip> {
        let top = Place::at(&self.folder.join(INCOMING))?;
        top.remove_if_there()?;
        for folder in [2, 1]
            .map(|up| blob.ancestors().nth(up).unwrap_or(blob))
            .into_iter()
            .filter(|folder| !folder.exists())
        {
            let place = Place::at(folder)?;
            place.make_folder().and_then(|()| place.folder().sync())?;
        }
        let (place, attributes) = (
            Place::at(blob)?,
            platform::private_read_only(&transfer.record.before.attributes),
        );
        transfer
            .copy_beside(&source.file, source.stat.size, &top, &attributes)?
            .replace(&place)?;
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
                    reason,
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
