//! What a run, an undo or a recovery has to say besides the outcome of each step.

use std::io;
use std::path::PathBuf;

use crate::error::Error;
use crate::model::{Remark, Skip};

#[derive(Debug)]
pub enum RunNote {
    /// An interrupted run had these steps open.
    Recovered {
        run: u32,
        steps: usize,
    },
    /// With the damaged history's new name.
    HistorySetAside(PathBuf),
    /// The outcomes could not be written, and are left to the next recovery.
    NotRecorded(Error),
    /// Emptied folders that stay, because their thumbnails and the like could not go.
    KeptByLitter {
        folders: usize,
        example: PathBuf,
        cause: Skip,
    },
    /// Files went to a trash folder that the desktop may not know of.
    HiddenTrash(PathBuf),
    FolderNotAsBefore {
        folder: PathBuf,
        cause: io::Error,
    },
    /// A moved file with an edit that the name which is back does not show.
    EditedCopy(PathBuf),
    /// Linked files whose edits live on in their keepers, of which `example` is one.
    EditedLinks {
        files: usize,
        example: PathBuf,
    },
    FilesNotAsBefore {
        files: usize,
        example: PathBuf,
        remark: Remark,
    },
}
