//! Every file that a walk found, stored compactly: a path shares its folders with its neighbours.
//!
//! Folders are numbered in depth-first order and files in the order of their folders, so all that lies
//! below a folder is one range of numbers.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Identity, Kind, Stamp, Stat, Tally, Time, name_from_bytes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DirId(pub u32);

/// One name of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

impl DirId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl FileId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a folder is part of, from the freest to the most guarded. Folders inherit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    #[default]
    Plain,
    WorkTree,
    /// Dependencies, caches and the like, which a program may delete or need at any time.
    AppData,
    /// An app bundle, a photo library or a repository's store.
    Sealed,
}

/// A file's part in a set that belongs together, such as a photo and its `.xmp`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Alone,
    Accompanied,
}

/// What the walk saw of one name of a file. There may be millions, so it is packed.
#[derive(Debug)]
pub struct Entry {
    inode: u64,
    pub size: u64,
    modified_seconds: i64,
    changed_nanos: i64,
    modified_nanos: u32,
    name_end: u32,
    /// Blocks that belong to this file alone. The scan lowers it on finding shared extents.
    own_kib: AtomicU32,
    pub links: u16,
    pub role: Role,
}

impl Entry {
    pub(crate) fn modified(&self) -> Time {
        Time {
            seconds: self.modified_seconds,
            nanos: self.modified_nanos,
        }
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp {
            inode: self.inode,
            size: self.size,
            modified: self.modified(),
            changed_nanos: self.changed_nanos,
        }
    }

    pub(crate) fn own_bytes(&self) -> u64 {
        match self.own_kib.load(Relaxed) {
            u32::MAX => self.size,
            kib => u64::from(kib) * 1024,
        }
    }

    pub(crate) fn set_own_bytes(&self, bytes: u64) {
        self.own_kib
            .store(bytes.div_ceil(1024).try_into().unwrap_or(u32::MAX), Relaxed);
    }
}

/// Those of a folder's files. Only an overlay or a pool has more than one.
#[derive(Debug)]
enum Devices {
    Shared(u64),
    Each(Vec<u64>),
}

impl Default for Devices {
    fn default() -> Self {
        Self::Shared(0)
    }
}

/// One folder, with the files directly in it.
#[derive(Debug, Default)]
pub struct Dir {
    pub name: Box<[u8]>,
    pub parent: Option<DirId>,
    /// One past the last folder below this one.
    pub end: DirId,
    pub first_file: FileId,
    pub identity: Identity,
    pub zone: Zone,
    /// The top of a repository or bundle, which is only of use whole.
    pub is_unit: bool,
    pub is_mount_root: bool,
    /// False above the scanned folders, and where only some named files were asked for.
    pub is_listed: bool,
    /// Entries directly in it that were skipped or unreadable.
    pub unseen: u32,
    pub files: Vec<Entry>,
    names: Vec<u8>,
    devices: Devices,
}

impl Dir {
    pub(crate) fn push_file(&mut self, name: &[u8], stat: &Stat, role: Role) {
        self.names.extend_from_slice(name);
        let entry = Entry {
            inode: stat.identity.inode,
            size: stat.size,
            modified_seconds: stat.modified.seconds,
            modified_nanos: stat.modified.nanos,
            changed_nanos: stat.changed.wrapping_nanos(),
            name_end: self.names.len() as u32,
            own_kib: AtomicU32::new(0),
            links: stat.links.try_into().unwrap_or(u16::MAX),
            role,
        };
        entry.set_own_bytes(stat.allocated);
        self.files.push(entry);
        self.set_device(self.files.len() - 1, stat.identity.device);
    }

    fn set_device(&mut self, at: usize, device: u64) {
        match &mut self.devices {
            Devices::Shared(shared) if *shared == device || self.files.len() == 1 => {
                *shared = device;
            }
            Devices::Shared(shared) => {
                let mut each = vec![*shared; self.files.len()];
                each[at] = device;
                self.devices = Devices::Each(each);
            }
            Devices::Each(each) => {
                each.resize(self.files.len(), device);
                each[at] = device;
            }
        }
    }

