//! A version beside the one that it is of, with what differs marked, and the way on to the next.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, FocusDirection, Key, Label, Modifiers, Rect, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, vec2,
};

use super::{compare, recordings};
use crate::gui::near::medium::{self, Fact, PREVIEW_EDGE};
use crate::gui::paths;
use crate::gui::sheet::VersionPair;
use crate::gui::theme::{self, CONTROL_HEIGHT, GAP, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, icon_button};
use crate::messages::t;
use crate::report::similar::{is_damaged, only_here};
use crate::review::{Differences, Near, NearCommand, Preview};
use crate::similar::{Facts, Relation, Version, Versions};

const CHIP_HEIGHT: f32 = 24.0;
const CHIP_GAP: f32 = 4.0;
/// It must be seen on any picture, whatever the theme.
const MARK: Color32 = Color32::from_rgb(255, 196, 0);

/// A group's place in the listing, and a version's place in that group.
type Place = (usize, usize);

/// Says whether it is to close, as its versions are no longer listed.
pub(crate) fn show(ui: &mut Ui, view: &mut View, pair: &mut VersionPair, height: f32) -> bool {
    let near = &view.review.near;
    let Some(place) = find(near, pair) else {
        return true;
    };
    pair.place = place;
    let group = &near.listing.groups[place.0];
    let version = &group.versions[place.1];
    let source = group
        .versions
        .iter()
        .find(|it| it.file == version.of && it.file != version.file);
    let sides = [source.unwrap_or(&group.versions[0]), version];
    let tree = near.chooser.tree();
    pair.comparison.paths = sides.map(|it| tree.path(it.file));
    if pair.differences.is_none() && matches!(version.facts, Facts::Photo(_)) {
        pair.differences = differences(ui, view, pair);
    }

    let facts = sides.map(|side| medium::facts(side, tree, view));
    let chip_lines = if ui.available_width() > 1000.0 {
        2.0
    } else {
        3.0
    };
    let chips_height = chip_lines * (CHIP_HEIGHT + CHIP_GAP);
    let picture_height = height - chips_height - 38.0 - CONTROL_HEIGHT - 4.0 * GAP;
    ui.spacing_mut().item_spacing.x = 2.5 * GAP;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (at, ui) in columns.iter_mut().enumerate() {
            ui.spacing_mut().item_spacing.x = GAP;
            header(ui, view, group, [sides[at], sides[1 - at]]);
            let comparison = &mut pair.comparison;
            match &sides[0].facts {
                Facts::Photo(_) => photo(ui, view, pair, at, picture_height),
                Facts::Song(_) => {
                    recordings::song(ui, view, comparison, at, &facts[at], picture_height)
                }
                Facts::Video(video) => {
                    recordings::video(ui, view, comparison, at, video, picture_height)
                }
            }
            chips(ui, &facts[at], &facts[1 - at], chips_height);
        }
    });
    ui.spacing_mut().item_spacing.x = GAP;
    let has_picture = !matches!(version.facts, Facts::Song(_));
    let mut step = steps_by_keys(ui, view, pair);
    widgets::from_right(ui, CONTROL_HEIGHT, |ui| {
        step += previous_and_next(ui, near, place);
        if has_picture {
            widgets::from_left(ui, |ui| {
                compare::zoom_buttons(ui, &mut pair.comparison.zoom);
                about_differences(ui, pair);
            });
        }
    });
    if has_picture {
        compare::follow_keys(ui, &mut pair.comparison);
    }
    if let Some(next) = neighbour(near, place, step) {
        pair.turn_to(
            tree.path(near.listing.groups[next.0].versions[next.1].file),
            next,
        );
    }
    false
}

fn photo(ui: &mut Ui, view: &mut View, pair: &mut VersionPair, side: usize, height: f32) {
    let shown = compare::picture(
        ui,
        view,
        &mut pair.comparison,
        side,
        height,
        Some(PREVIEW_EDGE),
    );
    if let Some(painted) = shown.painted
        && pair.shows_differences
        && let Some(Differences::InPlaces { grid, cells }) = &pair.differences
    {
        mark(ui, shown.pane, painted, *grid, cells);
    }
}

