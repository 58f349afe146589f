//! The groups as cards, as many to a shelf as fit. A long series goes on over several shelves. Songs are
//! listed one below the other. Only the shelves in view are drawn.

use std::ops::Range;
use std::sync::{Arc, Weak};

use eframe::egui::{
    Align, CornerRadius, Label, Layout, Rect, RichText, ScrollArea, StrokeKind, Ui, vec2,
};

use super::tile::{self, Tile};
use super::{medium, track};
use crate::gui::theme::{self, CARD_RADIUS, GAP, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button};
use crate::messages::t;
use crate::review::{Listing, NearCommand, Tab};
use crate::similar::{Facts, MediaKind, Relation, Versions};

const CARD_GAP: f32 = 12.0;
const PADDING: f32 = 6.0;
const HEADER_HEIGHT: f32 = 38.0;
const USUAL_TILE_WIDTH: f32 = 250.0;
const FEWEST_COLUMNS: usize = 4;
const SONGS_TO_A_SHELF: usize = 6;

/// The part of a group that is on one shelf.
struct Piece {
    group: usize,
    versions: Range<usize>,
}

struct Shelf {
    top: f32,
    height: f32,
    tile_width: f32,
    pieces: Vec<Piece>,
}

/// Laid out again only for another listing or another width.
#[derive(Default)]
pub(super) struct Shelves {
    of: Weak<Listing>,
    room: f32,
    shelves: Vec<Shelf>,
}

impl Shelves {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let near = &view.review.near;
        let margin = f32::from(theme::PAGE_MARGIN);
        let room = ui.available_width() - 2.0 * margin;
        if self.of.as_ptr() != Arc::as_ptr(&near.listing) || self.room != room {
            *self = match near.tab {
                Tab::Medium(MediaKind::Music) => Self::of_songs(&near.listing, room),
                _ => Self::of(&near.listing, room),
            };
        }
        let height = self
            .shelves
            .last()
            .map_or(0.0, |last| last.top + last.height)
            + margin;
        // Each listing is scrolled by itself, so that a new order starts at its top.
        let salt = format!("{:?} {:?}", near.tab, near.arrangement);
        let area = ScrollArea::vertical().id_salt(salt).auto_shrink(false);
        area.show_viewport(ui, |ui, viewport| {
            ui.set_height(height);
            widgets::scroll_by_keys(ui);
            // One shelf beyond each edge is drawn too, so that the focus can reach it.
            let first = self
                .shelves
                .partition_point(|it| it.top + it.height < viewport.top());
            let end = self
                .shelves
                .partition_point(|it| it.top < viewport.bottom());
            let shown = self
                .shelves
                .iter()
                .take(end + 1)
                .skip(first.saturating_sub(1));
            let origin = ui.max_rect().min + vec2(margin, 0.0);
            for shelf in shown {
                let mut corner = origin + vec2(0.0, shelf.top);
                for piece in &shelf.pieces {
                    let group = &near.listing.groups[piece.group];
                    let mut width = piece.versions.len() as f32 * shelf.tile_width + 2.0 * PADDING;
                    if piece.versions.len() < group.versions.len() || width > room {
                        width = room;
                    }
                    let rect = Rect::from_min_size(corner, vec2(width, shelf.height));
                    card(
                        ui,
                        view,
                        group,
                        piece.versions.clone(),
                        rect,
                        shelf.tile_width,
                    );
                    corner.x += width + CARD_GAP;
                }
            }
        });
    }

    fn empty(listing: &Arc<Listing>, room: f32) -> Self {
        Self {
            of: Arc::downgrade(listing),
            room,
            shelves: Vec::new(),
        }
    }

    fn of_songs(listing: &Arc<Listing>, room: f32) -> Self {
        let mut shelves = Self::empty(listing, room);
        for (at, group) in listing.groups.iter().enumerate() {
            let count = group.versions.len();
            for start in (0..count).step_by(SONGS_TO_A_SHELF) {
                let versions = start..count.min(start + SONGS_TO_A_SHELF);
                let height = versions.len() as f32 * track::HEIGHT;
                shelves.add(
                    vec![Piece {
                        group: at,
                        versions,
                    }],
                    room - 2.0 * PADDING,
                    height,
                );
            }
        }
        shelves
    }

    fn of(listing: &Arc<Listing>, room: f32) -> Self {
        // An even number, as most groups are pairs.
        let columns = ((room / USUAL_TILE_WIDTH) as usize / 2 * 2).max(FEWEST_COLUMNS);
        let mut shelves = Self::empty(listing, room);
        let mut pieces = Vec::new();
        let mut used = 0;
        for (at, group) in listing.groups.iter().enumerate() {
            let count = group.versions.len();
            if used > 0 && used + count > columns {
                shelves.fill(std::mem::take(&mut pieces), used, columns);
                used = 0;
            }
            if count <= columns {
                pieces.push(Piece {
                    group: at,
                    versions: 0..count,
                });
                used += count;
                continue;
            }
            for start in (0..count).step_by(columns) {
                let versions = start..count.min(start + columns);
                shelves.fill(
                    vec![Piece {
                        group: at,
                        versions,
                    }],
                    columns,
                    columns,
                );
            }
        }
        if used > 0 {
            shelves.fill(pieces, used, columns);
        }
        shelves
    }

    /// Tiles grow to fill a shelf that has `used` columns, but a pair does not take a whole one.
    fn fill(&mut self, pieces: Vec<Piece>, used: usize, columns: usize) {
        let cards = pieces.len().max(usize::from(used + 1 < columns) + 1) as f32;
        let for_tiles = self.room + CARD_GAP - cards * (2.0 * PADDING + CARD_GAP);
        let tile_width = for_tiles / if used + 1 < columns { columns } else { used } as f32;
        self.add(pieces, tile_width, tile::height(tile_width));
    }

    fn add(&mut self, pieces: Vec<Piece>, tile_width: f32, tiles_height: f32) {
        let mut top = self
            .shelves
            .last()
            .map_or(0.0, |last| last.top + last.height);
        let mut height = tiles_height + PADDING;
        if pieces[0].versions.start == 0 {
            top += if self.shelves.is_empty() {
                PADDING
            } else {
                CARD_GAP
            };
            height += HEADER_HEIGHT;
        }
        self.shelves.push(Shelf {
            top,
            height,
            tile_width,
            pieces,
        });
    }
}

