//! Where the drives were mounted on which this computer has served a vault.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json;
use super::stored_path::JsonPath;
use crate::error::{FileFormat, Result};
use crate::platform::Home;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    mount_points: Vec<JsonPath>,
}

pub(crate) fn file(home: &Home) -> PathBuf {
    home.data.join("served-drives.json")
}

pub(crate) fn load(home: &Home) -> Result<Vec<PathBuf>> {
    let document: Option<Document> =
        json::read_if_there(&file(home), FileFormat::VaultKeys, VERSION)?;
    let stored = document.iter().flat_map(|it| &it.mount_points);
    Ok(stored.map(JsonPath::to_path).collect())
}

pub(crate) fn add(home: &Home, point: &Path) -> Result<()> {
    let mut points = load(home)?;
    if points.iter().any(|known| known == point) {
        return Ok(());
    }
    points.push(point.to_owned());
    let document = Document {
        version: VERSION,
        mount_points: points.into_iter().map(JsonPath::new).collect(),
    };
    json::write_private(&file(home), &document)
}
