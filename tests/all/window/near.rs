//! The Photos screen, and an unpacked archive on the Overview.

use std::fs;

use super::Window;
use crate::near::{save, zip};
use crate::pictures::{mapped, scene};
use crate::world::*;

pub fn album() -> World {
    let world = World::new();
    save(&world, "Pictures/best.jpg", &scene(1, 300, 200));
    save(&world, "Sent/small.jpg", &scene(1, 150, 100));
    save(
        &world,
        "Sent/stamped.png",
        &mapped(&scene(1, 150, 100), |x, y, level| {
            if x > 120 && y > 90 { 255 } else { level }
        }),
    );
    world.put("Pictures/phone.heic", "not readable");
    world
}

#[test]
fn look_alikes_are_never_ticked_unasked_and_only_move() {
    let world = album();
    let (before, mut window) = (world.snapshot(), Window::scanned(&world));
    window
        .click("Photos")
        .expect("Best: highest resolution")
        .expect("1 HEIC");
    assert!(!window.shows("ticked"));
    window
        .click("Tick all but the best")
        .click("Tick ~/Pictures/best.jpg")
        .click("Remove 2 photos…")
        .expect("Move to a folder");
    assert!(!window.shows("Delete permanently") && !window.shows("links"));
    window.click("Move to Trash").expect("No look-alikes");
    assert_eq!(world.trashed().len(), 2);
    window.click("Undo").expect("Tick ~/Sent/small.jpg");
    assert_eq!(world.snapshot(), before);

    window
        .click("Tick ~/Sent/small.jpg")
        .click("Remove 1 photo…");
    edit_in_secret(world.at("Pictures/best.jpg"));
    window
        .click("Move to Trash")
        .expect("1 skipped: its kept copy changed.");
}

#[test]
fn a_chosen_keeper_and_a_picture_on_a_page_are_not_ticked_as_lesser_versions() {
    let world = album();
    world.put("Downloads/small.jpg", world.read("Sent/small.jpg"));
    save(&world, "Documents/shown.jpg", &scene(1, 180, 120));
    world.put("Documents/notes.md", "![](shown.jpg)");
    Window::scanned(&world)
        .click("Tick ~/Sent/small.jpg")
        .click("Photos")
        .click("Tick all but the best")
        .click("Remove ")
        .click("Move to Trash");
    assert!(!world.at("Sent/stamped.png").exists());
    assert!(world.at("Downloads/small.jpg").exists());
    assert!(world.at("Documents/shown.jpg").exists());
}

#[test]
fn ticked_photos_reopen_unless_their_group_has_changed() {
    let world = album();
    Window::scanned(&world)
        .click("Photos")
        .click("Tick all but the best");
    Window::open(&world)
        .expect("Remove 2 photos…")
        .click("Tick ~/Sent/small.jpg");
    Window::open(&world).expect("Remove 1 photo…");
    save(&world, "Pictures/best.jpg", &scene(1, 240, 160));
    assert!(
        !Window::open(&world)
            .expect("so 1 tick was removed")
            .shows("Remove 1 photo…")
    );
}

#[test]
fn a_folder_protected_after_its_photos_were_ticked_keeps_them() {
    let world = album();
    let mut window = Window::scanned(&world);
    window.click("Photos").click("Tick all but the best");
    window
        .harness
        .state_mut()
        .engine
        .send(twinfold::review::SettingsCommand::Protect(
            world.at("Sent"),
            true,
        ));
    assert!(
        !window
            .settle()
            .click("Tick all but the best")
            .shows("Remove 2 photos…")
    );
}

#[test]
fn two_are_compared_with_one_zoom_and_strictness_decodes_nothing() {
    let world = album();
    let mut window = Window::scanned(&world);
    window
        .click("Photos")
        .click("Compare ~/Sent/small.jpg")
        .expect("300 × 200")
        .expect("150 × 100")
        .click("Zoom in")
        .expect("Zoom 200%")
        .click("Close");
    for name in ["Pictures/best.jpg", "Sent/stamped.png"] {
        fs::write(world.at(name), "no longer a picture").unwrap();
    }
    assert!(
        !window
            .click("Unedited only")
            .shows("Tick ~/Sent/stamped.png")
    );
    window
        .click("Lightly edited")
        .expect("Tick ~/Sent/stamped.png");
}

#[test]
fn an_unpacked_archive_is_offered_for_the_trash() {
    let world = World::with(&[
        ("Pictures/Wedding/a.jpg", "a"),
        ("Pictures/Wedding/b.jpg", "b"),
    ]);
    world.put(
        "Downloads/wedding.zip",
        zip(&[("a.jpg", data("a", 5000)), ("b.jpg", data("b", 5000))]),
    );
    let mut window = Window::open(&world);
    window
        .click("Free up space")
        .expect("wedding.zip is already unpacked in Pictures/Wedding.")
        .click("Trash the archive…")
        .click("Move to Trash");
    assert_eq!((world.trashed().len(), world.files().len()), (1, 2));
    window.click("Undo").expect("is already unpacked");
}
