//! The confirmation, by which every plan passes on its way to a run. Another part opens it with
//! `ConfirmCommand::Ask`; a new kind of plan is one more `Subject`.

mod editing;
mod forecast;
mod outline;
mod rows;
mod subject;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use editing::{Edit, TreeCommand};
pub(crate) use forecast::Forecast;
pub(crate) use outline::{Entry as PlanEntry, Why};
pub use rows::Target;
pub(crate) use rows::{Node, PlanTree};
pub(crate) use subject::{NearKind, Proposal, Subject};

use self::editing::Edits;
use self::forecast::Doubts;
use self::outline::Outline;
use super::Command;
use super::changing::ChangeCommand;
use super::common::Tone;
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Needs, Part};
use super::results::Results;
use super::settings;
use crate::apply::CheckedPlan;
use crate::error::{Error, Result, ReviewError};
use crate::folders::Offer;
use crate::judge::Judge;
use crate::messages::t;
use crate::model::{FileSet, Group, Operation, Problem, VaultAddress};
use crate::plan::{Marking, Plan, Policy};
use crate::store::settings::Settings;
use crate::{text, workflow};

const PLANNING: Lane = Lane::Ordinary("planning");

#[derive(Clone)]
pub enum ConfirmCommand {
    Ask(Subject, Proposal),
    /// Open the confirmation for what is ticked.
    AskToRemove,
    /// The same for what a marking would tick, leaving the ticks as they are.
    AskAbout(Marking),
    /// The same for the files of one card.
    AskAboutOffer(Offer),
    Propose(Proposal),
    /// A folder that was picked for a move.
    SetTarget(PathBuf),
    Tree(TreeCommand),
    Cancel,
    Run,
}

impl From<TreeCommand> for Command {
    fn from(command: TreeCommand) -> Self {
        Self::Confirm(ConfirmCommand::Tree(command))
    }
}

#[derive(Clone)]
pub struct Confirm {
    pub subject: Subject,
    pub proposal: Proposal,
    /// The one that the plan is made with, if the proposal uses it.
    pub vault: Option<VaultAddress>,
    pub forecast: Forecast,
    pub tree: PlanTree,
    pub edits: Edits,
    /// It is about the table's ticks, which follow its edits.
    is_of_ticks: bool,
    /// Ticks in groups that the filter hides.
    pub hidden: u64,
    /// Ticks on needed copies, each with why it is needed.
    pub needed: Arc<[Problem]>,
    /// Why the proposal cannot run as it stands.
    pub objection: Option<String>,
    plan: Option<Arc<CheckedPlan>>,
}

impl Part for Option<Confirm> {
    type Command = ConfirmCommand;

    fn handle(&mut self, command: ConfirmCommand, cx: &mut Context<Self>) -> Result<()> {
        match (command, self.as_mut()) {
            (ConfirmCommand::Ask(subject, proposal), _) => {
                open(self, Some(Confirm::new(subject, proposal)), cx)
            }
            (ConfirmCommand::AskToRemove, _) => {
                open(self, cx.results.and_then(Confirm::of_ticks), cx)
            }
            (ConfirmCommand::AskAbout(marking), _) => {
                open(self, Confirm::of_marking(marking, None, cx), cx)
            }
            (ConfirmCommand::AskAboutOffer(offer), _) => {
                open(
                    self,
                    Confirm::of_marking(offer.marking, Some(&offer), cx),
                    cx,
                );
            }
            (ConfirmCommand::Propose(proposal), Some(confirm)) => confirm.propose(proposal, cx),
            (ConfirmCommand::SetTarget(folder), Some(confirm)) => {
                let target = folder
                    .to_str()
                    .ok_or(ReviewError::TargetNotText)?
                    .to_owned();
                confirm.propose(
                    Proposal {
                        target,
                        ..confirm.proposal.clone()
                    },
                    cx,
                );
            }
            (ConfirmCommand::Tree(command), Some(confirm)) => confirm.steer(command, cx),
            (ConfirmCommand::Run, Some(confirm)) => {
                if !confirm.is_all_spared()
                    && let Some(plan) = confirm.plan.take()
                {
                    close(self, cx);
                    cx.ask(ChangeCommand::Run(plan));
                }
            }
            (ConfirmCommand::Cancel, _) => close(self, cx),
            (_, None) => {}
        }
        Ok(())
    }

