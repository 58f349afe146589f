//! A volume as it is mounted, known by an id that outlasts unplugging.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mount {
    /// The volume's own id, such as its UUID or serial number, or a share's address. It is stored,
    /// so the text for a given volume must never change.
    pub volume: String,
    /// Where it is mounted.
    pub point: PathBuf,
    /// The folder of the volume that shows there: `/`, unless it is a bind mount or a subvolume.
    pub root: PathBuf,
}

impl Mount {
    /// Where a path below this mount lies when the volume is mounted as `now`, if that shows it.
    pub fn translate(&self, path: &Path, now: &Self) -> Option<PathBuf> {
        if self.volume != now.volume {
            return None;
        }
        let on_volume = self.root.join(path.strip_prefix(&self.point).ok()?);
        let shown = on_volume.strip_prefix(&now.root).ok()?;
        Some(now.point.components().chain(shown.components()).collect())
    }
}
