//! What each folder is part of, and what the folders down to it say about it.

use std::cmp::Reverse;

use super::census::Census;
use super::names::Sign;
use super::things::{Finding, Surveyor};
use super::verdict::Thing;
use super::{Case, generations, standard};
use crate::model::{DirId, FileKind, Overrule, Tree, Zone, litter};

/// How far a place is from one where its owner would look. These count the folders on the way down, so
/// that what two places have above them cancels out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing {
    pub backup: u8,
    pub passing: u8,
    /// It may be a backup, or a chosen place.
    pub doubtful: u8,
    pub desktop: u8,
    /// Named as something old, which may or may not be a backup.
    pub old: u8,
}

/// Each folder named here is the innermost of its kind on the way down, but for `thing`.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The outermost, unless that only holds others for a while.
    pub thing: Option<(Thing, DirId)>,
    /// The outermost snapshot, trash or cache that holds it.
    pub holder: Option<Thing>,
    /// Some files directly in it belong to such a thing.
    pub among: Option<Thing>,
    /// A thing that is of use only whole begins here.
    pub is_whole_thing: bool,
    pub synced: Option<DirId>,
    /// A copy below this folder cannot be relied on to stay, or to be found.
    pub fleeting: Option<DirId>,
    pub backup: Option<DirId>,
    /// That backup may be something else, as `Pictures/Our old home` or a relative's folder is.
    pub is_backup_in_doubt: bool,
    /// It holds what was saved from a retired folder. That has a backup's name and layout, but is
    /// the only copy.
    pub is_saved: bool,
    pub dump: Option<DirId>,
    pub passing: Option<DirId>,
    pub desktop: Option<DirId>,
    /// The home folder, or one that is laid out as somebody's.
    pub home: Option<DirId>,
    pub overrule: Option<(Overrule, DirId)>,
    pub standing: Standing,
    pub is_library: bool,
    pub is_standard: bool,
    pub main_kind: Option<FileKind>,
    /// Its place in one order of all folders, so that two albums are always decided the same way round.
    pub rank: u32,
}

impl Place {
    /// No program works with what is here, whatever it is called.
    pub(super) fn is_out_of_use(&self) -> bool {
        self.backup.is_some() || self.is_saved
    }
}

struct Mapper<'a> {
    tree: &'a Tree,
    case: &'a Case<'a>,
    home: Option<DirId>,
    census: &'a [Census],
    findings: Vec<Finding>,
    is_standard: Vec<bool>,
    is_generation: Vec<bool>,
    overrules: Vec<(DirId, Overrule)>,
}

pub(super) fn map(tree: &Tree, case: &Case, home: Option<DirId>, census: &[Census]) -> Vec<Place> {
    let is_standard = standard::find(tree, home, census);
    let surveyor = Surveyor {
        tree,
        census,
        stakes: &case.stakes,
        is_standard: &is_standard,
    };
    let (findings, is_generation) = rayon::join(|| surveyor.survey(), || generations::find(tree));
    let mut overrules = Vec::new();
    for (folder, overrule) in case.overrules {
        overrules.extend(tree.find_dir(folder).map(|dir| (dir, *overrule)));
    }
    let mapper = Mapper {
        tree,
        case,
        home,
        census,
        findings,
        is_standard,
        is_generation,
        overrules,
    };
    let mut places =
        tree.inherit(|dir, above| mapper.place(dir, above.copied().unwrap_or_default()));
    rank(tree, tree.tops().collect(), &mut places, &mut 0);
    places
}

