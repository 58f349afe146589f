//! Lists of files that runs have changed, each with its picture or the icon of its kind.

use eframe::egui::{Rect, Ui, Vec2};

use super::legible::legible;
use super::pictures;
use super::theme::{RADIUS, colors};
use super::view::View;
use super::{thumbnail, widgets};
use crate::model::FileKind;
use crate::store::journal::{Record, State};
use crate::text;

const ROW_HEIGHT: f32 = 52.0;
const PICTURE_SIDE: f32 = 42.0;
const THUMBNAIL_EDGE: u16 = 128;

/// `row` is asked only for those in view.
pub(crate) fn list(
    ui: &mut Ui,
    count: usize,
    most_height: f32,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let area = widgets::scroll_area((count as f32 * ROW_HEIGHT).min(most_height)).id_salt("files");
    widgets::rows(ui, area, count, ROW_HEIGHT, |ui, at, rect| {
        widgets::in_row(ui, rect, at, |ui| row(ui, at));
    });
}

/// Its name over its folder and a `remark`, with `controls` at the right end.
pub(crate) fn file(
    ui: &mut Ui,
    view: &mut View,
    record: &Record,
    remark: Option<String>,
    controls: impl FnOnce(&mut Ui, &mut View),
) {
    let mut facts = vec![view.path(record.path.parent().unwrap_or(&record.path))];
    facts.extend(remark);
    widgets::from_right(ui, ROW_HEIGHT, |ui| {
        controls(ui, view);
        widgets::from_left(ui, |ui| {
            picture(ui, view, record);
            let name = legible(&text::last_name(&record.path));
            widgets::two_lines(ui, name, &facts.join(widgets::DOT));
        });
    });
}

fn picture(ui: &mut Ui, view: &mut View, record: &Record) {
    let (_, frame): (_, Rect) = ui.allocate_space(Vec2::splat(PICTURE_SIDE));
    let kind = FileKind::of(
        record
            .path
            .file_name()
            .unwrap_or_default()
            .as_encoded_bytes(),
    );
    let content = match record.state {
        State::Done if !record.operation.makes_file() => {
            record.destination.as_ref().or(record.keeper.as_ref())
        }
        _ => Some(&record.path),
    };
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    if thumbnail::is_pictured(kind)
        && let Some(path) = content
        && let Some((_, Some(texture))) = view.preview(ui, path, THUMBNAIL_EDGE)
    {
        pictures::paint(ui, &texture, pictures::fitted(&texture, frame));
        thumbnail::mark_video(ui, kind, frame);
    } else {
        let icon = widgets::kind_icon(kind);
        widgets::paint_icon(ui, frame.center(), icon, 20.0, colors(ui).weak);
    }
}
