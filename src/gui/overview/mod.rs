//! The Overview screen: how much there is to get back, where, and the cards.

mod card;
mod kind_bar;
mod sections;
mod treemap;
mod wording;

use eframe::egui::{Response, Role, Stroke, StrokeKind, Ui, WidgetInfo};

use super::theme::colors;
use super::view::View;
use super::widgets::{self, Icon, Look, button};
use super::{empty, progress};
use crate::messages::{Size, t};
use crate::model::Tally;
use crate::plan::Marking;
use crate::review::{Command, ConfirmCommand, Filter, Results, Screen, TableCommand};

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    progress::scanning(ui, view);
    let has_copies =
        |it: &&Results| !it.groups.is_empty() || !view.review.archives.found.unpacked.is_empty();
    let Some(results) = view.review.results.as_ref().filter(has_copies) else {
        empty::show(ui, view);
        return;
    };
    let Some(overview) = &results.overview else {
        let detail = t!("overview-adding-up-detail");
        widgets::empty_state(
            ui,
            Icon::ChartNoAxesColumn,
            &t!("overview-adding-up"),
            &detail,
        );
        return;
    };
    let leftovers = overview.leftovers;
    widgets::page(ui, "overview", 1080.0, |ui| {
        headline(ui, view, leftovers);
        widgets::weak(
            ui,
            facts(results, leftovers, !overview.cards.pairs.is_empty()),
        );
        if leftovers.bytes > 0 {
            widgets::card(ui, |ui| {
                treemap::show(ui, view, results, &overview.tiles);
                kind_bar::show(ui, view, &overview.kinds);
            });
        }
        sections::show(ui, view, results, &overview.cards);
    });
}

fn headline(ui: &mut Ui, view: &mut View, leftovers: Tally) {
    let headline = match leftovers.files {
        0 => t!("overview-no-leftovers"),
        _ => t!("overview-headline", size = Size(leftovers.bytes)),
    };
    let headline = |ui: &mut Ui| widgets::title(ui, headline);
    widgets::split(ui, 38.0, headline, |ui| {
        let remove = button(t!("overview-remove-leftovers"))
            .icon(Icon::Trash)
            .look(Look::Primary);
        if leftovers.files > 0 && remove.clicked(ui) {
            view.send(ConfirmCommand::AskAbout(Marking::Leftovers));
        }
        if button(t!("overview-see-files"))
            .icon(Icon::List)
            .clicked(ui)
        {
            view.send(Command::Show(Screen::Files));
        }
    });
}

fn facts(results: &Results, leftovers: Tally, has_pairs: bool) -> String {
    let files = results.findings.stats.files;
    let mut sentences = vec![match leftovers.files {
        0 => t!("overview-looked-at", count = files),
        count => t!("overview-leftovers-among", count = count, files = files),
    }];
    let filed = results.rulings.spare_bytes.saturating_sub(leftovers.bytes);
    if filed > 0 && has_pairs {
        sentences.push(t!("overview-filed-twice", size = Size(filed)));
    }
    sentences.join(" ")
}

/// What a click on a part of a chart does.
fn narrow_table(view: &mut View, filter: Filter) {
    view.send(TableCommand::Filter(filter));
    view.send(Command::Show(Screen::Files));
}

/// Gives a part of a chart its name, and an outline under the pointer or the focus.
fn as_button(ui: &Ui, response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        let stroke = Stroke::new(1.5, colors(ui).accent);
        ui.painter()
            .rect_stroke(response.rect, 5, stroke, StrokeKind::Inside);
    }
    widgets::focus_ring(ui, response);
}
