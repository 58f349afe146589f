//! The Overview screen: how much there is to get back, where, and the cards.

mod cards;
mod charts;

use eframe::egui::Ui;

use super::widgets::{self, Icon, Look, button};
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
        let leftovers = overview.leftovers;
        let headline = match leftovers.files {
            0 => "There are no leftovers.".to_owned(),
            _ => format!("You can get back {}.", text::size(leftovers.bytes)),
        };
        let headline = |ui: &mut Ui, _: &mut View| widgets::title(ui, headline);
        widgets::split(ui, 38.0, view, headline, |ui, view| {
            let remove = button("Remove all leftovers…")
                .icon(Icon::Trash)
                .look(Look::Primary);
            if leftovers.files > 0 && remove.clicked(ui) {
                view.send(Command::AskAbout(Marking::Leftovers));
            }
            if button("See all files").icon(Icon::List).clicked(ui) {
                view.send(Command::Show(Screen::Files));
            }
        });
        let files = text::count(results.findings.stats.files, "file");
        let mut facts = match leftovers.files {
            0 => format!("Twinfold looked at {files}."),
            count => format!("{} among {files}.", text::count(count, "leftover")),
        };
        let filed = results.rulings.spare_bytes.saturating_sub(leftovers.bytes);
        if filed > 0 && !overview.cards.pairs.is_empty() {
            facts += &format!(
                " Copies that are filed twice take {}, and are your call.",
                text::size(filed)
            );
        }
        widgets::weak(ui, facts);
        if leftovers.bytes > 0 {
            widgets::card(ui, |ui| {
                charts::treemap(ui, view, results, &overview.tiles);
                charts::kind_bar(ui, view, &overview.kinds);
            });
        }
        cards::show(ui, view, results, &overview.cards);
        cards::overrules(ui, view, results);
    });
}
