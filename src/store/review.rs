//! The review as it was left, so that it reopens after a quit or a crash.
//!
//! Each part is written only when it changes: the tree once, groups as they come, the ticks at every click.

use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::{self, Format};
use super::room;
use crate::error::{At, Error, Result};
use crate::model::{FileSet, Findings, Group, Stamp};
use crate::platform::Home;

const FORMAT: Format = Format {
    name: "saved review",
    application_id: u32::from_be_bytes(*b"TwfR"),
    pragmas: "PRAGMA page_size=16384; PRAGMA auto_vacuum=FULL; PRAGMA synchronous=NORMAL",
    steps: &[|new| {
        new.execute_batch(
            "CREATE TABLE parts (review INTEGER NOT NULL, kind TEXT NOT NULL, piece BLOB NOT NULL);
             CREATE INDEX by_kind ON parts (kind);",
        )
    }],
};

/// SQLite's limit on one value is a gigabyte, which a very large tree would pass.
const PIECE_BYTES: usize = 16 << 20;

pub struct SavedReview {
    pub id: i64,
    pub findings: Findings,
    pub marks: FileSet,
    /// Files that have been dealt with.
    pub resolved: FileSet,
    pub photos: SavedPhotos,
}

/// The groups of look-alikes that have a tick. They go by path, since photos are listed afresh at each start.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedPhotos {
    /// From 0 for the strictest.
    pub strictness: u8,
    pub groups: Vec<Vec<SavedPhoto>>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedPhoto {
    #[serde(with = "crate::model::stored_path")]
    pub path: PathBuf,
    pub stamp: Stamp,
    pub is_ticked: bool,
}

pub struct Update<'a> {
    pub id: i64,
    /// Replaces whatever was saved before.
    pub findings: Option<&'a Findings>,
    pub more_groups: Vec<&'a Group>,
    pub marks: &'a FileSet,
    pub resolved: &'a FileSet,
    /// With none, those that were saved stay.
    pub photos: Option<SavedPhotos>,
}

fn path(home: &Home) -> PathBuf {
    home.data.join("review.db")
}

impl Update<'_> {
    pub fn save(&self, home: &Home) -> Result<()> {
        let path = path(home);
        let whole = self
            .findings
            .map(|findings| (database::pack(findings), database::pack(&findings.tree)));
        let groups = (!self.more_groups.is_empty()).then(|| database::pack(&self.more_groups));
        if let Some((findings, tree)) = &whole {
            room::check_spare(
                &path,
                findings.len() + tree.len() + groups.as_ref().map_or(0, Vec::len),
            )
            .map_err(|why| {
                Error::Refused(format!("this review cannot be saved for later, as {why}"))
            })?;
        } else if !path.exists() {
            return Ok(());
        }
        let mut connection = FORMAT.open(&path)?;
        let write = || {
            let writing =
                connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
            let put = |kind: &str, blob: Vec<u8>| {
                let insert = |piece| {
                    writing
                        .execute("INSERT INTO parts VALUES (?, ?, ?)", (self.id, kind, piece))
                        .map(drop)
                };
                blob.chunks(PIECE_BYTES).try_for_each(insert)
            };
            if let Some((findings, tree)) = whole {
                writing.execute("DELETE FROM parts", [])?;
                put("findings", findings)?;
                put("tree", tree)?;
            } else if writing.execute(
                "DELETE FROM parts WHERE kind = 'marks' AND review = ?",
                [self.id],
            )? == 0
            {
                // Another window has saved a review of its own since, or there was no room for this one.
                return Ok(());
            }
            if let Some(groups) = groups {
                let batch: i64 =
                    writing.query_row("SELECT max(rowid) FROM parts", [], |row| row.get(0))?;
                put(&format!("groups {batch:012}"), groups)?;
            }
            if let Some(photos) = &self.photos {
                writing.execute("DELETE FROM parts WHERE kind = 'photos'", [])?;
                put("photos", database::pack(photos))?;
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
        match FORMAT
            .open(&path)
            .and_then(|connection| Self::read(&connection, &path))
        {
            Err(error) if database::is_damage(&error) => {
                database::set_aside(&path)?;
                Err(Error::Refused(
                    "the saved review was damaged and has been set aside. Please scan again."
                        .into(),
                ))
            }
            other => other,
        }
    }

    fn read(connection: &Connection, path: &std::path::Path) -> Result<Option<Self>> {
        fn part<T: DeserializeOwned>(
            connection: &Connection,
            path: &std::path::Path,
            kind: &str,
        ) -> Result<T> {
            let mut query = connection
                .prepare("SELECT piece FROM parts WHERE kind = ? ORDER BY rowid")
                .at(path)?;
            let pieces: rusqlite::Result<Vec<Vec<u8>>> = query
                .query_map([kind], |row| row.get(0))
                .at(path)?
                .collect();
            database::unpack(&pieces.at(path)?.concat()).ok_or_else(|| {
                Error::malformed(path, FORMAT.name, format!("its {kind} are damaged"))
            })
        }
        let _reading = connection.unchecked_transaction().at(path)?;
        let mut query = connection
            .prepare("SELECT DISTINCT kind, review FROM parts ORDER BY kind")
            .at(path)?;
        let kinds: rusqlite::Result<Vec<(String, i64)>> = query
            .query_map([], |row| row.try_into())
            .at(path)?
            .collect();
        let kinds = kinds.at(path)?;
        let Some(&(_, id)) = kinds.first() else {
            return Ok(None);
        };
        let mut findings = Findings {
            tree: Arc::new(part(connection, path, "tree")?),
            ..part(connection, path, "findings")?
        };
        for (kind, _) in kinds.iter().filter(|(kind, _)| kind.starts_with("groups")) {
            findings
                .groups
                .extend(part::<Vec<Group>>(connection, path, kind)?);
        }
        let (marks, resolved) = part(connection, path, "marks")?;
        let has_photos = kinds.iter().any(|(kind, _)| kind == "photos");
        let photos = if has_photos {
            part(connection, path, "photos")?
        } else {
            SavedPhotos::default()
        };
        Ok(Some(Self {
            id,
            findings,
            marks,
            resolved,
            photos,
        }))
    }
}
