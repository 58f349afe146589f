//! The ending of a run, and History: getting the space back, and one file by its name.

use eframe::egui::Event;

use super::Window;
use crate::near::save;
use crate::pictures::scene;
use crate::world::*;

fn home() -> World {
    World::with(&[
        ("Documents/tax.pdf", "tax"),
        ("Documents/tax (1).pdf", "tax"),
        ("Documents/lease.pdf", "lease"),
        ("Documents/lease (1).pdf", "lease"),
    ])
}

#[test]
fn first_launch_to_more_free_space_in_four_steps() {
    let world = home();
    let before = world.snapshot();
    let mut window = Window::open(&world);
    window
        .click("Free up space")
        .click("Remove 2 copies")
        .click("Move to Trash")
        .expect("Moved 2 files to the Trash.")
        .expect("once they are gone.")
        .click("Free 16.4 kB now")
        .expect("2 copies have left the Trash")
        .expect(" before, ");
    assert_eq!(window.steps, 4);
    assert!(world.trashed().is_empty());
    window.click("Undo").expect("Put back 2 files.");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn one_removed_file_comes_back_by_its_name_in_three_steps() {
    let world = home();
    world.run(&["clean", ".", "--action=trash", "--yes"]).done();
    world.run(&["free", "--yes"]).done();
    let mut window = Window::open(&world);
    window.proofreader.allow("LEASE");
    window
        .click("History")
        .harness
        .event(Event::Text("LEASE".into()));
    window.stepped();
    assert!(!window.shows("tax (1).pdf"));
    window
        .click("Put back ~/Documents/lease (1).pdf")
        .expect("Back in place");
    assert_eq!(window.steps, 3);
    assert_eq!(world.files().len(), 3);
    window
        .type_into("Find a file by its name", "zebra")
        .expect("No file in the history");
}

#[test]
fn each_run_frees_its_own_and_near_copies_take_a_second_step() {
    let world = home();
    world.run(&["clean", ".", "--action=trash", "--yes"]).done();
    save(&world, "Pictures/best.jpg", &scene(1, 300, 200));
    save(&world, "Sent/small.jpg", &scene(1, 150, 100));
    let mut window = Window::scanned(&world);
    window
        .click("Near copies")
        .click("Tick the lesser versions")
        .click("Remove 1 photo…")
        .click("Move to Trash")
        .click("Delete for good…")
        .expect("nothing can get it back")
        .expect("small.jpg")
        .click("Leave in the Trash")
        .click("Dismiss")
        .click("History")
        .expect("1 without a copy")
        .click("Free 16.4 kB of run 1");
    assert_eq!(world.trashed().len(), 1);
    window
        .click("Delete for good from run 2…")
        .click("Delete 1 file for good")
        .click("Files of run 2")
        .expect("Gone for good");
    assert!(world.trashed().is_empty() && !window.shows("Still in the Trash"));
}

#[test]
fn the_ending_says_where_files_were_saved() {
    let world = super::deciding::home();
    Window::open(&world)
        .click("Free up space")
        .click("Review folder (~/Old laptop)")
        .click("Save 2 files")
        .click("Remove folder")
        .expect("Saved in ~/")
        .expect("Show ~/");
}
