//! A vault's own record of what was put in it. The blobs are whole without it.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{Format, path_blob, path_column};
use crate::error::{At, Result};
use crate::model::{Algorithm, Digest, Time};

/// This file is also what marks a folder as a vault.
pub const FILE_NAME: &str = "twinfold-vault.db";

const FORMAT: Format = Format {
    name: "vault",
    application_id: u32::from_be_bytes(*b"TwfV"),
    pragmas: "PRAGMA synchronous=FULL",
    steps: &[|new| {
        new.execute_batch(
            "CREATE TABLE deposits (algorithm TEXT NOT NULL, digest BLOB NOT NULL, path BLOB NOT NULL, size INTEGER NOT NULL,
                 deposited INTEGER NOT NULL, PRIMARY KEY (digest, algorithm, path)) WITHOUT ROWID;",
        )
    }],
};

pub struct Deposit {
    pub algorithm: Algorithm,
    pub digest: Digest,
    /// Where the file was.
    pub path: PathBuf,
    pub size: u64,
    pub deposited: i64,
}

pub struct Deposits {
    connection: Connection,
    path: PathBuf,
}

impl Deposits {
    pub fn open(vault: &Path) -> Result<Self> {
        let path = vault.join(FILE_NAME);
        Ok(Self {
            connection: FORMAT.open(&path)?,
            path,
        })
    }

    pub fn add(&self, algorithm: Algorithm, digest: Digest, path: &Path, size: u64) -> Result<()> {
        let values = (
            algorithm.name(),
            digest.0,
            path_blob(path),
            size as i64,
            Time::now().seconds,
        );
        self.connection
            .execute(
                "INSERT OR REPLACE INTO deposits VALUES (?, ?, ?, ?, ?)",
                values,
            )
            .map(drop)
            .at(&self.path)
    }

    pub fn all(&self) -> Result<Vec<Deposit>> {
        let read = |row: &rusqlite::Row| {
            Ok(Deposit {
                algorithm: Algorithm::named(row.get_ref(0)?.as_str()?).unwrap_or_default(),
                digest: Digest(row.get(1)?),
                path: path_column(row, 2)?.unwrap_or_default(),
                size: row.get::<_, i64>(3)? as u64,
                deposited: row.get(4)?,
            })
        };
        self.connection
            .prepare("SELECT * FROM deposits")
            .and_then(|mut query| query.query_map([], read)?.collect())
            .at(&self.path)
    }

    pub fn forget(&mut self, digests: impl Iterator<Item = Digest>) -> Result<()> {
        let writing = self.connection.transaction().at(&self.path)?;
        let forgotten = { digests }.try_for_each(|digest| {
            writing
                .execute("DELETE FROM deposits WHERE digest = ?", [digest.0])
                .map(drop)
        });
        forgotten.and_then(|()| writing.commit()).at(&self.path)
    }
}
