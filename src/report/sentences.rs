//! The sentences that sum up a scan or a run, the same in the window and on the command line.

use std::collections::BTreeMap;

use crate::model::{Findings, Operation, Outcome, Progress, Skip, Tally, collision_bound};
use crate::plan::Inventory;
use crate::store::journal::Run;
use crate::text;

/// What each stage ruled out, as a label and its figures.
pub fn scan_details(findings: &Findings) -> Vec<(&'static str, String)> {
    let stats = &findings.stats;
    let tally = |tally: Tally| {
        format!(
            "{}, {}",
            text::count(tally.files, "file"),
            text::size(tally.bytes)
        )
    };
    let bound = format!(
        "below {:.0e} ({}, 256 bits)",
        collision_bound(stats.files, 256) * 2.0,
        findings.algorithm.label()
    );
    vec![
        (
            "Listed",
            tally(Tally {
                files: stats.files,
                bytes: stats.bytes,
            }),
        ),
        ("Ruled out by size", tally(stats.ruled_out_by_size)),
        ("Ruled out by a sample", tally(stats.ruled_out_by_sample)),
        (
            "Ruled out by full content",
            tally(stats.ruled_out_by_content),
        ),
        ("Proven identical", tally(stats.proven)),
        (
            "Read from disk",
            format!("{} in {:.1} s", text::size(stats.bytes_read), stats.seconds),
        ),
        (
            "Chance of any false match",
            if stats.files > 1 {
                bound
            } else {
                "none".into()
            },
        ),
    ]
}

/// "Skipped: hidden files and folders (12), empty files (3)."
pub fn skipped(findings: &Findings) -> Option<String> {
    let kinds: Vec<_> = findings
        .skipped
        .iter()
        .map(|(kind, &count)| format!("{} ({})", kind.label(), text::number(count)))
        .collect();
    (!kinds.is_empty()).then(|| format!("Skipped: {}.", kinds.join(", ")))
}

/// What becomes of the space, said before a run.
pub fn space_promise(operation: Operation, bytes: u64) -> String {
    match operation {
        Operation::Trash => format!("{} is freed once you empty the Trash.", text::size(bytes)),
        Operation::Move => format!(
            "{} is freed here if that folder is on another drive.",
            text::size(bytes)
        ),
        _ => format!("You get back {}.", text::size(bytes)),
    }
}

/// "1 skipped: its kept copy changed." With several reasons, the commonest.
pub fn skips<'a>(skips: impl Iterator<Item = &'a Skip>, verb: &str) -> Option<String> {
    let mut reasons = BTreeMap::<String, usize>::new();
    skips.for_each(|skip| *reasons.entry(skip.to_string()).or_default() += 1);
    let (reason, _) = reasons.iter().max_by_key(|(_, count)| **count)?;
    let more = if reasons.len() > 1 {
        ", and other reasons"
    } else {
        ""
    };
    Some(format!(
        "{} {verb}: {reason}{more}.",
        text::number(reasons.values().sum::<usize>())
    ))
}

fn done(outcomes: &[Outcome], is_counted: impl Fn(Operation) -> bool) -> Tally {
    outcomes
        .iter()
        .filter(|it| it.result.is_ok() && is_counted(it.operation))
        .map(|it| Tally::file(it.freed))
        .sum()
}

fn failures(outcomes: &[Outcome]) -> impl Iterator<Item = &Skip> {
    outcomes
        .iter()
        .filter_map(|outcome| outcome.result.as_ref().err())
}

pub fn run_result(run: &Run, outcomes: &[Outcome]) -> String {
    let operation = run.operation;
    let [main, saved, folders] = [operation, Operation::Save, Operation::RemoveFolder]
        .map(|one| done(outcomes, |it| it == one));
    let mut parts = Vec::new();
    parts.extend((saved.files > 0).then(|| format!("Saved {}.", text::count(saved.files, "file"))));
    if main.files > 0 {
        parts.push(format!(
            "{}.",
            operation.deed(&text::count(main.files, "file"))
        ));
        parts.extend((main.bytes > 0).then(|| match operation {
            Operation::Trash => space_promise(operation, main.bytes),
            _ => format!("You got back {}.", text::size(main.bytes)),
        }));
    }
    let litter = done(outcomes, |it| it == Operation::Trash && it != operation);
    if litter.files > 0 {
        parts.push(format!(
            "{} of thumbnails and view settings went to the Trash.",
            text::count(litter.files, "file")
        ));
    }
    parts.extend(match &run.subject {
        Some(folder)
            if outcomes
                .iter()
                .any(|it| it.path == *folder && it.result.is_ok()) =>
        {
            Some(format!("{} is gone.", text::last_name(folder)))
        }
        Some(folder) => Some(format!("{} is still there.", text::last_name(folder))),
        None => (folders.files > 0)
            .then(|| format!("Removed {}.", text::count(folders.files, "empty folder"))),
    });
    if parts.is_empty() {
        parts.push("Nothing was changed.".into());
    }
    parts.extend(skips(failures(outcomes), "skipped"));
    parts.join(" ")
}

