//! Putting a file's content into the vault before its step takes it away.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::staging::{self, Order};
use super::temporary::Temporary;
use super::verify::Durability;
use crate::error::OrLog;
use crate::model::{Digest, Operation, Skip};
use crate::platform::{self, Opened, Place};
use crate::store::deposits;
use crate::store::journal::{Journal, Journaled, Run};
use crate::vault::{self, Vault};

pub(super) struct Depositor {
    vault: Vault,
    /// Contents that this run has stored or checked.
    verified: HashSet<Digest>,
    /// The steps of this batch, by number, whose deposits are on record already.
    noted: HashSet<u32>,
}

/// Drops the blobs that a killed run was writing.
pub(super) fn clear_incoming(run: &Run) -> io::Result<()> {
    let Some(chosen) = &run.vault else {
        return Ok(());
    };
    let folder = vault::existing_folder(chosen).ok_or(io::ErrorKind::NotFound)?;
    for incoming in Temporary::in_vault(&folder, run)? {
        incoming.discard()?;
    }
    Ok(())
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
            noted: HashSet::new(),
        })
    }

    /// Stores a batch's small files with one round of syncs. What fails here is left to `deposit`.
    pub(crate) fn deposit_ahead(
        &mut self,
        records: &[Journaled],
        context: &Context,
        durability: &Durability,
    ) -> Result<(), Skip> {
        self.noted.clear();
        let algorithm = context.hashing.algorithm;
        let wanted: Vec<_> = records
            .iter()
            .filter_map(|it| Some((content_of(it)?, it)))
            .collect();
        let mut seen = HashSet::new();
        let mut orders = Vec::new();
        for &(digest, record) in &wanted {
            let blob = self.vault.file_of(algorithm, digest);
            if !seen.insert(digest) || self.verified.contains(&digest) {
                continue;
            } else if context.open_matching(record, &blob).is_some() {
                self.verified.insert(digest);
                continue;
            }
            orders.push(Order {
                record,
                source: record.path.clone(),
                beside: self.incoming_beside(),
                attributes: Some(platform::private_read_only(&record.before.attributes)),
            });
        }
        let mut stage = staging::stage(orders, context, durability);
        let mut stored = Vec::new();
        for &(digest, record) in &wanted {
            let Some(staged) = stage.remove(&record.number) else {
                continue;
            };
            let blob = self.vault.file_of(algorithm, digest);
            if staged
                .temporary(record, context)
                .is_some_and(|copy| shelve(&copy, &blob).is_ok())
            {
                stored.push(digest);
            } else {
                staged
                    .withdraw(record, context)
                    .or_log("discard a staged blob");
            }
        }
        if !stored.is_empty() {
            durability.sync_volumes([self.incoming_beside().as_path()])?;
        }
        self.verified.extend(stored);
        let there = wanted
            .iter()
            .filter(|(digest, _)| self.verified.contains(digest));
        let files: Vec<_> = there
            .clone()
            .map(|&(digest, it)| (digest, it.path.as_path(), it.size))
            .collect();
        self.vault
            .note_deposits(algorithm, &files)
            .map_err(Skip::no_vault)?;
        self.noted.extend(there.map(|(_, record)| record.number));
        Ok(())
    }

    /// Whether `deposit` would have nothing left to do.
    pub(crate) fn holds(&self, record: &Journaled, context: &Context) -> bool {
        let blob = |digest| self.vault.file_of(context.hashing.algorithm, digest);
        content_of(record)
            .is_none_or(|digest| self.noted.contains(&record.number) && blob(digest).exists())
    }

    /// When this succeeds, the vault has a sound copy of whatever content the step removes.
    pub(crate) fn deposit(&mut self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        let Some(digest) = content_of(record).filter(|_| !self.holds(record, context)) else {
            return Ok(());
        };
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
            .note_deposits(algorithm, &[(digest, &record.path, record.size)])
            .map_err(Skip::no_vault)
    }

    /// A blob is written beside this file until it is whole.
    fn incoming_beside(&self) -> PathBuf {
        self.vault.folder().join(deposits::FILE_NAME)
    }

    fn store(
        &self,
        blob: &Path,
        source: &Opened,
        record: &Journaled,
        context: &Context,
    ) -> Result<(), Skip> {
        let copy = Temporary::beside(&Place::at(&self.incoming_beside())?, context.run, record);
        let attributes = platform::private_read_only(&record.before.attributes);
        let write = || -> Result<(), Skip> {
            let size = source.stat.size;
            copy.copy_from(&source.file, size, &attributes, record.digest, context)?;
            for changed in shelve(&copy, blob)? {
                changed.folder().sync()?;
            }
            Ok(())
        };
        if let Err(skip) = write() {
            // A part of a large file must not keep the room from the smaller ones.
            copy.discard()?;
            return Err(skip);
        }
        Ok(())
    }
}

/// The content that a step takes away.
fn content_of(record: &Journaled) -> Option<Digest> {
    let takes_away = !matches!(
        record.operation,
        Operation::Save | Operation::Import | Operation::SaveNotes
    );
    record
        .digest
        .filter(|_| takes_away && record.note.is_none())
}

/// Gives a whole copy its blob's name, and gives the names that are new and not synced yet. A blob that
/// is there already is a damaged one, and is replaced.
fn shelve(copy: &Temporary, blob: &Path) -> io::Result<Vec<Place>> {
    let mut new_names = Vec::new();
    // The two between the vault's own folder and a blob.
    let folders: Vec<&Path> = blob.ancestors().skip(1).take(2).collect();
    for folder in folders.into_iter().rev().filter(|folder| !folder.exists()) {
        let place = Place::at(folder)?;
        place.make_private_folder()?;
        new_names.push(place);
    }
    let place = Place::at(blob)?;
    #[expect(clippy::disallowed_methods, reason = "blobs are the vault's own files")]
    copy.place().replace(&place)?;
    new_names.push(place);
    Ok(new_names)
}
