//! A vault's own record of what was put in it. The blobs are whole without it.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{Format, path_blob, path_column};
use super::{migrations, wire};
use crate::error::{At, FileFormat, Result};
use crate::model::{Algorithm, Digest, Time};

/// This file is also what marks a folder as a vault.
pub(crate) const FILE_NAME: &str = "twinfold-vault.db";

const FORMAT: Format = Format {
    kind: FileFormat::Vault,
    application_id: u32::from_be_bytes(*b"TwfV"),
    pragmas: "PRAGMA synchronous=FULL",
    steps: &[migrations::vault_1::apply],
};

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

    /// Each content comes with its file's path and size.
    pub(crate) fn add(
        &mut self,
        algorithm: Algorithm,
        files: &[(Digest, &Path, u64)],
    ) -> Result<()> {
        let writing = self.connection.transaction().at(&self.path)?;
        let insert = "INSERT OR REPLACE INTO deposits (algorithm, digest, path, size, deposited)
             VALUES (?, ?, ?, ?, ?)";
        let name = wire::algorithm_name(algorithm);
        let now = Time::now().seconds;
        for &(digest, path, size) in files {
            let values = (name, digest.0, path_blob(path), size as i64, now);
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

    pub(crate) fn forget(&mut self, digests: impl Iterator<Item = Digest>) -> Result<()> {
        let writing = self.connection.transaction().at(&self.path)?;
        for digest in digests {
            writing
                .execute("DELETE FROM deposits WHERE digest = ?", [digest.0])
                .at(&self.path)?;
        }
        writing.commit().at(&self.path)
    }
}
