//! The log, as the window shows it.

use eframe::egui::{Key, OutputCommand};

use super::Window;
use crate::world::World;

#[test]
fn the_end_of_the_log_is_shown_from_the_menu_or_a_failure_and_can_be_copied() {
    let world = World::new();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window
        .click("Menu")
        .click("Show the log")
        .expect("Nothing has been logged yet.")
        .click("Close");
    assert!(!window.shows("Show the log"));

    let lines: Vec<String> = (0..300).map(|at| format!("entry {at}.")).collect();
    world.put(
        world.home.data.join("twinfold.log"),
        lines.join("\n") + "\n",
    );
    window
        .click("Scan other folders")
        .type_into("Folder path", "~/nowhere")
        .key(Key::Enter)
        .click("Show the log")
        .expect("The log names your files")
        .expect("Show in folder")
        .expect("entry 299.");
    assert!(!window.shows("entry 99."));

    window
        .last_named(|name| name == "Copy")
        .unwrap()
        .click_accesskit();
    window.harness.step();
    let commands = &window.harness.output().platform_output.commands;
    assert_eq!(
        *commands,
        [OutputCommand::CopyText(lines[100..].join("\n"))]
    );
}
