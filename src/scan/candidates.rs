//! The first stage: a file whose size no other file has needs no reading.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use super::{Purpose, ScanOptions};
use crate::model::{FileId, Tally, Tree};

/// Two or more physical files of one size.
pub struct Class {
    pub size: u64,
    members: Range<usize>,
}

pub struct Candidates {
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
    pub fn new(tree: &Tree, options: &ScanOptions) -> Self {
        let mut first_names = HashMap::default();
        let mut other_names = HashMap::<FileId, Vec<FileId>>::default();
        let mut by_size = Vec::with_capacity(tree.file_count());
        for (id, file) in tree
            .dirs
            .iter()
            .flat_map(|dir| dir.file_ids().zip(&dir.files))
        {
            match (file.links != 1).then(|| first_names.entry(file.identity)) {
                Some(Entry::Occupied(first)) => {
                    other_names.entry(*first.get()).or_default().push(id)
                }
                unseen => {
                    unseen.map(|entry| entry.or_insert(id));
                    by_size.push((Reverse(file.size), id));
                }
            }
        }
        by_size.par_sort_unstable();

        let focus = match &options.purpose {
            Purpose::Inventory(folder) => Some(
                tree.find_dir(folder)
                    .map_or(0..0, |dir| tree.file_range(dir)),
            ),
            Purpose::Duplicates | Purpose::Catalog => None,
        };
        // An inventory only asks about files inside the folder that may have a copy outside it.
        let matters = |class: &[(_, FileId)]| {
            let names = || {
                class.iter().flat_map(|(_, id)| {
                    std::iter::once(id).chain(other_names.get(id).into_iter().flatten())
                })
            };
            focus.as_ref().is_none_or(|focus| {
                [true, false]
                    .iter()
                    .all(|&is_inside| names().any(|name| focus.contains(&name.0) == is_inside))
            })
        };
        let (mut files, mut classes) = (Vec::new(), Vec::new());
        let (mut total, mut unique_sizes) = (Tally::default(), Tally::default());
        for class in by_size.chunk_by(|a, b| a.0 == b.0) {
            let Reverse(size) = class[0].0;
            let tally = Tally {
                files: class.len() as u64,
                bytes: size.saturating_mul(class.len() as u64),
            };
            if class.len() > 1 && matters(class) {
                classes.push(Class {
                    size,
                    members: files.len()..files.len() + class.len(),
                });
                files.extend(class.iter().map(|&(_, id)| id));
                total += tally;
            } else {
                unique_sizes += tally;
            }
        }
        Self {
            files,
            classes,
            other_names,
            total,
            unique_sizes,
        }
    }

    pub fn members(&self, class: &Class) -> &[FileId] {
        &self.files[class.members.clone()]
    }

    pub fn with_other_names(&self, mut files: Vec<FileId>) -> Vec<FileId> {
        for at in 0..files.len() {
            files.extend(self.other_names.get(&files[at]).into_iter().flatten());
        }
        files
    }

    /// Runs of classes that grow eightfold. Small early waves give early groups; large later ones read in disk order.
    pub fn waves(&self, first_files: usize) -> impl Iterator<Item = &[Class]> {
        let (mut rest, mut files) = (&self.classes[..], first_files);
        std::iter::from_fn(move || {
            let limit = rest.first()?.members.start.saturating_add(files);
            let wave;
            (wave, rest) = rest.split_at(rest.partition_point(|class| class.members.start < limit));
            files = files.saturating_mul(8);
            Some(wave)
        })
    }
}
