//! Finding out whether a folder must stay, whatever is in it.

use std::path::{Path, PathBuf};

use super::Chooser;
use crate::judge::Thing;
use crate::model::{DirId, Grounds, ManagedPlace, Objection, Overrule, Reliance, Zone};

/// Something other than its files depends on a folder.
#[derive(Clone, Debug)]
pub struct Dependence {
    pub reason: Reliance,
    /// The folder whose overruling would lift it, if anything would.
    pub lifted_by: Option<PathBuf>,
}

impl Dependence {
    pub(super) fn of(chooser: &Chooser, top: DirId) -> Option<Self> {
        let tree = chooser.tree();
        let judge = chooser.judge();
        let name = |dir: DirId| tree.dir_name(dir).into_owned();
        let liftable = |reason: Reliance, folder: DirId| {
            Some(Self {
                reason,
                lifted_by: Some(tree.dir_path(folder)),
            })
        };
        let parent = tree.dir(top).parent;
        if parent.is_some_and(|above| tree.dir(above).zone == Zone::Sealed) {
            return Some(Self {
                reason: Reliance::InBundle,
                lifted_by: None,
            });
        }
        if let Some(reason) = as_a_part(chooser, top) {
            let is_sealed = tree.dir(top).zone == Zone::Sealed;
            return Some(Self {
                reason,
                lifted_by: (!is_sealed).then(|| tree.dir_path(top)),
            });
        }
        for dir in tree.dirs_below(top) {
            if let Some((Overrule::Needed, folder)) = judge.overrule(dir) {
                return liftable(Reliance::SaidNeeded(name(folder)), folder.max(top));
            }
            // A repository in an overruled folder is not released with it.
            if judge.overrule(dir).is_none()
                && let Some(synced) = judge.synced_folder(dir)
            {
                let reason = if synced == top {
                    Reliance::Synced
                } else if dir == top {
                    Reliance::InSynced(name(synced))
                } else {
                    Reliance::HoldsSynced(name(synced))
                };
                return liftable(reason, dir);
            }
        }
        None
    }
}

fn as_a_part(chooser: &Chooser, top: DirId) -> Option<Reliance> {
    let tree = chooser.tree();
    let judge = chooser.judge();
    let (thing, start) = judge.thing(top)?;
    let name = |dir: DirId| tree.dir_name(dir).into_owned();
    let place = match thing {
        Thing::System => ManagedPlace::System,
        Thing::Snapshot => ManagedPlace::Snapshot,
        Thing::ProgramData if !judge.is_out_of_use(top) => ManagedPlace::ProgramData,
        _ if thing.is_one_whole() && !judge.is_whole_thing(top) => {
            let above = tree.dir(top).parent.and_then(|above| judge.thing(above));
            return Some(match above {
                Some((_, whole)) => Reliance::InWhole(name(whole)),
                None => Reliance::NeededBeside(name(start)),
            });
        }
        _ => return None,
    };
    Some(Reliance::Managed {
        place,
        within: (start != top).then(|| name(start)),
    })
}

pub(super) fn objection(
    chooser: &Chooser,
    top: DirId,
    home: &Path,
    dependence: Option<&Dependence>,
) -> Option<Objection> {
    let tree = chooser.tree();
    let folder = tree.dir_path(top);
    let grounds = if home.starts_with(&folder) {
        Grounds::HoldsHome
    } else if tree.dir(top).is_mount_root {
        Grounds::WholeDrive
    } else if tree
        .dirs_below(top)
        .any(|dir| chooser.guards().protects(dir))
    {
        Grounds::Protected
    } else {
        Grounds::ReliedOn(dependence?.reason.clone())
    };
    Some(Objection { folder, grounds })
}
