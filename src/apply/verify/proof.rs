//! A proof, and the only code that removes or replaces a name of a user's file.
#![expect(
    clippy::disallowed_methods,
    reason = "each such call here rests on the proof"
)]

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::apply::context::Context;
use crate::apply::temporary::{Temporary, probe_name};
use crate::model::{Skip, Stat};
use crate::platform::{self, Opened, Place, Trash};
use crate::store::journal::Journaled;

/// What was shown a moment ago.
pub(super) enum Proof {
    /// Another name, locked and on disk, has the same bytes and is not this name under another path.
    SameBytes(Opened),
    /// A name beside it, or a copy that this attempt made and read back, has all that it has.
    Copied,
    /// It is a pipe, a socket or a symlink, which the record says how to make again.
    NoContent,
    /// It is in the Trash, as it was put there, and the user has agreed to lose it.
    GivenUp,
    /// Only that it is the file meant. It has bytes of its own, so it may be renamed and no more.
    Unchanged { keeper: Option<Opened> },
}

/// One name, the step that it belongs to, and what was proven of it. Only `Verifier` makes one.
pub(in crate::apply) struct Verified<'a, 'r> {
    pub(super) context: Context<'a>,
    pub(super) record: &'r Journaled,
    pub(super) place: Place,
    pub(super) stat: Stat,
    /// Open and locked, if it is a regular file.
    pub(super) file: Option<File>,
    /// False where a file that is removed while open leaves a hidden name behind, or stays.
    pub(super) may_stay_open: bool,
    pub(super) proof: Proof,
}

impl<'r> Verified<'_, 'r> {
    pub(crate) fn record(&self) -> &'r Journaled {
        self.record
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn stat(&self) -> &Stat {
        &self.stat
    }

    pub(crate) fn file(&self) -> Result<&File, Skip> {
        self.file.as_ref().ok_or(Skip::Changed)
    }

    /// The file that it was compared with.
    pub(crate) fn keeper(&self) -> Result<&Opened, Skip> {
        match &self.proof {
            Proof::SameBytes(keeper) => Ok(keeper),
            _ => Err(Skip::Differs),
        }
    }

    /// Locks do not reach through every mirror and share. So each change is followed by a look at the
    /// keeper: of two runs that go for each other's, at least one then sees it, and takes its own back.
    fn has_lost_its_keeper(&self) -> bool {
        match &self.proof {
            Proof::SameBytes(keeper)
            | Proof::Unchanged {
                keeper: Some(keeper),
            } => !keeper.still_stands(),
            _ => false,
        }
    }

    /// Only what is proven to live on elsewhere, or given up. If the keeper has just gone, the file is put back.
    pub(crate) fn remove(&mut self) -> Result<(), Skip> {
        match self.proof {
            Proof::Unchanged { .. } => Err(Skip::Differs),
            Proof::SameBytes(_) if self.may_stay_open => self.remove_while_open(),
            Proof::SameBytes(_) => self.remove_by_way_of_probe(),
            Proof::Copied | Proof::NoContent | Proof::GivenUp => {
                self.file = None;
                Ok(self.place.remove()?)
            }
        }
    }

    /// The open file still has the bytes, should they be needed.
    fn remove_while_open(&self) -> Result<(), Skip> {
        self.place.remove()?;
        if self.has_lost_its_keeper() {
            self.copy_from_open_file()?.publish(&self.place)?;
            return Err(Skip::KeeperGone);
        }
        Ok(())
    }

    /// For where a file must be closed first: it waits under a second name while the keeper is seen to.
    fn remove_by_way_of_probe(&mut self) -> Result<(), Skip> {
        let aside = self.probe();
        self.place.rename_to(&aside)?;
        self.file = None;
        if self.has_lost_its_keeper() {
            aside.rename_to(&self.place)?;
            return Err(Skip::KeeperGone);
        }
        Ok(aside.remove()?)
    }

    /// Gives the name to something else in one step, so that it is never missing.
    pub(crate) fn replace_with(&mut self, new: &Temporary) -> Result<(), Skip> {
        if let Proof::Unchanged { .. } = self.proof {
            return Err(Skip::Differs);
        }
        if !platform::CAN_REMOVE_OPEN_FILES {
            self.file = None;
            // When a hard link is undone, the keeper is this very file, and would hold it open.
            if self
                .keeper()
                .is_ok_and(|keeper| keeper.stat.identity == self.stat.identity)
            {
                self.proof = Proof::Copied;
            }
        }
        Ok(new.place().replace(&self.place)?)
    }

    /// Unlike a hard link, a symlink does not keep the content alive.
    pub(crate) fn replace_with_symlink(&mut self, link: &Temporary) -> Result<(), Skip> {
        self.replace_with(link)?;
        if self.has_lost_its_keeper() {
            self.copy_from_open_file()?.place().replace(&self.place)?;
            return Err(Skip::KeeperGone);
        }
        Ok(())
    }

    pub(crate) fn share_blocks(&self) -> Result<(), Skip> {
        let aside = self.temporary();
        let places = [aside.place(), &self.place];
        platform::share_extents(
            &self.keeper()?.file,
            self.file()?,
            places,
            self.stat.size,
            self.context.control,
        )
    }

    /// Never overwrites, and never leaves the volume.
    pub(crate) fn rename_to(&self, to: &Place) -> Result<(), Skip> {
        Ok(self.place.rename_to(to)?)
    }

    /// Gives the place that the system chose, if that is not the recorded one.
    pub(crate) fn move_to_trash(&mut self) -> Result<Option<PathBuf>, Skip> {
        if !self.may_stay_open {
            self.file = None;
        }
        let path: &Path = &self.record.path;
        let planned = self.record.destination.as_deref();
        let chosen =
            Trash::put([&self.place, &self.probe()], path, planned).map_err(Skip::no_trash)?;
        if self.has_lost_its_keeper()
            && let Some(slot) = chosen.as_deref().or(planned)
        {
            Place::at(slot)?.rename_to(&self.place)?;
            Trash::forget(path, slot)?;
            return Err(Skip::KeeperGone);
        }
        Ok(chosen)
    }

    /// Lets go of its lock, and leaves closing the file to the caller.
    pub(crate) fn into_open_file(self) -> Option<File> {
        let file = self.file.filter(|_| self.may_stay_open)?;
        platform::unlock(&file);
        Some(file)
    }

    pub(crate) fn temporary(&self) -> Temporary {
        Temporary::beside(&self.place, self.context.run, self.record)
    }

    fn probe(&self) -> Place {
        self.place
            .sibling(probe_name(self.context.run, self.record))
    }

    /// It may be the last that is left of the content, so no stop cuts it short.
    fn copy_from_open_file(&self) -> Result<Temporary, Skip> {
        let unstoppable = Default::default();
        let mut context = self.context;
        context.control = &unstoppable;
        let copy = self.temporary();
        copy.copy_from(
            self.file()?,
            self.stat.size,
            &self.record.before.attributes,
            None,
            &context,
        )?;
        Ok(copy)
    }
}
