//! The All files screen, which is also where groups appear during a scan.

mod columns;
mod file_row;
mod filters;
mod group_row;
mod keys;
mod menu;
mod news;
mod preview;
mod row;
mod table;
mod tools;
mod verdicts;

use eframe::egui::{CentralPanel, Frame, Id, Panel, Ui};

pub(crate) use filters::focus_search;

use super::theme::{FOOTER_HEIGHT, colors};
use super::view::View;
use super::{empty, progress, widgets};

/// The rows are one stop for Tab, and the arrows move within it.
fn table_id() -> Id {
    Id::unique("table")
}

#[derive(Default)]
pub(crate) struct Files {
    filters: filters::Filters,
    table: table::Table,
}

impl Files {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        progress::scanning(ui, view);
        let results = view.review.results.as_ref();
        let Some(results) = results.filter(|it| !it.groups.is_empty()) else {
            empty::show(ui, view);
            return;
        };
        widgets::bar(ui, Panel::top("tools"), |ui| {
            ui.horizontal_wrapped(|ui| {
                tools::marking(ui, view, results);
                self.filters.search(ui, view, results);
            });
            self.filters.show(ui, view, results);
            news::show(ui, view, results);
        });
        widgets::bar(ui, Panel::bottom("footer"), |ui| {
            widgets::from_right(ui, FOOTER_HEIGHT, |ui| {
                tools::remove_button(ui, view, results);
                widgets::from_left(ui, |ui| tools::summary(ui, view, results));
            });
        });
        if let Some((row, group)) = results.table.cursor_row() {
            Panel::right("preview")
                .exact_size((ui.available_width() * 0.25).clamp(244.0, 380.0))
                .resizable(false)
                .frame(Frame::new().fill(colors(ui).page).inner_margin(14))
                .show(ui, |ui| preview::show(ui, view, results, row.file(), group));
        }
        CentralPanel::no_frame()
            .frame(Frame::new().fill(colors(ui).surface))
            .show(ui, |ui| self.table.show(ui, view, results));
    }
}
