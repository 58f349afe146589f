//! The folder that `missing` asks about. A catalogue's record of that very folder must not vouch for
//! it, by whatever path it was recorded.

use std::collections::HashSet;
use std::path::Path;

use crate::model::{Identity, Tree};
use crate::platform::{Place, folder_stat};
use crate::scan::sameness::{PlainDevices, Suspects, may_be_one};
use crate::store::catalog::{About, Recorded};

pub(super) struct Subject<'a> {
    tree: &'a Tree,
    folder: &'a Path,
    about: &'a About,
    /// Whether the recorded drive is where it was then.
    is_in_place: bool,
    dirs: HashSet<Identity>,
    files: Suspects,
    plain: PlainDevices,
}

impl<'a> Subject<'a> {
    pub(super) fn new(tree: &'a Tree, folder: &'a Path, about: &'a About) -> Self {
        // Every drive's top may have the same inode number, while a device number may change at a restart.
        let is_in_place = folder_stat(&about.root).is_ok_and(|now| {
            now.identity == about.root_identity
                || (!about.is_mount && now.identity.inode == about.root_identity.inode)
        });
        let mut dirs = HashSet::new();
        let mut files = Suspects::default();
        let mut plain = PlainDevices::default();
        if let Some(top) = tree.find_dir(folder) {
            let below = tree.dirs_below(top);
            dirs.extend(below.map(|dir| tree.dir(dir).identity));
            for file in tree.files_below(top) {
                files.add(
                    file,
                    tree.file(file).stamp(),
                    plain.has_dir(tree, tree.dir_of(file)),
                );
            }
        }
        Self {
            tree,
            folder,
            about,
            is_in_place,
            dirs,
            files,
            plain,
        }
    }

    /// Whether the recorded file may itself be in the folder.
    pub(super) fn holds(&mut self, recorded: &Recorded) -> bool {
        let path = self.about.root.join(&recorded.path);
        if self.is_in_place && path.starts_with(self.folder) {
            return true;
        }
        let tree = self.tree;
        let then = recorded.stamp;
        // This needs no path, which may be gone. A file that was new when recorded has no change time.
        let mut as_recorded = self.files.like(then, false).map(|file| tree.file(file));
        let unchanged =
            as_recorded.find(|it| it.stamp() == then || it.stamp().distrusted() == then);
        let look = |place: Place| Ok((place.folder().own_stat()?, place.stat()?));
        let Ok((parent, now)) = Place::at(&path).and_then(look) else {
            return unchanged.is_some();
        };
        let is_plain = self
            .plain
            .has(parent.identity.device, path.parent().unwrap_or(&path));
        let is_same_drive = self.is_in_place || unchanged.is_some();
        if is_plain && is_same_drive && self.dirs.contains(&parent.identity) {
            return true;
        }
        let mut suspects = self.files.like(now.stamp(), is_plain);
        suspects.any(|file| may_be_one(tree.file(file).stamp(), now.stamp()))
    }
}
