//! What a place is, and whether a copy in it is spare. Equal bytes do not settle that.
//!
//! `Judge::verdict` is the one answer, which every suggestion and every command goes by.

mod census;
mod copied_folders;
mod evidence;
mod generations;
pub mod names;
mod places;
mod references;
mod stakes;
mod standard;
mod things;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

pub(crate) use places::Standing;
pub use stakes::Stakes;
pub use verdict::{Leftover, Need, Referrer, Ruling, Thing, Twice, Verdict};

use crate::model::{DirId, FileId, FileKind, FileSet, Group, Overrule, Role, Tree, Zone};
use crate::platform;
use census::Class;
use copied_folders::CopiedFolders;
use names::Sign;
use places::Place;
use references::References;

/// What the judge is told besides the tree.
pub struct Case<'a> {
    /// The folders that the user chose.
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

#[derive(Clone, Default)]
pub struct Judge {
    tree: Arc<Tree>,
    roots: Vec<DirId>,
    home: Option<DirId>,
    places: Arc<[Place]>,
    references: Arc<References>,
    moved_extras: Arc<FileSet>,
    /// The id of the volume of each device, since one drive can show as several.
    volumes: Arc<HashMap<u64, String>>,
    copied_folders: Arc<CopiedFolders>,
    takes_every_copy: bool,
}

