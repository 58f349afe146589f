//! What keeps an emptied folder alive although nobody would miss it. It goes only when the folder
//! can follow, and only to the Trash, since nothing proves that it is spare.

use std::path::{Path, PathBuf};

use crate::content::litter::is_litter;
use crate::error::Use;
use crate::model::{Kind, Skip};
use crate::plan::{Basis, Shield, Step};
use crate::platform::{self, Folder, Place, Trash, name_from_bytes};

#[derive(Default)]
pub(super) struct Litter {
    pub files: Vec<Step>,
    /// Each after those in it.
    pub folders: Vec<PathBuf>,
}

impl Litter {
    /// All that a folder holds, if that is litter and nothing else.
    pub(crate) fn filling(folder: &Path) -> Option<Self> {
        // In there, any file would pass for litter, also one that the run has just skipped.
        if is_litter(folder) {
            return None;
        }
        let mut litter = Self::default();
        litter.add_entries(folder)?;
        Some(litter)
    }

    /// `None` as soon as anything is not litter, or cannot be seen.
    fn add_entries(&mut self, folder: &Path) -> Option<()> {
        let open = Folder::open_to_list(folder).ok()?;
        let device = open.own_stat().ok()?.identity.device;
        let mut paths = Vec::new();
        open.list(|name, _, _| paths.push(folder.join(name_from_bytes(name))))
            .ok()?;
        for path in paths {
            if !is_litter(&path) {
                return None;
            }
            let stat = Place::at(&path).and_then(|place| place.stat()).ok()?;
            if stat.mount_root || stat.placeholder {
                return None;
            }
            if stat.kind != Kind::Folder {
                self.files.push(Step::plain(path, stat.size, Basis::Litter));
            } else if stat.identity.device == device {
                self.add_entries(&path)?;
                self.folders.push(path);
            } else {
                return None;
            }
        }
        Some(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty() && self.folders.is_empty()
    }

    /// Whether all of it can go, and then `folder` too.
    pub(crate) fn check(
        &self,
        folder: &Path,
        shield: &mut Shield,
        trash: &mut Trash,
    ) -> Result<(), Skip> {
        let own = [folder].into_iter().chain(folder.parent());
        for changed in own.chain(self.folders.iter().map(PathBuf::as_path)) {
            platform::check_writable(changed).map_err(|_| Skip::ReadOnlyFolder)?;
        }
        for inner in &self.folders {
            shield.check_folder(inner, Use::Change)?;
        }
        let mut sizes = Vec::new();
        for step in &self.files {
            shield.check_file(&step.path)?;
            trash.check(&step.path).map_err(Skip::no_trash)?;
            sizes.push((step.path.as_path(), step.size));
        }
        trash.check_room(&sizes).map_err(Skip::no_trash)
    }
}
