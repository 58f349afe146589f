//! The last gate before a run: a plan that has been held against the policy.

use std::collections::BTreeSet;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use crate::error::{Misfit, Result, Use};
use crate::model::{Control, VaultAddress, common_folder};
use crate::plan::{Basis, Plan, Policy, Shield};
use crate::platform::Home;

/// The only thing that `run` takes. `workflow::check` makes one.
#[derive(Debug)]
pub struct CheckedPlan {
    plan: Plan,
    /// The folders that are protected for this run only.
    also_protected: Vec<PathBuf>,
}

impl Deref for CheckedPlan {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.plan
    }
}

impl CheckedPlan {
    /// `is_never_scanned` tells whether a folder is in a trash, a vault or Twinfold's own data.
    pub(crate) fn new(
        mut plan: Plan,
        policy: &Policy,
        is_never_scanned: impl Fn(&Path) -> bool,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        check_places(&plan, is_never_scanned)?;
        check_protection(&plan, policy, control)?;
        super::fit::fit(&mut plan, home, control)?;
        Ok(Self {
            plan,
            also_protected: policy.for_this_run().to_vec(),
        })
    }

    /// Called under the run's lock, before its first change: the settings may have changed since.
    pub(super) fn check_again(&self, home: &Home) -> Result<Policy> {
        let policy = Policy::load(home, &self.also_protected)?;
        check_protection(&self.plan, &policy, &Control::default())?;
        Ok(policy)
    }
}

/// Rests on the disk alone, and not on the guards that the plan was made with.
fn check_protection(plan: &Plan, policy: &Policy, control: &Control) -> Result<()> {
    let mut shield = Shield::new(policy, control);
    let mut targets = BTreeSet::new();
    for step in plan.steps() {
        control.check()?;
        // A new sidecar only arrives, and the source of an import is only read.
        if let Basis::Notes(_) = step.basis {
            targets.extend(step.path.parent());
        } else if !matches!(step.basis, Basis::New { .. }) {
            shield.check_file(&step.path)?;
        }
        targets.extend(step.destination.as_deref().and_then(Path::parent));
    }
    for folder in plan.emptied() {
        shield.check_folder(folder, Use::Change)?;
    }
    targets.extend(plan.folder_copies().iter().map(|(_, copy)| copy.as_path()));
    for folder in targets {
        shield.check_folder(folder, Use::Destination)?;
    }
    if let Some(VaultAddress::Folder(vault)) = &plan.vault {
        shield.check_folder(vault, Use::Vault)?;
    }
    Ok(())
}

/// Refuses a plan that would put files where they would not last.
fn check_places(plan: &Plan, is_never_scanned: impl Fn(&Path) -> bool) -> Result<()> {
    let folders = plan
        .steps()
        .iter()
        .filter_map(|step| step.destination.as_deref()?.parent());
    if let Some(target) = common_folder(folders)
        && is_never_scanned(target)
    {
        return Err(Misfit::WouldNotLast(target.to_owned()).into());
    }
    if let Some(VaultAddress::Folder(vault)) = &plan.vault
        && plan
            .subject()
            .is_some_and(|folder| vault.starts_with(folder))
    {
        return Err(Misfit::VaultWouldGo(vault.clone()).into());
    }
    Ok(())
}
