//! The small parts that every screen is built from. Those here only show something.

mod controls;
mod layout;

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{
    self, Align, Align2, Color32, FontId, Label, Layout, Rect, Response, RichText, Role, Sense, Ui,
    WidgetInfo, vec2,
};
pub use lucide_icons::Icon;

pub use controls::{
    Look, button, checkbox, choose, field, focus_ring, icon_button, paint_tick, path_entry, radio,
};
pub use layout::{bar_frame, card, column, dialog, in_row, page, rows, split};

use super::theme::{self, BODY, colors};
use crate::model::{FileKind, Tally};
use crate::text;

pub fn paint_icon(ui: &Ui, center: egui::Pos2, icon: Icon, size: f32, color: Color32) {
    ui.painter().text(
        center + vec2(0.0, 0.75),
        Align2::CENTER_CENTER,
        char::from(icon),
        theme::icons(size),
        color,
    );
}

/// Decoration, which a screen reader passes over.
pub fn icon(ui: &mut Ui, icon: Icon, size: f32, color: Color32) {
    let (_, rect) = ui.allocate_space(vec2(size + 2.0, size + 2.0));
    paint_icon(ui, rect.center(), icon, size, color);
}

pub fn kind_icon(kind: FileKind) -> Icon {
    match kind {
        FileKind::Photo => Icon::Image,
        FileKind::Video => Icon::Film,
        FileKind::Audio => Icon::Music,
        FileKind::Document => Icon::FileText,
        FileKind::Archive => Icon::Archive,
        FileKind::Code => Icon::Code,
        FileKind::Other => Icon::File,
    }
}

pub fn title(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::strong(theme::TITLE))).wrap());
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).heading()).wrap());
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::strong(BODY))
}

pub fn weak(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).weak()).wrap())
}

pub fn caution(ui: &mut Ui, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        icon(ui, Icon::TriangleAlert, 15.0, colors(ui).caution);
        ui.add(Label::new(RichText::new(text).color(colors(ui).caution)).wrap());
    });
}

/// A bold line over a quiet one, each cut to fit.
pub fn two_lines(ui: &mut Ui, first: &str, second: &str) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 38.0),
        Layout::top_down(Align::Min),
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(Label::new(strong(first)).truncate());
            ui.add(Label::new(RichText::new(second).weak()).truncate());
        },
    );
}

pub fn empty_state(ui: &mut Ui, symbol: Icon, headline: &str, detail: &str) {
    column(ui, 520.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(48.0);
            icon(ui, symbol, 40.0, colors(ui).weak);
            heading(ui, headline);
            weak(ui, detail);
        });
    });
}

pub fn progress_bar(ui: &mut Ui, fraction: Option<f32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: fraction.map(f64::from),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, "Progress")
    });
    let sweep = (ui.input(|input| input.time) * 0.4).fract() as f32 * 1.2;
    let (from, to) = fraction.map_or(((sweep - 0.2).max(0.0), sweep.min(1.0)), |done| (0.0, done));
    ui.painter().rect_filled(rect, 3, colors(ui).line);
    let part = Rect::from_x_y_ranges(
        rect.lerp_inside(vec2(from, 0.0)).x..=rect.lerp_inside(vec2(to, 0.0)).x,
        rect.y_range(),
    );
    ui.painter().rect_filled(part, 3, colors(ui).accent);
}

pub fn one_line(mut job: LayoutJob, width: f32) -> LayoutJob {
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    job
}

/// Paints text into a cell, cut to fit, and gives its width.
pub fn paint_job(ui: &Ui, cell: Rect, align: Align, job: LayoutJob) -> f32 {
    let galley = ui.painter().layout_job(one_line(job, cell.width()));
    let rect = Align2([align, Align::Center]).align_size_within_rect(galley.size(), cell);
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect.width()
}

pub fn paint_text(
    ui: &Ui,
    cell: Rect,
    align: Align,
    text: impl Into<String>,
    font: FontId,
    color: Color32,
) -> f32 {
    paint_job(
        ui,
        cell,
        align,
        LayoutJob::single_section(text.into(), TextFormat::simple(font, color)),
    )
}

/// Folders with what each holds. Past `most` lines, the last one sums up the rest.
pub fn folder_lines(
    ui: &mut Ui,
    mut folders: impl ExactSizeIterator<Item = (String, Tally)>,
    most: usize,
) {
    let shown = if folders.len() > most { most - 1 } else { most };
    let mut lines: Vec<_> = folders.by_ref().take(shown).collect();
    lines.extend((folders.len() > 0).then(|| {
        (
            text::count(folders.len(), "other folder"),
            folders.map(|(_, tally)| tally).sum(),
        )
    }));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (name, tally) in lines {
        let label = |ui: &mut Ui, _: &mut ()| {
            icon(ui, Icon::Folder, 15.0, colors(ui).weak);
            ui.add(Label::new(name).truncate());
        };
        let figures = format!(
            "{}, {}",
            text::count(tally.files, "file"),
            text::size(tally.bytes)
        );
        split(ui, 22.0, &mut (), label, |ui, _| {
            drop(ui.label(RichText::new(figures).weak()))
        });
    }
}
