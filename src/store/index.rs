//! Samples and digests from earlier scans. It only saves reading: it may be thrown away, and it never
//! authorises an action.
//!
//! There is one row per folder, not per file, because a million inserts would cost more than the scan.

mod file;
mod sought;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use file::IndexedFile;
pub(crate) use sought::Sought;

use super::database::{self, Format, path_blob, path_column};
use super::{migrations, room, wire};
use crate::error::{At, FileFormat, OrLog, Result};
use crate::model::{Algorithm, Digest, Identity, Stamp};
use crate::platform::{self, Home};

const FORMAT: Format = Format {
    kind: FileFormat::Index,
    application_id: u32::from_be_bytes(*b"TwfI"),
    // Losing the last rows to a power cut costs a reread, and each row has a checksum, so nothing is synced.
    // What it held of a file that is gone is overwritten.
    pragmas: "PRAGMA page_size=16384; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON",
    steps: &[migrations::index_1::apply, migrations::index_2::apply],
};

/// One folder's files, packed.
pub(crate) struct Row {
    files: Vec<u8>,
    /// Only in one that is about to be stored.
    keys: Vec<u8>,
}

impl Row {
    pub(crate) fn new(algorithm: Algorithm, files: &[IndexedFile]) -> Self {
        Self {
            files: wire::index::encode(algorithm, files),
            keys: wire::index::encode_keys(files),
        }
    }

    /// `None` if it is damaged.
    pub(crate) fn files(&self) -> Option<(Algorithm, Vec<IndexedFile<'_>>)> {
        wire::index::decode(&self.files)
    }
}

/// Where a file was when it was last scanned.
pub struct Sighting {
    pub path: PathBuf,
    pub size: u64,
    pub digest: Option<(Algorithm, Digest)>,
}

pub struct Index {
    connection: Connection,
    path: PathBuf,
}

impl Index {
    fn path(home: &Home) -> PathBuf {
        home.cache.join("index.db")
    }

    /// A damaged index is started afresh, and so is an old one that there is no room to migrate.
    pub fn open(home: &Home) -> Result<Self> {
        let path = Self::path(home);
        let connection = match Self::connect(&path) {
            Err(error) if database::is_damage(&error) || database::is_disk_failure(&error) => {
                database::discard(&path)?;
                Self::connect(&path)?
            }
            other => other?,
        };
        Ok(Self { connection, path })
    }

    fn connect(path: &Path) -> Result<Connection> {
        if !path.exists() {
            room::check_spare(path, 0)?;
        }
        FORMAT.open_preparing(path, |old, version| match version {
            1 => migrations::index_2::prepare(old),
            _ => Ok(()),
        })
    }

    /// For a look-up, which should not make one.
    pub(crate) fn if_any(home: &Home) -> Option<Self> {
        if !Self::path(home).exists() {
            return None;
        }
        Self::open(home).or_log("open the index")
    }

    pub(crate) fn size_on_disk(home: &Home) -> u64 {
        Self::path(home).metadata().map_or(0, |file| file.len())
    }

    fn discard(home: &Home) -> Result<()> {
        database::discard(&Self::path(home))
    }

    /// Gives the index up if the history needs its space.
    pub(crate) fn make_way_for_history(home: &Home) {
        if room::is_short_for_history(home) {
            log::debug!("the disk is nearly full, so the index is given up");
            Self::discard(home).or_log("discard the index");
        }
    }

    /// Empties it in place, as another process may have it open.
    pub fn clear(home: &Home) -> Result<()> {
        let index = Self::open(home)?;
        // The vacuum cuts off every page that was used, so none needs overwriting.
        let done = index.connection.execute_batch(
            "PRAGMA secure_delete=OFF; DELETE FROM folders; DELETE FROM pictures; VACUUM",
        );
        drop(index);
        // On a full disk there is no room even to empty it.
        done.or_else(|_| Self::discard(home))
    }

