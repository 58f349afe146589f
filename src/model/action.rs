//! What can be done to a copy, and what came of it.

use std::path::PathBuf;

use serde::Serialize;

use super::skip::{Aspect, Skip};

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
    /// Nothing goes: what is new is copied in.
    Import,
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
            Self::Import => Operation::Import,
        }
    }
}

/// One recorded change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Trash,
    Delete,
    Hardlink,
    Reflink,
    Symlink,
    Move,
    /// A move of something that has no copy.
    Save,
    RemoveFolder,
    MakeFolder,
    /// A copy of a file that stays as it is. The step's path is the copy's, and its keeper the source.
    Import,
    /// A new `.xmp` beside a photo, with what only its lesser versions held.
    SaveNotes,
}

impl Operation {
    pub(crate) fn is_on_folder(self) -> bool {
        matches!(self, Self::RemoveFolder | Self::MakeFolder)
    }

    /// Whether the step's path is that of a new file, which an undo takes away.
    pub(crate) fn makes_file(self) -> bool {
        matches!(self, Self::Import | Self::SaveNotes)
    }

    /// Whether the name is gone afterwards, rather than standing for the kept copy.
    pub fn removes_name(self) -> bool {
        matches!(
            self,
            Self::Trash | Self::Delete | Self::Move | Self::Save | Self::RemoveFolder
        )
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
    pub remark: Option<Remark>,
    pub counted: Counted,
}

/// What a file was to the run that removed it, where its summary counts that apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    File,
    NearCopy,
    Sidecar,
}

impl Outcome {
    pub(crate) fn new(
        path: PathBuf,
        operation: Operation,
        size: u64,
        result: Result<(), Skip>,
    ) -> Self {
        Self {
            path,
            operation,
            size,
            freed: 0,
            result,
            remark: None,
            counted: Counted::File,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This user may not set them, or the volume cannot hold them.
    BackWithout(Vec<Aspect>),
    /// It was edited while it was in the Trash.
    BackEdited,
    /// With that Trash's folder.
    InHiddenTrash(PathBuf),
}

/// What the history has to say of a step besides its state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Skip(Skip),
    Remark(Remark),
}
