//! The lock that lets only one of a user's Twinfold processes write the history.

use std::fs::{File, TryLockError};

use crate::error::{At, OrLog, Result};
use crate::platform::{self, Home};

/// The system releases it when its process dies, so a run that is open while it is free was
/// interrupted.
pub(super) struct Lock(File);

impl Lock {
    /// `None` while another process has it.
    pub(crate) fn try_take(home: &Home) -> Result<Option<Self>> {
        let path = home.data.join("lock");
        Home::make_room_for(&path)?;
        let file = platform::open_private_file(&path).at(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).at(&path),
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough while a program that is being started holds a copy of the descriptor.
    fn drop(&mut self) {
        self.0.unlock().or_log("release the lock");
    }
}
