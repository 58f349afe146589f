//! What the confirmation says of a plan: where its files are, and which ticks deserve a word.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::judge::Verdict;
use crate::messages::t;
use crate::model::{Action, FileId, FileSet, Group, Matching, Problem, Tally, common_folder};
use crate::plan::{Basis, Chooser, Marking, Plan};
use crate::platform;
use crate::report::{sentences, verdicts};
use crate::review::results::Results;

/// So many of the largest folders are asked whether their volume has clones.
const FOLDERS_ASKED: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// The files that go, and the space that gives back.
    pub promise: Tally,
    /// What else happens to near copies, in sentences.
    pub baggage: Vec<String>,
    pub can_clone: bool,
    /// What is sure to be skipped. None while that is being found out.
    pub skipped: Option<Arc<[Problem]>>,
    /// The same for the plan's steps, by their paths.
    pub skips: Arc<HashMap<PathBuf, String>>,
}

impl Forecast {
    pub(super) fn of(plan: &Plan) -> Self {
        let by_folder = by_folder(plan);
        let mut largest = by_folder.iter().take(FOLDERS_ASKED);
        let can_clone = largest.any(|(folder, _)| platform::volume(folder).can_clone);
        Self {
            promise: plan.promise(),
            baggage: sentences::baggage(plan),
            can_clone,
            ..Self::default()
        }
    }
}

/// Goes by the first level of folders at which the files part ways.
fn by_folder(plan: &Plan) -> Vec<(PathBuf, Tally)> {
    let going = plan
        .steps()
        .iter()
        .filter(|step| !matches!(step.basis, Basis::Unique));
    let folders = going.clone().filter_map(|step| step.path.parent());
    let depth = common_folder(folders.clone()).map_or(0, |it| it.components().count()) + 1;
    let mut tallies = Vec::<(PathBuf, Tally)>::new();
    let mut places = HashMap::<PathBuf, usize>::new();
    let mut last_folder: Option<&Path> = None;
    let mut at = 0;
    for (step, folder) in going.zip(folders) {
        // Neighbouring steps mostly share their folder, which saves the look-up.
        if last_folder.map(Path::as_os_str) != Some(folder.as_os_str()) {
            let top: PathBuf = folder.components().take(depth).collect();
            at = *places.entry(top.clone()).or_insert(tallies.len());
            if at == tallies.len() {
                tallies.push((top, Tally::default()));
            }
            last_folder = Some(folder);
        }
        tallies[at].1 += Tally::file(step.frees);
    }
    tallies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.bytes));
    tallies
}

/// What the confirmation must say about single ticks.
#[derive(Default)]
pub(super) struct Doubts {
    /// They go, although they are needed.
    pub needed: Vec<Problem>,
    /// The plan leaves them out.
    pub dropped: Vec<Problem>,
    pub verdicts: foldhash::HashMap<FileId, Verdict>,
}

impl Doubts {
    pub(crate) fn of(results: &Results, marks: &FileSet, plan: &Plan, matching: Matching) -> Self {
        let chooser = &*results.chooser;
        let tree = chooser.tree();
        let planned: FileSet = plan.steps().iter().filter_map(|step| step.file).collect();
        let has_ticks = |group: &&Group| group.files().iter().any(|&file| marks.contains(file));
        let groups: Vec<&Group> = results.plain_groups().filter(has_ticks).collect();
        let mut doubts = Self::default();
        for replica in groups.iter().flat_map(|group| group.replicas(tree)) {
            let file = replica.first();
            if marks.contains(file) && !replica.names().iter().any(|&name| planned.contains(name)) {
                let reason = why_dropped(file, plan.action(), chooser);
                doubts.dropped.push(Problem {
                    path: tree.path(file),
                    reason: reason.into(),
                });
            }
        }
        // A clone changes nothing for whatever needs the file.
        if *plan.action() == Action::Reflink {
            return doubts;
        }
        for ruling in Marking::Extras.rulings(chooser, matching, groups, marks) {
            doubts.verdicts.insert(ruling.file, ruling.verdict);
            if let Verdict::Needed(need) = ruling.verdict
                && planned.contains(ruling.file)
            {
                let reason = verdicts::why_needed(need, chooser.judge());
                doubts.needed.push(Problem {
                    path: tree.path(ruling.file),
                    reason: reason.into(),
                });
            }
        }
        doubts
    }
}

fn why_dropped(file: FileId, action: &Action, chooser: &Chooser) -> String {
    match action {
        Action::Move { to } if chooser.tree().path(file).starts_with(to) => {
            t!("review-dropped-there-already")
        }
        Action::Move { .. } if chooser.judge().bond(file).is_none() => {
            t!("review-dropped-copies-there")
        }
        _ if action.operation().removes_name() => t!("review-dropped-database-goes-whole"),
        _ => t!("review-dropped-database-needs-own"),
    }
}
