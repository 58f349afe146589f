//! A small picture of any file, which fills its frame.

use std::path::Path;

use eframe::egui::{Image, Rect, Ui, Vec2, pos2};

use super::theme::colors;
use super::view::View;
use super::widgets;
use crate::model::FileKind;

const EDGE: u16 = 256;
const RADIUS: u8 = 6;

pub fn kind_of(path: &Path) -> FileKind {
    FileKind::of(path.as_os_str().as_encoded_bytes())
}

/// Says whether it is a picture, rather than an icon.
pub fn paint(ui: &Ui, view: &mut View, path: &Path, frame: Rect) -> bool {
    let kind = kind_of(path);
    if kind == FileKind::Photo
        && let Some((_, Some(texture))) = view.preview(ui, path, EDGE)
    {
        let scale = frame.size() / texture.resolution_vec2();
        let shown: Vec2 = scale / scale.max_elem();
        Image::new(&texture)
            .uv(Rect::from_center_size(pos2(0.5, 0.5), shown))
            .corner_radius(RADIUS)
            .paint_at(ui, frame);
        return true;
    }
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    let size = (frame.height() * 0.55).min(26.0);
    let icon = widgets::kind_icon(kind);
    widgets::paint_icon(ui, frame.center(), icon, size, colors(ui).weak);
    false
}
