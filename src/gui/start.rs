//! The Start screen: the drives, the jobs, the last scan, and other folders to look in.

use std::path::{Path, PathBuf};

use eframe::egui::{Event, Label, Ui};

use super::options;
use super::path_entry::path_entry;
use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::tiles::{self, JobTile};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field, icon_button};
use crate::messages::{self, t};
use crate::plan::Whereabouts;
use crate::review::{
    Command, FolderCommand, ImportCommand, Picking, ScanCommand, Screen, SettingsCommand,
    StartCommand,
};
use crate::store::stored_path::JsonPath;

#[derive(Default)]
pub(crate) struct Start {
    typed: String,
    /// None until the user has folded the other folders in or out.
    shows_folders: Option<bool>,
    options: options::Options,
}

impl Start {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        notice_new_drives(ui, view);
        let spare_height = (ui.ctx().content_rect().height() - 600.0).clamp(0.0, 400.0);
        widgets::page(ui, "start", 1040.0, |ui| {
            ui.add_space(spare_height * 0.2);
            widgets::title(ui, t!("start-title"));
            widgets::weak(ui, t!("start-promise"));
            ui.add_space(GAP / 2.0 + spare_height * 0.05);
            drives(ui, view, 92.0 + spare_height * 0.06);
            jobs(ui, view, 160.0 + spare_height * 0.04);
            last_scan(ui, view);
            self.other_folders(ui, view);
            self.options.show(ui, view);
        });
    }

    /// Open from the start only if there is something in it.
    fn other_folders(&mut self, ui: &mut Ui, view: &mut View) {
        let review = view.review;
        let has_any = !review.settings.folders.is_empty() || !review.policy.folders().is_empty();
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            self.shows_folders = Some(true);
        }
        let is_open = self.shows_folders.unwrap_or(has_any);
        let opener = button(t!("start-other-folders")).icon(widgets::chevron(is_open));
        if opener.look(Look::Quiet).clicked(ui) {
            self.shows_folders = Some(!is_open);
        }
        if is_open {
            widgets::card(ui, |ui| {
                self.folders(ui, view);
                recent(ui, view);
            });
        }
    }

    fn folders(&mut self, ui: &mut Ui, view: &mut View) {
        let review = view.review;
        let hint = if ui.input(|input| input.raw.hovered_files.is_empty()) {
            t!("start-folder-hint")
        } else {
            t!("start-drop-here")
        };
        let path = field("folder to scan", t!("start-folder-field")).hint(hint);
        let picking = Picking::FoldersToScan;
        path_entry(ui, view, path, t!("start-add"), &mut self.typed, picking);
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

/// A card is mostly plugged in while another window has the focus.
pub(super) fn notice_new_drives(ui: &Ui, view: &mut View) {
    if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
        view.send(Command::Show(view.review.screen));
    }
}

fn drives(ui: &mut Ui, view: &mut View, height: f32) {
    let drives = &view.review.start.drives;
    if drives.is_empty() {
        // So that the jobs do not move once the drives have answered.
        ui.add_space(height + GAP * 1.5);
    }
    tiles::grid(ui, drives.len(), drives.len().clamp(1, 4), |ui, at| {
        if tiles::drive(ui, &drives[at], height) {
            view.send(ImportCommand::Choose(drives[at].point.clone()));
        }
    });
}

fn jobs(ui: &mut Ui, view: &mut View, height: f32) {
    let home = view.review.home.clone();
    let jobs: Vec<(Icon, String, String, Vec<Command>)> = vec![
        (
            Icon::Sparkles,
            t!("start-free"),
            t!("start-free-detail"),
            vec![ScanCommand::Start(vec![home]).into()],
        ),
        (
            Icon::FolderSearch,
            t!("check-title"),
            t!("start-check-detail"),
            vec![FolderCommand::Forget.into(), Command::Show(Screen::Folder)],
        ),
        (
            Icon::Camera,
            t!("import-title"),
            t!("start-import-detail"),
            vec![ImportCommand::Begin.into()],
        ),
        (
            Icon::Merge,
            t!("merge-title"),
            t!("start-merge-detail"),
            vec![Command::Show(Screen::Merge)],
        ),
    ];
    let tile = |at: usize| {
        let (icon, name, detail, _) = &jobs[at];
        JobTile {
            icon: *icon,
            name: name.clone(),
            detail: detail.clone(),
            leads: at == 0,
        }
    };
    let needed = (0..jobs.len()).map(|at| tile(at).least_height(ui, jobs.len()));
    let height = needed.fold(height, f32::max);
    tiles::grid(ui, jobs.len(), jobs.len(), |ui, at| {
        let (.., commands) = &jobs[at];
        if tile(at).clicked(ui, height) {
            view.commands.extend(commands.clone());
        }
    });
}

fn last_scan(ui: &mut Ui, view: &mut View) {
    let review = view.review;
    if review.saving.is_reopening {
        widgets::weak(ui, t!("start-reopening"));
    }
    let Some(results) = &review.results else {
        return;
    };
    let date = t!("start-last-scan", date = messages::date(results.scanned_at));
    let folders = view.paths(&results.roots(), &t!("start-home-folder"));
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::History, 22.0, colors(ui).accent);
        widgets::two_lines(ui, date, &folders);
    };
    widgets::card(ui, |ui| {
        widgets::split(ui, 38.0, words, |ui| {
            let news = button(t!("start-see-new")).icon(Icon::RotateCw);
            if news.enabled(review.scanning.working.is_none()).clicked(ui) {
                view.send(ScanCommand::SeeWhatIsNew);
            }
            if button(t!("start-go-on")).look(Look::Quiet).clicked(ui) {
                view.send(Command::Show(Screen::Overview));
            }
        });
    });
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
