//! A turn at changing files: the lock, and the journal behind it.

use std::time::Duration;

use super::lock::Lock;
use crate::error::Result;
use crate::model::{Control, Stage};
use crate::platform::Home;
use crate::store::journal::{Journal, RunSummary};
use crate::store::room;
use crate::text;

pub(super) struct Session {
    pub lock: Lock,
    pub journal: Journal,
    /// What recovery did.
    pub notes: Vec<String>,
}

impl Session {
    /// Waits for its turn, then recovers whatever an earlier process left open.
    pub fn open(home: &Home, control: &Control) -> Result<Self> {
        room::make_room_for_history(home);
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
        let open = || {
            let mut journal = Journal::open(home)?;
            super::recover::open_runs(&mut journal, &lock).map(|notes| (journal, notes))
        };
        // A read that fails once can look like damage.
        let (journal, notes) = open().or_else(|_| open()).or_else(|error| {
            let note = set_aside(home, error)?;
            open().map(|(journal, _)| (journal, vec![note]))
        })?;
        Ok(Self {
            lock,
            journal,
            notes,
        })
    }
}

fn set_aside(home: &Home, error: crate::Error) -> Result<String> {
    let aside = Journal::set_aside_if_damaged(home, error)?;
    Ok(format!(
        "The history was damaged, so a new one was started. The old one is kept as {}.",
        text::path(&aside)
    ))
}

/// Finishes or rolls back what an interrupted process left, unless another one is at work. Says what it did.
pub fn recover(home: &Home) -> Result<Vec<String>> {
    super::fit::clear_abandoned_probes(home);
    let Some(lock) = (if Journal::exists(home) {
        Lock::try_take(home)?
    } else {
        None
    }) else {
        return Ok(Vec::new());
    };
    room::make_room_for_history(home);
    Ok(Session::recovered(lock, home)
        .map_err(|error| room::explain_history_failure(home, error))?
        .notes)
}

/// The latest run first. Reading needs no lock.
pub fn history(home: &Home) -> Result<Vec<RunSummary>> {
    if !Journal::exists(home) {
        return Ok(Vec::new());
    }
    let read = || Journal::open(home)?.summaries();
    read()
        .or_else(|_| read())
        .or_else(|error| match Lock::try_take(home)? {
            Some(_lock) => Err(crate::Error::Refused(set_aside(home, error)?)),
            None => Err(error),
        })
}
