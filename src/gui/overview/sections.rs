//! The cards, section by section.

use eframe::egui::{Id, Ui};

use super::card::{Card, button_about};
use super::wording::Writer;
use crate::folders::Cards;
use crate::gui::sheet::Sheet;
use crate::gui::theme::GAP;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button};
use crate::messages::t;
use crate::review::Results;

/// The rest of a section folds away.
const CARDS_IN_VIEW: usize = 5;
const MOST_ARCHIVES: usize = 20;

struct Section {
    id: &'static str,
    title: String,
    meaning: String,
    cards: Vec<Card>,
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, results: &Results, cards: &Cards) {
    let writer = Writer { view, results };
    let found = [
        leftovers(&writer, cards),
        your_call(&writer, cards),
        near_copies(&writer, results),
        left_alone(&writer, cards),
    ];
    let said = overrules(&writer);
    for section in found {
        section.show(ui, view);
    }
    unchecked_archives(ui, view);
    said.show(ui, view);
}

fn leftovers(writer: &Writer, cards: &Cards) -> Section {
    Section {
        id: "leftovers",
        title: t!("section-leftovers"),
        meaning: t!("section-leftovers-meaning"),
        cards: cards
            .leftovers
            .iter()
            .map(|it| writer.leftovers(it))
            .collect(),
    }
}

fn your_call(writer: &Writer, cards: &Cards) -> Section {
    let backups = cards.backups.iter().map(|it| writer.backup(it));
    let whole_copies = cards
        .whole_copies
        .iter()
        .map(|(thing, it)| writer.whole_copy(*thing, it));
    let pairs = cards.pairs.iter().map(|it| writer.pair(it));
    Section {
        id: "your call",
        title: t!("section-your-call"),
        meaning: t!("section-your-call-meaning"),
        cards: backups.chain(whole_copies).chain(pairs).collect(),
    }
}

fn near_copies(writer: &Writer, results: &Results) -> Section {
    // One that is a leftover is on another card already.
    let is_leftover = |file| {
        results
            .rulings
            .verdict(file)
            .is_some_and(|it| it.is_leftover())
    };
    let archives = writer
        .view
        .review
        .archives
        .found
        .unpacked
        .iter()
        .filter(|it| !is_leftover(it.archive));
    Section {
        id: "near copies",
        title: t!("section-near"),
        meaning: t!("section-near-meaning"),
        cards: archives
            .take(MOST_ARCHIVES)
            .map(|it| writer.archive(it))
            .collect(),
    }
}

fn left_alone(writer: &Writer, cards: &Cards) -> Section {
    Section {
        id: "left alone",
        title: t!("section-left-alone"),
        meaning: t!("section-left-alone-meaning"),
        cards: cards
            .left_alone
            .iter()
            .map(|it| writer.left_alone(it))
            .collect(),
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
    fn show(&self, ui: &mut Ui, view: &mut View) {
        if self.cards.is_empty() {
            return;
        }
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            widgets::heading(ui, &self.title);
            widgets::weak(ui, &self.meaning);
        });
        let key = Id::unique(("unfolded", self.id));
        let is_unfolded = ui.data(|data| data.get_temp(key)).unwrap_or(false);
        let folds = self.cards.len() > CARDS_IN_VIEW + 1;
        let shown = if folds && !is_unfolded {
            CARDS_IN_VIEW
        } else {
            self.cards.len()
        };
        for card in &self.cards[..shown] {
            card.show(ui, view);
        }
        if !folds {
            return;
        }
        let toggle = if is_unfolded {
            button_about(&t!("section-show-fewer"), &self.title).icon(Icon::ChevronUp)
        } else {
            let label = t!("section-show-more", count = self.cards.len() - shown);
            button_about(&label, &self.title).icon(Icon::ChevronDown)
        };
        if toggle.look(Look::Quiet).clicked(ui) {
            ui.data_mut(|data| data.insert_temp(key, !is_unfolded));
        }
    }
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
