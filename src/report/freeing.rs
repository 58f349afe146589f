//! What freeing the Trash would do or has done, as a list and in sentences.

use serde_json::{Value, json};

use super::count::Count;
use super::runs::{Line, LineStatus, Lines};
use super::{file_with, sentences};
use crate::apply::{Fate, Freeing, Space, TrashTotals, Trashed};
use crate::messages::{Size, sizes_told_apart, t};
use crate::model::{Note, Operation, Skip};

/// `going` is the status of the files that do not stay.
pub(crate) fn lines(freeing: &Freeing, going: LineStatus) -> Lines<'_> {
    let mut totals = json!({
        "drives": freeing.spaces.iter().map(space_json).collect::<Value>(),
    });
    let field = match going {
        LineStatus::Planned => "promised",
        _ => "freed",
    };
    totals[field] = freeing.totals().going().bytes.into();
    Lines {
        lines: freeing.files.iter().map(|file| line(file, going)).collect(),
        totals,
        grounds: None,
    }
}

fn line(file: &Trashed, going: LineStatus) -> Line<'_> {
    let (status, skip) = match &file.fate {
        Fate::Copy => (going, None),
        Fate::NoCopy => (going, Some(Skip::NoCopy)),
        Fate::Stays(Skip::NoCopy) => (LineStatus::Kept, Some(Skip::NoCopy)),
        Fate::Stays(skip) => (LineStatus::Skipped, Some(skip.clone())),
    };
    Line {
        operation: Operation::Delete,
        status,
        note: skip.map(Note::Skip),
        run: Some(file.run),
        ..Line::of_record(&file.record)
    }
}

fn space_json(space: &Space) -> Value {
    let figures = json!({ "free_before": space.before, "free_after": space.after });
    file_with(&space.drive, figures)
}

/// "Free space: 3 GB now, 27 GB once they are gone." The drive is named if it is one of several.
pub(crate) fn space_to_come(space: &Space, among: &[Space]) -> String {
    let [now, then] = sizes_told_apart([space.before, space.after]);
    match among {
        [_] => t!("free-space-to-come", now = now, then = then),
        _ => t!(
            "free-space-to-come-on",
            drive = &space.drive,
            now = now,
            then = then
        ),
    }
}

/// "Free space: 3 GB before, 27 GB now."
pub(crate) fn space_gained(space: &Space, among: &[Space]) -> String {
    let [before, now] = sizes_told_apart([space.before, space.after]);
    match among {
        [_] => t!("free-space-gained", before = before, now = now),
        _ => t!(
            "free-space-gained-on",
            drive = &space.drive,
            before = before,
            now = now
        ),
    }
}

/// The warning before the files without a copy are deleted.
pub(crate) fn cannot_come_back(totals: &TrashTotals) -> String {
    Count::without_copy(totals).sentence(|count| t!("free-cannot-come-back", count = count))
}

/// What has gone, whether it can come back, and what was skipped.
pub(crate) fn result(freeing: &Freeing) -> String {
    let totals = freeing.totals();
    let mut said = Vec::new();
    if totals.copies.files > 0 {
        let size = Size(totals.copies.bytes);
        said.push(t!(
            "free-deleted-copies",
            count = totals.copies.files,
            size = size
        ));
    }
    if totals.without_copy.files > 0 {
        let size = Size(totals.without_copy.bytes);
        let say = |count| t!("free-deleted-for-good", count = count, size = size);
        said.push(Count::without_copy(&totals).sentence(say));
    }
    if said.is_empty() {
        said.push(t!("free-deleted-nothing"));
    }
    if let Some((count, reason)) = sentences::commonest(freeing.skipped().map(|(_, skip)| skip)) {
        said.push(t!("free-skipped", count = count, reason = reason));
    }
    said.join(" ")
}
