//! Asking the desktop to pick a folder, or to open a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::engine::Engine;
use super::jobs::Lane;
use super::{Picking, Proposal, Tone};
use crate::error::{Error, Result};
use crate::text;

impl Engine {
    pub fn pick(&mut self, picking: Picking) {
        /// Without a portal or zenity the picker returns what Cancel returns, only sooner than anybody can click.
        const NO_DIALOG: Duration = Duration::from_millis(400);
        if self.jobs.is_running(Lane::Picker) {
            return;
        }
        let start = self.home.folder.clone();
        let work = move |_: &_| {
            let (dialog, opened) = (rfd::FileDialog::new().set_directory(start), Instant::now());
            let picked = match picking {
                Picking::FoldersToScan => dialog.pick_folders().unwrap_or_default(),
                Picking::FolderToCheck | Picking::MoveTarget => dialog.pick_folder().into_iter().collect(),
            };
            Ok((picked, opened.elapsed() < NO_DIALOG))
        };
        self.jobs.start(Lane::Picker, work, move |engine, (picked, was_instant): (Vec<PathBuf>, bool)| {
            if !picked.is_empty() {
                return engine.take_picked(picking, picked);
            } else if was_instant {
                engine.tell(Tone::Notice, "This desktop offers no file picker. Type or paste the path instead.");
            }
            Ok(())
        });
    }

    fn take_picked(&mut self, picking: Picking, picked: Vec<PathBuf>) -> Result<()> {
        match picking {
            Picking::FoldersToScan => self.add_folders(&picked)?,
            Picking::FolderToCheck => self.check_folder(&picked[0])?,
            Picking::MoveTarget => {
                let not_text = || Error::Refused("that folder's name is not valid text; choose another".into());
                let target = picked[0].to_str().ok_or_else(not_text)?.to_owned();
                let proposal =
                    self.review.confirm.as_ref().map(|confirm| Proposal { target, ..confirm.proposal.clone() });
                proposal.into_iter().for_each(|proposal| self.propose(proposal));
            }
        }
        Ok(())
    }

    pub fn launch(&mut self, path: PathBuf, how: fn(&Path) -> Result<(), opener::OpenError>) {
        let work = move |_: &_| {
            how(&path).map_err(|error| Error::Refused(format!("Could not open {}: {error}", text::path(&path))))
        };
        self.jobs.start(Lane::Launch, work, |_, ()| Ok(()));
    }
}
