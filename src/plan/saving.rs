//! What a saved thing would be of no use without: its companions, the rest of its working thing, and
//! whatever a link leads to. All of that is saved too, whether or not it has a copy.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::belonging::Belongings;
use super::links::Route;
use super::{Basis, Chooser, Item};
use crate::model::{DirId, FileId};

#[derive(Clone, Debug, Default)]
pub(super) struct SavedFolders {
    /// Working things.
    pub units: Vec<PathBuf>,
    /// What saved links pass on their way. The folders among it must exist, even if empty.
    pub passed: HashSet<PathBuf>,
    /// Saved with everything in them.
    whole: HashSet<PathBuf>,
}

impl SavedFolders {
    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.whole.contains(above))
    }
}

struct Saver<'a> {
    items: &'a mut [Item],
    /// The items that are not saved so far.
    unsaved: BTreeMap<PathBuf, usize>,
    /// Saved, and not yet asked what they need.
    due: Vec<usize>,
    item_of: HashMap<FileId, usize>,
    folders: SavedFolders,
}

impl<'a> Saver<'a> {
    fn new(items: &'a mut [Item]) -> Self {
        let mut item_of = HashMap::default();
        let mut unsaved = BTreeMap::new();
        let mut due = Vec::new();
        for (at, item) in items.iter().enumerate() {
            if item.is_saved() {
                due.push(at);
                continue;
            }
            unsaved.insert(item.step.path.clone(), at);
            if let Some(file) = item.step.file {
                item_of.insert(file, at);
            }
        }
        Self {
            items,
            unsaved,
            due,
            item_of,
            folders: SavedFolders::default(),
        }
    }

    fn save(&mut self, at: usize) {
        let step = &mut self.items[at].step;
        if self.unsaved.remove(&step.path).is_some() {
            step.basis = Basis::Unique;
            self.due.push(at);
        }
    }

    fn save_files(&mut self, files: &[FileId]) {
        for file in files {
            if let Some(&at) = self.item_of.get(file) {
                self.save(at);
            }
        }
    }

    /// A file, or a folder with all that is in it.
    fn save_all(&mut self, path: &Path) {
        self.folders.whole.insert(path.to_owned());
        while let Some((next, &at)) = self.unsaved.range(path.to_owned()..).next()
            && next.starts_with(path)
        {
            self.save(at);
        }
    }

    fn follow(&mut self, route: Route, folder: &Path) {
        if route.end.starts_with(folder) {
            self.save_all(&route.end);
        }
        for passed in route.passed {
            if let Some(&at) = self.unsaved.get(&passed) {
                self.save(at);
            }
            if passed.starts_with(folder) {
                self.folders.passed.insert(passed);
            }
        }
    }
}

/// `saved_units` are those that are known to be saved already.
pub(super) fn complete(
    chooser: &Chooser,
    top: DirId,
    belongings: &Belongings,
    items: &mut [Item],
    saved_units: Vec<PathBuf>,
) -> SavedFolders {
    let tree = chooser.tree();
    let folder = tree.dir_path(top);
    let things = belongings.things.iter();
    let units: HashSet<PathBuf> = things.map(|&dir| tree.dir_path(dir)).collect();
    let mut sets = sets_below(chooser, top, belongings);
    let mut sets_of = HashMap::<FileId, Vec<usize>>::default();
    for (at, members) in sets.iter().enumerate() {
        for &file in members {
            sets_of.entry(file).or_default().push(at);
        }
    }
    let mut saver = Saver::new(items);
    saver.folders.whole.extend(saved_units);
    while let Some(at) = saver.due.pop() {
        let path = saver.items[at].step.path.clone();
        if let Some(unit) = path.ancestors().filter(|it| units.contains(*it)).last()
            && !saver.folders.whole.contains(unit)
        {
            saver.save_all(unit);
        }
        if let Some(file) = saver.items[at].step.file {
            for set in sets_of.remove(&file).unwrap_or_default() {
                saver.save_files(&std::mem::take(&mut sets[set]));
            }
            saver.save_files(belongings.covers_of(chooser, file));
        } else if let Some(route) = Route::of(&path, &folder) {
            saver.follow(route, &folder);
        }
    }
    let mut folders = saver.folders;
    folders.units = units.into_iter().filter(|it| folders.holds(it)).collect();
    folders
}

/// The members of each set and of each database.
fn sets_below(chooser: &Chooser, top: DirId, belongings: &Belongings) -> Vec<Vec<FileId>> {
    let tree = chooser.tree();
    let mut sets: Vec<Vec<FileId>> = belongings
        .sets
        .iter()
        .map(|set| set.members.clone())
        .collect();
    for database in chooser.databases().iter() {
        if tree.holds(top, database.first()) {
            sets.push(database.files().collect());
        }
    }
    sets
}
