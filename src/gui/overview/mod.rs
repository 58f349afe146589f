//! The Overview screen: how much there is to get back, where, and the cards.

mod card;
mod legend;
mod links;
mod samples;
mod sections;
mod squarify;
mod treemap;
mod wording;

use eframe::egui::{Align, Layout, Ui};

use super::view::View;
use super::widgets::{self, Icon, Look, button};
use super::{empty, progress};
use crate::messages::{Size, t};
use crate::plan::Marking;
use crate::review::{ConfirmCommand, Results, Summary};

const HEADLINE_HEIGHT: f32 = 60.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    progress::scanning(ui, view);
    let review = view.review;
    let has_near_copies = review.overview.shown.as_ref().is_some_and(|summary| {
        !summary.versions.is_empty() || !review.archives.found.unpacked.is_empty()
    });
    let has_copies = |it: &&Results| !it.groups.is_empty() || has_near_copies;
    let Some(results) = review.results.as_ref().filter(has_copies) else {
        empty::show(ui, view);
        return;
    };
    let Some(summary) = &review.overview.shown else {
        let detail = t!("overview-adding-up-detail");
        widgets::empty_state(
            ui,
            Icon::ChartNoAxesColumn,
            &t!("overview-adding-up"),
            &detail,
        );
        return;
    };
    widgets::page(ui, "overview", f32::INFINITY, |ui| {
        headline(ui, view, results, summary);
        widgets::card(ui, |ui| treemap::show(ui, view, results, summary));
        sections::show(ui, view, results, summary);
    });
}

fn headline(ui: &mut Ui, view: &mut View, results: &Results, summary: &Summary) {
    let headline = match summary.bytes {
        0 => t!("overview-nothing-to-get-back"),
        bytes => t!("overview-headline", size = Size(bytes)),
    };
    let facts = facts(view, results, summary);
    let words = |ui: &mut Ui| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::title(ui, headline);
            widgets::weak(ui, facts);
        });
    };
    widgets::split(ui, HEADLINE_HEIGHT, words, |ui| {
        let remove = button(t!("overview-remove-leftovers"))
            .icon(Icon::Trash)
            .look(Look::Primary)
            .leads()
            .height(42.0);
        if summary.exact.leftovers.files > 0 && remove.clicked(ui) {
            view.send(ConfirmCommand::AskAbout(Marking::Leftovers));
        }
    });
}

fn facts(view: &View, results: &Results, summary: &Summary) -> String {
    let files = results.findings.stats.files;
    let leftovers = summary.exact.leftovers;
    let mut sentences = vec![match leftovers.files {
        0 => t!("overview-no-leftovers"),
        count => t!(
            "overview-leftovers-among",
            count = count,
            files = files,
            size = Size(leftovers.bytes)
        ),
    }];
    if summary.bytes > leftovers.bytes {
        sentences.push(match leftovers.files {
            0 => t!("overview-all-your-call"),
            _ => t!("overview-rest-your-call"),
        });
    }
    if view.review.near.working.is_some() {
        sentences.push(t!("overview-looking-for-near"));
    }
    sentences.join(" ")
}
