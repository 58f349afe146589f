//! The saved review, version 2: litter is a reason for a skip, and parts hold the choices
//! behind the ticks and the ticks on archives. What version 1 wrote reads as it is.

use rusqlite::Transaction;

pub(crate) fn apply(_: &Transaction) -> rusqlite::Result<()> {
    Ok(())
}
