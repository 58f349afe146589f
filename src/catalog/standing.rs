//! What the paths in a catalogue say of its entries. The drive is away, so no file is read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::judge::{Case, Judge, Stakes, Thing};
use crate::model::{Dir, DirId, FileId, Identity, Kind, Role, Stat, Tree, litter};
use crate::platform::Home;
use crate::store::catalog::Recorded;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Lasting,
    /// Hidden, or a part of something. It stands in only for such a file of the same name.
    ForItsLike,
    /// In a trash, a snapshot or a cache.
    Discarded,
}

/// A judge that knows nothing of the user's settings or of earlier runs.
pub(super) fn judge_by_paths(
    tree: Arc<Tree>,
    roots: &[DirId],
    stakes: Stakes,
    home: &Home,
) -> Judge {
    let case = Case {
        roots,
        home: &home.folder,
        stakes,
        moved_extras: &[],
        overrules: &[],
        takes_every_copy: false,
    };
    Judge::new(tree, &case)
}

/// One for each entry. `root` is what the user chose to record, so it counts whatever it is.
pub(super) fn standings(root: &Path, entries: &[Recorded], home: &Home) -> Vec<Standing> {
    let (tree, order) = tree_of(root, entries);
    let tree = Arc::new(tree);
    let named = tree.find_dir(root);
    let judge = judge_by_paths(tree.clone(), named.as_slice(), Stakes::default(), home);
    let is_discarded = tree.inherit(|dir, above| {
        let begins_here = |(thing, start)| {
            start == dir && matches!(thing, Thing::Trash | Thing::Snapshot | Thing::Cache)
        };
        let is_below_root = tree.dir(dir).is_listed && Some(dir) != named;
        let is_litter = litter::is_litter_folder(&tree.dir(dir).name);
        above == Some(&true)
            || (is_below_root && (is_litter || judge.thing(dir).is_some_and(begins_here)))
    });
    let mut standings = vec![Standing::ForItsLike; entries.len()];
    for (at, file) in order.into_iter().zip((0..).map(FileId)) {
        if is_discarded[tree.dir_of(file).index()] {
            standings[at] = Standing::Discarded;
        } else if judge.lasts(file, named) {
            standings[at] = Standing::Lasting;
        }
    }
    standings
}

/// With the place among the entries of each of its files.
fn tree_of(root: &Path, entries: &[Recorded]) -> (Tree, Vec<usize>) {
    // Paths sort as a tree's folders do.
    let mut folders = BTreeMap::<PathBuf, Vec<usize>>::new();
    for (at, entry) in entries.iter().enumerate() {
        let mut folder = root.join(&entry.path);
        folder.pop();
        if !folders.contains_key(&folder) {
            for above in folder.ancestors().skip(1) {
                folders.entry(above.to_owned()).or_default();
            }
        }
        folders.entry(folder).or_default().push(at);
    }
    let mut ids = foldhash::HashMap::default();
    let mut dirs = Vec::new();
    let mut order = Vec::new();
    for (path, files) in &folders {
        let mut dir = Dir::default();
        dir.name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .as_encoded_bytes()
            .into();
        dir.parent = path.parent().and_then(|parent| ids.get(parent).copied());
        dir.is_listed = path.starts_with(root);
        for &at in files {
            let name = entries[at].path.file_name().unwrap_or_default();
            dir.push_file(name.as_encoded_bytes(), &stat_of(&entries[at]), Role::Alone);
            order.push(at);
        }
        ids.insert(path.as_path(), DirId(dirs.len() as u32));
        dirs.push(dir);
    }
    (Tree::new(dirs), order)
}

fn stat_of(entry: &Recorded) -> Stat {
    Stat {
        kind: Kind::File,
        identity: Identity::default(),
        size: entry.stamp.size,
        allocated: entry.stamp.size,
        links: 1,
        modified: entry.stamp.modified,
        changed: entry.stamp.modified,
        hidden: false,
        placeholder: false,
        mount_root: false,
    }
}
