//! What a run is to do, is doing and has done.

use std::fmt;

use super::t;
use crate::apply::RunNote;
use crate::error::StoreFault;
use crate::model::{Action, Operation, Stage};

impl Action {
    /// "Move 3 copies to the Trash?"
    pub(crate) fn question(&self, copies: usize) -> String {
        match self {
            Self::Trash => t!("question-trash", count = copies),
            Self::Delete => t!("question-delete", count = copies),
            Self::Hardlink => t!("question-hardlink", count = copies),
            Self::Reflink => t!("question-reflink", count = copies),
            Self::Symlink { .. } => t!("question-symlink", count = copies),
            Self::Move { .. } => t!("question-move", count = copies),
            Self::Import => unreachable!("an import removes no copies"),
        }
    }
}

impl Operation {
    /// For a column of a list.
    pub(crate) fn label(self) -> String {
        match self {
            Self::Trash => t!("file-action-trash"),
            Self::Delete => t!("file-action-delete"),
            Self::Hardlink => t!("file-action-hardlink"),
            Self::Reflink => t!("file-action-reflink"),
            Self::Symlink => t!("file-action-symlink"),
            Self::Move => t!("file-action-move"),
            Self::Import => t!("file-action-import"),
            Self::Save => t!("file-action-save"),
            Self::SaveNotes => t!("file-action-save-notes"),
            Self::RemoveFolder => t!("file-action-remove-folder"),
            Self::MakeFolder => t!("file-action-make-folder"),
        }
    }

    /// "Moved 3 files to the Trash".
    pub(crate) fn deed(self, count: u64) -> String {
        match self {
            Self::Trash => t!("deed-trash", count = count),
            Self::Delete => t!("deed-delete", count = count),
            Self::Hardlink => t!("deed-hardlink", count = count),
            Self::Reflink => t!("deed-reflink", count = count),
            Self::Symlink => t!("deed-symlink", count = count),
            Self::Move => t!("deed-move", count = count),
            Self::Import => t!("deed-import", count = count),
            Self::Save | Self::SaveNotes => t!("deed-save", count = count),
            Self::RemoveFolder => t!("deed-remove-folder", count = count),
            Self::MakeFolder => t!("deed-make-folder", count = count),
        }
    }
}

impl Stage {
    pub(crate) fn label(self) -> String {
        match self {
            Self::Listing => t!("stage-listing"),
            Self::Comparing => t!("stage-comparing"),
            Self::Hashing => t!("stage-hashing"),
            Self::Looking => t!("stage-looking"),
            Self::Waiting => t!("stage-waiting"),
            Self::Changing => t!("stage-changing"),
            Self::Undoing => t!("stage-undoing"),
            Self::Freeing => t!("stage-freeing"),
        }
    }
}

impl fmt::Display for RunNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Recovered { run, steps } => {
                t!("run-recovered", run = run.to_string(), steps = *steps)
            }
            Self::HistorySetAside(aside) => StoreFault::HistorySetAside(aside.clone()).to_string(),
            Self::NotRecorded(cause) => t!("run-not-recorded", cause = cause.to_string()),
            Self::KeptByLitter {
                folders,
                example,
                cause,
            } => t!(
                "run-kept-by-litter",
                folders = *folders,
                example = example,
                cause = cause.to_string()
            ),
            Self::HiddenTrash(folder) => t!("run-hidden-trash", folder = folder),
            Self::FolderNotAsBefore { folder, cause } => t!(
                "run-folder-not-as-before",
                folder = folder,
                cause = super::cause(cause)
            ),
            Self::EditedCopy(path) => t!("run-edited-copy", path = path),
            Self::EditedLinks { files, example } => {
                t!("run-edited-links", files = *files, example = example)
            }
            Self::FilesNotAsBefore {
                files,
                example,
                remark,
            } => t!(
                "run-files-not-as-before",
                files = *files,
                example = example,
                remark = remark.to_string()
            ),
        })
    }
}
