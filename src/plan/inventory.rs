//! Everything in one folder, and for each thing whether it exists outside. This is what `missing` lists and
//! what retiring a folder acts on.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::twins::Twins;
use super::{Basis, Chooser, Plan, Step, mirrored};
use crate::content::Hashing;
use crate::error::{Error, Result};
use crate::model::{
    Action, DirId, FileId, Findings, Identity, Kind, Oddity, Problem, Role, Tally, Tree, Zone,
    companions,
};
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
    saved_units: Vec<PathBuf>,
    saved_companions: Vec<PathBuf>,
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
        let (inside, outside): (Vec<_>, Vec<_>) = tree
            .oddities
            .iter()
            .partition(|it| it.path.starts_with(folder));
        let links: HashMap<_, _> = outside
            .iter()
            .filter_map(|it| Some((link_key(it)?, &it.path)))
            .collect();
        for oddity in inside {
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
        keep_link_targets(&mut items);
        keep_companions_together(tree, &mut items);
        let leads_inside = |link: &&&Oddity| {
            link.kind == Kind::Symlink
                && platform::real_path(&link.path).is_ok_and(|to| to.starts_with(folder))
        };
        let links_from_outside = outside.iter().filter(leads_inside).count();
        let is_companion = |item: &&Item| {
            item.is_saved()
                && item
                    .step
                    .file
                    .is_some_and(|file| tree.file(file).role == Role::Accompanied)
        };
        let saved_companions = items
            .iter()
            .filter(is_companion)
            .map(|item| item.step.path.clone())
            .collect();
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
            saved_units,
            saved_companions,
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
        let is_taken = |unit: &PathBuf| {
            unit.symlink_metadata().is_ok()
                && !unit.read_dir().is_ok_and(|mut it| it.next().is_none())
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
        } else if let Some(taken) = self
            .saved_units
            .iter()
            .chain(&self.saved_companions)
            .map(|path| saved_as(path))
            .find(is_taken)
        {
            return refuse(format!(
                "{} exists, and a repository, a bundle or a photo with companions cannot be saved into it",
                text::path(&taken)
            ));
        }
        let mut plan = Plan::new(action, self.hashing);
        let step = |item: &Item| Step {
            destination: item.is_saved().then(|| saved_as(&item.step.path)),
            ..item.step.clone()
        };
        plan.steps = self.items.iter().map(step).collect();
        plan.emptied = self.dirs.iter().map(|(path, _)| path.clone()).collect();
        let mut copied: BTreeSet<&Path> = saved()
            .flat_map(|item| item.step.path.ancestors().skip(1))
            .collect();
        let units: HashSet<&Path> = self.saved_units.iter().map(PathBuf::as_path).collect();
        copied.extend(
            self.dirs
                .iter()
                .map(|(dir, _)| dir.as_path())
                .filter(|dir| dir.ancestors().any(|above| units.contains(above))),
        );
        plan.folder_copies = copied
            .into_iter()
            .filter(|dir| dir.starts_with(&self.folder))
            .map(|dir| (dir.to_owned(), saved_as(dir)))
            .collect();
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

/// A saved symlink would be of no use without the file that it leads to.
fn keep_link_targets(items: &mut [Item]) {
    let links = items
        .iter()
        .filter(|item| item.is_saved() && item.step.file.is_none());
    let targets: HashSet<PathBuf> = links
        .filter_map(|link| platform::real_path(&link.step.path).ok())
        .collect();
    items
        .iter_mut()
        .filter(|item| targets.contains(&item.step.path))
        .for_each(|item| item.step.basis = Basis::Unique);
}

fn keep_companions_together(tree: &Tree, items: &mut [Item]) {
    let set_of = |item: &Item| {
        let file = item
            .step
            .file
            .filter(|&file| tree.file(file).role == Role::Accompanied)?;
        Some((
            tree.dir_of(file),
            companions::set_name(tree.name_bytes(file)),
        ))
    };
    let staying: HashSet<_> = items
        .iter()
        .filter(|item| item.is_saved())
        .filter_map(set_of)
        .collect();
    for item in items
        .iter_mut()
        .filter(|item| set_of(item).is_some_and(|set| staying.contains(&set)))
    {
        item.step.basis = Basis::Unique;
    }
}
