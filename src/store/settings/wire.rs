//! `settings.json` as it is stored. These types are frozen: the live ones may change, these may not.
//!
//! An unknown key is refused everywhere, as it may be a misspelt or misplaced `protected`. So any
//! further key needs a new version. `identity` did not: 0.1.0 passes over it and keeps the path.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::BadProtectedPath;
use crate::store::settings as live;
use crate::store::stored_path::JsonPath;
use crate::store::vault_address;
use crate::{model, platform};

/// Version 2 added `overrules`, `kept_versions`, `ffmpeg` and `language`. A file with none of them is still written as version 1, which 0.1.0 reads.
pub(super) const VERSION: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Document {
    version: u64,
    preferences: Preferences,
    folders: Vec<StoredPath>,
    protected: Vec<CheckedProtected>,
    vault: Option<StoredPath>,
    recent: Vec<Vec<StoredPath>>,
    intentional: BTreeMap<String, Vec<u64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    overrules: Vec<Overruled>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    kept_versions: BTreeSet<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ffmpeg: Option<StoredPath>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Overruled {
    folder: StoredPath,
    verdict: Overrule,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "options between { and }")]
struct Preferences {
    min_size: String,
    max_size: String,
    excludes: String,
    everything: bool,
    one_file_system: bool,
    no_index: bool,
    algorithm: Algorithm,
    keep_rules: Vec<String>,
    matching: Matching,
    theme: Theme,
}

/// A stored choice among words, the first being the default, and its two conversions.
macro_rules! choice {
    ($name:ident for $live:ty: $first:ident, $($other:ident),*) => {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum $name {
            #[default]
            $first,
            $($other),*
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                match stored {
                    $name::$first => Self::$first,
                    $($name::$other => Self::$other),*
                }
            }
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                type Live = $live;
                match live {
                    Live::$first => Self::$first,
                    $(Live::$other => Self::$other),*
                }
            }
        }
    };
}

choice!(Algorithm for model::Algorithm: Blake3, Sha256);
choice!(Matching for model::Matching: Anywhere, Across, Within);
choice!(Overrule for model::Overrule: Needed, Filed, Leftover);
choice!(Theme for live::Theme: System, Light, Dark);

/// Readable text, and the raw bytes too where the text would lose them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{"path": "/a/folder"}"#)]
struct StoredPath {
    path: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "hex")]
    path_hex: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{"path": "/a/folder"}"#)]
struct Protected {
    path: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "hex")]
    path_hex: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<Identity>,
}

/// Checked while it is read, so that the error has its line.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Protected")]
struct CheckedProtected(Protected);

impl TryFrom<Protected> for CheckedProtected {
    type Error = BadProtectedPath;

