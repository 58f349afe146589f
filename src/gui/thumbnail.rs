//! A small picture of any file, which fills its frame.

use std::path::Path;

use eframe::egui::{Rect, Ui};

use super::theme::colors;
use super::view::View;
use super::{pictures, widgets};
use crate::model::FileKind;

const EDGE: u16 = 256;
const RADIUS: u8 = 6;

pub(crate) fn kind_of(path: &Path) -> FileKind {
    FileKind::of(path.as_os_str().as_encoded_bytes())
}

/// Says whether it is a picture, rather than an icon.
pub(crate) fn paint(ui: &Ui, view: &mut View, path: &Path, frame: Rect) -> bool {
    let kind = kind_of(path);
    if kind == FileKind::Photo
        && let Some((_, Some(texture))) = view.preview(ui, path, EDGE)
    {
        pictures::paint_cropped(ui, &texture, frame, RADIUS);
        return true;
    }
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    let size = (frame.height() * 0.55).min(26.0);
    let icon = widgets::kind_icon(kind);
    widgets::paint_icon(ui, frame.center(), icon, size, colors(ui).weak);
    false
}
