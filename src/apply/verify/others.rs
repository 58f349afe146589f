//! Keeping out of the way of other processes: other runs, by locks on the files themselves, and
//! programs that could still write to them.

use std::io;
use std::time::Duration;

use crate::model::{Skip, Time};
use crate::platform::{self, Opened, Role, WriterWatch};

/// Of about a millisecond each. That outlasts another run's step on all but large files.
const TRIES: u32 = 100;
/// After so many in a row, the files are taken to be held for good, and nobody is waited for.
const MOST_WAITS_IN_VAIN: u32 = 20;

#[derive(Default)]
pub(in crate::apply) struct Others {
    writers: WriterWatch,
    waits_in_vain: u32,
}

impl Others {
    /// Locks the extra for this run alone, and the keeper against all who would remove it.
    pub(crate) fn lock(&mut self, extra: &Opened, keeper: Option<&Opened>) -> Result<(), Skip> {
        // Two names of one file have one lock.
        let keeper = keeper.filter(|keeper| keeper.stat.identity != extra.stat.identity);
        let try_both = |_: &mut WriterWatch| {
            if !platform::try_lock(&extra.file, Role::Extra)? {
                return Ok(false);
            }
            if let Some(keeper) = keeper
                && !platform::try_lock(&keeper.file, Role::Keeper)?
            {
                // Holding one while waiting for the other would stall two opposite runs.
                platform::unlock(&extra.file);
                return Ok(false);
            }
            Ok(true)
        };
        if self.wait_until(try_both)? {
            Ok(())
        } else {
            Err(Skip::Locked)
        }
    }

    pub(crate) fn is_writing_to(
        &mut self,
        place: &platform::Place,
        file: &std::fs::File,
    ) -> io::Result<bool> {
        let is_left_alone =
            self.wait_until(|writers| Ok(!writers.is_open_for_writing(place, file)))?;
        Ok(!is_left_alone)
    }

    /// Writes to the extra would be lost, and writes to the keeper would leave no copy as it is now.
    pub(crate) fn check_nobody_writes(
        &mut self,
        extra: &Opened,
        keeper: Option<&Opened>,
    ) -> Result<(), Skip> {
        if self.is_writing_to(&extra.place, &extra.file)? {
            return Err(Skip::InUse);
        }
        match keeper {
            Some(keeper) if self.is_writing_to(&keeper.place, &keeper.file)? => {
                Err(Skip::KeeperInUse)
            }
            _ => Ok(()),
        }
    }

    fn wait_until(
        &mut self,
        mut is_free: impl FnMut(&mut WriterWatch) -> io::Result<bool>,
    ) -> io::Result<bool> {
        if is_free(&mut self.writers)? {
            return Ok(true);
        }
        if self.waits_in_vain < MOST_WAITS_IN_VAIN {
            for _ in 0..TRIES {
                // Unevenly, so that two runs fall out of step.
                let nanos = Time::now().nanos % 2_000_000;
                std::thread::sleep(Duration::from_nanos(nanos.into()));
                if is_free(&mut self.writers)? {
                    self.waits_in_vain = 0;
                    return Ok(true);
                }
            }
            self.waits_in_vain += 1;
        }
        Ok(false)
    }
}
