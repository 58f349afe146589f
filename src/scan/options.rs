//! What to scan and how.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::content::Hashing;
use crate::error::{FindingError, Result};
use crate::input::Patterns;
use crate::model::{PatternUse, Tree};
use crate::platform::{self, Volume};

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
    /// An inventory also finds the copies that its folder's files have among themselves.
    pub finds_repeats: bool,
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
            finds_repeats: false,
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
    pub(crate) fn for_volume_of(&self, tree: &Tree) -> Self {
        let spins = volumes(tree, self)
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
            .clamp(1, 130)
    }

    /// How many folders the walk may hold open besides: what the readers leave over.
    pub(super) fn open_parents(&self) -> usize {
        spare_descriptors().saturating_sub(self.readers() * (self.descriptors_per_reader() + 2))
    }

    /// Refuses options that no scan could follow.
    pub(crate) fn check(&self, home: &platform::Home) -> Result<()> {
        if self.min_size > self.max_size {
            return Err(FindingError::SizesCrossed {
                least: self.min_size,
                most: self.max_size,
            }
            .into());
        }
        self.exclude_matcher(&home.folder)?;
        Ok(())
    }

    pub(super) fn exclude_matcher(&self, home: &Path) -> Result<Patterns> {
        Ok(Patterns::new(&self.excludes, PatternUse::Exclude, home)?)
    }
}

/// The volume of each device that has files, with the user's word on whether it spins.
pub(crate) fn volumes(tree: &Tree, options: &ScanOptions) -> HashMap<u64, Volume> {
    let mut volumes = HashMap::default();
    for id in tree.dir_ids().filter(|&id| !tree.dir(id).files.is_empty()) {
        let device = tree.dir(id).identity.device;
        volumes.entry(device).or_insert_with(|| {
            let mut volume = platform::volume(&tree.dir_path(id));
            if let Some(spins) = options.spinning {
                volume.spindle = spins.then_some(device);
            }
            volume
        });
    }
    volumes
}

/// Some are set aside for the standard streams, the index and the output.
fn spare_descriptors() -> usize {
    platform::descriptor_limit().saturating_sub(12).max(1)
}
