//! The record of every change, written and synced before the change is made. Undo and recovery read it.

mod freeing;
mod merges;
mod reading;
mod reasons;
mod record;
mod search;
mod version_1;
mod version_2;
mod wire;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, Transaction, TransactionBehavior, named_params};

pub(crate) use record::{Before, Freed, Journaled, Record, Run, RunSummary, Settlement, State};
pub(crate) use search::Hit;

use super::database::{self, Format, path_blob};
use super::vault_address;
use crate::error::{At, Error, FileFormat, OrLog, Result};
use crate::model::{Algorithm, Mount, Operation, Time, VaultAddress};
use crate::platform::{Home, faults};
use wire::Numbered;

const FORMAT: Format = Format {
    kind: FileFormat::History,
    application_id: u32::from_be_bytes(*b"TwfJ"),
    // A commit is the removal of the rollback journal, and only EXTRA syncs that.
    pragmas: "PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON",
    steps: &[version_1::create, version_2::migrate],
};

/// Where some steps take place, as far as the run has not recorded that yet.
#[derive(Default)]
pub(crate) struct Surroundings {
    pub mounts: Vec<Mount>,
    /// The folders above the files, in case undo has to make one again.
    pub folders: Vec<(PathBuf, Before)>,
}

pub(crate) struct Journal {
    connection: Connection,
    path: PathBuf,
}

impl Journal {
    fn path(home: &Home) -> PathBuf {
        home.data.join("history.db")
    }

    pub(crate) fn exists(home: &Home) -> bool {
        Self::path(home).exists()
    }

    pub(crate) fn open(home: &Home) -> Result<Self> {
        let path = Self::path(home);
        Ok(Self {
            connection: FORMAT.open(&path)?,
            path,
        })
    }

    /// For a look-up, which should not make one.
    pub(crate) fn if_any(home: &Home) -> Option<Self> {
        if Self::exists(home) {
            Self::open(home).or_log("open the history")
        } else {
            None
        }
    }

    /// If `error` means damage, renames the journal so that a new one can start, and gives the old
    /// one's path.
    pub(crate) fn set_aside_if_damaged(home: &Home, error: Error) -> Result<PathBuf> {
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
        let result = change(&writing).at(&self.path)?;
        writing.commit().at(&self.path)?;
        Ok(result)
    }

    pub(crate) fn begin(
        &mut self,
        operation: Operation,
        algorithm: Algorithm,
        subject: Option<&Path>,
        vault: Option<&VaultAddress>,
    ) -> Result<Run> {
        let query = "INSERT INTO runs (started, operation, algorithm, nonce, subject, vault, open)
            VALUES (:started, :operation, :algorithm, random() & 0xffffffff, :subject, :vault, 1)
            RETURNING *";
        let vault = vault.map(vault_address::encode);
        let values = named_params! {
            ":started": Time::now().seconds,
            ":operation": operation.number(),
            ":algorithm": algorithm.number(),
            ":subject": subject.map(path_blob),
            ":vault": vault.as_deref().map(path_blob),
        };
        self.write(|writing| writing.query_row(query, values, wire::read_run))
    }

    pub(crate) fn add(
        &mut self,
        run: &Run,
        records: Vec<Record>,
        surroundings: &Surroundings,
    ) -> Result<Vec<Journaled>> {
        self.write(|writing| {
            for mount in &surroundings.mounts {
                writing.execute(
                    "INSERT OR IGNORE INTO mounts (run, point, volume, root) VALUES (?, ?, ?, ?)",
                    (
                        run.id,
                        path_blob(&mount.point),
                        &mount.volume,
                        path_blob(&mount.root),
                    ),
                )?;
            }
            let mut insert_folder = writing.prepare_cached(
                "INSERT OR IGNORE INTO folders (run, path, before) VALUES (?, ?, ?)",
            )?;
            for (path, before) in &surroundings.folders {
                insert_folder.execute((run.id, path_blob(path), before.to_blob()))?;
            }
            for record in &records {
                wire::insert_record(writing, run, record)?;
            }
            Ok(())
        })?;
        Ok(records.into_iter().map(Journaled).collect())
    }

    /// Records the intent to put these steps back.
    pub(crate) fn begin_undo(&mut self, run: &Run, records: Vec<Record>) -> Result<Vec<Journaled>> {
        let intents: Vec<_> = records
            .iter()
            .map(|record| Settlement::new(record, State::Undoing, None))
            .collect();
        self.settle(run, &intents, true)?;
        Ok(records.into_iter().map(Journaled).collect())
    }

    /// Takes up a step that a dead process left open. `None` for any other.
    pub(crate) fn resume(&self, record: Record) -> Option<Journaled> {
        record.is_open().then_some(Journaled(record))
    }

    /// A run that stays open is looked at by the next recovery.
    pub(crate) fn settle(
        &mut self,
        run: &Run,
        settlements: &[Settlement],
        stays_open: bool,
    ) -> Result<()> {
        self.write(|writing| {
            let mut update = writing.prepare_cached(
                "UPDATE steps SET state = :state, reason = :reason, detail = :detail,
                     destination = coalesce(:destination, destination),
                     digest = coalesce(digest, :digest), settled = coalesce(settled, :now)
                 WHERE run = :run AND number = :number",
            )?;
            let now = Time::now().wrapping_nanos();
            for settlement in settlements {
                let (reason, detail) = reasons::encode(settlement.note.as_ref());
                update.execute(named_params! {
                    ":state": settlement.state.number(),
                    ":reason": reason,
                    ":detail": detail,
                    ":destination": wire::optional_blob(&settlement.destination),
                    ":digest": settlement.digest.map(|digest| digest.0),
                    ":run": run.id,
                    ":number": settlement.number,
                    ":now": now,
                })?;
            }
            writing.execute(
                "UPDATE runs SET open = ? WHERE id = ?",
                (stays_open, run.id),
            )?;
            Ok(())
        })
    }
}
