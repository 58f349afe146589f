//! The Bring in screen: choose a card, see what is new on it, copy that, and be told whether it is all here.

mod gallery;

use std::path::PathBuf;

use eframe::egui::{Key, Panel, Sense, Ui, Vec2};

use super::path_entry::path_entry;
use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field, icon_button};
use super::{lists, progress, tiles};
use crate::messages::{Size, t};
use crate::model::Problem;
use crate::plan::{Filing, Intake};
use crate::report::import as words;
use crate::review::{Command, DesktopCommand, Import, ImportCommand, Picking, Screen};
use crate::text;

#[derive(Default)]
pub(crate) struct BringIn {
    typed_source: String,
    typed_target: String,
    /// What `typed_target` was last filled from.
    shown_target: PathBuf,
}

impl BringIn {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let Some(import) = &view.review.import else {
            widgets::page(ui, "choose a card", 860.0, |ui| self.choose(ui, view));
            return;
        };
        if let (Some(intake), Some(not_here)) = (&import.intake, &import.not_here) {
            widgets::page(ui, "brought in", 680.0, |ui| {
                ending(ui, view, import, intake, not_here);
            });
            return;
        }
        match &import.working {
            Some(job) if import.intake.is_none() => {
                progress::working(ui, view, job, ImportCommand::Forget.into());
                let source = text::last_name(&import.source);
                let headline = t!("import-looking", source = source);
                widgets::empty_state(ui, Icon::ScanSearch, &headline, &t!("import-only-read"));
                return;
            }
            _ => {}
        }
        widgets::bar(ui, Panel::bottom("bring in"), |ui| {
            self.target(ui, view, import);
            actions(ui, view, import);
        });
        widgets::column(ui, 1400.0, |ui| preview(ui, view, import));
    }

    fn choose(&mut self, ui: &mut Ui, view: &mut View) {
        super::start::notice_new_drives(ui, view);
        ui.add_space(GAP * 2.0);
        widgets::title(ui, t!("import-title"));
        widgets::weak(ui, t!("import-explanation"));
        ui.add_space(GAP);
        let all = view.review.start.drives.iter();
        let drives: Vec<_> = all.filter(|drive| !drive.holds_home).collect();
        tiles::grid(ui, drives.len(), 3, |ui, at| {
            if tiles::drive(ui, drives[at], 104.0) {
                view.send(ImportCommand::Choose(drives[at].point.clone()));
            }
        });
        ui.horizontal(|ui| {
            // So that the words are level with the button after them.
            ui.set_min_height(CONTROL_HEIGHT);
            if drives.is_empty() {
                ui.label(t!("import-no-drives"));
            }
            let again = button(t!("import-look-again")).icon(Icon::RotateCw);
            if again.look(Look::Quiet).clicked(ui) {
                view.send(ImportCommand::Begin);
            }
        });
        tiles::drop_area(ui, |ui| {
            ui.vertical_centered(|ui| {
                widgets::icon(ui, Icon::FolderDown, 30.0, colors(ui).accent);
                ui.label(widgets::strong(t!("import-drop")));
            });
            let folder = field("folder to bring in", t!("import-source-field"));
            path_entry(
                ui,
                view,
                folder.hint(t!("import-source-hint")),
                t!("import-look"),
                &mut self.typed_source,
                Picking::FolderToImport,
            );
        });
    }

    fn target(&mut self, ui: &mut Ui, view: &mut View, import: &Import) {
        let shown = text::home_path(&import.target, &view.review.home);
        if self.shown_target != import.target {
            self.shown_target.clone_from(&import.target);
            self.typed_target.clone_from(&shown);
        }
        widgets::from_right(ui, CONTROL_HEIGHT, |ui| {
            let is_by_date = import.filing == Filing::ByDate;
            if widgets::tick_box(ui, is_by_date, &t!("import-by-date")).clicked() {
                view.send(ImportCommand::SetFiling(match import.filing {
                    Filing::ByDate => Filing::AsTheyAre,
                    Filing::AsTheyAre => Filing::ByDate,
                }));
            }
            ui.add_space(GAP);
            if icon_button(Icon::FolderOpen, t!("import-choose-target")).clicked(ui) {
                view.send(DesktopCommand::Pick(Picking::ImportTarget));
            }
            widgets::from_left(ui, |ui| {
                ui.label(t!("import-target-field"));
                let width = ui.available_width();
                let edit = field("folder to copy to", t!("import-target-field"));
                let response = edit.show(ui, &mut self.typed_target, width);
                if !response.lost_focus() || self.typed_target == shown {
                    return;
                }
                if ui.input(|input| input.key_pressed(Key::Escape)) {
                    self.typed_target = shown;
                } else {
                    view.send(ImportCommand::SetTarget(self.typed_target.clone().into()));
                }
            });
        });
    }
}

