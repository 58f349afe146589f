//! Holding a plan against the place that its files go to.

use crate::error::Result;
use crate::model::Control;
use crate::plan::Plan;

pub(super) fn fit(_plan: &mut Plan, control: &Control) -> Result<()> {
    Ok(control.check()?)
}
