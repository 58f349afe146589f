//! The Merge screen: the two folders at the top, then the names that clash, then their files.

mod clashes;
mod piles;

use std::path::Path;

use eframe::egui::{Align, Label, Layout, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::paths;
use super::theme::{self, GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field, icon_button};
use crate::messages::t;
use crate::model::{Control, Overrule};
use crate::report::merging::amount;
use crate::report::{merging, sentences};
use crate::review::{DesktopCommand, MergeCommand, Picking, SettingsCommand, Side, SideBySide};
use crate::text;

const WIDEST: f32 = 1500.0;
const FOLDER_HEIGHT: f32 = 92.0;
/// Between the two folders.
const ARROW_WIDTH: f32 = 56.0;

#[derive(Default)]
pub(crate) struct Merge {
    typed: [String; 2],
}

impl Merge {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let merging = &view.review.merging;
        widgets::bar(ui, Panel::bottom("merge actions"), |ui| actions(ui, view));
        let Some(sides) = &merging.sides else {
            widgets::column(ui, 900.0, |ui| {
                ui.add_space(36.0);
                widgets::title(ui, t!("merge-title"));
                widgets::weak(ui, t!("merge-explanation"));
                ui.add_space(GAP);
                self.folders(ui, view);
                match &merging.working {
                    Some(control) => comparing(ui, control),
                    None => rules(ui),
                }
            });
            return;
        };
        widgets::column(ui, WIDEST, |ui| {
            self.folders(ui, view);
            warnings(ui, view, sides);
            clashes::show(ui, view, &sides.clashes);
            piles::show(ui, view, sides);
        });
    }

    fn folders(&mut self, ui: &mut Ui, view: &mut View) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), FOLDER_HEIGHT));
        let size = vec2((row.width() - ARROW_WIDTH) / 2.0, FOLDER_HEIGHT);
        let right = row.min + vec2(size.x + ARROW_WIDTH, 0.0);
        ui.painter()
            .circle_filled(row.center(), 18.0, colors(ui).tint);
        widgets::paint_icon(ui, row.center(), Icon::ArrowRight, 20.0, colors(ui).accent);
        let merging = &view.review.merging;
        let cards = [
            (Side::Goes, &merging.folder, row.min),
            (Side::Stays, &merging.into, right),
        ];
        for ((side, folder, corner), typed) in cards.into_iter().zip(&mut self.typed) {
            let builder = UiBuilder::new()
                .id_salt(side == Side::Goes)
                .max_rect(Rect::from_min_size(corner, size))
                .layout(Layout::top_down(Align::Min));
            widgets::card(&mut ui.new_child(builder), |ui| {
                ui.set_min_height(FOLDER_HEIGHT - 28.0);
                match folder {
                    Some(folder) => chosen(ui, view, side, folder),
                    None => unchosen(ui, view, side, typed),
                }
            });
        }
    }
}

/// The top of the confirmation.
pub(crate) fn question(ui: &mut Ui, view: &mut View, sides: &SideBySide) {
    widgets::heading(ui, merging::question(&sides.merger));
    let Some(first) = sides.clashes.first() else {
        return;
    };
    let headline = t!("merge-clashes", count = sides.clashes.len());
    let example = t!(
        "merge-clash",
        path = text::last_name(&first.path),
        to = view.path(&first.destination)
    );
    widgets::caution(ui, format!("{headline} {example}"));
}

fn chosen(ui: &mut Ui, view: &mut View, side: Side, folder: &Path) {
    let merger = view.review.merging.sides.as_ref().map(|it| &it.merger);
    let (icon, ink, change) = match side {
        Side::Goes => (Icon::FolderMinus, colors(ui).weak, t!("merge-change-goes")),
        Side::Stays => (
            Icon::FolderPlus,
            colors(ui).accent,
            t!("merge-change-stays"),
        ),
    };
    let facts = match (side, merger) {
        (Side::Goes, None) => vec![t!("merge-goes")],
        (Side::Stays, None) => vec![t!("merge-stays")],
        (Side::Goes, Some(merger)) => vec![amount(merger.inventory.total), t!("merge-goes")],
        (Side::Stays, Some(merger)) => {
            let count = merger.total_there.files + merger.inventory.saved.files;
            let fate = t!("merge-stays-with", count = count);
            vec![amount(merger.total_there), fate]
        }
    };
    let place = view.path(folder);
    let words = |ui: &mut Ui| {
        widgets::icon(ui, icon, 34.0, ink);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let name = paths::name(folder.file_name().unwrap_or(folder.as_os_str()));
            let name = RichText::new(name).font(theme::strong(theme::HEADING));
            ui.add(Label::new(name).truncate());
            ui.add(Label::new(RichText::new(place).weak()).truncate());
            ui.add(Label::new(facts.join(widgets::DOT)).truncate());
        });
    };
    widgets::split(ui, FOLDER_HEIGHT - 28.0, words, |ui| {
        if icon_button(Icon::X, change).clicked(ui) {
            view.send(MergeCommand::Clear(side));
        }
    });
}

