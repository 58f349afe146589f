//! What can be done to a copy, and what came of it.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::text;

/// The user's choice for the copies that go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Trash,
    Delete,
    Hardlink,
    Reflink,
    Symlink {
        absolute: bool,
    },
    Move {
        to: PathBuf,
    },
}

impl Action {
    pub fn operation(&self) -> Operation {
        match self {
            Self::Trash => Operation::Trash,
            Self::Delete => Operation::Delete,
            Self::Hardlink => Operation::Hardlink,
            Self::Reflink => Operation::Reflink,
            Self::Symlink { .. } => Operation::Symlink,
            Self::Move { .. } => Operation::Move,
        }
    }
}

/// One recorded change. The journal stores these by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Trash = 0,
    Delete = 1,
    Hardlink = 2,
    Reflink = 3,
    Symlink = 4,
    Move = 5,
    /// A move of something that has no copy.
    Save = 6,
    RemoveFolder = 7,
    MakeFolder = 8,
}

impl Operation {
    pub const ALL: [Self; 9] = {
        use Operation::*;
        [
            Trash,
            Delete,
            Hardlink,
            Reflink,
            Symlink,
            Move,
            Save,
            RemoveFolder,
            MakeFolder,
        ]
    };

    pub fn is_on_folder(self) -> bool {
        matches!(self, Self::RemoveFolder | Self::MakeFolder)
    }

    /// Whether the name is gone afterwards, rather than standing for the kept copy.
    pub fn removes_name(self) -> bool {
        matches!(
            self,
            Self::Trash | Self::Delete | Self::Move | Self::Save | Self::RemoveFolder
        )
    }

    /// "Move 3 copies to the Trash".
    pub fn order(self, what: &str) -> String {
        let (verb, _, rest) = self.words();
        format!("{verb} {what}{rest}")
    }

    /// "Moved 3 files to the Trash".
    pub fn deed(self, what: &str) -> String {
        let (_, verb, rest) = self.words();
        format!("{verb} {what}{rest}")
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Trash => ("Move", "Moved", " to the Trash"),
            Self::Delete => ("Delete", "Deleted", " permanently"),
            Self::Hardlink => ("Replace", "Replaced", " with hard links"),
            Self::Reflink => ("Replace", "Replaced", " with clones"),
            Self::Symlink => ("Replace", "Replaced", " with symbolic links"),
            Self::Move => ("Move", "Moved", " to another folder"),
            Self::Save => ("Save", "Saved", ""),
            Self::RemoveFolder => ("Remove", "Removed", ""),
            Self::MakeFolder => ("Make", "Made", ""),
        }
    }
}

/// Why one file was left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skip {
    #[error("it is no longer there")]
    Gone,
    #[error("it changed")]
    Changed,
    #[error("its kept copy is no longer there")]
    KeeperGone,
    #[error("its kept copy changed")]
    KeeperChanged,
    #[error("it no longer matches its kept copy")]
    Differs,
    #[error("it is the kept file itself, under another path")]
    SameFile,
    #[error("its kept copy is on another volume")]
    OtherVolume,
    #[error("its kept copy cannot take more links")]
    LinkLimit,
    #[error("a link would change its {0}")]
    WouldChange(&'static str),
    #[error("it has a resource fork or alternate stream that its kept copy lacks")]
    OwnFork,
    #[error("this volume does not support {0}")]
    Unsupported(&'static str),
    #[error("it cannot go to the Trash: {0}")]
    NoTrash(String),
    #[error("it could not go into the vault: {0}")]
    NoVault(String),
    #[error("another file has its place")]
    Occupied,
    #[error("no copy with its exact content is within reach")]
    NoSource,
    #[error("it is not empty")]
    NotEmpty,
    #[error("a file that exists only here could not be saved")]
    SavingFailed,
    #[error("the run was stopped first")]
    Stopped,
    #[error("{0}")]
    Failed(String),
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::AlreadyExists => Self::Occupied,
            io::ErrorKind::DirectoryNotEmpty => Self::NotEmpty,
            io::ErrorKind::TooManyLinks => Self::LinkLimit,
            io::ErrorKind::CrossesDevices => Self::OtherVolume,
            _ => Self::Failed(text::cause(&error)),
        }
    }
}

/// The checked result for one file or folder.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub path: PathBuf,
    pub operation: Operation,
    pub size: u64,
    pub freed: u64,
    pub result: Result<(), Skip>,
    /// On a step that worked, but not in every detail.
    pub remark: Option<String>,
}
