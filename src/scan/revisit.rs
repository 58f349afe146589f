//! Looking again at what an earlier scan listed, and taking stock of one folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::mirrors::possible_mirrors;
use super::sameness::{PlainDevices, folder_stat};
use super::{Purpose, ScanOptions};
use crate::error::{FindingError, Result};
use crate::model::{Cause, Control, FileId, FileSet, Findings, Group, Omission, Problem};
use crate::platform::{Folder, Home};
use crate::store::wire::scan_report::ListedScan;
use crate::{content, input, platform};

/// The groups of a report, among those of its files that are still there at the same size. Its
/// folders are walked again, since what lies round a copy says what it is. No content is read: a
/// report is only a claim, which `apply` checks.
pub fn revisit(listed: &ListedScan, home: &Home, control: &Control) -> Result<Findings> {
    let mut speller = Speller::default();
    let mut changed = Vec::new();
    let mut paths_of_groups = Vec::new();
    for group in &listed.groups {
        let mut paths = Vec::new();
        for (at, file) in group.files.iter().enumerate() {
            let path = speller.spell(file.to_path());
            // A folder that has taken a file's name must not be walked.
            match path.symlink_metadata() {
                Ok(now) if !now.is_file() || now.len() != group.size => changed.push(path),
                _ => paths.push((at, path)),
            }
        }
        paths_of_groups.push(paths);
    }
    let files = || {
        paths_of_groups
            .iter()
            .flatten()
            .map(|(_, path)| path.as_path())
    };
    let mut roots: Vec<PathBuf> = listed
        .roots
        .iter()
        .map(|root| speller.spell(root.to_path()))
        .filter(|root| folder_stat(root).is_ok())
        .collect();
    roots.extend(files().map(Path::to_owned));
    let mut findings = super::list(&options_like(listed, roots), home, control)?;
    if !findings.problems.is_empty() {
        // The scan has told of the others, and they are not what is to be cleaned.
        let listed_files: foldhash::HashSet<&Path> = files().collect();
        findings
            .problems
            .retain(|it| listed_files.contains(it.path.as_path()));
    }

    let tree = Arc::get_mut(&mut findings.tree).expect("the tree was only just made");
    let mut found = tree.find_files(files()).into_iter();
    // A file that is listed twice must not be one group's keeper and another's extra.
    let mut taken = foldhash::HashSet::default();
    for (group, paths) in listed.groups.iter().zip(&paths_of_groups) {
        let link_targets: foldhash::HashSet<&usize> = group.link_targets.iter().collect();
        let mut members = Vec::new();
        for ((at, path), file) in paths.iter().zip(&mut found) {
            let Some(file) = file.filter(|&file| taken.insert(file)) else {
                continue;
            };
            if link_targets.contains(at) {
                tree.link_targets.insert(tree.file(file).identity);
            }
            if tree.file(file).size == group.size {
                members.push(file);
            } else {
                changed.push(path.clone());
            }
        }
        let may_be_clones = members.first().is_some_and(|&file| {
            platform::volume(&tree.dir_path(tree.dir_of(file))).may_share_blocks
        });
        members
            .iter()
            .filter(|_| may_be_clones)
            .for_each(|&file| super::stages::discount_shared_extents(tree, file));
        findings
            .groups
            .extend(Group::new(tree, group.digest(), members));
    }
    findings
        .problems
        .extend(changed.into_iter().map(|path| Problem {
            path,
            reason: Cause::ChangedSinceScan,
        }));
    Ok(findings)
}

/// A report names no filters, but what it skipped shows how far its scan went.
fn options_like(listed: &ListedScan, roots: Vec<PathBuf>) -> ScanOptions {
    let skipped_no = |kind| listed.has_skipped(kind) == Some(false);
    let usual_skips = [
        Omission::Hidden,
        Omission::VersionControl,
        Omission::Dependencies,
        Omission::Bundle,
    ];
    let takes_empty =
        skipped_no(Omission::Empty) || listed.groups.iter().any(|group| group.size == 0);
    ScanOptions {
        hashing: listed.algorithm.into(),
        everything: usual_skips.into_iter().all(skipped_no),
        one_file_system: listed.has_skipped(Omission::OtherFileSystem) == Some(true),
        min_size: u64::from(!takes_empty),
        ..ScanOptions::new(roots)
    }
}

