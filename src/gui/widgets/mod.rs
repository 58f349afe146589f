//! The small parts that every screen is built from. Each control has a role and a name for screen
//! readers, and shows its focus.

mod buttons;
mod choices;
mod fields;
mod focus;
mod icons;
mod labels;
mod layout;

use eframe::egui::{Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
pub(crate) use lucide_icons::Icon;

pub(crate) use buttons::{
    Button, Look, button, disclosure, icon_button, in_reading_order, room_beside,
};
pub(crate) use choices::{
    checkbox, choose, closes_menu, menu_choice, menu_entry, paint_tick, radio, tick_box,
};
pub(crate) use fields::{Field, field};
pub(crate) use focus::{Focus, is_in_front, lead, reveal, scroll_by_keys};
pub(crate) use icons::{chevron, icon, kind_icon, paint_icon};
pub(crate) use labels::{
    DOT, caution, empty_state, heading, one_line, paint_job, paint_text, strong, text_width, title,
    two_columns, two_lines, weak,
};
pub(crate) use layout::{
    bar, bar_frame, card, column, dialog, from_left, from_right, in_row, page, rows, scroll_area,
    split,
};

use super::theme::{RADIUS, colors};
use crate::messages::t;

/// Also scrolls to a control when it gains the focus.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        // The accent already marks the main button and the version that stays.
        let stroke = Stroke::new(2.0, colors(ui).text);
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            RADIUS + 2,
            stroke,
            StrokeKind::Outside,
        );
    }
    reveal(ui, response, response.rect);
}

/// Without a fraction, a piece of it sweeps along.
pub(crate) fn progress_bar(ui: &mut Ui, fraction: Option<f32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: fraction.map(f64::from),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, t!("window-progress"))
    });
    let sweep = (ui.input(|input| input.time) * 0.4).fract() as f32 * 1.2;
    let (from, to) = match fraction {
        Some(done) => (0.0, done),
        None => ((sweep - 0.2).max(0.0), sweep.min(1.0)),
    };
    let x = |share: f32| rect.left() + rect.width() * share;
    let filled = Rect::from_x_y_ranges(x(from)..=x(to), rect.y_range());
    ui.painter().rect_filled(rect, 3, colors(ui).line);
    ui.painter().rect_filled(filled, 3, colors(ui).accent);
}
