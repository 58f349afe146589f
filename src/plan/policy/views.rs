//! Recognising protected files through a view, such as bindfs, mergerfs or an overlay.
//!
//! A view has a device and often inode numbers of its own, and the mount table does not say what it
//! shows. But it passes on each file's name, size and times, and no copy has its original's change time.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::follow;
use crate::error::Result;
use crate::model::{Control, Kind, Mount, Stamp, Stat};
use crate::platform::{self, Folder, folder_stat};

/// The mount that a folder is on.
pub(super) struct Side {
    pub mount: Mount,
    pub device: u64,
    pub is_plain: bool,
    pub may_be_view: bool,
}

impl Side {
    pub(crate) fn of(folder: &Path) -> Option<Self> {
        let mount = platform::mount_of(folder).ok()?;
        let is_plain = platform::volume(folder).is_plain;
        Some(Self {
            device: follow::identity(folder).ok()?.device,
            may_be_view: !is_plain && !is_disk(&mount),
            is_plain,
            mount,
        })
    }

    fn may_share_files_with(&self, other: &Self) -> bool {
        self.device != other.device && (self.may_be_view || other.may_be_view)
    }

    /// Whether the two paths end alike, for as far as both lie below their mount points.
    fn ends_alike(&self, path: &Path, other: &Self, other_path: &Path) -> bool {
        let own = path.strip_prefix(&self.mount.point).unwrap_or(path);
        let others = other_path
            .strip_prefix(&other.mount.point)
            .unwrap_or(other_path);
        own.ends_with(others) || others.ends_with(own)
    }
}

/// Only a file system on a disk of its own is known by a UUID or by its drive. That matters for FAT,
/// where copies on two sticks may well agree in all their times.
fn is_disk(mount: &Mount) -> bool {
    mount.volume.starts_with("uuid:") || mount.volume.starts_with("drive:")
}

/// What a view leaves as it is.
type Look = (u64, i64, u32, i64);

fn look(stamp: Stamp) -> Look {
    let modified = stamp.modified;
    (
        stamp.size,
        modified.seconds,
        modified.nanos,
        stamp.changed_nanos,
    )
}

/// What of a protected folder lies on one mount.
struct Part {
    top: PathBuf,
    side: Side,
    folder: Rc<Path>,
    /// Read only if a view is involved.
    contents: OnceCell<HashMap<Look, Vec<PathBuf>>>,
}

impl Part {
    fn with_look(&self, stamp: Stamp, control: &Control) -> Result<&[PathBuf]> {
        let contents = self.contents.get_or_init(|| self.read(control));
        control.check()?;
        Ok(contents.get(&look(stamp)).map_or(&[], Vec::as_slice))
    }

    fn read(&self, control: &Control) -> HashMap<Look, Vec<PathBuf>> {
        let mut contents = HashMap::<Look, Vec<PathBuf>>::new();
        let mut note =
            |stat: Stat, path| contents.entry(look(stat.stamp())).or_default().push(path);
        if let Ok(stat) = folder_stat(&self.top) {
            note(stat, self.top.clone());
        }
        let mut waiting = vec![self.top.clone()];
        while let Some(folder) = waiting.pop().filter(|_| !control.is_stopped()) {
            for (path, stat) in entries(&folder) {
                if stat.kind == Kind::Folder && !stat.mount_root {
                    waiting.push(path.clone());
                }
                note(stat, path);
            }
        }
        contents
    }
}

fn entries(path: &Path) -> Vec<(PathBuf, Stat)> {
    let mut entries = Vec::new();
    let Ok(folder) = Folder::open(path) else {
        return entries;
    };
    for entry in path.read_dir().into_iter().flatten().flatten() {
        if let Ok(stat) = folder.stat(&entry.file_name()) {
            entries.push((entry.path(), stat));
        }
    }
    entries
}

pub(super) struct Views<'a> {
    parts: Vec<Part>,
    control: &'a Control,
    folders: HashMap<PathBuf, Option<Rc<Path>>>,
}

impl<'a> Views<'a> {
    /// Takes the top of each part, with the protected folder that it belongs to.
    pub(crate) fn new(tops: Vec<(PathBuf, Rc<Path>)>, control: &'a Control) -> Self {
        let mut parts = Vec::new();
        for (top, folder) in tops {
            if let Some(side) = Side::of(&top) {
                parts.push(Part {
                    top,
                    side,
                    folder,
                    contents: OnceCell::new(),
                });
            }
        }
        Self {
            parts,
            control,
            folders: HashMap::new(),
        }
    }

    /// Never between plain volumes, so nothing is read for those.
    pub(crate) fn concern(&self, side: &Side) -> bool {
        self.parts
            .iter()
            .any(|part| part.side.may_share_files_with(side))
    }

    /// The protected folder that holds this file under another path.
    pub(crate) fn file(&self, side: &Side, stamp: Stamp, path: &Path) -> Result<Option<Rc<Path>>> {
        self.find(side, stamp, path, |_| true)
    }

    /// The protected folder that this folder, or one above it on its mount, is a view of.
    pub(crate) fn folder(&mut self, side: &Side, path: &Path) -> Result<Option<Rc<Path>>> {
        if !self.concern(side) || !path.starts_with(&side.mount.point) {
            return Ok(None);
        }
        if let Some(known) = self.folders.get(path) {
            return Ok(known.clone());
        }
        let mut found = self.folder_itself(side, path)?;
        if found.is_none()
            && let Some(above) = path.parent()
        {
            found = self.folder(side, above)?;
        }
        self.folders.insert(path.to_owned(), found.clone());
        Ok(found)
    }

    fn folder_itself(&self, side: &Side, path: &Path) -> Result<Option<Rc<Path>>> {
        if let Ok(stat) = folder_stat(path) {
            // Making a folder gives it and the one above it the same times.
            let has_names = |other: &Path| {
                let own = follow::names(path);
                let others = follow::names(other);
                others.is_subset(&own) && others.is_empty() == own.is_empty()
            };
            if let Some(folder) = self.find(side, stat.stamp(), path, has_names)? {
                return Ok(Some(folder));
            }
        }
        // A union of several folders has the times of only one, but the files of all.
        for (file, stat) in entries(path) {
            if stat.kind == Kind::File
                && let Some(folder) = self.file(side, stat.stamp(), &file)?
            {
                return Ok(Some(folder));
            }
        }
        Ok(None)
    }

    fn find(
        &self,
        side: &Side,
        stamp: Stamp,
        path: &Path,
        agrees: impl Fn(&Path) -> bool,
    ) -> Result<Option<Rc<Path>>> {
        for part in self
            .parts
            .iter()
            .filter(|it| it.side.may_share_files_with(side))
        {
            for other in part.with_look(stamp, self.control)? {
                if side.ends_alike(path, &part.side, other) && agrees(other) {
                    return Ok(Some(part.folder.clone()));
                }
            }
        }
        Ok(None)
    }
}
