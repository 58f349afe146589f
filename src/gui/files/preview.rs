//! The pane beside the table, which shows the row under the cursor.

use std::path::Path;

use eframe::egui::{
    Align2, FontId, Label, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use crate::gui::theme::{self, colors};
use crate::gui::widgets::{self, Icon, button, icon_button};
use crate::gui::{View, paths, pictures};
use crate::model::{FileId, FileKind};
use crate::review::{Command, Preview, Results, TableCommand};
use crate::text;

const PICTURE_EDGE: u16 = 720;

pub fn show(ui: &mut Ui, view: &mut View, results: &Results, file: FileId, group: usize) {
    let (tree, listed) = (results.tree(), &results.groups[group]);
    let (path, entry) = (tree.path(file), tree.file(file));
    let name = |ui: &mut Ui, _: &mut View| {
        drop(ui.add(Label::new(widgets::strong(paths::name(&tree.name(file)))).truncate()))
    };
    widgets::split(ui, 26.0, view, name, |ui, view| {
        if icon_button(Icon::X, "Close the preview")
            .height(26.0)
            .clicked(ui)
        {
            view.send(Command::Table(TableCommand::Deselect));
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let dimensions = content(ui, view, &path, listed.kind);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            if button("Open").height(28.0).clicked(ui) {
                view.send(Command::Open(path.clone()));
            }
            if button("Show in folder").height(28.0).clicked(ui) {
                view.send(Command::Reveal(path.clone()));
            }
            if button("Copy path").height(28.0).clicked(ui) {
                ui.ctx().copy_text(path.to_string_lossy().into_owned());
            }
        });
        let size = [
            Some(text::size(entry.size)),
            dimensions.map(|[width, height]| format!("{width} × {height}")),
        ];
        let verdict = super::row::verdict_on(results, file).map(|verdict| {
            (
                "This copy",
                RichText::new(super::row::verdict_words(verdict, results)),
            )
        });
        let facts = [
            ("Path", RichText::new(view.path(&path))),
            (
                "Size",
                RichText::new(size.into_iter().flatten().collect::<Vec<_>>().join(", ")),
            ),
            (
                "Modified",
                RichText::new(text::date(entry.modified().seconds)),
            ),
            (
                results.findings.algorithm.label(),
                RichText::new(listed.group.digest.to_string()).monospace(),
            ),
        ];
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, value) in verdict.into_iter().chain(facts) {
            ui.add_space(6.0);
            ui.label(RichText::new(label).small().weak());
            ui.add(Label::new(value).wrap().selectable(true));
        }
    });
}

/// Gives a picture's width and height.
fn content(ui: &mut Ui, view: &mut View, path: &Path, kind: FileKind) -> Option<[u32; 2]> {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), ui.available_width() * 0.7),
        Sense::hover(),
    );
    let (painter, colors) = (ui.painter_at(rect.shrink(1.0)), colors(ui));
    ui.painter().rect_filled(rect, theme::RADIUS, colors.raised);
    let (preview, texture) = view.preview(ui, path, PICTURE_EDGE)?;
    let described = match (&*preview, texture) {
        (Preview::Picture { .. }, Some(texture)) => {
            pictures::paint(ui, &texture, pictures::fitted(&texture, rect));
            "Picture".to_owned()
        }
        (Preview::Text(start), _) => {
            let galley = painter.layout(
                start.clone(),
                FontId::monospace(11.0),
                colors.text,
                rect.width() - 16.0,
            );
            painter.with_clip_rect(rect.shrink(6.0)).galley(
                rect.min + vec2(8.0, 8.0),
                galley,
                colors.text,
            );
            start.chars().take(200).collect()
        }
        (Preview::Failed(why), _) => {
            let message = format!("No preview: {why}");
            let galley = painter.layout(
                message.clone(),
                theme::regular(theme::SMALL),
                colors.weak,
                rect.width() - 32.0,
            );
            painter.galley(
                Align2::CENTER_CENTER
                    .align_size_within_rect(galley.size(), rect)
                    .min,
                galley,
                colors.weak,
            );
            message
        }
        _ => {
            widgets::paint_icon(
                ui,
                rect.center(),
                widgets::kind_icon(kind),
                44.0,
                colors.weak,
            );
            "No preview".to_owned()
        }
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &described));
    if let Preview::Picture { size, .. } = *preview {
        Some(size)
    } else {
        None
    }
}
