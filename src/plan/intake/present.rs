//! The files in the target that are like some file of the source, by the names that they would have
//! wanted. An earlier import may have had to number them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::model::FileId;

/// A name that is as it was wanted has the number 1.
#[derive(Default)]
pub(super) struct Present(HashMap<PathBuf, BTreeMap<u32, FileId>>);

impl Present {
    pub(super) fn add(&mut self, path: PathBuf, file: FileId) {
        if let Some((wanted, number)) = without_number(&path) {
            self.0.entry(wanted).or_default().insert(number, file);
        }
        self.0.entry(path).or_default().insert(1, file);
    }

    pub(super) fn get(&self, wanted: &Path, number: u32) -> Option<FileId> {
        self.0.get(wanted)?.get(&number).copied()
    }

    pub(super) fn numbers(&self, wanted: &Path) -> impl Iterator<Item = u32> {
        self.0
            .get(wanted)
            .into_iter()
            .flat_map(BTreeMap::keys)
            .copied()
    }
}

/// `a.jpg` and 2 for `a (2).jpg`.
fn without_number(path: &Path) -> Option<(PathBuf, u32)> {
    let (stem, rest) = path.file_name()?.to_str()?.rsplit_once(" (")?;
    let (number, ending) = rest.split_once(')')?;
    let number = number.parse().ok().filter(|&number| number > 1)?;
    Some((path.with_file_name([stem, ending].concat()), number))
}
