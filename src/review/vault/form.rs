//! What has been typed about a vault, and what it comes to. Nothing here opens a connection.

use std::ffi::OsString;
use std::path::{Component, Path};

use crate::error::{Error, Result};
use crate::input::{self, vault::Store};
use crate::messages::t;
use crate::model::{Secret, VaultAddress, VaultKeys};
use crate::platform::Home;
use crate::workflow::{self, Destination, KeySource};

/// It has no `Debug`, as a password may have been pasted with the address.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct TypedPlace {
    /// A folder that was picked need not have a name that is text.
    pub address: OsString,
    pub store: Store,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedKeys {
    pub token: Option<Secret>,
    pub key_id: Option<Secret>,
    pub secret_key: Option<Secret>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VaultKind {
    #[default]
    Folder,
    Server,
    Bucket,
}

impl TypedPlace {
    pub(super) fn of(address: &VaultAddress) -> Self {
        let mut store = Store::default();
        if let VaultAddress::Bucket(bucket) = address {
            store.endpoint = bucket.endpoint.clone();
            store.region = bucket.region.clone();
        }
        Self {
            address: address.shown().into(),
            store,
        }
    }

    pub(crate) fn kind(&self) -> VaultKind {
        match self.address.to_str() {
            Some(text) if input::vault::is_bucket(text) => VaultKind::Bucket,
            Some(text) if input::vault::is_remote(text) => VaultKind::Server,
            _ => VaultKind::Folder,
        }
    }

    /// For a folder it asks the disk.
    pub(super) fn address(&self, home: &Home) -> Result<VaultAddress> {
        let mut store = Store::from_environment();
        if !self.store.endpoint.trim().is_empty() {
            store.endpoint = self.store.endpoint.clone();
        }
        if !self.store.region.trim().is_empty() {
            store.region = self.store.region.clone();
        }
        input::vault::address(Path::new(&self.address), &store, |typed| {
            input::existing_or_new_folder(typed, &home.folder)
        })
    }

    /// Whether it is like `nas:8080` or `vault.example.org`, and no folder has that name.
    fn is_bare_host(&self, home: &Home) -> bool {
        let path = input::path(Path::new(&self.address), &home.folder);
        let Some(Component::Normal(first)) = path.components().next() else {
            return false;
        };
        let first = first.to_string_lossy();
        let mut parts = first.split([':', '.']).filter(|part| !part.is_empty());
        parts.nth(1).is_some() && !path.exists()
    }
}

#[derive(Clone, Default)]
pub struct VaultForm {
    pub place: TypedPlace,
    keys: TypedKeys,
    /// Where the files would go, once the address is that of another machine.
    pub destination: Option<Destination>,
    pub key_source: Option<KeySource>,
    /// What stands in the way, and is worth saying before a button is pressed.
    pub objection: Option<String>,
    pub endpoint_is_in_environment: bool,
    pub region_is_in_environment: bool,
}

impl VaultForm {
    pub(super) fn new(place: TypedPlace, keys: TypedKeys, home: &Home) -> Self {
        let given = Store::from_environment();
        let mut form = Self {
            place,
            keys,
            endpoint_is_in_environment: !given.endpoint.is_empty(),
            region_is_in_environment: !given.region.is_empty(),
            ..Self::default()
        };
        if form.place.kind() == VaultKind::Folder {
            form.objection = form.place.is_bare_host(home).then(|| t!("vault-no-scheme"));
        } else if let Ok(address) = form.place.address(home) {
            // What is wrong with one that is half typed can wait for the test.
            form.destination = Destination::of(&address);
            form.key_source = workflow::key_source(&address, form.keys().as_ref(), home).ok();
            if form.key_source == Some(KeySource::Overridden) {
                form.objection = Some(match form.place.kind() {
                    VaultKind::Bucket => t!("vault-keys-overridden"),
                    _ => t!("vault-token-overridden"),
                });
            }
        }
        form
    }

    pub(super) fn with_folder(&self, folder: OsString, home: &Home) -> Self {
        let mut place = self.place.clone();
        place.address = folder;
        Self::new(place, self.keys.clone(), home)
    }

    /// Those that were typed for this kind of vault.
    pub(super) fn keys(&self) -> Option<VaultKeys> {
        let typed = self.keys.clone();
        match self.place.kind() {
            VaultKind::Folder => None,
            VaultKind::Server => typed.token.map(VaultKeys::Token),
            VaultKind::Bucket => Some(VaultKeys::S3 {
                id: typed.key_id?,
                secret: typed.secret_key?,
                session: None,
            }),
        }
    }

    /// What has yet to be typed. Half a pair of keys is not made whole from elsewhere.
    pub(super) fn lack(&self) -> Option<String> {
        let has_none = self.key_source == Some(KeySource::Missing);
        let has_half = self.keys.key_id.is_some() != self.keys.secret_key.is_some();
        match self.place.kind() {
            VaultKind::Server if has_none => Some(t!("vault-token-wanted")),
            VaultKind::Bucket if has_none || has_half => Some(t!("vault-keys-wanted")),
            _ => None,
        }
    }
}

/// The address is in view, so it is not said again.
pub(super) fn failure_words(error: &Error) -> String {
    let cause = match error {
        Error::Vault { cause, .. } => cause.to_string(),
        other => other.to_string(),
    };
    t!("vault-fails", cause = cause)
}
