//! Members of an archive whose unpacked files a scan passes over, so that they cannot be found by size.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use super::members::Member;
use crate::model::litter::is_named_as_litter;
use crate::model::{DirId, FileId, Kind, Tree};
use crate::platform::Place;
use crate::scan::{is_named_as_package, is_named_as_trash};

/// The start of a member's path, and the folder that it was unpacked to.
#[derive(Clone)]
pub(super) struct Spot {
    inside: PathBuf,
    pub outside: PathBuf,
}

impl Spot {
    pub(super) fn of(member: &Path, unpacked: &Path) -> Self {
        let shared = member
            .components()
            .rev()
            .zip(unpacked.components().rev())
            .take_while(|(a, b)| a == b)
            .count()
            .max(1);
        let [inside, outside] = [member, unpacked].map(|path| {
            path.ancestors()
                .nth(shared)
                .unwrap_or(Path::new(""))
                .to_owned()
        });
        Self { inside, outside }
    }

    /// Never above the folder, nor in a trash.
    pub(super) fn place_of(&self, member: &Path) -> Option<PathBuf> {
        let rest = member.strip_prefix(&self.inside).ok()?;
        let mut folders = rest.parent()?.iter();
        let is_plain = |part| matches!(part, Component::Normal(_));
        (rest.components().all(is_plain)
            && !folders.any(|name| is_named_as_trash(&name.to_string_lossy())))
        .then(|| self.outside.join(rest))
    }

    /// Whether something of its size is in its place. Nothing is read.
    pub(super) fn may_hold(&self, member: &Member) -> bool {
        let Some(path) = self.place_of(&member.path) else {
            return false;
        };
        let Ok(stat) = Place::at(&path).and_then(|place| place.stat()) else {
            return false;
        };
        member.is_symlink || (stat.kind == Kind::File && stat.size == member.size)
    }
}

/// Whether a scan passes over it by default, wherever it is unpacked.
pub(super) fn is_passed_over(member: &Member) -> bool {
    let is_skipped = |part: &OsStr| {
        let name = part.as_encoded_bytes();
        name.starts_with(b".") || is_named_as_litter(name)
    };
    let mut folders = member.path.parent().into_iter().flatten();
    member.size == 0
        || member.is_symlink
        || member.path.iter().any(is_skipped)
        || folders.any(|name| is_named_as_package(&name.to_string_lossy()))
}

/// Finds members in the folders that were passed over for what they hold, or at the user's wish.
pub(super) struct SkippedFolders<'a> {
    tree: &'a Tree,
    /// The folders in which something was passed over, by name.
    parents: HashMap<&'a [u8], Vec<DirId>>,
}

impl<'a> SkippedFolders<'a> {
    pub(super) fn new(tree: &'a Tree) -> Self {
        let mut parents = HashMap::<_, Vec<_>>::default();
        for dir in tree.dir_ids().filter(|&dir| tree.dir(dir).unseen > 0) {
            parents.entry(&*tree.dir(dir).name).or_default().push(dir);
        }
        Self { tree, parents }
    }

    /// Looks below the folders that are named as one of the member's, and around the archive. Gives
    /// the listed folder that the member may be under.
    pub(super) fn locate(&self, member: &Member, archive: FileId) -> Option<(DirId, Spot)> {
        const MOST_TRIED: usize = 200;
        let tree = self.tree;
        let beside = tree.dir_of(archive);
        let around = std::iter::once(beside).chain(tree.children(beside));
        let around = around.filter(|&dir| tree.dir(dir).unseen > 0);
        let around: Vec<_> = around.take(MOST_TRIED).collect();
        for skipped in member.path.ancestors().skip(1) {
            let (inside, name) = (skipped.parent()?, skipped.file_name()?);
            let parent_name = inside.file_name().unwrap_or_default().as_encoded_bytes();
            let named = self.parents.get(parent_name).into_iter().flatten();
            for &dir in around.iter().chain(named.take(MOST_TRIED)) {
                let spot = Spot {
                    inside: inside.to_owned(),
                    outside: tree.dir_path(dir),
                };
                if spot.may_hold(member) && tree.find_dir(&spot.outside.join(name)).is_none() {
                    return Some((dir, spot));
                }
            }
        }
        None
    }
}
