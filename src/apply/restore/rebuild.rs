//! Making a removed file again, from its record and any copy of its bytes.

use std::path::PathBuf;

use super::Restorer;
use super::sources::is_same_inode;
use crate::apply::context::Context;
use crate::apply::recognise::is_as_removed;
use crate::apply::temporary::{Temporary, link_if_possible};
use crate::model::{Aspect, Attributes, Kind, Operation, Remark, Skip};
use crate::platform::{Place, look};
use crate::store::journal::{Journaled, Record};

impl Restorer<'_> {
    /// A keeper is not read here, as its bytes are checked while they are copied.
    pub(crate) fn likely_source(&self, record: &Record) -> Option<PathBuf> {
        let has_its_size =
            |keeper: &&PathBuf| matches!(look(keeper), Ok(Some(now)) if now.size == record.size);
        match record.keeper.as_ref().filter(has_its_size) {
            Some(keeper) => Some(keeper.clone()),
            None => Some(self.sources().copy(record)?.path),
        }
    }

    /// Leaves the file, as it was, under the temporary name.
    pub(super) fn rebuild(
        &mut self,
        record: &Journaled,
        place: &Place,
        attributes: &Attributes,
    ) -> Result<Temporary, Skip> {
        let context = self.worker.context;
        if let Some(staged) = self.worker.stage.get(&record.number)
            && let Some(rebuilt) = staged.temporary(record, &context)
        {
            self.worker.stage.remove(&record.number);
            return Ok(rebuilt);
        }
        self.worker.withdraw_staged_copy(record)?;
        let rebuilt = Temporary::beside(place, context.run, record);
        match record.before.kind {
            Kind::Symlink => rebuilt.place().symlink_to(&old_link_text(record)?)?,
            Kind::Special if attributes.mode != 0 => {
                rebuilt.place().make_special(attributes.mode)?
            }
            Kind::Special | Kind::Folder => return Err(Skip::NoSource),
            Kind::File if record.digest.is_none() => {
                rebuilt.place().link_to(&twin(record, &context)?)?
            }
            Kind::File => {
                if let Some(other) = self.sources().other_name(record)
                    && link_if_possible(rebuilt.place(), &other.place)?
                {
                    return Ok(rebuilt);
                }
                let Some(source) = self.sources().copy(record) else {
                    let remote = &self.shared.remote;
                    remote.fetch(record, &rebuilt, attributes, &context)?;
                    return Ok(rebuilt);
                };
                rebuilt.copy_from(
                    &source.file,
                    record.size,
                    attributes,
                    record.digest,
                    &context,
                )?;
            }
        }
        Ok(rebuilt)
    }
}

/// Version 1 kept the text only of a deleted symlink. One that went to the Trash had its keeper's.
fn old_link_text(record: &Record) -> Result<PathBuf, Skip> {
    let of_keeper = || Place::at(record.keeper.as_ref()?).ok()?.read_link().ok();
    record
        .old_link
        .clone()
        .or_else(of_keeper)
        .ok_or(Skip::NoSource)
}

/// The keeper of a name that was one of its hard links.
fn twin(record: &Record, context: &Context) -> Result<Place, Skip> {
    let keeper = record
        .keeper
        .as_ref()
        .filter(|keeper| is_same_inode(record, keeper))
        .ok_or(Skip::NoSource)?;
    let place = Place::at(keeper)?;
    if is_as_removed(record, keeper, &place.stat()?, context) {
        Ok(place)
    } else {
        Err(Skip::NoSource)
    }
}

/// What a file that is back still lacks, because this user may not set it or the volume cannot hold it.
pub(super) fn shortfall(record: &Record) -> Option<Remark> {
    if record.before.kind != Kind::File || record.operation == Operation::Reflink {
        return None;
    }
    let then = &record.before.attributes;
    let now = Place::at(&record.path).ok()?.attributes().ok()?;
    let mut lost = Vec::new();
    if now.owner != then.owner || now.group != then.group {
        lost.push(Aspect::Owner);
    }
    if now.mode != then.mode {
        lost.push(Aspect::Permissions);
    }
    if !then
        .extended
        .iter()
        .all(|attribute| now.extended.contains(attribute))
    {
        lost.push(Aspect::ExtendedAttributes);
    }
    if now.modified.seconds.abs_diff(then.modified.seconds) > 2 {
        lost.push(Aspect::Date);
    }
    (!lost.is_empty()).then_some(Remark::BackWithout(lost))
}
