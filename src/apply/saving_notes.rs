//! The `.xmp` that a run writes beside a photo, with what only its lesser versions held.
//!
//! Its step comes just before those of the versions, and a run's other steps come before all such.
//! So the journal tells by its order which files an `.xmp` stands in for.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::model::{FileKind, Operation, companions};
use crate::store::journal::{Record, State};

/// By the number of each `.xmp`'s step, the steps that took away what it stands in for.
pub(super) fn dependants(records: &[Record]) -> HashMap<u32, Vec<&Record>> {
    let mut all = HashMap::<u32, Vec<&Record>>::new();
    let mut current = None;
    for record in records.iter().filter(|it| !it.operation.is_on_folder()) {
        if record.operation == Operation::SaveNotes {
            current = Some(record.number);
        } else if let Some(number) = current.filter(|_| record.state != State::Skipped) {
            all.entry(number).or_default().push(record);
        }
    }
    all
}

/// Adds to the steps that are `picked` for an undo those of their photos' sidecars, and of each
/// `.xmp` that is then no longer needed.
pub(super) fn complete(picked: &mut HashSet<u32>, records: &[Record]) {
    // What went as an exact copy has a keeper, and comes back by itself.
    let unlike_any = || {
        let has_left = |it: &&Record| matches!(it.operation, Operation::Trash | Operation::Move);
        records
            .iter()
            .filter(has_left)
            .filter(|it| it.keeper.is_none())
    };
    let is_photo = |record: &Record| FileKind::of(name_of(record)) == FileKind::Photo;
    let photos = unlike_any().filter(|it| picked.contains(&it.number) && is_photo(it));
    let sets: HashSet<_> = photos.map(set_of).collect();
    let mut owner = None;
    for record in unlike_any() {
        if is_photo(record) {
            owner = Some(record.number);
        } else if owner.is_some_and(|it| picked.contains(&it)) && sets.contains(&set_of(record)) {
            picked.insert(record.number);
        }
    }
    for (number, versions) in dependants(records) {
        let is_picked = |it: &&Record| picked.contains(&it.number);
        let is_back = |it: &&Record| it.state == State::Undone || is_picked(it);
        if versions.iter().any(is_picked) && versions.iter().all(is_back) {
            picked.insert(number);
        }
    }
}

fn name_of(record: &Record) -> &[u8] {
    record
        .path
        .file_name()
        .unwrap_or_default()
        .as_encoded_bytes()
}

fn set_of(record: &Record) -> (Option<&Path>, Vec<u8>) {
    (record.path.parent(), companions::set_name(name_of(record)))
}
