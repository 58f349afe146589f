//! Carrying out a plan, recovering from an interrupted one, and undoing it.
//!
//! Each step is first journaled, then verified, then done, so that the comparison is the last thing before the
//! change. A step that fails is cleaned up by the same code that cleans up after a crash.

mod act;
mod checked;
mod closer;
mod fit;
mod foresee;
mod ledger;
mod locate;
mod places;
mod prepare;
mod recover;
mod restore;
mod session;
mod transfer;
mod undo;
mod vault;
mod verify;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

pub use checked::CheckedPlan;
pub use foresee::foresee;
pub use locate::open_matching;
pub use session::{history, recover};
pub use undo::{Selection, undo};
pub use vault::{Blob, Pruning, Vault, blob_path};
pub use verify::Opened;

use crate::error::Result;
use crate::model::{Control, Digest, Operation, Outcome, Skip, Stage, Tally};
use crate::plan::{Basis, Plan, Step};
use crate::platform::Home;
use crate::store::journal::{Journaled, Record, Run, State};
use crate::store::room;
use ledger::Ledger;
use prepare::Preparer;
use session::Session;
use verify::Verifier;

/// One sync of the journal covers a batch. On a nearly full disk batches are short, and each makes room for the next.
fn batches<'a, T>(mut steps: &'a [T], home: &'a Home) -> impl Iterator<Item = &'a [T]> {
    std::iter::from_fn(move || {
        let length = (room::free_bytes(&home.data) / (16 << 10)).clamp(8, 1024) as usize;
        steps
            .split_off(..length.min(steps.len()))
            .filter(|batch| !batch.is_empty())
    })
}

/// What came of a run or of an undo.
#[derive(Clone, Debug)]
pub struct Report {
    pub run: Run,
    /// Those of a plan's steps come first, in the plan's order.
    pub outcomes: Vec<Outcome>,
    pub notes: Vec<String>,
}

impl Report {
    pub fn done(&self, operation: Operation) -> Tally {
        let done = self
            .outcomes
            .iter()
            .filter(|it| it.operation == operation && it.result.is_ok());
        done.map(|outcome| Tally::file(outcome.freed)).sum()
    }

    pub fn skipped(&self) -> impl Iterator<Item = (&Path, &Skip)> {
        self.outcomes
            .iter()
            .filter_map(|outcome| Some((outcome.path.as_path(), outcome.result.as_ref().err()?)))
    }
}

pub fn run(plan: &CheckedPlan, home: &Home, control: &Control) -> Result<Report> {
    let Session {
        lock,
        mut journal,
        notes,
    } = Session::open(home, control)?;
    plan.check_again(home)?;
    let steps = plan.steps();
    control.begin(
        Stage::Changing,
        steps.len() as u64,
        steps.iter().map(|step| step.size).sum(),
    );
    let vault = plan.vault.as_deref().map(|chosen| {
        Vault::open_or_start(chosen, &journal)
            .map_err(|error| Skip::no_vault(Skip::Failed(error.to_string())))
    });
    let run = journal
        .begin(
            plan.action().operation(),
            plan.hashing.algorithm,
            plan.subject(),
            plan.vault.as_deref(),
        )
        .map_err(|error| room::explain_history_failure(home, error))?;
    let mut runner = Runner {
        preparer: Preparer::new(plan, home, control),
        verifier: Verifier::new(&lock, &run, plan.hashing, control),
        ledger: Ledger::new(&mut journal, &run, notes),
        stand_ins: HashMap::new(),
        closer: Default::default(),
        vault,
        saving_failed: false,
        plan,
        control,
    };
    if let Err(error) = runner
        .run_all(home)
        .map_err(|error| room::explain_history_failure(home, error))
    {
        let skip = if control.is_stopped() {
            Skip::Stopped
        } else {
            Skip::Failed(error.to_string())
        };
        for step in &steps[runner.ledger.file_outcomes()..] {
            let operation = plan.operation_of(step);
            runner.ledger.tell(Outcome {
                path: step.path.clone(),
                operation,
                size: step.size,
                freed: 0,
                result: Err(skip.clone()),
                remark: None,
            });
        }
    }
    Ok(runner.ledger.close())
}

struct Runner<'a> {
    plan: &'a Plan,
    control: &'a Control,
    preparer: Preparer<'a>,
    verifier: Verifier<'a>,
    ledger: Ledger<'a>,
    /// A copy that could not be linked to its keeper becomes the keeper for the rest on its volume.
    stand_ins: HashMap<(Digest, u64), Arc<Path>>,
    closer: closer::Closer,
    vault: Option<Result<Vault, Skip>>,
    saving_failed: bool,
}

