//! The History screen: the list of runs, and the files of one of them.

use std::sync::Arc;

use super::common::Screen;
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use crate::error::Result;
use crate::platform::Home;
use crate::store::journal::{Record, RunSummary};
use crate::workflow;

const READING: Lane = Lane::Ordinary("reading the history");

#[derive(Clone, Debug)]
pub enum HistoryCommand {
    /// Show the files of this run, or of none.
    OpenRun(Option<u32>),
}

#[derive(Clone, Default)]
pub struct History {
    /// None until it has been read.
    pub runs: Option<Arc<[RunSummary]>>,
    /// The run whose files are shown.
    pub open: Option<(u32, Arc<[Record]>)>,
}

impl Part for History {
    type Command = HistoryCommand;

    fn handle(&mut self, command: HistoryCommand, cx: &mut Context<Self>) -> Result<()> {
        let HistoryCommand::OpenRun(run) = command;
        let work = move |job: &Job<_>| Self::read(run, &job.home);
        cx.start(READING, work, |history, read, _| {
            *history = read?;
            Ok(())
        });
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::ScreenShown) && cx.common.screen == Screen::History {
            cx.ask(HistoryCommand::OpenRun(self.open_run()));
        }
        Ok(())
    }
}

impl History {
    pub(crate) fn open_run(&self) -> Option<u32> {
        self.open.as_ref().map(|(run, _)| *run)
    }

    fn read(wanted: Option<u32>, home: &Home) -> Result<Self> {
        let runs = workflow::runs(home)?;
        let mut open = None;
        if let Some(id) = wanted
            && runs.iter().any(|summary| summary.run.id == id)
        {
            let mut records = workflow::records_of(id, home)?;
            records.retain(|record| !record.operation.is_on_folder());
            open = Some((id, records.into()));
        }
        Ok(Self {
            runs: Some(runs.into()),
            open,
        })
    }
}
