//! What every row of the table has: a background, a name for screen readers, clicks and a menu.

use eframe::egui::{
    Id, Popup, Rect, Response, Role, Sense, SetOpenCommand, Stroke, StrokeKind, Ui, WidgetInfo,
};

use super::columns::Columns;
use super::{file_row, group_row, menu, table_id};
use crate::gui::theme::colors;
use crate::gui::view::View;
use crate::review::{DesktopCommand, Pick, Results, Row, TableCommand};

/// `opens_menu` says that the keyboard has just asked for this row's menu.
pub(crate) fn show(
    ui: &mut Ui,
    view: &mut View,
    results: &Results,
    columns: &Columns,
    at: usize,
    rect: Rect,
    opens_menu: bool,
) {
    let (row, group) = results.table.rows[at];
    let mut response = ui.interact(rect, Id::unique(("row", row)), Sense::CLICK);
    let is_selected = matches!(row, Row::File(file) if results.table.selected.contains(file));
    let fill = match row {
        _ if is_selected => colors(ui).tint,
        Row::Header(_) => colors(ui).raised,
        Row::File(_) if response.contains_pointer() => colors(ui).page,
        Row::File(_) => colors(ui).surface,
    };
    ui.painter().rect_filled(rect, 0, fill);
    if results.table.cursor == Some(at) {
        paint_cursor(ui, rect);
    }
    let cells = columns.cells(rect);
    let label = match row {
        Row::Header(key) => group_row::show(ui, view, results, group as usize, key, &cells),
        Row::File(file) => file_row::show(ui, view, results, group as usize, file, &cells),
    };
    response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_selected, &label));
    if let Row::File(_) = row {
        // A long name is cut in its cell, and must be seen whole somewhere.
        response = response.on_hover_text_at_pointer(&label);
    }
    take_clicks(ui, view, results, row, &response, is_selected);
    menu_of(ui, &response, opens_menu).show(|ui| menu::show(ui, view, results, row, opens_menu));
}

fn paint_cursor(ui: &Ui, rect: Rect) {
    let has_focus = ui.memory(|memory| memory.has_focus(table_id()));
    let stroke = Stroke::new(if has_focus { 2.0 } else { 1.0 }, colors(ui).accent);
    ui.painter()
        .rect_stroke(rect, 0, stroke, StrokeKind::Inside);
}

/// At the pointer, unless the keyboard opened it.
fn menu_of<'a>(ui: &Ui, row: &Response, opens_by_keyboard: bool) -> Popup<'a> {
    let key = Id::unique("menu by keyboard");
    if opens_by_keyboard {
        ui.data_mut(|data| data.insert_temp(key, row.id));
        return Popup::menu(row).open_memory(SetOpenCommand::Bool(true));
    }
    if row.secondary_clicked() {
        ui.data_mut(|data| data.remove::<Id>(key));
    }
    if ui.data(|data| data.get_temp(key)) == Some(row.id) {
        Popup::menu(row).open_memory(None)
    } else {
        Popup::context_menu(row)
    }
}

fn take_clicks(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    row: Row,
    response: &Response,
    is_selected: bool,
) {
    if response.clicked() || (response.secondary_clicked() && !is_selected) {
        let modifiers = ui.input(|input| input.modifiers);
        let pick = if modifiers.shift {
            Pick::Range
        } else if modifiers.command {
            Pick::Toggle
        } else {
            Pick::Only
        };
        view.send(TableCommand::Select(row, pick));
        ui.memory_mut(|memory| memory.request_focus(table_id()));
    }
    if response.double_clicked() {
        match row {
            Row::File(file) => view.send(DesktopCommand::Open(results.tree().path(file))),
            Row::Header(key) => {
                let is_collapsed = results.table.collapsed.contains(key);
                view.send(TableCommand::Collapse(key, !is_collapsed));
            }
        }
    }
}
