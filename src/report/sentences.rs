//! The sentences that sum up a scan or a run, the same in the window and on the command line.

use std::collections::BTreeMap;
use std::path::Path;

use super::count::Count;
use super::removal;
use crate::messages::{self, Size, t};
use crate::model::{
    Counted, Findings, Operation, Outcome, Progress, Skip, Tally, collision_bound, litter,
};
use crate::plan::{Basis, Inventory, Plan};
use crate::store::journal::Run;
use crate::text;

/// What each stage ruled out, as a label and its figures.
pub(crate) fn scan_details(findings: &Findings) -> Vec<(String, String)> {
    let stats = &findings.stats;
    let amount = |files, bytes| t!("details-amount", count = files, size = Size(bytes));
    let tally = |tally: Tally| amount(tally.files, tally.bytes);
    let read = t!(
        "details-read-in",
        size = Size(stats.bytes_read),
        seconds = messages::decimal(&format!("{:.1}", stats.seconds))
    );
    let chance = if stats.files > 1 {
        let bound = format!("{:.0e}", collision_bound(stats.files, 256) * 2.0);
        t!(
            "details-chance-below",
            bound = bound,
            algorithm = findings.algorithm.label()
        )
    } else {
        t!("details-chance-none")
    };
    vec![
        (t!("details-listed"), amount(stats.files, stats.bytes)),
        (t!("details-by-size"), tally(stats.ruled_out_by_size)),
        (t!("details-by-sample"), tally(stats.ruled_out_by_sample)),
        (t!("details-by-content"), tally(stats.ruled_out_by_content)),
        (t!("details-proven"), tally(stats.proven)),
        (t!("details-read"), read),
        (t!("details-chance"), chance),
    ]
}

/// "Skipped: hidden files and folders (12), empty files (3)."
pub(crate) fn skipped(findings: &Findings) -> Option<String> {
    if findings.skipped.is_empty() {
        return None;
    }
    let mut kinds = Vec::new();
    for (kind, &count) in &findings.skipped {
        kinds.push(format!("{} ({})", kind.label(), messages::number(count)));
    }
    Some(t!("scan-skipped-kinds", kinds = kinds.join(", ")))
}

/// What becomes of the space, said before a run.
pub(crate) fn space_promise(operation: Operation, bytes: u64) -> String {
    match operation {
        Operation::Trash => t!("space-after-trash", size = Size(bytes)),
        Operation::Move => t!("space-after-move", size = Size(bytes)),
        _ => t!("space-you-get", size = Size(bytes)),
    }
}

/// What a plan for near copies does besides moving them.
pub(crate) fn baggage(plan: &Plan) -> Vec<String> {
    let count = |is_counted: fn(&Basis) -> bool| {
        plan.steps()
            .iter()
            .filter(|it| is_counted(&it.basis))
            .count()
    };
    let notes = count(|basis| matches!(basis, Basis::Notes(_)));
    let sidecars = count(|basis| matches!(basis, Basis::Sidecar { .. }));
    let mut sentences = Vec::new();
    if notes > 0 {
        sentences.push(t!("notes-will-be-saved", count = notes));
    }
    if sidecars > 0 {
        sentences.push(t!("notes-sidecars-go", count = sidecars));
    }
    if count(|basis| basis.last_look().is_some()) > 0 {
        sentences.push(t!("videos-will-be-compared"));
    }
    sentences
}

/// How many steps failed, and why: with several reasons, the commonest.
fn failures(outcomes: &[Outcome]) -> Option<(usize, String)> {
    commonest(outcomes.iter().filter_map(|it| it.result.as_ref().err()))
}

pub(super) fn commonest<'a>(skips: impl Iterator<Item = &'a Skip>) -> Option<(usize, String)> {
    let mut reasons = BTreeMap::<String, usize>::new();
    for skip in skips {
        *reasons.entry(skip.to_string()).or_default() += 1;
    }
    let (commonest, _) = reasons.iter().max_by_key(|(_, count)| **count)?;
    let why = if reasons.len() > 1 {
        t!("result-and-other-reasons", reason = commonest)
    } else {
        commonest.clone()
    };
    Some((reasons.values().sum(), why))
}

