//! Why a folder must stay, whatever is in it.

use std::path::{Path, PathBuf};

use super::Chooser;
use crate::judge::Thing;
use crate::model::{DirId, Overrule, Zone};
use crate::text;

/// Something other than its files depends on a folder.
#[derive(Clone, Debug)]
pub struct Dependence {
    /// Completes "It …".
    pub reason: String,
    /// The folder whose overruling would lift it, if anything would.
    pub lifted_by: Option<PathBuf>,
}

impl Dependence {
    pub(super) fn of(chooser: &Chooser, top: DirId) -> Option<Self> {
        let tree = chooser.tree();
        let judge = chooser.judge();
        let name = |dir: DirId| text::name(&tree.dir_name(dir)).into_owned();
        let liftable = |reason: String, folder: DirId| {
            Some(Self {
                reason,
                lifted_by: Some(tree.dir_path(folder)),
            })
        };
        let parent = tree.dir(top).parent;
        if parent.is_some_and(|above| tree.dir(above).zone == Zone::Sealed) {
            return Some(Self {
                reason: "is part of a bundle or repository".into(),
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
        for dir in (top.0..tree.dir(top).end.0).map(DirId) {
            if let Some((Overrule::Needed, folder)) = judge.overrule(dir) {
                let reason = format!("has files of {}, which you said is needed", name(folder));
                return liftable(reason, folder.max(top));
            }
            // A repository in an overruled folder is not released with it.
            let is_overruled = judge.overrule(dir).is_some();
            if let Some(synced) = judge.synced_folder(dir).filter(|_| !is_overruled) {
                let relation = if synced == top {
                    "is a synced folder".into()
                } else if dir == top {
                    format!("lies in the synced folder {}", name(synced))
                } else {
                    format!("holds the synced folder {}", name(synced))
                };
                let reason =
                    format!("{relation}, so its files would go from every device that shares them");
                return liftable(reason, dir);
            }
        }
        None
    }

    /// How the user can say otherwise.
    pub fn way_out(&self) -> Option<String> {
        let folder = text::path(self.lifted_by.as_ref()?);
        Some(format!(
            "If nothing depends on it, retire it with --overrule \"filed:{folder}\""
        ))
    }
}

fn as_a_part(chooser: &Chooser, top: DirId) -> Option<String> {
    let tree = chooser.tree();
    let judge = chooser.judge();
    let (thing, start) = judge.thing(top)?;
    let name = text::name(&tree.dir_name(start)).into_owned();
    let is_in_backup = || tree.ancestors(top).any(|above| judge.is_backup(above));
    let what = match thing {
        Thing::System => "a system folder",
        Thing::Snapshot => "a snapshot",
        Thing::ProgramData if !is_in_backup() => "a program's data",
        _ if thing.is_one_whole() && !judge.is_whole_thing(top) => {
            let above = tree.dir(top).parent.and_then(|above| judge.thing(above));
            return Some(match above {
                Some((_, whole)) => {
                    let whole = text::name(&tree.dir_name(whole)).into_owned();
                    format!("is part of {whole}, which works only as a whole")
                }
                None => format!("belongs to files beside it in {name}, which need it"),
            });
        }
        _ => return None,
    };
    Some(if start == top {
        format!("is {what}")
    } else {
        format!("is part of {what}, {name}")
    })
}

pub(super) fn objection(
    chooser: &Chooser,
    top: DirId,
    home: &Path,
    dependence: Option<&Dependence>,
) -> Option<String> {
    let tree = chooser.tree();
    let folder = tree.dir_path(top);
    let mut below = (top.0..tree.dir(top).end.0).map(DirId);
    let why = if home.starts_with(&folder) {
        "holds your home folder".into()
    } else if tree.dir(top).is_mount_root {
        "is a whole drive".into()
    } else if below.any(|dir| chooser.guards().protects(dir)) {
        "is protected, or holds a protected folder".into()
    } else {
        dependence?.reason.clone()
    };
    Some(format!(
        "{} cannot be removed: it {why}",
        text::path(&folder)
    ))
}
