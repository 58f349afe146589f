//! Cutting a rectangle into cells of given areas, each as nearly square as can be.

use eframe::egui::{Rect, Vec2};

/// Lays areas out, the largest first, in strips along the shorter side of what room is left.
pub(crate) fn squarify(mut areas: &[f32], mut room: Rect) -> Vec<Rect> {
    let mut cells = Vec::new();
    while !areas.is_empty() {
        let (along, across) = if room.width() >= room.height() {
            (Vec2::Y, Vec2::X)
        } else {
            (Vec2::X, Vec2::Y)
        };
        let length = room.size().min_elem().max(0.01);
        let (strip, rest) = areas.split_at(cells_in_strip(areas, length));
        let thickness = (strip.iter().sum::<f32>() / length).max(0.01);
        let mut corner = room.min;
        for area in strip {
            let step = along * (area / thickness);
            cells.push(Rect::from_min_size(corner, step + across * thickness));
            corner += step;
        }
        room.min += across * thickness;
        areas = rest;
    }
    cells
}

/// As many as leaves them most nearly square.
fn cells_in_strip(areas: &[f32], length: f32) -> usize {
    let worst_ratio = |count: usize| {
        let square = (areas[..count].iter().sum::<f32>() / length).powi(2);
        (areas[0] / square).max(square / areas[count - 1])
    };
    (1..areas.len())
        .find(|&count| worst_ratio(count + 1) > worst_ratio(count))
        .unwrap_or(areas.len())
}
