//! The History screen: every run, and putting it or one of its files back.

use eframe::egui::{Label, RichText, ScrollArea, Ui};

use super::View;
use super::theme::{GAP, ROW_HEIGHT, colors};
use super::widgets::{self, Icon, Look, button};
use crate::apply::Selection;
use crate::model::Note;
use crate::model::Operation;
use crate::report::runs;
use crate::review::Command;
use crate::store::journal::{Record, RunSummary, State};
use crate::text;

pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(summaries) = &view.review.history.runs else {
        return;
    };
    if summaries.is_empty() {
        return widgets::empty_state(
            ui,
            Icon::History,
            "Nothing has been changed yet",
            "Every run will be listed here, and can be put back.",
        );
    }
    widgets::page(ui, "history", 900.0, |ui| {
        widgets::title(ui, "History");
        widgets::weak(ui, "Putting back never overwrites a file.");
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
    let records = view
        .review
        .history
        .open
        .as_ref()
        .filter(|(open, _)| *open == id)
        .map(|(_, records)| records);
    let mut facts = vec![text::date(summary.run.started)];
    facts.extend((summary.changed.bytes > 0).then(|| text::size(summary.changed.bytes)));
    facts.extend(
        (summary.skipped > 0).then(|| format!("{} skipped", text::number(summary.skipped))),
    );
    facts
        .extend((summary.undone > 0).then(|| format!("{} put back", text::number(summary.undone))));
    let icon = match summary.run.operation {
        _ if !summary.can_undo() => Icon::Undo2,
        Operation::Trash | Operation::Delete => Icon::Trash,
        Operation::Move => Icon::FolderInput,
        _ => Icon::Link,
    };
    let words = |ui: &mut Ui, _: &mut View| {
        widgets::icon(ui, icon, 20.0, colors(ui).weak);
        widgets::two_lines(ui, &runs::title(summary), &facts.join("  ·  "));
    };
    widgets::split(ui, 40.0, view, words, |ui, view| {
        if button("Put back")
            .icon(Icon::Undo2)
            .named(format!("Put back run {id}"))
            .enabled(summary.can_undo())
            .clicked(ui)
        {
            view.send(Command::Undo(Selection::whole(id)));
        }
        let chevron = if records.is_some() {
            Icon::ChevronDown
        } else {
            Icon::ChevronRight
        };
        if button("Files")
            .icon(chevron)
            .look(Look::Quiet)
            .named(format!("Files of run {id}"))
            .clicked(ui)
        {
            view.send(Command::OpenRun(records.is_none().then_some(id)));
        }
    });
    if let Some(records) = records {
        ui.separator();
        let height = records.len().min(10) as f32 * ROW_HEIGHT;
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        widgets::rows(ui, area, records.len(), ROW_HEIGHT, |ui, at, rect| {
            widgets::in_row(ui, rect, at, |ui| file(ui, view, id, &records[at]));
        });
    }
}

fn file(ui: &mut Ui, view: &mut View, run: u32, record: &Record) {
    let path = view.path(&record.path);
    widgets::split(
        ui,
        ROW_HEIGHT,
        view,
        |ui, _| drop(ui.add(Label::new(&path).truncate())),
        |ui, view| {
            if record.state == State::Done
                && button("Put back")
                    .height(24.0)
                    .named(format!("Put back {path}"))
                    .clicked(ui)
            {
                view.send(Command::Undo(Selection {
                    paths: vec![record.path.clone()],
                    ..Selection::whole(run)
                }));
            }
            let remark = match (record.state, &record.note) {
                (_, Some(Note::Remark(remark))) => text::capitalised(&remark.to_string()),
                (State::Undone, _) => "Back in place".into(),
                (State::Skipped, Some(note)) => format!("Skipped: {note}"),
                (State::Done, Some(note)) => format!("Not put back: {note}"),
                _ => text::size(record.size),
            };
            ui.label(RichText::new(remark).weak());
        },
    );
}
