//! Stored files: a newer format is refused untouched, and a damaged one is set aside.

use std::fs;
use std::path::Path;

use twinfold::model::Action;

use crate::world::*;

pub fn make_newer(database: &Path) -> Vec<u8> {
    rusqlite::Connection::open(database)
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    fs::read(database).unwrap()
}

#[test]
fn a_newer_history_stops_every_change() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.clean(Action::Trash);
    world.undo();
    let path = world.home.data.join("history.db");
    let bytes = make_newer(&path);
    for command in [
        &["clean", ".", "--yes"][..],
        &["history"],
        &["undo", "--yes"],
    ] {
        world.run(command).refused("written by a newer Twinfold");
    }
    assert_eq!((fs::read(path).unwrap(), world.files().len()), (bytes, 2));
}

#[test]
fn a_newer_index_is_left_alone_and_the_scan_goes_on() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.run(&["scan", "."]).done();
    let path = world.home.cache.join("index.db");
    let bytes = make_newer(&path);
    let ran = world.run(&["scan", "."]).done();
    assert!(ran.out.contains("2 copies") && ran.err.contains("newer Twinfold"));
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_damaged_history_is_set_aside() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.put(world.home.data.join("history.db"), data("noise", 9000));
    assert!(
        world
            .run(&["clean", ".", "--yes"])
            .done()
            .err
            .contains("The history was damaged")
    );
    assert!(
        walk(&world.home.data)
            .iter()
            .any(|file| fs::read(file).unwrap() == data("noise", 9000))
    );
    world.run(&["undo", "--yes"]).done();
}
