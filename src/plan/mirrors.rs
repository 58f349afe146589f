//! Recognising a folder that only repeats the tree around it, as the one that extras were moved to does.

use foldhash::HashMap;

use super::names;
use crate::model::{DirId, Tree};

/// How far above a folder its original is looked for.
const REACH: usize = 8;

/// For each folder, whether all the folders in it have namesakes side by side higher up:
/// `Sorted out` with `Work` in it, where there is a `Work` beside it.
pub(super) fn find(tree: &Tree) -> Vec<bool> {
    let mut by_name = HashMap::<(DirId, &[u8]), DirId>::default();
    for id in tree.dir_ids() {
        let dir = tree.dir(id);
        if let Some(parent) = dir.parent {
            by_name.insert((parent, &dir.name), id);
        }
    }
    let is_mirror = |id: DirId| {
        let repeats = |above: DirId| {
            tree.children(id).all(|child| {
                let namesake = by_name.get(&(above, &*tree.dir(child).name));
                namesake.is_some_and(|&namesake| namesake != id)
            })
        };
        tree.dir(id).is_listed
            && tree.children(id).next().is_some()
            && tree.ancestors(id).skip(1).take(REACH).any(repeats)
            && !names::is_library_folder(&tree.dir(id).name)
    };
    tree.dir_ids().map(is_mirror).collect()
}
