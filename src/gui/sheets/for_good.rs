//! The second step of freeing: consent to lose the files that have no copy.

use eframe::egui::Ui;

use crate::gui::pictured;
use crate::gui::theme::FOOTER_HEIGHT;
use crate::gui::view::View;
use crate::gui::widgets::{self, Look, button};
use crate::messages::{self, Size, t};
use crate::report::count::Count;
use crate::report::freeing;
use crate::review::{ChangeCommand, Held};

pub(crate) fn title(held: &Held) -> String {
    let lost = held.totals.without_copy;
    t!(
        "for-good-title",
        count = Count::without_copy(&held.totals).files,
        size = Size(lost.bytes)
    )
}

/// Says whether it is answered.
pub(crate) fn show(ui: &mut Ui, view: &mut View, held: &Held, room: f32) -> bool {
    let files = &held.without_copy;
    widgets::caution(ui, freeing::cannot_come_back(&held.totals));
    pictured::list(ui, files.len(), room - 130.0, |ui, at| {
        let file = &files[at];
        let size = |ui: &mut Ui, _: &mut View| {
            ui.weak(messages::size(file.record.size));
        };
        pictured::file(ui, view, &file.record, None, size);
    });
    let mut is_answered = false;
    let others = |ui: &mut Ui| {
        let count = held.totals.copies.files;
        if count > 0 {
            widgets::weak(ui, t!("for-good-copies-too", count = count));
        }
    };
    widgets::split(ui, FOOTER_HEIGHT, others, |ui| {
        let count = Count::without_copy(&held.totals).files;
        let delete = button(t!("for-good-delete", count = count));
        let keep = button(t!("for-good-keep")).leads();
        let [keeps, deletes] = widgets::in_reading_order(ui, [keep, delete.look(Look::Danger)]);
        if deletes {
            view.send(ChangeCommand::Free(held.request(true)));
        }
        is_answered = keeps || deletes;
    });
    is_answered
}
