//! The Bring in screen: what is new on a card or drive, and how copying it has ended.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Command;
use super::changing::ChangeCommand;
use super::common::Screen;
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use crate::apply::CheckedPlan;
use crate::error::Result;
use crate::messages::t;
use crate::model::{Control, Operation, Outcome, Problem};
use crate::plan::{Comparison, Filing, Intake, Policy};
use crate::scan::ScanOptions;
use crate::{input, judge, platform, report, text, workflow};

const LOOKING: Lane = Lane::Foreign("looking for a card");
const PLANNING: Lane = Lane::Ordinary("finding what is new");

#[derive(Clone, Debug)]
pub enum ImportCommand {
    /// Show the screen, and go on by itself if just one card is plugged in.
    Begin,
    /// Compare a card or folder, as it was typed, dropped or picked, with the home folder.
    Choose(PathBuf),
    /// Copy what a recorded drive lacks of a folder onto that drive.
    ToDrive {
        folder: PathBuf,
        name: String,
        root: PathBuf,
    },
    SetTarget(PathBuf),
    SetFiling(Filing),
    Run,
    /// Back to the choice of a card.
    Forget,
}

#[derive(Clone)]
pub struct Import {
    pub source: PathBuf,
    pub target: PathBuf,
    pub filing: Filing,
    /// The recorded drive that the files go to, if they do not come to this computer.
    pub drive: Option<String>,
    /// While it is being found out what is new, or what is still missing.
    pub working: Option<Arc<Control>>,
    pub intake: Option<Arc<Intake>>,
    /// Why it cannot run as it stands.
    pub objection: Option<String>,
    /// Once there is no more to copy: what is not here all the same.
    pub not_here: Option<Arc<[Problem]>>,
    /// Where its files may be already.
    within: PathBuf,
    comparison: Option<Arc<Comparison>>,
    plan: Option<Arc<CheckedPlan>>,
}

type Cx<'a> = Context<'a, Option<Import>>;

impl Part for Option<Import> {
    type Command = ImportCommand;

