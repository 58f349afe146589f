//! Doing, undoing or freeing the steps of many exact copies at once. Each is still verified just before its own change.

use std::collections::HashMap;
use std::path::Path;

use super::verify::database_of;
use crate::model::{Digest, Operation};
use crate::platform::{self, lanes};
use crate::store::journal::Record;

pub(super) struct Crew<Member> {
    members: Vec<Member>,
    /// By device.
    takes_several_at_once: HashMap<u64, bool>,
}

impl<Member: Send> Crew<Member> {
    pub(super) fn new(member: impl FnMut() -> Member) -> Self {
        Self {
            members: std::iter::repeat_with(member).take(lanes::COUNT).collect(),
            takes_several_at_once: HashMap::new(),
        }
    }

    /// Whether it makes no difference to its neighbours of this sort when an exact copy's step is done.
    /// The change is made at `path`, on that device.
    pub(super) fn can_take(&mut self, record: &Record, path: &Path, device: u64) -> bool {
        use Operation::{Delete, Hardlink, Symlink, Trash};
        let is_independent = matches!(record.operation, Delete | Trash | Hardlink | Symlink)
            && record.digest.is_some()
            && database_of(&record.path).is_none();
        let is_quick_and_plain = || {
            let volume = platform::volume(path.parent().unwrap_or(Path::new("/")));
            volume.is_plain && volume.spindle.is_none()
        };
        is_independent
            && *self
                .takes_several_at_once
                .entry(device)
                .or_insert_with(is_quick_and_plain)
    }

    /// Gives what came of each task, by the number of its step.
    pub(super) fn work<Task: Sync, Done: Send>(
        &mut self,
        tasks: &[Task],
        record_of: impl Fn(&Task) -> &Record + Sync,
        attempt: impl Fn(&mut Member, &Task) -> Done + Sync,
    ) -> HashMap<u32, Done> {
        // A new link changes its keeper, so the copies of one content take turns in one lane.
        let mut groups: Vec<Vec<&Task>> = Vec::new();
        let mut group_of = HashMap::<Option<Digest>, usize>::new();
        for task in tasks {
            let digest = record_of(task).digest;
            let at = *group_of.entry(digest).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push(task);
        }
        let results = lanes::map(&mut self.members, &groups, |member, group| {
            let each = group
                .iter()
                .map(|task| (record_of(task).number, attempt(member, task)));
            each.collect::<Vec<_>>()
        });
        results.into_iter().flatten().collect()
    }
}

/// Cuts a batch into runs of neighbours that a crew can take. Every other task stands alone, and so keeps
/// its turn between those before it and those after.
pub(super) fn stretches<Task: Copy>(
    tasks: impl Iterator<Item = Task>,
    mut is_for_crew: impl FnMut(Task) -> bool,
) -> Vec<Vec<Task>> {
    let mut stretches: Vec<Vec<Task>> = Vec::new();
    let mut last_was_for_crew = false;
    for task in tasks {
        let is_for_crew = is_for_crew(task);
        match stretches.last_mut() {
            Some(stretch) if is_for_crew && last_was_for_crew => stretch.push(task),
            _ => stretches.push(vec![task]),
        }
        last_was_for_crew = is_for_crew;
    }
    stretches
}
