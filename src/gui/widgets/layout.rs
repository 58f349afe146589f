//! Pages, cards, dialogs and long lists.

use std::ops::Range;

use eframe::egui::{
    Align, Color32, Frame, Id, Layout, Margin, Modal, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2,
};

use crate::gui::theme::{self, GAP, colors};

pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new()
        .fill(colors(ui).surface)
        .stroke(Stroke::new(1.0, colors(ui).line));
    let filling = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(Margin::symmetric(16, 13))
        .show(ui, filling)
        .inner
}

pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(colors(ui).surface)
        .inner_margin(Margin::symmetric(theme::PAGE_MARGIN, 9))
}

/// A centred column that is at most so wide.
pub fn column<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui
        .available_rect_before_wrap()
        .shrink(f32::from(theme::PAGE_MARGIN));
    let rect = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect), contents)
        .inner
}

pub fn page(ui: &mut Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .show(ui, |ui| {
            column(ui, width, contents);
            ui.add_space(f32::from(theme::PAGE_MARGIN));
        });
}

/// A line with controls at its right end, laid out from the right, and the rest of it for `left`.
pub fn split<T>(
    ui: &mut Ui,
    height: f32,
    state: &mut T,
    left: impl FnOnce(&mut Ui, &mut T),
    right: impl FnOnce(&mut Ui, &mut T),
) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_height(height);
            right(ui, state);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(ui, state));
        },
    );
}

/// Says whether the user asked to close it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::popup(ui.style()).corner_radius(14).inner_margin(22);
    let shown = Modal::new(Id::unique(name))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(110))
        .show(ui.ctx(), |ui| {
            ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
            contents(ui);
        });
    shown.should_close()
}

/// Draws only the rows in view, and gives their range.
///
/// `ScrollArea::show_rows` places rows in `f32` from the top of the list, which makes them jitter a million rows down.
pub fn rows(
    ui: &mut Ui,
    area: ScrollArea,
    count: usize,
    height: f32,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) -> Range<usize> {
    let shown = area.auto_shrink(false).show_viewport(ui, |ui, viewport| {
        ui.set_height(count as f32 * height);
        let (top, offset) = (ui.clip_rect().top(), f64::from(viewport.top().max(0.0)));
        let first = (offset / f64::from(height)) as usize;
        let range = first.min(count)..count.min(first + (viewport.height() / height) as usize + 2);
        for at in range.clone() {
            let y = top + (at as f64 * f64::from(height) - offset) as f32;
            row(
                ui,
                at,
                Rect::from_x_y_ranges(ui.max_rect().x_range(), y..=y + height),
            );
        }
        range
    });
    shown.inner
}

/// Lays out ordinary widgets in one row of `rows`.
pub fn in_row(
    ui: &mut Ui,
    rect: Rect,
    key: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let builder = UiBuilder::new()
        .id_salt(key)
        .max_rect(rect.shrink2(vec2(GAP, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(builder));
}
