//! Two pictures side by side, which zoom and pan together.

use std::path::PathBuf;

use eframe::egui::{Key, Label, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::theme::{self, CONTROL_HEIGHT, colors};
use super::widgets::{self, Icon, button, icon_button};
use super::{View, pictures};
use crate::review::Preview;

const MOST_ZOOM: f32 = 32.0;

#[derive(Clone)]
pub struct Comparison {
    paths: [PathBuf; 2],
    zoom: f32,
    /// The point in the middle of both panes, as a share of each picture, from its centre.
    focus: Vec2,
}

impl Comparison {
    pub fn new(paths: [PathBuf; 2]) -> Self {
        Self {
            paths,
            zoom: 1.0,
            focus: Vec2::ZERO,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View, height: f32) {
        ui.columns_const(|[left, right]| {
            for (side, ui) in [left, right].into_iter().enumerate() {
                self.pane(ui, view, side, height - 100.0);
            }
        });
        ui.horizontal(|ui| {
            ui.set_height(CONTROL_HEIGHT);
            for (icon, name, factor) in [
                (Icon::ZoomOut, "Zoom out", 0.5),
                (Icon::ZoomIn, "Zoom in", 2.0),
            ] {
                self.zoom *= if icon_button(icon, name)
                    .look(widgets::Look::Plain)
                    .clicked(ui)
                {
                    factor
                } else {
                    1.0
                };
            }
            self.zoom = if button("Fit").clicked(ui) {
                1.0
            } else {
                self.zoom.clamp(1.0, MOST_ZOOM)
            };
            ui.label(
                RichText::new(format!(
                    "Zoom {:.0}%. Scroll to zoom; drag or use the arrow keys to move.",
                    self.zoom * 100.0
                ))
                .weak(),
            );
        });
        let pressed = |key| ui.input(|input| input.num_presses(key)) as f32;
        self.focus += vec2(
            pressed(Key::ArrowRight) - pressed(Key::ArrowLeft),
            pressed(Key::ArrowDown) - pressed(Key::ArrowUp),
        ) * 0.2
            / self.zoom;
        let reach = Vec2::splat(0.5 - 0.5 / self.zoom);
        self.focus = self.focus.clamp(-reach, reach);
    }

    fn pane(&mut self, ui: &mut Ui, view: &mut View, side: usize, height: f32) {
        let (pane, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG);
        let (shown, edge) = (
            view.path(&self.paths[side]),
            ui.input(|input| input.max_texture_side).min(4096) as u16,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &shown));
        ui.painter()
            .rect_filled(pane, theme::RADIUS, colors(ui).raised);
        let (preview, texture) = view.preview(ui, &self.paths[side], edge).unzip();
        if let Some(texture) = texture.flatten() {
            let size = pictures::fitted(&texture, pane).size() * self.zoom;
            let mut clipped = ui.new_child(Default::default());
            clipped.set_clip_rect(pane.intersect(ui.clip_rect()));
            pictures::paint(
                &clipped,
                &texture,
                Rect::from_center_size(pane.center() - self.focus * size, size),
            );
            self.focus -= response.drag_delta() / size;
            if let Some(pointer) = response.hover_pos() {
                let wheel = ui.input(|input| {
                    input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp()
                });
                let factor = (self.zoom * wheel).clamp(1.0, MOST_ZOOM) / self.zoom;
                // What is under the pointer stays there.
                self.focus += (pointer - pane.center()) / size * (1.0 - 1.0 / factor);
                self.zoom *= factor;
            }
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(widgets::strong(shown)).truncate());
        widgets::weak(
            ui,
            match preview.as_deref() {
                Some(Preview::Picture { size, .. }) => format!("{} × {}", size[0], size[1]),
                Some(Preview::Failed(why)) => crate::text::capitalised(why),
                _ => "Loading…".into(),
            },
        );
    }
}
