//! Writing a plan, the outcomes of a run, and the history.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::{Format, cell, file_with};
use crate::model::{Operation, Outcome, Skip};
use crate::store::journal::{Record, RunSummary, State};
use crate::store::stored_path::JsonPath;
use crate::text;

/// One file of a plan, a run or the history.
pub struct Line<'a> {
    pub path: &'a Path,
    pub operation: Operation,
    pub size: u64,
    /// `planned`, `done`, `skipped`, `undone` or `pending`.
    pub status: &'static str,
    pub reason: Option<String>,
    pub keeper: Option<&'a Path>,
    pub destination: Option<&'a Path>,
    /// Its code, and the evidence.
    pub verdict: Option<(&'static str, String)>,
}

impl<'a> Line<'a> {
    pub fn of_outcome(outcome: &'a Outcome, success: &'static str) -> Self {
        let Outcome {
            path,
            operation,
            size,
            result,
            remark,
            ..
        } = outcome;
        let (status, reason) = (
            if result.is_ok() { success } else { "skipped" },
            result
                .as_ref()
                .err()
                .map(Skip::to_string)
                .or(remark.as_ref().map(ToString::to_string)),
        );
        Self {
            path,
            operation: *operation,
            size: *size,
            status,
            reason,
            keeper: None,
            destination: None,
            verdict: None,
        }
    }

    pub fn of_record(record: &'a Record) -> Self {
        let status = match record.state {
            State::Pending => "pending",
            State::Done | State::Undoing => "done",
            State::Skipped => "skipped",
            State::Undone => "undone",
        };
        Self {
            path: &record.path,
            operation: record.operation,
            size: record.size,
            status,
            reason: record.note.as_ref().map(ToString::to_string),
            keeper: record.keeper.as_deref(),
            destination: record.destination.as_deref().or(record.new_link.as_deref()),
            verdict: None,
        }
    }
}

fn word(operation: Operation) -> String {
    json!(operation).as_str().unwrap_or_default().to_owned()
}

/// `totals` are the JSON fields that go beside the files.
pub fn lines(
    out: &mut dyn Write,
    format: Format,
    lines: &[Line],
    mut totals: Value,
) -> io::Result<()> {
    match format {
        Format::Json => {
            let file = |line: &Line| {
                let (keeper, destination) = (
                    line.keeper.map(JsonPath::new),
                    line.destination.map(JsonPath::new),
                );
                let mut rest = json!({ "action": line.operation, "size": line.size, "status": line.status,
                    "reason": line.reason, "keeper": keeper, "destination": destination });
                if let Some((verdict, why)) = &line.verdict {
                    rest["verdict"] = json!(verdict);
                    rest["why"] = json!(why);
                }
                json!(file_with(line.path, rest))
            };
            totals["files"] = lines.iter().map(file).collect();
            super::json(out, &totals)
        }
        Format::Csv => {
            let row = |line: &Line| {
                let (reason, keeper) = (
                    line.reason.clone().unwrap_or_default(),
                    line.keeper.map(cell).unwrap_or_default(),
                );
                [
                    cell(line.path),
                    word(line.operation),
                    line.size.to_string(),
                    line.status.into(),
                    reason,
                    keeper,
                ]
            };
            super::csv(
                out,
                &["path", "action", "size", "status", "reason", "keeper"],
                lines.iter().map(row),
            )
        }
        Format::Text => lines.iter().try_for_each(|line| {
            write!(
                out,
                "{:8} {:9} {}",
                line.status,
                word(line.operation),
                text::path(line.path)
            )?;
            match (&line.reason, line.keeper, line.destination) {
                (Some(reason), ..) => writeln!(out, "  ({})", text::name(reason.as_ref())),
                (None, Some(keeper), _) => {
                    write!(out, "  (kept: {})", text::path(keeper))?;
                    match &line.verdict {
                        Some((_, why)) => writeln!(out, "  [{why}]"),
                        None => writeln!(out),
                    }
                }
                (None, None, Some(to)) => writeln!(out, "  (to {})", text::path(to)),
                (None, None, None) => writeln!(out),
            }
        }),
    }
}

/// "Moved 340 files to the Trash", or "Retired Old laptop".
pub fn title(summary: &RunSummary) -> String {
    match &summary.run.subject {
        Some(folder) => format!("Removed the folder {}", text::last_name(folder)),
        None => summary
            .run
            .operation
            .deed(&text::count(summary.changed.files + summary.undone, "file")),
    }
}

pub fn status(summary: &RunSummary) -> &'static str {
    match (summary.can_undo(), summary.undone > 0) {
        (true, false) => "done",
        (true, true) => "partly undone",
        (false, true) => "undone",
        (false, false) => "nothing changed",
    }
}

pub fn history(out: &mut dyn Write, format: Format, runs: &[RunSummary]) -> io::Result<()> {
    match format {
        Format::Json => {
            let run = |it: &RunSummary| {
                json!({ "id": it.run.id, "started": it.run.started, "action": it.run.operation, "status": status(it),
                    "files": it.changed.files, "bytes": it.changed.bytes, "skipped": it.skipped, "undone": it.undone,
                    "folder": it.run.subject.as_ref().map(JsonPath::new) })
            };
            super::json(
                out,
                &json!({ "runs": runs.iter().map(run).collect::<Value>() }),
            )
        }
        Format::Csv => {
            let row = |it: &RunSummary| {
                let words = [
                    it.run.id.to_string(),
                    text::date(it.run.started),
                    word(it.run.operation),
                    status(it).into(),
                ];
                words.into_iter().chain(
                    [it.changed.files, it.changed.bytes, it.skipped, it.undone]
                        .map(|n| n.to_string()),
                )
            };
            super::csv(
                out,
                &[
                    "run", "started", "action", "status", "files", "bytes", "skipped", "undone",
                ],
                runs.iter().map(row),
            )
        }
        Format::Text => runs.iter().try_for_each(|it| {
            let skipped = if it.skipped > 0 {
                format!(", {} skipped", text::number(it.skipped))
            } else {
                String::new()
            };
            writeln!(
                out,
                "{:>4}  {}  {}{skipped}  [{}]",
                it.run.id,
                text::date(it.run.started),
                title(it),
                status(it)
            )
        }),
    }
}
