//! The record of a file that is copied in. Its path is that of the copy, which is all that changes,
//! and its keeper is the source.

use std::path::Path;

use super::Preparer;
use super::observer::Sight;
use crate::apply::drives::nearest_folder;
use crate::model::{Attributes, FileKind, Kind, Skip, Time};
use crate::plan::{Basis, Step};
use crate::platform::{self, Place};
use crate::store::journal::Record;

impl Preparer<'_> {
    /// `modified` is the source's date as it was when it was found to be new.
    pub(super) fn complete_import(
        &mut self,
        record: &mut Record,
        step: &Step,
        modified: Time,
        sight: Result<Sight, Skip>,
    ) -> Result<(), Skip> {
        let wanted = step.destination.as_deref().ok_or(Skip::DamagedRecord)?;
        let is_free = |path: &Path| path.symlink_metadata().is_err();
        record.keeper = Some(step.path.clone());
        record.path = wanted.to_owned();
        record.path = self.claims.take_like(wanted, 2, is_free)?;
        let sight = sight.map_err(|skip| unless_unplugged(step, skip))?;
        record.before = self.observer.note(&step.path, sight);
        record.before.links = 1;
        if record.before.attributes.modified != modified {
            return Err(Skip::Changed);
        }
        if record.before.kind == Kind::Symlink {
            record.old_link = Some(Place::at(&step.path)?.read_link()?);
        } else {
            record.before.attributes = as_own(&record.before.attributes, &step.path);
        }
        Ok(())
    }
}

/// A card has no owners, and shows every file as open to all and as a program.
fn as_own(source: &Attributes, path: &Path) -> Attributes {
    const EXECUTABLE: u32 = 0o111;
    let own = platform::plain_folder_attributes(source);
    let mut mode = source.mode & own.mode;
    let kind = FileKind::of(path.as_os_str().as_encoded_bytes());
    if !matches!(kind, FileKind::Code | FileKind::Other) {
        mode &= !EXECUTABLE;
    }
    Attributes {
        mode,
        owner: own.owner,
        group: own.group,
        ..source.clone()
    }
}

/// A source that is pulled out shows up as all sorts of failures.
pub(in crate::apply) fn unless_unplugged(step: &Step, skip: Skip) -> Skip {
    match (&step.basis, nearest_folder(&step.path)) {
        (Basis::New { device, .. }, Some((now, _))) if now != *device => Skip::Unplugged,
        _ => skip,
    }
}