/// The listing may have changed since the last frame.
fn find(near: &Near, pair: &VersionPair) -> Option<Place> {
    let groups = &near.listing.groups;
    let is_at = |&(group, version): &Place| {
        let version = groups
            .get(group)
            .and_then(|group| group.versions.get(version));
        version.is_some_and(|it| near.chooser.tree().path(it.file) == pair.path)
    };
    let places = groups.iter().enumerate();
    let places = places.flat_map(|(at, group)| (1..group.versions.len()).map(move |it| (at, it)));
    std::iter::once(pair.place).chain(places).find(is_at)
}

/// The pair before or after, by the sign of `step`.
fn neighbour(near: &Near, (group, version): Place, step: i32) -> Option<Place> {
    let groups = &near.listing.groups;
    match step.signum() {
        1 if version + 1 < groups[group].versions.len() => Some((group, version + 1)),
        1 if group + 1 < groups.len() => Some((group + 1, 1)),
        -1 if version > 1 => Some((group, version - 1)),
        -1 if group > 0 => Some((group - 1, groups[group - 1].versions.len() - 1)),
        _ => None,
    }
}

/// None until both small previews are there.
fn differences(ui: &Ui, view: &mut View, pair: &VersionPair) -> Option<Differences> {
    let previews: [Option<Arc<Preview>>; 2] = pair
        .comparison
        .paths
        .each_ref()
        .map(|path| Some(view.preview(ui, path, PREVIEW_EDGE)?.0));
    match previews.each_ref().map(Option::as_deref) {
        [
            Some(Preview::Picture { pixels, .. }),
            Some(Preview::Picture { pixels: other, .. }),
        ] => Some(Differences::between([pixels, other])),
        _ => None,
    }
}

fn header(ui: &mut Ui, view: &mut View, group: &Versions, [own, other]: [&Version; 2]) {
    let near = &view.review.near;
    let tree = near.chooser.tree();
    let colors = colors(ui);
    let ticks = &near.ticks.files;
    let path = tree.path(own.file);
    let mut remarks = vec![if group.is_best(own) {
        t!("near-best", reason = group.reason.to_string())
    } else {
        group.label(own)
    }];
    remarks.extend(
        (is_damaged(own) && own.relation != Relation::Damaged)
            .then(|| Relation::Damaged.to_string()),
    );
    remarks.extend(own.is_sharpest.then(|| t!("near-sharpest")));
    remarks.extend(only_here(own));
    let ink = if group.is_best(own) {
        colors.accent
    } else if is_damaged(own) || !own.holding.only_here.is_empty() {
        colors.caution
    } else {
        colors.weak
    };
    widgets::from_right(ui, 38.0, |ui| {
        if !near.arrangement.shows_kept {
            let is_chosen = !ticks.contains(own.file) && ticks.contains(other.file);
            let label = if is_chosen {
                t!("near-keep-both")
            } else {
                t!("near-keep-this")
            };
            let name = t!("card-button-name", label = &label, about = view.path(&path));
            if button(label)
                .named(name)
                .show(ui)
                .on_hover_text(t!("near-keep-this-hint"))
                .clicked()
            {
                view.send(if is_chosen {
                    NearCommand::Tick(tree.path(other.file), false)
                } else {
                    NearCommand::Prefer(path, tree.path(other.file))
                });
            }
        }
        if ticks.contains(own.file) {
            ui.label(widgets::strong(t!("near-is-ticked")).color(colors.caution));
            widgets::icon(ui, Icon::Trash, 15.0, colors.caution);
        }
        widgets::from_left(ui, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add(Label::new(widgets::strong(paths::name(&tree.name(own.file)))).truncate());
                let remarks = RichText::new(remarks.join(widgets::DOT))
                    .size(SMALL)
                    .color(ink);
                ui.add(Label::new(remarks).truncate());
            });
        });
    });
}

/// Draws a line around the cells, so that what is inside stays plain to see.
fn mark(ui: &Ui, pane: Rect, painted: Rect, grid: [u32; 2], cells: &[[u32; 2]]) {
    let painter = ui.painter().with_clip_rect(pane);
    let size = painted.size() / vec2(grid[0] as f32, grid[1] as f32);
    for &[column, row] in cells {
        let cell = Rect::from_min_size(painted.min + size * vec2(column as f32, row as f32), size);
        let edges = [
            (
                [column.wrapping_sub(1), row],
                [cell.left_top(), cell.left_bottom()],
            ),
            ([column + 1, row], [cell.right_top(), cell.right_bottom()]),
            (
                [column, row.wrapping_sub(1)],
                [cell.left_top(), cell.right_top()],
            ),
            ([column, row + 1], [cell.left_bottom(), cell.right_bottom()]),
        ];
        for (beyond, edge) in edges {
            if !cells.contains(&beyond) {
                painter.line_segment(edge, Stroke::new(2.0, MARK));
            }
        }
    }
}

