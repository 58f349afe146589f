//! The Near copies screen: a tab for each medium, with its versions side by side, and one for archives.

mod archives;
pub(super) mod artwork;
mod bars;
pub(super) mod medium;
mod shelves;
mod tile;
mod tools;
mod track;

use eframe::egui::Ui;

pub(crate) use tools::{focus_search, fuller_tab};

use self::bars::{Choice, Footer, Offer, nothing_listed};
use super::progress;
use super::view::View;
use super::widgets::{self, Icon, Look, button};
use crate::messages::{Size, t};
use crate::report;
use crate::review::{Near, NearCommand, Tab};
use crate::similar::{Library, MediaKind};
use crate::workflow::Taking;

#[derive(Default)]
pub(crate) struct NearCopies {
    tools: tools::Tools,
    shelves: shelves::Shelves,
}

impl NearCopies {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        self.tools.show(ui, view);
        match view.review.near.tab {
            Tab::Medium(kind) => self.versions(ui, view, kind),
            Tab::Archives => archives::show(ui, view),
        }
    }

    fn versions(&mut self, ui: &mut Ui, view: &mut View, kind: MediaKind) {
        let near = &view.review.near;
        if let Some(job) = near.work_on_tab() {
            progress::working(ui, view, job, NearCommand::Stop.into());
        }
        let Some(found) = near.medium() else {
            invitation(ui, view, kind);
            return;
        };
        footer(near, kind, &found.library).show(ui, view);
        if let Some(wanting) = report::recordings::wanting_ffmpeg(kind, &found.library)
            && near.work_on_tab().is_none()
        {
            bars::about_ffmpeg(ui, view, &wanting);
        }
        if near.listing.groups.is_empty() {
            let detail = medium::compared(kind, found.library.distinct_files);
            nothing_listed(ui, view, &near.arrangement, &t!("near-none"), &detail);
            return;
        }
        offer(near).show(ui, view);
        self.shelves.show(ui, view);
    }
}

fn invitation(ui: &mut Ui, view: &mut View, kind: MediaKind) {
    let icon = widgets::kind_icon(kind.file_kind());
    let explanation = medium::explanation(kind);
    if view.review.near.working.is_some() {
        widgets::empty_state(ui, icon, &t!("near-looking"), &explanation);
        return;
    }
    widgets::empty_state(ui, icon, &t!("near-not-looked"), &explanation);
    ui.vertical_centered(|ui| {
        if button(t!("near-look"))
            .look(Look::Primary)
            .leads()
            .clicked(ui)
        {
            view.send(NearCommand::Look);
        }
    });
}

fn offer(near: &Near) -> Offer {
    let listing = &near.listing;
    let (spare, more) = (listing.spare, listing.spare_once_saved);
    if near.arrangement.shows_kept {
        return Offer::of_kept();
    }
    let mut offer = if spare.files > 0 {
        let headline = t!(
            "near-spare-headline",
            count = spare.files,
            size = Size(spare.bytes)
        );
        Offer::new(headline, t!("near-spare-detail"))
    } else {
        Offer::new(t!("near-nothing-spare"), t!("near-nothing-spare-detail"))
    };
    if more.files > 0 {
        let take = NearCommand::TickLesser(Taking::SavingNotes);
        let label = if spare.files > 0 {
            t!("near-tick-saving-too", count = more.files)
        } else {
            t!("near-tick-saving", count = more.files)
        };
        offer.buttons.push(Choice {
            button: button(label).icon(Icon::Tag),
            hint: t!("near-tick-saving-hint"),
            command: take.into(),
        });
    }
    if spare.files > 0 {
        let choice = Choice {
            button: button(t!("near-tick-lesser")).icon(Icon::ListChecks),
            hint: match near.tab {
                Tab::Medium(MediaKind::Photos) => t!("near-tick-lesser-hint"),
                _ => t!("near-tick-lesser-recordings-hint"),
            },
            command: NearCommand::TickLesser(Taking::Spare).into(),
        };
        offer.buttons.insert(0, choice);
    }
    offer
}

fn footer<'a>(near: &Near, kind: MediaKind, library: &'a Library) -> Footer<'a> {
    let ticked = near.ticked();
    let totals = near.totals.iter().find(|totals| totals.kind == kind);
    let removal = match (ticked.files, near.listing.spare.files) {
        (0, 0) => None,
        (0, count) => Some(t!("near-remove-lesser", count = count)),
        (count, _) => Some(medium::remove(kind, count)),
    };
    Footer {
        ticked,
        kept: totals.map_or(0, |totals| totals.kept_groups),
        shows_kept: near.arrangement.shows_kept,
        problems: &library.problems,
        remark: report::similar::unsupported(library),
        removal,
        remove: NearCommand::AskToRemove.into(),
        clear: NearCommand::Clear.into(),
    }
}
