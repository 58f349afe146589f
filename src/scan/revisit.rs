//! Looking again at what an earlier scan listed, and at the folders a user protects.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::ScanOptions;
use crate::error::{At, Result};
use crate::model::{Control, FileId, Findings, Group, Identity, Problem, Tree};
use crate::platform::{Folder, Home};
use crate::report::groups::ListedScan;

/// The groups of a report, among those of its files that are still there at the same size. No file is read:
/// a report is only a claim, which `apply` checks.
pub fn revisit(listed: &ListedScan, home: &Home, control: &Control) -> Result<Findings> {
    let paths = listed.groups.iter().flat_map(|group| &group.files).map(|file| file.to_path());
    // A folder that has taken a file's name must not be walked.
    let (replaced, paths): (Vec<_>, Vec<_>) =
        paths.partition(|path| path.symlink_metadata().is_ok_and(|it| !it.is_file()));
    let options = ScanOptions { hashing: listed.algorithm.into(), ..ScanOptions::new(paths).unfiltered() };
    let mut findings = super::list(&options, home, control)?;
    let changed = |path| Problem { path, reason: "it changed since the scan".into() };
    findings.problems.extend(replaced.into_iter().map(changed));

    let tree = Arc::get_mut(&mut findings.tree).expect("the tree was only just made");
    let mut by_path: HashMap<PathBuf, FileId> = tree.file_ids().map(|file| (tree.path(file), file)).collect();
    for group in &listed.groups {
        let mut members = Vec::new();
        for (at, path) in group.files.iter().map(|file| file.to_path()).enumerate() {
            // Taking it out keeps a file that is listed twice from being one group's keeper and another's extra.
            let Some(file) = by_path.remove(&path) else { continue };
            if group.link_targets.contains(&at) {
                tree.link_targets.insert(tree.file(file).identity);
            }
            if tree.file(file).size == group.size { members.push(file) } else { findings.problems.push(changed(path)) }
        }
        let can_clone =
            members.first().is_some_and(|&file| crate::platform::volume(&tree.dir_path(tree.dir_of(file))).can_clone);
        members.iter().filter(|_| can_clone).for_each(|&file| super::stages::discount_shared_extents(tree, file));
        findings.groups.extend(Group::new(tree, group.digest(), members));
    }
    let roots: Vec<PathBuf> = listed.roots.iter().map(|root| root.to_path()).collect();
    findings.roots = tree.find_dirs(roots.iter().map(PathBuf::as_path)).into_iter().flatten().collect();
    findings.roots.sort_unstable();
    Ok(findings)
}

/// The identities that stand for these folders in a tree.
pub fn protected_identities(
    tree: &Tree,
    folders: &[PathBuf],
    home: &Home,
    control: &Control,
) -> Result<HashSet<Identity>> {
    let mut identities = HashSet::new();
    for folder in folders {
        let identity = Folder::open(folder).and_then(|folder| folder.own_stat()).at(folder)?.identity;
        identities.insert(identity);
        // A bind mount can show a folder from inside the protected one without the protected one above it.
        let is_view = |id| {
            let dir = tree.dir(id);
            dir.is_mount_root && dir.identity.device == identity.device && !folder.starts_with(tree.dir_path(id))
        };
        if tree.dir_ids().any(is_view) {
            let no_files = ScanOptions { min_size: u64::MAX, ..ScanOptions::new(vec![folder.clone()]).unfiltered() };
            let inside = super::list(&no_files, home, control)?.tree;
            identities.extend(inside.dirs.iter().filter(|dir| dir.is_listed).map(|dir| dir.identity));
        }
    }
    control.check()?;
    Ok(identities)
}
