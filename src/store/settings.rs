//! What the window remembers between starts.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{database, json};
use crate::error::{At, Error, Result};
use crate::model::stored_path::JsonPath;
use crate::model::{Algorithm, Group, Matching, Tree};
use crate::platform::{self, Home};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The options as they were typed, so that they come back as they were left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub preferences: Preferences,
    pub folders: Vec<JsonPath>,
    pub protected: Vec<JsonPath>,
    pub vault: Option<JsonPath>,
    /// The folders of each recent scan, the latest first.
    pub recent: Vec<Vec<JsonPath>>,
    /// For each digest whose copies are wanted, a fingerprint of each of their paths.
    pub intentional: BTreeMap<String, Vec<u64>>,
}

/// 53 bits, so that a JSON tool that reads numbers as floats keeps them whole.
fn path_fingerprints(tree: &Tree, group: &Group) -> impl Iterator<Item = u64> {
    group
        .files()
        .iter()
        .map(|&file| xxhash_rust::xxh3::xxh3_64(database::path_blob(&tree.path(file))) >> 11)
}

fn path(home: &Home) -> PathBuf {
    home.config.join("settings.json")
}

impl Settings {
    /// A damaged file is set aside and the defaults are used. A newer one is an error.
    pub fn load(home: &Home) -> Result<Self> {
        let path = path(home);
        match File::open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            opened => match json::read(opened.at(&path)?, &path, "settings file", VERSION) {
                Err(Error::Malformed { .. }) => database::set_aside(&path).map(|_| Self::default()),
                other => other,
            },
        }
    }

    /// A protected folder that is away, as on an unplugged drive, has nothing to protect.
    pub fn present_protected(&self, home: &Home) -> Vec<PathBuf> {
        self.protected
            .iter()
            .filter_map(|folder| {
                crate::input::existing_folder(&folder.to_path(), &home.folder).ok()
            })
            .collect()
    }

    /// Until the group gains a member.
    pub fn is_intentional(&self, tree: &Tree, group: &Group) -> bool {
        let known = Some(group)
            .filter(|_| !self.intentional.is_empty())
            .and_then(|group| self.intentional.get(&group.digest.to_string()));
        known.is_some_and(|known| {
            path_fingerprints(tree, group).all(|path| known.binary_search(&path).is_ok())
        })
    }

    pub fn add_intentional(&mut self, tree: &Tree, group: &Group) {
        let known = self
            .intentional
            .entry(group.digest.to_string())
            .or_default();
        known.extend(path_fingerprints(tree, group));
        known.sort_unstable();
        known.dedup();
    }

    pub fn save(&self, home: &Home) -> Result<()> {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            #[serde(flatten)]
            settings: &'a Settings,
        }
        let path = path(home);
        Self::load(home)?;
        Home::make_room_for(&path)?;
        let versioned = Versioned {
            version: VERSION,
            settings: self,
        };
        platform::write_own_file(&path, |out| {
            Ok(serde_json::to_writer_pretty(out, &versioned)?)
        })
        .at(&path)
    }
}
