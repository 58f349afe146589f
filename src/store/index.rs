//! Samples and digests from earlier scans. It only saves reading: it may be thrown away, and it never
//! authorises an action.
//!
//! There is one row per folder, not per file, because a million inserts would cost more than the scan.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::{self, Format, path_blob, path_column};
use super::room;
use crate::error::{At, Result};
use crate::model::{Algorithm, Digest, Identity, Sample, Stamp};
use crate::platform::{self, Home};

const FORMAT: Format = Format {
    name: "index",
    application_id: u32::from_be_bytes(*b"TwfI"),
    // Losing the last rows to a power cut costs a reread, and each row has a checksum, so nothing is synced.
    pragmas: "PRAGMA page_size=16384; PRAGMA synchronous=OFF",
    steps: &[|new| {
        new.execute_batch(
            "CREATE TABLE folders (device INTEGER NOT NULL, inode INTEGER NOT NULL, path BLOB NOT NULL UNIQUE,
                 files BLOB NOT NULL, UNIQUE (device, inode));
             CREATE TABLE pictures (path BLOB NOT NULL UNIQUE, fingerprint BLOB NOT NULL);",
        )
    }],
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IndexedFile<'a> {
    #[serde(with = "serde_bytes")]
    pub name: &'a [u8],
    pub stamp: Stamp,
    pub sample: Option<Sample>,
    #[serde(with = "serde_bytes")]
    pub digest: Option<&'a [u8; 32]>,
    /// Files with one size, sample and number here were compared with each other; any that has no digest was
    /// found to be unlike the rest. Zero for none.
    pub comparison: u64,
}

/// One folder's files, packed.
pub struct Row(Vec<u8>);

impl Row {
    pub fn new(algorithm: Algorithm, files: &[IndexedFile]) -> Self {
        Self(database::pack(&(algorithm, files)))
    }

