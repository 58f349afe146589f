//! Everything in one folder, and for each thing whether it exists outside. This is what `missing` lists and
//! what retiring a folder acts on.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::saving::{self, SavedFolders};
use super::twins::Twins;
use super::{Basis, Chooser, Plan, Step, mirrored};
use crate::content::Hashing;
use crate::error::{Error, Result};
use crate::model::{Action, DirId, FileId, Findings, Identity, Kind, Oddity, Problem, Tally, Zone};
use crate::{platform, text};

#[derive(Clone, Debug)]
pub struct Item {
    pub step: Step,
    /// False also for a file that has a copy but is saved to keep its repository, bundle or companions whole.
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
    /// What must be saved comes first.
    pub items: Vec<Item>,
    pub missing: Tally,
    pub saved: Tally,
    /// Where the rest are, the most first.
    pub places: Vec<(PathBuf, Tally)>,
    /// What could not be checked. Any of it rules out removing the folder.
    pub obstacles: Vec<Problem>,
    /// Symlinks elsewhere that lead into it, and would break.
    pub links_from_outside: usize,
    /// Why the folder must stay, whatever is in it.
    pub objection: Option<String>,
    dirs: Vec<(PathBuf, Identity)>,
    saved_folders: SavedFolders,
    /// For each part of a database but its main file, the path of that.
    main_files: HashMap<FileId, PathBuf>,
    hashing: Hashing,
}

impl Inventory {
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
        let twins = Twins::new(findings, chooser, top);
        let mut items: Vec<Item> = tree
            .files_below(top)
            .map(|file| twins.item(file, twins.keeper(file)))
            .collect();
        twins.keep_databases_whole(&mut items);
        let (inside, outside): (Vec<_>, Vec<_>) = tree
            .oddities
            .iter()
            .partition(|it| it.path.starts_with(folder));
        let links: HashMap<_, _> = outside
            .iter()
            .filter_map(|it| Some((link_key(it)?, &it.path)))
            .collect();
        // The folder itself is noted as passed over if another root leads to it by way of a mount.
        for oddity in inside.into_iter().filter(|it| it.path != folder) {
            if matches!(oddity.kind, Kind::File | Kind::Folder) {
                let reason = "it is a mount, in the cloud, the Trash or Twinfold's own, and cannot be checked".into();
                obstacles.push(Problem {
                    path: oddity.path.clone(),
                    reason,
                });
                continue;
            }
            let twin = link_key(oddity).and_then(|key| links.get(&key));
            let basis = twin.map_or(Basis::Unique, |&keeper| Basis::Twin {
                keeper: keeper.clone(),
            });
            let step = Step {
                path: oddity.path.clone(),
                size: 0,
                frees: 0,
                basis,
                destination: None,
                link_text: None,
                file: None,
            };
            items.push(Item {
                step,
                is_missing: twin.is_none(),
                keeper: None,
            });
        }
        let saved_units = twins.keep_units_whole(&mut items);
        let saved_folders = saving::complete(chooser, top, &mut items, saved_units);
        let mut main_files = HashMap::default();
        for file in tree.files_below(top) {
            if let (main, true) = chooser.databases().turn(file) {
                main_files.insert(file, tree.path(main));
            }
        }
        let leads_inside = |link: &&&Oddity| {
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
        let objection = match () {
            () if home.starts_with(folder) => Some("it holds your home folder"),
            () if tree.dir(top).is_mount_root => Some("it is a whole drive"),
            () if below().any(|dir| chooser.guards().protects(dir)) => {
                Some("it is protected, or holds a protected folder")
            }
            () if tree
                .dir(top)
                .parent
                .is_some_and(|above| tree.dir(above).zone == Zone::Sealed) =>
            {
                Some("it is part of a bundle or repository")
            }
            () => None,
        };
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
            objection: objection
                .map(|why| format!("{} cannot be removed: {why}", text::path(folder))),
            dirs: below()
                .map(|dir| (tree.dir_path(dir), tree.dir(dir).identity))
                .collect(),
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
        let is_inside = |above| {
            identity(above).is_ok_and(|above| self.dirs.iter().any(|(_, own)| *own == above))
        };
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
        plan.emptied = self.dirs.iter().map(|(path, _)| path.clone()).collect();
        let passed = self.saved_folders.passed.iter();
        let mut needed: HashSet<&Path> = passed.flat_map(|dir| dir.ancestors()).collect();
        for (dir, _) in &self.dirs {
            if self.saved_folders.holds(dir) {
                needed.extend(dir.ancestors());
            }
        }
        needed.extend(saved().flat_map(|item| item.step.path.ancestors().skip(1)));
        for (dir, _) in &self.dirs {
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

/// A symlink has no content but its name and its text.
fn link_key(oddity: &Oddity) -> Option<(&OsStr, &Path)> {
    oddity
        .path
        .file_name()
        .zip((oddity.kind == Kind::Symlink).then_some(&*oddity.link_text))
}
