//! Every change to the user's files: a run, an undo, freeing the Trash, and the recovery of one that was cut short.

use std::path::Path;
use std::sync::Arc;

use super::common::{Banner, Tone};
use super::ending::Ending;
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use super::settings;
use crate::apply::{CheckedPlan, FreeRequest, Freeing, Report, RunNote, Selection};
use crate::error::{Error, OrLog, Result};
use crate::messages::t;
use crate::model::{Control, Problem, Skip};
use crate::report::{freeing, sentences};
use crate::workflow::{self, Destination};

const CHANGE: Lane = Lane::Changing("change");
const ENDING: Lane = Lane::Ordinary("ending");
const RECOVERY: Lane = Lane::Ordinary("recovery");

#[derive(Clone)]
pub enum ChangeCommand {
    /// Only a confirmation has such a plan.
    Run(Arc<CheckedPlan>),
    Undo(Selection),
    Free(FreeRequest),
    Stop,
}

#[derive(Clone, Default)]
pub struct Changing {
    /// A run or an undo is under way.
    pub working: Option<Arc<Control>>,
    /// Where the run sends a copy of each file.
    pub destination: Option<Destination>,
}

impl Part for Changing {
    type Command = ChangeCommand;

    fn handle(&mut self, command: ChangeCommand, cx: &mut Context<Self>) -> Result<()> {
        match (command, &self.working) {
            (ChangeCommand::Run(plan), None) => {
                self.destination = plan.vault.as_ref().and_then(Destination::of);
                let work = move |job: &Job<_>| workflow::run(&plan, &job.home, &job.control);
                self.working = Some(cx.start(CHANGE, work, Self::end_run));
            }
            (ChangeCommand::Undo(selection), None) => {
                let work = move |job: &Job<_>| workflow::undo(&selection, &job.home, &job.control);
                self.working = Some(cx.start(CHANGE, work, Self::end_undo));
            }
            (ChangeCommand::Free(request), None) => {
                let work = move |job: &Job<_>| workflow::free(&request, &job.home, &job.control);
                self.working = Some(cx.start(CHANGE, work, Self::end_freeing));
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
                    let notes = notes?;
                    if !notes.is_empty() {
                        cx.common.tell_each(notes);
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
        let report = Arc::new(self.end(ending, cx)?);
        let mut banner = banner_of(report.clone(), |report| {
            sentences::run_result(&report.run, &report.outcomes)
        });
        if report.outcomes.iter().any(|outcome| outcome.result.is_ok()) {
            banner.undo = Some(report.run.id);
            Self::add_ending(report.run.id, cx);
        }
        cx.common.banner = Some(banner);
        cx.announce(News::FilesChanged {
            report,
            was_undo: false,
        });
        cx.announce(News::ScreenShown);
        Ok(())
    }

    /// To the banner of that run, if it is still up by then.
    fn add_ending(run: u32, cx: &mut Context<Self>) {
        let work = move |job: &Job<_>| Ending::of_run(run, &job.home, &job.control);
        cx.start(ENDING, work, move |_, ending, cx| {
            if let Some(banner) = &mut cx.common.banner
                && banner.undo == Some(run)
                && banner.ending.is_none()
            {
                banner.ending = ending.or_log("look at what a run left").map(Arc::new);
            }
            Ok(())
        });
    }

    fn end_freeing(&mut self, ending: Result<Freeing>, cx: &mut Context<Self>) -> Result<()> {
        let done = Arc::new(self.end(ending, cx)?);
        let mut banner = banner_of_freeing(done.clone());
        if let Some(first) = done.files.first()
            && done.files.iter().all(|file| file.run == first.run)
            && done.totals().copies.files > 0
        {
            banner.undo = Some(first.run);
        }
        banner.ending = Some(Arc::new(Ending::of_freeing(&done)));
        cx.common.banner = Some(banner);
        cx.announce(News::ScreenShown);
        Ok(())
    }

    fn end_undo(&mut self, ending: Result<Report>, cx: &mut Context<Self>) -> Result<()> {
        let report = Arc::new(self.end(ending, cx)?);
        cx.common.banner = Some(banner_of(report.clone(), |report| {
            sentences::undo_result(&report.outcomes)
        }));
        cx.announce(News::FilesChanged {
            report,
            was_undo: true,
        });
        cx.announce(News::ScreenShown);
        Ok(())
    }

    fn end<T>(&mut self, ending: Result<T>, cx: &mut Context<Self>) -> Result<T> {
        self.working = None;
        self.destination = None;
        // It may have been refused for settings that the window has not seen yet.
        if let Err(error) = &ending {
            settings::read(cx)?;
            if matches!(error, Error::Settings(_)) {
                cx.common
                    .tell(Tone::Failed, || t!("review-nothing-changed"));
            }
        }
        ending
    }
}

fn banner_of(report: Arc<Report>, result: fn(&Report) -> String) -> Banner {
    Banner::of_outcome(move || words(result(&report), &report.notes, report.skipped()))
}

fn banner_of_freeing(done: Arc<Freeing>) -> Banner {
    Banner::of_outcome(move || {
        let skipped = done
            .skipped()
            .map(|(file, skip)| (file.record.path.as_path(), skip));
        words(freeing::result(&done), &done.notes, skipped)
    })
}

fn words<'a>(
    result: String,
    notes: &[RunNote],
    skips: impl Iterator<Item = (&'a Path, &'a Skip)>,
) -> (String, Vec<Problem>) {
    let mut sentences = vec![result];
    sentences.extend(notes.iter().map(ToString::to_string));
    let mut skipped = Vec::new();
    for (path, skip) in skips {
        skipped.push(Problem {
            path: path.to_owned(),
            reason: skip.to_string().into(),
        });
    }
    (sentences.join(" "), skipped)
}
