//! Deleting one run's files from the Trash. As in a run, each is first journaled, then verified,
//! then removed, and the outcomes are written once the volumes are synced.

use std::collections::HashMap;
use std::path::Path;

use super::keepers::Keepers;
use super::survey::{Fate, Recogniser, Trashed};
use crate::apply::closer::Closer;
use crate::apply::context::Context;
use crate::apply::ledger::batches;
use crate::apply::recover::settle_freeing;
use crate::apply::worker::Worker;
use crate::error::{OrLog, Result};
use crate::model::{Kind, Skip};
use crate::platform::{Home, Opened, Place, Trash, look};
use crate::store::journal::{Journal, Journaled};

pub(super) struct Deleter<'a> {
    journal: &'a mut Journal,
    worker: Worker<'a>,
    keepers: Keepers<'a>,
    recogniser: Recogniser,
    closer: Closer,
    /// The first failure of the journal, after which nothing more is deleted.
    failure: Option<Skip>,
}

impl<'a> Deleter<'a> {
    pub(crate) fn new(
        journal: &'a mut Journal,
        context: Context<'a>,
        keepers: Keepers<'a>,
    ) -> Self {
        Self {
            journal,
            worker: Worker::new(context),
            keepers,
            recogniser: Recogniser::default(),
            closer: Closer::default(),
            failure: None,
        }
    }

    /// Afterwards each file has either gone, or says why it stays.
    pub(crate) fn delete_all(&mut self, files: &mut [Trashed], home: &Home) -> Result<()> {
        let going: Vec<usize> = (0..files.len()).filter(|&at| !files[at].stays()).collect();
        if going.is_empty() {
            return Ok(());
        }
        let mut recorded = self.delete_each(&going, files, home);
        // Only the comparison finds out a keeper that was edited and kept its size.
        let mut again = Vec::new();
        for at in going {
            let file = &mut files[at];
            let blames_keeper = matches!(
                file.fate,
                Fate::Stays(Skip::KeeperGone | Skip::KeeperChanged | Skip::KeeperInUse)
            );
            if blames_keeper && self.keepers.find_stand_in(&mut file.record) {
                file.fate = Fate::Copy;
                again.push(at);
            }
        }
        recorded = recorded.and(self.delete_each(&again, files, home));
        recorded.and(self.journal.close_if_settled(self.worker.context.run))
    }

    /// Fails if what was done could not be recorded.
    fn delete_each(&mut self, chosen: &[usize], files: &mut [Trashed], home: &Home) -> Result<()> {
        let mut recorded = Ok(());
        for batch in batches(chosen, home) {
            match self.begin(batch, files) {
                Ok(records) => recorded = recorded.and(self.delete_batch(batch, &records, files)),
                Err(skip) => {
                    for &at in batch {
                        files[at].fate = Fate::Stays(skip.clone());
                    }
                    self.failure = Some(skip);
                }
            }
        }
        recorded
    }

    fn begin(&mut self, batch: &[usize], files: &[Trashed]) -> Result<Vec<Journaled>, Skip> {
        let context = self.worker.context;
        if let Some(skip) = &self.failure {
            return Err(skip.clone());
        }
        context.control.check().map_err(|_| Skip::Stopped)?;
        let mut records = Vec::new();
        for file in batch.iter().map(|&at| &files[at]) {
            let mut record = file.record.clone();
            // A hard link went to the Trash unread. Undo will need to know its bytes.
            if file.fate == Fate::Copy
                && record.digest.is_none()
                && let Some(opened) = Opened::regular(&file.slot)
            {
                let digest = context.digest(&opened.file, record.size);
                record.digest = digest.or_log("read a file in the Trash");
            }
            records.push(record);
        }
        let has_stand_in = |record: &_| self.keepers.has_stand_in(record);
        Ok(self
            .journal
            .begin_freeing(context.run, records, has_stand_in)?)
    }

    fn delete_batch(
        &mut self,
        batch: &[usize],
        records: &[Journaled],
        files: &mut [Trashed],
    ) -> Result<()> {
        let context = self.worker.context;
        let mut endings = Vec::new();
        let mut volumes = HashMap::new();
        for (&at, record) in batch.iter().zip(records) {
            let file = &mut files[at];
            let result = self.delete(record, file);
            let ending = if result.is_ok() && Trash::forget(&record.path, &file.slot).is_ok() {
                Some(record.once_freed(context.run))
            } else {
                // If this fails too, the step stays open for recovery.
                settle_freeing(&mut self.worker, record).or_log("clear up after a step")
            };
            endings.extend(ending.map(|freed| (record.number, freed)));
            if let Err(skip) = result {
                file.fate = Fate::Stays(context.unless_stopped(skip));
            }
            volumes.insert(file.device, at);
            context.control.advance(1, record.size);
        }
        self.closer.wait();
        for at in volumes.into_values() {
            sync_volume_of(&files[at].slot).or_log("sync a volume");
        }
        self.journal.end_freeing(context.run, &endings)
    }

    fn delete(&mut self, record: &Journaled, file: &Trashed) -> Result<(), Skip> {
        if self.worker.context.control.check().is_err() {
            return Err(Skip::Stopped);
        }
        let verifier = &mut self.worker.verifier;
        let verified = match (&file.fate, record.before.kind) {
            (Fate::NoCopy, _) => verifier.given_up(record, &file.slot),
            (_, Kind::File) => verifier.trashed_copy(record, &file.slot),
            _ => verifier.trashed_without_content(record, &file.slot),
        };
        let mut verified = verified.map_err(|skip| match skip {
            Skip::Changed => Skip::ChangedInTrash,
            other => other,
        })?;
        self.recogniser.check(record, &file.slot, verified.stat())?;
        verified.remove()?;
        if let Some(open) = verified.into_open_file() {
            self.closer.close(open);
        }
        // Some file systems report success and do nothing.
        match look(&file.slot) {
            Ok(Some(_)) => Err(Skip::NotRemoved),
            _ => Ok(()),
        }
    }
}

fn sync_volume_of(slot: &Path) -> std::io::Result<()> {
    Place::at(slot)?.folder().sync_volume()
}
