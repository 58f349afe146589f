//! Everything that a user can ask of the window.

use std::path::PathBuf;

use super::{DriveCommand, MarkCommand, PhotoCommand, PreviewKey, Proposal, Screen, TableCommand};
use crate::apply::Selection;
use crate::content::checksums::Checksum;
use crate::folders::Offer;
use crate::model::{FileId, Overrule};
use crate::plan::Marking;
use crate::report::Format;
use crate::store::settings::Preferences;

/// What a folder picker is opened for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picking {
    FoldersToScan,
    FolderToCheck,
    MoveTarget,
    DriveToRecord,
    CatalogToImport,
    FileToFind,
    /// With the catalogue to compare it with.
    FolderToCompare(Option<String>),
    FolderToChecksum(Checksum),
    Vault,
    /// Where the protected folder that was at this path is now.
    LostFolder(PathBuf),
}

impl Picking {
    /// What to do with the path, whether it was picked, typed or dropped.
    pub fn command(&self, path: PathBuf) -> Command {
        Command::Drive(match self {
            Self::FoldersToScan => return Command::AddFolders(vec![path]),
            Self::FolderToCheck => return Command::CheckFolder(path),
            Self::MoveTarget => return Command::SetTarget(path),
            Self::LostFolder(lost) => return Command::ProtectInstead(lost.clone(), path),
            Self::DriveToRecord => DriveCommand::Record(path),
            Self::CatalogToImport => DriveCommand::Import(path),
            Self::FileToFind => DriveCommand::Find(path),
            Self::FolderToCompare(catalog) => DriveCommand::Missing(path, catalog.clone()),
            Self::FolderToChecksum(kind) => DriveCommand::WriteChecksums(path, *kind),
            Self::Vault => DriveCommand::SetVault(Some(path)),
        })
    }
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
    /// A protected folder that cannot be found, and where it is now.
    ProtectInstead(PathBuf, PathBuf),
    /// What the copies in a folder are, whatever the evidence. None goes back to that.
    Overrule(PathBuf, Option<Overrule>),
    /// Take in what others have changed.
    ReadSettings,
    RetrySettings,
    Scan(Vec<PathBuf>),
    Pause(bool),
    StopScan,
    Table(TableCommand),
    Mark(MarkCommand),
    /// Open the confirmation for what is ticked.
    AskToRemove,
    /// The same for what a marking would tick, leaving the ticks as they are.
    AskAbout(Marking),
    /// The same for the files of one card.
    AskAboutOffer(Offer),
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
    SetTarget(PathBuf),
    CancelConfirm,
    RunConfirmed,
    StopChanging,
    Photo(PhotoCommand),
    AskAboutArchive(FileId),
    Drive(DriveCommand),
    /// Files or folders that were dropped on the window.
    Drop(Vec<PathBuf>),
    OpenRun(Option<u32>),
    Undo(Selection),
    WantPreviews(Vec<PreviewKey>),
    Open(PathBuf),
    Reveal(PathBuf),
}

impl Command {
    /// Whether the settings are worth reading again first.
    pub(super) fn rests_on_policy(&self) -> bool {
        matches!(
            self,
            Self::Scan(_)
                | Self::CheckFolder(_)
                | Self::AskToRemove
                | Self::AskAbout(_)
                | Self::AskAboutOffer(_)
                | Self::AskAboutArchive(_)
        )
    }
}
