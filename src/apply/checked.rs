//! The last gate before a run: a plan that has been held against the policy.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::model::Control;
use crate::plan::{Plan, Policy};
use crate::platform::Home;
use crate::{scan, text};

/// The only thing that `run` takes. `workflow::check` makes one.
#[derive(Debug)]
pub struct CheckedPlan {
    plan: Plan,
}

impl Deref for CheckedPlan {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.plan
    }
}

impl CheckedPlan {
    pub(crate) fn new(
        mut plan: Plan,
        policy: &Policy,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        check_places(&plan, policy.protected(), home)?;
        super::fit::fit(&mut plan, control)?;
        Ok(Self { plan })
    }

    /// Called under the run's lock, before its first change: the settings may have changed since.
    pub(super) fn check_again(&self, home: &Home) -> Result<()> {
        check_places(&self.plan, Policy::load(home, &[])?.protected(), home)
    }
}

/// Refuses a plan that would put files where they must not go, or where they would not last.
fn check_places(plan: &Plan, protected: &[PathBuf], home: &Home) -> Result<()> {
    let refuse = |path: &Path, why: &str| {
        Err(Error::Refused(format!(
            "{} {why}; nothing was changed",
            text::path(path)
        )))
    };
    let destinations = || {
        plan.steps()
            .iter()
            .filter_map(|step| step.destination.as_deref())
    };
    if let Some(folder) = protected
        .iter()
        .find(|folder| destinations().any(|to| to.starts_with(folder)))
    {
        return refuse(folder, "is protected, so nothing can be moved into it");
    }
    let target = crate::model::common_folder(destinations().filter_map(Path::parent));
    if let Some(target) = target.filter(|target| scan::is_never_scanned(target, home)) {
        return refuse(
            target,
            "is in a trash folder, a vault or Twinfold's own data, where files would not last",
        );
    }
    match plan.vault.as_deref().zip(plan.subject()) {
        Some((vault, folder)) if vault.starts_with(folder) => {
            refuse(vault, "is inside the folder that is to go")
        }
        _ => Ok(()),
    }
}