fn actions(ui: &mut Ui, view: &mut View, import: &Import) {
    let count = import.intake.as_ref().map_or(0, |it| it.plan.steps().len());
    let run = button(t!("import-run", count = count))
        .icon(Icon::Download)
        .look(Look::Primary)
        .leads()
        .height(36.0)
        .enabled(import.is_ready());
    widgets::from_right(ui, 36.0, |ui| {
        if run.clicked(ui) {
            view.send(ImportCommand::Run);
        }
        widgets::from_left(ui, |ui| {
            if button(t!("import-back")).icon(Icon::ArrowLeft).clicked(ui) {
                view.send(ImportCommand::Forget);
            }
            match &import.working {
                Some(job) => widgets::weak(ui, job.progress().stage.label()),
                None => widgets::weak(ui, t!("import-only-read")),
            }
        });
    });
}

fn preview(ui: &mut Ui, view: &mut View, import: &Import) {
    let Some(intake) = &import.intake else {
        widgets::title(ui, t!("import-title"));
        widgets::caution(ui, import.objection.clone().unwrap_or_default());
        return;
    };
    let arriving = intake.arriving();
    let headline = t!(
        "import-headline",
        count = arriving.files,
        size = Size(arriving.bytes),
        source = text::last_name(&import.source)
    );
    widgets::title(ui, headline);
    let remarks = words::remarks(intake);
    if !remarks.is_empty() {
        widgets::weak(ui, remarks.join(" "));
    }
    if let Some(objection) = &import.objection {
        widgets::caution(ui, objection);
    }
    if !intake.problems.is_empty() {
        widgets::caution(ui, t!("import-unreadable", count = intake.problems.len()));
        lists::problems(ui, view, &intake.problems, 88.0);
    }
    ui.add_space(GAP / 2.0);
    gallery::show(ui, view, intake);
}

fn ending(ui: &mut Ui, view: &mut View, import: &Import, intake: &Intake, not_here: &[Problem]) {
    let colors = colors(ui);
    let (icon, ink, fill) = if not_here.is_empty() {
        (Icon::Check, colors.accent, colors.tint)
    } else {
        (Icon::TriangleAlert, colors.caution, colors.caution_tint)
    };
    ui.vertical_centered(|ui| {
        ui.add_space(ui.ctx().content_rect().height() * 0.15 - 75.0);
        let (badge, _) = ui.allocate_exact_size(Vec2::splat(84.0), Sense::empty());
        ui.painter().circle_filled(badge.center(), 42.0, fill);
        widgets::paint_icon(ui, badge.center(), icon, 40.0, ink);
        let drive = import.drive.as_deref();
        widgets::title(ui, words::ending(intake, not_here.len(), drive));
        let has_copied = !intake.plan.steps().is_empty();
        if has_copied {
            ui.label(t!("import-copied-to", folder = view.path(&import.target)));
        }
        widgets::weak(ui, words::remarks(intake).join(" "));
        ui.add_space(GAP);
        if not_here.is_empty() {
            gallery::strip(ui, view, intake);
            ui.add_space(GAP);
        }
        if !not_here.is_empty() {
            widgets::card(ui, |ui| lists::problems(ui, view, not_here, 132.0));
            if button(t!("import-try-again"))
                .icon(Icon::RotateCw)
                .clicked(ui)
            {
                view.send(ImportCommand::SetTarget(import.target.clone()));
            }
        } else if has_copied && button(t!("import-show")).icon(Icon::FolderOpen).clicked(ui) {
            view.send(DesktopCommand::Open(import.target.clone()));
        }
        if button(t!("import-done"))
            .look(Look::Primary)
            .leads()
            .clicked(ui)
        {
            view.send(Command::Show(Screen::Start));
        }
        if button(t!("import-another")).look(Look::Quiet).clicked(ui) {
            view.send(ImportCommand::Forget);
        }
    });
}
