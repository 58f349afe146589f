//! The index saves reading, and never changes an answer.

use std::fs;
use std::time::Duration;

use twinfold::model::{Control, Findings};
use twinfold::scan::{self, ScanEvent, ScanOptions};
use twinfold::store::index::Index;

use crate::world::*;

/// The index distrusts what changed within a clock tick of the scan.
pub fn let_files_settle() {
    std::thread::sleep(Duration::from_millis(70));
}

fn options(world: &World) -> ScanOptions {
    ScanOptions {
        use_index: true,
        ..world.options()
    }
}

fn scan(world: &World) -> Findings {
    let_files_settle();
    world.scan_with(&options(world))
}

/// A pair and an outsider for each stage that can tell them apart.
fn filled() -> World {
    let world = World::with(&[("s/1", "x"), ("s/2", "x"), ("s/other", "y")]);
    for name in ["l/1", "l/2", "l/edited"] {
        world.put(name, data("large", 3 << 20));
    }
    world.put("l/other", data("other", 3 << 20));
    edit_in_secret(world.at("l/edited"));
    world
}

#[test]
fn a_rescan_reads_nothing_even_after_a_folder_is_renamed() {
    let world = filled();
    let (first, second) = (scan(&world), scan(&world));
    assert!(first.stats.bytes_read > 6 << 20);
    assert_eq!(
        (second.stats.bytes_read, world.groups_of(&second)),
        (0, world.groups_of(&first))
    );
    fs::rename(world.at("l"), world.at("renamed")).unwrap();
    assert_eq!(scan(&world).stats.bytes_read, 0);
    Index::clear(&world.home).unwrap();
    assert_eq!(scan(&world).stats.bytes_read, first.stats.bytes_read);
}

#[test]
fn an_edit_with_its_time_put_back_is_seen() {
    let world = filled();
    scan(&world);
    for name in ["s/2", "l/2"] {
        edit_in_secret(world.at(name));
    }
    assert_eq!(world.groups_of(&scan(&world)), [["l/2", "l/edited"]]);
    assert_eq!(scan(&world).stats.bytes_read, 0);
}

#[test]
fn files_that_were_each_unique_in_their_own_scan_are_compared() {
    let world = World::new();
    for side in ["a", "b"] {
        for name in ["plain", "edited"] {
            world.put(format!("{side}/{name}"), data("x", 100_000));
        }
        edit_in_secret(world.at(format!("{side}/edited")));
        let_files_settle();
        assert!(
            world
                .scan_with(&ScanOptions {
                    roots: vec![world.at(side)],
                    ..options(&world)
                })
                .groups
                .is_empty()
        );
    }
    assert_eq!(
        world.groups_of(&scan(&world)),
        [["a/edited", "b/edited"], ["a/plain", "b/plain"]]
    );
}

#[test]
fn a_file_that_changed_as_the_scan_began_is_read_again() {
    let world = World::with(&[("a", "x"), ("in/b", "x")]);
    let_files_settle();
    let control = Control::default();
    control.set_paused(true);
    std::thread::scope(|scope| {
        scope.spawn(|| drop(scan::scan(&options(&world), &world.home, &control)));
        let_files_settle();
        world.put("in/b", world.read("a"));
        control.set_paused(false);
    });
    assert_eq!(scan(&world).stats.bytes_read, 5000);
}

#[test]
fn a_stopped_scan_resumes() {
    let world = filled();
    let_files_settle();
    let control = Control::default();
    let stop_at_first_group = |event: ScanEvent| {
        matches!(event, ScanEvent::Proven(..))
            .then(|| control.stop())
            .unwrap_or_default()
    };
    assert!(
        !scan::stream(
            &options(&world),
            &world.home,
            &control,
            &stop_at_first_group
        )
        .unwrap()
        .findings
        .complete
    );
    let resumed = scan(&world);
    assert_eq!((resumed.groups.len(), resumed.stats.bytes_read), (2, 0));
}

#[test]
fn vanished_files_and_folders_are_dropped() {
    let world = filled();
    scan(&world);
    fs::remove_dir_all(world.at("l")).unwrap();
    fs::remove_file(world.at("s/other")).unwrap();
    scan(&world);
    let mut known: Vec<_> = Index::open(&world.home)
        .unwrap()
        .sightings(|_| true)
        .unwrap()
        .iter()
        .map(|it| world.name(&it.path))
        .collect();
    known.sort();
    assert_eq!(known, ["s/1", "s/2"]);
}

#[test]
fn two_processes_share_it() {
    let world = filled();
    let_files_settle();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert!(!world.run(&["scan", "."]).done().err.contains("index")));
        }
    });
    assert_eq!(scan(&world).groups.len(), 2);
}

#[test]
fn damage_anywhere_in_it_is_survived_and_mended() {
    let world = filled();
    let (expected, path) = (
        world.groups_of(&scan(&world)),
        world.home.cache.join("index.db"),
    );
    let sound = fs::read(&path).unwrap();
    for start in (0..sound.len()).step_by(8192) {
        let mut damaged = sound.clone();
        damaged[start..start + 8192].copy_from_slice(&data(start, 8192));
        fs::write(&path, damaged).unwrap();
        for _ in 0..2 {
            assert_eq!(
                world.groups_of(&world.scan_with(&options(&world))),
                expected
            );
        }
        assert_eq!(
            world.scan_with(&options(&world)).stats.bytes_read,
            0,
            "damage at {start}"
        );
    }
}

#[test]
fn find_goes_by_what_the_last_scan_saw() {
    let world = filled();
    world.put("u/never read", data("alone", 777));
    let places = |query: &str| {
        let found = world.run(&["find", query, "--format=json"]).json();
        world.names_in(&found["places"])
    };
    let digest_of = |name| blake3::hash(&world.read(name)).to_hex();
    scan(&world);
    world.put("asked", data("alone", 777));
    assert_eq!(places("asked"), ["u/never read"]);
    assert_eq!(places(&digest_of("s/1")[..5]), ["s/1", "s/2"]);

    world.put("s/2", world.read("asked"));
    scan(&world);
    assert_eq!(
        places(&digest_of("asked")),
        ["asked", "s/2", "u/never read"]
    );
}
