//! Which steps an undo is about.

use std::collections::HashSet;
use std::path::PathBuf;

use super::drives::Drives;
use super::saving_notes;
use crate::error::{Obstacle, Result};
use crate::model::{Note, Operation, Skip, VaultAddress};
use crate::store::journal::{Journal, Record, Run, State};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The latest that is not undone, if none.
    pub run: Option<u32>,
    /// Only what was at or below these paths; everything if empty.
    pub paths: Vec<PathBuf>,
    /// A vault to look in besides those that runs have used.
    pub vault: Option<VaultAddress>,
}

impl Selection {
    pub fn whole(run: u32) -> Self {
        Self {
            run: Some(run),
            ..Self::default()
        }
    }

    /// The run, all its steps, and those to put back, the last first.
    pub(crate) fn resolve(&self, journal: &Journal) -> Result<(Run, Vec<Record>, Vec<Record>)> {
        let runs = match self.run {
            Some(id) => vec![journal.run(id)?],
            None => {
                let summaries = journal.summaries()?.into_iter();
                summaries
                    .filter(|summary| summary.can_undo() || summary.gone_for_good > 0)
                    .map(|summary| summary.run)
                    .collect()
            }
        };
        for run in runs {
            let records = journal.records(&run)?;
            let chosen = self.pick(&records, &mut Drives::new(journal.mounts(&run)?));
            // Steps that can never be put back must not stand before the earlier runs for good.
            let is_hopeless = self.run.is_none() && chosen.iter().all(is_known_to_be_lost);
            if !chosen.is_empty() && !is_hopeless {
                return Ok((run, records, chosen));
            }
        }
        Err(Obstacle::NothingToUndo {
            run: self.run,
            has_paths: !self.paths.is_empty(),
        }
        .into())
    }

    fn pick(&self, records: &[Record], drives: &mut Drives) -> Vec<Record> {
        let done = records
            .iter()
            .rev()
            .filter(|record| record.state == State::Done);
        if self.paths.is_empty() {
            return done.cloned().collect();
        }
        let mut picked = HashSet::new();
        let mut is_any_named = false;
        for record in done.clone() {
            // A file may be named as the history has it, or where its drive is mounted now.
            let spellings = [Some(record.path.clone()), drives.find(&record.path)];
            let mut is_named = false;
            let mut is_above = false;
            for own in spellings.iter().flatten() {
                is_named |= self.paths.iter().any(|path| own.starts_with(path));
                is_above |= self.paths.iter().any(|path| path.starts_with(own));
            }
            is_any_named |= is_named;
            let is_wanted = match record.operation {
                Operation::RemoveFolder => is_named || is_above,
                // It is only removed if it is empty.
                Operation::MakeFolder => true,
                _ => is_named,
            };
            if is_wanted {
                picked.insert(record.number);
            }
        }
        if !is_any_named {
            return Vec::new();
        }
        saving_notes::complete(&mut picked, records);
        done.filter(|it| picked.contains(&it.number))
            .cloned()
            .collect()
    }
}

/// A file that is gone for good is passed over only once an undo has said so, and so is a saved
/// `.xmp` that has to stay.
fn is_known_to_be_lost(record: &Record) -> bool {
    let has_to_stay = matches!(
        record.note,
        Some(Note::Skip(Skip::StillNeeded | Skip::EditedAt(_)))
    );
    (record.operation == Operation::SaveNotes && has_to_stay)
        || record.is_damaged()
        || record.note == Some(Note::Skip(Skip::GoneForGood))
}
