//! Carrying out a plan. Each step is first journaled, then verified, then done, so that the comparison
//! is the last thing before the change.

mod file_steps;
mod folder_steps;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::act::Effect;
use super::checked::CheckedPlan;
use super::closer::Closer;
use super::context::Context;
use super::crew::Crew;
use super::deposit::Depositor;
use super::ledger::{FULL_BATCH, Ledger, Report, batches};
use super::notes::RunNote;
use super::prepare::Preparer;
use super::session::Session;
use super::worker::Worker;
use super::{folders, foresee};
use crate::error::{Obstacle, OrLog, Result};
use crate::model::{Control, Counted, Digest, Identity, Operation, Outcome, Skip, Stage};
use crate::plan::{Basis, Plan, Shield, Step};
use crate::platform::{Home, look};
use crate::store::journal::{Journaled, Record, State};
use crate::store::room;

/// Fails only before its first change. Whatever goes wrong later is told in the report.
pub fn run(plan: &CheckedPlan, home: &Home, control: &Control) -> Result<Report> {
    let Session {
        lock,
        mut journal,
        notes,
    } = Session::open(home, control)?;
    let policy = plan.check_again(home)?;
    foresee::check_room_in_trash(plan, home).map_err(Obstacle::TrashIsFull)?;
    let steps = plan.steps();
    let bytes = steps.iter().map(|step| step.size).sum();
    control.begin(Stage::Changing, steps.len() as u64, bytes);
    let vault = plan
        .vault
        .as_ref()
        .map(|address| Depositor::open(address, &journal, home, control));
    let run = journal
        .begin(
            plan.action().operation(),
            plan.hashing.algorithm,
            plan.subject(),
            plan.vault.as_ref(),
        )
        .map_err(|error| room::explain_history_failure(home, error))?;
    log::info!(
        "run {} begins: {:?}, {} steps",
        run.id,
        run.operation,
        steps.len()
    );
    let worker = Worker::new(Context::new(&lock, &run, plan.hashing, control));
    let mut runner = Runner {
        plan,
        preparer: Preparer::new(plan, home, control),
        crew: Crew::new(|| worker.colleague()),
        worker,
        ledger: Ledger::new(&mut journal, &run, notes),
        upcoming: None,
        journaled_ahead: None,
        closer: Closer::default(),
        shield: Shield::new(&policy, control),
        kept_by_litter: Vec::new(),
        vault,
        stand_ins: HashMap::new(),
        moved_names: HashMap::new(),
        unlocked: HashMap::new(),
        is_trash_shown: HashMap::new(),
        unsaved: HashSet::new(),
        achieved: HashSet::new(),
    };
    if let Err(error) = runner.run_all(home) {
        log::warn!("run {} ends early: {error:?}", run.id);
        let error = room::explain_history_failure(home, error);
        runner.give_up(error.into());
    }
    Ok(runner.finish())
}

struct Runner<'a> {
    plan: &'a Plan,
    preparer: Preparer<'a>,
    worker: Worker<'a>,
    crew: Crew<Worker<'a>>,
    ledger: Ledger<'a>,
    /// The batch after this one, if it may be journaled while the crew is at work.
    upcoming: Option<&'a [Step]>,
    /// What came of that.
    journaled_ahead: Option<Result<Vec<Journaled>>>,
    closer: Closer,
    /// Litter is only found during the run, so the plan's check has not seen it.
    shield: Shield<'a>,
    /// Emptied folders whose litter cannot go, and why.
    kept_by_litter: Vec<(PathBuf, Skip)>,
    /// If one was asked for and cannot be opened, every step is skipped for that reason.
    vault: Option<Result<Depositor, Skip>>,
    /// A copy that could not be linked to its keeper becomes the keeper for the rest on its volume.
    stand_ins: HashMap<(Digest, u64), Arc<Path>>,
    /// Where a name of each hard-linked file has been moved to.
    moved_names: HashMap<Identity, PathBuf>,
    /// The steps, by number, of read-only folders that are writable for now.
    unlocked: HashMap<u32, Journaled>,
    /// For each trash folder that was used, whether the desktop shows it.
    is_trash_shown: HashMap<PathBuf, bool>,
    /// Files that were to be saved, and are still where they were.
    unsaved: HashSet<PathBuf>,
    /// The steps that have worked, of those that others may wait for.
    achieved: HashSet<PathBuf>,
}

