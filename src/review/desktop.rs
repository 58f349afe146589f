//! Asking the desktop to pick a folder, or to open a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::engine::Engine;
use super::jobs::Lane;
use super::{Command, Picking, Proposal, Screen, Tone};
use crate::error::{Error, Result};
use crate::text;

impl Engine {
    pub fn pick(&mut self, picking: Picking) {
        /// Without a portal or zenity the picker returns what Cancel returns, only sooner than anybody can click.
        const NO_DIALOG: Duration = Duration::from_millis(400);
        if self.jobs.is_running(Lane::Picker) {
            return;
        }
        let (start, purpose) = (self.home.folder.clone(), picking.clone());
        let work = move |_: &_| {
            let (dialog, opened) = (rfd::FileDialog::new().set_directory(start), Instant::now());
            let picked = match picking {
                Picking::FoldersToScan => dialog.pick_folders().unwrap_or_default(),
                Picking::CatalogToImport | Picking::FileToFind => {
                    dialog.pick_file().into_iter().collect()
                }
                _ => dialog.pick_folder().into_iter().collect(),
            };
            Ok((picked, opened.elapsed() < NO_DIALOG))
        };
        self.jobs.start(
            Lane::Picker,
            work,
            move |engine, (picked, was_instant): (Vec<PathBuf>, bool)| {
                if !picked.is_empty() {
                    return picked
                        .into_iter()
                        .try_for_each(|path| engine.apply(purpose.command(path)));
                } else if was_instant {
                    engine.tell(
                        Tone::Notice,
                        "This desktop offers no file picker. Type or paste the path instead.",
                    );
                }
                Ok(())
            },
        );
    }

    /// The screen says what a drop is for.
    pub fn take_dropped(&mut self, dropped: Vec<PathBuf>) -> Result<()> {
        let Some(first) = dropped.first().cloned() else {
            return Ok(());
        };
        self.apply(match self.review.screen {
            Screen::Folder => Command::CheckFolder(first),
            Screen::Drives if first.is_dir() && self.review.drives.catalogs.is_empty() => {
                Picking::DriveToRecord.command(first)
            }
            Screen::Drives if first.is_dir() => Picking::FolderToCompare(None).command(first),
            _ if first.is_dir() => Command::AddFolders(dropped),
            _ => Picking::FileToFind.command(first),
        })
    }

    pub fn set_target(&mut self, picked: &Path) -> Result<()> {
        let not_text =
            || Error::Refused("that folder's name is not valid text; choose another".into());
        let target = picked.to_str().ok_or_else(not_text)?.to_owned();
        let proposal = self.review.confirm.as_ref().map(|confirm| Proposal {
            target,
            ..confirm.proposal.clone()
        });
        proposal
            .into_iter()
            .for_each(|proposal| self.propose(proposal));
        Ok(())
    }

    pub fn launch(&mut self, path: PathBuf, how: fn(&Path) -> Result<(), opener::OpenError>) {
        let work = move |_: &_| {
            how(&path).map_err(|error| {
                Error::Refused(format!("Could not open {}: {error}", text::path(&path)))
            })
        };
        self.jobs.start(Lane::Launch, work, |_, ()| Ok(()));
    }
}
