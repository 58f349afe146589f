//! `twinfold merge`.

use std::fs;
use std::os::unix::fs::symlink;

use twinfold::model::{Action, Control};
use twinfold::plan::{Plan, Policy};
use twinfold::workflow;

use crate::world::*;

pub fn merger(world: &World, folder: &str, into: &str, action: Action) -> Plan {
    let policy = Policy::load(&world.home, &[]).unwrap();
    let merger = workflow::compare_to_merge(
        [&world.at(folder), &world.at(into)],
        world.options(),
        |chooser| chooser,
        &policy,
        &world.home,
        &Control::default(),
    );
    merger.unwrap().plan(action).unwrap()
}

/// Merges `Old` into `New`, which must then hold just these files, and undoes it.
#[track_caller]
fn assert_merged(world: &World, expected: &[&str]) {
    let before = world.snapshot();
    let plan = world.run(&["merge", "Old", "--into", "New", "--format=json"]);
    assert!(!plan.out.contains("\"skipped\""), "{}", plan.out);
    assert_eq!(world.snapshot(), before, "a plan changes nothing");
    for action in ["trash", "delete"] {
        world
            .run(&["merge", "Old", "--into", "New", "--action", action, "--yes"])
            .done();
        let mut files = world.files();
        files.sort();
        let mut expected: Vec<String> = expected.iter().map(|it| format!("New/{it}")).collect();
        expected.sort();
        assert_eq!(files, expected);
        assert!(!world.at("Old").exists());
        world.run(&["undo", "--yes"]).done();
        assert_eq!(world.snapshot(), before);
    }
}

#[track_caller]
fn assert_refused(world: &World, folder: &str, into: &str, cause: &str) {
    let before = world.snapshot();
    world
        .run(&["merge", folder, "--into", into, "--yes"])
        .refused(cause);
    assert_eq!(world.snapshot(), before);
}

#[test]
fn what_is_lacking_moves_once_and_a_clash_is_told_first() {
    let world = World::with(&[
        ("New/Party/a.jpg", "a"),
        ("New/Party/b.jpg", "b"),
        ("Old/Best/first.jpg", "a"),
        ("Old/Party/b.jpg", "another b"),
        ("Old/Party/b again.jpg", "another b"),
        ("Old/Church/c.jpg", "c"),
    ]);
    let told = world.run(&["merge", "Old", "--into", "New"]).err;
    assert!(told.contains("1 name is taken"), "{told}");
    assert!(told.contains("New/Party/b (2).jpg"), "{told}");
    let merged = [
        "Church/c.jpg",
        "Party/a.jpg",
        "Party/b (2).jpg",
        "Party/b.jpg",
    ];
    assert_merged(&world, &merged);
}

#[test]
fn the_second_of_two_equal_files_is_freed_against_the_one_that_moved() {
    let world = World::with(&[("New/a.jpg", "a"), ("Old/b.jpg", "b"), ("Old/b2.jpg", "b")]);
    world.run(&["merge", "Old", "--into", "New", "-y"]).done();
    assert_eq!(world.trashed().len(), 1);
    world.run(&["free", "--yes"]).done();
    assert_eq!(world.trashed().len(), 0);
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.read("Old/b2.jpg"), world.read("Old/b.jpg"));
}

#[test]
fn companions_stay_together() {
    let world = World::with(&[
        ("New/there.jpg", "there"),
        ("Old/there.jpg", "there"),
        ("Old/there.xmp", "its edits"),
        ("New/taken.jpg", "one"),
        ("Old/taken.jpg", "another"),
        ("Old/taken.xmp", "the edits of that"),
        ("Old/twice/taken.jpg", "another"),
        ("Old/twice/taken.xmp", "the edits of that"),
    ]);
    world.run(&["merge", "Old", "--into", "New", "-y"]).done();
    let files = world.files();
    assert_eq!(files.len(), 5, "{files:?}");
    assert!(world.at("New/there.xmp").exists(), "{files:?}");
    let photo = files
        .iter()
        .find(|name| name.ends_with("jpg") && name.contains("taken") && *name != "New/taken.jpg");
    assert!(world.at(photo.unwrap()).with_extension("xmp").exists());
}

