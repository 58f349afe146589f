//! The confirmation, the run that follows it, and its banner.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::Lane;
use super::{Banner, Results, Tone};
use crate::apply::{self, Report};
use crate::error::{Error, Result};
use crate::folders::Offer;
use crate::input;
use crate::judge::Verdict;
use crate::model::{Action, FileSet, Group, Matching, Operation, Problem, Skip, Tally};
use crate::plan::{Basis, Chooser, Inventory, Marking, NearCopy, Plan, Policy};
use crate::platform::{self, Home};
use crate::report::{sentences, verdicts};

/// The choices that are made on the confirmation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub operation: Operation,
    /// Where a move goes, as typed.
    pub target: String,
    pub absolute_links: bool,
    pub remove_emptied: bool,
    /// If one is set.
    pub uses_vault: bool,
}

impl Default for Proposal {
    fn default() -> Self {
        Self {
            operation: Operation::Trash,
            target: String::new(),
            absolute_links: false,
            remove_emptied: false,
            uses_vault: true,
        }
    }
}

impl Proposal {
    fn action(&self, home: &Home) -> Result<Action> {
        Ok(match self.operation {
            Operation::Delete => Action::Delete,
            Operation::Hardlink => Action::Hardlink,
            Operation::Reflink => Action::Reflink,
            Operation::Symlink => Action::Symlink {
                absolute: self.absolute_links,
            },
            Operation::Move => Action::Move {
                to: self.target_folder(home)?,
            },
            _ => Action::Trash,
        })
    }

    /// The window has no current folder that a user knows of, so a bare name goes in the home folder.
    pub(super) fn target_folder(&self, home: &Home) -> Result<PathBuf> {
        if self.target.trim().is_empty() {
            return Err(Error::Refused("Type or choose the folder.".into()));
        }
        input::future_folder(
            &home
                .folder
                .join(input::path(Path::new(&self.target), &home.folder)),
            &home.folder,
        )
    }
}

/// What a confirmation is about.
#[derive(Clone)]
pub enum Subject {
    Marks(Arc<FileSet>),
    /// Needed copies, which may share their space and nothing else.
    Clones(Arc<FileSet>),
    Retire(Arc<Inventory>),
    /// With the word for one of them.
    Near {
        what: &'static str,
        copies: Arc<[NearCopy]>,
        chooser: Arc<Chooser>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// The files that go, and the space that gives back.
    pub promise: Tally,
    /// The largest first.
    pub by_folder: Vec<(PathBuf, Tally)>,
    pub can_clone: bool,
    /// What is sure to be skipped. None while that is being found out.
    pub skipped: Option<Arc<[Problem]>>,
}

#[derive(Clone)]
pub struct Confirm {
    pub subject: Subject,
    pub proposal: Proposal,
    pub forecast: Forecast,
    /// Ticks in groups that the filter hides.
    pub hidden: u64,
    /// Ticks on needed copies, each with why it is needed.
    pub needed: Arc<[Problem]>,
    /// Why the proposal cannot run as it stands.
    pub objection: Option<String>,
    plan: Option<Arc<apply::CheckedPlan>>,
}

impl Confirm {
    pub fn is_ready(&self) -> bool {
        self.plan.is_some()
    }