    /// Damage found in the middle of a job ends this use, and the next one starts afresh.
    fn healing<T>(&self, result: rusqlite::Result<T>) -> Result<T> {
        let result = result.at(&self.path);
        if result.as_ref().is_err_and(database::is_damage) {
            database::discard(&self.path)?;
        }
        result
    }

    /// Whether there is an index with anything from at or below these paths.
    pub(crate) fn knows(home: &Home, roots: &[PathBuf]) -> bool {
        let Some(index) = Self::if_any(home) else {
            return false;
        };
        let query = "SELECT EXISTS (SELECT 1 FROM folders WHERE path BETWEEN ? AND ?)";
        roots.iter().any(|root| {
            let is_known = index
                .connection
                .query_row(query, span(root), |row| row.get(0));
            is_known.or_log("ask the index") == Some(true)
        })
    }

    /// Each folder's row, with the path that it was stored under.
    pub(crate) fn rows(
        &self,
        folders: impl Iterator<Item = Identity>,
    ) -> Result<Vec<Option<(PathBuf, Row)>>> {
        let read = || {
            let reading = self.connection.unchecked_transaction()?;
            let mut query = reading
                .prepare_cached("SELECT path, files FROM folders WHERE device = ? AND inode = ?")?;
            folders
                .map(|id| {
                    query
                        .query_row([id.device as i64, id.inode as i64], read_folder)
                        .optional()
                })
                .collect()
        };
        self.healing(read())
    }

    pub(crate) fn store(&mut self, rows: &[(Identity, PathBuf, Row)]) -> Result<()> {
        let bytes = |row: &Row| row.files.len() + 2 * row.keys.len();
        room::check_spare(&self.path, rows.iter().map(|(.., row)| bytes(row)).sum())?;
        let mut write = || {
            let writing = self
                .connection
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut insert = writing.prepare_cached(
                "INSERT OR REPLACE INTO folders (device, inode, path, files, keys)
                 VALUES (?, ?, ?, ?, ?)",
            )?;
            for (id, path, row) in rows {
                insert.execute(params![
                    id.device as i64,
                    id.inode as i64,
                    path_blob(path),
                    row.files,
                    row.keys
                ])?;
            }
            drop(insert);
            writing.commit()
        };
        let written = write();
        self.healing(written)
    }

    /// Drops the rows at and below `root` whose folders have vanished.
    pub(crate) fn prune(
        &self,
        root: &Path,
        has_vanished: impl Fn(&Path, Identity) -> bool,
    ) -> Result<()> {
        let query = "SELECT path, device, inode FROM folders WHERE path BETWEEN ? AND ?";
        let known = self.below(root, query, |row| {
            Ok(Identity {
                device: row.get::<_, i64>("device")? as u64,
                inode: row.get::<_, i64>("inode")? as u64,
            })
        });
        let mut vanished = self.healing(known)?;
        vanished.retain(|(path, identity)| has_vanished(path, *identity));
        self.healing(self.delete("DELETE FROM folders WHERE path = ?", &vanished))
    }

    /// Reads them all at once, since a reader that waited for the user's disk would hold up
    /// every writer.
    fn below<T>(
        &self,
        root: &Path,
        query: &str,
        read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<(PathBuf, T)>> {
        let mut query = self.connection.prepare(query)?;
        let mut rows = query.query(span(root))?;
        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            let path = path_column(row, "path")?.unwrap_or_default();
            if path.starts_with(root) {
                found.push((path, read(row)?));
            }
        }
        Ok(found)
    }

    fn delete<T>(&self, statement: &str, rows: &[(PathBuf, T)]) -> rusqlite::Result<()> {
        let writing = self.connection.unchecked_transaction()?;
        for (path, _) in rows {
            writing
                .prepare_cached(statement)?
                .execute([path_blob(path)])?;
        }
        writing.commit()
    }

