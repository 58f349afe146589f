//! The treemap of where the copies are, and the bar by file kind. A click on either narrows the table.

use eframe::egui::{
    Align, Color32, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::folders::Tile;
use crate::gui::theme::{self, BODY, SMALL, colors};
use crate::gui::widgets::{self, paint_text};
use crate::gui::{View, files, paths};
use crate::model::FileKind;
use crate::review::{Command, Filter, Results, Screen, TableCommand};
use crate::text;

const TITLE_HEIGHT: f32 = 28.0;

fn narrow(view: &mut View, filter: Filter) {
    view.send(Command::Table(TableCommand::Filter(filter)));
    view.send(Command::Show(Screen::Files));
}

/// Lays sizes out, the largest first, in strips whose cells are as nearly square as they can be.
fn squarify(sizes: &[u64], whole: u64, mut room: Rect) -> Vec<Rect> {
    let areas: Vec<f32> = sizes
        .iter()
        .map(|&size| room.area() * (size as f64 / whole.max(1) as f64) as f32)
        .collect();
    let (mut cells, mut rest) = (Vec::new(), &areas[..]);
    while !rest.is_empty() {
        let (is_wide, side) = (
            room.width() >= room.height(),
            room.size().min_elem().max(0.01),
        );
        let thickness = |count: usize| rest[..count].iter().sum::<f32>() / side;
        let worst = |count: usize| {
            (rest[0] / thickness(count).powi(2)).max(thickness(count).powi(2) / rest[count - 1])
        };
        let count = (1..rest.len())
            .find(|&count| worst(count + 1) > worst(count))
            .unwrap_or(rest.len());
        let (thickness, mut corner) = (thickness(count).max(0.01), room.min);
        for area in &rest[..count] {
            let size = if is_wide {
                vec2(thickness, area / thickness)
            } else {
                vec2(area / thickness, thickness)
            };
            cells.push(Rect::from_min_size(corner, size));
            corner += if is_wide {
                vec2(0.0, size.y)
            } else {
                vec2(size.x, 0.0)
            };
        }
        room.min += if is_wide {
            vec2(thickness, 0.0)
        } else {
            vec2(0.0, thickness)
        };
        rest = &rest[count..];
    }
    cells
}

pub fn treemap(ui: &mut Ui, view: &mut View, results: &Results, tiles: &[Tile]) {
    let height = (ui.ctx().content_rect().height() * 0.21).clamp(110.0, 240.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    level(
        ui,
        view,
        results,
        tiles,
        tiles.iter().map(|tile| tile.bytes).sum(),
        room.expand(2.0),
        false,
    );
}

fn level(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    tiles: &[Tile],
    whole: u64,
    room: Rect,
    is_inner: bool,
) {
    let colors = colors(ui);
    let cells = squarify(
        &tiles.iter().map(|tile| tile.bytes).collect::<Vec<_>>(),
        whole,
        room,
    );
    for (tile, cell) in tiles
        .iter()
        .zip(cells.into_iter().map(|cell| cell.shrink(2.0)))
        .filter(|(_, cell)| cell.size().min_elem() > 2.0)
    {
        let (name, size) = (
            paths::name(&results.tree().dir_name(tile.dir)),
            text::size(tile.bytes),
        );
        // Inner tiles would make Tab crawl, and the table's folder filter reaches them too.
        let response = ui.interact(
            cell,
            Id::unique(("tile", tile.dir, is_inner)),
            if is_inner {
                Sense::CLICK
            } else {
                Sense::click()
            },
        );
        let described = format!(
            "{size} of copies in {}",
            view.path(&results.tree().dir_path(tile.dir))
        );
        ui.painter().rect_filled(
            cell,
            if is_inner { 4 } else { 7 },
            if is_inner { colors.tile } else { colors.tint },
        );
        outline(ui, &response, &described);
        let title = Rect::from_min_size(
            cell.min,
            vec2(cell.width(), TITLE_HEIGHT.min(cell.height())),
        )
        .shrink2(vec2(9.0, 0.0));
        if cell.width() > 52.0 && cell.height() > 19.0 {
            let font = if is_inner {
                theme::regular(SMALL)
            } else {
                theme::strong(BODY)
            };
            let used = paint_text(ui, title, Align::Min, name, font, colors.text);
            let beside = Rect {
                min: title.min + vec2(used + 8.0, 0.0),
                ..title
            };
            let spot = [beside, title.translate(vec2(0.0, 18.0))]
                .into_iter()
                .find(|spot| spot.width() > 58.0 && cell.contains_rect(*spot));
            spot.map(|spot| {
                paint_text(
                    ui,
                    spot,
                    Align::Min,
                    size,
                    theme::regular(SMALL),
                    if is_inner { colors.text } else { colors.weak },
                )
            });
        }
        response.context_menu(|ui| files::folder_menu(ui, view, results, tile.dir));
        if response.on_hover_text_at_pointer(described).clicked() {
            narrow(
                view,
                Filter {
                    folder: Some(tile.dir),
                    ..Filter::default()
                },
            );
        }
        if cell.width() > 200.0 && cell.height() > 70.0 {
            level(
                ui,
                view,
                results,
                &tile.inside,
                tile.bytes,
                Rect {
                    min: cell.min + vec2(0.0, TITLE_HEIGHT - 6.0),
                    ..cell
                }
                .shrink(4.0),
                true,
            );
        }
    }
}

fn outline(ui: &Ui, response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_stroke(
            response.rect,
            5,
            Stroke::new(1.5, colors(ui).accent),
            StrokeKind::Inside,
        );
    }
    widgets::focus_ring(ui, response);
}

pub fn kind_bar(ui: &mut Ui, view: &mut View, kinds: &[(FileKind, u64)]) {
    let colors = colors(ui);
    let shade = |at: usize| -> Color32 {
        colors
            .accent
            .lerp_to_gamma(colors.tint, (at as f32 * 0.22).min(0.85))
    };
    let whole: u64 = kinds.iter().map(|(_, bytes)| bytes).sum();
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    let (mut left, mut chosen) = (bar.left(), None);
    for (at, &(kind, bytes)) in kinds.iter().enumerate() {
        let width = 5.0
            + (bar.width() + 3.0 - 5.0 * kinds.len() as f32) * (bytes as f64 / whole as f64) as f32;
        let part = ui.interact(
            Rect::from_x_y_ranges(left..=left + width - 3.0, bar.y_range()),
            Id::unique(("kind", kind)),
            Sense::CLICK,
        );
        ui.painter().rect_filled(part.rect, 3, shade(at));
        outline(ui, &part, &kind.label());
        chosen = chosen.or(part
            .on_hover_text_at_pointer(kind.label())
            .clicked()
            .then_some(kind));
        left += width;
    }
    ui.horizontal_wrapped(|ui| {
        for (at, &(kind, bytes)) in kinds.iter().enumerate() {
            let label = format!("{} {}", kind.label(), text::size(bytes));
            let galley =
                ui.painter()
                    .layout_no_wrap(label.clone(), theme::regular(SMALL), colors.text);
            let (rect, response) =
                ui.allocate_exact_size(vec2(galley.size().x + 28.0, 22.0), Sense::click());
            ui.painter()
                .circle_filled(rect.left_center() + vec2(9.0, 0.0), 5.0, shade(at));
            ui.painter().galley(
                pos2(rect.left() + 20.0, rect.center().y - galley.size().y / 2.0),
                galley,
                colors.text,
            );
            outline(ui, &response, &label);
            chosen = chosen.or(response.clicked().then_some(kind));
        }
    });
    if chosen.is_some() {
        narrow(
            view,
            Filter {
                kind: chosen,
                ..Filter::default()
            },
        );
    }
}
