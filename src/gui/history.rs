//! The History screen: every run, what it holds in the Trash, and putting it or one of its files back.

use eframe::egui::{Event, Id, Label, RichText, Ui};

use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button};
use super::{ending, pictured};
use crate::apply::Selection;
use crate::messages::{self, Size, t};
use crate::model::{Note, Operation};
use crate::report::count::Count;
use crate::report::history;
use crate::review::{ChangeCommand, Found, Held, HistoryCommand, InTrash};
use crate::store::journal::{Freed, Record, RunSummary, State};
use crate::text;

pub(super) const SEARCH: &str = "history search";
/// Every card is laid out in each frame, so earlier ones come only when asked for.
const RUNS_AT_A_TIME: usize = 50;
const HEIGHT_OF_FILES: f32 = 340.0;

#[derive(Default)]
pub(crate) struct History {
    typed: String,
    earlier_runs: usize,
}

impl History {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let history = &view.review.history;
        let Some(summaries) = &history.runs else {
            return;
        };
        if summaries.is_empty() {
            let detail = t!("history-empty-detail");
            widgets::empty_state(ui, Icon::History, &t!("history-empty"), &detail);
            return;
        }
        widgets::page(ui, "history", 900.0, |ui| {
            let title = |ui: &mut Ui| widgets::title(ui, t!("tab-history"));
            widgets::split(ui, 36.0, title, |ui| self.search_field(ui, view));
            widgets::weak(ui, t!("history-promise"));
            ui.add_space(GAP);
            match &history.found {
                Some(found) => hits(ui, view, found),
                None => self.runs(ui, view, summaries),
            }
        });
    }

    /// Whatever is typed on this screen goes into it, without a click.
    fn search_field(&mut self, ui: &mut Ui, view: &mut View) {
        let is_word = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
        if !view.is_modal() && ui.input(|input| input.events.iter().any(is_word)) {
            ui.memory_mut(|memory| memory.request_focus(Id::unique(SEARCH)));
        }
        let mut field = widgets::field(SEARCH, t!("history-search"));
        if view.review.history.found.is_some() {
            field = field.leads();
        }
        if field.show(ui, &mut self.typed, 320.0).changed() {
            view.send(HistoryCommand::Search(self.typed.clone()));
        }
        if self.typed.is_empty() {
            widgets::icon(ui, Icon::Search, 16.0, colors(ui).weak);
        } else if widgets::icon_button(Icon::X, t!("filter-clear")).clicked(ui) {
            self.typed.clear();
            view.send(HistoryCommand::Search(String::new()));
        }
    }

    fn runs(&mut self, ui: &mut Ui, view: &mut View, summaries: &[RunSummary]) {
        let trash = &view.review.history.trash;
        // With one run, its own card says it all.
        if trash.by_run.len() > 1 && !trash.spaces.is_empty() {
            widgets::card(ui, |ui| whole_trash(ui, view, trash));
            ui.add_space(GAP);
        }
        let shown = RUNS_AT_A_TIME + self.earlier_runs;
        for summary in summaries.iter().take(shown) {
            ui.push_id(summary.run.id, |ui| {
                widgets::card(ui, |ui| run(ui, view, summary))
            });
        }
        if summaries.len() > shown && button(t!("history-earlier-runs")).clicked(ui) {
            self.earlier_runs += RUNS_AT_A_TIME;
        }
    }
}

fn whole_trash(ui: &mut Ui, view: &mut View, trash: &InTrash) {
    let all = trash.whole.all();
    let say = |count| t!("history-whole-trash", count = count, size = Size(all.bytes));
    widgets::heading(
        ui,
        Count::of(all.files, trash.whole.totals.sidecars).label(say),
    );
    ending::offer(ui, view, &trash.whole, &trash.spaces);
}

fn hits(ui: &mut Ui, view: &mut View, found: &Found) {
    if found.hits.is_empty() {
        let headline = t!("search-finds-nothing", name = &found.name);
        return widgets::empty_state(ui, Icon::Search, &headline, &t!("history-search-advice"));
    }
    let room = ui.clip_rect().height() - 190.0;
    widgets::card(ui, |ui| {
        pictured::list(ui, found.hits.len(), room.max(110.0), |ui, at| {
            let hit = &found.hits[at];
            let date = messages::date_and_time(hit.run.started);
            file(ui, view, hit.run.id, &hit.record, Some(date));
        });
    });
    if found.has_more {
        widgets::weak(ui, t!("history-search-has-more", count = found.hits.len()));
    }
}