    fn needs(command: &ConfirmCommand) -> Needs {
        match command {
            ConfirmCommand::AskToRemove
            | ConfirmCommand::AskAbout(_)
            | ConfirmCommand::AskAboutOffer(_) => Needs::PolicyAndVerdicts,
            _ => Needs::Nothing,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::ScanBegan | News::VerdictsVoid) {
            close(self, cx);
        }
        if let (News::SettingsChanged { .. }, Some(confirm)) = (news, self)
            && confirm.vault != cx.common.settings.vault
        {
            confirm.propose(confirm.proposal.clone(), cx);
        }
        Ok(())
    }
}

fn open(shown: &mut Option<Confirm>, new: Option<Confirm>, cx: &mut Context<Option<Confirm>>) {
    if let Some(new) = new {
        let proposal = new.proposal.clone();
        shown.insert(new).propose(proposal, cx);
    }
}

fn close(shown: &mut Option<Confirm>, cx: &mut Context<Option<Confirm>>) {
    cx.cancel(PLANNING);
    *shown = None;
}

impl Confirm {
    fn new(subject: Subject, proposal: Proposal) -> Self {
        Self {
            subject,
            proposal,
            vault: None,
            forecast: Forecast::default(),
            tree: PlanTree::default(),
            edits: Edits::default(),
            is_of_ticks: false,
            hidden: 0,
            needed: Arc::default(),
            objection: None,
            plan: None,
        }
    }

    fn of_ticks(results: &Results) -> Option<Self> {
        if results.ticked.files == 0 {
            return None;
        }
        let ticks_of = |&group: &u32| results.verdicts[group as usize].ticked.files;
        let shown: u64 = results.table.shown.iter().map(ticks_of).sum();
        Some(Self {
            hidden: results.ticked.files - shown,
            is_of_ticks: true,
            ..Self::new(Subject::Marks(results.marks.clone()), Proposal::default())
        })
    }

    /// With an offer, only its files are asked about.
    fn of_marking(
        marking: Marking,
        offer: Option<&Offer>,
        cx: &mut Context<Option<Self>>,
    ) -> Option<Self> {
        let marks = Arc::new(would_tick(marking, offer, cx.results?, &cx.common.settings));
        if marks.is_empty() {
            cx.common.tell(Tone::Notice, || t!("review-nothing-can-go"));
            return None;
        }
        let mut proposal = Proposal {
            remove_emptied: offer.is_some_and(|offer| offer.removes_emptied),
            ..Proposal::default()
        };
        if marking == Marking::Clones {
            proposal.operation = Operation::Reflink;
            return Some(Self::new(Subject::Clones(marks), proposal));
        }
        Some(Self::new(Subject::Marks(marks), proposal))
    }

    pub fn is_ready(&self) -> bool {
        self.plan.is_some() && !self.is_all_spared()
    }

    pub(crate) fn is_all_spared(&self) -> bool {
        self.forecast.promise.files == 0 && !self.edits.spared.is_empty()
    }

    pub(crate) fn offers(&self, operation: Operation) -> bool {
        match self.subject {
            Subject::Marks(_) => operation != Operation::Reflink || self.forecast.can_clone,
            Subject::Clones(_) => operation == Operation::Reflink,
            Subject::Near { .. } => matches!(operation, Operation::Trash | Operation::Move),
            Subject::Retire(_) | Subject::Merge(_) => {
                matches!(operation, Operation::Trash | Operation::Delete)
            }
        }
    }

    fn propose(&mut self, proposal: Proposal, cx: &mut Context<Option<Self>>) {
        if !self.offers(proposal.operation) {
            return;
        }
        self.proposal = proposal.clone();
        self.vault = cx.common.settings.vault.clone();
        self.plan = None;
        self.objection = None;
        self.forecast.skipped = None;
        let results = match (cx.results, &self.subject) {
            (Some(results), Subject::Marks(marks) | Subject::Clones(marks)) => {
                Some(self.edits.seen_in(results, marks))
            }
            (results, _) => results.cloned(),
        };
        let planning = Planning {
            subject: self.subject.without(&self.edits.spared),
            spared: self.edits.spared.clone(),
            proposal,
            results,
            settings: cx.common.settings.clone(),
        };
        cx.start(PLANNING, move |job| planning.run(job), end_planning);
    }
}

