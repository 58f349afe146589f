//! Different files with one name, each beside the other.

use eframe::egui::{Align, Frame, Margin, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::sheet::{Comparison, Sheet};
use crate::gui::theme::{self, GAP, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, button};
use crate::gui::{paths, thumbnail};
use crate::messages::t;
use crate::model::Problem;
use crate::review::DesktopCommand;
use crate::workflow::Clash;

const WIDTH: f32 = 390.0;
const HEIGHT: f32 = 50.0;
const PICTURE_WIDTH: f32 = 68.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, clashes: &[Clash]) {
    if clashes.is_empty() {
        return;
    }
    let frame = Frame::new()
        .fill(colors(ui).caution_tint)
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(Margin::symmetric(16, 9));
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let room = ((ui.available_width() / WIDTH) as usize).max(1);
        let headline = t!("merge-clashes", count = clashes.len());
        let headline = |ui: &mut Ui| widgets::caution(ui, headline);
        widgets::split(ui, 24.0, headline, |ui| {
            if clashes.len() > room && button(t!("button-show-which")).height(24.0).clicked(ui) {
                list(view, clashes);
            }
        });
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        for (at, clash) in clashes.iter().take(room).enumerate() {
            let corner = row.min + vec2(at as f32 * WIDTH, 0.0);
            let rect = Rect::from_min_size(corner, vec2(WIDTH - GAP, HEIGHT));
            pair(ui, view, clash, rect);
        }
    });
}

fn list(view: &mut View, clashes: &[Clash]) {
    let line = |clash: &Clash| Problem {
        path: clash.path.clone(),
        reason: t!("merge-arrives-as", name = view.path(&clash.destination)).into(),
    };
    let lines: Vec<Problem> = clashes.iter().map(line).collect();
    view.open(Sheet::problems(t!("merge-clash-list"), lines));
}

fn pair(ui: &mut Ui, view: &mut View, clash: &Clash, rect: Rect) {
    let both = [clash.path.clone(), clash.taken.clone()];
    let mut words = rect;
    for path in &both {
        let frame = Rect::from_min_size(words.min, vec2(PICTURE_WIDTH, HEIGHT));
        thumbnail::paint(ui, view, path, frame);
        words.min.x += PICTURE_WIDTH + 4.0;
    }
    words.min.x += GAP;
    let name = paths::name(clash.path.file_name().unwrap_or_default());
    let beside = clash
        .taken
        .parent()
        .and_then(|it| clash.destination.strip_prefix(it).ok());
    let new_name = view.path(beside.unwrap_or(&clash.destination));
    let (upper, lower) = words
        .shrink2(vec2(0.0, 5.0))
        .split_top_bottom_at_fraction(0.5);
    let lines = [
        (upper, t!("merge-two-called", name = &name), colors(ui).text),
        (
            lower,
            t!("merge-first-arrives-as", name = new_name),
            colors(ui).weak,
        ),
    ];
    for (cell, line, ink) in lines {
        let font = theme::regular(theme::SMALL);
        widgets::paint_text(ui, cell, Align::Min, line, font, ink);
    }

    let response = ui.interact(rect, ui.scope_id().with(&clash.path), Sense::click());
    let label = t!("merge-compare-clash", name = &name);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::focus_ring(ui, &response);
    if !response.on_hover_text(&label).clicked() {
        return;
    }
    if thumbnail::is_pictured(thumbnail::kind_of(&clash.path)) {
        view.open(Sheet::Compare(Comparison::new(both)));
    } else {
        view.send(DesktopCommand::Reveal(clash.path.clone()));
    }
}
