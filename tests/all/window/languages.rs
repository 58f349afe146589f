//! The window in the real languages. A language holds for a whole process, so each test starts one.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::TextShape;
use eframe::egui::{FontId, Key, Rect, Shape};
use egui_kittest::Harness;
use egui_system_font_provider::SystemFontProvider;
use twinfold::gui::App;
use twinfold::messages::Language;
use twinfold::store::settings::Settings;

use super::Window;
use super::proofreader::is_clipped;
use crate::world::World;

/// While it is set, each step of a journey is also drawn in every other language.
const PROOFREADING: &str = "TWINFOLD_TEST_LANGUAGES";
const ALONE: &str = "TWINFOLD_TEST_ALONE";

pub fn are_proofread() -> bool {
    std::env::var_os(PROOFREADING).is_some()
}

fn run_apart(test: &str, variable: &str) {
    let mut process = Command::new(std::env::current_exe().unwrap());
    process.env(variable, "1").env("LC_ALL", "C");
    let output = process.args([test, "--nocapture"]).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    assert!(report.contains("1 passed; 0 failed"), "{report}");
}

fn texts<'a>(harness: &'a Harness<App>) -> impl Iterator<Item = (Rect, &'a TextShape)> {
    let shapes = harness.output().shapes.iter();
    shapes.filter_map(|painted| match &painted.shape {
        Shape::Text(shape) => Some((painted.clip_rect, shape)),
        _ => None,
    })
}

/// Leaves the window in English again.
pub fn clipped(harness: &mut Harness<App>) -> Vec<String> {
    static FONTS: LazyLock<Arc<SystemFontProvider>> = LazyLock::new(Arc::default);
    static FIRST_STEP: std::sync::Once = std::sync::Once::new();
    let is_first_step = !FIRST_STEP.is_completed();
    FIRST_STEP.call_once(|| harness.ctx.add_font_provider(FONTS.clone()));
    harness.step();
    // What is painted in English too is a file's name, which may be cut.
    let english = texts(harness).map(|(_, shape)| shape.galley.text().to_owned());
    let english: BTreeSet<String> = english.collect();
    let mut faults = Vec::new();
    for language in Language::all().skip(1) {
        let (font, name) = (FontId::default(), language.name());
        if !harness.ctx.fonts_mut(|it| it.has_glyphs(&font, &name)) {
            if is_first_step {
                eprintln!("SKIPPED: there is no font for {}", language.code());
            }
            continue;
        }
        language.speak();
        harness.run_steps(3);
        for (clip, shape) in texts(harness) {
            let text = shape.galley.text();
            if !english.contains(text) && is_clipped(harness, clip, shape) {
                faults.push(format!("{}: clipped {text:?}", language.code()));
            }
        }
    }
    Language::ENGLISH.speak();
    harness.run_steps(3);
    faults
}

#[test]
fn every_language_fits_the_smallest_window() {
    run_apart("a_tour_of_the_smallest_window", PROOFREADING);
}

#[test]
fn a_language_from_the_menu_is_spoken_at_once_and_remembered() {
    if std::env::var_os(ALONE).is_none() {
        return run_apart("a_language_from_the_menu", ALONE);
    }
    let world = World::with(&[("Documents/a.pdf", "a"), ("Downloads/a.pdf", "a")]);
    let remembered = || Settings::load(&world.home).unwrap().language;
    let stored_version = || {
        let stored = world.read(".config/twinfold/settings.json");
        serde_json::from_slice::<serde_json::Value>(&stored).unwrap()["version"].clone()
    };
    let german = |id| crate::languages::message("de", id);
    let mut window = Window::scanned(&world);
    // In the real window, eframe adds it.
    let fonts = Arc::new(SystemFontProvider::new());
    window.harness.ctx.add_font_provider(fonts);
    window.click("Menu").click("Language").click("Deutsch");
    window.expect(&german("tab-history")).expect("a.pdf");
    assert!(!window.shows("All files"));
    assert_eq!(remembered().as_deref(), Some("de"));
    assert_eq!(stored_version(), 2);

    for id in ["window-menu", "language-menu", "language-system"] {
        window.click(&german(id));
    }
    window.expect("All files");
    assert_eq!(remembered(), None);
    assert_eq!(stored_version(), 1);
}

#[test]
fn a_banner_is_said_again_in_the_new_language() {
    if std::env::var_os(ALONE).is_none() {
        return run_apart("a_banner_is_said_again", ALONE);
    }
    let world = World::new();
    for name in ["a.pdf", "b.pdf"] {
        world.put(format!("Documents/{name}"), name);
        world.put(format!("Downloads/{name}"), name);
    }
    let german = |id| crate::languages::message("de", id);
    let mut window = Window::scanned(&world);
    let fonts = Arc::new(SystemFontProvider::new());
    window.harness.ctx.add_font_provider(fonts);
    window
        .click("Tick the extra copies")
        .click("Remove 2 copies");
    world.put("Downloads/b.pdf", "edited");
    window.click("Move to Trash").expect("Moved 1 file");
    window.click("Menu").click("Language").click("Deutsch");
    window.expect("1 Datei in den Papierkorb verschoben.");
    window.click(&german("button-show-which"));
    window.expect(&german("skip-changed"));
    assert!(!window.shows("Moved") && !window.shows("changed"));

    window.key(Key::Escape).click(&german("banner-undo"));
    for id in ["window-menu", "language-menu", "language-system"] {
        window.click(&german(id));
    }
    window.expect("Put back 1 file.");
}
