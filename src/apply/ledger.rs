//! Keeping the journal and the report in step with what happened.
//!
//! Outcomes are written only after the volumes are synced. So a step that the journal calls settled is on disk,
//! and after a power cut recovery need only look at the others.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use super::Report;
use super::act::Effect;
use crate::content::Hashing;
use crate::error::Result;
use crate::model::{Outcome, Skip};
use crate::platform::Place;
use crate::store::journal::{Journal, Journaled, Record, Run, Settlement, State};

pub struct Ledger<'a> {
    journal: &'a mut Journal,
    run: &'a Run,
    unwritten: Vec<Settlement>,
    written_at: Instant,
    /// A place on each volume that was changed.
    volumes: HashMap<u64, Place>,
    /// Some step could not be cleaned up, and is left to the next recovery.
    stays_open: bool,
    on_files: Vec<Outcome>,
    on_folders: Vec<Outcome>,
    notes: Vec<String>,
}

impl<'a> Ledger<'a> {
    pub fn new(journal: &'a mut Journal, run: &'a Run, notes: Vec<String>) -> Self {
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

    pub fn run(&self) -> &'a Run {
        self.run
    }

    pub fn add(&mut self, records: Vec<Record>) -> Result<Vec<Journaled>> {
        if records.is_empty() {
            Ok(Vec::new())
        } else {
            self.journal.add(self.run, records)
        }
    }

    pub fn begin_undo(&mut self, records: Vec<Record>) -> Result<Vec<Journaled>> {
        self.journal.begin_undo(self.run, records)
    }

    pub fn file_outcomes(&self) -> usize {
        self.on_files.len()
    }

    pub fn tell(&mut self, outcome: Outcome) {
        if outcome.operation.is_on_folder() {
            self.on_folders.push(outcome)
        } else {
            self.on_files.push(outcome)
        }
    }

    fn tell_of(&mut self, record: &Record, result: Result<Effect, Skip>) -> bool {
        let (Effect { freed, remark, .. }, result) = match result {
            Ok(effect) => (effect, Ok(())),
            Err(skip) => (Effect::default(), Err(skip)),
        };
        let has_failed = result.is_err();
        self.tell(Outcome {
            path: record.path.clone(),
            operation: record.operation,
            size: record.size,
            freed,
            result,
            remark,
        });
        has_failed
    }

    /// For a step that was not even begun. Like `settle`, says whether it failed.
    pub fn refuse(&mut self, record: &Journaled, state: State, skip: Skip) -> bool {
        self.unwritten.push(Settlement::new(record, state, &skip));
        self.tell_of(record, Err(skip))
    }

    /// `aim` is the state that the step has if it worked. After a failure the disk is asked what happened.
    pub fn settle(
        &mut self,
        record: &Journaled,
        aim: State,
        result: Result<Effect, Skip>,
        hashing: &Hashing,
    ) -> bool {
        if let Entry::Vacant(unknown) = self.volumes.entry(record.before.identity.device)
            && let Ok(place) = Place::at(&record.path)
        {
            unknown.insert(place);
        }
        match result {
            Ok(mut effect) => {
                let settlement =
                    Settlement::new(record, aim, effect.remark.as_deref().unwrap_or_default());
                self.unwritten.push(Settlement {
                    destination: effect.destination.take(),
                    ..settlement
                });
                self.tell_of(record, Ok(effect))
            }
            Err(skip) => match super::recover::clean_up(record, self.run, hashing) {
                Ok(()) => self.refuse(
                    record,
                    if aim == State::Done {
                        State::Skipped
                    } else {
                        State::Done
                    },
                    skip,
                ),
                Err(_) => {
                    self.stays_open = true;
                    self.tell_of(record, Err(skip))
                }
            },
        }
    }

    pub fn flush_if_due(&mut self) -> Result<()> {
        if self.written_at.elapsed() < Duration::from_secs(5) {
            Ok(())
        } else {
            self.flush(true)
        }
    }

    fn flush(&mut self, stays_open: bool) -> Result<()> {
        for place in self.volumes.values() {
            // Without the sync, a power cut can at worst undo a step that the journal calls done.
            let _ = place.folder().sync_volume();
        }
        self.journal.settle(self.run, &self.unwritten, stays_open)?;
        self.unwritten.clear();
        self.written_at = Instant::now();
        Ok(())
    }

    pub fn close(mut self) -> Report {
        if let Err(error) = self.flush(self.stays_open) {
            self.notes.push(format!(
                "The outcomes could not be recorded, and will be at the next start: {error}"
            ));
        }
        self.on_files.append(&mut self.on_folders);
        Report {
            run: self.run.clone(),
            outcomes: self.on_files,
            notes: self.notes,
        }
    }
}
