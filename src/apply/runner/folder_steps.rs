//! The steps on folders: making those that files go to, and removing those that a run has emptied.

use super::Runner;
use crate::apply::act::Effect;
use crate::apply::folders;
use crate::apply::ledger::batches;
use crate::apply::litter::Litter;
use crate::error::{Obstacle, Result};
use crate::model::{Operation, Skip};
use crate::platform::{Home, Place, Trash};
use crate::store::journal::{Journaled, Record};

impl Runner<'_> {
    /// Their steps are journaled first, so that recovery can give them their modes back.
    pub(super) fn unlock_read_only(&mut self, emptied: &[Record]) -> Result<()> {
        let read_only = emptied
            .iter()
            .filter(|record| folders::was_read_only(record));
        for record in self.journal(read_only.cloned().collect())? {
            match folders::unlock(&record) {
                Ok(()) => {
                    self.unlocked.insert(record.number, record);
                }
                Err(error) => {
                    self.conclude(&record, Err(error.into()));
                    return Err(Obstacle::FixedFolder(record.path.clone()).into());
                }
            }
        }
        Ok(())
    }

    /// Empties those of the folders that hold nothing but litter by now.
    pub(super) fn clear_litter(&mut self, level: &[Record], home: &Home) -> Result<()> {
        if !self.unsaved.is_empty() {
            return Ok(());
        }
        let mut trash = Trash::new(home);
        let mut going = Litter::default();
        for Record { path, .. } in level {
            let Some(litter) = Litter::filling(path).filter(|litter| !litter.is_empty()) else {
                continue;
            };
            match litter.check(path, &mut self.shield, &mut trash) {
                Ok(()) => {
                    going.files.extend(litter.files);
                    going.folders.extend(litter.folders);
                }
                Err(skip) => self.kept_by_litter.push((path.clone(), skip)),
            }
        }
        for batch in batches(&going.files, home) {
            self.worker.context.control.check()?;
            self.run_batch(batch)?;
        }
        self.closer.wait();
        let folders = going.folders.iter();
        let records = folders
            .filter_map(|path| self.preparer.litter_folder(path))
            .collect();
        self.run_folders(records)
    }

    pub(super) fn remove_emptied(&mut self, level: &[Record]) -> Result<()> {
        let mut due = Vec::new();
        for record in level {
            if let Some(journaled) = self.unlocked.remove(&record.number) {
                self.run_folder(&journaled);
            } else if folders::is_empty(&record.path) || self.plan.subject() == Some(&record.path) {
                // A retired folder gets its step either way, so that staying is an outcome too.
                due.push(record.clone());
            }
        }
        self.run_folders(due)
    }

    pub(super) fn run_folders(&mut self, records: Vec<Record>) -> Result<()> {
        for record in &self.journal(records)? {
            self.run_folder(record);
        }
        Ok(())
    }

    fn run_folder(&mut self, record: &Journaled) {
        let result = match record.operation {
            Operation::MakeFolder => self.make_folder(record),
            _ => folders::remove(record),
        };
        self.conclude(record, result.map(|()| Effect::default()));
    }

    fn make_folder(&self, record: &Journaled) -> Result<(), Skip> {
        // A record with no links has no attributes to go by.
        let like = (record.before.links > 0).then_some(&record.before.attributes);
        folders::make(
            &Place::at(&record.path)?,
            like,
            record,
            self.worker.context.run,
        )
    }
}
