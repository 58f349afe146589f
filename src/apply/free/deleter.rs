//! Deleting one run's files from the Trash. As in a run, each is first journaled, then verified,
//! then removed, and the outcomes are written once the volumes are synced.

use std::collections::HashMap;
use std::path::Path;

use super::keepers::Keepers;
use super::remover::{Remover, Task};
use super::survey::{Fate, Trashed};
use crate::apply::closer::Closer;
use crate::apply::context::Context;
use crate::apply::crew::{Crew, stretches};
use crate::apply::ledger::batches;
use crate::apply::worker::Worker;
use crate::error::{OrLog, Result};
use crate::model::Skip;
use crate::platform::{Home, Opened, Place, lanes};
use crate::store::journal::{Journal, Journaled};

pub(super) struct Deleter<'a> {
    journal: &'a mut Journal,
    context: Context<'a>,
    keepers: Keepers<'a>,
    remover: Remover<'a>,
    crew: Crew<Remover<'a>>,
    /// The first failure of the journal, after which nothing more is deleted.
    failure: Option<Skip>,
}

impl<'a> Deleter<'a> {
    pub(crate) fn new(
        journal: &'a mut Journal,
        context: Context<'a>,
        keepers: Keepers<'a>,
    ) -> Self {
        let worker = Worker::new(context);
        Self {
            journal,
            context,
            keepers,
            crew: Crew::new(|| Remover::new(worker.colleague(), None)),
            remover: Remover::new(worker, Some(Closer::default())),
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
        recorded.and(self.journal.close_if_settled(self.context.run))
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
        let context = self.context;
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
        let is_for_crew = |(record, file): Task| {
            file.fate == Fate::Copy && self.crew.can_take(record, &file.slot, file.device)
        };
        let tasks = records.iter().zip(batch.iter().map(|&at| &files[at]));
        let mut results = HashMap::new();
        for stretch in stretches(tasks, is_for_crew) {
            if stretch.len() >= lanes::LEAST_PIECES {
                let attempt = |remover: &mut Remover, &task: &Task| remover.attempt(task);
                results.extend(self.crew.work(&stretch, |task| task.0, attempt));
                continue;
            }
            for task in stretch {
                results.insert(task.0.number, self.remover.attempt(task));
            }
        }
        self.remover.wait();
        let mut endings = Vec::new();
        let mut volumes = HashMap::new();
        for (&at, record) in batch.iter().zip(records) {
            let (result, ending) = results.remove(&record.number).expect("each was attempted");
            endings.extend(ending.map(|freed| (record.number, freed)));
            if let Err(skip) = result {
                files[at].fate = Fate::Stays(skip);
            }
            volumes.insert(files[at].device, at);
        }
        for at in volumes.into_values() {
            sync_volume_of(&files[at].slot).or_log("sync a volume");
        }
        self.journal.end_freeing(self.context.run, &endings)
    }
}

fn sync_volume_of(slot: &Path) -> std::io::Result<()> {
    Place::at(slot)?.folder().sync_volume()
}
