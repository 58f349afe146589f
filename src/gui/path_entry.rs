//! Asking for a path, which may be typed or picked.

use eframe::egui::Ui;

use super::view::View;
use super::widgets::{Field, Icon, Look, icon_button};
use crate::messages::t;
use crate::review::{DesktopCommand, Picking};

/// A field for a path, between a picker and a button that says `verb`.
pub(super) fn path_entry(
    ui: &mut Ui,
    view: &mut View,
    field: Field,
    verb: String,
    typed: &mut String,
    picking: Picking,
) {
    ui.horizontal_top(|ui| {
        let picker = icon_button(Icon::FolderOpen, t!("drives-choose", field = &field.name));
        if picker.look(Look::Plain).clicked(ui) {
            view.send(DesktopCommand::Pick(picking.clone()));
        }
        if let Some(typed) = field.leads().entry(ui, typed, verb) {
            view.send(picking.command(typed.into()));
        }
    });
}
