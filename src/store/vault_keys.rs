//! The tokens and keys that were typed into the window. They have a private file of their own, so that
//! the settings can be shown to others.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{json, vault_address};
use crate::error::{FileFormat, Result};
use crate::model::{Secret, VaultAddress, VaultKeys};
use crate::platform::Home;

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Document {
    version: u64,
    /// By address.
    vaults: BTreeMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Token { token: String },
    S3 { key_id: String, secret_key: String },
}

fn path(home: &Home) -> PathBuf {
    home.data.join("vault-keys.json")
}

fn read(home: &Home) -> Result<Document> {
    let document = json::read_if_there(&path(home), FileFormat::VaultKeys, VERSION)?;
    Ok(document.unwrap_or_default())
}

fn name_of(address: &VaultAddress) -> String {
    vault_address::encode(address).to_string_lossy().into()
}

pub(crate) fn load(home: &Home, address: &VaultAddress) -> Result<Option<VaultKeys>> {
    let live = |entry| match entry {
        Entry::Token { token } => Secret::new(&token).map(VaultKeys::Token),
        Entry::S3 { key_id, secret_key } => Some(VaultKeys::S3 {
            id: Secret::new(&key_id)?,
            secret: Secret::new(&secret_key)?,
            session: None,
        }),
    };
    Ok(read(home)?.vaults.remove(&name_of(address)).and_then(live))
}

/// Those of a vault that is no longer in use stay, since its runs need them to be undone.
pub fn save(home: &Home, address: &VaultAddress, keys: &VaultKeys) -> Result<()> {
    let entry = match keys {
        VaultKeys::Token(token) => Entry::Token {
            token: token.expose().into(),
        },
        VaultKeys::S3 { id, secret, .. } => Entry::S3 {
            key_id: id.expose().into(),
            secret_key: secret.expose().into(),
        },
    };
    let mut document = read(home)?;
    document.version = VERSION;
    document.vaults.insert(name_of(address), entry);
    json::write_private(&path(home), &document)
}
