//! Putting one file or folder back. It never overwrites, and never makes up other bytes than were
//! removed.

mod locator;
mod logs;
mod parents;
mod sources;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::drives::Located;
use super::recognise::{has_its_bytes, is_as_removed};
use super::temporary::{Temporary, link_if_possible};
use super::worker::{Target, Worker};
use crate::model::{Aspect, Attributes, Kind, Operation, Remark, Skip, Stat};
use crate::platform::{Home, Place, Trash, look, reach};
use crate::store::journal::{Journaled, Record};
use parents::Parents;
use sources::{Sources, is_same_inode};

pub(super) struct Restorer<'a> {
    pub worker: Worker<'a>,
    sources: Sources<'a>,
    parents: Parents<'a>,
    /// By the paths of their logs.
    databases: HashMap<&'a Path, &'a Record>,
    /// Keepers that hold an edit which their linked name no longer shows.
    pub edited_keepers: Vec<PathBuf>,
    /// Moved files that hold an edit which the name that is back does not show.
    pub edited_copies: Vec<PathBuf>,
}

impl<'a> Restorer<'a> {
    /// `records` are all of the run's and `folders` those above them, with their paths as they are now.
    pub fn new(
        context: Context<'a>,
        records: &'a [Record],
        folders: HashMap<PathBuf, Attributes>,
        home: &'a Home,
        vault: Option<&'a Path>,
    ) -> Self {
        Self {
            worker: Worker::new(context),
            sources: Sources::new(context, records, home, vault),
            parents: Parents::new(context.run, records, folders),
            databases: logs::databases(records),
            edited_keepers: Vec::new(),
            edited_copies: Vec::new(),
        }
    }

    pub fn restore(
        &mut self,
        record: &Journaled,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        if record.operation == Operation::MakeFolder {
            return remove_made_folder(record).map(|()| None);
        }
        let result = self.put_in_place(record, located);
        // A file that is back stays, even if its moved copy could not be removed.
        self.worker.keep_copy();
        if record.before.links > 1 && record.before.kind == Kind::File {
            let is_back = result.is_ok()
                || (record.operation.removes_name()
                    && has_its_bytes(record, &record.path, &self.worker.context));
            if is_back {
                self.sources.note_in_place(record);
            }
        }
        let remark = result?;
        if let Some(edited) = self.edited_copy(record) {
            self.edited_copies.push(edited.to_owned());
        }
        if let (Operation::Trash, Some(slot)) = (record.operation, &record.destination) {
            Trash::forget(&record.path, slot)?;
        }
        Ok(remark.or_else(|| shortfall(record)))
    }

    /// Gives the folders that could not be made as they were.
    pub fn finish_folders(&self) -> Vec<(PathBuf, io::Error)> {
        self.parents.finish()
    }

    fn put_in_place(
        &mut self,
        record: &Journaled,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        let place = self.parents.reach(record, located.device)?;
        let Some(now) = place.look()? else {
            return self.bring_back(record, &place, located);
        };
        match record.operation {
            Operation::RemoveFolder if now.kind == Kind::Folder => {}
            Operation::Hardlink => self.part_from_keeper(record, &place, &now)?,
            Operation::Symlink => self.replace_symlink(record, &place)?,
            Operation::Reflink => self.unshare(record, &place, &now)?,
            // The user, or an undo that was cut short, may have put it back already.
            _ if is_as_removed(record, &record.path, &now, &self.worker.context) => {
                self.remove_moved_copy(record)?
            }
            _ => return Err(Skip::Occupied),
        }
        Ok(None)
    }

