//! The JSON of `scan`, which scripts and `clean --report` read. Fields may be added, but none is
//! ever renamed.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Component, Path};

use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Error, FileFormat, Flaw, Result};
use crate::model::{Algorithm, Digest, Omission};
use crate::store::json;
use crate::store::stored_path::JsonPath;

pub(crate) const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct ListedGroup {
    #[serde(with = "hex")]
    pub(crate) digest: [u8; 32],
    #[serde(default)]
    pub(crate) id: String,
    pub size: u64,
    #[serde(default)]
    pub(crate) reclaimable: u64,
    pub files: Vec<JsonPath>,
    /// The places in `files` of those that a known symlink relies on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub link_targets: Vec<usize>,
}

impl ListedGroup {
    pub(crate) fn digest(&self) -> Digest {
        Digest(self.digest)
    }
}

#[derive(Deserialize)]
pub struct ListedScan {
    #[serde(deserialize_with = "algorithm_by_name")]
    pub algorithm: Algorithm,
    #[serde(default)]
    pub roots: Vec<JsonPath>,
    pub groups: Vec<ListedGroup>,
    #[serde(default)]
    skipped: Option<BTreeMap<String, u64>>,
}

impl ListedScan {
    /// Whether the scan passed something over for this reason. Nothing if the report does not say.
    pub(crate) fn has_skipped(&self, kind: Omission) -> Option<bool> {
        Some(self.skipped.as_ref()?.contains_key(skip_name(kind)))
    }
}

fn algorithm_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Algorithm, D::Error> {
    let name = String::deserialize(from)?;
    super::algorithm_named(&name)
        .ok_or_else(|| serde::de::Error::custom(format!("unknown algorithm `{name}`")))
}

pub fn read(from: impl Read, path: &Path) -> Result<ListedScan> {
    const FORMAT: FileFormat = FileFormat::ScanReport;
    let scan: ListedScan = json::read(from, path, FORMAT, VERSION)?;
    let files = scan.groups.iter().flat_map(|group| &group.files);
    for listed in files.chain(&scan.roots) {
        let listed = listed.to_path();
        let climbs = listed.components().any(|part| part == Component::ParentDir);
        if climbs || !listed.is_absolute() {
            return Err(Error::malformed(path, FORMAT, Flaw::NotPlainPath(listed)));
        }
    }
    Ok(scan)
}

/// Its key under `skipped`.
pub(crate) fn skip_name(kind: Omission) -> &'static str {
    match kind {
        Omission::Hidden => "hidden",
        Omission::VersionControl => "version_control",
        Omission::Dependencies => "dependencies",
        Omission::Bundle => "bundle",
        Omission::Trash => "trash",
        Omission::OwnData => "own_data",
        Omission::Empty => "empty",
        Omission::TooSmall => "too_small",
        Omission::TooLarge => "too_large",
        Omission::Excluded => "excluded",
        Omission::Symlink => "symlink",
        Omission::Special => "special",
        Omission::CloudPlaceholder => "cloud_placeholder",
        Omission::OtherFileSystem => "other_file_system",
        Omission::SeenAlready => "seen_already",
        Omission::Litter => "litter",
    }
}
