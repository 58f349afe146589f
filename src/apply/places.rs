//! Where a plan may put things, and whether a step's volume is still where it was.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::plan::Plan;
use crate::platform::{Folder, Home};
use crate::store::journal::Record;
use crate::{scan, text};

/// Refuses a plan that would put files where they must not go, or where they would not last.
pub fn check_places(plan: &Plan, protected: &[PathBuf], home: &Home) -> Result<()> {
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

fn device(folder: &Path) -> Option<u64> {
    Folder::open(folder)
        .and_then(|folder| folder.own_stat())
        .ok()
        .map(|it| it.identity.device)
}

/// The device and path of the nearest folder above that exists.
pub(super) fn nearest_folder(path: &Path) -> Option<(u64, &Path)> {
    path.ancestors()
        .skip(1)
        .find_map(|folder| Some((device(folder)?, folder)))
}

/// How many parts the path has at which the volume of `path` begins.
pub(super) fn volume_depth(path: &Path) -> u16 {
    let Some((own, folder)) = nearest_folder(path) else {
        return 0;
    };
    folder
        .ancestors()
        .take_while(|above| device(above) == Some(own))
        .last()
        .map_or(0, |top| top.components().count() as u16)
}

/// An unplugged drive leaves a bare folder that belongs to the volume above. A device number alone cannot show
/// that, since it may change at each plugging.
pub(super) fn is_volume_present(record: &Record) -> bool {
    nearest_folder(&record.path).is_some_and(|(device, _)| device == record.before.identity.device)
        || volume_depth(&record.path) >= record.before.volume_depth.max(1)
}