    /// Only if the file still has the stamp that it had then.
    pub fn fingerprint<T: DeserializeOwned>(&self, path: &Path, stamp: Stamp) -> Option<T> {
        let mut query = self
            .connection
            .prepare_cached("SELECT fingerprint FROM pictures WHERE path = ?")
            .ok()?;
        let (then, fingerprint): (wire::Stamp, T) = database::unpack(
            &query
                .query_row([path_blob(path)], |row| {
                    row.get::<_, Vec<u8>>("fingerprint")
                })
                .ok()?,
        )?;
        (Stamp::from(then) == stamp).then_some(fingerprint)
    }

    pub fn store_fingerprints<T: Serialize>(
        &mut self,
        pictures: impl Iterator<Item = (PathBuf, Stamp, T)>,
    ) -> Result<()> {
        room::check_spare(&self.path, 0)?;
        let write = || {
            let writing = self
                .connection
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            let insert = "INSERT OR REPLACE INTO pictures (path, fingerprint) VALUES (?, ?)";
            for (path, stamp, fingerprint) in pictures {
                let blob = database::pack(&(wire::Stamp::from(stamp), fingerprint));
                writing
                    .prepare_cached(insert)?
                    .execute((path_blob(&path), blob))?;
            }
            writing.commit()
        };
        let written = write();
        self.healing(written)
    }

    /// Drops those of pictures that have vanished from below `root`.
    pub fn prune_fingerprints(&self, root: &Path) -> Result<()> {
        let query = "SELECT path FROM pictures WHERE path BETWEEN ? AND ?";
        let mut vanished = self.healing(self.below(root, query, |_| Ok(())))?;
        vanished.retain(|(path, ())| !path.exists());
        self.healing(self.delete("DELETE FROM pictures WHERE path = ?", &vanished))
    }

    /// Reads every row.
    pub fn sightings(&self, wanted: impl Fn(&IndexedFile) -> bool) -> Result<Vec<Sighting>> {
        let search = || {
            let mut query = self.connection.prepare("SELECT path, files FROM folders")?;
            let mut found = Vec::new();
            for folder in query.query_map([], read_folder)? {
                add_sightings(folder?, &wanted, &mut found);
            }
            Ok(found)
        };
        self.healing(search())
    }

    /// Reads only the rows that have one of its keys.
    pub(crate) fn sightings_of(&self, sought: &Sought) -> Result<Vec<Sighting>> {
        let ranges = sought.keys();
        let search = || {
            let prepare = |sql| self.connection.prepare(sql);
            let mut all = prepare("SELECT keys, rowid FROM folders INDEXED BY folder_keys")?;
            let mut one = prepare("SELECT path, files FROM folders WHERE rowid = ?")?;
            let mut rows = all.query([])?;
            let mut found = Vec::new();
            while let Some(row) = rows.next()? {
                let keys = row.get_ref(0)?.as_blob().unwrap_or_default();
                if ranges.iter().any(|it| wire::index::has_key_in(keys, it)) {
                    let folder = one.query_row([row.get::<_, i64>(1)?], read_folder)?;
                    add_sightings(folder, |file| sought.may_be(file), &mut found);
                }
            }
            Ok(found)
        };
        self.healing(search())
    }
}

fn add_sightings(
    (folder, row): (PathBuf, Row),
    wanted: impl Fn(&IndexedFile) -> bool,
    found: &mut Vec<Sighting>,
) {
    let (algorithm, files) = row.files().unwrap_or_default();
    for file in files.iter().filter(|file| wanted(file)) {
        found.push(Sighting {
            path: folder.join(platform::name_from_bytes(file.name)),
            size: file.stamp.size,
            digest: file.digest.map(|digest| (algorithm, Digest(*digest))),
        });
    }
}

fn read_folder(row: &rusqlite::Row) -> rusqlite::Result<(PathBuf, Row)> {
    let path = path_column(row, "path")?.unwrap_or_default();
    let files = row.get("files")?;
    let keys = Vec::new();
    Ok((path, Row { files, keys }))
}

/// The range of stored paths that start like this one.
fn span(root: &Path) -> [Vec<u8>; 2] {
    [
        path_blob(root).to_vec(),
        [path_blob(root), &[0xff]].concat(),
    ]
}
