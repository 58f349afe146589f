//! Which of a source's files are copied: each content once, and what belongs together whole.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::Comparison;
use super::filing::{Filer, Filing};
use super::present::Present;
use crate::model::{DirId, FileId, FileSet, Identity, Tree};
use crate::plan::belonging::Belongings;
use crate::plan::{Chooser, Item};

#[derive(Clone)]
pub(super) enum Fate {
    LeftOut,
    /// With its copy.
    Here(FileId),
    Repeated,
    /// With where it goes.
    New(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    /// A file by itself, or a photo with its companions. It may go anywhere, under any name.
    Free,
    /// A cover, or what a playlist names. It is of use only in its place.
    Placed,
    /// A working thing or a database, which never mixes with what is there.
    Whole,
}

/// Files that arrive together.
struct Bundle {
    members: Vec<FileId>,
    tie: Tie,
}

/// Equal for files with equal bytes. An empty file is all name, and so like no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Content {
    Group(usize),
    Linked(Identity, u64),
    Own(FileId),
}

pub(super) struct Sorter<'a> {
    comparison: &'a Comparison,
    chooser: &'a Chooser,
    tree: &'a Tree,
    top: DirId,
    belongings: &'a Belongings,
    /// In the tree's order.
    items: &'a [Item],
    target: &'a Path,
    filing: Filing,
    group_of: HashMap<FileId, usize>,
}

impl<'a> Sorter<'a> {
    pub(crate) fn new(
        comparison: &'a Comparison,
        top: DirId,
        belongings: &'a Belongings,
        items: &'a [Item],
        target: &'a Path,
        filing: Filing,
    ) -> Self {
        let mut group_of = HashMap::default();
        for (at, group) in comparison.findings.groups.iter().enumerate() {
            group_of.extend(group.files().iter().map(|&file| (file, at)));
        }
        Self {
            comparison,
            chooser: &comparison.chooser,
            tree: comparison.chooser.tree(),
            top,
            belongings,
            items,
            target,
            filing,
            group_of,
        }
    }

    /// One for each of the source's files.
    pub(crate) fn fates(&self, is_unchecked: impl Fn(FileId) -> bool) -> Vec<Fate> {
        let mut fates = Vec::new();
        let mut wanted = FileSet::default();
        for file in self.tree.files_below(self.top) {
            let item = &self.items[self.place_of(file)];
            if self.belongings.litter.contains(file) || is_unchecked(file) {
                fates.push(Fate::LeftOut);
            } else if let Some(copy) = item.keeper.filter(|_| !item.is_saved()) {
                fates.push(Fate::Here(copy));
            } else {
                fates.push(Fate::Repeated);
                wanted.set(&[file], true);
                wanted.set(self.belongings.covers_of(self.chooser, file), true);
            }
        }
        let is_wanted =
            |file| wanted.contains(file) && !matches!(fates[self.place_of(file)], Fate::LeftOut);
        let bundles = self.bundles(is_wanted);
        let present = self.present_in_target();
        let mut filer = Filer::new(self.tree, &self.comparison.source, self.target);
        for bundle in self.without_repeats(bundles) {
            let filing = match bundle.tie {
                Tie::Free => self.filing,
                Tie::Placed | Tie::Whole => Filing::AsTheyAre,
            };
            let destinations = filer.destinations(&bundle.members, filing);
            let settled = self.settle(&bundle, destinations, &present);
            for (&file, fate) in bundle.members.iter().zip(settled) {
                fates[self.place_of(file)] = fate;
            }
        }
        fates
    }

    fn place_of(&self, file: FileId) -> usize {
        file.index() - self.tree.file_range(self.top).start as usize
    }

    fn content(&self, file: FileId) -> Content {
        let entry = self.tree.file(file);
        match self.group_of.get(&file) {
            _ if entry.size == 0 => Content::Own(file),
            Some(&at) => Content::Group(at),
            None if entry.links > 1 => Content::Linked(self.tree.identity(file), entry.size),
            None => Content::Own(file),
        }
    }

