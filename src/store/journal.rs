//! The record of every change, written and synced before the change is made. Undo and recovery read it.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Row, Transaction, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::database::{self, Format, path_blob, path_column};
use crate::error::{At, Error, Result};
use crate::model::{Algorithm, Attributes, Digest, Identity, Kind, Operation, Tally, Time};
use crate::platform::{Home, faults};

const FORMAT: Format = Format {
    name: "history",
    application_id: u32::from_be_bytes(*b"TwfJ"),
    // A commit is the removal of the rollback journal, and only EXTRA syncs that.
    pragmas: "PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON",
    steps: &[|new| {
        new.execute_batch(
            "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER NOT NULL,
                 operation INTEGER NOT NULL, algorithm INTEGER NOT NULL, nonce INTEGER NOT NULL,
                 subject BLOB, vault BLOB, open INTEGER NOT NULL);
             CREATE TABLE steps (run INTEGER NOT NULL, number INTEGER NOT NULL, operation INTEGER NOT NULL,
                 state INTEGER NOT NULL, path BLOB NOT NULL, keeper BLOB, destination BLOB, digest BLOB,
                 size INTEGER NOT NULL, freed INTEGER NOT NULL, before BLOB NOT NULL, note TEXT NOT NULL,
                 PRIMARY KEY (run, number)) WITHOUT ROWID;",
        )
    }],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// Intended; only the disk knows whether it happened.
    Pending = 0,
    Done = 1,
    Skipped = 2,
    Undoing = 3,
    Undone = 4,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub id: u32,
    pub started: i64,
    pub operation: Operation,
    pub algorithm: Algorithm,
    /// Makes the run's temporary names unlike anybody else's.
    pub nonce: u32,
    /// The folder that it retired.
    pub subject: Option<PathBuf>,
    pub vault: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct RunSummary {
    pub run: Run,
    /// Files that are still changed.
    pub changed: Tally,
    pub removed_folders: u64,
    pub skipped: u64,
    pub undone: u64,
}

impl RunSummary {
    pub fn can_undo(&self) -> bool {
        self.changed.files + self.removed_folders > 0
    }
}

/// A file as it was before its step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Before {
    pub kind: Kind,
    pub identity: Identity,
    pub links: u64,
    /// How many parts of its path lead to the top of its volume.
    pub volume_depth: u16,
    pub attributes: Attributes,
}

