//! Putting one file or folder back. It never overwrites, and never makes up other bytes than were
//! removed.

mod imports;
mod links;
mod locator;
mod logs;
mod parents;
mod rebuild;
mod remote;
mod sources;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::context::Context;
use super::drives::Located;
use super::recognise::{has_its_bytes, is_as_removed};
use super::saving_notes;
use super::temporary::link_if_possible;
use super::worker::{Target, Worker};
use crate::model::{Attributes, Kind, Operation, Remark, Skip, Stat, VaultAddress};
use crate::platform::{Home, Place, Trash, look, reach};
use crate::store::journal::{Freed, Journaled, Record};
pub(super) use locator::Locator;
use parents::Parents;
use rebuild::shortfall;
use remote::RemoteVaults;
use sources::Sources;

pub(super) struct Restorer<'a> {
    pub worker: Worker<'a>,
    shared: Arc<Shared<'a>>,
}

/// What all who work on one undo know.
struct Shared<'a> {
    sources: Mutex<Sources<'a>>,
    remote: RemoteVaults<'a>,
    parents: Mutex<Parents<'a>>,
    /// By the paths of their logs.
    databases: HashMap<&'a Path, &'a Record>,
    /// What each saved `.xmp` stands in for, by the number of its step.
    dependants: HashMap<u32, Vec<&'a Record>>,
    edits: Mutex<Edits>,
}

#[derive(Default)]
pub(super) struct Edits {
    /// Keepers that hold an edit which their linked name no longer shows.
    pub keepers: Vec<PathBuf>,
    /// Moved files that hold an edit which the name that is back does not show.
    pub copies: Vec<PathBuf>,
}

impl<'a> Restorer<'a> {
    /// `records` are all of the run's and `folders` those above them, with their paths as they are now.
    pub(crate) fn new(
        context: Context<'a>,
        records: &'a [Record],
        folders: HashMap<PathBuf, Attributes>,
        home: &'a Home,
        vault: Option<&'a VaultAddress>,
    ) -> Self {
        let shared = Shared {
            sources: Sources::new(context, records, home, vault).into(),
            remote: RemoteVaults::new(&context, vault, home),
            parents: Parents::new(context.run, records, folders).into(),
            databases: logs::databases(records),
            dependants: saving_notes::dependants(records),
            edits: Mutex::default(),
        };
        Self {
            worker: Worker::new(context),
            shared: Arc::new(shared),
        }
    }

    /// One that puts other files back at the same time.
    pub(crate) fn colleague(&self) -> Self {
        Self {
            worker: self.worker.colleague(),
            shared: self.shared.clone(),
        }
    }

    fn sources(&self) -> MutexGuard<'_, Sources<'a>> {
        self.shared.sources.lock().unwrap()
    }

    fn parents(&self) -> MutexGuard<'_, Parents<'a>> {
        self.shared.parents.lock().unwrap()
    }

