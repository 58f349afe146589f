//! The form that a vault's address has in the history and the settings. A folder is its path, as in version 1.

use std::path::PathBuf;

use crate::model::{Bucket, VaultAddress};

pub(super) fn encode(address: &VaultAddress) -> PathBuf {
    match address {
        VaultAddress::Folder(folder) => folder.clone(),
        VaultAddress::Server(url) => url.into(),
        VaultAddress::Bucket(Bucket {
            name,
            prefix,
            endpoint,
            region,
        }) => format!("s3://{name}/{prefix}?region={region}&endpoint={endpoint}").into(),
    }
}

pub(super) fn decode(stored: PathBuf) -> VaultAddress {
    stored
        .to_str()
        .and_then(remote)
        .unwrap_or(VaultAddress::Folder(stored))
}

fn remote(stored: &str) -> Option<VaultAddress> {
    if stored.starts_with("http://") || stored.starts_with("https://") {
        return Some(VaultAddress::Server(stored.into()));
    }
    let (place, store) = stored.strip_prefix("s3://")?.split_once("?region=")?;
    let (name, prefix) = place.split_once('/')?;
    let (region, endpoint) = store.split_once("&endpoint=")?;
    Some(VaultAddress::Bucket(Bucket {
        name: name.into(),
        prefix: prefix.into(),
        endpoint: endpoint.into(),
        region: region.into(),
    }))
}
