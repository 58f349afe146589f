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
    #[error(transparent)]
    Settings(#[from] SettingsFault),
    #[error("{} is protected, so {}; nothing was changed", text::path(.folder), .purpose.refusal(.path))]
    Protected {
        folder: PathBuf,
        path: PathBuf,
        purpose: Use,
    },
    #[error("the protected folder {} cannot be found, so nothing on its drive is changed until you say where it is now, or stop protecting it", text::path(.0))]
    LostFolder(PathBuf),
    #[error("{} is not on the list of protected folders", text::path(.0))]
    NotProtected(PathBuf),
    /// The request cannot be met as it stands; the text says why and what would help.
    #[error("{0}")]
    Refused(String),
    #[error("stopped")]
    Stopped,
}

/// Why it is not known which folders are protected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {trouble}. No files are changed while it is unclear which folders are protected. {}", text::path(.path), .trouble.remedy())]
pub struct SettingsFault {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("is damaged: {}", text::name(.0.as_ref()))]
    Damaged(String),
    #[error("was written by a newer Twinfold (format {found}, this one reads up to {known})")]
    Newer { found: u64, known: u64 },
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("holds settings that an earlier Twinfold found damaged and stopped using")]
    SetAside,
}

impl Trouble {
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::Damaged(_) => {
                "Correct it in a text editor, or delete it to start again with no folder protected."
            }
            Self::Newer { .. } => {
                "Update Twinfold, or move the file away to start again with no folder protected."
            }
            Self::Unreadable(_) => {
                "Make it readable again, or remove it to start again with no folder protected."
            }
            Self::SetAside => {
                "Protect the folders that it lists under \"protected\" again, then delete it."
            }
        }
    }
}

/// What a plan would do with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Change,
    Destination,
    Vault,
}

impl Use {
    fn refusal(self, path: &Path) -> String {
        let path = text::path(path);
        match self {
            Self::Change => format!("{path} must stay as it is"),
            Self::Destination => format!("nothing can be moved into {path}"),
            Self::Vault => format!("{path} cannot be the vault"),
        }
    }
}

impl Error {
    pub fn malformed(path: &Path, what: &'static str, detail: impl ToString) -> Self {
        Self::Malformed {
            path: path.to_owned(),
            what,
            detail: detail.to_string(),
        }
    }

    pub(crate) fn is_closed_output(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == io::ErrorKind::BrokenPipe)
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
