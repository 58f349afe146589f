//! The History screen: the list of runs, what each still holds in the Trash, the files of one of
//! them, and a search through the files of all.

use std::collections::HashMap;
use std::sync::Arc;

use super::common::Screen;
use super::ending::{Held, spaces_to_come};
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use crate::apply::Space;
use crate::error::{OrLog, Result};
use crate::store::journal::{Hit, Record, RunSummary};
use crate::workflow;

const READING: Lane = Lane::Ordinary("reading the history");
const SURVEYING: Lane = Lane::Ordinary("looking at the Trash");
const SEARCHING: Lane = Lane::Ordinary("searching the history");

/// Nobody reads through more, and a short name is then answered at once.
const MOST_HITS: usize = 500;

#[derive(Clone, Debug)]
pub enum HistoryCommand {
    /// Show the files of this run, or of none.
    OpenRun(Option<u32>),
    /// Show the files with these words in their names, or the runs again if there are none.
    Search(String),
}

#[derive(Clone, Default)]
pub struct History {
    /// None until it has been read.
    pub runs: Option<Arc<[RunSummary]>>,
    /// The run whose files are shown.
    pub open: Option<(u32, Arc<[Record]>)>,
    pub trash: Arc<InTrash>,
    pub found: Option<Arc<Found>>,
    typed: String,
}

#[derive(Default)]
pub struct InTrash {
    pub whole: Held,
    pub by_run: HashMap<u32, Held>,
    pub spaces: Vec<Space>,
}

pub struct Found {
    pub name: String,
    pub hits: Vec<Hit>,
    pub has_more: bool,
}

impl Part for History {
    type Command = HistoryCommand;

    fn handle(&mut self, command: HistoryCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            HistoryCommand::OpenRun(run) => Self::read(run, cx),
            HistoryCommand::Search(typed) => {
                self.typed = typed.trim().to_owned();
                self.search(cx);
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::ScreenShown) && cx.common.screen == Screen::History {
            Self::read(self.open_run(), cx);
            Self::survey(cx);
            self.search(cx);
        }
        Ok(())
    }
}

impl History {
    pub(crate) fn open_run(&self) -> Option<u32> {
        self.open.as_ref().map(|(run, _)| *run)
    }

    fn read(wanted: Option<u32>, cx: &mut Context<Self>) {
        let work = move |job: &Job<_>| {
            let runs = workflow::runs(&job.home)?;
            let mut open = None;
            if let Some(id) = wanted
                && runs.iter().any(|summary| summary.run.id == id)
            {
                let mut records = workflow::records_of(id, &job.home)?;
                records.retain(|record| !record.operation.is_on_folder());
                open = Some((id, records.into()));
            }
            Ok((runs, open))
        };
        cx.start(READING, work, |history, read, _| {
            let (runs, open) = read?;
            history.runs = Some(runs.into());
            history.open = open;
            Ok(())
        });
    }

    /// A job of its own, since it looks at every file and the list need not wait for that.
    fn survey(cx: &mut Context<Self>) {
        let work = |job: &Job<_>| {
            let files = workflow::in_trash(&[], &job.home, &job.control)?;
            let runs = files.chunk_by(|a, b| a.run == b.run);
            Ok(InTrash {
                whole: Held::of(&files),
                by_run: runs.map(|files| (files[0].run, Held::of(files))).collect(),
                spaces: spaces_to_come(&files),
            })
        };
        cx.start(SURVEYING, work, |history, trash, _| {
            // Reading the runs meets the same failure, and tells of it.
            let trash = trash.or_log("look at the Trash");
            history.trash = Arc::new(trash.unwrap_or_default());
            Ok(())
        });
    }

    fn search(&mut self, cx: &mut Context<Self>) {
        if self.typed.is_empty() {
            cx.cancel(SEARCHING);
            self.found = None;
            return;
        }
        let name = self.typed.clone();
        let work = move |job: &Job<_>| {
            let mut hits = workflow::search_history(&name, MOST_HITS + 1, &job.home, &job.control)?;
            let has_more = hits.len() > MOST_HITS;
            hits.truncate(MOST_HITS);
            Ok(Found {
                name,
                hits,
                has_more,
            })
        };
        cx.start(SEARCHING, work, |history, found, _| {
            history.found = Some(Arc::new(found?));
            Ok(())
        });
    }
}
