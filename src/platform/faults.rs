//! Lets a test fail any one change, or every change from some point on, as a full disk or a kill would.
//!
//! It is per thread, and nothing in the program arms it.

use std::cell::Cell;
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Once,
    /// Clean-up and the journal fail too, so the disk is left as a killed process would leave it.
    Lasting,
}

thread_local! {
    static ARMED: Cell<Option<(Fault, usize)>> = const { Cell::new(None) };
    static STRUCK: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with a fault after `steps` changes, and says whether it got that far.
pub fn inject<T>(fault: Fault, steps: usize, work: impl FnOnce() -> T) -> (T, bool) {
    ARMED.set(Some((fault, steps)));
    let result = work();
    ARMED.set(None);
    (result, STRUCK.replace(false))
}

/// Called before each change to a file or to the journal.
pub(crate) fn step() -> io::Result<()> {
    match ARMED.get() {
        None => Ok(()),
        Some((fault, 0)) => {
            STRUCK.set(true);
            ARMED.set((fault == Fault::Lasting).then_some((fault, 0)));
            Err(io::ErrorKind::StorageFull.into())
        }
        Some((fault, steps)) => {
            ARMED.set(Some((fault, steps - 1)));
            Ok(())
        }
    }
}
