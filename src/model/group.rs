//! Groups of identical files.

use super::{Digest, Entry, FileId, Tree};

/// One physical file with all the names that the scan found for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replica<'a>(&'a [FileId]);

impl<'a> Replica<'a> {
    pub(crate) fn names(self) -> &'a [FileId] {
        self.0
    }

    pub(crate) fn first(self) -> FileId {
        self.0[0]
    }

    pub(crate) fn entry(self, tree: &Tree) -> &Entry {
        tree.file(self.first())
    }

    /// The space that removing it gives back: none while a hard link outside the scan holds on to it.
    pub(crate) fn freeable(self, tree: &Tree) -> u64 {
        let entry = self.entry(tree);
        if usize::from(entry.links) > self.0.len() {
            0
        } else {
            entry.own_bytes()
        }
    }
}

/// Most groups have two or three, which need no allocation.
#[derive(Clone, Debug)]
enum Names {
    Two([FileId; 2]),
    Three([FileId; 3]),
    /// The outer box keeps every kind as small as the others.
    Many(Box<Box<[FileId]>>),
}

impl From<&[FileId]> for Names {
    fn from(files: &[FileId]) -> Self {
        match *files {
            [a, b] => Self::Two([a, b]),
            [a, b, c] => Self::Three([a, b, c]),
            _ => Self::Many(Box::new(files.into())),
        }
    }
}

impl std::ops::Deref for Names {
    type Target = [FileId];

    fn deref(&self) -> &[FileId] {
        match self {
            Self::Two(files) => files,
            Self::Three(files) => files,
            Self::Many(files) => files,
        }
    }
}

/// Two or more replicas with one digest.
#[derive(Clone, Debug)]
pub struct Group {
    pub digest: Digest,
    /// In path order, except that the names of one replica are adjacent.
    files: Names,
    /// The space that keeping only one replica gives back.
    pub reclaimable: u64,
}

impl Group {
    /// `None` unless the names belong to at least two physical files.
    pub(crate) fn new(tree: &Tree, digest: Digest, mut files: Vec<FileId>) -> Option<Self> {
        files.sort_unstable_by(|&a, &b| {
            tree.dir_of(a)
                .cmp(&tree.dir_of(b))
                .then_with(|| tree.name_bytes(a).cmp(tree.name_bytes(b)))
        });
        files.dedup();
        let files = with_links_together(tree, files);
        let mut group = Self {
            digest,
            files: files.as_slice().into(),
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
        files: &[FileId],
        reclaimable: u64,
    ) -> Option<Self> {
        if files.len() < 2 || files.iter().any(|file| file.index() >= tree.file_count()) {
            return None;
        }
        Some(Self {
            digest,
            files: files.into(),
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
            .chunk_by(|&a, &b| tree.identity(a) == tree.identity(b))
            .map(Replica)
    }

    /// The group that is left with only some of the names, if it still is one.
    pub(crate) fn retaining(&self, tree: &Tree, keep: impl Fn(FileId) -> bool) -> Option<Self> {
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

/// Moves the further names of each physical file up to its first.
fn with_links_together(tree: &Tree, files: Vec<FileId>) -> Vec<FileId> {
    let mut first_seen = foldhash::HashMap::default();
    for (at, &file) in files.iter().enumerate() {
        if tree.file(file).links != 1 {
            first_seen.entry(tree.identity(file)).or_insert(at);
        }
    }
    if first_seen.is_empty() {
        return files;
    }
    let mut placed: Vec<_> = files.into_iter().enumerate().collect();
    placed.sort_by_key(|&(at, file)| *first_seen.get(&tree.identity(file)).unwrap_or(&at));
    placed.into_iter().map(|(_, file)| file).collect()
}
