//! Two pictures side by side, which zoom and pan together.

use std::sync::Arc;

use eframe::egui::{Key, Label, Rect, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::gui::sheet::Comparison;
use crate::gui::theme::{self, CONTROL_HEIGHT, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, icon_button};
use crate::gui::{pictures, thumbnail};
use crate::messages::t;
use crate::review::Preview;
use crate::text;

const MOST_ZOOM: f32 = 32.0;
const MOST_PIXELS_ALONG_EDGE: usize = 4096;
/// The share of a pane by which an arrow key moves.
const KEY_STEP: f32 = 0.2;

pub(crate) fn show(ui: &mut Ui, view: &mut View, comparison: &mut Comparison, height: f32) {
    ui.columns_const(|[left, right]| {
        pane(left, view, comparison, 0, height - 100.0);
        pane(right, view, comparison, 1, height - 100.0);
    });
    ui.horizontal(|ui| {
        zoom_buttons(ui, &mut comparison.zoom);
        widgets::weak(ui, t!("compare-help"));
    });
    follow_keys(ui, comparison);
}

/// The arrows pan, and plus and minus zoom.
pub(super) fn follow_keys(ui: &Ui, comparison: &mut Comparison) {
    let pressed = |key| ui.input(|input| input.num_presses(key)) as f32;
    let steps = vec2(
        pressed(Key::ArrowRight) - pressed(Key::ArrowLeft),
        pressed(Key::ArrowDown) - pressed(Key::ArrowUp),
    );
    if ui.input(|input| !input.modifiers.command) {
        let doublings = pressed(Key::Plus) + pressed(Key::Equals) - pressed(Key::Minus);
        comparison.zoom = (comparison.zoom * doublings.exp2()).clamp(1.0, MOST_ZOOM);
    }
    let reach = Vec2::splat(0.5 - 0.5 / comparison.zoom);
    comparison.focus = (comparison.focus + steps * KEY_STEP / comparison.zoom).clamp(-reach, reach);
}

pub(super) fn zoom_buttons(ui: &mut Ui, zoom: &mut f32) {
    ui.set_height(CONTROL_HEIGHT);
    if icon_button(Icon::ZoomOut, t!("compare-zoom-out"))
        .look(Look::Plain)
        .clicked(ui)
    {
        *zoom /= 2.0;
    }
    if icon_button(Icon::ZoomIn, t!("compare-zoom-in"))
        .look(Look::Plain)
        .clicked(ui)
    {
        *zoom *= 2.0;
    }
    if button(t!("compare-fit")).clicked(ui) {
        *zoom = 1.0;
    }
    *zoom = zoom.clamp(1.0, MOST_ZOOM);
    let percent = format!("{:.0}", *zoom * 100.0);
    ui.label(RichText::new(t!("compare-zoom", percent = percent)).weak());
}

pub(super) struct Shown {
    pub pane: Rect,
    /// Where the whole picture is, of which the pane shows a part.
    pub painted: Option<Rect>,
    preview: Option<Arc<Preview>>,
}

/// With a `stand_in`, the preview of that size is shown until the large one is there.
pub(super) fn picture(
    ui: &mut Ui,
    view: &mut View,
    comparison: &mut Comparison,
    side: usize,
    height: f32,
    stand_in: Option<u16>,
) -> Shown {
    let (pane, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG);
    let path = &comparison.paths[side];
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, view.path(path)));
    ui.painter()
        .rect_filled(pane, theme::RADIUS, colors(ui).raised);
    let edge = ui
        .input(|input| input.max_texture_side)
        .min(MOST_PIXELS_ALONG_EDGE);
    let frame = comparison.frame;
    let small = stand_in.and_then(|edge| view.preview_or_frame(ui, path, edge, frame));
    let large = view.preview_or_frame(ui, path, edge as u16, frame);
    let (preview, texture) = large.or(small).unzip();
    let mut painted = None;
    if let Some(texture) = texture.flatten() {
        let size = pictures::fitted(&texture, pane).size() * comparison.zoom;
        let mut clipped = ui.new_child(Default::default());
        clipped.set_clip_rect(pane.intersect(ui.clip_rect()));
        let rect = Rect::from_center_size(pane.center() - comparison.focus * size, size);
        pictures::paint(&clipped, &texture, rect);
        follow_pointer(ui, &response, comparison, size);
        painted = Some(rect);
    } else {
        let icon = widgets::kind_icon(thumbnail::kind_of(path));
        widgets::paint_icon(ui, pane.center(), icon, 44.0, colors(ui).outline);
    }
    Shown {
        pane,
        painted,
        preview,
    }
}

fn pane(ui: &mut Ui, view: &mut View, comparison: &mut Comparison, side: usize, height: f32) {
    let preview = picture(ui, view, comparison, side, height, None).preview;
    let shown = view.path(&comparison.paths[side]);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Label::new(widgets::strong(shown)).truncate());
    let caption = match preview.as_deref() {
        Some(Preview::Picture { size, .. }) => pictures::dimensions(*size),
        Some(Preview::Failed(why, _)) => text::capitalised(&why.to_string()),
        Some(_) => String::new(),
        None => t!("compare-loading"),
    };
    widgets::weak(ui, caption);
}

/// Dragging pans and the wheel zooms. `size` is that of the picture as it is painted.
fn follow_pointer(ui: &Ui, pane: &Response, comparison: &mut Comparison, size: Vec2) {
    comparison.focus -= pane.drag_delta() / size;
    let Some(pointer) = pane.hover_pos() else {
        return;
    };
    let wheel = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
    let factor = (comparison.zoom * wheel).clamp(1.0, MOST_ZOOM) / comparison.zoom;
    // What is under the pointer stays there.
    comparison.focus += (pointer - pane.rect.center()) / size * (1.0 - 1.0 / factor);
    comparison.zoom *= factor;
}
