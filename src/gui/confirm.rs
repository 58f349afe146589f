//! The confirmation: what goes, how, and what will be skipped.

use std::sync::Arc;

use eframe::egui::{Align, Layout, Ui};

use super::plan;
use super::sheet::Sheet;
use super::view::View;
use super::widgets::{self, Icon, Look, button, field};
use crate::messages::{Size, t};
use crate::model::{Operation, Problem, Tally};
use crate::plan::Inventory;
use crate::report::removal;
use crate::report::sentences;
use crate::review::{
    Confirm, ConfirmCommand, DesktopCommand, NearKind, Picking, Proposal, Subject, VaultCommand,
};
use crate::text;
use crate::workflow::Destination;

const WIDTH: f32 = 1100.0;
/// The dialog's own, and what is left of the window above and below it.
const MARGINS: f32 = 64.0;
const BUTTON_HEIGHT: f32 = 36.0;

#[derive(Default)]
pub(crate) struct Dialog {
    /// What is being chosen and typed, which a snapshot may lag behind.
    draft: Option<Proposal>,
    search: String,
    /// How many rows the list has room for, if the window is high enough.
    rows: usize,
    /// The height of all but the list in the last frame. The list gets the rest.
    beside_list: f32,
}

impl Dialog {
    /// `is_current` says that the snapshot reflects every command so far.
    pub(crate) fn show(&mut self, ui: &Ui, view: &mut View, is_current: bool) {
        if is_current || view.review.confirm.is_none() {
            self.draft = None;
        }
        let Some(confirm) = &view.review.confirm else {
            self.search.clear();
            self.rows = 0;
            return;
        };
        let draft = self.draft.get_or_insert_with(|| confirm.proposal.clone());
        let before = draft.clone();
        self.rows = plan::rows_wanted(&confirm.tree, self.rows);
        let room = ui.ctx().content_rect().height() - MARGINS - self.beside_list;
        let wants_to_close = widgets::dialog(ui, "confirm", WIDTH, |ui| {
            let top = ui.cursor().top();
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                plan::tools(ui, view, &confirm.tree, &mut self.search);
                ui.vertical(|ui| question(ui, view, confirm, draft));
            });
            let list = plan::show(ui, view, confirm, self.rows, room);
            warnings(ui, view, confirm);
            operations(ui, confirm, draft);
            operation_options(ui, view, confirm, draft);
            let is_ready = confirm.is_ready() && *draft == confirm.proposal;
            buttons(ui, view, confirm, is_ready);
            let beside_list = (ui.cursor().top() - top - list).round();
            if (beside_list - self.beside_list).abs() > 1.0 {
                self.beside_list = beside_list;
                ui.ctx().request_repaint();
            }
        });
        if wants_to_close {
            view.send(ConfirmCommand::Cancel);
        } else if *draft != before {
            view.send(ConfirmCommand::Propose(draft.clone()));
        }
    }
}

fn question(ui: &mut Ui, view: &mut View, confirm: &Confirm, draft: &mut Proposal) {
    let promise = confirm.forecast.promise;
    let operation = confirm.proposal.operation;
    match &confirm.subject {
        Subject::Retire(inventory) => retirement(ui, view, inventory, draft),
        Subject::Merge(sides) => super::merge::question(ui, view, sides),
        Subject::Near { kind, .. } => {
            let question = match kind {
                NearKind::Versions(kind) => removal::question(*kind, operation, promise),
                NearKind::Archive => about_archives(operation, promise),
            };
            widgets::heading(ui, question);
            widgets::caution(ui, t!("confirm-near-warning"));
            widgets::weak(ui, t!("confirm-near-check"));
            for sentence in &confirm.forecast.baggage {
                widgets::weak(ui, sentence.clone());
            }
        }
        Subject::Clones(_) => {
            widgets::heading(
                ui,
                t!(
                    "confirm-share",
                    count = promise.files,
                    size = Size(promise.bytes)
                ),
            );
            widgets::weak(ui, t!("confirm-share-detail"));
        }
        Subject::Marks(_) => {
            widgets::heading(ui, about_copies(operation, promise));
            widgets::weak(ui, t!("confirm-copies-check"));
        }
    }
}

