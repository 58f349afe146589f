//! The cards, section by section, in as many columns as the window has room for.

use std::cmp::Reverse;

use eframe::egui::{Id, Label, Rect, RichText, Ui, vec2};

use super::card::{Card, button_about};
use super::wording::Writer;
use crate::gui::sheet::Sheet;
use crate::gui::theme::GAP;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button};
use crate::messages::t;
use crate::model::Tree;
use crate::review::{Results, Summary};

const NARROWEST_CARD: f32 = 410.0;
const BETWEEN_CARDS: f32 = 12.0;
/// Of a section, so many cards are in view however small they are.
const FEWEST_IN_VIEW: usize = 3;
const MOST_IN_VIEW: usize = 7;
/// A card is small if the headline is so many times its size.
const SMALL_PART: u64 = 100;
const MOST_ARCHIVES: usize = 40;

struct Section {
    id: &'static str,
    title: String,
    meaning: String,
    cards: Vec<Card>,
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, summary: &Summary) {
    let writer = Writer { view, results };
    let found = [
        leftovers(&writer, summary),
        your_call(&writer, summary),
        near_copies(&writer, summary),
        left_alone(&writer, summary),
    ];
    let said = overrules(&writer);
    for section in found {
        section.show(ui, view, results.tree(), summary.bytes);
    }
    unchecked_archives(ui, view);
    said.show(ui, view, results.tree(), summary.bytes);
}

fn leftovers(writer: &Writer, summary: &Summary) -> Section {
    let cards = &summary.exact.cards;
    let in_backups = cards.backups.iter().map(|it| it.leftovers.tally.files);
    let meaning = match in_backups.sum::<u64>() {
        0 => t!("section-leftovers-meaning"),
        count => t!("section-leftovers-and-backups", count = count),
    };
    let cards = cards.leftovers.iter().map(|it| writer.leftovers(it));
    Section {
        id: "leftovers",
        title: t!("section-leftovers"),
        meaning,
        cards: cards.collect(),
    }
}

fn your_call(writer: &Writer, summary: &Summary) -> Section {
    let found = &summary.exact.cards;
    let mut cards = Vec::new();
    cards.extend(found.backups.iter().map(|it| writer.backup(it)));
    cards.extend(found.whole_copies.iter().map(|it| writer.whole_copy(it)));
    cards.extend(found.pairs.iter().map(|it| writer.pair(it)));
    cards.extend(found.filed_twice.iter().map(|it| writer.filed_twice(it)));
    cards.sort_by_key(|card| Reverse((card.is_pinned, card.bytes)));
    Section {
        id: "your call",
        title: t!("section-your-call"),
        meaning: t!("section-your-call-meaning"),
        cards,
    }
}

fn near_copies(writer: &Writer, summary: &Summary) -> Section {
    let mut cards = Vec::new();
    cards.extend(summary.versions.iter().map(|it| writer.versions(it)));
    let (largest, rest) = summary
        .archives
        .split_at(summary.archives.len().min(MOST_ARCHIVES));
    cards.extend(largest.iter().map(|it| writer.archive(it)));
    if !rest.is_empty() {
        cards.push(writer.more_archives(rest));
    }
    Section {
        id: "near copies",
        title: t!("section-near"),
        meaning: t!("section-near-meaning"),
        cards,
    }
}

fn left_alone(writer: &Writer, summary: &Summary) -> Section {
    let cards = summary.exact.cards.left_alone.iter();
    Section {
        id: "left alone",
        title: t!("section-left-alone"),
        meaning: t!("section-left-alone-meaning"),
        cards: cards.map(|it| writer.left_alone(it)).collect(),
    }
}

fn overrules(writer: &Writer) -> Section {
    let overrules = writer.view.review.policy.overrules().iter();
    Section {
        id: "overrules",
        title: t!("section-overrules"),
        meaning: t!("section-overrules-meaning"),
        cards: overrules
            .map(|(folder, it)| writer.overrule(folder, *it))
            .collect(),
    }
}

