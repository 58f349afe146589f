//! What both faces do on the way from a request to a change.

use crate::apply::CheckedPlan;
use crate::error::Result;
use crate::model::Control;
use crate::plan::{Plan, Policy};
use crate::platform::Home;

/// Refuses a plan that the policy forbids or that could not be finished.
pub fn check(plan: Plan, policy: &Policy, home: &Home, control: &Control) -> Result<CheckedPlan> {
    CheckedPlan::new(plan, policy, home, control)
}
