//! Whether two files are on one drive, which can show as several devices.

use foldhash::HashMap;

use crate::error::OrLog;
use crate::model::{FileId, Tree};
use crate::platform;

/// The id of each device's volume. Empty if all files are on one device.
#[derive(Default)]
pub(super) struct Drives(HashMap<u64, String>);

impl Drives {
    pub(crate) fn of(tree: &Tree) -> Self {
        let mut first_folders = HashMap::default();
        for id in tree.dir_ids() {
            let dir = tree.dir(id);
            if !dir.files.is_empty() {
                first_folders.entry(dir.identity.device).or_insert(id);
            }
        }
        let mut volumes = HashMap::default();
        if first_folders.len() > 1 {
            for (device, dir) in first_folders {
                let mount = platform::mount_of(&tree.dir_path(dir));
                if let Some(mount) = mount.or_log("find a folder's drive") {
                    volumes.insert(device, mount.volume);
                }
            }
        }
        Self(volumes)
    }

    pub(crate) fn are_one(&self, tree: &Tree, a: FileId, b: FileId) -> bool {
        let device = |file| tree.dir(tree.dir_of(file)).identity.device;
        let volume = |file| self.0.get(&device(file));
        device(a) == device(b) || (volume(a).is_some() && volume(a) == volume(b))
    }
}
