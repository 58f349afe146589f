//! The list of runs, and putting one back.

use std::sync::Arc;

use super::engine::Engine;
use super::jobs::Lane;
use crate::apply::{self, Selection};
use crate::report::sentences;
use crate::store::journal::{Journal, Record, RunSummary};

#[derive(Clone, Default)]
pub struct History {
    /// None until it has been read.
    pub runs: Option<Arc<[RunSummary]>>,
    /// The run whose files are shown.
    pub open: Option<(u32, Arc<[Record]>)>,
}

impl History {
    pub fn open_run(&self) -> Option<u32> {
        self.open.as_ref().map(|(run, _)| *run)
    }
}

impl Engine {
    pub fn load_history(&mut self, open: Option<u32>) {
        let home = self.home.clone();
        let work = move |_: &_| {
            let runs = apply::history(&home)?;
            let files = |it: &RunSummary| {
                let records = Journal::open(&home)?.records(&it.run)?;
                Ok::<_, crate::Error>((
                    it.run.id,
                    records
                        .into_iter()
                        .filter(|it| !it.operation.is_on_folder())
                        .collect(),
                ))
            };
            let open = runs
                .iter()
                .find(|summary| Some(summary.run.id) == open)
                .map(files)
                .transpose()?;
            Ok(History {
                runs: Some(runs.into()),
                open,
            })
        };
        self.jobs.start(Lane::History, work, |engine, history| {
            engine.review.history = history;
            Ok(())
        });
    }

    pub fn undo(&mut self, selection: Selection) {
        let home = self.home.clone();
        self.change(
            move |control| crate::workflow::undo(&selection, &home, control),
            |engine, report| {
                engine.announce(&report, &sentences::undo_result(&report.outcomes), None);
                engine.note_outcomes(&report, false);
            },
        );
    }
}
