//! The saved review, version 1.

use rusqlite::{Connection, Transaction};

/// The file shrinks when a smaller review replaces a large one.
pub(crate) fn prepare(blank: &Connection) -> rusqlite::Result<()> {
    blank.execute_batch("PRAGMA page_size=16384; PRAGMA auto_vacuum=FULL")
}

pub(crate) fn apply(blank: &Transaction) -> rusqlite::Result<()> {
    blank.execute_batch(
        "CREATE TABLE parts (review INTEGER NOT NULL, kind TEXT NOT NULL, piece BLOB NOT NULL);
         CREATE INDEX by_kind ON parts (kind);",
    )
}
