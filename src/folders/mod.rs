//! How much of each folder exists outside it, by content. No two folders are ever compared.
//!
//! A content exists only in a folder exactly if that folder holds the deepest common folder of all its copies. So
//! each group is booked once, at that folder, and sums up the tree give the answer for every folder.

mod backups;
mod cards;
mod map;
mod overview;
mod rulings;

use std::cmp::Reverse;
use std::num::Wrapping;

use foldhash::HashMap;

pub(crate) use cards::{
    Backup, Cards, Copies, Evidence, LeftAlone, Leftovers, Offer, Pair, WholeCopy,
};
pub(crate) use map::{Map, Space, Spot, Tile};
pub(crate) use overview::Overview;
pub use rulings::Rulings;

use crate::judge::Judge;
use crate::model::{DirId, FileId, FileSet, Group, Overrule, Tally, Tree};
use crate::plan::Chooser;

/// How a folder stands to the rest of a scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// Another folder has the same contents, under whatever names.
    Identical,
    /// All of it exists elsewhere.
    Contained,
    Overlapping,
}

/// A folder of which much exists elsewhere.
#[derive(Clone, Debug)]
pub struct FolderOverlap {
    pub dir: DirId,
    pub relation: Relation,
    pub total: Tally,
    pub only_here: Tally,
    /// Entries in it that the scan skipped or could not read.
    pub unseen: u64,
    /// Where the rest are, the most first.
    pub copies_in: Vec<(DirId, Tally)>,
}

impl FolderOverlap {
    pub(crate) fn elsewhere(&self) -> u64 {
        self.total.bytes - self.only_here.bytes
    }

    /// Of its bytes, rounded so that 100 means all.
    pub(crate) fn percent_elsewhere(&self) -> u64 {
        let percent = (u128::from(self.elsewhere()) * 100)
            .checked_div(self.total.bytes.into())
            .unwrap_or(100) as u64;
        if self.only_here.files > 0 {
            percent.min(99)
        } else {
            percent
        }
    }
}

/// Sums for each folder, with all that is below it.
pub struct Analysis<'a> {
    chooser: &'a Chooser,
    tree: &'a Tree,
    groups: Vec<&'a Group>,
    /// Each file's place in `groups`.
    group_of: Vec<u32>,
    /// The first and last of each group's lasting files. If any is outside a folder, one of these is.
    ends: Vec<[FileId; 2]>,
    /// What removing each copy gives back. Of a file with several names, the first carries it.
    frees: Vec<u64>,
    gone: FileSet,
    total: Vec<Tally>,
    only_here: Vec<Tally>,
    /// The copies in synced folders, snapshots and the like, which make no folder worth removing.
    held: Vec<Tally>,
    unseen: Vec<u64>,
    /// The sum of its files' digests. It only suggests equal folders; actions go file by file.
    signature: Vec<Wrapping<u128>>,
}

const NO_GROUP: u32 = u32::MAX;

/// The highest scanned folders that pass, in tree order.
fn topmost(tree: &Tree, passes: impl Fn(DirId) -> bool) -> Vec<DirId> {
    let mut found = Vec::new();
    let mut next = DirId(0);
    while let Some(dir) = tree.dirs.get(next.index()) {
        if dir.is_listed && passes(next) {
            found.push(next);
            next = dir.end;
        } else {
            next = DirId(next.0 + 1);
        }
    }
    found
}

/// Lower for a copy that can better be relied on.
fn frailty(judge: &Judge, file: FileId) -> (bool, bool) {
    (is_only_held(judge, file), !judge.lasts(file, None))
}

/// The first and last of the most reliable copies. One that will not last, or that others can remove,
/// is no reason to give up one that will.
fn ends_of(judge: &Judge, files: &[FileId]) -> [FileId; 2] {
    let best = files.iter().map(|&file| frailty(judge, file)).min();
    let mut first = FileId(u32::MAX);
    let mut last = FileId(0);
    for &file in files {
        if Some(frailty(judge, file)) == best {
            first = first.min(file);
            last = last.max(file);
        }
    }
    [first, last]
}

/// Whether it is in a synced folder, a snapshot or the like.
fn is_only_held(judge: &Judge, file: FileId) -> bool {
    let thing = judge.thing(judge.tree().dir_of(file));
    thing.is_some_and(|(thing, _)| !thing.is_one_whole())
}

