//! A note in the state folder of where a probe is, so that one which a kill leaves is found again.
//!
//! It is written before the probe is made, and stays locked for as long as the probe is in use.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use crate::apply::drives::{Drives, mount_above};
use crate::error::OrLog;
use crate::model::Mount;
use crate::platform::probe::Probe;
use crate::platform::{self, Home};

const PREFIX: &str = ".twinfold-marker-";
/// The first field. The mount's volume, point and root and the probe's path follow, parted by zeros.
const VERSION: &[u8] = b"1";

pub(super) struct Marker {
    file: File,
    path: PathBuf,
}

impl Marker {
    pub(crate) fn write(home: &Home, probe: &Path) -> io::Result<Self> {
        let mount = mount_above(probe).ok_or(io::ErrorKind::NotFound)?;
        let fields = [
            VERSION,
            mount.volume.as_bytes(),
            mount.point.as_os_str().as_encoded_bytes(),
            mount.root.as_os_str().as_encoded_bytes(),
            probe.as_os_str().as_encoded_bytes(),
        ];
        Home::make_room_for(&home.data.join(PREFIX)).map_err(io::Error::other)?;
        let (file, path) = platform::create_locked_file(&home.data, PREFIX, &fields.join(&0))?;
        Ok(Self { file, path })
    }

    /// Removes the probe if it is still there, and then the marker.
    fn clear(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        self.file.read_to_end(&mut bytes)?;
        // An empty one was never followed by a probe.
        if !bytes.is_empty() {
            let (mount, probe) = parse(&bytes).ok_or(io::ErrorKind::InvalidData)?;
            let Some(probe) = Drives::new(vec![mount]).find(&probe) else {
                // Its drive is away.
                return Ok(());
            };
            Probe::remove(&probe)?;
        }
        platform::remove_own_file(&self.path)
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        // What cannot be cleared now is tried again at the next start.
        self.clear().or_log("clear a probe");
        // Closing is not enough while a program that is being started holds a copy of the descriptor.
        self.file.unlock().or_log("unlock a marker");
    }
}

fn parse(bytes: &[u8]) -> Option<(Mount, PathBuf)> {
    let fields: Vec<&[u8]> = bytes.split(|&byte| byte == 0).collect();
    let [VERSION, volume, point, root, probe] = fields[..] else {
        return None;
    };
    let mount = Mount {
        volume: str::from_utf8(volume).ok()?.to_owned(),
        point: platform::path_from_bytes(point),
        root: platform::path_from_bytes(root),
    };
    Some((mount, platform::path_from_bytes(probe)))
}

/// Removes the probes whose markers nobody holds.
pub(in crate::apply) fn clear_abandoned_probes(home: &Home) {
    for entry in home.data.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let path = entry.path();
        if name.as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && let Ok(file) = platform::open_own_file(&path)
            && file.try_lock().is_ok()
        {
            drop(Marker { file, path });
        }
    }
}