fn about_copies(operation: Operation, Tally { files, bytes }: Tally) -> String {
    let size = Size(bytes);
    match operation {
        Operation::Delete => t!("confirm-copies-delete", count = files, size = size),
        Operation::Reflink => t!("confirm-copies-clone", count = files, size = size),
        Operation::Hardlink => t!("confirm-copies-hard-link", count = files, size = size),
        Operation::Symlink => t!("confirm-copies-symlink", count = files, size = size),
        Operation::Move => t!("confirm-copies-move", count = files, size = size),
        Operation::Trash => t!("confirm-copies-trash", count = files, size = size),
        Operation::Save
        | Operation::SaveNotes
        | Operation::Import
        | Operation::RemoveFolder
        | Operation::MakeFolder => {
            unreachable!("{operation:?} is only a step of a run, and is never offered")
        }
    }
}

fn about_archives(operation: Operation, Tally { files, bytes }: Tally) -> String {
    if operation == Operation::Move {
        t!("confirm-archives-move", count = files, size = Size(bytes))
    } else {
        t!("confirm-archives-trash", count = files, size = Size(bytes))
    }
}

fn retirement(ui: &mut Ui, view: &mut View, inventory: &Inventory, draft: &mut Proposal) {
    let folder = text::last_name(&inventory.folder);
    if inventory.saved.files == 0 {
        widgets::heading(ui, t!("confirm-retire", folder = folder));
    } else {
        widgets::heading(
            ui,
            t!(
                "confirm-save-and-retire",
                count = inventory.saved.files,
                folder = folder
            ),
        );
        widgets::weak(ui, t!("confirm-save-detail"));
        target(
            ui,
            view,
            "folder to save to",
            t!("confirm-save-field"),
            draft,
        );
    }
    if let Some(warning) = crate::report::merging::unsaved(inventory) {
        widgets::caution(ui, warning);
    }
    let copies = inventory.copies();
    if copies.files > 0 {
        let size = Size(copies.bytes);
        widgets::weak(
            ui,
            t!("confirm-retire-check", count = copies.files, size = size),
        );
    }
}

/// The ways of going about it, in one quiet line.
fn operations(ui: &mut Ui, confirm: &Confirm, draft: &mut Proposal) {
    let ways = [
        (
            Operation::Trash,
            Icon::Trash2,
            t!("plan-how-trash"),
            t!("confirm-choose-trash"),
        ),
        (
            Operation::Delete,
            Icon::CircleX,
            t!("plan-how-delete"),
            t!("confirm-choose-delete"),
        ),
        (
            Operation::Reflink,
            Icon::Copy,
            t!("plan-how-clone"),
            t!("confirm-choose-clone"),
        ),
        (
            Operation::Hardlink,
            Icon::Link,
            t!("plan-how-hard-link"),
            t!("confirm-choose-hard-link"),
        ),
        (
            Operation::Symlink,
            Icon::Link2,
            t!("plan-how-symlink"),
            t!("confirm-choose-symlink"),
        ),
        (
            Operation::Move,
            Icon::FolderInput,
            t!("plan-how-move"),
            t!("confirm-choose-move"),
        ),
    ];
    let ways: Vec<_> = ways
        .into_iter()
        .filter(|(it, ..)| confirm.offers(*it))
        .collect();
    if ways.len() < 2 {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        for (operation, icon, label, name) in ways {
            let look = if draft.operation == operation {
                Look::Chosen
            } else {
                Look::Quiet
            };
            let way = button(label).icon(icon).named(name).look(look).height(26.0);
            if widgets::room_beside(ui, [&way]) == 0.0 {
                ui.end_row();
            }
            if way.show(ui).on_hover_text(meaning(operation)).clicked() {
                draft.operation = operation;
            }
        }
    });
}

fn meaning(operation: Operation) -> String {
    match operation {
        Operation::Delete => t!("confirm-delete-meaning"),
        Operation::Reflink => t!("confirm-clone-meaning"),
        Operation::Hardlink => t!("confirm-hard-link-meaning"),
        Operation::Symlink => t!("confirm-symlink-meaning"),
        Operation::Move => t!("confirm-move-meaning"),
        _ => t!("confirm-trash-meaning"),
    }
}