    fn try_from(stored: Protected) -> Result<Self, Self::Error> {
        let path = &stored.path;
        if !Path::new(path).is_absolute() || path.contains('\0') {
            return Err(BadProtectedPath::NotAbsolute(stored.path));
        }
        if !stored.path_hex.is_empty()
            && platform::path_from_bytes(&stored.path_hex).to_string_lossy() != *path
        {
            return Err(BadProtectedPath::Ambiguous(stored.path));
        }
        Ok(Self(stored))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Identity {
    volume: String,
    mount_point: StoredPath,
    mount_root: StoredPath,
    last_seen: StoredPath,
    /// In hex, as a JSON tool may round a number of 64 bits.
    #[serde(with = "hex")]
    inode: [u8; 8],
    /// Seconds and nanoseconds.
    born: Option<(i64, u32)>,
    landmarks: Vec<u64>,
    sought: bool,
}

impl From<PathBuf> for StoredPath {
    fn from(path: PathBuf) -> Self {
        let mut path_hex = Vec::new();
        if path.to_str().is_none() {
            path_hex.extend(path.as_os_str().as_encoded_bytes());
        }
        let path = path.to_string_lossy().into_owned();
        Self { path, path_hex }
    }
}

impl From<StoredPath> for PathBuf {
    fn from(stored: StoredPath) -> Self {
        if stored.path_hex.is_empty() {
            stored.path.into()
        } else {
            platform::path_from_bytes(&stored.path_hex)
        }
    }
}

impl From<JsonPath> for StoredPath {
    fn from(path: JsonPath) -> Self {
        path.to_path().into()
    }
}

impl From<StoredPath> for JsonPath {
    fn from(stored: StoredPath) -> Self {
        Self::new(stored)
    }
}

impl From<live::Trace> for Identity {
    fn from(trace: live::Trace) -> Self {
        Self {
            volume: trace.mount.volume,
            mount_point: trace.mount.point.into(),
            mount_root: trace.mount.root.into(),
            last_seen: trace.place.into(),
            inode: trace.inode.to_be_bytes(),
            born: trace.born.map(|time| (time.seconds, time.nanos)),
            landmarks: trace.landmarks,
            sought: trace.was_sought,
        }
    }
}

impl From<Identity> for live::Trace {
    fn from(stored: Identity) -> Self {
        let time = |(seconds, nanos)| model::Time { seconds, nanos };
        Self {
            mount: model::Mount {
                volume: stored.volume,
                point: stored.mount_point.into(),
                root: stored.mount_root.into(),
            },
            place: stored.last_seen.into(),
            inode: u64::from_be_bytes(stored.inode),
            born: stored.born.map(time),
            landmarks: stored.landmarks,
            was_sought: stored.sought,
        }
    }
}

impl From<live::ProtectedFolder> for CheckedProtected {
    fn from(folder: live::ProtectedFolder) -> Self {
        let StoredPath { path, path_hex } = folder.path.into();
        Self(Protected {
            path,
            path_hex,
            identity: folder.trace.map(Identity::from),
        })
    }
}

impl From<CheckedProtected> for live::ProtectedFolder {
    fn from(CheckedProtected(stored): CheckedProtected) -> Self {
        let path = StoredPath {
            path: stored.path,
            path_hex: stored.path_hex,
        };
        Self {
            path: path.into(),
            trace: stored.identity.map(live::Trace::from),
        }
    }
}

/// The options have the same names on both sides.
macro_rules! convert_preferences {
    ($from:ty => $to:ty) => {
        impl From<$from> for $to {
            fn from(other: $from) -> Self {
                Self {
                    min_size: other.min_size,
                    max_size: other.max_size,
                    excludes: other.excludes,
                    everything: other.everything,
                    one_file_system: other.one_file_system,
                    no_index: other.no_index,
                    algorithm: other.algorithm.into(),
                    keep_rules: other.keep_rules,
                    matching: other.matching.into(),
                    theme: other.theme.into(),
                }
            }
        }
    };
}

convert_preferences!(Preferences => live::Preferences);
convert_preferences!(live::Preferences => Preferences);

fn each<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

impl From<live::Settings> for Document {
    fn from(settings: live::Settings) -> Self {
        let overrules = settings.overrules.into_iter();
        let overrules: Vec<_> = overrules
            .map(|(folder, verdict)| Overruled {
                folder: folder.into(),
                verdict: verdict.into(),
            })
            .collect();
        let kept_versions = settings.kept_versions.0;
        let vault = settings.vault.as_ref().map(vault_address::encode);
        let is_as_released = !settings.vault.is_some_and(|vault| vault.is_remote())
            && overrules.is_empty()
            && kept_versions.is_empty()
            && settings.ffmpeg.is_none()
            && settings.language.is_none();
        Self {
            version: if is_as_released { 1 } else { VERSION },
            overrules,
            kept_versions,
            preferences: settings.preferences.into(),
            folders: each(settings.folders),
            protected: each(settings.protected),
            vault: vault.map(|path| JsonPath::new(path).into()),
            ffmpeg: settings.ffmpeg.map(StoredPath::from),
            language: settings.language,
            recent: settings.recent.into_iter().map(each).collect(),
            intentional: settings.intentional.0,
        }
    }
}

impl From<Document> for live::Settings {
    fn from(mut stored: Document) -> Self {
        for paths in stored.intentional.values_mut() {
            paths.sort_unstable();
        }
        Self {
            preferences: stored.preferences.into(),
            folders: each(stored.folders),
            protected: each(stored.protected),
            vault: stored
                .vault
                .map(|path| vault_address::decode(JsonPath::from(path).to_path())),
            ffmpeg: stored.ffmpeg.map(JsonPath::from),
            language: stored.language,
            recent: stored.recent.into_iter().map(each).collect(),
            intentional: live::Intentional(stored.intentional),
            kept_versions: live::KeptVersions(stored.kept_versions),
            overrules: (stored.overrules.into_iter())
                .map(|it| (it.folder.into(), it.verdict.into()))
                .collect(),
        }
    }
}
