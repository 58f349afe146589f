//! Giving everything that moves a name that is free and allowed where it goes, a folder at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::names::Names;
use super::sets::{self, NameSet};
use super::targets::{Targets, nearest_present};
use crate::error::{Misfit, Result};
use crate::model::Control;
use crate::plan::Plan;
use crate::platform::probe::Probe;

/// What the plan puts in one folder.
#[derive(Default)]
struct Arrivals<'a> {
    folders: BTreeSet<&'a Path>,
    /// The steps' places in the plan, and the names that they want.
    steps: Vec<usize>,
    names: Vec<&'a [u8]>,
    sets: Vec<NameSet>,
    /// A repository, a bundle or a database: it shares its folder with nothing, and keeps its names.
    is_unit: bool,
}

#[derive(Default)]
pub(super) struct Layout {
    /// Each moving step's place in the plan, and where it goes.
    pub destinations: Vec<(usize, PathBuf)>,
    /// For each folder that the plan wanted, the one that it gets.
    pub folders: HashMap<PathBuf, PathBuf>,
}

/// By the folders that the plan wants, each before those in it.
type Wishes<'a> = BTreeMap<&'a Path, Arrivals<'a>>;

fn name_of(path: &Path) -> &[u8] {
    path.file_name().unwrap_or_default().as_encoded_bytes()
}

fn add_folder<'a>(wishes: &mut Wishes<'a>, folder: &'a Path, target: &Path) {
    if wishes.contains_key(folder) {
        return;
    }
    wishes.insert(folder, Arrivals::default());
    if let Some(parent) = folder.parent().filter(|_| folder != target) {
        add_folder(wishes, parent, target);
        wishes.entry(parent).or_default().folders.insert(folder);
    }
}

fn wishes<'a>(plan: &'a Plan, target: &'a Path, hollow: &[usize]) -> Wishes<'a> {
    let mut wishes = Wishes::new();
    let units: HashSet<&PathBuf> = plan.units().iter().collect();
    for (original, wanted) in plan.folder_copies() {
        add_folder(&mut wishes, wanted, target);
        wishes.entry(wanted).or_default().is_unit = units.contains(original);
    }
    for (at, step) in plan.steps().iter().enumerate() {
        if let Some(wanted) = &step.destination
            && let Some(folder) = wanted.parent()
            && hollow.binary_search(&at).is_err()
        {
            add_folder(&mut wishes, folder, target);
            let arrivals = wishes.entry(folder).or_default();
            arrivals.steps.push(at);
            arrivals.names.push(name_of(wanted));
        }
    }
    for arrivals in wishes.values_mut() {
        arrivals.sets = sets::of_files(&arrivals.names);
    }
    wishes
}

impl Arrivals<'_> {
    fn needs_own_folder(&self) -> bool {
        self.is_unit || self.sets.iter().any(|set| set.is_fixed)
    }
}

/// But for a probe.
fn is_empty(folder: &Path) -> bool {
    let is_probe = |entry: DirEntry| Probe::has_name(&entry.file_name());
    folder
        .read_dir()
        .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_probe)))
}

impl Layout {
    pub(crate) fn new(
        plan: &Plan,
        target: &Path,
        hollow: &[usize],
        targets: &mut Targets,
        control: &Control,
    ) -> Result<Self> {
        let wishes = wishes(plan, target, hollow);
        if wishes.get(target).is_some_and(Arrivals::needs_own_folder)
            && target.exists()
            && !is_empty(target)
        {
            return Err(Misfit::Taken(target.to_owned()).into());
        }
        // A folder's name must be asked about if anything below it comes from another volume.
        for step in plan.steps().iter().filter(|it| it.destination.is_some()) {
            targets.crossed(&step.path, target)?;
        }
        check_target(target, targets)?;
        let mut layout = Self::default();
        layout.folders.insert(target.to_owned(), target.to_owned());
        let mut unit: Option<&Path> = None;
        for (&wanted, arrivals) in &wishes {
            control.check()?;
            unit = unit.filter(|unit| wanted.starts_with(unit));
            if unit.is_none() && arrivals.is_unit {
                unit = Some(wanted);
            }
            let folder = layout.folders[wanted].clone();
            for &at in &arrivals.steps {
                targets.crossed(&plan.steps()[at].path, &folder)?;
            }
            let mut names = Names::new(&folder, targets.asked(&folder), unit.is_some())?;
            layout.fill(arrivals, &wishes, &mut names)?;
            names.check_writable()?;
        }
        Ok(layout)
    }

    /// Whatever can keep its name gets it first, so that no new name takes it.
    fn fill(&mut self, arrivals: &Arrivals, wishes: &Wishes, names: &mut Names) -> Result<()> {
        let mut waiting_folders = Vec::new();
        for &wanted in &arrivals.folders {
            let name = name_of(wanted);
            let path = names.path(name);
            let can_share = || !wishes[wanted].needs_own_folder() || is_empty(&path);
            if (names.has_folder(name) && can_share()) || names.claim(&[name])? {
                self.folders.insert(wanted.to_owned(), path);
            } else {
                waiting_folders.push(wanted);
            }
        }
        let names_of = |set: &NameSet| -> Vec<&[u8]> {
            set.members.iter().map(|&at| arrivals.names[at]).collect()
        };
        let mut waiting_sets = Vec::new();
        for set in &arrivals.sets {
            if names.claim(&names_of(set))? {
                for &at in &set.members {
                    let path = names.path(arrivals.names[at]);
                    self.destinations.push((arrivals.steps[at], path));
                }
            } else {
                waiting_sets.push(set);
            }
        }
        for wanted in waiting_folders {
            let name = [name_of(wanted)];
            let mut paths = names.rename(&NameSet::new(vec![0], &name), &name)?;
            self.folders.insert(wanted.to_owned(), paths.remove(0));
        }
        for set in waiting_sets {
            let paths = names.rename(set, &names_of(set))?;
            let steps = set.members.iter().map(|&at| arrivals.steps[at]);
            self.destinations.extend(steps.zip(paths));
        }
        Ok(())
    }
}

/// The user chose these names, so they are not changed.
fn check_target(target: &Path, targets: &mut Targets) -> Result<()> {
    let present = nearest_present(target);
    if present == target {
        return Ok(());
    }
    let mut names = Names::new(present, targets.asked(present), true)?;
    for folder in target.ancestors().take_while(|above| *above != present) {
        if !names.is_allowed(name_of(folder))? {
            return Err(Misfit::Name(folder.to_owned()).into());
        }
    }
    super::names::check_writable(present)
}
