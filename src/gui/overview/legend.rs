//! What the map's hues and shades mean. A click on a kind lists its copies.

use eframe::egui::{Color32, Rect, Response, Sense, Ui, vec2};

use super::links::{as_button, narrow_table};
use crate::folders::Space;
use crate::gui::theme::{self, SMALL, colors};
use crate::gui::view::View;
use crate::messages::{Size, t};
use crate::model::FileKind;
use crate::review::Filter;

pub(crate) fn kinds(ui: &mut Ui, view: &mut View, kinds: &[Space]) {
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    for space in kinds {
        let hue = colors(ui).hue(space.kind);
        if space.spare == 0 {
            entry(ui, hue, space.kind.label(), Sense::hover());
            continue;
        }
        let kind = space.kind.label();
        let label = t!("overview-kind", kind = kind, size = Size(space.spare));
        let response = entry(ui, hue, label.clone(), Sense::click());
        as_button(ui, &response, &label);
        if response.clicked() {
            let filter = Filter {
                kind: Some(space.kind),
                ..Filter::default()
            };
            view.commands.extend(narrow_table(filter));
        }
    }
}

/// For a line that is filled from the right.
pub(crate) fn shades(ui: &mut Ui) {
    let kind = FileKind::Other;
    entry(ui, colors(ui).pale(kind), t!("map-stays"), Sense::hover());
    entry(ui, colors(ui).hue(kind), t!("map-can-go"), Sense::hover());
}

fn entry(ui: &mut Ui, swatch: Color32, label: String, sense: Sense) -> Response {
    let ink = colors(ui).text;
    let galley = ui
        .painter()
        .layout_no_wrap(label, theme::regular(SMALL), ink);
    let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x + 27.0, 22.0), sense);
    let square = Rect::from_center_size(rect.left_center() + vec2(10.0, 0.0), vec2(12.0, 12.0));
    ui.painter().rect_filled(square, 3, swatch);
    let corner = rect.left_center() + vec2(22.0, -galley.size().y / 2.0);
    ui.painter().galley(corner, galley, ink);
    response
}