fn done(outcomes: &[Outcome], is_counted: impl Fn(Operation) -> bool) -> Tally {
    outcomes
        .iter()
        .filter(|it| it.result.is_ok() && is_counted(it.operation))
        .map(|it| Tally::file(it.freed))
        .sum()
}

pub(crate) fn run_result(run: &Run, outcomes: &[Outcome]) -> String {
    let done_by = |operation| done(outcomes, |it| it == operation);
    let mut sentences = Vec::new();
    let saved = done_by(Operation::Save);
    if saved.files > 0 {
        sentences.push(t!("result-saved", count = saved.files));
    }
    let notes = done_by(Operation::SaveNotes).files;
    if notes > 0 {
        sentences.push(t!("notes-were-saved", count = notes));
    }
    let main = done_by(run.operation);
    if let Some(sentence) = removal::result(run.operation, outcomes) {
        sentences.push(sentence);
    } else {
        // The question did not count the litter among its files, so neither does the answer.
        let is_counted = |it: &&Outcome| {
            it.operation == run.operation && it.result.is_ok() && !is_trashed_litter(it)
        };
        let files = outcomes.iter().filter(is_counted).count() as u64;
        if files > 0 {
            sentences.push(t!("result-deed", deed = run.operation.deed(files)));
        }
    }
    // Each face has its own way to get at the space in the Trash, and says so itself.
    if main.bytes > 0 && run.operation != Operation::Trash {
        sentences.push(t!("result-got-back", size = Size(main.bytes)));
    }
    sentences.extend(trashed_besides(run.operation, outcomes));
    let folders = done_by(Operation::RemoveFolder).files;
    if let Some(folder) = &run.subject {
        sentences.push(fate_of(folder, outcomes));
    } else if folders > 0 {
        sentences.push(t!("result-removed-folders", count = folders));
    }
    if sentences.is_empty() {
        sentences.push(t!("result-nothing"));
    }
    if let Some((count, reason)) = failures(outcomes) {
        sentences.push(t!("result-skipped", count = count, reason = reason));
    }
    sentences.join(" ")
}

fn is_trashed_litter(outcome: &Outcome) -> bool {
    let mut names = outcome.path.iter();
    outcome.operation == Operation::Trash
        && outcome.counted == Counted::File
        && names.any(|name| litter::is_named_as_litter(name.as_encoded_bytes()))
}

/// What has no twin goes to the Trash whatever the run's action.
fn trashed_besides(action: Operation, outcomes: &[Outcome]) -> Vec<String> {
    let (litter, others): (Vec<_>, Vec<_>) = outcomes
        .iter()
        .filter(|it| it.operation == Operation::Trash && it.result.is_ok())
        .partition(|it| is_trashed_litter(it));
    let mut sentences = Vec::new();
    if !litter.is_empty() {
        sentences.push(t!("result-litter-trashed", count = litter.len()));
    }
    if !others.is_empty() && action != Operation::Trash {
        sentences.push(t!("result-unsaved-trashed", count = others.len()));
    }
    sentences
}

fn fate_of(folder: &Path, outcomes: &[Outcome]) -> String {
    let name = text::last_name(folder);
    if outcomes
        .iter()
        .any(|it| it.path == folder && it.result.is_ok())
    {
        t!("result-folder-gone", folder = name)
    } else {
        t!("result-folder-stays", folder = name)
    }
}

pub(crate) fn undo_result(outcomes: &[Outcome]) -> String {
    let is_of_notes = |it: &Outcome| it.operation == Operation::SaveNotes;
    let (notes, others): (Vec<_>, Vec<_>) = outcomes.iter().cloned().partition(is_of_notes);
    let mut sentences = vec![files_put_back(&others)];
    let taken_away = done(&notes, |_| true).files;
    if taken_away > 0 {
        sentences.push(t!("notes-taken-away", count = taken_away));
    }
    if let Some((count, reason)) = failures(&notes) {
        sentences.push(t!("notes-not-taken-away", count = count, reason = reason));
    }
    sentences.join(" ")
}

