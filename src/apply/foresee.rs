//! What a plan is sure to skip, found without reading or changing a file, so that it can be said beforehand.

use std::collections::HashMap;

use super::verify::{Opened, check_attributes};
use crate::model::{Control, Feature, Operation, Skip, Stopped};
use crate::plan::{Basis, Plan, Step};
use crate::platform::{self, Home, Trash};
use crate::text;

/// Each such step's place in the plan, with the reason.
pub fn foresee(plan: &Plan, home: &Home, control: &Control) -> Result<Vec<(usize, Skip)>, Stopped> {
    let operation = plan.action().operation();
    let (mut trash, mut can_clone) = (Trash::new(home), HashMap::new());
    let mut stand_ins = std::collections::HashSet::new();
    let mut check = |step: &Step| {
        if let Some(vault) = plan.vault.as_ref().filter(|vault| !vault.is_dir()) {
            return Err(Skip::no_vault(Skip::Absent(vault.clone())));
        }
        if let Some(folder) = step
            .path
            .parent()
            .filter(|_| operation != Operation::Reflink)
        {
            platform::check_writable(folder).map_err(|error| match error.kind() {
                std::io::ErrorKind::NotFound => Skip::Gone,
                _ => Skip::Failed(format!(
                    "its folder cannot be changed: {}",
                    text::cause(&error)
                )),
            })?;
        }
        let Basis::Copy { keeper, digest } = &step.basis else {
            return Ok(());
        };
        let extra = Opened::at(&step.path, Skip::Gone, Skip::Changed)?;
        let keeper = Opened::at(keeper, Skip::KeeperGone, Skip::KeeperChanged)?;
        let device = extra.stat.identity.device;
        let volume = || platform::volume(step.path.parent().unwrap_or(&step.path)).can_clone;
        match operation {
            _ if extra.stat.identity == keeper.stat.identity => Err(Skip::SameFile),
            _ if extra.stat.size != step.size => Err(Skip::Changed),
            _ if keeper.stat.size != step.size => Err(Skip::KeeperChanged),
            Operation::Trash => trash.check(&step.path).map_err(Skip::no_trash),
            Operation::Reflink if !*can_clone.entry(device).or_insert_with(volume) => {
                Err(Skip::Unsupported(Feature::Clones))
            }
            Operation::Hardlink | Operation::Symlink | Operation::Delete => {
                match check_attributes(
                    operation,
                    (&extra.stat, &platform::attributes(&extra.file)?),
                    &keeper,
                ) {
                    // The first copy on another volume becomes the keeper there.
                    Err(Skip::OtherVolume) if !stand_ins.insert((*digest, device)) => Ok(()),
                    other => other,
                }
            }
            _ => Ok(()),
        }
    };
    let mut skips = Vec::new();
    for (at, step) in plan.steps().iter().enumerate() {
        control.check()?;
        skips.extend(check(step).err().map(|skip| (at, skip)));
    }
    Ok(skips)
}
