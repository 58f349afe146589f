//! What a scan found: groups of identical files, and an account of everything else.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Algorithm, Digest, DirId, Entry, FileId, Tree};

/// One physical file with all the names that the scan found for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replica<'a>(&'a [FileId]);

impl<'a> Replica<'a> {
    pub fn names(self) -> &'a [FileId] {
        self.0
    }

    pub fn first(self) -> FileId {
        self.0[0]
    }

    pub fn entry(self, tree: &Tree) -> &Entry {
        tree.file(self.first())
    }

    /// The space that removing it gives back: none while a hard link outside the scan holds on to it.
    pub fn freeable(self, tree: &Tree) -> u64 {
        let entry = self.entry(tree);
        if usize::from(entry.links) > self.0.len() {
            0
        } else {
            entry.own_bytes()
        }
    }
}

/// Two or more replicas with one digest.
#[derive(Clone, Debug)]
pub struct Group {
    pub digest: Digest,
    /// In path order, except that the names of one replica are adjacent.
    files: Box<[FileId]>,
    /// The space that keeping only one replica gives back.
    pub reclaimable: u64,
}

impl Group {
    /// `None` unless the names belong to at least two physical files.
    pub fn new(tree: &Tree, digest: Digest, mut files: Vec<FileId>) -> Option<Self> {
        files.sort_unstable_by(|&a, &b| {
            tree.dir_of(a)
                .cmp(&tree.dir_of(b))
                .then_with(|| tree.name_bytes(a).cmp(tree.name_bytes(b)))
        });
        files.dedup();
        let mut first_seen = foldhash::HashMap::default();
        for (at, &file) in files
            .iter()
            .enumerate()
            .filter(|(_, file)| tree.file(**file).links != 1)
        {
            first_seen.entry(tree.file(file).identity).or_insert(at);
        }
        if !first_seen.is_empty() {
            let mut placed: Vec<_> = files.iter().copied().enumerate().collect();
            placed.sort_by_key(|&(at, file)| {
                *first_seen.get(&tree.file(file).identity).unwrap_or(&at)
            });
            files = placed.into_iter().map(|(_, file)| file).collect();
        }
        let mut group = Self {
            digest,
            files: files.into(),
            reclaimable: 0,
        };
        let freeable = || group.replicas(tree).map(|replica| replica.freeable(tree));
        freeable().nth(1)?;
        group.reclaimable = freeable().sum::<u64>() - freeable().min()?;
        Some(group)
    }

    /// One that `new` made before, in the order that it gave. `None` if it does not fit the tree.
    pub(crate) fn as_saved(
        tree: &Tree,
        digest: Digest,
        files: Box<[FileId]>,
        reclaimable: u64,
    ) -> Option<Self> {
        if files.len() < 2 || files.iter().any(|file| file.index() >= tree.file_count()) {
            return None;
        }
        Some(Self {
            digest,
            files,
            reclaimable,
        })
    }

    pub fn files(&self) -> &[FileId] {
        &self.files
    }

    pub fn size(&self, tree: &Tree) -> u64 {
        tree.file(self.files[0]).size
    }

    pub fn replicas<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = Replica<'a>> + Clone {
        self.files
            .chunk_by(|&a, &b| tree.file(a).identity == tree.file(b).identity)
            .map(Replica)
    }

    /// The group that is left with only some of the names, if it still is one.
    pub fn retaining(&self, tree: &Tree, keep: impl Fn(FileId) -> bool) -> Option<Self> {
        Self::new(
            tree,
            self.digest,
            self.files
                .iter()
                .copied()
                .filter(|&file| keep(file))
                .collect(),
        )
    }
}

/// A file or folder that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub path: PathBuf,
    pub reason: String,
}

impl Problem {
    pub fn new(path: impl Into<PathBuf>, error: &std::io::Error) -> Self {
        Self {
            path: path.into(),
            reason: crate::text::cause(error),
        }
    }
}

/// Why a scan passed something over. A skipped folder counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Hidden,
    VersionControl,
    Dependencies,
    Bundle,
    Trash,
    OwnData,
    Empty,
    TooSmall,
    TooLarge,
    Excluded,
    Symlink,
    Special,
    CloudPlaceholder,
    OtherFileSystem,
    SeenAlready,
    Litter,
}

impl Omission {
    pub fn label(self) -> &'static str {
        match self {
            Self::Hidden => "hidden files and folders",
            Self::VersionControl => "version-control stores",
            Self::Dependencies => "dependency and cache folders",
            Self::Bundle => "app bundles and photo libraries",
            Self::Trash => "trash folders",
            Self::OwnData => "Twinfold's own data",
            Self::Empty => "empty files",
            Self::TooSmall => "files below the minimum size",
            Self::TooLarge => "files above the maximum size",
            Self::Excluded => "excluded by a pattern",
            Self::Symlink => "symbolic links",
            Self::Special => "pipes, devices and system folders",
            Self::CloudPlaceholder => "files that are only in the cloud",
            Self::OtherFileSystem => "folders on other file systems",
            Self::SeenAlready => "second paths to something already scanned",
            Self::Litter => "thumbnail caches and folder settings",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub files: u64,
    pub bytes: u64,
}

impl Tally {
    pub fn file(bytes: u64) -> Self {
        Self { files: 1, bytes }
    }
}

impl std::ops::AddAssign for Tally {
    /// Saturates, as a few sparse files can claim more bytes than fit.
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            files: self.files + other.files,
            bytes: self.bytes.saturating_add(other.bytes),
        };
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total += part);
        total
    }
}

#[derive(Clone, Debug, Default)]
pub struct ScanStats {
    pub files: u64,
    pub bytes: u64,
    pub bytes_read: u64,
    pub ruled_out_by_size: Tally,
    pub ruled_out_by_sample: Tally,
    pub ruled_out_by_content: Tally,
    /// Physical files in groups.
    pub proven: Tally,
    pub seconds: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub tree: Arc<Tree>,
    /// The folders that were asked for.
    pub roots: Vec<DirId>,
    pub algorithm: Algorithm,
    /// The largest savings first.
    pub groups: Vec<Group>,
    pub problems: Vec<Problem>,
    pub skipped: BTreeMap<Omission, u64>,
    pub stats: ScanStats,
    /// Things worth telling that did not affect the result, such as an index that could not be used.
    pub notes: Vec<String>,
    /// False when the scan was stopped: its groups are true, but there may be more.
    pub complete: bool,
}
