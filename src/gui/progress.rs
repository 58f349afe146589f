//! Showing a scan or a run while it goes.

use eframe::egui::{Panel, Ui};

use super::View;
use super::widgets::{self, Icon, button};
use crate::model::Control;
use crate::report::sentences;
use crate::review::Command;

pub fn scanning(ui: &mut Ui, view: &mut View) {
    let Some(scan) = &view.review.scanning else {
        return;
    };
    let (progress, is_paused) = (scan.progress(), scan.is_paused());
    // At the bottom, so that no row moves when it goes.
    Panel::bottom("scanning")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| {
            let stage = if is_paused {
                "Paused"
            } else {
                &progress.stage.label()
            };
            let words = |ui: &mut Ui, _: &mut View| {
                widgets::two_lines(
                    ui,
                    &format!("{stage}. Nothing is being changed."),
                    &sentences::progress(&progress),
                )
            };
            widgets::split(ui, 44.0, view, words, |ui, view| {
                if button("Stop and show results")
                    .icon(Icon::Square)
                    .enabled(!scan.is_stopped())
                    .clicked(ui)
                {
                    view.send(Command::StopScan);
                }
                let (label, icon) = if is_paused {
                    ("Resume", Icon::Play)
                } else {
                    ("Pause", Icon::Pause)
                };
                if button(label).icon(icon).clicked(ui) {
                    view.send(Command::Pause(!is_paused));
                }
            });
            widgets::progress_bar(ui, progress.fraction());
        });
}

/// For a job that reads while the screen stays in view.
pub fn working(ui: &mut Ui, view: &mut View, job: &Control, stop: Command) {
    let progress = job.progress();
    Panel::bottom("working")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| {
            let words = |ui: &mut Ui, _: &mut View| {
                widgets::two_lines(ui, &progress.stage.label(), &sentences::progress(&progress))
            };
            widgets::split(ui, 44.0, view, words, |ui, view| {
                if button("Stop")
                    .icon(Icon::Square)
                    .enabled(!job.is_stopped())
                    .clicked(ui)
                {
                    view.send(stop);
                }
            });
            widgets::progress_bar(ui, progress.fraction());
        });
}

pub fn changing(ui: &Ui, view: &mut View) {
    let Some(run) = &view.review.changing else {
        return;
    };
    widgets::dialog(ui, "changing", 460.0, |ui| {
        let progress = run.progress();
        widgets::heading(
            ui,
            if progress.stage == Default::default() {
                "Starting".to_owned()
            } else {
                progress.stage.label()
            },
        );
        widgets::progress_bar(ui, progress.fraction());
        widgets::weak(ui, sentences::progress(&progress));
        widgets::split(
            ui,
            40.0,
            view,
            |ui, _| drop(widgets::weak(ui, "What is done so far can be undone.")),
            |ui, view| {
                if button("Cancel").enabled(!run.is_stopped()).clicked(ui) {
                    view.send(Command::StopChanging);
                }
            },
        );
    });
}