    pub fn offers(&self, operation: Operation) -> bool {
        match self.subject {
            Subject::Marks(_) => operation != Operation::Reflink || self.forecast.can_clone,
            Subject::Clones(_) => operation == Operation::Reflink,
            Subject::Near { .. } => matches!(operation, Operation::Trash | Operation::Move),
            Subject::Retire(_) => matches!(operation, Operation::Trash | Operation::Delete),
        }
    }
}

impl Subject {
    fn plan(&self, results: Option<&Results>, proposal: &Proposal, home: &Home) -> Result<Plan> {
        let results = || results.ok_or(Error::Stopped);
        match self {
            Self::Retire(inventory) => {
                inventory.retire(&proposal.target_folder(home)?, proposal.action(home)?)
            }
            Self::Near {
                copies, chooser, ..
            } => {
                let to = (proposal.operation == Operation::Move)
                    .then(|| proposal.target_folder(home))
                    .transpose()?;
                Ok(Plan::for_near_copies(chooser, copies, to))
            }
            Self::Marks(marks) | Self::Clones(marks) => {
                let results = results()?;
                let hashing = results.findings.algorithm.into();
                let plan = Plan::from_marks(
                    &results.chooser,
                    results.plain_groups(),
                    marks,
                    proposal.action(home)?,
                    hashing,
                );
                Ok(if proposal.remove_emptied {
                    plan.removing_emptied_folders(&results.chooser)
                } else {
                    plan
                })
            }
        }
    }
}

/// Goes by the first level of folders at which the files part ways.
fn forecast(plan: &Plan) -> Forecast {
    let going = || {
        plan.steps()
            .iter()
            .filter(|step| !matches!(step.basis, Basis::Unique))
    };
    let folders = || going().filter_map(|step| step.path.parent());
    let common = crate::model::common_folder(folders());
    let depth = common.map_or(0, |common| common.components().count()) + 1;
    let mut by_folder = Vec::<(PathBuf, Tally)>::new();
    let mut places = HashMap::<PathBuf, usize>::new();
    let mut last: Option<(&Path, usize)> = None;
    for (step, folder) in going().zip(folders()) {
        let at = last
            .filter(|(same, _)| same.as_os_str() == folder.as_os_str())
            .map(|(_, at)| at)
            .unwrap_or_else(|| {
                *places
                    .entry(folder.components().take(depth).collect())
                    .or_insert_with_key(|top| {
                        by_folder.push((top.clone(), Tally::default()));
                        by_folder.len() - 1
                    })
            });
        by_folder[at].1 += Tally::file(step.frees);
        last = Some((folder, at));
    }
    by_folder.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.bytes));
    let can_clone = by_folder
        .iter()
        .take(20)
        .any(|(folder, _)| platform::volume(folder).can_clone);
    Forecast {
        promise: plan.promise(),
        by_folder,
        can_clone,
        skipped: None,
    }
}

/// What the confirmation must say about single ticks.
#[derive(Default)]
struct Doubts {
    /// They go, although they are needed.
    needed: Vec<Problem>,
    /// The plan leaves them out.
    dropped: Vec<Problem>,
}

impl Doubts {
    fn of(results: &Results, marks: &FileSet, plan: &Plan, matching: Matching) -> Self {
        let chooser = &*results.chooser;
        let tree = chooser.tree();
        let planned: FileSet = plan.steps().iter().filter_map(|step| step.file).collect();
        let has_ticks = |group: &&Group| group.files().iter().any(|&file| marks.contains(file));
        let groups: Vec<&Group> = results.plain_groups().filter(has_ticks).collect();
        let mut doubts = Self::default();
        for replica in groups.iter().flat_map(|group| group.replicas(tree)) {
            if marks.contains(replica.first())
                && !replica.names().iter().any(|&name| planned.contains(name))
            {
                let path = tree.path(replica.first());
                let reason = match plan.action() {
                    Action::Move { to } if path.starts_with(to) => "it is in that folder already",
                    Action::Move { .. } if chooser.judge().bond(replica.first()).is_none() => {
                        "its other copies are in that folder, which may be emptied"
                    }
                    action if action.operation().removes_name() => {
                        "it is part of a database, which goes only whole and only if an equal one stays"
                    }
                    _ => "it is part of a database, which must have files of its own",
                };
                doubts.dropped.push(Problem {
                    path,
                    reason: reason.into(),
                });
            }
        }
        // A clone changes nothing for whatever needs the file.
        if *plan.action() == Action::Reflink {
            return doubts;
        }
        for ruling in Marking::Extras.rulings(chooser, matching, groups, marks) {
            if let Verdict::Needed(need) = ruling.verdict
                && planned.contains(ruling.file)
            {
                let reason = verdicts::why_needed(need, chooser.judge());
                doubts.needed.push(Problem {
                    path: tree.path(ruling.file),
                    reason: reason.into(),
                });
            }
        }
        doubts
    }
}

fn problems<'a>(skips: impl Iterator<Item = (&'a Path, &'a Skip)>) -> Arc<[Problem]> {
    skips
        .map(|(path, skip)| Problem {
            path: path.to_owned(),
            reason: skip.to_string().into(),
        })
        .collect()
}

