//! Putting a run back, or some files of it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::context::Context;
use super::crew::Crew;
use super::drives::{Drives, Located, nearest_folder};
use super::ledger::{Ledger, Report, batches};
use super::notes::RunNote;
use super::restore::Restorer;
use super::selection::Selection;
use super::session::Session;
use super::undo_steps::undo_batch;
use crate::error::{Obstacle, Result};
use crate::model::{Attributes, Control, Operation, Skip, Stage, Stat};
use crate::platform::{self, Home, look};
use crate::store::journal::{Freed, Journal, Record, Run, State};

/// Fails only before its first change. Whatever goes wrong later is told in the report.
pub fn undo(selection: &Selection, home: &Home, control: &Control) -> Result<Report> {
    let Session {
        lock,
        mut journal,
        notes,
    } = Session::open(home, control)?;
    let (run, recorded, chosen) = selection.resolve(&journal)?;
    let mut drives = Drives::new(journal.mounts(&run)?);
    let (within_reach, refused) = locate_all(&mut drives, chosen);
    check_room(&within_reach)?;
    let bytes = within_reach.iter().map(|located| located.record.size).sum();
    log::info!("undoing {} steps of run {}", within_reach.len(), run.id);
    control.begin(Stage::Undoing, within_reach.len() as u64, bytes);

    let has_saved_notes = recorded
        .iter()
        .any(|it| it.operation == Operation::SaveNotes);
    let records: Vec<Record> = recorded
        .into_iter()
        .filter_map(|record| match locate(&mut drives, &record) {
            Ok(located) => Some(located.record),
            // An `.xmp` must not be taken away for want of knowing what it stands in for.
            Err(_) => has_saved_notes.then_some(record),
        })
        .collect();
    let folders = folders_above(&journal, &run, &mut drives)?;
    let context = Context::new(&lock, &run, run.algorithm.into(), control);
    let mut restorer = Restorer::new(context, &records, folders, home, selection.vault.as_ref());
    let mut crew = Crew::new(|| restorer.colleague());
    let mut ledger = Ledger::new(&mut journal, &run, notes);
    for (record, skip) in refused {
        if record.is_damaged() {
            ledger.tell_of_failure(&record, skip)
        } else {
            ledger.fail(&record, State::Done, skip)
        }
    }
    for batch in batches(&within_reach, home) {
        if let Err(error) = undo_batch(batch, &mut restorer, &mut crew, &mut ledger) {
            let skip = context.unless_stopped(error.into());
            for located in batch {
                ledger.tell_of_failure(&located.record, skip.clone());
            }
        }
    }
    Ok(finish(&restorer, ledger))
}

fn finish(restorer: &Restorer, ledger: Ledger) -> Report {
    let unfinished = restorer.finish_folders();
    let mut report = ledger.close();
    for (folder, cause) in unfinished {
        report
            .notes
            .push(RunNote::FolderNotAsBefore { folder, cause });
    }
    add_notes(&mut report, restorer);
    // A folder that the run made and that still holds something is simply still in use.
    report.outcomes.retain(|outcome| {
        outcome.operation != Operation::MakeFolder || outcome.result != Err(Skip::NotEmpty)
    });
    report
}

/// The steps whose files are within reach, and the others with their reasons.
fn locate_all(drives: &mut Drives, records: Vec<Record>) -> (Vec<Located>, Vec<(Record, Skip)>) {
    let mut within_reach = Vec::new();
    let mut refused = Vec::new();
    for record in records {
        match locate(drives, &record) {
            Ok(located) => within_reach.push(located),
            Err(skip) => refused.push((record, skip)),
        }
    }
    (within_reach, refused)
}

fn locate(drives: &mut Drives, record: &Record) -> Result<Located, Skip> {
    if record.is_damaged() {
        Err(Skip::DamagedRecord)
    } else {
        drives.locate(record)
    }
}

/// As the run found them, by their present paths.
fn folders_above(
    journal: &Journal,
    run: &Run,
    drives: &mut Drives,
) -> Result<HashMap<PathBuf, Attributes>> {
    let mut folders = HashMap::new();
    for (path, before) in journal.folders(run)? {
        if let Some(now) = drives.find(&path) {
            folders.insert(now, before.attributes);
        }
    }
    Ok(folders)
}

fn add_notes(report: &mut Report, restorer: &Restorer) {
    let mut edits = restorer.edits();
    // They were found side by side, in no order.
    edits.copies.sort();
    for copy in &edits.copies {
        report.notes.push(RunNote::EditedCopy(copy.clone()));
    }
    if let Some(keeper) = edits.keepers.iter().min() {
        report.notes.push(RunNote::EditedLinks {
            files: edits.keepers.len(),
            example: keeper.clone(),
        });
    }
    let mut remarks = report
        .outcomes
        .iter()
        .filter_map(|outcome| Some((&outcome.path, outcome.remark.as_ref()?)));
    if let Some((path, remark)) = remarks.next() {
        report.notes.push(RunNote::FilesNotAsBefore {
            files: 1 + remarks.count(),
            example: path.clone(),
            remark: remark.clone(),
        });
    }
}

fn stat_of(path: Option<&PathBuf>) -> Option<Stat> {
    look(path?).ok()?
}

/// Refuses an undo that would fill a volume. Renames and links need no room.
fn check_room(steps: &[Located]) -> Result<()> {
    let mut needed = HashMap::<u64, (u64, &Path)>::new();
    let mut counted = HashSet::new();
    for Located { record, device, .. } in steps.iter().filter(|located| located.record.size > 0) {
        let is_a_rename = stat_of(record.destination.as_ref())
            .is_some_and(|moved| moved.identity.device == *device);
        let is_a_link = stat_of(record.keeper.as_ref())
            .is_some_and(|keeper| keeper.identity == record.before.identity);
        if record.operation.makes_file() {
            continue;
        }
        let is_lost = record.freeing == Freed::ForGood;
        if !is_a_rename && !is_a_link && !is_lost && counted.insert(record.before.identity) {
            let bytes = if record.before.attributes.sparse {
                record.freed
            } else {
                record.size.next_multiple_of(4096)
            };
            let (total, _) = needed.entry(*device).or_insert((0, &record.path));
            *total += bytes;
        }
    }
    for (bytes, path) in needed.into_values() {
        if let Some((_, folder)) = nearest_folder(path)
            && let Ok(free) = platform::free_space(folder)
            && free < bytes
        {
            return Err(Obstacle::NoRoomToUndo {
                folder: folder.to_owned(),
                needed: bytes,
                free,
            }
            .into());
        }
    }
    Ok(())
}
