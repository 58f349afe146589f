//! What a saved thing would be of no use without: its companions, the rest of its repository, and
//! whatever a link leads to. All of that is saved too, whether or not it has a copy.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::links::Route;
use super::{Basis, Chooser, Item};
use crate::model::{DirId, FileId, Role, companions};

#[derive(Default)]
pub(super) struct SavedFolders {
    /// Repositories and bundles.
    pub units: Vec<PathBuf>,
    /// What saved links pass on their way. The folders among it must exist, even if empty.
    pub passed: HashSet<PathBuf>,
    /// Saved with everything in them.
    whole: HashSet<PathBuf>,
}

impl SavedFolders {
    pub fn holds(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.whole.contains(above))
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Set {
    Database(FileId),
    Media(DirId, Vec<u8>),
}

fn sets_of(chooser: &Chooser, file: FileId) -> impl Iterator<Item = Set> {
    let tree = chooser.tree();
    let name = tree.name_bytes(file);
    let is_media =
        tree.file(file).role == Role::Accompanied && companions::is_media_or_sidecar(name);
    let media = is_media.then(|| Set::Media(tree.dir_of(file), companions::set_name(name)));
    let database = chooser.databases().of(file);
    media
        .into_iter()
        .chain(database.map(|it| Set::Database(it.first())))
}

struct Saver<'a> {
    items: &'a mut [Item],
    /// The items that are not saved so far.
    unsaved: BTreeMap<PathBuf, usize>,
    /// Saved, and not yet asked what they need.
    due: Vec<usize>,
    folders: SavedFolders,
}

impl Saver<'_> {
    fn save(&mut self, at: usize) {
        let step = &mut self.items[at].step;
        if self.unsaved.remove(&step.path).is_some() {
            step.basis = Basis::Unique;
            self.due.push(at);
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
    items: &mut [Item],
    saved_units: Vec<PathBuf>,
) -> SavedFolders {
    let tree = chooser.tree();
    let folder = tree.dir_path(top);
    let units: HashSet<PathBuf> = (top.0..tree.dir(top).end.0)
        .map(DirId)
        .filter(|&dir| tree.dir(dir).is_unit)
        .map(|dir| tree.dir_path(dir))
        .collect();
    let mut sets = HashMap::<Set, Vec<usize>>::default();
    let mut unsaved = BTreeMap::new();
    let mut due = Vec::new();
    for (at, item) in items.iter().enumerate() {
        if item.is_saved() {
            due.push(at);
            continue;
        }
        unsaved.insert(item.step.path.clone(), at);
        for set in item.step.file.iter().flat_map(|&it| sets_of(chooser, it)) {
            sets.entry(set).or_default().push(at);
        }
    }
    let mut saver = Saver {
        items,
        unsaved,
        due,
        folders: SavedFolders::default(),
    };
    saver.folders.whole.extend(saved_units);
    while let Some(at) = saver.due.pop() {
        let path = saver.items[at].step.path.clone();
        if let Some(unit) = path.ancestors().filter(|it| units.contains(*it)).last()
            && !saver.folders.whole.contains(unit)
        {
            saver.save_all(unit);
        }
        if let Some(file) = saver.items[at].step.file {
            for set in sets_of(chooser, file) {
                for companion in sets.remove(&set).unwrap_or_default() {
                    saver.save(companion);
                }
            }
        } else if let Some(route) = Route::of(&path, &folder) {
            saver.follow(route, &folder);
        }
    }
    let mut folders = saver.folders;
    folders.units = units.into_iter().filter(|it| folders.holds(it)).collect();
    folders
}
