//! Failures that only the window meets.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    /// A move or a retirement has no folder to put the files in.
    NoTarget,
    /// The picked folder's name cannot stand in a text field.
    TargetNotText,
    /// The folder to be checked is the home folder, or above it.
    HoldsHome,
    /// An export never replaces a file.
    Exists(PathBuf),
    /// `cause` is in the desktop's words.
    NotOpened {
        path: PathBuf,
        cause: String,
    },
    JobPanicked,
}
