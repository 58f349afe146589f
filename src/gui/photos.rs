//! The Photos screen: versions of the same picture, side by side.

use eframe::egui::{
    Align, Label, Panel, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::compare::Comparison;
use super::sheets::Sheet;
use super::theme::{self, CONTROL_HEIGHT, GAP, SMALL, colors};
use super::widgets::{self, Icon, Look, button};
use super::{View, paths, pictures, progress};
use crate::plan::Chooser;
use crate::review::{Command, PhotoCommand, Photos};
use crate::similar::Strictness;
use crate::similar::photos::{Album, LookAlikes};
use crate::{report, text};

const GROUP_HEIGHT: f32 = 294.0;
const TILE_WIDTH: f32 = 250.0;
const TILE_GAP: f32 = 14.0;
const SHELF_GAP: f32 = 12.0;
const THUMBNAIL_EDGE: u16 = 375;

fn send(view: &mut View, command: PhotoCommand) {
    view.send(Command::Photo(command));
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let photos = &view.review.photos;
    photos
        .working
        .as_ref()
        .inspect(|job| progress::working(ui, view, job, Command::Photo(PhotoCommand::Stop)));
    let Some((chooser, album)) = &photos.found else {
        widgets::empty_state(
            ui,
            Icon::Images,
            "Look-alike photos",
            "The same picture resized, recompressed, turned or slightly edited. Looking changes nothing.",
        );
        ui.vertical_centered(|ui| {
            if photos.working.is_none() && button("Look for them").look(Look::Primary).clicked(ui) {
                send(view, PhotoCommand::Look);
            }
        });
        return;
    };
    Panel::top("photo tools")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| tools(ui, view, photos));
    Panel::bottom("photo footer")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| footer(ui, view, photos, chooser, album));
    if photos.groups.is_empty() {
        let detail = format!(
            "Twinfold compared {}. Exact copies are under All files.",
            text::count(album.photos.len(), "different photo")
        );
        return widgets::empty_state(ui, Icon::CircleCheck, "No look-alikes", &detail);
    }
    let room = ui.available_width() - 2.0 * f32::from(theme::PAGE_MARGIN);
    let width = |group: &LookAlikes| {
        (group.versions.len() as f32 * (TILE_WIDTH + TILE_GAP) + TILE_GAP).min(room)
    };
    // As many groups to a shelf as fit.
    let mut used = 0.0;
    let shelves: Vec<&[LookAlikes]> = photos
        .groups
        .chunk_by(|last, next| {
            used += width(last) + SHELF_GAP;
            used = if used + width(next) <= room {
                used
            } else {
                0.0
            };
            used > 0.0
        })
        .collect();
    widgets::rows(
        ui,
        ScrollArea::vertical().id_salt("photo groups"),
        shelves.len(),
        GROUP_HEIGHT,
        |ui, at, rect| {
            let spare = (room + SHELF_GAP
                - shelves[at]
                    .iter()
                    .map(|it| width(it) + SHELF_GAP)
                    .sum::<f32>())
                / shelves[at].len() as f32;
            let mut corner = rect.min + vec2(f32::from(theme::PAGE_MARGIN), SHELF_GAP);
            for alike in shelves[at] {
                let card = Rect::from_min_size(
                    corner,
                    vec2(width(alike) + spare, GROUP_HEIGHT - SHELF_GAP),
                );
                corner.x = card.right() + SHELF_GAP;
                ui.painter().rect(
                    card,
                    theme::CARD_RADIUS,
                    colors(ui).surface,
                    (1.0, colors(ui).line),
                    eframe::egui::StrokeKind::Inside,
                );
                widgets::in_row(
                    ui,
                    card.shrink2(vec2(TILE_GAP - GAP, 12.0)),
                    alike.versions[0].file,
                    |ui| {
                        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
                            ui.horizontal_top(|ui| group(ui, view, photos, chooser, alike))
                        });
                    },
                );
            }
        },
    );
}

fn tools(ui: &mut Ui, view: &mut View, photos: &Photos) {
    ui.horizontal(|ui| {
        if button("Tick all but the best")
            .icon(Icon::ListChecks)
            .enabled(!photos.groups.is_empty())
            .clicked(ui)
        {
            send(view, PhotoCommand::TickAllButBest);
        }
        if button("Untick all")
            .enabled(!photos.ticks.is_empty())
            .clicked(ui)
        {
            send(view, PhotoCommand::Clear);
        }
        ui.add_space((ui.available_width() - 400.0).max(0.0));
        let mut strictness = photos.strictness;
        for (choice, label) in [
            (Strictness::Strict, "Unedited only"),
            (Strictness::Normal, "Lightly edited"),
            (Strictness::Loose, "Loosely alike"),
        ] {
            widgets::radio(ui, &mut strictness, choice, label, colors(ui).text);
        }
        if strictness != photos.strictness {
            send(view, PhotoCommand::SetStrictness(strictness));
        }
    });
}

