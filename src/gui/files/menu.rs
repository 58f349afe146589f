//! The menu of a row.

use std::path::Path;

use eframe::egui::Ui;

use crate::gui::{View, paths};
use crate::model::{DirId, Overrule};
use crate::plan::Marking;
use crate::review::{Command, Filter, MarkCommand, Results, Row, Screen, TableCommand};

const FOLDER_LEVELS: usize = 6;

pub fn item(
    ui: &mut Ui,
    view: &mut View,
    label: impl Into<String>,
    command: impl FnOnce() -> Command,
) {
    if ui.button(label.into()).clicked() {
        view.send(command());
    }
}

pub fn show(ui: &mut Ui, view: &mut View, results: &Results, row: Row, takes_focus: bool) {
    let (tree, file) = (results.tree(), row.file());
    let open = ui.button("Open");
    if takes_focus {
        open.request_focus();
    }
    if open.clicked() {
        view.send(Command::Open(tree.path(file)));
    }
    item(ui, view, "Show in folder", || {
        Command::Reveal(tree.path(file))
    });
    if ui.button("Copy path").clicked() {
        ui.ctx()
            .copy_text(tree.path(file).to_string_lossy().into_owned());
    }
    item(ui, view, "These copies are intentional", || {
        Command::MarkIntentional(file)
    });
    if let Row::File(_) = row {
        ui.separator();
        item(ui, view, "Keep this one, tick its copies", || {
            Command::Mark(MarkCommand::KeepOnly(file))
        });
        item(ui, view, "Tick the selected rows", || {
            Command::Mark(MarkCommand::TickSelected(true))
        });
        item(ui, view, "Untick the selected rows", || {
            Command::Mark(MarkCommand::TickSelected(false))
        });
        ui.separator();
        let is_scanned = |&dir: &DirId| tree.dir(dir).is_listed;
        for dir in tree
            .ancestors(tree.dir_of(file))
            .take_while(is_scanned)
            .take(FOLDER_LEVELS)
        {
            ui.menu_button(
                format!("Folder {}", paths::name(&tree.dir_name(dir))),
                |ui| folder(ui, view, results, dir),
            );
        }
    }
}

pub fn folder(ui: &mut Ui, view: &mut View, results: &Results, dir: DirId) {
    let path = results.tree().dir_path(dir);
    let commands_before = view.commands.len();
    item(
        ui,
        view,
        "Keep everything here, mark the copies elsewhere",
        || Command::Mark(MarkCommand::Everywhere(Marking::CopiesOf(dir))),
    );
    item(ui, view, "Mark everything here that has a copy", || {
        Command::Mark(MarkCommand::Everywhere(Marking::Inside(dir)))
    });
    item(ui, view, "Show only this folder", || {
        Command::Table(TableCommand::Filter(Filter {
            folder: Some(dir),
            ..Filter::default()
        }))
    });
    if view.commands.len() > commands_before {
        view.send(Command::Show(Screen::Files));
    }
    item(
        ui,
        view,
        "Keep everything here, remove the copies elsewhere…",
        || Command::AskAbout(Marking::CopiesOf(dir)),
    );
    item(ui, view, "Can I delete this folder?", || {
        Command::CheckFolder(path.clone())
    });
    let is_protected = view.review.policy.lists(&path);
    item(
        ui,
        view,
        if is_protected {
            "Stop protecting this folder"
        } else {
            "Protect this folder"
        },
        || Command::Protect(path.clone(), !is_protected),
    );
    ui.separator();
    overrule(ui, view, &path);
}

/// Completes "Treat its copies as …".
pub fn overrule_words(overrule: Overrule) -> &'static str {
    match overrule {
        Overrule::Leftover => "leftovers",
        Overrule::Filed => "filed on purpose",
        Overrule::Needed => "needed",
    }
}

pub fn overrule(ui: &mut Ui, view: &mut View, folder: &Path) {
    let overrules = view.review.policy.overrules();
    let present = overrules
        .iter()
        .find(|(path, _)| path == folder)
        .map(|&(_, it)| it);
    for choice in [
        None,
        Some(Overrule::Leftover),
        Some(Overrule::Filed),
        Some(Overrule::Needed),
    ] {
        let label = match choice {
            Some(overrule) => format!("Treat its copies as {}", overrule_words(overrule)),
            None => "Judge its copies automatically".to_owned(),
        };
        if ui.selectable_label(choice == present, label).clicked() && choice != present {
            view.send(Command::Overrule(folder.to_owned(), choice));
        }
    }
}
