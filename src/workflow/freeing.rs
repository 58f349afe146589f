//! What runs have left in a Trash, and getting its space back.

use std::path::{Path, PathBuf};

use crate::apply::{self, FreeRequest, Freeing, Trashed};
use crate::error::Result;
use crate::model::{Control, Operation, common_folder};
use crate::platform::Home;
use crate::scan;
use crate::store::journal::State;

/// All runs', if `runs` is empty.
pub(crate) fn in_trash(runs: &[u32], home: &Home, control: &Control) -> Result<Vec<Trashed>> {
    apply::in_trash(runs, home, control)
}

pub(crate) fn foresee_freeing(
    request: &FreeRequest,
    home: &Home,
    control: &Control,
) -> Result<Freeing> {
    let is_fleeting = |folder: &Path| scan::is_never_scanned(folder, home);
    apply::foresee_freeing(request, &is_fleeting, home, control)
}

pub fn free(request: &FreeRequest, home: &Home, control: &Control) -> Result<Freeing> {
    let is_fleeting = |folder: &Path| scan::is_never_scanned(folder, home);
    apply::free(request, &is_fleeting, home, control)
}

/// The folders that a run has taken files to, other than a Trash: one for each kind of step.
pub(crate) fn destinations(run: u32, home: &Home) -> Result<Vec<(Operation, PathBuf)>> {
    let mut folders: Vec<(Operation, PathBuf)> = Vec::new();
    for record in super::history::records_of(run, home)? {
        let now = match record.operation {
            _ if record.state != State::Done => None,
            Operation::Trash => None,
            Operation::Import => Some(record.path.as_path()),
            _ => record.destination.as_deref(),
        };
        let Some(folder) = now.and_then(Path::parent) else {
            continue;
        };
        match folders
            .iter_mut()
            .find(|(kind, _)| *kind == record.operation)
        {
            Some((_, common)) => {
                let both = common_folder([common.as_path(), folder].into_iter());
                *common = both.unwrap_or(folder).to_owned();
            }
            None => folders.push((record.operation, folder.to_owned())),
        }
    }
    Ok(folders)
}
