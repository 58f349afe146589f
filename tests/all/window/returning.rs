//! Coming back: what a rescan keeps, what is new, and what Ctrl+Z undoes.

use std::fs;

use eframe::egui::{Key, Modifiers};
use twinfold::review::Screen;

use super::Window;
use super::near::album;
use crate::world::*;

fn pairs() -> World {
    let world = World::new();
    for name in ["a.pdf", "b.pdf", "c.pdf"] {
        world.put(format!("Documents/{name}"), name);
        world.put(format!("Downloads/{name}"), name);
    }
    world
}

fn ticked(window: &Window) -> Vec<String> {
    let review = window.harness.state().engine.review();
    let results = review.results.as_ref().unwrap();
    let name = |file| {
        results
            .findings
            .tree
            .path(file)
            .strip_prefix(&review.home)
            .unwrap()
            .display()
            .to_string()
    };
    let mut names: Vec<_> = results.marks.iter().map(name).collect();
    names.sort();
    names
}

#[test]
fn see_only_what_is_new_with_the_old_ticks_in_one_step() {
    let world = pairs();
    Window::scanned(&world)
        .click("Tick ~/Downloads/a.pdf")
        .click("Tick ~/Downloads/b.pdf");
    world.put("Desktop/b.pdf", "b.pdf");
    let mut window = Window::open(&world);
    window
        .click("See what is new")
        .expect("1 copy is new since")
        .expect("Your 2 ticks are still there.");
    assert_eq!((window.steps, window.rows().len()), (1, 4));
    assert_eq!(ticked(&window), ["Downloads/a.pdf", "Downloads/b.pdf"]);
    assert_eq!(window.click("Show all groups").rows().len(), 10);
}

#[test]
fn a_tick_does_not_outlive_the_copy_that_it_was_made_for() {
    let world = pairs();
    world.put("Desktop/a.pdf", "a.pdf");
    let mut window = Window::scanned(&world);
    for name in ["a", "b", "c"] {
        window.click(&format!("Tick ~/Downloads/{name}.pdf"));
    }
    fs::remove_file(world.at("Documents/a.pdf")).unwrap();
    for folder in ["Documents", "Downloads"] {
        world.put(format!("{folder}/b.pdf"), "B.PDF");
    }
    window
        .press(Modifiers::COMMAND, Key::R)
        .expect("2 ticks were removed");
    assert_eq!(ticked(&window), ["Downloads/c.pdf"]);
    assert_eq!(window.harness.state().engine.review().screen, Screen::Files);
}

#[test]
fn a_chosen_keeper_outlives_a_rescan() {
    let world = pairs();
    let mut window = Window::scanned(&world);
    window
        .right_click_row("~/Downloads/a.pdf")
        .click("Keep this one")
        .press(Modifiers::COMMAND, Key::R)
        .click("Tick the extra copies");
    assert_eq!(
        ticked(&window),
        ["Documents/a.pdf", "Downloads/b.pdf", "Downloads/c.pdf"]
    );
}

#[test]
fn the_ticks_of_photos_outlive_a_rescan_and_a_restart() {
    let world = album();
    Window::scanned(&world)
        .click("Near copies")
        .click("Tick ~/Sent/small.jpg")
        .press(Modifiers::COMMAND, Key::R)
        .press(Modifiers::COMMAND, Key::Num4)
        .expect("Remove 1 photo…");
    Window::open(&world)
        .press(Modifiers::COMMAND, Key::Num4)
        .expect("Remove 1 photo…");
}

#[test]
fn undo_by_key_takes_back_ticks_and_leaves_the_run_alone() {
    for (screen, tick, remove) in [
        ("Near copies", "Tick ~/Sent/small.jpg", "Remove 1 photo…"),
        ("All files", "Tick ~/Downloads/b.pdf", "Remove 1 copy…"),
    ] {
        let world = album();
        for name in ["a.pdf", "b.pdf"] {
            world.put(format!("Documents/{name}"), name);
            world.put(format!("Downloads/{name}"), name);
        }
        let mut window = Window::scanned(&world);
        window
            .click("Tick ~/Downloads/a.pdf")
            .key(Key::Delete)
            .click("Move to Trash");
        window.click(screen).click(tick).expect(remove);
        window
            .press(Modifiers::COMMAND, Key::Z)
            .press(Modifiers::COMMAND, Key::Z);
        assert!(!window.shows(remove));
        assert_eq!(world.trashed().len(), 1);
        window
            .press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            .expect(remove);
    }
}

#[test]
fn the_overview_follows_the_undo_of_a_run_from_before_the_scan() {
    for action in ["--action=trash", "--action=hardlink"] {
        let world = pairs();
        world.run(&["clean", ".", action, "--yes"]).done();
        for folder in ["Documents", "Downloads"] {
            world.put(format!("{folder}/d.pdf"), "d.pdf");
        }
        let mut window = Window::scanned(&world);
        window
            .click("Tick ~/Downloads/d.pdf")
            .click("History")
            .click("Put back run 1")
            .expect("Put back 3 files.")
            .expect("Files of run 1");
        assert_eq!(ticked(&window), ["Downloads/d.pdf"]);
        window.click("Overview").expect("Remove 4 copies");
    }
}

#[test]
fn the_overview_follows_the_undo_of_the_run_before_the_last() {
    let world = pairs();
    let mut window = Window::scanned(&world);
    for name in ["a", "b"] {
        window
            .click(&format!("Tick ~/Downloads/{name}.pdf"))
            .key(Key::Delete)
            .click("Move to Trash");
    }
    window.click("History").click("Put back run 1");
    window.click("Overview").expect("Remove 2 copies");
}

#[test]
fn the_ticks_of_unchanged_archives_outlive_a_rescan_and_a_restart() {
    let world = World::new();
    let pack = |name: &str, member| {
        let archive = crate::near::zip(&[(member, data(name, 5000))]);
        world.put(format!("Downloads/{name}.zip"), archive);
    };
    for name in ["tax", "trip", "work", "home"] {
        pack(name, "a.pdf");
        world.put(format!("Documents/{name}/a.pdf"), data(name, 5000));
    }
    Window::scanned(&world)
        .click("Near copies")
        .click("Archives (4)")
        .click("Tick ~/Downloads/tax.zip")
        .click("Tick ~/Downloads/trip.zip")
        .press(Modifiers::COMMAND, Key::R)
        .press(Modifiers::COMMAND, Key::Num4)
        .expect("Remove 2 archives…");
    Window::open(&world).expect("Remove 2 archives…");

    pack("trip", "renamed.pdf");
    Window::open(&world)
        .expect("Archives (4)")
        .click("Remove 1 archive…")
        .click("Move to Trash");
    assert!(!world.at("Downloads/tax.zip").exists());
    Window::open(&world).expect("You can get back");
}
