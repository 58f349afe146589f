//! The index, version 2: the fingerprints of version 1, which held legible pictures, are erased.

use rusqlite::{Connection, Transaction};

/// Version 1 erased nothing that it deleted, so pictures may linger in any page, and only writing
/// the file afresh is rid of them. That cannot be done in a transaction, so it comes first: after
/// a kill the version is still 1, and it is done again.
pub(crate) fn prepare(old: &Connection) -> rusqlite::Result<()> {
    // Overwriting the rows as well would copy them all to the rollback journal.
    old.execute_batch(
        "PRAGMA secure_delete=OFF; DELETE FROM pictures; VACUUM; PRAGMA secure_delete=ON",
    )
}

/// Takes any that an older program has stored since `prepare`.
pub(crate) fn apply(old: &Transaction) -> rusqlite::Result<()> {
    old.execute_batch("DELETE FROM pictures")
}
