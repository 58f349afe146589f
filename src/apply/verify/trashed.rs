//! The proofs that let a file in the Trash be deleted.

use std::path::Path;

use super::Verifier;
use super::likeness::check_attributes;
use super::proof::{Proof, Verified};
use crate::model::{Kind, Operation, Skip};
use crate::platform::{self, Opened};
use crate::store::journal::Journaled;

impl<'a> Verifier<'a> {
    /// As for a deletion: it has the bytes on record, and so has its keeper.
    pub(crate) fn trashed_copy<'r>(
        &mut self,
        record: &'r Journaled,
        slot: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let extra = Opened::extra(slot)?;
        let keeper = Opened::keeper(record.keeper.as_deref().ok_or(Skip::KeeperGone)?)?;
        let digest = record.digest.ok_or(Skip::Changed)?;
        let attributes = platform::attributes(&extra.file)?;
        check_attributes(Operation::Delete, &extra, &attributes, &keeper)?;
        self.same_bytes(record, extra, keeper, Some(digest))
    }

    /// A symlink or a pipe. Version 1 recorded no text for a symlink, which had its keeper's.
    pub(crate) fn trashed_without_content<'r>(
        &mut self,
        record: &'r Journaled,
        slot: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        match &record.keeper {
            Some(keeper) if record.before.kind == Kind::Symlink && record.old_link.is_none() => {
                self.spare(record, slot, keeper)
            }
            _ => self.by_itself(record, slot),
        }
    }

    /// For a file without a copy that the user has agreed to lose: nobody has edited it, or is about to.
    pub(crate) fn given_up<'r>(
        &mut self,
        record: &'r Journaled,
        slot: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        if record.before.kind != Kind::File {
            let (place, stat) = super::observe(slot, Skip::Gone)?;
            return Ok(self.verified_entry(record, place, stat, Proof::GivenUp));
        }
        let extra = Opened::extra(slot)?;
        self.others.lock(&extra, None)?;
        if let Some(digest) = record.digest
            && self.context.digest(&extra.file, extra.stat.size)? != digest
        {
            return Err(Skip::Changed);
        }
        self.others.check_nobody_writes(&extra, None)?;
        if !extra.is_unchanged() {
            return Err(Skip::Changed);
        }
        Ok(self.verified_file(record, extra, Proof::GivenUp))
    }
}
