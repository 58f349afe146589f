//! The bar that divides the leftovers by kind of file, and its legend.

use eframe::egui::{Color32, Id, Rect, Sense, Ui, vec2};

use super::{as_button, narrow_table};
use crate::gui::theme::{self, SMALL, colors};
use crate::gui::view::View;
use crate::messages::{Size, t};
use crate::model::FileKind;
use crate::review::Filter;

const PART_GAP: f32 = 3.0;
/// With its gap, so that even the smallest kind is seen.
const LEAST_PART: f32 = 5.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, kinds: &[(FileKind, u64)]) {
    bar(ui, view, kinds);
    ui.horizontal_wrapped(|ui| legend(ui, view, kinds));
}

fn shade(ui: &Ui, rank: usize) -> Color32 {
    let colors = colors(ui);
    colors
        .accent
        .lerp_to_gamma(colors.tint, (rank as f32 * 0.22).min(0.85))
}

fn show_only(view: &mut View, kind: FileKind) {
    narrow_table(
        view,
        Filter {
            kind: Some(kind),
            ..Filter::default()
        },
    );
}

fn bar(ui: &mut Ui, view: &mut View, kinds: &[(FileKind, u64)]) {
    let whole: u64 = kinds.iter().map(|(_, bytes)| bytes).sum();
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    let to_share = bar.width() + PART_GAP - LEAST_PART * kinds.len() as f32;
    let mut left = bar.left();
    for (rank, &(kind, bytes)) in kinds.iter().enumerate() {
        let width = LEAST_PART + to_share * (bytes as f64 / whole as f64) as f32;
        let rect = Rect::from_x_y_ranges(left..=left + width - PART_GAP, bar.y_range());
        let part = ui.interact(rect, Id::unique(("kind", kind)), Sense::CLICK);
        ui.painter().rect_filled(rect, 3, shade(ui, rank));
        let name = kind.label();
        as_button(ui, &part, &name);
        if part.on_hover_text_at_pointer(name).clicked() {
            show_only(view, kind);
        }
        left += width;
    }
}

fn legend(ui: &mut Ui, view: &mut View, kinds: &[(FileKind, u64)]) {
    let ink = colors(ui).text;
    for (rank, &(kind, bytes)) in kinds.iter().enumerate() {
        let label = t!("overview-kind", kind = kind.label(), size = Size(bytes));
        let galley = ui
            .painter()
            .layout_no_wrap(label.clone(), theme::regular(SMALL), ink);
        let (rect, response) =
            ui.allocate_exact_size(vec2(galley.size().x + 28.0, 22.0), Sense::click());
        ui.painter()
            .circle_filled(rect.left_center() + vec2(9.0, 0.0), 5.0, shade(ui, rank));
        let corner = rect.left_center() + vec2(20.0, -galley.size().y / 2.0);
        ui.painter().galley(corner, galley, ink);
        as_button(ui, &response, &label);
        if response.clicked() {
            show_only(view, kind);
        }
    }
}