fn files_put_back(outcomes: &[Outcome]) -> String {
    let files = done(outcomes, |operation| !operation.is_on_folder()).files;
    if outcomes.iter().any(|it| it.operation == Operation::Import) {
        let mut sentences = vec![t!("import-taken-back", count = files)];
        if let Some((count, reason)) = failures(outcomes) {
            sentences.push(t!("import-not-taken-back", count = count, reason = reason));
        }
        return sentences.join(" ");
    }
    let is_sidecar = |it: &&Outcome| it.counted == Counted::Sidecar && it.result.is_ok();
    let count = Count::of(files, outcomes.iter().filter(is_sidecar).count() as u64);
    let mut sentences = vec![count.sentence(|count| t!("result-put-back", count = count))];
    if let Some((count, reason)) = failures(outcomes) {
        sentences.push(t!("result-not-put-back", count = count, reason = reason));
    }
    sentences.join(" ")
}

/// "1,200 of 4,000 files, 1.2 GB at 300 MB/s, 12 seconds left".
pub(crate) fn progress(progress: &Progress) -> String {
    let size = Size(progress.bytes);
    if progress.total_files == 0 {
        return t!("progress-so-far", count = progress.files, size = size);
    }
    let so_far = t!(
        "progress-of-total",
        done = progress.files,
        count = progress.total_files,
        size = size,
        speed = Size(progress.bytes_per_second())
    );
    match progress.time_left() {
        Some(left) => t!(
            "progress-time-left",
            progress = so_far,
            time = messages::duration(left)
        ),
        None => so_far,
    }
}

/// The answer to "can I delete this folder?".
pub(crate) fn folder_verdict(inventory: &Inventory) -> String {
    let folder = text::last_name(&inventory.folder);
    let missing = inventory.missing.files;
    if let Some(dependence) = &inventory.dependence {
        let reason = dependence.reason.to_string();
        return match missing {
            0 => t!("removal-unsafe", folder = folder, reason = reason),
            _ => t!(
                "removal-unsafe-and-unique",
                folder = folder,
                reason = reason,
                count = missing
            ),
        };
    }
    if !inventory.obstacles.is_empty() {
        t!(
            "removal-unsure",
            folder = folder,
            count = inventory.obstacles.len()
        )
    } else if missing > 0 {
        t!("removal-not-yet", folder = folder, count = missing)
    } else if inventory.saved.files > 0 {
        t!("removal-not-yet-whole", folder = folder)
    } else if !inventory.items.is_empty() {
        t!("removal-safe", folder = folder)
    } else if inventory.litter > 0 {
        t!("removal-safe-litter", folder = folder)
    } else {
        t!("removal-safe-empty", folder = folder)
    }
}

pub(crate) fn dropped(contents: Tally) -> String {
    t!(
        "vault-dropped",
        count = contents.files,
        size = Size(contents.bytes)
    )
}

pub(crate) fn vault_check(checked: usize, damaged: usize) -> String {
    match damaged {
        0 => t!("vault-check-sound", count = checked),
        _ => t!("vault-check-damaged", count = checked, damaged = damaged),
    }
}

/// What elsewhere leads into a folder that is to go.
pub(crate) fn broken_links(inventory: &Inventory) -> Option<String> {
    let mut warnings = Vec::new();
    if inventory.links_from_outside > 0 {
        warnings.push(t!(
            "removal-breaks-links",
            count = inventory.links_from_outside
        ));
    }
    match inventory.referrers_outside.as_slice() {
        [] => {}
        [only] => warnings.push(t!("removal-breaks-referrer", referrer = only)),
        [first, others @ ..] => {
            warnings.push(t!(
                "removal-breaks-referrers",
                referrer = first,
                count = others.len()
            ));
        }
    }
    (!warnings.is_empty()).then(|| warnings.join(" "))
}

/// Said before a retirement, since the plan does not list them.
pub(crate) fn litter_to_go(inventory: &Inventory) -> Option<String> {
    (inventory.litter > 0).then(|| t!("removal-litter", count = inventory.litter))
}
