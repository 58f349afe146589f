//! Groups of look-alikes as cards, as many to a shelf as fit.

use eframe::egui::{Rect, ScrollArea, StrokeKind, Ui, vec2};

use super::tile::{self, Tile};
use crate::gui::theme::{self, GAP, colors};
use crate::gui::view::View;
use crate::gui::widgets;
use crate::plan::Chooser;
use crate::similar::Versions;

const SHELF_HEIGHT: f32 = 294.0;
const CARD_GAP: f32 = 12.0;
const TILE_GAP: f32 = 14.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, chooser: &Chooser, groups: &[Versions]) {
    let margin = f32::from(theme::PAGE_MARGIN);
    let room = ui.available_width() - 2.0 * margin;
    let shelves = shelve(groups, room);
    let area = ScrollArea::vertical().id_salt("photo groups");
    widgets::rows(ui, area, shelves.len(), SHELF_HEIGHT, |ui, at, rect| {
        let shelf = shelves[at];
        let needed: f32 = shelf
            .iter()
            .map(|it| least_width(it, room) + CARD_GAP)
            .sum();
        let spare = (room + CARD_GAP - needed) / shelf.len() as f32;
        let mut corner = rect.min + vec2(margin, CARD_GAP);
        for group in shelf {
            let size = vec2(least_width(group, room) + spare, SHELF_HEIGHT - CARD_GAP);
            card(ui, view, chooser, group, Rect::from_min_size(corner, size));
            corner.x += size.x + CARD_GAP;
        }
    });
}

/// A group that is wider than the room scrolls within its card.
fn least_width(group: &Versions, room: f32) -> f32 {
    (group.versions.len() as f32 * (tile::WIDTH + TILE_GAP) + TILE_GAP).min(room)
}

fn shelve(groups: &[Versions], room: f32) -> Vec<&[Versions]> {
    let mut shelves = Vec::new();
    let mut first = 0;
    let mut used = 0.0;
    for (at, group) in groups.iter().enumerate() {
        let width = least_width(group, room);
        if at > first && used + width > room {
            shelves.push(&groups[first..at]);
            first = at;
            used = 0.0;
        }
        used += width + CARD_GAP;
    }
    shelves.push(&groups[first..]);
    shelves
}

fn card(ui: &mut Ui, view: &mut View, chooser: &Chooser, group: &Versions, rect: Rect) {
    let colors = colors(ui);
    ui.painter().rect(
        rect,
        theme::CARD_RADIUS,
        colors.surface,
        (1.0, colors.line),
        StrokeKind::Inside,
    );
    let inside = rect.shrink2(vec2(TILE_GAP - GAP, 12.0));
    widgets::in_row(ui, inside, group.versions[0].file, |ui| {
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| tiles(ui, view, chooser, group));
        });
    });
}

fn tiles(ui: &mut Ui, view: &mut View, chooser: &Chooser, group: &Versions) {
    ui.spacing_mut().item_spacing = vec2(TILE_GAP, 2.0);
    // One tile beyond the edge is laid out too, so that Tab can reach it.
    let within_reach = ui.clip_rect().expand(tile::WIDTH + TILE_GAP);
    for rank in 0..group.versions.len() {
        let (_, rect) = ui.allocate_space(vec2(tile::WIDTH, ui.available_height()));
        if within_reach.intersects(rect) {
            Tile {
                chooser,
                group,
                rank,
                corner: rect.min,
            }
            .show(ui, view);
        }
    }
}
