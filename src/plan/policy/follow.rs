//! Finding a protected folder again after it was renamed, or its drive was mounted elsewhere.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::Protection;
use crate::error::OrLog;
use crate::model::{Identity, Mount, Time};
use crate::platform::{self, folder_stat};
use crate::store::settings::{ProtectedFolder, Trace, fingerprint};

const LANDMARKS: usize = 8;
/// How many folders are looked at, the nearest first, before the user is asked instead.
const FIRST_SEARCH: usize = 200_000;
const LATER_SEARCH: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    At(PathBuf),
    /// Its drive is not plugged in.
    Away,
    /// Its drive, which has this volume id, is here, and it is not. It could be any folder there.
    Lost(String),
}

pub(super) struct Followed {
    /// With what has been learnt about it.
    pub folder: ProtectedFolder,
    pub whereabouts: Whereabouts,
}

impl Followed {
    pub(crate) fn protection(&self) -> Protection {
        Protection {
            named: self.folder.path.clone(),
            whereabouts: self.whereabouts.clone(),
        }
    }
}

pub(super) fn all(folders: &[ProtectedFolder]) -> Vec<Followed> {
    let mut list: Vec<Followed> = folders.iter().cloned().map(follow).collect();
    // Another folder at a protected path gets an entry of its own, so that it is followed too.
    for at in 0..list.len() {
        let path = list[at].folder.path.clone();
        let Some(real) = real_folder(&path) else {
            continue;
        };
        let here = Whereabouts::At(real);
        let is_known = list.iter().any(|it| it.whereabouts == here);
        if is_known || list[at].protection().is_lost() {
            continue;
        }
        let newcomer = follow(ProtectedFolder { path, trace: None });
        if newcomer.folder.trace.is_none() {
            continue;
        }
        if let Whereabouts::At(place) = &list[at].whereabouts {
            list[at].folder.path = place.clone();
        }
        list.push(newcomer);
    }
    list
}

pub(super) fn real_folder(path: &Path) -> Option<PathBuf> {
    platform::real_path(path).ok().filter(|real| real.is_dir())
}

fn follow(mut folder: ProtectedFolder) -> Followed {
    let whereabouts = match &folder.trace {
        Some(trace) => locate(trace),
        None => locate_by_path(&folder.path),
    };
    match &whereabouts {
        Whereabouts::At(place) => {
            if let Some(seen) = trace(place).or_log("trace a protected folder") {
                // An empty folder may be no more than the mount point of the one that is meant.
                let is_meant = !seen.landmarks.is_empty() || seen.mount.point == *place;
                if is_meant || folder.trace.is_some() {
                    folder.trace = Some(seen);
                }
            }
        }
        Whereabouts::Lost(_) => {
            if let Some(trace) = &mut folder.trace {
                trace.was_sought = true;
            }
        }
        Whereabouts::Away => {}
    }
    Followed {
        folder,
        whereabouts,
    }
}

/// What a folder can be known by later.
pub(super) fn trace(folder: &Path) -> io::Result<Trace> {
    Ok(Trace {
        mount: platform::mount_of(folder)?,
        place: folder.to_owned(),
        inode: identity(folder)?.inode,
        born: born(folder),
        landmarks: names(folder).into_iter().take(LANDMARKS).collect(),
        was_sought: false,
    })
}

pub(super) fn identity(folder: &Path) -> io::Result<Identity> {
    Ok(folder_stat(folder)?.identity)
}

fn born(folder: &Path) -> Option<Time> {
    let created = folder.metadata().ok()?.created().ok()?;
    let since = created.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    let time = Time {
        seconds: since.as_secs() as i64,
        nanos: since.subsec_nanos(),
    };
    (!since.is_zero()).then_some(time)
}

/// The fingerprints of the names in a folder.
pub(super) fn names(folder: &Path) -> BTreeSet<u64> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        names.insert(fingerprint(entry.file_name().as_encoded_bytes()));
    }
    names
}

/// Nothing says which drive it was on, so what is left of its path must tell.
fn locate_by_path(path: &Path) -> Whereabouts {
    if let Some(real) = real_folder(path) {
        return Whereabouts::At(real);
    }
    let Some(above) = path.ancestors().find_map(real_folder) else {
        return Whereabouts::Away;
    };
    let Ok(mount) = platform::mount_of(&above) else {
        return Whereabouts::Away;
    };
    if mount.point != above && awaits_drives(&above) || is_desktop_mount_path(path, &above) {
        Whereabouts::Away
    } else {
        Whereabouts::Lost(mount.volume)
    }
}

