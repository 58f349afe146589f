//! The table's frame: its columns, its scrolling and its keys.

use eframe::egui::{
    Align, EventFilter, Id, Key, Modifiers, Rangef, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo,
    pos2, vec2,
};

use super::row;
use crate::gui::View;
use crate::gui::theme::{self, ROW_HEIGHT, colors};
use crate::gui::widgets::{self, Icon};
use crate::review::{Command, MarkCommand, Pick, Results, Row, SortKey, TableCommand};

pub struct Columns {
    pub tick: Rangef,
    pub name: Rangef,
    pub folder: Rangef,
    pub size: Rangef,
    /// Left out where the table is narrow.
    pub modified: Option<Rangef>,
}

impl Columns {
    fn new(whole: Rangef) -> Self {
        let right = whole.max - f32::from(theme::PAGE_MARGIN);
        let modified = (whole.span() > 860.0).then(|| Rangef::new(right - 124.0, right));
        let size_end = modified.map_or(right, |modified| modified.min - 22.0);
        let (tick, size) = (
            Rangef::new(whole.min + 16.0, whole.min + 44.0),
            Rangef::new(size_end - 76.0, size_end),
        );
        let parting = tick.max + (size.min - tick.max) * 0.33;
        Self {
            name: Rangef::new(tick.max + 4.0, parting - 12.0),
            folder: Rangef::new(parting, size.min - 8.0),
            tick,
            size,
            modified,
        }
    }
}

#[derive(Default)]
pub struct Table {
    in_view: std::ops::Range<usize>,
    cursor: Option<usize>,
    arrangement: u64,
    is_scrolling: bool,
}

pub fn focus_id() -> Id {
    Id::unique("table")
}

impl Table {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let (table, whole) = (&results.table, ui.max_rect());
        let columns = Columns::new(whole.x_range());
        ui.spacing_mut().item_spacing.y = 0.0;
        header(ui, view, results, &columns);
        if table.rows.is_empty() {
            return widgets::empty_state(ui, Icon::SearchX, "No group passes the filter", "");
        }
        let body = ui.available_rect_before_wrap();
        // The rows are one stop for Tab, and the arrows move within it.
        let focus = ui.interact(body, focus_id(), Sense::focusable_noninteractive());
        focus.widget_info(|| WidgetInfo::labeled(Role::Table, true, "Copies"));
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(focus_id(), arrows));
        let is_listening = !view.is_modal()
            && !ui.ctx().any_popup_open()
            && ui.memory(|memory| memory.focused().is_none_or(|id| id == focus_id()));
        let wants_menu =
            is_listening && keys(ui, view, results, (body.height() / ROW_HEIGHT) as isize - 1);
        if focus.gained_focus()
            && table.cursor.is_none()
            && !ui.input(|input| input.pointer.any_released())
        {
            view.send(Command::Table(TableCommand::Step(0, Pick::Only)));
        }
        let is_scrolling = ui.rect_contains_pointer(body) && ui.input(|input| input.is_scrolling());
        if !std::mem::replace(&mut self.is_scrolling, is_scrolling) && is_scrolling {
            view.send(Command::Table(TableCommand::Touch));
        }
        let area = ScrollArea::vertical().id_salt("rows");
        let area = self
            .scroll_target(results, body.height())
            .into_iter()
            .fold(area, ScrollArea::vertical_scroll_offset);
        self.in_view = widgets::rows(ui, area, table.rows.len(), ROW_HEIGHT, |ui, at, rect| {
            row::show(
                ui,
                view,
                results,
                &columns,
                at,
                rect,
                wants_menu && table.cursor == Some(at),
            );
        });
    }

    fn scroll_target(&mut self, results: &Results, height: f32) -> Option<f32> {
        let is_rearranged = std::mem::replace(&mut self.arrangement, results.table.arrangement)
            != results.table.arrangement;
        let has_moved =
            std::mem::replace(&mut self.cursor, results.table.cursor) != results.table.cursor;
        match self.cursor.filter(|_| has_moved) {
            _ if is_rearranged => Some(0.0),
            Some(at) if at <= self.in_view.start => Some(at as f32 * ROW_HEIGHT),
            Some(at) if at >= self.in_view.start + (height / ROW_HEIGHT) as usize => {
                Some((at + 1) as f32 * ROW_HEIGHT - height)
            }
            _ => None,
        }
    }
}

