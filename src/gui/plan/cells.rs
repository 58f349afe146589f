//! The cells of a row of the plan, and what folders' and files' rows both put in them.

use std::path::Path;

use eframe::egui::{
    Align, Color32, FontId, Id, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};

use crate::gui::theme::{self, BODY, GAP, RADIUS, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, paint_text};
use crate::messages::{self, t};
use crate::review::{Edit, Target, TreeCommand};

const INDENT: f32 = 18.0;
/// Deeper rows would have no room for their names.
const DEEPEST: u16 = 6;
const CONTROL: f32 = 28.0;
pub(crate) const PICTURE: f32 = 34.0;
const SIZE_WIDTH: f32 = 66.0;
/// Of the row's width, the part for the file itself.
const OWN_SHARE: f32 = 0.56;

pub(crate) struct Cells {
    pub row: Rect,
    pub tick: Rect,
    pub picture: Rect,
    pub name: Rect,
    size: Rect,
    pub swap: Rect,
    pub fate: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ticks {
    All,
    Some,
    None,
}

impl Cells {
    pub(crate) fn new(row: Rect, depth: u16, has_tick: bool) -> Self {
        let span = |from: f32, to: f32| Rect::from_x_y_ranges(from..=to, row.y_range());
        let square = |left: f32, edge: f32| {
            Rect::from_center_size(span(left, left + edge).center(), vec2(edge, edge))
        };
        let start = row.left() + 4.0 + f32::from(depth.min(DEEPEST)) * INDENT;
        let tick = square(start, CONTROL);
        let picture = square(if has_tick { tick.right() } else { start } + 2.0, PICTURE);
        let middle = row.left() + row.width() * OWN_SHARE;
        let swap = square(middle + GAP, CONTROL);
        Self {
            row,
            tick,
            picture,
            name: span(picture.right() + GAP, middle - SIZE_WIDTH - GAP),
            size: span(middle - SIZE_WIDTH, middle),
            swap,
            fate: span(swap.right() + GAP, row.right() - 14.0),
        }
    }

    pub(crate) fn paint_size(&self, ui: &Ui, bytes: u64) {
        let size = messages::size(bytes);
        paint_text(
            ui,
            self.size,
            Align::Max,
            size,
            theme::regular(SMALL),
            colors(ui).weak,
        );
    }

    pub(crate) fn tick_box(
        &self,
        ui: &Ui,
        view: &mut View,
        target: &Target,
        path: &Path,
        ticks: Ticks,
    ) {
        let response = ui.interact(self.tick, Id::unique(("plan tick", target)), Sense::click());
        let name = t!("plan-tick", path = view.path(path));
        let is_ticked = ticks == Ticks::All;
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_ticked, &name));
        let center = self.tick.center();
        widgets::paint_tick(
            ui,
            center,
            is_ticked,
            response.hovered() || ticks == Ticks::Some,
        );
        if ticks == Ticks::Some {
            let ends = [center - vec2(4.0, 0.0), center + vec2(4.0, 0.0)];
            ui.painter()
                .line_segment(ends, Stroke::new(2.0, colors(ui).accent));
        }
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            // In doubt, a click spares.
            let edit = if ticks == Ticks::None {
                Edit::Tick
            } else {
                Edit::Untick
            };
            view.send(TreeCommand::Edit(target.clone(), edit));
        }
    }

    pub(crate) fn swap_button(&self, ui: &Ui, view: &mut View, target: &Target, name: String) {
        let response = ui.interact(self.swap, Id::unique(("plan swap", target)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let mut ink = colors(ui).outline;
        if response.hovered() {
            ui.painter().rect_filled(self.swap, RADIUS, colors(ui).tint);
            ink = colors(ui).accent;
        }
        widgets::paint_icon(ui, self.swap.center(), Icon::ArrowLeftRight, 15.0, ink);
        widgets::focus_ring(ui, &response);
        if response.on_hover_text(name).clicked() {
            view.send(TreeCommand::Edit(target.clone(), Edit::Swap));
        }
    }
}

/// A line over a smaller one.
pub(crate) fn two_lines(ui: &Ui, cell: Rect, first: (&str, Color32), second: (&str, Color32)) {
    let line = |offset: f32, (words, ink): (&str, Color32), font: FontId| {
        let rect = cell.translate(vec2(0.0, offset));
        paint_text(ui, rect, Align::Min, words, font, ink);
    };
    line(-8.0, first, theme::regular(BODY));
    line(9.0, second, theme::regular(SMALL));
}

/// What is cut in its cell must be seen whole somewhere.
pub(crate) fn describe(row: Response, lines: &[String]) {
    row.widget_info(|| WidgetInfo::labeled(Role::Row, true, lines.join(", ")));
    row.on_hover_text_at_pointer(lines.join("\n"));
}

/// A path's end tells more than its start, so that gives way first.
pub(crate) fn ending_of(ui: &Ui, path: String, width: f32) -> String {
    // The line is set in the small font.
    let fits = |text: &str| widgets::text_width(ui, text) * 0.9 <= width;
    if fits(&path) {
        return path;
    }
    let mut shortest = path.clone();
    for (at, _) in path.match_indices(std::path::MAIN_SEPARATOR).skip(1) {
        shortest = format!("…{}", &path[at..]);
        if fits(&shortest) {
            break;
        }
    }
    shortest
}
