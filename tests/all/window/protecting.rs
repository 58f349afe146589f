//! The window while protection is in doubt, beside another window, and after a fault of its own.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use twinfold::plan::Marking;
use twinfold::review::{ConfirmCommand, EngineHandle, MarkCommand, Screen, SettingsCommand};
use twinfold::store::settings::{Settings, Theme};

use super::Window;
use crate::policy::{SETTINGS, backed_up, protecting};
use crate::world::World;

/// With a leftover that no protection of the backup spares.
fn with_download() -> World {
    let world = backed_up();
    world.put("Downloads/a.pdf", world.read("Backup/a.pdf"));
    world
}

fn remove_extras(window: &mut Window) {
    window.click("Tick the extra copies");
    window
        .harness
        .state_mut()
        .engine
        .send(ConfirmCommand::AskToRemove);
    window.settle().click("Move to Trash");
}

#[test]
fn damaged_settings_are_shown_and_kept_until_they_are_mended() {
    let world = with_download();
    let good = protecting(&world.at("Backup"));
    let damaged = good.replace("]}", "],}");
    world.put(SETTINGS, &damaged);
    let mut window = Window::scanned(&world);
    window.click("Theme: as the system").click("Try again");
    window.expect("~/.config/twinfold/settings.json is damaged: trailing comma at line 2");
    remove_extras(&mut window);
    window
        .click("Cancel")
        .expect("No files are changed until")
        .expect("Show the file");
    assert_eq!(world.files().len(), 3);
    assert_eq!(world.read(SETTINGS), damaged.as_bytes());

    world.put(SETTINGS, good);
    assert!(
        !window
            .click("Try again")
            .shows("No files are changed until")
    );
    remove_extras(&mut window);
    assert_eq!(world.files(), ["Backup/a.pdf", "Documents/a.pdf"]);
}

#[test]
fn folders_can_be_protected_again_beside_settings_that_were_set_aside() {
    let world = backed_up();
    let aside = world.put(format!("{SETTINGS}.damaged-1"), "{");
    let mut window = Window::open(&world);
    window
        .click("Scan other folders")
        .type_into("Folder path", "~/Backup")
        .click("Add");
    window
        .click("Protect ~/Backup")
        .click("Take ~/Backup off the list");
    window
        .expect("~/Backup (in every scan)")
        .expect("your old settings");
    fs::remove_file(aside).unwrap();
    window.click("Try again").expect("in order again");
}

#[test]
fn undo_waits_for_settings_that_were_damaged_meanwhile() {
    let world = backed_up();
    let mut window = Window::scanned(&world);
    remove_extras(&mut window);
    world.put(SETTINGS, "");
    window.click("Undo").expect("it is empty");
    assert_eq!(world.files(), ["Documents/a.pdf"]);
}

#[test]
fn the_window_asks_where_a_lost_folder_is() {
    let world = with_download();
    world.put(SETTINGS, protecting(&world.at("Wedding")));
    let mut window = Window::scanned(&world);
    remove_extras(&mut window);
    assert_eq!(world.files().len(), 3);
    window
        .expect("Move 2 copies")
        .click("Cancel")
        .expect("Where is the protected folder ~/Wedding?");
    window
        .type_into("Where it is now", "~/Backup")
        .click("Protect it there");
    remove_extras(&mut window);
    assert_eq!(world.files(), ["Backup/a.pdf", "Documents/a.pdf"]);

    world.put(SETTINGS, protecting(&world.at("Wedding")));
    let mut window = Window::open(&world);
    assert!(!window.click("Stop protecting it").shows("Where is the"));
    assert_eq!(Settings::load(&world.home).unwrap().protected, []);
}

#[test]
fn two_windows_merge_their_changes() {
    let world = with_download();
    fs::create_dir(world.at("Music")).unwrap();
    let mut first = Window::open(&world);
    let mut second = Window::open(&world);
    first.click("Theme: as the system");
    for (window, folder) in [(&mut second, "~/Music"), (&mut first, "~/Backup")] {
        if !window.shows("Folder path") {
            window.click("Scan other folders");
        }
        window.type_into("Folder path", folder).click("Add");
        window.click(&format!("Protect {folder}"));
    }
    let settings = Settings::load(&world.home).unwrap();
    assert_eq!((settings.protected.len(), settings.folders.len()), (2, 2));
    assert_eq!(settings.preferences.theme, Theme::Light);
    remove_extras(second.click("Free up space").click("All files"));
    assert_eq!(world.files(), ["Backup/a.pdf", "Documents/a.pdf"]);
}

fn wait(engine: &EngineHandle) {
    let began = Instant::now();
    while !engine.is_idle() {
        assert!(
            began.elapsed() < Duration::from_secs(120),
            "the engine is dead"
        );
        std::thread::sleep(Duration::from_millis(3));
    }
}

#[test]
fn gaining_the_focus_does_not_keep_the_last_review_from_showing() {
    let world = backed_up();
    Window::scanned(&world).click("Tick the extra copies");
    let mut engine = EngineHandle::open(world.home.clone(), Vec::new(), || ());
    engine.send(SettingsCommand::Read);
    wait(&engine);
    assert_eq!(engine.review().screen, Screen::Files);
}

#[test]
fn a_panic_of_the_engine_gives_a_message_and_keeps_the_ticks() {
    let world = backed_up();
    let is_armed = Arc::new(AtomicBool::new(false));
    let trigger = is_armed.clone();
    // The engine calls this on its own thread.
    let wake = move || assert!(!trigger.swap(false, SeqCst), "on purpose");
    let mut engine = EngineHandle::open(world.home.clone(), vec![world.home.folder.clone()], wake);
    wait(&engine);
    is_armed.store(true, SeqCst);
    engine.send(MarkCommand::Everywhere(Marking::Extras));
    let began = Instant::now();
    while engine.review().banner.is_none() {
        assert!(
            began.elapsed() < Duration::from_secs(120),
            "no message came"
        );
        std::thread::sleep(Duration::from_millis(3));
    }
    wait(&engine);
    let review = engine.review();
    assert!(
        review
            .banner
            .as_ref()
            .unwrap()
            .text
            .contains("A fault in Twinfold")
    );
    assert_eq!(review.results.as_ref().unwrap().ticked.files, 1);
    engine.send(ConfirmCommand::AskToRemove);
    wait(&engine);
    engine.send(ConfirmCommand::Run);
    wait(&engine);
    assert_eq!(world.files(), ["Documents/a.pdf"]);
}
