//! The dialog that gives the answer to a question on the Drives screen.

use eframe::egui::{ScrollArea, Ui};

use crate::catalog::lookup::Lookup;
use crate::catalog::missing::Missing;
use crate::gui::lists;
use crate::gui::view::View;
use crate::gui::widgets::{self, Look, button};
use crate::messages::{self, Size, t};
use crate::report::places;
use crate::review::{Answer, DriveCommand, DriveJob};
use crate::text;
use crate::vault::Pruning;

pub(crate) fn show(ui: &Ui, view: &mut View) {
    let Some(answer) = view.review.drives.answer.as_deref() else {
        return;
    };
    let room = ui.ctx().content_rect().height() - 280.0;
    let mut is_closed = false;
    let wants_to_close = widgets::dialog(ui, "answer", 660.0, |ui| {
        match answer {
            Answer::Found(lookup) => found(ui, view, lookup, room),
            Answer::Missing(missing) => not_on_backup(ui, view, missing, room),
            Answer::Pruning(pruning) => warn_of(ui, pruning, room),
        }
        widgets::from_right(ui, 36.0, |ui| {
            if let Answer::Pruning(pruning) = answer
                && !pruning.blobs.is_empty()
                && button(t!("answer-prune")).look(Look::Danger).clicked(ui)
            {
                view.send(DriveJob::Prune);
            }
            is_closed = button(t!("button-close")).clicked(ui);
        });
    });
    if is_closed || wants_to_close {
        view.send(DriveCommand::DismissAnswer);
    }
}

fn found(ui: &mut Ui, view: &View, lookup: &Lookup, room: f32) {
    widgets::heading(ui, places::lookup_verdict(lookup));
    match &lookup.content.asked {
        Some(file) => widgets::weak(ui, view.path(file)),
        None => widgets::weak(ui, lookup.content.digests[0].1.to_string()),
    }
    lists::remarked_paths(ui, lookup.places.len(), room, |at| {
        let (source, path) = &lookup.places[at];
        (
            view.path(path),
            text::capitalised(&places::source_words(source)),
        )
    });
    for (name, may_have) in &lookup.filters {
        ui.label(t!(
            "answer-filter",
            filter = name,
            answer = places::filter_answer(*may_have)
        ));
    }
    for note in &lookup.notes {
        widgets::caution(ui, note.to_string());
    }
}

fn not_on_backup(ui: &mut Ui, view: &View, missing: &Missing, room: f32) {
    widgets::heading(ui, missing.verdict());
    for remark in missing.remarks() {
        widgets::caution(ui, remark);
    }
    let count = missing.problems.len() + missing.files.len();
    lists::remarked_paths(ui, count, room, |at| {
        if let Some(problem) = missing.problems.get(at) {
            let remark = t!("answer-not-checked", reason = problem.reason.to_string());
            return (view.path(&problem.path), remark);
        }
        let (path, size) = &missing.files[at - missing.problems.len()];
        (view.path(path), messages::size(*size))
    });
}

fn warn_of(ui: &mut Ui, pruning: &Pruning, room: f32) {
    if pruning.blobs.is_empty() {
        widgets::heading(ui, t!("answer-nothing-to-prune"));
        return;
    }
    let total = pruning.total();
    widgets::heading(
        ui,
        t!(
            "answer-prune-question",
            count = total.files,
            size = Size(total.bytes)
        ),
    );
    ScrollArea::vertical().max_height(room).show(ui, |ui| {
        for warning in crate::report::vault::pruning_warnings(pruning)
            .into_iter()
            .rev()
        {
            widgets::caution(ui, warning);
        }
    });
}
