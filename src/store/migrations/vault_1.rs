//! A vault's record, version 1.

use rusqlite::Transaction;

pub(crate) fn apply(blank: &Transaction) -> rusqlite::Result<()> {
    blank.execute_batch(
        "CREATE TABLE deposits (algorithm TEXT NOT NULL, digest BLOB NOT NULL, path BLOB NOT NULL, size INTEGER NOT NULL,
             deposited INTEGER NOT NULL, PRIMARY KEY (digest, algorithm, path)) WITHOUT ROWID;",
    )
}
