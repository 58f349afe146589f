//! Which of the named files and folders are excluded, by themselves or by a folder above them.
//!
//! A pattern that names a place holds for all above a root. One that matches at any depth spares
//! the way to where the user is, or `--exclude tmp` would leave nothing of a scan in `/tmp`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::Walker;
use crate::model::{Omission, ScanNote, common_folder};
use crate::platform;

/// Remembers of each folder whether it is excluded.
struct Exclusions<'a> {
    walker: &'a Walker<'a>,
    /// These and the folders above them are only excluded by their paths.
    spared: Vec<PathBuf>,
    known: HashMap<&'a Path, bool>,
}

impl<'a> Exclusions<'a> {
    fn is_excluded(&mut self, folder: &'a Path) -> bool {
        if let Some(&known) = self.known.get(folder) {
            return known;
        }
        let excludes = &self.walker.excludes;
        let is_itself = if self.spared.iter().any(|it| it.starts_with(folder)) {
            excludes.names_folder(folder)
        } else {
            excludes.matches(folder, true)
        };
        let is_excluded = is_itself || folder.parent().is_some_and(|it| self.is_excluded(it));
        self.known.insert(folder, is_excluded);
        is_excluded
    }
}

impl Walker<'_> {
    /// Gives a note if a whole folder that was named is left out.
    pub(super) fn drop_excluded(
        &self,
        folders: &mut BTreeSet<&PathBuf>,
        files: &mut BTreeSet<&PathBuf>,
    ) -> Option<ScanNote> {
        if self.excludes.is_empty() {
            return None;
        }
        let mut spared = vec![self.home.folder.clone()];
        spared.extend(platform::real_path(Path::new(".")));
        spared.extend(common_folder(folders.iter().map(|it| it.as_path())).map(Path::to_owned));
        let mut exclusions = Exclusions {
            walker: self,
            spared,
            known: HashMap::default(),
        };
        let dropped: Vec<_> = folders
            .extract_if(.., |folder| exclusions.is_excluded(folder))
            .collect();
        let dropped_files = files
            .extract_if(.., |file| {
                file.parent().is_some_and(|it| exclusions.is_excluded(it))
            })
            .count();
        for _ in 0..dropped.len() + dropped_files {
            self.skip(Omission::Excluded);
        }
        let (first, others) = dropped.split_first()?;
        Some(ScanNote::RootsExcluded {
            first: first.to_path_buf(),
            others: others.len(),
        })
    }
}