    /// Each wanted file is in one: the strictest that it belongs to.
    fn bundles(&self, is_wanted: impl Fn(FileId) -> bool) -> Vec<Bundle> {
        let mut bundles = Vec::new();
        let mut taken = HashSet::default();
        let mut add = |mut members: Vec<FileId>, tie| {
            members.retain(|&file| is_wanted(file) && taken.insert(file));
            if !members.is_empty() {
                bundles.push(Bundle { members, tie });
            }
        };
        for &thing in &self.belongings.things {
            add(self.tree.files_below(thing).collect(), Tie::Whole);
        }
        for database in self.chooser.databases().iter() {
            if self.tree.holds(self.top, database.first()) {
                add(database.files().collect(), Tie::Whole);
            }
        }
        let sets = &self.belongings.sets;
        let placed = sets.iter().filter(|set| set.has_layout);
        let placed: HashSet<FileId> = placed.flat_map(|set| set.members.clone()).collect();
        for set in sets.iter().filter(|set| !set.has_layout) {
            let is_placed = set.members.iter().any(|file| placed.contains(file));
            let tie = if is_placed { Tie::Placed } else { Tie::Free };
            add(set.members.clone(), tie);
        }
        let covers: HashSet<&FileId> = self.belongings.covers.values().flatten().collect();
        for file in self.tree.files_below(self.top) {
            let is_placed = placed.contains(&file) || covers.contains(&file);
            add(vec![file], if is_placed { Tie::Placed } else { Tie::Free });
        }
        bundles
    }

    /// Of equal bundles the best filed is copied. A hidden file or a part of something stands in for no other.
    fn without_repeats(&self, mut bundles: Vec<Bundle>) -> Vec<Bundle> {
        let lasts = |&file: &FileId| self.chooser.judge().lasts(file, Some(self.top));
        bundles.sort_by_cached_key(|bundle| {
            let first = bundle.members[0];
            (
                bundle.tie == Tie::Free,
                Reverse(bundle.members.len()),
                !lasts(&first),
                self.chooser.folder_preference(self.tree.dir_of(first)),
                self.tree.name_bytes(first).len(),
                self.tree.name_bytes(first),
            )
        });
        let mut brought = HashSet::default();
        bundles.retain(|bundle| {
            let mut contents: Vec<_> = bundle.members.iter().map(|&it| self.content(it)).collect();
            contents.sort();
            if bundle.tie == Tie::Free && brought.contains(&contents) {
                return false;
            }
            if bundle.members.iter().all(lasts) {
                brought.extend(contents.iter().map(|&content| vec![content]));
                brought.insert(contents);
            }
            true
        });
        bundles
    }

    fn present_in_target(&self) -> Present {
        let mut present = Present::default();
        let Some(target) = self.tree.find_dir(self.target) else {
            return present;
        };
        for file in self.tree.files_below(target) {
            let may_be_alike = self.tree.file(file).size == 0 || self.group_of.contains_key(&file);
            if may_be_alike && !self.tree.holds(self.top, file) {
                present.add(self.tree.path(file), file);
            }
        }
        present
    }

    fn are_alike(&self, a: FileId, b: FileId) -> bool {
        self.content(a) == self.content(b)
            || (self.tree.file(a).size == 0 && self.tree.file(b).size == 0)
    }

    /// A bundle joins those of its members that are at their destinations already, if the places of
    /// the others are free. Otherwise all of it arrives under a number, unless it did so before.
    fn settle(&self, bundle: &Bundle, destinations: Vec<PathBuf>, present: &Present) -> Vec<Fate> {
        let copy_at = |at: usize, number: u32| {
            let copy = present.get(&destinations[at], number)?;
            self.are_alike(bundle.members[at], copy)
                .then_some(Fate::Here(copy))
        };
        let members = 0..bundle.members.len();
        for number in present.numbers(&destinations[0]) {
            if let Some(copies) = members.clone().map(|at| copy_at(at, number)).collect() {
                return copies;
            }
        }
        let mut joined = Vec::new();
        for (at, destination) in destinations.iter().enumerate() {
            if let Some(copy) = copy_at(at, 1) {
                joined.push(copy);
            } else if bundle.tie != Tie::Whole && destination.symlink_metadata().is_err() {
                joined.push(Fate::New(destination.clone()));
            } else {
                return destinations.into_iter().map(Fate::New).collect();
            }
        }
        joined
    }
}