impl Mapper<'_> {
    fn place(&self, dir: DirId, above: Place) -> Place {
        let census = &self.census[dir.index()];
        let mut place = Place {
            among: None,
            is_whole_thing: false,
            ..above
        };
        if Some(dir) == self.home {
            // Wherever a home folder lies, it is nobody's cache, backup or system folder.
            place = Place {
                standing: above.standing,
                overrule: above.overrule,
                ..Place::default()
            };
        }
        if self.case.roots.binary_search(&dir).is_ok() {
            self.forgive_what_is_above(&mut place);
        }
        place.is_standard = self.is_standard[dir.index()];
        place.main_kind = census.main_kind();
        self.note_name(dir, &mut place);
        self.note_thing(dir, &mut place);
        if let Some(&(_, overrule)) = self.overrules.iter().rfind(|(folder, _)| *folder == dir) {
            place.overrule = Some((overrule, dir));
        }
        if self.case.takes_every_copy
            || place
                .overrule
                .is_some_and(|(overrule, _)| overrule != Overrule::Needed)
        {
            self.release(dir, &mut place);
        }
        place
    }

    /// A folder that the user chose is judged as itself, even if it lies in a cache or in `/tmp`.
    fn forgive_what_is_above(&self, place: &mut Place) {
        let is_unscanned = |dir: DirId| !self.tree.dir(dir).is_listed;
        if let Some((Thing::Cache | Thing::ProgramData, top)) = place.thing
            && is_unscanned(top)
        {
            place.thing = None;
            place.holder = None;
        }
        if place.thing.is_none() && place.fleeting.is_some_and(is_unscanned) {
            place.fleeting = None;
        }
        if let Some(passing) = place.passing
            && is_unscanned(passing)
            && self.census[passing.index()].name.has(Sign::Temporary)
        {
            place.passing = None;
        }
    }

    fn note_name(&self, dir: DirId, place: &mut Place) {
        let name = self.census[dir.index()].name;
        let is_a_home = place.is_standard && standard::is_like_a_home(self.tree, dir, self.census);
        if is_a_home || Some(dir) == self.home {
            place.home = Some(dir);
        }
        let is_old_home = is_a_home && self.is_in_home(dir);
        let count = |steps: &mut u8| *steps = steps.saturating_add(1);
        if Some(dir) == self.home {
            return;
        }
        place.is_saved |= name.has(Sign::Saved);
        let is_like_a_backup = name.has(Sign::Backup) || is_old_home;
        if is_like_a_backup && !place.is_saved {
            let is_sure = place.backup.is_some() && !place.is_backup_in_doubt;
            place.is_backup_in_doubt =
                !is_sure && !self.is_plainly_a_backup(dir, place, is_old_home);
            place.backup = Some(dir);
            count(&mut place.standing.backup);
        } else if is_like_a_backup || name.has(Sign::Old) {
            count(&mut place.standing.old);
        }
        if name.has(Sign::Copies) {
            count(&mut place.standing.doubtful);
        }
        let means_a_subject = name.has(Sign::Everyday) && self.is_filed(dir, place);
        if name.has(Sign::Dump) && !means_a_subject {
            place.dump = Some(dir);
            count(&mut place.standing.passing);
        }
        if name.has_any(&[Sign::Passing, Sign::Temporary]) && !means_a_subject {
            place.passing = Some(dir);
            count(&mut place.standing.passing);
        }
        if name.has(Sign::Desktop) && !means_a_subject {
            place.desktop = Some(dir);
            count(&mut place.standing.desktop);
        }
        let is_hidden = self.tree.dir(dir).name.starts_with(b".");
        let is_litter = litter::is_litter_folder(&self.tree.dir(dir).name);
        if is_hidden || is_litter || name.has(Sign::Temporary) {
            place.fleeting = Some(dir);
        }
        place.is_library |= name.has(Sign::Library);
    }

    fn is_in_home(&self, dir: DirId) -> bool {
        self.home
            .is_some_and(|home| home != dir && self.tree.contains(home, dir))
    }

    /// Whether it is in a folder that somebody made, in the home folder or in Documents and the like.
    fn is_filed(&self, dir: DirId, place: &Place) -> bool {
        let is_made = |parent: DirId| !self.is_standard[parent.index()];
        (place.is_library || self.is_in_home(dir)) && self.tree.dir(dir).parent.is_some_and(is_made)
    }

    /// For one that is named like a backup or laid out as a home folder.
    fn is_plainly_a_backup(&self, dir: DirId, place: &Place, is_old_home: bool) -> bool {
        let name = |dir: DirId| self.census[dir.index()].name;
        if is_old_home {
            let signs = [Sign::Backup, Sign::Old, Sign::Device, Sign::NotSystem];
            let own_and_parent = self.tree.ancestors(dir).take(2);
            return own_and_parent
                .take_while(|&it| self.is_in_home(it))
                .any(|it| name(it).has_any(&signs));
        }
        name(dir).has(Sign::PlainBackup) || !(place.is_library || self.is_filed(dir, place))
    }

    fn note_thing(&self, dir: DirId, place: &mut Place) {
        let census = &self.census[dir.index()];
        let finding = self.findings[dir.index()];
        // The home folder has a `.dropbox` of settings, and an old laptop's `Dropbox` syncs no more.
        let is_marked = census.holds.has(Sign::Synced)
            && !standard::is_like_a_home(self.tree, dir, self.census)
            && Some(dir) != self.home;
        if is_marked || (census.name.has(Sign::Synced) && !place.is_out_of_use()) {
            place.synced = place.synced.or(Some(dir));
        }
        if let Some((Thing::System, top)) = place.thing
            && census.name.has(Sign::NotSystem)
            && self.tree.ancestors(dir).take(3).any(|above| above == top)
        {
            place.thing = None;
            place.fleeting = None;
        }
        let Some(thing) = self.thing_beginning_at(dir) else {
            place.among = finding.among;
            return;
        };
        if matches!(thing, Thing::Snapshot | Thing::Trash | Thing::Cache) {
            place.holder = place.holder.or(Some(thing));
        }
        let is_inside_a_whole = place.thing.is_some_and(|(outer, _)| outer.is_one_whole());
        place.is_whole_thing = thing.is_one_whole() && !is_inside_a_whole && !finding.is_part;
        let is_fixed = place.thing.is_some_and(|(outer, _)| {
            matches!(outer, Thing::Bundle | Thing::Snapshot | Thing::System)
        });
        if thing == Thing::Bundle || (!is_inside_a_whole && !is_fixed) {
            let top = if finding.is_part {
                self.tree.dir(dir).parent.unwrap_or(dir)
            } else {
                dir
            };
            place.thing = Some((thing, top));
            place.fleeting = Some(dir);
        } else if !thing.is_one_whole() {
            place.fleeting = Some(dir);
        }
    }

    fn thing_beginning_at(&self, dir: DirId) -> Option<Thing> {
        let own = self.tree.dir(dir);
        let name = self.census[dir.index()].name;
        let zone_above = own
            .parent
            .map_or(Zone::Plain, |parent| self.tree.dir(parent).zone);
        let is_in_system = own
            .parent
            .is_some_and(|parent| self.census[parent.index()].layout.has(Sign::System));
        let is_in_a_home = || {
            own.parent
                .is_some_and(|parent| standard::is_like_a_home(self.tree, parent, self.census))
        };
        if self.home.is_some_and(|home| self.tree.contains(dir, home)) && !is_in_system {
            None
        } else if own.zone == Zone::Sealed && zone_above != Zone::Sealed {
            Some(Thing::Bundle)
        } else if name.has(Sign::Snapshot) || self.is_generation[dir.index()] {
            Some(Thing::Snapshot)
        } else if name.has(Sign::Trash) {
            Some(Thing::Trash)
        } else if name.has(Sign::Cache) {
            Some(Thing::Cache)
        } else if is_in_system && name.has(Sign::System) {
            Some(Thing::System)
        } else if (own.zone == Zone::AppData && zone_above < Zone::AppData)
            || name.has(Sign::ProgramData)
            || (&*own.name == b"Library" && is_in_a_home())
        {
            Some(Thing::ProgramData)
        } else if own.is_unit {
            Some(Thing::Repository)
        } else {
            self.findings[dir.index()].whole
        }
    }

    /// The user's word outweighs all evidence, but nothing opens a bundle.
    fn release(&self, dir: DirId, place: &mut Place) {
        let zone = self.tree.dir(dir).zone;
        let is_kept = zone == Zone::Sealed || (place.overrule.is_none() && zone != Zone::Plain);
        if !is_kept {
            place.thing = None;
            place.among = None;
            place.holder = None;
            place.synced = None;
            place.is_whole_thing = false;
            place.fleeting = place.fleeting.filter(|_| place.overrule.is_none());
        }
    }
}

/// Numbers folders with the fuller of two siblings first, and a folder after those in it.
fn rank(tree: &Tree, mut siblings: Vec<DirId>, places: &mut [Place], next: &mut u32) {
    siblings.sort_by_key(|&dir| Reverse(tree.file_range(dir).len()));
    for dir in siblings {
        rank(tree, tree.children(dir).collect(), places, next);
        places[dir.index()].rank = *next;
        *next += 1;
    }
}
