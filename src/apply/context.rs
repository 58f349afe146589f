//! What every step of a run, an undo or a recovery works with.

use super::lock::Lock;
use crate::content::Hashing;
use crate::model::{Control, Skip};
use crate::store::journal::Run;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub run: &'a Run,
    pub hashing: Hashing,
    pub control: &'a Control,
    /// So that nothing is verified or changed outside this user's turn.
    _lock: &'a Lock,
}

impl<'a> Context<'a> {
    pub fn new(lock: &'a Lock, run: &'a Run, hashing: Hashing, control: &'a Control) -> Self {
        Self {
            run,
            hashing,
            control,
            _lock: lock,
        }
    }

    /// A stop shows up as all sorts of failures.
    pub fn unless_stopped(&self, skip: Skip) -> Skip {
        if self.control.is_stopped() {
            Skip::Stopped
        } else {
            skip
        }
    }
}
