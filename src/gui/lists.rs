//! Lists of paths, which sheets, dialogs and screens share.

use std::path::PathBuf;

use eframe::egui::{Label, RichText, Ui, vec2};

use super::theme::{GAP, colors};
use super::view::View;
use super::widgets::{self, Icon};
use crate::messages::{Size, t};
use crate::model::{Problem, Tally};

pub(crate) fn problems(ui: &mut Ui, view: &View, problems: &[Problem], most_height: f32) {
    remarked_paths(ui, problems.len(), most_height, |at| {
        (
            view.path(&problems[at].path),
            problems[at].reason.to_string(),
        )
    });
}

/// `line` gives a path and the remark below it. It is asked only for those in view.
pub(crate) fn remarked_paths(
    ui: &mut Ui,
    count: usize,
    most_height: f32,
    line: impl Fn(usize) -> (String, String),
) {
    const HEIGHT: f32 = 44.0;
    let area = widgets::scroll_area((count as f32 * HEIGHT).min(most_height)).id_salt("lines");
    widgets::rows(ui, area, count, HEIGHT, |ui, at, rect| {
        let (path, remark) = line(at);
        widgets::in_row(ui, rect.expand2(vec2(GAP, 0.0)), at, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(path).truncate());
                ui.add(Label::new(RichText::new(remark).weak()).truncate());
            });
        });
    });
}

/// Folders with what each holds. Past `most` lines, the last one sums up the rest.
pub(crate) fn folders(ui: &mut Ui, view: &View, folders: &[(PathBuf, Tally)], most: usize) {
    let count = if folders.len() > most {
        most - 1
    } else {
        folders.len()
    };
    let (named, others) = folders.split_at(count);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (folder, tally) in named {
        folder_line(ui, view.path(folder), *tally);
    }
    if !others.is_empty() {
        let name = t!("list-other-folders", count = others.len());
        folder_line(ui, name, others.iter().map(|(_, tally)| *tally).sum());
    }
}

fn folder_line(ui: &mut Ui, name: String, tally: Tally) {
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::Folder, 15.0, colors(ui).weak);
        ui.add(Label::new(name).truncate());
    };
    widgets::split(ui, 22.0, words, |ui| {
        let figures = t!(
            "list-folder-holds",
            count = tally.files,
            size = Size(tally.bytes)
        );
        ui.label(RichText::new(figures).weak());
    });
}
