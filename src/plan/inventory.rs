//! Everything in one folder, and for each thing whether it exists outside. This is what `missing` lists and
//! what retiring a folder acts on.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::belonging::{self, Belongings};
use super::objection::{Dependence, objection};
use super::saving::{self, SavedFolders};
use super::twins::Twins;
use super::{Basis, Chooser, Plan, Step, lasting, mirrored};
use crate::content::Hashing;
use crate::content::litter::is_litter;
use crate::error::{Error, Result};
use crate::judge::Stakes;
use crate::model::{Action, DirId, FileId, Findings, Identity, Kind, Problem, Tally, Unscanned};
use crate::{platform, text};

/// Of the links elsewhere that have one name and one text.
const MOST_LINKS_TRIED: usize = 64;

#[derive(Clone, Debug)]
pub struct Item {
    pub step: Step,
    /// False also for a file that has a copy but is saved to keep its working thing or its set whole.
    pub is_missing: bool,
    pub(super) keeper: Option<FileId>,
}

impl Item {
    pub fn is_saved(&self) -> bool {
        matches!(self.step.basis, Basis::Unique)
    }
}

pub struct Inventory {
    pub folder: PathBuf,
    /// What must be saved comes first. Litter is not among them.
    pub items: Vec<Item>,
    pub missing: Tally,
    pub saved: Tally,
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
    pub objection: Option<String>,
    dirs: Vec<PathBuf>,
    /// Those of litter folders too.
    identities: HashSet<Identity>,
    saved_folders: SavedFolders,
    /// For each part of a database but its main file, the path of that.
    main_files: HashMap<FileId, PathBuf>,
    hashing: Hashing,
}

impl Inventory {
    /// The files that the judge is asked about: the folder's own, and their copies.
    pub fn stakes(findings: &Findings, folder: &Path) -> Stakes {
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
        let mut obstacles: Vec<_> = findings
            .problems
            .iter()
            .filter(|it| it.path.starts_with(folder))
            .cloned()
            .collect();
        let Some(top) = tree.find_dir(folder).filter(|&dir| tree.dir(dir).is_listed) else {
            let why = obstacles.first().map_or(
                "it is a trash folder, Twinfold's own, or one of those it is compared with",
                |it| &it.reason,
            );
            return Err(Error::Refused(format!(
                "{} cannot be checked: {why}",
                text::path(folder)
            )));
        };
        let belongings = Belongings::new(chooser, top);
        let (inside, outside): (Vec<_>, Vec<_>) = tree
            .unscanned
            .iter()
            .partition(|it| it.path.starts_with(folder));
        let unscanned = unscanned_items(chooser, folder, &inside, &outside, &mut obstacles);
        let (mut items, saved_folders) = items(findings, chooser, top, &belongings, unscanned);
        let mut main_files = HashMap::default();
        for file in tree.files_below(top) {
            if let (main, true) = chooser.databases().turn(file) {
                main_files.insert(file, tree.path(main));
            }
        }
        let leads_inside = |link: &&&Unscanned| {
            link.kind == Kind::Symlink
                && platform::real_path(&link.path).is_ok_and(|to| to.starts_with(folder))
        };
        let links_from_outside = outside.iter().filter(leads_inside).count();
        items.sort_by(|a, b| {
            (!a.is_missing, !a.is_saved(), &a.step.path).cmp(&(
                !b.is_missing,
                !b.is_saved(),
                &b.step.path,
            ))
        });

        let below = || (top.0..tree.dir(top).end.0).map(DirId);
        let dependence = Dependence::of(chooser, top);
        let tally = |counts: fn(&Item) -> bool| {
            items
                .iter()
                .filter(|item| counts(item))
                .map(|item| Tally::file(item.step.size))
                .sum()
        };
        let places = tree.places(
            top,
            items
                .iter()
                .filter(|item| !item.is_saved())
                .filter_map(|item| item.keeper),
        );
        Ok(Self {
            folder: folder.to_owned(),
            missing: tally(|item| item.is_missing),
            saved: tally(Item::is_saved),
            places: places
                .into_iter()
                .map(|(dir, tally)| (tree.dir_path(dir), tally))
                .collect(),
            objection: objection(chooser, top, home, dependence.as_ref()),
            dependence,
            dirs: below()
                .filter(|&dir| !belonging::is_litter_folder(chooser, top, dir))
                .map(|dir| tree.dir_path(dir))
                .collect(),
            identities: below().map(|dir| tree.dir(dir).identity).collect(),
            litter: tree
                .files_below(top)
                .filter(|&file| belongings.litter.contains(file))
                .count(),
            referrers_outside: belongings.referrers_outside,
            hashing: findings.algorithm.into(),
            items,
            obstacles,
            saved_folders,
            main_files,
            links_from_outside,
        })
    }

