//! Choosing a free name for each file that is moved.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::model::Skip;

const MOST_TRIES: u32 = 10_000;

/// The destinations that steps of this run will take.
#[derive(Default)]
pub(super) struct Claims(HashSet<PathBuf>);

impl Claims {
    /// Says whether it was still to be had.
    pub(crate) fn take(&mut self, path: &Path) -> bool {
        self.0.insert(path.to_owned())
    }

    pub(crate) fn has(&self, path: &Path) -> bool {
        self.0.contains(path)
    }

    /// The wanted path if it is free, or else one with a number in its name.
    pub(crate) fn take_like(
        &mut self,
        wanted: &Path,
        first_number: u32,
        is_free: impl Fn(&Path) -> bool,
    ) -> Result<PathBuf, Skip> {
        let mut path = wanted.to_owned();
        for number in first_number..first_number + MOST_TRIES {
            if !self.has(&path) && is_free(&path) {
                self.take(&path);
                return Ok(path);
            }
            path.set_file_name(numbered_name(wanted, number));
        }
        Err(Skip::Occupied)
    }
}

/// `report (2).pdf`, shortened where needed to leave room for the number and for the Trash's own ending.
fn numbered_name(path: &Path, number: u32) -> OsString {
    let shortened = |part: Option<&OsStr>, most_bytes: usize| {
        let text = part.unwrap_or_default().to_string_lossy();
        text[..text.floor_char_boundary(most_bytes)].to_owned()
    };
    let stem = shortened(path.file_stem(), 180);
    let ending = shortened(path.extension(), 30);
    let dot = if ending.is_empty() { "" } else { "." };
    format!("{stem} ({number}){dot}{ending}").into()
}
