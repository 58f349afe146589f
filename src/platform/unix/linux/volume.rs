//! Telling what kind of file system and disk a folder is on.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::mount_entry::{block_device, in_sysfs};
use super::mount_table::MountTable;
use crate::platform::Volume;

/// btrfs, XFS and bcachefs.
const CLONING: [u32; 3] = [0x9123_683e, 0x5846_5342, 0xca45_1a4e];
/// ext2 to ext4, tmpfs, F2FS and ZFS.
const OTHER_PLAIN: [u32; 4] = [0xef53, 0x0102_1994, 0xf2f5_2010, 0x2fc1_2fc1];
/// overlayfs, NFS, eCryptfs and NTFS pass on a true change time. FAT has none, and FUSE and SMB promise none.
const OTHERS_WITH_CHANGE_TIME: [u32; 4] = [0x794c_7630, 0x6969, 0xf15f, 0x7366_746e];
/// The old and the new number of the SMB client.
const SMB: [u32; 2] = [0xff53_4d42, 0xfe53_4d42];
/// NFS, 9P, Ceph and AFS.
const OTHER_SHARES: [u32; 4] = [0x6969, 0x0102_1997, 0x00c3_6400, 0x6b41_4653];
/// overlayfs, NFS, NTFS, FAT and exFAT. On FUSE, SMB and eCryptfs `syncfs` succeeds without reaching the disk.
const OTHERS_THAT_SYNC: [u32; 5] = [0x794c_7630, 0x6969, 0x7366_746e, 0x4d44, 0x2011_bab0];
/// proc, sysfs, devpts, cgroup, cgroup2, debugfs, tracefs, securityfs, bpf, configfs, efivarfs and pstore.
const VIRTUAL: [u32; 12] = [
    0x9fa0,
    0x6265_6572,
    0x1cd1,
    0x0027_e0eb,
    0x6367_7270,
    0x6462_6720,
    0x7472_6163,
    0x7363_6673,
    0xcafe_4a11,
    0x6265_6570,
    0xde5e_81e4,
    0x6165_676c,
];

pub(crate) fn volume(folder: &Path) -> Volume {
    let Ok(magic) = rustix::fs::statfs(folder).map(|volume| volume.f_type as u32) else {
        return Volume::default();
    };
    let can_clone = CLONING.contains(&magic);
    let is_plain = is_plain(magic);
    Volume {
        is_virtual: VIRTUAL.contains(&magic),
        is_plain,
        has_change_time: is_plain || OTHERS_WITH_CHANGE_TIME.contains(&magic),
        can_clone,
        may_share_blocks: can_clone,
        spindle: disk_of(folder).and_then(|disk| spindle(&disk)),
    }
}

fn is_plain(magic: u32) -> bool {
    CLONING.contains(&magic) || OTHER_PLAIN.contains(&magic)
}

fn magic_of(file: &File) -> io::Result<u32> {
    Ok(rustix::fs::fstatfs(file)?.f_type as u32)
}

pub(crate) fn is_on_smb(file: &File) -> bool {
    magic_of(file).is_ok_and(|magic| SMB.contains(&magic))
}

pub(crate) fn is_share(file: &File) -> bool {
    magic_of(file).is_ok_and(|magic| SMB.contains(&magic) || OTHER_SHARES.contains(&magic))
}

pub(crate) fn sync_volume(on_volume: &File) -> io::Result<()> {
    // Even where it stops short of the disk, it hands on what the kernel holds.
    rustix::fs::syncfs(on_volume)?;
    let magic = magic_of(on_volume)?;
    if is_plain(magic) || OTHERS_THAT_SYNC.contains(&magic) {
        Ok(())
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// The folder in sysfs of the disk or partition that holds `folder`.
fn disk_of(folder: &Path) -> Option<PathBuf> {
    in_sysfs(block_device(MountTable::current().at(folder))?)
}

/// Virtual disks claim to spin by default, and one reader would waste them.
fn spindle(disk: &Path) -> Option<u64> {
    let disk = if disk.join("partition").exists() {
        disk.parent().unwrap_or(disk)
    } else {
        disk
    };
    let beneath: Vec<_> = fs::read_dir(disk.join("slaves"))
        .into_iter()
        .flatten()
        .flatten()
        .collect();
    if !beneath.is_empty() {
        return beneath
            .iter()
            .find_map(|part| spindle(&fs::canonicalize(part.path()).ok()?));
    }
    let read = |file: &str| {
        fs::read_to_string(disk.join(file))
            .unwrap_or_default()
            .to_lowercase()
    };
    let about = format!(
        "{} {} {}",
        disk.display(),
        read("device/vendor"),
        read("device/model")
    );
    let virtual_signs = [
        "virtio", "virtual", "/vbd-", "vmbus", "qemu", "vbox", "vmware", "google", "amazon",
    ];
    let spins = read("queue/rotational").trim() == "1"
        && !virtual_signs.iter().any(|sign| about.contains(sign));
    spins.then(|| xxhash_rust::xxh3::xxh3_64(about.as_bytes()))
}
