//! What a rescan takes over from the review before it, and what it finds to be new.

use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Listed, Results, Stale};
use crate::model::{FileId, FileSet, Findings, Group, Matching, Time, Tree};
use crate::plan::Marking;
use crate::store::review::{Choices, SavedReview};

const NO_GROUP: u32 = u32::MAX;

/// A review that a scan replaces.
pub(crate) struct Earlier {
    findings: Arc<Findings>,
    groups: Arc<Vec<Arc<Listed>>>,
    marks: Arc<FileSet>,
    choices: Arc<Choices>,
    resolved: Arc<FileSet>,
    scanned_at: i64,
}

/// The copies that an earlier scan of the same folders did not see.
pub struct NewCopies {
    /// Unix seconds.
    pub since: i64,
    pub files: FileSet,
}

/// What the earlier reviews say of a new scan's files.
#[derive(Clone, Default)]
pub struct Carried {
    marks: FileSet,
    choices: Choices,
    /// The files of the groups whose ticks a later review has settled.
    settled: FileSet,
    /// How many ticks the last review had.
    pub ticks_before: usize,
    pub new: Option<Arc<NewCopies>>,
}

impl Earlier {
    pub(in crate::review) fn of(results: &Results) -> Self {
        Self {
            findings: results.findings.clone(),
            groups: results.proven.clone(),
            marks: results.marks.clone(),
            choices: results.choices.clone(),
            resolved: results.resolved.clone(),
            scanned_at: results.scanned_at,
        }
    }

    pub(in crate::review) fn of_saved(saved: SavedReview) -> Self {
        let mut findings = saved.findings;
        let groups = Listed::all(&findings.tree, std::mem::take(&mut findings.groups));
        Self {
            groups: Arc::new(groups),
            findings: Arc::new(findings),
            marks: Arc::new(saved.marks),
            choices: Arc::new(saved.choices),
            resolved: Arc::new(saved.resolved),
            scanned_at: Time::from_nanos(saved.id).seconds,
        }
    }

    pub(in crate::review) fn has_ticks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The chosen keepers among the files of a new walk. They bind before any digest is known, and
    /// keeping too much harms nothing, so path and size tell enough.
    pub(in crate::review) fn keepers_in(&self, tree: &Tree) -> FileSet {
        let old = &self.findings.tree;
        let kept = &self.choices.kept;
        let paths: Vec<PathBuf> = kept.iter().map(|file| old.path(file)).collect();
        let found = tree.find_files(paths.iter().map(PathBuf::as_path));
        let unchanged = |(then, now): (FileId, Option<FileId>)| {
            now.filter(|&now| tree.file(now).size == old.file(then).size)
        };
        kept.iter().zip(found).filter_map(unchanged).collect()
    }
}

/// An earlier review's files, by their ids in a new scan.
struct Comparison<'a> {
    earlier: &'a Earlier,
    findings: &'a Findings,
    /// For each new file, the old one at its path.
    namesakes: Vec<Option<FileId>>,
    /// For each old file, the place of its group.
    old_groups: Vec<u32>,
}

impl<'a> Comparison<'a> {
    fn new(earlier: &'a Earlier, findings: &'a Findings) -> Self {
        let old = &earlier.findings.tree;
        let mut old_groups = vec![NO_GROUP; old.file_count()];
        for (at, listed) in earlier.groups.iter().enumerate() {
            for file in listed.group.files() {
                old_groups[file.index()] = at as u32;
            }
        }
        Self {
            earlier,
            findings,
            namesakes: namesakes(&findings.tree, old),
            old_groups,
        }
    }

