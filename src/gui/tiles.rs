//! Large cards in a grid: a job to start, or a drive with its gauge.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::{
    Align, Color32, Galley, Layout, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::paths;
use super::theme::{self, BODY, CARD_RADIUS, SMALL, colors};
use super::widgets::{self, Icon};
use crate::messages::{Size, t};
use crate::platform::Drive;

const BETWEEN: f32 = 12.0;
const PADDING: f32 = 16.0;
const BADGE_ROOM: f32 = 56.0;
const LINE_GAP: f32 = 5.0;
/// A drive with less than this share free is drawn as nearly full.
const LOW_SPACE: f32 = 0.1;

/// Cells of one width, so many to a line.
pub(crate) fn grid(
    ui: &mut Ui,
    count: usize,
    columns: usize,
    mut cell: impl FnMut(&mut Ui, usize),
) {
    let step = grid_step(ui, columns);
    for first in (0..count).step_by(columns) {
        let corner = ui.cursor().min;
        let mut line = Rect::from_min_size(corner, Vec2::ZERO);
        for at in first..count.min(first + columns) {
            let left = corner + vec2((at - first) as f32 * step, 0.0);
            let room =
                Rect::from_min_size(left, vec2(step - BETWEEN, ui.available_height().max(0.0)));
            let builder = UiBuilder::new().id_salt(at).max_rect(room);
            let mut child = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
            cell(&mut child, at);
            line = line.union(child.min_rect());
        }
        ui.advance_cursor_after_rect(line);
        ui.add_space(BETWEEN - ui.spacing().item_spacing.y);
    }
}

fn grid_step(ui: &Ui, columns: usize) -> f32 {
    (ui.available_width() + BETWEEN) / columns as f32
}

pub(crate) struct JobTile {
    pub icon: Icon,
    pub name: String,
    pub detail: String,
    pub leads: bool,
}

impl JobTile {
    /// What its words need as one of so many in a line of a grid.
    pub(crate) fn least_height(&self, ui: &Ui, columns: usize) -> f32 {
        let width = grid_step(ui, columns) - BETWEEN - 2.0 * PADDING;
        let lines = self.lines(ui, width);
        let words: f32 = lines.iter().map(|it| it.size().y + LINE_GAP).sum();
        PADDING + BADGE_ROOM + words + LINE_GAP
    }

    fn lines(&self, ui: &Ui, width: f32) -> [Arc<Galley>; 2] {
        [
            (&self.name, theme::strong(BODY + 1.0)),
            (&self.detail, theme::regular(SMALL)),
        ]
        .map(|(text, font)| {
            ui.painter()
                .layout(text.clone(), font, Color32::PLACEHOLDER, width)
        })
    }

    pub(crate) fn clicked(&self, ui: &mut Ui, height: f32) -> bool {
        let colors = colors(ui);
        let (fill, ink, quiet_ink) = if self.leads {
            (colors.accent, colors.on_accent, colors.on_accent)
        } else {
            (colors.surface, colors.text, colors.weak)
        };
        let response = backdrop(ui, height, fill, Role::Button, &self.name);
        if self.leads {
            widgets::lead(ui, &response);
        }
        let inner = response.rect.shrink(PADDING);
        let badge = inner.left_top() + Vec2::splat(22.0);
        let (badge_fill, badge_ink) = if self.leads {
            (ink.gamma_multiply(0.18), ink)
        } else {
            (colors.tint, colors.accent)
        };
        ui.painter().circle_filled(badge, 22.0, badge_fill);
        widgets::paint_icon(ui, badge, self.icon, 22.0, badge_ink);
        let mut corner = inner.left_top() + vec2(0.0, BADGE_ROOM);
        let lines = self.lines(ui, inner.width());
        for (galley, color) in lines.into_iter().zip([ink, quiet_ink]) {
            let height = galley.size().y;
            ui.painter().galley(corner, galley, color);
            corner.y += height + LINE_GAP;
        }
        response.clicked()
    }
}

