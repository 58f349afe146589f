//! Settling the steps that a kill, a power cut or a failure left half done, by looking at the disk.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::{probe_name, temporary_name};
use crate::content::{self, Hashing};
use crate::error::Result;
use crate::model::{Control, Kind, Operation, Stat};
use crate::platform::{Place, Trash};
use crate::store::journal::{Journal, Journaled, Run, Settlement, State};
use crate::text;

pub fn open_runs(journal: &mut Journal) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for run in journal.open_runs()? {
        // If the vault is away, its next deposit clears this.
        let _ = run.vault.as_deref().map(super::vault::clear_incoming);
        let unsettled = journal.unsettled(&run)?;
        let records = if unsettled.is_empty() {
            Vec::new()
        } else {
            journal.records(&run)?
        };
        let own_folders: HashSet<&Path> = records
            .iter()
            .filter(|it| it.operation.is_on_folder())
            .map(|it| &*it.path)
            .collect();
        let settle = |record: &Journaled| {
            // Its drive may be unplugged. Then the step waits for a later start.
            let is_accounted_for = |folder: &Path| own_folders.contains(folder) || folder.exists();
            if !record.path.parent().is_some_and(is_accounted_for)
                || !super::places::is_volume_present(record)
            {
                return None;
            }
            clean_up(record, &run, &run.algorithm.into()).ok()?;
            Some(match (record.state, is_in_effect(record).ok()?) {
                (_, true) => Settlement::new(record, State::Done, ""),
                (State::Undoing, false) => Settlement::new(record, State::Undone, ""),
                (_, false) => Settlement::new(record, State::Skipped, "the run was interrupted"),
            })
        };
        let settled: Vec<_> = unsettled.iter().filter_map(settle).collect();
        journal.settle(&run, &settled, settled.len() < unsettled.len())?;
        if !settled.is_empty() {
            let steps = text::count(settled.len(), "open step");
            notes.push(format!(
                "Run {} was interrupted. Twinfold checked {steps} and tidied up; the run can be undone.",
                run.id
            ));
        }
    }
    Ok(notes)
}

/// `None` if the folder above it does not exist.
fn reach(path: &Path) -> io::Result<Option<Place>> {
    match Place::at(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        Err(error) if crate::platform::is_link_in_the_way(&error) => Ok(None),
        other => other.map(Some),
    }
}

fn look(path: &Path) -> io::Result<Option<Stat>> {
    Ok(reach(path)?
        .map(|place| place.look())
        .transpose()?
        .flatten())
}

/// Clears a step's temporary names and rolls back a half-made move.
pub fn clean_up(record: &Journaled, run: &Run, hashing: &Hashing) -> io::Result<()> {
    let Some(place) = reach(&record.path)? else {
        return Ok(());
    };
    let temporary = temporary_name(run, record);
    remove_temporary(&place.sibling(&temporary))?;
    let probe = place.sibling(probe_name(run, record));
    if probe.look()?.is_some() {
        match place.look()? {
            None => probe.rename_to(&place)?,
            Some(_) if are_alike(&probe, &place, hashing)? => probe.remove()?,
            // The file was renamed aside, and another has taken its name since.
            Some(_) => probe.rename_to(
                &place.sibling(format!("recovered-{:08x}-{}", run.nonce, record.number)),
            )?,
        }
    }
    match (record.operation, &record.destination) {
        (Operation::Trash, Some(slot)) => Trash::forget(&record.path, slot),
        (Operation::Move | Operation::Save, Some(destination)) => {
            let Some(copy) = reach(destination)? else {
                return Ok(());
            };
            remove_temporary(&copy.sibling(&temporary))?;
            // A copy made by this step has the file's own time, as nearly as FAT can hold it.
            let is_ours = |it: Stat| {
                it.kind == Kind::Symlink
                    || it
                        .modified
                        .seconds
                        .abs_diff(record.before.attributes.modified.seconds)
                        <= 2
            };
            if copy.look()?.is_some_and(is_ours)
                && place.look()?.is_some()
                && are_alike(&copy, &place, hashing)?
            {
                copy.remove()?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

fn remove_temporary(place: &Place) -> io::Result<()> {
    match place.look()? {
        Some(stat) if stat.kind == Kind::Folder => place.remove_empty_folder(),
        Some(_) => place.remove(),
        None => Ok(()),
    }
}

fn are_alike(a: &Place, b: &Place, hashing: &Hashing) -> io::Result<bool> {
    let (first, second) = (a.stat()?, b.stat()?);
    Ok(match (first.kind, second.kind) {
        (Kind::Symlink, Kind::Symlink) => a.read_link()? == b.read_link()?,
        (Kind::File, Kind::File) if first.size == second.size => {
            first.identity == second.identity
                || content::compare(
                    [&a.open()?, &b.open()?],
                    first.size,
                    hashing,
                    &Control::default(),
                )?
                .is_some()
        }
        _ => false,
    })
}

/// In doubt it says yes: undoing a step that did not happen does no harm, and the reverse would hide a change.
fn is_in_effect(record: &Journaled) -> io::Result<bool> {
    let now = look(&record.path)?;
    let is_original = now.is_some_and(|now| {
        (now.identity.inode, now.kind) == (record.before.identity.inode, record.before.kind)
    });
    Ok(match (record.operation, record.state) {
        (Operation::MakeFolder, _) => now.is_some(),
        (Operation::Hardlink | Operation::Reflink, State::Undoing) => true,
        (Operation::Reflink, _) => false,
        (Operation::Symlink, _) => now.is_none_or(|now| now.kind == Kind::Symlink),
        (Operation::Hardlink, _) => !is_original,
        (_, State::Undoing) => now.is_none(),
        (Operation::Trash | Operation::Move | Operation::Save, _) => {
            now.is_none()
                || (!is_original
                    && record
                        .destination
                        .as_deref()
                        .map(look)
                        .transpose()?
                        .flatten()
                        .is_some())
        }
        (Operation::Delete | Operation::RemoveFolder, _) => !is_original,
    })
}
