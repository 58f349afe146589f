//! Putting a file's content into the vault before its step takes it away.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::context::Context;
use super::temporary::Temporary;
use crate::model::{Digest, Operation, Skip};
use crate::platform::{self, Opened, Place};
use crate::store::journal::{Journal, Journaled, Run};
use crate::vault::{self, Vault};

pub(super) struct Depositor {
    vault: Vault,
    /// Contents that this run has stored or checked.
    verified: HashSet<Digest>,
}

/// Drops the blob that a killed run was writing.
pub(super) fn clear_incoming(run: &Run) -> io::Result<()> {
    let Some(chosen) = &run.vault else {
        return Ok(());
    };
    let folder = vault::existing_folder(chosen).ok_or(io::ErrorKind::NotFound)?;
    Temporary::in_vault(&folder, run)?.discard()
}

impl Depositor {
    /// The mount point of an unplugged drive looks like an empty folder, so no vault is started where
    /// one was before.
    pub(crate) fn open(chosen: &Path, journal: &Journal) -> Result<Self, Skip> {
        if vault::existing_folder(chosen).is_none() {
            let used = journal.vaults().map_err(Skip::no_vault)?;
            if used.iter().any(|known| known == chosen) {
                return Err(Skip::no_vault(Skip::DriveAway(chosen.to_owned())));
            }
        }
        Ok(Self {
            vault: Vault::open_to_fill(chosen).map_err(Skip::no_vault)?,
            verified: HashSet::new(),
        })
    }

    /// When this succeeds, the vault has a sound copy of whatever content the step removes.
    pub(crate) fn deposit(&mut self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        let Some(digest) = record.digest else {
            return Ok(());
        };
        if record.operation == Operation::Save {
            return Ok(());
        }
        let algorithm = context.hashing.algorithm;
        let blob = self.vault.file_of(algorithm, digest);
        let is_there = self.verified.contains(&digest) && blob.exists();
        if !is_there && context.open_matching(record, &blob).is_none() {
            let source = Opened::extra(&record.path)?;
            match self.store(&blob, &source, record, context) {
                Ok(()) => {}
                Err(Skip::Changed) => return Err(Skip::Changed),
                Err(other) => return Err(Skip::no_vault(other)),
            }
        }
        self.verified.insert(digest);
        self.vault
            .note_deposit(algorithm, digest, &record.path, record.size)
            .map_err(Skip::no_vault)
    }

    /// A blob that is there already is a damaged one, and is replaced.
    fn store(
        &self,
        blob: &Path,
        source: &Opened,
        record: &Journaled,
        context: &Context,
    ) -> Result<(), Skip> {
        let copy = Temporary::in_vault(self.vault.folder(), context.run)?;
        copy.discard()?;
        make_folders_above(blob)?;
        let attributes = platform::private_read_only(&record.before.attributes);
        let place = Place::at(blob)?;
        #[expect(clippy::disallowed_methods, reason = "blobs are the vault's own files")]
        let write = || -> Result<(), Skip> {
            let size = source.stat.size;
            copy.copy_from(&source.file, size, &attributes, record.digest, context)?;
            Ok(copy.place().replace(&place)?)
        };
        if let Err(skip) = write() {
            // A part of a large file must not keep the room from the smaller ones.
            copy.discard()?;
            return Err(skip);
        }
        Ok(place.folder().sync()?)
    }
}

/// The two between the vault's own folder and a blob.
fn make_folders_above(blob: &Path) -> io::Result<()> {
    let folders: Vec<&Path> = blob.ancestors().skip(1).take(2).collect();
    for folder in folders.into_iter().rev() {
        if !folder.exists() {
            let place = Place::at(folder)?;
            place.make_private_folder()?;
            place.folder().sync()?;
        }
    }
    Ok(())
}
