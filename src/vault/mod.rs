//! The vault: one verified, read-only copy of each content that a run removed, named by its digest.
//!
//! This module knows how a vault is laid out, and reads and prunes one. `apply` writes the blobs, as a
//! part of each step.

mod layout;
mod pruning;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use layout::{blob_path, existing_folder, incoming_files};
pub(crate) use pruning::Pruning;

use crate::content::open_matching;
use crate::error::{At, Result, StoreFault};
use crate::model::{Algorithm, Cause, Control, Digest, Problem, Stage};
use crate::platform::Place;
use crate::store::deposits::Deposits;

/// One content in the vault.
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

pub(crate) struct Vault {
    folder: PathBuf,
    deposits: Deposits,
}

impl Vault {
    /// `chosen` is the folder that the user named.
    pub(crate) fn open(chosen: &Path) -> Result<Self> {
        let Some(folder) = existing_folder(chosen) else {
            return Err(StoreFault::NoVault(chosen.to_owned()).into());
        };
        let deposits = Deposits::open(&folder)?;
        Ok(Self { folder, deposits })
    }

    /// Opens it for a run, and starts one if there is none.
    pub(crate) fn open_to_fill(chosen: &Path) -> Result<Self> {
        if existing_folder(chosen).is_none() {
            let folder = layout::new_folder(chosen).at(chosen)?;
            log::debug!("starting a vault in {folder:?}");
            Deposits::open(&folder)?;
        }
        let vault = Self::open(chosen)?;
        layout::clear_stale_incoming(&vault.folder).at(&vault.folder)?;
        Ok(vault)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where this content is, or is to go.
    pub(crate) fn file_of(&self, algorithm: Algorithm, digest: Digest) -> PathBuf {
        layout::blob_in(&self.folder, algorithm, digest)
    }

    /// Records that a run needs these contents now. Each comes with its file's path and size.
    pub(crate) fn note_deposits(
        &mut self,
        algorithm: Algorithm,
        files: &[(Digest, &Path, u64)],
    ) -> Result<()> {
        self.deposits.add(algorithm, files)
    }

    /// Every blob that is there or should be, the oldest first.
    pub(crate) fn blobs(&self) -> Result<Vec<Blob>> {
        let mut blobs = BTreeMap::<Digest, Blob>::new();
        let new_blob = |algorithm, digest, size, deposited| Blob {
            algorithm,
            digest,
            size,
            deposited,
            origins: Vec::new(),
            file: self.file_of(algorithm, digest),
        };
        for deposit in self.deposits.all()? {
            let blob = blobs.entry(deposit.digest).or_insert_with(|| {
                new_blob(
                    deposit.algorithm,
                    deposit.digest,
                    deposit.size,
                    deposit.deposited,
                )
            });
            blob.deposited = blob.deposited.max(deposit.deposited);
            blob.origins.push(deposit.path);
        }
        // A kill can fall between a blob and its record.
        for algorithm in Algorithm::ALL {
            for (digest, file) in layout::blob_files(&self.folder, algorithm) {
                if let Ok(stat) = Place::at(&file).and_then(|place| place.stat()) {
                    blobs.entry(digest).or_insert_with(|| {
                        new_blob(algorithm, digest, stat.size, stat.changed.seconds)
                    });
                }
            }
        }
        let mut blobs: Vec<_> = blobs.into_values().collect();
        blobs.sort_by_key(|blob| blob.deposited);
        Ok(blobs)
    }

    /// How many blobs there are, and those that are damaged or missing.
    pub(crate) fn verify(&self, control: &Control) -> Result<(usize, Vec<Problem>)> {
        let blobs = self.blobs()?;
        let bytes = blobs.iter().map(|blob| blob.size).sum();
        control.begin(Stage::Hashing, blobs.len() as u64, bytes);
        let mut problems = Vec::new();
        for blob in &blobs {
            let hashing = blob.algorithm.into();
            let is_sound =
                open_matching(&blob.file, blob.digest, blob.size, &hashing, control).is_some();
            control.check()?;
            control.advance(1, blob.size);
            if !is_sound {
                problems.push(problem_with(blob));
            }
        }
        Ok((blobs.len(), problems))
    }
}

fn problem_with(blob: &Blob) -> Problem {
    let origin = blob.origins.first().cloned();
    let reason = if blob.file.exists() {
        Cause::BlobDamaged(origin)
    } else {
        Cause::BlobMissing(origin)
    };
    Problem {
        path: blob.file.clone(),
        reason,
    }
}
