//! The user's home folder and the places where Twinfold keeps its own files.

use std::path::{Path, PathBuf};

use crate::error::{At, Result, StoreFault};

const OWN_FOLDER: &str = "twinfold";
const CATALOGS: &str = "catalogs";

#[derive(Clone, Debug)]
pub struct Home {
    pub folder: PathBuf,
    /// Holds the desktop's Trash.
    pub shared_data: PathBuf,
    /// History, catalogues and the saved review.
    pub data: PathBuf,
    /// The index, which may be thrown away.
    pub cache: PathBuf,
    pub config: PathBuf,
    /// Twinfold itself, which is started again to decode some pictures.
    pub program: PathBuf,
}

impl Home {
    pub(crate) fn of_user() -> Result<Self> {
        let dirs = directories::BaseDirs::new().ok_or(StoreFault::NoHome)?;
        let home = Self::new(
            dirs.home_dir(),
            dirs.data_local_dir(),
            dirs.cache_dir(),
            dirs.config_dir(),
        );
        home.make_private();
        Ok(home)
    }

    /// Release 0.1.0 left its files readable to all, and so may a restore from a backup.
    fn make_private(&self) {
        for folder in [&self.data, &self.cache, &self.config] {
            // Under another name it is a link's target, which may hold more than Twinfold's files.
            if folder.ends_with(OWN_FOLDER) {
                narrow_with_files(folder);
                narrow_with_files(&folder.join(CATALOGS));
            }
        }
    }

    pub(crate) fn catalogs(&self) -> PathBuf {
        self.data.join(CATALOGS)
    }

    /// A home of its own, whatever the environment says.
    pub fn at(folder: &Path) -> Self {
        Self::new(
            folder,
            &folder.join(".local/share"),
            &folder.join(".cache"),
            &folder.join(".config"),
        )
    }

    fn new(folder: &Path, data: &Path, cache: &Path, config: &Path) -> Self {
        let own = |base: &Path| real(&base.join(OWN_FOLDER));
        Self {
            folder: real(folder),
            shared_data: real(data),
            data: own(data),
            cache: own(cache),
            config: own(config),
            program: std::env::current_exe().unwrap_or_default(),
        }
    }

    /// Makes the folder that one of Twinfold's files goes in. It is private, as those files list the user's names.
    pub(crate) fn make_room_for(file: &Path) -> Result<()> {
        match file.parent() {
            Some(folder) => super::os::make_private_folders(folder).at(folder),
            None => Ok(()),
        }
    }
}

/// Scanned paths are real ones, so these must be too for a comparison to hold. It need not exist yet.
fn real(path: &Path) -> PathBuf {
    let Ok(path) = std::path::absolute(path) else {
        return path.to_owned();
    };
    if path.symlink_metadata().is_err()
        && let Some(parent) = path.parent()
        && let Some(name) = path.file_name()
    {
        return real(parent).join(name);
    }
    super::os::real_path(&path).unwrap_or(path)
}

/// Follows no link.
fn narrow_with_files(folder: &Path) {
    if folder.is_symlink() {
        return;
    }
    let Ok(entries) = folder.read_dir() else {
        return;
    };
    super::narrow_to_owner(folder);
    for entry in entries.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            super::narrow_to_owner(&entry.path());
        }
    }
}
