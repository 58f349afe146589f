//! Tick boxes, radio buttons, and menus to choose from.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, Popup, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::buttons::{Look, button};
use super::focus_ring;
use super::labels::one_line;
use crate::gui::theme::{self, BODY, colors};
use crate::messages::t;

/// What an option takes beside its label.
const MARK_ROOM: f32 = 30.0;

pub(crate) fn paint_tick(ui: &Ui, center: Pos2, is_ticked: bool, is_hovered: bool) {
    let colors = colors(ui);
    let rect = Rect::from_center_size(center, vec2(17.0, 17.0));
    let fill = if is_ticked {
        colors.accent
    } else {
        colors.surface
    };
    ui.painter().rect(
        rect,
        4,
        fill,
        mark_edge(ui, is_ticked || is_hovered),
        StrokeKind::Inside,
    );
    if is_ticked {
        let points =
            [vec2(-4.0, 0.2), vec2(-1.2, 3.0), vec2(4.0, -3.0)].map(|offset| center + offset);
        ui.painter()
            .line(points.into(), Stroke::new(2.0, colors.on_accent));
    }
}

fn mark_edge(ui: &Ui, is_lit: bool) -> Stroke {
    let colors = colors(ui);
    Stroke::new(
        1.3,
        if is_lit {
            colors.accent
        } else {
            colors.outline
        },
    )
}

/// A tick box with a label, in the look of the table's. What a click does is up to the caller.
pub(crate) fn tick_box(ui: &mut Ui, is_ticked: bool, label: &str) -> Response {
    let response = option(ui, Role::CheckBox, is_ticked, label, colors(ui).text);
    paint_tick(
        ui,
        mark_center(&response),
        is_ticked != response.clicked(),
        response.hovered(),
    );
    response
}

/// A tick box that a click turns over.
pub(crate) fn checkbox(ui: &mut Ui, is_ticked: &mut bool, label: &str) {
    if tick_box(ui, *is_ticked, label).clicked() {
        *is_ticked = !*is_ticked;
    }
}

pub(crate) fn radio<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    value: T,
    label: &str,
    ink: Color32,
) {
    let response = option(ui, Role::RadioButton, *current == value, label, ink);
    let is_chosen = response.clicked() || *current == value;
    let edge = mark_edge(ui, is_chosen || response.hovered());
    ui.painter()
        .circle_stroke(mark_center(&response), 8.0, edge);
    if is_chosen {
        ui.painter()
            .circle_filled(mark_center(&response), 4.5, edge.color);
        *current = value;
    }
}

fn mark_center(option: &Response) -> Pos2 {
    option.rect.left_center() + vec2(10.0, 0.0)
}

/// All of an option but its mark.
fn option(ui: &mut Ui, role: Role, is_set: bool, label: &str, ink: Color32) -> Response {
    // A tick box may be labelled with a file's name, of any length.
    let is_cut = role == Role::CheckBox && !ui.layout().main_wrap() && ui.available_width() >= 60.0;
    let room = if is_cut {
        ui.available_width() - MARK_ROOM
    } else {
        f32::INFINITY
    };
    let job = LayoutJob::simple_singleline(label.into(), theme::regular(BODY), ink);
    let text = ui.painter().layout_job(one_line(job, room));
    let (rect, response) =
        ui.allocate_exact_size(vec2(text.size().x + MARK_ROOM, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_set, label));
    let corner = rect.left_center() + vec2(27.0, -text.size().y / 2.0);
    ui.painter().galley(corner, text, ink);
    focus_ring(ui, &response);
    response
}

/// An entry of a menu. Says whether it was chosen.
pub(crate) fn menu_entry(ui: &mut Ui, label: String) -> bool {
    let entry = ui.button(label);
    closes_menu(ui, &entry)
}

/// The same for one of several, of which one is in force.
pub(crate) fn menu_choice(ui: &mut Ui, is_in_force: bool, label: String) -> bool {
    let entry = ui.selectable_label(is_in_force, label);
    closes_menu(ui, &entry)
}

/// egui closes a menu on a click of the pointer, but not on Enter or Space.
pub(crate) fn closes_menu(ui: &Ui, entry: &Response) -> bool {
    if entry.clicked() {
        ui.close();
    }
    entry.clicked()
}

/// A button that opens a menu of choices. The first is the usual one.
pub(crate) fn choose<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    choices: Vec<(T, String)>,
) {
    let current = choices
        .iter()
        .position(|(choice, _)| choice == value)
        .unwrap_or(0);
    let label = &choices[current].1;
    let opener = button(label)
        .icon(Icon::ChevronDown)
        .named(t!("window-choice", name = name, choice = label))
        .look(if current == 0 {
            Look::Plain
        } else {
            Look::Chosen
        })
        .shortened()
        .height(28.0);
    Popup::menu(&opener.show(ui)).show(|ui| {
        for (choice, label) in choices {
            if menu_choice(ui, *value == choice, label) {
                *value = choice;
            }
        }
    });
}
