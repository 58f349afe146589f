//! Recognising the generations of a rotating backup: folders side by side, named by a time or a number,
//! that hold much the same files.

use foldhash::HashSet;

use super::names;
use crate::model::{DirId, FileId, Tree};

/// For each folder, whether it is such a generation.
pub(super) fn find(tree: &Tree) -> Vec<bool> {
    let mut is_generation = vec![false; tree.dirs.len()];
    for dir in tree.dir_ids() {
        let is_stamped = |child: &DirId| {
            !tree.file_range(*child).is_empty() && names::is_stamp(&tree.dir(*child).name)
        };
        let stamped: Vec<DirId> = tree.children(dir).filter(is_stamped).collect();
        // Photos are filed by date too, but each day has its own.
        let repeating = stamped
            .windows(2)
            .rev()
            .take(3)
            .filter(|pair| hold_the_same(tree, pair[0], pair[1]))
            .count();
        if repeating > 0 && repeating * 2 >= (stamped.len() - 1).min(3) {
            for generation in stamped {
                is_generation[generation.index()] = true;
            }
        }
    }
    is_generation
}

/// Whether half of the smaller one's files are in the other too, by name and size.
fn hold_the_same(tree: &Tree, first: DirId, second: DirId) -> bool {
    let key = |file: FileId| (tree.name_bytes(file), tree.file(file).size);
    let known: HashSet<_> = tree.files_below(first).map(key).collect();
    let shared = tree
        .files_below(second)
        .filter(|&file| known.contains(&key(file)))
        .count();
    shared * 2
        >= tree
            .file_range(first)
            .len()
            .min(tree.file_range(second).len())
}
