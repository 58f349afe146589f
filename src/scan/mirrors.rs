//! Copies outside a folder that may be the very files inside it, seen by another path.
//!
//! An action finds out by a probe, but an answer must not change anything.

use foldhash::HashMap;

use super::sameness::{PlainDevices, Suspects, may_be_one};
use crate::model::{Cause, DirId, FileId, Findings, Identity, Problem, Tree};

/// What lets one file stand in for another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Content<'a> {
    Group(usize),
    OneFile(Identity),
    EmptyNamed(&'a [u8]),
}

/// A problem for each file below `top` whose copy outside may be itself.
pub(super) fn possible_mirrors(findings: &Findings, top: DirId) -> Vec<Problem> {
    let tree = &*findings.tree;
    let mut plain = PlainDevices::default();
    let is_plain: Vec<bool> = tree
        .dir_ids()
        .map(|dir| tree.dir(dir).files.is_empty() || plain.has_dir(tree, dir))
        .collect();
    if !is_plain.contains(&false) {
        return Vec::new();
    }
    let mut group_of = HashMap::default();
    for (at, group) in findings.groups.iter().enumerate() {
        group_of.extend(group.files().iter().map(|&file| (file, at)));
    }
    let content_of = |file: FileId| match group_of.get(&file) {
        _ if tree.file(file).size == 0 => Content::EmptyNamed(tree.name_bytes(file)),
        Some(&at) => Content::Group(at),
        None => Content::OneFile(tree.identity(file)),
    };
    let is_plain = |file: FileId| is_plain[tree.dir_of(file).index()];
    let mut outside: HashMap<Content, Suspects> = tree
        .files_below(top)
        .map(|file| (content_of(file), Suspects::default()))
        .collect();
    for file in tree.file_ids().filter(|&file| !tree.holds(top, file)) {
        if let Some(suspects) = outside.get_mut(&content_of(file)) {
            suspects.add(file, tree.file(file).stamp(), is_plain(file));
        }
    }
    let mut problems = Vec::new();
    for file in tree.files_below(top) {
        let mut suspects = outside[&content_of(file)].like(tree.file(file).stamp(), is_plain(file));
        if let Some(other) = suspects.find(|&other| may_mirror(tree, file, other)) {
            problems.push(Problem {
                path: tree.path(file),
                reason: Cause::MayBeMirrored(tree.path(other)),
            });
        }
    }
    problems
}

/// On one volume, a change time that is only the date once more would cast doubt on every copy.
fn may_mirror(tree: &Tree, file: FileId, other: FileId) -> bool {
    let [a, b] = [file, other].map(|it| tree.file(it).stamp());
    let device = |file| tree.dir(tree.dir_of(file)).identity.device;
    may_be_one(a, b) || (device(file) != device(other) && a.changed_nanos == b.changed_nanos)
}
