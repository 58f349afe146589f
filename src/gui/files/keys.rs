//! The keys that work in the table.

use eframe::egui::{FocusDirection, Key, Modifiers, Ui};

use super::table_id;
use crate::gui::view::View;
use crate::review::{DesktopCommand, MarkCommand, Pick, Results, Row, TableCommand};

/// Says whether the cursor's menu was asked for.
pub(crate) fn listen(ui: &Ui, view: &mut View, results: &Results, rows_in_page: isize) -> bool {
    let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    move_cursor(ui, view, rows_in_page);
    if is_pressed(Modifiers::COMMAND, Key::A) {
        view.send(TableCommand::SelectAll);
    }
    if is_pressed(Modifiers::NONE, Key::Space) {
        view.send(MarkCommand::ToggleSelected);
    }
    let Some((row, group)) = results.table.cursor_row() else {
        return false;
    };
    for (key, is_collapsed) in [(Key::ArrowLeft, true), (Key::ArrowRight, false)] {
        if is_pressed(Modifiers::NONE, key) {
            let group = results.groups[group].key();
            view.send(TableCommand::Collapse(group, is_collapsed));
        }
    }
    if is_pressed(Modifiers::NONE, Key::Enter)
        && let Row::File(file) = row
    {
        view.send(DesktopCommand::Open(results.tree().path(file)));
    }
    is_pressed(Modifiers::SHIFT, Key::F10)
}

fn move_cursor(ui: &Ui, view: &mut View, rows_in_page: isize) {
    let steps = [
        (Key::ArrowUp, -1),
        (Key::ArrowDown, 1),
        (Key::PageUp, -rows_in_page),
        (Key::PageDown, rows_in_page),
        (Key::Home, isize::MIN),
        (Key::End, isize::MAX),
    ];
    for (modifiers, pick) in [
        (Modifiers::SHIFT, Pick::Range),
        (Modifiers::NONE, Pick::Only),
    ] {
        for (key, rows) in steps {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) {
                view.send(TableCommand::Step(rows, pick));
                ui.memory_mut(|memory| {
                    memory.request_focus(table_id());
                    memory.move_focus(FocusDirection::None);
                });
            }
        }
    }
}
