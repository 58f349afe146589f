//! The menus and entries that several screens offer.

use std::path::Path;

use eframe::egui::Ui;

use super::view::View;
use super::widgets;
use crate::messages::t;
use crate::model::{DirId, Overrule};
use crate::plan::Marking;
use crate::review::{
    Command, ConfirmCommand, Filter, FolderCommand, MarkCommand, Results, Screen, SettingsCommand,
    TableCommand,
};

/// An entry that sends one command.
pub(crate) fn entry(ui: &mut Ui, view: &mut View, label: String, command: Command) {
    if widgets::menu_entry(ui, label) {
        view.send(command);
    }
}

pub(crate) fn show_intentional(ui: &mut Ui, view: &mut View, results: &Results) {
    if results.intentional > 0 {
        let label = t!("menu-show-intentional", count = results.intentional);
        entry(ui, view, label, SettingsCommand::ForgetIntentional.into());
    }
}

pub(crate) fn folder(ui: &mut Ui, view: &mut View, results: &Results, dir: DirId) {
    let path = results.tree().dir_path(dir);
    let mark = |marking| Command::from(MarkCommand::Everywhere(marking));
    let only_here = Filter {
        folder: Some(dir),
        ..Filter::default()
    };
    let seen_in_table = [
        (t!("menu-mark-elsewhere"), mark(Marking::CopiesOf(dir))),
        (t!("menu-mark-here"), mark(Marking::Inside(dir))),
        (
            t!("menu-only-folder"),
            TableCommand::Filter(only_here).into(),
        ),
    ];
    for (label, command) in seen_in_table {
        if widgets::menu_entry(ui, label) {
            view.send(command);
            view.send(Command::Show(Screen::Files));
        }
    }
    let remove = ConfirmCommand::AskAbout(Marking::CopiesOf(dir)).into();
    entry(ui, view, t!("menu-remove-elsewhere"), remove);
    let check = FolderCommand::Check(path.clone()).into();
    entry(ui, view, t!("menu-check-folder"), check);
    let is_protected = view.review.policy.lists(&path);
    let label = if is_protected {
        t!("menu-release")
    } else {
        t!("menu-protect")
    };
    entry(
        ui,
        view,
        label,
        SettingsCommand::Protect(path.clone(), !is_protected).into(),
    );
    ui.separator();
    overrule(ui, view, &path);
}

/// What the copies in a folder count as, whatever the evidence.
pub(crate) fn overrule(ui: &mut Ui, view: &mut View, folder: &Path) {
    let overrules = view.review.policy.overrules();
    let present = overrules
        .iter()
        .find(|(path, _)| path == folder)
        .map(|&(_, it)| it);
    for (choice, label) in [
        (None, t!("menu-judge-automatically")),
        (Some(Overrule::Leftover), t!("menu-treat-as-leftovers")),
        (Some(Overrule::Filed), t!("menu-treat-as-filed")),
        (Some(Overrule::Needed), t!("menu-treat-as-needed")),
    ] {
        if widgets::menu_choice(ui, choice == present, label) && choice != present {
            view.send(SettingsCommand::Overrule(folder.to_owned(), choice));
        }
    }
}
