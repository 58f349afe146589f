//! What a place is, and whether a copy in it is spare. Equal bytes do not settle that.
//!
//! `Judge::verdict` is the one answer, which every suggestion and every command goes by. This file
//! gathers the evidence and answers for places; `needs`, `lasting` and `deciding` weigh it for files.

mod by_name;
mod by_path;
mod census;
mod copied_folders;
mod deciding;
mod drives;
mod evidence;
mod generations;
mod lasting;
pub mod names;
mod needs;
mod places;
mod references;
mod sorts;
mod stakes;
mod standard;
mod things;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use by_path::lasts_by_path;
pub(crate) use places::Standing;
pub(crate) use sorts::{Sort, Sorter};
pub(crate) use stakes::Stakes;
pub(crate) use standard::pictures_folder;
pub(crate) use verdict::{Leftover, Need, Referrer, Ruling, Thing, Twice, Verdict};

use crate::model::{DirId, FileId, FileKind, FileSet, Group, Overrule, Tree, Zone};
use copied_folders::CopiedFolders;
use drives::Drives;
use places::Place;
use references::References;

/// What the judge is told besides the tree.
pub(crate) struct Case<'a> {
    /// The folders that the user chose, in order.
    pub roots: &'a [DirId],
    pub home: &'a Path,
    pub stakes: Stakes,
    /// Where earlier runs moved extra copies to.
    pub moved_extras: &'a [PathBuf],
    /// Real paths. The innermost folder decides.
    pub overrules: &'a [(PathBuf, Overrule)],
    /// Recognise no working things but repositories, bundles and dependency folders.
    pub takes_every_copy: bool,
}

/// What is known of each place in one tree. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Judge {
    tree: Arc<Tree>,
    roots: Vec<DirId>,
    home: Option<DirId>,
    places: Arc<[Place]>,
    references: Arc<References>,
    moved_extras: Arc<FileSet>,
    drives: Arc<Drives>,
    copied_folders: Arc<CopiedFolders>,
    takes_every_copy: bool,
}

impl Judge {
    pub(crate) fn new(tree: Arc<Tree>, case: &Case) -> Self {
        let home = tree.find_dir(case.home);
        let mut census = census::take(&tree, home);
        standard::mark_user_folders(&tree, case.home, &mut census);
        let places = places::map(&tree, case, home, &census);
        let mut references = References::default();
        if !case.takes_every_copy {
            references = references::find(&tree, &census, &places, &case.stakes);
        }
        let moved_extras = tree.find_files(case.moved_extras.iter().map(PathBuf::as_path));
        Self {
            roots: case.roots.to_vec(),
            home,
            places: places.into(),
            references: Arc::new(references),
            moved_extras: Arc::new(moved_extras.into_iter().flatten().collect()),
            drives: Arc::new(Drives::of(&tree)),
            copied_folders: Arc::default(),
            takes_every_copy: case.takes_every_copy,
            tree,
        }
    }

