//! What belongs together in a folder that is to go, and what in it is only litter.

use std::collections::BTreeMap;
use std::path::PathBuf;

use foldhash::HashMap;

use super::{Chooser, lasting};
use crate::content::litter::is_litter;
use crate::judge::{Need, Thing};
use crate::model::{DirId, FileId, FileKind, FileSet, Role, companions, litter};

/// Files that go only if they are together elsewhere too, and are saved only together.
pub(super) struct Set {
    pub members: Vec<FileId>,
    /// Its members find each other by their paths. Otherwise by sharing a name, which may be any.
    pub has_layout: bool,
}

/// What the members of a set have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Media(DirId, Vec<u8>),
    /// The parts of a thing that has no folder to itself.
    Parts(DirId),
    /// A playlist or a page, and what it names.
    Referrer(FileId),
}

/// How the files in one folder hang together.
#[derive(Default)]
pub(super) struct Belongings {
    pub litter: FileSet,
    /// The outermost folders that are of use only whole.
    pub things: Vec<DirId>,
    /// Of the files in no such folder.
    pub sets: Vec<Set>,
    /// Saved with any song of their folder. A cover alone is no reason to save an album.
    pub covers: HashMap<DirId, Vec<FileId>>,
    /// Playlists and pages elsewhere that name files in the folder.
    pub referrers_outside: Vec<PathBuf>,
}

impl Belongings {
    pub(crate) fn new(chooser: &Chooser, top: DirId) -> Self {
        let tree = chooser.tree();
        let mut own = Self::default();
        let mut loose = Vec::new();
        for dir in tree.dirs_below(top) {
            let is_litter_folder = is_litter_folder(chooser, top, dir);
            let mut is_in_thing = own.things.last().is_some_and(|&it| tree.contains(it, dir));
            if !is_in_thing && !is_litter_folder && lasting::is_whole_thing(chooser, dir) {
                own.things.push(dir);
                is_in_thing = true;
            }
            let may_hold_litter = !lasting::is_in_litter_folder(tree, dir);
            for file in tree.dir(dir).file_ids() {
                let is_named = may_hold_litter && litter::is_named_as_litter(tree.name_bytes(file));
                if is_litter_folder || (is_named && is_litter(&tree.path(file))) {
                    own.litter.set(&[file], true);
                } else if !is_in_thing {
                    loose.push(file);
                }
            }
        }
        own.find_sets(chooser, top, &loose);
        own
    }

    fn find_sets(&mut self, chooser: &Chooser, top: DirId, loose: &[FileId]) {
        let tree = chooser.tree();
        let judge = chooser.judge();
        let mut tied = BTreeMap::<Tie, Vec<FileId>>::new();
        let mut named = BTreeMap::<_, Vec<FileId>>::new();
        for &file in loose {
            let dir = tree.dir_of(file);
            let name = tree.name_bytes(file);
            if tree.file(file).role == Role::Accompanied && companions::is_media_or_sidecar(name) {
                let tie = Tie::Media(dir, companions::set_name(name));
                tied.entry(tie).or_default().push(file);
            }
            if judge.bond(file) == Some(Need::Cover) {
                self.covers.entry(dir).or_default().push(file);
            }
            let shared_folder = match judge.need(file) {
                Some(Need::NamedBy(referrer)) => {
                    named
                        .entry(judge.referrer(referrer))
                        .or_default()
                        .push(file);
                    None
                }
                Some(Need::PartOf(thing, start)) if thing.is_one_whole() => Some(start),
                // A key and what it unlocks are rarely changed at the same time.
                Some(Need::PartOf(Thing::ProgramData, _)) => Some(dir),
                _ => is_a_saved_page(chooser, file).then_some(dir),
            };
            if let Some(folder) = shared_folder {
                tied.entry(Tie::Parts(folder)).or_default().push(file);
            }
        }
        let referrers = tree.find_files(named.keys().copied());
        for ((path, mut files), referrer) in named.into_iter().zip(referrers) {
            match referrer.filter(|&referrer| tree.holds(top, referrer)) {
                Some(referrer) => {
                    files.push(referrer);
                    tied.insert(Tie::Referrer(referrer), files);
                }
                None => self.referrers_outside.push(path.to_owned()),
            }
        }
        for (tie, members) in tied {
            if members.len() > 1 {
                let has_layout = !matches!(tie, Tie::Media(..));
                self.sets.push(Set {
                    members,
                    has_layout,
                });
            }
        }
    }

    /// The covers that are saved with a file.
    pub(crate) fn covers_of(&self, chooser: &Chooser, file: FileId) -> &[FileId] {
        let tree = chooser.tree();
        match self.covers.get(&tree.dir_of(file)) {
            Some(covers) if FileKind::of(tree.name_bytes(file)) == FileKind::Audio => covers,
            _ => &[],
        }
    }
}

/// What the user asks about is taken for itself, even if it lies in such a folder.
pub(super) fn is_litter_folder(chooser: &Chooser, top: DirId, dir: DirId) -> bool {
    let tree = chooser.tree();
    lasting::is_in_litter_folder(tree, dir) && !lasting::is_in_litter_folder(tree, top)
}

/// A page whose pictures and styles are in a folder beside it that is named after it.
fn is_a_saved_page(chooser: &Chooser, file: FileId) -> bool {
    let tree = chooser.tree();
    let name = tree.name_bytes(file);
    if !FileKind::with_extension(name, |ending| ending.contains("htm")) {
        return false;
    }
    let dir = tree.dir_of(file);
    let stem = companions::set_name(name);
    tree.children(dir).any(|child| {
        let is_a_part = chooser
            .judge()
            .thing(child)
            .is_some_and(|(_, start)| start == dir);
        is_a_part && tree.dir(child).name.to_ascii_lowercase().starts_with(&stem)
    })
}
