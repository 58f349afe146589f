//! Carrying out a plan. Each step is first journaled, then verified, then done, so that the comparison
//! is the last thing before the change.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::act::{self, Effect};
use super::checked::CheckedPlan;
use super::closer::Closer;
use super::context::Context;
use super::crew::{Crew, Task};
use super::deposit::Depositor;
use super::ledger::{Ledger, Report, batches};
use super::litter::Litter;
use super::notes::RunNote;
use super::prepare::{Preparer, unless_unplugged};
use super::session::Session;
use super::verify::database_of;
use super::worker::Worker;
use super::{ahead, folders, foresee, lanes, staging};
use crate::error::{Obstacle, OrLog, Result};
use crate::model::{
    Control, Counted, Digest, Identity, Note, Operation, Outcome, Remark, Skip, Stage,
};
use crate::plan::{Basis, Plan, Shield, Step};
use crate::platform::{Home, Place, Trash, look};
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
        .as_deref()
        .map(|chosen| Depositor::open(chosen, &journal));
    let run = journal
        .begin(
            plan.action().operation(),
            plan.hashing.algorithm,
            plan.subject(),
            plan.vault.as_deref(),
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
        crew: Crew::beside(&worker),
        worker,
        ledger: Ledger::new(&mut journal, &run, notes),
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
    crew: Crew<'a>,
    ledger: Ledger<'a>,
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
        for batch in batches(self.plan.steps(), home) {
            control.check()?;
            let missing = self.preparer.missing_folders(batch);
            self.run_folders(missing)?;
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

    fn run_batch(&mut self, batch: &[Step]) -> Result<()> {
        let records = self.preparer.records(batch);
        let records = self.journal(records)?;
        let is_moved = |step: &Step| step.destination.is_some();
        if self.vault.is_none() && !batch.iter().any(is_moved) {
            self.run_steps(batch, &records);
            return Ok(());
        }
        let mut rest = batch;
        for round in staging::rounds(&records) {
            self.copy_ahead(round);
            self.run_steps(rest.split_off(..round.len()).expect("one for each"), round);
        }
        Ok(())
    }

    fn copy_ahead(&mut self, records: &[Journaled]) {
        if let Some(Ok(vault)) = &mut self.vault {
            let Worker {
                context, verifier, ..
            } = &self.worker;
            vault
                .deposit_ahead(records, context, &verifier.durability)
                .or_log("fill the vault ahead");
        }
        if !matches!(self.vault, Some(Err(_))) {
            ahead::copy_to_other_volumes(records, &mut self.worker);
        }
    }

    fn run_steps(&mut self, steps: &[Step], records: &[Journaled]) {
        let tasks = steps.iter().zip(records);
        let tasks: Vec<_> = tasks.map(|task| (self.crew.can_take(task), task)).collect();
        // Every other step keeps its turn between those before it and those after.
        for stretch in tasks.chunk_by(|a, b| a.0 && b.0) {
            let mut results = self.side_by_side(stretch.iter().map(|&(_, task)| task));
            for &(_, (step, record)) in stretch {
                match results.remove(&record.number) {
                    // Another copy may have to stand in for its keeper.
                    Some(Err(Skip::OtherVolume | Skip::LinkLimit)) => self.run_step(step, record),
                    Some(result) => self.book(step, record, result),
                    None => {
                        self.run_step(step, record);
                        // Litter is not in the total.
                        if !matches!(step.basis, Basis::Litter) {
                            self.worker.context.control.advance(1, step.size);
                        }
                    }
                }
            }
        }
    }

    /// Has the crew do those of the steps that nothing else is to be done for.
    fn side_by_side<'t>(
        &mut self,
        tasks: impl ExactSizeIterator<Item = Task<'t>>,
    ) -> HashMap<u32, Result<Effect, Skip>> {
        if tasks.len() < lanes::LEAST_PIECES {
            return HashMap::new();
        }
        let is_ready = |&(step, record): &Task| {
            let stand_in = |digest| {
                self.stand_ins
                    .contains_key(&(digest, record.before.identity.device))
            };
            let is_safe = match &self.vault {
                Some(vault) => vault
                    .as_ref()
                    .is_ok_and(|it| it.holds(record, &self.worker.context)),
                None => true,
            };
            is_safe && self.refusal(step, record).is_none() && !record.digest.is_some_and(stand_in)
        };
        let ready: Vec<Task> = tasks.filter(is_ready).collect();
        self.crew.work(&ready)
    }

    fn journal(&mut self, records: Vec<Record>) -> Result<Vec<Journaled>> {
        if records.is_empty() {
            return Ok(Vec::new());
        }
        let surroundings = self.preparer.surroundings(&records);
        self.ledger.add(records, &surroundings)
    }

    /// Their steps are journaled first, so that recovery can give them their modes back.
    fn unlock_read_only(&mut self, emptied: &[Record]) -> Result<()> {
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
    fn clear_litter(&mut self, level: &[Record], home: &Home) -> Result<()> {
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

    fn remove_emptied(&mut self, level: &[Record]) -> Result<()> {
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

    fn run_folders(&mut self, records: Vec<Record>) -> Result<()> {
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

    fn run_step(&mut self, step: &Step, record: &Journaled) {
        match self.refusal(step, record) {
            Some(skip) if !self.worker.stage.contains_key(&record.number) => {
                self.ledger.fail(record, State::Skipped, skip);
                self.note_result(step, record, false);
            }
            Some(skip) => self.book(step, record, Err(skip)),
            None => {
                let result = self.attempt(step, record);
                self.book(step, record, result);
            }
        }
    }

    fn book(&mut self, step: &Step, record: &Journaled, mut result: Result<Effect, Skip>) {
        if let (Ok(effect), Some(destination)) = (&mut result, &record.destination)
            && record.operation == Operation::Trash
        {
            effect.remark = self.remark_on_trash(destination);
        }
        self.note_result(step, record, result.is_ok());
        self.conclude(record, result);
    }

    /// For the steps that depend on it.
    fn note_result(&mut self, step: &Step, record: &Record, has_worked: bool) {
        if has_worked && step.basis.may_be_awaited() {
            self.achieved.insert(step.path.clone());
        }
        if record.operation == Operation::Save && !has_worked {
            self.unsaved.insert(record.path.clone());
        }
    }

    /// Why a step is not even begun.
    fn refusal(&self, step: &Step, record: &Record) -> Option<Skip> {
        if let Some(Note::Skip(skip)) = &record.note {
            Some(skip.clone())
        } else if self.worker.context.control.check().is_err() {
            Some(Skip::Stopped)
        } else if !self.unsaved.is_empty() && record.operation != Operation::Save {
            Some(Skip::SavingFailed)
        } else if database_of(&record.path).is_some_and(|database| self.unsaved.contains(&database))
        {
            Some(Skip::PartOfDatabase)
        } else {
            let (awaited, skip) = step.basis.precondition()?;
            (!self.achieved.contains(awaited)).then_some(skip)
        }
    }

    fn attempt(&mut self, step: &Step, record: &Journaled) -> Result<Effect, Skip> {
        if record.operation == Operation::Import {
            let imported = self.worker.import(record);
            return Ok(Effect {
                digest: imported.map_err(|skip| unless_unplugged(step, skip))?,
                ..Effect::default()
            });
        }
        if let Basis::Notes(sidecar) = &step.basis {
            if let Some(Err(skip)) = &self.vault {
                return Err(skip.clone());
            }
            self.worker.save_notes(record, sidecar)?;
            return Ok(Effect::default());
        }
        // First, since it may take long, and the comparison is to be the last thing before the change.
        match &mut self.vault {
            Some(Ok(vault)) => vault.deposit(record, &self.worker.context)?,
            Some(Err(skip)) => return Err(skip.clone()),
            None => {}
        }
        let Some(digest) = record.digest else {
            return self.verify_and_change(record, &step.basis);
        };
        let key = (digest, record.before.identity.device);
        let result = match self.stand_ins.get(&key).cloned() {
            Some(keeper) => self.verify_and_change(record, &Basis::Copy { keeper, digest }),
            None => self.verify_and_change(record, &step.basis),
        };
        if matches!(record.operation, Operation::Hardlink | Operation::Reflink)
            && matches!(result, Err(Skip::OtherVolume | Skip::LinkLimit))
        {
            self.stand_ins.insert(key, record.path.as_path().into());
        }
        result
    }

    fn verify_and_change(&mut self, record: &Journaled, basis: &Basis) -> Result<Effect, Skip> {
        let mut extra = self.worker.verifier.step(record, basis)?;
        let identity = record.before.identity;
        let other_name = self.moved_names.get(&identity).map(PathBuf::as_path);
        let result = act::change(&mut self.worker, &mut extra, other_name);
        if let Some(file) = extra.into_open_file() {
            self.closer.close(file);
        }
        let effect = result?;
        if let Some(destination) = &record.destination
            && record.operation != Operation::Trash
            && record.before.links > 1
        {
            self.moved_names.insert(identity, destination.clone());
        }
        Ok(effect)
    }

    fn remark_on_trash(&mut self, slot: &Path) -> Option<Remark> {
        let folder = slot.parent()?;
        if !self.is_trash_shown.contains_key(folder) {
            self.is_trash_shown
                .insert(folder.to_owned(), Trash::is_shown(slot));
        }
        (!self.is_trash_shown[folder]).then(|| Remark::InHiddenTrash(folder.to_owned()))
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
