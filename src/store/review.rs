//! The review as it was left, so that it reopens after a quit or a crash.
//!
//! Each part is written only when it changes: the tree once, groups as they come, the ticks at every click.

mod choices;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};

pub(crate) use choices::{Choices, SavedArchive, SavedPhoto, SavedPhotos};

use super::database::{self, Format};
use super::{migrations, room, wire};
use crate::error::{At, Error, FileFormat, Flaw, Result, ReviewPart, StoreFault};
use crate::model::{FileSet, Findings, Group, WordedFindings};
use crate::platform::Home;

const FORMAT: Format = Format {
    kind: FileFormat::SavedReview,
    application_id: u32::from_be_bytes(*b"TwfR"),
    pragmas: "PRAGMA synchronous=FULL",
    steps: &[migrations::review_1::apply, migrations::review_2::apply],
};

/// SQLite's limit on one value is a gigabyte, which a very large tree would pass.
const PIECE_BYTES: usize = 16 << 20;

pub struct SavedReview {
    pub id: i64,
    pub findings: Findings,
    pub marks: FileSet,
    pub choices: Choices,
    /// Files that have been dealt with.
    pub resolved: FileSet,
    pub photos: SavedPhotos,
    pub archives: Vec<SavedArchive>,
}

pub struct Update<'a> {
    pub id: i64,
    /// Replaces whatever was saved before.
    pub findings: Option<WordedFindings<'a>>,
    pub more_groups: Vec<&'a Group>,
    pub marks: &'a FileSet,
    pub choices: &'a Choices,
    pub resolved: &'a FileSet,
    /// With none, those that were saved stay.
    pub photos: Option<SavedPhotos>,
    pub archives: &'a [SavedArchive],
}

fn path(home: &Home) -> PathBuf {
    home.data.join("review.db")
}

fn open(path: &Path) -> Result<Connection> {
    FORMAT.open_preparing(path, |blank, version| match version {
        0 => migrations::review_1::prepare(blank),
        _ => Ok(()),
    })
}

/// The parts of an update that may be large, encoded before the file is locked.
struct Encoded {
    /// The findings and their tree, or nothing.
    start: Vec<(&'static str, Vec<u8>)>,
    groups: Option<Vec<u8>>,
}

impl Encoded {
    fn bytes(&self) -> usize {
        let start: usize = self.start.iter().map(|(_, blob)| blob.len()).sum();
        start + self.groups.as_ref().map_or(0, Vec::len)
    }
}

impl Update<'_> {
    pub fn save(&self, home: &Home) -> Result<()> {
        let path = path(home);
        let encoded = self.encode();
        if self.findings.is_some() {
            room::check_spare(&path, encoded.bytes()).map_err(|error| match error {
                Error::Store(StoreFault::LittleRoom { free }) => {
                    StoreFault::NoRoomForReview { free }.into()
                }
                other => other,
            })?;
        } else if !path.exists() {
            return Ok(());
        }
        self.write(&mut open(&path)?, &encoded).at(&path)
    }

    fn encode(&self) -> Encoded {
        let mut start = Vec::new();
        if let Some(worded) = &self.findings {
            start.push(("findings", wire::review::encode_findings(worded)));
            start.push(("tree", wire::tree::encode(&worded.findings.tree)));
        }
        let has_groups = !self.more_groups.is_empty();
        let groups = has_groups.then(|| wire::review::encode_groups(&self.more_groups));
        Encoded { start, groups }
    }

    fn write(&self, connection: &mut Connection, encoded: &Encoded) -> rusqlite::Result<()> {
        let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if self.findings.is_some() {
            writing.execute("DELETE FROM parts", [])?;
        } else {
            let old_marks = "DELETE FROM parts WHERE kind = 'marks' AND review = ?";
            if writing.execute(old_marks, [self.id])? == 0 {
                // Another window has saved a review since, or there was no room for this one.
                return Ok(());
            }
        }
        for (kind, blob) in &encoded.start {
            self.insert(&writing, kind, blob)?;
        }
        if let Some(groups) = &encoded.groups {
            let query = "SELECT max(rowid) AS last FROM parts";
            let batch: i64 = writing.query_row(query, [], |row| row.get("last"))?;
            self.insert(&writing, &format!("groups {batch:012}"), groups)?;
        }
        if let Some(photos) = &self.photos {
            writing.execute("DELETE FROM parts WHERE kind = 'photos'", [])?;
            self.insert(&writing, "photos", &wire::review::encode_photos(photos))?;
        }
        writing.execute(
            "DELETE FROM parts WHERE kind IN ('archives', 'choices')",
            [],
        )?;
        if !self.archives.is_empty() {
            self.insert(
                &writing,
                "archives",
                &wire::review::encode_archives(self.archives),
            )?;
        }
        if !self.choices.is_empty() {
            let choices = wire::review::encode_choices(self.choices);
            self.insert(&writing, "choices", &choices)?;
        }
        let ticks = wire::review::encode_ticks(self.marks, self.resolved);
        self.insert(&writing, "marks", &ticks)?;
        writing.commit()
    }

