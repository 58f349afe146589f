//! Writing the groups that the filter shows to a file.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use crate::gui::widgets::{self, button, field};
use crate::messages::t;
use crate::report::Format;
use crate::review::{Command, ExportCommand};

/// Gives the command once a format is chosen.
pub(crate) fn show(ui: &mut Ui, typed: &mut String) -> Option<Command> {
    widgets::weak(ui, t!("export-explanation"));
    let mut command = None;
    ui.horizontal(|ui| {
        let as_csv = button(t!("export-csv"));
        let as_json = button(t!("export-json"));
        let width = widgets::room_beside(ui, [&as_csv, &as_json]);
        field("file to export", t!("export-field")).show(ui, typed, width);
        let has_name = !typed.trim().is_empty();
        if as_csv.enabled(has_name).clicked(ui) {
            command =
                Some(ExportCommand::ShownGroups(with_ending(typed, "csv"), Format::Csv).into());
        }
        if as_json.enabled(has_name).clicked(ui) {
            command =
                Some(ExportCommand::ShownGroups(with_ending(typed, "json"), Format::Json).into());
        }
    });
    command
}

/// A name that has an ending, or is in quotes, stays as it is.
fn with_ending(typed: &str, ending: &str) -> PathBuf {
    if Path::new(typed).extension().is_some() || typed.ends_with(['"', '\'']) {
        return typed.into();
    }
    format!("{}.{ending}", typed.trim()).into()
}
