//! Copies outside a folder that may be the very files inside it, seen by another path.
//!
//! An action finds out by a probe, but an answer must not change anything.

use foldhash::HashMap;

use super::sameness::{PlainDevices, Suspects, may_be_one};
use crate::model::{Cause, DirId, FileId, Findings, Identity, Problem, Stamp, Tree};
use crate::platform;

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
    let mut namesakes = Namesakes::default();
    for file in tree.file_ids().filter(|&file| !tree.holds(top, file)) {
        if let Some(suspects) = outside.get_mut(&content_of(file)) {
            suspects.add(file, tree.file(file).stamp(), is_plain(file));
            namesakes.add(tree, file, content_of(file));
        }
    }
    let mut problems = Vec::new();
    for file in tree.files_below(top) {
        let mut suspects = outside[&content_of(file)].like(tree.file(file).stamp(), is_plain(file));
        let mirror = suspects
            .find(|&other| may_mirror(tree, file, other))
            .or_else(|| namesakes.blurred_view(tree, file, content_of(file), is_plain));
        if let Some(other) = mirror {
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
    may_be_one(a, b)
        || (device_of(tree, file) != device_of(tree, other) && a.changed_nanos == b.changed_nanos)
}

fn device_of(tree: &Tree, file: FileId) -> u64 {
    tree.dir(tree.dir_of(file)).identity.device
}

/// For mirrors that make up inode numbers and blur the times, as sshfs does. A true backup on a share
/// looks the same, but only a mirror reports the very capacity of the volume that the file is on.
#[derive(Default)]
struct Namesakes<'a> {
    /// By content, name and the second of their date. One stands for all on its device.
    files: HashMap<(Content<'a>, &'a [u8], i64), Vec<FileId>>,
    /// By device.
    capacities: HashMap<u64, Option<u64>>,
}

impl<'a> Namesakes<'a> {
    fn key(tree: &'a Tree, file: FileId, content: Content<'a>) -> (Content<'a>, &'a [u8], i64) {
        let date = tree.file(file).stamp().modified;
        (content, tree.name_bytes(file), date.seconds)
    }

    fn add(&mut self, tree: &'a Tree, file: FileId, content: Content<'a>) {
        let known = self
            .files
            .entry(Self::key(tree, file, content))
            .or_default();
        let device = device_of(tree, file);
        if !known.iter().any(|&it| device_of(tree, it) == device) {
            known.push(file);
        }
    }

    /// One that may be a view of `file`, or that `file` may be a view of.
    fn blurred_view(
        &mut self,
        tree: &'a Tree,
        file: FileId,
        content: Content<'a>,
        is_plain: impl Fn(FileId) -> bool,
    ) -> Option<FileId> {
        let may_show = |view: FileId, real: FileId| {
            !is_plain(view) && is_blurred(tree.file(view).stamp(), tree.file(real).stamp())
        };
        let mut capacity = |file: FileId| {
            let ask = || platform::capacity(&tree.dir_path(tree.dir_of(file))).ok();
            *self
                .capacities
                .entry(device_of(tree, file))
                .or_insert_with(ask)
        };
        let known = self.files.get(&Self::key(tree, file, content))?;
        known.iter().copied().find(|&other| {
            device_of(tree, file) != device_of(tree, other)
                && (may_show(other, file) || may_show(file, other))
                && capacity(file).is_some_and(|own| capacity(other) == Some(own))
        })
    }
}

/// Whether the view has the same times with fewer digits. It may repeat the date as the change time.
fn is_blurred(view: Stamp, real: Stamp) -> bool {
    let is_cut_from = |shown: i64, exact: i64| {
        let mut steps = (0..=9).map(|digits| 10_i64.pow(digits));
        steps.any(|step| exact.wrapping_sub(exact.rem_euclid(step)) == shown)
    };
    let date = view.modified.wrapping_nanos();
    is_cut_from(date, real.modified.wrapping_nanos())
        && (view.changed_nanos == date || is_cut_from(view.changed_nanos, real.changed_nanos))
}
