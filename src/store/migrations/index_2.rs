//! The index, version 2: the fingerprints of version 1, which held legible pictures, are erased,
//! and each folder gets its keys.

use rusqlite::{Connection, Transaction};

use crate::store::wire::index::{decode, encode_keys};

/// Version 1 erased nothing that it deleted, so pictures may linger in any page, and only writing
/// the file afresh is rid of them. That cannot be done in a transaction, so it comes first: after
/// a kill the version is still 1, and it is done again.
pub(crate) fn prepare(old: &Connection) -> rusqlite::Result<()> {
    // Overwriting the rows as well would copy them all to the rollback journal.
    old.execute_batch(
        "PRAGMA secure_delete=OFF; DELETE FROM pictures; VACUUM; PRAGMA secure_delete=ON",
    )
}

pub(crate) fn apply(old: &Transaction) -> rusqlite::Result<()> {
    // An older program may have stored pictures since `prepare`.
    old.execute_batch("DELETE FROM pictures; ALTER TABLE folders ADD COLUMN keys BLOB")?;
    let mut query = old.prepare("SELECT rowid, files FROM folders")?;
    let keyed = query.query_map([], |row| {
        let blob = row.get_ref("files")?.as_blob().unwrap_or_default();
        let (_, files) = decode(blob).unwrap_or_default();
        Ok((encode_keys(&files), row.get::<_, i64>(0)?))
    })?;
    let mut update = old.prepare("UPDATE folders SET keys = ? WHERE rowid = ?")?;
    for folder in keyed.collect::<rusqlite::Result<Vec<_>>>()? {
        update.execute(folder)?;
    }
    // It packs the keys together, apart from the rows. With the path first, a scan adds to its end.
    old.execute_batch("CREATE INDEX folder_keys ON folders (path, keys)")
}
