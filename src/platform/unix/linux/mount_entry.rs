//! One mount as the kernel lists it, and the block device behind it.

use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};

/// One line of `mountinfo`.
pub struct Entry {
    pub id: u64,
    pub parent: u64,
    pub device: u64,
    pub root: PathBuf,
    pub point: PathBuf,
    pub file_system: String,
    pub source: PathBuf,
}

pub(crate) fn parse_line(line: &[u8]) -> Option<Entry> {
    let mut fields = line.split(|&byte| byte == b' ');
    let id = str::from_utf8(fields.next()?).ok()?.parse().ok()?;
    let parent = str::from_utf8(fields.next()?).ok()?.parse().ok()?;
    let (major, minor) = str::from_utf8(fields.next()?).ok()?.split_once(':')?;
    let root = unescape(fields.next()?);
    let point = unescape(fields.next()?);
    fields.find(|field| *field == b"-")?;
    Some(Entry {
        id,
        parent,
        device: rustix::fs::makedev(major.parse().ok()?, minor.parse().ok()?),
        root,
        point,
        file_system: String::from_utf8_lossy(fields.next()?).into_owned(),
        source: unescape(fields.next()?),
    })
}

/// Spaces and their like are written as a backslash and three octal digits.
pub(crate) fn unescape(mut field: &[u8]) -> PathBuf {
    let mut bytes = Vec::new();
    loop {
        field = match field {
            [] => return OsString::from_vec(bytes).into(),
            [
                b'\\',
                a @ b'0'..=b'3',
                b @ b'0'..=b'7',
                c @ b'0'..=b'7',
                rest @ ..,
            ] => {
                bytes.push((a - b'0') * 64 + (b - b'0') * 8 + (c - b'0'));
                rest
            }
            [byte, rest @ ..] => {
                bytes.push(*byte);
                rest
            }
        };
    }
}

/// btrfs and some FUSE drivers make up their device numbers, so their source names the real one.
pub(crate) fn block_device(mount: &Entry) -> Option<u64> {
    if rustix::fs::major(mount.device) != 0 {
        return Some(mount.device);
    }
    if !mount.source.starts_with("/dev") {
        return None;
    }
    device_number(&mount.source)
}

pub(crate) fn device_number(node: &Path) -> Option<u64> {
    let node = fs::metadata(node).ok()?;
    node.file_type().is_block_device().then(|| node.rdev())
}

pub(crate) fn in_sysfs(device: u64) -> Option<PathBuf> {
    let major = rustix::fs::major(device);
    let minor = rustix::fs::minor(device);
    fs::canonicalize(format!("/sys/dev/block/{major}:{minor}")).ok()
}
