//! What Twinfold remembers between starts. It holds the protected folders, so a file that cannot be
//! understood in full is an error, and is never replaced.

mod wire;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{database, json};
use crate::error::{At, Error, FileFormat, OrLog, Result, SettingsFault, Trouble};
use crate::model::{Algorithm, FileId, Group, Matching, Mount, Overrule, Time, Tree, VaultAddress};
use crate::platform::{self, Home};
use crate::store::stored_path::JsonPath;
use crate::text;

const FILE_NAME: &str = "settings.json";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The options as they were typed, so that they come back as they were left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub min_size: String,
    pub max_size: String,
    /// One pattern a line.
    pub excludes: String,
    pub everything: bool,
    pub one_file_system: bool,
    pub no_index: bool,
    pub algorithm: Algorithm,
    /// In the words of `--keep`.
    pub keep_rules: Vec<String>,
    pub matching: Matching,
    pub theme: Theme,
}

impl Preferences {
    /// Takes only what differs between `old` and `new`, so that another window's choices stay.
    pub(crate) fn take_changes(&mut self, old: &Self, new: &Self) {
        macro_rules! take {
            ($($field:ident),*) => {
                // Fails to compile if a field is left out.
                let Self { $($field),* } = new;
                $(if old.$field != *$field {
                    self.$field.clone_from($field);
                })*
            };
        }
        take!(
            min_size,
            max_size,
            excludes,
            everything,
            one_file_system,
            no_index,
            algorithm,
            keep_rules,
            matching,
            theme
        );
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProtectedFolder {
    /// As the user named it. Whatever is at this path is protected as well.
    pub path: PathBuf,
    /// None until Twinfold has seen the folder.
    pub trace: Option<Trace>,
}

/// Where a folder was last seen, and what it is known by under another name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub mount: Mount,
    pub place: PathBuf,
    pub inode: u64,
    /// Tells it from a later folder that is given the same inode number.
    pub born: Option<Time>,
    /// Fingerprints of a few names in it, for volumes whose inode numbers do not last.
    pub landmarks: Vec<u64>,
    /// Its drive was searched in vain, which is too slow to repeat at every use.
    pub was_sought: bool,
}

/// For each digest whose copies are wanted, a sorted fingerprint of each of their paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intentional(BTreeMap<String, Vec<u64>>);

impl Intentional {
    /// Until the group gains a member.
    pub(crate) fn covers(&self, tree: &Tree, group: &Group) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let Some(known) = self.0.get(&group.digest.to_string()) else {
            return false;
        };
        path_fingerprints(tree, group).all(|path| known.binary_search(&path).is_ok())
    }

    pub(crate) fn add(&mut self, tree: &Tree, group: &Group) {
        let known = self.0.entry(group.digest.to_string()).or_default();
        known.extend(path_fingerprints(tree, group));
        known.sort_unstable();
        known.dedup();
    }
}

/// A fingerprint of the path of each near copy that the user wants kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptVersions(BTreeSet<u64>);

impl KeptVersions {
    pub(crate) fn covers(&self, tree: &Tree, file: FileId) -> bool {
        !self.0.is_empty() && self.0.contains(&path_fingerprint(&tree.path(file)))
    }

    pub(crate) fn set(&mut self, path: &Path, is_kept: bool) {
        if is_kept {
            self.0.insert(path_fingerprint(path));
        } else {
            self.0.remove(&path_fingerprint(path));
        }
    }
}

/// 53 bits, so that a JSON tool that reads numbers as floats keeps them whole.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes) >> 11
}

fn path_fingerprints(tree: &Tree, group: &Group) -> impl Iterator<Item = u64> {
    let files = group.files().iter();
    files.map(|&file| path_fingerprint(&tree.path(file)))
}