impl Runner<'_> {
    fn run_all(&mut self, home: &Home) -> Result<()> {
        let control = self.worker.context.control;
        // Their times are noted now, before the steps change them.
        let emptied = self.preparer.emptied_folders();
        if self.plan.subject().is_some() {
            self.unlock_read_only(&emptied)?;
        }
        let copies = self.preparer.folder_copies();
        self.run_folders(copies)?;
        let mut batches = batches(self.plan.steps(), home).peekable();
        while let Some(batch) = batches.next() {
            control.check()?;
            let missing = self.preparer.missing_folders(batch);
            self.run_folders(missing)?;
            // A short batch may have to make the room for the next one's records.
            self.upcoming = None;
            if batch.len() == FULL_BATCH {
                let needs_no_folders =
                    |next: &&[Step]| next.iter().all(|step| step.destination.is_none());
                self.upcoming = batches.peek().copied().filter(needs_no_folders);
            }
            self.run_batch(batch)?;
            self.ledger.flush_if_due()?;
        }
        self.closer.wait();
        // A level at a time, deepest first, so that only folders that are empty by then get a step.
        let depth = |record: &Record| record.path.components().count();
        for level in emptied.chunk_by(|a, b| depth(a) == depth(b)) {
            control.check()?;
            self.clear_litter(level, home)?;
            self.remove_emptied(level)?;
        }
        Ok(())
    }

    fn journal(&mut self, records: Vec<Record>) -> Result<Vec<Journaled>> {
        if records.is_empty() {
            return Ok(Vec::new());
        }
        let surroundings = self.preparer.surroundings(&records);
        self.ledger.add(records, &surroundings)
    }

    /// Books a step. One that failed is cleared up first, or else left open for recovery.
    fn conclude(&mut self, record: &Journaled, result: Result<Effect, Skip>) {
        let skip = match result {
            Ok(effect) => return self.ledger.succeed(record, State::Done, effect),
            Err(skip) => self.worker.context.unless_stopped(skip),
        };
        let mut is_tidy = self
            .worker
            .clear_up(record)
            .or_log("clear up after a step")
            .is_some();
        if record.operation == Operation::RemoveFolder {
            is_tidy &= folders::lock_again(record)
                .or_log("make a folder read-only again")
                .is_some();
        }
        // A share may do what it was asked and still report a failure. Recovery then asks the disk.
        let may_have_happened = if record.operation.makes_file() {
            skip != Skip::Occupied && look(&record.path).is_ok_and(|now| now.is_some())
        } else {
            !record.operation.is_on_folder()
                && skip != Skip::Gone
                && look(&record.path).is_ok_and(|now| now.is_none())
        };
        if is_tidy && !may_have_happened {
            self.ledger.fail(record, State::Skipped, skip);
        } else {
            self.ledger.leave_open(record, skip);
        }
    }

    /// Tells of the steps that were never reached.
    fn give_up(&mut self, why: Skip) {
        let skip = self.worker.context.unless_stopped(why);
        if let Some(Ok(records)) = self.journaled_ahead.take() {
            for record in &records {
                self.ledger.fail(record, State::Skipped, skip.clone());
            }
        }
        for step in self.plan.steps().iter().skip(self.ledger.file_outcomes()) {
            let operation = self.plan.operation_of(step);
            self.ledger.tell(Outcome::new(
                step.path.clone(),
                operation,
                step.size,
                Err(skip.clone()),
            ));
        }
        for record in std::mem::take(&mut self.unlocked).into_values() {
            self.conclude(&record, Err(skip.clone()));
        }
    }

    fn finish(self) -> Report {
        let mut report = self.ledger.close();
        for (outcome, step) in report.outcomes.iter_mut().zip(self.plan.steps()) {
            outcome.counted = match step.basis {
                Basis::NearCopy { .. } => Counted::NearCopy,
                Basis::Sidecar { .. } => Counted::Sidecar,
                _ => Counted::File,
            };
            // An import that failed has no copy to be named by.
            if outcome.operation == Operation::Import && outcome.result.is_err() {
                outcome.path.clone_from(&step.path);
            }
        }
        if let Some((folder, skip)) = self.kept_by_litter.first() {
            report.notes.push(RunNote::KeptByLitter {
                folders: self.kept_by_litter.len(),
                example: folder.clone(),
                cause: skip.clone(),
            });
        }
        for (folder, is_shown) in self.is_trash_shown {
            if !is_shown {
                report.notes.push(RunNote::HiddenTrash(folder));
            }
        }
        report
    }
}
