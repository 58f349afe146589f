//! Writing what a vault holds, and what checking or pruning it comes to.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Report, cell, file_with, history, problems_json};
use crate::messages::{self, date_and_time, t};
use crate::model::Problem;
use crate::store::stored_path::JsonPath;
use crate::text;
use crate::vault::{Blob, Pruning, Whose};

fn first_origin(blob: &Blob) -> String {
    blob.origins
        .first()
        .map(|origin| cell(origin))
        .unwrap_or_default()
}

impl Report for Vec<Blob> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for blob in self {
            let size = messages::size(blob.size);
            let date = date_and_time(blob.deposited);
            writeln!(
                out,
                "{}  {size:>9}  {date}  {}",
                blob.digest,
                first_origin(blob)
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |blob: &Blob| {
            let rest = json!({
                "digest": blob.digest.to_string(),
                "algorithm": blob.algorithm,
                "size": blob.size,
                "deposited": blob.deposited,
                "origins": blob.origins.iter().map(JsonPath::new).collect::<Vec<_>>(),
            });
            file_with(&blob.file, rest)
        };
        let blobs: Value = self.iter().map(entry).collect();
        super::json(out, json!({ "blobs": blobs }))
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |blob: &Blob| {
            [
                blob.digest.to_string(),
                blob.size.to_string(),
                date_and_time(blob.deposited),
                first_origin(blob),
            ]
        };
        super::csv(
            out,
            &["digest", "size", "deposited", "origin"],
            self.iter().map(row),
        )
    }
}

pub(crate) struct Verification {
    pub checked: usize,
    pub problems: Vec<Problem>,
}

impl Report for Verification {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for problem in &self.problems {
            writeln!(out, "{}: {}", text::path(&problem.path), problem.reason)?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let problems = problems_json(&self.problems);
        super::json(
            out,
            json!({ "checked": self.checked, "problems": problems }),
        )
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |problem: &Problem| [cell(&problem.path), problem.reason.to_string()];
        super::csv(out, &["path", "reason"], self.problems.iter().map(row))
    }
}

/// What would be lost, a sentence to a line.
pub(crate) fn pruning_warnings(pruning: &Pruning) -> Vec<String> {
    let mut warnings = Vec::new();
    for (summary, files) in &pruning.runs {
        warnings.push(t!(
            "pruning-run-loses",
            run = summary.run.id.to_string(),
            title = history::title(summary),
            date = date_and_time(summary.run.started),
            count = *files
        ));
    }
    if pruning.maybe_last_copies > 0 {
        warnings.push(t!("pruning-last-copies", count = pruning.maybe_last_copies));
    }
    if !pruning.needed_by_others.is_empty() {
        warnings.push(t!(
            "pruning-others-need",
            count = pruning.needed_by_others.len()
        ));
    }
    if pruning.whose == Whose::Everyones && !pruning.blobs.is_empty() {
        warnings.push(t!("pruning-all-computers"));
    }
    warnings
}
