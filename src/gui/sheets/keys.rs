//! The list of keyboard shortcuts.

use eframe::egui::{Key, KeyboardShortcut, ModifierNames, Modifiers, Ui};

use crate::gui::chrome::TABS;
use crate::gui::shortcuts::{NEXT_MEDIUM_KEYS, PREVIOUS_MEDIUM_KEYS, SHORTCUTS, command};
use crate::gui::widgets;
use crate::messages::t;

pub(crate) fn show(ui: &mut Ui) {
    let mut anywhere = vec![
        (t!("keys-basic"), t!("keys-basic-meaning")),
        ("← ↑ ↓ →".to_owned(), t!("keys-arrows-meaning")),
        (t!("keys-scroll"), t!("keys-scroll-meaning")),
        (
            t!(
                "keys-screens",
                first = name(ui, command(Key::Num1)),
                last = TABS.len()
            ),
            t!("keys-screens-meaning"),
        ),
    ];
    for shortcut in &SHORTCUTS {
        anywhere.push((name(ui, shortcut.keys), (shortcut.label)()));
    }
    anywhere.push((
        t!("keys-zoom", plus = name(ui, command(Key::Plus))),
        t!("keys-zoom-meaning"),
    ));
    ui.label(widgets::strong(t!("keys-anywhere")));
    widgets::two_columns(ui, "keys anywhere", anywhere);

    let menu_keys = KeyboardShortcut::new(Modifiers::SHIFT, Key::F10);
    let in_table = [
        (t!("keys-move"), t!("keys-move-meaning")),
        (t!("key-space"), t!("keys-tick")),
        ("← →".to_owned(), t!("keys-collapse")),
        (t!("key-enter"), t!("keys-open")),
        (name(ui, command(Key::A)), t!("keys-select-all")),
        (name(ui, menu_keys), t!("keys-menu")),
    ];
    ui.label(widgets::strong(t!("keys-in-table")));
    widgets::two_columns(ui, "keys in the table", in_table);

    let media_keys = [NEXT_MEDIUM_KEYS, PREVIOUS_MEDIUM_KEYS].map(|keys| name(ui, keys));
    let in_near = [
        (media_keys.join(", "), t!("keys-near-media")),
        ("← ↑ ↓ →".to_owned(), t!("keys-near-move")),
        (t!("key-space"), t!("keys-near-tick")),
        (t!("key-enter"), t!("keys-near-compare")),
        ("← →".to_owned(), t!("keys-near-turn")),
        ("1, 2".to_owned(), t!("keys-near-keep")),
    ];
    ui.label(widgets::strong(t!("keys-in-near")));
    widgets::two_columns(ui, "keys among near copies", in_near);
}

/// "Ctrl+Shift+M". A Mac has symbols, which are the same in every language.
fn name(ui: &Ui, keys: KeyboardShortcut) -> String {
    if ui.ctx().os().is_mac() {
        return ui.ctx().format_shortcut(&keys);
    }
    let key = match keys.logical_key {
        Key::Delete => t!("key-delete"),
        Key::Period => t!("key-period"),
        Key::Plus => t!("key-plus"),
        Key::Tab => t!("key-tab"),
        letter_or_number => letter_or_number.name().to_owned(),
    };
    if keys.modifiers.is_none() {
        return key;
    }
    let names = ModifierNames {
        ctrl: &t!("key-ctrl"),
        shift: &t!("key-shift"),
        ..ModifierNames::NAMES
    };
    format!("{}+{key}", names.format(&keys.modifiers, false))
}
