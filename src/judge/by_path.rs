//! What the path of one file says of it, where no scan has seen its surroundings.

use std::path::Path;
use std::sync::Arc;

use super::{Case, Judge, Stakes};
use crate::model::{Dir, DirId, FileId, Role, Stat, Tree};

/// False in a trash, a cache, a snapshot or a hidden place.
pub(crate) fn lasts_by_path(path: &Path, stat: &Stat, home: &Path) -> bool {
    let mut folders: Vec<&Path> = path.ancestors().skip(1).collect();
    folders.reverse();
    let mut dirs = Vec::new();
    for (at, folder) in folders.into_iter().enumerate() {
        let name = folder.file_name().unwrap_or(folder.as_os_str());
        let mut dir = Dir::default();
        dir.name = name.as_encoded_bytes().into();
        dir.parent = at.checked_sub(1).map(|above| DirId(above as u32));
        dir.is_listed = !home.starts_with(folder) || home == folder;
        dirs.push(dir);
    }
    let (Some(dir), Some(name)) = (dirs.last_mut(), path.file_name()) else {
        return false;
    };
    dir.push_file(name.as_encoded_bytes(), stat, Role::Alone);
    let tree = Tree::new(dirs);
    let top = tree.dir_ids().find(|&dir| tree.dir(dir).is_listed);
    let case = Case {
        roots: top.as_slice(),
        home,
        stakes: Stakes::default(),
        moved_extras: &[],
        overrules: &[],
        takes_every_copy: false,
    };
    Judge::new(Arc::new(tree), &case).lasts(FileId(0), top)
}
