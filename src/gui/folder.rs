//! The Folder screen: can I delete this folder?

use std::path::Path;

use eframe::egui::{Panel, RichText, Sense, Ui, vec2};

use super::theme::{GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field, icon_button};
use super::{lists, paths, pictures};
use crate::messages::{self, Size, t};
use crate::model::{FileKind, Overrule};
use crate::plan::{Inventory, Item};
use crate::report::sentences;
use crate::review::{DesktopCommand, FolderCheck, FolderCommand, Picking, SettingsCommand};
use crate::text;

const ITEM_HEIGHT: f32 = 56.0;
const THUMBNAIL_EDGE: u16 = 128;
const PLACES_SHOWN: usize = 8;

#[derive(Default)]
pub(crate) struct Folder {
    typed: String,
}

impl Folder {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let Some(check) = &view.review.folder else {
            self.ask(ui, view);
            return;
        };
        let Some(inventory) = &check.inventory else {
            checking(ui, view, check);
            return;
        };
        widgets::bar(ui, Panel::bottom("folder actions"), |ui| {
            actions(ui, view, inventory)
        });
        widgets::page(ui, "folder", 900.0, |ui| answer(ui, view, check, inventory));
    }

    fn ask(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::page(ui, "folder", 700.0, |ui| {
            ui.add_space(36.0);
            widgets::title(ui, t!("check-title"));
            widgets::weak(ui, t!("check-explanation"));
            ui.add_space(GAP);
            widgets::card(ui, |ui| {
                let folder = field("folder to check", t!("check-field")).hint(t!("check-hint"));
                if let Some(typed) = folder.entry(ui, &mut self.typed, t!("check-start")) {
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

fn actions(ui: &mut Ui, view: &mut View, inventory: &Inventory) {
    let label = match inventory.saved.files {
        0 => t!("check-remove"),
        count => t!("check-save-and-remove", count = count),
    };
    let remove = button(label)
        .icon(Icon::FolderMinus)
        .look(Look::Primary)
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
        });
    });
}

fn answer(ui: &mut Ui, view: &mut View, check: &FolderCheck, inventory: &Inventory) {
    widgets::title(ui, sentences::folder_verdict(inventory));
    let within = view.paths(&check.within, &t!("check-home-folder"));
    widgets::weak(
        ui,
        t!(
            "check-scope",
            folder = view.path(&check.folder),
            count = inventory.items.len(),
            others = within
        ),
    );
    warnings(ui, view, inventory);
    if !inventory.obstacles.is_empty() {
        widgets::card(ui, |ui| {
            lists::problems(ui, view, &inventory.obstacles, 180.0)
        });
    }
    if inventory.saved.files > 0 {
        files_to_save(ui, view, inventory);
    }
    if !inventory.places.is_empty() {
        ui.add_space(GAP / 2.0);
        ui.label(widgets::strong(match inventory.saved.files {
            0 => t!("check-places"),
            _ => t!("check-places-of-rest"),
        }));
        widgets::card(ui, |ui| {
            lists::folders(ui, view, &inventory.places, PLACES_SHOWN)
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

fn files_to_save(ui: &mut Ui, view: &mut View, inventory: &Inventory) {
    let saved = &inventory.items[..inventory.saved.files as usize];
    ui.add_space(GAP / 2.0);
    ui.label(widgets::strong(t!(
        "check-to-save",
        count = saved.len(),
        size = Size(inventory.saved.bytes)
    )));
    let room = (ui.ctx().content_rect().height() - 420.0).max(3.5 * ITEM_HEIGHT);
    let area =
        widgets::scroll_area((saved.len() as f32 * ITEM_HEIGHT).min(room)).id_salt("to save");
    widgets::card(ui, |ui| {
        widgets::rows(ui, area, saved.len(), ITEM_HEIGHT, |ui, at, rect| {
            widgets::in_row(ui, rect, at, |ui| item(ui, view, inventory, &saved[at]));
        });
    });
}

fn item(ui: &mut Ui, view: &mut View, inventory: &Inventory, item: &Item) {
    let path = &item.step.path;
    thumbnail(ui, view, item);
    let name = paths::name(path.file_name().unwrap_or_default());
    let place = place_in(&inventory.folder, path).map(text::path);
    let mut facts = vec![place.unwrap_or_default().into_owned()];
    if !item.is_missing {
        facts.push(t!("check-saved-with-others"));
    }
    let words = |ui: &mut Ui| widgets::two_lines(ui, &name, &facts.join(widgets::DOT));
    widgets::split(ui, ITEM_HEIGHT, words, |ui| {
        if icon_button(Icon::ExternalLink, t!("check-open-file", name = &name)).clicked(ui) {
            view.send(DesktopCommand::Open(path.clone()));
        }
        ui.label(RichText::new(messages::size(item.step.size)).weak());
    });
}

/// A file's folder, starting with the name of the one that is checked.
fn place_in<'a>(checked: &Path, file: &'a Path) -> Option<&'a Path> {
    file.parent()?.strip_prefix(checked.parent()?).ok()
}

fn thumbnail(ui: &mut Ui, view: &mut View, item: &Item) {
    let path = &item.step.path;
    let kind = FileKind::of(path.as_os_str().as_encoded_bytes());
    let (rect, _) = ui.allocate_exact_size(vec2(62.0, 46.0), Sense::empty());
    ui.painter().rect_filled(rect, 5, colors(ui).raised);
    if kind == FileKind::Photo
        && let Some((_, Some(texture))) = view.preview(ui, path, THUMBNAIL_EDGE)
    {
        pictures::paint(ui, &texture, pictures::fitted(&texture, rect));
        return;
    }
    let icon = match item.step.file {
        Some(_) => widgets::kind_icon(kind),
        None => Icon::Link,
    };
    widgets::paint_icon(ui, rect.center(), icon, 20.0, colors(ui).weak);
}
