//! One name in an open folder. All changes go through it, so a folder that is swapped for a link
//! between a check and a change cannot redirect the change.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Folder, faults};
use crate::model::{Attributes, Stat};

#[derive(Clone)]
pub struct Place {
    folder: Arc<Folder>,
    name: OsString,
}

impl Place {
    /// Opens the folder above `path`, following no link on the way.
    pub fn at(path: &Path) -> io::Result<Self> {
        let (folder, name) = path
            .parent()
            .zip(path.file_name())
            .ok_or(io::ErrorKind::InvalidInput)?;
        Ok(Self {
            folder: Arc::new(Folder::open(folder)?),
            name: name.to_owned(),
        })
    }

    pub fn sibling(&self, name: impl AsRef<OsStr>) -> Self {
        Self {
            folder: self.folder.clone(),
            name: name.as_ref().to_owned(),
        }
    }

    pub(crate) fn name(&self) -> &OsStr {
        &self.name
    }

    pub(crate) fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Asks the file system itself, past any cache of a network or FUSE mount.
    pub fn stat(&self) -> io::Result<Stat> {
        self.folder.fresh_stat(&self.name)
    }

    /// `None` if nothing has this name.
    pub(crate) fn look(&self) -> io::Result<Option<Stat>> {
        match self.stat() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn open(&self) -> io::Result<File> {
        self.folder.open_file(&self.name)
    }

    pub(crate) fn read_link(&self) -> io::Result<PathBuf> {
        self.folder.read_link(&self.name)
    }

    /// Makes a new file that only its owner can open until its attributes are set.
    #[cfg(target_os = "linux")]
    pub(crate) fn create(&self) -> io::Result<File> {
        faults::step()?;
        self.folder.create(&self.name)
    }

    /// As `create`, but encrypted from its first byte if the attributes say so, as only those of Windows can.
    pub(crate) fn create_like(&self, attributes: &Attributes) -> io::Result<File> {
        faults::step()?;
        self.folder.create_like(&self.name, attributes)
    }

    pub fn link_to(&self, existing: &Self) -> io::Result<()> {
        faults::step()?;
        self.folder
            .link(&self.name, &existing.folder, &existing.name)
    }

    pub fn symlink_to(&self, target: &Path) -> io::Result<()> {
        faults::step()?;
        self.folder.symlink(&self.name, target)
    }

    /// Takes over the other name in one step, so that it is never missing.
    pub(crate) fn replace(&self, other: &Self) -> io::Result<()> {
        faults::step()?;
        self.folder
            .rename_over(&self.name, &other.folder, &other.name)
    }

    /// Fails if the other name is taken.
    pub fn rename_to(&self, other: &Self) -> io::Result<()> {
        faults::step()?;
        self.folder
            .rename_new(&self.name, &other.folder, &other.name)
    }

    pub fn remove(&self) -> io::Result<()> {
        faults::step()?;
        self.folder.remove(&self.name)
    }

    pub(crate) fn remove_if_there(&self) -> io::Result<()> {
        if self.look()?.is_some() {
            self.remove()
        } else {
            Ok(())
        }
    }

    /// Makes a folder that only its owner can enter until its attributes are set.
    pub fn make_private_folder(&self) -> io::Result<()> {
        faults::step()?;
        self.folder.make_private_folder(&self.name)
    }

    /// Makes a pipe or a socket from what `special_mode` gave.
    pub fn make_special(&self, mode_with_type: u32) -> io::Result<()> {
        faults::step()?;
        self.folder.make_special(&self.name, mode_with_type)
    }

    /// The type and permissions of the pipe, socket or device here, which is not opened.
    pub fn special_mode(&self) -> io::Result<u32> {
        self.folder.special_mode(&self.name)
    }

    /// There is no recursive form, on purpose.
    pub(crate) fn remove_empty_folder(&self) -> io::Result<()> {
        faults::step()?;
        self.folder.remove_folder(&self.name)
    }

    /// The attributes of the file or folder here.
    pub fn attributes(&self) -> io::Result<Attributes> {
        super::attributes(&self.open()?)
    }

    pub(crate) fn set_folder_attributes(&self, attributes: &Attributes) -> io::Result<()> {
        self.folder.set_folder_attributes(&self.name, attributes)
    }
}
