//! What a run is to do, is doing and has done.

use std::fmt;

use super::t;
use crate::apply::RunNote;
use crate::error::StoreFault;
use crate::model::{Operation, Stage};
use crate::text;

impl Operation {
    /// "Move 3 copies to the Trash".
    pub(crate) fn order(self, what: &str) -> String {
        match self {
            Self::Trash => t!("order-trash", what = what),
            Self::Delete => t!("order-delete", what = what),
            Self::Hardlink => t!("order-hardlink", what = what),
            Self::Reflink => t!("order-reflink", what = what),
            Self::Symlink => t!("order-symlink", what = what),
            Self::Move => t!("order-move", what = what),
            Self::Import => t!("order-import", what = what),
            Self::SaveNotes => t!("order-save-notes", what = what),
            Self::Save => t!("order-save", what = what),
            Self::RemoveFolder => t!("order-remove-folder", what = what),
            Self::MakeFolder => t!("order-make-folder", what = what),
        }
    }

    /// "Moved 3 files to the Trash".
    pub(crate) fn deed(self, what: &str) -> String {
        match self {
            Self::Trash => t!("deed-trash", what = what),
            Self::Delete => t!("deed-delete", what = what),
            Self::Hardlink => t!("deed-hardlink", what = what),
            Self::Reflink => t!("deed-reflink", what = what),
            Self::Symlink => t!("deed-symlink", what = what),
            Self::Move => t!("deed-move", what = what),
            Self::Import => t!("deed-import", what = what),
            Self::SaveNotes => t!("deed-save-notes", what = what),
            Self::Save => t!("deed-save", what = what),
            Self::RemoveFolder => t!("deed-remove-folder", what = what),
            Self::MakeFolder => t!("deed-make-folder", what = what),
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
                cause = text::cause(cause)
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
