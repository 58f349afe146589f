//! The mounted volumes, each known by its UUID or, for a share, by its address.

use std::ffi::{CString, OsStr, c_char};
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{self, StatFs};

use crate::model::Mount;
use crate::platform::Volume;

/// The volume with the users' files. Firmlinks show its folders a second time, directly below `/`.
const DATA_VOLUME: &str = "/System/Volumes/Data";

/// Every mount that is not hidden by another, or only waits to mount something.
pub fn mounts() -> Vec<Mount> {
    let mut mounts: Vec<Mount> = Vec::new();
    for volume in mounted_volumes() {
        if file_system(&volume) == b"autofs" {
            continue;
        }
        let mount = describe(&volume);
        mounts.retain(|earlier| earlier.point != mount.point);
        mounts.push(mount);
    }
    mounts
}

/// The mount that shows a folder, given by its real path.
pub fn mount_of(folder: &Path) -> io::Result<Mount> {
    Ok(describe(&fs::statfs(folder)?))
}

/// As the kernel remembers them, so that no server is asked.
fn mounted_volumes() -> Vec<StatFs> {
    // SAFETY: the first call only counts. The second is told the room there is, and says how much it filled.
    unsafe {
        let count = libc::getfsstat(std::ptr::null_mut(), 0, libc::MNT_NOWAIT).max(0) as usize;
        let mut volumes: Vec<StatFs> = Vec::with_capacity(count);
        let room = (count * size_of::<StatFs>()) as _;
        let filled = libc::getfsstat(volumes.as_mut_ptr(), room, libc::MNT_NOWAIT).max(0) as usize;
        volumes.set_len(filled.min(count));
        volumes
    }
}

fn describe(volume: &StatFs) -> Mount {
    let mut point = PathBuf::from(OsStr::from_bytes(&text(&volume.f_mntonname)));
    let id = is_on_disk(volume).then(|| uuid(&point)).flatten();
    let id = id.unwrap_or_else(|| {
        let address = [file_system(volume), text(&volume.f_mntfromname)].join(&b':');
        String::from_utf8_lossy(&address).into_owned()
    });
    if point == Path::new(DATA_VOLUME) {
        point = "/".into();
    }
    Mount {
        volume: id,
        point,
        root: "/".into(),
    }
}

fn uuid(point: &Path) -> Option<String> {
    let point = CString::new(point.as_os_str().as_bytes()).ok()?;
    let mut request = libc::attrlist {
        volattr: libc::ATTR_VOL_INFO | libc::ATTR_VOL_UUID,
        ..super::NO_ATTRIBUTES
    };
    // The answer's length comes first.
    let mut reply = [0u8; 4 + 16];
    // SAFETY: the path ends in NUL, and the call is told the size of `reply`.
    let status = unsafe {
        libc::getattrlist(
            point.as_ptr(),
            (&raw mut request).cast(),
            reply.as_mut_ptr().cast(),
            reply.len(),
            0,
        )
    };
    let uuid = &reply[4..];
    (status == 0 && uuid != [0; 16]).then(|| format!("uuid:{}", hex::encode(uuid)))
}

fn text(letters: &[c_char]) -> Vec<u8> {
    let bytes = letters.iter().map(|&letter| letter as u8);
    bytes.take_while(|&byte| byte != 0).collect()
}

fn file_system(volume: &StatFs) -> Vec<u8> {
    text(&volume.f_fstypename)
}

/// Neither a share nor a FUSE mount, which may call itself local.
pub(crate) fn is_on_disk(volume: &StatFs) -> bool {
    let is_fuse = file_system(volume).windows(4).any(|part| part == b"fuse");
    volume.f_flags & libc::MNT_LOCAL as u32 != 0 && !is_fuse
}

pub(crate) fn is_on_smb(file: &File) -> bool {
    fs::fstatfs(file).is_ok_and(|volume| file_system(&volume) == b"smbfs")
}

pub(crate) fn volume(folder: &Path) -> Volume {
    let Ok(volume) = fs::statfs(folder) else {
        return Volume::default();
    };
    let name = &file_system(&volume)[..];
    let is_plain = matches!(name, b"apfs" | b"hfs");
    Volume {
        is_virtual: matches!(name, b"devfs" | b"autofs"),
        is_plain,
        has_change_time: is_plain,
        can_clone: name == b"apfs",
        may_share_blocks: name == b"apfs",
        spindle: None,
    }
}

/// `/Users/me` for `/System/Volumes/Data/Users/me`, since that is how the home folder is known.
pub(crate) fn usual_path(real: PathBuf) -> PathBuf {
    let Ok(on_data_volume) = real.strip_prefix(DATA_VOLUME) else {
        return real;
    };
    let short = Path::new("/").join(on_data_volume);
    let identity = |path: &Path| path.symlink_metadata().ok().map(|it| (it.dev(), it.ino()));
    if identity(&short).is_some_and(|it| Some(it) == identity(&real)) {
        short
    } else {
        real
    }
}
