//! Which copies can be relied on, when the folders that were searched are the ones that the user named.

use super::Chooser;
use crate::judge::Thing;
use crate::model::{DirId, FileId, Tree, litter};

pub(crate) fn lasts(chooser: &Chooser, file: FileId) -> bool {
    chooser.judge().lasts(file, chooser.root_of(file))
}

pub(super) fn vouches(chooser: &Chooser, keeper: FileId, copy: FileId) -> bool {
    chooser
        .judge()
        .vouches(keeper, copy, chooser.root_of(keeper))
}

pub(super) fn is_in_litter_folder(tree: &Tree, dir: DirId) -> bool {
    tree.ancestors(dir)
        .any(|above| litter::is_litter_folder(&tree.dir(above).name))
}

/// The user may overrule what a folder is taken for, but a repository is still of use only whole.
pub(crate) fn is_whole_thing(chooser: &Chooser, dir: DirId) -> bool {
    chooser.judge().is_whole_thing(dir) || chooser.tree().dir(dir).is_unit
}

/// Whether a folder is where it will stay. A working thing is, if the folder that holds it is.
pub(crate) fn folder_lasts(chooser: &Chooser, dir: DirId) -> bool {
    let tree = chooser.tree();
    let judge = chooser.judge();
    let is_root = |dir: &DirId| chooser.roots().contains(dir);
    let Some(named) = tree.ancestors(dir).find(is_root) else {
        return false;
    };
    if dir == named {
        return true;
    }
    let is_hidden = |dir: DirId| tree.dir(dir).name.starts_with(b".");
    let place = match tree.dir(dir).parent {
        Some(parent) if is_whole_thing(chooser, dir) && !is_hidden(dir) => parent,
        _ => dir,
    };
    if !judge.is_unsure_place(place) {
        return true;
    }
    // It may be unsure only for lying in the named place, or in a synced folder.
    let is_plain = |dir: DirId| {
        let begins_thing = judge
            .thing(dir)
            .is_some_and(|(thing, top)| thing != Thing::Synced && !tree.contains(top, named));
        !begins_thing && !is_hidden(dir)
    };
    let mut below_named = tree.ancestors(place).take_while(|&above| above != named);
    (judge.is_unsure_place(named) || judge.synced_folder(place).is_some())
        && below_named.all(is_plain)
}

/// Whether `twin` can stand in for the folder `own`. One that does not last still can for its like,
/// such as one program's `plugins` for another's.
pub(super) fn folder_vouches(chooser: &Chooser, twin: DirId, own: DirId) -> bool {
    if folder_lasts(chooser, twin) {
        return true;
    }
    let tree = chooser.tree();
    let judge = chooser.judge();
    // From here on down, both have the same names.
    let pairs = tree.ancestors(twin).zip(tree.ancestors(own));
    let alike = pairs.take_while(|&(a, b)| tree.dir(a).name == tree.dir(b).name);
    let above_alike = alike.last().and_then(|(top, _)| tree.dir(top).parent);
    judge.holder(twin) == judge.holder(own)
        && above_alike.is_some_and(|above| folder_lasts(chooser, above))
}

/// Whether a symlink in the folder `twin` can stand in for an equal one in `own`.
pub(super) fn link_vouches(chooser: &Chooser, twin: DirId, own: DirId) -> bool {
    let tree = chooser.tree();
    // Two copies of a working thing may differ in name, but not in what lies below that.
    let mut pairs = tree.ancestors(twin).zip(tree.ancestors(own));
    let things = pairs.find(|&(_, own)| is_whole_thing(chooser, own));
    folder_vouches(chooser, twin, own)
        || things.is_some_and(|(twin, own)| folder_vouches(chooser, twin, own))
}
