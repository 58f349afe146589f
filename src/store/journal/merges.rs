//! Telling a merge from any other removal of a folder, by what its steps did.

use std::path::{Path, PathBuf};

use rusqlite::Row;

use super::wire::{self, Numbered};
use super::{Journal, Run};
use crate::model::Operation;

impl Journal {
    /// The folder that was there before, took in files of the run's subject, and holds the kept
    /// copies of all the others.
    pub(super) fn merged_into(&self, run: &Run) -> rusqlite::Result<Option<PathBuf>> {
        let Some(subject) = &run.subject else {
            return Ok(None);
        };
        let sql = "SELECT path, destination FROM steps WHERE run = ? AND operation = ?";
        let read = |row: &Row| {
            let (path, destination) = (wire::path(row, "path")?, wire::path(row, "destination")?);
            Ok(counterpart(subject, &path, &destination))
        };
        let targets = self.rows(sql, (run.id, Operation::Save.number()), read)?;
        // Files that must stay together arrive in a folder of their own, further down.
        let Some(target) = targets.into_iter().flatten().min() else {
            return Ok(None);
        };

        let sql = "SELECT path FROM steps WHERE run = ? AND operation = ?";
        let values = (run.id, Operation::MakeFolder.number());
        let made = self.rows(sql, values, |row| wire::path(row, "path"))?;
        if made.contains(&target) {
            return Ok(None);
        }

        let sql = "SELECT keeper FROM steps WHERE run = ? AND keeper NOT NULL";
        let are_within = self.rows(sql, [run.id], |row| {
            let keeper = wire::path(row, "keeper")?;
            Ok(keeper.starts_with(&target) || keeper.starts_with(subject))
        })?;
        Ok((!are_within.contains(&false)).then_some(target))
    }
}

/// The folder that is to `destination` what `folder` is to `path`.
fn counterpart(folder: &Path, path: &Path, destination: &Path) -> Option<PathBuf> {
    let depth = path.strip_prefix(folder).ok()?.components().count();
    destination.ancestors().nth(depth).map(Path::to_owned)
}
