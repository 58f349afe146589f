//! The first stage: a file whose size no other file has needs no reading.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use super::{Purpose, ScanOptions};
use crate::content::SMALL;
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
        let sizes;
        (candidates.files, sizes) = candidates.physical_files_by_size(tree);
        let focus = match &options.purpose {
            Purpose::Inventory(folder) => Some(
                tree.find_dir(folder)
                    .map_or(0..0, |dir| tree.file_range(dir)),
            ),
            Purpose::Duplicates | Purpose::Catalog => None,
        };
        let mut start = 0;
        let mut kept = 0;
        for (size, count) in sizes {
            let class = start..start + count;
            start = class.end;
            let files = candidates.files[class.clone()].iter().copied();
            let tally = Tally::of(count, size);
            // An inventory only asks about files inside the folder that may have a copy outside it.
            let matters = |inside: &Range<u32>| {
                candidates.straddle(files.clone(), inside)
                    || (options.finds_repeats && files.clone().any(|id| inside.contains(&id.0)))
            };
            if count > 1 && focus.as_ref().is_none_or(matters) {
                candidates.classes.push(Class {
                    size,
                    members: kept..kept + count,
                });
                candidates.files.copy_within(class, kept);
                kept += count;
                candidates.total += tally;
            } else {
                candidates.unique_sizes += tally;
            }
        }
        candidates.files.truncate(kept);
        candidates
    }

    /// Each under its first name, the largest first, and how many there are of each size. Fills `other_names`.
    fn physical_files_by_size(&mut self, tree: &Tree) -> (Vec<FileId>, Vec<(u64, usize)>) {
        let mut first_names = HashMap::default();
        let mut large = Vec::new();
        // Most files are small. Counting those into their places takes no more memory than the result.
        let mut small_counts = vec![0; SMALL as usize + 1];
        for (id, file) in tree.files() {
            let first = match file.links {
                1 => id,
                _ => *first_names.entry(tree.identity(id)).or_insert(id),
            };
            if first != id {
                self.other_names.entry(first).or_default().push(id);
            } else if file.size > SMALL {
                large.push((Reverse(file.size), id));
            } else {
                small_counts[file.size as usize] += 1;
            }
        }
        large.par_sort_unstable();
        let count = |same: &[(Reverse<u64>, FileId)]| (same[0].0.0, same.len());
        let mut sizes: Vec<_> = large.chunk_by(|a, b| a.0 == b.0).map(count).collect();
        let mut files: Vec<_> = large.into_iter().map(|(_, id)| id).collect();

        let mut next_places = vec![0; small_counts.len()];
        let mut end = files.len();
        for (size, count) in small_counts.into_iter().enumerate().rev() {
            next_places[size] = end;
            end += count;
            if count > 0 {
                sizes.push((size as u64, count));
            }
        }
        files.resize(end, FileId::default());
        for (id, file) in tree.files() {
            if file.size <= SMALL && (file.links == 1 || first_names[&tree.identity(id)] == id) {
                let place = &mut next_places[file.size as usize];
                files[*place] = id;
                *place += 1;
            }
        }
        (files, sizes)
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
        let grow = |files: &usize| Some(files.saturating_mul(8));
        runs_of(
            &self.classes,
            std::iter::successors(Some(first_files), grow),
        )
    }
}

/// Cuts the classes into runs of about so many files each.
pub(crate) fn runs_of(
    mut rest: &[Class],
    file_counts: impl Iterator<Item = usize>,
) -> impl Iterator<Item = &[Class]> {
    file_counts.map_while(move |files| {
        let limit = rest.first()?.members.start.saturating_add(files);
        let length = rest.partition_point(|class| class.members.start < limit);
        rest.split_off(..length)
    })
}
