//! Icons, which are glyphs of a font of their own.

use eframe::egui::{Align2, Color32, Pos2, Ui, vec2};
use lucide_icons::Icon;

use crate::gui::theme;
use crate::model::FileKind;

pub(crate) fn paint_icon(ui: &Ui, center: Pos2, icon: Icon, size: f32, color: Color32) {
    let center = center + vec2(0.0, 0.75);
    ui.painter().text(
        center,
        Align2::CENTER_CENTER,
        char::from(icon),
        theme::icons(size),
        color,
    );
}

/// Decoration, which a screen reader passes over.
pub(crate) fn icon(ui: &mut Ui, icon: Icon, size: f32, color: Color32) {
    let (_, rect) = ui.allocate_space(vec2(size + 2.0, size + 2.0));
    paint_icon(ui, rect.center(), icon, size, color);
}

/// For something that folds away.
pub(crate) fn chevron(is_open: bool) -> Icon {
    if is_open {
        Icon::ChevronDown
    } else {
        Icon::ChevronRight
    }
}

pub(crate) fn kind_icon(kind: FileKind) -> Icon {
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
