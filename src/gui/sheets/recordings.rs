//! What stands for a song or a video when two are side by side.

use eframe::egui::{
    Align, Align2, Id, Layout, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::compare;
use crate::gui::near::artwork::{self, MIDDLE_FRAME};
use crate::gui::near::medium::{self, Fact, Line, PREVIEW_EDGE};
use crate::gui::sheet::Comparison;
use crate::gui::theme::{self, BODY, GAP, HEADING, RADIUS, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button};
use crate::messages::t;
use crate::review::DesktopCommand;
use crate::similar::VideoFacts;

const FLATTEST_SHAPE: f32 = 0.4;
const TALLEST_COVER: f32 = 200.0;

/// A frame over the strip. A click there shows that frame of both videos.
pub(super) fn video(
    ui: &mut Ui,
    view: &mut View,
    comparison: &mut Comparison,
    side: usize,
    best: &VideoFacts,
    height: f32,
) {
    let path = comparison.paths[side].clone();
    let id = Id::unique(("video side", side));
    let chosen = *comparison.frame.get_or_insert(MIDDLE_FRAME);
    let strip = vec2(
        ui.available_width(),
        artwork::strip_height(ui.available_width()),
    );
    let shape = best.height as f32 / best.width.max(1) as f32;
    let height = (height - strip.y - GAP).min(strip.x * shape.max(FLATTEST_SHAPE));
    let pane = compare::picture(ui, view, comparison, side, height, Some(PREVIEW_EDGE)).pane;
    let play = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(44.0, 44.0), pane.shrink(10.0));
    artwork::play_button(ui, view, &path, play, id.with("play"));

    let (_, strip) = ui.allocate_space(strip);
    for (at, cell) in artwork::frames(ui, view, &path, strip, 1.0)
        .into_iter()
        .enumerate()
    {
        let response = ui.interact(cell, id.with(at), Sense::click());
        let name = t!("near-frame", number = at + 1, path = view.path(&path));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, at == chosen, &name));
        if at == chosen {
            ui.painter()
                .rect_stroke(cell, 4, (2.5, colors(ui).accent), StrokeKind::Inside);
        }
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            comparison.frame = Some(at);
        }
    }
}

/// As a player shows it: the cover, with the tags and the button beside it.
pub(super) fn song(
    ui: &mut Ui,
    view: &mut View,
    comparison: &Comparison,
    side: usize,
    facts: &[Fact],
    height: f32,
) {
    let path = &comparison.paths[side];
    let colors = colors(ui);
    let width = ui.available_width();
    let edge = (height - 32.0).min(TALLEST_COVER).min(width * 0.38);
    let (_, pane) = ui.allocate_space(vec2(width, edge + 32.0));
    ui.painter().rect_filled(pane, RADIUS, colors.raised);
    let inside = pane.shrink(16.0);
    let cover = Rect::from_min_size(inside.min, vec2(edge, edge));
    artwork::cover(ui, view, path, cover, 1.0);

    let beside = inside.with_min_x(cover.right() + 18.0);
    let mut cell = beside.with_max_y(beside.top() + 24.0);
    for (at, fact) in facts.iter().filter(|it| it.line == Line::Tags).enumerate() {
        let font = if at == 0 {
            theme::strong(HEADING - 1.0)
        } else {
            theme::regular(BODY)
        };
        let (words, ink) = match &fact.text {
            Some(words) => (words, colors.text),
            None => (&fact.lack, colors.weak),
        };
        widgets::paint_text(ui, cell, Align::Min, words, font, ink);
        cell = cell.translate(vec2(0.0, 24.0));
    }
    let foot = beside.with_min_y(beside.bottom() - theme::CONTROL_HEIGHT);
    let mut foot = ui.new_child(
        UiBuilder::new()
            .max_rect(foot)
            .layout(Layout::left_to_right(Align::Center)),
    );
    let name = t!("near-play-file", path = view.path(path));
    if button(t!("near-play"))
        .named(name)
        .icon(Icon::Play)
        .clicked(&mut foot)
    {
        view.send(DesktopCommand::Open(path.clone()));
    }
    widgets::weak(&mut foot, medium::joined(facts, Line::Length));
}
