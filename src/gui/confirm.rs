//! The confirmation: what goes, how, and what will be skipped.

use eframe::egui::{RichText, ScrollArea, Ui};

use super::View;
use super::sheets::Sheet;
use super::theme::{self, GAP, colors};
use super::widgets::{self, Icon, Look, button};
use crate::model::Operation;
use crate::report::sentences;
use crate::review::{Command, Confirm, Picking, Proposal, Subject};
use crate::text;

const FOLDERS_SHOWN: usize = 5;

const CHOICES: [(Operation, &str, &str); 6] = [
    (
        Operation::Trash,
        "Move to the Trash",
        "They wait there until you empty it.",
    ),
    (
        Operation::Delete,
        "Delete permanently",
        "Frees the space now. Undo needs the kept copy.",
    ),
    (
        Operation::Reflink,
        "Replace with clones",
        "Recommended over links: edits stay apart.",
    ),
    (
        Operation::Hardlink,
        "Replace with hard links",
        "Every name stays. Editing one will change all.",
    ),
    (
        Operation::Symlink,
        "Replace with symbolic links",
        "They break if the kept copy is moved.",
    ),
    (
        Operation::Move,
        "Move to a folder",
        "Their folders are made again there.",
    ),
];

#[derive(Default)]
pub struct Dialog {
    /// What is being chosen and typed, which a snapshot may lag behind.
    draft: Option<Proposal>,
}

impl Dialog {
    pub fn show(&mut self, ui: &Ui, view: &mut View, is_current: bool) {
        let Some(confirm) = &view.review.confirm else {
            return self.draft = None;
        };
        if is_current {
            self.draft = None;
        }
        let draft = self.draft.get_or_insert_with(|| confirm.proposal.clone());
        let before = draft.clone();
        let room = ui.ctx().content_rect().height() - 170.0;
        let wants_to_close = widgets::dialog(ui, "confirm", 620.0, |ui| {
            ScrollArea::vertical()
                .max_height(room)
                .min_scrolled_height(room)
                .show(ui, |ui| body(ui, view, confirm, draft));
            ui.add_space(GAP);
            buttons(
                ui,
                view,
                confirm,
                confirm.is_ready() && *draft == confirm.proposal,
            );
        });
        if wants_to_close {
            view.send(Command::CancelConfirm);
        } else if *draft != before {
            view.send(Command::Propose(draft.clone()));
        }
    }
}

fn body(ui: &mut Ui, view: &mut View, confirm: &Confirm, draft: &mut Proposal) {
    let forecast = &confirm.forecast;
    let what = format!(
        "{} ({})",
        text::count(forecast.promise.files, "copy"),
        text::size(forecast.promise.bytes)
    );
    match &confirm.subject {
        Subject::Retire(inventory) => {
            widgets::heading(
                ui,
                format!(
                    "{}?",
                    sentences::retirement(inventory, &text::last_name(&inventory.folder))
                ),
            );
            if inventory.saved.files > 0 {
                widgets::weak(
                    ui,
                    "What exists only there is moved to this folder, keeping its tree:",
                );
                target(ui, view, "Folder to save them to", draft);
            }
            widgets::weak(
                ui,
                format!("Each of the other {what} is compared with its kept copy again first."),
            );
        }
        Subject::Near { what, .. } => {
            let what = format!(
                "{} ({})",
                text::count(forecast.promise.files, what),
                text::size(forecast.promise.bytes)
            );
            widgets::heading(ui, format!("{}?", confirm.proposal.operation.order(&what)));
            widgets::caution(
                ui,
                "There is no exact copy of what goes. Once it is deleted from there, undo cannot rebuild it.",
            );
            widgets::weak(
                ui,
                "Nothing moves unless it and what stays in its place are unchanged.",
            );
        }
        Subject::Clones(_) => {
            widgets::heading(ui, format!("Share the space of {what}?"));
            widgets::weak(ui, "Every file stays where it is, and works as before.");
        }
        Subject::Marks(_) => {
            widgets::heading(ui, format!("{}?", confirm.proposal.operation.order(&what)));
            widgets::weak(ui, "Each is compared with its kept copy again first.");
        }
    }
    folders(ui, view, confirm);
    choices(ui, view, confirm, draft);
    if let Some(first) = confirm.needed.first() {
        let count = confirm.needed.len();
        let warning = format!(
            "{} {} needed, such as {} ({}). What relies on {} may stop working.",
            text::count(count, "ticked copy"),
            text::agree(count, "is", "are"),
            text::last_name(&first.path),
            first.reason,
            text::agree(count, "it", "them"),
        );
        listed_caution(
            ui,
            view,
            warning,
            Sheet::Problems("These are needed where they are", confirm.needed.clone()),
        );
    }
    if confirm.hidden > 0 {
        widgets::caution(
            ui,
            format!(
                "This includes {} that the filter hides.",
                text::count(confirm.hidden, "ticked copy")
            ),
        );
    }
    confirm
        .objection
        .as_ref()
        .inspect(|objection| widgets::caution(ui, *objection));
    if let Some(skipped) = forecast
        .skipped
        .as_ref()
        .filter(|skipped| !skipped.is_empty())
    {
        let others = if skipped.iter().all(|it| it.reason == skipped[0].reason) {
            ""
        } else {
            ", and other reasons"
        };
        let warning = format!(
            "{} will be skipped: {}{others}.",
            text::number(skipped.len()),
            skipped[0].reason
        );
        listed_caution(
            ui,
            view,
            warning,
            Sheet::Problems("These will be skipped", skipped.clone()),
        );
    }
}

