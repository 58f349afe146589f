//! The dialog that gives the answer to a question on the Drives screen.

use eframe::egui::Ui;

use crate::gui::widgets::{self, Look, button};
use crate::gui::{View, sheets};
use crate::report::{places, sentences};
use crate::review::{Answer, Command, DriveCommand};
use crate::text;
use crate::vault::Pruning;

pub fn show(ui: &Ui, view: &mut View) {
    let Some(answer) = &view.review.drives.answer else {
        return;
    };
    let (room, mut is_closed) = (ui.ctx().content_rect().height() - 280.0, false);
    let wants_to_close = widgets::dialog(ui, "answer", 660.0, |ui| {
        match &**answer {
            Answer::Found(lookup) => {
                widgets::heading(ui, places::lookup_verdict(lookup));
                let asked = lookup.content.asked.as_ref().map(|asked| view.path(asked));
                widgets::weak(
                    ui,
                    asked.unwrap_or_else(|| lookup.content.digests[0].1.to_string()),
                );
                sheets::lines(ui, lookup.places.len(), room, |at| {
                    (
                        view.path(&lookup.places[at].1),
                        text::capitalised(&places::source_words(&lookup.places[at].0)),
                    )
                });
                for (name, may_have) in &lookup.filters {
                    ui.label(format!("{name}: {}", places::filter_answer(*may_have)));
                }
                lookup
                    .notes
                    .iter()
                    .for_each(|note| widgets::caution(ui, note.to_string()));
            }
            Answer::Missing(missing) => {
                widgets::heading(ui, missing.verdict());
                for remark in missing.remarks() {
                    widgets::caution(ui, remark);
                }
                sheets::lines(
                    ui,
                    missing.files.len() + missing.problems.len(),
                    room,
                    |at| match missing.problems.get(at) {
                        Some(problem) => (
                            view.path(&problem.path),
                            format!("Not checked: {}", problem.reason),
                        ),
                        None => missing
                            .files
                            .get(at - missing.problems.len())
                            .map(|(path, size)| (view.path(path), text::size(*size)))
                            .unwrap_or_default(),
                    },
                );
            }
            Answer::Pruning(pruning) => warn_of(ui, pruning, room),
        }
        widgets::split(
            ui,
            36.0,
            view,
            |_, _| {},
            |ui, view| {
                if matches!(&**answer, Answer::Pruning(it) if !it.blobs.is_empty())
                    && button("Drop them").look(Look::Danger).clicked(ui)
                {
                    view.send(Command::Drive(DriveCommand::Prune));
                }
                is_closed = button("Close").clicked(ui);
            },
        );
    });
    if is_closed || wants_to_close {
        view.send(Command::Drive(DriveCommand::DismissAnswer));
    }
}

fn warn_of(ui: &mut Ui, pruning: &Pruning, room: f32) {
    if pruning.blobs.is_empty() {
        return widgets::heading(ui, "Nothing in the vault is that old.");
    }
    widgets::heading(
        ui,
        format!("Drop {} for good?", sentences::contents(pruning.total())),
    );
    eframe::egui::ScrollArea::vertical()
        .max_height(room)
        .show(ui, |ui| {
            places::pruning_warnings(pruning)
                .into_iter()
                .rev()
                .for_each(|warning| widgets::caution(ui, warning));
        });
}
