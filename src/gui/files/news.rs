//! The line that says what is new since the last scan, and shows only that or everything.

use eframe::egui::Ui;

use crate::gui::theme::colors;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button};
use crate::messages::{self, t};
use crate::review::{Filter, Results, TableCommand};

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results) {
    let filter = &results.table.filter;
    let Some(new) = &results.new_copies else {
        return;
    };
    let count = results.count_new_copies;
    if count == 0 && !filter.is_only_new {
        return;
    }
    ui.horizontal(|ui| {
        ui.set_height(28.0);
        widgets::icon(ui, Icon::Sparkles, 16.0, colors(ui).accent);
        let date = messages::date(new.since);
        ui.label(widgets::strong(t!(
            "new-copies",
            count = count,
            date = date
        )));
        let label = if filter.is_only_new {
            t!("new-show-all")
        } else {
            t!("new-show-only")
        };
        if button(label).height(28.0).clicked(ui) {
            view.send(TableCommand::Filter(Filter {
                is_only_new: !filter.is_only_new,
                ..filter.clone()
            }));
        }
    });
}