    pub(crate) fn file_identity(&self, at: usize) -> Identity {
        Identity {
            device: match &self.devices {
                Devices::Shared(device) => *device,
                Devices::Each(each) => each[at],
            },
            inode: self.files[at].inode,
        }
    }

    pub(crate) fn reserve(&mut self, files: usize, name_bytes: usize) {
        self.files.reserve_exact(files);
        self.names.reserve_exact(name_bytes);
    }

    /// The names of its files, in order, with nothing between them.
    pub(crate) fn joined_file_names(&self) -> &[u8] {
        &self.names
    }

    pub(crate) fn file_name(&self, at: usize) -> &[u8] {
        let start = at
            .checked_sub(1)
            .map_or(0, |before| self.files[before].name_end);
        &self.names[start as usize..self.files[at].name_end as usize]
    }

    pub(crate) fn file_ids(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (self.first_file.0..self.first_file.0 + self.files.len() as u32).map(FileId)
    }
}

/// Something that the walk met and did not take in: a link, a pipe, or a file or folder passed over.
#[derive(Clone, Debug)]
pub struct Unscanned {
    pub path: PathBuf,
    pub kind: Kind,
    /// Empty unless it is a symlink.
    pub link_text: PathBuf,
}

#[derive(Debug, Default)]
pub struct Tree {
    pub dirs: Vec<Dir>,
    dir_of: Vec<DirId>,
    /// Files that a known symlink relies on, itself or by way of a folder.
    pub link_targets: HashSet<Identity>,
    /// Only filled by a walk that takes stock of everything.
    pub unscanned: Vec<Unscanned>,
}

impl Tree {
    /// `dirs` must be in depth-first order, siblings by name, with their parents set.
    pub(crate) fn new(mut dirs: Vec<Dir>) -> Self {
        let mut dir_of = Vec::with_capacity(dirs.iter().map(|dir| dir.files.len()).sum());
        for (at, dir) in dirs.iter_mut().enumerate() {
            dir.first_file = FileId(dir_of.len() as u32);
            dir.end = DirId(at as u32 + 1);
            dir_of.extend(std::iter::repeat_n(DirId(at as u32), dir.files.len()));
        }
        for at in (0..dirs.len()).rev() {
            if let Some(parent) = dirs[at].parent {
                dirs[parent.index()].end = dirs[parent.index()].end.max(dirs[at].end);
            }
        }
        Self {
            dirs,
            dir_of,
            ..Self::default()
        }
    }

    pub fn file_count(&self) -> usize {
        self.dir_of.len()
    }

