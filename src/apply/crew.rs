//! Removing or linking many exact copies at once. Each is still verified just before its own change.

use std::collections::HashMap;
use std::path::Path;

use super::act::{self, Effect};
use super::lanes;
use super::verify::database_of;
use super::worker::Worker;
use crate::model::{Digest, Operation, Skip};
use crate::plan::{Basis, Step};
use crate::platform;
use crate::store::journal::Journaled;

pub(super) type Task<'t> = (&'t Step, &'t Journaled);

pub(super) struct Crew<'a> {
    workers: Vec<Worker<'a>>,
    /// By device.
    takes_several_at_once: HashMap<u64, bool>,
}

impl<'a> Crew<'a> {
    pub(super) fn beside(worker: &Worker<'a>) -> Self {
        Self {
            workers: (0..lanes::COUNT).map(|_| worker.colleague()).collect(),
            takes_several_at_once: HashMap::new(),
        }
    }

    /// Whether it makes no difference to its neighbours of this sort when the step is done.
    pub(super) fn can_take(&mut self, (step, record): Task) -> bool {
        use Operation::{Delete, Hardlink, Symlink, Trash};
        let is_independent = matches!(step.basis, Basis::Copy { .. })
            && matches!(record.operation, Delete | Trash | Hardlink | Symlink)
            && record.note.is_none()
            && database_of(&record.path).is_none();
        let is_quick_and_plain = || {
            let volume = platform::volume(record.path.parent().unwrap_or(Path::new("/")));
            volume.is_plain && volume.spindle.is_none()
        };
        let device = record.before.identity.device;
        is_independent
            && *self
                .takes_several_at_once
                .entry(device)
                .or_insert_with(is_quick_and_plain)
    }

    /// Gives what came of each, by the number of its step.
    pub(super) fn work(&mut self, tasks: &[Task]) -> HashMap<u32, Result<Effect, Skip>> {
        // A new link changes its keeper, so the copies of one content take turns in one lane.
        let mut groups: Vec<Vec<Task>> = Vec::new();
        let mut group_of = HashMap::<Option<Digest>, usize>::new();
        for &task in tasks {
            let at = *group_of.entry(task.1.digest).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push(task);
        }
        let results = lanes::map(&mut self.workers, &groups, |worker, group| {
            let each = group
                .iter()
                .map(|&task| (task.1.number, attempt(worker, task)));
            each.collect::<Vec<_>>()
        });
        results.into_iter().flatten().collect()
    }
}

fn attempt(worker: &mut Worker, (step, record): Task) -> Result<Effect, Skip> {
    let control = worker.context.control;
    control.check().map_err(|_| Skip::Stopped)?;
    let verified = worker.verifier.step(record, &step.basis);
    let result = verified.and_then(|mut extra| act::change(worker, &mut extra, None));
    control.advance(1, step.size);
    result
}