    /// Saves what must be saved below `save_to`, removes the rest, then removes the folders.
    pub fn retire(&self, save_to: &Path, action: Action) -> Result<Plan> {
        let refuse = |why: String| Err(Error::Refused(format!("{why}; nothing was changed")));
        let saved_as = |path: &Path| mirrored(path, Some(&self.folder), save_to);
        let identity = |path| {
            platform::Folder::open(path)
                .and_then(|it| it.own_stat())
                .map(|it| it.identity)
        };
        let is_inside = |above| identity(above).is_ok_and(|above| self.identities.contains(&above));
        let saved = || self.items.iter().filter(|item| item.is_saved());
        if let Some(objection) = &self.objection {
            return refuse(objection.clone());
        } else if let Some(obstacle) = self.obstacles.first() {
            return refuse(format!(
                "{} could not be checked: {}",
                text::path(&obstacle.path),
                obstacle.reason
            ));
        } else if save_to.ancestors().any(is_inside)
            || saved().any(|item| saved_as(&item.step.path).starts_with(&self.folder))
        {
            return refuse(format!(
                "saving to {} would put files inside the folder that is to go",
                text::path(save_to)
            ));
        }
        let mut plan = Plan::new(action, self.hashing);
        let step = |item: &Item| Step {
            destination: item.is_saved().then(|| saved_as(&item.step.path)),
            ..item.step.clone()
        };
        let mut items: Vec<&Item> = self.items.iter().collect();
        items.sort_by_key(|&item| {
            let main = item.step.file.and_then(|file| self.main_files.get(&file));
            (
                !item.is_saved(),
                main.unwrap_or(&item.step.path),
                main.is_some(),
            )
        });
        plan.steps = items.into_iter().map(step).collect();
        plan.emptied.clone_from(&self.dirs);
        let passed = self.saved_folders.passed.iter();
        let mut needed: HashSet<&Path> = passed.flat_map(|dir| dir.ancestors()).collect();
        for dir in &self.dirs {
            if self.saved_folders.holds(dir) {
                needed.extend(dir.ancestors());
            }
        }
        needed.extend(saved().flat_map(|item| item.step.path.ancestors().skip(1)));
        for dir in &self.dirs {
            if needed.contains(dir.as_path()) {
                plan.folder_copies.insert((dir.clone(), saved_as(dir)));
            }
        }
        plan.units.clone_from(&self.saved_folders.units);
        plan.target = Some(save_to.to_owned());
        plan.subject = Some(self.folder.clone());
        Ok(plan)
    }
}

/// Decides of each file whether it goes or is saved.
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
    (items, saved_folders)
}

/// The links, pipes and sockets in a folder. What else is no plain file there is an obstacle.
fn unscanned_items(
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
                reason: "it is a mount, in the cloud, the Trash or Twinfold's own, and cannot be checked".into(),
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
        items.push(Item {
            step: Step::plain(entry.path.clone(), 0, basis),
            is_missing: twin.is_none(),
            keeper: None,
        });
    }
    items
}

/// A symlink has no content but its name and its text.
fn link_key(entry: &Unscanned) -> Option<(&OsStr, &Path)> {
    entry
        .path
        .file_name()
        .zip((entry.kind == Kind::Symlink).then_some(&*entry.link_text))
}