#[test]
fn a_working_thing_moves_whole_and_is_not_mixed_into_another_version() {
    let world = World::with(&[
        ("New/app/Makefile", "make"),
        ("New/app/main.c", "new"),
        ("Old/app/Makefile", "make"),
        ("Old/app/main.c", "old"),
        ("Old/app/same.c", "old"),
        ("New/site/package.json", "site"),
        ("New/site/index.js", "code"),
        ("Old/site/Letter to the host.docx", "letter"),
    ]);
    let merged = [
        "app/Makefile",
        "app/main.c",
        "app (2)/Makefile",
        "app (2)/main.c",
        "app (2)/same.c",
        "site/package.json",
        "site/index.js",
        "site (2)/Letter to the host.docx",
    ];
    assert_merged(&world, &merged);
    assert_refused(&world, "Old/app", "New/app", "could break");
    assert_refused(&world, "Old/app", "New", "works only whole");
}

#[test]
fn a_playlist_keeps_finding_its_songs() {
    let world = World::with(&[("New/one.mp3", "another"), ("Old/one.mp3", "one")]);
    world.put("Old/list.m3u", "one.mp3\n");
    assert_merged(&world, &["one.mp3", "Old/one.mp3", "Old/list.m3u"]);
}

#[test]
fn folders_that_are_not_apart_or_not_free_are_refused() {
    let mut world = World::with(&[
        ("New/a.jpg", "a"),
        ("Old/in/b.jpg", "b"),
        ("Shared/.stfolder", "marker"),
        ("Shared/album/c.jpg", "c"),
    ]);
    symlink("Old", world.at("link")).unwrap();
    assert_refused(&world, "Old", "link", "the same folder");
    assert_refused(&world, "Old", "Old/in", "lies inside");
    assert_refused(&world, "Old/in", "Old", "lies inside");
    assert_refused(&world, "Shared/album", "New", "synced");
    assert_refused(&world, "Old", "Shared/album", "synced");
    for (flag, folder, cause) in [
        ("--protect", "Old/in", "protected"),
        ("--protect", "New", "protected"),
        ("--overrule", "needed:New", "needed"),
        ("--overrule", "needed:Old", "needed"),
    ] {
        world
            .run(&["merge", "Old", "--into", "New", "--yes", flag, folder])
            .refused(cause);
    }
    let old = world.at("Old");
    if world.mount("bound", "mount", &[&"--bind", &old]).is_some() {
        assert_refused(&world, "Old", "bound", "the same folder");
        assert_refused(&world, "bound/in", "Old", "lies inside");
    }
}

#[test]
fn a_full_target_and_an_unreadable_file_lose_nothing() {
    let mut world = World::with(&[("New/a.jpg", "a"), ("Old/a.jpg", "a")]);
    let large = world.put("Old/film.mp4", data("film", 3_000_000));
    if let Some(small) = world.tmpfs("small", "1m") {
        fs::create_dir(small.join("New")).unwrap();
        assert_refused(&world, "Old", "small/New", "free");
    }
    world.drop_privileges();
    set_mode(&large, 0);
    world
        .run(&["merge", "Old", "--into", "New", "--yes"])
        .refused("could not be checked");
    assert!(large.exists() && world.at("Old/a.jpg").exists());
}

#[test]
fn a_source_that_is_unplugged_after_the_plan_loses_nothing() {
    let mut world = World::with(&[("New/a.jpg", "a")]);
    let Some(drive) = world.volume("drive", "ext4") else {
        return;
    };
    world.put("drive/Old/own.jpg", "own");
    let plan = merger(&world, "drive/Old", "New", Action::Delete);
    let checked = world.check(&plan).unwrap();
    world.unplug(&drive);
    let report = twinfold::apply::run(&checked, &world.home, &Control::default()).unwrap();
    assert_eq!(done_files(&report), 0);
    assert_eq!(report.skipped().count(), 1);
    assert_eq!(world.files(), ["New/a.jpg"]);
}
