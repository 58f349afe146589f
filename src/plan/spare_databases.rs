//! Which databases can go: only a whole one, and only for an equal that stays whole.

use foldhash::HashMap;

use super::databases::Database;
use super::{Basis, Chooser};
use crate::model::{Digest, FileId, Replica};

/// The files of each database that is `wanted` whole and has an equal that stays whole, which
/// one with a `doubtful` file may not. `digests` are those that are known of any database's files.
pub(super) fn spare_databases(
    chooser: &Chooser,
    digests: &[(Replica, Digest)],
    wanted: impl Fn(FileId) -> bool,
    doubtful: impl Fn(FileId) -> bool,
) -> Vec<(FileId, Basis)> {
    let tree = chooser.tree();
    let mut known = HashMap::default();
    for &(replica, digest) in digests {
        for &name in replica.names() {
            known.insert(name, (replica, digest));
        }
    }
    // A file with a second name may be part of a second database.
    let can_go = |file| wanted(file) && known[&file].0.names().len() == 1;
    let mut going = Vec::new();
    let mut staying = HashMap::<_, &Database>::default();
    let preference = |it: &Database| chooser.folder_preference(tree.dir_of(it.first()));
    for database in chooser.databases().iter() {
        let Some(contents) = database.contents(|file| Some(known.get(&file)?.1)) else {
            continue;
        };
        if database.files().all(can_go) {
            going.push((database, contents));
        } else if !database.files().any(&doubtful) {
            let best = staying.entry(contents).or_insert(database);
            if preference(database) < preference(best) {
                *best = database;
            }
        }
    }
    let mut spare = Vec::new();
    for (database, contents) in going {
        let Some(twin) = staying.get(&contents) else {
            continue;
        };
        for (file, keeper) in database.files().zip(twin.files()) {
            let keeper = tree.path(keeper).into();
            let digest = known[&file].1;
            spare.push((file, Basis::Copy { keeper, digest }));
        }
    }
    spare
}