    fn insert(&self, writing: &Connection, kind: &str, blob: &[u8]) -> rusqlite::Result<()> {
        for piece in blob.chunks(PIECE_BYTES) {
            writing.execute(
                "INSERT INTO parts (review, kind, piece) VALUES (?, ?, ?)",
                (self.id, kind, piece),
            )?;
        }
        Ok(())
    }
}

impl SavedReview {
    pub(crate) fn exists(home: &Home) -> bool {
        path(home).exists()
    }

    /// A damaged file is set aside, and that is the error.
    pub fn load(home: &Home) -> Result<Option<Self>> {
        let path = path(home);
        // A read that fails in passing looks like damage, but only once.
        for _ in 0..2 {
            match Self::read(&path) {
                Err(error) if database::is_damage(&error) => {}
                other => return other,
            }
        }
        database::set_aside(&path)?;
        Err(StoreFault::ReviewSetAside.into())
    }

    fn read(path: &Path) -> Result<Option<Self>> {
        let mut connection = open(path)?;
        let reading = connection.transaction().at(path)?;
        let kinds = kinds(&reading).at(path)?;
        let Some(&(_, id)) = kinds.first() else {
            return Ok(None);
        };
        let part = |kind| part(&reading, kind).at(path);
        let damaged = |part| Error::malformed(path, FORMAT.kind, Flaw::DamagedPart(part));

        let tree =
            wire::tree::decode(&part("tree")?).ok_or_else(|| damaged(ReviewPart::Folders))?;
        let (marks, resolved) = wire::review::decode_ticks(&part("marks")?, &tree)
            .ok_or_else(|| damaged(ReviewPart::Ticks))?;
        let mut findings = wire::review::decode_findings(&part("findings")?, tree)
            .ok_or_else(|| damaged(ReviewPart::Findings))?;
        let mut photos = SavedPhotos::default();
        let mut choices = Choices::default();
        let mut archives = Vec::new();
        for (kind, _) in &kinds {
            if kind.starts_with("groups") {
                let groups = wire::review::decode_groups(&part(kind)?, &findings.tree);
                findings
                    .groups
                    .extend(groups.ok_or_else(|| damaged(ReviewPart::Groups))?);
            } else if kind == "choices" {
                choices = wire::review::decode_choices(&part(kind)?, &findings.tree)
                    .ok_or_else(|| damaged(ReviewPart::Choices))?;
            } else if kind == "archives" {
                archives = wire::review::decode_archives(&part(kind)?)
                    .ok_or_else(|| damaged(ReviewPart::Ticks))?;
            } else if kind == "photos" {
                photos = wire::review::decode_photos(&part(kind)?)
                    .ok_or_else(|| damaged(ReviewPart::Photos))?;
            }
        }
        Ok(Some(Self {
            id,
            findings,
            marks,
            choices,
            resolved,
            photos,
            archives,
        }))
    }
}

/// The name of each part, with the id of its review. Batches of groups come in the order saved.
fn kinds(reading: &Connection) -> rusqlite::Result<Vec<(String, i64)>> {
    reading
        .prepare("SELECT DISTINCT kind, review FROM parts ORDER BY kind")?
        .query_map([], |row| Ok((row.get("kind")?, row.get("review")?)))?
        .collect()
}

fn part(reading: &Connection, kind: &str) -> rusqlite::Result<Vec<u8>> {
    let mut query = reading.prepare("SELECT piece FROM parts WHERE kind = ? ORDER BY rowid")?;
    let mut rows = query.query([kind])?;
    let mut blob = Vec::new();
    while let Some(row) = rows.next()? {
        // A piece of another type is damage, which the checksum then shows.
        blob.extend_from_slice(row.get_ref("piece")?.as_blob().unwrap_or_default());
    }
    Ok(blob)
}
