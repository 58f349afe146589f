//! The history's first schema.

use rusqlite::Transaction;

pub(super) fn create(writing: &Transaction) -> rusqlite::Result<()> {
    writing.execute_batch(
        "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER NOT NULL,
             operation INTEGER NOT NULL, algorithm INTEGER NOT NULL, nonce INTEGER NOT NULL,
             subject BLOB, vault BLOB, open INTEGER NOT NULL);
         CREATE TABLE steps (run INTEGER NOT NULL, number INTEGER NOT NULL,
             operation INTEGER NOT NULL, state INTEGER NOT NULL, path BLOB NOT NULL, keeper BLOB,
             destination BLOB, digest BLOB, size INTEGER NOT NULL, freed INTEGER NOT NULL,
             before BLOB NOT NULL, note TEXT NOT NULL, PRIMARY KEY (run, number)) WITHOUT ROWID;",
    )
}
