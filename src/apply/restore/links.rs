//! Undoing the steps that left a name in place: hard links, symlinks and clones.

use std::path::{Path, PathBuf};

use super::Restorer;
use crate::apply::recognise::has_its_bytes;
use crate::apply::temporary::Temporary;
use crate::model::{Skip, Stat};
use crate::platform::{Place, look};
use crate::store::journal::Journaled;

impl Restorer<'_> {
    /// Gives a hard link its own file again. An edit made since must live on in the keeper.
    pub(super) fn part_from_keeper(
        &mut self,
        record: &Journaled,
        place: &Place,
        now: &Stat,
    ) -> Result<(), Skip> {
        let keeper = record
            .keeper
            .as_ref()
            .filter(|keeper| is_linked_to(keeper, now));
        let was_edited = !has_its_bytes(record, &record.path, &self.worker.context);
        if was_edited && keeper.is_none() {
            return Err(Skip::Occupied);
        }
        let rebuilt = self.rebuild(record, place, &record.before.attributes)?;
        self.replace_file(record, &rebuilt, keeper)?;
        if was_edited {
            self.edits().keepers.extend(keeper.cloned());
        }
        Ok(())
    }

    pub(super) fn replace_symlink(
        &mut self,
        record: &Journaled,
        place: &Place,
    ) -> Result<(), Skip> {
        if place.read_link().ok() != record.new_link {
            let is_back = has_its_bytes(record, &record.path, &self.worker.context);
            return if is_back { Ok(()) } else { Err(Skip::Occupied) };
        }
        let rebuilt = self.rebuild(record, place, &record.before.attributes)?;
        let mut link = self.worker.verifier.by_itself(record, &record.path)?;
        match link.replace_with(&rebuilt) {
            Err(Skip::Differs) => Err(Skip::Occupied),
            replaced => replaced,
        }
    }

    /// An edited clone has its own blocks again, and one with several names cannot be replaced without
    /// parting them.
    pub(super) fn unshare(
        &mut self,
        record: &Journaled,
        place: &Place,
        now: &Stat,
    ) -> Result<(), Skip> {
        if now.links > 1 || !has_its_bytes(record, &record.path, &self.worker.context) {
            return Ok(());
        }
        let rebuilt = self.rebuild(record, place, &place.attributes()?)?;
        self.replace_file(record, &rebuilt, None)
    }

    /// What the name holds now must live on: in `keeper`, or else in what replaces it.
    fn replace_file(
        &mut self,
        record: &Journaled,
        rebuilt: &Temporary,
        keeper: Option<&PathBuf>,
    ) -> Result<(), Skip> {
        let aside = record.path.with_file_name(rebuilt.place().name());
        let mut replaced =
            self.worker
                .verifier
                .spare(record, &record.path, keeper.unwrap_or(&aside))?;
        replaced.replace_with(rebuilt)?;
        // Renaming one name of a file onto another does nothing at all.
        Ok(rebuilt.discard()?)
    }
}

fn is_linked_to(keeper: &Path, file: &Stat) -> bool {
    file.links > 1 && matches!(look(keeper), Ok(Some(kept)) if kept.identity == file.identity)
}
