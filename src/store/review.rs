//! The review as it was left, so that it reopens after a quit or a crash.
//!
//! Each part is written only when it changes: the tree once, groups as they come, the ticks at every click.

use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::Connection;
use serde::de::DeserializeOwned;

use super::database::{self, Format};
use crate::error::{At, Error, Result};
use crate::model::{FileSet, Findings, Group};
use crate::platform::Home;

const FORMAT: Format = Format {
    name: "saved review",
    application_id: u32::from_be_bytes(*b"TwfR"),
    version: 1,
    pragmas: "PRAGMA page_size=16384; PRAGMA auto_vacuum=FULL; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    schema: "CREATE TABLE parts (review INTEGER NOT NULL, kind TEXT NOT NULL, piece BLOB NOT NULL);
             CREATE INDEX by_kind ON parts (kind);",
};

/// SQLite's limit on one value is a gigabyte, which a very large tree would pass.
const PIECE_BYTES: usize = 16 << 20;

pub struct SavedReview {
    pub id: i64,
    pub findings: Findings,
    pub marks: FileSet,
    /// Files that have been dealt with.
    pub resolved: FileSet,
}

pub struct Update<'a> {
    pub id: i64,
    /// Replaces whatever was saved before.
    pub findings: Option<&'a Findings>,
    pub more_groups: Vec<&'a Group>,
    pub marks: &'a FileSet,
    pub resolved: &'a FileSet,
}

fn path(home: &Home) -> PathBuf {
    home.data.join("review.db")
}

impl Update<'_> {
    pub fn save(&self, home: &Home) -> Result<()> {
        let path = path(home);
        let mut connection = FORMAT.open(&path)?;
        let mut write = || {
            let writing = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
            let put = |kind: &str, blob: Vec<u8>| {
                let insert =
                    |piece| writing.execute("INSERT INTO parts VALUES (?, ?, ?)", (self.id, kind, piece)).map(drop);
                blob.chunks(PIECE_BYTES).try_for_each(insert)
            };
            if let Some(findings) = self.findings {
                writing.execute("DELETE FROM parts", [])?;
                put("findings", database::pack(findings))?;
                put("tree", database::pack(&findings.tree))?;
            } else if writing.execute("DELETE FROM parts WHERE kind = 'marks' AND review = ?", [self.id])? == 0 {
                // Another window has saved a review of its own since.
                return Ok(());
            }
            if !self.more_groups.is_empty() {
                let batch: i64 = writing.query_row("SELECT max(rowid) FROM parts", [], |row| row.get(0))?;
                put(&format!("groups {batch:012}"), database::pack(&self.more_groups))?;
            }
            put("marks", database::pack(&(self.marks, self.resolved)))?;
            writing.commit()
        };
        write().at(&path)
    }
}

impl SavedReview {
    pub fn exists(home: &Home) -> bool {
        path(home).exists()
    }

    /// A damaged file is set aside, and that is the error.
    pub fn load(home: &Home) -> Result<Option<Self>> {
        let path = path(home);
        match FORMAT.open(&path).and_then(|connection| Self::read(&connection, &path)) {
            Err(error) if database::is_damage(&error) => {
                database::set_aside(&path)?;
                Err(Error::Refused("the saved review was damaged and has been set aside. Please scan again.".into()))
            }
            other => other,
        }
    }

    fn read(connection: &Connection, path: &std::path::Path) -> Result<Option<Self>> {
        fn part<T: DeserializeOwned>(connection: &Connection, path: &std::path::Path, kind: &str) -> Result<T> {
            let mut query = connection.prepare("SELECT piece FROM parts WHERE kind = ? ORDER BY rowid").at(path)?;
            let pieces: rusqlite::Result<Vec<Vec<u8>>> = query.query_map([kind], |row| row.get(0)).at(path)?.collect();
            database::unpack(&pieces.at(path)?.concat())
                .ok_or_else(|| Error::malformed(path, FORMAT.name, format!("its {kind} are damaged")))
        }
        let _reading = connection.unchecked_transaction().at(path)?;
        let mut query = connection.prepare("SELECT DISTINCT kind, review FROM parts ORDER BY kind").at(path)?;
        let kinds: rusqlite::Result<Vec<(String, i64)>> = query.query_map([], |row| row.try_into()).at(path)?.collect();
        let kinds = kinds.at(path)?;
        let Some(&(_, id)) = kinds.first() else { return Ok(None) };
        let mut findings =
            Findings { tree: Arc::new(part(connection, path, "tree")?), ..part(connection, path, "findings")? };
        for (kind, _) in kinds.iter().filter(|(kind, _)| kind.starts_with("groups")) {
            findings.groups.extend(part::<Vec<Group>>(connection, path, kind)?);
        }
        let (marks, resolved) = part(connection, path, "marks")?;
        Ok(Some(Self { id, findings, marks, resolved }))
    }
}
