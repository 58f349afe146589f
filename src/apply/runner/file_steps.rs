//! The steps on files: which may begin, in what company, and what each means for those after it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Runner;
use crate::apply::act::{self, Effect};
use crate::apply::ledger::Ledger;
use crate::apply::prepare::{Preparer, unless_unplugged};
use crate::apply::verify::database_of;
use crate::apply::worker::Worker;
use crate::apply::{ahead, crew, staging};
use crate::error::Result;
use crate::model::{Note, Operation, Remark, Skip};
use crate::plan::{Basis, Step};
use crate::platform::{Trash, lanes};
use crate::store::journal::{Journaled, Record, State};

type Task<'t> = (&'t Step, &'t Journaled);

impl Runner<'_> {
    pub(super) fn run_batch(&mut self, batch: &[Step]) -> Result<()> {
        let records = match self.journaled_ahead.take() {
            Some(records) => records?,
            None => journal_steps(batch, &mut self.preparer, &mut self.ledger)?,
        };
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
            vault.deposit_ahead(records, &self.worker.context);
        }
        if !matches!(self.vault, Some(Err(_))) {
            ahead::copy_to_other_volumes(records, &mut self.worker);
        }
    }

    fn run_steps(&mut self, steps: &[Step], records: &[Journaled]) {
        let is_for_crew = |(step, record): Task| {
            matches!(step.basis, Basis::Copy { .. })
                && record.note.is_none()
                && self
                    .crew
                    .can_take(record, &record.path, record.before.identity.device)
        };
        for stretch in crew::stretches(steps.iter().zip(records), is_for_crew) {
            let mut results = self.side_by_side(&stretch);
            for (step, record) in stretch {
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
    fn side_by_side(&mut self, tasks: &[Task]) -> HashMap<u32, Result<Effect, Skip>> {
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
        let ready: Vec<Task> = tasks.iter().copied().filter(is_ready).collect();
        let mut work = || self.crew.work(&ready, |task| task.1, attempt_in_crew);
        let Some(upcoming) = self.upcoming.take() else {
            return work();
        };
        lanes::beside(work, || {
            let records = journal_steps(upcoming, &mut self.preparer, &mut self.ledger);
            self.journaled_ahead = Some(records);
        })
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
        if let Some((look, keeper)) = step.basis.last_look() {
            // Files that have changed are not worth the time. They are verified again after it.
            self.worker.verifier.step(record, &step.basis)?;
            look.take(&step.path, keeper, self.worker.context.control)?;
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
}

fn journal_steps(
    steps: &[Step],
    preparer: &mut Preparer,
    ledger: &mut Ledger,
) -> Result<Vec<Journaled>> {
    let records = preparer.records(steps);
    let surroundings = preparer.surroundings(&records);
    ledger.add(records, &surroundings)
}

fn attempt_in_crew(worker: &mut Worker, &(step, record): &Task) -> Result<Effect, Skip> {
    let control = worker.context.control;
    control.check().map_err(|_| Skip::Stopped)?;
    let verified = worker.verifier.step(record, &step.basis);
    let result = verified.and_then(|mut extra| act::change(worker, &mut extra, None));
    control.advance(1, step.size);
    result
}
