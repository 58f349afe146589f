//! The three steps of every plan: check it, foresee how it will go, and run it.

use std::path::Path;

use crate::apply::{self, CheckedPlan, Report};
use crate::error::Result;
use crate::model::{Control, Skip};
use crate::plan::{Plan, Policy};
use crate::platform::Home;
use crate::scan;

/// What can be told of a run before it starts.
pub(crate) struct Foresight {
    /// The steps that are sure to be skipped, by their place in the plan.
    pub skips: Vec<(usize, Skip)>,
    /// The space that the other steps give back.
    pub promised_bytes: u64,
}

/// Refuses a plan that the policy forbids or that could not be finished.
pub fn check(plan: Plan, policy: &Policy, home: &Home, control: &Control) -> Result<CheckedPlan> {
    let is_never_scanned = |folder: &Path| scan::is_never_scanned(folder, home);
    CheckedPlan::new(plan, policy, is_never_scanned, home, control)
}

pub(crate) fn foresee(plan: &Plan, home: &Home, control: &Control) -> Result<Foresight> {
    let skips = apply::foresee(plan, home, control)?;
    let lost_bytes: u64 = skips.iter().map(|&(at, _)| plan.steps()[at].frees).sum();
    log::debug!(
        "{} of {} steps will be skipped",
        skips.len(),
        plan.steps().len()
    );
    Ok(Foresight {
        skips,
        promised_bytes: plan.promise().bytes - lost_bytes,
    })
}

pub(crate) fn run(plan: &CheckedPlan, home: &Home, control: &Control) -> Result<Report> {
    apply::run(plan, home, control)
}
