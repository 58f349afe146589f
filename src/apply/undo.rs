//! Putting a run back, or some files of it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::act::Effect;
use super::ledger::Ledger;
use super::places::nearest_folder;
use super::restore::{Restorer, shortfall};
use super::session::Session;
use super::{Opened, Report, batches};
use crate::error::{Error, Result};
use crate::model::{Control, Operation, Outcome, Skip, Stage};
use crate::platform::{self, Home, Place};
use crate::store::journal::{Journal, Record, Run, RunSummary, State};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The latest that is not undone, if none.
    pub run: Option<u32>,
    /// Only what was at or below these paths; everything if empty.
    pub paths: Vec<PathBuf>,
    /// A vault to look in besides those that runs have used.
    pub vault: Option<PathBuf>,
}

impl Selection {
    pub fn whole(run: u32) -> Self {
        Self {
            run: Some(run),
            ..Self::default()
        }
    }

    /// The run, all its steps, and those to put back, the last first.
    pub fn resolve(&self, journal: &Journal) -> Result<(Run, Vec<Record>, Vec<Record>)> {
        let runs = match self.run {
            Some(id) => vec![journal.run(id)?],
            None => journal
                .summaries()?
                .into_iter()
                .filter(RunSummary::can_undo)
                .map(|summary| summary.run)
                .collect(),
        };
        for run in runs {
            let records = journal.records(&run)?;
            let chosen = self.pick(&records);
            if !chosen.is_empty() {
                return Ok((run, records, chosen));
            }
        }
        let scope = self
            .run
            .map(|id| format!(" in run {id}"))
            .unwrap_or_default();
        let what = if self.paths.is_empty() {
            ""
        } else {
            " for that path"
        };
        Err(Error::Refused(format!(
            "there is nothing to undo{what}{scope}"
        )))
    }

    fn pick(&self, records: &[Record]) -> Vec<Record> {
        let is_wanted = |record: &Record| match record.operation {
            _ if self.paths.is_empty() => true,
            Operation::RemoveFolder => self
                .paths
                .iter()
                .any(|path| path.starts_with(&record.path) || record.path.starts_with(path)),
            // It is only removed if it is empty.
            Operation::MakeFolder => true,
            _ => self.paths.iter().any(|path| record.path.starts_with(path)),
        };
        let picked: Vec<_> = records
            .iter()
            .rev()
            .filter(|it| it.state == State::Done && is_wanted(it))
            .cloned()
            .collect();
        let is_named = |it: &Record| self.paths.iter().any(|path| it.path.starts_with(path));
        let is_idle = !self.paths.is_empty() && !picked.iter().any(is_named);
        if is_idle { Vec::new() } else { picked }
    }
}

pub fn undo(selection: &Selection, home: &Home, control: &Control) -> Result<Report> {
    let Session {
        lock: _lock,
        mut journal,
        notes,
    } = Session::open(home, control)?;
    let (run, records, chosen) = selection.resolve(&journal)?;
    check_room(&chosen)?;
    control.begin(
        Stage::Undoing,
        chosen.len() as u64,
        chosen.iter().map(|record| record.size).sum(),
    );
    let hashing = run.algorithm.into();
    let mut restorer = Restorer::new(&run, &records, home, hashing, control);
    restorer.vault = selection.vault.as_deref();
    let mut ledger = Ledger::new(&mut journal, &run, notes);
    for batch in batches(&chosen, home) {
        let begun = control
            .check()
            .map_err(Error::from)
            .and_then(|()| ledger.flush_if_due());
        match begun.and_then(|()| ledger.begin_undo(batch.to_vec())) {
            Ok(journaled) => journaled.iter().for_each(|record| {
                let result = control
                    .check()
                    .map_err(|_| Skip::Stopped)
                    .and_then(|()| restorer.restore(record));
                let result = result.map_err(|skip| {
                    if control.is_stopped() {
                        Skip::Stopped
                    } else {
                        skip
                    }
                });
                ledger.settle(
                    record,
                    State::Undone,
                    result.map(|()| Effect {
                        remark: shortfall(record),
                        ..Effect::default()
                    }),
                    &hashing,
                );
                control.advance(1, record.size);
            }),
            Err(error) => batch.iter().for_each(
                |Record {
                     path,
                     operation,
                     size,
                     ..
                 }| {
                    let skip = if control.is_stopped() {
                        Skip::Stopped
                    } else {
                        Skip::Failed(error.to_string())
                    };
                    ledger.tell(Outcome {
                        path: path.clone(),
                        operation: *operation,
                        size: *size,
                        freed: 0,
                        result: Err(skip),
                        remark: None,
                    });
                },
            ),
        }
    }
    restorer.finish_folders();
    let mut report = ledger.close();
    if let Some(keeper) = restorer.edited_keepers.first() {
        let files = text::count(restorer.edited_keepers.len(), "linked file");
        report.notes.push(format!(
            "{files} had been edited since. Each edit lives on in the kept copy, such as {}.",
            text::path(keeper)
        ));
    }
    let remarks = || {
        report
            .outcomes
            .iter()
            .filter_map(|it| Some((&it.path, it.remark.as_ref()?)))
    };
    if let Some((path, remark)) = remarks().next() {
        let count = remarks().count();
        let (files, are) = (text::count(count, "file"), text::agree(count, "is", "are"));
        let note = format!(
            "{files} {are} not quite as before; {} is {remark}. The history lists each.",
            text::path(path)
        );
        report.notes.push(note);
    }
    // A folder that the run made and that still holds something is simply still in use.
    report
        .outcomes
        .retain(|it| it.operation != Operation::MakeFolder || it.result != Err(Skip::NotEmpty));
    Ok(report)
}

fn check_room(records: &[Record]) -> Result<()> {
    let (mut needed, mut counted) = (HashMap::<u64, (u64, &Path)>::new(), HashSet::new());
    for record in records.iter().filter(|record| record.size > 0) {
        let Some((device, folder)) = nearest_folder(&record.path) else {
            continue;
        };
        let moved = record
            .destination
            .as_deref()
            .filter(|_| record.operation.removes_name());
        let is_a_rename = moved
            .and_then(|to| Place::at(to).and_then(|to| to.stat()).ok())
            .is_some_and(|it| it.identity.device == device);
        let is_a_link = record
            .keeper
            .as_deref()
            .and_then(Opened::regular)
            .is_some_and(|it| it.stat.identity == record.before.identity);
        if !is_a_rename && !is_a_link && counted.insert(record.before.identity) {
            let bytes = if record.before.attributes.sparse {
                record.freed
            } else {
                record.size.next_multiple_of(4096)
            };
            needed.entry(device).or_insert((0, folder)).0 += bytes;
        }
    }
    for (bytes, folder) in needed.into_values() {
        if let Some(free) = platform::free_space(folder)
            .ok()
            .filter(|&free| free < bytes)
        {
            let (bytes, free, folder) = (text::size(bytes), text::size(free), text::path(folder));
            return Err(Error::Refused(format!(
                "putting this back needs {bytes} on the volume of {folder}, which has {free} free; nothing was changed. \
                 Make room, or put back single files"
            )));
        }
    }
    Ok(())
}
