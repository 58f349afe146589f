//! `twinfold history` and `twinfold undo`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Status;
use super::args::Output;
use super::console::{Console, say, status_of_changes};
use crate::apply::Selection;
use crate::error::Result;
use crate::report::runs::{self, Line};
use crate::report::sentences;
use crate::{input, text, workflow};

#[derive(Args)]
pub struct History {
    /// List the files of this run
    run: Option<u32>,
    #[command(flatten)]
    output: Output,
}

impl History {
    pub fn run(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        if let Some(id) = self.run {
            let records = workflow::records_of(id, &console.home)?;
            let lines: Vec<_> = records.iter().map(Line::of_record).collect();
            sink.write(|out| runs::lines(out, self.output.format, &lines, json!({ "run": id })))?;
        } else {
            let summaries = workflow::runs(&console.home)?;
            sink.write(|out| runs::history(out, self.output.format, &summaries))?;
            if summaries.is_empty() {
                say("Twinfold has not changed any files yet.");
            }
        }
        Ok(Status::Done)
    }
}

#[derive(Args)]
pub struct Undo {
    /// Its number in `twinfold history`; by default the latest that is not undone
    run: Option<u32>,
    /// Put back only this file, or what was in this folder; repeatable
    #[arg(long = "file", value_name = "PATH")]
    files: Vec<PathBuf>,
    /// Go ahead without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    vault: super::catalog::VaultFlag,
    #[command(flatten)]
    output: Output,
}

impl Undo {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (home, format) = (&console.home, self.output.format);
        let sink = self.output.destination.open(home)?;
        let paths = self
            .files
            .iter()
            .map(|typed| input::unfollowed(&input::path(typed, &home.folder)));
        let mut selection = Selection {
            run: self.run,
            paths: paths.collect::<Result<_>>()?,
            vault: self.vault.folder(console)?,
        };
        if !self.yes {
            let (run, chosen) = workflow::preview_undo(&selection, home, console.control())?;
            let lines: Vec<_> = chosen
                .iter()
                .map(|record| Line {
                    status: "planned",
                    ..Line::of_record(record)
                })
                .collect();
            sink.write(|out| runs::lines(out, format, &lines, json!({ "run": run.id })))?;
            let files = text::count(
                chosen
                    .iter()
                    .filter(|record| !record.operation.is_on_folder())
                    .count(),
                "file",
            );
            if !console.confirm(&format!("Put back {files} of run {}?", run.id)) {
                return Ok(Status::Done);
            }
            selection.run = Some(run.id);
        }
        let report = console.watch(|control| workflow::undo(&selection, home, control))?;
        let lines: Vec<_> = report
            .outcomes
            .iter()
            .map(|outcome| Line::of_outcome(outcome, "undone"))
            .collect();
        let written =
            sink.write(|out| runs::lines(out, format, &lines, json!({ "run": report.run.id })));
        report.notes.iter().for_each(say);
        say(sentences::undo_result(&report.outcomes));
        if self.run.is_none() && report.skipped().next().is_some() {
            say(format_args!(
                "Run {} stays the one to undo next. For an earlier run, give its number.",
                report.run.id
            ));
        }
        Ok(status_of_changes(
            report.skipped().next().is_some(),
            written,
        ))
    }
}
