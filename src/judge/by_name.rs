//! Finding files by the end of their paths, in time that does not grow with how many share a name.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::names;
use crate::model::{Dir, DirId, FileId, Tree};

/// A hash of what a name keeps through any letter case and any encoding.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key(u64);

impl Key {
    pub(super) fn of(name: &[u8]) -> Self {
        let mut lower = names::folded(name);
        lower.retain(u8::is_ascii);
        Self(xxh3_64(&lower))
    }

    /// A path in a file has the drive `\\?\C:\` as `C:`.
    fn of_folder(dir: &Dir) -> Self {
        if dir.parent.is_some() {
            return Self::of(&dir.name);
        }
        let name = dir.name.strip_prefix(br"\\?\").unwrap_or(&dir.name);
        Self::of(name.strip_suffix(br"\").unwrap_or(name))
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Question {
    name: Key,
    folders: Vec<Key>,
    reach: Range<u32>,
}

pub(super) struct ByName<'a> {
    tree: &'a Tree,
    folder_keys: Vec<Key>,
    /// By name, and then in the order of the tree.
    files: Vec<(Key, FileId)>,
    /// The same, but namesakes go by their folders' keys, from the innermost outwards.
    by_folders: Vec<(Key, FileId)>,
    /// Thousands of pages may ask the same, and have thousands of files for an answer.
    answers: Mutex<HashMap<Question, Arc<[FileId]>>>,
}

impl<'a> ByName<'a> {
    pub(super) fn of(tree: &'a Tree, files: &[FileId]) -> Self {
        let entry = |&file: &FileId| (Key::of(tree.name_bytes(file)), file);
        let mut files: Vec<_> = files.par_iter().map(entry).collect();
        files.par_sort_unstable();
        let mut by_folders = files.clone();
        let by_name = Self {
            tree,
            folder_keys: tree.dirs.par_iter().map(Key::of_folder).collect(),
            files,
            by_folders: Vec::new(),
            answers: Mutex::default(),
        };
        let above = |&(_, file): &(Key, FileId)| by_name.upwards(tree.dir_of(file));
        by_folders
            .par_chunk_by_mut(|a, b| a.0 == b.0)
            .for_each(|namesakes| namesakes.sort_by(|a, b| above(a).cmp(above(b))));
        Self {
            by_folders,
            ..by_name
        }
    }

    /// The keys of a folder and of each above it.
    pub(super) fn upwards(&self, dir: DirId) -> impl Iterator<Item = Key> {
        let dirs = self.tree.ancestors(dir);
        dirs.map(|dir| self.folder_keys[dir.index()])
    }

    pub(super) fn has(&self, name: Key) -> bool {
        self.files.binary_search_by_key(&name, |it| it.0).is_ok()
    }

    /// In the order of the tree.
    pub(super) fn within(&self, name: Key, reach: &Range<u32>) -> &[(Key, FileId)] {
        let place = |file| self.files.partition_point(|&it| it < (name, FileId(file)));
        &self.files[place(reach.start)..place(reach.end)]
    }

    /// The files within `reach` that have this name, in folders of these names, the innermost first.
    /// The same question gets the very same list.
    pub(super) fn find(&self, name: Key, folders: &[Key], reach: &Range<u32>) -> Arc<[FileId]> {
        let question = Question {
            name,
            folders: folders.to_vec(),
            reach: reach.clone(),
        };
        if let Some(answer) = self.answers.lock().unwrap().get(&question) {
            return answer.clone();
        }
        let order = |&(key, file): &(Key, FileId)| {
            let above = self.upwards(self.tree.dir_of(file)).take(folders.len());
            key.cmp(&name)
                .then_with(|| above.cmp(folders.iter().copied()))
        };
        let from = &self.by_folders[self.by_folders.partition_point(|it| order(it).is_lt())..];
        let agreeing = &from[..from.partition_point(|it| order(it).is_eq())];
        let fewest = std::cmp::min_by_key(agreeing, self.within(name, reach), |it| it.len());
        let is_meant = |it: &&(Key, FileId)| reach.contains(&it.1.0) && order(it).is_eq();
        let answer = fewest.iter().filter(is_meant).map(|it| it.1).collect();
        let mut answers = self.answers.lock().unwrap();
        answers.entry(question).or_insert(answer).clone()
    }
}
