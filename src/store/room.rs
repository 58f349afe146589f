//! Sharing a nearly full disk among Twinfold's own files. Nothing can be removed without the history, so it comes first.

use std::path::Path;

use crate::error::{Error, Result, StoreFault};
use crate::platform::{self, Home};

/// What the index and the saved review leave free.
const KEPT_FOR_HISTORY: u64 = 16 << 20;
/// Enough to open the history and record a first few steps.
const LEAST_FOR_HISTORY: u64 = 256 << 10;

/// For a file that Twinfold can do without. SQLite first copies what it overwrites to its journal.
pub(crate) fn check_spare(path: &Path, bytes: usize) -> Result<()> {
    let free = platform::free_space_above(path);
    if free < KEPT_FOR_HISTORY + 2 * bytes as u64 {
        return Err(StoreFault::LittleRoom { free }.into());
    }
    Ok(())
}

/// Whether the index's space is needed.
pub(super) fn is_short_for_history(home: &Home) -> bool {
    let for_data = platform::free_space_above(&home.data);
    let for_cache = platform::free_space_above(&home.cache);
    for_data.max(for_cache) < 4 * LEAST_FOR_HISTORY
}

/// SQLite reports a full disk in several ways, and most of them do not say so.
pub(crate) fn explain_history_failure(home: &Home, error: Error) -> Error {
    if !matches!(error, Error::Io { .. } | Error::Database { .. })
        || platform::free_space_above(&home.data) >= LEAST_FOR_HISTORY
    {
        return error;
    }
    StoreFault::NoRoomForHistory(home.data.clone()).into()
}
