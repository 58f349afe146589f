//! Showing a scan or a run while it goes.

use eframe::egui::{Panel, Ui};

use super::view::View;
use super::widgets::{self, Icon, button};
use crate::messages::t;
use crate::model::Control;
use crate::report::sentences;
use crate::review::{ChangeCommand, Command, ScanCommand};

pub(crate) fn scanning(ui: &mut Ui, view: &mut View) {
    let Some(scan) = &view.review.scanning.working else {
        return;
    };
    let progress = scan.progress();
    let is_paused = scan.is_paused();
    let headline = if is_paused {
        t!("scanning-paused")
    } else {
        t!("scanning-stage", stage = progress.stage.label())
    };
    let words = |ui: &mut Ui| widgets::two_lines(ui, &headline, &sentences::progress(&progress));
    let buttons = |ui: &mut Ui| {
        let stop = button(t!("scanning-stop")).icon(Icon::Square);
        if stop.enabled(!scan.is_stopped()).clicked(ui) {
            view.send(ScanCommand::Stop);
        }
        let pause = if is_paused {
            button(t!("scanning-resume")).icon(Icon::Play)
        } else {
            button(t!("scanning-pause")).icon(Icon::Pause)
        };
        if pause.clicked(ui) {
            view.send(ScanCommand::Pause(!is_paused));
        }
    };
    // At the bottom, so that no row moves when it goes.
    widgets::bar(ui, Panel::bottom("scanning"), |ui| {
        widgets::split(ui, 44.0, words, buttons);
        widgets::progress_bar(ui, progress.fraction());
    });
}

/// For a job that reads while the screen stays in view.
pub(crate) fn working(ui: &mut Ui, view: &mut View, job: &Control, stop: Command) {
    let progress = job.progress();
    let words = |ui: &mut Ui| {
        widgets::two_lines(ui, progress.stage.label(), &sentences::progress(&progress));
    };
    widgets::bar(ui, Panel::bottom("working"), |ui| {
        widgets::split(ui, 44.0, words, |ui| {
            let stopper = button(t!("button-stop")).icon(Icon::Square);
            if stopper.enabled(!job.is_stopped()).clicked(ui) {
                view.send(stop);
            }
        });
        widgets::progress_bar(ui, progress.fraction());
    });
}

/// A run or an undo, during which nothing else can be done.
pub(crate) fn changing(ui: &Ui, view: &mut View) {
    let Some(run) = &view.review.changing.working else {
        return;
    };
    let progress = run.progress();
    widgets::dialog(ui, "changing", 460.0, |ui| {
        if progress.stage == Default::default() {
            widgets::heading(ui, t!("changing-starting"));
        } else {
            widgets::heading(ui, progress.stage.label());
        }
        if let Some(destination) = &view.review.changing.destination {
            ui.label(t!("vault-run-sending", host = &destination.host));
        }
        widgets::progress_bar(ui, progress.fraction());
        widgets::weak(ui, sentences::progress(&progress));
        let promise = |ui: &mut Ui| widgets::weak(ui, t!("changing-promise"));
        widgets::split(ui, 40.0, promise, |ui| {
            if button(t!("button-cancel"))
                .enabled(!run.is_stopped())
                .clicked(ui)
            {
                view.send(ChangeCommand::Stop);
            }
        });
    });
}
