//! Finding, outside a folder, what stands in for each file, set and working thing inside it.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::belonging::{Belongings, Set};
use super::databases::{Database, Databases};
use super::{Basis, Chooser, Item, Step, lasting};
use crate::model::{DirId, FileId, Findings, Group, Identity, Tree, companions};

/// What two files must share for one to stand in for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Likeness<'a> {
    Group(usize),
    SameFile(Identity),
    /// An empty file has nothing but its name.
    Empty(&'a [u8]),
}

/// How much of a file's place a candidate shares. What does not last may still vouch for its like.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spot<'a> {
    Anywhere,
    Name(&'a [u8]),
    NameAndFolder(&'a [u8], &'a [u8]),
}

pub(super) struct Twins<'a> {
    tree: &'a Tree,
    chooser: &'a Chooser,
    databases: &'a Databases,
    top: DirId,
    groups: &'a [Group],
    group_of: HashMap<FileId, usize>,
    /// The best first, and only a few, so that many equal files cost no more than their number.
    outside: HashMap<(Likeness<'a>, Spot<'a>), Vec<FileId>>,
    /// Every file outside that is like one inside, by its folder and its name.
    by_name: HashMap<(DirId, &'a [u8]), FileId>,
    /// The same, by the name that it shares with its companions.
    by_set_name: HashMap<(DirId, Vec<u8>), Vec<FileId>>,
    children: HashMap<(DirId, &'a [u8]), DirId>,
}

impl<'a> Twins<'a> {
    const CANDIDATES: usize = 8;

    pub(crate) fn new(findings: &'a Findings, chooser: &'a Chooser, top: DirId) -> Self {
        let tree = chooser.tree();
        let groups = &findings.groups;
        let group_of = groups
            .iter()
            .enumerate()
            .flat_map(|(at, group)| group.files().iter().map(move |&file| (file, at)))
            .collect();
        let mut twins = Self {
            tree,
            chooser,
            databases: chooser.databases(),
            top,
            groups,
            group_of,
            outside: HashMap::default(),
            by_name: HashMap::default(),
            by_set_name: HashMap::default(),
            children: HashMap::default(),
        };
        for dir in tree.dir_ids() {
            if let Some(parent) = tree.dir(dir).parent {
                twins.children.insert((parent, &tree.dir(dir).name), dir);
            }
        }
        for file in twins.alike_outside() {
            twins.add(file);
        }
        twins
    }

    /// The best first.
    fn alike_outside(&self) -> Vec<FileId> {
        let tree = self.tree;
        let inside = tree.files_below(self.top);
        let wanted: HashSet<Likeness> = inside.map(|file| self.likeness(file)).collect();
        let is_alike = |&file: &FileId| {
            !tree.holds(self.top, file)
                && wanted.contains(&self.likeness(file))
                && !lasting::is_in_litter_folder(tree, tree.dir_of(file))
        };
        let mut alike: Vec<FileId> = tree.file_ids().filter(is_alike).collect();
        alike.sort_by_cached_key(|&file| {
            let has_log = self.databases.of(file).is_some();
            let preference = self.chooser.folder_preference(tree.dir_of(file));
            (!lasting::lasts(self.chooser, file), has_log, preference)
        });
        alike
    }

    fn add(&mut self, file: FileId) {
        for spot in self.spots(file) {
            let key = (self.likeness(file), spot);
            let candidates = self.outside.entry(key).or_default();
            if candidates.len() < Self::CANDIDATES {
                candidates.push(file);
            }
        }
        let dir = self.tree.dir_of(file);
        let name = self.tree.name_bytes(file);
        self.by_name.insert((dir, name), file);
        if companions::is_media_or_sidecar(name) {
            let key = (dir, companions::set_name(name));
            self.by_set_name.entry(key).or_default().push(file);
        }
    }

    fn spots(&self, file: FileId) -> [Spot<'a>; 3] {
        let tree = self.tree;
        let name = tree.name_bytes(file);
        let folder = &tree.dir(tree.dir_of(file)).name;
        [
            Spot::Anywhere,
            Spot::Name(name),
            Spot::NameAndFolder(name, folder),
        ]
    }

    fn candidates(&self, file: FileId) -> impl Iterator<Item = FileId> {
        let likeness = self.likeness(file);
        let spots = self.spots(file).into_iter();
        spots
            .filter_map(move |spot| self.outside.get(&(likeness, spot)))
            .flatten()
            .copied()
    }

    /// Its group's place among the findings.
    pub(crate) fn group(&self, file: FileId) -> Option<usize> {
        self.group_of.get(&file).copied()
    }

    pub(crate) fn likeness(&self, file: FileId) -> Likeness<'a> {
        match self.group_of.get(&file) {
            _ if self.tree.file(file).size == 0 => Likeness::Empty(self.tree.name_bytes(file)),
            Some(&at) => Likeness::Group(at),
            None => Likeness::SameFile(self.tree.identity(file)),
        }
    }

    /// A database with a log does not stand in for one without.
    pub(crate) fn keeper(&self, file: FileId) -> Option<FileId> {
        let has_log = |file| self.databases.of(file).is_some();
        self.candidates(file).find(|&twin| {
            lasting::vouches(self.chooser, twin, file) && (has_log(file) || !has_log(twin))
        })
    }

    /// A set goes only if its copies are together too. Gives the members of the others. `files` are
    /// the items of all the files inside, in the tree's order.
    pub(crate) fn match_sets(&self, sets: &[Set], files: &mut [Item]) -> Vec<FileId> {
        let mut scattered = Vec::new();
        for set in sets {
            let keepers = if set.has_layout {
                self.common_folder(&set.members)
                    .and_then(|folder| self.laid_out_alike(folder, &set.members))
            } else {
                self.companions_alike(&set.members)
            };
            match keepers {
                Some(keepers) => self.assign(&set.members, keepers, files),
                None => scattered.extend(&set.members),
            }
        }
        scattered
    }

    fn common_folder(&self, files: &[FileId]) -> Option<DirId> {
        let mut dirs = files.iter().map(|&file| self.tree.dir_of(file));
        let first = dirs.next()?;
        dirs.try_fold(first, |common, dir| self.tree.common_ancestor(common, dir))
    }

    fn assign(&self, members: &[FileId], keepers: Vec<FileId>, files: &mut [Item]) {
        for (&file, keeper) in members.iter().zip(keepers) {
            files[self.place_of(file)] = self.item(file, Some(keeper));
        }
    }

    /// Among the items of all the files inside.
    pub(crate) fn place_of(&self, file: FileId) -> usize {
        file.index() - self.tree.file_range(self.top).start as usize
    }

    /// The same photo and sidecar in one folder, under any one name.
    fn companions_alike(&self, members: &[FileId]) -> Option<Vec<FileId>> {
        let tree = self.tree;
        self.candidates(self.largest(members)?).find_map(|twin| {
            let key = (
                tree.dir_of(twin),
                companions::set_name(tree.name_bytes(twin)),
            );
            let theirs = self.by_set_name.get(&key)?;
            let keeper = |&file: &FileId| {
                theirs.iter().copied().find(|&keeper| {
                    self.likeness(keeper) == self.likeness(file)
                        && lasting::vouches(self.chooser, keeper, file)
                })
            };
            members.iter().map(keeper).collect()
        })
    }

    /// The least likely to have copies by chance.
    fn largest(&self, files: &[FileId]) -> Option<FileId> {
        files
            .iter()
            .copied()
            .max_by_key(|&file| self.tree.file(file).size)
    }

    /// A database goes only if one outside has the same parts with the same bytes. `files` are the
    /// items of all the files inside, in the tree's order.
    pub(crate) fn keep_databases_whole(&self, files: &mut [Item]) {
        let tree = self.tree;
        let contents = |database: &'a Database| {
            database.contents(|file| match self.likeness(file) {
                Likeness::Empty(_) => Some(Likeness::Empty(b"")),
                other => Some(other),
            })
        };
        let (inside, mut outside): (Vec<_>, Vec<_>) = self
            .databases
            .iter()
            .partition(|database| tree.holds(self.top, database.first()));
        outside.sort_by_key(|it| self.chooser.folder_preference(tree.dir_of(it.first())));
        let mut twins = HashMap::<_, Vec<&Database>>::default();
        for database in outside {
            if let Some(contents) = contents(database) {
                twins.entry(contents).or_default().push(database);
            }
        }
        for database in inside {
            let will_do =
                |twin: &&&Database| lasting::vouches(self.chooser, twin.first(), database.first());
            let equal = contents(database).and_then(|contents| twins.get(&contents));
            if let Some(twin) = equal.and_then(|equal| equal.iter().find(will_do)) {
                for (file, keeper) in database.files().zip(twin.files()) {
                    files[self.place_of(file)] = self.item(file, Some(keeper));
                }
            } else {
                for file in database.files() {
                    files[self.place_of(file)].step.basis = Basis::Unique;
                }
            }
        }
    }

    /// What becomes of a file that has this keeper, or none.
    pub(crate) fn item(&self, file: FileId, keeper: Option<FileId>) -> Item {
        let tree = self.tree;
        let entry = tree.file(file);
        let basis = match (keeper, self.group_of.get(&file)) {
            (Some(keeper), Some(&at)) if tree.identity(keeper) != tree.identity(file) => {
                Basis::Copy {
                    keeper: tree.path(keeper).into(),
                    digest: self.groups[at].digest,
                }
            }
            (Some(keeper), _) => Basis::Twin {
                keeper: tree.path(keeper),
            },
            (None, _) => Basis::Unique,
        };
        let own_bytes = tree.freeable_alone(file);
        let frees = if matches!(basis, Basis::Copy { .. }) {
            own_bytes
        } else {
            0
        };
        let step = Step {
            path: tree.path(file),
            size: entry.size,
            frees,
            basis,
            destination: None,
            link_text: None,
            file: Some(file),
        };
        Item::new(step, keeper, own_bytes)
    }

    /// A working thing goes only if one lasting folder outside has all of it, file for file. Gives the others.
    pub(crate) fn keep_things_whole(
        &self,
        belongings: &Belongings,
        items: &mut [Item],
    ) -> Vec<PathBuf> {
        let tree = self.tree;
        let (files, unscanned) = items.split_at_mut(tree.file_range(self.top).len());
        let mut saved = Vec::new();
        for &thing in &belongings.things {
            let path = tree.dir_path(thing);
            let members: Vec<FileId> = tree
                .files_below(thing)
                .filter(|&file| !belongings.litter.contains(file))
                .collect();
            let from = unscanned.partition_point(|item| item.step.path < path);
            let count = unscanned[from..].partition_point(|item| item.step.path.starts_with(&path));
            let own_unscanned = &mut unscanned[from..from + count];
            if !own_unscanned.iter().any(Item::is_saved)
                && let Some(keepers) = self.laid_out_alike(thing, &members)
            {
                self.assign(&members, keepers, files);
                continue;
            }
            for file in members {
                files[self.place_of(file)].step.basis = Basis::Unique;
            }
            for item in own_unscanned {
                item.step.basis = Basis::Unique;
            }
            saved.push(path);
        }
        saved
    }

    /// For each of some files below `folder`, the file at the same place below one folder outside.
    fn laid_out_alike(&self, folder: DirId, members: &[FileId]) -> Option<Vec<FileId>> {
        let tree = self.tree;
        let largest = self.largest(members)?;
        let depth = tree
            .ancestors(tree.dir_of(largest))
            .take_while(|&dir| dir != folder)
            .count();
        let parts = |file| self.databases.of(file).map(Database::part_count);
        for candidate in self.candidates(largest) {
            let Some(twin) = tree.ancestors(tree.dir_of(candidate)).nth(depth) else {
                continue;
            };
            // Photos that lie loose in a folder are no library, although their bytes are the same.
            let is_whole = |dir| lasting::is_whole_thing(self.chooser, dir);
            if (is_whole(folder) && !is_whole(twin))
                || !lasting::folder_vouches(self.chooser, twin, folder)
            {
                continue;
            }
            let keeper = |&file: &FileId| {
                let dir = self.counterpart(tree.dir_of(file), folder, twin)?;
                let keeper = *self.by_name.get(&(dir, tree.name_bytes(file)))?;
                let is_equal = self.likeness(keeper) == self.likeness(file);
                (is_equal && parts(keeper) == parts(file)).then_some(keeper)
            };
            if let Some(keepers) = members.iter().map(keeper).collect() {
                return Some(keepers);
            }
        }
        None
    }

    /// The folder that is to `twin` what `dir` is to `folder`.
    fn counterpart(&self, dir: DirId, folder: DirId, twin: DirId) -> Option<DirId> {
        if dir == folder {
            return Some(twin);
        }
        let own = self.tree.dir(dir);
        let above = self.counterpart(own.parent?, folder, twin)?;
        self.children.get(&(above, &*own.name)).copied()
    }
}
