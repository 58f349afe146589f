//! Scanning, the table, each action, and undo.

use eframe::egui::{Key, Modifiers};

use super::Window;
use crate::world::*;

fn home() -> World {
    let world = World::with(&[("Documents/tax.pdf", "tax"), ("Downloads/tax.pdf", "tax")]);
    for name in ["Videos/clip.mp4", "Desktop/clip copy.mp4"] {
        world.put(name, data("clip", 90_000));
    }
    world
}

fn confirming(world: &World, action: &str) -> Window {
    let mut window = Window::scanned(world);
    window.click("Tick the extra copies").steps = 0;
    window
        .click("Remove 2 copies…")
        .expect("Move 2 copies (98.3 kB) to the Trash?")
        .expect("~/Desktop")
        .click(action);
    window
}

#[test]
fn trash_then_undo_in_one_step() {
    let world = home();
    let before = world.snapshot();
    let mut window = confirming(&world, "Move to Trash");
    window
        .expect("Moved 2 files to the Trash.")
        .expect("Free 98.3 kB now")
        .expect("No copies are left");
    assert_eq!(
        (world.files(), world.trashed().len()),
        (
            vec!["Documents/tax.pdf".into(), "Videos/clip.mp4".into()],
            2
        )
    );
    window
        .click("Undo")
        .expect("Put back 2 files.")
        .expect("Tick ~/Downloads/tax.pdf");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn delete_then_put_one_file_back_after_a_restart() {
    let world = home();
    confirming(&world, "Delete permanently")
        .click("Delete")
        .expect("Deleted 2 files permanently. You got back 98.3 kB.");
    assert_eq!((world.files().len(), world.trashed().len()), (2, 0));
    let mut window = Window::open(&world);
    // It is gone, so the window cannot know it for a file's name.
    window.proofreader.allow("clip copy.mp4");
    window
        .click("History")
        .click("Files of run 1")
        .click("Put back ~/Downloads/tax.pdf")
        .expect("Back in place");
    assert_eq!(world.files().len(), 3);
    window.click("Put back run 1");
    assert_eq!(world.files().len(), 4);
}

#[test]
fn hard_links_in_three_steps() {
    let world = home();
    assert_eq!(
        confirming(&world, "Replace with hard links")
            .expect("Editing one will change all.")
            .click("Replace them")
            .steps,
        3
    );
    assert_eq!(
        inode(world.at("Videos/clip.mp4")),
        inode(world.at("Desktop/clip copy.mp4"))
    );
}

#[test]
fn symbolic_links() {
    let world = home();
    confirming(&world, "Replace with symbolic links")
        .click("Use absolute paths")
        .click("Replace them");
    assert_eq!(
        world.at("Downloads/tax.pdf").read_link().unwrap(),
        world.at("Documents/tax.pdf")
    );
}

#[test]
fn a_move_to_a_folder() {
    let world = home();
    let mut window = confirming(&world, "Move to a folder");
    window
        .expect("Type or choose the folder.")
        .type_into("Folder to move them to", "\"~/Extras\"")
        .click("Move");
    assert_eq!(
        world.files(),
        [
            "Documents/tax.pdf",
            "Extras/Desktop/clip copy.mp4",
            "Extras/Downloads/tax.pdf",
            "Videos/clip.mp4"
        ]
    );
}

#[test]
fn clones_are_offered_only_where_they_work() {
    assert!(!confirming(&home(), "Move to the Trash").shows("Replace with clones"));
    let mut world = World::new();
    if world.volume("v", "btrfs").is_some() {
        for name in ["v/a", "v/b"] {
            world.put(name, data("x", 1 << 20));
        }
        let mut window = Window::scanned(&world);
        window
            .click("Tick ~/v/b")
            .click("Remove 1 copy…")
            .click("Replace with clones")
            .click("Replace them")
            .expect("Replaced 1 file with a clone");
        assert_eq!(world.scan().groups[0].reclaimable, 0);
    }
}

#[test]
fn the_kept_row_says_why_and_the_last_copy_cannot_be_ticked() {
    let world = home();
    let mut window = Window::scanned(&world);
    assert!(window.rows()[0].starts_with("clip.mp4, 2 copies") && !window.shows("ticked"));
    window
        .click("Tick the extra copies")
        .expect("~/Documents/tax.pdf, Keep: filed, not left lying")
        .expect("~/Videos/clip.mp4, Keep: not on the desktop");
    window
        .click("Tick ~/Documents/tax.pdf")
        .expect("2 copies ticked");
    window
        .click("Tick ~/Downloads/tax.pdf")
        .click("Tick ~/Documents/tax.pdf")
        .expect("~/Downloads/tax.pdf, Keep: your choice");
    window
        .click("Undo ticks")
        .expect("1 copy ticked")
        .click("Undo ticks")
        .expect("Keep: filed, not left lying")
        .click("Redo ticks")
        .expect("1 copy ticked");
}

#[test]
fn a_skipped_row_stays_with_its_reason() {
    let world = home();
    set_mode(world.at("Desktop/clip copy.mp4"), 0o600);
    let mut window = confirming(&world, "Replace with hard links");
    window.expect("1 will be skipped: a link would change its permissions.");
    edit_in_secret(world.at("Documents/tax.pdf"));
    window
        .click("Replace them")
        .expect("Nothing was changed. 2 skipped")
        .expect("~/Downloads/tax.pdf, Skipped: its kept copy changed");
}

#[test]
fn the_table_by_keyboard() {
    let world = home();
    let mut window = Window::open(&world);
    window
        .press(Modifiers::COMMAND, Key::R)
        .press(Modifiers::COMMAND, Key::F)
        .key(Key::Escape);
    window.key(Key::ArrowDown).key(Key::ArrowLeft);
    assert_eq!(window.rows().len(), 4);
    window
        .key(Key::ArrowRight)
        .key(Key::End)
        .key(Key::Space)
        .expect("1 copy ticked");
    window
        .press(Modifiers::COMMAND, Key::A)
        .key(Key::Space)
        .key(Key::Space)
        .expect("2 copies ticked");
    window
        .key(Key::Delete)
        .expect("Move 2 copies")
        .key(Key::Escape);
    assert!(!window.shows("Move 2 copies"));
    assert_eq!(world.files().len(), 4);
}

#[test]
fn sorting_moves_no_tick_and_only_visible_rows_are_drawn() {
    let world = World::new();
    for at in 0..300 {
        for side in ["a", "b"] {
            world.put(format!("{side}/{at:03}"), data(at, 100 + at));
        }
    }
    let mut window = Window::scanned(&world);
    assert!(window.rows().len() < 30);
    window.click("Tick ~/b/299").click("Sort by name");
    assert!(window.rows()[0].starts_with("000"));
    window.click("Remove 1 copy…").click("Move to Trash");
    assert_eq!(world.trashed(), [world.at(".local/share/Trash/files/299")]);
}

#[test]
fn folders_protection_and_options_are_remembered() {
    let world = home();
    let mut window = Window::open(&world);
    window
        .click("Scan other folders")
        .type_into("Folder path", "~/nowhere")
        .key(Key::Enter)
        .expect("nowhere: No such file");
    for folder in ["'~/Downloads'", "~/Documents"] {
        window.type_into("Folder path", folder).key(Key::Enter);
    }
    window
        .click("Protect ~/Downloads")
        .click("Options")
        .type_into("Smallest size", "1,5 kB")
        .click("SHA-256");
    drop(window);
    let mut window = Window::open(&world);
    window
        .click("Start")
        .click("Scan 2 folders")
        .click("All files");
    window
        .expect("~/Downloads/tax.pdf, Protected")
        .click("0 skipped")
        .expect("SHA-256")
        .expect("Ruled out by a sample");
}

#[test]
fn an_empty_result_says_what_was_skipped() {
    let world = World::with(&[("a", "x"), ("node_modules/a", "x")]);
    Window::scanned(&world)
        .expect("No copies found")
        .expect("dependency and cache folders (1)");
}

#[test]
fn the_index_can_be_cleared() {
    let world = home();
    Window::scanned(&world)
        .click("Start")
        .click("Options")
        .click("Clear index")
        .expect("The index is empty");
    assert!(
        twinfold::store::index::Index::open(&world.home)
            .unwrap()
            .sightings(|_| true)
            .unwrap()
            .is_empty()
    );
}

#[test]
fn groups_that_were_held_back_during_the_scan_are_all_there_at_its_end() {
    let world = World::new();
    for at in 0..1200 {
        for folder in ["Documents", "Downloads"] {
            world.put(format!("{folder}/{at}.pdf"), data(at, 100 + at));
        }
    }
    let groups = |window: Window| {
        let review = window.harness.state().engine.review();
        review.results.as_ref().unwrap().groups.len()
    };
    assert_eq!(groups(Window::scanned(&world)), 1200);
    assert_eq!(groups(Window::open(&world)), 1200);
}
