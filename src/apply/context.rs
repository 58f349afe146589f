//! What every step of a run, an undo or a recovery works with.

use std::fs::File;
use std::io;
use std::path::Path;

use super::lock::Lock;
use crate::content::{self, Hashing};
use crate::model::{Control, Digest, Skip};
use crate::platform::Opened;
use crate::store::journal::{Record, Run};

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub run: &'a Run,
    pub hashing: Hashing,
    pub control: &'a Control,
    /// So that nothing is verified or changed outside this user's turn.
    _lock: &'a Lock,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        lock: &'a Lock,
        run: &'a Run,
        hashing: Hashing,
        control: &'a Control,
    ) -> Self {
        Self {
            run,
            hashing,
            control,
            _lock: lock,
        }
    }

    pub(crate) fn digest(&self, file: &File, size: u64) -> io::Result<Digest> {
        content::digest(file, size, &self.hashing, self.control)
    }

    /// Their digest, if their bytes are equal.
    pub(crate) fn compare(&self, files: [&File; 2], size: u64) -> io::Result<Option<Digest>> {
        content::compare(files, size, &self.hashing, self.control)
    }

    /// The file at `path`, if it has the bytes that the step recorded.
    pub(crate) fn open_matching(&self, record: &Record, path: &Path) -> Option<Opened> {
        content::open_matching(
            path,
            record.digest?,
            record.size,
            &self.hashing,
            self.control,
        )
    }

    /// A stop shows up as all sorts of failures.
    pub(crate) fn unless_stopped(&self, skip: Skip) -> Skip {
        if self.control.is_stopped() {
            Skip::Stopped
        } else {
            skip
        }
    }
}
