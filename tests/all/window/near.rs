//! The Near copies screen, and its cards on the Overview.

use std::fs;

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use image::imageops::{self, FilterType};

use super::{Window, name_of};
use crate::near::{save, zip};
use crate::pictures::{mapped, scene};
use crate::versions::{exif, jpeg, view};
use crate::versions_cli::add_captioned;
use crate::world::*;

const EMPTY_XMP: &str = r#"<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF
    xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"></rdf:RDF></x:xmpmeta>"#;

fn save_resized(world: &World, name: &str, seed: u64, width: u32) {
    let original = scene(seed, 480, 320);
    let resized = imageops::resize(&original, width, width * 2 / 3, FilterType::Triangle);
    save(world, name, &resized);
}

/// A photo with two lesser versions.
pub fn album() -> World {
    let world = World::new();
    save_resized(&world, "Pictures/best.jpg", 1, 480);
    save_resized(&world, "Sent/small.jpg", 1, 240);
    save_resized(&world, "Sent/smaller.jpg", 1, 180);
    world
}

/// The same, and another photo with one.
fn two_groups() -> World {
    let world = album();
    save_resized(&world, "Archive/hills.jpg", 2, 480);
    save_resized(&world, "Sent/hills small.jpg", 2, 200);
    world
}

fn add_stamped(world: &World) {
    let stamp = |x, y, level| if x > 400 && y > 290 { 255 } else { level };
    save(
        world,
        "Edits/stamped.jpg",
        &mapped(&scene(1, 480, 320), stamp),
    );
}

fn near_copies(world: &World) -> Window {
    let mut window = Window::scanned(world);
    window.click("Near copies");
    window
}

/// The paths of the versions in view that are ticked, or else of those that are not.
fn versions(window: &Window, are_ticked: bool) -> Vec<String> {
    let boxes = window.harness.query_all_by_role(Role::CheckBox);
    let wanted =
        boxes.filter(|it| (it.accesskit_node().toggled() == Some(true.into())) == are_ticked);
    wanted
        .filter_map(|it| Some(name_of(&it)?.strip_prefix("Tick ~/")?.to_owned()))
        .collect()
}

