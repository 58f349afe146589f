//! The History screen: every run, and putting it or one of its files back.

use eframe::egui::{Label, RichText, Ui};

use super::theme::{GAP, ROW_HEIGHT, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button};
use crate::apply::Selection;
use crate::messages::{self, t};
use crate::model::{Note, Operation};
use crate::report::history;
use crate::review::{ChangeCommand, HistoryCommand};
use crate::store::journal::{Record, RunSummary, State};
use crate::text;

const FILES_IN_VIEW: usize = 10;

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    let Some(summaries) = &view.review.history.runs else {
        return;
    };
    if summaries.is_empty() {
        let detail = t!("history-empty-detail");
        widgets::empty_state(ui, Icon::History, &t!("history-empty"), &detail);
        return;
    }
    widgets::page(ui, "history", 900.0, |ui| {
        widgets::title(ui, t!("tab-history"));
        widgets::weak(ui, t!("history-promise"));
        ui.add_space(GAP);
        for summary in summaries.iter() {
            ui.push_id(summary.run.id, |ui| {
                widgets::card(ui, |ui| run(ui, view, summary))
            });
        }
    });
}

fn run(ui: &mut Ui, view: &mut View, summary: &RunSummary) {
    let id = summary.run.id;
    let records = match &view.review.history.open {
        Some((open, records)) if *open == id => Some(records),
        _ => None,
    };
    let icon = match summary.run.operation {
        _ if !summary.can_undo() => Icon::Undo2,
        Operation::Trash | Operation::Delete => Icon::Trash,
        Operation::Move => Icon::FolderInput,
        _ => Icon::Link,
    };
    let words = |ui: &mut Ui| {
        widgets::icon(ui, icon, 20.0, colors(ui).weak);
        widgets::two_lines(ui, history::title(summary), &facts(summary));
    };
    widgets::split(ui, 40.0, words, |ui| {
        let put_back = button(t!("history-put-back"))
            .icon(Icon::Undo2)
            .named(t!("history-put-back-run", run = id.to_string()));
        if put_back.enabled(summary.can_undo()).clicked(ui) {
            view.send(ChangeCommand::Undo(Selection::whole(id)));
        }
        let opener = button(t!("history-files"))
            .icon(widgets::chevron(records.is_some()))
            .named(t!("history-files-of-run", run = id.to_string()));
        if opener.look(Look::Quiet).clicked(ui) {
            view.send(HistoryCommand::OpenRun(records.is_none().then_some(id)));
        }
    });
    if let Some(records) = records {
        ui.separator();
        let area = widgets::scroll_area(records.len().min(FILES_IN_VIEW) as f32 * ROW_HEIGHT);
        widgets::rows(ui, area, records.len(), ROW_HEIGHT, |ui, at, rect| {
            widgets::in_row(ui, rect, at, |ui| file(ui, view, id, &records[at]));
        });
    }
}

fn facts(summary: &RunSummary) -> String {
    let mut facts = vec![messages::date_and_time(summary.run.started)];
    if summary.changed.bytes > 0 {
        facts.push(messages::size(summary.changed.bytes));
    }
    if summary.skipped > 0 {
        facts.push(t!("history-count-skipped", count = summary.skipped));
    }
    if summary.undone > 0 {
        facts.push(t!("history-count-put-back", count = summary.undone));
    }
    facts.join(widgets::DOT)
}

fn file(ui: &mut Ui, view: &mut View, run: u32, record: &Record) {
    let path = view.path(&record.path);
    let words = |ui: &mut Ui| {
        ui.add(Label::new(&path).truncate());
    };
    widgets::split(ui, ROW_HEIGHT, words, |ui| {
        let put_back =
            button(t!("history-put-back")).named(t!("history-put-back-file", path = &path));
        if record.state == State::Done && put_back.height(24.0).clicked(ui) {
            view.send(ChangeCommand::Undo(Selection {
                paths: vec![record.path.clone()],
                ..Selection::whole(run)
            }));
        }
        ui.label(RichText::new(remark(record)).weak());
    });
}

fn remark(record: &Record) -> String {
    match (record.state, &record.note) {
        (_, Some(Note::Remark(remark))) => text::capitalised(&remark.to_string()),
        (State::Undone, _) => t!("history-back-in-place"),
        (State::Skipped, Some(note)) => t!("row-skipped", reason = note.to_string()),
        (State::Done, Some(note)) => t!("history-not-put-back", reason = note.to_string()),
        _ => messages::size(record.size),
    }
}
