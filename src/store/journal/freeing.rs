//! Deleting for good what a run put in the Trash. That is no run of its own: it is noted on the
//! steps themselves, so that undo still finds them where they were.

use rusqlite::named_params;

use super::reading::is_damaged_page;
use super::wire::{self, Numbered};
use super::{Freed, Journal, Journaled, Record, Run, State};
use crate::error::{At, Result};
use crate::model::Operation;

impl Journal {
    /// The runs from `first` on that may still have something in a Trash, the latest first.
    pub(crate) fn runs_with_trash(&self, first: u32) -> Result<Vec<Run>> {
        let sql = "SELECT * FROM runs WHERE id >= ? AND EXISTS (SELECT 1 FROM steps
            WHERE run = id AND steps.operation = ? AND state = ? AND destination NOT NULL)
            ORDER BY id DESC";
        let values = (first, Operation::Trash.number(), State::Done.number());
        match self.rows(sql, values, wire::read_run) {
            Err(error) if is_damaged_page(&error) => self.runs_since(first),
            found => found.at(&self.path),
        }
    }

    /// Records the intent, with what undo will need: each step's digest, and the copy that stands in
    /// for its keeper if there is one.
    pub(crate) fn begin_freeing(
        &mut self,
        run: &Run,
        records: Vec<Record>,
        has_new_keeper: impl Fn(&Record) -> bool,
    ) -> Result<Vec<Journaled>> {
        self.write(|writing| {
            let mut update = writing.prepare_cached(
                "UPDATE steps SET freeing = :begun, keeper = coalesce(:keeper, keeper),
                     digest = coalesce(digest, :digest)
                 WHERE run = :run AND number = :number",
            )?;
            for record in &records {
                let keeper = wire::optional_blob(&record.keeper);
                update.execute(named_params! {
                    ":begun": Freed::Begun.number(),
                    ":keeper": keeper.filter(|_| has_new_keeper(record)),
                    ":digest": record.digest.map(|digest| digest.0),
                    ":run": run.id,
                    ":number": record.number,
                })?;
            }
            writing.execute("UPDATE runs SET open = 1 WHERE id = ?", [run.id])
        })?;
        Ok(records.into_iter().map(Journaled).collect())
    }

    /// A step whose file has gone gives up its place in the Trash, which the next file may be given.
    pub(crate) fn end_freeing(&mut self, run: &Run, endings: &[(u32, Freed)]) -> Result<()> {
        if endings.is_empty() {
            return Ok(());
        }
        self.write(|writing| {
            let mut update = writing.prepare_cached(
                "UPDATE steps SET freeing = :freed, destination = iif(:has_gone, NULL, destination)
                 WHERE run = :run AND number = :number",
            )?;
            for (number, freed) in endings {
                update.execute(named_params! {
                    ":freed": freed.number(),
                    ":has_gone": freed.has_gone(),
                    ":run": run.id,
                    ":number": number,
                })?;
            }
            Ok(())
        })
    }

    /// Leaves the run to the next recovery only if some step of it is still open.
    pub(crate) fn close_if_settled(&mut self, run: &Run) -> Result<()> {
        let sql = "UPDATE runs SET open = EXISTS (SELECT 1 FROM steps WHERE run = id
            AND (state IN (:pending, :undoing) OR (state = :done AND freeing = :begun)))
            WHERE id = :run";
        let values = named_params! {
            ":pending": State::Pending.number(),
            ":undoing": State::Undoing.number(),
            ":done": State::Done.number(),
            ":begun": Freed::Begun.number(),
            ":run": run.id,
        };
        self.write(|writing| writing.execute(sql, values).map(drop))
    }
}
