//! Everything in one folder, and for each thing whether it exists outside. This is what `missing` lists and
//! what retiring a folder acts on.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::belonging::{self, Belongings};
use super::objection::{Dependence, objection};
use super::saving::{self, SavedFolders};
use super::twins::Twins;
use super::{Basis, Chooser, Item, Plan, Step, lasting, mirrored, sorting};
use crate::content::Hashing;
use crate::content::litter::is_litter;
use crate::error::{FindingError, Result};
use crate::judge::{Sort, Stakes};
use crate::model::{
    Action, Cause, DirId, FileId, Findings, Identity, Kind, Objection, Problem, Tally, Tree,
    Unscanned,
};
use crate::platform;

/// Of the links elsewhere that have one name and one text.
const MOST_LINKS_TRIED: usize = 64;

#[derive(Clone, Debug)]
pub struct Inventory {
    pub folder: PathBuf,
    /// What must be saved comes first. Litter is not among them.
    pub items: Vec<Item>,
    /// The one count and size of the folder.
    pub total: Tally,
    pub missing: Tally,
    pub saved: Tally,
    /// What has no twin and is not saved, and so can only go to the Trash.
    pub unsaved: Tally,
    /// How many files go whose one other copy is on another drive.
    pub only_second_copies: usize,
    /// Where the rest are, the most first.
    pub places: Vec<(PathBuf, Tally)>,
    /// What could not be checked. Any of it rules out removing the folder.
    pub obstacles: Vec<Problem>,
    /// Symlinks elsewhere that lead into it, and would break.
    pub links_from_outside: usize,
    /// Playlists and pages elsewhere that name files in it.
    pub referrers_outside: Vec<PathBuf>,
    /// How many files go only with their folders, and to the Trash.
    pub litter: usize,
    /// Why it is not safe to remove, even if all its files exist elsewhere.
    pub dependence: Option<Dependence>,
    /// Why the folder must stay, whatever is in it.
    pub objection: Option<Objection>,
    dirs: Vec<PathBuf>,
    /// Those of litter folders too.
    identities: HashSet<Identity>,
    pub(super) saved_folders: SavedFolders,
    /// For each part of a database but its main file, the path of that.
    main_files: HashMap<FileId, PathBuf>,
    hashing: Hashing,
}

impl Inventory {
    /// The files that the judge is asked about: the folder's own, and their copies.
    pub(crate) fn stakes(findings: &Findings, folder: &Path) -> Stakes {
        let tree = &findings.tree;
        let own = tree
            .find_dir(folder)
            .into_iter()
            .flat_map(|top| tree.files_below(top));
        let copies = findings.groups.iter().flat_map(|group| group.files());
        Stakes::of(own.chain(copies.copied()))
    }

    /// `findings` come from `scan::take_stock`.
    pub fn new(findings: &Findings, chooser: &Chooser, folder: &Path, home: &Path) -> Result<Self> {
        let tree = chooser.tree();
        let mut obstacles = findings.problems.clone();
        obstacles.retain(|it| it.path.starts_with(folder));
        let top = listed_folder(tree, folder, &obstacles)?;
        let belongings = Belongings::new(chooser, top);
        let (inside, outside): (Vec<_>, Vec<_>) = tree
            .unscanned
            .iter()
            .partition(|it| it.path.starts_with(folder));
        let unscanned = unscanned_items(chooser, folder, &inside, &outside, &mut obstacles);
        let (items, saved_folders) = items(findings, chooser, top, &belongings, unscanned);
        let dependence = Dependence::of(chooser, top);
        let own_dirs = tree
            .dirs_below(top)
            .filter(|&dir| !belonging::is_litter_folder(chooser, top, dir));
        Ok(Self {
            folder: folder.to_owned(),
            total: tally(&items, |_| true),
            unsaved: Tally::default(),
            only_second_copies: only_second_copies(findings, chooser, top, &items),
            missing: tally(&items, |item| item.is_missing),
            saved: tally(&items, Item::is_saved),
            places: places_of_keepers(tree, top, &items),
            objection: objection(chooser, top, home, dependence.as_ref()),
            dependence,
            dirs: own_dirs.map(|dir| tree.dir_path(dir)).collect(),
            identities: tree
                .dirs_below(top)
                .map(|dir| tree.dir(dir).identity)
                .collect(),
            litter: belongings.litter.len(),
            referrers_outside: belongings.referrers_outside,
            hashing: findings.algorithm.into(),
            items,
            obstacles,
            saved_folders,
            main_files: main_files(chooser, top),
            links_from_outside: outside.iter().filter(|it| leads_into(it, folder)).count(),
        })
    }

