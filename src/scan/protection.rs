//! Finding the folders that a user protects in a tree, by whatever path the walk reached them.

use std::collections::HashSet;
use std::path::PathBuf;

use rayon::prelude::*;

use super::ScanOptions;
use super::sameness::{KnownFolder, PlainDevices};
use crate::error::{At, Result};
use crate::model::{Control, DirId, Identity, Tree};
use crate::platform::Home;

/// The identities that stand for these folders in a tree.
pub fn protected_identities(
    tree: &Tree,
    folders: &[PathBuf],
    home: &Home,
    control: &Control,
) -> Result<HashSet<Identity>> {
    let mut identities = HashSet::new();
    let mut plain = PlainDevices::default();
    for folder in folders {
        let protected = KnownFolder::at(folder).at(folder)?;
        if protected.is_plain() {
            identities.insert(protected.stat.identity);
        }
        // A saved review's device numbers may be those of an earlier boot.
        identities.extend(tree.find_dir(folder).map(|dir| tree.dir(dir).identity));

        // Folders that may be it although their numbers do not say so.
        let mut suspects = Vec::new();
        let mut views = Vec::new();
        for id in tree.dir_ids() {
            let dir = tree.dir(id);
            let is_plain = plain.has_dir(tree, id);
            let is_namesake = || {
                dir.identity.inode == protected.stat.identity.inode
                    || Some(&*tree.dir_name(id)) == folder.file_name()
            };
            if !is_plain || (!protected.is_plain() && is_namesake()) {
                suspects.push(id);
            }
            // A mount can show a folder from inside the protected one without that one above it.
            if dir.is_mount_root
                && (!is_plain || dir.identity.device == protected.stat.identity.device)
                && !folder.starts_with(tree.dir_path(id))
            {
                views.push(id);
            }
        }
        identities.extend(showing(&[protected], tree, &suspects, control));
        if !views.is_empty() {
            let inside = folders_inside(folder.clone(), home, control)?;
            let plain_ones = inside
                .iter()
                .filter(|it| plain.has(it.stat.identity.device, &it.path));
            identities.extend(plain_ones.map(|it| it.stat.identity));
            identities.extend(showing(&inside, tree, &views, control));
        }
    }
    control.check()?;
    Ok(identities)
}

/// The identities of those suspects that are one of the known folders.
fn showing(
    known: &[KnownFolder],
    tree: &Tree,
    suspects: &[DirId],
    control: &Control,
) -> Vec<Identity> {
    let is_known = |&&dir: &&DirId| {
        !control.is_stopped()
            && KnownFolder::at(&tree.dir_path(dir))
                .is_ok_and(|now| known.iter().any(|it| it.shows_at(&now.path, &now.stat)))
    };
    let found = suspects.par_iter().filter(is_known);
    found.map(|&dir| tree.dir(dir).identity).collect()
}

fn folders_inside(folder: PathBuf, home: &Home, control: &Control) -> Result<Vec<KnownFolder>> {
    let no_files = ScanOptions {
        min_size: u64::MAX,
        ..ScanOptions::new(vec![folder]).unfiltered()
    };
    let tree = super::list(&no_files, home, control)?.tree;
    let listed = tree.dir_ids().filter(|&dir| tree.dir(dir).is_listed);
    // One that has vanished since shows nowhere else either.
    Ok(listed
        .filter_map(|dir| KnownFolder::at(&tree.dir_path(dir)).ok())
        .collect())
}
