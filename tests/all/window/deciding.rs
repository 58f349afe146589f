//! The jobs that users come with, each within its number of steps; filters, menus and the saved review.

use std::fs;

use eframe::egui::{Key, Modifiers};

use super::Window;
use crate::world::*;

/// Photos, a reorganised backup with files of its own, an album twice, numbered downloads and two clones.
pub fn home() -> World {
    let world = World::new();
    for at in 0..8 {
        let photo = data(at, 200_000 + at);
        world.put(format!("Pictures/{}/IMG_{at}.jpg", 2020 + at % 2), &photo);
        world.put(
            format!("Pictures/2022/new {at}.jpg"),
            data(at + 100, 300_000),
        );
        world.put(format!("Old laptop/DCIM/{at}.jpg"), photo);
    }
    for (name, label) in [
        ("Old laptop/notes.txt", "notes"),
        ("Old laptop/.profile", "profile"),
    ] {
        world.put(name, label);
    }
    for at in 0..3 {
        for album in ["Trips/Rome", "Trips/Rome copy"] {
            world.put(format!("{album}/{at}.mp4"), data(at + 50, 90_000));
        }
        for mark in ["", " (1)"] {
            world.put(
                format!("Downloads/bill {at}{mark}.pdf"),
                data(at + 70, 20_000),
            );
        }
    }
    for project in ["site", "site-experiment"] {
        for name in [".git/HEAD", "index.html"] {
            world.put(format!("code/{project}/{name}"), name);
        }
    }
    world
}

fn overview(world: &World) -> Window {
    let mut window = Window::sized(world, [1180.0, 1100.0]);
    assert_eq!(
        window
            .click("Free up space")
            .expect("You can get back 1.9 MB.")
            .steps,
        1
    );
    window.steps = 0;
    window
}

#[test]
fn the_cards_come_largest_first() {
    let labels = overview(&home()).labels();
    let expected = [
        "Downloads: 3 numbered copies.",
        "Old laptop: 99% of it, by size, exists elsewhere.",
        "Rome copy: all of it exists elsewhere.",
        "site-experiment has the same files as site.",
    ];
    assert_eq!(
        labels
            .iter()
            .filter(|label| expected.contains(&label.as_str()))
            .collect::<Vec<_>>(),
        expected,
        "{labels:#?}"
    );
    assert_eq!(
        labels
            .iter()
            .filter(|label| label.starts_with("Review folder"))
            .count(),
        3
    );
}

