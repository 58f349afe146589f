//! The names that a step uses for an instant. They are short, so they fit wherever the real name does.
//!
//! A temporary name never holds a user's file, only something that the step has made. That is why it
//! alone may be removed without a proof.
#![expect(
    clippy::disallowed_methods,
    reason = "these names hold only what a step has made"
)]

use std::fs::File;
use std::io;
use std::path::Path;

use super::context::Context;
use crate::content::{self, Feed, Take};
use crate::model::{Attributes, Digest, Kind, Skip, Stamp};
use crate::platform::{self, Place};
use crate::store::journal::{Record, Run};
use crate::vault;

/// The second name that a user's file has while it is told apart from its keeper, or on its way out.
pub(super) fn probe_name(run: &Run, record: &Record) -> String {
    format!(".twinfold-{:08x}-{}.probe", run.nonce, record.number)
}

pub(super) fn temporary_name(run: &Run, record: &Record) -> String {
    format!(".twinfold-{:08x}-{}.tmp", run.nonce, record.number)
}

pub(super) struct Temporary(Place);

impl Temporary {
    pub(crate) fn beside(place: &Place, run: &Run, record: &Record) -> Self {
        Self(place.sibling(temporary_name(run, record)))
    }

    /// Those that a run has left in a vault's folder.
    pub(crate) fn in_vault(folder: &Path, run: &Run) -> io::Result<Vec<Self>> {
        let paths = vault::incoming_files(folder, run)?;
        paths.iter().map(|path| Place::at(path).map(Self)).collect()
    }

    pub(crate) fn place(&self) -> &Place {
        &self.0
    }

    /// Writes a copy, syncs it and reads it back. Gives its digest, which must be the expected one.
    pub(crate) fn copy_from(
        &self,
        source: &File,
        size: u64,
        attributes: &Attributes,
        expected: Option<Digest>,
        context: &Context,
    ) -> Result<Digest, Skip> {
        let feed = content::feed_from(source, size, context.control);
        self.fill(feed, size, attributes, expected, context)
    }

    /// The same, for bytes that are in no file here.
    pub(crate) fn fill(
        &self,
        feed: impl Feed,
        size: u64,
        attributes: &Attributes,
        expected: Option<Digest>,
        context: &Context,
    ) -> Result<Digest, Skip> {
        let hashing = &context.hashing;
        let (file, digest) =
            content::write_new(&self.0, feed, size, attributes, expected, hashing)?;
        platform::faults::step()?;
        platform::sync(&file)?;
        content::read_back(&file, size, digest, hashing, context.control)?;
        Ok(digest)
    }

    /// Writes a new file, syncs it and reads it back.
    pub(crate) fn write(
        &self,
        bytes: &[u8],
        attributes: &Attributes,
        context: &Context,
    ) -> Result<(), Skip> {
        let feed = |take: &mut Take| take(bytes);
        self.fill(feed, bytes.len() as u64, attributes, None, context)
            .map(drop)
    }

    /// Gives it its real name, which must be free.
    pub(crate) fn publish(self, place: &Place) -> io::Result<Published> {
        self.0.rename_to(place)?;
        Ok(Published(place.clone()))
    }

    pub(crate) fn discard(&self) -> io::Result<()> {
        match self.0.look()? {
            Some(stat) if stat.kind == Kind::Folder => self.0.remove_empty_folder(),
            Some(_) => self.0.remove(),
            None => Ok(()),
        }
    }
}

/// Something that this very attempt has made and given a name that was free.
pub(super) struct Published(Place);

impl Published {
    /// What was given this name earlier in the batch, if it is as it was then.
    pub(crate) fn if_still(path: &Path, stamp: Stamp) -> Option<Self> {
        let place = Place::at(path).ok()?;
        (place.stat().ok()?.stamp() == stamp).then_some(Self(place))
    }

    pub(crate) fn place(&self) -> &Place {
        &self.0
    }

    /// Takes a copy back, but only while what it was made from is still there.
    pub(crate) fn withdraw(self, original: &Place) -> io::Result<()> {
        if original.look()?.is_some() {
            self.0.remove_if_there()
        } else {
            Ok(())
        }
    }
}

/// Makes `place` another name of `existing`. False where that cannot be, so that a copy has to do.
pub(super) fn link_if_possible(place: &Place, existing: &Place) -> Result<bool, Skip> {
    match place.link_to(existing) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(false),
        Err(error) => match error.into() {
            Skip::Unsupported(_) | Skip::LinkLimit | Skip::OtherVolume => Ok(false),
            other => Err(other),
        },
    }
}
