//! The Drives screen.

use std::fs;

use eframe::egui::Key;

use super::Window;
use crate::world::*;

const QUESTION: &str = "File or folder to ask about";
const TOOLS: &str = "Record a folder, import a catalogue, write checksums";

fn enter<'a>(window: &'a mut Window, field: &str, text: &str) -> &'a mut Window {
    window.type_into(field, text).key(Key::Enter)
}

#[test]
fn a_recorded_drive_answers_both_questions_while_it_is_away() {
    let world = World::with(&[
        ("usb/old.jpg", "x"),
        ("Pictures/a.jpg", "x"),
        ("Pictures/new.jpg", "y"),
    ]);
    let mut window = Window::open(&world);
    enter(
        window.click("Drives").click(TOOLS),
        "Drive to record",
        "~/usb",
    )
    .expect("1 file, 5.0 kB, recorded ");
    // Only without a locale does a date start with its year.
    assert!(super::is_pseudo() || window.shows("1 file, 5.0 kB, recorded 20"));
    world.put("usb/more", "more");
    window.click("Refresh usb").expect("2 files");
    fs::rename(world.at("usb"), world.outside.join("usb")).unwrap();
    window.click("Refresh usb").expect("plugged in?");
    enter(&mut window, QUESTION, "~/Pictures/a.jpg")
        .expect("Yes, it is known in 1 place.")
        .expect("~/usb/old.jpg")
        .click("Close");
    enter(&mut window, QUESTION, "~/Pictures")
        .expect("Of Pictures, 1 file is not on usb.")
        .expect("~/Pictures/new.jpg")
        .click("Close");
    window
        .click("More for usb")
        .click("Export as a filter")
        .click("More for usb")
        .click("Forget this catalogue…")
        .click("Forget it");
    enter(&mut window, "Catalogue to import", "~/usb.twinfold-filter")
        .expect("A filter of 2 contents");
    enter(&mut window, QUESTION, "~/Pictures/new.jpg").expect("usb: certainly not there");
}

#[test]
fn the_vault_makes_undo_outlive_the_keeper() {
    let world = World::with(&[("Documents/a", "x"), ("Downloads/a", "x")]);
    let mut window = Window::scanned(&world);
    enter(
        window.click("Drives").click("Set up a vault…"),
        "Folder or address of the vault",
        world.outside.to_str().unwrap(),
    );
    window
        .click("All files")
        .click("Tick the extra copies")
        .click("Remove 1 copy…")
        .expect("in the vault")
        .click("Delete permanently")
        .click("Delete");
    fs::remove_file(world.at("Documents/a")).unwrap();
    window
        .click("Undo")
        .click("Drives")
        .click("Check for damage")
        .expect("Checked 1 content: none is damaged.");
    assert_eq!(world.read("Downloads/a"), data("x", 5000));
    enter(window.click("Drop old contents"), "Age to prune", "0 days")
        .expect("Drop 1 content (5.0 kB) for good?")
        .click("Drop them")
        .expect("Dropped 1 content");
}

#[test]
fn a_checksum_list_is_written() {
    let world = World::with(&[("Documents/a", "x")]);
    enter(
        Window::open(&world).click("Drives").click(TOOLS),
        "Folder to list",
        "~/Documents",
    )
    .expect("to ~/Documents.sha256.");
    assert!(succeeds(
        "sha256sum",
        &[&"-c", &world.at("Documents.sha256")]
    ));
}
