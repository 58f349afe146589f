//! The Folder screen: can I delete this folder?

mod preview;
mod tree;

use eframe::egui::{Align, Layout, Panel, Rect, Ui, UiBuilder};

use super::lists;
use super::theme::GAP;
use super::view::View;
use super::widgets::{self, Icon, Look, button, field};
use crate::messages::{Size, t};
use crate::model::Overrule;
use crate::plan::Inventory;
use crate::report::{merging, sentences};
use crate::review::{
    Checklist, DesktopCommand, FolderCheck, FolderCommand, Picking, SettingsCommand,
};
use crate::text;

pub(super) const SEARCH: &str = "search only here";
const PLACES_SHOWN: usize = 8;
/// The share of the width that the tree takes beside the preview.
const TREE_SHARE: f32 = 0.62;
/// What a card's frame adds to the height of its contents.
const CARD_MARGINS: f32 = 28.0;

#[derive(Default)]
pub(crate) struct Folder {
    typed: String,
    search: String,
    /// The item in the preview.
    chosen: Option<usize>,
}

impl Folder {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let Some(check) = &view.review.folder else {
            self.ask(ui, view);
            return;
        };
        let Some(list) = &check.checklist else {
            *self = Self::default();
            checking(ui, view, check);
            return;
        };
        let inventory = &*list.inventory;
        widgets::bar(ui, Panel::bottom("folder actions"), |ui| {
            actions(ui, view, list)
        });
        if inventory.saved.files > 0 {
            widgets::column(ui, 1300.0, |ui| {
                answer(ui, view, check, inventory);
                self.only_here(ui, view, list);
            });
            return;
        }
        widgets::page(ui, "folder", 900.0, |ui| {
            answer(ui, view, check, inventory);
            if !inventory.places.is_empty() {
                ui.label(widgets::strong(t!("check-places")));
                widgets::card(ui, |ui| {
                    lists::folders(ui, view, &inventory.places, PLACES_SHOWN)
                });
            }
        });
    }

    fn only_here(&mut self, ui: &mut Ui, view: &mut View, list: &Checklist) {
        ui.add_space(GAP);
        let room = ui.available_rect_before_wrap();
        let (left, mut right) = room.split_left_right_at_fraction(TREE_SHARE);
        right.min.x += 1.5 * GAP;
        let first = list.lines.first().map(|line| list.items_of(line)[0]);
        self.chosen = self.chosen.or(first);
        card_in(ui, left, "tree", |ui| {
            let width = ui.available_width();
            let search = field(SEARCH, t!("sort-search"));
            if search.show(ui, &mut self.search, width).changed() {
                view.send(FolderCommand::Search(self.search.clone()));
            }
            tree::show(ui, view, list, &mut self.chosen);
        });
        card_in(ui, right, "preview", |ui| {
            let inventory = &list.inventory;
            if let Some(item) = self.chosen.and_then(|at| inventory.items.get(at)) {
                let height = (ui.available_height() * 0.45).min(ui.available_width() * 0.75);
                preview::show(ui, view, item, height);
            }
            let lines = ((ui.available_height() - 36.0) / 24.0) as usize;
            if lines > 0 && !inventory.places.is_empty() {
                ui.separator();
                ui.label(widgets::strong(t!("check-places-of-rest")));
                lists::folders(ui, view, &inventory.places, lines.min(PLACES_SHOWN));
            }
        });
    }

    fn ask(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::page(ui, "folder", 700.0, |ui| {
            ui.add_space(36.0);
            widgets::title(ui, t!("check-title"));
            widgets::weak(ui, t!("check-explanation"));
            ui.add_space(GAP);
            widgets::card(ui, |ui| {
                let folder = field("folder to check", t!("check-field")).hint(t!("check-hint"));
                if let Some(typed) = folder.leads().entry(ui, &mut self.typed, t!("check-start")) {
                    view.send(FolderCommand::Check(typed.into()));
                }
                if button(t!("check-choose"))
                    .icon(Icon::FolderOpen)
                    .clicked(ui)
                {
                    view.send(DesktopCommand::Pick(Picking::FolderToCheck));
                }
            });
        });
    }
}