fn header(ui: &mut Ui, view: &mut View, results: &Results, columns: &Columns) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let titles = [
        (SortKey::Name, "Name", Some(columns.name), Align::Min),
        (SortKey::Folder, "Folder", Some(columns.folder), Align::Min),
        (SortKey::Savings, "Size", Some(columns.size), Align::Max),
        (SortKey::Modified, "Modified", columns.modified, Align::Min),
    ];
    for (key, title, column, align) in titles {
        let Some(cell) = column
            .map(|column| Rect::from_x_y_ranges(column, rect.y_range()).shrink2(vec2(0.0, 3.0)))
        else {
            continue;
        };
        let response = ui.interact(cell, Id::unique(("sort", title)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("Sort by {}", title.to_lowercase()),
            )
        });
        let sort = results.table.sort.filter(|sort| sort.key == key);
        let ink = if sort.is_some() || response.hovered() {
            colors(ui).text
        } else {
            colors(ui).weak
        };
        let width = widgets::paint_text(ui, cell, align, title, theme::strong(theme::SMALL), ink);
        let x = if align == Align::Min {
            cell.left() + width + 10.0
        } else {
            cell.right() - width - 10.0
        };
        sort.inspect(|sort| {
            widgets::paint_icon(
                ui,
                pos2(x, cell.center().y),
                if sort.is_descending {
                    Icon::ArrowDown
                } else {
                    Icon::ArrowUp
                },
                13.0,
                ink,
            )
        });
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            view.send(Command::Table(TableCommand::SortBy(key)));
        }
    }
    ui.painter()
        .hline(rect.x_range(), rect.bottom() - 0.5, (1.0, colors(ui).line));
}

/// Says whether the cursor's menu was asked for.
fn keys(ui: &Ui, view: &mut View, results: &Results, page: isize) -> bool {
    let presses =
        |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
    let steps = [
        (Key::ArrowUp, -1),
        (Key::ArrowDown, 1),
        (Key::PageUp, -page),
        (Key::PageDown, page),
        (Key::Home, isize::MIN),
        (Key::End, isize::MAX),
    ];
    for (modifiers, pick) in [
        (Modifiers::SHIFT, Pick::Range),
        (Modifiers::NONE, Pick::Only),
    ] {
        for (key, rows) in steps {
            for _ in 0..presses(modifiers, key) {
                view.send(Command::Table(TableCommand::Step(rows, pick)));
                ui.memory_mut(|memory| {
                    memory.request_focus(focus_id());
                    memory.move_focus(eframe::egui::FocusDirection::None);
                });
            }
        }
    }
    if presses(Modifiers::COMMAND, Key::A) > 0 {
        view.send(Command::Table(TableCommand::SelectAll));
    }
    if presses(Modifiers::NONE, Key::Space) > 0 {
        view.send(Command::Mark(MarkCommand::ToggleSelected));
    }
    let Some((row, group)) = results.table.cursor_row() else {
        return false;
    };
    for (key, is_collapsed) in [(Key::ArrowLeft, true), (Key::ArrowRight, false)] {
        if presses(Modifiers::NONE, key) > 0 {
            view.send(Command::Table(TableCommand::Collapse(
                results.groups[group].key(),
                is_collapsed,
            )));
        }
    }
    if let (Row::File(file), 1..) = (row, presses(Modifiers::NONE, Key::Enter)) {
        view.send(Command::Open(results.tree().path(file)));
    }
    presses(Modifiers::SHIFT, Key::F10) > 0
}