#[test]
fn save_what_is_only_in_a_backup_and_remove_it_in_three_steps() {
    let world = home();
    let (before, mut window) = (world.snapshot(), overview(&world));
    window
        .click("Review folder (~/Old laptop)")
        .expect("Not yet: 2 files exist only in Old laptop.")
        .expect(".profile")
        .expect("~/Pictures");
    assert_eq!(
        window
            .click("Save 2 files and remove folder…")
            .click("Remove folder")
            .expect("Old laptop is gone.")
            .steps,
        3
    );
    assert_eq!(
        (
            world.at("Old laptop").exists(),
            world.read("Saved from Old laptop/notes.txt")
        ),
        (false, b"notes".to_vec())
    );
    assert!(!window.shows("Review folder (~/Old laptop)"));
    window.click("Undo").expect("Review folder (~/Old laptop)");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_backup_keeps_its_card_once_its_leftovers_are_gone() {
    overview(&home())
        .click("Remove all leftovers…")
        .click("Move to Trash")
        .expect("Old laptop: little or none of it exists elsewhere.")
        .expect("Review folder (~/Old laptop)");
}

#[test]
fn remove_the_numbered_downloads_in_two_steps() {
    let world = home();
    assert_eq!(
        overview(&world)
            .click("Remove 3 copies… (~/Downloads)")
            .click("Move to Trash")
            .steps,
        2
    );
    assert!(
        world.trashed().len() == 3
            && world
                .trashed()
                .iter()
                .all(|path| path.to_string_lossy().ends_with("(1).pdf"))
    );
}

#[test]
fn remove_the_copies_in_a_backup_in_two_steps() {
    let world = home();
    assert_eq!(
        overview(&world)
            .click("Remove 8 copies… (~/Old laptop)")
            .click("Move to Trash")
            .steps,
        2
    );
    assert_eq!(
        (
            walk(&world.at("Old laptop/DCIM")).len(),
            world.trashed().len()
        ),
        (0, 8)
    );
}

#[test]
fn a_folder_that_is_a_copy_goes_with_its_files() {
    let world = home();
    overview(&world)
        .click("Remove 3 copies… (~/Trips/Rome copy)")
        .click("Move to Trash");
    assert!(!world.at("Trips/Rome copy").exists());
    assert_eq!(walk(&world.at("Trips/Rome")).len(), 3);
}

#[test]
fn a_pair_of_folders_promises_only_the_blocks_that_would_come_free() {
    let world = World::with(&[
        ("Trips/A/1", "1"),
        ("Trips/A/2", "2"),
        ("Trips/B/1", "1"),
        ("Trips/own", "own"),
    ]);
    std::fs::hard_link(world.at("Trips/A/2"), world.at("Trips/B/2")).unwrap();
    world.put("Documents/2", data("2", 5000));
    let mut window = Window::open(&world);
    window
        .click("Free up space")
        .expect("B and A share 1 file.")
        .expect("8.2 kB on this card");
}

#[test]
fn a_folder_can_be_checked_without_a_scan() {
    let world = home();
    let mut window = Window::open(&world);
    window
        .click("Can I delete a folder?")
        .type_into("Folder to check", "~/Trips/Rome copy")
        .key(Key::Enter);
    window
        .expect("Safe to remove: everything in Rome copy exists elsewhere.")
        .click("Remove folder…")
        .click("Remove folder");
    assert!(!world.at("Trips/Rome copy").exists());
}

#[test]
fn the_charts_and_the_filters_narrow_the_table_and_say_so() {
    let mut window = overview(&home());
    window
        .click("~/Trips/Rome copy: ")
        .click("See its copies")
        .expect("Showing 3 of 15 groups.")
        .click("Tick the extra copies")
        .expect("3 copies ticked");
    window
        .click("Overview")
        .click("Documents 61.4 kB")
        .expect("Showing 3 of 15 groups.")
        .expect("bill 0.pdf");
    window
        .click("Remove 3 copies…")
        .expect("This includes 3 ticked copies that the filter hides.")
        .click("Cancel");
    window
        .click("Clear filter")
        .type_into("Search names and folders", "dcim img_3")
        .expect("Showing 0 of 15");
    window
        .type_into("Search names and folders", "2021/img_3")
        .expect("Showing 1 of 15")
        .click("Clear filter")
        .click("Filters");
    window
        .click("Size: Any size")
        .click("100.0 kB or more")
        .expect("Showing 8 of 15")
        .click("Clear filter");
    window
        .click("Ticks: Ticked or not")
        .click("With ticks")
        .expect("Showing 3 of 15")
        .click("Clear filter");
    window
        .click("Date: Any date")
        .click("In the last year")
        .expect("Showing 0 of 15");
}

#[test]
fn a_rows_menu_marks_and_protects_by_folder_without_a_rescan() {
    let world = home();
    let mut window = Window::scanned(&world);
    for (item, expected) in [
        (
            "Keep everything here, tick the copies elsewhere",
            "~/Old laptop/DCIM/7.jpg, Keep: your choice",
        ),
        (
            "Tick everything here that has a copy",
            "~/Pictures/2021/IMG_7.jpg, Keep: not in a backup",
        ),
        ("Protect this folder", "~/Old laptop/DCIM/7.jpg, Protected"),
    ] {
        if item.starts_with("Tick") {
            window.click("Untick all");
        }
        window
            .right_click_row("~/Old laptop/DCIM/7.jpg")
            .click("Folder Old laptop")
            .click(item)
            .expect(expected);
    }
    assert!(!window.shows("ticked,"));
    world
        .run(&["clean", ".", "--yes", "--keep=folder:Pictures"])
        .done();
    assert_eq!(
        walk(&world.at("Old laptop/DCIM")).len(),
        8,
        "the command line honours it too"
    );
}

#[test]
fn keep_rules_are_those_of_the_command_line() {
    let world = home();
    let mut window = Window::scanned(&world);
    window
        .click("More")
        .click("Keep rules…")
        .click("Newest")
        .type_into("Folder or pattern", "~/Old laptop")
        .click("In this folder");
    window
        .click("Move up: In the folder")
        .expect("1. In the folder ~/Old laptop")
        .click("Close");
    window
        .click("Also those filed twice")
        .expect("~/Old laptop/DCIM/7.jpg, Keep: in Old laptop");
}

#[test]
fn intentional_copies_stay_hidden_until_there_is_another() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    let mut window = Window::scanned(&world);
    window
        .right_click_row("~/a")
        .click("These copies are intentional")
        .expect("Show 1 intentional group again");
    window
        .press(Modifiers::COMMAND, Key::R)
        .expect("Show 1 intentional group again");
    world.put("c", world.read("a"));
    window
        .press(Modifiers::COMMAND, Key::R)
        .click("All files")
        .expect("3 copies");
}

