//! The pane beside the table, which shows the row under the cursor.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{
    Align2, FontId, Label, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};
use jiff::tz::TimeZone;

use super::verdicts::{verdict_on, verdict_words};
use crate::content::notes::Shot;
use crate::gui::legible::legible;
use crate::gui::theme::{self, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button, icon_button};
use crate::gui::{paths, pictures};
use crate::messages::{self, t};
use crate::model::{FileId, FileKind};
use crate::review::{DesktopCommand, Preview, Results, TableCommand};

const PICTURE_EDGE: u16 = 720;
/// How much of a text a screen reader is given.
const CHARACTERS_READ_OUT: usize = 200;

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, file: FileId, group: usize) {
    let tree = results.tree();
    let listed = &results.groups[group];
    let path = tree.path(file);
    let entry = tree.file(file);
    let name = |ui: &mut Ui| {
        ui.add(Label::new(widgets::strong(paths::name(&tree.name(file)))).truncate());
    };
    widgets::split(ui, 26.0, name, |ui| {
        if icon_button(Icon::X, t!("preview-close"))
            .height(26.0)
            .clicked(ui)
        {
            view.send(TableCommand::Deselect);
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // The scroll bar floats, and would lie on the picture.
        ui.set_max_width(ui.available_width() - theme::GAP);
        let mut sizes = vec![messages::size(entry.size)];
        let preview = content(ui, view, &path, listed.kind);
        if let Some(Preview::Picture { size, .. }) = preview.as_deref() {
            sizes.push(pictures::dimensions(*size));
        }
        ui.horizontal_wrapped(|ui| buttons(ui, view, &path));
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(verdict) = verdict_on(results, file) {
            fact(ui, t!("preview-verdict"), verdict_words(verdict, results));
        }
        if let Some(shot) = preview.as_deref().and_then(Preview::shot) {
            shot_facts(ui, shot);
        }
        fact(ui, t!("preview-path"), view.path(&path));
        fact(ui, t!("column-size"), sizes.join(", "));
        fact(
            ui,
            t!("column-modified"),
            messages::date_and_time(entry.modified().seconds),
        );
        ui.add_space(6.0);
        if widgets::disclosure(ui, "preview details", t!("preview-details")) {
            let digest = RichText::new(listed.group.digest.to_string()).monospace();
            fact(ui, results.findings.algorithm.label(), digest);
        }
    });
}

fn shot_facts(ui: &mut Ui, shot: &Shot) {
    // A camera's clock has no zone. Taken as local time, it is shown with the same digits.
    if let Some(taken) = shot.taken
        && let Ok(taken) = TimeZone::system().to_timestamp(taken)
    {
        let taken = messages::date_and_time(taken.as_second());
        fact(ui, t!("preview-taken"), taken);
    }
    if let Some(camera) = &shot.camera {
        fact(ui, t!("preview-camera"), legible(camera));
    }
}

fn buttons(ui: &mut Ui, view: &mut View, path: &Path) {
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    if button(t!("button-open")).height(28.0).clicked(ui) {
        view.send(DesktopCommand::Open(path.to_owned()));
    }
    if button(t!("button-show-in-folder")).height(28.0).clicked(ui) {
        view.send(DesktopCommand::Reveal(path.to_owned()));
    }
    if button(t!("button-copy-path")).height(28.0).clicked(ui) {
        ui.ctx().copy_text(path.to_string_lossy().into_owned());
    }
}

fn fact(ui: &mut Ui, label: impl Into<String>, value: impl Into<RichText>) {
    ui.add_space(6.0);
    ui.label(RichText::new(label).small().weak());
    ui.add(Label::new(value.into()).wrap().selectable(true));
}

/// Gives the preview, once it is loaded.
fn content(ui: &mut Ui, view: &mut View, path: &Path, kind: FileKind) -> Option<Arc<Preview>> {
    let width = ui.available_width();
    let (rect, response) = ui.allocate_exact_size(vec2(width, width * 0.7), Sense::hover());
    ui.painter()
        .rect_filled(rect, theme::RADIUS, colors(ui).raised);
    let (preview, texture) = view.preview(ui, path, PICTURE_EDGE)?;
    if let Some(texture) = texture {
        pictures::paint(ui, &texture, pictures::fitted(&texture, rect));
    }
    let description = match &*preview {
        Preview::Picture { .. } | Preview::Still(_) => t!("preview-picture"),
        Preview::Text(start) => {
            paint_start_of_text(ui, rect, start);
            start.chars().take(CHARACTERS_READ_OUT).collect()
        }
        Preview::Failed(why, _) => {
            let message = t!("preview-failed", reason = why.to_string());
            paint_message(ui, rect, &message);
            message
        }
        _ => {
            widgets::paint_icon(
                ui,
                rect.center(),
                widgets::kind_icon(kind),
                44.0,
                colors(ui).weak,
            );
            t!("preview-none")
        }
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &description));
    Some(preview)
}

fn paint_start_of_text(ui: &Ui, rect: Rect, start: &str) {
    let ink = colors(ui).text;
    let painter = ui.painter_at(rect.shrink(6.0));
    let galley = painter.layout(
        start.to_owned(),
        FontId::monospace(11.0),
        ink,
        rect.width() - 16.0,
    );
    painter.galley(rect.min + vec2(8.0, 8.0), galley, ink);
}

fn paint_message(ui: &Ui, rect: Rect, message: &str) {
    let ink = colors(ui).weak;
    let painter = ui.painter_at(rect.shrink(1.0));
    let galley = painter.layout(
        message.to_owned(),
        theme::regular(theme::SMALL),
        ink,
        rect.width() - 32.0,
    );
    let place = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min, galley, ink);
}
