//! Why a run or an undo does not begin, or cannot go on.

use std::fmt;

use super::{Size, t};
use crate::error::{Misfit, Obstacle};

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::FixedSource(folder, cause) => t!(
                "misfit-fixed-source",
                folder = folder,
                cause = super::cause(cause)
            ),
            Self::FixedTarget(folder, cause) => t!(
                "misfit-fixed-target",
                folder = folder,
                cause = super::cause(cause)
            ),
            Self::NoRoom {
                folder,
                needed,
                free,
            } => t!(
                "misfit-no-room",
                folder = folder,
                needed = Size(*needed),
                free = Size(*free)
            ),
            Self::TooMany {
                folder,
                needed,
                free,
            } => t!(
                "misfit-too-many",
                folder = folder,
                needed = *needed,
                free = *free
            ),
            Self::TooLarge { file, size } => {
                t!("misfit-too-large", file = file, size = Size(*size))
            }
            Self::Symlink(path) => t!("misfit-symlink", path = path),
            Self::Device(path) => t!("misfit-device", path = path),
            Self::Name(path) => t!("misfit-name", path = path),
            Self::FixedName(path) => t!("misfit-fixed-name", path = path),
            Self::Taken(path) => t!("misfit-taken", path = path),
            Self::WouldNotLast(path) => t!("misfit-would-not-last", path = path),
            Self::VaultWouldGo(path) => t!("misfit-vault-would-go", path = path),
        })
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TrashIsFull(cause) => t!("obstacle-trash-is-full", cause = cause.to_string()),
            Self::FixedFolder(folder) => t!("obstacle-fixed-folder", folder = folder),
            Self::NothingToUndo { run, has_paths } => nothing_to_undo(*run, *has_paths),
            Self::NoRoomToUndo {
                folder,
                needed,
                free,
            } => t!(
                "undo-no-room",
                folder = folder,
                needed = Size(*needed),
                free = Size(*free)
            ),
        })
    }
}

fn nothing_to_undo(run: Option<u32>, has_paths: bool) -> String {
    match run {
        None if has_paths => t!("undo-nothing-for-path"),
        None => t!("undo-nothing"),
        Some(run) if has_paths => t!("undo-nothing-for-path-in-run", run = run.to_string()),
        Some(run) => t!("undo-nothing-in-run", run = run.to_string()),
    }
}
