//! A turn at changing files: the lock, and the journal behind it.

use std::time::Duration;

use super::lock::Lock;
use super::notes::RunNote;
use crate::error::{OrLog, Result, StoreFault};
use crate::model::{Control, Stage, Tally};
use crate::platform::Home;
use crate::store::index::Index;
use crate::store::journal::{Journal, RunSummary};
use crate::store::room;
use crate::vault::{Pruning, Vault};

pub(super) struct Session {
    pub lock: Lock,
    pub journal: Journal,
    /// What recovery did.
    pub notes: Vec<RunNote>,
}

impl Session {
    /// Waits for its turn, then recovers whatever an earlier process left open.
    pub(crate) fn open(home: &Home, control: &Control) -> Result<Self> {
        Index::make_way_for_history(home);
        let explain = |error| room::explain_history_failure(home, error);
        loop {
            if let Some(lock) = Lock::try_take(home).map_err(explain)? {
                return Self::recovered(lock, home).map_err(explain);
            }
            control.begin(Stage::Waiting, 0, 0);
            control.check()?;
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    fn recovered(lock: Lock, home: &Home) -> Result<Self> {
        let open = || -> Result<_> {
            let mut journal = Journal::open(home)?;
            let notes = super::recover::open_runs(&mut journal, &lock)?;
            Ok((journal, notes))
        };
        let (journal, notes) = match try_twice(open) {
            Ok(opened) => opened,
            Err(error) => {
                let aside = Journal::set_aside_if_damaged(home, error)?;
                let (journal, _) = open()?;
                (journal, vec![RunNote::HistorySetAside(aside)])
            }
        };
        Ok(Self {
            lock,
            journal,
            notes,
        })
    }
}

/// A read that fails once can look like damage.
fn try_twice<T>(read: impl Fn() -> Result<T>) -> Result<T> {
    match read().or_log("read the history at the first try") {
        Some(value) => Ok(value),
        None => read(),
    }
}

/// Finishes or rolls back what an interrupted process left, unless another one is at work. Says what it did.
pub fn recover(home: &Home) -> Result<Vec<RunNote>> {
    super::fit::clear_abandoned_probes(home);
    if !Journal::exists(home) {
        return Ok(Vec::new());
    }
    let Some(lock) = Lock::try_take(home)? else {
        return Ok(Vec::new());
    };
    Index::make_way_for_history(home);
    let session = Session::recovered(lock, home)
        .map_err(|error| room::explain_history_failure(home, error))?;
    Ok(session.notes)
}

/// The latest run first. Reading needs no lock.
pub fn history(home: &Home) -> Result<Vec<RunSummary>> {
    if !Journal::exists(home) {
        return Ok(Vec::new());
    }
    let error = match try_twice(|| Journal::open(home)?.summaries()) {
        Ok(summaries) => return Ok(summaries),
        Err(error) => error,
    };
    let Some(_lock) = Lock::try_take(home)? else {
        return Err(error);
    };
    let aside = Journal::set_aside_if_damaged(home, error)?;
    Err(StoreFault::HistorySetAside(aside).into())
}

/// Drops old contents from a vault, in a turn of its own so that no run relies on them meanwhile.
pub(crate) fn prune(
    vault: &Vault,
    pruning: &Pruning,
    home: &Home,
    control: &Control,
) -> Result<Tally> {
    let _session = Session::open(home, control)?;
    vault.drop_blobs(pruning, control)
}
