//! The journeys once more in the longer pseudo-language, in which every word is translated and every control fits.

use std::process::Command;

use eframe::egui::{self, Key, Modifiers};
use egui_kittest::Harness;

use super::Window;
use super::deciding::home;
use super::proofreader::{PSEUDO_VARIABLE, Proofreader};

/// The locale holds for a whole process, so they need one of their own.
#[test]
fn no_journey_meets_a_stray_literal_or_a_clipped_control() {
    let mut journeys = Command::new(std::env::current_exe().unwrap());
    journeys.env(PSEUDO_VARIABLE, "1").arg("window::");
    // This test and others that start a process; one that would fix the locale without opening a window; and one that looks on the
    // disk for a folder whose name is translated.
    for name in [
        "no_journey_meets",
        "window::languages",
        "a_panic_of_the_engine",
        "save_what_is_only_in_a_backup",
    ] {
        journeys.args(["--skip", name]);
    }
    let output = journeys.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}");
    assert!(report.contains("a_tour_of_the_smallest_window"), "{report}");
}

#[test]
fn a_tour_of_the_smallest_window() {
    let world = home();
    crate::near::save(
        &world,
        "Pictures/best.jpg",
        &crate::pictures::scene(1, 300, 200),
    );
    crate::near::save(
        &world,
        "Sent/small.jpg",
        &crate::pictures::scene(1, 150, 100),
    );
    let mut window = Window::sized(&world, [900.0, 600.0]);
    let stops: [&[&str]; 9] = [
        &[
            "History",
            "Drives",
            "Start",
            "Options",
            "Can I delete a folder?",
            "Start",
        ],
        &[
            "Free up space",
            "Review folder (~/Old laptop)",
            "Save 2 files",
            "Cancel",
            "Leave it",
        ],
        &[
            "All files",
            "Filters",
            "Tick the extra copies",
            "Date: Any date",
            "Any date",
        ],
        &["More", "Keep rules…", "Newest", "Close"],
        &[
            "More",
            "Export what is shown…",
            "Close",
            "0 unreadable",
            "Close",
        ],
        &[
            "Near copies",
            "Tick the lesser versions",
            "Compare ~/Sent/small.jpg",
            "Close",
        ],
        &["Remove 1 photo…", "Move to a folder", "Cancel", "All files"],
        &[
            "Remove 14 copies…",
            "Replace with symbolic links",
            "Move to the Trash",
            "Move to Trash",
        ],
        &[
            "History",
            "Files of run 1",
            "Undo",
            "Keyboard shortcuts",
            "Close",
        ],
    ];
    for control in stops.concat() {
        window.click(control);
    }
    window
        .press(Modifiers::COMMAND, Key::Num3)
        .key(Key::ArrowDown)
        .key(Key::ArrowDown)
        .expect("Close the preview")
        .press(Modifiers::SHIFT, Key::F10)
        .expect("Keep this one");
}

fn faults_in(contents: fn(&mut egui::Ui)) -> Vec<String> {
    let harness = Harness::builder()
        .with_size([200.0, 200.0])
        .build_ui(contents);
    let mut proofreader = Proofreader::default();
    proofreader.allow("holiday.jpg");
    proofreader.faults(&harness)
}

#[test]
fn the_proofreader_finds_both_faults_and_no_others() {
    const LONG: &str = "Réémóóvéé ááll théé léémóóns fróóm thíís lóóng lííst";
    let stray = faults_in(|ui| drop(ui.button("Rééáád the holiday.jpg")));
    assert_eq!(stray, [r#"stray "the" in "Rééáád the holiday.jpg""#]);
    let clipped: [fn(&mut egui::Ui); 3] = [
        |ui| drop(ui.add(egui::Button::new(LONG).truncate())),
        |ui| drop(ui.horizontal(|ui| ui.button(LONG))),
        |ui| drop(ui.horizontal(|ui| ui.heading(LONG))),
    ];
    for contents in clipped {
        assert_eq!(faults_in(contents), [format!("clipped {LONG:?}")]);
    }
    assert!(faults_in(|ui| drop(ui.heading(LONG))).is_empty());
}
