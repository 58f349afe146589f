//! From an address to a vault. Every connection that Twinfold makes begins here.

use std::path::Path;

use super::Vault;
use super::backend::Backend;
use super::client::ServerBackend;
use super::folder::FolderBackend;
use super::s3::BucketBackend;
use super::{failure, layout};
use crate::error::{At, Result, StoreFault};
use crate::input::vault::Store;
use crate::model::{Bucket, Control, RemoteFault, Secret, Skip, VaultAddress, VaultKeys};
use crate::platform::Home;
use crate::store::deposits::Deposits;
use crate::store::{vault_keys, vault_notes};

pub(super) const TOKEN_VARIABLE: &str = "TWINFOLD_VAULT_TOKEN";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfMissing {
    Refuse,
    Start,
}

impl Vault {
    pub(crate) fn open(
        address: &VaultAddress,
        if_missing: IfMissing,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let keys = keys_for(address, home)?;
        Self::open_with(address, keys.as_ref(), if_missing, home, control)
    }

    /// With keys that need not have been saved.
    pub(crate) fn open_with(
        address: &VaultAddress,
        keys: Option<&VaultKeys>,
        if_missing: IfMissing,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let failed = |cause: Skip| failure(address, cause);
        let (greeting, backend): (_, Box<dyn Backend>) = match (address, keys) {
            (VaultAddress::Folder(chosen), _) => return open_folder(chosen, if_missing, home),
            (VaultAddress::Server(url), Some(VaultKeys::Token(token))) => {
                let server = ServerBackend::new(url, token.clone());
                (server.greeting(control).map_err(failed)?, Box::new(server))
            }
            (
                VaultAddress::Bucket(bucket),
                Some(VaultKeys::S3 {
                    id,
                    secret,
                    session,
                }),
            ) => {
                let bucket =
                    BucketBackend::new(bucket, id, secret, session.as_ref()).map_err(failed)?;
                let found = bucket.greeting(if_missing == IfMissing::Start, control);
                let no_vault = || StoreFault::NoVault(address.shown());
                (
                    found.map_err(failed)?.ok_or_else(no_vault)?,
                    Box::new(bucket),
                )
            }
            _ => return Err(failed(missing_keys(address).into())),
        };
        if !vault_notes::is_greeting(&greeting, &address.shown())? {
            return Err(failed(RemoteFault::NotAVault.into()));
        }
        Ok(Self::new(address.clone(), backend, None, home))
    }
}

fn open_folder(chosen: &Path, if_missing: IfMissing, home: &Home) -> Result<Vault> {
    let (folder, record) = open_record(chosen, if_missing)?;
    let backend = Box::new(FolderBackend::new(folder.clone()));
    Ok(Vault::new(folder.into(), backend, Some(record), home))
}

/// The vault's own folder in the one that the user named, and its record of deposits.
pub(super) fn open_record(
    chosen: &Path,
    if_missing: IfMissing,
) -> Result<(std::path::PathBuf, Deposits)> {
    let folder = match layout::existing_folder(chosen) {
        Some(folder) => folder,
        None if if_missing == IfMissing::Start => layout::new_folder(chosen).at(chosen)?,
        None => return Err(StoreFault::NoVault(chosen.to_owned()).into()),
    };
    let record = Deposits::open(&folder)?;
    if if_missing == IfMissing::Start {
        layout::clear_stale_incoming(&folder).at(&folder)?;
    }
    Ok((folder, record))
}

/// Why a run could not use it, as far as that shows without a connection.
pub(crate) fn foreseen_skip(address: &VaultAddress, home: &Home) -> Option<Skip> {
    if let Some(folder) = address.folder() {
        return (!folder.is_dir()).then(|| Skip::Absent(folder.to_owned()));
    }
    match keys_for(address, home) {
        Ok(Some(_)) => None,
        Ok(None) => Some(missing_keys(address).into()),
        Err(error) => Some(error.into()),
    }
}

fn missing_keys(address: &VaultAddress) -> RemoteFault {
    match address {
        VaultAddress::Bucket(_) => RemoteFault::NoKeys,
        _ => RemoteFault::NoToken,
    }
}

/// Those of the environment, or else those that the window has saved. Nothing else is searched.
fn keys_for(address: &VaultAddress, home: &Home) -> Result<Option<VaultKeys>> {
    match keys_in_environment(address) {
        None if address.is_remote() => vault_keys::load(home, address),
        given => Ok(given),
    }
}

pub(crate) fn keys_in_environment(address: &VaultAddress) -> Option<VaultKeys> {
    match address {
        VaultAddress::Folder(_) => None,
        VaultAddress::Server(_) => variable(TOKEN_VARIABLE).map(VaultKeys::Token),
        VaultAddress::Bucket(bucket) => s3_keys_in_environment(bucket),
    }
}

/// They are meant for the store that the environment names, and go to no other.
fn s3_keys_in_environment(bucket: &Bucket) -> Option<VaultKeys> {
    let store = Store {
        region: bucket.region.clone(),
        ..Store::from_environment()
    };
    let (endpoint, _) = store.resolved().ok()?;
    (endpoint == bucket.endpoint).then_some(VaultKeys::S3 {
        id: variable("AWS_ACCESS_KEY_ID")?,
        secret: variable("AWS_SECRET_ACCESS_KEY")?,
        session: variable("AWS_SESSION_TOKEN"),
    })
}

pub(super) fn variable(name: &str) -> Option<Secret> {
    Secret::new(&std::env::var(name).ok()?)
}
