//! What is new on a card or drive, and where each such file is to be copied. The source is only read.

mod bundles;
mod filing;
mod present;

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::belonging::Belongings;
use super::inventory::{listed_folder, unscanned_items};
use super::twins::Twins;
use super::{Basis, Chooser, Item, Plan, Seen, Step, mirrored};
use crate::error::{FindingError, Result};
use crate::model::{Action, DirId, FileId, Findings, Kind, Outcome, Problem, Skip, Tally, Time};
use crate::platform::look;
use bundles::Sorter;
pub use filing::Filing;

/// What systems keep at the top of a drive for their own use.
const HOUSEKEEPING: [&str; 4] = [
    "System Volume Information",
    ".TemporaryItems",
    ".metadata_never_index",
    "lost+found",
];

/// A source that was compared with the places where its files may be already.
#[derive(Clone)]
pub struct Comparison {
    pub source: PathBuf,
    /// Its groups hold no copy outside the source that cannot be relied on.
    pub(crate) findings: Findings,
    pub(crate) chooser: Chooser,
    /// The source's own trash folders.
    pub(crate) trashes: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct Intake {
    pub source: PathBuf,
    pub target: PathBuf,
    /// Copies what is new.
    pub plan: Plan,
    /// What has a copy that lasts.
    pub here: Tally,
    /// What the source holds more than once, but for the one that is copied.
    pub repeated: Tally,
    /// Litter, pipes and sockets, and what is in the source's trash.
    pub left_out: usize,
    /// What could not be read or checked, and so is not copied.
    pub problems: Vec<Problem>,
    /// The files that are here already, each with its copy as that was compared.
    copies: Vec<(PathBuf, Seen)>,
}

impl Intake {
    pub fn new(comparison: &Comparison, target: &Path, filing: Filing) -> Result<Self> {
        let Comparison {
            source,
            findings,
            chooser,
            ..
        } = comparison;
        let mut problems = findings.problems.clone();
        problems.retain(|problem| problem.path.starts_with(source));
        let top = listed_folder(chooser.tree(), source, &problems)?;
        let mut belongings = Belongings::new(chooser, top);
        for file in chooser.tree().files_below(top) {
            if comparison.is_unwanted(&chooser.tree().path(file)) {
                belongings.litter.set(&[file], true);
            }
        }
        let items = items(comparison, top, &belongings, &mut problems);
        problems.retain(|problem| !comparison.is_unwanted(&problem.path));
        let mut intake = Self {
            source: source.clone(),
            target: target.to_owned(),
            plan: Plan::new(Action::Import, findings.algorithm.into()),
            here: Tally::default(),
            repeated: Tally::default(),
            left_out: belongings.litter.len(),
            problems,
            copies: Vec::new(),
        };
        intake.plan.target = Some(target.to_owned());
        let sorter = Sorter::new(comparison, top, &belongings, &items, target, filing);
        intake.add_files(comparison, &sorter, &items);
        intake.add_working_things(comparison, &belongings);
        intake.add_links(comparison, &items);
        let mut destinations = intake.plan.steps.iter().flat_map(|step| &step.destination);
        if destinations.any(|destination| destination.starts_with(source)) {
            return Err(FindingError::ImportingInside(target.to_owned()).into());
        }
        Ok(intake)
    }

    /// What the plan copies.
    pub fn arriving(&self) -> Tally {
        let steps = self.plan.steps.iter();
        steps.map(|step| Tally::file(step.size)).sum()
    }

    /// The source's files that are not here after a run with these outcomes, besides the `problems`.
    /// The copies are looked at once more, since the source may be erased on the strength of this.
    pub fn shortfall(&self, outcomes: &[Outcome]) -> Vec<(PathBuf, Skip)> {
        let mut missing = Vec::new();
        for (at, step) in self.plan.steps.iter().enumerate() {
            match outcomes.get(at).map(|outcome| &outcome.result) {
                Some(Ok(())) => {}
                Some(Err(skip)) => missing.push((step.path.clone(), skip.clone())),
                None => missing.push((step.path.clone(), Skip::Stopped)),
            }
        }
        for (file, copy) in &self.copies {
            match look(&copy.path) {
                Ok(Some(now))
                    if now.size == copy.stamp.size && now.modified == copy.stamp.modified => {}
                Ok(Some(_)) => missing.push((file.clone(), Skip::KeeperChanged)),
                _ => missing.push((file.clone(), Skip::KeeperGone)),
            }
        }
        missing
    }

