//! What both faces say before a folder is merged or retired.

use crate::judge::Sort;
use crate::messages::{Size, t};
use crate::model::Tally;
use crate::plan::{Inventory, Merger};
use crate::text;
use crate::workflow::Clash;

/// A headline, and a line for each.
pub(crate) fn clashes(clashes: &[Clash]) -> Vec<String> {
    let mut lines = Vec::new();
    if !clashes.is_empty() {
        lines.push(t!("merge-clashes", count = clashes.len()));
    }
    for clash in clashes {
        let line = t!("merge-clash", path = &clash.path, to = &clash.destination);
        lines.push(format!("  {line}"));
    }
    lines
}

pub(crate) fn question(merger: &Merger) -> String {
    t!(
        "merge-question",
        count = merger.inventory.saved.files,
        folder = text::last_name(&merger.inventory.folder),
        into = text::last_name(&merger.into)
    )
}

/// "424 caches and temporary files".
pub(crate) fn of_sort(sort: Sort, count: u64) -> String {
    match sort {
        Sort::Personal => t!("sort-personal", count = count),
        Sort::ProgramData => t!("sort-program-data", count = count),
        Sort::Cache => t!("sort-cache", count = count),
    }
}

/// "6 personal files, 12 of programs' settings and mail, 424 caches and temporary files".
pub(crate) fn sorts(inventory: &Inventory) -> Option<String> {
    let mut phrases = Vec::new();
    for sort in Sort::ALL {
        let count = inventory.saved_of(sort).files;
        if count > 0 && sort == Sort::ProgramData && !phrases.is_empty() {
            phrases.push(t!("sort-program-data-after-files", count = count));
        } else if count > 0 {
            phrases.push(of_sort(sort, count));
        }
    }
    let phrases = phrases.into_iter();
    phrases.reduce(|list, next| t!("sort-list", list = list, next = next))
}

pub(crate) fn unsaved(inventory: &Inventory) -> Option<String> {
    let count = inventory.unsaved.files;
    (count > 0).then(|| t!("sort-unsaved", count = count))
}

pub(crate) fn only_second_copy(inventory: &Inventory) -> Option<String> {
    let count = inventory.only_second_copies;
    (count > 0).then(|| t!("sort-only-second-copy", count = count))
}

/// "3 files, 1.2 GB".
pub(crate) fn amount(tally: Tally) -> String {
    t!(
        "merge-amount",
        count = tally.files,
        size = Size(tally.bytes)
    )
}