/// Gives the paths of a report as their disk spells them. Off plain volumes, two spellings of one
/// folder may have different numbers, and would count as two.
#[derive(Default)]
struct Speller {
    plain: PlainDevices,
    is_doubtful: foldhash::HashMap<PathBuf, bool>,
}

impl Speller {
    fn spell(&mut self, path: PathBuf) -> PathBuf {
        let Some(folder) = path.parent() else {
            return path;
        };
        if !self.is_doubtful.contains_key(folder) {
            // This fails where a link has taken a folder's place, which must not be followed.
            let is_doubtful =
                folder_stat(folder).is_ok_and(|it| !self.plain.has(it.identity.device, folder));
            self.is_doubtful.insert(folder.to_owned(), is_doubtful);
        }
        if self.is_doubtful[folder] {
            input::unfollowed(&path).unwrap_or(path)
        } else {
            path
        }
    }
}

/// Scans `folder` against the roots of `options`, skipping nothing, and makes sure that all of it can be read.
pub fn take_stock(
    folder: &Path,
    options: ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<Findings> {
    if let Some(inner) = options.roots.iter().find(|root| root.starts_with(folder)) {
        return Err(FindingError::NotOutside {
            inner: inner.clone(),
            folder: folder.to_owned(),
        }
        .into());
    }
    let mut options = ScanOptions {
        purpose: Purpose::Inventory(folder.to_owned()),
        ..options.unfiltered()
    };
    options.roots.push(folder.to_owned());
    let mut findings = super::scan(&options, home, control)?.findings;
    let tree = findings.tree.clone();
    // A file whose size is unique has not been opened yet.
    let files: Vec<FileId> = tree
        .find_dir(folder)
        .into_iter()
        .flat_map(|dir| tree.files_below(dir))
        .collect();
    let unreadable = files
        .par_iter()
        .filter(|_| !control.is_stopped())
        .map(|&file| tree.path(file));
    findings.problems.par_extend(unreadable.filter_map(|path| {
        platform::open_file(&path)
            .err()
            .map(|error| Problem::new(path, &error))
    }));
    if let Some(top) = tree.find_dir(folder) {
        findings.problems.extend(possible_mirrors(&findings, top));
    }
    findings.problems.sort();
    findings.problems.dedup_by(|a, b| a.path == b.path);
    control.check()?;
    Ok(findings)
}

/// The files of these groups that are gone or no longer have their group's content.
pub fn changed_since(findings: &Findings, ignored: &FileSet, control: &Control) -> FileSet {
    let (tree, hashing) = (&*findings.tree, findings.algorithm.into());
    let members = findings
        .groups
        .iter()
        .flat_map(|group| group.files().iter().map(move |&file| (file, &group.digest)));
    let mut members: Vec<_> = members
        .filter(|(file, _)| !ignored.contains(*file))
        .collect();
    members.par_sort_unstable_by_key(|&(file, _)| file);
    let in_folder = |members: &[(FileId, &crate::model::Digest)]| {
        let folder = Folder::open(&tree.dir_path(tree.dir_of(members[0].0)));
        let is_unchanged = |file, digest| {
            let (folder, name, then) = (folder.as_ref().ok()?, tree.name(file), tree.file(file));
            let now = folder
                .stat(&name)
                .ok()
                .filter(|now| now.size == then.size && !now.placeholder)?;
            // A link, an undo or a new mode changes the stamp but not the bytes.
            Some(
                now.stamp() == then.stamp()
                    || content::digest(&folder.open_file(&name).ok()?, now.size, &hashing, control)
                        .ok()?
                        == digest,
            )
        };
        let changed = members.iter().filter(|&&(file, digest)| {
            !control.is_stopped() && is_unchanged(file, *digest) != Some(true)
        });
        changed.map(|&(file, _)| file).collect::<Vec<_>>()
    };
    let changed: Vec<FileId> = members
        .par_chunk_by(|a, b| tree.dir_of(a.0) == tree.dir_of(b.0))
        .flat_map_iter(in_folder)
        .collect();
    changed.into_iter().collect()
}
