//! Why a run or an undo does not begin, or cannot go on.

use std::io;
use std::path::PathBuf;

use crate::model::Skip;
use crate::text;

/// What a plan would do with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Change,
    Destination,
    Vault,
}

/// Why a plan does not fit the place that its files go to.
#[derive(Debug, thiserror::Error)]
pub enum Misfit {
    /// Nothing can be taken out of this folder.
    FixedSource(PathBuf, io::Error),
    /// Nothing can be put into this folder.
    FixedTarget(PathBuf, io::Error),
    NoRoom {
        folder: PathBuf,
        needed: u64,
        free: u64,
    },
    /// The counts are of files and folders.
    TooMany {
        folder: PathBuf,
        needed: u64,
        free: u64,
    },
    TooLarge {
        file: PathBuf,
        size: u64,
    },
    Symlink(PathBuf),
    Device(PathBuf),
    /// The drive does not allow this name.
    Name(PathBuf),
    /// It cannot have its name there, and must have no other.
    FixedName(PathBuf),
    /// The folder is not empty, and what goes there needs one of its own.
    Taken(PathBuf),
    /// The folder is in a trash, a vault or Twinfold's own data.
    WouldNotLast(PathBuf),
    /// The vault is inside the folder that is to go.
    VaultWouldGo(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    TrashIsFull(Skip),
    /// A read-only folder that could not be made writable.
    FixedFolder(PathBuf),
    NothingToUndo {
        run: Option<u32>,
        has_paths: bool,
    },
    NoRoomToUndo {
        folder: PathBuf,
        needed: u64,
        free: u64,
    },
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Self {
        let error = match error.downcast::<Self>() {
            Ok(skip) => return skip,
            Err(other) => other,
        };
        match (error.kind(), error.raw_os_error()) {
            (io::ErrorKind::AlreadyExists, _) => Self::Occupied,
            (io::ErrorKind::DirectoryNotEmpty, _) => Self::NotEmpty,
            (io::ErrorKind::TooManyLinks, _) => Self::LinkLimit,
            (io::ErrorKind::CrossesDevices, _) => Self::OtherVolume,
            (_, Some(number)) => Self::System(number),
            (_, None) => Self::Failed(text::cause(&error)),
        }
    }
}

/// Lets a call that gives `io::Result` name its reason. The conversion above takes it out again.
impl From<Skip> for io::Error {
    fn from(skip: Skip) -> Self {
        Self::other(skip)
    }
}