/// A mount point is empty while its drive is away.
fn awaits_drives(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

/// Whether the missing part of `path`, below `present`, begins with a mount point that the system
/// makes for a drive and removes with it.
fn is_desktop_mount_path(path: &Path, present: &Path) -> bool {
    // With how many folders, such as the user's name, may lie between each and a mount point.
    const SHELVES: [(&str, usize); 4] = [
        ("/media", 1),
        ("/run/media", 1),
        ("/mnt", 0),
        ("/Volumes", 0),
    ];
    SHELVES.iter().any(|&(shelf, depth)| {
        let Ok(rest) = present.strip_prefix(shelf) else {
            return path.starts_with(shelf) && !Path::new(shelf).exists();
        };
        let is_drive = platform::mount_of(present).is_ok_and(|it| it.point == present);
        let levels = rest.components().count();
        levels == 0 || (levels <= depth && !is_drive)
    })
}

fn locate(trace: &Trace) -> Whereabouts {
    let lost = Whereabouts::Lost(trace.mount.volume.clone());
    let mut mounts = platform::mounts();
    // Windows lists no shares, but answers for one that is named.
    if let Ok(own) = platform::mount_of(&trace.mount.point)
        && !mounts.contains(&own)
    {
        mounts.push(own);
    }
    mounts.retain(|mount| mount.volume == trace.mount.volume);
    mounts.sort_by_key(|mount| (mount.point != trace.mount.point, mount.root.clone()));
    let mut starts: Vec<(PathBuf, &Mount)> = Vec::new();
    for mount in &mounts {
        let expected = trace.mount.translate(&trace.place, mount);
        // The source of a bind mount may be renamed while the mount stays.
        let Some(place) =
            expected.or_else(|| (mount.point == trace.mount.point).then(|| trace.place.clone()))
        else {
            continue;
        };
        let nearest = place.ancestors().find(|it| identity(it).is_ok());
        // Another drive that is mounted over it hides it as well as unplugging would.
        let Some(nearest) = nearest.filter(|it| is_on_volume(it, &mount.volume)) else {
            continue;
        };
        if nearest == place && is_still_there(trace, &place) {
            return Whereabouts::At(real_folder(&place).unwrap_or(place));
        }
        starts.push((nearest.to_owned(), mount));
    }
    // The widest view of the volume is the likeliest to show it.
    let Some((start, mount)) = starts.iter().min_by_key(|(_, mount)| &mount.root) else {
        return Whereabouts::Away;
    };
    search(trace, start, &mount.point).map_or(lost, Whereabouts::At)
}

fn is_on_volume(folder: &Path, volume: &str) -> bool {
    platform::mount_of(folder).is_ok_and(|mount| mount.volume == volume)
}

fn shared_landmarks(trace: &Trace, folder: &Path) -> usize {
    let names = names(folder);
    let landmarks = trace.landmarks.iter();
    landmarks.filter(|it| names.contains(it)).count()
}

fn is_still_there(trace: &Trace, place: &Path) -> bool {
    let is_plain = platform::volume(place).is_plain;
    let has_inode = identity(place).is_ok_and(|it| it.inode == trace.inode);
    if born(place) != trace.born {
        return false;
    }
    if has_inode && trace.born.is_some() {
        return true;
    }
    (has_inode || !is_plain) && (trace.landmarks.is_empty() || shared_landmarks(trace, place) > 0)
}

/// An inode number is given out again, so something else must agree as well.
fn is_proven(trace: &Trace, folder: &Path, inode: u64, is_plain: bool) -> bool {
    if inode != trace.inode || born(folder) != trace.born {
        return false;
    }
    trace.born.is_some() || (is_plain && shared_landmarks(trace, folder) > 0)
}

/// Where inode numbers prove nothing, it is the folder with all the landmarks, provided that no
/// other on the whole volume has any: a copy must never be taken for it.
fn search(trace: &Trace, start: &Path, top: &Path) -> Option<PathBuf> {
    let is_plain = platform::volume(start).is_plain;
    let limit = if trace.was_sought {
        LATER_SEARCH
    } else {
        FIRST_SEARCH
    };
    let mut outwards = Outwards::new(start, top)?;
    let mut alike = Vec::new();
    for (folder, inode) in outwards.by_ref().take(limit) {
        if is_proven(trace, &folder, inode, is_plain) {
            return Some(folder);
        }
        if !is_plain && shared_landmarks(trace, &folder) > 0 {
            alike.push(folder);
        }
    }
    let [only] = alike.as_slice() else {
        return None;
    };
    let is_whole = shared_landmarks(trace, only) == trace.landmarks.len();
    (is_whole && outwards.next().is_none()).then(|| only.clone())
}

/// The folders below a start, then those below each folder above it, with their inode numbers. It
/// stays on one device, as a snapshot repeats both the inode numbers and the times of birth.
struct Outwards<'a> {
    device: u64,
    top: &'a Path,
    current: &'a Path,
    done: Option<&'a Path>,
    queue: VecDeque<PathBuf>,
}

impl<'a> Outwards<'a> {
    fn new(start: &'a Path, top: &'a Path) -> Option<Self> {
        Some(Self {
            device: identity(start).ok()?.device,
            top,
            current: start,
            done: None,
            queue: VecDeque::from([start.to_owned()]),
        })
    }
}

impl Iterator for Outwards<'_> {
    type Item = (PathBuf, u64);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(folder) = self.queue.pop_front() else {
                let above = self
                    .current
                    .parent()
                    .filter(|it| it.starts_with(self.top))?;
                self.done = Some(self.current);
                self.current = above;
                self.queue.push_back(above.to_owned());
                continue;
            };
            let Some(own) = identity(&folder).ok().filter(|it| it.device == self.device) else {
                continue;
            };
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if is_folder && Some(&*entry.path()) != self.done {
                    self.queue.push_back(entry.path());
                }
            }
            return Some((folder, own.inode));
        }
    }
}