    /// What goes because it has a twin.
    pub(crate) fn copies(&self) -> Tally {
        Tally {
            files: self.total.files - self.saved.files - self.unsaved.files,
            bytes: self
                .total
                .bytes
                .saturating_sub(self.saved.bytes)
                .saturating_sub(self.unsaved.bytes),
        }
    }

    pub(crate) fn saved_of(&self, sort: Sort) -> Tally {
        tally(&self.items, |item| item.is_saved() && item.sort == sort)
    }

    /// The same, but for the items that need not be saved. They are named by their places.
    pub(crate) fn leaving_out(&self, is_left_out: impl Fn(usize) -> bool) -> Self {
        let mut inventory = self.clone();
        for (at, item) in inventory.items.iter_mut().enumerate() {
            if item.is_saved() && is_left_out(at) {
                item.step.basis = Basis::Unsaved;
            }
        }
        inventory.count();
        inventory
    }

    pub(crate) fn without_caches(&self) -> Self {
        self.leaving_out(|at| self.items[at].sort == Sort::Cache)
    }

    /// After a change to what becomes of the items.
    pub(super) fn count(&mut self) {
        self.items.sort_by_key(|item| !item.is_saved());
        self.saved = tally(&self.items, Item::is_saved);
        self.unsaved = tally(&self.items, is_unsaved);
    }

    /// Saves what must be saved below `save_to`, removes the rest, then removes the folders.
    pub fn retire(&self, save_to: &Path, action: Action) -> Result<Plan> {
        self.check_retirement(save_to)?;
        let mut plan = Plan::new(action, self.hashing);
        for item in self.items_in_turn() {
            let mut step = item.step.clone();
            if item.is_saved() && step.destination.is_none() {
                step.destination = Some(self.saved_as(&step.path, save_to));
            }
            // Under "delete" it still lies in the Trash afterwards.
            if is_unsaved(item) && plan.action == Action::Trash {
                step.frees = item.own_bytes;
            }
            plan.steps.push(step);
        }
        let needed = self.folders_to_save();
        for dir in &self.dirs {
            if needed.contains(dir.as_path()) {
                plan.folder_copies
                    .insert((dir.clone(), self.saved_as(dir, save_to)));
            }
        }
        plan.emptied.clone_from(&self.dirs);
        plan.units.clone_from(&self.saved_folders.units);
        plan.target = Some(save_to.to_owned());
        plan.subject = Some(self.folder.clone());
        Ok(plan)
    }

    fn check_retirement(&self, save_to: &Path) -> Result<(), FindingError> {
        if let Some(objection) = &self.objection {
            return Err(FindingError::FolderMustStay(objection.clone()));
        }
        if let Some(obstacle) = self.obstacles.first() {
            return Err(FindingError::Unchecked(obstacle.clone()));
        }
        let levels = platform::levels_below(save_to, |it| self.identities.contains(&it));
        let lands_inside = |path: &Path| self.saved_as(path, save_to).starts_with(&self.folder);
        if levels.is_some() || self.saved_paths().any(lands_inside) {
            return Err(FindingError::SavingInside(save_to.to_owned()));
        }
        Ok(())
    }

    fn saved_paths(&self) -> impl Iterator<Item = &Path> {
        let saved = self.items.iter().filter(|item| item.is_saved());
        saved.map(|item| item.step.path.as_path())
    }