#[test]
fn three_steps_from_the_overview_remove_the_lesser_versions_and_undo_brings_them_back() {
    let world = two_groups();
    let before = world.snapshot();
    let mut window = Window::open(&world);
    window.click("Free up space").steps = 0;
    window
        .click("Open: 3 photos are lesser versions of others.")
        .expect("Photos (2)")
        .expect("Best: ")
        .expect("Smaller copy");
    assert!(versions(&window, true).is_empty());
    window.click("Remove 3 lesser versions…");
    assert!(!window.shows("Delete permanently") && !window.shows("links"));
    window.click("Move to Trash").expect("No near copies");
    assert_eq!(window.steps, 3);
    assert_eq!(world.files(), ["Archive/hills.jpg", "Pictures/best.jpg"]);

    assert!(!window.click("Overview").shows("lesser version"));
    window
        .click("Undo")
        .expect("3 photos are lesser versions of others.");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn an_edit_is_never_ticked_and_the_only_caption_only_if_it_is_saved() {
    let world = album();
    let brighter = mapped(&scene(1, 480, 320), |_, _, level| {
        level.saturating_add(level / 4)
    });
    save(&world, "Edits/brighter.jpg", &brighter);
    add_captioned(&world, "Album/page.jpg", 1);
    let mut window = Window::open(&world);
    window.proofreader.allow("The old house");
    window
        .click("Free up space")
        .click("Open: 2 photos are lesser versions of others.")
        .expect("Light or colour edit")
        .expect("Only here: caption")
        .expect("The old house")
        .click("Tick the lesser versions");
    assert_eq!(versions(&window, true).len(), 2);
    window
        .click("And 1 more, saving captions")
        .expect("Ticked: its notes are saved")
        .click("Remove 3 photos…")
        .expect("Swap: keep the files in ~/Sent");
    assert!(
        window
            .row("~/Sent/small.jpg, Smaller copy")
            .rect()
            .is_positive()
    );
    // Only the new .xmp is in that folder.
    assert!(!window.shows("Swap: keep the files in ~/Pictures"));
    window
        .click("Move to Trash")
        .expect("Nothing here is spare");
    let files = world.files();
    assert_eq!(files[..2], ["Edits/brighter.jpg", "Pictures/best.jpg"]);
    assert!(files.len() == 3 && files[2].ends_with(".xmp"), "{files:?}");
}

#[test]
fn the_summary_counts_photos_and_sidecars_apart_as_the_question_did() {
    let world = album();
    world.put("Sent/small.jpg.xmp", EMPTY_XMP);
    near_copies(&world)
        .click("Remove 2 lesser versions…")
        .expect("Move 2 photos (")
        .expect("1 sidecar file goes with its photo.")
        .click("Move to Trash")
        .expect("Moved 2 photos to the Trash. 1 sidecar file went along.");
}

#[test]
fn no_shot_of_a_series_is_called_the_best() {
    let world = World::new();
    for (at, corner) in [[0, 0], [6, 2], [12, 8]].into_iter().enumerate() {
        let shot = jpeg(&view(6, corner), 90, Some(exif(at as u8)));
        world.put(format!("Pictures/{at}.jpg"), shot);
    }
    let mut window = Window::scanned(&world);
    window.proofreader.allow("Cam");
    window
        .click("Near copies")
        .expect("A series of 3 shots")
        .expect("One shot")
        .expect("Sharpest");
    assert!(!window.shows("Best"));
    assert!(!window.click("Compare ~/Pictures/1.jpg").shows("Best"));
    assert!(!world.run(&["similar", "."]).done().out.contains("best"));
}

#[test]
fn a_damaged_photo_says_so_and_is_not_offered() {
    let world = World::new();
    let whole = jpeg(&view(7, [0, 0]), 92, None);
    world.put("Pictures/cut.jpg", &whole[..whole.len() / 2]);
    world.put("Pictures/whole.jpg", whole);
    near_copies(&world)
        .expect("Damaged\ncut.jpg")
        .expect("Best: not damaged")
        .expect("Nothing here is spare")
        .click("Tick ~/Pictures/cut.jpg")
        .expect("Ticked: the whole one stays");
}

#[test]
fn the_card_and_the_screen_have_one_count() {
    let world = two_groups();
    // Both folders of a pair are on its card.
    for folder in ["Trip", "Holiday"] {
        world.put(format!("{folder}/route.pdf"), data("route", 90_000));
        world.put(format!("{folder}/{folder}.pdf"), data(folder, 9000));
        save_resized(&world, &format!("{folder}/view.jpg"), 1, 300);
    }
    let count_in = |window: &Window, start: &str| {
        let labels = window.labels();
        let rest = labels
            .iter()
            .find_map(|it| it.strip_prefix(start).filter(|it| it.contains("lesser")));
        rest.unwrap_or_else(|| panic!("no {start:?} among {labels:#?}"))
            .split(' ')
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let counts = |window: &mut Window| {
        let on_card = count_in(window.click("Overview"), "Open: ");
        [on_card, count_in(window.click("Compare them"), "Remove ")]
    };
    let [on_card, on_screen] = counts(&mut Window::scanned(&world));
    assert_eq!(on_card, on_screen);

    // The reopened scan does not know it.
    save_resized(&world, "Sent/new.jpg", 2, 320);
    assert_eq!(counts(&mut Window::open(&world)), [on_card + 1; 2]);
}

#[test]
fn nothing_goes_once_its_keeper_has_changed() {
    let world = album();
    let mut window = near_copies(&world);
    window
        .click("Tick ~/Sent/small.jpg")
        .click("Remove 1 photo…");
    edit_in_secret(world.at("Pictures/best.jpg"));
    window
        .click("Move to Trash")
        .expect("1 skipped: its kept copy changed.");
}

#[test]
fn the_last_version_stays_and_none_is_spare_beside_a_ticked_best() {
    let world = album();
    let mut window = near_copies(&world);
    window
        .click("Tick the lesser versions")
        .click("Tick ~/Pictures/best.jpg");
    assert_eq!(versions(&window, false), ["Pictures/best.jpg"]);

    window
        .click("Tick ~/Sent/small.jpg")
        .click("Tick ~/Pictures/best.jpg")
        .click("Tick the lesser versions")
        .expect("Stays in place of the best")
        .expect("Ticked: no other is like it");
    assert_eq!(versions(&window, true), ["Pictures/best.jpg"]);
}

#[test]
fn the_versions_that_outlive_their_best_are_compared_again() {
    let world = two_groups();
    let mut window = near_copies(&world);
    window
        .click("Tick ~/Pictures/best.jpg")
        .click("Remove 1 photo…")
        .click("Move to Trash")
        .expect("Photos (2)")
        .expect("Undo");
    assert_eq!(versions(&window, false).len(), 4);
}

#[test]
fn a_group_that_is_kept_stays_away_until_it_gains_a_version() {
    let world = two_groups();
    let mut window = near_copies(&world);
    window
        .click("Tick the lesser versions")
        .click("Keep all of these (~/Pictures/best.jpg)")
        .expect("Remove 1 photo…")
        .expect("Photos (1)");
    drop(window);
    world
        .run(&["similar", ".", "--action=trash", "--yes"])
        .done();
    assert_eq!(world.trashed().len(), 1);

    save_resized(&world, "Sent/new.jpg", 1, 300);
    let mut window = Window::open(&world);
    window
        .press(Modifiers::COMMAND, Key::R)
        .press(Modifiers::COMMAND, Key::Num4)
        .click("Tick the lesser versions");
    assert_eq!(versions(&window, true), ["Sent/new.jpg"]);
    window
        .click("Keep all of these")
        .expect("No near copies")
        .click("1 kept")
        .click("Decide again")
        .expect("Remove 3 lesser versions…");
}

#[test]
fn the_search_and_the_order_decide_what_is_listed_and_taken() {
    let world = two_groups();
    let mut window = near_copies(&world);
    assert_eq!(versions(&window, false)[0], "Pictures/best.jpg");
    window.click("Most space").click("By folder");
    assert_eq!(versions(&window, false)[0], "Archive/hills.jpg");
    window
        .click("All groups")
        .click("With damaged files")
        .expect("Nothing matches")
        .click("Clear the filter")
        .type_into("Search", "HILLS sent")
        .click("Remove 1 lesser version…")
        .click("Move to Trash");
    assert_eq!(world.trashed().len(), 1);
    assert!(!world.at("Sent/hills small.jpg").exists());
}

#[test]
fn the_keys_move_tick_and_compare() {
    let world = two_groups();
    let mut window = near_copies(&world);
    let mut pictures = window.harness.query_all_by_role(Role::Button);
    let is_best =
        |it: &egui_kittest::Node| name_of(it).as_deref() == Some("Compare ~/Pictures/best.jpg");
    pictures.find(is_best).unwrap().focus();
    drop(pictures);
    window.settle().key(Key::ArrowRight).key(Key::Space);
    let first = versions(&window, true);
    assert!(
        first.len() == 1 && first[0].starts_with("Sent/small"),
        "{first:?}"
    );
    window
        .key(Key::Enter)
        .expect("Group 1 of 2")
        .key(Key::ArrowRight)
        .key(Key::ArrowRight)
        .expect("Group 2 of 2")
        .key(Key::Num1)
        .key(Key::Escape)
        .key(Key::Delete)
        .click("Move to Trash");
    assert_eq!(world.trashed().len(), 2);
    assert!(!world.at("Sent/hills small.jpg").exists());
}

#[test]
fn only_the_shelves_in_view_are_drawn() {
    let world = World::new();
    for seed in 0..24 {
        let original = scene(seed, 150, 100);
        save(&world, &format!("Pictures/{seed:02}.jpg"), &original);
        let small = imageops::resize(&original, 120, 80, FilterType::Triangle);
        save(&world, &format!("Sent/{seed:02} small.jpg"), &small);
    }
    let mut window = near_copies(&world);
    window
        .click("Most space")
        .click("By folder")
        .expect("Tick ~/Pictures/00.jpg");
    assert!(versions(&window, false).len() <= 16);
    window.key(Key::End).expect("Tick ~/Pictures/23.jpg");
    assert!(!window.shows("Tick ~/Pictures/00.jpg"));
}

#[test]
fn a_chosen_keeper_and_a_picture_on_a_page_are_not_ticked_as_lesser_versions() {
    let world = album();
    world.put("Downloads/small.jpg", world.read("Sent/small.jpg"));
    save_resized(&world, "Documents/shown.jpg", 1, 300);
    world.put("Documents/notes.md", "![](shown.jpg)");
    Window::scanned(&world)
        .click("Tick ~/Sent/small.jpg")
        .click("Near copies")
        .click("Tick the lesser versions")
        .click("Remove ")
        .click("Move to Trash");
    assert!(!world.at("Sent/smaller.jpg").exists());
    assert!(world.at("Downloads/small.jpg").exists());
    assert!(world.at("Documents/shown.jpg").exists());
}

#[test]
fn ticked_photos_reopen_unless_their_group_has_changed() {
    let world = album();
    Window::scanned(&world)
        .click("Near copies")
        .click("Tick the lesser versions");
    Window::open(&world)
        .expect("Remove 2 photos…")
        .click("Tick ~/Sent/small.jpg");
    Window::open(&world).expect("Remove 1 photo…");
    save_resized(&world, "Pictures/best.jpg", 1, 420);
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
    window
        .click("Near copies")
        .click("Tick the lesser versions");
    window
        .harness
        .state_mut()
        .engine
        .send(twinfold::review::SettingsCommand::Protect(
            world.at("Sent"),
            true,
        ));
    window.settle();
    assert!(versions(&window, true).is_empty() && !window.shows("lesser version"));
}

#[test]
fn side_by_side_marks_what_differs_and_keeps_one() {
    let world = album();
    let mut window = near_copies(&world);
    window
        .click("Compare ~/Sent/small.jpg")
        .expect("Differs: 480 × 320")
        .expect("Differs: 240 × 160")
        .expect("They look the same at a glance.")
        .click("Zoom in")
        .expect("Zoom 200%");
    assert!(!window.shows("Differs: JPEG"));
    window
        .click("Keep this one (~/Pictures/best.jpg)")
        .click("Close");
    assert_eq!(versions(&window, true), ["Sent/small.jpg"]);

    add_stamped(&world);
    window
        .press(Modifiers::COMMAND, Key::R)
        .press(Modifiers::COMMAND, Key::Num4)
        .click("Compare ~/Edits/stamped.jpg")
        .expect("Mark what differs");
}

#[test]
fn another_strictness_decodes_nothing() {
    let world = album();
    add_stamped(&world);
    let mut window = near_copies(&world);
    for name in ["Pictures/best.jpg", "Edits/stamped.jpg"] {
        fs::write(world.at(name), "no longer a picture").unwrap();
    }
    window.click("Lightly edited").click("Unedited only");
    assert!(!window.shows("Tick ~/Edits/stamped.jpg"));
    window
        .click("Unedited only")
        .click("Lightly edited")
        .expect("Tick ~/Edits/stamped.jpg");
}

#[test]
fn archives_are_ticked_beside_their_folders_or_kept() {
    let world = World::new();
    for name in ["tax", "trip", "work"] {
        let files = [("a.pdf", data(name, 5000)), ("b.pdf", data(name, 6000))];
        world.put(format!("Downloads/{name}.zip"), zip(&files));
        for (file, bytes) in files {
            world.put(format!("Documents/{name}/{file}"), bytes);
        }
    }
    near_copies(&world)
        .click("Archives (3)")
        .expect("Open ~/Documents/trip")
        .click("Keep both (~/Downloads/tax.zip)")
        .click("Tick ~/Downloads/trip.zip")
        .click("Remove 1 archive…")
        .click("Move to Trash")
        .expect("Archives (1)")
        .click("Undo")
        .click("Remove 2 archives…")
        .click("Move to Trash")
        .click("1 kept")
        .click("Decide again")
        .expect("Tick ~/Downloads/tax.zip");
    assert_eq!(world.trashed().len(), 2);
    assert!(world.at("Downloads/tax.zip").exists());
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

#[test]
fn an_archive_whose_files_are_scattered_names_the_folder_with_most() {
    let world = World::new();
    let mut members = Vec::new();
    for (folder, name) in [
        ("Documents", "a.pdf"),
        ("Export/Mail/2019", "b.pdf"),
        ("Export/Mail/2019", "c.pdf"),
        ("Export/Mail/2020", "d.pdf"),
    ] {
        world.put(format!("{folder}/{name}"), data(name, 5000));
        members.push((name, data(name, 5000)));
    }
    world.put("Downloads/all.zip", zip(&members));
    Window::open(&world)
        .click("Free up space")
        .expect("Mostly in ~/Export/Mail")
        .click("Open: all.zip")
        .expect("Open ~/Export/Mail");
}