fn card_in(ui: &mut Ui, rect: Rect, id: &'static str, contents: impl FnOnce(&mut Ui)) {
    let builder = UiBuilder::new()
        .id_salt(id)
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    widgets::card(&mut ui.new_child(builder), |ui| {
        ui.set_height((rect.height() - CARD_MARGINS).max(0.0));
        contents(ui);
    });
}

fn checking(ui: &mut Ui, view: &mut View, check: &FolderCheck) {
    let progress = check.control.progress();
    widgets::column(ui, 700.0, |ui| {
        ui.add_space(36.0);
        widgets::title(
            ui,
            t!("check-running", folder = text::last_name(&check.folder)),
        );
        widgets::weak(
            ui,
            t!(
                "check-progress",
                stage = progress.stage.label(),
                progress = sentences::progress(&progress)
            ),
        );
        widgets::progress_bar(ui, progress.fraction());
        if button(t!("button-stop")).icon(Icon::Square).clicked(ui) {
            view.send(FolderCommand::Forget);
        }
    });
}

fn actions(ui: &mut Ui, view: &mut View, list: &Checklist) {
    let inventory = &list.inventory;
    let label = match list.ticked {
        0 => t!("check-remove"),
        count => t!("check-save-and-remove", count = count),
    };
    let remove = button(label)
        .icon(Icon::FolderMinus)
        .look(Look::Primary)
        .leads()
        .height(36.0)
        .enabled(inventory.obstacles.is_empty() && inventory.objection.is_none());
    widgets::from_right(ui, 36.0, |ui| {
        if remove.clicked(ui) {
            view.send(FolderCommand::AskToRetire);
        }
        widgets::from_left(ui, |ui| {
            if button(t!("check-leave")).icon(Icon::ArrowLeft).clicked(ui) {
                view.send(FolderCommand::Forget);
            }
            if list.unticked > 0 {
                widgets::weak(ui, t!("sort-unticked", count = list.unticked));
            }
        });
    });
}

fn answer(ui: &mut Ui, view: &mut View, check: &FolderCheck, inventory: &Inventory) {
    widgets::title(ui, sentences::folder_verdict(inventory));
    if let Some(sorts) = merging::sorts(inventory) {
        ui.label(widgets::strong(sorts));
    }
    let with_copies = inventory
        .saved
        .files
        .saturating_sub(inventory.missing.files);
    if with_copies > 0 {
        widgets::weak(ui, t!("sort-with-copies", count = with_copies));
    }
    let within = view.paths(&check.within, &t!("check-home-folder"));
    widgets::weak(
        ui,
        t!(
            "check-scope",
            folder = view.path(&check.folder),
            count = inventory.total.files,
            size = Size(inventory.total.bytes),
            others = within
        ),
    );
    warnings(ui, view, inventory);
    if !inventory.obstacles.is_empty() {
        widgets::card(ui, |ui| {
            lists::problems(ui, view, &inventory.obstacles, 90.0)
        });
    }
}

fn warnings(ui: &mut Ui, view: &mut View, inventory: &Inventory) {
    // The title names a dependence already.
    if inventory.dependence.is_none()
        && let Some(objection) = &inventory.objection
    {
        widgets::caution(ui, objection.to_string());
    }
    if let Some(warning) = merging::only_second_copy(inventory) {
        widgets::caution(ui, warning);
    }
    if let Some(warning) = sentences::broken_links(inventory) {
        widgets::caution(ui, warning);
    }
    if let Some(remark) = sentences::litter_to_go(inventory) {
        widgets::weak(ui, remark);
    }
    if let Some(dependence) = &inventory.dependence
        && let Some(folder) = &dependence.lifted_by
        && button(t!("check-as-plain-files")).clicked(ui)
    {
        view.send(SettingsCommand::Overrule(
            folder.clone(),
            Some(Overrule::Filed),
        ));
        view.send(FolderCommand::Check(inventory.folder.clone()));
    }
}