    fn saved_as(&self, path: &Path, save_to: &Path) -> PathBuf {
        mirrored(path, Some(&self.folder), save_to)
    }

    /// All is saved before anything is removed, and a database's logs come right after it.
    fn items_in_turn(&self) -> Vec<&Item> {
        let mut items: Vec<&Item> = self.items.iter().collect();
        items.sort_by_key(|&item| {
            let main = item.step.file.and_then(|file| self.main_files.get(&file));
            (
                !item.is_saved(),
                main.unwrap_or(&item.step.path),
                main.is_some(),
            )
        });
        items
    }

    /// The folders that must exist where things are saved, with all above them.
    fn folders_to_save(&self) -> HashSet<&Path> {
        let passed = self.saved_folders.passed.iter();
        let mut needed: HashSet<&Path> = passed.flat_map(|dir| dir.ancestors()).collect();
        let mut left_out = HashSet::<&Path>::default();
        for item in &self.items {
            let above = item.step.path.ancestors().skip(1);
            if is_unsaved(item) {
                left_out.extend(above);
            } else if item.is_saved() && item.step.destination.is_none() {
                needed.extend(above);
            }
        }
        left_out.retain(|dir| !needed.contains(dir));
        // Each comes after the one that holds it.
        for dir in &self.dirs {
            if dir.ancestors().take(2).any(|it| left_out.contains(it)) {
                left_out.insert(dir);
            } else if self.saved_folders.holds(dir) {
                needed.extend(dir.ancestors());
            }
        }
        needed
    }
}

fn is_unsaved(item: &Item) -> bool {
    matches!(item.step.basis, Basis::Unsaved)
}

fn only_second_copies(findings: &Findings, chooser: &Chooser, top: DirId, items: &[Item]) -> usize {
    let tree = chooser.tree();
    let mut lone_keepers = HashSet::default();
    for group in &findings.groups {
        let mut outside = group
            .replicas(tree)
            .filter(|it| !tree.holds(top, it.first()));
        if let (Some(only), None) = (outside.next(), outside.next()) {
            lone_keepers.extend(only.names().iter().copied());
        }
    }
    let is_one = |item: &&Item| match (item.step.file, item.keeper) {
        (Some(file), Some(keeper)) if !item.is_saved() => {
            lone_keepers.contains(&keeper) && !chooser.judge().are_on_one_drive(file, keeper)
        }
        _ => false,
    };
    items.iter().filter(is_one).count()
}

/// `obstacles` are the problems in and below it, which may say why it was not listed.
pub(super) fn listed_folder(
    tree: &Tree,
    folder: &Path,
    obstacles: &[Problem],
) -> Result<DirId, FindingError> {
    if let Some(top) = tree.find_dir(folder)
        && tree.dir(top).is_listed
    {
        return Ok(top);
    }
    let folder = folder.to_owned();
    Err(match obstacles.first() {
        Some(problem) => FindingError::FolderUnreadable {
            folder,
            cause: problem.reason.clone(),
        },
        None => FindingError::FolderPassedOver(folder),
    })
}

fn tally(items: &[Item], is_counted: impl Fn(&Item) -> bool) -> Tally {
    let counted = items.iter().filter(|item| is_counted(item));
    counted.map(|item| Tally::file(item.step.size)).sum()
}

fn places_of_keepers(tree: &Tree, top: DirId, items: &[Item]) -> Vec<(PathBuf, Tally)> {
    let going = items.iter().filter(|item| !item.is_saved());
    let places = tree.places(top, going.filter_map(|item| item.keeper));
    places
        .into_iter()
        .map(|(dir, tally)| (tree.dir_path(dir), tally))
        .collect()
}

fn main_files(chooser: &Chooser, top: DirId) -> HashMap<FileId, PathBuf> {
    let tree = chooser.tree();
    let mut main_files = HashMap::default();
    for file in tree.files_below(top) {
        if let (main, true) = chooser.databases().turn(file) {
            main_files.insert(file, tree.path(main));
        }
    }
    main_files
}