    fn add_files(&mut self, comparison: &Comparison, sorter: &Sorter, items: &[Item]) {
        let tree = comparison.chooser.tree();
        let unchecked: HashSet<&Path> = self.problems.iter().map(|it| it.path.as_path()).collect();
        let is_unchecked = |file: FileId| unchecked.contains(tree.path(file).as_path());
        let fates = sorter.fates(is_unchecked);
        for (item, fate) in items.iter().zip(fates) {
            let Some(file) = item.step.file else { break };
            let entry = tree.file(file);
            match fate {
                bundles::Fate::LeftOut => {}
                bundles::Fate::Repeated => self.repeated += Tally::file(entry.size),
                bundles::Fate::Here(copy) => {
                    self.here += Tally::file(entry.size);
                    let seen = Seen {
                        path: tree.path(copy),
                        stamp: tree.file(copy).stamp(),
                    };
                    self.copies.push((item.step.path.clone(), seen));
                }
                bundles::Fate::New(destination) => {
                    let device = tree.dir(tree.dir_of(file)).identity.device;
                    self.add_step(item, device, entry.modified(), destination);
                }
            }
        }
    }

    /// A symlink arrives with the text that it has.
    fn add_links(&mut self, comparison: &Comparison, items: &[Item]) {
        let units: HashSet<PathBuf> = self.plan.units.iter().cloned().collect();
        for item in items.iter().filter(|item| item.step.file.is_none()) {
            let path = &item.step.path;
            let stat = match look(path) {
                Ok(Some(stat)) if stat.kind == Kind::Symlink && !comparison.is_unwanted(path) => {
                    stat
                }
                _ => {
                    self.left_out += 1;
                    continue;
                }
            };
            let destination = mirrored(path, Some(&self.source), &self.target);
            let is_there = destination.read_link().ok() == path.read_link().ok();
            let is_a_part = path.ancestors().any(|above| units.contains(above));
            if is_a_part || (item.is_saved() && !is_there) {
                self.add_step(item, stat.identity.device, stat.modified, destination);
            } else {
                self.here += Tally::file(0);
            }
        }
    }

    fn add_step(&mut self, item: &Item, device: u64, modified: Time, destination: PathBuf) {
        self.plan.steps.push(Step {
            frees: 0,
            basis: Basis::New { device, modified },
            destination: Some(destination),
            ..item.step.clone()
        });
    }

    /// Each arrives in a folder of its own, and with its empty folders.
    fn add_working_things(&mut self, comparison: &Comparison, own: &Belongings) {
        let tree = comparison.chooser.tree();
        let arriving: HashSet<FileId> = self.plan.steps.iter().flat_map(|it| it.file).collect();
        for &thing in &own.things {
            if !tree.files_below(thing).any(|it| arriving.contains(&it)) {
                continue;
            }
            for dir in tree.dirs_below(thing) {
                let folder = tree.dir_path(dir);
                let copy = mirrored(&folder, Some(&self.source), &self.target);
                self.plan.folder_copies.insert((folder, copy));
            }
            self.plan.units.push(tree.dir_path(thing));
        }
    }
}

impl Comparison {
    /// Whether it is in the source's trash, or the system's own. Android marks what is in its trash by name.
    fn is_unwanted(&self, path: &Path) -> bool {
        let within = path.strip_prefix(&self.source).unwrap_or(path);
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        name.starts_with(b".trashed-")
            || HOUSEKEEPING.iter().any(|name| within.starts_with(name))
            || self.trashes.iter().any(|trash| path.starts_with(trash))
    }
}

/// The source's files in the tree's order, then its links. Those that are "saved" have no copy outside,
/// or none that is together with the rest of their set.
fn items(
    comparison: &Comparison,
    top: DirId,
    belongings: &Belongings,
    problems: &mut Vec<Problem>,
) -> Vec<Item> {
    let chooser = &comparison.chooser;
    let twins = Twins::new(&comparison.findings, chooser, top);
    let mut items = Vec::new();
    for file in chooser.tree().files_below(top) {
        items.push(twins.item(file, twins.keeper(file)));
    }
    for file in twins.match_sets(&belongings.sets, &mut items) {
        items[twins.place_of(file)].step.basis = Basis::Unique;
    }
    twins.keep_databases_whole(&mut items);
    let source = &comparison.source;
    let unscanned = chooser.tree().unscanned.iter();
    let (inside, outside): (Vec<_>, Vec<_>) = unscanned.partition(|it| it.path.starts_with(source));
    items.extend(unscanned_items(
        chooser, source, &inside, &outside, problems,
    ));
    twins.keep_things_whole(belongings, &mut items);
    items
}