impl Runner<'_> {
    fn run_all(&mut self, home: &Home) -> Result<()> {
        // Their times are noted now, before the steps change them.
        let emptied = self.preparer.emptied_folders();
        let copies = self.preparer.folder_copies();
        self.run_folders(copies)?;
        for batch in batches(self.plan.steps(), home) {
            self.control.check()?;
            let folders = self.preparer.missing_folders(batch);
            self.run_folders(folders)?;
            let records = batch
                .iter()
                .map(|step| self.preparer.record(step))
                .collect::<Vec<_>>();
            let refusals: Vec<_> = records.iter().map(|(_, refusal)| refusal.clone()).collect();
            let journaled = self
                .ledger
                .add(records.into_iter().map(|(record, _)| record).collect())?;
            for ((step, record), refusal) in batch.iter().zip(&journaled).zip(refusals) {
                self.run_step(step, record, refusal);
                self.control.advance(1, step.size);
            }
            self.ledger.flush_if_due()?;
        }
        self.closer.wait();
        // A level at a time, deepest first, so that only folders that are empty by then get a step.
        for level in
            emptied.chunk_by(|a, b| a.path.components().count() == b.path.components().count())
        {
            self.control.check()?;
            // A retired folder gets its step either way, so that staying is an outcome too.
            let is_due = |record: &&Record| {
                prepare::is_empty_folder(&record.path) || self.plan.subject() == Some(&record.path)
            };
            let empty = level.iter().filter(is_due).cloned().collect();
            let numbered = self.preparer.numbered(empty);
            self.run_folders(numbered)?;
        }
        Ok(())
    }

    fn run_folders(&mut self, records: Vec<Record>) -> Result<()> {
        for record in &self.ledger.add(records)? {
            let result = act::on_folder(record, self.ledger.run());
            self.ledger.settle(
                record,
                State::Done,
                result.map(|()| act::Effect::default()),
                &self.plan.hashing,
            );
        }
        Ok(())
    }

    fn run_step(&mut self, step: &Step, record: &Journaled, refusal: Option<Skip>) {
        let refusal = refusal.or_else(|| self.control.check().err().map(|_| Skip::Stopped));
        let refusal = refusal.or((self.saving_failed && record.operation != Operation::Save)
            .then_some(Skip::SavingFailed));
        let has_failed = match refusal {
            Some(skip) => self.ledger.refuse(record, State::Skipped, skip),
            None => {
                let result = self.attempt(step, record).map_err(|skip| {
                    if self.control.is_stopped() {
                        Skip::Stopped
                    } else {
                        skip
                    }
                });
                self.ledger
                    .settle(record, State::Done, result, &self.plan.hashing)
            }
        };
        self.saving_failed |= has_failed && record.operation == Operation::Save;
    }

    fn attempt(&mut self, step: &Step, record: &Journaled) -> Result<act::Effect, Skip> {
        // First, since it may take long, and the comparison is to be the last thing before the change.
        if let Some(vault) = &mut self.vault {
            vault.as_mut().map_err(|skip| skip.clone())?.deposit(
                record,
                &self.plan.hashing,
                self.control,
            )?;
        }
        let key = record
            .digest
            .map(|digest| (digest, record.before.identity.device));
        let stand_in = key.and_then(|key| {
            Some(Basis::Copy {
                keeper: self.stand_ins.get(&key)?.clone(),
                digest: key.0,
            })
        });
        let verified = self
            .verifier
            .verify(record, stand_in.as_ref().unwrap_or(&step.basis));
        let result = verified.and_then(|verified| {
            let effect = act::on_file(
                record,
                &verified,
                self.ledger.run(),
                &self.plan.hashing,
                self.control,
            );
            verified
                .into_open_extra()
                .into_iter()
                .for_each(|file| self.closer.close(file));
            effect
        });
        if let (
            Err(Skip::OtherVolume | Skip::LinkLimit),
            Some(key),
            Operation::Hardlink | Operation::Reflink,
        ) = (&result, key, record.operation)
        {
            self.stand_ins.insert(key, record.path.as_path().into());
        }
        result
    }
}

/// The name that a step's new file has for an instant. It is short, so it fits wherever the real name does.
fn temporary_name(run: &Run, record: &Record) -> String {
    format!(".twinfold-{:08x}-{}.tmp", run.nonce, record.number)
}

/// The second name that a file has while it is told apart from its keeper, or on its way to the Recycle Bin.
fn probe_name(run: &Run, record: &Record) -> String {
    format!(".twinfold-{:08x}-{}.probe", run.nonce, record.number)
}
