//! The Overview screen: how much there is to get back, where, and the decisions.

mod charts;
mod decisions;

use eframe::egui::Ui;

use super::theme::GAP;
use super::widgets::{self, Icon, button};
use super::{View, files, progress};
use crate::plan::Marking;
use crate::review::{Command, Screen};
use crate::text;

pub fn show(ui: &mut Ui, view: &mut View) {
    progress::scanning(ui, view);
    let Some(results) = view
        .review
        .results
        .as_ref()
        .filter(|it| !it.groups.is_empty() || !it.archives.unpacked.is_empty())
    else {
        return files::nothing_found(ui, view);
    };
    let Some(overview) = &results.overview else {
        return widgets::empty_state(
            ui,
            Icon::ChartNoAxesColumn,
            "Adding up the folders",
            "The copies found so far are under All files.",
        );
    };
    widgets::page(ui, "overview", 1080.0, |ui| {
        let held = results.reclaimable.saturating_sub(overview.extras.bytes);
        let in_archives: u64 = results
            .archives
            .unpacked
            .iter()
            .map(|unpacked| unpacked.stamp.size)
            .sum();
        let space = text::size(if overview.extras.files > 0 {
            overview.extras.bytes
        } else {
            in_archives
        });
        let headline =
            |ui: &mut Ui, _: &mut View| widgets::title(ui, format!("You can get back {space}."));
        widgets::split(ui, 38.0, view, headline, |ui, view| {
            if button("Remove all extra copies…")
                .icon(Icon::Trash)
                .enabled(overview.extras.files > 0)
                .clicked(ui)
            {
                view.send(Command::AskAbout(vec![Marking::Extras]));
            }
            if button("See all files").icon(Icon::List).clicked(ui) {
                view.send(Command::Show(Screen::Files));
            }
        });
        let mut facts = format!(
            "{} among {}.",
            text::count(overview.extras.files, "extra copy"),
            text::count(results.findings.stats.files, "file")
        );
        if held > overview.extras.bytes / 100 {
            facts += &format!(
                " Another {} is in projects or protected folders, and is left alone.",
                text::size(held)
            );
        }
        widgets::weak(ui, facts);
        if overview.extras.bytes > 0 {
            widgets::card(ui, |ui| {
                charts::treemap(ui, view, results, &overview.tiles);
                charts::kind_bar(ui, view, &overview.kinds);
            });
        }
        ui.add_space(GAP / 2.0);
        decisions::show(ui, view, results, &overview.decisions);
    });
}
