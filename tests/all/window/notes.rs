//! Versions that alone hold a caption, from the search to the undo, on both faces.

use eframe::egui::Key;

use super::Window;
use super::near::album;
use crate::notes::takeout;
use crate::world::*;

const JSON: &str = "Sent/small.jpg.json";
const SAVED: &str = "Pictures/best.jpg.xmp";

fn captioned() -> World {
    let world = album();
    world.put(JSON, takeout("Anna on the tower"));
    world
}

fn confirming(world: &World) -> Window {
    let mut window = Window::scanned(world);
    window
        .click("Near copies")
        .click("Tick the lesser versions")
        .click("saving captions")
        .key(Key::Delete)
        .expect("1 .xmp file is saved")
        .expect("1 sidecar file goes with its photo.");
    window
}

#[test]
fn the_caption_is_saved_in_the_run_and_undo_restores_all() {
    let world = captioned();
    let before = world.snapshot();
    let mut window = confirming(&world);
    window.click("Move to Trash").expect("Saved 1 .xmp file");
    assert_eq!(world.files(), ["Pictures/best.jpg", SAVED]);
    window.click("Undo").expect("Took away the .xmp file");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_photo_that_is_spared_or_swapped_keeps_its_sidecar() {
    for (edit, other) in [
        ("Include ~/Sent/small.jpg", "Pictures/best.jpg"),
        ("Swap: keep ~/Sent/smaller.jpg", "Sent/smaller.jpg"),
    ] {
        let world = captioned();
        confirming(&world).click(edit).click("Move to Trash");
        let mut expected = ["Sent/small.jpg", JSON, other];
        expected.sort_unstable();
        assert_eq!(world.files(), expected, "{edit}");
    }
}

#[test]
fn the_command_saves_only_when_asked_and_then_knows_the_xmp() {
    let world = captioned();
    let (photo, json) = (world.read("Sent/small.jpg"), world.read(JSON));
    let trash = ["similar", ".", "--action=trash", "--yes"];
    world.run(&trash).done();
    assert_eq!(world.files(), ["Pictures/best.jpg", "Sent/small.jpg", JSON]);
    world.run(&[&trash[..], &["--save-notes"]].concat()).done();
    assert_eq!(world.files(), ["Pictures/best.jpg", SAVED]);

    world.put("Sent/small.jpg", photo);
    world.put(JSON, json);
    world.run(&trash).done();
    assert_eq!(world.files(), ["Pictures/best.jpg", SAVED]);
}

#[test]
fn a_run_with_sidecars_has_one_count_wherever_it_is_shown() {
    let world = captioned();
    confirming(&world)
        .click("Move to Trash")
        .expect("Moved 2 photos to the Trash. 1 sidecar file went along.")
        .click("Undo")
        .expect("Put back 2 files. The same holds for 1 sidecar file.")
        .click("History")
        .expect("2 put back");

    let world = captioned();
    let mut window = confirming(&world);
    window
        .click("Move to Trash")
        .click("History")
        .expect("Moved 2 files to the Trash, with 1 sidecar file")
        .expect("Still in the Trash: 2 files")
        .expect("2 without a copy");
    let history = world.run(&["history"]).done().out;
    assert!(history.contains("Moved 2 files"), "{history}");
    let listed = world.run(&["history", "--format=json"]).done().json();
    assert_eq!(listed["runs"][0]["files"], 3);
    window
        .click("Delete for good from run 1…")
        .expect("nothing can get them back. The same holds for 1 sidecar file.")
        .expect("small.jpg.json")
        .click("Delete 2 files for good")
        .expect("2 files without a copy")
        .expect("2 gone for good");
    assert!(world.trashed().is_empty());
}
