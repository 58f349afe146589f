//! Which files of an earlier scan are no longer as it found them.

use std::io;

use rayon::prelude::*;

use crate::content;
use crate::model::{Control, Digest, FileId, FileSet, Findings};
use crate::platform::Folder;

/// A file, and the digest of its group.
type Member<'a> = (FileId, &'a Digest);

/// The files of these groups that are gone or no longer have their group's content.
pub(crate) fn changed_since(findings: &Findings, ignored: &FileSet, control: &Control) -> FileSet {
    let tree = &findings.tree;
    let mut members = Vec::new();
    for group in &findings.groups {
        let files = group
            .files()
            .iter()
            .filter(|&&file| !ignored.contains(file));
        members.extend(files.map(|&file| (file, &group.digest)));
    }
    members.par_sort_unstable_by_key(|&(file, _)| file);
    let changed: Vec<FileId> = members
        .par_chunk_by(|a, b| tree.dir_of(a.0) == tree.dir_of(b.0))
        .flat_map_iter(|members| changed_in_folder(findings, members, control))
        .collect();
    changed.into_iter().collect()
}

/// What cannot be read counts as changed.
fn changed_in_folder(findings: &Findings, members: &[Member], control: &Control) -> Vec<FileId> {
    let tree = &findings.tree;
    let folder = Folder::open(&tree.dir_path(tree.dir_of(members[0].0)));
    let mut changed = Vec::new();
    for &member in members {
        if control.is_stopped() {
            break;
        }
        let is_known_unchanged = match &folder {
            Ok(folder) => is_unchanged(findings, folder, member, control).unwrap_or(false),
            Err(_) => false,
        };
        if !is_known_unchanged {
            changed.push(member.0);
        }
    }
    changed
}

fn is_unchanged(
    findings: &Findings,
    folder: &Folder,
    (file, digest): Member,
    control: &Control,
) -> io::Result<bool> {
    let name = findings.tree.name(file);
    let then = findings.tree.file(file);
    let now = folder.stat(&name)?;
    if now.size != then.size || now.placeholder {
        return Ok(false);
    }
    if now.stamp() == then.stamp() {
        return Ok(true);
    }
    // A link, an undo or a new mode changes the stamp but not the bytes.
    let hashing = findings.algorithm.into();
    Ok(content::digest(&folder.open_file(&name)?, now.size, &hashing, control)? == *digest)
}