fn operation_options(ui: &mut Ui, view: &mut View, confirm: &Confirm, draft: &mut Proposal) {
    if draft.operation == Operation::Move {
        target(
            ui,
            view,
            "folder to move to",
            t!("confirm-move-field"),
            draft,
        );
    }
    let can_empty = draft.operation.removes_name() && matches!(confirm.subject, Subject::Marks(_));
    let has_vault = confirm.vault.is_some();
    let offers_vault = !has_vault && draft.operation == Operation::Delete;
    if !can_empty && !has_vault && !offers_vault && draft.operation != Operation::Symlink {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if draft.operation == Operation::Symlink {
            widgets::checkbox(ui, &mut draft.absolute_links, &t!("confirm-absolute-links"));
        }
        if can_empty {
            widgets::checkbox(ui, &mut draft.remove_emptied, &t!("confirm-remove-emptied"));
        }
        if has_vault {
            widgets::checkbox(ui, &mut draft.uses_vault, &t!("confirm-use-vault"));
        }
        if offers_vault {
            let set_up = button(t!("vault-set-up"))
                .icon(Icon::ShieldCheck)
                .height(26.0);
            let set_up = set_up.show(ui).on_hover_text(t!("vault-offer-detail"));
            if set_up.clicked() {
                view.send(VaultCommand::Open);
            }
        }
    });
    if draft.uses_vault
        && let Some(destination) = confirm.vault.as_ref().and_then(Destination::of)
    {
        let headline = t!("vault-run-leaves", host = &destination.host);
        super::vault::leaving(ui, headline, &destination);
    }
}

fn target(ui: &mut Ui, view: &mut View, id: &'static str, name: String, draft: &mut Proposal) {
    ui.horizontal(|ui| {
        let choose = button(t!("confirm-choose-target")).icon(Icon::FolderOpen);
        let width = widgets::room_beside(ui, [&choose]);
        field(id, name).show(ui, &mut draft.target, width);
        if choose.clicked(ui) {
            view.send(DesktopCommand::Pick(Picking::MoveTarget));
        }
    });
}

fn warnings(ui: &mut Ui, view: &mut View, confirm: &Confirm) {
    if let Some(refusal) = &confirm.edits.refusal {
        widgets::caution(ui, refusal);
    }
    if let Some(first) = confirm.needed.first() {
        let warning = t!(
            "confirm-needed",
            count = confirm.needed.len(),
            name = text::last_name(&first.path),
            reason = first.reason.to_string()
        );
        listed_caution(
            ui,
            view,
            warning,
            t!("confirm-needed-title"),
            &confirm.needed,
        );
    }
    if confirm.hidden > 0 {
        widgets::caution(ui, t!("confirm-hidden", count = confirm.hidden));
    }
    if let Some(objection) = &confirm.objection {
        widgets::caution(ui, objection.to_string());
    }
    if let Some(skipped) = &confirm.forecast.skipped
        && let Some(first) = skipped.first()
    {
        let reason = first.reason.to_string();
        let warning = if skipped.iter().all(|it| it.reason == first.reason) {
            t!("confirm-skipped", count = skipped.len(), reason = reason)
        } else {
            t!(
                "confirm-skipped-variously",
                count = skipped.len(),
                reason = reason
            )
        };
        listed_caution(ui, view, warning, t!("confirm-skipped-title"), skipped);
    }
}

/// A warning with a button that lists the files it is about, under `title`.
fn listed_caution(
    ui: &mut Ui,
    view: &mut View,
    warning: String,
    title: String,
    problems: &Arc<[Problem]>,
) {
    let warning = |ui: &mut Ui| widgets::caution(ui, warning);
    widgets::split(ui, 26.0, warning, |ui| {
        if button(t!("button-show-which")).height(26.0).clicked(ui) {
            view.open(Sheet::problems(title, problems.clone()));
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View, confirm: &Confirm, is_ready: bool) {
    let operation = confirm.proposal.operation;
    let label = match operation {
        Operation::Delete => t!("confirm-run-delete"),
        _ if matches!(confirm.subject, Subject::Retire(_)) => t!("confirm-run-retire"),
        _ if matches!(confirm.subject, Subject::Merge(_)) => t!("merge-run"),
        Operation::Trash => t!("confirm-run-trash"),
        Operation::Move => t!("confirm-run-move"),
        _ => t!("confirm-run-replace"),
    };
    let look = if operation == Operation::Delete {
        Look::Danger
    } else {
        Look::Primary
    };
    let mut promise = sentences::space_promise(operation, confirm.forecast.promise.bytes);
    if confirm.is_all_spared() {
        promise = t!("plan-nothing-ticked");
    } else if !matches!(operation, Operation::Trash | Operation::Move) {
        promise = [promise, meaning(operation)].join(" ");
    }
    let promise = |ui: &mut Ui| widgets::weak(ui, promise);
    widgets::split(ui, BUTTON_HEIGHT, promise, |ui| {
        let run = button(label).look(look).height(BUTTON_HEIGHT);
        let cancel = button(t!("button-cancel")).height(BUTTON_HEIGHT).leads();
        let [cancels, runs] = widgets::in_reading_order(ui, [cancel, run.enabled(is_ready)]);
        if runs {
            view.send(ConfirmCommand::Run);
        }
        if cancels {
            view.send(ConfirmCommand::Cancel);
        }
    });
}