    pub(crate) fn edits(&self) -> MutexGuard<'_, Edits> {
        self.shared.edits.lock().unwrap()
    }

    pub(crate) fn restore(
        &mut self,
        record: &Journaled,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        if record.operation == Operation::MakeFolder {
            remove_made_folder(record)?;
            return Ok(None);
        }
        if record.operation == Operation::Import {
            self.take_import_back(record)?;
            return Ok(None);
        }
        if record.operation == Operation::SaveNotes {
            self.take_notes_away(record)?;
            return Ok(None);
        }
        let result = self.put_in_place(record, located);
        // A file that is back stays, even if its moved copy could not be removed.
        self.worker.keep_copy();
        if record.before.links > 1 && record.before.kind == Kind::File {
            let is_back = result.is_ok()
                || (record.operation.removes_name()
                    && has_its_bytes(record, &record.path, &self.worker.context));
            if is_back {
                self.sources().note_in_place(record);
            }
        }
        let remark = result?;
        self.worker.withdraw_staged_copy(record)?;
        self.sources().note_back(record);
        if let Some(edited) = self.edited_copy(record) {
            self.edits().copies.push(edited.to_owned());
        }
        if record.operation == Operation::Trash
            && let Some(slot) = &record.destination
        {
            Trash::forget(&record.path, slot)?;
        }
        Ok(remark.or_else(|| shortfall(record)))
    }

    /// Only while it is as it was written, and all that it was drawn from is back as that was.
    fn take_notes_away(&mut self, record: &Journaled) -> Result<(), Skip> {
        if look(&record.path)?.is_none() {
            return Ok(());
        }
        let mut sources = self
            .shared
            .dependants
            .get(&record.number)
            .into_iter()
            .flatten();
        if !sources.all(|it| has_its_bytes(it, &it.path, &self.worker.context)) {
            return Err(Skip::StillNeeded);
        }
        self.worker.verifier.saved_notes(record)?.remove()
    }

    /// Gives the folders that could not be made as they were.
    pub(crate) fn finish_folders(&self) -> Vec<(PathBuf, io::Error)> {
        self.parents().finish()
    }

    fn put_in_place(
        &mut self,
        record: &Journaled,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        let place = match parents::if_standing(record, located.device) {
            Some(place) => place,
            None => self.parents().reach(record, located.device)?,
        };
        let staged = self.worker.stage.get(&record.number);
        let holds_staged_copy = staged.is_some_and(|staged| staged.published().is_some());
        let Some(now) = place.look()?.filter(|_| !holds_staged_copy) else {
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
            // The run took no name away, so it is the user who has.
            Operation::Reflink => Ok(None),
            Operation::RemoveFolder => {
                let attributes = record.before.attributes.clone();
                self.parents()
                    .make(record.path.clone(), Some(attributes), record)?;
                Ok(None)
            }
            _ => self.bring_file_back(record, place, located),
        }
    }

    /// From where the run put it if it is there, or else from any copy of its bytes.
    fn bring_file_back(
        &mut self,
        record: &Journaled,
        place: &Place,
        located: &Located,
    ) -> Result<Option<Remark>, Skip> {
        self.check_database_is_as_removed(record)?;
        let mut if_no_source = located.absent_destination.clone().map(Skip::DriveAway);
        if let Some(moved) = &record.destination {
            match look(moved) {
                Ok(Some(now)) if is_as_removed(record, moved, &now, &self.worker.context) => {
                    self.move_back(record, moved, &now, place)?;
                    return Ok(None);
                }
                Ok(Some(now)) if self.is_edited_in_trash(record, moved, &now) => {
                    let edited = self.worker.verifier.by_itself(record, moved)?;
                    edited.rename_to(place)?;
                    return Ok(Some(Remark::BackEdited));
                }
                Ok(Some(_)) if record.operation != Operation::Trash => {
                    if_no_source = Some(Skip::EditedAt(moved.clone()))
                }
                Ok(_) => {}
                // macOS keeps programs out of the Trash unless they have Full Disk Access.
                Err(_) => if_no_source = Some(Skip::OutOfReach(moved.clone())),
            }
        }
        self.check_database_is_not_edited(record)?;
        match self.rebuild(record, place, &record.before.attributes) {
            Ok(rebuilt) => {
                rebuilt.publish(place)?;
                Ok(None)
            }
            Err(Skip::NoSource) => Err(if_no_source.unwrap_or_else(|| self.why_no_source(record))),
            Err(other) => Err(other),
        }
    }

    fn why_no_source(&mut self, record: &Record) -> Skip {
        match &record.destination {
            Some(moved) if record.operation != Operation::Trash => {
                self.sources().whereabouts(moved)
            }
            _ if record.freeing == Freed::ForGood => Skip::GoneForGood,
            _ => Skip::NoSource,
        }
    }

    /// A log must not come back beside any other database than the one that it left.
    fn check_database_is_as_removed(&self, log: &Record) -> Result<(), Skip> {
        if let Some(database) = self.shared.databases.get(log.path.as_path())
            && let Some(now) = look(&database.path)?
            && !is_as_removed(database, &database.path, &now, &self.worker.context)
        {
            return Err(Skip::PartOfDatabase);
        }
        Ok(())
    }

    /// A database that comes back from the Trash edited no longer fits its log as that was.
    fn check_database_is_not_edited(&mut self, log: &Record) -> Result<(), Skip> {
        if let Some(&database) = self.shared.databases.get(log.path.as_path())
            && database.operation == Operation::Trash
            && self.edited_copy(database).is_some()
        {
            return Err(Skip::PartOfDatabase);
        }
        Ok(())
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
            !self.sources().was_filled_later(moved)
        };
        is_its_own.then_some(moved)
    }

    /// An editor may have saved it as a new file, and another file may have been given its slot.
    fn is_edited_in_trash(&mut self, record: &Record, slot: &Path, now: &Stat) -> bool {
        let is_same_file = now.identity.inode == record.before.identity.inode;
        record.operation == Operation::Trash
            && now.kind == record.before.kind
            && Trash::is_item_of(&record.path, slot).unwrap_or(is_same_file)
            && !self.sources().was_filled_later(slot)
    }

    fn move_back(
        &mut self,
        record: &Journaled,
        moved: &Path,
        now: &Stat,
        place: &Place,
    ) -> Result<(), Skip> {
        // A move to another volume parted it from its other names.
        let other_name = self.sources().other_name(record);
        if let Some(other) = other_name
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
        self.worker.move_entry(&mut entry, &target)?;
        Ok(())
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
}

fn remove_made_folder(record: &Journaled) -> Result<(), Skip> {
    match reach(&record.path)? {
        Some(place) if place.look()?.is_some() => Ok(place.remove_empty_folder()?),
        _ => Ok(()),
    }
}