pub fn undo_result(outcomes: &[Outcome]) -> String {
    let files = done(outcomes, |operation| !operation.is_on_folder()).files;
    let failed =
        skips(failures(outcomes), "could not be put back").map(|failed| format!(" {failed}"));
    format!(
        "Put back {}.{}",
        text::count(files, "file"),
        failed.unwrap_or_default()
    )
}

/// "1,200 of 4,000 files, 1.2 GB at 300 MB/s, 12 seconds left".
pub fn progress(progress: &Progress) -> String {
    let (files, bytes) = (text::number(progress.files), text::size(progress.bytes));
    if progress.total_files == 0 {
        return format!("{files} files, {bytes}");
    }
    let left = progress
        .time_left()
        .map(|left| format!(", {} left", text::duration(left)))
        .unwrap_or_default();
    format!(
        "{files} of {} files, {bytes} at {}/s{left}",
        text::number(progress.total_files),
        text::size(progress.bytes_per_second())
    )
}

/// "1 file exists", "12 files exist".
pub fn files_exist(files: u64) -> String {
    format!(
        "{} {}",
        text::count(files, "file"),
        text::agree(files, "exists", "exist")
    )
}

/// The answer to "can I delete this folder?".
pub fn folder_verdict(inventory: &Inventory) -> String {
    let name = text::last_name(&inventory.folder);
    if let Some(dependence) = &inventory.dependence {
        let own = match inventory.missing.files {
            0 => String::new(),
            missing => format!(" {} only there.", files_exist(missing)),
        };
        return format!("Not safe to remove: {name} {}.{own}", dependence.reason);
    }
    match (
        inventory.obstacles.len(),
        inventory.missing.files,
        inventory.saved.files,
    ) {
        (0, 0, 0) if inventory.items.is_empty() && inventory.litter > 0 => {
            format!("Safe to remove: {name} holds only thumbnails and view settings.")
        }
        (0, 0, 0) if inventory.items.is_empty() => {
            format!("Safe to remove: {name} holds no files.")
        }
        (0, 0, 0) => format!("Safe to remove: everything in {name} exists elsewhere."),
        (0, 0, _) => {
            format!(
                "Not yet: {name} holds a program, project or set of files that exists whole only there."
            )
        }
        (0, missing, _) => format!("Not yet: {} only in {name}.", files_exist(missing)),
        (unchecked, ..) => format!(
            "Not sure: {} in {name} could not be checked.",
            text::count(unchecked, "item")
        ),
    }
}

/// "Save 12 files and remove Old laptop".
pub fn retirement(inventory: &Inventory, what: &str) -> String {
    match inventory.saved.files {
        0 => format!("Remove {what}"),
        saved => format!("Save {} and remove {what}", text::count(saved, "file")),
    }
}

/// "3 contents (1.2 GB)".
pub fn contents(tally: Tally) -> String {
    format!(
        "{} ({})",
        text::count(tally.files, "content"),
        text::size(tally.bytes)
    )
}

pub fn vault_check(checked: usize, damaged: usize) -> String {
    match damaged {
        0 => format!(
            "Checked {}: none is damaged.",
            text::count(checked, "content")
        ),
        _ => format!(
            "Checked {}: {} damaged or missing.",
            text::count(checked, "content"),
            text::number(damaged)
        ),
    }
}

/// What elsewhere leads into a folder that is to go.
pub fn broken_links(inventory: &Inventory) -> Option<String> {
    let mut warnings = Vec::new();
    let links = inventory.links_from_outside;
    if links > 0 {
        warnings.push(format!(
            "{} elsewhere {} into this folder, and will break.",
            text::count(links, "symbolic link"),
            text::agree(links, "leads", "lead")
        ));
    }
    match inventory.referrers_outside.as_slice() {
        [] => {}
        [only] => warnings.push(format!(
            "{} refers to files in this folder, and will no longer find them.",
            text::path(only)
        )),
        [first, others @ ..] => warnings.push(format!(
            "{} and {} refer to files in this folder, and will no longer find them.",
            text::path(first),
            text::count(others.len(), "other file")
        )),
    }
    (!warnings.is_empty()).then(|| warnings.join(" "))
}

/// Said before a retirement, since the plan does not list them.
pub fn litter_to_go(inventory: &Inventory) -> Option<String> {
    (inventory.litter > 0).then(|| {
        format!(
            "{} of thumbnails and view settings will go to the Trash.",
            text::count(inventory.litter, "file")
        )
    })
}