impl<'a> Analysis<'a> {
    /// `gone` are files that have been removed since the scan.
    pub fn new(
        chooser: &'a Chooser,
        groups: impl IntoIterator<Item = &'a Group>,
        gone: &FileSet,
    ) -> Self {
        let tree = chooser.tree();
        let no_tallies = vec![Tally::default(); tree.dirs.len()];
        let mut analysis = Self {
            chooser,
            tree,
            groups: Vec::new(),
            group_of: vec![NO_GROUP; tree.file_count()],
            ends: Vec::new(),
            frees: vec![0; tree.file_count()],
            gone: gone.clone(),
            total: no_tallies.clone(),
            only_here: no_tallies.clone(),
            held: no_tallies,
            unseen: tree.dirs.iter().map(|dir| dir.unseen.into()).collect(),
            signature: vec![Wrapping(0); tree.dirs.len()],
        };
        for group in groups {
            analysis.book_group(group);
        }
        analysis.book_files(gone);
        tree.roll_up(&mut analysis.total);
        tree.roll_up(&mut analysis.only_here);
        tree.roll_up(&mut analysis.held);
        tree.roll_up(&mut analysis.unseen);
        tree.roll_up(&mut analysis.signature);
        analysis
    }

    fn book_group(&mut self, group: &'a Group) {
        let tree = self.tree;
        let digest_part = u128::from_le_bytes(std::array::from_fn(|at| group.digest.0[at]));
        for replica in group.replicas(tree) {
            self.frees[replica.first().index()] = replica.freeable(tree);
        }
        for &file in group.files() {
            self.group_of[file.index()] = self.groups.len() as u32;
            self.signature[tree.dir_of(file).index()] += digest_part;
        }
        let [first, last] = ends_of(self.chooser.judge(), group.files());
        self.groups.push(group);
        self.ends.push([first, last]);
        let Some(common) = tree.common_ancestor(tree.dir_of(first), tree.dir_of(last)) else {
            return;
        };
        for &file in group.files() {
            if let Some(holder) = tree.common_ancestor(common, tree.dir_of(file)) {
                self.only_here[holder.index()] += Tally::file(group.size(tree));
            }
        }
    }

    /// Once all groups are booked.
    fn book_files(&mut self, gone: &FileSet) {
        let judge = self.chooser.judge();
        for (at, dir) in self.tree.dirs.iter().enumerate() {
            for (file, entry) in dir.file_ids().zip(&dir.files) {
                if gone.contains(file) {
                    continue;
                }
                self.total[at] += Tally::file(entry.size);
                if self.group_of[file.index()] == NO_GROUP {
                    self.only_here[at] += Tally::file(entry.size);
                } else if is_only_held(judge, file) {
                    self.held[at] += Tally::file(entry.size);
                }
            }
        }
    }

    fn elsewhere(&self, dir: DirId) -> Tally {
        let total = self.total[dir.index()];
        let only_here = self.only_here[dir.index()];
        Tally {
            files: total.files - only_here.files,
            bytes: total.bytes - only_here.bytes,
        }
    }

    fn spare(&self, dir: DirId) -> Tally {
        let elsewhere = self.elsewhere(dir);
        let held = self.held[dir.index()];
        Tally {
            files: elsewhere.files.saturating_sub(held.files),
            bytes: elsewhere.bytes.saturating_sub(held.bytes),
        }
    }

    /// Whether `part` is at least one in `parts` of the folder, by bytes or by files.
    fn is_share(&self, dir: DirId, part: Tally, parts: u64) -> bool {
        let total = self.total[dir.index()];
        part.files > 0
            && (part.bytes >= total.bytes.div_ceil(parts)
                || part.files >= total.files.div_ceil(parts))
    }

    /// Whether a folder is never to be presented as one to remove: it is synced, a snapshot or the
    /// like, a part of a working thing, or the user has said so.
    fn is_left_alone(&self, dir: DirId) -> bool {
        let judge = self.chooser.judge();
        let is_a_part = judge
            .thing(dir)
            .is_some_and(|(thing, top)| !thing.is_one_whole() || top != dir);
        is_a_part
            || judge.synced_folder(dir).is_some()
            || matches!(judge.overrule(dir), Some((Overrule::Needed, _)))
    }

    /// Sets of folders with the same contents, each in tree order, and no folder inside another of its set.
    fn identical_sets(&self) -> Vec<Vec<DirId>> {
        let mut sets = HashMap::<_, Vec<DirId>>::default();
        let is_covered = |dir: &DirId| {
            self.tree.dir(*dir).is_listed
                && self.spare(*dir).files > 0
                && self.only_here[dir.index()].files == 0
                && !self.is_left_alone(*dir)
        };
        for dir in self.tree.dir_ids().filter(is_covered) {
            let set = sets
                .entry((self.total[dir.index()].files, self.signature[dir.index()]))
                .or_default();
            if !set
                .last()
                .is_some_and(|&last| self.tree.contains(last, dir))
            {
                set.push(dir);
            }
        }
        let mut sets: Vec<_> = sets.into_values().filter(|set| set.len() > 1).collect();
        sets.sort_by_key(|set| (Reverse(self.total[set[0].index()].files), set[0]));
        sets
    }

