//! The Overview's headline, map and cards, and the details of the table beside it.

use eframe::egui::{Key, Modifiers};

use super::Window;
use super::deciding::home;
use crate::near::{save, zip};
use crate::pictures::scene;
use crate::world::*;

fn overview(world: &World) -> Window {
    let mut window = Window::sized(world, [1180.0, 1600.0]);
    window.click("Free up space");
    window
}

/// The sizes that stand between these words.
fn kilobytes(window: &Window, before: &str, after: &str) -> Vec<f64> {
    let size = |label: &String| {
        let size = label.strip_prefix(before)?.strip_suffix(after)?;
        size.strip_suffix(" kB")?.parse().ok()
    };
    window.labels().iter().filter_map(size).collect()
}

#[track_caller]
fn assert_adds_up(window: &Window, cards: usize) {
    let headline = kilobytes(window, "You can get back ", ".");
    let amounts = kilobytes(window, "", " on this card");
    assert_eq!(amounts.len(), cards, "{:#?}", window.labels());
    let rounding = 0.05 * (cards + 1) as f64;
    let sum: f64 = amounts.iter().sum();
    assert!(
        (headline[0] - sum).abs() <= rounding,
        "{headline:?} {amounts:?}"
    );
}

/// A leftover, a backup, a pair, an unpacked archive with a copy, and a lesser photo with a copy.
fn one_of_each() -> World {
    let world = World::with(&[
        ("Documents/may.pdf", "may"),
        ("Old laptop/may.pdf", "may"),
        ("Documents/ID/passport.pdf", "passport"),
        ("Documents/ID/visa.pdf", "visa"),
        ("Documents/Mortgage/passport.pdf", "passport"),
        ("Documents/Mortgage/offer.pdf", "offer"),
        ("Documents/Wedding/a.pdf", "a"),
        ("Documents/Wedding/b.pdf", "b"),
    ]);
    let archive = zip(&[("a.pdf", data("a", 5000)), ("b.pdf", data("b", 5000))]);
    world.put("wedding.zip", &archive);
    world.put("Downloads/wedding (1).zip", &archive);
    save(&world, "Pictures/best.jpg", &scene(1, 300, 200));
    save(&world, "Sent/small.jpg", &scene(1, 150, 100));
    world.put("Downloads/small.jpg", world.read("Sent/small.jpg"));
    world
}

#[test]
fn the_headline_is_the_sum_of_the_cards_before_and_after_a_run() {
    let world = one_of_each();
    let mut window = overview(&world);
    assert_adds_up(&window, 5);
    window.click("Remove all leftovers…").click("Move to Trash");
    assert_adds_up(&window, 3);
    window.click("Undo");
    assert_adds_up(&window, 5);
}

#[test]
fn a_backup_has_one_card_and_its_leftovers_go_with_the_one_click() {
    let world = World::with(&[("Documents/a.pdf", "a"), ("Old laptop/a.pdf", "a")]);
    let mut window = overview(&world);
    assert_adds_up(&window, 1);
    window
        .expect("You can get back 8.2 kB.")
        .expect("Its 1 leftover goes when you remove all leftovers")
        .click("Remove all leftovers…")
        .click("Move to Trash");
    assert_eq!(world.files(), ["Documents/a.pdf"]);
}

#[test]
fn near_copies_get_cards_unasked_which_open_their_screen() {
    overview(&one_of_each())
        .expect("wedding.zip is already unpacked in Documents/Wedding.")
        .click("Open: 1 photo is a lesser version of another.")
        .expect("Tick ~/Sent/small.jpg");
}

#[test]
fn an_archive_that_is_unpacked_at_home_says_so_in_words() {
    let world = World::with(&[("a.pdf", "a"), ("b.pdf", "b")]);
    let archive = zip(&[("a.pdf", data("a", 5000)), ("b.pdf", data("b", 5000))]);
    world.put("Downloads/both.zip", archive);
    overview(&world).expect("both.zip is already unpacked in your home folder.");
}

#[test]
fn a_card_opens_its_plan_on_a_click() {
    overview(&home())
        .click("Open: Downloads: 3 numbered copies.")
        .expect("Move 3 copies");
}

#[test]
fn the_map_shows_what_stays_too_and_opens_a_folder_with_a_way_back() {
    let mut window = overview(&home());
    window
        .expect("~/Pictures: 4.0 MB, all of which stays")
        .expect("~/Trips: 270.3 kB of 540.7 kB can go")
        .click("~/Trips/Rome copy: ")
        .expect("0.mp4: 90.1 kB of 90.1 kB can go")
        .click("Back")
        .expect("~/Trips/Rome: 270.3 kB, all of which stays");
    assert!(!window.shows("~/Pictures: "));
    window.click("Back").expect("~/Pictures: ");
}

#[test]
fn small_cards_fold_into_one_that_still_adds_up() {
    let world = World::new();
    for at in 0..6 {
        let size = if at == 0 { 900_000 } else { 100 };
        for name in ["a.pdf", "a (1).pdf"] {
            world.put(format!("Documents/{at}/{name}"), data(at, size));
        }
    }
    let mut window = overview(&world);
    assert_adds_up(&window, 4);
    assert_adds_up(window.click("Open: 3 smaller cards"), 6);
    assert_adds_up(window.click("Show fewer"), 4);
}

