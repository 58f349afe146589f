//! The mounted volumes, each known by its serial number or, for a share, by its address.

use std::io;
use std::path::{Path, PathBuf};

use windows::Win32::Storage::FileSystem::*;

use super::paths::{plain, until_nul, verbatim};
use super::stat::open_followed;
use super::{handle, os_error, wide};
use crate::model::Mount;
use crate::platform::Volume;

windows_core::link!("kernel32.dll" "system" fn SetThreadErrorMode(new: u32, old: *mut u32) -> i32);

/// The local drives. A share is left out: asking a dead one hangs, and its paths hold its address anyway.
pub fn mounts() -> Vec<Mount> {
    const NO_DIALOG_FOR_AN_EMPTY_DRIVE: u32 = 0x1;
    const DRIVE_REMOTE: u32 = 4;
    // SAFETY: it only sets a number for this thread.
    unsafe { SetThreadErrorMode(NO_DIALOG_FOR_AN_EMPTY_DRIVE, std::ptr::null_mut()) };
    // SAFETY: the call takes nothing.
    let letters = unsafe { GetLogicalDrives() };
    let mut points = points_of_volumes();
    for (bit, letter) in ('A'..='Z').enumerate() {
        let point = PathBuf::from(format!(r"{letter}:\"));
        // SAFETY: the path outlives the call.
        if letters & (1 << bit) != 0 && unsafe { GetDriveTypeW(&wide(&point)) } != DRIVE_REMOTE {
            points.push(point);
        }
    }
    points.sort();
    points.dedup();
    let mut mounts = Vec::new();
    for point in points {
        // A letter made by `subst` only leads to a folder of another drive.
        if super::real_path(&point).is_ok_and(|real| real == point) {
            mounts.extend(mount_of(&point));
        }
    }
    mounts
}

/// The mount that shows a folder, given by its real path.
pub fn mount_of(folder: &Path) -> io::Result<Mount> {
    let point = mount_point(folder);
    let address = point.to_string_lossy().to_lowercase();
    folder.metadata()?;
    let volume = match facts(folder) {
        _ if is_share(folder) => format!("share:{address}"),
        Ok(facts) if facts.serial != 0 => format!("serial:{:08x}", facts.serial),
        _ => format!("drive:{address}"),
    };
    Ok(Mount {
        volume,
        point,
        root: r"\".into(),
    })
}

pub(crate) fn is_share(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().starts_with(br"\\")
}

/// The drive's root, or the folder at which a volume without a letter is mounted.
pub(crate) fn mount_point(folder: &Path) -> PathBuf {
    let mut units = vec![0; 1 << 15];
    // SAFETY: the path outlives the call, which is told the buffer's length.
    if unsafe { GetVolumePathNameW(&wide(&verbatim(folder)), &mut units) }.is_ok() {
        let point = plain(until_nul(&units).as_ref());
        if folder.starts_with(&point) {
            return point;
        }
    }
    folder.ancestors().last().unwrap_or(folder).to_owned()
}

/// Every place where the mount manager shows a volume, folders included.
fn points_of_volumes() -> Vec<PathBuf> {
    let mut points = Vec::new();
    let mut name = [0; 64];
    // SAFETY: each call is told its buffer's length, and the search is closed once, after its last use.
    unsafe {
        let Ok(search) = FindFirstVolumeW(&mut name) else {
            return points;
        };
        loop {
            let mut list = vec![0; 1 << 15];
            let volume = windows::core::PCWSTR(name.as_ptr());
            if GetVolumePathNamesForVolumeNameW(volume, Some(&mut list), &mut 0).is_ok() {
                let paths = list
                    .split(|&unit| unit == 0)
                    .take_while(|it| !it.is_empty());
                points.extend(paths.map(|path| PathBuf::from(until_nul(path))));
            }
            if FindNextVolumeW(search, &mut name).is_err() {
                break;
            }
        }
        let _ = FindVolumeClose(search);
    }
    points
}

struct Facts {
    serial: u32,
    file_system: String,
}

fn facts(folder: &Path) -> io::Result<Facts> {
    let folder = open_followed(&verbatim(folder))?;
    let mut serial = 0;
    let mut name = [0; 64];
    // SAFETY: the handle is open, and the call is told the buffer's length.
    unsafe {
        let serial = Some(&raw mut serial);
        GetVolumeInformationByHandleW(handle(&folder), None, serial, None, None, Some(&mut name))
    }
    .map_err(os_error)?;
    Ok(Facts {
        serial,
        file_system: until_nul(&name).to_string_lossy().into_owned(),
    })
}

pub(crate) fn volume(folder: &Path) -> Volume {
    let Ok(Facts { file_system, .. }) = facts(folder) else {
        return Volume::default();
    };
    // Only on local NTFS are two 64-bit ids sure to be two files. A share may show a local folder a second time.
    let is_plain = file_system == "NTFS" && !is_share(folder);
    let is_refs = file_system == "ReFS";
    Volume {
        is_plain,
        has_change_time: is_plain || is_refs,
        may_share_blocks: is_refs,
        ..Volume::default()
    }
}
