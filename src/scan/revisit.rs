//! Looking again at what a scan's report lists.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use super::ScanOptions;
use super::sameness::PlainDevices;
use super::stages::discount_shared_extents;
use crate::error::Result;
use crate::model::{Cause, Control, FileId, Findings, Group, Omission, Problem, Tree};
use crate::platform::{Home, folder_stat};
use crate::store::wire::scan_report::{ListedGroup, ListedScan};
use crate::{input, platform};

/// A file of a report that has not been seen to change.
struct Claim {
    path: PathBuf,
    is_link_target: bool,
}

/// The groups of a report, among those of its files that are still there at the same size. Its
/// folders are walked again, since what lies round a copy says what it is. No content is read: a
/// report is only a claim, which `apply` checks.
pub fn revisit(listed: &ListedScan, home: &Home, control: &Control) -> Result<Findings> {
    let mut speller = Speller::default();
    let mut changed = Vec::new();
    let mut claims_of_groups = Vec::new();
    for group in &listed.groups {
        claims_of_groups.push(claims(group, &mut speller, &mut changed));
    }
    let files = || {
        claims_of_groups
            .iter()
            .flatten()
            .map(|it| it.path.as_path())
    };
    let mut roots: Vec<PathBuf> = listed
        .roots
        .iter()
        .map(|root| speller.spell(root.to_path()))
        .collect();
    roots.retain(|root| folder_stat(root).is_ok());
    roots.extend(files().map(Path::to_owned));
    let mut findings = super::list(&options_like(listed, roots), home, control)?;
    if !findings.problems.is_empty() {
        // The scan has told of the others, and they are not what is to be cleaned.
        let listed_files: HashSet<&Path> = files().collect();
        findings
            .problems
            .retain(|it| listed_files.contains(it.path.as_path()));
    }

    let tree = Arc::get_mut(&mut findings.tree).expect("the tree was only just made");
    let mut found = tree.find_files(files()).into_iter();
    // A file that is listed twice must not be one group's keeper and another's extra.
    let mut taken = HashSet::default();
    for (group, claims) in listed.groups.iter().zip(&claims_of_groups) {
        let mut members = Vec::new();
        for (claim, file) in claims.iter().zip(&mut found) {
            let Some(file) = file else { continue };
            if !taken.insert(file) {
                continue;
            }
            if claim.is_link_target {
                tree.link_targets.insert(tree.identity(file));
            }
            if tree.file(file).size == group.size {
                members.push(file);
            } else {
                changed.push(claim.path.clone());
            }
        }
        discount_clones(tree, &members);
        findings
            .groups
            .extend(Group::new(tree, group.digest(), members));
    }
    for path in changed {
        findings.problems.push(Problem {
            path,
            reason: Cause::ChangedSinceScan,
        });
    }
    Ok(findings)
}

/// Adds the files that are of another size or kind now to `changed`, and gives the rest.
fn claims(group: &ListedGroup, speller: &mut Speller, changed: &mut Vec<PathBuf>) -> Vec<Claim> {
    let link_targets: HashSet<&usize> = group.link_targets.iter().collect();
    let mut claims = Vec::new();
    for (at, file) in group.files.iter().enumerate() {
        let path = speller.spell(file.to_path());
        // A folder that has taken a file's name must not be walked.
        match path.symlink_metadata() {
            Ok(now) if !now.is_file() || now.len() != group.size => changed.push(path),
            _ => claims.push(Claim {
                path,
                is_link_target: link_targets.contains(&at),
            }),
        }
    }
    claims
}

fn discount_clones(tree: &Tree, members: &[FileId]) {
    let Some(&first) = members.first() else {
        return;
    };
    if platform::volume(&tree.dir_path(tree.dir_of(first))).may_share_blocks {
        for &file in members {
            discount_shared_extents(tree, file);
        }
    }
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
