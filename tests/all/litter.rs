//! Litter goes only with its folder, and only to the Trash.

use twinfold::model::Action;

use crate::folders::retirement;
use crate::world::*;

const LITTER: [&str; 3] = [
    "Old/trip/.directory",
    "Old/trip/@eaDir/a.jpg/SYNOPHOTO_THUMB_M.jpg",
    "Old/ehthumbs.db",
];

fn littered() -> World {
    let world = World::with(&[("Pictures/a.jpg", "a"), ("Old/trip/a.jpg", "a")]);
    for name in LITTER {
        world.put(name, name);
    }
    world
}

fn clean(world: &World, more: &[&str]) -> Ran {
    let args = [
        "clean",
        "--remove-empty-folders",
        "--action=delete",
        "--yes",
    ];
    world.run(&[&args, more].concat())
}

fn has_all_litter(world: &World) -> bool {
    LITTER.iter().all(|name| world.at(name).exists())
}

#[test]
fn it_goes_to_the_trash_whatever_the_action_and_comes_back() {
    let retire = [
        "retire",
        "Old",
        "--in=.",
        "--save-to=S",
        "--action=delete",
        "--yes",
    ];
    for is_retired in [false, true] {
        let world = littered();
        let before = world.snapshot();
        let ran = if is_retired {
            world.run(&retire)
        } else {
            clean(&world, &["."])
        };
        assert!(
            ran.done()
                .err
                .contains("3 files of thumbnails and view settings went")
        );
        assert_eq!(world.files(), ["Pictures/a.jpg"]);
        assert!(!world.at("Old").exists());
        assert_eq!(world.trashed().len(), LITTER.len());
        world.run(&["undo", "--yes"]).done();
        assert_eq!(world.snapshot(), before);
    }
}

#[test]
fn it_is_neither_missing_nor_saved_and_vouches_for_nothing() {
    let world = littered();
    let answer = || world.run(&["missing", "Old", "--in=."]).done();
    assert!(answer().err.contains("Safe to remove"));
    world.put("Old/small.jpg", "thumbnail");
    world.put("Pictures/@eaDir/small.jpg", "thumbnail");
    world.put("Old/._notes", "only named like litter");
    world.apply(&retirement(&world, "Old", "S", Action::Delete));
    let saved: Vec<_> = world
        .files()
        .into_iter()
        .filter(|name| name.starts_with("S/"))
        .collect();
    assert_eq!(saved, ["S/._notes", "S/small.jpg"]);
}

#[test]
fn it_stays_with_a_file_that_stays() {
    let world = littered();
    let plan = retirement(&world, "Old", "S", Action::Delete);
    world.put("Pictures/a.jpg", "edited");
    world.apply(&plan);
    assert!(has_all_litter(&world));

    let world = littered();
    world.put("Old/trip/.own", "hidden from the scan");
    clean(&world, &["."]).done();
    assert!(has_all_litter(&world) && !world.at("Old/trip/a.jpg").exists());
}

#[test]
fn without_a_trash_the_folder_stays() {
    let world = littered();
    world.put(world.home.shared_data.join("Trash"), "in the way");
    assert!(
        clean(&world, &["."])
            .done()
            .err
            .contains("Left in place: 1 folder")
    );
    assert!(has_all_litter(&world));
}

#[test]
fn protected_litter_stays() {
    let world = littered();
    clean(&world, &[".", "--protect=Old/trip/@eaDir"]);
    assert!(has_all_litter(&world));
}

#[test]
fn a_standard_folder_and_a_root_keep_theirs() {
    let world = World::with(&[
        ("Pictures/a.jpg", "a"),
        ("Downloads/a.jpg", "a"),
        ("x/Old/a.jpg", "a"),
    ]);
    for folder in ["Downloads", "x/Old"] {
        world.put(format!("{folder}/desktop.ini"), folder);
    }
    clean(&world, &[".", "x/Old"]).done();
    assert_eq!(
        world.files(),
        [
            "Downloads/desktop.ini",
            "Pictures/a.jpg",
            "x/Old/desktop.ini"
        ]
    );
}

#[test]
fn every_step_of_clearing_it_can_fail() {
    let world = crate::faults::quick_world();
    for name in ["keep/a", "Old/a"] {
        world.put(name, data("a", 5000));
    }
    // The check for lost contents does not look in the Trash.
    world.put("Old/.wdmc/small", data("a", 5000));
    crate::faults::fail_each_step(&world, || retirement(&world, "Old", "S", Action::Delete));
}

#[test]
fn it_is_counted_apart_from_the_copies_that_go_to_the_trash_with_it() {
    let retire = ["retire", "Old", "--in=.", "--save-to=S"];
    for job in [&retire[..], &["clean", ".", "--remove-empty-folders"]] {
        let ran = littered().run(&[job, &["--action=trash", "--yes"]].concat());
        let said = "Moved 1 file to the Trash. 3 files of thumbnails and view settings went";
        assert!(ran.done().err.contains(said), "{job:?}");
    }
}
