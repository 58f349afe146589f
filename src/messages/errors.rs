//! The failures that stop a whole job.

use std::fmt;
use std::path::Path;

use super::retold::retold;
use super::{stored, t};
use crate::error::{Error, SettingsFault, Trouble, Use};
use crate::model::Stopped;
use crate::text;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io { path, source } => {
                t!("error-at-path", path = path, cause = super::cause(source))
            }
            Self::Database { path, source } => {
                t!("error-at-path", path = path, cause = source.to_string())
            }
            Self::NewerFormat { path, found, known } => t!(
                "error-newer-format",
                path = path,
                found = found.to_string(),
                known = known.to_string()
            ),
            Self::Malformed { path, format, flaw } => stored::malformed(path, *format, flaw),
            Self::Vault { address, cause } => {
                t!("error-at-path", path = address, cause = cause.to_string())
            }
            Self::Address(fault) => fault.to_string(),
            Self::Serve(fault) => fault.to_string(),
            Self::Finding(error) => error.to_string(),
            Self::Store(fault) => fault.to_string(),
            Self::Settings(fault) => fault.to_string(),
            Self::Protected {
                folder,
                path,
                purpose,
            } => protected(folder, path, *purpose),
            Self::LostFolder(folder) => t!("error-lost-folder", folder = folder),
            Self::NotProtected(folder) => t!("error-not-protected", folder = folder),
            Self::Usage(usage) => usage.to_string(),
            Self::Misfit(misfit) => misfit.to_string(),
            Self::Review(error) => error.to_string(),
            Self::Obstacle(obstacle) => obstacle.to_string(),

            Self::Stopped => Stopped.to_string(),
        })
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!("error-stopped"))
    }
}

fn protected(folder: &Path, path: &Path, purpose: Use) -> String {
    match purpose {
        Use::Change => t!("error-protected-change", folder = folder, path = path),
        Use::Destination => t!("error-protected-destination", folder = folder, path = path),
        Use::Vault => t!("error-protected-vault", folder = folder, path = path),
    }
}

impl fmt::Display for SettingsFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(
            "settings-fault",
            path = &self.path,
            trouble = self.trouble.to_string(),
            remedy = self.trouble.remedy()
        ))
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged(flaw) => t!("settings-damaged", flaw = stored::escaped(flaw)),
            Self::Newer { found, known } => t!(
                "settings-newer",
                found = found.to_string(),
                known = known.to_string()
            ),
            Self::Unreadable(cause) => t!("settings-unreadable", cause = retold(cause)),
            Self::NotAFile => t!("settings-not-a-file"),
            Self::DeadLink(link) => t!("settings-dead-link", link = text::last_name(link)),
            Self::SetAside => t!("settings-set-aside"),
        })
    }
}

impl Trouble {
    pub(crate) fn remedy(&self) -> String {
        match self {
            Self::Damaged(_) => t!("settings-remedy-damaged"),
            Self::Newer { .. } => t!("settings-remedy-newer"),
            Self::Unreadable(_) | Self::NotAFile | Self::DeadLink(_) => {
                t!("settings-remedy-unreadable")
            }
            Self::SetAside => t!("settings-remedy-set-aside"),
        }
    }
}
