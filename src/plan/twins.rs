//! Finding, outside a folder, what stands in for each file, repository and bundle inside it.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::databases::{Database, Databases};
use super::{Basis, Chooser, Item, Step};
use crate::model::{DirId, FileId, Findings, Group, Identity, Tree, Zone};

/// What two files must share for one to stand in for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Group(usize),
    SameFile(Identity),
    /// An empty file has nothing but its name.
    Empty(&'a [u8]),
}

pub(super) struct Twins<'a> {
    tree: &'a Tree,
    chooser: &'a Chooser,
    databases: &'a Databases,
    top: DirId,
    groups: &'a [Group],
    group_of: HashMap<FileId, usize>,
    /// The best first, and no more than it takes to find a repository's twin.
    outside: HashMap<Likeness<'a>, Vec<(bool, FileId)>>,
}

impl<'a> Twins<'a> {
    const CANDIDATES: usize = 8;

    pub fn new(findings: &'a Findings, chooser: &'a Chooser, top: DirId) -> Self {
        let (tree, groups) = (chooser.tree(), &findings.groups);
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
        };
        twins.outside = tree
            .files_below(top)
            .map(|file| (twins.likeness(file), Vec::new()))
            .collect();
        for file in tree.file_ids().filter(|&file| !tree.holds(top, file)) {
            if let Some(alike) = twins.outside.get_mut(&twins.likeness(file)) {
                alike.push((is_fleeting(chooser, file), file));
            }
        }
        for alike in twins.outside.values_mut() {
            alike.sort_by_key(|&(is_fleeting, file)| {
                let has_log = chooser.databases().of(file).is_some();
                let preference = chooser.folder_preference(tree.dir_of(file));
                (is_fleeting, has_log, preference)
            });
            alike.truncate(Self::CANDIDATES);
        }
        twins
    }

    fn likeness(&self, file: FileId) -> Likeness<'a> {
        match self.group_of.get(&file) {
            _ if self.tree.file(file).size == 0 => Likeness::Empty(self.tree.name_bytes(file)),
            Some(&at) => Likeness::Group(at),
            None => Likeness::SameFile(self.tree.file(file).identity),
        }
    }

    fn has_same_place(&self, file: FileId, twin: FileId) -> bool {
        let folder = |file| &self.tree.dir(self.tree.dir_of(file)).name;
        self.tree.name_bytes(file) == self.tree.name_bytes(twin) && folder(file) == folder(twin)
    }

    /// A program's copy only stands in for the same file of the same program, and a database with a
    /// log not for one without.
    pub fn keeper(&self, file: FileId) -> Option<FileId> {
        let has_log = |file| self.databases.of(file).is_some();
        for &(is_fleeting, twin) in &self.outside[&self.likeness(file)] {
            if (!is_fleeting || self.has_same_place(file, twin))
                && (has_log(file) || !has_log(twin))
            {
                return Some(twin);
            }
        }
        None
    }

    /// A database goes only if one outside has the same parts with the same bytes. `files` are the
    /// items of all the files inside, in the tree's order.
    pub fn keep_databases_whole(&self, files: &mut [Item]) {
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
        let start = tree.file_range(self.top).start as usize;
        for database in inside {
            let will_do = |twin: &&&Database| {
                !is_fleeting(self.chooser, twin.first())
                    || self.has_same_place(database.first(), twin.first())
            };
            let equal = contents(database).and_then(|contents| twins.get(&contents));
            if let Some(twin) = equal.and_then(|equal| equal.iter().find(will_do)) {
                for (file, keeper) in database.files().zip(twin.files()) {
                    files[file.index() - start] = self.item(file, Some(keeper));
                }
            } else {
                for file in database.files() {
                    files[file.index() - start].step.basis = Basis::Unique;
                }
            }
        }
    }

    pub fn item(&self, file: FileId, keeper: Option<FileId>) -> Item {
        let (tree, entry) = (self.tree, self.tree.file(file));
        let basis = match (keeper, self.group_of.get(&file)) {
            (Some(keeper), Some(&at)) if tree.file(keeper).identity != entry.identity => {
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
        let frees = if matches!(basis, Basis::Copy { .. }) && entry.links == 1 {
            entry.own_bytes()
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
        Item {
            step,
            is_missing: keeper.is_none(),
            keeper,
        }
    }

    /// A repository or bundle goes only if one folder outside has all of it, file for file. Gives the others.
    pub fn keep_units_whole(&self, items: &mut [Item]) -> Vec<PathBuf> {
        let (tree, first) = (self.tree, self.tree.file_range(self.top).start);
        let (files, oddities) = items.split_at_mut(tree.file_range(self.top).len());
        let (mut saved, mut next) = (Vec::new(), self.top);
        while next < tree.dir(self.top).end {
            let (unit, is_unit) = (next, tree.dir(next).is_unit);
            next = if is_unit {
                tree.dir(unit).end
            } else {
                DirId(unit.0 + 1)
            };
            if !is_unit {
                continue;
            }
            let (path, range) = (tree.dir_path(unit), tree.file_range(unit));
            let own = &mut files[(range.start - first) as usize..(range.end - first) as usize];
            let from = oddities.partition_point(|item| item.step.path < path);
            let count = oddities[from..]
                .iter()
                .take_while(|item| item.step.path.starts_with(&path))
                .count();
            let own_oddities = &mut oddities[from..from + count];
            match self
                .whole_twin(unit)
                .filter(|_| !own_oddities.iter().any(Item::is_saved))
            {
                Some(keepers) => own
                    .iter_mut()
                    .zip(tree.files_below(unit).zip(keepers))
                    .for_each(|(item, (file, keeper))| *item = self.item(file, Some(keeper))),
                None => {
                    own.iter_mut()
                        .chain(own_oddities)
                        .for_each(|item| item.step.basis = Basis::Unique);
                    saved.push(path);
                }
            }
        }
        saved
    }

    /// For each file of the unit, the file at the same place in a twin outside.
    fn whole_twin(&self, unit: DirId) -> Option<Vec<FileId>> {
        let tree = self.tree;
        let largest = tree
            .files_below(unit)
            .max_by_key(|&file| tree.file(file).size)?;
        let depth = tree
            .ancestors(tree.dir_of(largest))
            .take_while(|&dir| dir != unit)
            .count();
        let within = |dir: DirId, file| {
            tree.path(file)
                .strip_prefix(tree.dir_path(dir))
                .map(Path::to_owned)
                .unwrap_or_default()
        };
        let parts = |file| self.databases.of(file).map(Database::part_count);
        let twins = self.outside[&self.likeness(largest)]
            .iter()
            .filter_map(|&(_, twin)| tree.ancestors(tree.dir_of(twin)).nth(depth));
        twins
            .filter(|&twin| tree.dir(twin).is_unit && !tree.contains(twin, self.top))
            .find_map(|twin| {
                let theirs: HashMap<PathBuf, FileId> = tree
                    .files_below(twin)
                    .map(|file| (within(twin, file), file))
                    .collect();
                let keeper = |file| {
                    theirs
                        .get(&within(unit, file))
                        .copied()
                        .filter(|&keeper| self.likeness(keeper) == self.likeness(file))
                        .filter(|&keeper| parts(keeper) == parts(file))
                };
                tree.files_below(unit).map(keeper).collect()
            })
    }
}

/// A cache or a library may drop its copy at any time, unless it is what the user asked to compare with.
fn is_fleeting(chooser: &Chooser, file: FileId) -> bool {
    let tree = chooser.tree();
    let root_zone = chooser
        .root_of(file)
        .map_or(Zone::Sealed, |root| tree.dir(root).zone);
    tree.zone(file) > root_zone.max(Zone::WorkTree)
}
