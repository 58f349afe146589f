//! Telling, without changing anything, whether two paths may lead to one file or folder.
//!
//! On a plain volume, device and inode number settle it. Anywhere else they prove nothing: a pool or
//! share repeats the numbers of its disks or makes them up, and a mirror gives new ones.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::model::{DirId, FileId, Stamp, Stat, Time, Tree};
use crate::platform::{self, folder_stat};

/// Whether these may be one file or folder seen twice. No copy has its original's change time.
pub(crate) fn may_be_one(a: Stamp, b: Stamp) -> bool {
    let changed_together = a.changed_nanos == b.changed_nanos && has_exact_change_time(a);
    a.size == b.size && a.modified == b.modified && (a.inode == b.inode || changed_together)
}

/// FAT and many shares have none, and repeat the date in its place, in steps of 10 ms or more.
pub(super) fn has_exact_change_time(stamp: Stamp) -> bool {
    stamp.changed_nanos % 10_000_000 != 0
}

/// Files by what a second view of them would show too. One stands for all that agree in that, so
/// a look-up takes no longer among many copies.
#[derive(Default)]
pub(crate) struct Suspects(BTreeMap<(Mark, bool), FileId>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Inode(u64, Time, u64),
    Changed(u64, Time, i64),
}

impl Mark {
    fn both(stamp: Stamp) -> [Self; 2] {
        [
            Self::Inode(stamp.size, stamp.modified, stamp.inode),
            Self::Changed(stamp.size, stamp.modified, stamp.changed_nanos),
        ]
    }
}

impl Suspects {
    pub(crate) fn add(&mut self, file: FileId, stamp: Stamp, is_plain: bool) {
        for mark in Mark::both(stamp) {
            self.0.insert((mark, is_plain), file);
        }
    }

    /// Those with its size and date, and its inode number or change time. A file on a plain volume
    /// is never a view of another on one.
    pub(crate) fn like(&self, stamp: Stamp, is_plain: bool) -> impl Iterator<Item = FileId> {
        let marks = Mark::both(stamp).into_iter();
        let found = marks.flat_map(move |mark| self.0.range((mark, false)..=(mark, !is_plain)));
        found.map(|(_, &file)| file)
    }
}

/// Asks once for each device whether its volume is plain.
#[derive(Default)]
pub(crate) struct PlainDevices(HashMap<u64, bool>);

impl PlainDevices {
    pub(crate) fn has(&mut self, device: u64, folder: &Path) -> bool {
        let ask = || platform::volume(folder).is_plain;
        *self.0.entry(device).or_insert_with(ask)
    }

    pub(crate) fn has_dir(&mut self, tree: &Tree, dir: DirId) -> bool {
        let device = tree.dir(dir).identity.device;
        match self.0.get(&device) {
            Some(&is_plain) => is_plain,
            None => self.has(device, &tree.dir_path(dir)),
        }
    }
}

/// A folder that is to be recognised by whatever path it is reached.
pub(super) struct KnownFolder {
    pub(super) path: PathBuf,
    pub(super) stat: Stat,
    is_plain: OnceLock<bool>,
}

impl KnownFolder {
    pub(super) fn at(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            stat: folder_stat(path)?,
            is_plain: OnceLock::new(),
        })
    }

    pub(super) fn is_plain(&self) -> bool {
        let ask = || platform::volume(&self.path).is_plain;
        *self.is_plain.get_or_init(ask)
    }

    /// Only a folder that has its numbers or its times costs a call to the system.
    pub(super) fn shows_at(&self, path: &Path, stat: &Stat) -> bool {
        if stat.identity == self.stat.identity && self.is_plain() {
            return true;
        }
        if !may_be_one(stat.stamp(), self.stat.stamp()) {
            return false;
        }
        // Two sticks that were filled alike have equal numbers and equal dates.
        if stat.identity.device != self.stat.identity.device && !has_exact_change_time(stat.stamp())
        {
            return false;
        }
        if self.is_plain() && platform::volume(path).is_plain {
            return false;
        }
        // Folders that were made in one tick of the clock have equal times too.
        let is_related = stat.identity.inode == self.stat.identity.inode
            || path.file_name() == self.path.file_name()
            || stat.mount_root
            || self.stat.mount_root;
        if !is_related {
            return false;
        }
        let names = names_in(path);
        !names.is_empty() && names == names_in(&self.path)
    }
}

pub(super) fn names_in(folder: &Path) -> BTreeSet<OsString> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name()).collect()
}
