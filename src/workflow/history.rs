//! Runs that are over: listing them, putting one back, and recovering one that was cut short.

use crate::apply::{self, Report, Selection};
use crate::error::Result;
use crate::model::{Control, Operation};
use crate::plan::{Policy, Shield};
use crate::platform::Home;
use crate::store::journal::{Hit, Journal, Record, Run, RunSummary};

pub(crate) fn runs(home: &Home) -> Result<Vec<RunSummary>> {
    apply::history(home)
}

pub(crate) fn records_of(run: u32, home: &Home) -> Result<Vec<Record>> {
    let journal = Journal::open(home)?;
    journal.records(&journal.run(run)?)
}

/// At most `most` files with these words in their names, those of the latest run first.
pub(crate) fn search_history(
    typed: &str,
    most: usize,
    home: &Home,
    control: &Control,
) -> Result<Vec<Hit>> {
    if !Journal::exists(home) {
        return Ok(Vec::new());
    }
    Journal::open(home)?.search(typed, most, control)
}

/// The run that `undo` would take, and the records of it that it would put back.
pub(crate) fn preview_undo(
    selection: &Selection,
    home: &Home,
    control: &Control,
) -> Result<(Run, Vec<Record>)> {
    check_undo(selection, home, control)?;
    let (run, _, chosen) = selection.resolve(&Journal::open(home)?)?;
    Ok((run, chosen))
}

/// Puts a run back, as far as the policy allows it.
pub(crate) fn undo(selection: &Selection, home: &Home, control: &Control) -> Result<Report> {
    check_undo(selection, home, control)?;
    apply::undo(selection, home, control)
}

/// A file may return to a protected folder, but none there is taken away or replaced.
fn check_undo(selection: &Selection, home: &Home, control: &Control) -> Result<()> {
    let policy = Policy::load(home, &[])?;
    if policy.folders().is_empty() {
        return Ok(());
    }
    let resolved = Journal::open(home).and_then(|journal| selection.resolve(&journal));
    // The undo itself meets the same failure, and explains it.
    let Ok((_, _, records)) = resolved else {
        return Ok(());
    };
    let mut shield = Shield::new(&policy, control);
    for record in records {
        if record.operation.removes_name() {
            shield.check_drive(&record.path)?;
        } else {
            shield.check_file(&record.path)?;
        }
        if matches!(record.operation, Operation::Move | Operation::Save)
            && let Some(moved) = &record.destination
        {
            shield.check_file(moved)?;
        }
    }
    Ok(())
}

/// Recovery changes files too, so it waits while the settings are in doubt.
pub(crate) fn recover(home: &Home) -> Result<Vec<apply::RunNote>> {
    if let Err(error) = Policy::check_settings(home) {
        log::debug!("recovery waits for the settings: {error:?}");
        return Ok(Vec::new());
    }
    apply::recover(home)
}