fn footer(ui: &mut Ui, view: &mut View, photos: &Photos, chooser: &Chooser, album: &Album) {
    let (ticked, bytes) = (
        photos.ticks.len(),
        photos
            .ticks
            .iter()
            .map(|file| chooser.tree().file(file).size)
            .sum(),
    );
    let summary = |ui: &mut Ui, view: &mut View| {
        ui.label(widgets::strong(match ticked {
            0 => text::count(photos.groups.len(), "group"),
            _ => format!(
                "{} ticked, {}",
                text::count(ticked, "photo"),
                text::size(bytes)
            ),
        }));
        let unreadable = format!("{} unreadable", text::number(album.problems.len()));
        if !album.problems.is_empty()
            && button(unreadable)
                .icon(Icon::TriangleAlert)
                .look(Look::Quiet)
                .clicked(ui)
        {
            *view.sheet = Some(Sheet::Problems(
                "Could not be read",
                album.problems.clone().into(),
            ));
        }
        let remark = report::similar::unsupported(album)
            .unwrap_or("These are not exact copies, so look before you tick.".into());
        ui.add(Label::new(RichText::new(remark).weak()).truncate());
    };
    widgets::split(ui, CONTROL_HEIGHT + 4.0, view, summary, |ui, view| {
        let (label, look) = if ticked == 0 {
            ("Remove photos…".into(), Look::Plain)
        } else {
            (
                format!("Remove {}…", text::count(ticked, "photo")),
                Look::Primary,
            )
        };
        if button(label)
            .icon(Icon::Trash)
            .look(look)
            .height(CONTROL_HEIGHT + 4.0)
            .enabled(ticked > 0)
            .clicked(ui)
        {
            send(view, PhotoCommand::AskToRemove);
        }
    });
}

fn group(ui: &mut Ui, view: &mut View, photos: &Photos, chooser: &Chooser, group: &LookAlikes) {
    let tree = chooser.tree();
    ui.spacing_mut().item_spacing = vec2(TILE_GAP, 2.0);
    for (place, version) in group.versions.iter().enumerate() {
        let (_, tile) = ui.allocate_space(vec2(TILE_WIDTH, ui.available_height()));
        // One tile beyond the edge is laid out too, so that Tab can reach it.
        if !ui
            .clip_rect()
            .expand(TILE_WIDTH + TILE_GAP)
            .intersects(tile)
        {
            continue;
        }
        let (path, entry, colors) = (tree.path(version.file), tree.file(version.file), colors(ui));
        let (shown, frame) = (
            view.path(&path),
            Rect::from_min_size(tile.min, vec2(TILE_WIDTH, 166.0)),
        );
        let response = ui.interact(frame, ui.scope_id().with(version.file), Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Compare {shown}")));
        ui.painter()
            .rect_filled(frame, theme::RADIUS, colors.raised);
        if let Some((_, Some(texture))) = view.preview(ui, &path, THUMBNAIL_EDGE) {
            pictures::paint(ui, &texture, pictures::fitted(&texture, frame));
        }
        widgets::focus_ring(ui, &response);
        if response.on_hover_text("Compare side by side").clicked() {
            *view.sheet = Some(Sheet::Compare(Comparison::new(
                [0, place.max(1)].map(|place| tree.path(group.versions[place].file)),
            )));
        }
        let line = |number: f32| {
            Rect::from_min_size(
                frame.left_bottom() + vec2(0.0, 32.0 + 18.0 * number),
                vec2(TILE_WIDTH, 18.0),
            )
        };
        let facts = format!(
            "{} × {}  ·  {}",
            version.size[0],
            version.size[1],
            text::size(entry.size)
        );
        let place_and_date = format!(
            "{}  ·  {}",
            &text::date(entry.modified().seconds)[..10],
            paths::name(&tree.dir_name(tree.dir_of(version.file)))
        );
        for (number, words) in [(0.0, facts), (1.0, place_and_date)] {
            widgets::paint_text(
                ui,
                line(number),
                Align::Min,
                words,
                theme::regular(SMALL),
                colors.weak,
            );
        }
        let hold = chooser.need(version.file);
        let remark = (place == 0)
            .then(|| format!("Best: {}", group.reason))
            .or(hold.map(|hold| {
                text::capitalised(&crate::report::verdicts::why_needed(hold, chooser.judge()))
            }));
        widgets::in_row(
            ui,
            line(2.1).expand2(vec2(GAP, 0.0)),
            (version.file, "remark"),
            |ui| {
                remark.map(|remark| {
                    ui.label(RichText::new(remark).font(theme::strong(SMALL)).color(
                        if place == 0 {
                            colors.accent
                        } else {
                            colors.weak
                        },
                    ))
                });
            },
        );
        let is_ticked = photos.ticks.contains(version.file);
        let may_change = is_ticked
            || (!hold.is_some_and(|hold| hold.is_firm())
                && group
                    .versions
                    .iter()
                    .any(|it| it.file != version.file && !photos.ticks.contains(it.file)));
        widgets::in_row(
            ui,
            line(-1.0)
                .expand2(vec2(GAP + 1.0, 3.0))
                .translate(vec2(0.0, -4.0)),
            (version.file, "tick"),
            |ui| {
                let tick = ui.add_enabled(may_change, |ui: &mut Ui| {
                    widgets::checkbox(
                        ui,
                        &mut { is_ticked },
                        &paths::name(&tree.name(version.file)),
                    )
                });
                if tick
                    .accessible_name(format!("Tick {shown}"))
                    .on_hover_text(&shown)
                    .clicked()
                {
                    send(view, PhotoCommand::Tick(version.file, !is_ticked));
                }
            },
        );
    }
}
