//! Pages, cards, dialogs and long lists.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use eframe::egui::{
    Align, Color32, Frame, Id, Layout, Margin, Modal, Panel, Rect, ScrollArea, Stroke, Ui,
    UiBuilder, vec2,
};

use super::scroll_by_keys;
use crate::gui::theme::{self, GAP, colors};

pub(crate) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colors(ui).surface)
        .stroke(Stroke::new(1.0, colors(ui).line))
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(Margin::symmetric(16, 13));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        // In a column, its words and buttons would otherwise be stretched.
        ui.vertical(contents);
    });
}

pub(crate) fn bar_frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(colors(ui).surface)
        .inner_margin(Margin::symmetric(theme::PAGE_MARGIN, 9))
}

/// A strip along the top or the bottom.
pub(crate) fn bar(ui: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel.frame(bar_frame(ui)).show(ui, contents);
}

/// A centred column that is at most so wide.
pub(crate) fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let room = ui
        .available_rect_before_wrap()
        .shrink(f32::from(theme::PAGE_MARGIN));
    let rect = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect), contents);
}

/// A column that scrolls.
pub(crate) fn page(ui: &mut Ui, id: &'static str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.show(ui, |ui| {
        column(ui, width, contents);
        ui.add_space(f32::from(theme::PAGE_MARGIN));
        scroll_by_keys(ui);
    });
}

/// Scrolls once its contents are higher than this.
pub(crate) fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
}

/// A line that is filled from its right end.
pub(crate) fn from_right(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(height);
        contents(ui);
    });
}

/// Within `from_right`, what is left of the line.
pub(crate) fn from_left(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::left_to_right(Align::Center), contents);
}

/// A line with controls at its right end, laid out from the right, and the rest of it for `left`.
pub(crate) fn split(
    ui: &mut Ui,
    height: f32,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui),
) {
    from_right(ui, height, |ui| {
        right(ui);
        from_left(ui, left);
    });
}

/// Says whether the user asked to close it.
pub(crate) fn dialog(
    ui: &Ui,
    id: impl Hash + Debug,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let frame = Frame::popup(ui.style()).corner_radius(14).inner_margin(22);
    let modal = Modal::new(Id::unique(id))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(110));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        contents(ui);
    });
    shown.should_close()
}

/// Draws only the rows in view, and gives their range.
///
/// `ScrollArea::show_rows` places rows in `f32` from the top of the list, which makes them jitter a million rows down.
pub(crate) fn rows(
    ui: &mut Ui,
    area: ScrollArea,
    count: usize,
    height: f32,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) -> Range<usize> {
    let shown = area.auto_shrink(false).show_viewport(ui, |ui, viewport| {
        ui.set_height(count as f32 * height);
        let top = ui.clip_rect().top();
        let offset = f64::from(viewport.top().max(0.0));
        let first = (offset / f64::from(height)) as usize;
        let end = first + (viewport.height() / height) as usize + 2;
        let range = first.min(count)..end.min(count);
        for at in range.clone() {
            let y = top + (at as f64 * f64::from(height) - offset) as f32;
            let rect = Rect::from_x_y_ranges(ui.max_rect().x_range(), y..=y + height);
            row(ui, at, rect);
        }
        scroll_by_keys(ui);
        range
    });
    shown.inner
}

/// Lays out ordinary widgets in one row of `rows`.
pub(crate) fn in_row(
    ui: &mut Ui,
    rect: Rect,
    key: impl Hash + Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let builder = UiBuilder::new()
        .id_salt(key)
        .max_rect(rect.shrink2(vec2(GAP, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(builder));
}
