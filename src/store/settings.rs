//! What the window remembers between starts.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{database, json};
use crate::error::{At, Error, Result};
use crate::model::Algorithm;
use crate::model::stored_path::JsonPath;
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
    pub theme: Theme,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub preferences: Preferences,
    pub folders: Vec<JsonPath>,
    pub protected: Vec<JsonPath>,
    /// The folders of each recent scan, the latest first.
    pub recent: Vec<Vec<JsonPath>>,
    /// For each digest whose copies are wanted, a fingerprint of each of their paths.
    pub intentional: BTreeMap<String, Vec<u64>>,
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
        let versioned = Versioned { version: VERSION, settings: self };
        platform::write_own_file(&path, |out| Ok(serde_json::to_writer_pretty(out, &versioned)?)).at(&path)
    }
}
