//! What to scan and how.

use std::path::{Path, PathBuf};

use crate::content::Hashing;
use crate::error::{Error, Result};
use crate::input::Patterns;
use crate::model::Tree;
use crate::{platform, text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Duplicates,
    /// Also note symlinks and the like.
    Catalog,
    /// Take stock of all that is in this folder, and read only what could match something in it.
    Inventory(PathBuf),
}

impl Purpose {
    /// Not so for a catalogue, nor for checksums, which take stock of no folder in particular.
    pub(super) fn may_lead_to_removal(&self) -> bool {
        match self {
            Self::Duplicates => true,
            Self::Catalog => false,
            Self::Inventory(folder) => !folder.as_os_str().is_empty(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct ScanOptions {
    /// Real, absolute paths of folders or files.
    pub roots: Vec<PathBuf>,
    pub excludes: Vec<String>,
    pub min_size: u64,
    pub max_size: u64,
    pub everything: bool,
    pub one_file_system: bool,
    pub hashing: Hashing,
    pub threads: Option<usize>,
    pub use_index: bool,
    /// Overrides what the system says about the disks.
    pub spinning: Option<bool>,
    pub purpose: Purpose,
}

impl ScanOptions {
    pub fn new(roots: Vec<PathBuf>) -> Self {
        Self {
            roots,
            excludes: Vec::new(),
            min_size: 1,
            max_size: u64::MAX,
            everything: false,
            one_file_system: false,
            hashing: Hashing::default(),
            threads: None,
            use_index: true,
            spinning: None,
            purpose: Purpose::Duplicates,
        }
    }

    /// Skips nothing that is a regular file, however hidden or empty.
    pub fn unfiltered(self) -> Self {
        Self {
            excludes: Vec::new(),
            min_size: 0,
            max_size: u64::MAX,
            everything: true,
            one_file_system: false,
            ..self
        }
    }

    /// For a job that reads through the pool alone: one reader, if any of the files are on a spinning disk.
    pub fn for_volume_of(&self, tree: &Tree) -> Self {
        let spins = super::reader::volumes(tree, self)
            .values()
            .any(|volume| volume.spindle.is_some());
        Self {
            threads: self.threads.or(spins.then_some(1)),
            ..self.clone()
        }
    }

    /// Enough to keep a solid-state disk busy, and few enough to stay within the descriptor limit.
    pub(super) fn readers(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads
            .unwrap_or(cores.max(8))
            .clamp(1, spare_descriptors().div_ceil(4))
    }

    /// How many files each reader may keep open.
    pub(super) fn descriptors_per_reader(&self) -> usize {
        (spare_descriptors() / self.readers())
            .saturating_sub(2)
            .clamp(1, 64)
    }

    /// How many folders the walk may hold open besides: what the readers leave over.
    pub(super) fn open_parents(&self) -> usize {
        spare_descriptors().saturating_sub(self.readers() * (self.descriptors_per_reader() + 2))
    }

    pub fn check(&self, home: &platform::Home) -> Result<()> {
        if self.min_size <= self.max_size {
            return self.exclude_matcher(&home.folder).map(drop);
        }
        let (least, most) = (text::size(self.min_size), text::size(self.max_size));
        Err(Error::Refused(format!(
            "the minimum size ({least}) is above the maximum ({most})"
        )))
    }

    pub(super) fn exclude_matcher(&self, home: &Path) -> Result<Patterns> {
        Patterns::new(&self.excludes, home)
            .map_err(|error| Error::Refused(format!("cannot use this exclude pattern: {error}")))
    }
}

/// Some are set aside for the standard streams, the index and the output.
fn spare_descriptors() -> usize {
    platform::descriptor_limit().saturating_sub(12).max(1)
}
