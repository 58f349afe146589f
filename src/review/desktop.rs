//! Dealings with the desktop: its picker, what is dropped on the window, and opening a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Command;
use super::common::{Screen, Tone};
use super::confirm::ConfirmCommand;
use super::drives::{DriveCommand, DriveJob};
use super::ffmpeg::FfmpegCommand;
use super::folder::FolderCommand;
use super::import::ImportCommand;
use super::jobs::Lane;
use super::merge::{MergeCommand, Side};
use super::part::{Context, Job, Part};
use super::settings::SettingsCommand;
use super::start::StartCommand;
use super::vault::VaultCommand;
use crate::content::checksums::Checksum;
use crate::error::{Result, ReviewError};
use crate::messages::t;

const PICKER: Lane = Lane::Foreign("picker");
const LAUNCH: Lane = Lane::Foreign("launch");

/// Without a portal or zenity the picker returns what Cancel returns, only sooner than anybody can
/// click.
const NO_DIALOG: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub enum DesktopCommand {
    Pick(Picking),
    /// Files or folders that were dropped on the window.
    Drop(Vec<PathBuf>),
    Open(PathBuf),
    Reveal(PathBuf),
}

/// What a picker is opened for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picking {
    FoldersToScan,
    FolderToCheck,
    FolderToMerge(Side),
    MoveTarget,
    FolderToImport,
    ImportTarget,
    DriveToRecord,
    CatalogToImport,
    FileToFind,
    /// With the catalogue to compare it with.
    FolderToCompare(Option<String>),
    FolderToChecksum(Checksum),
    Vault,
    Ffmpeg,
    /// Where the protected folder that was at this path is now.
    LostFolder(PathBuf),
}

impl Picking {
    /// What to do with the path, whether it was picked, typed or dropped.
    pub(crate) fn command(&self, path: PathBuf) -> Command {
        match self {
            Self::FoldersToScan => StartCommand::AddFolders(vec![path]).into(),
            Self::FolderToCheck => FolderCommand::Check(path).into(),
            Self::FolderToMerge(side) => MergeCommand::Choose(*side, path).into(),
            Self::MoveTarget => ConfirmCommand::SetTarget(path).into(),
            Self::LostFolder(lost) => SettingsCommand::ProtectInstead(lost.clone(), path).into(),
            Self::FolderToImport => ImportCommand::Choose(path).into(),
            Self::ImportTarget => ImportCommand::SetTarget(path).into(),
            Self::DriveToRecord => DriveJob::Record(path).into(),
            Self::CatalogToImport => DriveJob::Import(path).into(),
            Self::FileToFind => DriveJob::Find(path).into(),
            Self::FolderToCompare(catalog) => DriveJob::Missing(path, catalog.clone()).into(),
            Self::FolderToChecksum(kind) => DriveJob::WriteChecksums(path, *kind).into(),
            Self::Vault => VaultCommand::SetFolder(path).into(),
            Self::Ffmpeg => FfmpegCommand::Name(path).into(),
        }
    }

    /// Gives nothing if the user cancels.
    fn ask_user(&self, start: &Path) -> Vec<PathBuf> {
        let dialog = rfd::FileDialog::new().set_directory(start);
        match self {
            Self::FoldersToScan => dialog
                .set_title(t!("picker-folders"))
                .pick_folders()
                .unwrap_or_default(),
            Self::CatalogToImport | Self::FileToFind | Self::Ffmpeg => {
                Vec::from_iter(dialog.set_title(t!("picker-file")).pick_file())
            }
            _ => Vec::from_iter(dialog.set_title(t!("picker-folder")).pick_folder()),
        }
    }
}

#[derive(Clone, Default)]
pub struct Desktop;

impl Part for Desktop {
    type Command = DesktopCommand;

    fn handle(&mut self, command: DesktopCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            DesktopCommand::Pick(picking) => pick(picking, cx),
            DesktopCommand::Drop(paths) => take_dropped(paths, cx),
            DesktopCommand::Open(path) => launch(path, |path| opener::open(path), cx),
            DesktopCommand::Reveal(path) => launch(path, |path| opener::reveal(path), cx),
        }
        Ok(())
    }
}

fn pick(picking: Picking, cx: &mut Context<Desktop>) {
    if cx.is_running(PICKER) {
        return;
    }
    // None where there is no picker.
    let work = move |job: &Job<_>| {
        let opened = Instant::now();
        let picked = picking.ask_user(&job.home.folder);
        if picked.is_empty() && opened.elapsed() < NO_DIALOG {
            return Ok(None);
        }
        Ok(Some(Vec::from_iter(
            picked.into_iter().map(|path| picking.command(path)),
        )))
    };
    cx.start(PICKER, work, |_, commands, cx| {
        let Some(commands) = commands? else {
            cx.common.tell(Tone::Notice, || t!("review-no-picker"));
            return Ok(());
        };
        for command in commands {
            cx.ask(command);
        }
        Ok(())
    });
}

/// The screen says what a drop is for.
fn take_dropped(dropped: Vec<PathBuf>, cx: &mut Context<Desktop>) {
    let Some(first) = dropped.first().cloned() else {
        return;
    };
    match cx.common.screen {
        Screen::Folder => cx.ask(FolderCommand::Check(first)),
        Screen::Merge => {
            for folder in dropped.into_iter().take(2) {
                cx.ask(MergeCommand::Add(folder));
            }
        }
        Screen::Import => cx.ask(ImportCommand::Choose(first)),
        _ if !first.is_dir() => cx.ask(DriveJob::Find(first)),
        Screen::Drives => cx.ask(DriveCommand::TakeDroppedFolder(first)),
        _ => cx.ask(StartCommand::AddFolders(dropped)),
    }
}

fn launch(
    path: PathBuf,
    how: fn(&Path) -> Result<(), opener::OpenError>,
    cx: &mut Context<Desktop>,
) {
    let work = move |_: &Job<_>| match how(&path) {
        Ok(()) => Ok(()),
        Err(error) => Err(ReviewError::NotOpened {
            path,
            cause: error.to_string(),
        }
        .into()),
    };
    cx.start(LAUNCH, work, |_, launched, _| launched);
}
