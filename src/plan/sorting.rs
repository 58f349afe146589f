//! Sorting what is to be saved from a folder, so that its caches can be left out, and tying together
//! what is saved or left out only as one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::belonging::Belongings;
use super::item::Bundle;
use super::links::Route;
use super::{Chooser, Item};
use crate::judge::{Sort, Sorter};
use crate::model::{DirId, FileId};

pub(super) fn sort(chooser: &Chooser, top: DirId, belongings: &Belongings, items: &mut [Item]) {
    let tree = chooser.tree();
    let sorter = Sorter::new(chooser.judge(), top);
    let bundles = bundles(chooser, belongings);
    let parents = items.iter().map(|item| &item.step.path);
    let dirs = tree.find_dirs(parents.map(|path| path.parent().unwrap_or(path)));
    let things = &belongings.things;
    for (item, dir) in items.iter_mut().zip(dirs) {
        let (Some(dir), Some(name)) = (dir, item.step.path.file_name()) else {
            continue;
        };
        item.sort = sorter.sort(dir, name.as_encoded_bytes());
        item.bundle = item.step.file.and_then(|file| bundles.get(&file).copied());
        // A program does without its cache, so that is no part of the whole.
        let begun = things.partition_point(|&thing| thing <= dir);
        if item.sort != Sort::Cache && begun > 0 && tree.contains(things[begun - 1], dir) {
            item.bundle = Some(Bundle::Thing(things[begun - 1]));
        }
    }
    spare_what_links_lead_to(&tree.dir_path(top), items);
    sort_bundles_alike(items);
}

/// The companions and the databases.
fn bundles(chooser: &Chooser, belongings: &Belongings) -> HashMap<FileId, Bundle> {
    let mut bundles = HashMap::default();
    for set in belongings.sets.iter().filter(|set| !set.has_layout) {
        let bundle = Bundle::Set(set.members[0]);
        bundles.extend(set.members.iter().map(|&file| (file, bundle)));
    }
    for database in chooser.databases().iter() {
        let bundle = Bundle::Set(database.first());
        bundles.extend(database.files().map(|file| (file, bundle)));
    }
    bundles
}

fn spare_what_links_lead_to(folder: &Path, items: &mut [Item]) {
    let mut caches = BTreeMap::<PathBuf, usize>::new();
    let mut links = Vec::new();
    for (at, item) in items.iter().enumerate() {
        if item.sort == Sort::Cache {
            caches.insert(item.step.path.clone(), at);
        } else if item.is_saved() && item.step.file.is_none() {
            links.push(at);
        }
    }
    while let Some(link) = links.pop() {
        let route = Route::of(&items[link].step.path, folder);
        let Some(Route { end, .. }) = route.filter(|it| it.end.starts_with(folder)) else {
            continue;
        };
        while let Some((path, &at)) = caches.range(end.clone()..).next()
            && path.starts_with(&end)
        {
            caches.remove(&items[at].step.path);
            items[at].sort = items[link].sort;
            if items[at].step.file.is_none() {
                links.push(at);
            }
        }
    }
}

/// Each is taken for what its most precious member is.
fn sort_bundles_alike(items: &mut [Item]) {
    let mut sorts = HashMap::<Bundle, Sort>::default();
    for item in items.iter() {
        if let Some(bundle) = item.bundle {
            let sort = sorts.entry(bundle).or_insert(item.sort);
            *sort = item.sort.min(*sort);
        }
    }
    for item in items {
        if let Some(bundle) = item.bundle {
            item.sort = sorts[&bundle];
        }
    }
}
