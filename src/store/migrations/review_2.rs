//! The saved review, version 2: litter is a reason for a skip. What version 1 wrote reads as it is.

use rusqlite::Transaction;

pub fn apply(_: &Transaction) -> rusqlite::Result<()> {
    Ok(())
}
