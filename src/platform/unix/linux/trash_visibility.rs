//! Which mounts have a Trash that the desktop shows, by the rules of gvfs and GLib.

use std::fs;
use std::path::Path;

use super::mount_entry::{Entry, unescape};

/// Those of GLib's system file systems that can hold a user's files.
const SYSTEM_FILE_SYSTEMS: &str =
    "devtmpfs ecryptfs gfs gfs2 gpfs lustre ocfs2 overlay rootfs tmpfs";
const SYSTEM_POINTS: &str = "/ /bin /boot /dev /etc /home /lib /lib64 /libexec /live/cow /live/image \
    /media /mnt /net /opt /rescue /root /sbin /srv /tmp /usr /usr/local /usr/src /var /var/crash \
    /var/local /var/log /var/log/audit /var/mail /var/run /var/tmp";

pub(crate) fn desktop_shows_trash_of(mount: &Entry) -> bool {
    if let Some(choice) = chosen_by_option(&mount.point) {
        return choice;
    }
    let mut system_points = SYSTEM_POINTS.split(' ').map(Path::new);
    let mut system_file_systems = SYSTEM_FILE_SYSTEMS.split(' ');
    // Only a bind mount or a subvolume has another root.
    mount.root == Path::new("/")
        && mount.source != Path::new("none")
        && !mount.point.starts_with("/dev")
        && !system_points.any(|point| point == mount.point)
        && !system_file_systems.any(|name| name == mount.file_system)
}

/// The kernel does not keep `x-` options, so `mount` notes them in a table of its own.
fn chosen_by_option(point: &Path) -> Option<bool> {
    let table = fs::read_to_string("/run/mount/utab").ok()?;
    for line in table.lines().rev() {
        let field = |key| line.split(' ').find_map(|field| field.strip_prefix(key));
        if field("TARGET=").is_some_and(|target| unescape(target.as_bytes()) == point) {
            return field("OPTS=")?.split(',').find_map(|option| match option {
                "x-gvfs-trash" => Some(true),
                "x-gvfs-notrash" => Some(false),
                _ => None,
            });
        }
    }
    None
}
