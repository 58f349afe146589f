//! The first stage: a file whose size no other file has needs no reading.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use super::{Purpose, ScanOptions};
use crate::model::{FileId, Tally, Tree};

/// Two or more physical files of one size.
pub(crate) struct Class {
    pub size: u64,
    members: Range<usize>,
}

/// The files that share their size with another.
#[derive(Default)]
pub(crate) struct Candidates {
    /// One name for each physical file, class by class.
    files: Vec<FileId>,
    /// The largest size first.
    classes: Vec<Class>,
    /// The further names of files with hard links, which are never read.
    other_names: HashMap<FileId, Vec<FileId>>,
    pub total: Tally,
    pub unique_sizes: Tally,
}

impl Candidates {
    pub(crate) fn new(tree: &Tree, options: &ScanOptions) -> Self {
        let mut candidates = Self::default();
        let by_size = candidates.physical_files_by_size(tree);
        let focus = match &options.purpose {
            Purpose::Inventory(folder) => Some(
                tree.find_dir(folder)
                    .map_or(0..0, |dir| tree.file_range(dir)),
            ),
            Purpose::Duplicates | Purpose::Catalog => None,
        };
        for class in by_size.chunk_by(|a, b| a.0 == b.0) {
            let Reverse(size) = class[0].0;
            let files = class.iter().map(|&(_, id)| id);
            let tally = Tally::of(class.len(), size);
            // An inventory only asks about files inside the folder that may have a copy outside it.
            let matters = |inside: &Range<u32>| {
                candidates.straddle(files.clone(), inside)
                    || (options.finds_repeats && files.clone().any(|id| inside.contains(&id.0)))
            };
            if class.len() > 1 && focus.as_ref().is_none_or(matters) {
                let start = candidates.files.len();
                candidates.classes.push(Class {
                    size,
                    members: start..start + class.len(),
                });
                candidates.files.extend(files);
                candidates.total += tally;
            } else {
                candidates.unique_sizes += tally;
            }
        }
        candidates
    }

    /// Each under its first name, the largest first. Fills `other_names`.
    fn physical_files_by_size(&mut self, tree: &Tree) -> Vec<(Reverse<u64>, FileId)> {
        let mut first_names = HashMap::default();
        let mut by_size = Vec::with_capacity(tree.file_count());
        for dir in &tree.dirs {
            for (id, file) in dir.file_ids().zip(&dir.files) {
                let first = match file.links {
                    1 => id,
                    _ => *first_names.entry(file.identity).or_insert(id),
                };
                if first == id {
                    by_size.push((Reverse(file.size), id));
                } else {
                    self.other_names.entry(first).or_default().push(id);
                }
            }
        }
        by_size.par_sort_unstable();
        by_size
    }

    /// Whether some names of these files are in the range, and some are not.
    fn straddle(&self, files: impl Iterator<Item = FileId>, inside: &Range<u32>) -> bool {
        let names = self.with_other_names(files.collect());
        let is_inside = |name: &FileId| inside.contains(&name.0);
        names.iter().any(is_inside) && !names.iter().all(is_inside)
    }

    pub(crate) fn members(&self, class: &Class) -> &[FileId] {
        &self.files[class.members.clone()]
    }

    pub(crate) fn with_other_names(&self, mut files: Vec<FileId>) -> Vec<FileId> {
        for at in 0..files.len() {
            files.extend(self.other_names.get(&files[at]).into_iter().flatten());
        }
        files
    }

    /// Runs of classes that grow eightfold. Small early waves give early groups; large later ones read in disk order.
    pub(crate) fn waves(&self, first_files: usize) -> impl Iterator<Item = &[Class]> {
        let mut rest = self.classes.as_slice();
        let mut files = first_files;
        std::iter::from_fn(move || {
            let limit = rest.first()?.members.start.saturating_add(files);
            let length = rest.partition_point(|class| class.members.start < limit);
            let wave = rest.split_off(..length)?;
            files = files.saturating_mul(8);
            Some(wave)
        })
    }
}
