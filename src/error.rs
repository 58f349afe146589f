//! Failures that stop a whole job. What goes wrong with one file is a `Problem` or a `Skip` instead.

use std::io;
use std::path::{Path, PathBuf};

use crate::text;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {}", text::path(.path), text::cause(.source))]
    Io { path: PathBuf, source: io::Error },
    #[error("{}: {source}", text::path(.path))]
    Database {
        path: PathBuf,
        source: rusqlite::Error,
    },
    #[error("{}: written by a newer Twinfold (format {found}, this one reads up to {known}); update Twinfold to open it", text::path(.path))]
    NewerFormat {
        path: PathBuf,
        found: u64,
        known: u64,
    },
    #[error("{}: not a usable {what}: {}", text::path(.path), text::name(.detail.as_ref()))]
    Malformed {
        path: PathBuf,
        what: &'static str,
        detail: String,
    },
    /// The request cannot be met as it stands; the text says why and what would help.
    #[error("{0}")]
    Refused(String),
    #[error("stopped")]
    Stopped,
}

impl Error {
    pub fn malformed(path: &Path, what: &'static str, detail: impl ToString) -> Self {
        Self::Malformed {
            path: path.to_owned(),
            what,
            detail: detail.to_string(),
        }
    }

    /// Refuses a format version from the future.
    pub fn check_version(path: &Path, found: u64, known: u64) -> Result<()> {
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

/// Adds the path that a failure concerns.
pub trait At<T> {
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
