//! Everything that a user can ask of the window.

use std::path::PathBuf;

use super::{MarkCommand, PreviewKey, Proposal, Screen, TableCommand};
use crate::apply::Selection;
use crate::model::FileId;
use crate::plan::Marking;
use crate::report::Format;
use crate::store::settings::Preferences;

/// What a folder picker is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    FoldersToScan,
    FolderToCheck,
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
    /// The same for what these markings would tick, leaving the ticks as they are.
    AskAbout(Vec<Marking>),
    /// Compare all of a folder with what lies outside it.
    CheckFolder(PathBuf),
    StopFolderCheck,
    AskToRetire,
    /// Hide the group of this file until it gains a member.
    MarkIntentional(FileId),
    ForgetIntentional,
    /// Write the groups that the filter shows to a new file.
    Export(PathBuf, Format),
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
