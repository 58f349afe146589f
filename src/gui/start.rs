//! The Start screen: where to look.

use std::path::{Path, PathBuf};

use eframe::egui::{Label, Ui};

use super::options;
use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field, icon_button};
use crate::messages::t;
use crate::plan::Whereabouts;
use crate::review::{
    Command, DesktopCommand, FolderCommand, Picking, ScanCommand, Screen, SettingsCommand,
    StartCommand,
};
use crate::store::stored_path::JsonPath;

#[derive(Default)]
pub(crate) struct Start {
    typed: String,
    options: options::Options,
}

impl Start {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::page(ui, "start", 700.0, |ui| {
            let is_tall = ui.ctx().content_rect().height() > 700.0;
            ui.add_space(if is_tall { 36.0 } else { 4.0 });
            widgets::title(ui, t!("start-title"));
            widgets::weak(ui, t!("start-promise"));
            ui.add_space(GAP * 1.5);
            ui.horizontal_wrapped(|ui| main_buttons(ui, view));
            ui.add_space(GAP * 1.5);
            widgets::card(ui, |ui| self.folders(ui, view));
            if view.review.saving.is_reopening {
                widgets::weak(ui, t!("start-reopening"));
            }
            recent(ui, view);
            ui.add_space(GAP);
            self.options.show(ui, view);
        });
    }

    fn folders(&mut self, ui: &mut Ui, view: &mut View) {
        let review = view.review;
        let hint = if ui.input(|input| input.raw.hovered_files.is_empty()) {
            t!("start-folder-hint")
        } else {
            t!("start-drop-here")
        };
        let path = field("folder to scan", t!("start-folder-field")).hint(hint);
        if let Some(typed) = path.entry(ui, &mut self.typed, t!("start-add")) {
            view.send(StartCommand::AddFolders(vec![typed.into()]));
        }
        let chosen: Vec<PathBuf> = review
            .settings
            .folders
            .iter()
            .map(JsonPath::to_path)
            .collect();
        // A folder that was protected from the table is listed too, so that it can be released here.
        let mut listed = chosen.clone();
        for folder in review.policy.folders() {
            if !listed.iter().any(|path| path == folder.path()) {
                listed.push(folder.path().to_owned());
            }
        }
        for path in &listed {
            listed_folder(ui, view, path, chosen.contains(path));
        }
        if chosen.len() > 1 {
            ui.horizontal_wrapped(|ui| options::matching(ui, view));
        }
        let scan = button(t!("start-scan-chosen", count = chosen.len()));
        if !chosen.is_empty() && scan.icon(Icon::Search).look(Look::Primary).clicked(ui) {
            view.send(ScanCommand::Start(chosen));
        }
    }
}

fn main_buttons(ui: &mut Ui, view: &mut View) {
    let large = |label, icon| button(label).icon(icon).height(42.0);
    if large(t!("start-scan-home"), Icon::Search)
        .look(Look::Primary)
        .clicked(ui)
    {
        view.send(ScanCommand::Start(vec![view.review.home.clone()]));
    }
    if large(t!("start-choose"), Icon::FolderOpen).clicked(ui) {
        view.send(DesktopCommand::Pick(Picking::FoldersToScan));
    }
    if large(t!("check-title"), Icon::FolderSearch).clicked(ui) {
        view.send(FolderCommand::Forget);
        view.send(Command::Show(Screen::Folder));
    }
}

/// One that is not chosen is here only because it is protected.
fn listed_folder(ui: &mut Ui, view: &mut View, path: &Path, is_chosen: bool) {
    let policy = &view.review.policy;
    let is_protected = policy.lists(path);
    let shown = view.path(path);
    let protection = policy.folders().iter().find(|it| it.path() == path);
    let label = match protection.map(|it| &it.whereabouts) {
        Some(Whereabouts::Lost(_)) => t!("start-folder-lost", folder = &shown),
        Some(Whereabouts::Away) => t!("start-folder-away", folder = &shown),
        _ if is_chosen => shown.clone(),
        _ => t!("start-folder-always", folder = &shown),
    };
    let words = |ui: &mut Ui| {
        let icon = if is_protected {
            Icon::FolderLock
        } else {
            Icon::Folder
        };
        widgets::icon(ui, icon, 17.0, colors(ui).weak);
        ui.add(Label::new(label).truncate());
    };
    widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
        if icon_button(Icon::X, t!("start-take-off", folder = &shown)).clicked(ui) {
            if is_chosen {
                view.send(StartCommand::RemoveFolder(path.to_owned()));
            } else {
                view.send(SettingsCommand::Protect(path.to_owned(), false));
            }
        }
        let tick = widgets::tick_box(ui, is_protected, &t!("start-protected"))
            .accessible_name(t!("start-protect", folder = &shown))
            .on_hover_text(t!("start-protect-hint"));
        if tick.clicked() {
            view.send(SettingsCommand::Protect(path.to_owned(), !is_protected));
        }
    });
}

fn recent(ui: &mut Ui, view: &mut View) {
    if view.review.settings.recent.is_empty() {
        return;
    }
    ui.add_space(GAP);
    ui.label(widgets::strong(t!("start-recent")));
    ui.horizontal_wrapped(|ui| {
        for roots in &view.review.settings.recent {
            let roots: Vec<PathBuf> = roots.iter().map(JsonPath::to_path).collect();
            let names = view.paths(&roots, &t!("start-home-folder"));
            let again = button(&names).icon(Icon::RotateCw).shortened();
            if again
                .named(t!("start-scan-again", folders = &names))
                .clicked(ui)
            {
                view.send(ScanCommand::Start(roots));
            }
        }
    });
}
