//! A catalogue, version 1.

use rusqlite::Transaction;

pub(crate) fn apply(blank: &Transaction) -> rusqlite::Result<()> {
    blank.execute_batch(
        "CREATE TABLE about (name TEXT NOT NULL, root BLOB NOT NULL, algorithm TEXT NOT NULL, recorded INTEGER NOT NULL,
             files INTEGER NOT NULL, bytes INTEGER NOT NULL, is_mount INTEGER NOT NULL, filter BLOB,
             root_device INTEGER NOT NULL, root_inode INTEGER NOT NULL);
         CREATE TABLE entries (path BLOB NOT NULL, size INTEGER NOT NULL, digest BLOB, link BLOB, modified INTEGER NOT NULL,
             modified_nanos INTEGER NOT NULL, inode INTEGER NOT NULL, changed_nanos INTEGER NOT NULL);
         CREATE VIEW files AS SELECT CAST(path AS TEXT) AS path, size, datetime(modified, 'unixepoch') AS modified,
             lower(hex(digest)) AS digest FROM entries WHERE digest IS NOT NULL;",
    )
}
