//! Why a plan cannot be made to fit, and what would help.

use std::io;
use std::path::PathBuf;

use crate::error::Error;
use crate::text::{cause, number, path, size};

#[derive(Debug, thiserror::Error)]
pub(super) enum Misfit {
    #[error("{} cannot be emptied: {}. Make it writable, or ask its owner to", path(.0), cause(.1))]
    FixedSource(PathBuf, io::Error),
    #[error("nothing can be put in {}: {}. Choose another folder", path(.0), cause(.1))]
    FixedTarget(PathBuf, io::Error),
    #[error("the files need {} in {}, where {} is free. Make room, or choose another drive", size(*.needed), path(.folder), size(*.free))]
    NoRoom {
        folder: PathBuf,
        needed: u64,
        free: u64,
    },
    #[error("{} files and folders are to go to {}, whose drive takes only {} more. Make room, or choose another drive", number(*.1), path(.0), number(*.2))]
    TooMany(PathBuf, u64, u64),
    #[error("{} is {}, too large for one file on that drive. Choose another drive", path(.0), size(*.1))]
    TooLarge(PathBuf, u64),
    #[error("{} is a symbolic link, which that drive cannot hold. Choose another drive, or remove the link", path(.0))]
    Symlink(PathBuf),
    #[error("{} is a device, which can be neither saved nor made again. Move it out of the folder first", path(.0))]
    Device(PathBuf),
    #[error("the name of {} is not allowed on that drive. Choose another name or drive", path(.0))]
    Name(PathBuf),
    #[error("{} cannot have that name there, and another would break its repository, bundle or database. Choose another drive or an empty folder", path(.0))]
    FixedName(PathBuf),
    #[error("{} is not empty, and a repository, a bundle or a database cannot be saved into it. Choose a new folder", path(.0))]
    Taken(PathBuf),
}

impl From<Misfit> for Error {
    fn from(misfit: Misfit) -> Self {
        Self::Refused(format!("{misfit}; nothing was changed"))
    }
}