#[test]
fn the_one_click_is_in_view_in_the_smallest_window() {
    let world = home();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window.click("Free up space");
    let button = window.last_named(|name| name == "Remove all leftovers…");
    let screen = window.harness.ctx.content_rect();
    assert!(screen.contains_rect(button.unwrap().rect()));
}

#[test]
fn protected_copies_promise_nothing() {
    let world = World::with(&[("Kept/a.pdf", "a"), ("Kept/a (1).pdf", "a")]);
    Window::scanned(&world)
        .right_click_row("~/Kept/a.pdf")
        .click("Folder Kept")
        .click("Protect this folder")
        .expect("2 copies  ·  nothing to get back")
        .click("Overview")
        .expect("There is nothing to get back.")
        .expect("Kept is protected.");
}

#[test]
fn each_heading_sorts_by_what_it_says() {
    let world = World::new();
    for folder in ["a", "b", "c", "d"] {
        world.put(format!("{folder}/many"), data("many", 20_000));
    }
    for folder in ["a", "b"] {
        world.put(format!("{folder}/large"), data("large", 30_000));
    }
    let mut window = Window::scanned(&world);
    assert!(window.rows()[0].starts_with("many"));
    assert!(window.click("Sort by size").rows()[0].starts_with("large"));
    assert!(window.click("Sort by the space to get back").rows()[0].starts_with("many"));
}

#[test]
fn a_menu_closes_when_enter_chooses_an_entry() {
    let world = home();
    let mut window = Window::scanned(&world);
    window.click("Filters");
    for (opener, entry) in [
        ("More", "Expand all groups"),
        ("Date: Any date", "Over a year old"),
    ] {
        window.click(opener);
        window.last_named(|name| name == entry).unwrap().focus();
        window.settle().key(Key::Enter);
        assert!(!window.harness.ctx.any_popup_open(), "{opener}");
    }
    window
        .click("Clear filter")
        .row("~/Old laptop/DCIM/7.jpg")
        .click();
    window.settle().press(Modifiers::SHIFT, Key::F10);
    let entry = window.last_named(|name| name == "Tick the selected rows");
    entry.unwrap().focus();
    window.settle().key(Key::Enter).expect("1 copy ticked");
    window.key(Key::Space);
    assert!(
        !window.shows("1 copy ticked"),
        "the table has the keys again"
    );
}

#[test]
fn the_export_says_what_is_ticked_and_kept() {
    let world = World::with(&[("Documents/a.pdf", "a"), ("Downloads/a.pdf", "a")]);
    let mut window = Window::scanned(&world);
    window
        .click("Tick the extra copies")
        .click("More")
        .click("Export what is shown…");
    assert!(!window.shows("`"));
    window.click("Save as CSV");
    let csv = String::from_utf8(world.read("copies.csv")).unwrap();
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].ends_with(r#""path","ticked","kept""#), "{csv}");
    assert!(
        lines[1].ends_with(r#"Documents/a.pdf","false","true""#),
        "{csv}"
    );
    assert!(
        lines[2].ends_with(r#"Downloads/a.pdf","true","false""#),
        "{csv}"
    );
}

/// A TIFF block with a model and a date, as a raw file begins.
fn raw_photo() -> Vec<u8> {
    let mut bytes = b"II*\0\x08\0\0\0\x02\0".to_vec();
    for (tag, length, offset) in [(0x110u16, 6u32, 38u32), (0x132, 20, 44)] {
        bytes.extend(tag.to_le_bytes());
        bytes.extend(2u16.to_le_bytes());
        bytes.extend(length.to_le_bytes());
        bytes.extend(offset.to_le_bytes());
    }
    bytes.extend([0; 4]);
    bytes.extend(b"DMC-7\0");
    bytes.extend(b"2014:07:12 09:30:00\0");
    bytes
}

#[test]
fn the_preview_gives_the_date_and_camera_and_the_digest_only_under_details() {
    let world = World::new();
    for folder in ["a", "b"] {
        world.put(format!("{folder}/shot.dng"), raw_photo());
    }
    let digest = world.scan().groups[0].digest.to_string();
    let mut window = Window::scanned(&world);
    window.row("~/a/shot.dng").click();
    window.settle().expect("DMC-7").expect("2014");
    assert!(!window.shows(&digest[..7]));
    window.click("Details").expect(&digest);
}

#[test]
fn the_only_backup_on_a_shelf_has_the_card_and_not_the_shelf() {
    let world = World::with(&[
        ("Documents/a.pdf", "a"),
        ("Backups/Mac/Users/kim/Documents/a.pdf", "a"),
        ("Backups/Mac/Users/kim/Pictures/own.jpg", "own"),
        ("Backups/Mac/Users/kim/Desktop/list.txt", "list"),
    ]);
    let mut window = Window::sized(&world, [1180.0, 1600.0]);
    window
        .click("Free up space")
        .expect("Review folder (~/Backups/Mac)");
    assert!(!window.shows("Review folder (~/Backups)"));
}