impl Engine {
    pub fn ask_to_remove_ticked(&mut self) {
        let Some(results) = self
            .review
            .results
            .as_ref()
            .filter(|results| results.ticked.files > 0)
        else {
            return;
        };
        let shown: u64 = results
            .table
            .shown
            .iter()
            .map(|&at| results.verdicts[at as usize].ticked.files)
            .sum();
        self.ask(
            Subject::Marks(results.marks.clone()),
            Proposal::default(),
            results.ticked.files - shown,
        );
    }

    /// The user's ticks and keepers bind the marking. With an offer, only its files are asked about.
    pub fn ask_about(&mut self, marking: Marking, offer: Option<&Offer>) {
        let Some(results) = &self.review.results else {
            return;
        };
        let offered: Option<FileSet> = offer.map(|offer| offer.files.iter().copied().collect());
        let is_offered = |file| {
            offered
                .as_ref()
                .is_none_or(|offered| offered.contains(file))
        };
        let groups = results
            .plain_groups()
            .filter(|group| group.files().iter().any(|&file| is_offered(file)));
        let chooser = results.binding_chooser();
        let matching = results.matching(&self.review.settings);
        let mut marks = FileSet::default();
        for ruling in marking.rulings(&chooser, matching, groups, &results.marks) {
            if marking.takes(ruling.verdict) && is_offered(ruling.file) {
                marks.set(&[ruling.file], true);
            }
        }
        if marks.is_empty() {
            return self.tell(
                Tone::Notice,
                "Nothing there can go: its copies are needed, kept by your choice or already gone.",
            );
        }
        let mut proposal = Proposal {
            remove_emptied: offer.is_some_and(|offer| offer.removes_emptied),
            ..Proposal::default()
        };
        if marking == Marking::Clones {
            proposal.operation = Operation::Reflink;
            self.ask(Subject::Clones(Arc::new(marks)), proposal, 0);
        } else {
            self.ask(Subject::Marks(Arc::new(marks)), proposal, 0);
        }
    }

    pub(super) fn ask(&mut self, subject: Subject, proposal: Proposal, hidden: u64) {
        let forecast = Forecast::default();
        self.review.confirm = Some(Confirm {
            subject,
            proposal: proposal.clone(),
            forecast,
            hidden,
            needed: Arc::default(),
            objection: None,
            plan: None,
        });
        self.propose(proposal);
    }

    pub fn propose(&mut self, proposal: Proposal) {
        let Some(confirm) = self
            .review
            .confirm
            .as_mut()
            .filter(|confirm| confirm.offers(proposal.operation))
        else {
            return;
        };
        (
            confirm.proposal,
            confirm.plan,
            confirm.objection,
            confirm.forecast.skipped,
        ) = (proposal.clone(), None, None, None);
        let (subject, results, home) = (
            confirm.subject.clone(),
            self.review.results.clone(),
            self.home.clone(),
        );

        let vault = self
            .review
            .settings
            .vault
            .as_ref()
            .filter(|_| proposal.uses_vault)
            .map(|vault| vault.to_path());
        let matching = self.review.settings.preferences.matching;
        let work = move |job: &super::jobs::Job| {
            let mut plan = subject.plan(results.as_ref(), &proposal, &home)?;
            plan.vault = vault;
            // So that a plan which is refused still says what it was about.
            let asked = forecast(&plan);
            let doubts = match (&subject, &results) {
                (Subject::Marks(marks), Some(results)) => {
                    Doubts::of(results, marks, &plan, matching)
                }
                _ => Doubts::default(),
            };
            let needed = doubts.needed.into();
            job.post(|engine| {
                if let Some(confirm) = &mut engine.review.confirm {
                    confirm.forecast = asked;
                    confirm.needed = needed;
                }
                Ok(())
            });
            let policy = Policy::load(&home, &[])?;
            let plan = crate::workflow::check(plan, &policy, &home, &job.control)?;
            let plan = Arc::new(plan);
            let (forecast, ready) = (forecast(&plan), plan.clone());
            job.post(|engine| {
                if let Some(confirm) = &mut engine.review.confirm {
                    (confirm.forecast, confirm.plan) = (forecast, Some(ready));
                }
                Ok(())
            });
            let foresight = crate::workflow::foresee(&plan, &home, &job.control)?;
            let skips = foresight.skips;
            let foreseen = problems(
                skips
                    .iter()
                    .map(|(at, skip)| (plan.steps()[*at].path.as_path(), skip)),
            );
            let skipped: Arc<[Problem]> = doubts
                .dropped
                .into_iter()
                .chain(foreseen.iter().cloned())
                .collect();
            Ok((skipped, foresight.promised_bytes))
        };
        self.jobs
            .start_with_ending(Lane::Forecast, work, |engine, result| {
                match (&mut engine.review.confirm, result) {
                    (Some(confirm), Ok((skipped, promised))) => {
                        confirm.forecast.promise.bytes = promised;
                        confirm.forecast.skipped = Some(skipped);
                    }
                    (Some(confirm), Err(error)) => {
                        confirm.objection = Some(crate::text::capitalised(&error.to_string()));
                        if matches!(error, Error::Settings(_) | Error::LostFolder(_)) {
                            engine.read_settings()?;
                        }
                    }
                    (None, _) => {}
                }
                Ok(())
            });
    }