    pub fn file_ids(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.dir_of.len() as u32).map(FileId)
    }

    /// Every file in order, without looking each one up.
    pub(crate) fn files(&self) -> impl Iterator<Item = (FileId, &Entry)> {
        self.dirs
            .iter()
            .flat_map(|dir| dir.file_ids().zip(&dir.files))
    }

    pub fn dir_ids(&self) -> impl DoubleEndedIterator<Item = DirId> + use<> {
        (0..self.dirs.len() as u32).map(DirId)
    }

    pub fn dir(&self, id: DirId) -> &Dir {
        &self.dirs[id.index()]
    }

    pub fn dir_of(&self, file: FileId) -> DirId {
        self.dir_of[file.index()]
    }

    pub fn file(&self, id: FileId) -> &Entry {
        let dir = self.dir(self.dir_of(id));
        &dir.files[id.index() - dir.first_file.index()]
    }

    /// The physical file that this is a name of.
    pub fn identity(&self, id: FileId) -> Identity {
        let dir = self.dir(self.dir_of(id));
        dir.file_identity(id.index() - dir.first_file.index())
    }

    pub(crate) fn set_device(&mut self, id: FileId, device: u64) {
        let dir = self.dir_of(id);
        let dir = &mut self.dirs[dir.index()];
        dir.set_device(id.index() - dir.first_file.index(), device);
    }

    pub fn name_bytes(&self, id: FileId) -> &[u8] {
        let dir = self.dir(self.dir_of(id));
        dir.file_name(id.index() - dir.first_file.index())
    }

    pub fn name(&self, id: FileId) -> Cow<'_, OsStr> {
        name_from_bytes(self.name_bytes(id))
    }

    /// Brings these files' entries and names into the processor's cache. A loop that does nothing
    /// else waits for many of them at once, where one that works on them waits for each in turn.
    pub(crate) fn prefetch(&self, files: impl Iterator<Item = FileId>) {
        let mut sum = 0u64;
        for id in files {
            let dir = self.dir(self.dir_of(id));
            let entry = &dir.files[id.index() - dir.first_file.index()];
            let last_letter = dir.names.get((entry.name_end as usize).wrapping_sub(1));
            sum ^= entry.inode ^ u64::from(last_letter.copied().unwrap_or(0));
            sum ^= u64::from(dir.name.first().copied().unwrap_or(0));
        }
        std::hint::black_box(sum);
    }

    pub(crate) fn dir_name(&self, id: DirId) -> Cow<'_, OsStr> {
        name_from_bytes(&self.dir(id).name)
    }

    /// The space that removing just this name gives back.
    pub(crate) fn freeable_alone(&self, id: FileId) -> u64 {
        if self.file(id).links == 1 {
            self.file(id).own_bytes()
        } else {
            0
        }
    }

    pub fn zone(&self, file: FileId) -> Zone {
        self.dir(self.dir_of(file)).zone
    }

    /// The folder itself, then each one above it.
    pub(crate) fn ancestors(&self, id: DirId) -> impl Iterator<Item = DirId> {
        std::iter::successors(Some(id), |&id| self.dir(id).parent)
    }

    pub(crate) fn children(&self, id: DirId) -> impl Iterator<Item = DirId> {
        self.siblings(DirId(id.0 + 1), self.dir(id).end)
    }

    /// The folders with no parent: `/`, or one for each drive.
    pub(crate) fn tops(&self) -> impl Iterator<Item = DirId> {
        self.siblings(DirId(0), DirId(self.dirs.len() as u32))
    }

    fn siblings(&self, first: DirId, end: DirId) -> impl Iterator<Item = DirId> {
        let within = move |id: DirId| (id < end).then_some(id);
        std::iter::successors(within(first), move |&id| within(self.dir(id).end))
    }

    pub fn dir_path(&self, id: DirId) -> PathBuf {
        let mut path = self
            .dir(id)
            .parent
            .map_or_else(|| PathBuf::with_capacity(128), |above| self.dir_path(above));
        path.push(self.dir_name(id));
        path
    }

    pub fn path(&self, id: FileId) -> PathBuf {
        let mut path = self.dir_path(self.dir_of(id));
        path.push(self.name(id));
        path
    }

    /// Whether `inner` is `outer` or lies below it.
    pub(crate) fn contains(&self, outer: DirId, inner: DirId) -> bool {
        (outer..self.dir(outer).end).contains(&inner)
    }

    /// Whether the file is in `outer`, or below it.
    pub(crate) fn holds(&self, outer: DirId, file: FileId) -> bool {
        self.contains(outer, self.dir_of(file))
    }

    /// The numbers of the files in and below a folder.
    pub(crate) fn file_range(&self, id: DirId) -> Range<u32> {
        let after = self.dirs.get(self.dir(id).end.index());
        self.dir(id).first_file.0..after.map_or(self.file_count() as u32, |dir| dir.first_file.0)
    }

    /// The folder itself, and all below it.
    pub(crate) fn dirs_below(&self, id: DirId) -> impl Iterator<Item = DirId> + use<> {
        (id.0..self.dir(id).end.0).map(DirId)
    }

    pub(crate) fn files_below(&self, id: DirId) -> impl ExactSizeIterator<Item = FileId> + use<> {
        self.file_range(id).map(FileId)
    }

    pub(crate) fn common_ancestor(&self, a: DirId, b: DirId) -> Option<DirId> {
        self.ancestors(a).find(|&above| self.contains(above, b))
    }

    pub fn find_dir(&self, path: &Path) -> Option<DirId> {
        match (path.parent(), path.file_name()) {
            (Some(parent), Some(name)) => self
                .children(self.find_dir(parent)?)
                .find(|&id| self.dir_name(id) == name),
            _ => self
                .tops()
                .find(|&id| Path::new(&self.dir_name(id)) == path),
        }
    }

    /// Like `find_dir` for many paths, in time that does not grow with the product of paths and folders.
    pub(crate) fn find_dirs<'a>(
        &self,
        paths: impl ExactSizeIterator<Item = &'a Path>,
    ) -> Vec<Option<DirId>> {
        if paths.len() < 16 {
            return paths.map(|path| self.find_dir(path)).collect();
        }
        let by_path: foldhash::HashMap<PathBuf, DirId> =
            self.dir_ids().map(|id| (self.dir_path(id), id)).collect();
        paths.map(|path| by_path.get(path).copied()).collect()
    }

    /// One answer for each path.
    pub fn find_files<'a>(&self, paths: impl Iterator<Item = &'a Path>) -> Vec<Option<FileId>> {
        let paths: Vec<&Path> = paths.collect();
        let dirs = self.find_dirs(paths.iter().map(|path| path.parent().unwrap_or(path)));
        let mut by_name = foldhash::HashMap::<DirId, foldhash::HashMap<&[u8], FileId>>::default();
        let find = |(path, dir): (&Path, Option<DirId>)| {
            let dir = dir?;
            let files = by_name.entry(dir).or_insert_with(|| {
                let files = self.dir(dir).file_ids();
                files.map(|file| (self.name_bytes(file), file)).collect()
            });
            files.get(path.file_name()?.as_encoded_bytes()).copied()
        };
        paths.into_iter().zip(dirs).map(find).collect()
    }

    /// Sums up where files outside `dir` lie: one line for each branch that parts from the way to `dir`, named by
    /// the deepest folder that holds all its files. The most bytes first.
    pub(crate) fn places(
        &self,
        dir: DirId,
        files: impl Iterator<Item = FileId>,
    ) -> Vec<(DirId, Tally)> {
        let mut branches = foldhash::HashMap::<DirId, (DirId, Tally)>::default();
        for file in files {
            let own = self.dir_of(file);
            let is_apart = |&above: &DirId| !self.contains(above, dir) && self.dir(above).is_listed;
            let branch = self
                .ancestors(own)
                .take_while(is_apart)
                .last()
                .unwrap_or(own);
            let (place, tally) = branches.entry(branch).or_insert((own, Tally::default()));
            *place = self.common_ancestor(*place, own).unwrap_or(own);
            *tally += Tally::file(self.file(file).size);
        }
        let mut places: Vec<_> = branches.into_values().collect();
        places.sort_by_key(|&(place, tally)| (std::cmp::Reverse(tally.bytes), place));
        places
    }

    /// Computes a value for each folder from that of its parent.
    pub(crate) fn inherit<T>(&self, mut value: impl FnMut(DirId, Option<&T>) -> T) -> Vec<T> {
        let mut values: Vec<T> = Vec::with_capacity(self.dirs.len());
        for id in self.dir_ids() {
            values.push(value(
                id,
                self.dir(id).parent.map(|parent| &values[parent.index()]),
            ));
        }
        values
    }

    /// Adds each folder's value to all the folders above it.
    pub(crate) fn roll_up<T: Copy + std::ops::AddAssign>(&self, values: &mut [T]) {
        for id in self.dir_ids().rev() {
            if let Some(parent) = self.dir(id).parent {
                let value = values[id.index()];
                values[parent.index()] += value;
            }
        }
    }
}

/// The deepest folder that holds all of these.
pub(crate) fn common_folder<'a>(folders: impl Iterator<Item = &'a Path>) -> Option<&'a Path> {
    folders.reduce(|common, folder| {
        common
            .ancestors()
            .find(|above| folder.starts_with(above))
            .unwrap_or(common)
    })
}
