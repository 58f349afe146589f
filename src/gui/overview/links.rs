//! What the parts of the Overview share in leading elsewhere.

use eframe::egui::{Response, Role, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::gui::theme::colors;
use crate::gui::widgets;
use crate::model::DirId;
use crate::review::{Command, Filter, Screen, TableCommand};

/// The commands that show the table with this filter.
pub(crate) fn narrow_table(filter: Filter) -> Vec<Command> {
    vec![
        TableCommand::Filter(filter).into(),
        Command::Show(Screen::Files),
    ]
}

pub(crate) fn copies_in(dir: DirId) -> Vec<Command> {
    narrow_table(Filter {
        folder: Some(dir),
        ..Filter::default()
    })
}

/// Gives a part of a chart its name, and an outline under the pointer or the focus.
pub(crate) fn as_button(ui: &Ui, response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        let stroke = Stroke::new(1.5, colors(ui).text);
        ui.painter()
            .rect_stroke(response.rect, 5, stroke, StrokeKind::Inside);
    }
    widgets::focus_ring(ui, response);
}
