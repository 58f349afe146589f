//! Comparing two folders in order to merge them, and telling which names they both claim.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::folder::survey;
use crate::apply::CheckedPlan;
use crate::error::{At, FindingError, MergeFault, Result};
use crate::model::Control;
use crate::plan::{Chooser, Inventory, Merger, Policy};
use crate::platform::{Home, folder_stat, levels_below};
use crate::scan::ScanOptions;

/// Something that arrives under another name, as its own is taken.
#[derive(Clone, Debug)]
pub struct Clash {
    pub path: PathBuf,
    /// What has that name, and stays as it is.
    pub taken: PathBuf,
    pub destination: PathBuf,
}

/// The roots of `options` are replaced by `into`. `personalise` adds the user's keep rules.
pub fn compare_to_merge(
    [folder, into]: [&Path; 2],
    mut options: ScanOptions,
    personalise: impl FnOnce(Chooser) -> Chooser,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Merger> {
    check_apart(folder, into)?;
    options.roots = vec![into.to_owned()];
    let (findings, chooser) = survey(folder, options, policy, home, control)?;
    let chooser = personalise(chooser);
    let inventory = Inventory::new(&findings, &chooser, folder, &home.folder)?;
    Merger::new(&findings, &chooser, inventory, into)
}

fn check_apart(folder: &Path, into: &Path) -> Result<()> {
    for (inner, outer) in [(folder, into), (into, folder)] {
        let sought = folder_stat(outer).at(outer)?.identity;
        let fault = match levels_below(inner, |it| it == sought) {
            None => continue,
            Some(0) => MergeFault::SameFolder(folder.to_owned(), into.to_owned()),
            Some(_) => MergeFault::Nested {
                inner: inner.to_owned(),
                outer: outer.to_owned(),
            },
        };
        return Err(FindingError::Merge(fault).into());
    }
    Ok(())
}

/// Of a plan that removes a whole folder. A folder that gets a new name stands for all in it.
pub(crate) fn clashes(plan: &CheckedPlan) -> Vec<Clash> {
    let (Some(folder), Some(target)) = (plan.subject(), plan.target()) else {
        return Vec::new();
    };
    let folders = plan.folder_copies().iter().map(|(from, to)| (from, to));
    let files = plan.steps().iter();
    let files = files.filter_map(|step| Some((&step.path, step.destination.as_ref()?)));
    let mut renamed = HashSet::<&Path>::default();
    let mut clashes = Vec::new();
    for (path, destination) in folders.chain(files) {
        let Ok(within) = path.strip_prefix(folder) else {
            continue;
        };
        let taken = target.join(within);
        if taken != *destination
            && !path.ancestors().any(|above| renamed.contains(above))
            && taken.symlink_metadata().is_ok()
        {
            renamed.insert(path);
            clashes.push(Clash {
                path: path.clone(),
                taken,
                destination: destination.clone(),
            });
        }
    }
    clashes
}
