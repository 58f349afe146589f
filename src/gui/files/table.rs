//! The table's frame: its focus and its scrolling.

use std::ops::Range;

use eframe::egui::{EventFilter, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo};

use super::columns::Columns;
use super::{keys, row, table_id};
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::messages::t;
use crate::review::{Pick, Results, TableCommand};

/// How things stood in the last frame.
#[derive(Default)]
pub(crate) struct Table {
    in_view: Range<usize>,
    cursor: Option<usize>,
    arrangement: u64,
    is_scrolling: bool,
}

impl Table {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let table = &results.table;
        let columns = Columns::new(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        columns.show_titles(ui, view, results);
        if table.rows.is_empty() {
            widgets::empty_state(ui, Icon::SearchX, &t!("table-nothing-passes"), "");
            return;
        }
        let body = ui.available_rect_before_wrap();
        let wants_menu = take_keys(ui, view, results, body);
        let is_scrolling = ui.rect_contains_pointer(body) && ui.input(|input| input.is_scrolling());
        if is_scrolling && !self.is_scrolling {
            view.send(TableCommand::Touch);
        }
        self.is_scrolling = is_scrolling;
        let mut area = ScrollArea::vertical().id_salt("rows");
        if let Some(offset) = self.scroll_target(results, body.height()) {
            area = area.vertical_scroll_offset(offset);
        }
        self.in_view = widgets::rows(ui, area, table.rows.len(), ROW_HEIGHT, |ui, at, rect| {
            let opens_menu = wants_menu && table.cursor == Some(at);
            row::show(ui, view, results, &columns, at, rect, opens_menu);
        });
    }

    /// To the top after a sort or a filter, and else after a cursor that has left the view.
    fn scroll_target(&mut self, results: &Results, height: f32) -> Option<f32> {
        let is_rearranged = self.arrangement != results.table.arrangement;
        let has_moved = self.cursor != results.table.cursor;
        self.arrangement = results.table.arrangement;
        self.cursor = results.table.cursor;
        if is_rearranged {
            return Some(0.0);
        }
        if !has_moved {
            return None;
        }
        let at = self.cursor?;
        if at <= self.in_view.start {
            Some(at as f32 * ROW_HEIGHT)
        } else if at >= self.in_view.start + (height / ROW_HEIGHT) as usize {
            Some((at + 1) as f32 * ROW_HEIGHT - height)
        } else {
            None
        }
    }
}

/// They are the table's unless something else has the focus. Says whether the cursor's menu was asked for.
fn take_keys(ui: &Ui, view: &mut View, results: &Results, body: Rect) -> bool {
    let focus = ui.interact(body, table_id(), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::Table, true, t!("table-name")));
    widgets::lead(ui, &focus);
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(table_id(), arrows));
    let is_listening = !view.is_modal()
        && !ui.ctx().any_popup_open()
        && ui.memory(|memory| memory.focused().is_none_or(|id| id == table_id()));
    let rows_in_page = (body.height() / ROW_HEIGHT) as isize - 1;
    let wants_menu = is_listening && keys::listen(ui, view, results, rows_in_page);
    let is_reached_by_tab = focus.gained_focus() && !ui.input(|input| input.pointer.any_released());
    if is_reached_by_tab && results.table.cursor.is_none() {
        view.send(TableCommand::Step(0, Pick::Only));
    }
    wants_menu
}
