//! A database and its log are one thing in several files. Equal bytes in one of them say nothing:
//! the rows may all be in the other.

use foldhash::HashMap;

use crate::model::{DirId, FileId, Replica, Role, Tree, companions};
use crate::platform::Folder;

pub(super) struct Database {
    /// The scanned files by their parts, such as `-wal`. The main file's is empty, so it is first.
    parts: Vec<(Vec<u8>, FileId)>,
    /// False if the scan left a part out, for example because it is empty.
    is_whole: bool,
}

impl Database {
    pub(crate) fn first(&self) -> FileId {
        self.parts[0].1
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = FileId> {
        self.parts.iter().map(|&(_, file)| file)
    }

    pub(crate) fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// What two equal databases share, or nothing if any of it is unknown.
    pub(crate) fn contents<T>(
        &self,
        content: impl Fn(FileId) -> Option<T>,
    ) -> Option<Vec<(&[u8], T)>> {
        if !self.is_whole {
            return None;
        }
        let mut contents = Vec::new();
        for (part, file) in &self.parts {
            contents.push((part.as_slice(), content(*file)?));
        }
        Some(contents)
    }
}

#[derive(Default)]
pub(super) struct Databases {
    all: Vec<Database>,
    place_of: HashMap<FileId, usize>,
}

impl Databases {
    pub(crate) fn new(tree: &Tree) -> Self {
        let is_sign = |file| {
            let name = tree.name_bytes(file);
            companions::could_be_log(name)
                || (tree.file(file).role == Role::Accompanied
                    && !companions::is_media_or_sidecar(name))
        };
        let mut databases = Self::default();
        for dir in tree.dir_ids() {
            if tree.dir(dir).file_ids().any(is_sign) {
                databases.add_folder(tree, dir);
            }
        }
        databases
    }

    fn add_folder(&mut self, tree: &Tree, dir: DirId) {
        let files: Vec<FileId> = tree.dir(dir).file_ids().collect();
        let mut names: Vec<&[u8]> = files.iter().map(|&file| tree.name_bytes(file)).collect();
        let left_out = names_left_out(tree, dir, &names);
        names.extend(left_out.iter().flatten().map(Vec::as_slice));
        for found in companions::databases(&names) {
            let main = names[found.members[0]];
            let mut parts = Vec::new();
            for &member in &found.members {
                let Some(&file) = files.get(member) else {
                    continue;
                };
                let name = names[member];
                let pairs = name.iter().zip(main);
                let shared = pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
                let part = if found.fills_folder {
                    name
                } else {
                    &name[shared..]
                };
                parts.push((part.to_vec(), file));
                self.place_of.insert(file, self.all.len());
            }
            parts.sort_unstable();
            let is_whole = left_out.is_ok() && parts.len() == found.members.len();
            if !parts.is_empty() {
                self.all.push(Database { parts, is_whole });
            }
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Database> {
        self.all.iter()
    }

    pub(crate) fn of(&self, file: FileId) -> Option<&Database> {
        self.place_of.get(&file).map(|&at| &self.all[at])
    }

    pub(crate) fn has(&self, replica: Replica) -> bool {
        replica.names().iter().any(|&name| self.of(name).is_some())
    }

    /// Sorts logs right after their database.
    pub(crate) fn turn(&self, file: FileId) -> (FileId, bool) {
        let main = self.of(file).map_or(file, Database::first);
        (main, main != file)
    }
}

/// What else a folder holds. The tree has no names for what the scan passed over.
fn names_left_out(tree: &Tree, dir: DirId, scanned: &[&[u8]]) -> std::io::Result<Vec<Vec<u8>>> {
    let mut names = Vec::new();
    if tree.dir(dir).is_listed && tree.dir(dir).unseen == 0 {
        return Ok(names);
    }
    let mut known: foldhash::HashSet<&[u8]> = scanned.iter().copied().collect();
    known.extend(tree.children(dir).map(|child| &*tree.dir(child).name));
    Folder::open_to_list(&tree.dir_path(dir))?.list(|name, _, _| {
        if !known.contains(name) {
            names.push(name.to_vec());
        }
    })?;
    Ok(names)
}
