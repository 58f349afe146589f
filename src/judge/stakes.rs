//! The files whose verdicts will be asked for. Evidence is only read where it bears on one.

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use crate::model::{DirId, FileId, Group, Tree};

/// In the order of the tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stakes(Vec<FileId>);

impl Stakes {
    pub(crate) fn of(files: impl IntoIterator<Item = FileId>) -> Self {
        let mut files: Vec<FileId> = files.into_iter().collect();
        files.par_sort_unstable();
        files.dedup();
        Self(files)
    }

    pub(crate) fn of_groups<'a>(groups: impl IntoIterator<Item = &'a Group>) -> Self {
        Self::of(
            groups
                .into_iter()
                .flat_map(|group| group.files().iter().copied()),
        )
    }

    /// All that could turn out to be copies, for a scan that is still going on.
    pub(crate) fn of_repeated_sizes(tree: &Tree) -> Self {
        let sizes = || {
            tree.dirs
                .iter()
                .flat_map(|dir| &dir.files)
                .map(|file| file.size)
        };
        let mut is_repeated = HashMap::default();
        for size in sizes() {
            is_repeated
                .entry(size)
                .and_modify(|repeated| *repeated = true)
                .or_insert(false);
        }
        Self(
            tree.file_ids()
                .zip(sizes())
                .filter(|(_, size)| is_repeated[size])
                .map(|(file, _)| file)
                .collect(),
        )
    }

    pub(super) fn files(&self) -> &[FileId] {
        &self.0
    }

    pub(super) fn below(&self, tree: &Tree, dir: DirId) -> &[FileId] {
        let range = tree.file_range(dir);
        let start = self.0.partition_point(|file| file.0 < range.start);
        &self.0[start..self.0.partition_point(|file| file.0 < range.end)]
    }

    pub(super) fn any_below(&self, tree: &Tree, dir: DirId) -> bool {
        !self.below(tree, dir).is_empty()
    }
}