fn unchosen(ui: &mut Ui, view: &mut View, side: Side, typed: &mut String) {
    let (id, name, choose) = match side {
        Side::Goes => ("merge from", t!("merge-side-goes"), t!("merge-choose-goes")),
        Side::Stays => ("merge to", t!("merge-side-stays"), t!("merge-choose-stays")),
    };
    ui.spacing_mut().item_spacing.y = 6.0;
    let heading = |ui: &mut Ui| {
        ui.add(Label::new(widgets::strong(&name)).truncate());
    };
    widgets::split(ui, 26.0, heading, |ui| {
        let pick = button(t!("merge-side-choose")).icon(Icon::FolderOpen);
        if pick.named(choose).height(26.0).clicked(ui) {
            view.send(DesktopCommand::Pick(Picking::FolderToMerge(side)));
        }
    });
    let entry = field(id, name).hint(t!("merge-side-hint"));
    if let Some(path) = entry.leads().entry(ui, typed, t!("merge-side-use")) {
        view.send(MergeCommand::Choose(side, path.into()));
    }
}

/// What a merge will do, in the places where its files will be shown.
fn rules(ui: &mut Ui) {
    let rules = [
        (
            Icon::FolderInput,
            t!("merge-rule-new"),
            t!("merge-rule-new-detail"),
        ),
        (
            Icon::Files,
            t!("merge-rule-both"),
            t!("merge-rule-both-detail"),
        ),
        (
            Icon::Images,
            t!("merge-rule-clash"),
            t!("merge-rule-clash-detail"),
        ),
    ];
    ui.add_space(4.0 * GAP);
    ui.columns(rules.len(), |places| {
        for (ui, (icon, rule, detail)) in places.iter_mut().zip(rules) {
            ui.vertical_centered(|ui| {
                let (_, badge) = ui.allocate_space(vec2(56.0, 56.0));
                ui.painter()
                    .circle_filled(badge.center(), 28.0, colors(ui).tint);
                widgets::paint_icon(ui, badge.center(), icon, 26.0, colors(ui).accent);
                ui.add(Label::new(widgets::strong(rule)).wrap());
                widgets::weak(ui, detail);
            });
        }
    });
}

fn comparing(ui: &mut Ui, control: &Control) {
    let progress = control.progress();
    ui.add_space(GAP);
    widgets::heading(ui, t!("merge-comparing"));
    let so_far = t!(
        "check-progress",
        stage = progress.stage.label(),
        progress = sentences::progress(&progress)
    );
    widgets::weak(ui, so_far);
    widgets::progress_bar(ui, progress.fraction());
}

fn warnings(ui: &mut Ui, view: &mut View, sides: &SideBySide) {
    let inventory = &sides.merger.inventory;
    let cautions = [
        sides.refusal.clone(),
        merging::only_second_copy(inventory),
        sentences::broken_links(inventory),
    ];
    for caution in cautions.into_iter().flatten() {
        widgets::caution(ui, caution);
    }
    if let Some(folder) = sides.merger.lifted_by()
        && button(t!("check-as-plain-files")).clicked(ui)
    {
        let overrule = Some(Overrule::Filed);
        view.send(SettingsCommand::Overrule(folder.to_owned(), overrule));
        view.send(MergeCommand::Choose(Side::Goes, inventory.folder.clone()));
    }
}

fn actions(ui: &mut Ui, view: &mut View) {
    let merging = &view.review.merging;
    widgets::from_right(ui, 36.0, |ui| {
        if let Some(sides) = &merging.sides {
            let into = text::last_name(&sides.merger.into);
            let merge = button(t!("merge-ask", into = into))
                .icon(Icon::Merge)
                .look(Look::Primary)
                .leads()
                .height(36.0)
                .shortened();
            if merge.enabled(sides.refusal.is_none()).clicked(ui) {
                view.send(MergeCommand::AskToMerge);
            }
        }
        let turn = button(t!("merge-turn-round"))
            .icon(Icon::ArrowLeftRight)
            .height(36.0)
            .enabled(merging.folder.is_some() || merging.into.is_some());
        if turn.clicked(ui) {
            view.send(MergeCommand::TurnRound);
        }
        widgets::from_left(ui, |ui| {
            if button(t!("merge-leave")).icon(Icon::ArrowLeft).clicked(ui) {
                view.send(MergeCommand::Forget);
            }
        });
    });
}
