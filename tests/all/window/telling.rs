//! Titles, orders and figures say what a person would take them to mean.

use twinfold::messages::sizes_told_apart;

use super::Window;
use crate::world::*;

fn albums() -> World {
    World::with(&[
        ("Pictures/Wedding/cake.txt", "cake"),
        ("Pictures/Guest/cake.txt", "cake"),
        ("Pictures/Guest/Evening/dance.txt", "dance"),
    ])
}

fn history(world: &World) -> Window {
    let mut window = Window::open(world);
    // That folder is no longer on the disk.
    window.proofreader.allow("Guest");
    window.click("History");
    window
}

#[test]
fn history_calls_a_merge_a_merge() {
    let world = albums();
    let merge = [
        "merge",
        "Pictures/Guest",
        "--into=Pictures/Wedding",
        "--yes",
    ];
    world.run(&merge).done();
    history(&world).expect("Merged Guest into Wedding");
}

#[test]
fn a_folder_whose_files_are_kept_in_several_places_was_not_merged() {
    let world = albums();
    world.put("Documents/will.txt", "will");
    let retire = [
        "retire",
        "Pictures/Guest",
        "--in=.",
        "--save-to=Documents",
        "--yes",
    ];
    world.run(&retire).done();
    history(&world).expect("Removed the folder Guest");
}

#[test]
fn a_group_with_nothing_to_get_back_comes_after_one_with_something() {
    let world = World::with(&[
        ("Documents/may.pdf", "may"),
        ("Documents/may (1).pdf", "may"),
    ]);
    world.put("Documents/Club/minutes.odt", data(1, 90_000));
    world.put("Dropbox/minutes.odt", data(1, 90_000));
    let mut window = Window::open(&world);
    window
        .click("Free up space")
        .click("All files")
        .expect("nothing to get back");
    let rows = window.rows();
    assert!(rows[0].starts_with("may.pdf"), "{rows:#?}");
}

#[test]
fn free_space_gets_more_decimals_only_where_they_show_the_gain() {
    let with = |gain: u64| sizes_told_apart([35_360_000_000, 35_360_000_000 + gain]);
    assert_eq!(with(2_000_000_000), ["35.4 GB", "37.4 GB"]);
    assert_eq!(with(60_000_000), ["35.36 GB", "35.42 GB"]);
    assert_eq!(with(3_000_000), ["35.360 GB", "35.363 GB"]);
    assert_eq!(with(4_096), ["35.4 GB", "35.4 GB"]);
}

#[test]
fn sparing_a_copy_does_not_make_a_leftover_of_its_original() {
    let world = World::with(&[
        ("Downloads/may.pdf", "may"),
        ("Downloads/may (1).pdf", "may"),
        ("Downloads/june.pdf", "june"),
        ("Downloads/june (1).pdf", "june"),
    ]);
    Window::open(&world)
        .click("Free up space")
        .click("Remove all leftovers…")
        .click("Include ~/Downloads/may (1).pdf")
        .click("Move to Trash")
        .expect("Moved 1 file to the Trash.")
        .expect("There is nothing to get back.");
    assert_eq!(world.files().len(), 3);
}

#[test]
fn one_click_leads_from_a_search_of_the_history_back_to_the_runs() {
    let world = World::with(&[("Documents/a.pdf", "a"), ("Documents/a (1).pdf", "a")]);
    world.run(&["clean", ".", "--action=trash", "--yes"]).done();
    Window::open(&world)
        .click("History")
        .type_into("Find a file by its name", "zebra")
        .expect("No file in the history")
        .click("Clear filter")
        .expect("Moved 1 file to the Trash");
}

#[test]
fn unticking_a_copy_in_the_table_does_not_make_a_leftover_of_its_original() {
    let world = World::with(&[
        ("Downloads/may.pdf", "may"),
        ("Downloads/may (1).pdf", "may"),
    ]);
    Window::scanned(&world)
        .click("Tick the extra copies")
        .click("Tick ~/Downloads/may (1).pdf")
        .click("Overview")
        .expect("There is nothing to get back.");
}

#[test]
fn a_reopened_review_warns_only_if_it_lost_ticks() {
    let world = albums();
    Window::scanned(&world);
    std::fs::remove_file(world.at("Pictures/Guest/cake.txt")).unwrap();
    Window::open(&world).expect("This is your last review. A new scan finds newer copies.");
}
