//! What the Overview and the table show while there are no copies.

use eframe::egui::Ui;

use super::menus;
use super::sheet::Sheet;
use super::view::View;
use super::widgets::{self, Icon, button};
use crate::messages::t;
use crate::report::sentences;
use crate::review::Results;

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    match &view.review.results {
        Some(results) if view.review.scanning.working.is_none() => nothing_found(ui, view, results),
        _ => widgets::empty_state(
            ui,
            Icon::Search,
            &t!("empty-looking"),
            &t!("empty-looking-detail"),
        ),
    }
}

fn nothing_found(ui: &mut Ui, view: &mut View, results: &Results) {
    let findings = &results.findings;
    let mut detail = vec![t!("overview-looked-at", count = findings.stats.files)];
    detail.extend(sentences::skipped(findings));
    if !findings.problems.is_empty() {
        detail.push(t!("empty-unreadable", count = findings.problems.len()));
    }
    let headline = if findings.stats.proven.files > 0 {
        t!("empty-none-left")
    } else {
        t!("empty-none-found")
    };
    widgets::empty_state(ui, Icon::CircleCheck, &headline, &detail.join(" "));
    ui.vertical_centered(|ui| {
        if button(t!("details-title")).clicked(ui) {
            view.open(Sheet::ScanDetails);
        }
        menus::show_intentional(ui, view, results);
    });
}
