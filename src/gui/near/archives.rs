//! The tab of archives: each beside the folder in which all its files lie unpacked.

use eframe::egui::{
    Align, Color32, Id, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::bars::{Choice, Footer, Offer, nothing_listed};
use crate::gui::theme::{self, BODY, CARD_RADIUS, GAP, RADIUS, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button, icon_button};
use crate::gui::{paths, thumbnail};
use crate::messages::{self, Size, t};
use crate::model::{FileKind, Tally, Tree};
use crate::review::{ArchiveCommand, Arrangement, DesktopCommand, Only, UnpackedArchives};
use crate::similar::archives::Unpacked;

const ROW_HEIGHT: f32 = 108.0;
const CARD_GAP: f32 = 12.0;
const SAMPLE: f32 = 60.0;
const MOST_SAMPLES: usize = 4;
/// An archive may have a million files, and its samples are chosen in every frame.
const FILES_CONSIDERED: usize = 200;

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let Some(results) = &view.review.results else {
        return;
    };
    let archives = &view.review.archives;
    let tree = results.tree();
    footer(archives, tree).show(ui, view);
    if archives.listed.is_empty() {
        let detail = t!("near-archives-explanation");
        if archives.is_looking || view.review.scanning.working.is_some() {
            widgets::empty_state(ui, Icon::Archive, &t!("near-looking"), &detail);
        } else {
            let arrangement = Arrangement {
                only: Only::Any,
                ..archives.arrangement.clone()
            };
            nothing_listed(ui, view, &arrangement, &t!("near-archives-none"), &detail);
        }
        return;
    }
    offer(archives, tree).show(ui, view);
    let area = ScrollArea::vertical().id_salt("archives");
    widgets::rows(
        ui,
        area,
        archives.listed.len(),
        ROW_HEIGHT,
        |ui, at, rect| {
            let rect = rect.shrink2(vec2(theme::PAGE_MARGIN.into(), CARD_GAP / 2.0));
            card(ui, view, tree, &archives.listed[at], rect);
        },
    );
}

fn tally<'a>(archives: impl Iterator<Item = &'a Unpacked>, tree: &Tree) -> Tally {
    archives
        .map(|it| Tally::file(tree.freeable_alone(it.archive)))
        .sum()
}

fn offer(archives: &UnpackedArchives, tree: &Tree) -> Offer {
    if archives.arrangement.shows_kept {
        return Offer::of_kept();
    }
    let Tally { files, bytes } = tally(archives.listed.iter(), tree);
    let headline = t!("near-archives-headline", count = files, size = Size(bytes));
    let mut offer = Offer::new(headline, t!("near-archives-detail"));
    offer.buttons.push(Choice {
        button: button(t!("near-archives-tick")).icon(Icon::ListChecks),
        hint: t!("near-archives-detail"),
        command: ArchiveCommand::TickAll.into(),
    });
    offer
}

fn footer<'a>(archives: &'a UnpackedArchives, tree: &Tree) -> Footer<'a> {
    let ticked = tally(archives.ticked(), tree);
    let shows_kept = archives.arrangement.shows_kept;
    let count = match ticked.files {
        0 if !shows_kept => archives.listed.len() as u64,
        count => count,
    };
    Footer {
        ticked,
        kept: archives.kept.len(),
        shows_kept,
        problems: &archives.found.left_alone,
        remark: None,
        removal: (count > 0).then(|| t!("near-archives-remove", count = count)),
        remove: ArchiveCommand::AskToRemoveTicked.into(),
        clear: ArchiveCommand::Clear.into(),
    }
}

fn card(ui: &mut Ui, view: &mut View, tree: &Tree, unpacked: &Unpacked, rect: Rect) {
    let colors = colors(ui);
    ui.painter().rect(
        rect,
        CARD_RADIUS,
        colors.surface,
        (1.0, colors.line),
        StrokeKind::Inside,
    );
    let mut inside = rect.shrink(GAP);
    let buttons = inside.with_min_x(inside.right() - 48.0);
    inside.max.x = buttons.left();
    let (left, right) = inside.split_left_right_at_fraction(0.42);
    archive(
        ui,
        view,
        tree,
        unpacked,
        left.with_max_x(left.right() - 36.0),
    );
    widgets::paint_icon(
        ui,
        left.right_center() - vec2(18.0, 0.0),
        Icon::Equal,
        18.0,
        colors.weak,
    );
    folder(ui, view, unpacked, right);

    let is_kept = view.review.archives.arrangement.shows_kept;
    let about = view.path(&tree.path(unpacked.archive));
    let (icon, label) = if is_kept {
        (Icon::Undo2, t!("near-take-back"))
    } else {
        (Icon::Heart, t!("near-keep-both"))
    };
    widgets::in_row(
        ui,
        buttons.translate(vec2(3.0, 0.0)),
        unpacked.archive,
        |ui| {
            if icon_button(icon, t!("card-button-name", label = label, about = about)).clicked(ui) {
                view.send(ArchiveCommand::Keep(unpacked.archive, !is_kept));
            }
        },
    );
}

