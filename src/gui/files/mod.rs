//! The All files screen, which is also where groups appear during a scan.

mod filters;
mod menu;
mod preview;
mod row;
mod table;

use eframe::egui::{CentralPanel, Frame, Label, Panel, Popup, Ui};

pub use filters::SEARCH;
pub use menu::{folder as folder_menu, overrule as overrule_menu, overrule_words};

use super::sheets::Sheet;
use super::theme::{CONTROL_HEIGHT, colors};
use super::widgets::{self, Icon, Look, button, icon_button};
use super::{View, progress};
use crate::plan::Marking;
use crate::report::sentences;
use crate::review::{Command, MarkCommand, Results, TableCommand};
use crate::text;

#[derive(Default)]
pub struct Files {
    filters: filters::Filters,
    table: table::Table,
}

impl Files {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        progress::scanning(ui, view);
        let Some(results) = view
            .review
            .results
            .as_ref()
            .filter(|results| !results.groups.is_empty())
        else {
            return nothing_found(ui, view);
        };
        Panel::top("tools")
            .frame(widgets::bar_frame(ui))
            .show(ui, |ui| {
                tools(ui, view, results, &mut self.filters);
                self.filters.show(ui, view, results);
            });
        Panel::bottom("footer")
            .frame(widgets::bar_frame(ui))
            .show(ui, |ui| footer(ui, view, results));
        if let Some((row, group)) = results.table.cursor_row() {
            let pane = Panel::right("preview")
                .exact_size((ui.available_width() * 0.25).clamp(244.0, 380.0))
                .resizable(false);
            pane.frame(Frame::new().fill(colors(ui).page).inner_margin(14))
                .show(ui, |ui| preview::show(ui, view, results, row.file(), group));
        }
        CentralPanel::no_frame()
            .frame(Frame::new().fill(colors(ui).surface))
            .show(ui, |ui| self.table.show(ui, view, results));
    }
}

pub fn nothing_found(ui: &mut Ui, view: &mut View) {
    let Some(results) = view
        .review
        .results
        .as_ref()
        .filter(|_| view.review.scanning.is_none())
    else {
        return widgets::empty_state(
            ui,
            Icon::Search,
            "Looking for copies",
            "They appear here as soon as they are proven, the largest first.",
        );
    };
    let findings = &results.findings;
    let mut detail = vec![format!(
        "Twinfold looked at {}.",
        text::count(findings.stats.files, "file")
    )];
    detail.extend(sentences::skipped(findings));
    detail.extend((!findings.problems.is_empty()).then(|| {
        format!(
            "{} could not be read.",
            text::number(findings.problems.len())
        )
    }));
    let headline = if findings.stats.proven.files > 0 {
        "No copies are left"
    } else {
        "No copies found"
    };
    widgets::empty_state(ui, Icon::CircleCheck, headline, &detail.join(" "));
    ui.vertical_centered(|ui| {
        if button("Scan details").clicked(ui) {
            *view.sheet = Some(Sheet::ScanDetails);
        }
        intentional(ui, view, results);
    });
}

fn tools(ui: &mut Ui, view: &mut View, results: &Results, filters: &mut filters::Filters) {
    ui.horizontal(|ui| {
        let mut mark = |is_clicked: bool, command| {
            view.commands
                .extend(is_clicked.then_some(Command::Mark(command)))
        };
        let look = if results.ticked.files == 0 {
            Look::Primary
        } else {
            Look::Plain
        };
        mark(
            button("Mark the extra copies")
                .icon(Icon::ListChecks)
                .look(look)
                .clicked(ui),
            MarkCommand::Shown(Marking::Leftovers),
        );
        let filed_twice = button("Also those filed twice").show(ui);
        let hint =
            "Ticks the leftovers, and the copies that are filed in two places. Needed copies stay.";
        mark(
            filed_twice.on_hover_text(hint).clicked(),
            MarkCommand::Shown(Marking::Extras),
        );
        mark(
            button("Untick all")
                .enabled(results.ticked.files > 0 || !results.choices.kept.is_empty())
                .clicked(ui),
            MarkCommand::Clear,
        );
        ui.spacing_mut().item_spacing.x = 2.0;
        mark(
            icon_button(Icon::Undo2, "Undo ticks")
                .enabled(!results.mark_history.undo.is_empty())
                .clicked(ui),
            MarkCommand::Undo,
        );
        mark(
            icon_button(Icon::Redo2, "Redo ticks")
                .enabled(!results.mark_history.redo.is_empty())
                .clicked(ui),
            MarkCommand::Redo,
        );
        Popup::menu(&icon_button(Icon::Ellipsis, "More").show(ui))
            .show(|ui| more(ui, view, results));
        ui.spacing_mut().item_spacing.x = super::theme::GAP;
        ui.add_space((ui.available_width() - filters::WIDTH).max(0.0));
        filters.search(ui, view, results);
    });
}

fn more(ui: &mut Ui, view: &mut View, results: &Results) {
    if ui.button("Keep rules…").clicked() {
        *view.sheet = Some(Sheet::KeepRules(String::new()));
    }
    if ui.button("Export what is shown…").clicked() {
        *view.sheet = Some(Sheet::Export(view.path(&view.review.home.join("copies"))));
    }
    intentional(ui, view, results);
    if results.chooser.roots().len() > 1 {
        ui.separator();
        super::start::matching(ui, view);
        ui.separator();
    }
    for (label, is_collapsed) in [("Collapse all groups", true), ("Expand all groups", false)] {
        if ui.button(label).clicked() {
            view.send(Command::Table(TableCommand::CollapseAll(is_collapsed)));
        }
    }
}

fn intentional(ui: &mut Ui, view: &mut View, results: &Results) {
    if results.intentional > 0 {
        menu::item(
            ui,
            view,
            format!(
                "Show {} again",
                text::count(results.intentional, "intentional group")
            ),
            || Command::ForgetIntentional,
        );
    }
}

fn footer(ui: &mut Ui, view: &mut View, results: &Results) {
    let (findings, ticked) = (&results.findings, results.ticked);
    let summary = |ui: &mut Ui, view: &mut View| {
        let (groups, space) = (
            text::count(results.groups.len(), "group"),
            text::size(results.rulings.spare_bytes.max(ticked.bytes)),
        );
        ui.add(Label::new(widgets::strong(match ticked.files {
            0 => format!("{groups}, {space} to get back"),
            files => format!(
                "{} ticked, {} of {space}",
                text::count(files, "copy"),
                text::size(ticked.bytes)
            ),
        })));
        let skipped = text::number(findings.skipped.values().sum::<u64>());
        let icon = if findings.problems.is_empty() {
            Icon::Info
        } else {
            Icon::TriangleAlert
        };
        if button(format!(
            "{skipped} skipped, {} unreadable",
            text::number(findings.problems.len())
        ))
        .icon(icon)
        .look(Look::Quiet)
        .clicked(ui)
        {
            *view.sheet = Some(Sheet::ScanDetails);
        }
    };
    widgets::split(ui, CONTROL_HEIGHT + 4.0, view, summary, |ui, view| {
        let label = if ticked.files == 0 {
            "Remove copies…".into()
        } else {
            format!("Remove {}…", text::count(ticked.files, "copy"))
        };
        let look = if ticked.files == 0 {
            Look::Plain
        } else {
            Look::Primary
        };
        if button(label)
            .icon(Icon::Trash)
            .look(look)
            .height(CONTROL_HEIGHT + 4.0)
            .enabled(ticked.files > 0)
            .clicked(ui)
        {
            view.send(Command::AskToRemove);
        }
    });
}
