//! Everything that a user can ask of the window.

use std::path::PathBuf;

use super::{MarkCommand, PreviewKey, Proposal, Screen, TableCommand};
use crate::apply::Selection;
use crate::store::settings::Preferences;

/// What a folder picker is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    FoldersToScan,
    MoveTarget,
}

#[derive(Clone, Debug)]
pub enum Command {
    Show(Screen),
    DismissBanner,
    SetPreferences(Preferences),
    ClearIndex,
    Pick(Picking),
    /// Paths as they were typed, dropped or picked.
    AddFolders(Vec<PathBuf>),
    RemoveFolder(PathBuf),
    Protect(PathBuf, bool),
    Scan(Vec<PathBuf>),
    Pause(bool),
    StopScan,
    Table(TableCommand),
    Mark(MarkCommand),
    /// Open the confirmation for what is ticked.
    AskToRemove,
    Propose(Proposal),
    CancelConfirm,
    RunConfirmed,
    StopChanging,
    OpenRun(Option<u32>),
    Undo(Selection),
    WantPreviews(Vec<PreviewKey>),
    Open(PathBuf),
    Reveal(PathBuf),
}
