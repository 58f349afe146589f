//! Looking after a vault. The policy governs dropping contents like any other change.

use std::path::Path;

use url::{Host, Position, Url};

use crate::apply;
use crate::error::{At, Error, Result, Use};
use crate::model::{Control, Problem, Skip, Tally, VaultAddress, VaultKeys};
use crate::plan::{Policy, Shield};
use crate::platform::{self, Home, Place};
use crate::store::journal::Journal;
use crate::store::vault_keys;
use crate::vault::serve::Server;
use crate::vault::{self, Blob, IfMissing, Pruning, Vault, Whose};

/// The machine that a vault's files are sent to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    /// With its port, unless that is the usual one.
    pub host: String,
    /// The way there leads over a network, and is not encrypted.
    pub is_reached_in_the_clear: bool,
}

impl Destination {
    /// `None` for a folder.
    pub(crate) fn of(vault: &VaultAddress) -> Option<Self> {
        let url = match vault {
            VaultAddress::Folder(_) => return None,
            VaultAddress::Server(url) => url,
            VaultAddress::Bucket(bucket) => &bucket.endpoint,
        };
        // One from settings that were edited by hand is still no folder.
        let Ok(parsed) = Url::parse(url) else {
            return Some(Self {
                host: url.clone(),
                is_reached_in_the_clear: true,
            });
        };
        let is_loopback = match parsed.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        };
        Some(Self {
            host: parsed[Position::BeforeHost..Position::AfterPort].to_owned(),
            is_reached_in_the_clear: parsed.scheme() != "https" && !is_loopback,
        })
    }
}

/// Which keys a run would use, once those that were typed are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySource {
    Environment,
    /// The environment's, which are not the typed ones.
    Overridden,
    Typed,
    Saved,
    Missing,
}

pub(crate) fn key_source(
    vault: &VaultAddress,
    typed: Option<&VaultKeys>,
    home: &Home,
) -> Result<KeySource> {
    let mut given = vault::keys_in_environment(vault);
    // None can be typed, so it makes no difference.
    if let Some(VaultKeys::S3 { session, .. }) = &mut given {
        *session = None;
    }
    Ok(match (given, typed) {
        (Some(given), Some(typed)) if given != *typed => KeySource::Overridden,
        (Some(_), _) => KeySource::Environment,
        (None, Some(_)) => KeySource::Typed,
        (None, None) if vault_keys::load(home, vault)?.is_some() => KeySource::Saved,
        (None, None) => KeySource::Missing,
    })
}

/// Whether a run could use it, once the typed keys are saved. None of the user's files is sent.
pub(crate) fn test_vault(
    vault: &VaultAddress,
    typed: Option<&VaultKeys>,
    home: &Home,
    control: &Control,
) -> Result<()> {
    if let Some(folder) = vault.folder() {
        return test_folder(vault, folder, folder, home, control);
    }
    let opened = if key_source(vault, typed, home)? == KeySource::Typed {
        Vault::open_with(vault, typed, IfMissing::Start, home, control)
    } else {
        Vault::open(vault, IfMissing::Start, home, control)
    };
    opened?.try_out(control)
}

/// The same for a folder that does not exist yet. With `makes_it`, it does afterwards.
pub(crate) fn test_new_vault(
    folder: &Path,
    makes_it: bool,
    home: &Home,
    control: &Control,
) -> Result<()> {
    let parent = folder.parent().unwrap_or(folder);
    test_folder(&folder.to_owned().into(), folder, parent, home, control)?;
    if makes_it {
        Place::at(folder)
            .and_then(|place| place.make_private_folder())
            .at(folder)?;
    }
    Ok(())
}

/// It starts no vault, as the folder may be the empty mount point of a drive that is away.
fn test_folder(
    vault: &VaultAddress,
    folder: &Path,
    written_in: &Path,
    home: &Home,
    control: &Control,
) -> Result<()> {
    Shield::new(&Policy::load(home, &[])?, control).check_folder(folder, Use::Vault)?;
    if vault::existing_folder(folder).is_some() {
        return Vault::open(vault, IfMissing::Refuse, home, control)?.try_out(control);
    }
    if let Some(journal) = Journal::if_any(home)
        && journal.vaults()?.contains(vault)
    {
        return Err(Error::Vault {
            address: vault.shown(),
            cause: Skip::DriveAway(folder.to_owned()),
        });
    }
    platform::check_writable(written_in).at(written_in)
}

pub(crate) fn list_vault(
    vault: &VaultAddress,
    home: &Home,
    control: &Control,
) -> Result<Vec<Blob>> {
    Vault::open(vault, IfMissing::Refuse, home, control)?.blobs(control)
}

/// How many blobs there are, and those that are damaged or missing.
pub(crate) fn verify_vault(
    vault: &VaultAddress,
    home: &Home,
    control: &Control,
) -> Result<(usize, Vec<Problem>)> {
    Vault::open(vault, IfMissing::Refuse, home, control)?.verify(control)
}

pub(crate) fn plan_pruning(
    vault: &VaultAddress,
    older_than: i64,
    whose: Whose,
    home: &Home,
    control: &Control,
) -> Result<Pruning> {
    open_to_prune(vault, home, control)?.plan_pruning(older_than, whose, control)
}

pub(crate) fn prune(
    vault: &VaultAddress,
    pruning: &Pruning,
    home: &Home,
    control: &Control,
) -> Result<Tally> {
    apply::prune(
        &open_to_prune(vault, home, control)?,
        pruning,
        home,
        control,
    )
}

/// Its clients add and drop contents, so the folder must not be a protected one.
pub(crate) fn open_server(
    folder: &Path,
    listen: &str,
    token_file: Option<&Path>,
    home: &Home,
    control: &Control,
) -> Result<Server> {
    let policy = Policy::load(home, &[])?;
    Shield::new(&policy, control).check_folder(folder, Use::Vault)?;
    Server::open(folder, listen, token_file, home)
}

/// Refuses while the settings are in doubt, or if they protect its folder.
fn open_to_prune(vault: &VaultAddress, home: &Home, control: &Control) -> Result<Vault> {
    let policy = Policy::load(home, &[])?;
    if let Some(folder) = vault.folder() {
        Shield::new(&policy, control).check_folder(folder, Use::Change)?;
    }
    Vault::open(vault, IfMissing::Refuse, home, control)
}
