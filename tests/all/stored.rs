//! Stored files: a newer format is refused untouched, and a damaged one is set aside.

use std::fs;
use std::path::Path;

use twinfold::model::Action;
use twinfold::store::settings::Settings;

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

#[test]
fn settings_survive_an_editor_and_damage_and_a_newer_version() {
    let (world, file) = (World::new(), ".config/twinfold/settings.json");
    world.put(
        file,
        "\u{feff}{\r\n\"version\": 1,\r\n\"preferences\": {\"min_size\": \"1,5 GB\"}}\r\n",
    );
    assert_eq!(
        Settings::load(&world.home).unwrap().preferences.min_size,
        "1,5 GB"
    );
    world.put(file, "{\"version\": 1, \"pref");
    assert_eq!(Settings::load(&world.home).unwrap(), Settings::default());
    assert_eq!(walk(&world.home.config).len(), 1, "it was set aside");
    world.put(file, "{\"version\": 2}");
    assert!(Settings::default().save(&world.home).is_err());
    assert_eq!(world.read(file), b"{\"version\": 2}");
}
