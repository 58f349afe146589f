//! One version of a song, as a line of a playlist: its cover, its names, its sound and its relation.

use eframe::egui::{Align, Color32, FontId, Id, Rect, Ui, vec2};

use super::artwork;
use super::medium::{self, Line, joined};
use super::tile::{self, BADGE_HEIGHT, Tile};
use crate::gui::paths;
use crate::gui::theme::{self, BODY, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets;
use crate::messages::t;
use crate::model::FileKind;
use crate::report::recordings::length_of;
use crate::report::similar::is_damaged;
use crate::similar::{Relation, Standing};

pub(super) const HEIGHT: f32 = 72.0;
const COVER: f32 = 56.0;
const PLAY: f32 = 30.0;
const BETWEEN: f32 = 16.0;
const LINE_HEIGHT: f32 = 18.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, tile: &Tile) {
    let tree = tile.near.chooser.tree();
    let path = tree.path(tile.version.file);
    let facts = medium::facts(tile.version, tree, view);
    let id = Id::unique(("version", &path));
    let (row, colors) = (tile.rect, colors(ui));
    let span = |from: f32, to: f32| Rect::from_x_y_ranges(from..=to, row.y_range());
    let square = |left: f32, side: f32| {
        Rect::from_center_size(span(left, left + side).center(), vec2(side, side))
    };
    let cover = square(row.left() + 44.0, COVER);
    let play = square(row.right() - PLAY - 14.0, PLAY);
    let (left, right) = (cover.right() + BETWEEN, play.left() - BETWEEN);
    let at = |share: f32| left + (right - left) * share;
    let names = span(left, at(0.4) - BETWEEN);
    let sound = span(at(0.4), at(0.69) - 2.0 * BETWEEN);
    let verdict = span(at(0.69), right);

    tile.ground(ui);
    artwork::cover(ui, view, &path, cover, tile.opacity());
    let mut said = paint_verdict(ui, tile, verdict);

    let ink = if tile.is_ticked {
        colors.weak
    } else {
        colors.text
    };
    let small = theme::regular(SMALL);
    let name = paths::name(&tree.name(tile.version.file));
    let mut tags = joined(&facts, Line::Tags);
    if tags.is_empty() {
        tags = t!("near-no-tags");
    }
    let folder = joined(&facts, Line::Folder);
    let shortened = paths::by_its_end(ui, &folder, &small, names.width());
    line(ui, names, -1.0, &name, theme::strong(BODY), ink);
    line(ui, names, 0.05, &tags, small.clone(), ink);
    line(ui, names, 1.0, &shortened, small.clone(), colors.weak);

    let quality = joined(&facts, Line::Quality);
    line(ui, sound, -0.55, &quality, small, ink);
    let length = medium::length(tile.version, tile.group).unwrap_or_default();
    paint_length(
        ui,
        tile,
        &length,
        sound.translate(vec2(0.0, 0.6 * LINE_HEIGHT)),
    );

    said.extend([
        name,
        tags,
        folder,
        quality,
        length,
        joined(&facts, Line::Detail),
    ]);
    tile.controls(
        ui,
        view,
        span(cover.left() - 4.0, right).shrink2(vec2(0.0, 4.0)),
        row.left_center() + vec2(22.0, 0.0),
        id,
    );
    tile::describe(ui, span(left, right), id.with("words"), said);
    artwork::play_button(ui, view, &path, play, id.with("play"));
}

/// So many `lines` below the middle of its cell.
fn line(ui: &Ui, cell: Rect, lines: f32, words: &str, font: FontId, ink: Color32) {
    let cell = cell.translate(vec2(0.0, lines * LINE_HEIGHT));
    widgets::paint_text(ui, cell, Align::Min, words, font, ink);
}

/// Its relation over the reason why it stays or may go. Gives their words.
fn paint_verdict(ui: &Ui, tile: &Tile, cell: Rect) -> Vec<String> {
    let colors = colors(ui);
    let is_spare = tile.version.standing == Standing::Spare;
    let remark = tile
        .remark(ui)
        .or_else(|| is_spare.then(|| (t!("near-nothing-of-its-own"), colors.weak)));
    let has_two_badges = is_damaged(tile.version) && tile.version.relation != Relation::Damaged;
    let mut top = cell.center().y - BADGE_HEIGHT / 2.0;
    if has_two_badges || remark.is_some() {
        top -= 11.0;
    }
    let corner = cell.with_min_y(top).min;
    let mut said = tile.badges(
        ui,
        corner,
        cell.width() - 18.0,
        (colors.raised, colors.text),
    );
    if let Some((remark, ink)) = remark {
        if !has_two_badges {
            line(ui, cell, 0.8, &remark, theme::strong(SMALL - 0.5), ink);
        }
        said.push(remark);
    }
    said
}

/// A bar that is full for the longest of its group, so that an excerpt is seen at a glance.
fn paint_length(ui: &Ui, tile: &Tile, words: &str, cell: Rect) {
    let lengths = tile
        .group
        .versions
        .iter()
        .filter_map(|it| length_of(&it.facts));
    let Some((own, longest)) = length_of(&tile.version.facts).zip(lengths.max()) else {
        return;
    };
    let colors = colors(ui);
    let bar = Rect::from_min_size(
        cell.left_center() - vec2(0.0, 2.5),
        vec2(cell.width() * 0.55, 5.0),
    );
    let filled = bar.with_max_x(bar.left() + bar.width() * own.div_duration_f32(longest));
    let hue = colors.hue(FileKind::Audio).gamma_multiply(tile.opacity());
    ui.painter().rect_filled(bar, 2.5, colors.line);
    ui.painter().rect_filled(filled, 2.5, hue);
    let beside = cell
        .with_min_x(bar.right() + 8.0)
        .with_max_x(cell.right() + BETWEEN);
    line(ui, beside, 0.0, words, theme::regular(SMALL), colors.weak);
}
