//! Whether what is copied to another volume has room there. A rename needs none.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::layout::Layout;
use super::targets::Targets;
use crate::error::{At, Misfit, Result};
use crate::model::{Control, Identity, Kind};
use crate::plan::Plan;
use crate::platform::{self, Place, probe};

#[derive(Default)]
struct Need {
    bytes: u64,
    entries: u64,
    /// The largest size that the volume was seen to hold.
    largest: u64,
    linked: HashSet<Identity>,
}

pub(super) fn check(
    plan: &Plan,
    layout: &Layout,
    mut targets: Targets,
    control: &Control,
) -> Result<()> {
    /// Every volume holds files up to this size.
    const SMALL: u64 = i32::MAX as u64;
    let mut needs = HashMap::<PathBuf, Need>::default();
    for (at, destination) in &layout.destinations {
        control.check()?;
        let source = &plan.steps()[*at].path;
        let folder = destination.parent().unwrap_or(destination);
        let Some(volume) = targets.crossed(source, folder)? else {
            continue;
        };
        // The run tells of what has vanished.
        let Ok(stat) = Place::at(source).and_then(|it| it.stat()) else {
            continue;
        };
        let need = needs.entry(volume.folder.clone()).or_default();
        let is_counted =
            volume.has_hard_links && stat.links > 1 && !need.linked.insert(stat.identity);
        need.entries += u64::from(!is_counted);
        if stat.kind != Kind::File || is_counted {
            continue;
        }
        let allocation = volume.allocation;
        if stat.size > need.largest.max(SMALL) {
            if !volume.probe.holds_size(stat.size, allocation).at(folder)? {
                return Err(Misfit::TooLarge {
                    file: source.clone(),
                    size: stat.size,
                }
                .into());
            }
            need.largest = stat.size;
        }
        let bytes = if allocation.has_holes {
            stat.size.min(stat.allocated)
        } else {
            stat.size
        };
        need.bytes = need
            .bytes
            .saturating_add(bytes.next_multiple_of(allocation.block));
    }
    for folder in layout.folders.values() {
        if let Some(volume) = targets.asked(folder)
            && !folder.exists()
        {
            let need = needs.entry(volume.folder.clone()).or_default();
            need.bytes = need.bytes.saturating_add(volume.allocation.block);
            need.entries += 1;
        }
    }
    // The probes take room of their own.
    drop(targets);
    for (folder, need) in needs {
        check_free(&folder, &need)?;
    }
    Ok(())
}

fn check_free(folder: &Path, need: &Need) -> Result<()> {
    if let Some(free) = probe::free_entries(folder).at(folder)?
        && need.entries > free
    {
        return Err(Misfit::TooMany {
            folder: folder.to_owned(),
            needed: need.entries,
            free,
        }
        .into());
    }
    let needed = need.bytes;
    let free = platform::free_space(folder).at(folder)?;
    // A volume that took the probe and claims to have nothing free does not keep count.
    if free > 0 && needed > free {
        let folder = folder.to_owned();
        return Err(Misfit::NoRoom {
            folder,
            needed,
            free,
        }
        .into());
    }
    Ok(())
}
