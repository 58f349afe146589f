//! The tabs, with the search, the filter, the order and the strictness beside them.

use eframe::egui::{Id, Panel, Ui};

use super::medium;
use crate::gui::theme::GAP;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, field};
use crate::messages::t;
use crate::review::{Arrangement, NearCommand, Only, Order, Review, Tab};
use crate::similar::{MediaKind, Strictness};

const SEARCH_ID: &str = "near search";
const NARROWEST_SEARCH: f32 = 110.0;
/// In a narrower window the tabs' icons would push the search onto a line of its own.
const NARROWEST_WITH_ICONS: f32 = 1000.0;
const WIDEST_SEARCH: f32 = 250.0;

/// The field takes the focus when it is next drawn.
pub(crate) fn focus_search(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::unique(SEARCH_ID), true));
}

#[derive(Default)]
pub(super) struct Tools {
    typed: String,
}

impl Tools {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let near = &view.review.near;
        let mut arrangement = near.arrangement.clone();
        if near.tab == Tab::Archives {
            arrangement.shows_kept = view.review.archives.arrangement.shows_kept;
        }
        let before = arrangement.clone();
        widgets::bar(ui, Panel::top("near tools"), |ui| {
            ui.horizontal_wrapped(|ui| {
                tabs(ui, view);
                ui.add_space(GAP);
                widgets::choose(ui, t!("near-order"), &mut arrangement.order, orders());
                if near.tab != Tab::Archives {
                    widgets::choose(
                        ui,
                        t!("near-only"),
                        &mut arrangement.only,
                        filters(near.tab),
                    );
                }
                // A song is the same recording or it is not.
                if matches!(near.tab, Tab::Medium(MediaKind::Photos | MediaKind::Videos)) {
                    strictness(ui, view);
                }
                self.search(ui, &mut arrangement);
            });
        });
        if arrangement != before {
            view.send(NearCommand::Arrange(arrangement));
        }
    }

    /// At the right end of the line, or on the next if it has no room.
    fn search(&mut self, ui: &mut Ui, arrangement: &mut Arrangement) {
        let id = Id::unique(SEARCH_ID);
        if !ui.memory(|memory| memory.has_focus(id)) {
            self.typed.clone_from(&arrangement.search);
        }
        let room = ui.available_size_before_wrap().x - 1.0;
        let mut width = WIDEST_SEARCH;
        if room < NARROWEST_SEARCH {
            ui.end_row();
        } else {
            width = width.min(room);
            ui.add_space(room - width);
        }
        let search = field(SEARCH_ID, t!("near-search")).show(ui, &mut self.typed, width);
        if ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some() {
            search.request_focus();
        }
        if search.changed() {
            arrangement.search.clone_from(&self.typed);
        }
    }
}

/// The groups or archives that await a decision. None for a medium that has not been read.
fn count_in(review: &Review, tab: Tab) -> Option<usize> {
    let Tab::Medium(kind) = tab else {
        return Some(review.archives.found.unpacked.len());
    };
    let totals = review.near.totals.iter().find(|it| it.kind == kind)?;
    Some(totals.open_groups)
}

/// Where to open the screen instead, if its last tab has nothing to show and another has.
pub(crate) fn fuller_tab(review: &Review) -> Option<Tab> {
    if count_in(review, review.near.tab) != Some(0) {
        return None;
    }
    let has_any = |&tab: &Tab| count_in(review, tab).is_some_and(|count| count > 0);
    Tab::all().into_iter().find(has_any)
}

fn tabs(ui: &mut Ui, view: &mut View) {
    let review = view.review;
    let has_icons = ui.available_width() >= NARROWEST_WITH_ICONS;
    for tab in Tab::all() {
        let (icon, name) = match tab {
            Tab::Medium(kind) => (widgets::kind_icon(kind.file_kind()), medium::name(kind)),
            Tab::Archives => (Icon::Archive, t!("near-archives")),
        };
        let label = match count_in(review, tab).unwrap_or(0) {
            0 => name,
            count => t!("near-tab", name = name, count = count),
        };
        let look = if tab == review.near.tab {
            Look::Chosen
        } else {
            Look::Quiet
        };
        let mut opener = button(label).look(look);
        if has_icons {
            opener = opener.icon(icon);
        }
        if opener.clicked(ui) {
            view.send(NearCommand::Open(tab));
        }
    }
}

fn orders() -> Vec<(Order, String)> {
    vec![
        (Order::Space, t!("near-order-space")),
        (Order::Newest, t!("near-order-newest")),
        (Order::Oldest, t!("near-order-oldest")),
        (Order::Folder, t!("near-order-folder")),
    ]
}

fn filters(tab: Tab) -> Vec<(Only, String)> {
    let name = |only| match only {
        Only::Any => t!("near-only-any"),
        Only::Lesser => t!("near-only-lesser"),
        Only::HoldingMore if tab == Tab::Medium(MediaKind::Photos) => t!("near-only-holding"),
        Only::HoldingMore => t!("near-only-holding-more"),
        Only::Edits => t!("near-only-edits"),
        Only::Shots => t!("near-only-shots"),
        Only::Excerpts => t!("near-only-excerpts"),
        Only::Damaged => t!("near-only-damaged"),
    };
    tab.filters()
        .iter()
        .map(|&only| (only, name(only)))
        .collect()
}

fn strictness(ui: &mut Ui, view: &mut View) {
    let (normal, strict) = match view.review.near.tab {
        Tab::Medium(MediaKind::Photos) => (t!("near-normal"), t!("near-strict")),
        _ => (t!("near-recordings-normal"), t!("near-recordings-strict")),
    };
    let choices = vec![
        (Strictness::Normal, normal),
        (Strictness::Strict, strict),
        (Strictness::Loose, t!("near-loose")),
    ];
    let mut strictness = view.review.near.strictness;
    widgets::choose(ui, t!("near-strictness"), &mut strictness, choices);
    if strictness != view.review.near.strictness {
        view.send(NearCommand::SetStrictness(strictness));
    }
}
