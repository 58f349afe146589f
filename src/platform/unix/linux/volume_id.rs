//! The text by which the history knows a volume again. It is stored, so it must never change.
//!
//! The driver, the boot sector and udev each tell the same number, which is written as `blkid` prints it,
//! in lower case and without dashes. Which of them answers depends on the kernel and on the user's rights.

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::Path;

use super::mount_entry::{Entry, block_device, device_number, in_sysfs};

const FS_IOC_GETFSUUID: libc::Ioctl = libc::_IOR::<[u8; 17]>(0x15, 0);
const BTRFS_IOC_FS_INFO: libc::Ioctl = libc::_IOR::<[u8; 1024]>(0x94, 31);
const FAT_IOCTL_GET_VOLUME_ID: libc::Ioctl = libc::_IOR::<[u8; 4]>(b'r' as u32, 0x13);

/// `folders` lie on the volume. They are opened only if it is a local one with a driver in the kernel.
pub(crate) fn volume_id(mount: &Entry, folders: &[&Path]) -> String {
    let device = block_device(mount);
    let is_local =
        device.is_some() || matches!(&*mount.file_system, "btrfs" | "tmpfs" | "unlisted");
    if is_local && !mount.file_system.starts_with("fuse") {
        for folder in folders {
            if let Some(id) = from_driver(&mount.file_system, folder) {
                return id;
            }
        }
    }
    let Some(device) = device else {
        return from_source(mount);
    };
    from_boot_sector(&mount.source, device)
        .or_else(|| from_udev(device))
        .or_else(|| from_hardware(device))
        .unwrap_or_else(|| from_source(mount))
}

fn from_driver(file_system: &str, folder: &Path) -> Option<String> {
    if matches!(file_system, "ext2" | "ext3" | "ext4") {
        // This is the UUID folded in half, which every kernel tells every user.
        let folded = rustix::fs::statvfs(folder).ok()?.f_fsid;
        return (folded != 0).then(|| format!("ext:{folded:016x}"));
    }
    let mut options = File::options();
    options.read(true).custom_flags(libc::O_DIRECTORY);
    let folder = options.open(folder).ok()?;
    match file_system {
        "btrfs" => uuid(&ask(&folder, BTRFS_IOC_FS_INFO)?[16..32]),
        "vfat" | "msdos" => serial(&ask(&folder, FAT_IOCTL_GET_VOLUME_ID)?[..4]),
        _ => {
            let answer = ask(&folder, FS_IOC_GETFSUUID)?;
            // A shorter id is a serial number in an order of the driver's choosing, so the disk is asked for it.
            if answer[0] != 16 {
                return None;
            }
            uuid(&answer[1..17])
        }
    }
}

fn ask(folder: &File, request: libc::Ioctl) -> Option<[u8; 1024]> {
    let mut answer = [0; 1024];
    // SAFETY: none of the requests above reads or writes more than the buffer holds.
    let status = unsafe { libc::ioctl(folder.as_raw_fd(), request, answer.as_mut_ptr()) };
    (status == 0).then_some(answer)
}

fn from_boot_sector(node: &Path, device: u64) -> Option<String> {
    if device_number(node)? != device {
        return None;
    }
    let mut sector = [0; 512];
    File::open(node).ok()?.read_exact_at(&mut sector, 0).ok()?;
    let has = |offset: usize, mark: &[u8]| sector[offset..].starts_with(mark);
    if has(3, b"EXFAT   ") {
        serial(&sector[100..104])
    } else if has(3, b"NTFS    ") {
        serial(&sector[72..80])
    } else if has(82, b"FAT32") {
        serial(&sector[67..71])
    } else if has(54, b"FAT") {
        serial(&sector[39..43])
    } else if has(0, b"XFSB") {
        uuid(&sector[32..48])
    } else {
        None
    }
}

fn from_udev(device: u64) -> Option<String> {
    for link in fs::read_dir("/dev/disk/by-uuid").ok()?.flatten() {
        if device_number(&link.path()) == Some(device) {
            let digits = link.file_name().to_str()?.replace('-', "");
            return uuid(&hex::decode(digits).ok()?);
        }
    }
    None
}

/// Where the volume's own id is out of reach, its image file or its drive's serial number still tells two apart.
fn from_hardware(device: u64) -> Option<String> {
    let partition = in_sysfs(device)?;
    let read = |file: &Path| Some(fs::read_to_string(file).ok()?.trim().to_owned());
    let drive = partition.ancestors().find_map(|above| {
        read(&above.join("loop/backing_file")).or_else(|| read(&above.join("serial")))
    })?;
    let start = read(&partition.join("start")).unwrap_or_default();
    let size = read(&partition.join("size"))?;
    Some(format!("drive:{drive}:{start}:{size}"))
}

fn from_source(mount: &Entry) -> String {
    let file_system = match &*mount.file_system {
        "nfs4" => "nfs",
        "smb3" => "cifs",
        other => other,
    };
    let source = mount.source.to_string_lossy();
    let is_address = source.contains(['/', ':']) && source != "/dev/fuse";
    if is_address || file_system == "zfs" {
        format!("{file_system}:{source}")
    } else {
        // A word such as "overlay" is shared by unrelated volumes, which only their places tell apart.
        format!("{file_system}:{source}@{}", mount.point.to_string_lossy())
    }
}

/// Zeros mean that the volume was given no id.
fn uuid(bytes: &[u8]) -> Option<String> {
    let is_set = bytes.iter().any(|&byte| byte != 0);
    is_set.then(|| format!("uuid:{}", hex::encode(bytes)))
}

fn serial(little_endian: &[u8]) -> Option<String> {
    let mut bytes = little_endian.to_vec();
    bytes.reverse();
    uuid(&bytes)
}
