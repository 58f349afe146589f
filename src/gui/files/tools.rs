//! The buttons above the table, and its footer.

use eframe::egui::{Popup, Ui};

use crate::gui::sheet::Sheet;
use crate::gui::theme::{FOOTER_HEIGHT, GAP};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, icon_button};
use crate::gui::{menus, options};
use crate::messages::{Size, t};
use crate::plan::Marking;
use crate::review::{ConfirmCommand, MarkCommand, Results, TableCommand};

pub(crate) fn marking(ui: &mut Ui, view: &mut View, results: &Results) {
    let has_ticks = results.ticked.files > 0;
    let leftovers = button(t!("table-mark-leftovers"))
        .icon(Icon::ListChecks)
        .look(if has_ticks {
            Look::Plain
        } else {
            Look::Primary
        });
    if leftovers.clicked(ui) {
        view.send(MarkCommand::Shown(Marking::Leftovers));
    }
    let filed_twice = button(t!("table-mark-filed")).show(ui);
    if filed_twice
        .on_hover_text(t!("table-mark-filed-hint"))
        .clicked()
    {
        view.send(MarkCommand::Shown(Marking::Extras));
    }
    let has_choices = has_ticks || !results.choices.kept.is_empty();
    if button(t!("button-untick-all"))
        .enabled(has_choices)
        .clicked(ui)
    {
        view.send(MarkCommand::Clear);
    }
    ui.spacing_mut().item_spacing.x = 2.0;
    let undo = icon_button(Icon::Undo2, t!("table-undo"));
    if undo
        .enabled(!results.mark_history.undo.is_empty())
        .clicked(ui)
    {
        view.send(MarkCommand::Undo);
    }
    let redo = icon_button(Icon::Redo2, t!("table-redo"));
    if redo
        .enabled(!results.mark_history.redo.is_empty())
        .clicked(ui)
    {
        view.send(MarkCommand::Redo);
    }
    let more = icon_button(Icon::Ellipsis, t!("table-more")).show(ui);
    Popup::menu(&more).show(|ui| more_menu(ui, view, results));
    ui.spacing_mut().item_spacing.x = GAP;
}

fn more_menu(ui: &mut Ui, view: &mut View, results: &Results) {
    if widgets::menu_entry(ui, t!("table-keep-rules")) {
        view.open(Sheet::KeepRules {
            typed: String::new(),
        });
    }
    if widgets::menu_entry(ui, t!("table-export")) {
        let typed = view.path(&view.review.home.join("copies"));
        view.open(Sheet::Export { typed });
    }
    menus::show_intentional(ui, view, results);
    if results.chooser.roots().len() > 1 {
        ui.separator();
        let sent = view.commands.len();
        options::matching(ui, view);
        if view.commands.len() > sent {
            ui.close();
        }
        ui.separator();
    }
    let collapse = |is_collapsed| TableCommand::CollapseAll(is_collapsed).into();
    menus::entry(ui, view, t!("table-collapse-all"), collapse(true));
    menus::entry(ui, view, t!("table-expand-all"), collapse(false));
}

pub(crate) fn summary(ui: &mut Ui, view: &mut View, results: &Results) {
    let ticked = results.ticked;
    let spare = Size(results.rulings.spare_bytes.max(ticked.bytes));
    ui.label(widgets::strong(match ticked.files {
        0 => t!("table-summary", count = results.groups.len(), spare = spare),
        count => t!(
            "table-summary-ticked",
            count = count,
            size = Size(ticked.bytes),
            spare = spare
        ),
    }));
    let findings = &results.findings;
    let skipped: u64 = findings.skipped.values().sum();
    let icon = if findings.problems.is_empty() {
        Icon::Info
    } else {
        Icon::TriangleAlert
    };
    let details = button(t!(
        "table-left-out",
        skipped = skipped,
        unreadable = findings.problems.len()
    ));
    if details.icon(icon).look(Look::Quiet).clicked(ui) {
        view.open(Sheet::ScanDetails);
    }
}

pub(crate) fn remove_button(ui: &mut Ui, view: &mut View, results: &Results) {
    let remove = match results.ticked.files {
        0 => button(t!("table-remove")).enabled(false),
        count => button(t!("button-remove-copies", count = count)).look(Look::Primary),
    };
    if remove.icon(Icon::Trash).height(FOOTER_HEIGHT).clicked(ui) {
        view.send(ConfirmCommand::AskToRemove);
    }
}
