//! What a version looks like: a photo, a song's cover, or a video's frames. And the way to play it.

use std::path::Path;

use eframe::egui::epaint::RectShape;
use eframe::egui::{Color32, Id, Rect, Role, Sense, TextureHandle, Ui, WidgetInfo, pos2, vec2};

use super::medium::PREVIEW_EDGE;
use crate::gui::pictures;
use crate::gui::theme::{RADIUS, colors};
use crate::gui::view::View;
use crate::gui::widgets;
use crate::messages::t;
use crate::model::FileKind;
use crate::review::{DesktopCommand, FRAMES};

const FRAME_GAP: f32 = 3.0;
/// The one that stands for a video. Its first is often black.
pub(crate) const MIDDLE_FRAME: usize = FRAMES / 2;

/// Whole, as a crop would hide what tells an edit from its original.
fn paint_whole(ui: &Ui, texture: Option<TextureHandle>, kind: FileKind, frame: Rect, opacity: f32) {
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    let Some(texture) = texture else {
        let size = (frame.height() * 0.5).min(32.0);
        widgets::paint_icon(
            ui,
            frame.center(),
            widgets::kind_icon(kind),
            size,
            colors(ui).outline,
        );
        return;
    };
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    let tint = Color32::WHITE.gamma_multiply(opacity);
    let shape = RectShape::filled(pictures::fitted(&texture, frame), RADIUS, tint);
    ui.painter().add(shape.with_texture(texture.id(), whole));
}

pub(super) fn photo(ui: &Ui, view: &mut View, path: &Path, frame: Rect, opacity: f32) {
    let texture = view.preview(ui, path, PREVIEW_EDGE).and_then(|it| it.1);
    paint_whole(ui, texture, FileKind::Photo, frame, opacity);
}

/// Gives the place of the large frame, which has the strip below it.
pub(super) fn video(ui: &Ui, view: &mut View, path: &Path, room: Rect, opacity: f32) -> Rect {
    // Most videos are 16 to 9, and then fill what the strip leaves.
    let below = room.height() - room.width() * 9.0 / 16.0 - FRAME_GAP;
    let strip = room.with_min_y(room.bottom() - below.max(strip_height(room.width())));
    let mut large = room;
    let middle = view.preview_or_frame(ui, path, PREVIEW_EDGE, Some(MIDDLE_FRAME));
    // Without ffmpeg, one icon says it all.
    if !matches!(middle, Some((_, None))) {
        large = room.with_max_y(strip.top() - FRAME_GAP);
        frames(ui, view, path, strip, opacity);
    }
    paint_whole(
        ui,
        middle.and_then(|it| it.1),
        FileKind::Video,
        large,
        opacity,
    );
    large
}

pub(crate) fn strip_height(width: f32) -> f32 {
    (width / FRAMES as f32 * 0.58).min(64.0).round()
}

/// Gives the place of each.
pub(crate) fn frames(
    ui: &Ui,
    view: &mut View,
    path: &Path,
    strip: Rect,
    opacity: f32,
) -> [Rect; FRAMES] {
    let step = (strip.width() + FRAME_GAP) / FRAMES as f32;
    std::array::from_fn(|at| {
        let corner = strip.min + vec2(at as f32 * step, 0.0);
        let cell = Rect::from_min_size(corner, vec2(step - FRAME_GAP, strip.height()));
        ui.painter().rect_filled(cell, 4, colors(ui).raised);
        if let Some((_, Some(texture))) = view.preview_or_frame(ui, path, PREVIEW_EDGE, Some(at)) {
            pictures::paint_cropped(ui, &texture, cell, 4);
            fade(ui, cell, 4, opacity);
        }
        cell
    })
}

fn fade(ui: &Ui, rect: Rect, radius: u8, opacity: f32) {
    let veil = colors(ui).raised.gamma_multiply(1.0 - opacity);
    ui.painter().rect_filled(rect, radius, veil);
}

/// A song without a cover is shown as a record.
pub(crate) fn cover(ui: &Ui, view: &mut View, path: &Path, frame: Rect, opacity: f32) {
    if let Some((_, Some(texture))) = view.preview(ui, path, PREVIEW_EDGE) {
        pictures::paint_cropped(ui, &texture, frame, RADIUS);
    } else {
        let (painter, center, side) = (ui.painter(), frame.center(), frame.height());
        painter.rect_filled(frame, RADIUS, colors(ui).pale(FileKind::Audio));
        painter.circle_filled(center, side * 0.41, Color32::from_gray(34));
        for groove in [0.23, 0.29, 0.35] {
            painter.circle_stroke(center, side * groove, (1.0, Color32::from_gray(66)));
        }
        painter.circle_filled(center, side * 0.15, colors(ui).hue(FileKind::Audio));
        painter.circle_filled(center, side * 0.03, Color32::from_gray(34));
    }
    fade(ui, frame, RADIUS, opacity);
}

/// A round button, seen on any picture, which hands the file to the system's player.
pub(crate) fn play_button(ui: &Ui, view: &mut View, path: &Path, rect: Rect, id: Id) {
    let response = ui.interact(rect, id, Sense::click());
    let name = t!("near-play-file", path = view.path(path));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let (fill, ink) = if response.hovered() {
        (colors(ui).accent, colors(ui).on_accent)
    } else {
        (Color32::from_black_alpha(170), Color32::WHITE)
    };
    pictures::paint_play(ui, rect.center(), rect.height() / 2.0, fill, ink);
    widgets::focus_ring(ui, &response);
    if response.on_hover_text(t!("near-play")).clicked() {
        view.send(DesktopCommand::Open(path.to_owned()));
    }
}