impl Before {
    pub fn nothing(kind: Kind) -> Self {
        Self {
            kind,
            identity: Identity::default(),
            links: 0,
            volume_depth: 0,
            attributes: Attributes::default(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub number: u32,
    pub operation: Operation,
    pub state: State,
    pub path: PathBuf,
    pub keeper: Option<PathBuf>,
    /// Where it moves to, or the text of the symlink that takes its place.
    pub destination: Option<PathBuf>,
    pub digest: Option<Digest>,
    pub size: u64,
    pub freed: u64,
    pub before: Before,
    /// Why it was skipped or could not be put back, or what it came back without.
    pub note: String,
}

/// A record that is on disk. Only the journal makes one, and the executor takes nothing else.
#[derive(Debug)]
pub struct Journaled(Record);

impl Deref for Journaled {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.0
    }
}

/// What became of a step.
#[derive(Debug)]
pub struct Settlement {
    pub number: u32,
    pub state: State,
    pub note: String,
    /// Set where the system chose another place than the recorded one.
    pub destination: Option<PathBuf>,
}

impl Settlement {
    pub fn new(record: &Record, state: State, note: impl ToString) -> Self {
        Self {
            number: record.number,
            state,
            note: note.to_string(),
            destination: None,
        }
    }
}

pub struct Journal {
    connection: Connection,
    path: PathBuf,
}

impl Journal {
    fn path(home: &Home) -> PathBuf {
        home.data.join("history.db")
    }

    pub fn exists(home: &Home) -> bool {
        Self::path(home).exists()
    }

    pub fn open(home: &Home) -> Result<Self> {
        let path = Self::path(home);
        Ok(Self {
            connection: FORMAT.open(&path)?,
            path,
        })
    }

    /// For a look-up, which should not make one.
    pub fn if_any(home: &Home) -> Option<Self> {
        Self::exists(home).then(|| Self::open(home).ok()).flatten()
    }

    /// If `error` means damage, renames the journal so that a new one can start, and gives the old one's path.
    pub fn set_aside_if_damaged(home: &Home, error: Error) -> Result<PathBuf> {
        if database::is_damage(&error) {
            database::set_aside(&Self::path(home))
        } else {
            Err(error)
        }
    }

    fn write<T>(&mut self, change: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T> {
        faults::step().at(&self.path)?;
        let writing = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .at(&self.path)?;
        change(&writing)
            .and_then(|result| writing.commit().map(|()| result))
            .at(&self.path)
    }

    pub fn begin(
        &mut self,
        operation: Operation,
        algorithm: Algorithm,
        subject: Option<&Path>,
        vault: Option<&Path>,
    ) -> Result<Run> {
        let query =
            "INSERT INTO runs VALUES (NULL, ?, ?, ?, random() & 0xffffffff, ?, ?, 1) RETURNING *";
        let values = (
            Time::now().seconds,
            operation as u8,
            algorithm as u8,
            subject.map(path_blob),
            vault.map(path_blob),
        );
        self.write(|writing| writing.query_row(query, values, read_run))
    }

    pub fn add(&mut self, run: &Run, records: Vec<Record>) -> Result<Vec<Journaled>> {
        self.write(|writing| {
            let mut insert = writing
                .prepare_cached("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
            records.iter().try_for_each(|record| {
                let values = params![
                    run.id,
                    record.number,
                    record.operation as u8,
                    record.state as u8,
                    path_blob(&record.path),
                    record.keeper.as_deref().map(path_blob),
                    record.destination.as_deref().map(path_blob),
                    record.digest.map(|digest| digest.0),
                    record.size as i64,
                    record.freed as i64,
                    database::pack(&record.before),
                    record.note,
                ];
                insert.execute(values).map(drop)
            })
        })?;
        Ok(records.into_iter().map(Journaled).collect())
    }

    /// Records the intent to put these steps back.
    pub fn begin_undo(&mut self, run: &Run, records: Vec<Record>) -> Result<Vec<Journaled>> {
        let intents: Vec<_> = records
            .iter()
            .map(|record| Settlement::new(record, State::Undoing, ""))
            .collect();
        self.settle(run, &intents, true)?;
        Ok(records.into_iter().map(Journaled).collect())
    }

    /// A run that stays open is looked at by the next recovery.
    pub fn settle(
        &mut self,
        run: &Run,
        settlements: &[Settlement],
        stays_open: bool,
    ) -> Result<()> {
        self.write(|writing| {
            let mut update = writing.prepare_cached(
                "UPDATE steps SET state = ?, note = ?, destination = coalesce(?, destination) WHERE run = ? AND number = ?",
            )?;
            for it in settlements {
                update.execute((it.state as u8, &it.note, it.destination.as_deref().map(path_blob), run.id, it.number))?;
            }
            writing.execute("UPDATE runs SET open = ? WHERE id = ?", (stays_open, run.id)).map(drop)
        })
    }

    fn query<T>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.connection
            .prepare(sql)
            .and_then(|mut query| query.query_map(values, read)?.collect())
            .at(&self.path)
    }

    /// The latest first. Runs in which nothing was attempted are left out.
    pub fn summaries(&self) -> Result<Vec<RunSummary>> {
        let sql = "SELECT runs.*, total(state IN (1, 3) AND is_file), total(iif(state IN (1, 3), size, 0)),
                       total(state IN (1, 3) AND step = 7), total(state = 2 AND is_file), total(state = 4 AND is_file)
                   FROM (SELECT run, state, size, operation AS step, operation < 7 AS is_file FROM steps) JOIN runs ON run = id
                   GROUP BY run ORDER BY run DESC";
        self.query(sql, [], |row| {
            let total = |column| row.get::<_, f64>(column).map(|total| total as u64);
            Ok(RunSummary {
                run: read_run(row)?,
                changed: Tally {
                    files: total(8)?,
                    bytes: total(9)?,
                },
                removed_folders: total(10)?,
                skipped: total(11)?,
                undone: total(12)?,
            })
        })
    }

    pub fn run(&self, id: u32) -> Result<Run> {
        let found = self
            .query("SELECT * FROM runs WHERE id = ?", [id], read_run)?
            .pop();
        found.ok_or_else(|| {
            Error::Refused(format!(
                "there is no run {id}; `twinfold history` lists them"
            ))
        })
    }

    /// The folders whose vault some step has gone into.
    pub fn vaults(&self) -> Result<Vec<PathBuf>> {
        let sql = "SELECT DISTINCT vault FROM runs WHERE vault NOT NULL
                   AND EXISTS (SELECT 1 FROM steps WHERE run = id AND state IN (1, 3, 4) AND digest NOT NULL)";
        self.query(sql, [], |row| path_column(row, 0)?.ok_or_else(corrupt))
    }

    pub fn open_runs(&self) -> Result<Vec<Run>> {
        self.query("SELECT * FROM runs WHERE open", [], read_run)
    }

    pub fn records(&self, run: &Run) -> Result<Vec<Record>> {
        self.query(
            "SELECT * FROM steps WHERE run = ? ORDER BY number",
            [run.id],
            read_record,
        )
    }

    /// The steps that a dead process left half done.
    pub fn unsettled(&self, run: &Run) -> Result<Vec<Journaled>> {
        let sql = "SELECT * FROM steps WHERE run = ? AND state IN (0, 3) ORDER BY number";
        self.query(sql, [run.id], |row| read_record(row).map(Journaled))
    }

    /// Every place where some run saw or put a content, with its size.
    pub fn sightings(
        &self,
        wanted: impl Fn(&Digest) -> bool,
    ) -> Result<Vec<super::index::Sighting>> {
        let search = || {
            let mut query = self.connection.prepare(
                "SELECT digest, algorithm, size, keeper, iif(steps.operation = 4, NULL, destination), path
                 FROM steps JOIN runs ON run = id WHERE digest IS NOT NULL",
            )?;
            let (mut rows, mut found) = (query.query([])?, Vec::new());
            while let Some(row) = rows.next()? {
                let digest = Digest(row.get(0)?);
                for column in (3..6).filter(|_| wanted(&digest)) {
                    let (size, digest) = (
                        row.get::<_, i64>(2)? as u64,
                        Some((one_of(&Algorithm::ALL, row, 1)?, digest)),
                    );
                    found.extend(
                        path_column(row, column)?.map(|path| super::index::Sighting {
                            path,
                            size,
                            digest,
                        }),
                    );
                }
            }
            Ok::<_, rusqlite::Error>(found)
        };
        search().at(&self.path)
    }
}

fn corrupt() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(
        rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT),
        None,
    )
}

fn one_of<T: Copy>(all: &[T], row: &Row, column: usize) -> rusqlite::Result<T> {
    all.get(usize::from(row.get::<_, u8>(column)?))
        .copied()
        .ok_or_else(corrupt)
}

fn read_run(row: &Row) -> rusqlite::Result<Run> {
    Ok(Run {
        id: row.get(0)?,
        started: row.get(1)?,
        operation: one_of(&Operation::ALL, row, 2)?,
        algorithm: one_of(&Algorithm::ALL, row, 3)?,
        nonce: row.get(4)?,
        subject: path_column(row, 5)?,
        vault: path_column(row, 6)?,
    })
}

fn read_record(row: &Row) -> rusqlite::Result<Record> {
    Ok(Record {
        number: row.get(1)?,
        operation: one_of(&Operation::ALL, row, 2)?,
        state: one_of(
            &[
                State::Pending,
                State::Done,
                State::Skipped,
                State::Undoing,
                State::Undone,
            ],
            row,
            3,
        )?,
        path: path_column(row, 4)?.ok_or_else(corrupt)?,
        keeper: path_column(row, 5)?,
        destination: path_column(row, 6)?,
        digest: row.get::<_, Option<[u8; 32]>>(7)?.map(Digest),
        size: row.get::<_, i64>(8)? as u64,
        freed: row.get::<_, i64>(9)? as u64,
        before: database::unpack(row.get_ref(10)?.as_bytes()?).ok_or_else(corrupt)?,
        note: row.get(11)?,
    })
}