fn leads_into(entry: &Unscanned, folder: &Path) -> bool {
    entry.kind == Kind::Symlink
        && platform::real_path(&entry.path).is_ok_and(|to| to.starts_with(folder))
}

/// Decides of each file whether it goes or is saved. What is missing comes first, then what else is saved.
fn items(
    findings: &Findings,
    chooser: &Chooser,
    top: DirId,
    belongings: &Belongings,
    unscanned: Vec<Item>,
) -> (Vec<Item>, SavedFolders) {
    let twins = Twins::new(findings, chooser, top);
    let files = chooser.tree().files_below(top);
    let mut items: Vec<Item> = files
        .map(|file| twins.item(file, twins.keeper(file)))
        .collect();
    let scattered = twins.match_sets(&belongings.sets, &mut items);
    twins.keep_databases_whole(&mut items);
    items.extend(unscanned);
    let saved_things = twins.keep_things_whole(belongings, &mut items);
    for file in scattered {
        items[twins.place_of(file)].step.basis = Basis::Unique;
    }
    items.retain(|item| {
        !item
            .step
            .file
            .is_some_and(|file| belongings.litter.contains(file))
    });
    let saved_folders = saving::complete(chooser, top, belongings, &mut items, saved_things);
    sorting::sort(chooser, top, belongings, &mut items);
    let urgency = |item: &Item| (!item.is_missing, !item.is_saved());
    items.sort_by(|a, b| (urgency(a), &a.step.path).cmp(&(urgency(b), &b.step.path)));
    (items, saved_folders)
}

/// The links, pipes and sockets in a folder. What else is no plain file there is an obstacle.
pub(super) fn unscanned_items(
    chooser: &Chooser,
    folder: &Path,
    inside: &[&Unscanned],
    outside: &[&Unscanned],
    obstacles: &mut Vec<Problem>,
) -> Vec<Item> {
    let tree = chooser.tree();
    let folders_of = |unscanned: &[&Unscanned]| {
        tree.find_dirs(
            unscanned
                .iter()
                .map(|it| it.path.parent().unwrap_or(&it.path)),
        )
    };
    let mut links = HashMap::<_, Vec<(&Path, DirId)>>::default();
    for (entry, dir) in outside.iter().zip(folders_of(outside)) {
        if let Some((key, dir)) = link_key(entry).zip(dir) {
            links.entry(key).or_default().push((&entry.path, dir));
        }
    }
    let mut items = Vec::new();
    for (entry, dir) in inside.iter().zip(folders_of(inside)) {
        // The folder itself is noted as passed over if another root leads to it by way of a mount.
        if entry.path == folder {
            continue;
        }
        if matches!(entry.kind, Kind::File | Kind::Folder) {
            obstacles.push(Problem {
                path: entry.path.clone(),
                reason: Cause::NeverEntered,
            });
            continue;
        }
        if is_litter(&entry.path) && !is_litter(folder) {
            continue;
        }
        let alike = link_key(entry).and_then(|key| links.get(&key));
        let twin = alike
            .into_iter()
            .flatten()
            .take(MOST_LINKS_TRIED)
            .find(|(_, theirs)| {
                dir.is_some_and(|own| lasting::link_vouches(chooser, *theirs, own))
            });
        let basis = twin.map_or(Basis::Unique, |(keeper, _)| Basis::Twin {
            keeper: keeper.to_path_buf(),
        });
        let step = Step::plain(entry.path.clone(), 0, basis);
        items.push(Item::new(step, None, 0));
    }
    items
}

/// A symlink has no content but its name and its text.
fn link_key(entry: &Unscanned) -> Option<(&OsStr, &Path)> {
    if entry.kind != Kind::Symlink {
        return None;
    }
    Some((entry.path.file_name()?, &entry.link_text))
}
