//! Holding a plan against the place that its files go to, so that a run does not stop half way.
//!
//! What can be handled is written into the plan, where the user sees it. The rest is refused.

mod layout;
mod marker;
mod names;
mod room;
mod sets;
mod spelling;
mod targets;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::error::{Misfit, Result};
use crate::model::{Action, Control};
use crate::plan::links::Route;
use crate::plan::{Amendments, Plan};
use crate::platform::probe::{self, Special};
use crate::platform::{self, Home};
use layout::Layout;
pub(super) use marker::clear_abandoned_probes;
use targets::Targets;

pub(super) fn fit(plan: &mut Plan, home: &Home, control: &Control) -> Result<()> {
    control.check()?;
    check_sources(plan, control)?;
    let moves_nothing = plan.folder_copies().is_empty()
        && plan.steps().iter().all(|step| step.destination.is_none());
    let Some(target) = plan.target().filter(|_| !moves_nothing) else {
        return Ok(());
    };
    let mut targets = Targets::new(home, *plan.action() == Action::Import);
    let hollow = hollow_steps(plan, target, &mut targets)?;
    let layout = Layout::new(plan, target, &hollow, &mut targets, control)?;
    let link_texts = link_texts(plan, &layout, &mut targets)?;
    room::check(plan, &layout, targets, control)?;
    let mut folder_copies = BTreeSet::new();
    for (original, wanted) in plan.folder_copies() {
        folder_copies.insert((original.clone(), layout.folders[wanted].clone()));
    }
    plan.amend(Amendments {
        destinations: layout.destinations,
        link_texts,
        hollow,
        folder_copies,
    });
    Ok(())
}

/// A retired folder must be able to go whole. Of other plans, each step stands alone.
fn check_sources(plan: &Plan, control: &Control) -> Result<()> {
    let Some(subject) = plan.subject() else {
        return Ok(());
    };
    let files = plan.steps().iter().map(|step| &step.path);
    let entries = files.chain(plan.emptied());
    let folders: BTreeSet<&Path> = entries.filter_map(|path| path.parent()).collect();
    for folder in folders {
        control.check()?;
        if let Err(cause) = platform::check_writable(folder)
            && cause.kind() != io::ErrorKind::NotFound
            && !(folder.starts_with(subject) && probe::can_be_made_writable(folder))
        {
            return Err(Misfit::FixedSource(folder.to_owned(), cause).into());
        }
    }
    Ok(())
}

/// The pipes and sockets that are not saved. A socket is of no use at another address.
fn hollow_steps(plan: &Plan, target: &Path, targets: &mut Targets) -> Result<Vec<usize>> {
    let mut hollow = Vec::new();
    for (at, step) in plan.steps().iter().enumerate() {
        if step.file.is_some() || step.destination.is_none() {
            continue;
        }
        let is_hollow = match probe::special_kind(&step.path) {
            // The run tells of what has vanished.
            Ok(None) | Err(_) => false,
            Ok(Some(Special::Device)) => return Err(Misfit::Device(step.path.clone()).into()),
            Ok(Some(Special::Socket)) => true,
            Ok(Some(Special::Pipe)) => match targets.crossed(&step.path, target)? {
                Some(volume) => !volume.has_pipes,
                None => false,
            },
        };
        if is_hollow {
            hollow.push(at);
        }
    }
    Ok(hollow)
}

/// New texts for the saved symlinks that would not lead to their files with the old ones.
fn link_texts(
    plan: &Plan,
    layout: &Layout,
    targets: &mut Targets,
) -> Result<Vec<(usize, PathBuf)>> {
    let mut texts = Vec::new();
    let (Some(subject), Some(target)) = (plan.subject(), plan.target()) else {
        return Ok(texts);
    };
    let mut moved = HashMap::<&Path, &Path>::default();
    for (original, wanted) in plan.folder_copies() {
        moved.insert(original, &layout.folders[wanted]);
    }
    for (at, destination) in &layout.destinations {
        moved.insert(&plan.steps()[*at].path, destination);
    }

    let keeps_its_place = |path: &PathBuf| {
        path.strip_prefix(subject)
            .is_ok_and(|within| place_after(&moved, path) == target.join(within))
    };
    for (at, destination) in &layout.destinations {
        let link = &plan.steps()[*at];
        if link.file.is_some() || !link.path.is_symlink() {
            continue;
        }
        let folder = destination.parent().unwrap_or(destination);
        let crossed = targets.crossed(&link.path, folder)?;
        if crossed.as_ref().is_some_and(|volume| !volume.has_symlinks) {
            return Err(Misfit::Symlink(link.path.clone()).into());
        }
        let Some(route) = Route::of(&link.path, subject) else {
            continue;
        };
        let still_works = if route.text.is_absolute() {
            !route.passed.iter().any(|it| it.starts_with(subject))
        } else {
            route.passed.iter().all(keeps_its_place)
        };
        if still_works {
            continue;
        }
        // A way from one drive to another holds only while both are mounted where they are now.
        let spans_drives = crossed.is_some() && !route.end.starts_with(subject);
        let end = place_after(&moved, &route.end);
        let text = if route.text.is_absolute() || spans_drives {
            end
        } else {
            way_to(end, folder)
        };
        if text != route.text {
            texts.push((*at, text));
        }
    }
    Ok(texts)
}

/// Where a path will be once all that is in `moved` has gone to its place.
fn place_after(moved: &HashMap<&Path, &Path>, path: &Path) -> PathBuf {
    for above in path.ancestors() {
        if let Some(place) = moved.get(above) {
            let below = path.components().skip(above.components().count());
            return place.components().chain(below).collect();
        }
    }
    path.to_owned()
}

/// The text for a link in `folder`, relative where it can be.
fn way_to(end: PathBuf, folder: &Path) -> PathBuf {
    match pathdiff::diff_paths(&end, folder) {
        Some(way) if way.as_os_str().is_empty() => PathBuf::from("."),
        Some(way) => way,
        None => end,
    }
}
