//! Second thoughts about a plan: sparing a copy, taking it after all, or swapping it with its keeper.
//! A file changes sides with all its names and its whole set, and a copy of everything stays.

use std::sync::Arc;

use foldhash::HashSet;

use super::{Chooser, Marking, NearCopy, Seen};
use crate::judge::{Need, Verdict};
use crate::model::{DirId, FileId, FileKind, FileSet, Group, Matching, Role, companions};

/// The files that change sides.
#[derive(Clone, Default)]
pub struct Revision {
    pub staying: Vec<FileId>,
    pub going: Vec<FileId>,
}

/// Why a file cannot go.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    LastCopy(FileId),
    Needed(FileId, Need),
}

impl Revision {
    pub(crate) fn apply_to(&self, marks: &mut FileSet) {
        marks.set(&self.staying, false);
        marks.set(&self.going, true);
    }
}

/// The marks that a plan was made of. Near copies are in none of the groups.
pub(crate) struct Reviser<'a> {
    pub chooser: &'a Chooser,
    pub groups: Vec<&'a Group>,
    pub marks: &'a FileSet,
}

impl Reviser<'_> {
    /// An album of which a song stays keeps its cover too.
    pub(crate) fn spare(&self, files: &FileSet) -> Revision {
        let tree = self.chooser.tree();
        let mut staying = self.with_their_sets(files);
        let is_song = |&file: &FileId| FileKind::of(tree.name_bytes(file)) == FileKind::Audio;
        let albums: HashSet<DirId> = files
            .iter()
            .filter(is_song)
            .map(|song| tree.dir_of(song))
            .collect();
        for file in albums.into_iter().flat_map(|dir| tree.dir(dir).file_ids()) {
            if self.marks.contains(file) && self.chooser.judge().bond(file) == Some(Need::Cover) {
                staying.set(&[file], true);
            }
        }
        Revision {
            staying: staying
                .iter()
                .filter(|&it| self.marks.contains(it))
                .collect(),
            going: Vec::new(),
        }
    }

    /// Marks files again, with those of their sets that are among the `spared`.
    pub(crate) fn take(&self, files: &FileSet, spared: &FileSet) -> Result<Revision, Refusal> {
        let mut going = self.with_their_sets(files).iter().collect::<Vec<_>>();
        going.retain(|&file| spared.contains(file));
        let taken: FileSet = going.iter().copied().collect();
        let goes = |&file: &FileId| taken.contains(file) || self.marks.contains(file);
        for group in &self.groups {
            if let Some(&file) = group.files().iter().find(|&&file| taken.contains(file))
                && group.files().iter().all(goes)
            {
                return Err(Refusal::LastCopy(file));
            }
        }
        Ok(Revision {
            staying: Vec::new(),
            going,
        })
    }

    /// The `files` stay and their keepers go, if each of those could go in their favour.
    /// `keeper_of` knows the keeper of each marked file.
    pub(crate) fn swap(
        &self,
        files: &FileSet,
        keeper_of: impl Fn(FileId) -> Option<FileId>,
    ) -> Result<Revision, Refusal> {
        let mut keepers = FileSet::default();
        let mut successors = FileSet::default();
        for file in self.with_their_sets(files).iter() {
            // Of several copies of one keeper, the first takes its place and the others still go.
            if let Some(keeper) = keeper_of(file)
                && self.marks.contains(file)
                && !self.marks.contains(keeper)
                && !keepers.contains(keeper)
            {
                keepers.set(&[keeper], true);
                successors.set(&[file], true);
            }
        }
        self.add_other_names(&mut keepers);
        let revision = Revision {
            going: keepers.iter().collect(),
            ..self.spare(&successors)
        };
        self.check_swap(&revision, &keepers)?;
        Ok(revision)
    }

    fn check_swap(&self, revision: &Revision, keepers: &FileSet) -> Result<(), Refusal> {
        let mut marks = self.marks.clone();
        revision.apply_to(&mut marks);
        let successors = revision.staying.iter().copied().collect();
        let chooser = self.chooser.clone().with_kept(Arc::new(successors));
        let has_marks = |group: &&Group| group.files().iter().any(|&file| marks.contains(file));
        let groups = self.groups.iter().copied().filter(has_marks);
        let mut cleared = FileSet::default();
        for ruling in Marking::Extras.rulings(&chooser, Matching::Anywhere, groups, &marks) {
            match ruling.verdict {
                Verdict::Needed(need) if keepers.contains(ruling.file) => {
                    return Err(Refusal::Needed(ruling.file, need));
                }
                _ => cleared.set(&[ruling.file], true),
            }
        }
        match keepers.iter().find(|&keeper| !cleared.contains(keeper)) {
            Some(keeper) => Err(Refusal::LastCopy(keeper)),
            None => Ok(()),
        }
    }

    /// Adds their companions, the rest of their databases, and the other names of all those.
    fn with_their_sets(&self, files: &FileSet) -> FileSet {
        let tree = self.chooser.tree();
        let set_of = |file| {
            (
                tree.dir_of(file),
                companions::set_name(tree.name_bytes(file)),
            )
        };
        let is_accompanied = |file| tree.file(file).role == Role::Accompanied;
        let mut whole = files.clone();
        self.add_other_names(&mut whole);
        let mut sets = HashSet::default();
        for file in whole.clone().iter() {
            if let Some(database) = self.chooser.databases().of(file) {
                whole.set(&database.files().collect::<Vec<_>>(), true);
            } else if is_accompanied(file) {
                sets.insert(set_of(file));
            }
        }
        let dirs: HashSet<DirId> = sets.iter().map(|(dir, _)| *dir).collect();
        for file in dirs.into_iter().flat_map(|dir| tree.dir(dir).file_ids()) {
            if is_accompanied(file) && sets.contains(&set_of(file)) {
                whole.set(&[file], true);
            }
        }
        self.add_other_names(&mut whole);
        whole
    }

    fn add_other_names(&self, files: &mut FileSet) {
        for group in &self.groups {
            if !group.files().iter().any(|&file| files.contains(file)) {
                continue;
            }
            for replica in group.replicas(self.chooser.tree()) {
                if replica.names().iter().any(|&name| files.contains(name)) {
                    files.set(replica.names(), true);
                }
            }
        }
    }

    /// For versions of one thing, each of which has one keeper. Gives `copies` as they are afterwards.
    pub(crate) fn swap_versions(
        &self,
        files: &FileSet,
        copies: &[NearCopy],
    ) -> Result<(Revision, Vec<NearCopy>), Refusal> {
        let tree = self.chooser.tree();
        let chooser = self.chooser.clone().with_kept(Arc::default());
        let keepers = keepers_of(&chooser, copies);
        let mut revision = Revision::default();
        let mut successors = foldhash::HashMap::<FileId, Arc<[Seen]>>::default();
        let mut former_keepers = Vec::new();
        for (copy, keeper) in copies.iter().zip(&keepers) {
            let Some(keeper) = *keeper else {
                continue;
            };
            let is_asked = files.contains(copy.file) && self.marks.contains(copy.file);
            if !is_asked || successors.contains_key(&keeper) {
                continue;
            }
            if let Some(need) = chooser.need(keeper).or(chooser.need(copy.file)) {
                return Err(Refusal::Needed(keeper, need));
            }
            let successor: Arc<[Seen]> = Arc::new([Seen {
                path: tree.path(copy.file),
                stamp: copy.stamp,
            }]);
            successors.insert(keeper, successor.clone());
            former_keepers.push(NearCopy {
                baggage: Default::default(),
                file: keeper,
                stamp: copy.keepers[0].stamp,
                keepers: successor,
                last_look: copy.last_look.clone(),
            });
            revision.staying.push(copy.file);
            revision.going.push(keeper);
        }
        let staying: FileSet = revision.staying.iter().copied().collect();
        let mut revised = former_keepers;
        for (copy, keeper) in copies.iter().zip(keepers) {
            if successors.contains_key(&copy.file) {
                continue;
            }
            let mut copy = copy.clone();
            if let Some(successor) = keeper.and_then(|keeper| successors.get(&keeper))
                && !staying.contains(copy.file)
            {
                copy.keepers = successor.clone();
                // What it holds was weighed against the keeper that now goes, so it is unticked.
                if !std::mem::take(&mut copy.baggage).is_empty() && self.marks.contains(copy.file) {
                    revision.staying.push(copy.file);
                }
            }
            revised.push(copy);
        }
        Ok((revision, revised))
    }

    /// A version cannot go while the one that would stay in its place does.
    pub(crate) fn check_versions(
        &self,
        revision: &Revision,
        copies: &[NearCopy],
    ) -> Result<(), Refusal> {
        let mut marks = self.marks.clone();
        revision.apply_to(&mut marks);
        for (copy, keeper) in copies.iter().zip(keepers_of(self.chooser, copies)) {
            if let Some(keeper) = keeper
                && marks.contains(copy.file)
                && marks.contains(keeper)
            {
                let is_taken_now = !self.marks.contains(keeper);
                return Err(Refusal::LastCopy(if is_taken_now {
                    keeper
                } else {
                    copy.file
                }));
            }
        }
        Ok(())
    }
}

/// The first keeper of each.
fn keepers_of(chooser: &Chooser, copies: &[NearCopy]) -> Vec<Option<FileId>> {
    let paths = copies.iter().map(|copy| match copy.keepers.first() {
        Some(keeper) => keeper.path.as_path(),
        None => std::path::Path::new(""),
    });
    chooser.tree().find_files(paths)
}
