//! What each stage of the scan ruled out, and what it skipped or could not read.

use eframe::egui::Ui;

use crate::gui::theme::GAP;
use crate::gui::view::View;
use crate::gui::{lists, widgets};
use crate::messages::{self, t};
use crate::report::sentences;

pub(crate) fn show(ui: &mut Ui, view: &View) {
    let Some(results) = &view.review.results else {
        return;
    };
    let findings = &results.findings;
    widgets::two_columns(ui, "stages", sentences::scan_details(findings));
    if !findings.skipped.is_empty() {
        ui.add_space(GAP);
        ui.label(widgets::strong(t!("details-skipped")));
        let skipped = findings.skipped.iter();
        let lines = skipped.map(|(kind, &count)| (kind.label(), messages::number(count)));
        widgets::two_columns(ui, "skipped", lines);
    }
    if !findings.problems.is_empty() {
        ui.add_space(GAP);
        ui.label(widgets::strong(t!("details-unreadable")));
        lists::problems(ui, view, &findings.problems, 190.0);
    }
}