#[test]
fn what_is_shown_is_exported_and_never_over_a_file() {
    let world = home();
    let mut window = Window::scanned(&world);
    window.type_into("Search names and folders", "rome");
    for (button, expected) in [
        ("Save as CSV", "Wrote 3 groups"),
        ("Save as JSON", "copies.json"),
        ("Save as CSV", "exists already"),
    ] {
        window
            .click("More")
            .click("Export what is shown…")
            .click(button)
            .expect(expected);
    }
    assert_eq!(
        String::from_utf8(world.read("copies.csv"))
            .unwrap()
            .lines()
            .count(),
        7
    );
    assert_eq!(
        world
            .run(&["clean", "--report=copies.json"])
            .done()
            .out
            .lines()
            .count(),
        3
    );
}

#[test]
fn previews_show_a_picture_a_text_or_why_not() {
    let world = World::new();
    let mut huge = Vec::new();
    image::RgbImage::new(3, 2)
        .write_to(
            &mut std::io::Cursor::new(&mut huge),
            image::ImageFormat::Bmp,
        )
        .unwrap();
    let small = huge.clone();
    huge[18..26].copy_from_slice(&[30_000u32.to_le_bytes(), 30_000u32.to_le_bytes()].concat());
    for (name, bytes) in [
        ("small.bmp", small),
        ("huge.bmp", huge),
        ("broken.jpg", data("x", 99)),
        ("note.txt", b"Dear all".to_vec()),
    ] {
        for side in ["a", "b"] {
            world.put(format!("{side}/{name}"), &bytes);
        }
    }
    let mut window = Window::scanned(&world);
    for (name, expected) in [
        ("small.bmp", "3 × 2"),
        ("huge.bmp", "too large"),
        ("broken.jpg", "cannot be decoded"),
        ("note.txt", "Dear all"),
    ] {
        window.row(&format!("~/a/{name}")).click();
        window.settle().expect(expected);
    }
}

#[test]
fn a_review_reopens_in_no_steps_even_after_a_crash() {
    let world = home();
    let mut window = Window::scanned(&world);
    window
        .click("Tick the extra copies")
        .expect("14 copies ticked");
    // Never closed, as in a crash.
    std::mem::forget(window);
    assert_eq!(Window::open(&world).expect("14 copies ticked").steps, 0);

    edit_in_secret(world.at("Pictures/2021/IMG_7.jpg"));
    fs::remove_file(world.at("Downloads/bill 0 (1).pdf")).unwrap();
    set_mode(world.at("Trips/Rome/1.mp4"), 0o600);
    Window::open(&world)
        .expect("2 files have changed or gone since, so 2 ticks were removed.")
        .expect("12 copies ticked");
}

#[test]
fn a_damaged_saved_review_is_set_aside_and_a_newer_one_left_alone() {
    let world = home();
    drop(Window::scanned(&world));
    let path = world.home.data.join("review.db");
    let bytes = crate::stored::make_newer(&path);
    Window::open(&world)
        .expect("written by a newer Twinfold")
        .click("Free up space");
    assert_eq!(fs::read(&path).unwrap(), bytes);
    fs::write(&path, data("noise", 9000)).unwrap();
    Window::open(&world).expect("damaged and has been set aside");
}
