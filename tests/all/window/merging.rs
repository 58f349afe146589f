//! Merging two albums, and keeping the personal files of an old laptop.

use eframe::egui::Key;

use super::Window;
use crate::world::*;

fn albums() -> World {
    let world = World::new();
    for number in 0..8 {
        let photo = data(number, 90_000);
        if number < 7 {
            world.put(format!("Pictures/Wedding/DSC_000{number}.JPG"), &photo);
        }
        if number > 1 {
            world.put(format!("Pictures/Guest/DSC_000{number}.JPG"), &photo);
        }
    }
    world.put("Pictures/Guest/DSC_0000.JPG", data("another", 90_000));
    world
}

#[test]
fn two_typed_folders_are_turned_round_merged_and_put_back() {
    let world = albums();
    let before = world.snapshot();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window
        .click("Merge two folders")
        .type_into("Folder that goes", "~/Pictures/Wedding")
        .key(Key::Enter)
        .type_into("Folder that stays", "~/Pictures")
        .key(Key::Enter)
        .expect("lies inside")
        .click("Change the folder that stays")
        .type_into("Folder that stays", "~/Pictures/Guest")
        .key(Key::Enter)
        .expect("Merge into Guest…")
        .click("Turn round")
        .expect("1 name is taken")
        .expect("5 files, 450.0 kB, kept once")
        .click("Merge into Wedding…")
        .expect("Move 2 files into Wedding and remove Guest?")
        .click("Merge folders");
    assert_eq!(world.files().len(), 9);
    assert!(!world.at("Pictures/Guest").exists());
    let arrived = world.read("Pictures/Wedding/DSC_0000 (2).JPG");
    assert_eq!(arrived, data("another", 90_000));
    window.click("Undo");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn two_overlapping_albums_are_merged_in_three_steps() {
    let world = albums();
    let contents = world.contents();
    let mut window = Window::open(&world);
    window.click("Free up space").steps = 0;
    window
        .click("Merge… (")
        .expect("1 name is taken")
        .click("Merge into ")
        .click("Merge folders");
    assert_eq!(window.steps, 3);
    assert_eq!(world.files().len(), 9);
    assert_eq!(world.contents(), contents);
    assert_eq!(world.at("Pictures").read_dir().unwrap().count(), 1);
}

fn laptop() -> World {
    let world = World::new();
    for number in 0..6 {
        let photo = data(number, 90_000);
        world.put(format!("Pictures/IMG_000{number}.JPG"), &photo);
        world.put(format!("Old laptop/Pictures/IMG_000{number}.JPG"), &photo);
        let cached = format!("Old laptop/AppData/Browser/Cache/f_{number}");
        world.put(&cached, &cached);
    }
    world.put("Old laptop/Documents/Will.docx", "will");
    world.put("Old laptop/AppData/Mail/Outlook.pst", "mail");
    world
}

/// The folder that they are saved to is named in the window's language.
fn saved(world: &World) -> Vec<String> {
    let mut names = Vec::new();
    for name in world.files() {
        if let Some((folder, within)) = name.split_once('/')
            && folder != "Pictures"
        {
            names.push(within.to_owned());
        }
    }
    names
}

#[test]
fn the_personal_files_of_an_old_laptop_are_kept_in_three_steps() {
    let world = laptop();
    let mut window = Window::open(&world);
    window.click("Free up space").steps = 0;
    window
        .click("Review folder (~/Old laptop)")
        .expect("1 personal file, 1 of programs' settings and mail, 6 caches and temporary files")
        .click("Save 2 files and remove folder…")
        .expect("6 files are not saved")
        .click("Remove folder");
    assert_eq!(window.steps, 3);
    assert_eq!(
        saved(&world),
        ["AppData/Mail/Outlook.pst", "Documents/Will.docx"]
    );
    assert!(!world.at("Old laptop").exists());
    assert_eq!(world.trashed().len(), 12);
}

#[test]
fn a_cache_is_found_and_ticked_and_a_sort_is_unticked() {
    let world = laptop();
    let mut window = Window::open(&world);
    window
        .click("Free up space")
        .click("Review folder (~/Old laptop)")
        .click("Keep 1 file of programs' settings and mail")
        .type_into("Search what exists only here", "F_3")
        .click("Keep f_3")
        .click("Save 2 files and remove folder…")
        .click("Remove folder");
    assert_eq!(
        saved(&world),
        ["AppData/Browser/Cache/f_3", "Documents/Will.docx"]
    );
}