    fn handle(&mut self, command: ImportCommand, cx: &mut Cx) -> Result<()> {
        let home = cx.home().folder.clone();
        match (command, self.as_mut()) {
            (ImportCommand::Begin, _) => {
                forget(self, cx);
                cx.common.begin_on(Screen::Import);
                cx.ask(Command::Show(Screen::Import));
                look_for_a_card(cx);
            }
            (ImportCommand::Choose(typed), _) => {
                let source = input::existing_folder(&typed, &home)?;
                let target = input::future_folder(&usual_target(&source, &home), &home)?;
                self.insert(Import::new(source, target, home)).open(cx);
            }
            (ImportCommand::ToDrive { folder, name, root }, _) => {
                let target = root.join(folder.file_name().unwrap_or_default());
                let import = self.insert(Import::new(folder, target, root));
                import.drive = Some(name);
                import.open(cx);
            }
            (ImportCommand::SetTarget(typed), Some(import)) => {
                let target = input::future_folder(&home.join(input::path(&typed, &home)), &home)?;
                // What is in the target always counts, so the last comparison may have left some out.
                import.comparison = None;
                import.target = target;
                import.plan_anew(cx);
            }
            (ImportCommand::SetFiling(filing), Some(import)) => {
                import.filing = filing;
                import.plan_anew(cx);
            }
            (ImportCommand::Run, Some(import)) => {
                if let Some(plan) = &import.plan {
                    cx.ask(ChangeCommand::Run(plan.clone()));
                }
            }
            (ImportCommand::Forget, _) => {
                forget(self, cx);
                cx.announce(News::ScreenShown);
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Cx) -> Result<()> {
        let (News::FilesChanged { report, was_undo }, Some(import)) = (news, self.as_mut()) else {
            return Ok(());
        };
        if report.run.operation == Operation::Import && !was_undo {
            import.sum_up(report.outcomes.clone(), cx);
        } else {
            // What was found to be here may no longer be.
            forget(self, cx);
        }
        Ok(())
    }
}

fn forget(shown: &mut Option<Import>, cx: &mut Cx) {
    cx.cancel(LOOKING);
    cx.cancel(PLANNING);
    *shown = None;
}

fn look_for_a_card(cx: &mut Cx) {
    let work = |job: &Job<_>| Ok(platform::drives(&job.home.folder));
    cx.start(LOOKING, work, |shown, drives, cx| {
        let mut cards = drives?;
        cards.retain(|drive| drive.is_card);
        if let [card] = &cards[..]
            && shown.is_none()
            && cx.common.screen == Screen::Import
        {
            cx.ask(ImportCommand::Choose(card.point.clone()));
        }
        Ok(())
    });
}

/// A folder in Pictures for a card, and in the home folder for anything else.
fn usual_target(source: &Path, home: &Path) -> PathBuf {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let name = name.replace(char::is_control, " ");
    let folder = t!("import-folder-name", source = name.trim());
    if platform::is_card(source) {
        judge::pictures_folder(home).join(folder)
    } else {
        home.join(folder)
    }
}

impl Import {
    fn new(source: PathBuf, target: PathBuf, within: PathBuf) -> Self {
        Self {
            source,
            target,
            within,
            filing: Filing::default(),
            drive: None,
            working: None,
            intake: None,
            objection: None,
            not_here: None,
            comparison: None,
            plan: None,
        }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.plan.is_some()
    }

    fn open(&mut self, cx: &mut Cx) {
        cx.common.begin_on(Screen::Import);
        self.plan_anew(cx);
    }

    fn plan_anew(&mut self, cx: &mut Cx) {
        self.plan = None;
        self.objection = None;
        self.not_here = None;
        let wanted = self.clone();
        let work = move |job: &Job<_>| wanted.make_plan(job);
        self.working = Some(cx.start(PLANNING, work, |shown, plan, cx| {
            if let Some(import) = shown {
                import.take_plan(plan, cx);
            }
            Ok(())
        }));
    }

    fn make_plan(self, job: &Job<Option<Self>>) -> Result<CheckedPlan> {
        let Job { home, control, .. } = job;
        let policy = Policy::load(home, &[])?;
        let comparison = match self.comparison {
            Some(known) => known,
            None => Arc::new(workflow::compare_for_import(
                &self.source,
                &self.target,
                ScanOptions::new(vec![self.within]),
                &policy,
                home,
                control,
            )?),
        };
        let intake = Intake::new(&comparison, &self.target, self.filing)?;
        let plan = intake.plan.clone();
        // So that a plan which is refused still shows what it was about.
        job.post(|shown, _| {
            if let Some(import) = shown {
                import.comparison = Some(comparison);
                import.intake = Some(Arc::new(intake));
            }
            Ok(())
        });
        workflow::check(plan, &policy, home, control)
    }

    fn take_plan(&mut self, plan: Result<CheckedPlan>, cx: &mut Cx) {
        self.working = None;
        match plan {
            Ok(plan) if plan.steps().is_empty() => self.sum_up(Vec::new(), cx),
            Ok(plan) => self.plan = Some(Arc::new(plan)),
            Err(error) => self.objection = Some(text::capitalised(&error.to_string())),
        }
    }

    fn sum_up(&mut self, outcomes: Vec<Outcome>, cx: &mut Cx) {
        let Some(intake) = self.intake.clone() else {
            return;
        };
        self.plan = None;
        self.comparison = None;
        let work = move |_: &Job<_>| Ok(report::import::not_here(&intake, &outcomes));
        self.working = Some(cx.start(PLANNING, work, |shown, not_here, _| {
            if let Some(import) = shown {
                import.working = None;
                import.not_here = Some(not_here?.into());
            }
            Ok(())
        }));
    }
}