    pub fn cancel_confirm(&mut self) {
        self.jobs.cancel(Lane::Forecast);
        self.review.confirm = None;
    }

    pub fn run_confirmed(&mut self) {
        let Some(plan) = self
            .review
            .confirm
            .as_ref()
            .and_then(|confirm| confirm.plan.clone())
        else {
            return;
        };
        self.cancel_confirm();
        let home = self.home.clone();
        self.change(
            move |control| crate::workflow::run(&plan, &home, control),
            |engine, report| {
                let is_undoable = report.outcomes.iter().any(|outcome| outcome.result.is_ok());
                let text = sentences::run_result(&report.run, &report.outcomes);
                engine.announce(&report, &text, is_undoable.then_some(report.run.id));
                engine.note_outcomes(&report, true);
            },
        );
    }

    /// Runs one change at a time.
    pub(super) fn change(
        &mut self,
        work: impl FnOnce(&crate::model::Control) -> Result<Report> + Send + 'static,
        done: impl FnOnce(&mut Engine, Report) + Send + 'static,
    ) {
        if !self.jobs.is_running(Lane::Change) {
            self.review.changing = Some(self.jobs.start_with_ending(
                Lane::Change,
                |job| work(&job.control),
                |engine, report| {
                    engine.review.changing = None;
                    // It may have been refused for settings that the window has not seen yet.
                    if let Err(error) = &report {
                        engine.read_settings()?;
                        if matches!(error, Error::Settings(_)) {
                            engine.tell(Tone::Failed, "Nothing was changed.");
                        }
                    }
                    done(engine, report?);
                    // What was found out about a folder may no longer hold.
                    engine.forget_folder();
                    engine.show(engine.review.screen);
                    Ok(())
                },
            ));
        }
    }

    pub(super) fn announce(&mut self, report: &Report, text: &str, undo: Option<u32>) {
        let details = problems(report.skipped());
        let text = std::iter::once(text.to_owned())
            .chain(report.notes.iter().map(ToString::to_string))
            .collect::<Vec<_>>()
            .join(" ");
        let tone = if details.is_empty() {
            Tone::Done
        } else {
            Tone::Notice
        };
        self.review.banner = Some(Banner {
            text,
            tone,
            undo,
            details,
        });
    }

    /// Rows that were dealt with leave the table, and skipped ones stay with their reason.
    pub(super) fn note_outcomes(&mut self, report: &Report, are_resolved: bool) {
        let Some(results) = &mut self.review.results else {
            return;
        };
        let done = report
            .outcomes
            .iter()
            .filter(|outcome| outcome.result.is_ok() && !outcome.operation.is_on_folder());
        results.set_resolved(done.map(|outcome| outcome.path.as_path()), are_resolved);
        let skipped = || {
            report
                .skipped()
                .filter(|(_, skip)| are_resolved && **skip != Skip::Stopped)
        };
        let files = results.tree().find_files(skipped().map(|(path, _)| path));
        let skips: HashMap<_, _> = files
            .into_iter()
            .zip(skipped())
            .filter_map(|(file, (_, skip))| Some((file?, skip.to_string())))
            .collect();
        results.skips = Arc::new(skips);
        self.note_near_outcomes(report, !are_resolved);
    }
}