    /// Once all groups are known, folders that are copies of others show.
    pub(crate) fn knowing<'a>(self, groups: impl IntoIterator<Item = &'a Group>) -> Self {
        let groups: Vec<&Group> = groups.into_iter().collect();
        Self {
            copied_folders: Arc::new(CopiedFolders::find(&self.tree, &groups)),
            ..self
        }
    }

    fn place(&self, file: FileId) -> &Place {
        &self.places[self.tree.dir_of(file).index()]
    }

    pub(crate) fn tree(&self) -> &Arc<Tree> {
        &self.tree
    }

    pub(crate) fn roots(&self) -> &[DirId] {
        &self.roots
    }

    /// The working thing or synced folder that a folder is, or lies in, with the folder that it begins at.
    pub(crate) fn thing(&self, dir: DirId) -> Option<(Thing, DirId)> {
        let place = &self.places[dir.index()];
        place.thing.or(place.synced.map(|top| (Thing::Synced, top)))
    }

    /// Whether a thing begins at this folder that must go whole or stay whole.
    pub(crate) fn is_whole_thing(&self, dir: DirId) -> bool {
        self.places[dir.index()].is_whole_thing
    }

    /// Whether it is inside a bundle, a photo library or a repository's store.
    pub(crate) fn is_sealed(&self, file: FileId) -> bool {
        self.tree.zone(file) == Zone::Sealed
    }

    /// Whether most files in its folder are of its kind, as in an album.
    pub(crate) fn is_among_its_kind(&self, file: FileId) -> bool {
        self.place(file)
            .main_kind
            .is_some_and(|kind| kind == FileKind::of(self.tree.name_bytes(file)))
    }

    /// The outermost snapshot, trash or cache that a folder lies in.
    pub(crate) fn holder(&self, dir: DirId) -> Option<Thing> {
        self.places[dir.index()].holder
    }

    /// The outermost synced folder that it is, or lies in.
    pub(crate) fn synced_folder(&self, dir: DirId) -> Option<DirId> {
        self.places[dir.index()].synced
    }

    /// What the user has said of it, with the folder that they said it of.
    pub(crate) fn overrule(&self, dir: DirId) -> Option<(Overrule, DirId)> {
        self.places[dir.index()].overrule
    }

    /// Whether this very folder is a backup, by its name or by being laid out as a home folder.
    pub(crate) fn is_backup(&self, dir: DirId) -> bool {
        let place = &self.places[dir.index()];
        place.backup == Some(dir)
            && (!place.is_backup_in_doubt || self.copied_folders.is_half_repeated(&self.tree, dir))
    }

    /// Whether it lies in a backup, or in what was saved from one.
    pub(crate) fn is_out_of_use(&self, dir: DirId) -> bool {
        self.places[dir.index()].is_out_of_use()
    }

    /// Whether this very folder is one that things pass through, such as Downloads.
    pub(crate) fn is_passing(&self, dir: DirId) -> bool {
        self.places[dir.index()].passing == Some(dir)
    }

    /// The home folder, or one in it that the desktop expects to find.
    pub(crate) fn is_standard_folder(&self, dir: DirId) -> bool {
        let is_in_home = self.home.is_some() && self.tree.dir(dir).parent == self.home;
        // An old laptop is laid out as a home too, but nothing expects to find it.
        let is_named_as_backup =
            || names::of_folder(&self.tree.dir(dir).name).has(names::Sign::Backup);
        Some(dir) == self.home
            || (is_in_home && self.places[dir.index()].is_standard && !is_named_as_backup())
    }

    pub(crate) fn are_on_one_drive(&self, a: FileId, b: FileId) -> bool {
        self.drives.are_one(&self.tree, a, b)
    }

    pub(crate) fn referrer(&self, referrer: Referrer) -> &Path {
        &self.references.referrers[referrer.0 as usize]
    }

    pub(crate) fn standing(&self, dir: DirId) -> Standing {
        let place = &self.places[dir.index()];
        let mut standing = place.standing;
        if place.backup.is_some_and(|backup| !self.is_backup(backup)) {
            standing.backup -= 1;
            standing.doubtful = standing.doubtful.saturating_add(1);
        }
        standing
    }

    /// Whether the folder `kept` is no more a backup, or a place that things pass through, than `own` is.
    pub(crate) fn is_as_well_filed(&self, kept: DirId, own: DirId) -> bool {
        let [kept, own] = [kept, own].map(|dir| self.standing(dir));
        let backups = |it: Standing| it.backup.saturating_add(it.doubtful);
        kept.passing <= own.passing && kept.backup <= own.backup && backups(kept) <= backups(own)
    }

    pub(crate) fn is_library(&self, dir: DirId) -> bool {
        self.places[dir.index()].is_library
    }

    /// Lower for the fuller of two folders.
    pub(crate) fn rank(&self, dir: DirId) -> u32 {
        self.places[dir.index()].rank
    }

    /// Whether copies in a folder cannot be relied on, or are not their owner's alone.
    pub(crate) fn is_unsure_place(&self, dir: DirId) -> bool {
        let place = &self.places[dir.index()];
        place.fleeting.is_some() || place.synced.is_some()
    }
}
