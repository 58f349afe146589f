//! The vault: one verified, unchanging copy of each content that a run removed, named by its digest.
//!
//! Depositing, claims, checking and pruning are written once, over a `Backend`: a folder, a server or a
//! bucket.

mod backend;
mod claims;
mod client;
mod depositing;
mod folder;
mod http;
mod layout;
mod opening;
mod protocol;
mod pruning;
mod s3;
pub(crate) mod serve;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Mutex;

pub(crate) use backend::{Content, Offer};
pub use claims::Whose;
pub(crate) use layout::{blob_path, existing_folder, incoming_files};
pub(crate) use opening::{IfMissing, foreseen_skip, keys_in_environment};
pub(crate) use pruning::Pruning;

use self::backend::{Backend, Key, Section};
use self::claims::Claims;
use crate::content::{BLOCK, Take};
use crate::error::{Error, Result};
use crate::model::{Algorithm, Cause, Control, Digest, Problem, Skip, Stage, VaultAddress};
use crate::platform::{Home, lanes};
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
    /// Its path, or its URL.
    pub file: PathBuf,
}

impl Blob {
    fn content(&self) -> Content {
        Content {
            algorithm: self.algorithm,
            digest: self.digest,
            size: self.size,
        }
    }
}

pub(crate) struct Vault {
    /// For a folder, the vault's own.
    address: VaultAddress,
    backend: Box<dyn Backend>,
    /// Only a folder that is open here has one.
    record: Option<Mutex<Deposits>>,
    home: Home,
    /// Contents that have been stored or checked since it was opened.
    sound: HashSet<Digest>,
}

fn failure(address: &VaultAddress, cause: Skip) -> Error {
    match cause {
        Skip::Stopped => Error::Stopped,
        cause => Error::Vault {
            address: address.shown(),
            cause,
        },
    }
}

impl Vault {
    fn new(
        address: VaultAddress,
        backend: Box<dyn Backend>,
        record: Option<Deposits>,
        home: &Home,
    ) -> Self {
        Self {
            address,
            backend,
            record: record.map(Mutex::new),
            home: home.clone(),
            sound: HashSet::new(),
        }
    }

    fn failing<T>(&self, result: Result<T, Skip>) -> Result<T> {
        result.map_err(|cause| failure(&self.address, cause))
    }

    fn place_of(&self, key: &Key) -> PathBuf {
        let top = self.address.shown();
        match &self.address {
            VaultAddress::Folder(folder) => layout::path_in(folder, key),
            VaultAddress::Server(_) => format!("{}/{key}", top.display()).into(),
            VaultAddress::Bucket(_) => {
                format!("{}/{}", top.display(), key.parts().join("/")).into()
            }
        }
    }

    /// Where it has a content, and how long that is. The bytes are not checked.
    pub(crate) fn look(
        &self,
        algorithm: Algorithm,
        digest: Digest,
        control: &Control,
    ) -> Result<Option<(PathBuf, u64)>> {
        let key = Key::of_blob(algorithm, digest);
        let size = self.failing(self.backend.size_of(&key, control))?;
        Ok(size.map(|size| (self.place_of(&key), size)))
    }

    /// False if it is missing or damaged, so what `take` was given counts only after a true.
    pub(crate) fn read(
        &self,
        content: &Content,
        control: &Control,
        take: &mut Take,
    ) -> Result<bool> {
        self.failing(backend::read_checking(
            &*self.backend,
            content,
            control,
            take,
        ))
    }

    /// Every blob that is there or should be, the oldest first.
    pub(crate) fn blobs(&self, control: &Control) -> Result<Vec<Blob>> {
        self.blobs_with(&self.claims(control)?, control)
    }

    fn blobs_with(&self, claims: &[Claims], control: &Control) -> Result<Vec<Blob>> {
        let mut blobs = BTreeMap::<Digest, Blob>::new();
        let new_blob = |algorithm, digest, size, deposited| Blob {
            algorithm,
            digest,
            size,
            deposited,
            origins: Vec::new(),
            file: self.place_of(&Key::of_blob(algorithm, digest)),
        };
        for it in claims.iter().flat_map(|claims| &claims.deposits) {
            let first = || new_blob(it.algorithm, it.digest, it.size, it.deposited);
            let blob = blobs.entry(it.digest).or_insert_with(first);
            blob.deposited = blob.deposited.max(it.deposited);
            blob.origins.push(it.path.clone());
        }
        // A kill can fall between a blob and its claim.
        for algorithm in Algorithm::ALL {
            for listed in self.failing(self.backend.list(Section::Blobs(algorithm), control))? {
                if let Some(digest) = listed.key.digest() {
                    let unclaimed = || new_blob(algorithm, digest, listed.size, listed.stored);
                    blobs.entry(digest).or_insert_with(unclaimed);
                }
            }
        }
        let mut blobs: Vec<_> = blobs.into_values().collect();
        for blob in &mut blobs {
            blob.origins.sort();
            blob.origins.dedup();
        }
        blobs.sort_by_key(|blob| blob.deposited);
        Ok(blobs)
    }

    /// How many blobs there are, and those that are damaged or missing.
    pub(crate) fn verify(&self, control: &Control) -> Result<(usize, Vec<Problem>)> {
        let blobs = self.blobs(control)?;
        let bytes = blobs.iter().map(|blob| blob.size).sum();
        control.begin(Stage::Hashing, blobs.len() as u64, bytes);
        let is_small = |at: usize| blobs[at].size <= 32 * BLOCK as u64;
        let checked = lanes::each_if(blobs.len(), is_small, |at| {
            let problem = self.problem_with(&blobs[at], control);
            control.advance(1, blobs[at].size);
            problem.transpose()
        });
        let problems = self.failing(checked.into_iter().flatten().collect())?;
        Ok((blobs.len(), problems))
    }

    fn problem_with(&self, blob: &Blob, control: &Control) -> Result<Option<Problem>, Skip> {
        if self.backend.is_sound(&blob.content(), None, control)? {
            return Ok(None);
        }
        let origin = blob.origins.first().cloned();
        let reason = match self.backend.size_of(&blob.content().key(), control)? {
            Some(_) => Cause::BlobDamaged(origin),
            None => Cause::BlobMissing(origin),
        };
        let path = blob.file.clone();
        Ok(Some(Problem { path, reason }))
    }
}
