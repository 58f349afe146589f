//! Questions to the history. A damaged row or page costs only the steps in it.

use std::path::PathBuf;

use rusqlite::{ErrorCode, Params, Row};

use super::record::{Sidecars, StepCount};
use super::wire::{self, Numbered};
use super::{Before, Journal, Record, Run, RunSummary, State};
use crate::error::{At, OrLog, Result, StoreFault};
use crate::model::{Digest, Mount, Operation, Tally, VaultAddress};
use crate::store::index::Sighting;
use crate::store::vault_address;

/// More steps than the pages below one damaged page can hold.
const WIDEST_DAMAGE: i64 = 20_000;

pub(super) fn is_damaged_page(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

impl Journal {
    /// Leaves out the rows that `read` cannot make sense of.
    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let mut query = self.connection.prepare_cached(sql)?;
        let mut rows = query.query(values)?;
        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            found.extend(read(row).ok());
        }
        Ok(found)
    }

    /// The latest first.
    pub(super) fn runs_since(&self, first: u32) -> Result<Vec<Run>> {
        let sql = "SELECT * FROM runs WHERE id >= ? ORDER BY id DESC";
        self.rows(sql, [first], wire::read_run).at(&self.path)
    }

    /// The latest first. Runs in which nothing was attempted are left out.
    pub(crate) fn summaries(&self) -> Result<Vec<RunSummary>> {
        let mut summaries = Vec::new();
        for run in self.runs_since(0)? {
            let counts = self.step_counts(&run)?;
            if counts.is_empty() {
                continue;
            }
            let merged_into = self.merged_into(&run).at(&self.path);
            let sidecars = self.sidecars(&run).at(&self.path);
            let mut summary = RunSummary::new(run);
            // A damaged page costs only the better title.
            summary.merged_into = merged_into.or_log("read a run's steps").flatten();
            summary.sidecars = sidecars.or_log("read a run's steps").unwrap_or_default();
            for count in counts {
                summary.count(count);
            }
            summaries.push(summary);
        }
        Ok(summaries)
    }

    fn sidecars(&self, run: &Run) -> rusqlite::Result<Sidecars> {
        let mut sidecars = Sidecars::default();
        if run.subject.is_none() && matches!(run.operation, Operation::Trash | Operation::Move) {
            let sql = "SELECT * FROM steps WHERE run = ? AND keeper IS NULL";
            for record in self.rows(sql, [run.id], |row| Ok(wire::read_record(row)))? {
                if record.is_sidecar(run) {
                    sidecars.count(&record);
                }
            }
        }
        Ok(sidecars)
    }

    fn step_counts(&self, run: &Run) -> Result<Vec<StepCount>> {
        let sql = "SELECT operation, state, freeing, count(*) AS files, total(size) AS bytes,
            total(freed) AS space FROM steps WHERE run = ? GROUP BY operation, state, freeing";
        let counted = self.rows(sql, [run.id], |row| {
            let steps = Tally {
                files: row.get::<_, i64>("files")? as u64,
                bytes: row.get::<_, f64>("bytes")? as u64,
            };
            Ok(StepCount {
                operation: wire::numbered(row, "operation")?,
                state: wire::numbered(row, "state")?,
                freed: wire::numbered(row, "freeing")?,
                steps,
                space: row.get::<_, f64>("space")? as u64,
            })
        });
        if !counted.as_ref().is_err_and(is_damaged_page) {
            return counted.at(&self.path);
        }
        let count = |record: Record| StepCount {
            operation: record.operation,
            state: record.state,
            freed: record.freeing,
            steps: Tally::file(record.size),
            space: record.freed,
        };
        Ok(self.records(run)?.into_iter().map(count).collect())
    }

    pub(crate) fn run(&self, id: u32) -> Result<Run> {
        let mut found = self
            .rows("SELECT * FROM runs WHERE id = ?", [id], wire::read_run)
            .at(&self.path)?;
        found.pop().ok_or_else(|| StoreFault::NoSuchRun(id).into())
    }

    pub(crate) fn open_runs(&self) -> Result<Vec<Run>> {
        self.rows("SELECT * FROM runs WHERE open", [], wire::read_run)
            .at(&self.path)
    }

    /// In the order of their numbers.
    pub(crate) fn records(&self, run: &Run) -> Result<Vec<Record>> {
        let mut records: Vec<Record> = Vec::new();
        let mut passed_over = 0;
        // After a damaged page, each later number is tried until one leads to a sound page.
        while passed_over < WIDEST_DAMAGE {
            let last = records.last().map_or(0, |record| i64::from(record.number));
            let known = records.len();
            match self.read_records_after(run, last + passed_over, &mut records) {
                Err(error) if is_damaged_page(&error) => {
                    passed_over = if records.len() > known {
                        1
                    } else {
                        passed_over + 1
                    };
                }
                finished => return finished.map(|()| records).at(&self.path),
            }
        }
        Ok(records)
    }

    fn read_records_after(
        &self,
        run: &Run,
        number: i64,
        records: &mut Vec<Record>,
    ) -> rusqlite::Result<()> {
        let sql = "SELECT * FROM steps WHERE run = ? AND number > ? ORDER BY number";
        let mut query = self.connection.prepare_cached(sql)?;
        let mut rows = query.query((run.id, number))?;
        while let Some(row) = rows.next()? {
            records.push(wire::read_record(row));
        }
        Ok(())
    }

    /// The volumes that a run worked on. There are none for a run of version 1.
    pub(crate) fn mounts(&self, run: &Run) -> Result<Vec<Mount>> {
        let read = |row: &Row| {
            Ok(Mount {
                volume: row.get("volume")?,
                point: wire::path(row, "point")?,
                root: wire::path(row, "root")?,
            })
        };
        self.rows("SELECT * FROM mounts WHERE run = ?", [run.id], read)
            .at(&self.path)
    }

    /// The folders above a run's files, as they were.
    pub(crate) fn folders(&self, run: &Run) -> Result<Vec<(PathBuf, Before)>> {
        let read = |row: &Row| Ok((wire::path(row, "path")?, row.get("before")?));
        self.rows("SELECT * FROM folders WHERE run = ?", [run.id], read)
            .at(&self.path)
    }

    /// The steps of later runs that are still in effect.
    pub(crate) fn later_records(&self, run: &Run) -> Result<Vec<Record>> {
        let sql = "SELECT * FROM steps WHERE run > ? AND state = ? ORDER BY run, number";
        self.rows(sql, (run.id, State::Done.number()), |row| {
            Ok(wire::read_record(row))
        })
        .at(&self.path)
    }

    /// Where the extra copies are that runs have moved to a folder.
    pub(crate) fn moved_extras(&self) -> Result<Vec<PathBuf>> {
        let sql = "SELECT destination FROM steps WHERE state = :done AND operation = :moved
            AND run IN (SELECT id FROM runs WHERE operation = :moved)";
        let values = rusqlite::named_params! {":done": State::Done.number(), ":moved": Operation::Move.number()};
        self.rows(sql, values, |row| wire::path(row, "destination"))
            .at(&self.path)
    }

    /// The vaults that some step has gone into.
    pub(crate) fn vaults(&self) -> Result<Vec<VaultAddress>> {
        let sql = "SELECT DISTINCT vault FROM runs WHERE vault NOT NULL AND EXISTS
            (SELECT 1 FROM steps WHERE run = id AND state NOT IN (?, ?) AND digest NOT NULL)";
        let not_made = [State::Pending.number(), State::Skipped.number()];
        self.rows(sql, not_made, |row| {
            wire::path(row, "vault").map(vault_address::decode)
        })
        .at(&self.path)
    }

    /// Every place where some run saw or put a content, with its size.
    pub(crate) fn sightings(&self, wanted: impl Fn(&Digest) -> bool) -> Result<Vec<Sighting>> {
        let sql = "SELECT digest, algorithm, size, keeper, destination, path
            FROM steps JOIN runs ON run = id WHERE digest NOT NULL";
        let search = || -> rusqlite::Result<Vec<Sighting>> {
            let mut query = self.connection.prepare(sql)?;
            let mut rows = query.query([])?;
            let mut found = Vec::new();
            while let Some(row) = rows.next()? {
                // By its number, as looking a column up by name would take most of the time.
                if row.get(0).is_ok_and(|digest| wanted(&Digest(digest))) {
                    found.extend(sightings_in(row).unwrap_or_default());
                }
            }
            Ok(found)
        };
        search().at(&self.path)
    }
}

fn sightings_in(row: &Row) -> rusqlite::Result<Vec<Sighting>> {
    let size = row.get::<_, i64>("size")? as u64;
    let digest = Some((
        wire::numbered(row, "algorithm")?,
        Digest(row.get("digest")?),
    ));
    let mut sightings = Vec::new();
    for column in ["keeper", "destination", "path"] {
        if let Some(path) = wire::optional_path(row, column)? {
            sightings.push(Sighting { path, size, digest });
        }
    }
    Ok(sightings)
}
