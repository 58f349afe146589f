//! What must hold for any tree and any marks. The seed is fixed, so a failure repeats.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use twinfold::model::{Action, Algorithm, FileSet};
use twinfold::plan::Plan;
use twinfold::scan::ScanOptions;

use crate::faults::quick_world;
use crate::world::*;

pub const FOLDERS: [&str; 7] = [
    "a",
    "a/b",
    "a/b/c",
    "Downloads",
    "old",
    "old/a",
    "old/.hidden",
];

#[derive(Clone, Debug)]
pub struct Spec {
    folder: usize,
    content: usize,
    /// Mostly a plain file; 0 is a hard link and 1 a symlink to the file before, and 2 has its own mode.
    form: u8,
    pub is_marked: bool,
}

pub fn specs() -> impl Strategy<Value = Vec<Spec>> {
    let spec = (0..FOLDERS.len(), 0..9usize, 0..9u8, any::<bool>());
    prop::collection::vec(
        spec.prop_map(|(folder, content, form, is_marked)| Spec {
            folder,
            content,
            form,
            is_marked,
        }),
        2..24,
    )
}

pub fn config() -> Config {
    Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Contents share sizes and heads, so that every stage of the scan has something to tell apart.
pub fn grow(specs: &[Spec]) -> World {
    let world = quick_world();
    FOLDERS
        .iter()
        .for_each(|folder| fs::create_dir_all(world.at(folder)).unwrap());
    let mut last = None;
    for (at, spec) in specs.iter().enumerate() {
        let path = world.at(FOLDERS[spec.folder]).join(at.to_string());
        match (spec.form, &last) {
            (0, Some(last)) => fs::hard_link(last, &path).unwrap(),
            (1, Some(last)) => std::os::unix::fs::symlink(last, &path).unwrap(),
            _ => {
                let mut bytes = data("common", [7, 3000, 150_000][spec.content / 3]);
                *bytes.last_mut().unwrap() = spec.content as u8;
                set_modified(world.put(&path, bytes), OLD + at as u64);
                set_mode(&path, if spec.form == 2 { 0o600 } else { 0o644 });
                last = Some(path);
            }
        }
    }
    world
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_content_survives_and_undo_gives_the_original_tree(specs in specs(), action in 0..6usize, prunes: bool) {
        let world = grow(&specs);
        let (before, contents, findings) = (world.snapshot(), world.contents(), world.scan());
        let is_marked = |file| specs[findings.tree.name(file).to_str().unwrap().parse::<usize>().unwrap()].is_marked;
        let marks: FileSet = findings.tree.file_ids().filter(|&file| is_marked(file)).collect();
        let chooser = world.chooser(&findings);
        let plan = Plan::from_marks(&chooser, &findings.groups, &marks, world.actions().remove(action), Default::default());
        let report = world.apply(&if prunes { plan.removing_emptied_folders(&chooser) } else { plan });
        prop_assert_eq!(world.contents(), contents);
        if report.outcomes.iter().any(|outcome| outcome.result.is_ok()) {
            prop_assert_eq!(world.undo().skipped().count(), 0);
        }
        prop_assert_eq!(world.snapshot(), before);
    }

    #[test]
    fn a_merge_brings_every_content_over_and_undo_parts_the_folders_again(specs in specs(), deletes: bool) {
        let world = grow(&specs);
        // Files are named by their numbers, so without this no two would clash.
        for name in world.files() {
            let path = world.at(&name);
            let number: usize = path.file_name().unwrap().to_str().unwrap().parse().unwrap();
            let common = path.with_file_name(format!("name {}", number % 2));
            if specs[number].is_marked && common.symlink_metadata().is_err() {
                fs::rename(&path, common).unwrap();
            }
        }
        let contents_of = |folder: &str| -> BTreeSet<Vec<u8>> {
            let files = walk(&world.at(folder)).into_iter().filter(|path| !path.is_symlink());
            files.flat_map(fs::read).collect()
        };
        let before = world.snapshot();
        let both = &contents_of("old") | &contents_of("a");
        let action = if deletes { Action::Delete } else { Action::Trash };
        let report = world.apply(&crate::merging::merger(&world, "old", "a", action));
        prop_assert_eq!(report.skipped().count(), 0);
        prop_assert_eq!(contents_of("a"), both);
        prop_assert!(!world.at("old").exists());
        prop_assert_eq!(world.undo().skipped().count(), 0);
        prop_assert_eq!(world.snapshot(), before);
    }

    #[test]
    fn freeing_empties_the_trash_and_undo_gives_each_file_its_bytes_mode_and_date(specs in specs()) {
        let world = grow(&specs);
        // The last word says which names are one file, and a link outside the run's folders is not rejoined.
        let files = || -> Vec<_> {
            let snapshot = world.snapshot().into_iter();
            snapshot.map(|(path, facts)| (path, facts.rsplit_once(' ').unwrap().0.to_owned())).collect()
        };
        let before = files();
        let contents = world.contents();
        let trashed = done_files(&world.clean(Action::Trash));
        let freed = crate::freeing::try_free(&world, false).unwrap();
        prop_assert_eq!(freed.totals().copies.files as usize, trashed);
        prop_assert!(world.trashed().is_empty());
        prop_assert_eq!(world.contents(), contents);
        if trashed > 0 {
            prop_assert_eq!(world.undo().skipped().count(), 0);
        }
        prop_assert_eq!(files(), before);
    }

    #[test]
    fn the_groups_are_the_true_ones_for_every_thread_count_hash_disk_and_index(specs in specs()) {
        let world = grow(&specs);
        let mut by_content = BTreeMap::<_, Vec<String>>::new();
        for name in world.files().into_iter().filter(|name| !world.at(name).is_symlink()) {
            by_content.entry(world.read(&name)).or_default().push(name);
        }
        let has_copies = |names: &Vec<String>| names.iter().any(|name| inode(world.at(name)) != inode(world.at(&names[0])));
        let mut expected: Vec<_> = by_content.into_values().filter(has_copies).collect();
        expected.iter_mut().for_each(|names| names.sort());
        expected.sort();
        crate::index::let_files_settle();
        for (threads, algorithm, spinning, use_index) in [
            (1, Algorithm::Blake3, false, false),
            (9, Algorithm::Sha256, false, false),
            (3, Algorithm::Blake3, true, false),
            (2, Algorithm::Blake3, false, true),
            (5, Algorithm::Blake3, false, true),
            (4, Algorithm::Sha256, true, true),
        ] {
            let (threads, spinning, hashing) = (Some(threads), Some(spinning), algorithm.into());
            let options = ScanOptions { threads, hashing, spinning, use_index, everything: true, ..world.options() };
            prop_assert_eq!(&world.groups_of(&world.scan_with(&options)), &expected, "{:?}", options);
        }
    }
}
