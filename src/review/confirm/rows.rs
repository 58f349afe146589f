//! The rows that an outline has under a search and with some folders folded.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use regex::bytes::Regex;

use super::outline::{Entry, Folder, Outline};
use crate::model::{FileId, FileSet, Tally};
use crate::review::results::search_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    /// Its name runs from the folder `below`, as folders that only lead to it have no row.
    Folder {
        at: usize,
        below: Option<usize>,
    },
    File(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct PlanRow {
    pub node: Node,
    pub depth: u16,
}

/// Of the files in and below a folder that the search finds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    pub ticked: Tally,
    pub spared: u64,
    /// How many of the ticked can be unticked, and swapped. What only follows another file cannot.
    pub editable: u64,
}

impl Sum {
    fn files(self) -> u64 {
        self.ticked.files + self.spared
    }

    fn add(&mut self, other: Self) {
        self.ticked += other.ticked;
        self.spared += other.spared;
        self.editable += other.editable;
    }
}

/// What an edit is about. Neither goes by a position, since the rows may have changed meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    File(FileId),
    /// Those of its files that the search finds.
    Folder(PathBuf),
}

#[derive(Clone, Default)]
pub struct PlanTree {
    pub outline: Arc<Outline>,
    pub search: String,
    pub rows: Arc<Vec<PlanRow>>,
    /// One for each folder of the outline.
    pub sums: Arc<Vec<Sum>>,
    /// How many files the search finds.
    pub found: usize,
    /// One for each entry.
    is_found: Arc<Vec<bool>>,
    pub is_all_folded: bool,
    /// The folders that the user has turned the other way.
    turned: Arc<HashSet<PathBuf>>,
}

impl PlanTree {
    pub(crate) fn is_open(&self, folder: &Path) -> bool {
        self.is_all_folded == self.turned.contains(folder)
    }

    pub(super) fn show(&mut self, outline: Arc<Outline>) {
        self.outline = outline;
        self.find();
    }

    /// What is found is never hidden in a folded folder.
    pub(super) fn set_search(&mut self, search: String) {
        self.search = search;
        self.fold_all(false);
        self.find();
    }

    pub(super) fn turn(&mut self, folder: PathBuf) {
        let turned = Arc::make_mut(&mut self.turned);
        if !turned.remove(&folder) {
            turned.insert(folder);
        }
    }

    /// A lone top folder stays open, or there would be one row left.
    pub(super) fn fold_all(&mut self, is_folded: bool) {
        self.is_all_folded = is_folded;
        self.turned = Arc::default();
        let mut tops = self.rows.iter().filter(|row| row.depth == 0);
        if let (Some(top), None) = (tops.next().copied(), tops.next())
            && let Node::Folder { at, .. } = top.node
            && is_folded
        {
            self.turn(self.outline.folders[at].path.clone());
        }
    }

    pub(super) fn files_of(&self, target: &Target) -> FileSet {
        let folder = match target {
            Target::File(file) => return [*file].into_iter().collect(),
            Target::Folder(folder) => folder,
        };
        let Outline {
            folders, entries, ..
        } = &*self.outline;
        let mut files = FileSet::default();
        let mut ahead = Vec::from_iter(folders.iter().position(|it| it.path == *folder));
        while let Some(at) = ahead.pop() {
            ahead.extend(&folders[at].children);
            for &entry in folders[at].entries.iter().filter(|&&it| self.is_found[it]) {
                files.set(entries[entry].file.as_slice(), true);
            }
        }
        files
    }

    /// Every word must be in the file's path.
    fn find(&mut self) {
        let words: Vec<Regex> = search_words(&self.search).map(|(_, it)| it).collect();
        let has_all = |words: &mut Vec<Regex>, entry: &Entry| {
            let path = entry.path.as_os_str().as_encoded_bytes();
            words.iter().all(|word| word.is_match(path))
        };
        let is_found: Vec<bool> = self
            .outline
            .entries
            .par_iter()
            .map_with(words, has_all)
            .collect();
        self.found = is_found.iter().filter(|&&it| it).count();
        self.is_found = Arc::new(is_found);
    }

    pub(super) fn arrange(&mut self, spared: &FileSet) {
        self.sums = Arc::new(self.add_up(spared));
        let folders = &self.outline.folders;
        let mut rows = Vec::new();
        let mut ahead = Vec::new();
        for root in (0..folders.len())
            .rev()
            .filter(|&at| folders[at].parent.is_none())
        {
            if self.sums[root].files() == 0 {
                continue;
            }
            let top = self.end_of_chain(root);
            // A folder that merely holds everything would only push it all to the right.
            let Folder {
                path, counterpart, ..
            } = &folders[top];
            let holds_everything = counterpart.as_ref().is_some_and(|it| it.starts_with(path));
            if holds_everything && self.found_in(top).next().is_none() {
                ahead.extend(self.children_of(top).rev().map(|child| (child, None, 0)));
            } else {
                ahead.push((top, None, 0));
            }
        }
        while let Some((start, below, depth)) = ahead.pop() {
            let at = self.end_of_chain(start);
            let node = Node::Folder { at, below };
            rows.push(PlanRow { node, depth });
            if !self.is_open(&folders[at].path) {
                continue;
            }
            let depth = depth + 1;
            rows.extend(self.found_in(at).map(|entry| PlanRow {
                node: Node::File(entry),
                depth,
            }));
            ahead.extend(
                self.children_of(at)
                    .rev()
                    .map(|child| (child, Some(at), depth)),
            );
        }
        self.rows = Arc::new(rows);
    }

    fn add_up(&self, spared: &FileSet) -> Vec<Sum> {
        let Outline {
            folders, entries, ..
        } = &*self.outline;
        let mut sums = vec![Sum::default(); folders.len()];
        for at in (0..folders.len()).rev() {
            for entry in self.found_in(at).map(|entry| &entries[entry]) {
                if entry.file.is_some_and(|file| spared.contains(file)) {
                    sums[at].spared += 1;
                } else {
                    sums[at].ticked += Tally::file(entry.size);
                    sums[at].editable += u64::from(entry.file.is_some());
                }
            }
            if let Some(parent) = folders[at].parent {
                let sum = sums[at];
                sums[parent].add(sum);
            }
        }
        sums
    }

    fn found_in(&self, folder: usize) -> impl Iterator<Item = usize> {
        let entries = self.outline.folders[folder].entries.iter().copied();
        entries.filter(|&entry| self.is_found[entry])
    }

    fn children_of(&self, folder: usize) -> impl DoubleEndedIterator<Item = usize> {
        let children = self.outline.folders[folder].children.iter().copied();
        children.filter(|&child| self.sums[child].files() > 0)
    }

    /// Passes over the folders that hold nothing but one other.
    fn end_of_chain(&self, mut folder: usize) -> usize {
        while let Some(child) = self.children_of(folder).next()
            && self.sums[child].files() == self.sums[folder].files()
        {
            folder = child;
        }
        folder
    }
}