    /// For a name that is missing.
    fn bring_back(
        &mut self,
        record: &Journaled,
        place: &Place,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        match record.operation {
            Operation::Reflink => return Ok(None),
            Operation::RemoveFolder => {
                let attributes = record.before.attributes.clone();
                return self
                    .parents
                    .make(record.path.clone(), Some(attributes), record)
                    .map(|()| None);
            }
            _ => {}
        }
        let database = self.databases.get(record.path.as_path()).copied();
        if let Some(database) = database
            && let Some(now) = look(&database.path)?
            && !is_as_removed(database, &database.path, &now, &self.worker.context)
        {
            return Err(Skip::PartOfDatabase);
        }
        let mut if_no_source = located.absent_destination.clone().map(Skip::DriveAway);
        if let Some(moved) = &record.destination {
            match look(moved) {
                Ok(Some(now)) if is_as_removed(record, moved, &now, &self.worker.context) => {
                    return self.move_back(record, moved, &now, place).map(|()| None);
                }
                Ok(Some(now)) if self.is_edited_in_trash(record, moved, &now) => {
                    self.worker
                        .verifier
                        .by_itself(record, moved)?
                        .rename_to(place)?;
                    return Ok(Some(Remark::BackEdited));
                }
                Ok(_) if record.operation == Operation::Trash => {}
                Ok(Some(_)) => if_no_source = Some(Skip::EditedAt(moved.clone())),
                Ok(None) => {}
                // macOS keeps programs out of the Trash unless they have Full Disk Access.
                Err(_) => if_no_source = Some(Skip::OutOfReach(moved.clone())),
            }
        }
        // Its database comes back edited, so the log as it was no longer fits it.
        if let Some(database) = database
            && database.operation == Operation::Trash
            && self.edited_copy(database).is_some()
        {
            return Err(Skip::PartOfDatabase);
        }
        match (
            self.rebuild(record, place, &record.before.attributes),
            &record.destination,
        ) {
            (Ok(rebuilt), _) => Ok(rebuilt.publish(place).map(|_| None)?),
            (Err(Skip::NoSource), Some(moved)) if record.operation != Operation::Trash => {
                Err(if_no_source.unwrap_or_else(|| self.sources.whereabouts(moved)))
            }
            (Err(Skip::NoSource), _) => Err(if_no_source.unwrap_or(Skip::NoSource)),
            (Err(other), _) => Err(other),
        }
    }

