//! The Photos screen: versions of the same picture, side by side.

mod shelves;
mod tile;

use eframe::egui::{Label, Panel, RichText, Ui};

use super::progress;
use super::sheet::Sheet;
use super::theme::{FOOTER_HEIGHT, GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button};
use crate::messages::{Size, t};
use crate::plan::Chooser;
use crate::report;
use crate::review::{PhotoCommand, Photos};
use crate::similar::Library;
use crate::similar::Strictness;

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    let photos = &view.review.photos;
    if let Some(job) = &photos.working {
        progress::working(ui, view, job, PhotoCommand::Stop.into());
    }
    let Some((chooser, album)) = &photos.found else {
        invitation(ui, view, photos);
        return;
    };
    widgets::bar(ui, Panel::top("photo tools"), |ui| {
        ui.horizontal_wrapped(|ui| {
            tick_buttons(ui, view, photos);
            strictness(ui, view, photos);
        });
    });
    widgets::bar(ui, Panel::bottom("photo footer"), |ui| {
        widgets::from_right(ui, FOOTER_HEIGHT, |ui| {
            remove_button(ui, view, photos.ticks.len());
            widgets::from_left(ui, |ui| summary(ui, view, photos, chooser, album));
        });
    });
    if photos.groups.is_empty() {
        let detail = t!("photos-none-detail", count = album.distinct_files);
        widgets::empty_state(ui, Icon::CircleCheck, &t!("photos-none"), &detail);
    } else {
        shelves::show(ui, view, chooser, &photos.groups);
    }
}

fn invitation(ui: &mut Ui, view: &mut View, photos: &Photos) {
    let detail = t!("photos-explanation");
    widgets::empty_state(ui, Icon::Images, &t!("photos-title"), &detail);
    ui.vertical_centered(|ui| {
        if photos.working.is_none() && button(t!("photos-look")).look(Look::Primary).clicked(ui) {
            view.send(PhotoCommand::Look);
        }
    });
}

fn tick_buttons(ui: &mut Ui, view: &mut View, photos: &Photos) {
    let tick = button(t!("photos-tick-lesser")).icon(Icon::ListChecks);
    if tick.enabled(!photos.groups.is_empty()).clicked(ui) {
        view.send(PhotoCommand::TickAllButBest);
    }
    if button(t!("button-untick-all"))
        .enabled(!photos.ticks.is_empty())
        .clicked(ui)
    {
        view.send(PhotoCommand::Clear);
    }
}

/// At the right end of the line, or on the next if it has no room.
fn strictness(ui: &mut Ui, view: &mut View, photos: &Photos) {
    let choices = [
        (Strictness::Strict, t!("photos-strict")),
        (Strictness::Normal, t!("photos-normal")),
        (Strictness::Loose, t!("photos-loose")),
    ];
    let widths = choices
        .iter()
        .map(|(_, label)| widgets::option_width(ui, label) + GAP);
    let spare = ui.available_size_before_wrap().x - widths.sum::<f32>();
    if spare < 0.0 {
        ui.end_row();
    } else {
        ui.add_space(spare);
    }
    let mut strictness = photos.strictness;
    for (choice, label) in choices {
        widgets::radio(ui, &mut strictness, choice, &label, colors(ui).text);
    }
    if strictness != photos.strictness {
        view.send(PhotoCommand::SetStrictness(strictness));
    }
}

fn summary(ui: &mut Ui, view: &mut View, photos: &Photos, chooser: &Chooser, album: &Library) {
    let sizes = photos
        .ticks
        .iter()
        .map(|file| chooser.tree().file(file).size);
    ui.label(widgets::strong(match photos.ticks.len() {
        0 => t!("photos-groups", count = photos.groups.len()),
        count => t!("photos-ticked", count = count, size = Size(sizes.sum())),
    }));
    let unreadable = button(t!("photos-unreadable", count = album.problems.len()))
        .icon(Icon::TriangleAlert)
        .look(Look::Quiet);
    if !album.problems.is_empty() && unreadable.clicked(ui) {
        view.open(Sheet::problems(
            t!("details-unreadable"),
            album.problems.clone(),
        ));
    }
    let remark = report::similar::unsupported(album).unwrap_or_else(|| t!("photos-caution"));
    ui.add(Label::new(RichText::new(remark).weak()).truncate());
}

fn remove_button(ui: &mut Ui, view: &mut View, ticked: usize) {
    let remove = match ticked {
        0 => button(t!("photos-remove")).enabled(false),
        count => button(t!("photos-remove-ticked", count = count)).look(Look::Primary),
    };
    if remove.icon(Icon::Trash).height(FOOTER_HEIGHT).clicked(ui) {
        view.send(PhotoCommand::AskToRemove);
    }
}
