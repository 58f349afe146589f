//! The last lines of the log, to be copied into a bug report.

use eframe::egui::{Label, RichText, Ui};

use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button};
use crate::messages::t;
use crate::review::{Command, DesktopCommand};

pub(crate) fn show(ui: &mut Ui, view: &mut View, room: f32) {
    let log = &view.review.log;
    let Some(text) = log.text.as_deref() else {
        return;
    };
    if text.is_empty() {
        widgets::weak(ui, t!("log-empty"));
        return;
    }
    widgets::caution(ui, t!("log-privacy"));
    ui.horizontal(|ui| {
        if button(t!("log-copy")).icon(Icon::Copy).clicked(ui) {
            ui.ctx().copy_text(text.to_owned());
        }
        if button(t!("button-show-in-folder"))
            .icon(Icon::FolderOpen)
            .clicked(ui)
        {
            view.send(Command::Desktop(DesktopCommand::Reveal(log.file.clone())));
        }
    });
    let area = widgets::scroll_area(room - ui.min_rect().height() - 20.0);
    area.id_salt("log").stick_to_bottom(true).show(ui, |ui| {
        ui.add(
            Label::new(RichText::new(text).monospace())
                .wrap()
                .selectable(true),
        );
    });
}
