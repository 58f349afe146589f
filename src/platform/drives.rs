//! The drives that a person would call theirs, out of all that is mounted.

use std::path::{Path, PathBuf};

use super::os;

/// Where desktops and people mount drives. On Windows every mount is one.
const MOUNT_FOLDERS: [&str; 4] = ["/media", "/run/media", "/mnt", "/Volumes"];
/// A smaller mount only stands in for something.
const LEAST_CAPACITY: u64 = 1 << 20;
/// Where every camera and phone puts its pictures.
const CAMERA_FOLDER: &str = "DCIM";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drive {
    pub point: PathBuf,
    pub free: u64,
    pub capacity: u64,
    pub holds_home: bool,
    pub is_card: bool,
}

/// That of the home folder comes first. A share that does not answer holds this up.
pub(crate) fn drives(home: &Path) -> Vec<Drive> {
    let mut drives = Vec::from_iter(describe(home, true));
    let own_volume = os::mount_of(home).ok().map(|mount| mount.volume);
    let mut mounts = os::mounts();
    mounts.sort_by(|a, b| a.point.cmp(&b.point));
    for (at, mount) in mounts.iter().enumerate() {
        // Such as a `/media` of its own.
        let only_holds_others = MOUNT_FOLDERS.iter().any(|it| mount.point == Path::new(it))
            && mounts
                .get(at + 1)
                .is_some_and(|next| next.point.starts_with(&mount.point));
        if !only_holds_others
            && Some(&mount.volume) != own_volume.as_ref()
            && is_in_view(&mount.point, home)
        {
            drives.extend(describe(&mount.point, false));
        }
    }
    drives
}

/// Whether a folder is a camera's card or a part of one, or a phone's storage.
pub(crate) fn is_card(folder: &Path) -> bool {
    folder.join(CAMERA_FOLDER).is_dir() || folder.iter().any(|name| name == CAMERA_FOLDER)
}

fn is_in_view(point: &Path, home: &Path) -> bool {
    let mut places = MOUNT_FOLDERS.iter().map(Path::new).chain([home]);
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    match places.find_map(|place| point.strip_prefix(place).ok()) {
        Some(below) => !home.starts_with(point) && !below.iter().any(is_hidden),
        None => cfg!(windows),
    }
}

fn describe(point: &Path, holds_home: bool) -> Option<Drive> {
    let capacity = os::capacity(point).ok()?;
    if capacity < LEAST_CAPACITY || !point.is_dir() {
        return None;
    }
    Some(Drive {
        point: point.to_owned(),
        free: os::free_space(point).ok()?,
        capacity,
        holds_home,
        is_card: !holds_home && is_card(point),
    })
}
