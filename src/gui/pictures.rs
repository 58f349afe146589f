//! Asking for previews, and holding the textures of those in view.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};

use super::View;
use crate::review::{Preview, PreviewKey};

#[derive(Default)]
pub struct Pictures {
    textures: HashMap<PreviewKey, TextureHandle>,
    in_view: Vec<PreviewKey>,
    asked_for: Vec<PreviewKey>,
}

impl Pictures {
    /// The previews to load, if they are others than in the last frame.
    pub fn end_frame(&mut self) -> Option<Vec<PreviewKey>> {
        let in_view = std::mem::take(&mut self.in_view);
        self.textures.retain(|key, _| in_view.contains(key));
        (in_view != self.asked_for).then(|| {
            self.asked_for.clone_from(&in_view);
            in_view
        })
    }
}

impl View<'_> {
    /// Nothing until it is loaded.
    pub fn preview(
        &mut self,
        ui: &Ui,
        path: &Path,
        edge: u16,
    ) -> Option<(Arc<Preview>, Option<TextureHandle>)> {
        let key = PreviewKey {
            path: path.to_owned(),
            edge,
        };
        self.pictures.in_view.push(key.clone());
        let preview = self.review.previews.get(&key)?.clone();
        let Preview::Picture { pixels, .. } = &*preview else {
            return Some((preview, None));
        };
        let texture = self.pictures.textures.entry(key).or_insert_with(|| {
            let image = ColorImage::from_rgba_unmultiplied(
                [pixels.width() as usize, pixels.height() as usize],
                pixels,
            );
            ui.ctx()
                .load_texture("preview", image, TextureOptions::LINEAR)
        });
        let texture = texture.clone();
        Some((preview, Some(texture)))
    }
}

/// As large as fits, in the middle.
pub fn fitted(texture: &TextureHandle, room: Rect) -> Rect {
    let size = texture.resolution_vec2();
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}

pub fn paint(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    ui.painter().image(
        texture.id(),
        rect,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}
