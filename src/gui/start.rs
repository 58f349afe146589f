//! The Start screen: where to look.

use std::path::PathBuf;

use eframe::egui::{Label, Ui};

use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::widgets::{self, Icon, Look, button, icon_button};
use super::{View, options};
use crate::model::Matching;
use crate::plan::Whereabouts;
use crate::review::{Command, Picking, Screen};
use crate::store::settings::Preferences;
use crate::store::stored_path::JsonPath;
use crate::text;

#[derive(Default)]
pub struct Start {
    typed: String,
    options: options::Options,
}

impl Start {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::page(ui, "start", 700.0, |ui| {
            ui.add_space(if ui.ctx().content_rect().height() > 700.0 {
                36.0
            } else {
                4.0
            });
            widgets::title(ui, "Find copies. Get the space back.");
            widgets::weak(
                ui,
                "A scan changes nothing. You decide what goes, and you can put it back.",
            );
            ui.add_space(GAP * 1.5);
            ui.horizontal(|ui| {
                if button("Scan my home folder")
                    .icon(Icon::Search)
                    .look(Look::Primary)
                    .height(42.0)
                    .clicked(ui)
                {
                    view.send(Command::Scan(vec![view.review.home.clone()]));
                }
                if button("Choose folders…")
                    .icon(Icon::FolderOpen)
                    .height(42.0)
                    .clicked(ui)
                {
                    view.send(Command::Pick(Picking::FoldersToScan));
                }
                if button("Can I delete a folder?")
                    .icon(Icon::FolderSearch)
                    .height(42.0)
                    .clicked(ui)
                {
                    view.send(Command::StopFolderCheck);
                    view.send(Command::Show(Screen::Folder));
                }
            });
            ui.add_space(GAP * 1.5);
            widgets::card(ui, |ui| self.folders(ui, view));
            if view.review.is_reopening {
                widgets::weak(ui, "Opening your last review…");
            }
            recent(ui, view);
            ui.add_space(GAP);
            self.options.show(ui, view);
        });
    }

    fn folders(&mut self, ui: &mut Ui, view: &mut View) {
        let settings = &view.review.settings;
        let hint = if ui.input(|input| input.raw.hovered_files.is_empty()) {
            "Type or drop a folder, such as ~/Pictures"
        } else {
            "Drop it here"
        };
        let typed = widgets::path_entry(ui, "Folder path", hint, &mut self.typed, "Add");
        view.commands
            .extend(typed.map(|typed| Command::AddFolders(vec![typed])));
        // A folder that was protected from the table is listed too, so that it can be released here.
        let policy = &view.review.policy;
        let chosen: Vec<PathBuf> = settings.folders.iter().map(JsonPath::to_path).collect();
        let mut listed = chosen.clone();
        for folder in policy.folders() {
            if !listed.iter().any(|path| path == folder.path()) {
                listed.push(folder.path().to_owned());
            }
        }
        for path in listed {
            let is_chosen = chosen.contains(&path);
            let is_protected = policy.lists(&path);
            let shown = view.path(&path);
            let protection = policy.folders().iter().find(|it| it.path() == path);
            let remark = match protection.map(|it| &it.whereabouts) {
                Some(Whereabouts::Lost(_)) => " (cannot be found)",
                Some(Whereabouts::Away) => " (its drive is away)",
                _ if is_chosen => "",
                _ => " (in every scan)",
            };
            let label = |ui: &mut Ui, _: &mut View| {
                widgets::icon(
                    ui,
                    if is_protected {
                        Icon::FolderLock
                    } else {
                        Icon::Folder
                    },
                    17.0,
                    colors(ui).weak,
                );
                ui.add(Label::new(format!("{shown}{remark}")).truncate());
            };
            widgets::split(ui, CONTROL_HEIGHT, view, label, |ui, view| {
                if icon_button(Icon::X, format!("Take {shown} off the list")).clicked(ui) {
                    view.send(if is_chosen {
                        Command::RemoveFolder(path.clone())
                    } else {
                        Command::Protect(path.clone(), false)
                    });
                }
                let tick = widgets::checkbox(ui, &mut { is_protected }, "Protected")
                    .accessible_name(format!("Protect {shown}"));
                if tick
                    .on_hover_text("Nothing in it is ever removed or changed")
                    .clicked()
                {
                    view.send(Command::Protect(path.clone(), !is_protected));
                }
            });
        }
        if chosen.len() > 1 {
            ui.horizontal(|ui| matching(ui, view));
        }
        if !chosen.is_empty()
            && button(format!("Scan {}", text::count(chosen.len(), "folder")))
                .icon(Icon::Search)
                .look(Look::Primary)
                .clicked(ui)
        {
            view.send(Command::Scan(chosen));
        }
    }
}

pub fn matching(ui: &mut Ui, view: &mut View) {
    let preferences = &view.review.settings.preferences;
    let mut matching = preferences.matching;
    let choices = [
        (Matching::Anywhere, "Match anywhere"),
        (Matching::Across, "Only across these folders"),
        (Matching::Within, "Only within each"),
    ];
    choices.into_iter().for_each(|(choice, label)| {
        widgets::radio(ui, &mut matching, choice, label, colors(ui).text)
    });
    if matching != preferences.matching {
        view.send(Command::SetPreferences(Preferences {
            matching,
            ..preferences.clone()
        }));
    }
}

fn recent(ui: &mut Ui, view: &mut View) {
    if view.review.settings.recent.is_empty() {
        return;
    }
    ui.add_space(GAP);
    ui.label(widgets::strong("Recent scans"));
    ui.horizontal_wrapped(|ui| {
        for roots in &view.review.settings.recent {
            let roots: Vec<PathBuf> = roots.iter().map(JsonPath::to_path).collect();
            let names = roots.iter().map(|root| {
                if *root == view.review.home {
                    "Home folder".into()
                } else {
                    view.path(root)
                }
            });
            let names = names.collect::<Vec<_>>().join(", ");
            if button(&names)
                .icon(Icon::RotateCw)
                .named(format!("Scan {names} again"))
                .clicked(ui)
            {
                view.send(Command::Scan(roots));
            }
        }
    });
}
