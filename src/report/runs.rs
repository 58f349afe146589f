//! Writing the files of a plan, of a run or of an undo.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::verdicts::Grounds;
use super::{Report, cell, file_with};
use crate::messages::t;
use crate::model::{FileId, Note, Operation, Outcome};
use crate::store::journal::{Freed, Hit, Record, State};
use crate::store::stored_path::JsonPath;
use crate::text;

#[derive(Clone, Copy)]
pub(crate) enum LineStatus {
    Planned,
    Pending,
    Done,
    Skipped,
    Undone,
    /// It was not asked to go.
    Kept,
}

impl LineStatus {
    fn words(self) -> String {
        match self {
            Self::Planned => t!("file-status-planned"),
            Self::Pending => t!("file-status-pending"),
            Self::Done => t!("file-status-done"),
            Self::Skipped => t!("file-status-skipped"),
            Self::Undone => t!("file-status-undone"),
            Self::Kept => t!("file-status-kept"),
        }
    }
}

/// One file of a plan, a run or the history.
pub(crate) struct Line<'a> {
    pub path: &'a Path,
    pub operation: Operation,
    pub size: u64,
    pub status: LineStatus,
    pub note: Option<Note>,
    pub keeper: Option<&'a Path>,
    pub destination: Option<&'a Path>,
    /// What the scan knew it as, by which its verdict is found.
    pub file: Option<FileId>,
    /// Where a list has files of several runs.
    pub run: Option<u32>,
    pub freed: Freed,
}

impl<'a> Line<'a> {
    pub(crate) fn of_outcome(outcome: &'a Outcome, success: LineStatus) -> Self {
        let (status, note) = match &outcome.result {
            Ok(()) => (success, outcome.remark.clone().map(Note::Remark)),
            Err(skip) => (LineStatus::Skipped, Some(Note::Skip(skip.clone()))),
        };
        Self {
            path: &outcome.path,
            operation: outcome.operation,
            size: outcome.size,
            status,
            note,
            keeper: None,
            destination: None,
            file: None,
            run: None,
            freed: Freed::No,
        }
    }

    pub(crate) fn of_record(record: &'a Record) -> Self {
        let status = match record.state {
            State::Pending => LineStatus::Pending,
            State::Done | State::Undoing => LineStatus::Done,
            State::Skipped => LineStatus::Skipped,
            State::Undone => LineStatus::Undone,
        };
        Self {
            path: &record.path,
            operation: record.operation,
            size: record.size,
            status,
            note: record.note.clone(),
            keeper: record.keeper.as_deref(),
            destination: record.destination.as_deref().or(record.new_link.as_deref()),
            file: None,
            run: None,
            freed: match record.state {
                State::Done => record.freeing,
                _ => Freed::No,
            },
        }
    }

    /// The run that it is of, and whether it has left the Trash.
    fn tags(&self) -> String {
        let mut tags = Vec::new();
        if let Some(run) = self.run {
            tags.push(t!("file-in-run", run = run.to_string()));
        }
        match self.freed {
            Freed::Yes => tags.push(t!("file-status-freed")),
            Freed::ForGood => tags.push(t!("file-status-gone")),
            Freed::No | Freed::Begun => {}
        }
        tags.iter().map(|tag| format!("  [{tag}]")).collect()
    }

    fn reason(&self) -> Option<String> {
        self.note.as_ref().map(Note::to_string)
    }
}

/// As `--action` and JSON have it.
pub(super) fn operation_code(operation: Operation) -> String {
    json!(operation).as_str().unwrap_or_default().to_owned()
}

pub(crate) struct Lines<'a> {
    pub lines: Vec<Line<'a>>,
    /// The JSON fields that go beside the files.
    pub totals: Value,
    pub grounds: Option<&'a Grounds>,
}

impl<'a> Lines<'a> {
    pub(crate) fn of_run(run: u32, lines: impl IntoIterator<Item = Line<'a>>) -> Self {
        Self {
            lines: lines.into_iter().collect(),
            totals: json!({ "run": run }),
            grounds: None,
        }
    }

    pub(crate) fn of_hits(hits: &'a [Hit]) -> Self {
        let line = |hit: &'a Hit| Line {
            run: Some(hit.run.id),
            ..Line::of_record(&hit.record)
        };
        Self {
            lines: hits.iter().map(line).collect(),
            totals: json!({}),
            grounds: None,
        }
    }

    /// Its code, and the evidence.
    fn verdict(&self, line: &Line) -> Option<(&'static str, String)> {
        self.grounds?.of(line.file?)
    }

    /// What follows the path.
    fn remark(&self, line: &Line) -> String {
        if let Some(reason) = line.reason() {
            format!("  ({})", text::name(reason.as_ref()))
        } else if let (Operation::Import, Some(source)) = (line.operation, line.keeper) {
            format!("  ({})", t!("file-comes-from", source = source))
        } else if let Some(keeper) = line.keeper {
            let kept = t!("file-kept", keeper = keeper);
            match self.verdict(line) {
                Some((_, why)) => format!("  ({kept})  [{why}]"),
                None => format!("  ({kept})"),
            }
        } else if let Some(destination) = line.destination {
            format!("  ({})", t!("file-goes-to", destination = destination))
        } else {
            String::new()
        }
    }
}

impl Report for Lines<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let width = text::widest(self.lines.iter().map(|line| line.status.words())).max(8);
        let action_width =
            text::widest(self.lines.iter().map(|line| line.operation.label())).max(9);
        for line in &self.lines {
            let status = line.status.words();
            let gap = text::padding(&status, width);
            let action = line.operation.label();
            let action_gap = text::padding(&action, action_width);
            let path = text::path(line.path);
            let remark = self.remark(line);
            writeln!(
                out,
                "{status}{gap} {action}{action_gap} {path}{remark}{}",
                line.tags()
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |line: &Line| {
            let mut rest = json!({
                "action": line.operation,
                "size": line.size,
                "status": line.status.words(),
                "reason": line.reason(),
                "keeper": line.keeper.map(JsonPath::new),
                "destination": line.destination.map(JsonPath::new),
            });
            if let Some((verdict, why)) = self.verdict(line) {
                rest["verdict"] = verdict.into();
                rest["why"] = why.into();
            }
            if let Some(run) = line.run {
                rest["run"] = run.into();
            }
            if line.freed.has_gone() {
                rest["freed"] = true.into();
                rest["gone_for_good"] = (line.freed == Freed::ForGood).into();
            }
            file_with(line.path, rest)
        };
        let mut fields = self.totals.clone();
        if let Some(grounds) = self.grounds {
            fields["left_alone"] = grounds.left_alone_json();
        }
        super::json_with_list(out, "files", self.lines.iter().map(entry), fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut header = vec!["path", "action", "size", "status", "reason", "keeper"];
        if self.lines.iter().any(|line| line.run.is_some()) {
            header.push("run");
        }
        let row = |line: &Line| {
            let cells = [
                cell(line.path),
                operation_code(line.operation),
                line.size.to_string(),
                line.status.words(),
                line.reason().unwrap_or_default(),
                line.keeper.map(cell).unwrap_or_default(),
            ];
            cells.into_iter().chain(line.run.map(|run| run.to_string()))
        };
        super::csv(out, &header, self.lines.iter().map(row))
    }
}