fn path_fingerprint(path: &Path) -> u64 {
    fingerprint(database::path_blob(path))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub preferences: Preferences,
    pub folders: Vec<JsonPath>,
    pub protected: Vec<ProtectedFolder>,
    pub vault: Option<VaultAddress>,
    /// Without it, the one on `PATH` is used.
    pub ffmpeg: Option<JsonPath>,
    /// The code of the one that was chosen. Without it, the system's is spoken.
    pub language: Option<String>,
    /// The folders of each recent scan, the latest first.
    pub recent: Vec<Vec<JsonPath>>,
    pub intentional: Intentional,
    pub kept_versions: KeptVersions,
    /// By real path.
    pub overrules: BTreeMap<PathBuf, Overrule>,
}

impl Settings {
    /// Only a file that is truly absent gives the defaults.
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.config.join(FILE_NAME);
        let trouble = match read(&path) {
            Ok(settings) => return Ok(settings),
            Err(Error::Malformed { flaw, .. }) => Trouble::Damaged(flaw),
            Err(Error::NewerFormat { found, known, .. }) => Trouble::Newer { found, known },
            Err(Error::Io { source, .. }) => Trouble::Unreadable(text::cause(&source)),
            Err(other) => return Err(other),
        };
        Err(SettingsFault { path, trouble }.into())
    }

    /// Reads, changes and writes under a lock, so that what other processes changed stays.
    pub fn change(home: &Home, change: impl FnOnce(&mut Self)) -> Result<()> {
        let path = home.config.join(FILE_NAME);
        // First without the lock, so that nothing is made beside a file that is in doubt.
        Self::load(home)?;
        Home::make_room_for(&path)?;
        let lock_path = home.config.join("settings.lock");
        let _lock = Lock::take(&lock_path).at(&lock_path)?;
        let old = Self::load(home)?;
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return Ok(());
        }
        let stored = wire::Document::from(new);
        platform::write_private_file(&path, |out| {
            serde_json::to_writer_pretty(&mut *out, &stored)?;
            writeln!(out)
        })
        .at(&path)
    }

    /// Release 0.1.0 renamed a damaged file and went on without the folders that it protected.
    pub(crate) fn check_none_set_aside(home: &Home) -> Result<()> {
        let Ok(entries) = fs::read_dir(&home.config) else {
            return Ok(());
        };
        let prefix = format!("{FILE_NAME}.damaged-");
        for entry in entries {
            let entry = entry.at(&home.config)?;
            let path = entry.path();
            if entry.file_name().to_string_lossy().starts_with(&prefix) && may_protect(&path) {
                let trouble = Trouble::SetAside;
                return Err(SettingsFault { path, trouble }.into());
            }
        }
        Ok(())
    }
}

/// It is damaged, so only a list that is plainly empty clears it.
fn may_protect(set_aside: &Path) -> bool {
    if !set_aside.is_file() {
        return true;
    }
    let Ok(text) = fs::read_to_string(set_aside) else {
        return true;
    };
    let compact: String = text.split_whitespace().collect();
    compact.matches("\"protected\"").count() != 1 || !compact.contains("\"protected\":[]")
}

fn read(path: &Path) -> Result<Settings> {
    let fault = |trouble| SettingsFault {
        path: path.to_owned(),
        trouble,
    };
    match path.metadata() {
        Ok(metadata) if metadata.is_file() => {}
        Ok(_) => return Err(fault(Trouble::NotAFile).into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let Some(link) = path.ancestors().find(|it| it.is_symlink() && !it.exists()) else {
                return Ok(Settings::default());
            };
            return Err(fault(Trouble::DeadLink(link.to_owned())).into());
        }
        Err(error) => return Err(error).at(path),
    }
    let file = File::open(path).at(path)?;
    let stored: wire::Document = json::read(file, path, FileFormat::Settings, wire::VERSION)?;
    Ok(stored.into())
}

/// On a file of its own, as each write replaces the settings file.
struct Lock(File);

impl Lock {
    fn take(path: &Path) -> io::Result<Self> {
        let file = platform::open_private_file(path)?;
        file.lock()?;
        Ok(Self(file))
    }
}

impl Drop for Lock {
    /// A program that is being started may hold a copy of the descriptor.
    fn drop(&mut self) {
        self.0.unlock().or_log("unlock the settings");
    }
}
