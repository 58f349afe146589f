//! The Bring in screen.

use eframe::egui::Key;

use super::Window;
use crate::world::*;

#[test]
fn what_is_new_on_a_card_is_copied_in_two_steps() {
    let mut world = World::with(&[("Pictures/Trip/beach.jpg", "known")]);
    if world.exfat("CARD").is_none() {
        return;
    }
    world.put("CARD/DCIM/1.jpg", data("known", 5000));
    world.put("CARD/DCIM/2.jpg", data("new", 5000));
    let before = world.files();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window
        .expect("Bring in from CARD")
        .click("Bring in a card or drive")
        .expect("1 new file on CARD")
        .expect("Open 2.jpg")
        .click("Bring in 1 file")
        .expect("Everything on this card is now on this computer.");
    assert_eq!(window.steps, 2);
    let mut new = world.files();
    new.retain(|name| !before.contains(name));
    assert!(
        matches!(&new[..], [only] if only.starts_with("Pictures/") && only.ends_with("/DCIM/2.jpg"))
    );
    window.click("Undo");
    assert_eq!(world.files(), before);
}

#[test]
fn a_folder_is_filed_by_date_where_the_user_says() {
    let world = World::new();
    set_modified(world.put("Phone/1.jpg", "new"), 1_592_222_400);
    Window::open(&world)
        .click("Bring in a card or drive")
        .type_into("Folder to bring in", "~/Phone")
        .key(Key::Enter)
        .type_into("Copy to", "~/Photos")
        .key(Key::Enter)
        .click("File by the date taken")
        .click("Bring in 1 file")
        .expect("Everything in Phone is now on this computer.");
    assert_eq!(world.read("Photos/2020/2020-06-15/1.jpg"), b"new");
}

#[test]
fn what_a_backup_lacks_can_be_copied_to_it() {
    let world = World::with(&[
        ("usb/old.jpg", "x"),
        ("Pictures/a.jpg", "x"),
        ("Pictures/new.jpg", "y"),
    ]);
    world.run(&["catalog", "add", "usb", "usb"]).done();
    Window::open(&world)
        .click("Drives")
        .type_into("File or folder to ask about", "~/Pictures")
        .key(Key::Enter)
        .click("Copy what is missing to usb…")
        .click("Bring in 1 file")
        .expect("Everything in Pictures is now on usb.");
    assert_eq!(world.read("usb/Pictures/new.jpg"), data("y", 5000));
    assert!(!world.at("usb/Pictures/a.jpg").exists());
}
