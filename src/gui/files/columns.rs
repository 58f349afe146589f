//! Where the table's columns are, and their titles, which sort it.

use eframe::egui::{Align, Color32, Id, Rangef, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::gui::theme::{self, ROW_HEIGHT, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::messages::{self, t};
use crate::review::{Results, SortKey, TableCommand};

/// Late in December 2000, when every part of a date has two digits.
const LONG_DATE: i64 = 977_870_000;

/// The cells of one line of the table.
pub(crate) struct Cells {
    pub tick: Rect,
    pub name: Rect,
    pub folder: Rect,
    pub size: Rect,
    /// Left out where the table is narrow.
    pub modified: Option<Rect>,
}

pub(crate) struct Columns {
    tick: Rangef,
    name: Rangef,
    folder: Rangef,
    size: Rangef,
    modified: Option<Rangef>,
}

impl Columns {
    pub(crate) fn new(ui: &Ui) -> Self {
        let whole = ui.max_rect().x_range();
        let right = whole.max - f32::from(theme::PAGE_MARGIN);
        let modified = (whole.span() > 860.0).then(|| Rangef::new(right - date_width(ui), right));
        let size_end = modified.map_or(right, |modified| modified.min - 22.0);
        let size = Rangef::new(size_end - 76.0, size_end);
        let tick = Rangef::new(whole.min + 16.0, whole.min + 44.0);
        let parting = tick.max + (size.min - tick.max) * 0.33;
        Self {
            name: Rangef::new(tick.max + 4.0, parting - 12.0),
            folder: Rangef::new(parting, size.min - 8.0),
            tick,
            size,
            modified,
        }
    }

    pub(crate) fn cells(&self, line: Rect) -> Cells {
        let cell = |column: Rangef| Rect::from_x_y_ranges(column, line.y_range());
        Cells {
            tick: cell(self.tick),
            name: cell(self.name),
            folder: cell(self.folder),
            size: cell(self.size),
            modified: self.modified.map(cell),
        }
    }

    pub(crate) fn show_titles(&self, ui: &mut Ui, view: &mut View, results: &Results) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let cells = self.cells(line.shrink2(vec2(0.0, 3.0)));
        title(ui, view, results, SortKey::Name, cells.name);
        let (folder, savings) = cells.folder.split_left_right_at_fraction(0.5);
        title(ui, view, results, SortKey::Folder, folder);
        title(ui, view, results, SortKey::Savings, savings);
        title(ui, view, results, SortKey::Size, cells.size);
        if let Some(cell) = cells.modified {
            title(ui, view, results, SortKey::Modified, cell);
        }
        ui.painter()
            .hline(line.x_range(), line.bottom() - 0.5, (1.0, colors(ui).line));
    }
}

/// It depends on the locale.
fn date_width(ui: &Ui) -> f32 {
    let sample = messages::date_and_time(LONG_DATE);
    let galley = ui
        .painter()
        .layout_no_wrap(sample, theme::regular(SMALL), Color32::PLACEHOLDER);
    (galley.size().x + 12.0).max(124.0)
}

fn title(ui: &Ui, view: &mut View, results: &Results, key: SortKey, cell: Rect) {
    let (title, name) = match key {
        SortKey::Name => (t!("column-name"), t!("column-sort-by-name")),
        SortKey::Folder => (t!("column-folder"), t!("column-sort-by-folder")),
        SortKey::Savings => (t!("column-savings"), t!("column-sort-by-savings")),
        SortKey::Size => (t!("column-size"), t!("column-sort-by-size")),
        SortKey::Modified => (t!("column-modified"), t!("column-sort-by-modified")),
    };
    let id = Id::unique(("sort", std::mem::discriminant(&key)));
    let response = ui.interact(cell, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let sort = results.table.sort.filter(|sort| sort.key == key);
    let ink = if sort.is_some() || response.hovered() {
        colors(ui).text
    } else {
        colors(ui).weak
    };
    let align = if matches!(key, SortKey::Savings | SortKey::Size) {
        Align::Max
    } else {
        Align::Min
    };
    let width = widgets::paint_text(ui, cell, align, title, theme::strong(SMALL), ink);
    if let Some(sort) = sort {
        let x = match align {
            Align::Min => cell.left() + width + 10.0,
            _ => cell.right() - width - 10.0,
        };
        let arrow = if sort.is_descending {
            Icon::ArrowDown
        } else {
            Icon::ArrowUp
        };
        widgets::paint_icon(ui, pos2(x, cell.center().y), arrow, 13.0, ink);
    }
    widgets::focus_ring(ui, &response);
    if response.clicked() {
        view.send(TableCommand::SortBy(key));
    }
}
