//! Telling what kind of file system and disk a folder is on.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::platform::Volume;

const BTRFS: u32 = 0x9123_683e;
const XFS: u32 = 0x5846_5342;
const BCACHEFS: u32 = 0xca45_1a4e;
/// ext2 to ext4, tmpfs, F2FS and ZFS.
const OTHER_PLAIN: [u32; 4] = [0xef53, 0x0102_1994, 0xf2f5_2010, 0x2fc1_2fc1];
/// overlayfs, NFS, eCryptfs and NTFS pass on a true change time. FAT has none, and FUSE and SMB promise none.
const OTHERS_WITH_CHANGE_TIME: [u32; 4] = [0x794c_7630, 0x6969, 0xf15f, 0x7366_746e];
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

pub fn volume(folder: &Path) -> Volume {
    let Ok(magic) = rustix::fs::statfs(folder).map(|volume| volume.f_type as u32) else {
        return Volume::default();
    };
    let can_clone = [BTRFS, XFS, BCACHEFS].contains(&magic);
    let is_plain = can_clone || OTHER_PLAIN.contains(&magic);
    Volume {
        is_virtual: VIRTUAL.contains(&magic),
        is_plain,
        has_change_time: is_plain || OTHERS_WITH_CHANGE_TIME.contains(&magic),
        can_clone,
        spindle: disk_of(folder).and_then(|disk| spindle(&disk)),
    }
}

/// The disk's folder in sysfs. btrfs and FUSE make up their device numbers, so the mount table names theirs.
fn disk_of(folder: &Path) -> Option<PathBuf> {
    let in_sysfs = |device: u64| {
        fs::canonicalize(format!(
            "/sys/dev/block/{}:{}",
            rustix::fs::major(device),
            rustix::fs::minor(device)
        ))
        .ok()
    };
    in_sysfs(fs::metadata(folder).ok()?.dev()).or_else(|| {
        let mounts = fs::read_to_string("/proc/self/mounts").ok()?;
        let mounts = mounts.lines().filter_map(|line| {
            let mut fields = line.split(' ');
            Some((fields.next()?, fields.next()?.replace("\\040", " ")))
        });
        let (source, _) = mounts
            .filter(|(_, at)| folder.starts_with(at))
            .max_by_key(|(_, at)| at.len())?;
        in_sysfs(
            fs::metadata(source.starts_with("/dev/").then_some(source)?)
                .ok()?
                .rdev(),
        )
    })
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