    fn old_group(&self, old: FileId) -> Option<&'a Group> {
        let listed = self
            .earlier
            .groups
            .get(self.old_groups[old.index()] as usize)?;
        Some(&listed.group)
    }

    /// The file as it was then, if it has the same contents now.
    fn unchanged(&self, file: FileId, group: &Group) -> Option<FileId> {
        let old = self.namesakes[file.index()]?;
        let then = self.earlier.findings.tree.file(old);
        let now = self.findings.tree.file(file);
        let is_untouched = then.size == now.size && then.modified() == now.modified();
        let is_same = match self.old_group(old) {
            // A run removed it, so this one has arrived since, unless the run made it a link.
            Some(_) if self.earlier.resolved.contains(old) => is_untouched || now.links > 1,
            Some(was) if self.earlier.findings.algorithm == self.findings.algorithm => {
                was.digest == group.digest
            }
            _ => is_untouched,
        };
        is_same.then_some(old)
    }

    /// Ticks were made in favour of the copies that stayed, so they hold only while all those do.
    fn carry(&self, group: &Group, carried: &mut Carried) {
        let Earlier {
            marks,
            choices,
            resolved,
            ..
        } = self.earlier;
        if group
            .files()
            .iter()
            .any(|&file| carried.settled.contains(file))
        {
            return;
        }
        let mut pairs = Vec::new();
        for &file in group.files() {
            pairs.extend(self.unchanged(file, group).map(|old| (file, old)));
        }
        let Some(was) = pairs.iter().find_map(|&(_, old)| self.old_group(old)) else {
            return;
        };
        carried.settled.set(group.files(), true);
        pairs.retain(|&(_, old)| self.old_group(old).is_some_and(|it| std::ptr::eq(it, was)));
        let stayed = |old: FileId| !marks.contains(old) && !resolved.contains(old);
        let staying_then = was.files().iter().filter(|&&old| stayed(old)).count();
        let staying_now = pairs.iter().filter(|&&(_, old)| stayed(old)).count();
        if staying_now < staying_then {
            return;
        }
        for (file, old) in pairs {
            for (from, to) in [
                (&**marks, &mut carried.marks),
                (&choices.by_hand, &mut carried.choices.by_hand),
                (
                    &choices.leftovers_marked,
                    &mut carried.choices.leftovers_marked,
                ),
                (&choices.extras_marked, &mut carried.choices.extras_marked),
            ] {
                if from.contains(old) {
                    to.set(&[file], true);
                }
            }
        }
    }

    /// None if the earlier scan looked elsewhere, as then everything would be new.
    fn new_copies(&self, groups: &[Arc<Listed>]) -> Option<NewCopies> {
        let roots = |findings: &Findings| -> Vec<PathBuf> {
            findings
                .roots
                .iter()
                .map(|&root| findings.tree.dir_path(root))
                .collect()
        };
        if roots(&self.earlier.findings) != roots(self.findings) {
            return None;
        }
        let mut files = FileSet::default();
        for group in groups.iter().map(|listed| &listed.group) {
            for &file in group.files() {
                if self.unchanged(file, group).is_none() {
                    files.set(&[file], true);
                }
            }
        }
        Some(NewCopies {
            since: self.earlier.scanned_at,
            files,
        })
    }
}

fn namesakes(tree: &Tree, old: &Tree) -> Vec<Option<FileId>> {
    let paths: Vec<PathBuf> = tree.dir_ids().map(|dir| tree.dir_path(dir)).collect();
    let old_dirs = old.find_dirs(paths.iter().map(PathBuf::as_path));
    let mut namesakes = vec![None; tree.file_count()];
    let mut by_name = HashMap::default();
    for (dir, old_dir) in tree.dir_ids().zip(old_dirs) {
        let Some(old_dir) = old_dir else {
            continue;
        };
        by_name.extend(
            old.dir(old_dir)
                .file_ids()
                .map(|it| (old.name_bytes(it), it)),
        );
        for file in tree.dir(dir).file_ids() {
            namesakes[file.index()] = by_name.get(tree.name_bytes(file)).copied();
        }
        by_name = HashMap::default();
    }
    namesakes
}

impl Carried {
    /// `reviews` come oldest first. All but that one are of scans that were stopped.
    pub(in crate::review) fn from_reviews(
        reviews: &[Arc<Earlier>],
        findings: &Findings,
        groups: &[Arc<Listed>],
    ) -> Self {
        let mut carried = Self {
            ticks_before: reviews.last().map_or(0, |last| last.marks.len()),
            ..Self::default()
        };
        for (age, earlier) in reviews.iter().enumerate().rev() {
            let comparison = Comparison::new(earlier, findings);
            for listed in groups {
                comparison.carry(&listed.group, &mut carried);
            }
            if age == 0 {
                carried.new = comparison.new_copies(groups).map(Arc::new);
            }
        }
        carried
    }
}

impl Results {
    /// Gives how many ticks it took over. A group that was ticked during the scan stays as it is.
    pub(super) fn take_over(&mut self, carried: &Carried, matching: Matching) -> usize {
        self.new_copies = carried.new.clone();
        self.is_owed_ticks = false;
        let mut marks = FileSet::clone(&self.marks);
        let mut choices = Choices::clone(&self.choices);
        let mut groups = Vec::new();
        for group in self.proven.iter().map(|listed| &listed.group) {
            let has_any = |of: &FileSet| group.files().iter().any(|&file| of.contains(file));
            if !has_any(&carried.marks) || has_any(&self.marks) {
                continue;
            }
            groups.push(group);
            let old = &carried.choices;
            for &file in group.files() {
                let may_go = !choices.kept.contains(file) && !self.chooser.forbids_name(file);
                marks.set(&[file], carried.marks.contains(file) && may_go);
                choices.by_hand.set(&[file], old.by_hand.contains(file));
                choices
                    .leftovers_marked
                    .set(&[file], old.leftovers_marked.contains(file));
                choices
                    .extras_marked
                    .set(&[file], old.extras_marked.contains(file));
            }
        }
        if groups.is_empty() {
            return 0;
        }
        // Something may have come to rely on a copy that a marking once ticked.
        for ruling in Marking::Extras.rulings(&self.chooser, matching, groups, &marks) {
            if ruling.verdict.is_needed() && !choices.by_hand.contains(ruling.file) {
                marks.set(&[ruling.file], false);
            }
        }
        let taken = marks.len().saturating_sub(self.marks.len());
        self.marks = Arc::new(marks);
        self.set_choices(Arc::new(choices));
        self.mark_history = Default::default();
        self.outdate(Stale::Verdicts);
        taken
    }
}
