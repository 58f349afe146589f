//! The textures of the previews in view, and how they are painted.

use std::collections::HashMap;

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, ColorImage, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

use crate::messages::t;
use crate::review::{Preview, PreviewKey};

#[derive(Default)]
pub(crate) struct Pictures {
    textures: HashMap<PreviewKey, TextureHandle>,
    in_view: Vec<PreviewKey>,
    asked_for: Vec<PreviewKey>,
}

impl Pictures {
    /// Holds for this frame only.
    pub(crate) fn want(&mut self, key: PreviewKey) {
        self.in_view.push(key);
    }

    pub(crate) fn texture(
        &mut self,
        ui: &Ui,
        key: PreviewKey,
        preview: &Preview,
    ) -> Option<TextureHandle> {
        let pixels = preview.pixels()?;
        let texture = self.textures.entry(key).or_insert_with(|| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, pixels);
            ui.ctx()
                .load_texture("preview", image, TextureOptions::LINEAR)
        });
        Some(texture.clone())
    }

    /// The previews to load, if they are others than in the last frame.
    pub(crate) fn end_frame(&mut self) -> Option<Vec<PreviewKey>> {
        let in_view = std::mem::take(&mut self.in_view);
        self.textures.retain(|key, _| in_view.contains(key));
        if in_view == self.asked_for {
            return None;
        }
        self.asked_for.clone_from(&in_view);
        Some(in_view)
    }
}

/// As large as fits, in the middle.
pub(crate) fn fitted(texture: &TextureHandle, room: Rect) -> Rect {
    let size = texture.resolution_vec2();
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}

pub(crate) fn paint(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter()
        .image(texture.id(), rect, whole, Color32::WHITE);
}

/// The middle of the picture, filling a rounded cell.
pub(crate) fn paint_cropped(ui: &Ui, texture: &TextureHandle, cell: Rect, radius: u8) {
    let scale = cell.size() / texture.resolution_vec2();
    let part = Rect::from_center_size(pos2(0.5, 0.5), scale / scale.max_elem());
    let shape = RectShape::filled(cell, radius, Color32::WHITE);
    ui.painter().add(shape.with_texture(texture.id(), part));
}

/// A triangle on a disc.
pub(crate) fn paint_play(ui: &Ui, center: Pos2, radius: f32, fill: Color32, ink: Color32) {
    ui.painter().circle_filled(center, radius, fill);
    let corners = [vec2(-0.28, -0.42), vec2(0.46, 0.0), vec2(-0.28, 0.42)];
    let corners = corners.map(|corner| center + corner * radius);
    ui.painter()
        .add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
}

/// "4000 × 3000". Pixels are not grouped in thousands.
pub(crate) fn dimensions([width, height]: [u32; 2]) -> String {
    t!(
        "picture-dimensions",
        width = width.to_string(),
        height = height.to_string()
    )
}
