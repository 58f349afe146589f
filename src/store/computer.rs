//! The name under which a shared vault knows this history's deposits from those of other computers.

use serde::{Deserialize, Serialize};

use super::json;
use crate::error::{At, FileFormat, Result};
use crate::platform::{self, Home};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    #[serde(with = "hex")]
    computer: Vec<u8>,
}

/// It is random, and made when it is first needed.
pub(crate) fn name(home: &Home) -> Result<String> {
    let path = home.data.join("computer.json");
    let document = match json::read_if_there(&path, FileFormat::VaultKeys, VERSION)? {
        Some(document) => document,
        None => {
            let new = Document {
                version: VERSION,
                computer: platform::random_bytes::<8>().at(&path)?.into(),
            };
            json::write_private(&path, &new)?;
            new
        }
    };
    Ok(hex::encode(document.computer))
}
