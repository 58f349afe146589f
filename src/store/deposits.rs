//! A vault's own record of what was put in it. The blobs are whole without it.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{Format, path_blob, path_column};
use super::{migrations, wire};
use crate::error::{At, FileFormat, Result};
use crate::model::{Algorithm, Digest};

/// This file is also what marks a folder as a vault.
pub(crate) const FILE_NAME: &str = "twinfold-vault.db";

const FORMAT: Format = Format {
    kind: FileFormat::Vault,
    application_id: u32::from_be_bytes(*b"TwfV"),
    pragmas: "PRAGMA synchronous=FULL",
    steps: &[migrations::vault_1::apply],
};

#[derive(Clone)]
pub(crate) struct Deposit {
    pub algorithm: Algorithm,
    pub digest: Digest,
    /// Where the file was.
    pub path: PathBuf,
    pub size: u64,
    pub deposited: i64,
}

pub(crate) struct Deposits {
    connection: Connection,
    path: PathBuf,
}

impl Deposits {
    pub(crate) fn open(vault: &Path) -> Result<Self> {
        let path = vault.join(FILE_NAME);
        Ok(Self {
            connection: FORMAT.open(&path)?,
            path,
        })
    }

    pub(crate) fn add(&mut self, deposits: &[Deposit]) -> Result<()> {
        let writing = self.connection.transaction().at(&self.path)?;
        let insert = "INSERT OR REPLACE INTO deposits (algorithm, digest, path, size, deposited)
             VALUES (?, ?, ?, ?, ?)";
        for it in deposits {
            let name = wire::algorithm_name(it.algorithm);
            let values = (
                name,
                it.digest.0,
                path_blob(&it.path),
                it.size as i64,
                it.deposited,
            );
            writing
                .prepare_cached(insert)
                .and_then(|mut it| it.execute(values))
                .at(&self.path)?;
        }
        writing.commit().at(&self.path)
    }

    pub(crate) fn all(&self) -> Result<Vec<Deposit>> {
        let read = |row: &rusqlite::Row| {
            Ok(Deposit {
                algorithm: wire::algorithm_named(row.get_ref("algorithm")?.as_str()?)
                    .unwrap_or_default(),
                digest: Digest(row.get("digest")?),
                path: path_column(row, "path")?.unwrap_or_default(),
                size: row.get::<_, i64>("size")? as u64,
                deposited: row.get("deposited")?,
            })
        };
        self.connection
            .prepare("SELECT * FROM deposits")
            .and_then(|mut query| query.query_map([], read)?.collect())
            .at(&self.path)
    }

    /// One that a run has renewed since it was read stays.
    pub(crate) fn forget(&mut self, deposits: &[Deposit]) -> Result<()> {
        let writing = self.connection.transaction().at(&self.path)?;
        let delete = "DELETE FROM deposits WHERE digest = ? AND path = ? AND deposited = ?";
        for it in deposits {
            writing
                .prepare_cached(delete)
                .and_then(|mut row| row.execute((it.digest.0, path_blob(&it.path), it.deposited)))
                .at(&self.path)?;
        }
        writing.commit().at(&self.path)
    }
}
