//! Where the focus is, for someone who has no mouse.

use eframe::egui::{Event, Key, Modifiers, Rect};
use egui_kittest::kittest::NodeT;

use super::deciding::home;
use super::{Window, name_of};
use crate::versions::{exif, jpeg, view};
use crate::world::World;

fn focused(window: &Window) -> Option<(String, Rect)> {
    let nodes = window.harness.root().children_recursive();
    let node = nodes.filter(|node| node.is_focused()).last()?;
    Some((name_of(&node)?, node.rect()))
}

impl Window {
    #[track_caller]
    fn is_at(&mut self, start: &str) -> &mut Self {
        let name = focused(self).map(|(name, _)| name);
        let is_there = name.as_ref().is_some_and(|it| it.starts_with(start));
        assert!(is_there, "the focus is at {name:?}, not at {start:?}");
        self
    }
}

#[test]
fn the_focus_leads_through_the_main_job() {
    let world = home();
    let (before, mut window) = (world.snapshot(), Window::open(&world));
    window.is_at("Free up space").key(Key::Enter);
    window.is_at("Remove all leftovers").key(Key::Enter);
    window.is_at("Cancel").key(Key::Tab);
    window.is_at("Move to Trash").key(Key::Enter);
    assert_ne!(world.snapshot(), before);
    window.is_at("Dismiss").key(Key::Tab);
    window.is_at("Free ").press(Modifiers::SHIFT, Key::Tab);
    window.is_at("Dismiss").press(Modifiers::SHIFT, Key::Tab);
    window.is_at("Undo").key(Key::Enter);
    assert_eq!(world.snapshot(), before);
}

