//! Merging one folder into another: a retirement that saves into the very folder that it was compared
//! with. What differs is that the files arrive among others, and must neither double nor spoil them.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::belonging::{Belongings, Set};
use super::item::Bundle;
use super::twins::Twins;
use super::{Basis, Chooser, Inventory, Item, Plan, lasting, mirrored};
use crate::error::{FindingError, MergeFault, Result};
use crate::judge::{Need, Thing};
use crate::model::{Action, DirId, FileId, FileSet, Findings, Overrule, Tally, litter};

#[derive(Clone, Debug)]
pub struct Merger {
    /// Of the folder that goes. What it saves is what arrives.
    pub inventory: Inventory,
    pub into: PathBuf,
    /// All that `into` holds, but for litter.
    pub total_there: Tally,
    /// The files of `into` that have no copy in the folder that goes, with their sizes.
    pub only_there: Vec<(PathBuf, u64)>,
    /// Why nothing may be merged into it.
    pub fault: Option<MergeFault>,
}

impl Merger {
    /// `findings` come from `scan::take_stock`, with `into` as the only other root.
    pub(crate) fn new(
        findings: &Findings,
        chooser: &Chooser,
        mut inventory: Inventory,
        into: &Path,
    ) -> Result<Self> {
        let tree = chooser.tree();
        let listed = |path: &Path| {
            let dir = tree.find_dir(path).filter(|&dir| tree.dir(dir).is_listed);
            dir.ok_or_else(|| FindingError::Merge(MergeFault::Unlisted(path.to_owned())))
        };
        let top = listed(&inventory.folder)?;
        let target = listed(into)?;
        let arranger = Arranger {
            chooser,
            twins: Twins::new(findings, chooser, top),
            belongings: Belongings::new(chooser, top),
            folder: inventory.folder.clone(),
            top,
            into,
            target,
        };
        arranger.arrange(&mut inventory);
        let mut merger = Self {
            fault: arranger.fault(&inventory),
            inventory,
            into: into.to_owned(),
            total_there: Tally::default(),
            only_there: Vec::new(),
        };
        let own = tree.files_below(top);
        let contents: HashSet<_> = own.map(|file| arranger.twins.likeness(file)).collect();
        for file in tree.files_below(target) {
            let is_litter = litter::is_named_as_litter(tree.name_bytes(file))
                || lasting::is_in_litter_folder(tree, tree.dir_of(file));
            if is_litter {
                continue;
            }
            let size = tree.file(file).size;
            merger.total_there += Tally::file(size);
            if !contents.contains(&arranger.twins.likeness(file)) {
                merger.only_there.push((tree.path(file), size));
            }
        }
        merger.only_there.sort();
        Ok(merger)
    }

    /// The folder whose overruling would let the merge go ahead, if one stands in the way.
    pub(crate) fn lifted_by(&self) -> Option<&Path> {
        match (&self.inventory.dependence, &self.fault) {
            (Some(dependence), _) => dependence.lifted_by.as_deref(),
            (None, Some(MergeFault::IntoSynced(into) | MergeFault::IntoNeeded(into))) => Some(into),
            _ => None,
        }
    }

    /// Moves what `into` lacks, removes the rest, then removes the folders.
    pub fn plan(&self, action: Action) -> Result<Plan> {
        let plan = self.inventory.retire(&self.into, action)?;
        match &self.fault {
            Some(fault) => Err(FindingError::Merge(fault.clone()).into()),
            None => Ok(plan),
        }
    }
}

struct Arranger<'a> {
    chooser: &'a Chooser,
    twins: Twins<'a>,
    belongings: Belongings,
    folder: PathBuf,
    top: DirId,
    into: &'a Path,
    target: DirId,
}

/// What a file would meet at its place in the other folder.
#[derive(Clone, Copy)]
enum Meeting {
    Twin(FileId),
    Stranger,
}

