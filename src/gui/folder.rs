//! The Folder screen: can I delete this folder?

use eframe::egui::{Label, Panel, RichText, ScrollArea, Sense, Ui, vec2};

use super::theme::{GAP, colors};
use super::widgets::{self, Icon, Look, button, icon_button};
use super::{View, paths, pictures, sheets};
use crate::model::{FileKind, Overrule};
use crate::plan::{Inventory, Item};
use crate::report::sentences;
use crate::review::{Command, FolderCheck, Picking};
use crate::text;

const ITEM_HEIGHT: f32 = 56.0;
const THUMBNAIL_EDGE: u16 = 128;

#[derive(Default)]
pub struct Folder {
    typed: String,
}

impl Folder {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        match &view.review.folder {
            None => self.ask(ui, view),
            Some(check) => match &check.inventory {
                None => checking(ui, view, check),
                Some(inventory) => answer(ui, view, check, inventory),
            },
        }
    }

    fn ask(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::page(ui, "folder", 700.0, |ui| {
            ui.add_space(36.0);
            widgets::title(ui, "Can I delete a folder?");
            widgets::weak(
                ui,
                "Twinfold checks that every file in it, hidden ones too, exists somewhere else, under any name.",
            );
            ui.add_space(GAP);
            widgets::card(ui, |ui| {
                let typed = widgets::path_entry(
                    ui,
                    "Folder to check",
                    "Type or drop a folder, such as ~/Old laptop",
                    &mut self.typed,
                    "Check",
                );
                view.commands.extend(typed.map(Command::CheckFolder));
                if button("Choose a folder…")
                    .icon(Icon::FolderOpen)
                    .clicked(ui)
                {
                    view.send(Command::Pick(Picking::FolderToCheck));
                }
            });
        });
    }
}

fn checking(ui: &mut Ui, view: &mut View, check: &FolderCheck) {
    widgets::column(ui, 700.0, |ui| {
        ui.add_space(36.0);
        widgets::title(
            ui,
            format!("Checking everything in {}", text::last_name(&check.folder)),
        );
        let progress = check.control.progress();
        widgets::weak(
            ui,
            format!(
                "Nothing is being changed. {}: {}",
                progress.stage.label(),
                sentences::progress(&progress)
            ),
        );
        widgets::progress_bar(ui, progress.fraction());
        if button("Stop").icon(Icon::Square).clicked(ui) {
            view.send(Command::StopFolderCheck);
        }
    });
}

fn answer(ui: &mut Ui, view: &mut View, check: &FolderCheck, inventory: &Inventory) {
    Panel::bottom("folder actions")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| {
            let back = |ui: &mut Ui, view: &mut View| {
                if button("Leave it").icon(Icon::ArrowLeft).clicked(ui) {
                    view.send(Command::StopFolderCheck);
                }
            };
            widgets::split(ui, 36.0, view, back, |ui, view| {
                let may_go = inventory.obstacles.is_empty() && inventory.objection.is_none();
                let label = format!("{}…", sentences::retirement(inventory, "folder"));
                if button(label)
                    .icon(Icon::FolderMinus)
                    .look(Look::Primary)
                    .height(36.0)
                    .enabled(may_go)
                    .clicked(ui)
                {
                    view.send(Command::AskToRetire);
                }
            });
        });
    widgets::page(ui, "folder", 900.0, |ui| {
        widgets::title(ui, sentences::folder_verdict(inventory));
        let within: Vec<_> = check
            .within
            .iter()
            .map(|root| {
                if *root == view.review.home {
                    "your home folder".into()
                } else {
                    view.path(root)
                }
            })
            .collect();
        let all = text::count(inventory.items.len(), "file");
        widgets::weak(
            ui,
            format!(
                "{} holds {all}, counting hidden and empty ones. It was compared with {}.",
                view.path(&check.folder),
                within.join(", ")
            ),
        );
        warnings(ui, view, inventory);
        if !inventory.obstacles.is_empty() {
            widgets::card(ui, |ui| {
                sheets::problems(ui, view, &inventory.obstacles, 180.0)
            });
        }
        let saved = &inventory.items[..inventory.saved.files as usize];
        if !saved.is_empty() {
            ui.add_space(GAP / 2.0);
            ui.label(widgets::strong(format!(
                "To save: {}, {}",
                text::count(saved.len(), "file"),
                text::size(inventory.saved.bytes)
            )));
            let height = (saved.len() as f32 * ITEM_HEIGHT)
                .min((ui.ctx().content_rect().height() - 420.0).max(3.5 * ITEM_HEIGHT));
            let area = ScrollArea::vertical()
                .id_salt("to save")
                .max_height(height)
                .min_scrolled_height(height);
            widgets::card(ui, |ui| {
                widgets::rows(ui, area, saved.len(), ITEM_HEIGHT, |ui, at, rect| {
                    widgets::in_row(ui, rect, at, |ui| item(ui, view, inventory, &saved[at]))
                })
            });
        }
        if !inventory.places.is_empty() {
            ui.add_space(GAP / 2.0);
            ui.label(widgets::strong(if saved.is_empty() {
                "Where its files are"
            } else {
                "Where the rest are"
            }));
            widgets::card(ui, |ui| {
                widgets::folder_lines(
                    ui,
                    inventory
                        .places
                        .iter()
                        .map(|(place, tally)| (view.path(place), *tally)),
                    8,
                )
            });
        }
    });
}

fn warnings(ui: &mut Ui, view: &mut View, inventory: &Inventory) {
    // The title names a dependence already.
    if let (Some(objection), None) = (&inventory.objection, &inventory.dependence) {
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
        && button("Nothing depends on it: check it as plain files").clicked(ui)
    {
        view.send(Command::Overrule(folder.clone(), Some(Overrule::Filed)));
        view.send(Command::CheckFolder(inventory.folder.clone()));
    }
}

fn item(ui: &mut Ui, view: &mut View, inventory: &Inventory, item: &Item) {
    let path = &item.step.path;
    let kind = FileKind::of(path.as_os_str().as_encoded_bytes());
    let (rect, _) = ui.allocate_exact_size(vec2(62.0, 46.0), Sense::empty());
    ui.painter().rect_filled(rect, 5, colors(ui).raised);
    match (kind == FileKind::Photo)
        .then(|| view.preview(ui, path, THUMBNAIL_EDGE))
        .flatten()
    {
        Some((_, Some(texture))) => pictures::paint(ui, &texture, pictures::fitted(&texture, rect)),
        _ => widgets::paint_icon(
            ui,
            rect.center(),
            if item.step.file.is_some() {
                widgets::kind_icon(kind)
            } else {
                Icon::Link
            },
            20.0,
            colors(ui).weak,
        ),
    }
    let name = paths::name(path.file_name().unwrap_or_default());
    let place = path
        .parent()
        .zip(inventory.folder.parent())
        .and_then(|(folder, above)| folder.strip_prefix(above).ok());
    let why = if item.is_missing {
        ""
    } else {
        "  ·  has a copy, but belongs with others that have none"
    };
    let words = |ui: &mut Ui, _: &mut View| {
        widgets::two_lines(
            ui,
            &name,
            &format!("{}{why}", place.map(text::path).unwrap_or_default()),
        )
    };
    widgets::split(ui, ITEM_HEIGHT, view, words, |ui, view| {
        if icon_button(Icon::ExternalLink, format!("Open {name}")).clicked(ui) {
            view.send(Command::Open(path.clone()));
        }
        ui.add(Label::new(RichText::new(text::size(item.step.size)).weak()));
    });
}