    /// The identical sets that say more than `known` folders and larger sets already do.
    fn telling_sets(&self, known: &[DirId]) -> Vec<Vec<DirId>> {
        let mut is_told = vec![false; self.tree.dirs.len()];
        for dir in known {
            is_told[dir.index()] = true;
        }
        let mut telling = Vec::new();
        for mut set in self.identical_sets() {
            let common = self.tree.common_ancestor(set[0], set[set.len() - 1]);
            let is_explained = |dir| {
                let above = self.tree.ancestors(dir).skip(1);
                above
                    .take_while(|&above| Some(above) != common)
                    .any(|above| is_told[above.index()])
            };
            set.retain(|&dir| !is_explained(dir));
            if set.len() > 1 {
                for dir in &set {
                    is_told[dir.index()] = true;
                }
                telling.push(set);
            }
        }
        telling
    }

    /// The folders of which at least half exists elsewhere, at their topmost level; identical folders; and, where
    /// none of those is near, folders of which a tenth does. The most space first.
    pub fn overlaps(&self) -> Vec<FolderOverlap> {
        let is_listed_at =
            |dir, parts| !self.is_left_alone(dir) && self.is_share(dir, self.spare(dir), parts);
        let mut dirs = topmost(self.tree, |dir| is_listed_at(dir, 2));
        let sets = self.telling_sets(&dirs);
        dirs.extend(sets.iter().flatten());
        dirs.sort_unstable();
        dirs.dedup();
        let holds_one = |dir: DirId| {
            dirs.get(dirs.partition_point(|&other| other < dir))
                .is_some_and(|&other| self.tree.contains(dir, other))
        };
        let is_listed_already = |dir| dirs.binary_search(&dir).is_ok();
        let lesser = topmost(self.tree, |dir| {
            is_listed_already(dir) || (!holds_one(dir) && is_listed_at(dir, 10))
        });
        let lesser: Vec<_> = lesser
            .into_iter()
            .filter(|&dir| !is_listed_already(dir))
            .collect();
        let mut twins = HashMap::default();
        for set in self.identical_sets() {
            twins.insert(set[0], set[1]);
            twins.extend(set[1..].iter().map(|&dir| (dir, set[0])));
        }
        let mut overlaps: Vec<_> = dirs
            .iter()
            .chain(&lesser)
            .map(|&dir| self.overlap(dir, twins.get(&dir).copied()))
            .collect();
        overlaps.sort_by_cached_key(|it| {
            (
                Reverse(it.elsewhere()),
                Reverse(self.chooser.folder_preference(it.dir)),
            )
        });
        overlaps
    }

    fn overlap(&self, dir: DirId, twin: Option<DirId>) -> FolderOverlap {
        let total = self.total[dir.index()];
        let only_here = self.only_here[dir.index()];
        let relation = match twin {
            Some(_) => Relation::Identical,
            None if only_here.files == 0 => Relation::Contained,
            None => Relation::Overlapping,
        };
        let copies_in = match twin {
            Some(twin) => vec![(twin, total)],
            None => {
                let files = self.tree.files_below(dir);
                let copies = files.filter_map(|file| self.copy_outside(dir, file));
                self.tree.places(dir, copies)
            }
        };
        FolderOverlap {
            dir,
            relation,
            total,
            only_here,
            unseen: self.unseen[dir.index()],
            copies_in,
        }
    }

    /// The most natural copy outside, among the first few and the ends of its group.
    fn copy_outside(&self, dir: DirId, file: FileId) -> Option<FileId> {
        let at = self.group_of[file.index()] as usize;
        let ends = self.ends.get(at)?;
        if ends.iter().all(|&end| self.tree.holds(dir, end)) {
            return None;
        }
        let candidates = self.groups[at].files().iter().take(6).chain(ends).copied();
        let preference = |&copy: &FileId| {
            (
                frailty(self.chooser.judge(), copy),
                self.chooser.folder_preference(self.tree.dir_of(copy)),
            )
        };
        candidates
            .filter(|&copy| !self.tree.holds(dir, copy))
            .min_by_key(preference)
    }
}
