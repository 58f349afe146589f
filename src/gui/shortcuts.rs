//! The keyboard shortcuts. One list serves both the keys and the sheet that tells of them.

use eframe::egui::{Id, Key, KeyboardShortcut, Modifiers, Ui};

use super::sheet::Sheet;
use super::view::View;
use super::{chrome, files, folder, history, near};
use crate::apply::Selection;
use crate::messages::t;
use crate::plan::Marking;
use crate::review::{
    ArchiveCommand, ChangeCommand, Command, ConfirmCommand, DesktopCommand, MarkCommand,
    NearCommand, Picking, ScanCommand, Screen, Tab,
};

pub(crate) struct Shortcut {
    pub keys: KeyboardShortcut,
    pub label: fn() -> String,
    act: fn(&Ui, &mut View),
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// With Ctrl, or Cmd on a Mac.
pub(crate) const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shift_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

pub(crate) const SEARCH_KEYS: KeyboardShortcut = command(Key::F);

/// With Ctrl on a Mac too, where Cmd+Tab is the system's.
pub(crate) const NEXT_MEDIUM_KEYS: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::CTRL, Key::Tab);
pub(crate) const PREVIOUS_MEDIUM_KEYS: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::CTRL.plus(Modifiers::SHIFT), Key::Tab);

const TAB_KEYS: [Key; chrome::TABS.len()] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
];

/// Those with Shift come before their plain forms, which would match them too.
pub(crate) const SHORTCUTS: [Shortcut; 11] = [
    Shortcut {
        keys: command(Key::O),
        label: || t!("keys-choose"),
        act: |_, view| view.send(DesktopCommand::Pick(Picking::FoldersToScan)),
    },
    Shortcut {
        keys: command(Key::R),
        label: || t!("keys-scan"),
        act: scan_again,
    },
    Shortcut {
        keys: command(Key::Period),
        label: || t!("keys-stop"),
        act: |_, view| view.send(ScanCommand::Stop),
    },
    Shortcut {
        keys: SEARCH_KEYS,
        label: || t!("keys-search"),
        act: search,
    },
    Shortcut {
        keys: shift_command(Key::M),
        label: || t!("keys-untick"),
        act: |_, view| {
            on_ticks(
                view,
                MarkCommand::Clear,
                NearCommand::Clear,
                ArchiveCommand::Clear,
            )
        },
    },
    Shortcut {
        keys: command(Key::M),
        label: || t!("table-mark-leftovers"),
        act: mark_leftovers,
    },
    Shortcut {
        keys: plain(Key::Delete),
        label: || t!("keys-remove"),
        act: remove_ticked,
    },
    Shortcut {
        keys: shift_command(Key::Z),
        label: || t!("table-redo"),
        act: |_, view| {
            on_ticks(
                view,
                MarkCommand::Redo,
                NearCommand::Redo,
                ArchiveCommand::Redo,
            )
        },
    },
    Shortcut {
        keys: command(Key::Z),
        label: || t!("keys-undo"),
        act: undo,
    },
    Shortcut {
        keys: command(Key::I),
        label: || t!("details-title"),
        act: show_scan_details,
    },
    Shortcut {
        keys: plain(Key::F1),
        label: || t!("keys-this-sheet"),
        act: |_, view| view.open(Sheet::Shortcuts),
    },
];

pub(crate) fn listen(ui: &Ui, view: &mut View) {
    if view.is_modal() {
        return;
    }
    let is_typing = ui.ctx().text_edit_focused();
    let is_pressed = |keys| ui.input_mut(|input| input.consume_shortcut(&keys));
    for shortcut in &SHORTCUTS {
        let is_for_field = is_typing && matches!(shortcut.keys.logical_key, Key::Z | Key::Delete);
        if !is_for_field && is_pressed(shortcut.keys) {
            (shortcut.act)(ui, view);
        }
    }
    for (tab, key) in chrome::TABS.iter().zip(TAB_KEYS) {
        if tab.is_available(view) && is_pressed(command(key)) {
            tab.open(view);
        }
    }
    for (keys, is_next) in [(PREVIOUS_MEDIUM_KEYS, false), (NEXT_MEDIUM_KEYS, true)] {
        if view.review.screen == Screen::Near && is_pressed(keys) {
            view.send(NearCommand::Open(view.review.near.tab.neighbour(is_next)));
        }
    }
}

fn scan_again(_: &Ui, view: &mut View) {
    let roots = match view.review.settings.recent.first() {
        Some(latest) => latest.iter().map(|root| root.to_path()).collect(),
        None => vec![view.review.home.clone()],
    };
    view.send(ScanCommand::Start(roots));
}

fn search(ui: &Ui, view: &mut View) {
    let focus = |field: &str| ui.memory_mut(|memory| memory.request_focus(Id::unique(field)));
    match view.review.screen {
        Screen::Near => near::focus_search(ui),
        Screen::History => focus(history::SEARCH),
        Screen::Folder => focus(folder::SEARCH),
        _ if view.review.results.is_some() => {
            view.send(Command::Show(Screen::Files));
            files::focus_search(ui);
        }
        _ => {}
    }
}

fn mark_leftovers(_: &Ui, view: &mut View) {
    if view.review.results.is_some() {
        view.send(Command::Show(Screen::Files));
        view.send(MarkCommand::Shown(Marking::Leftovers));
    }
}

fn remove_ticked(_: &Ui, view: &mut View) {
    let review = view.review;
    let has_ticks = match (review.screen, review.near.tab) {
        (Screen::Near, Tab::Archives) => review.archives.ticked().next().is_some(),
        (Screen::Near, _) => review.near.ticked().files > 0,
        _ => true,
    };
    if has_ticks {
        on_ticks(
            view,
            ConfirmCommand::AskToRemove,
            NearCommand::AskToRemove,
            ArchiveCommand::AskToRemoveTicked,
        );
    }
}

/// The ticks that are in view are meant.
fn on_ticks(
    view: &mut View,
    in_table: impl Into<Command>,
    in_versions: NearCommand,
    in_archives: ArchiveCommand,
) {
    match (view.review.screen, view.review.near.tab) {
        (Screen::Near, Tab::Archives) => view.send(in_archives),
        (Screen::Near, _) => view.send(in_versions),
        _ => view.send(in_table),
    }
}

/// Once a tick has changed, only the banner's button undoes the run: one press too many must not.
fn undo(_: &Ui, view: &mut View) {
    let results = view.review.results.as_ref();
    let has_ticked_since = results.is_some_and(|it| !it.mark_history.is_empty())
        || view.review.near.ticks.has_history()
        || view.review.archives.ticks.has_history();
    if !has_ticked_since
        && let Some(banner) = &view.review.banner
        && let Some(run) = banner.undo
    {
        view.send(ChangeCommand::Undo(Selection::whole(run)));
    } else {
        on_ticks(
            view,
            MarkCommand::Undo,
            NearCommand::Undo,
            ArchiveCommand::Undo,
        );
    }
}

fn show_scan_details(_: &Ui, view: &mut View) {
    if view.review.results.is_some() {
        view.open(Sheet::ScanDetails);
    }
}
