//! The menu of a row.

use eframe::egui::Ui;

use crate::gui::menus::{self, entry};
use crate::gui::view::View;
use crate::gui::{paths, widgets};
use crate::messages::t;
use crate::model::FileId;
use crate::review::{DesktopCommand, MarkCommand, Results, ResultsCommand, Row};

const FOLDER_LEVELS: usize = 6;

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, row: Row, takes_focus: bool) {
    let path = results.tree().path(row.file());
    let open = ui.button(t!("button-open"));
    if takes_focus {
        open.request_focus();
    }
    if widgets::closes_menu(ui, &open) {
        view.send(DesktopCommand::Open(path.clone()));
    }
    entry(
        ui,
        view,
        t!("button-show-in-folder"),
        DesktopCommand::Reveal(path.clone()).into(),
    );
    if widgets::menu_entry(ui, t!("button-copy-path")) {
        ui.ctx().copy_text(path.to_string_lossy().into_owned());
    }
    entry(
        ui,
        view,
        t!("menu-intentional"),
        ResultsCommand::MarkIntentional(row.file()).into(),
    );
    if let Row::File(file) = row {
        ui.separator();
        ticking(ui, view, file);
        ui.separator();
        folders_above(ui, view, results, file);
    }
}

fn ticking(ui: &mut Ui, view: &mut View, file: FileId) {
    for (label, command) in [
        (t!("menu-keep-only"), MarkCommand::KeepOnly(file)),
        (t!("menu-tick-selected"), MarkCommand::TickSelected(true)),
        (t!("menu-untick-selected"), MarkCommand::TickSelected(false)),
    ] {
        entry(ui, view, label, command.into());
    }
}

fn folders_above(ui: &mut Ui, view: &mut View, results: &Results, file: FileId) {
    let tree = results.tree();
    for dir in tree.ancestors(tree.dir_of(file)).take(FOLDER_LEVELS) {
        if !tree.dir(dir).is_listed {
            break;
        }
        let label = t!("menu-folder", name = paths::name(&tree.dir_name(dir)));
        ui.menu_button(label, |ui| menus::folder(ui, view, results, dir));
    }
}
