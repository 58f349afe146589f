//! The files that would be brought in, as pictures. Only the lines in view are drawn.

use eframe::egui::{Align, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::gui::theme::{self, SMALL, colors};
use crate::gui::view::View;
use crate::gui::{paths, thumbnail, widgets};
use crate::messages::{self, t};
use crate::plan::{Intake, Step};
use crate::review::DesktopCommand;

const LEAST_WIDTH: f32 = 160.0;
const BETWEEN: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 26.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, intake: &Intake) {
    let steps = intake.plan.steps();
    // A few files are shown larger.
    let most_columns = (ui.available_width() / LEAST_WIDTH).max(1.0) as usize;
    let columns = most_columns.min(steps.len().div_ceil(3).max(5));
    let stride = (ui.available_width() + BETWEEN) / columns as f32;
    let size = vec2(stride - BETWEEN, (stride - BETWEEN) * 0.7);
    let height = size.y + CAPTION_HEIGHT + BETWEEN;
    let area = ScrollArea::vertical().id_salt("new files");
    let lines = steps.len().div_ceil(columns);
    widgets::rows(ui, area, lines, height, |ui, line, rect| {
        for (column, step) in steps[line * columns..].iter().take(columns).enumerate() {
            let corner = rect.min + vec2(column as f32 * stride, 0.0);
            tile(ui, view, step, Rect::from_min_size(corner, size));
        }
    });
}

fn tile(ui: &mut Ui, view: &mut View, step: &Step, rect: Rect) {
    let colors = colors(ui);
    let name = paths::name(step.path.file_name().unwrap_or_default());
    thumbnail::paint(ui, view, &step.path, rect);
    let font = theme::regular(SMALL);
    let mut caption = Rect::from_min_size(rect.left_bottom(), vec2(rect.width(), CAPTION_HEIGHT));
    let size = messages::size(step.size);
    caption.max.x -=
        widgets::paint_text(ui, caption, Align::Max, size, font.clone(), colors.weak) + 4.0;
    widgets::paint_text(ui, caption, Align::Min, &name, font, colors.text);

    let response = ui.interact(rect, ui.scope_id().with(&step.path), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("import-open", name = &name)));
    widgets::focus_ring(ui, &response);
    if response.on_hover_text(view.path(&step.path)).clicked() {
        view.send(DesktopCommand::Open(step.path.clone()));
    }
}

/// The first few photos and videos, side by side.
pub(crate) fn strip(ui: &mut Ui, view: &mut View, intake: &Intake) {
    const SIZE: Vec2 = vec2(112.0, 80.0);
    let steps = intake.plan.steps().iter();
    let photos = steps.filter(|step| thumbnail::is_pictured(thumbnail::kind_of(&step.path)));
    let photos: Vec<&Step> = photos.take(5).collect();
    if photos.is_empty() {
        return;
    }
    let stride = SIZE.x + BETWEEN;
    let size = vec2(photos.len() as f32 * stride - BETWEEN, SIZE.y);
    let (rect, _) = ui.allocate_exact_size(size, Sense::empty());
    for (at, step) in photos.into_iter().enumerate() {
        let corner = rect.min + vec2(at as f32 * stride, 0.0);
        thumbnail::paint(ui, view, &step.path, Rect::from_min_size(corner, SIZE));
    }
}
