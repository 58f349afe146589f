//! Writing the list of past runs.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Report;
use super::count::Count;
use super::runs::operation_code;
use crate::messages::{date_and_time, t};
use crate::store::journal::RunSummary;
use crate::store::stored_path::JsonPath;
use crate::text;

/// "Moved 340 files to the Trash", or "Removed the folder Old laptop".
pub(crate) fn title(summary: &RunSummary) -> String {
    match (&summary.run.subject, &summary.merged_into) {
        (Some(folder), Some(into)) => t!(
            "run-merged-folder",
            folder = text::last_name(folder),
            into = text::last_name(into)
        ),
        (Some(folder), None) => t!("run-removed-folder", folder = text::last_name(folder)),
        (None, _) => {
            let sidecars = summary.sidecars.changed + summary.sidecars.undone;
            let count = Count::of(summary.changed.files + summary.undone, sidecars);
            count.label(|files| summary.run.operation.deed(files))
        }
    }
}

/// The title has told of the sidecars.
pub(crate) fn gone_for_good(summary: &RunSummary) -> u64 {
    Count::of(summary.gone_for_good, summary.sidecars.gone_for_good).files
}

fn status(summary: &RunSummary) -> String {
    match (summary.can_undo(), summary.undone > 0) {
        (true, false) => t!("run-status-done"),
        (true, true) => t!("run-status-partly-undone"),
        (false, true) if summary.gone_for_good > 0 => t!("run-status-partly-undone"),
        (false, false) if summary.gone_for_good > 0 => t!("run-status-gone"),
        (false, true) => t!("run-status-undone"),
        (false, false) => t!("run-status-nothing"),
    }
}

impl Report for Vec<RunSummary> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for summary in self {
            let mut title = title(summary);
            if summary.skipped > 0 {
                title = t!("run-with-skipped", title = title, count = summary.skipped);
            }
            if summary.freed > 0 {
                title = t!("run-with-freed", title = title, count = summary.freed);
            }
            if summary.gone_for_good > 0 && (summary.can_undo() || summary.undone > 0) {
                title = t!(
                    "run-with-gone",
                    title = title,
                    count = gone_for_good(summary)
                );
            }
            let date = date_and_time(summary.run.started);
            writeln!(
                out,
                "{:>4}  {date}  {title}  [{}]",
                summary.run.id,
                status(summary)
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |summary: &RunSummary| {
            json!({
                "id": summary.run.id,
                "started": summary.run.started,
                "action": summary.run.operation,
                "status": status(summary),
                "files": summary.changed.files,
                "bytes": summary.changed.bytes,
                "skipped": summary.skipped,
                "undone": summary.undone,
                "freed": summary.freed,
                "gone_for_good": summary.gone_for_good,
                "folder": summary.run.subject.as_ref().map(JsonPath::new),
            })
        };
        let runs: Value = self.iter().map(entry).collect();
        super::json(out, json!({ "runs": runs }))
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = [
            "run", "started", "action", "status", "files", "bytes", "skipped", "undone",
        ];
        let row = |summary: &RunSummary| {
            [
                summary.run.id.to_string(),
                date_and_time(summary.run.started),
                operation_code(summary.run.operation),
                status(summary),
                summary.changed.files.to_string(),
                summary.changed.bytes.to_string(),
                summary.skipped.to_string(),
                summary.undone.to_string(),
            ]
        };
        super::csv(out, &header, self.iter().map(row))
    }
}
