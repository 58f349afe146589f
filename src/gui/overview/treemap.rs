//! The treemap of where the leftovers are.

use eframe::egui::{Align, Id, Rect, Sense, Ui, Vec2, vec2};

use super::{as_button, narrow_table};
use crate::folders::Tile;
use crate::gui::theme::{self, BODY, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::paint_text;
use crate::gui::{menus, paths};
use crate::messages::{self, Size, t};
use crate::review::{Filter, Results};

const TITLE_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
enum Level {
    Outer,
    Inner,
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, tiles: &[Tile]) {
    let height = (ui.ctx().content_rect().height() * 0.21).clamp(110.0, 240.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let whole = tiles.iter().map(|tile| tile.bytes).sum();
    for (tile, cell) in lay_out(tiles, whole, room.expand(2.0)) {
        show_tile(ui, view, results, tile, cell, Level::Outer);
    }
}

/// The tiles that are large enough to be seen, each with its cell. `whole` bytes would fill the room.
fn lay_out(tiles: &[Tile], whole: u64, room: Rect) -> Vec<(&Tile, Rect)> {
    let area = |tile: &Tile| room.area() * (tile.bytes as f64 / whole.max(1) as f64) as f32;
    let areas: Vec<f32> = tiles.iter().map(area).collect();
    let cells = squarify(&areas, room)
        .into_iter()
        .map(|cell| cell.shrink(2.0));
    tiles
        .iter()
        .zip(cells)
        .filter(|(_, cell)| cell.size().min_elem() > 2.0)
        .collect()
}

/// Lays areas out, the largest first, in strips along the shorter side of what room is left.
fn squarify(mut areas: &[f32], mut room: Rect) -> Vec<Rect> {
    let mut cells = Vec::new();
    while !areas.is_empty() {
        let (along, across) = if room.width() >= room.height() {
            (Vec2::Y, Vec2::X)
        } else {
            (Vec2::X, Vec2::Y)
        };
        let length = room.size().min_elem().max(0.01);
        let (strip, rest) = areas.split_at(cells_in_strip(areas, length));
        let thickness = (strip.iter().sum::<f32>() / length).max(0.01);
        let mut corner = room.min;
        for area in strip {
            let step = along * (area / thickness);
            cells.push(Rect::from_min_size(corner, step + across * thickness));
            corner += step;
        }
        room.min += across * thickness;
        areas = rest;
    }
    cells
}

/// As many as leaves them most nearly square.
fn cells_in_strip(areas: &[f32], length: f32) -> usize {
    let worst_ratio = |count: usize| {
        let square = (areas[..count].iter().sum::<f32>() / length).powi(2);
        (areas[0] / square).max(square / areas[count - 1])
    };
    (1..areas.len())
        .find(|&count| worst_ratio(count + 1) > worst_ratio(count))
        .unwrap_or(areas.len())
}

fn show_tile(ui: &Ui, view: &mut View, results: &Results, tile: &Tile, cell: Rect, level: Level) {
    let tree = results.tree();
    let sense = match level {
        Level::Outer => Sense::click(),
        // Inner tiles would make Tab crawl, and the table's folder filter reaches them too.
        Level::Inner => Sense::CLICK,
    };
    let response = ui.interact(cell, Id::unique(("tile", tile.dir, level)), sense);
    match level {
        Level::Outer => ui.painter().rect_filled(cell, 7, colors(ui).tint),
        Level::Inner => ui.painter().rect_filled(cell, 4, colors(ui).tile),
    };
    let description = t!(
        "overview-tile",
        size = Size(tile.bytes),
        folder = view.path(&tree.dir_path(tile.dir))
    );
    as_button(ui, &response, &description);
    if cell.width() > 52.0 && cell.height() > 19.0 {
        paint_title(
            ui,
            cell,
            paths::name(&tree.dir_name(tile.dir)),
            tile.bytes,
            level,
        );
    }
    response.context_menu(|ui| menus::folder(ui, view, results, tile.dir));
    if response.on_hover_text_at_pointer(description).clicked() {
        narrow_table(
            view,
            Filter {
                folder: Some(tile.dir),
                ..Filter::default()
            },
        );
    }
    if cell.width() > 200.0 && cell.height() > 70.0 {
        let room = cell.with_min_y(cell.top() + TITLE_HEIGHT - 6.0).shrink(4.0);
        for (inner, cell) in lay_out(&tile.inside, tile.bytes, room) {
            show_tile(ui, view, results, inner, cell, Level::Inner);
        }
    }
}

/// The size goes beside the name or below it, wherever it fits.
fn paint_title(ui: &Ui, cell: Rect, name: String, bytes: u64, level: Level) {
    let colors = colors(ui);
    let size = vec2(cell.width(), TITLE_HEIGHT.min(cell.height()));
    let title = Rect::from_min_size(cell.min, size).shrink2(vec2(9.0, 0.0));
    let font = match level {
        Level::Outer => theme::strong(BODY),
        Level::Inner => theme::regular(SMALL),
    };
    let used = paint_text(ui, title, Align::Min, name, font, colors.text);
    let beside = title.with_min_x(title.left() + used + 8.0);
    let below = title.translate(vec2(0.0, 18.0));
    let fits = |spot: &Rect| spot.width() > 58.0 && cell.contains_rect(*spot);
    if let Some(spot) = [beside, below].into_iter().find(fits) {
        let ink = if level == Level::Inner {
            colors.text
        } else {
            colors.weak
        };
        paint_text(
            ui,
            spot,
            Align::Min,
            messages::size(bytes),
            theme::regular(SMALL),
            ink,
        );
    }
}