    /// Where the run put the file, if it is still there and has been edited.
    fn edited_copy<'r>(&mut self, record: &'r Record) -> Option<&'r Path> {
        let moved = record.destination.as_deref()?;
        let now = look(moved).ok()??;
        if now.kind != Kind::File || is_as_removed(record, moved, &now, &self.worker.context) {
            return None;
        }
        let is_its_own = if record.operation == Operation::Trash {
            self.is_edited_in_trash(record, moved, &now)
        } else {
            !self.sources.was_filled_later(moved)
        };
        is_its_own.then_some(moved)
    }

    /// An editor may have saved it as a new file, and another file may have been given its slot.
    fn is_edited_in_trash(&mut self, record: &Record, slot: &Path, now: &Stat) -> bool {
        let is_same_file = now.identity.inode == record.before.identity.inode;
        record.operation == Operation::Trash
            && now.kind == record.before.kind
            && Trash::is_item_of(&record.path, slot).unwrap_or(is_same_file)
            && !self.sources.was_filled_later(slot)
    }

    fn move_back(
        &mut self,
        record: &Journaled,
        moved: &Path,
        now: &Stat,
        place: &Place,
    ) -> Result<(), Skip> {
        // A move to another volume parted it from its other names.
        if let Some(other) = self.sources.other_name(record)
            && other.stat.identity != now.identity
            && link_if_possible(place, &other.place)?
        {
            place.folder().sync()?;
            return self.remove_moved_copy(record);
        }
        let target = Target {
            path: &record.path,
            link_text: record.new_link.as_ref().and(record.old_link.as_deref()),
            other_name: None,
        };
        let mut entry = self.worker.verifier.by_itself(record, moved)?;
        self.worker.move_entry(&mut entry, &target).map(drop)
    }

    /// For a file that is back, and is where the run put it as well.
    fn remove_moved_copy(&mut self, record: &Journaled) -> Result<(), Skip> {
        let Some(moved) = &record.destination else {
            return Ok(());
        };
        let Ok(Some(now)) = look(moved) else {
            return Ok(());
        };
        if !is_as_removed(record, moved, &now, &self.worker.context) {
            return Ok(());
        }
        match self.worker.verifier.spare(record, moved, &record.path) {
            Ok(mut copy) => copy.remove(),
            Err(Skip::Differs | Skip::KeeperChanged) => Err(Skip::Occupied),
            Err(other) => Err(other),
        }
    }

    fn part_from_keeper(
        &mut self,
        record: &Journaled,
        place: &Place,
        now: &Stat,
    ) -> Result<(), Skip> {
        let is_linked_to = |keeper: &&PathBuf| {
            now.links > 1
                && look(keeper)
                    .is_ok_and(|kept| kept.is_some_and(|kept| kept.identity == now.identity))
        };
        let keeper = record.keeper.as_ref().filter(is_linked_to);
        let was_edited = !has_its_bytes(record, &record.path, &self.worker.context);
        if was_edited && keeper.is_none() {
            return Err(Skip::Occupied);
        }
        let rebuilt = self.rebuild(record, place, &record.before.attributes)?;
        self.replace_file(record, &rebuilt, keeper)?;
        if was_edited {
            self.edited_keepers.extend(keeper.cloned());
        }
        Ok(())
    }

    fn replace_symlink(&mut self, record: &Journaled, place: &Place) -> Result<(), Skip> {
        if place.read_link().ok() != record.new_link {
            let is_back = has_its_bytes(record, &record.path, &self.worker.context);
            return if is_back { Ok(()) } else { Err(Skip::Occupied) };
        }
        let rebuilt = self.rebuild(record, place, &record.before.attributes)?;
        match self
            .worker
            .verifier
            .by_itself(record, &record.path)?
            .replace_with(&rebuilt)
        {
            Err(Skip::Differs) => Err(Skip::Occupied),
            replaced => replaced,
        }
    }

    /// An edited clone has its own blocks again, and one with several names cannot be replaced without
    /// parting them.
    fn unshare(&mut self, record: &Journaled, place: &Place, now: &Stat) -> Result<(), Skip> {
        if now.links > 1 || !has_its_bytes(record, &record.path, &self.worker.context) {
            return Ok(());
        }
        let rebuilt = self.rebuild(record, place, &place.attributes()?)?;
        self.replace_file(record, &rebuilt, None)
    }

    /// What the name holds now must live on: in `keeper`, or else in what replaces it.
    fn replace_file(
        &mut self,
        record: &Journaled,
        rebuilt: &Temporary,
        keeper: Option<&PathBuf>,
    ) -> Result<(), Skip> {
        let aside = record.path.with_file_name(rebuilt.place().name());
        let mut replaced =
            self.worker
                .verifier
                .spare(record, &record.path, keeper.unwrap_or(&aside))?;
        replaced.replace_with(rebuilt)?;
        // Renaming one name of a file onto another does nothing at all.
        Ok(rebuilt.discard()?)
    }

    /// Leaves the file, as it was, under the temporary name.
    fn rebuild(
        &mut self,
        record: &Journaled,
        place: &Place,
        attributes: &Attributes,
    ) -> Result<Temporary, Skip> {
        let context = self.worker.context;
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
                if let Some(other) = self.sources.other_name(record)
                    && link_if_possible(rebuilt.place(), &other.place)?
                {
                    return Ok(rebuilt);
                }
                let source = self.sources.copy(record).ok_or(Skip::NoSource)?;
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

fn remove_made_folder(record: &Journaled) -> Result<(), Skip> {
    match reach(&record.path)? {
        Some(place) if place.look()?.is_some() => Ok(place.remove_empty_folder()?),
        _ => Ok(()),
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
fn shortfall(record: &Record) -> Option<Remark> {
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
