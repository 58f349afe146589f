//! Failures that stop a whole job. What goes wrong with one file is a `Problem` or a `Skip` instead.
//! They hold plain data, and `messages` says them.

mod address;
mod changes;
mod finding;
mod review;
mod serving;
mod settings;
mod stored;
mod usage;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use address::AddressFault;
pub(crate) use changes::{Misfit, Obstacle, Use};
pub(crate) use finding::{FindingError, KnownContent, MergeFault};
pub(crate) use review::ReviewError;
pub(crate) use serving::ServeFault;
pub(crate) use settings::{SettingsFault, Trouble};
pub use stored::FileFormat;
pub(crate) use stored::{BadProtectedPath, Flaw, ReviewPart, StoreFault};
pub(crate) use usage::{FfmpegFault, Usage};

use crate::model::{Skip, Stopped};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    Io {
        path: PathBuf,
        source: io::Error,
    },
    Database {
        path: PathBuf,
        source: rusqlite::Error,
    },
    NewerFormat {
        path: PathBuf,
        found: u64,
        known: u64,
    },
    Malformed {
        path: PathBuf,
        format: FileFormat,
        flaw: Flaw,
    },
    Vault {
        address: PathBuf,
        cause: Skip,
    },
    Address(#[from] AddressFault),
    Serve(#[from] ServeFault),
    Finding(#[from] FindingError),
    Store(#[from] StoreFault),
    Settings(#[from] SettingsFault),
    Protected {
        folder: PathBuf,
        path: PathBuf,
        purpose: Use,
    },
    /// A protected folder that cannot be found.
    LostFolder(PathBuf),
    NotProtected(PathBuf),
    Usage(#[from] Usage),
    Review(#[from] ReviewError),
    Misfit(#[from] Misfit),
    Obstacle(#[from] Obstacle),
    Stopped,
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Error {
    pub(crate) fn malformed(path: &Path, format: FileFormat, flaw: Flaw) -> Self {
        Self::Malformed {
            path: path.to_owned(),
            format,
            flaw,
        }
    }

    pub(crate) fn is_closed_output(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Refuses a format version from the future.
    pub(crate) fn check_version(path: &Path, found: u64, known: u64) -> Result<()> {
        if found > known {
            Err(Self::NewerFormat {
                path: path.to_owned(),
                found,
                known,
            })
        } else {
            Ok(())
        }
    }
}

/// For a failure that the job can do without.
pub(crate) trait OrLog<T> {
    /// `attempt` completes "could not …".
    fn or_log(self, attempt: &str) -> Option<T>;
}

impl<T, E: std::fmt::Debug> OrLog<T> for Result<T, E> {
    fn or_log(self, attempt: &str) -> Option<T> {
        self.inspect_err(|error| log::warn!(target: "twinfold", "could not {attempt}: {error:?}"))
            .ok()
    }
}

/// Adds the path that a failure concerns.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|source| Error::Io {
            path: path.to_owned(),
            source,
        })
    }
}

impl<T> At<T> for rusqlite::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|source| Error::Database {
            path: path.to_owned(),
            source,
        })
    }
}

impl From<FfmpegFault> for Error {
    fn from(fault: FfmpegFault) -> Self {
        Usage::Ffmpeg(fault).into()
    }
}
