//! Recognising a folder that is a copy of another, as against a selection from it.

use std::ops::Range;

use rayon::prelude::*;

use super::names;
use crate::model::{DirId, FileId, Group, Tree};

/// How many of a folder's files are asked where their copies are.
const SAMPLES: usize = 3;
/// How many of the copies of each are looked at.
const MOST_COPIES: usize = 6;

/// For each folder, those that it is a copy of.
#[derive(Default)]
pub(super) struct CopiedFolders {
    originals: Vec<Vec<DirId>>,
    /// How many files in and below each folder have a copy, wherever that is.
    grouped: Vec<u32>,
}

struct Finder<'a> {
    tree: &'a Tree,
    /// The files of all groups in one list, which spares a million jumps through memory.
    members: Vec<FileId>,
    /// For each file, where its group is in `members`.
    spans: Vec<Range<u32>>,
    /// How many files in and below each folder have a copy.
    grouped: Vec<u32>,
}

fn is_nearly_all(part: usize, whole: usize) -> bool {
    part * 5 >= whole * 4
}

impl CopiedFolders {
    pub(crate) fn find(tree: &Tree, groups: &[&Group]) -> Self {
        let mut groups: Vec<&[FileId]> = groups.par_iter().map(|group| group.files()).collect();
        groups.par_sort_by_cached_key(|files| files[0]);
        let mut members = Vec::new();
        let mut spans = vec![0..0; tree.file_count()];
        let mut grouped = vec![0; tree.dirs.len()];
        for files in groups {
            let start = members.len() as u32;
            members.extend(files);
            for &file in files {
                spans[file.index()] = start..members.len() as u32;
                grouped[tree.dir_of(file).index()] += 1;
            }
        }
        tree.roll_up(&mut grouped);
        let finder = Finder {
            tree,
            members,
            spans,
            grouped,
        };
        let dirs = (0..tree.dirs.len() as u32).into_par_iter().map(DirId);
        let originals = dirs.map(|dir| finder.originals(dir)).collect();
        Self {
            originals,
            grouped: finder.grouped,
        }
    }

    /// The outermost folder above `copy` that is a copy of one above `keeper`, and that other one.
    pub(crate) fn between(
        &self,
        tree: &Tree,
        copy: DirId,
        keeper: DirId,
    ) -> Option<(DirId, DirId)> {
        let mut found = None;
        for folder in tree
            .ancestors(copy)
            .take_while(|&folder| !tree.contains(folder, keeper))
        {
            if let Some(&of) = self
                .originals
                .get(folder.index())?
                .iter()
                .find(|&&of| tree.contains(of, keeper))
            {
                found = Some((folder, of));
            }
        }
        found
    }

    pub(crate) fn is_repeated(&self, tree: &Tree, dir: DirId) -> bool {
        self.repeated(dir) == tree.file_range(dir).len()
    }

    pub(crate) fn is_half_repeated(&self, tree: &Tree, dir: DirId) -> bool {
        2 * self.repeated(dir) >= tree.file_range(dir).len()
    }

    fn repeated(&self, dir: DirId) -> usize {
        self.grouped.get(dir.index()).map_or(0, |&it| it as usize)
    }
}

impl Finder<'_> {
    fn copies(&self, file: FileId) -> &[FileId] {
        let span = &self.spans[file.index()];
        &self.members[span.start as usize..span.end as usize]
    }

    fn originals(&self, dir: DirId) -> Vec<DirId> {
        let tree = self.tree;
        let files = tree.file_range(dir).len();
        if files == 0
            || !tree.dir(dir).is_listed
            || !is_nearly_all(self.grouped[dir.index()] as usize, files)
        {
            return Vec::new();
        }
        let mut candidates = Vec::new();
        let with_copies = tree
            .files_below(dir)
            .step_by(files.div_ceil(4 * SAMPLES))
            .filter(|&file| !self.copies(file).is_empty());
        for file in with_copies.take(SAMPLES) {
            let depth = tree
                .ancestors(tree.dir_of(file))
                .take_while(|&above| above != dir)
                .count();
            for &copy in self.copies(file).iter().take(MOST_COPIES) {
                if let Some(other) = tree.ancestors(tree.dir_of(copy)).nth(depth)
                    && !tree.contains(other, dir)
                    && !tree.contains(dir, other)
                    && !candidates.contains(&other)
                {
                    candidates.push(other);
                }
            }
        }
        candidates.retain(|&other| self.is_copy(dir, other));
        candidates
    }

    /// A copy has the name of its original and nearly all of its files, or else exactly its files.
    /// People name a selection after its source too, as in `Rome best` or `Photo book/Rome`.
    fn is_copy(&self, dir: DirId, other: DirId) -> bool {
        let tree = self.tree;
        let files = tree.file_range(dir).len();
        let range = tree.file_range(other);
        let name = &tree.dir(dir).name;
        let other_name = &tree.dir(other).name;
        let is_named_alike = name.eq_ignore_ascii_case(other_name)
            || names::addition(name, other_name).is_some_and(names::is_counter);
        let (least, may_lack) = if is_named_alike && is_nearly_all(files, range.len()) {
            (2, files / 5)
        } else if files == range.len() {
            (3, 0)
        } else {
            return false;
        };
        let mut lacking =
            (tree.files_below(dir)).filter(|&it| !has_one_in(self.copies(it), &range));
        files >= least && lacking.nth(may_lack).is_none()
    }
}

/// A group is in the order of its folders, but for hard links. Missing one of those is no harm.
fn has_one_in(copies: &[FileId], range: &Range<u32>) -> bool {
    let from = if copies.len() > 16 {
        copies.partition_point(|file| file.0 < range.start)
    } else {
        0
    };
    copies[from..]
        .iter()
        .take(16)
        .any(|file| range.contains(&file.0))
}
