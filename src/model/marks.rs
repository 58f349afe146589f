//! A set of files, such as the ticked ones. It is keyed by id, so sorting and filtering cannot shift it.

use super::FileId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileSet(fixedbitset::FixedBitSet);

impl FileSet {
    pub(crate) fn contains(&self, file: FileId) -> bool {
        self.0.contains(file.index())
    }

    pub(crate) fn set(&mut self, files: &[FileId], member: bool) {
        for file in files {
            if file.index() >= self.0.len() {
                self.0.grow((file.index() + 1).next_power_of_two());
            }
            self.0.set(file.index(), member);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    pub fn len(&self) -> usize {
        self.0.count_ones(..)
    }

    pub fn iter(&self) -> impl Iterator<Item = FileId> {
        self.0.ones().map(|at| FileId(at as u32))
    }
}

impl FromIterator<FileId> for FileSet {
    fn from_iter<I: IntoIterator<Item = FileId>>(files: I) -> Self {
        let mut set = Self::default();
        for file in files {
            set.set(&[file], true);
        }
        set
    }
}

/// Which files count as copies of each other when several folders were chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Matching {
    #[default]
    Anywhere,
    /// Only files in different chosen folders.
    Across,
    /// Only files in the same chosen folder.
    Within,
}

/// What the user has said of the copies in a folder, whatever the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrule {
    Leftover,
    Filed,
    Needed,
}
