//! A small picture of any file, which fills its frame.

use std::path::Path;

use eframe::egui::{Color32, Rect, Ui};

use super::theme::colors;
use super::view::View;
use super::{pictures, widgets};
use crate::model::FileKind;

const EDGE: u16 = 256;
const RADIUS: u8 = 6;

pub(crate) fn kind_of(path: &Path) -> FileKind {
    FileKind::of(path.as_os_str().as_encoded_bytes())
}

/// Whether a picture says more of such a file than its name.
pub(crate) fn is_pictured(kind: FileKind) -> bool {
    matches!(kind, FileKind::Photo | FileKind::Video)
}

/// So that a frame is not taken for a photo.
pub(crate) fn mark_video(ui: &Ui, kind: FileKind, frame: Rect) {
    if kind != FileKind::Video {
        return;
    }
    let radius = (frame.size().min_elem() * 0.22).clamp(7.0, 16.0);
    let shade = Color32::from_black_alpha(140);
    pictures::paint_play(ui, frame.center(), radius, shade, Color32::WHITE);
}

/// Says whether it is a picture, rather than an icon.
pub(crate) fn paint(ui: &Ui, view: &mut View, path: &Path, frame: Rect) -> bool {
    let kind = kind_of(path);
    if is_pictured(kind)
        && let Some((_, Some(texture))) = view.preview(ui, path, EDGE)
    {
        pictures::paint_cropped(ui, &texture, frame, RADIUS);
        mark_video(ui, kind, frame);
        return true;
    }
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    let size = (frame.height() * 0.55).min(26.0);
    let icon = widgets::kind_icon(kind);
    widgets::paint_icon(ui, frame.center(), icon, size, colors(ui).weak);
    false
}
