//! Every change to the user's files: a run, an undo, and the recovery of one that was cut short.

use std::sync::Arc;

use super::common::{Banner, Tone};
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use super::settings;
use crate::apply::{CheckedPlan, Report, Selection};
use crate::error::{Error, Result};
use crate::messages::t;
use crate::model::{Control, Problem};
use crate::report::sentences;
use crate::workflow;

const CHANGE: Lane = Lane::Changing("change");
const RECOVERY: Lane = Lane::Ordinary("recovery");

#[derive(Clone)]
pub enum ChangeCommand {
    /// Only a confirmation has such a plan.
    Run(Arc<CheckedPlan>),
    Undo(Selection),
    Stop,
}

#[derive(Clone, Default)]
pub struct Changing {
    /// A run or an undo is under way.
    pub working: Option<Arc<Control>>,
}

impl Part for Changing {
    type Command = ChangeCommand;

    fn handle(&mut self, command: ChangeCommand, cx: &mut Context<Self>) -> Result<()> {
        match (command, &self.working) {
            (ChangeCommand::Run(plan), None) => {
                let work = move |job: &Job<_>| workflow::run(&plan, &job.home, &job.control);
                self.working = Some(cx.start(CHANGE, work, Self::end_run));
            }
            (ChangeCommand::Undo(selection), None) => {
                let work = move |job: &Job<_>| workflow::undo(&selection, &job.home, &job.control);
                self.working = Some(cx.start(CHANGE, work, Self::end_undo));
            }
            (ChangeCommand::Stop, Some(change)) => change.stop(),
            // There is one change at a time.
            _ => {}
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::Opened | News::SettingsMended) {
            cx.start(
                RECOVERY,
                |job| workflow::recover(&job.home),
                |_, notes, cx| {
                    let notes: Vec<String> = notes?.iter().map(ToString::to_string).collect();
                    if !notes.is_empty() {
                        cx.common.tell(Tone::Notice, notes.join(" "));
                    }
                    Ok(())
                },
            );
        }
        Ok(())
    }

    /// The change goes on.
    fn after_fault(self) -> Self {
        self
    }
}

impl Changing {
    fn end_run(&mut self, ending: Result<Report>, cx: &mut Context<Self>) -> Result<()> {
        let report = self.end(ending, cx)?;
        let mut banner = banner_of(
            &report,
            sentences::run_result(&report.run, &report.outcomes),
        );
        if report.outcomes.iter().any(|outcome| outcome.result.is_ok()) {
            banner.undo = Some(report.run.id);
        }
        cx.common.banner = Some(banner);
        cx.announce(News::FilesChanged {
            report,
            was_undo: false,
        });
        cx.announce(News::ScreenShown);
        Ok(())
    }

    fn end_undo(&mut self, ending: Result<Report>, cx: &mut Context<Self>) -> Result<()> {
        let report = self.end(ending, cx)?;
        cx.common.banner = Some(banner_of(&report, sentences::undo_result(&report.outcomes)));
        cx.announce(News::FilesChanged {
            report,
            was_undo: true,
        });
        cx.announce(News::ScreenShown);
        Ok(())
    }

    fn end(&mut self, ending: Result<Report>, cx: &mut Context<Self>) -> Result<Report> {
        self.working = None;
        // It may have been refused for settings that the window has not seen yet.
        if let Err(error) = &ending {
            settings::read(cx)?;
            if matches!(error, Error::Settings(_)) {
                cx.common.tell(Tone::Failed, t!("review-nothing-changed"));
            }
        }
        ending
    }
}

fn banner_of(report: &Report, result: String) -> Banner {
    let mut sentences = vec![result];
    sentences.extend(report.notes.iter().map(ToString::to_string));
    let mut skipped = Vec::new();
    for (path, skip) in report.skipped() {
        skipped.push(Problem {
            path: path.to_owned(),
            reason: skip.to_string().into(),
        });
    }
    Banner::of_outcome(sentences.join(" "), skipped)
}
