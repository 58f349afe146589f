//! Dropping old contents from a vault, which the policy governs like any other change.

use std::path::Path;

use crate::apply;
use crate::error::{Result, Use};
use crate::model::{Control, Tally};
use crate::plan::{Policy, Shield};
use crate::platform::Home;
use crate::vault::{Pruning, Vault};

/// Refuses to drop anything from a vault while the settings are in doubt, or if they protect it.
pub(crate) fn check_pruning(vault: &Path, home: &Home, control: &Control) -> Result<()> {
    let policy = Policy::load(home, &[])?;
    Shield::new(&policy, control).check_folder(vault, Use::Change)
}

pub(crate) fn prune(
    vault: &Path,
    pruning: &Pruning,
    home: &Home,
    control: &Control,
) -> Result<Tally> {
    check_pruning(vault, home, control)?;
    apply::prune(&mut Vault::open(vault)?, pruning, home, control)
}
