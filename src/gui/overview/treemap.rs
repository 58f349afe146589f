//! The map of all that was scanned. A tile has the hue of its main kind of file, and is filled from
//! below as far as it can go.

use eframe::egui::{Align, Id, Label, Rect, Sense, Ui, vec2};

use super::legend;
use super::links::{as_button, copies_in, narrow_table};
use super::squarify::squarify;
use crate::folders::{Space, Spot, Tile};
use crate::gui::theme::{self, BODY, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, icon_button, paint_text};
use crate::gui::{menus, paths};
use crate::messages::{self, Size, t};
use crate::model::{DirId, Tree};
use crate::review::{Filter, OverviewCommand, Results, Summary};

const TITLE_HEIGHT: f32 = 24.0;
const TRAIL_HEIGHT: f32 = 26.0;
/// Folders in the trail, after its start.
const TRAIL_LENGTH: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Outer,
    /// With the folder that it is in.
    Inner(DirId),
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, summary: &Summary) {
    widgets::from_right(ui, TRAIL_HEIGHT, |ui| {
        table_button(ui, view, summary.opened);
        if summary.opened.is_none() {
            legend::shades(ui);
        }
        widgets::from_left(ui, |ui| trail(ui, view, results.tree(), summary));
    });
    let height = (ui.ctx().content_rect().height() * 0.31).clamp(150.0, 360.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    for (at, (tile, cell)) in lay_out(&summary.tiles, room, 2.5).into_iter().enumerate() {
        let id = Id::unique(("tile", at));
        show_tile(ui, view, results, tile, cell, Level::Outer, id);
    }
    ui.horizontal_wrapped(|ui| legend::kinds(ui, view, &summary.kinds));
}

fn table_button(ui: &mut Ui, view: &mut View, opened: Option<DirId>) {
    let label = match opened {
        Some(_) => t!("map-see-copies"),
        None => t!("overview-see-files"),
    };
    let mut see = button(label).icon(Icon::List).look(Look::Quiet);
    // During a scan, the button for the leftovers may be yet to come.
    if view.review.scanning.working.is_none() {
        see = see.leads();
    }
    if see.height(TRAIL_HEIGHT).clicked(ui) {
        let filter = Filter {
            folder: opened,
            ..Filter::default()
        };
        view.commands.extend(narrow_table(filter));
    }
}

/// The folders from the start down to the one that is open, each a way back.
fn trail(ui: &mut Ui, view: &mut View, tree: &Tree, summary: &Summary) {
    let Some(opened) = summary.opened else {
        ui.label(widgets::strong(t!("map-everything")));
        return;
    };
    let tops = &summary.exact.map.tops;
    let is_on_the_map = |dir: &DirId| match tops[..] {
        [only] => *dir != only,
        _ => tops.iter().any(|&top| tree.contains(top, *dir)),
    };
    let above: Vec<DirId> = tree
        .ancestors(opened)
        .skip(1)
        .take_while(is_on_the_map)
        .take(TRAIL_LENGTH)
        .collect();
    ui.spacing_mut().item_spacing.x = 2.0;
    let back = icon_button(Icon::ArrowLeft, t!("map-back")).look(Look::Plain);
    if back.height(TRAIL_HEIGHT).clicked(ui) {
        view.send(OverviewCommand::Open(above.first().copied()));
    }
    let name = |dir| paths::name(&tree.dir_name(dir));
    let mut steps = vec![(None, t!("map-everything"))];
    for &dir in above.iter().rev() {
        steps.push((Some(dir), paths::shortened(&name(dir), 20)));
    }
    for (dir, label) in steps {
        let step = button(label).look(Look::Quiet).height(TRAIL_HEIGHT);
        if step.clicked(ui) {
            view.send(OverviewCommand::Open(dir));
        }
        widgets::icon(ui, Icon::ChevronRight, 13.0, colors(ui).weak);
    }
    ui.add_space(6.0);
    ui.add(Label::new(widgets::strong(name(opened))).truncate());
}

/// The tiles that are large enough to be seen, each with its cell.
fn lay_out(tiles: &[Tile], room: Rect, margin: f32) -> Vec<(&Tile, Rect)> {
    let room = room.expand(margin);
    let whole: f64 = tiles.iter().map(|tile| tile.space.bytes as f64).sum();
    let area = |tile: &Tile| room.area() * (tile.space.bytes as f64 / whole) as f32;
    let areas: Vec<f32> = tiles.iter().map(area).collect();
    let mut seen = Vec::new();
    for (tile, cell) in tiles.iter().zip(squarify(&areas, room)) {
        let cell = cell.shrink(margin);
        if cell.size().min_elem() > 1.0 {
            seen.push((tile, cell));
        }
    }
    seen
}

fn show_tile(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    tile: &Tile,
    cell: Rect,
    level: Level,
    id: Id,
) {
    let tree = results.tree();
    let has_title = cell.width() > 50.0 && cell.height() > 20.0;
    // Every tile would make Tab crawl, and the small ones are reached by opening their folder.
    let sense = match tile.spot {
        Spot::Folder(_) if level == Level::Outer && has_title => Sense::click(),
        _ => Sense::CLICK,
    };
    let response = ui.interact(cell, id, sense);
    let is_divided = !tile.inside.is_empty() && cell.width() > 110.0 && cell.height() > 76.0;
    if is_divided {
        ui.painter().rect_filled(cell, 8, colors(ui).page);
    } else {
        paint_space(ui, cell, tile.space);
    }
    if has_title {
        let name = name_of(tree, tile.spot);
        paint_title(ui, cell, name, tile.space, level, is_divided);
    }
    let description = describe(view, tree, tile);
    as_button(ui, &response, &description);
    if let Spot::Folder(dir) = tile.spot {
        response.context_menu(|ui| menus::folder(ui, view, results, dir));
    }
    if response.on_hover_text_at_pointer(description).clicked() {
        open(view, tree, tile.spot, level);
    }
    if is_divided && let Spot::Folder(dir) = tile.spot {
        let room = cell.shrink(4.0).with_min_y(cell.top() + TITLE_HEIGHT);
        for (at, (inner, cell)) in lay_out(&tile.inside, room, 1.0).into_iter().enumerate() {
            let level = Level::Inner(dir);
            // With a bare number, it would be the id of the outer tile's tooltip.
            let id = id.with(("inside", at));
            show_tile(ui, view, results, inner, cell, level, id);
        }
    }
}

fn open(view: &mut View, tree: &Tree, spot: Spot, level: Level) {
    match (spot, level) {
        (Spot::File(file), Level::Inner(_)) => {
            view.send(OverviewCommand::Open(Some(tree.dir_of(file))));
        }
        (Spot::Folder(dir), _) | (Spot::Rest(_), Level::Inner(dir)) => {
            view.send(OverviewCommand::Open(Some(dir)));
        }
        (Spot::File(file), Level::Outer) => view.commands.extend(copies_in(tree.dir_of(file))),
        (Spot::Rest(_), Level::Outer) => {}
    }
}

fn name_of(tree: &Tree, spot: Spot) -> String {
    match spot {
        Spot::Folder(dir) => paths::name(&tree.dir_name(dir)),
        Spot::File(file) => paths::name(&tree.name(file)),
        Spot::Rest(count) => t!("map-rest", count = count),
    }
}

fn describe(view: &View, tree: &Tree, tile: &Tile) -> String {
    let place = match tile.spot {
        Spot::Folder(dir) => view.path(&tree.dir_path(dir)),
        Spot::File(_) | Spot::Rest(_) => name_of(tree, tile.spot),
    };
    let size = Size(tile.space.bytes);
    match tile.space.spare {
        0 => t!("map-tile-stays", place = place, size = size),
        spare => t!("map-tile", place = place, size = size, spare = Size(spare)),
    }
}

fn paint_space(ui: &Ui, cell: Rect, space: Space) {
    let radius = (cell.size().min_elem() / 4.0).min(5.0);
    let colors = colors(ui);
    ui.painter()
        .rect_filled(cell, radius, colors.pale(space.kind));
    if space.spare > 0 {
        let share = (space.spare as f64 / space.bytes as f64).min(1.0) as f32;
        let filled = cell.with_min_y(cell.bottom() - (cell.height() * share).max(2.0));
        ui.painter_at(filled)
            .rect_filled(cell, radius, colors.hue(space.kind));
    }
}

/// The amount goes below the name, or beside it above inner tiles.
fn paint_title(ui: &Ui, cell: Rect, name: String, space: Space, level: Level, is_divided: bool) {
    let ink = colors(ui).text;
    let size = vec2(cell.width(), TITLE_HEIGHT.min(cell.height()));
    let title = Rect::from_min_size(cell.min, size).shrink2(vec2(7.0, 0.0));
    let font = match level {
        Level::Outer if is_divided => theme::strong(BODY),
        Level::Outer => theme::strong(SMALL),
        Level::Inner(_) => theme::regular(SMALL),
    };
    let used = paint_text(ui, title, Align::Min, name, font, ink);
    let spot = if is_divided {
        title.with_min_x(title.left() + used + 8.0)
    } else {
        title.translate(vec2(0.0, 16.0))
    };
    let amount = match space.spare {
        0 => messages::size(space.bytes),
        spare => t!("map-spare", size = Size(spare)),
    };
    let font = theme::regular(SMALL - 1.0);
    let galley = ui.painter().layout_no_wrap(amount, font, ink);
    if galley.size().x <= spot.width() && cell.contains_rect(spot) {
        let corner = spot.left_center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(corner, galley, ink);
    }
}
