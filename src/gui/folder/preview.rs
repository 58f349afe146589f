//! A closer look at one of the files that exist only in the folder.

use eframe::egui::{FontId, Ui, vec2};

use crate::gui::theme::{self, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, icon_button};
use crate::gui::{paths, pictures, thumbnail};
use crate::messages::{self, t};
use crate::plan::Item;
use crate::review::{DesktopCommand, Preview};

const PICTURE_EDGE: u16 = 720;

pub(crate) fn show(ui: &mut Ui, view: &mut View, item: &Item, height: f32) {
    let path = &item.step.path;
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter()
        .rect_filled(frame, theme::RADIUS, colors(ui).raised);
    match &view.preview(ui, path, PICTURE_EDGE) {
        Some((_, Some(texture))) => pictures::paint(ui, texture, pictures::fitted(texture, frame)),
        Some((preview, None)) if let Preview::Text(start) = &**preview => {
            let room = frame.shrink(8.0);
            let painter = ui.painter_at(room);
            let ink = colors(ui).text;
            let text = painter.layout(start.clone(), FontId::monospace(11.0), ink, room.width());
            painter.galley(room.min, text, ink);
        }
        _ => {
            let icon = widgets::kind_icon(thumbnail::kind_of(path));
            widgets::paint_icon(ui, frame.center(), icon, 44.0, colors(ui).weak);
        }
    }
    let name = paths::name(path.file_name().unwrap_or_default());
    let mut facts = vec![messages::size(item.step.size)];
    if !item.is_missing {
        facts.push(t!("check-saved-with-others"));
    }
    let words = |ui: &mut Ui| widgets::two_lines(ui, &name, &facts.join(widgets::DOT));
    widgets::split(ui, 38.0, words, |ui| {
        if icon_button(Icon::ExternalLink, t!("check-open-file", name = &name)).clicked(ui) {
            view.send(DesktopCommand::Open(path.clone()));
        }
    });
}
