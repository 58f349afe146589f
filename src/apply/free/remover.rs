//! Proving one file in the Trash spare, and deleting it.

use super::survey::{Fate, Recogniser, Trashed};
use crate::apply::closer::Closer;
use crate::apply::recover::settle_freeing;
use crate::apply::worker::Worker;
use crate::error::OrLog;
use crate::model::{Kind, Skip};
use crate::platform::{Trash, look};
use crate::store::journal::{Freed, Journaled};

pub(super) type Task<'t> = (&'t Journaled, &'t Trashed);

pub(super) struct Remover<'a> {
    worker: Worker<'a>,
    recogniser: Recogniser,
    /// One of a crew can afford to wait for the disk itself.
    closer: Option<Closer>,
}

impl<'a> Remover<'a> {
    pub(super) fn new(worker: Worker<'a>, closer: Option<Closer>) -> Self {
        Self {
            worker,
            recogniser: Recogniser::default(),
            closer,
        }
    }

    /// Also gives what the journal is to say. Without that, the step stays open for recovery.
    pub(super) fn attempt(&mut self, (record, file): Task) -> (Result<(), Skip>, Option<Freed>) {
        let context = self.worker.context;
        let result = self.delete(record, file);
        let ending = if result.is_ok() && Trash::forget(&record.path, &file.slot).is_ok() {
            Some(record.once_freed(context.run))
        } else {
            settle_freeing(&mut self.worker, record).or_log("clear up after a step")
        };
        context.control.advance(1, record.size);
        (result.map_err(|skip| context.unless_stopped(skip)), ending)
    }

    /// Until the space of all that it has deleted is free.
    pub(super) fn wait(&mut self) {
        if let Some(closer) = &mut self.closer {
            closer.wait();
        }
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
        if let (Some(open), Some(closer)) = (verified.into_open_file(), &mut self.closer) {
            closer.close(open);
        }
        // Some file systems report success and do nothing.
        match look(&file.slot) {
            Ok(Some(_)) => Err(Skip::NotRemoved),
            _ => Ok(()),
        }
    }
}
