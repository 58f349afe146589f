//! Settling the steps that a kill, a power cut or a failure left open, by looking at the disk.

use super::context::Context;
use super::drives::Drives;
use super::lock::Lock;
use super::notes::RunNote;
use super::recognise::{is_as_removed, is_same_date};
use super::worker::Worker;
use super::{deposit, folders};
use crate::error::{OrLog, Result};
use crate::model::{Control, Kind, Note, Operation, Skip, Stat};
use crate::platform::{Trash, look};
use crate::store::journal::{Freed, Journal, Journaled, Record, Run, Settlement, State};

/// Says what it did.
pub(super) fn open_runs(journal: &mut Journal, lock: &Lock) -> Result<Vec<RunNote>> {
    let mut notes = Vec::new();
    for run in journal.open_runs()? {
        let settled = recover_run(journal, &run, lock)?;
        if settled > 0 {
            log::info!("recovered {settled} open steps of run {}", run.id);
            notes.push(RunNote::Recovered {
                run: run.id,
                steps: settled,
            });
        }
    }
    Ok(notes)
}

/// Gives the number of steps settled. One whose drive is away waits for a later start.
fn recover_run(journal: &mut Journal, run: &Run, lock: &Lock) -> Result<usize> {
    let control = Control::default();
    let mut worker = Worker::new(Context::new(lock, run, run.algorithm.into(), &control));
    let mut drives = Drives::new(journal.mounts(run)?);
    let mut settlements = Vec::new();
    let mut freed = Vec::new();
    let mut stays_open = false;
    // If that fails, a later run that uses the vault clears it.
    deposit::clear_incoming(run).or_log("clear a half-written blob");
    for record in journal.records(run)? {
        if !record.is_open() {
            continue;
        }
        if record.is_damaged() {
            settlements.push(Settlement::new(&record, State::Done, None));
            continue;
        }
        let Some(open) = resume(journal, &mut drives, &record) else {
            stays_open = true;
            continue;
        };
        let settled = if open.is_being_freed() {
            settle_freeing(&mut worker, &open).map(|ending| freed.push((open.number, ending)))
        } else {
            settle(&mut worker, &open).map(|settlement| settlements.push(settlement))
        };
        stays_open |= settled.or_log("settle an interrupted step").is_none();
    }
    journal.end_freeing(run, &freed)?;
    if !settlements.is_empty() || !stays_open {
        journal.settle(run, &settlements, stays_open)?;
    }
    Ok(settlements.len() + freed.len())
}

/// `None` while a drive of the step is away.
fn resume(journal: &Journal, drives: &mut Drives, record: &Record) -> Option<Journaled> {
    let located = drives.locate(record).ok()?;
    if located.absent_destination.is_some() {
        return None;
    }
    journal.resume(located.record)
}

/// In doubt a step counts as in effect: undoing one that did not happen does no harm, and the reverse
/// would hide a change.
fn settle(worker: &mut Worker, record: &Journaled) -> Result<Settlement, Skip> {
    worker.clear_up(record)?;
    if record.state == State::Undoing {
        let state = if is_put_back(record, &worker.context)? {
            State::Undone
        } else {
            State::Done
        };
        return Ok(Settlement::new(record, state, None));
    }
    if has_happened(record)? {
        if record.operation == Operation::Trash
            && let Some(slot) = &record.destination
        {
            Trash::mend_note(&record.path, slot)?;
        }
        return Ok(Settlement::new(record, State::Done, None));
    }
    match record.operation {
        Operation::Move | Operation::Save => withdraw_copy(worker, record)?,
        Operation::RemoveFolder => folders::lock_again(record)?,
        _ => {}
    }
    Ok(Settlement::new(
        record,
        State::Skipped,
        Some(Note::Skip(Skip::Interrupted)),
    ))
}

/// Whether the step took effect, going by what is at its path now.
fn has_happened(record: &Record) -> Result<bool, Skip> {
    let now = look(&record.path)?;
    let before = &record.before;
    // Inode numbers are given out again, and FAT makes up new ones at each mount.
    let looks_original = |now: Stat| {
        now.kind == before.kind
            && (now.kind != Kind::File
                || (now.size == record.size && now.modified == before.attributes.modified))
    };
    Ok(match record.operation {
        Operation::MakeFolder => now.is_some(),
        Operation::Import | Operation::SaveNotes => now.is_some_and(|now| now.kind == before.kind),
        Operation::Reflink => false,
        Operation::Symlink => now.is_none_or(|now| now.kind == Kind::Symlink),
        Operation::Hardlink => now.is_none_or(|now| now.identity.inode != before.identity.inode),
        Operation::Delete | Operation::RemoveFolder => !now.is_some_and(looks_original),
        Operation::Trash | Operation::Move | Operation::Save => match now {
            None => true,
            Some(now) => {
                !looks_original(now) && (record.digest.is_some() || is_at_destination(record)?)
            }
        },
    })
}

fn is_at_destination(record: &Record) -> Result<bool, Skip> {
    match &record.destination {
        Some(destination) => Ok(look(destination)?.is_some()),
        None => Ok(false),
    }
}

fn is_put_back(record: &Record, context: &Context) -> Result<bool, Skip> {
    let now = look(&record.path)?;
    Ok(match record.operation {
        Operation::MakeFolder | Operation::Import | Operation::SaveNotes => now.is_none(),
        // Only another undo can tell, and it does no harm.
        Operation::Hardlink | Operation::Reflink | Operation::RemoveFolder => false,
        _ => {
            now.is_some_and(|now| is_as_removed(record, &record.path, &now, context))
                && !is_at_destination(record)?
        }
    })
}

/// For a move that was killed between making its copy and removing the original. Its destination was
/// free when it began, and a copy that it made has the file's own date.
fn withdraw_copy(worker: &mut Worker, record: &Journaled) -> Result<(), Skip> {
    let Some(destination) = &record.destination else {
        return Ok(());
    };
    let Some(copy) = look(destination)? else {
        return Ok(());
    };
    if copy.kind == Kind::File && !is_same_date(record.before.attributes.modified, copy.modified) {
        return Ok(());
    }
    match worker.verifier.spare(record, destination, &record.path) {
        Ok(mut copy) => match copy.remove() {
            Err(Skip::Differs) => Ok(()),
            removed => removed,
        },
        // Without a proof, both stay.
        Err(_) => worker.clear_up(record),
    }
}

/// Clears up after a deletion from the Trash that failed or was cut short, and asks the disk what came of it.
pub(super) fn settle_freeing(worker: &mut Worker, record: &Journaled) -> Result<Freed, Skip> {
    worker.clear_up(record)?;
    let slot = record.destination.as_deref().ok_or(Skip::DamagedRecord)?;
    // The user may have taken it out of the Trash in the meantime.
    if look(slot)?.is_some() || look(&record.path)?.is_some() {
        Ok(Freed::No)
    } else {
        Ok(record.once_freed(worker.context.run))
    }
}
