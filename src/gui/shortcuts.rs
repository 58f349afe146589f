//! The keyboard shortcuts. One list serves both the keys and the sheet that tells of them.

use eframe::egui::{Grid, Id, Key, KeyboardShortcut, Modifiers, RichText, Ui};

use super::sheets::Sheet;
use super::{View, chrome, widgets};
use crate::apply::Selection;
use crate::plan::Marking;
use crate::review::{Command, MarkCommand, PhotoCommand, Picking, Screen};

struct Shortcut {
    keys: KeyboardShortcut,
    label: &'static str,
    /// It is left to a text field that has the focus.
    yields_to_typing: bool,
    act: fn(&Ui, &mut View),
}

const fn shortcut(
    modifiers: Modifiers,
    key: Key,
    label: &'static str,
    act: fn(&Ui, &mut View),
) -> Shortcut {
    Shortcut {
        keys: KeyboardShortcut::new(modifiers, key),
        label,
        yields_to_typing: matches!(key, Key::Z | Key::Delete),
        act,
    }
}

const COMMAND: Modifiers = Modifiers::COMMAND;
const SHIFT_COMMAND: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const DIGITS: [Key; 6] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
];

/// Those with Shift come before their plain forms, which would match them too.
const SHORTCUTS: [Shortcut; 11] = [
    shortcut(COMMAND, Key::O, "Choose folders", |_, view| {
        view.send(Command::Pick(Picking::FoldersToScan))
    }),
    shortcut(
        COMMAND,
        Key::R,
        "Scan again, or scan the home folder",
        |_, view| {
            let latest = view
                .review
                .settings
                .recent
                .first()
                .map(|roots| roots.iter().map(|root| root.to_path()).collect());
            view.send(Command::Scan(
                latest.unwrap_or_else(|| vec![view.review.home.clone()]),
            ));
        },
    ),
    shortcut(COMMAND, Key::Period, "Stop the scan", |_, view| {
        view.send(Command::StopScan)
    }),
    shortcut(COMMAND, Key::F, "Search", |ui, view| {
        if view.review.results.is_some() {
            view.send(Command::Show(Screen::Files));
            ui.data_mut(|data| data.insert_temp(Id::unique(super::files::SEARCH), true));
        }
    }),
    shortcut(SHIFT_COMMAND, Key::M, "Untick everything", |_, view| {
        view.send(Command::Mark(MarkCommand::Clear))
    }),
    shortcut(COMMAND, Key::M, "Mark the extra copies", |_, view| {
        if view.review.results.is_some() {
            view.send(Command::Show(Screen::Files));
            view.send(Command::Mark(MarkCommand::Shown(Marking::Leftovers)));
        }
    }),
    shortcut(
        Modifiers::NONE,
        Key::Delete,
        "Remove what is ticked…",
        |_, view| {
            view.send(if view.review.screen == Screen::Photos {
                Command::Photo(PhotoCommand::AskToRemove)
            } else {
                Command::AskToRemove
            });
        },
    ),
    shortcut(SHIFT_COMMAND, Key::Z, "Redo ticks", |_, view| {
        view.send(Command::Mark(MarkCommand::Redo))
    }),
    shortcut(
        COMMAND,
        Key::Z,
        "Undo ticks, or else the run in the banner",
        |_, view| {
            let has_ticks_to_undo = view
                .review
                .results
                .as_ref()
                .is_some_and(|results| !results.mark_history.undo.is_empty());
            view.send(
                match view
                    .review
                    .banner
                    .as_ref()
                    .and_then(|banner| banner.undo)
                    .filter(|_| !has_ticks_to_undo)
                {
                    Some(run) => Command::Undo(Selection::whole(run)),
                    None => Command::Mark(MarkCommand::Undo),
                },
            );
        },
    ),
    shortcut(COMMAND, Key::I, "Scan details", |_, view| {
        *view.sheet = view.review.results.as_ref().map(|_| Sheet::ScanDetails)
    }),
    shortcut(Modifiers::NONE, Key::F1, "This sheet", |_, view| {
        *view.sheet = Some(Sheet::Shortcuts)
    }),
];

pub fn listen(ui: &Ui, view: &mut View) {
    if view.is_modal() {
        return;
    }
    let is_typing = ui.ctx().text_edit_focused();
    for shortcut in SHORTCUTS
        .iter()
        .filter(|shortcut| !(is_typing && shortcut.yields_to_typing))
    {
        if ui.input_mut(|input| input.consume_shortcut(&shortcut.keys)) {
            (shortcut.act)(ui, view);
        }
    }
    for ((screen, ..), digit) in chrome::TABS.into_iter().zip(DIGITS) {
        if chrome::is_available(view, screen)
            && ui.input_mut(|input| input.consume_key(COMMAND, digit))
        {
            view.send(Command::Show(screen));
        }
    }
}

pub fn sheet(ui: &mut Ui) {
    let keys = |modifiers, key| {
        ui.ctx()
            .format_shortcut(&KeyboardShortcut::new(modifiers, key))
    };
    let mut anywhere: Vec<_> = SHORTCUTS
        .iter()
        .map(|it| (ui.ctx().format_shortcut(&it.keys), it.label))
        .collect();
    anywhere.insert(
        0,
        (
            format!("{} to {}", keys(COMMAND, Key::Num1), chrome::TABS.len()),
            "Go to a screen",
        ),
    );
    anywhere.insert(
        0,
        (
            "Tab, Enter, Esc".into(),
            "Next control, press it, close a dialog",
        ),
    );
    anywhere.push((
        format!("{} and -", keys(COMMAND, Key::Plus)),
        "Larger and smaller",
    ));
    let in_table = vec![
        (
            "↑ ↓, Page Up, Page Down, Home, End".into(),
            "Move; with Shift, select",
        ),
        ("Space".into(), "Tick or untick"),
        ("← →".into(), "Collapse or expand a group"),
        ("Enter".into(), "Open the file"),
        (keys(COMMAND, Key::A), "Select all"),
        (keys(Modifiers::SHIFT, Key::F10), "The row's menu"),
    ];
    for (title, lines) in [("Anywhere", anywhere), ("In the table", in_table)] {
        ui.label(widgets::strong(title));
        Grid::new(title)
            .spacing([24.0, 0.0])
            .min_col_width(280.0)
            .show(ui, |ui| {
                for (keys, label) in lines {
                    ui.label(RichText::new(keys).weak());
                    ui.label(label);
                    ui.end_row();
                }
            });
    }
}
