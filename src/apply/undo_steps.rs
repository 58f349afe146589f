//! The steps of an undo: in what company each is taken, and how it is booked.

use std::collections::HashMap;
use std::sync::Mutex;

use super::act::Effect;
use super::crew::{Crew, stretches};
use super::drives::Located;
use super::ledger::Ledger;
use super::restore::Restorer;
use super::{ahead, staging};
use crate::error::{OrLog, Result};
use crate::model::{Kind, Remark, Skip};
use crate::platform::lanes;
use crate::store::journal::{Journaled, State};

type Task<'t> = (&'t Journaled, &'t Located);

enum Ending {
    Back(Option<Remark>),
    Skipped(Skip),
    /// It failed and could not be cleared up.
    Open(Skip),
}

pub(super) fn undo_batch<'a>(
    batch: &[Located],
    restorer: &mut Restorer<'a>,
    crew: &mut Crew<Restorer<'a>>,
    ledger: &mut Ledger,
) -> Result<()> {
    restorer.worker.context.control.check()?;
    ledger.flush_if_due()?;
    let journaled =
        ledger.begin_undo(batch.iter().map(|located| located.record.clone()).collect())?;
    let mut located = batch.iter();
    // A folder must be back before copies can be made in it.
    let is_alike =
        |a: &Journaled, b: &Journaled| a.operation.is_on_folder() == b.operation.is_on_folder();
    for round in journaled.chunk_by(is_alike).flat_map(staging::rounds) {
        ahead::copy_back(round, restorer);
        let is_for_crew = |(record, located): Task| {
            record.before.kind == Kind::File && crew.can_take(record, &record.path, located.device)
        };
        for stretch in stretches(round.iter().zip(&mut located), is_for_crew) {
            let mut endings = side_by_side(&stretch, restorer, crew);
            for task @ (record, _) in stretch {
                let ending = endings.remove(&record.number);
                let ending = ending.unwrap_or_else(|| attempt(restorer, task));
                book(record, ending, ledger);
            }
        }
    }
    Ok(())
}

fn side_by_side<'a>(
    tasks: &[Task],
    restorer: &mut Restorer<'a>,
    crew: &mut Crew<Restorer<'a>>,
) -> HashMap<u32, Ending> {
    if tasks.len() < lanes::LEAST_PIECES {
        return HashMap::new();
    }
    let stage = Mutex::new(&mut restorer.worker.stage);
    let attempt_with_its_copy = |member: &mut Restorer, &task: &Task| {
        let staged = stage.lock().unwrap().remove_entry(&task.0.number);
        member.worker.stage.extend(staged);
        attempt(member, task)
    };
    crew.work(tasks, |task| task.0, attempt_with_its_copy)
}

fn attempt(restorer: &mut Restorer, (record, located): Task) -> Ending {
    let context = restorer.worker.context;
    let result = if context.control.check().is_ok() {
        restorer.restore(record, located)
    } else if restorer.worker.stage.contains_key(&record.number) {
        Err(Skip::Stopped)
    } else {
        return Ending::Skipped(Skip::Stopped);
    };
    context.control.advance(1, record.size);
    let skip = match result {
        Ok(remark) => return Ending::Back(remark),
        Err(skip) => skip,
    };
    let cleared = restorer.worker.clear_up(record);
    match cleared.or_log("clear up after a step") {
        Some(()) => Ending::Skipped(context.unless_stopped(skip)),
        None => Ending::Open(skip),
    }
}

fn book(record: &Journaled, ending: Ending, ledger: &mut Ledger) {
    match ending {
        Ending::Back(remark) => {
            let effect = Effect {
                remark,
                ..Effect::default()
            };
            ledger.succeed(record, State::Undone, effect);
        }
        Ending::Skipped(skip) => ledger.fail(record, State::Done, skip),
        Ending::Open(skip) => ledger.leave_open(record, skip),
    }
}
