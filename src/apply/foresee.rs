//! What a plan is sure to skip, found without reading or changing a file, so that it can be said
//! beforehand.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use super::verify::{CLONES_IN_PLACE, Others, Volumes, check_attributes, check_unchanged, name_of};
use crate::model::{Control, Digest, Feature, Operation, Skip, Stopped};
use crate::plan::{Basis, Plan, Step};
use crate::platform::{self, Home, Opened, Trash};
use crate::vault;

/// Each such step's place in the plan, with the reason.
pub fn foresee(plan: &Plan, home: &Home, control: &Control) -> Result<Vec<(usize, Skip)>, Stopped> {
    let mut for_all = check_room_in_trash(plan, home).err();
    if let Some(address) = &plan.vault
        && let Some(skip) = vault::foreseen_skip(address, home)
    {
        for_all = Some(Skip::no_vault(skip));
    }
    let mut forecaster = Forecaster {
        plan,
        trash: Trash::new(home),
        volumes: Volumes::default(),
        others: Others::default(),
        can_clone: HashMap::new(),
        stand_ins: HashSet::new(),
        origins: HashMap::new(),
        achieved: HashSet::new(),
    };
    let mut skips = Vec::new();
    for (at, step) in plan.steps().iter().enumerate() {
        control.check()?;
        if let Some(skip) = for_all.clone().or_else(|| forecaster.check(step).err()) {
            skips.push((at, skip));
        } else if step.basis.may_be_awaited() {
            forecaster.achieved.insert(&step.path);
        }
    }
    Ok(skips)
}

/// A Trash with a quota makes room by dropping its oldest items, the user's own among them.
pub(super) fn check_room_in_trash(plan: &Plan, home: &Home) -> Result<(), Skip> {
    let trashed = plan
        .steps()
        .iter()
        .filter(|step| plan.operation_of(step) == Operation::Trash);
    let files: Vec<(&Path, u64)> = trashed
        .map(|step| (step.path.as_path(), step.size))
        .collect();
    Trash::new(home).check_room(&files).map_err(Skip::no_trash)
}

struct Forecaster<'a> {
    plan: &'a Plan,
    trash: Trash,
    volumes: Volumes,
    others: Others,
    /// By device.
    can_clone: HashMap<u64, bool>,
    /// Each content and device for which a copy will take the place of the keeper.
    stand_ins: HashSet<(Digest, u64)>,
    /// For the places that saved files will have, where they are now.
    origins: HashMap<&'a Path, &'a Path>,
    /// The steps that should work, of those that others may wait for.
    achieved: HashSet<&'a Path>,
}

impl<'a> Forecaster<'a> {
    fn check(&mut self, step: &'a Step) -> Result<(), Skip> {
        if let (Basis::Unique, Some(destination)) = (&step.basis, &step.destination) {
            self.origins.insert(destination, &step.path);
        }
        if let Some((awaited, skip)) = step.basis.precondition()
            && !self.achieved.contains(awaited)
        {
            return Err(skip);
        }
        let operation = self.plan.operation_of(step);
        if operation == Operation::Import {
            return Ok(());
        }
        let folder = step.path.parent().unwrap_or(&step.path);
        if operation != Operation::Reflink {
            match platform::check_writable(folder) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Skip::Gone),
                // A folder that is retired is made writable for the run.
                Err(_) if self.plan.subject().is_none() => return Err(Skip::ReadOnlyFolder),
                _ => {}
            }
        }
        if operation == Operation::Trash {
            self.trash.check(&step.path).map_err(Skip::no_trash)?;
        }
        match &step.basis {
            Basis::Copy { keeper, digest } => self.check_copy(step, operation, keeper, *digest),
            Basis::NearCopy { sidecars, .. } => {
                check_unchanged(sidecars, Skip::SidecarChanged)?;
                self.others
                    .check_nobody_writes(&Opened::extra(&step.path)?, None)
            }
            Basis::Notes(_) if platform::look(&step.path)?.is_some() => Err(Skip::Occupied),
            Basis::Notes(sidecar) => sidecar.check_sources(),
            Basis::Unique | Basis::Unsaved | Basis::Sidecar { .. } => {
                match Opened::regular(&step.path) {
                    Some(file) => self.others.check_nobody_writes(&file, None),
                    None => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    fn check_copy(
        &mut self,
        step: &Step,
        operation: Operation,
        keeper: &Path,
        digest: Digest,
    ) -> Result<(), Skip> {
        let extra = Opened::extra(&step.path)?;
        let keeper = Opened::keeper(self.origins.get(keeper).copied().unwrap_or(keeper))?;
        let device = extra.stat.identity.device;
        if self
            .volumes
            .are_surely_one_file(name_of(&extra), name_of(&keeper))
        {
            return Err(Skip::SameFile);
        }
        if extra.stat.size != step.size {
            return Err(Skip::Changed);
        }
        if keeper.stat.size != step.size {
            return Err(Skip::KeeperChanged);
        }
        if operation == Operation::Reflink {
            let ask = || platform::volume(step.path.parent().unwrap_or(&step.path)).can_clone;
            if !*self.can_clone.entry(device).or_insert_with(ask) {
                return Err(Skip::Unsupported(Feature::Clones));
            }
            if CLONES_IN_PLACE {
                return Ok(());
            }
        }
        let attributes = platform::attributes(&extra.file)?;
        match check_attributes(operation, &extra, &attributes, &keeper) {
            // The first copy on another volume becomes the keeper there.
            Err(Skip::OtherVolume) if !self.stand_ins.insert((digest, device)) => {}
            other => other?,
        }
        self.others.check_nobody_writes(&extra, Some(&keeper))
    }
}
