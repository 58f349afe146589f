//! `twinfold history` and `twinfold undo`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::catalog::VaultFlag;
use super::console::{Console, say, say_each, status_of_changes};
use super::output::{Output, Sink};
use crate::apply::Selection;
use crate::error::Result;
use crate::messages::t;
use crate::model::{Operation, Skip};
use crate::report::runs::{Line, LineStatus, Lines};
use crate::report::sentences;
use crate::{input, workflow};

#[derive(Args)]
pub(crate) struct History {
    #[arg(help = t!("help-history-run"))]
    run: Option<u32>,
    #[arg(long, value_name = "NAME", conflicts_with = "run", help = t!("help-history-search"))]
    search: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl History {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        if let Some(name) = &self.search {
            let hits =
                workflow::search_history(name, usize::MAX, &console.home, console.control())?;
            sink.report(self.output.format, &Lines::of_hits(&hits))?;
            if hits.is_empty() {
                say(t!("search-finds-nothing", name = name));
            }
        } else if let Some(id) = self.run {
            let records = workflow::records_of(id, &console.home)?;
            let lines = Lines::of_run(id, records.iter().map(Line::of_record));
            sink.report(self.output.format, &lines)?;
        } else {
            let summaries = workflow::runs(&console.home)?;
            sink.report(self.output.format, &summaries)?;
            if summaries.is_empty() {
                say(t!("cli-no-runs"));
            }
        }
        Ok(Status::Done)
    }
}

#[derive(Args)]
pub(crate) struct Undo {
    #[arg(help = t!("help-undo-run"))]
    run: Option<u32>,
    #[arg(long = "file", value_name = "PATH", help = t!("help-undo-files"))]
    files: Vec<PathBuf>,
    #[arg(long, short, help = t!("help-consent-yes"))]
    yes: bool,
    #[command(flatten)]
    vault: VaultFlag,
    #[command(flatten)]
    output: Output,
}

impl Undo {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let sink = self.output.destination.open(home)?;
        let real = |typed: &PathBuf| input::unfollowed(&input::path(typed, &home.folder));
        let mut selection = Selection {
            run: self.run,
            paths: self.files.iter().map(real).collect::<Result<_>>()?,
            vault: self.vault.address(console)?,
        };
        if !self.yes {
            let Some(run) = self.ask(console, &sink, &selection)? else {
                return Ok(Status::Done);
            };
            selection.run = Some(run);
        }
        let report = console.watch(|control| workflow::undo(&selection, home, control))?;
        let outcomes = report.outcomes.iter();
        let lines = outcomes.map(|outcome| Line::of_outcome(outcome, LineStatus::Undone));
        let written = sink.report(self.output.format, &Lines::of_run(report.run.id, lines));
        say_each(&report.notes);
        say(sentences::undo_result(&report.outcomes));
        let is_partial = report.skipped().next().is_some();
        let can_be_retried = report.skipped().any(|(_, skip)| *skip != Skip::GoneForGood);
        if can_be_retried && self.run.is_none() {
            say(t!("cli-undo-stays-next", run = report.run.id.to_string()));
        }
        Ok(status_of_changes(is_partial, written))
    }

    /// Shows what would come back. Gives the run's number if the user agrees.
    fn ask(&self, console: &Console, sink: &Sink, selection: &Selection) -> Result<Option<u32>> {
        let (run, chosen) = workflow::preview_undo(selection, &console.home, console.control())?;
        let lines = chosen.iter().map(|record| Line {
            status: LineStatus::Planned,
            ..Line::of_record(record)
        });
        sink.report(self.output.format, &Lines::of_run(run.id, lines))?;
        let files = chosen.iter().filter(|record| {
            !record.operation.is_on_folder() && record.operation != Operation::SaveNotes
        });
        let count = files.count();
        let number = run.id.to_string();
        let question = match run.operation {
            Operation::Import => t!("import-undo-question", count = count, run = number),
            _ => t!("cli-undo-question", count = count, run = number),
        };
        Ok(console.confirm(&question).then_some(run.id))
    }
}
