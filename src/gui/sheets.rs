//! Dialogs that only inform or adjust, and so need no place in the review's state.

use std::sync::Arc;

use eframe::egui::{Grid, Label, RichText, ScrollArea, Ui};

use super::compare::Comparison;
use super::theme::GAP;
use super::widgets::{self, Icon, button, icon_button};
use super::{View, keep_rules, shortcuts};
use crate::model::{Findings, Problem};
use crate::report::{Format, sentences};
use crate::review::Command;
use crate::text;

#[derive(Clone)]
pub enum Sheet {
    Shortcuts,
    ScanDetails,
    /// With the folder or pattern that is being typed.
    KeepRules(String),
    /// With the path that is being typed.
    Export(String),
    Compare(Comparison),
    Problems(&'static str, Arc<[Problem]>),
}

pub fn show(ui: &Ui, view: &mut View) {
    let Some(mut sheet) = view.sheet.take() else {
        return;
    };
    let title = match sheet {
        Sheet::Shortcuts => "Keyboard shortcuts",
        Sheet::ScanDetails => "Scan details",
        Sheet::KeepRules(_) => "Which copy is kept",
        Sheet::Export(_) => "Export what is shown",
        Sheet::Compare(_) => "Side by side",
        Sheet::Problems(title, _) => title,
    };
    let (mut is_closed, room) = (false, ui.ctx().content_rect().height() - 170.0);
    let width = if matches!(sheet, Sheet::Compare(_)) {
        ui.ctx().content_rect().width() - 110.0
    } else {
        680.0
    };
    let wants_to_close = widgets::dialog(ui, title, width, |ui| {
        widgets::split(
            ui,
            32.0,
            &mut is_closed,
            |ui, _| widgets::heading(ui, title),
            |ui, is_closed| {
                *is_closed = icon_button(Icon::X, "Close").clicked(ui);
            },
        );
        ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .auto_shrink([false, true])
            .show(ui, |ui| match &mut sheet {
                Sheet::Shortcuts => shortcuts::sheet(ui),
                Sheet::ScanDetails => view
                    .review
                    .results
                    .iter()
                    .for_each(|results| scan_details(ui, view, &results.findings)),
                Sheet::KeepRules(typed) => keep_rules::show(ui, view, typed),
                Sheet::Export(typed) => is_closed |= export(ui, view, typed),
                Sheet::Compare(comparison) => comparison.show(ui, view, room),
                Sheet::Problems(_, list) => problems(ui, view, list, room),
            });
    });
    *view.sheet = (!is_closed && !wants_to_close).then_some(sheet);
}

/// Says whether it was asked for.
fn export(ui: &mut Ui, view: &mut View, typed: &mut String) -> bool {
    widgets::weak(
        ui,
        "CSV opens in a spreadsheet. JSON can be given to `twinfold clean --report`.",
    );
    let sent = view.commands.len();
    ui.horizontal(|ui| {
        widgets::field(ui, "File to write", "File to write", typed, 420.0);
        for (label, ending, format) in [
            ("Save as CSV", "csv", Format::Csv),
            ("Save as JSON", "json", Format::Json),
        ] {
            if button(label).enabled(!typed.trim().is_empty()).clicked(ui) {
                let is_bare = std::path::Path::new(typed).extension().is_none()
                    && !typed.ends_with(['"', '\'']);
                view.send(Command::Export(
                    if is_bare {
                        format!("{}.{ending}", typed.trim())
                    } else {
                        typed.clone()
                    }
                    .into(),
                    format,
                ));
            }
        }
    });
    view.commands.len() > sent
}

fn scan_details(ui: &mut Ui, view: &View, findings: &Findings) {
    let table = |ui: &mut Ui, name: &str, lines: Vec<(String, String)>| {
        Grid::new(name)
            .spacing([24.0, 0.0])
            .min_col_width(280.0)
            .show(ui, |ui| {
                for (label, figures) in lines {
                    ui.label(RichText::new(label).weak());
                    ui.label(figures);
                    ui.end_row();
                }
            });
    };
    let details = sentences::scan_details(findings).into_iter();
    table(
        ui,
        "stages",
        details
            .map(|(label, figures)| (label.into(), figures))
            .collect(),
    );
    if !findings.skipped.is_empty() {
        ui.add_space(GAP);
        ui.label(widgets::strong("Skipped (a folder counts once)"));
        table(
            ui,
            "skipped",
            findings
                .skipped
                .iter()
                .map(|(kind, &count)| (kind.label(), text::number(count)))
                .collect(),
        );
    }
    if !findings.problems.is_empty() {
        ui.add_space(GAP);
        ui.label(widgets::strong("Could not be read"));
        problems(ui, view, &findings.problems, 190.0);
    }
}

pub fn problems(ui: &mut Ui, view: &View, problems: &[Problem], most_height: f32) {
    lines(ui, problems.len(), most_height, |at| {
        (
            view.path(&problems[at].path),
            problems[at].reason.to_string(),
        )
    });
}

/// A list of paths, each with a remark below it.
pub fn lines(
    ui: &mut Ui,
    count: usize,
    most_height: f32,
    line: impl Fn(usize) -> (String, String),
) {
    const HEIGHT: f32 = 44.0;
    let height = (count as f32 * HEIGHT).min(most_height);
    let area = ScrollArea::vertical()
        .id_salt("lines")
        .max_height(height)
        .min_scrolled_height(height);
    widgets::rows(ui, area, count, HEIGHT, |ui, at, rect| {
        let (path, remark) = line(at);
        widgets::in_row(ui, rect.expand2(eframe::egui::vec2(GAP, 0.0)), at, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(path).truncate());
                ui.add(Label::new(RichText::new(remark).weak()).truncate());
            });
        });
    });
}