fn card(
    ui: &mut Ui,
    view: &mut View,
    group: &Versions,
    versions: Range<usize>,
    rect: Rect,
    tile_width: f32,
) {
    let is_first = versions.start == 0;
    let is_last = versions.end == group.versions.len();
    ground(ui, rect, is_first, is_last);
    let mut corner = rect.min + vec2(PADDING, 0.0);
    if is_first {
        header(ui, view, group, rect.with_max_y(rect.top() + HEADER_HEIGHT));
        corner.y += HEADER_HEIGHT;
    }
    for version in &group.versions[versions] {
        let near = &view.review.near;
        let tile = |height| {
            Tile::new(
                near,
                group,
                version,
                Rect::from_min_size(corner, vec2(tile_width, height)),
            )
        };
        if let Facts::Song(_) = version.facts {
            track::show(ui, view, &tile(track::HEIGHT));
            corner.y += track::HEIGHT;
        } else {
            tile(tile::height(tile_width)).show(ui, view);
            corner.x += tile_width;
        }
    }
}

/// A card that goes on has no edge on that side.
fn ground(ui: &Ui, rect: Rect, is_first: bool, is_last: bool) {
    let beyond = |is_end| {
        if is_end {
            0.0
        } else {
            2.0 * f32::from(CARD_RADIUS)
        }
    };
    let whole = rect
        .with_min_y(rect.top() - beyond(is_first))
        .with_max_y(rect.bottom() + beyond(is_last));
    let colors = colors(ui);
    let painter = ui.painter().with_clip_rect(rect.expand(1.0));
    let radius = CornerRadius::same(CARD_RADIUS);
    painter.rect(
        whole,
        radius,
        colors.surface,
        (1.0, colors.line),
        StrokeKind::Inside,
    );
}

fn header(ui: &mut Ui, view: &mut View, group: &Versions, rect: Rect) {
    let near = &view.review.near;
    let best = group.versions[0].file;
    let path = near.chooser.tree().path(best);
    let is_kept = near.arrangement.shows_kept;
    let (label, icon) = if is_kept {
        (t!("near-take-back"), Icon::Undo2)
    } else {
        (t!("near-keep-all"), Icon::Heart)
    };
    let name = t!("card-button-name", label = &label, about = view.path(&path));
    let keep = button(label)
        .named(name)
        .icon(icon)
        .look(Look::Quiet)
        .height(28.0);
    let others = group
        .versions
        .iter()
        .filter(|it| it.relation == Relation::OtherShot);
    let title = match others.count() {
        0 => t!("near-versions", count = group.versions.len()),
        others => t!("near-series", count = others + 1),
    };
    let song = medium::title_of_song(group);
    widgets::in_row(ui, rect.with_min_x(rect.left() + GAP - 1.0), best, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if keep.clicked(ui) {
                view.send(NearCommand::KeepAll(path, !is_kept));
            }
            widgets::from_left(ui, |ui| {
                if let Some(song) = song {
                    ui.add(Label::new(widgets::strong(song)).truncate());
                }
                let title = RichText::new(title).font(theme::strong(SMALL)).weak();
                ui.add(Label::new(title).truncate());
            });
        });
    });
}
