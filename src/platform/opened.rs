//! Looking at a path afresh, without following a link, and opening the regular file there.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::os;
use super::place::Place;
use crate::model::{Kind, Skip, Stat};

pub(crate) struct Opened {
    pub path: PathBuf,
    pub place: Place,
    pub file: File,
    pub stat: Stat,
}

/// Whether an error means that nothing is at a path, or that its folder is no longer one.
fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    ) || os::is_link_in_the_way(error)
}

/// Gives `missing` as the reason where nothing is at the path.
pub(crate) fn missing_or(missing: Skip) -> impl Fn(io::Error) -> Skip {
    move |error| {
        if is_missing(&error) {
            missing.clone()
        } else {
            error.into()
        }
    }
}

/// `None` if the folder above it does not exist.
pub(crate) fn reach(path: &Path) -> io::Result<Option<Place>> {
    match Place::at(path) {
        Err(error) if is_missing(&error) => Ok(None),
        other => other.map(Some),
    }
}

/// `None` if nothing is there.
pub(crate) fn look(path: &Path) -> io::Result<Option<Stat>> {
    match reach(path)? {
        Some(place) => place.look(),
        None => Ok(None),
    }
}

impl Opened {
    /// The file that a step is about.
    pub(crate) fn extra(path: &Path) -> Result<Self, Skip> {
        Self::at(path, Skip::Gone, Skip::Changed)
    }

    pub(crate) fn keeper(path: &Path) -> Result<Self, Skip> {
        Self::at(path, Skip::KeeperGone, Skip::KeeperChanged)
    }

    pub(crate) fn regular(path: &Path) -> Option<Self> {
        Self::extra(path).ok()
    }

    fn at(path: &Path, missing: Skip, changed: Skip) -> Result<Self, Skip> {
        let explain = missing_or(missing);
        let place = Place::at(path).map_err(&explain)?;
        let stat = place.stat().map_err(&explain)?;
        // Opening a device or a cloud placeholder has effects of its own.
        if stat.kind != Kind::File || stat.placeholder {
            return Err(changed);
        }
        let file = place.open().map_err(&explain)?;
        if os::file_stat(&file)?.identity != stat.identity {
            return Err(changed);
        }
        Ok(Self {
            path: path.to_owned(),
            place,
            file,
            stat,
        })
    }

    /// Whether its name still leads to this file, untouched since it was opened.
    pub(crate) fn is_unchanged(&self) -> bool {
        self.place
            .stat()
            .is_ok_and(|now| now.stamp() == self.stat.stamp())
    }

    /// A milder test, which a change to another of its names does not upset.
    pub(crate) fn still_stands(&self) -> bool {
        self.place.stat().is_ok_and(|now| {
            now.kind == Kind::File
                && now.size == self.stat.size
                && now.modified == self.stat.modified
        })
    }
}