fn listed_caution(ui: &mut Ui, view: &mut View, warning: String, list: Sheet) {
    let warning = |ui: &mut Ui, _: &mut View| widgets::caution(ui, warning);
    widgets::split(ui, 26.0, view, warning, |ui, view| {
        if button("Show which").height(26.0).clicked(ui) {
            *view.sheet = Some(list);
        }
    });
}

fn folders(ui: &mut Ui, view: &mut View, confirm: &Confirm) {
    let frame = eframe::egui::Frame::new()
        .fill(colors(ui).page)
        .corner_radius(theme::RADIUS)
        .inner_margin(10);
    let lines = confirm
        .forecast
        .by_folder
        .iter()
        .map(|(folder, tally)| (view.path(folder), *tally));
    if lines.len() > 0 {
        frame.show(ui, |ui| widgets::folder_lines(ui, lines, FOLDERS_SHOWN));
    }
}

fn choices(ui: &mut Ui, view: &mut View, confirm: &Confirm, draft: &mut Proposal) {
    eframe::egui::Grid::new("actions")
        .spacing([18.0, 3.0])
        .show(ui, |ui| {
            for (operation, label, sentence) in CHOICES {
                if confirm.offers(operation) {
                    let ink = if operation == Operation::Delete {
                        colors(ui).danger
                    } else {
                        colors(ui).text
                    };
                    widgets::radio(ui, &mut draft.operation, operation, label, ink);
                    ui.label(RichText::new(sentence).weak());
                    ui.end_row();
                }
            }
        });
    if draft.operation == Operation::Move {
        target(ui, view, "Folder to move them to", draft);
    }
    if draft.operation == Operation::Symlink {
        widgets::checkbox(
            ui,
            &mut draft.absolute_links,
            "Use absolute paths in the links",
        );
    }
    if draft.operation.removes_name() && matches!(confirm.subject, Subject::Marks(_)) {
        widgets::checkbox(
            ui,
            &mut draft.remove_emptied,
            "Also remove the folders that this leaves empty",
        );
    }
    if view.review.settings.vault.is_some() {
        widgets::checkbox(
            ui,
            &mut draft.uses_vault,
            "First put one copy of each in the vault",
        );
    }
}

fn target(ui: &mut Ui, view: &mut View, name: &str, draft: &mut Proposal) {
    ui.horizontal(|ui| {
        widgets::field(
            ui,
            name,
            name,
            &mut draft.target,
            ui.available_width() - 120.0,
        );
        if button("Choose…").icon(Icon::FolderOpen).clicked(ui) {
            view.send(Command::Pick(Picking::MoveTarget));
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View, confirm: &Confirm, is_ready: bool) {
    let operation = confirm.proposal.operation;
    let promise = |ui: &mut Ui, _: &mut View| {
        drop(widgets::weak(
            ui,
            sentences::space_promise(operation, confirm.forecast.promise.bytes),
        ))
    };
    widgets::split(ui, 36.0, view, promise, |ui, view| {
        let (label, look) = match operation {
            Operation::Delete => ("Delete", Look::Danger),
            _ if matches!(confirm.subject, Subject::Retire(_)) => ("Remove folder", Look::Primary),
            Operation::Trash => ("Move to Trash", Look::Primary),
            Operation::Move => ("Move", Look::Primary),
            _ => ("Replace them", Look::Primary),
        };
        if button(label)
            .look(look)
            .height(36.0)
            .enabled(is_ready)
            .clicked(ui)
        {
            view.send(Command::RunConfirmed);
        }
        if button("Cancel").height(36.0).clicked(ui) {
            view.send(Command::CancelConfirm);
        }
    });
}