/// The user's ticks and keepers bind the marking.
fn would_tick(
    marking: Marking,
    offer: Option<&Offer>,
    results: &Results,
    settings: &Settings,
) -> FileSet {
    let offered: Option<FileSet> = offer.map(|offer| offer.files.iter().copied().collect());
    let is_offered = |file| offered.as_ref().is_none_or(|files| files.contains(file));
    let has_offered = |group: &&Group| group.files().iter().any(|&file| is_offered(file));
    let chooser = results.binding_chooser();
    let groups = results.plain_groups().filter(has_offered);
    let mut marks = FileSet::default();
    for ruling in marking.rulings(&chooser, results.matching(settings), groups, &results.marks) {
        if marking.takes(ruling.verdict) && is_offered(ruling.file) {
            marks.set(&[ruling.file], true);
        }
    }
    marks
}

/// Makes, checks and foresees the plan, and fills in the confirmation after each of the three.
struct Planning {
    subject: Subject,
    spared: Arc<FileSet>,
    proposal: Proposal,
    results: Option<Results>,
    settings: Arc<Settings>,
}

impl Planning {
    fn run(self, job: &Job<Option<Confirm>>) -> Result<()> {
        let mut plan = self
            .subject
            .plan(self.results.as_ref(), &self.proposal, &job.home)?;
        plan.vault = match &self.settings.vault {
            Some(vault) if self.proposal.uses_vault => Some(vault.clone()),
            _ => None,
        };
        job.control.check()?;
        let doubts = match (&self.subject, &self.results) {
            (Subject::Marks(marks), Some(results)) => {
                Doubts::of(results, marks, &plan, self.settings.preferences.matching)
            }
            _ => Doubts::default(),
        };
        // So that a plan which is refused still says what it was about.
        let forecast = Forecast::of(&plan);
        let needed = doubts.needed.clone().into();
        fill_in(job, |confirm| {
            confirm.forecast = forecast;
            confirm.needed = needed;
        });

        self.show_tree(&plan, &doubts, job)?;

        let policy = Policy::load(&job.home, &[])?;
        let plan = Arc::new(workflow::check(plan, &policy, &job.home, &job.control)?);
        let forecast = Forecast::of(&plan);
        // The check may have found other names for what arrives.
        if plan.steps().iter().any(|step| step.destination.is_some()) {
            self.show_tree(&plan, &doubts, job)?;
        }
        let ready = plan.clone();
        fill_in(job, |confirm| {
            confirm.forecast = forecast;
            confirm.plan = Some(ready);
        });

        let foresight = workflow::foresee(&plan, &job.home, &job.control)?;
        let mut skipped = doubts.dropped;
        let mut skips = HashMap::new();
        for (at, skip) in &foresight.skips {
            skips.insert(plan.steps()[*at].path.clone(), skip.to_string());
            skipped.push(Problem {
                path: plan.steps()[*at].path.clone(),
                reason: skip.to_string().into(),
            });
        }
        fill_in(job, move |confirm| {
            confirm.forecast.promise.bytes = foresight.promised_bytes;
            confirm.forecast.skipped = Some(skipped.into());
            confirm.forecast.skips = Arc::new(skips);
        });
        Ok(())
    }

    fn show_tree(&self, plan: &Plan, doubts: &Doubts, job: &Job<Option<Confirm>>) -> Result<()> {
        job.control.check()?;
        let judge = match &self.results {
            Some(results) => self.subject.chooser(results).judge().clone(),
            None => Judge::default(),
        };
        let outline = Arc::new(Outline::new(plan, judge, &doubts.verdicts, &self.spared));
        fill_in(job, |confirm| {
            confirm.tree.show(outline);
            confirm.tree.arrange(&confirm.edits.spared);
        });
        Ok(())
    }
}

fn fill_in(job: &Job<Option<Confirm>>, fill: impl FnOnce(&mut Confirm) + Send + 'static) {
    job.post(|shown, _| {
        if let Some(confirm) = shown {
            fill(confirm);
        }
        Ok(())
    });
}

/// A failure is shown on the confirmation, where the user can choose otherwise.
fn end_planning(
    shown: &mut Option<Confirm>,
    ending: Result<()>,
    cx: &mut Context<Option<Confirm>>,
) -> Result<()> {
    if let Some(confirm) = shown
        && let Err(error) = ending
    {
        confirm.objection = Some(text::capitalised(&error.to_string()));
        if matches!(error, Error::Settings(_) | Error::LostFolder(_)) {
            settings::read(cx)?;
        }
    }
    Ok(())
}