fn run(ui: &mut Ui, view: &mut View, summary: &RunSummary) {
    let id = summary.run.id;
    let history = &view.review.history;
    let records = match &history.open {
        Some((open, records)) if *open == id => Some(records),
        _ => None,
    };
    let icon = match summary.run.operation {
        _ if !summary.can_undo() && summary.gone_for_good == 0 => Icon::Undo2,
        _ if summary.merged_into.is_some() => Icon::FolderInput,
        Operation::Trash | Operation::Delete => Icon::Trash,
        Operation::Hardlink | Operation::Reflink | Operation::Symlink => Icon::Link,
        _ => Icon::FolderInput,
    };
    let words = |ui: &mut Ui| {
        widgets::icon(ui, icon, 20.0, colors(ui).weak);
        widgets::two_lines(ui, history::title(summary), &facts(summary));
    };
    widgets::split(ui, 40.0, words, |ui| {
        let run = id.to_string();
        let put_back = match summary.run.operation {
            Operation::Import => {
                button(t!("history-take-out")).named(t!("history-take-out-run", run = run))
            }
            _ => button(t!("history-put-back")).named(t!("history-put-back-run", run = run)),
        };
        let put_back = put_back.icon(Icon::Undo2).enabled(summary.can_undo());
        let opener = button(t!("history-files"))
            .icon(widgets::chevron(records.is_some()))
            .named(t!("history-files-of-run", run = id.to_string()));
        let [opens, puts_back] =
            widgets::in_reading_order(ui, [opener.look(Look::Quiet).leads(), put_back]);
        if opens {
            view.send(HistoryCommand::OpenRun(records.is_none().then_some(id)));
        }
        if puts_back {
            view.send(ChangeCommand::Undo(Selection::whole(id)));
        }
    });
    if let Some(held) = history.trash.by_run.get(&id) {
        ui.separator();
        held_in_trash(ui, view, id, held);
    }
    if let Some(records) = records {
        ui.separator();
        pictured::list(ui, records.len(), HEIGHT_OF_FILES, |ui, at| {
            file(ui, view, id, &records[at], None);
        });
    }
}

fn held_in_trash(ui: &mut Ui, view: &mut View, run: u32, held: &Held) {
    let totals = held.totals;
    let all = held.all();
    let say = |count| t!("history-in-trash", count = count, size = Size(all.bytes));
    let mut facts = vec![Count::of(all.files, totals.sidecars).label(say)];
    if totals.without_copy.files > 0 {
        facts.push(t!(
            "history-count-without-copy",
            count = Count::without_copy(&totals).files
        ));
    }
    if totals.staying.files > 0 {
        facts.push(t!("history-count-staying", count = totals.staying.files));
    }
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::HardDrive, 20.0, colors(ui).accent);
        ui.add(Label::new(facts.join(widgets::DOT)).wrap());
    };
    widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
        let run = run.to_string();
        if totals.copies.files > 0 {
            let name = t!(
                "history-free-run",
                size = Size(totals.copies.bytes),
                run = &run
            );
            ending::free_now(ui, view, held, ending::free_button(held).named(name));
        }
        if totals.without_copy.files > 0 {
            let ask = button(t!("ending-for-good")).named(t!("history-for-good-run", run = &run));
            ending::ask_for_good(ui, view, held, ask);
        }
    });
}

fn facts(summary: &RunSummary) -> String {
    let mut facts = vec![messages::date_and_time(summary.run.started)];
    // The figure that its plan and its ending gave.
    if summary.space > 0 {
        facts.push(messages::size(summary.space));
    } else if summary.changed.bytes > 0 {
        facts.push(messages::size(summary.changed.bytes));
    }
    if summary.skipped > 0 {
        facts.push(t!("history-count-skipped", count = summary.skipped));
    }
    if summary.undone > 0 {
        let count = Count::of(summary.undone, summary.sidecars.undone).files;
        facts.push(match summary.run.operation {
            Operation::Import => t!("history-count-taken-out", count = count),
            _ => t!("history-count-put-back", count = count),
        });
    }
    if summary.freed > 0 {
        facts.push(t!("history-count-freed", count = summary.freed));
    }
    if summary.gone_for_good > 0 {
        facts.push(t!(
            "history-count-gone",
            count = history::gone_for_good(summary)
        ));
    }
    facts.join(widgets::DOT)
}

fn file(ui: &mut Ui, view: &mut View, run: u32, record: &Record, date: Option<String>) {
    pictured::file(ui, view, record, date, |ui, view| {
        let path = view.path(&record.path);
        let put_back = match record.operation {
            Operation::Import | Operation::SaveNotes => {
                button(t!("history-take-out")).named(t!("history-take-out-file", path = path))
            }
            _ => button(t!("history-put-back")).named(t!("history-put-back-file", path = path)),
        };
        let can_come_back = record.state == State::Done && record.freeing != Freed::ForGood;
        if can_come_back && put_back.icon(Icon::Undo2).height(28.0).clicked(ui) {
            view.send(ChangeCommand::Undo(Selection {
                paths: vec![record.path.clone()],
                ..Selection::whole(run)
            }));
        }
        ui.label(RichText::new(remark(record)).weak());
    });
}

fn remark(record: &Record) -> String {
    let is_new = record.operation.makes_file();
    match (record.state, &record.note) {
        (State::Done, _) if record.freeing == Freed::ForGood => t!("history-gone-for-good"),
        (_, Some(Note::Remark(remark))) => text::capitalised(&remark.to_string()),
        (State::Undone, _) if is_new => t!("history-taken-out"),
        (State::Done, Some(note)) if is_new => {
            t!("history-not-taken-out", reason = note.to_string())
        }
        (State::Undone, _) => t!("history-back-in-place"),
        (State::Skipped, Some(note)) => t!("row-skipped", reason = note.to_string()),
        (State::Done, Some(note)) => t!("history-not-put-back", reason = note.to_string()),
        _ => messages::size(record.size),
    }
}