    /// `None` if it is damaged.
    pub fn files(&self) -> Option<(Algorithm, Vec<IndexedFile<'_>>)> {
        postcard::from_bytes(database::checked(&self.0)?).ok()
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

    /// A damaged index is started afresh.
    pub fn open(home: &Home) -> Result<Self> {
        let path = Self::path(home);
        if !path.exists() {
            room::check_spare(&path, 0)?;
        }
        let connection = match FORMAT.open(&path) {
            Err(error) if database::is_damage(&error) => {
                database::discard(&path).and_then(|()| FORMAT.open(&path))
            }
            other => other,
        }?;
        Ok(Self { connection, path })
    }

    /// For a look-up, which should not make one.
    pub fn if_any(home: &Home) -> Option<Self> {
        Self::path(home)
            .exists()
            .then(|| Self::open(home).ok())
            .flatten()
    }

    pub fn size_on_disk(home: &Home) -> u64 {
        Self::path(home).metadata().map_or(0, |file| file.len())
    }

    pub(super) fn discard(home: &Home) -> Result<()> {
        database::discard(&Self::path(home))
    }

    /// Empties it in place, as another process may have it open.
    pub fn clear(home: &Home) -> Result<()> {
        let index = Self::open(home)?;
        let done = index.connection.execute_batch(
            "DELETE FROM folders; DELETE FROM pictures; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)",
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
    pub fn knows(home: &Home, roots: &[PathBuf]) -> bool {
        let query = "SELECT EXISTS (SELECT 1 FROM folders WHERE path BETWEEN ? AND ?)";
        Self::if_any(home).is_some_and(|index| {
            roots.iter().any(|root| {
                index
                    .connection
                    .query_row(query, span(root), |row| row.get(0))
                    == Ok(true)
            })
        })
    }

    /// Each folder's row, with the path that it was stored under.
    pub fn rows(
        &self,
        folders: impl Iterator<Item = Identity>,
    ) -> Result<Vec<Option<(PathBuf, Row)>>> {
        let read = || {
            let reading = self.connection.unchecked_transaction()?;
            let mut query = reading
                .prepare_cached("SELECT path, files FROM folders WHERE device = ? AND inode = ?")?;
            let found = |row: &rusqlite::Row| {
                Ok((path_column(row, 0)?.unwrap_or_default(), Row(row.get(1)?)))
            };
            folders
                .map(|id| {
                    query
                        .query_row([id.device as i64, id.inode as i64], found)
                        .optional()
                })
                .collect()
        };
        self.healing(read())
    }

    pub fn store(&mut self, rows: &[(Identity, PathBuf, Row)]) -> Result<()> {
        room::check_spare(&self.path, rows.iter().map(|(.., row)| row.0.len()).sum())?;
        let mut write = || {
            let writing = self
                .connection
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut insert =
                writing.prepare_cached("INSERT OR REPLACE INTO folders VALUES (?, ?, ?, ?)")?;
            for (id, path, row) in rows {
                insert.execute(params![
                    id.device as i64,
                    id.inode as i64,
                    path_blob(path),
                    row.0
                ])?;
            }
            drop(insert);
            writing.commit()
        };
        let written = write();
        self.healing(written)
    }

    /// Drops the rows at and below `root` whose folders have vanished.
    pub fn prune(&self, root: &Path, has_vanished: impl Fn(&Path, Identity) -> bool) -> Result<()> {
        let prune = || {
            let mut query = self
                .connection
                .prepare("SELECT path, device, inode FROM folders WHERE path BETWEEN ? AND ?")?;
            let mut rows = query.query(span(root))?;
            let mut vanished = Vec::new();
            while let Some(row) = rows.next()? {
                let path = path_column(row, 0)?.unwrap_or_default();
                let identity = Identity {
                    device: row.get::<_, i64>(1)? as u64,
                    inode: row.get::<_, i64>(2)? as u64,
                };
                if path.starts_with(root) && has_vanished(&path, identity) {
                    vanished.push(path);
                }
            }
            let writing = self.connection.unchecked_transaction()?;
            for path in vanished {
                writing
                    .prepare_cached("DELETE FROM folders WHERE path = ?")?
                    .execute([path_blob(&path)])?;
            }
            writing.commit()
        };
        self.healing(prune())
    }

    /// Only if the file still has the stamp that it had then.
    pub fn fingerprint<T: DeserializeOwned>(&self, path: &Path, stamp: Stamp) -> Option<T> {
        let mut query = self
            .connection
            .prepare_cached("SELECT fingerprint FROM pictures WHERE path = ?")
            .ok()?;
        let (then, fingerprint): (Stamp, T) = database::unpack(
            &query
                .query_row([path_blob(path)], |row| row.get::<_, Vec<u8>>(0))
                .ok()?,
        )?;
        (then == stamp).then_some(fingerprint)
    }

    pub fn store_fingerprints<T: Serialize>(
        &mut self,
        mut pictures: impl Iterator<Item = (PathBuf, Stamp, T)>,
    ) -> Result<()> {
        room::check_spare(&self.path, 0)?;
        let written = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .and_then(|writing| {
                let insert = |(path, stamp, fingerprint): (PathBuf, Stamp, T)| {
                    let values = (path_blob(&path), database::pack(&(stamp, fingerprint)));
                    writing
                        .prepare_cached("INSERT OR REPLACE INTO pictures VALUES (?, ?)")?
                        .execute(values)
                        .map(drop)
                };
                pictures
                    .try_for_each(insert)
                    .and_then(|()| writing.commit())
            });
        self.healing(written)
    }

    /// Drops those of pictures that have vanished from below `root`.
    pub fn prune_fingerprints(&self, root: &Path) -> Result<()> {
        let prune = || {
            let mut query = self
                .connection
                .prepare("SELECT path FROM pictures WHERE path BETWEEN ? AND ?")?;
            let paths: Vec<_> = query
                .query_map(span(root), |row| path_column(row, 0))?
                .collect::<rusqlite::Result<_>>()?;
            let mut vanished = paths
                .iter()
                .flatten()
                .filter(|path| path.starts_with(root) && !path.exists());
            vanished.try_for_each(|path| {
                self.connection
                    .execute("DELETE FROM pictures WHERE path = ?", [path_blob(path)])
                    .map(drop)
            })
        };
        self.healing(prune())
    }

    pub fn sightings(&self, wanted: impl Fn(&IndexedFile) -> bool) -> Result<Vec<Sighting>> {
        let search = || {
            let mut query = self.connection.prepare("SELECT path, files FROM folders")?;
            let mut rows = query.query([])?;
            let mut found = Vec::new();
            while let Some(row) = rows.next()? {
                let (folder, row) = (path_column(row, 0)?.unwrap_or_default(), Row(row.get(1)?));
                let (algorithm, files) = row.files().unwrap_or_default();
                found.extend(
                    files
                        .iter()
                        .filter(|file| wanted(file))
                        .map(|file| Sighting {
                            path: folder.join(platform::name_from_bytes(file.name)),
                            size: file.stamp.size,
                            digest: file.digest.map(|digest| (algorithm, Digest(*digest))),
                        }),
                );
            }
            Ok(found)
        };
        self.healing(search())
    }
}

/// The range of stored paths that start like this one.
fn span(root: &Path) -> [Vec<u8>; 2] {
    [
        path_blob(root).to_vec(),
        [path_blob(root), &[0xff]].concat(),
    ]
}
