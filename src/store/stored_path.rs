//! The form that a path has in every JSON file. It is frozen, like the wire types.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::platform;

/// A path as JSON holds it: readable text, and the raw bytes too where the text would lose them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JsonPath {
    path: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "hex")]
    path_hex: Vec<u8>,
}

impl JsonPath {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        match path.into().into_os_string().into_string() {
            Ok(path) => Self {
                path,
                path_hex: Vec::new(),
            },
            Err(raw) => Self {
                path: raw.to_string_lossy().into_owned(),
                path_hex: raw.into_encoded_bytes(),
            },
        }
    }

    pub fn to_path(&self) -> PathBuf {
        if self.path_hex.is_empty() {
            PathBuf::from(&self.path)
        } else {
            platform::path_from_bytes(&self.path_hex)
        }
    }
}
