//! Looking after a vault. The policy governs dropping contents like any other change.

use std::path::Path;

use crate::apply;
use crate::error::{Result, Use};
use crate::model::{Control, Problem, Tally, VaultAddress};
use crate::plan::{Policy, Shield};
use crate::platform::Home;
use crate::vault::serve::Server;
use crate::vault::{Blob, IfMissing, Pruning, Vault, Whose};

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