/// Any but the home folder's can be clicked, to bring in what is new on it.
pub(crate) fn drive(ui: &mut Ui, drive: &Drive, height: f32) -> bool {
    let colors = colors(ui);
    let name = drive_name(drive);
    let free = t!("drive-free", size = Size(drive.free));
    let (role, label) = if drive.holds_home {
        (Role::Label, format!("{name}: {free}"))
    } else {
        (Role::Button, t!("drive-bring-in", drive = &name))
    };
    let response = backdrop(ui, height, colors.surface, role, &label);
    let inner = response.rect.shrink(PADDING);
    let radius = inner.height() / 2.0;
    let center = inner.left_center() + vec2(radius, 0.0);
    gauge(ui, center, radius, drive);
    let icon = match drive {
        _ if drive.holds_home => Icon::Laptop,
        _ if drive.is_card => Icon::Camera,
        _ => Icon::HardDrive,
    };
    widgets::paint_icon(ui, center, icon, radius * 0.7, colors.weak);
    let capacity = t!("drive-capacity", size = Size(drive.capacity));
    let lines = [
        (name, theme::strong(BODY), colors.text),
        (free, theme::regular(BODY), colors.text),
        (capacity, theme::regular(SMALL), colors.weak),
    ];
    let mut top = center.y - 28.5;
    for (text, font, color) in lines {
        let left = center.x + radius + PADDING;
        let cell = Rect::from_x_y_ranges(left..=inner.right(), top..=top + 19.0);
        widgets::paint_text(ui, cell, Align::Min, text, font, color);
        top += 19.0;
    }
    response.clicked()
}

fn drive_name(drive: &Drive) -> String {
    if drive.holds_home {
        return t!("drive-this-computer");
    }
    paths::name(drive.point.file_name().unwrap_or(drive.point.as_os_str()))
}

/// A ring, filled as far as the drive is.
fn gauge(ui: &Ui, center: Pos2, radius: f32, drive: &Drive) {
    const WIDTH: f32 = 7.0;
    const POINTS: u16 = 64;
    let colors = colors(ui);
    let free = (drive.free as f32 / drive.capacity as f32).min(1.0);
    let ink = if free < LOW_SPACE {
        colors.caution
    } else {
        colors.accent
    };
    let middle = radius - WIDTH / 2.0;
    let arc = |share: f32| -> Vec<Pos2> {
        let angle = |at: u16| TAU * (share * f32::from(at) / f32::from(POINTS) - 0.25);
        let point = |at| center + middle * Vec2::angled(angle(at));
        (0..=POINTS).map(point).collect()
    };
    let painter = ui.painter();
    painter.add(Shape::line(arc(1.0), Stroke::new(WIDTH, colors.line)));
    let used = arc(1.0 - free);
    for end in [used[0], used[usize::from(POINTS)]] {
        painter.circle_filled(end, WIDTH / 2.0, ink);
    }
    painter.add(Shape::line(used, Stroke::new(WIDTH, ink)));
}

fn backdrop(ui: &mut Ui, height: f32, fill: Color32, role: Role, name: &str) -> Response {
    let is_button = role == Role::Button;
    let sense = if is_button {
        Sense::click()
    } else {
        Sense::hover()
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), name));
    let colors = colors(ui);
    let (fill, edge) = if is_button && response.hovered() {
        (fill.lerp_to_gamma(colors.text, 0.04), colors.accent)
    } else {
        (fill, colors.line)
    };
    let edge = Stroke::new(1.0, edge);
    ui.painter()
        .rect(rect, CARD_RADIUS, fill, edge, StrokeKind::Inside);
    widgets::focus_ring(ui, &response);
    response
}

/// A place to drop things on, which lights up while something is dragged over the window.
pub(crate) fn drop_area(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let colors = colors(ui);
    let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
    let fill = if is_hovered {
        colors.tile
    } else {
        colors.tint.gamma_multiply(0.55)
    };
    let frame = eframe::egui::Frame::new()
        .fill(fill)
        .stroke(Stroke::new(1.5, colors.tile))
        .corner_radius(CARD_RADIUS)
        .inner_margin(PADDING + 4.0);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}
