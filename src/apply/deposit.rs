//! Putting a file's content into the vault before its step takes it away.

use std::collections::HashSet;
use std::io;

use super::context::Context;
use super::staging;
use super::temporary::{Temporary, temporary_name};
use crate::model::{Control, Operation, Skip, VaultAddress};
use crate::platform::Home;
use crate::store::journal::{Journal, Journaled, Run};
use crate::vault::{self, Content, IfMissing, Offer, Vault};

pub(super) struct Depositor {
    vault: Vault,
    /// The steps of this batch, by number, whose contents are in it already.
    ahead: HashSet<u32>,
}

/// Drops the blobs that a killed run was writing to a folder.
pub(super) fn clear_incoming(run: &Run) -> io::Result<()> {
    let Some(VaultAddress::Folder(chosen)) = &run.vault else {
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
    pub(crate) fn open(
        address: &VaultAddress,
        journal: &Journal,
        home: &Home,
        control: &Control,
    ) -> Result<Self, Skip> {
        if let Some(chosen) = address.folder()
            && vault::existing_folder(chosen).is_none()
            && journal.vaults().map_err(Skip::no_vault)?.contains(address)
        {
            return Err(Skip::no_vault(Skip::DriveAway(chosen.to_owned())));
        }
        let vault = Vault::open(address, IfMissing::Start, home, control);
        Ok(Self {
            vault: vault.map_err(Skip::no_vault)?,
            ahead: HashSet::new(),
        })
    }

    /// Stores a batch's small files together. What fails here is left to `deposit`.
    pub(crate) fn deposit_ahead(&mut self, records: &[Journaled], context: &Context) {
        let small = records.iter().filter(|it| staging::is_small_file(it));
        let (numbers, offers): (Vec<u32>, Vec<Offer>) = small
            .filter_map(|record| Some((record.number, offer_of(record, context)?)))
            .unzip();
        let results = self.vault.deposit(&offers, context.control);
        let stored = numbers.into_iter().zip(results).filter(|it| it.1.is_ok());
        self.ahead = stored.map(|(number, _)| number).collect();
    }

    /// Whether `deposit` would have nothing left to do.
    pub(crate) fn holds(&self, record: &Journaled, context: &Context) -> bool {
        content_of(record, context).is_none_or(|content| {
            self.ahead.contains(&record.number) && self.vault.still_has(&content)
        })
    }

    /// When this succeeds, the vault has a sound copy of whatever content the step removes.
    pub(crate) fn deposit(&mut self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        let Some(offer) = offer_of(record, context).filter(|_| !self.holds(record, context)) else {
            return Ok(());
        };
        match self.vault.deposit(&[offer], context.control).remove(0) {
            Err(other @ (Skip::Changed | Skip::Gone | Skip::Stopped)) => Err(other),
            result => result.map_err(Skip::no_vault),
        }
    }
}

/// The content that a step takes away.
fn content_of(record: &Journaled, context: &Context) -> Option<Content> {
    let takes_away = !matches!(
        record.operation,
        Operation::Save | Operation::Import | Operation::SaveNotes
    );
    (takes_away && record.note.is_none()).then_some(Content {
        algorithm: context.hashing.algorithm,
        digest: record.digest?,
        size: record.size,
    })
}

fn offer_of<'r>(record: &'r Journaled, context: &Context) -> Option<Offer<'r>> {
    Some(Offer {
        content: content_of(record, context)?,
        path: &record.path,
        attributes: &record.before.attributes,
        temporary_name: temporary_name(context.run, record),
    })
}
