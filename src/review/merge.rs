//! The Merge screen: two folders side by side, before one is merged into the other.

use std::path::PathBuf;
use std::sync::Arc;

use super::common::Screen;
use super::confirm::{ConfirmCommand, Proposal, Subject};
use super::jobs::Lane;
use super::keeping::Choices;
use super::news::News;
use super::part::{Context, Job, Needs, Part};
use super::side_by_side::SideBySide;
use crate::error::{Error, Result};
use crate::model::{Action, Control};
use crate::{input, text, workflow};

const COMPARING: Lane = Lane::Ordinary("comparing to merge");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Goes,
    Stays,
}

#[derive(Clone, Debug)]
pub enum MergeCommand {
    /// Opens the screen on two folders.
    Compare {
        folder: PathBuf,
        into: PathBuf,
    },
    Choose(Side, PathBuf),
    /// For the first side that has none.
    Add(PathBuf),
    Clear(Side),
    TurnRound,
    Forget,
    AskToMerge,
}

#[derive(Clone, Default)]
pub struct Merging {
    pub folder: Option<PathBuf>,
    pub into: Option<PathBuf>,
    pub working: Option<Arc<Control>>,
    pub sides: Option<Arc<SideBySide>>,
}

impl Part for Merging {
    type Command = MergeCommand;

    fn handle(&mut self, command: MergeCommand, cx: &mut Context<Self>) -> Result<()> {
        let home = cx.home().folder.clone();
        let existing = |typed: PathBuf| input::existing_folder(&typed, &home).map(Some);
        match command {
            MergeCommand::Compare { folder, into } => {
                self.folder = existing(folder)?;
                self.into = existing(into)?;
            }
            MergeCommand::Choose(side, typed) => *self.side(side) = existing(typed)?,
            MergeCommand::Add(typed) if self.folder.is_none() => self.folder = existing(typed)?,
            MergeCommand::Add(typed) => self.into = existing(typed)?,
            MergeCommand::Clear(side) => *self.side(side) = None,
            MergeCommand::TurnRound => std::mem::swap(&mut self.folder, &mut self.into),
            MergeCommand::Forget => {
                self.forget(cx);
                return Ok(());
            }
            MergeCommand::AskToMerge => {
                if let Some(sides) = &self.sides {
                    let subject = Subject::Merge(sides.clone());
                    cx.ask(ConfirmCommand::Ask(subject, Proposal::default()));
                }
                return Ok(());
            }
        }
        cx.common.begin_on(Screen::Merge);
        self.compare(cx)
    }

    fn needs(command: &MergeCommand) -> Needs {
        match command {
            MergeCommand::Forget | MergeCommand::AskToMerge => Needs::Nothing,
            _ => Needs::Policy,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        // What was found out about the folders may no longer hold.
        match news {
            News::FilesChanged { .. } => self.forget(cx),
            News::VerdictsVoid => self.compare(cx)?,
            _ => {}
        }
        Ok(())
    }
}

impl Merging {
    fn side(&mut self, side: Side) -> &mut Option<PathBuf> {
        match side {
            Side::Goes => &mut self.folder,
            Side::Stays => &mut self.into,
        }
    }

    fn forget(&mut self, cx: &mut Context<Self>) {
        cx.cancel(COMPARING);
        *self = Self::default();
        if cx.common.screen == Screen::Merge {
            cx.common.screen = match cx.results {
                Some(_) => Screen::Overview,
                None => Screen::Start,
            };
        }
    }

    fn compare(&mut self, cx: &mut Context<Self>) -> Result<()> {
        cx.cancel(COMPARING);
        self.working = None;
        self.sides = None;
        let (Some(folder), Some(into)) = (self.folder.clone(), self.into.clone()) else {
            return Ok(());
        };
        let options = workflow::scan_options(&cx.common.settings.preferences, Vec::new())?;
        let choices = Choices::of(cx.common, cx.results);
        let policy = cx.common.policy.clone();
        let work = move |job: &Job<_>| {
            let Job { home, control, .. } = job;
            let personalise = |chooser| choices.personalise(chooser, home);
            let folders = [folder.as_path(), into.as_path()];
            let mut merger =
                workflow::compare_to_merge(folders, options, personalise, &policy, home, control)?;
            choices.heed_keepers(&mut merger.inventory, home);
            let plan = merger.plan(Action::Trash);
            let mut sides = SideBySide::new(merger);
            match plan.and_then(|plan| workflow::check(plan, &policy, home, control)) {
                Ok(plan) => sides.clashes = workflow::clashes(&plan),
                Err(Error::Stopped) => return Err(Error::Stopped),
                Err(refusal) => sides.refusal = Some(text::capitalised(&refusal.to_string())),
            }
            Ok(sides)
        };
        self.working = Some(cx.start(COMPARING, work, |merging, sides, _| {
            merging.working = None;
            merging.sides = Some(Arc::new(sides?));
            Ok(())
        }));
        Ok(())
    }
}
