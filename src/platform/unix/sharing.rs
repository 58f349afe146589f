//! Getting along with other processes that use the same file.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::time::{Duration, Instant};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;

use super::{file_stat, flavour};
use crate::model::Identity;
use crate::platform::{Place, Role};

/// Locks the file itself, without waiting. False if somebody holds it; true also where the volume has no locks.
pub fn try_lock(file: &File, role: Role) -> io::Result<bool> {
    // There the lock is a mandatory one on all the bytes, which would stop our own reading.
    if flavour::is_on_smb(file) {
        return Ok(true);
    }
    let operation = match role {
        Role::Keeper => FlockOperation::NonBlockingLockShared,
        Role::Extra => FlockOperation::NonBlockingLockExclusive,
    };
    match flock(file, operation) {
        Ok(()) => Ok(true),
        Err(Errno::WOULDBLOCK) => Ok(false),
        // NFS gives the first for an exclusive lock on a file that is open only for reading.
        Err(Errno::BADF | Errno::NOLCK | Errno::NOTSUP | Errno::NOSYS | Errno::INVAL) => Ok(true),
        Err(error) => Err(error.into()),
    }
}

pub fn unlock(file: &File) {
    // It fails only where no lock was taken, and closing the file releases one anyway.
    let _ = flock(file, FlockOperation::Unlock);
}

/// Tells whether a file is open for writing: by the file itself where it can, or else by a look at every process.
#[derive(Default)]
pub struct WriterWatch {
    being_written: HashSet<Identity>,
    good_until: Option<Instant>,
}

impl WriterWatch {
    /// Whether another open file or a mapping can write to `file`, which must be open only for reading.
    pub fn is_open_for_writing(&mut self, _place: &Place, file: &File) -> bool {
        if let Some(answer) = flavour::has_writer(file) {
            return answer;
        }
        if self.good_until.is_none_or(|end| Instant::now() > end) {
            self.look_again();
        }
        file_stat(file).is_ok_and(|stat| self.being_written.contains(&stat.identity))
    }

    /// However many processes there are, looking takes no more than a tenth of a run's time.
    fn look_again(&mut self) {
        let start = Instant::now();
        self.being_written = flavour::files_being_written();
        let rest = Duration::from_millis(200).max(start.elapsed() * 9);
        self.good_until = Some(Instant::now() + rest);
    }
}
