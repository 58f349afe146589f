//! The index, version 1.

use rusqlite::Transaction;

pub(crate) fn apply(blank: &Transaction) -> rusqlite::Result<()> {
    blank.execute_batch(
        "CREATE TABLE folders (device INTEGER NOT NULL, inode INTEGER NOT NULL, path BLOB NOT NULL UNIQUE,
             files BLOB NOT NULL, UNIQUE (device, inode));
         CREATE TABLE pictures (path BLOB NOT NULL UNIQUE, fingerprint BLOB NOT NULL);",
    )
}
