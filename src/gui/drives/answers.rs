//! The dialog that gives the answer to a question on the Drives screen.

use std::path::Path;

use eframe::egui::{ScrollArea, Ui, vec2};

use crate::catalog::lookup::Lookup;
use crate::catalog::missing::Missing;
use crate::gui::thumbnail;
use crate::gui::view::View;
use crate::gui::widgets::{self, Look, button};
use crate::locate::Source;
use crate::messages::{self, Size, t};
use crate::report::places;
use crate::review::{Answer, DesktopCommand, DriveCommand, DriveJob, ImportCommand};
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
            if let Answer::Pruning(pruning) = answer {
                offer_to_prune(ui, view, pruning);
            }
            if let Answer::Missing(missing) = answer {
                offer_to_copy(ui, view, missing);
            }
            is_closed = button(t!("button-close")).leads().clicked(ui);
        });
    });
    if is_closed || wants_to_close {
        view.send(DriveCommand::DismissAnswer);
    }
}

fn offer_to_prune(ui: &mut Ui, view: &mut View, pruning: &Pruning) {
    let label = if pruning.blobs.is_empty() {
        t!("vault-release")
    } else {
        t!("answer-prune")
    };
    if !pruning.is_empty() && button(label).look(Look::Danger).clicked(ui) {
        view.send(DriveJob::Prune);
    }
}

/// Onto the first of the drives that were asked that is plugged in.
fn offer_to_copy(ui: &mut Ui, view: &mut View, missing: &Missing) {
    let drives = &view.review.drives;
    let all = drives.catalogs.iter();
    let mut asked = all.filter(|about| !about.is_filter && missing.catalogs.contains(&about.name));
    let Some(first) = asked.clone().next().filter(|_| !missing.files.is_empty()) else {
        return;
    };
    let Some(drive) = asked.find(|about| drives.within_reach.contains(&about.name)) else {
        ui.label(t!("answer-plug-in", drive = &first.name));
        return;
    };
    let copy = button(t!("answer-copy-to", drive = &drive.name));
    if copy.look(Look::Primary).clicked(ui) {
        view.send(DriveCommand::DismissAnswer);
        view.send(ImportCommand::ToDrive {
            folder: missing.inventory.folder.clone(),
            name: drive.name.clone(),
            root: drive.root.clone(),
        });
    }
}

/// A path with a remark, and whether it is within reach.
struct Place<'a> {
    path: &'a Path,
    remark: String,
    can_be_shown: bool,
}

/// `place` is asked only for those in view.
fn list<'a>(
    ui: &mut Ui,
    view: &mut View,
    count: usize,
    room: f32,
    place: impl Fn(usize) -> Place<'a>,
) {
    const HEIGHT: f32 = 46.0;
    let area = widgets::scroll_area((count as f32 * HEIGHT).min(room)).id_salt("places");
    widgets::rows(ui, area, count, HEIGHT, |ui, at, rect| {
        let place = place(at);
        let shown = view.path(place.path);
        let words = |ui: &mut Ui| widgets::two_lines(ui, &shown, &place.remark);
        widgets::in_row(ui, rect, at, |ui| {
            if place.can_be_shown {
                let (_, frame) = ui.allocate_space(vec2(52.0, 38.0));
                thumbnail::paint(ui, view, place.path, frame);
            }
            widgets::split(ui, HEIGHT, words, |ui| {
                let show = button(t!("answer-show")).named(t!("answer-show-named", path = &shown));
                if place.can_be_shown && show.clicked(ui) {
                    view.send(DesktopCommand::Reveal(place.path.to_owned()));
                }
            });
        });
    });
}

fn found(ui: &mut Ui, view: &mut View, lookup: &Lookup, room: f32) {
    widgets::heading(ui, places::lookup_verdict(lookup));
    match &lookup.content.asked {
        Some(file) => widgets::weak(ui, view.path(file)),
        None => widgets::weak(ui, lookup.content.digests[0].1.to_string()),
    }
    let within_reach = &view.review.drives.within_reach;
    list(ui, view, lookup.places.len(), room, |at| {
        let (source, path) = &lookup.places[at];
        Place {
            path,
            remark: text::capitalised(&places::source_words(source)),
            can_be_shown: match source {
                Source::Catalog(name, _) => within_reach.contains(name),
                Source::Disk | Source::Vault => true,
                Source::RemoteVault => false,
            },
        }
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

fn not_on_backup(ui: &mut Ui, view: &mut View, missing: &Missing, room: f32) {
    widgets::heading(ui, missing.verdict());
    for remark in missing.remarks() {
        widgets::caution(ui, remark);
    }
    let count = missing.problems.len() + missing.files.len();
    list(ui, view, count, room, |at| {
        let (path, remark) = match missing.problems.get(at) {
            Some(problem) => {
                let reason = problem.reason.to_string();
                (&problem.path, t!("answer-not-checked", reason = reason))
            }
            None => {
                let (path, size) = &missing.files[at - missing.problems.len()];
                (path, messages::size(*size))
            }
        };
        Place {
            path,
            remark,
            can_be_shown: true,
        }
    });
}

fn warn_of(ui: &mut Ui, pruning: &Pruning, room: f32) {
    if pruning.is_empty() {
        widgets::heading(ui, t!("answer-nothing-to-prune"));
        return;
    }
    let total = pruning.total();
    let question = if pruning.blobs.is_empty() {
        t!(
            "vault-release-question",
            count = pruning.needed_by_others.len()
        )
    } else {
        t!(
            "answer-prune-question",
            count = total.files,
            size = Size(total.bytes)
        )
    };
    widgets::heading(ui, question);
    ScrollArea::vertical().max_height(room).show(ui, |ui| {
        for warning in crate::report::vault::pruning_warnings(pruning)
            .into_iter()
            .rev()
        {
            widgets::caution(ui, warning);
        }
    });
}
