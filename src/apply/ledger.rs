//! Keeping the journal and the report in step with what happened.
//!
//! Outcomes are written only after the volumes are synced. So a step that the journal calls settled is
//! on disk, and after a power cut recovery need only look at the others.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;
use std::time::{Duration, Instant};

use super::act::Effect;
use super::notes::RunNote;
use crate::error::{OrLog, Result};
use crate::model::{Counted, Note, Operation, Outcome, Skip, Tally};
use crate::platform::{self, Home, Place};
use crate::store::journal::{Journal, Journaled, Record, Run, Settlement, State, Surroundings};

/// Syncing volumes is slow, so outcomes are gathered for this long.
const FLUSH_INTERVAL: Duration = Duration::from_secs(5);

pub(super) const FULL_BATCH: usize = 1024;

/// What came of a run or of an undo.
#[derive(Debug)]
pub struct Report {
    pub run: Run,
    /// Those of a plan's steps come first, in the plan's order.
    pub outcomes: Vec<Outcome>,
    pub notes: Vec<RunNote>,
}

impl Report {
    /// How many steps of this kind worked, and the bytes that they freed.
    pub(crate) fn done(&self, operation: Operation) -> Tally {
        let done = self
            .outcomes
            .iter()
            .filter(|outcome| outcome.operation == operation && outcome.result.is_ok());
        done.map(|outcome| Tally::file(outcome.freed)).sum()
    }

    pub fn skipped(&self) -> impl Iterator<Item = (&Path, &Skip)> {
        self.outcomes
            .iter()
            .filter_map(|outcome| Some((outcome.path.as_path(), outcome.result.as_ref().err()?)))
    }
}

/// One sync of the journal covers a batch. On a nearly full disk batches are short, and each makes
/// room for the next.
pub(super) fn batches<'a, T>(mut steps: &'a [T], home: &Home) -> impl Iterator<Item = &'a [T]> {
    const ROOM_FOR_A_STEP: u64 = 16 << 10;
    std::iter::from_fn(move || {
        let affordable = platform::free_space_above(&home.data) / ROOM_FOR_A_STEP;
        let length = steps
            .len()
            .min(affordable.clamp(8, FULL_BATCH as u64) as usize);
        if length == 0 {
            return None;
        }
        steps.split_off(..length)
    })
}

pub(super) struct Ledger<'a> {
    journal: &'a mut Journal,
    run: &'a Run,
    /// Outcomes that wait for the next sync.
    unwritten: Vec<Settlement>,
    written_at: Instant,
    /// A place on each volume that was changed.
    volumes: HashMap<u64, Place>,
    /// Some step could not be cleared up, and is left to the next recovery.
    stays_open: bool,
    on_files: Vec<Outcome>,
    on_folders: Vec<Outcome>,
    notes: Vec<RunNote>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(journal: &'a mut Journal, run: &'a Run, notes: Vec<RunNote>) -> Self {
        Self {
            journal,
            run,
            unwritten: Vec::new(),
            written_at: Instant::now(),
            volumes: HashMap::new(),
            stays_open: false,
            on_files: Vec::new(),
            on_folders: Vec::new(),
            notes,
        }
    }

    /// Puts steps on record, before anything is done about them.
    pub(crate) fn add(
        &mut self,
        records: Vec<Record>,
        surroundings: &Surroundings,
    ) -> Result<Vec<Journaled>> {
        self.journal.add(self.run, records, surroundings)
    }

    pub(crate) fn begin_undo(&mut self, records: Vec<Record>) -> Result<Vec<Journaled>> {
        self.journal.begin_undo(self.run, records)
    }

    pub(crate) fn file_outcomes(&self) -> usize {
        self.on_files.len()
    }

    pub(crate) fn succeed(&mut self, record: &Journaled, state: State, effect: Effect) {
        self.note_volume(record);
        self.unwritten.push(Settlement {
            destination: effect.destination,
            digest: effect.digest,
            ..Settlement::new(record, state, effect.remark.clone().map(Note::Remark))
        });
        self.tell(Outcome {
            freed: effect.freed,
            remark: effect.remark,
            counted: if record.is_sidecar(self.run) {
                Counted::Sidecar
            } else {
                Counted::File
            },
            ..Outcome::new(record.path.clone(), record.operation, record.size, Ok(()))
        });
    }

    /// `state` is the one that the step is left in.
    pub(crate) fn fail(&mut self, record: &Record, state: State, skip: Skip) {
        self.note_volume(record);
        self.unwritten.push(Settlement::new(
            record,
            state,
            Some(Note::Skip(skip.clone())),
        ));
        self.tell_of_failure(record, skip);
    }

    /// For a step that failed and could not be cleared up.
    pub(crate) fn leave_open(&mut self, record: &Journaled, skip: Skip) {
        self.stays_open = true;
        self.tell_of_failure(record, skip);
    }

    /// Leaves the journal as it is.
    pub(crate) fn tell_of_failure(&mut self, record: &Record, skip: Skip) {
        self.tell(Outcome::new(
            record.path.clone(),
            record.operation,
            record.size,
            Err(skip),
        ));
    }

    /// Adds to the report alone.
    pub(crate) fn tell(&mut self, outcome: Outcome) {
        if outcome.operation.is_on_folder() {
            self.on_folders.push(outcome)
        } else {
            self.on_files.push(outcome)
        }
    }

    fn note_volume(&mut self, record: &Record) {
        if let Entry::Vacant(unknown) = self.volumes.entry(record.before.identity.device)
            && let Ok(place) = Place::at(&record.path)
        {
            unknown.insert(place);
        }
    }

    pub(crate) fn flush_if_due(&mut self) -> Result<()> {
        if self.written_at.elapsed() >= FLUSH_INTERVAL {
            self.flush(true)?;
        }
        Ok(())
    }

    fn flush(&mut self, stays_open: bool) -> Result<()> {
        for place in self.volumes.values() {
            // Without the sync, a power cut can at worst undo a step that the journal calls done.
            place.folder().sync_volume().or_log("sync a volume");
        }
        self.journal.settle(self.run, &self.unwritten, stays_open)?;
        self.unwritten.clear();
        self.written_at = Instant::now();
        Ok(())
    }

    pub(crate) fn close(mut self) -> Report {
        if let Err(error) = self.flush(self.stays_open) {
            self.notes.push(RunNote::NotRecorded(error));
        }
        self.on_files.append(&mut self.on_folders);
        let skipped = self.on_files.iter().filter(|it| it.result.is_err()).count();
        log::debug!(
            "run {}: {skipped} of {} steps were skipped",
            self.run.id,
            self.on_files.len()
        );
        Report {
            run: self.run.clone(),
            outcomes: self.on_files,
            notes: self.notes,
        }
    }
}