impl Section {
    fn show(mut self, ui: &mut Ui, view: &mut View, tree: &Tree, headline: u64) {
        if self.cards.is_empty() {
            return;
        }
        ui.add_space(1.5 * GAP);
        ui.horizontal(|ui| {
            widgets::heading(ui, &self.title);
            ui.add(Label::new(RichText::new(&self.meaning).weak()).truncate());
        });
        let key = Id::unique(("unfolded", self.id));
        let is_unfolded = ui.data(|data| data.get_temp(key)).unwrap_or(false);
        let in_view = self.in_view(headline);
        let folds = in_view + 1 < self.cards.len();
        if folds && !is_unfolded {
            let small = self.cards.split_off(in_view);
            self.cards.push(folded(&small));
        }
        let clicked = self.grid(ui, view, tree);
        if folds && !is_unfolded && clicked == Some(in_view) {
            ui.data_mut(|data| data.insert_temp(key, true));
        }
        let fold = button_about(&t!("section-show-fewer"), &self.title).icon(Icon::ChevronUp);
        if folds && is_unfolded && fold.look(Look::Quiet).clicked(ui) {
            ui.data_mut(|data| data.insert_temp(key, false));
        }
    }

    /// How many of its cards stand by themselves.
    fn in_view(&self, headline: u64) -> usize {
        let is_large = |card: &Card| card.bytes.is_some_and(|it| it >= headline / SMALL_PART);
        let stands = |&(at, card): &(usize, &Card)| {
            card.is_pinned || at < FEWEST_IN_VIEW || (at < MOST_IN_VIEW && is_large(card))
        };
        self.cards.iter().enumerate().take_while(stands).count()
    }

    /// Gives the place of the card that was clicked.
    fn grid(&self, ui: &mut Ui, view: &mut View, tree: &Tree) -> Option<usize> {
        let room = ui.available_width() + BETWEEN_CARDS;
        let columns = ((room / (NARROWEST_CARD + BETWEEN_CARDS)) as usize).max(1);
        let mut clicked = None;
        for (row, cards) in self.cards.chunks(columns).enumerate() {
            let step = room / cards.len() as f32;
            let heights = cards.iter().map(|card| card.height(step - BETWEEN_CARDS));
            let height = heights.fold(0.0, f32::max);
            let size = vec2(ui.available_width(), height + BETWEEN_CARDS - GAP);
            let (_, line) = ui.allocate_space(size);
            for (column, card) in cards.iter().enumerate() {
                let at = row * columns + column;
                let corner = line.min + vec2(step * column as f32, 0.0);
                let rect = Rect::from_min_size(corner, vec2(step - BETWEEN_CARDS, height));
                if card.show(ui, view, tree, rect, Id::unique(("card", self.id, at))) {
                    clicked = Some(at);
                }
            }
        }
        clicked
    }
}

/// One card for several, with the largest file of each.
fn folded(cards: &[Card]) -> Card {
    let headline = t!("card-folded", count = cards.len());
    let mut card = Card::new(Icon::Layers, headline, &[t!("card-folded-detail")]);
    let largest = cards.iter().filter_map(|card| card.files.first());
    card.files = largest.copied().collect();
    let amounts = cards.iter().filter_map(|card| card.bytes);
    card.bytes = amounts.reduce(u64::saturating_add);
    card
}

fn unchecked_archives(ui: &mut Ui, view: &mut View) {
    let unchecked = &view.review.archives.found.left_alone;
    if unchecked.is_empty() {
        return;
    }
    let label = t!("overview-unchecked-archives", count = unchecked.len());
    if button(label).icon(Icon::Info).look(Look::Quiet).clicked(ui) {
        view.open(Sheet::problems(
            t!("overview-unchecked-title"),
            unchecked.clone(),
        ));
    }
}
