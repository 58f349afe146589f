//! The ending of a run, below its banner: the space that is to be had, and where files went.
//! History offers the space in the same way.

use std::path::Path;

use eframe::egui::{Label, Rect, Ui, vec2};

use super::sheet::Sheet;
use super::theme::{CONTROL_HEIGHT, colors};
use super::view::View;
use super::widgets::{self, Button, Icon, Look, button};
use crate::apply::Space;
use crate::messages::{Size, t};
use crate::model::Operation;
use crate::report::count::Count;
use crate::report::freeing;
use crate::review::{ChangeCommand, DesktopCommand, Ending, Held};

pub(crate) fn show(ui: &mut Ui, view: &mut View, ending: &Ending) {
    for (operation, folder) in &ending.destinations {
        destination(ui, view, *operation, folder);
    }
    if !ending.has_freed {
        return offer(ui, view, &ending.held, &ending.spaces);
    }
    for space in &ending.spaces {
        let sentence = freeing::space_gained(space, &ending.spaces);
        widgets::split(ui, CONTROL_HEIGHT, |ui| drive(ui, space, sentence), |_| {});
    }
    let left = ending.held.totals.without_copy;
    if left.files > 0 {
        let words = |ui: &mut Ui| {
            widgets::icon(ui, Icon::Trash, 18.0, colors(ui).weak);
            let say = |count| {
                t!(
                    "ending-without-copy",
                    count = count,
                    size = Size(left.bytes)
                )
            };
            let sentence = Count::without_copy(&ending.held.totals).sentence(say);
            ui.add(Label::new(sentence).wrap());
        };
        widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
            ask_for_good(ui, view, &ending.held, button(t!("ending-for-good")));
        });
    }
}

/// A line for each drive, the first with the button that gets the space.
pub(crate) fn offer(ui: &mut Ui, view: &mut View, held: &Held, spaces: &[Space]) {
    for (at, space) in spaces.iter().enumerate() {
        let words = |ui: &mut Ui| drive(ui, space, freeing::space_to_come(space, spaces));
        widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
            if at > 0 {
                return;
            }
            if held.totals.copies.files > 0 {
                free_now(ui, view, held, free_button(held).look(Look::Primary));
            } else {
                ask_for_good(ui, view, held, button(t!("ending-for-good")));
            }
        });
    }
}

pub(crate) fn free_button(held: &Held) -> Button {
    button(t!("ending-free-now", size = Size(held.totals.copies.bytes))).icon(Icon::Sparkles)
}

/// It asks nothing, as every one of these files can still be put back.
pub(crate) fn free_now(ui: &mut Ui, view: &mut View, held: &Held, button: Button) {
    if button
        .show(ui)
        .on_hover_text(t!("ending-free-hint"))
        .clicked()
    {
        view.send(ChangeCommand::Free(held.request(false)));
    }
}

pub(crate) fn ask_for_good(ui: &mut Ui, view: &mut View, held: &Held, button: Button) {
    if button.clicked(ui) {
        view.open(Sheet::ForGood(held.clone()));
    }
}

fn destination(ui: &mut Ui, view: &mut View, operation: Operation, folder: &Path) {
    let name = view.path(folder);
    let sentence = match operation {
        Operation::Import => t!("ending-copied-to", folder = &name),
        Operation::Save => t!("ending-saved-in", folder = &name),
        _ => t!("ending-moved-to", folder = &name),
    };
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::FolderInput, 18.0, colors(ui).weak);
        ui.add(Label::new(sentence).truncate());
    };
    widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
        let show = button(t!("ending-show")).named(t!("ending-show-folder", folder = &name));
        if show.icon(Icon::FolderOpen).clicked(ui) {
            view.send(DesktopCommand::Open(folder.to_owned()));
        }
    });
}

fn drive(ui: &mut Ui, space: &Space, sentence: String) {
    widgets::icon(ui, Icon::HardDrive, 18.0, colors(ui).weak);
    gauge(ui, space);
    ui.add(Label::new(sentence).wrap());
}

/// The drive from left to right: what stays, what is given back, and what was free already.
fn gauge(ui: &mut Ui, space: &Space) {
    const LEAST_SEEN: f32 = 4.0;
    let (_, whole) = ui.allocate_space(vec2(160.0, 10.0));
    let width_of =
        |bytes: u64| whole.width() * (bytes as f32 / space.capacity.max(1) as f32).min(1.0);
    let gained = width_of(space.after.saturating_sub(space.before)).max(LEAST_SEEN);
    let used = (whole.width() - width_of(space.before)).max(gained);
    let start = |width: f32| Rect::from_min_size(whole.min, vec2(width, whole.height()));
    let colors = colors(ui);
    let painter = ui.painter();
    painter.rect_filled(whole, 5, colors.tile);
    painter.rect_filled(start(used), 5, colors.accent);
    painter
        .with_clip_rect(start(used - gained))
        .rect_filled(whole, 5, colors.outline);
}
