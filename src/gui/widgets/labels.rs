//! Text in the window's styles.

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{Align, Align2, Color32, FontId, Grid, Label, Layout, Rect, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::icons::icon;
use super::layout::column;
use crate::gui::theme::{self, BODY, colors};

/// Between separate facts on one line.
pub(crate) const DOT: &str = "  ·  ";

pub(crate) fn title(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::strong(theme::TITLE))).wrap());
}

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).heading()).wrap());
}

pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::strong(BODY))
}

pub(crate) fn weak(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).weak()).wrap());
}

pub(crate) fn caution(ui: &mut Ui, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        icon(ui, Icon::TriangleAlert, 15.0, colors(ui).caution);
        ui.add(Label::new(RichText::new(text).color(colors(ui).caution)).wrap());
    });
}

/// A bold line over a quiet one, each cut to fit.
pub(crate) fn two_lines(ui: &mut Ui, first: impl Into<String>, second: &str) {
    let size = vec2(ui.available_width(), 38.0);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(strong(first)).truncate());
        ui.add(Label::new(RichText::new(second).weak()).truncate());
    });
}

/// Quiet terms, each with its value beside it.
pub(crate) fn two_columns(
    ui: &mut Ui,
    id: &'static str,
    lines: impl IntoIterator<Item = (impl Into<String>, String)>,
) {
    const BETWEEN: f32 = 24.0;
    let grid = Grid::new(id)
        .spacing([BETWEEN, 0.0])
        .min_col_width(280.0)
        .max_col_width((ui.available_width() - BETWEEN) / 2.0);
    grid.show(ui, |ui| {
        for (term, value) in lines {
            ui.label(RichText::new(term).weak());
            ui.label(value);
            ui.end_row();
        }
    });
}

/// What a screen says in place of its contents.
pub(crate) fn empty_state(ui: &mut Ui, symbol: Icon, headline: &str, detail: &str) {
    column(ui, 520.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(48.0);
            icon(ui, symbol, 40.0, colors(ui).weak);
            heading(ui, headline);
            weak(ui, detail);
        });
    });
}

/// On one line, in the body's font.
pub(crate) fn text_width(ui: &Ui, text: &str) -> f32 {
    let galley =
        ui.painter()
            .layout_no_wrap(text.into(), theme::regular(BODY), Color32::PLACEHOLDER);
    galley.size().x
}

/// Cuts what is wider with an ellipsis.
pub(crate) fn one_line(mut job: LayoutJob, width: f32) -> LayoutJob {
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    job
}

/// Paints text into a cell, cut to fit, and gives its width.
pub(crate) fn paint_job(ui: &Ui, cell: Rect, align: Align, job: LayoutJob) -> f32 {
    let galley = ui.painter().layout_job(one_line(job, cell.width()));
    let rect = Align2([align, Align::Center]).align_size_within_rect(galley.size(), cell);
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect.width()
}

/// The same for text in one font and colour.
pub(crate) fn paint_text(
    ui: &Ui,
    cell: Rect,
    align: Align,
    text: impl Into<String>,
    font: FontId,
    color: Color32,
) -> f32 {
    let job = LayoutJob::single_section(text.into(), TextFormat::simple(font, color));
    paint_job(ui, cell, align, job)
}
