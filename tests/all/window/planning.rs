//! The tree of a plan: seeing every file, sparing one, and swapping it with its keeper.

use std::fs;

use eframe::egui::{Key, Modifiers};

use super::Window;
use super::deciding::home;
use super::near::album;
use crate::world::*;

/// At the confirmation for all extra copies.
fn confirming(world: &World) -> Window {
    let mut window = Window::scanned(world);
    window.click("Tick the extra copies").key(Key::Delete);
    window
}

#[test]
fn see_every_file_of_a_card_and_spare_one_in_two_steps() {
    let world = home();
    let mut window = Window::sized(&world, [1180.0, 1100.0]);
    window.press(Modifiers::COMMAND, Key::R).steps = 0;
    window.click("Remove 8 copies");
    for at in 0..8 {
        window.expect(&format!(
            "~/Old laptop/DCIM/{at}.jpg, In the backup Old laptop, Stays: ~/Pictures/{}/IMG_{at}.jpg",
            2020 + at % 2
        ));
    }
    window
        .click("Include ~/Old laptop/DCIM/3.jpg")
        .expect("Move 7 copies (1.4 MB)");
    assert_eq!(window.steps, 2);
    window.click("Move to Trash").expect("Moved 7 files");
    assert!(world.at("Old laptop/DCIM/3.jpg").exists());
}

#[test]
fn what_is_spared_stays_a_keeper_after_a_cancel_and_a_restart() {
    let world = home();
    confirming(&world)
        .click("Include ~/Downloads/bill 1 (1).pdf")
        .click("Cancel");
    Window::open(&world)
        .click("All files")
        .press(Modifiers::COMMAND, Key::M)
        .key(Key::Delete)
        .click("Move to Trash");
    assert!(world.at("Downloads/bill 1 (1).pdf").exists());
    assert!(!world.at("Downloads/bill 2 (1).pdf").exists());
}

#[test]
fn a_folders_tick_reaches_only_what_the_search_finds() {
    let world = home();
    confirming(&world)
        .expect("Move 14 copies")
        .type_into("Search these files", "dcim 5.JPG")
        .click("Include ~/Old laptop/DCIM")
        .expect("Move 13 copies")
        .type_into("Search these files", "dcim")
        .click("Include ~/Old laptop/DCIM")
        .expect("Move 6 copies")
        .click("Include ~/Old laptop/DCIM")
        .expect("Move 14 copies");
}

#[test]
fn a_swap_removes_the_keeper_instead_and_the_last_copy_stays() {
    let world = World::with(&[
        ("Documents/tax.pdf", "tax"),
        ("Documents/tax (1).pdf", "tax"),
    ]);
    confirming(&world)
        .click("Swap: keep ~/Documents/tax (1).pdf")
        .expect("Stays: ~/Documents/tax (1).pdf")
        .click("Include ~/Documents/tax (1).pdf")
        .expect("The last copy always stays.")
        .click("Include ~/Documents/tax.pdf")
        .expect("Nothing is ticked.")
        .click("Include ~/Documents/tax.pdf")
        .click("Move to Trash");
    assert_eq!(world.files(), ["Documents/tax (1).pdf"]);
}

#[test]
fn a_protected_keeper_is_not_swapped_away() {
    let world = World::with(&[("Documents/tax.pdf", "tax"), ("Downloads/tax.pdf", "tax")]);
    twinfold::plan::Policy::protect(&world.home, &world.at("Documents"), None).unwrap();
    confirming(&world)
        .click("Swap: keep ~/Downloads/tax.pdf")
        .expect("The kept tax.pdf must stay: protected.")
        .click("Move to Trash");
    assert_eq!(world.files(), ["Documents/tax.pdf"]);
}

#[test]
fn a_set_and_all_names_of_a_file_change_sides_together() {
    let world = World::new();
    for folder in ["Pictures/Rome", "Pictures/Rome copy"] {
        for name in ["a.jpg", "a.xmp", "b.jpg", "b.xmp", "c.jpg"] {
            world.put(format!("{folder}/{name}"), name);
        }
    }
    fs::hard_link(
        world.at("Pictures/Rome copy/c.jpg"),
        world.at("Pictures/Rome copy/d.jpg"),
    )
    .unwrap();
    confirming(&world)
        .click("Include ~/Pictures/Rome copy/a.xmp")
        .click("Include ~/Pictures/Rome copy/d.jpg")
        .click("Swap: keep ~/Pictures/Rome copy/b.jpg")
        .click("Move to Trash")
        .expect("Moved 2 files");
    assert!(!world.at("Pictures/Rome/b.jpg").exists() && !world.at("Pictures/Rome/b.xmp").exists());
}

#[test]
fn a_photo_can_be_swapped_with_the_best_version() {
    let world = album();
    Window::scanned(&world)
        .click("Near copies")
        .click("Tick the lesser versions")
        .key(Key::Delete)
        .click("Swap: keep ~/Sent/small.jpg")
        .click("Include ~/Sent/small.jpg")
        .expect("The last copy always stays.")
        .click("Include ~/Sent/smaller.jpg")
        .click("Move to Trash");
    assert_eq!(world.files(), ["Sent/small.jpg", "Sent/smaller.jpg"]);
}

#[test]
fn a_move_shows_where_each_file_goes() {
    let world = World::with(&[("Documents/tax.pdf", "tax"), ("Downloads/tax.pdf", "tax")]);
    confirming(&world)
        .click("Move to a folder")
        .type_into("Folder to move them to", "Extras")
        .expect("Stays: ~/Documents/tax.pdf, Goes to ~/Extras/Downloads/tax.pdf");
}