/// All of it is its tick box.
fn archive(ui: &mut Ui, view: &mut View, tree: &Tree, unpacked: &Unpacked, rect: Rect) {
    let colors = colors(ui);
    let archives = &view.review.archives;
    let file = unpacked.archive;
    let is_ticked = archives.ticks.files.contains(file);
    let mut left = rect.left() + GAP;
    if !archives.arrangement.shows_kept {
        let response = ui.interact(rect, Id::unique(("archive", file)), Sense::click());
        let name = t!("row-tick", path = view.path(&tree.path(file)));
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_ticked, &name));
        widgets::paint_tick(
            ui,
            rect.left_center() + vec2(18.0, 0.0),
            is_ticked,
            response.hovered(),
        );
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            view.send(ArchiveCommand::Tick(file, !is_ticked));
        }
        left += 32.0;
    }
    let badge = Rect::from_min_size(
        [left, rect.center().y - SAMPLE / 2.0].into(),
        vec2(SAMPLE, SAMPLE),
    );
    let fill = if is_ticked {
        colors.raised
    } else {
        colors.pale(FileKind::Archive)
    };
    ui.painter().rect_filled(badge, RADIUS, fill);
    let ink = if is_ticked { colors.weak } else { colors.text };
    widgets::paint_icon(ui, badge.center(), Icon::FileArchive, 28.0, ink);
    let entry = tree.file(file);
    let facts = [
        messages::size(entry.size),
        messages::date(entry.modified().seconds),
    ];
    let lines = [
        (paths::name(&tree.name(file)), ink),
        (facts.join(" · "), colors.weak),
        (view.path(&tree.dir_path(tree.dir_of(file))), colors.weak),
    ];
    three_lines(ui, rect.with_min_x(badge.right() + 12.0), lines);
}

fn folder(ui: &mut Ui, view: &mut View, unpacked: &Unpacked, rect: Rect) {
    let colors = colors(ui);
    ui.painter().rect(
        rect,
        RADIUS + 2,
        colors.tint,
        (1.5, colors.accent),
        StrokeKind::Inside,
    );
    let mut corner = rect.left_center() + vec2(10.0, -SAMPLE / 2.0);
    let fitting = ((rect.width() * 0.45) / (SAMPLE + 4.0)) as usize;
    let mut samples: Vec<_> = unpacked.keepers.iter().take(FILES_CONSIDERED).collect();
    samples.sort_by_key(|it| !thumbnail::is_pictured(thumbnail::kind_of(&it.path)));
    for keeper in samples.into_iter().take(fitting.min(MOST_SAMPLES)) {
        thumbnail::paint(
            ui,
            view,
            &keeper.path,
            Rect::from_min_size(corner, vec2(SAMPLE, SAMPLE)),
        );
        corner.x += SAMPLE + 4.0;
    }
    let mostly_in = unpacked.mostly_in(&view.review.home);
    let folder = mostly_in.unwrap_or(&unpacked.folder);
    let path = view.path(folder);
    let response = ui.interact(
        rect,
        Id::unique(("unpacked", unpacked.archive)),
        Sense::click(),
    );
    let name = t!("near-archives-show", folder = &path);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::focus_ring(ui, &response);
    if response.on_hover_text(&name).clicked() {
        view.send(DesktopCommand::Open(folder.to_owned()));
    }
    let title = match path.as_str() {
        "~" => t!("start-home-folder"),
        _ => paths::name(folder.file_name().unwrap_or_default()),
    };
    let (title, stays) = match mostly_in {
        Some(_) => (
            t!("near-archives-mostly", folder = title),
            t!("near-archives-each-stays"),
        ),
        None => (
            title,
            t!("near-archives-stays", count = unpacked.keepers.len()),
        ),
    };
    let lines = [
        (title, colors.text),
        (stays, colors.accent),
        (path, colors.weak),
    ];
    three_lines(
        ui,
        rect.with_min_x(corner.x + GAP)
            .with_max_x(rect.right() - GAP),
        lines,
    );
}

/// A name, and two smaller lines below it.
fn three_lines(ui: &Ui, room: Rect, lines: [(String, Color32); 3]) {
    const HEIGHT: f32 = 19.0;
    let mut cell = Rect::from_center_size(
        room.center() - vec2(0.0, HEIGHT),
        vec2(room.width(), HEIGHT),
    );
    let mut font = theme::strong(BODY);
    for (words, ink) in lines {
        widgets::paint_text(ui, cell, Align::Min, words, font, ink);
        font = theme::regular(SMALL);
        cell = cell.translate(vec2(0.0, HEIGHT));
    }
}