#[test]
fn enter_alone_removes_nothing() {
    let world = home();
    let (before, mut window) = (world.snapshot(), Window::open(&world));
    for _ in 0..7 {
        window.key(Key::Enter);
    }
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_held_key_presses_one_button() {
    let world = home();
    let mut window = Window::open(&world);
    for _ in 0..2 {
        window.harness.event(Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        window.settle();
    }
    window.is_at("Remove all leftovers");
}

#[test]
fn arrows_keep_the_focus_in_view_and_a_dialog_gives_it_back() {
    let world = home();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window.key(Key::Enter);
    for _ in 0..8 {
        let (name, rect) = focused(window.key(Key::ArrowDown)).unwrap();
        assert!(rect.bottom() <= 600.0, "{name} is at {rect:?}");
    }
    let opener = focused(&window);
    window.key(Key::F1).is_at("Close").key(Key::Escape);
    assert_eq!(focused(&window), opener);
}

#[test]
fn a_long_sheet_scrolls_by_keys() {
    let world = home();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    let last_line = |window: &mut Window| {
        let line = window.last_named(|it| it.starts_with("Side by side: keep"));
        line.unwrap().rect().bottom()
    };
    let first = last_line(window.key(Key::F1).expect("Scroll"));
    assert!(first > 600.0);
    assert!(last_line(window.key(Key::PageDown)) < first);
    assert!(last_line(window.key(Key::End)) < 600.0);
    assert!(last_line(window.key(Key::Home)) > 600.0);
}

#[test]
fn search_means_the_list_in_view() {
    let world = home();
    let mut window = Window::open(&world);
    window.key(Key::Enter).key(Key::Enter);
    window.press(Modifiers::COMMAND, Key::F);
    window.is_at("Search these files").key(Key::Escape);
    window.press(Modifiers::COMMAND, Key::Num6);
    window.press(Modifiers::COMMAND, Key::F);
    assert!(!window.shows("Tick the extra copies"));
}

#[test]
fn a_screen_that_asks_for_a_folder_is_ready_for_typing() {
    let world = home();
    let mut window = Window::open(&world);
    for job in 1..=3 {
        window.press(Modifiers::COMMAND, Key::Num1);
        for _ in 0..job {
            window.key(Key::Tab);
        }
        let is_typing = window.key(Key::Enter).harness.ctx.text_edit_focused();
        assert!(is_typing, "{:#?}", window.labels());
    }
    window.press(Modifiers::COMMAND, Key::Num5);
    assert!(window.harness.ctx.text_edit_focused());
}

#[test]
fn clicks_move_no_focus() {
    let world = home();
    let mut window = Window::open(&world);
    window.click("Free up space").click("Remove all leftovers");
    assert_eq!(focused(window.key(Key::Escape)), None);
}

#[test]
fn the_focus_outlives_the_button_that_put_a_file_back() {
    let world = home();
    let mut window = Window::open(&world);
    for key in [Key::Enter, Key::Enter, Key::Tab, Key::Enter] {
        window.key(key);
    }
    window.press(Modifiers::COMMAND, Key::Num6);
    window.harness.event(Event::Text("(1)".to_owned()));
    super::access::reach(window.settle(), "Put back").expect("Put back 1 file");
    assert!(focused(&window).is_some());
}

#[test]
fn a_form_that_takes_the_focus_gives_it_back() {
    let world = home();
    let mut window = Window::open(&world);
    window.press(Modifiers::COMMAND, Key::Num5);
    super::access::reach(&mut window, "Set up a vault");
    assert!(window.harness.ctx.text_edit_focused());
    window.key(Key::Escape).is_at("Set up a vault");
}

#[test]
fn near_copies_begin_at_their_button_or_else_at_a_picture() {
    let world = super::near::album();
    let mut window = Window::open(&world);
    window.proofreader.allow("Cam");
    window.key(Key::Enter).press(Modifiers::COMMAND, Key::Num4);
    window.is_at("Remove 2 lesser versions");

    let world = World::new();
    for (at, corner) in [[0, 0], [6, 2], [12, 8]].into_iter().enumerate() {
        let shot = jpeg(&view(6, corner), 90, Some(exif(at as u8)));
        world.put(format!("Pictures/{at}.jpg"), shot);
    }
    let mut window = Window::open(&world);
    window.proofreader.allow("Cam");
    window.key(Key::Enter).press(Modifiers::COMMAND, Key::Num4);
    window.is_at("Compare ~/Pictures/");
}

#[test]
fn one_key_goes_through_the_kinds_of_near_copies() {
    let world = super::near::album();
    let bytes = crate::world::data("tax", 5000);
    world.put(
        "Downloads/tax.zip",
        crate::near::zip(&[("a.pdf", bytes.clone())]),
    );
    world.put("Documents/tax/a.pdf", bytes);
    let mut window = Window::open(&world);
    window.proofreader.allow("Cam");
    window.key(Key::Enter).press(Modifiers::COMMAND, Key::Num4);
    for _ in 0..3 {
        window.press(Modifiers::CTRL, Key::Tab);
    }
    window.is_at("Remove 1 archive");
    window.press(Modifiers::CTRL, Key::Tab);
    window.is_at("Remove 2 lesser versions");
    window.press(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab);
    window.is_at("Remove 1 archive");
    window.key(Key::F1).expect("archives: next and previous");
}

/// From the control that has the focus, each press of Tab leads further to the right.
#[track_caller]
fn tab_along(window: &mut Window, presses: usize) {
    for _ in 0..presses {
        let (from, before) = focused(window).unwrap();
        let (to, after) = focused(window.key(Key::Tab)).unwrap();
        assert!(before.right() <= after.left(), "from {from} to {to}");
    }
}

#[test]
fn tab_follows_the_reading_order() {
    let world = home();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    for key in [Key::Enter, Key::Enter, Key::Tab, Key::Enter] {
        window.key(key);
    }
    window.press(Modifiers::COMMAND, Key::Num6);
    tab_along(window.is_at("Files of run 1"), 1);
    window.last_named(|it| it == "Start").unwrap().focus();
    tab_along(window.settle(), 8);
    window.is_at("Menu").key(Key::Tab);
    tab_along(window.is_at("Undo"), 1);

    window.click("Drives").click("Set up a vault…");
    window.type_into("Folder or address of the vault", "~/Documents");
    tab_along(window.key(Key::Tab).is_at("Cancel"), 2);
    window.is_at("Use");
}
