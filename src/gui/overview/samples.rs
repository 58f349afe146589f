//! A strip of what a card is about: thumbnails of its photos and videos, and the names of other files.

use std::sync::Arc;

use eframe::egui::{Align, Galley, Rect, Ui, vec2};

use crate::gui::theme::{self, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, paint_text};
use crate::gui::{paths, pictures, thumbnail};
use crate::messages::t;
use crate::model::{FileId, FileKind, Tree};

const THUMBNAIL_EDGE: u16 = 192;
const BETWEEN: f32 = 5.0;
const LONGEST_NAME: usize = 24;
const NAME_MARGIN: f32 = 8.0;
const REST_WIDTH: f32 = 40.0;
/// A card may have a million files, and its strip is chosen in every frame.
const FILES_CONSIDERED: usize = 200;

/// `files` come largest first. A low strip has room only for pictures.
pub(crate) fn show(ui: &Ui, view: &mut View, tree: &Tree, files: &[FileId], strip: Rect) {
    if !ui.is_rect_visible(strip) {
        return;
    }
    let has_names = strip.height() > 40.0;
    let mut left = strip.left();
    let mut shown = 0;
    for (file, kind) in telling_first(tree, files) {
        let is_pictured = thumbnail::is_pictured(kind);
        if !is_pictured && !has_names {
            continue;
        }
        // The end of a name is where a copy differs from its original.
        let name = paths::shortened(&paths::name(&tree.name(file)), LONGEST_NAME);
        let font = theme::regular(SMALL - 1.0);
        let name = ui.painter().layout_no_wrap(name, font, colors(ui).text);
        let mut width = strip.height();
        if !is_pictured {
            width = width.max(name.size().x + 2.0 * NAME_MARGIN);
        }
        let kept_free = if shown + 1 < files.len() {
            REST_WIDTH
        } else {
            0.0
        };
        if left + width + kept_free > strip.right() {
            break;
        }
        let cell = Rect::from_x_y_ranges(left..=left + width, strip.y_range());
        ui.painter().rect_filled(cell, 6, colors(ui).pale(kind));
        if is_pictured {
            paint_picture(ui, view, tree, file, cell);
        } else {
            paint_name(ui, name, kind, cell);
        }
        left += width + BETWEEN;
        shown += 1;
    }
    if shown > 0 && shown < files.len() {
        let rest = t!("card-more-files", count = files.len() - shown);
        let cell = strip
            .with_min_x(left + 2.0)
            .with_max_x(strip.right() + 12.0);
        let font = theme::regular(SMALL);
        paint_text(ui, cell, Align::Min, rest, font, colors(ui).weak);
    }
}

/// The largest file, then the pictures, which say most at a glance, and then the rest.
fn telling_first(tree: &Tree, files: &[FileId]) -> Vec<(FileId, FileKind)> {
    let with_kind = |&file: &FileId| (file, FileKind::of(tree.name_bytes(file)));
    let mut files: Vec<_> = files.iter().take(FILES_CONSIDERED).map(with_kind).collect();
    if let Some(rest) = files.get_mut(1..) {
        rest.sort_by_key(|&(_, kind)| !thumbnail::is_pictured(kind));
    }
    files
}

fn paint_picture(ui: &Ui, view: &mut View, tree: &Tree, file: FileId, cell: Rect) {
    let kind = FileKind::of(tree.name_bytes(file));
    if let Some((_, Some(texture))) = view.preview(ui, &tree.path(file), THUMBNAIL_EDGE) {
        pictures::paint_cropped(ui, &texture, cell, 6);
        thumbnail::mark_video(ui, kind, cell);
    } else {
        let icon = widgets::kind_icon(kind);
        widgets::paint_icon(ui, cell.center(), icon, 18.0, colors(ui).weak);
    }
}

fn paint_name(ui: &Ui, name: Arc<Galley>, kind: FileKind, cell: Rect) {
    let ink = colors(ui).text;
    let center = cell.left_top() + vec2(17.0, 18.0);
    widgets::paint_icon(ui, center, widgets::kind_icon(kind), 18.0, ink);
    let corner = cell.left_bottom() + vec2(NAME_MARGIN, -NAME_MARGIN - name.size().y);
    ui.painter().galley(corner, name, ink);
}