impl Judge {
    pub fn new(tree: Arc<Tree>, case: &Case) -> Self {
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
            volumes: Arc::new(volumes(&tree)),
            copied_folders: Arc::default(),
            takes_every_copy: case.takes_every_copy,
            tree,
        }
    }

    /// Once all groups are known, folders that are copies of others show.
    pub fn knowing<'a>(self, groups: impl IntoIterator<Item = &'a Group>) -> Self {
        let groups: Vec<&Group> = groups.into_iter().collect();
        Self {
            copied_folders: Arc::new(CopiedFolders::find(&self.tree, &groups)),
            ..self
        }
    }

    /// What `copy` is, given that `keeper` stays. `named` is a folder that the user has named as the
    /// one to keep, which vouches whatever it is.
    ///
    /// One with a `bond` is spare only together with the rest of its set, which `plan` sees to.
    pub fn verdict(&self, copy: FileId, keeper: FileId, named: Option<DirId>) -> Verdict {
        let place = self.place(copy);
        let is_beside = self.tree.dir_of(copy) == self.tree.dir_of(keeper);
        let is_named_a_copy = is_beside && names::is_copy_name(self.tree.name_bytes(copy));
        match self.need_alone(copy) {
            // A second save into a synced folder, or a second download of a loose script.
            Some(Need::PartOf(thing, _))
                if is_named_a_copy
                    && place.thing.is_none()
                    && (thing == Thing::Synced || place.among.is_some()) =>
            {
                // Those who share the folder may not have settled the conflict yet.
                let name = self.tree.name_bytes(copy);
                if thing == Thing::Synced && names::marks_a_conflict(name) {
                    return Verdict::FiledTwice(Twice::Conflict);
                }
                return Verdict::Leftover(Leftover::CopyName);
            }
            Some(need) => return Verdict::Needed(need),
            None => {}
        }
        if !self.vouches(keeper, copy, named) {
            return Verdict::Needed(Need::NoLastingCopy);
        }
        if let Some(leftover) = self.leftover_anywhere(copy, keeper) {
            return Verdict::Leftover(leftover);
        }
        // Others may empty a shared folder, so it is no reason to give up one's own copy.
        let is_kept_in_sync = self
            .place(keeper)
            .synced
            .is_some_and(|top| !self.is_within(named, top));
        match (self.leftover_on_one_drive(copy, keeper), place.overrule) {
            (_, Some((Overrule::Filed, folder))) => Verdict::FiledTwice(Twice::Overruled(folder)),
            (Some(leftover), _) if self.are_on_one_drive(copy, keeper) => {
                Verdict::Leftover(leftover)
            }
            _ if is_kept_in_sync => Verdict::Needed(Need::NoLastingCopy),
            _ if !self.are_on_one_drive(copy, keeper) => Verdict::FiledTwice(Twice::SecondDrive),
            _ => Verdict::FiledTwice(Twice::BothChosen),
        }
    }

    /// Why a file stays whatever other copies there are, if it does.
    pub fn need(&self, file: FileId) -> Option<Need> {
        self.need_alone(file).or_else(|| self.bond(file))
    }

    fn need_alone(&self, file: FileId) -> Option<Need> {
        let place = self.place(file);
        let name = self.tree.name_bytes(file);
        if let Some((thing, top)) = place.thing {
            return Some(Need::PartOf(thing, top));
        }
        if let Some((Overrule::Needed, folder)) = place.overrule {
            return Some(Need::Overruled(folder));
        }
        if self
            .tree
            .link_targets
            .contains(&self.tree.file(file).identity)
        {
            return Some(Need::LinkTarget);
        }
        if self.takes_every_copy || place.overrule.is_some() {
            return None;
        }
        if let Some(&need) = self.references.needs.get(&file) {
            return Some(need);
        }
        if let Some(top) = place.synced {
            return Some(Need::PartOf(Thing::Synced, top));
        }
        if let Some(thing) = place.among.filter(|_| is_a_loose_part(name, place)) {
            return Some(Need::PartOf(thing, self.tree.dir_of(file)));
        }
        let is_in_place =
            || name.starts_with(b".") || names::of_entry(&names::folded(name)).has(Sign::InPlace);
        (place.backup.is_none() && could_be_in_place(name) && is_in_place())
            .then_some(Need::InPlace)
    }

    /// What ties a file to others beside it.
    pub(crate) fn bond(&self, file: FileId) -> Option<Need> {
        if self.tree.file(file).role == Role::Accompanied {
            return Some(Need::Companions);
        }
        let name = self.tree.name_bytes(file);
        let is_cover = self.place(file).main_kind == Some(FileKind::Audio)
            && !self.takes_every_copy
            && FileKind::of(name) == FileKind::Photo
            && !names::is_copy_name(name)
            && (!self.place(file).is_standard
                || names::of_entry(&names::folded(name)).has(Sign::Cover));
        is_cover.then_some(Need::Cover)
    }

    /// Evidence that holds even if the keeper is on another drive.
    fn leftover_anywhere(&self, copy: FileId, keeper: FileId) -> Option<Leftover> {
        let place = self.place(copy);
        let dir = self.tree.dir_of(copy);
        let keeper_dir = self.tree.dir_of(keeper);
        if dir == keeper_dir
            && is_copy_of_name(self.tree.name_bytes(copy), self.tree.name_bytes(keeper))
        {
            return Some(Leftover::CopyName);
        }
        match place.overrule {
            Some((Overrule::Leftover, folder)) => return Some(Leftover::Overruled(folder)),
            Some((Overrule::Filed, _)) => return None,
            _ => {}
        }
        self.moved_extras
            .contains(copy)
            .then_some(Leftover::MovedExtra)
    }

    /// On a second drive, the same places may well be somebody's backup plan.
    fn leftover_on_one_drive(&self, copy: FileId, keeper: FileId) -> Option<Leftover> {
        let tree = &*self.tree;
        let place = self.place(copy);
        let dir = tree.dir_of(copy);
        let keeper_dir = tree.dir_of(keeper);
        // Inside one backup, two copies may be filed as deliberately as they once were.
        let is_apart = |folder: &DirId| !tree.contains(*folder, keeper_dir);
        let is_loose_or_apart = |folder: &DirId| *folder == dir || is_apart(folder);
        if let Some(backup) = place.backup.filter(is_apart) {
            return Some(Leftover::Backup(self.machine_of(backup)));
        }
        if let Some(passing) = place.passing.filter(is_loose_or_apart) {
            return Some(Leftover::PassingThrough(passing));
        }
        if let Some(dump) = place.dump.filter(is_loose_or_apart) {
            return Some(Leftover::Dump(dump));
        }
        // People do file things on the desktop, in folders that then hold something of their own.
        if let Some(desktop) = place.desktop {
            let on_desktop = tree.ancestors(dir).take_while(|&it| it != desktop).last();
            let is_repeated =
                |folder| is_apart(&desktop) && self.copied_folders.is_repeated(folder);
            if on_desktop.is_none_or(is_repeated) {
                return Some(Leftover::PassingThrough(desktop));
            }
        }
        let (folder, of) = self.copied_folders.between(tree, dir, keeper_dir)?;
        Some(Leftover::FolderCopy { folder, of })
    }

    /// People know `MacBook/Users/kim` as `MacBook`.
    fn machine_of(&self, old_home: DirId) -> DirId {
        let mut above = self.tree.ancestors(old_home).skip(1);
        let holds_homes = above
            .next()
            .is_some_and(|dir| names::of_folder(&self.tree.dir(dir).name).has(Sign::NotSystem));
        above.next().filter(|_| holds_homes).unwrap_or(old_home)
    }

    /// Whether a file is where it will stay, and where its owner would look for it. One that is not
    /// still counts if `named` is that very place, or lies in it.
    pub fn lasts(&self, file: FileId, named: Option<DirId>) -> bool {
        let dir = self.tree.dir_of(file);
        let named = named.filter(|&named| self.tree.contains(named, dir));
        let place = self.place(file);
        let name = self.tree.name_bytes(file);
        let is_a_part = self.references.parts.contains(&file)
            || (place.among.is_some() && is_a_loose_part(name, place) && !place.is_standard);
        if name.starts_with(b".")
            || ((is_a_part || self.moved_extras.contains(file)) && named != Some(dir))
        {
            return false;
        }
        place.fleeting.is_none_or(|top| self.is_within(named, top))
    }

    /// Whether `keeper` can stand in for `copy`. What does not last can still do so for its like, such
    /// as one `.bashrc` for another, or a program's file for the same file of that program.
    pub fn vouches(&self, keeper: FileId, copy: FileId, named: Option<DirId>) -> bool {
        let tree = &*self.tree;
        let name = tree.name_bytes(keeper);
        let (own, other) = (self.place(keeper), self.place(copy));
        if self.lasts(keeper, named) {
            return true;
        }
        if name.starts_with(b".") && name != tree.name_bytes(copy) {
            return false;
        }
        let is_in_lasting_folder = own.fleeting.is_none_or(|top| self.is_within(named, top));
        if (is_in_lasting_folder && name.starts_with(b"."))
            || tree.dir_of(keeper) == tree.dir_of(copy)
        {
            return true;
        }
        let folder_name = |file| &tree.dir(tree.dir_of(file)).name;
        let is_at_the_same_spot =
            name == tree.name_bytes(copy) && folder_name(keeper) == folder_name(copy);
        let is_in_the_same_place =
            own.fleeting.is_some() && own.fleeting == other.fleeting && own.thing.is_none();
        is_in_the_same_place
            || (is_at_the_same_spot
                && !self.lasts(copy, None)
                && (own.holder.is_none() || own.holder == other.holder))
    }

    fn is_within(&self, named: Option<DirId>, top: DirId) -> bool {
        named.is_some_and(|named| self.tree.contains(top, named))
    }

    fn are_on_one_drive(&self, copy: FileId, keeper: FileId) -> bool {
        let device = |file| self.tree.dir(self.tree.dir_of(file)).identity.device;
        let volume = |file| self.volumes.get(&device(file));
        device(copy) == device(keeper)
            || volume(copy).is_some_and(|own| Some(own) == volume(keeper))
    }

    fn place(&self, file: FileId) -> &Place {
        &self.places[self.tree.dir_of(file).index()]
    }

    pub fn tree(&self) -> &Arc<Tree> {
        &self.tree
    }

    pub fn roots(&self) -> &[DirId] {
        &self.roots
    }

    /// The working thing or synced folder that a folder is, or lies in, with the folder that it begins at.
    pub fn thing(&self, dir: DirId) -> Option<(Thing, DirId)> {
        let place = &self.places[dir.index()];
        place.thing.or(place.synced.map(|top| (Thing::Synced, top)))
    }

    /// Whether a thing begins at this folder that must go whole or stay whole.
    pub fn is_whole_thing(&self, dir: DirId) -> bool {
        self.places[dir.index()].is_whole_thing
    }

    /// Whether it is inside a bundle, a photo library or a repository's store.
    pub fn is_sealed(&self, file: FileId) -> bool {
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

    pub fn synced_folder(&self, dir: DirId) -> Option<DirId> {
        self.places[dir.index()].synced
    }

    pub fn overrule(&self, dir: DirId) -> Option<(Overrule, DirId)> {
        self.places[dir.index()].overrule
    }

    /// Whether this very folder is a backup, by its name or by being laid out as a home folder.
    pub fn is_backup(&self, dir: DirId) -> bool {
        self.places[dir.index()].backup == Some(dir)
    }

    /// Whether this very folder is one that things pass through, such as Downloads.
    pub fn is_passing(&self, dir: DirId) -> bool {
        self.places[dir.index()].passing == Some(dir)
    }

    /// The home folder, or one in it that the desktop expects to find.
    pub fn is_standard_folder(&self, dir: DirId) -> bool {
        let is_in_home = self.home.is_some() && self.tree.dir(dir).parent == self.home;
        Some(dir) == self.home || (is_in_home && self.places[dir.index()].is_standard)
    }

    pub fn referrer(&self, referrer: Referrer) -> &Path {
        &self.references.referrers[referrer.0 as usize]
    }

    pub(crate) fn standing(&self, dir: DirId) -> Standing {
        self.places[dir.index()].standing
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

/// Spares most names being folded and looked up.
fn could_be_in_place(name: &[u8]) -> bool {
    name.starts_with(b".")
        || FileKind::with_extension(name, |ending| {
            matches!(ending, "ini" | "inf" | "db" | "tag")
        })
}

/// Whether a file in a person's folder belongs to the program or project that lies there too.
fn is_a_loose_part(name: &[u8], place: &Place) -> bool {
    let class = Class::of(name, &names::folded(name));
    let is_data = matches!(
        class,
        Class::Support | Class::Page | Class::Asset | Class::Unknown | Class::Bare
    );
    class.is_machine() || (is_data && !place.is_standard)
}

/// `song (1).mp3` or `song-2.mp3` beside `song.mp3`. In `song live.mp3`, somebody meant something.
fn is_copy_of_name(name: &[u8], original: &[u8]) -> bool {
    let is_mechanical = |added: &[u8]| {
        added.iter().any(u8::is_ascii_digit)
            || added
                .iter()
                .all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
    };
    names::is_copy_name(name) || names::addition(name, original).is_some_and(is_mechanical)
}

fn volumes(tree: &Tree) -> HashMap<u64, String> {
    let mut first_folders = HashMap::default();
    for dir in tree
        .dir_ids()
        .filter(|&dir| !tree.dir(dir).files.is_empty())
    {
        first_folders
            .entry(tree.dir(dir).identity.device)
            .or_insert(dir);
    }
    let mut volumes = HashMap::default();
    if first_folders.len() > 1 {
        for (device, dir) in first_folders {
            if let Ok(mount) = platform::mount_of(&tree.dir_path(dir)) {
                volumes.insert(device, mount.volume);
            }
        }
    }
    volumes
}
