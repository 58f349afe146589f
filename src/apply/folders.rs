//! Making and removing folders. Only an empty one is ever removed, which the kernel sees to.

use std::io;
use std::path::Path;

use super::temporary::Temporary;
use crate::model::{Attributes, Skip};
use crate::platform::{self, Folder, Place, reach};
use crate::store::journal::{Journaled, Record, Run};

pub(super) fn is_empty(path: &Path) -> bool {
    let mut entries = 0;
    let listed = Folder::open_to_list(path).and_then(|folder| folder.list(|_, _, _| entries += 1));
    listed.is_ok() && entries == 0
}

/// Made aside, so that it never has its real name with a laxer mode. Its owner may write to it for
/// now. With no attributes to go by, it is private.
pub(super) fn make(
    place: &Place,
    like: Option<&Attributes>,
    record: &Journaled,
    run: &Run,
) -> Result<(), Skip> {
    let aside = Temporary::beside(place, run, record);
    aside.discard()?;
    aside.place().make_private_folder()?;
    let dress_and_name = || {
        if let Some(like) = like {
            aside
                .place()
                .set_folder_attributes(&platform::writable(like))?;
        }
        aside.place().rename_to(place)
    };
    let made = dress_and_name();
    if made.is_err() {
        aside.discard()?;
    }
    Ok(made?)
}

/// Only if it is still the folder that the step recorded.
pub(super) fn remove(record: &Journaled) -> Result<(), Skip> {
    let place = Place::at(&record.path)?;
    if place.stat()?.identity != record.before.identity {
        return Err(Skip::Changed);
    }
    Ok(place.remove_empty_folder()?)
}

/// Whether the folder that a step removes was one that nothing can be taken from.
pub(super) fn was_read_only(record: &Record) -> bool {
    let attributes = &record.before.attributes;
    platform::writable(attributes).mode != attributes.mode
}

/// Lets the owner of a read-only folder change it, if its mode is still the recorded one.
pub(super) fn unlock(record: &Record) -> io::Result<()> {
    let read_only = &record.before.attributes;
    change_mode(
        &record.path,
        read_only.mode,
        platform::writable(read_only).mode,
    )
}

/// Takes `unlock` back.
pub(super) fn lock_again(record: &Record) -> io::Result<()> {
    let read_only = &record.before.attributes;
    change_mode(
        &record.path,
        platform::writable(read_only).mode,
        read_only.mode,
    )
}

fn change_mode(folder: &Path, from: u32, to: u32) -> io::Result<()> {
    let Some(place) = reach(folder)? else {
        return Ok(());
    };
    if from == to || place.look()?.is_none() {
        return Ok(());
    }
    let now = place.attributes()?;
    if now.mode == from {
        place.set_folder_attributes(&Attributes { mode: to, ..now })
    } else {
        Ok(())
    }
}