/// Those that differ from the other side's stand out.
fn chips(ui: &mut Ui, own: &[Fact], other: &[Fact], height: f32) {
    let colors = colors(ui);
    let widest = ui.available_width() * 0.6;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(CHIP_GAP, CHIP_GAP);
        for (fact, other) in own.iter().zip(other) {
            let words = match (&fact.text, &other.text) {
                (Some(words), _) => words,
                (None, Some(_)) => &fact.lack,
                (None, None) => continue,
            };
            let differs = fact.text != other.text;
            let (fill, ink) = if differs {
                (colors.caution_tint, colors.caution)
            } else {
                (colors.raised, colors.weak)
            };
            let job = LayoutJob::simple_singleline(words.clone(), theme::regular(SMALL), ink);
            let galley = ui.painter().layout_job(widgets::one_line(job, widest));
            let (rect, response) =
                ui.allocate_exact_size(vec2(galley.size().x + 34.0, CHIP_HEIGHT), Sense::hover());
            ui.painter().rect_filled(rect, 6, fill);
            widgets::paint_icon(
                ui,
                rect.left_center() + vec2(14.0, 0.0),
                fact.icon,
                13.0,
                ink,
            );
            ui.painter().galley(
                rect.left_center() + vec2(26.0, -galley.size().y / 2.0),
                galley,
                ink,
            );
            let name = if differs {
                t!("near-differs", fact = words)
            } else {
                words.clone()
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
            response.on_hover_text(words);
        }
        ui.expand_to_include_y(ui.min_rect().top() + height - CHIP_GAP);
    });
}

fn about_differences(ui: &mut Ui, pair: &mut VersionPair) {
    if pair.differences.is_some() {
        ui.separator();
    }
    let words = match pair.differences {
        None => return,
        Some(Differences::InPlaces { .. }) => {
            let look = if pair.shows_differences {
                Look::Chosen
            } else {
                Look::Quiet
            };
            if button(t!("near-mark-differences")).look(look).clicked(ui) {
                pair.shows_differences = !pair.shows_differences;
            }
            return;
        }
        Some(Differences::None) => t!("near-differ-nowhere"),
        Some(Differences::AllOver) => t!("near-differ-all-over"),
        Some(Differences::OtherFrame) => t!("near-differ-in-frame"),
    };
    ui.add(Label::new(RichText::new(words).weak()).truncate());
}

/// Laid out from the right. Gives the step that was asked for.
fn previous_and_next(ui: &mut Ui, near: &Near, place: Place) -> i32 {
    let turn = |ui: &mut Ui, step, icon, name| {
        let turn = icon_button(icon, name).look(Look::Plain);
        i32::from(
            turn.enabled(neighbour(near, place, step).is_some())
                .clicked(ui),
        ) * step
    };
    let next = turn(ui, 1, Icon::ChevronRight, t!("near-next"));
    let previous = turn(ui, -1, Icon::ChevronLeft, t!("near-previous"));
    let groups = near.listing.groups.len();
    ui.label(RichText::new(t!("near-position", group = place.0 + 1, groups = groups)).weak());
    next + previous
}

/// The arrows move within the pictures once those are enlarged. Gives the step that was asked for.
fn steps_by_keys(ui: &Ui, view: &mut View, pair: &VersionPair) -> i32 {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let [left, right] = &pair.comparison.paths;
    for (key, stays, goes) in [(Key::Num1, left, right), (Key::Num2, right, left)] {
        if is_pressed(key) && !view.review.near.arrangement.shows_kept {
            view.send(NearCommand::Prefer(stays.clone(), goes.clone()));
        }
    }
    let is_whole = pair.comparison.zoom == 1.0;
    let is_next = is_pressed(Key::PageDown) || (is_whole && is_pressed(Key::ArrowRight));
    let is_previous = is_pressed(Key::PageUp) || (is_whole && is_pressed(Key::ArrowLeft));
    if is_next || is_previous {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    i32::from(is_next) - i32::from(is_previous)
}
