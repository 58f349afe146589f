//! The saved review, version 2: litter is a reason for a skip, and a part holds the choices
//! behind the ticks. What version 1 wrote reads as it is.

use rusqlite::Transaction;

pub(crate) fn apply(_: &Transaction) -> rusqlite::Result<()> {
    Ok(())
}