impl Arranger<'_> {
    fn fault(&self, inventory: &Inventory) -> Option<MergeFault> {
        let into = self.into.to_owned();
        let judge = self.chooser.judge();
        if judge.synced_folder(self.target).is_some() {
            return Some(MergeFault::IntoSynced(into));
        }
        let is_holder = |(thing, _): (Thing, DirId)| !thing.is_one_whole();
        if judge.thing(self.target).is_some_and(is_holder) || self.is_said_needed(self.target) {
            return Some(MergeFault::IntoNeeded(into));
        }
        if inventory.saved.files == 0 {
            return None;
        }
        if self.is_closed(self.target) {
            return Some(MergeFault::IntoThing(into));
        }
        let has_files = !self.chooser.tree().file_range(self.target).is_empty();
        (has_files && lasting::is_whole_thing(self.chooser, self.top))
            .then(|| MergeFault::ThingIntoOthers(self.folder.clone()))
    }

    fn is_said_needed(&self, dir: DirId) -> bool {
        matches!(
            self.chooser.judge().overrule(dir),
            Some((Overrule::Needed, _))
        )
    }

    /// Whether strange files would spoil a folder, or reach other people through it.
    fn is_closed(&self, dir: DirId) -> bool {
        self.chooser.judge().thing(dir).is_some()
            || lasting::is_whole_thing(self.chooser, dir)
            || self.is_said_needed(dir)
    }

    fn wanted(&self, path: &Path) -> PathBuf {
        mirrored(path, Some(&self.folder), self.into)
    }

    fn arrange(&self, inventory: &mut Inventory) {
        let tree = self.chooser.tree();
        let mut apart = self.folders_meeting_closed_ones();
        let own_folders = apart.iter().map(|&dir| tree.dir_path(dir));
        inventory.saved_folders.units.extend(own_folders);
        apart.extend(&self.belongings.things);
        // These get a folder of their own, so they meet nothing.
        let mut held: FileSet = apart.iter().flat_map(|&it| tree.files_below(it)).collect();

        let meetings = self.meetings(&inventory.items, &held);
        let aside = self.torn_by_clashes(&meetings);
        let refuge = self.refuge();
        for item in inventory.items.iter_mut().filter(|item| item.is_saved()) {
            if let Some(file) = item.step.file.filter(|&file| aside.contains(file)) {
                let path = &item.step.path;
                item.step.destination = Some(mirrored(path, Some(&self.folder), &refuge));
                held.set(&[file], true);
            }
        }
        self.drop_what_is_there(&mut inventory.items, &meetings, &held);
        self.move_each_content_once(inventory, &held);
        inventory.count();
    }

    /// The outermost ones. Their namesakes in the other folder must not be added to.
    fn folders_meeting_closed_ones(&self) -> Vec<DirId> {
        let tree = self.chooser.tree();
        let own: Vec<DirId> = tree.dirs_below(self.top).skip(1).collect();
        let paths = own.iter().map(|&dir| self.wanted(&tree.dir_path(dir)));
        let paths: Vec<PathBuf> = paths.collect();
        let namesakes = tree.find_dirs(paths.iter().map(PathBuf::as_path));
        let mut found = Vec::new();
        for (dir, namesake) in own.into_iter().zip(namesakes) {
            let is_inside_one = found.last().is_some_and(|&it| tree.contains(it, dir));
            if !is_inside_one && namesake.is_some_and(|it| self.is_closed(it)) {
                found.push(dir);
            }
        }
        found
    }

    fn meetings(&self, items: &[Item], held: &FileSet) -> HashMap<FileId, Meeting> {
        let mut files = Vec::new();
        let mut paths = Vec::new();
        for item in items.iter().filter(|item| item.is_saved()) {
            if let Some(file) = item.step.file.filter(|&file| !held.contains(file)) {
                files.push(file);
                paths.push(self.wanted(&item.step.path));
            }
        }
        let tree = self.chooser.tree();
        let namesakes = tree.find_files(paths.iter().map(PathBuf::as_path));
        let mut meetings = HashMap::default();
        for ((file, path), namesake) in files.into_iter().zip(&paths).zip(namesakes) {
            let is_alike =
                |&other: &FileId| self.twins.likeness(other) == self.twins.likeness(file);
            if let Some(twin) = namesake.filter(is_alike) {
                meetings.insert(file, Meeting::Twin(twin));
            } else if path.symlink_metadata().is_ok() {
                meetings.insert(file, Meeting::Stranger);
            }
        }
        meetings
    }

    /// A playlist or a program finds its files by their names. If one of those is taken, none can be
    /// renamed, so all of them go to a folder of their own.
    fn torn_by_clashes(&self, meetings: &HashMap<FileId, Meeting>) -> FileSet {
        let clashes = |file: FileId| {
            let need = self.chooser.judge().need(file);
            matches!(meetings.get(&file), Some(Meeting::Stranger))
                && matches!(need, Some(Need::NamedBy(_) | Need::PartOf(..)))
        };
        let mut sets_of = HashMap::<FileId, Vec<&Set>>::default();
        let mut due = Vec::new();
        for set in &self.belongings.sets {
            for &file in &set.members {
                sets_of.entry(file).or_default().push(set);
                if set.has_layout && clashes(file) {
                    due.push(file);
                }
            }
        }
        let mut aside = FileSet::default();
        let mut seen = HashSet::<*const Set>::default();
        while let Some(file) = due.pop() {
            aside.set(&[file], true);
            for set in sets_of.remove(&file).unwrap_or_default() {
                if seen.insert(set) {
                    due.extend(&set.members);
                }
            }
        }
        aside
    }

    /// A new folder in the other one, named after the one that goes.
    fn refuge(&self) -> PathBuf {
        let name = self.folder.file_name().unwrap_or_default();
        let mut refuge = self.into.join(name);
        let mut number = 1;
        let is_taken = |path: &Path| {
            let own = mirrored(path, Some(self.into), &self.folder);
            path.symlink_metadata().is_ok() || own.symlink_metadata().is_ok()
        };
        while is_taken(&refuge) {
            number += 1;
            let mut numbered = name.to_owned();
            numbered.push(format!(" ({number})"));
            refuge.set_file_name(numbered);
        }
        refuge
    }

    /// A photo need not move for its sidecar's sake if it is already where the sidecar arrives.
    fn drop_what_is_there(
        &self,
        items: &mut [Item],
        meetings: &HashMap<FileId, Meeting>,
        held: &FileSet,
    ) {
        let meeting = |item: &Item| meetings.get(&item.step.file?).copied();
        let mut renamed = HashSet::<Bundle>::default();
        for item in items.iter() {
            if matches!(meeting(item), Some(Meeting::Stranger)) {
                renamed.extend(item.bundle);
            }
        }
        let databases = self.chooser.databases();
        for item in items {
            if let Some(file) = item.step.file
                && let Some(Meeting::Twin(twin)) = meeting(item)
                && !held.contains(file)
                && databases.of(file).or(databases.of(twin)).is_none()
                && !item.bundle.is_some_and(|bundle| renamed.contains(&bundle))
            {
                *item = self.twins.item(file, Some(twin));
            }
        }
    }

    /// The others get the one that moves as their keeper. Companions go only for an equal set.
    fn move_each_content_once(&self, inventory: &mut Inventory, held: &FileSet) {
        let tree = self.chooser.tree();
        let mut place_of = HashMap::<FileId, usize>::default();
        let mut bound = held.clone();
        for set in self.belongings.sets.iter().filter(|set| set.has_layout) {
            bound.set(&set.members, true);
        }
        for (at, item) in inventory.items.iter().enumerate() {
            if let Some(file) = item.step.file.filter(|_| item.is_saved()) {
                place_of.insert(file, at);
                if self.is_needed_in_place(file) || inventory.saved_folders.holds(&item.step.path) {
                    bound.set(&[file], true);
                }
            }
        }
        let mut lots = self.lots(&place_of);
        lots.sort_by_cached_key(|lot| {
            let first = lot[0];
            let is_free = !lot.iter().any(|&file| bound.contains(file));
            let preference = self.chooser.folder_preference(tree.dir_of(first));
            let name = tree.name_bytes(first);
            let size = std::cmp::Reverse(lot.len());
            let is_fleeting = !lasting::lasts(self.chooser, first);
            (is_fleeting, is_free, size, preference, name.len(), first)
        });
        let mut moving = HashMap::<Vec<usize>, Vec<FileId>>::default();
        for lot in lots {
            let contents = lot.iter().map(|&file| self.twins.group(file));
            let Some(contents) = contents.collect::<Option<Vec<usize>>>() else {
                self.note_members(&lot, &mut moving);
                continue;
            };
            let can_go = |(&file, &keeper): (&FileId, &FileId)| {
                !bound.contains(file)
                    && tree.identity(file) != tree.identity(keeper)
                    && lasting::vouches(self.chooser, keeper, file)
            };
            match moving.get(&contents) {
                Some(keepers) if lot.iter().zip(keepers).all(can_go) => {
                    for (&file, &keeper) in lot.iter().zip(keepers) {
                        inventory.items[place_of[&file]] = self.twins.item(file, Some(keeper));
                    }
                }
                _ => {
                    self.note_members(&lot, &mut moving);
                    moving.entry(contents).or_insert(lot);
                }
            }
        }
    }

    /// Each member of a set that moves can stand in for a lone copy of itself.
    fn note_members(&self, lot: &[FileId], moving: &mut HashMap<Vec<usize>, Vec<FileId>>) {
        for &file in lot {
            if let Some(group) = self.twins.group(file)
                && self.chooser.databases().of(file).is_none()
            {
                moving.entry(vec![group]).or_insert_with(|| vec![file]);
            }
        }
    }

    fn is_needed_in_place(&self, file: FileId) -> bool {
        let need = self.chooser.judge().need(file);
        need.is_some_and(|need| need != Need::Companions)
            || self.chooser.databases().of(file).is_some()
    }

    /// The moving files: each set of companions in the order of its contents, and every other file
    /// by itself. What is left of a set that is partly there already is in none.
    fn lots(&self, moving: &HashMap<FileId, usize>) -> Vec<Vec<FileId>> {
        let mut lots = Vec::new();
        let mut accompanied = FileSet::default();
        for set in self.belongings.sets.iter().filter(|set| !set.has_layout) {
            accompanied.set(&set.members, true);
            if set.members.iter().all(|file| moving.contains_key(file)) {
                let mut members = set.members.clone();
                members.sort_by_key(|&file| self.twins.group(file));
                lots.push(members);
            }
        }
        for &file in moving.keys() {
            let is_left_out = accompanied.contains(file)
                || self.chooser.databases().of(file).is_some()
                || self.twins.group(file).is_none();
            if !is_left_out {
                lots.push(vec![file]);
            }
        }
        lots
    }
}

impl Item {
    /// Whether it goes because the folder holds it twice, and the other one moves.
    pub(crate) fn is_repeat_in(&self, folder: &Path) -> bool {
        matches!(&self.step.basis, Basis::Copy { keeper, .. } if keeper.starts_with(folder))
    }
}
