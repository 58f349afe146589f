//! A file's row in the plan: the file and the reason, and beside it what stays or where it goes.

use std::path::Path;

use eframe::egui::{Id, Rect, Sense, Ui, vec2};

use super::cells::{self, Cells, PICTURE, Ticks};
use crate::gui::theme::{GAP, RADIUS, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, DOT, Icon};
use crate::gui::{paths, pictures, thumbnail};
use crate::judge::Verdict;
use crate::messages::t;
use crate::model::FileKind;
use crate::report::verdicts;
use crate::review::{Confirm, NearKind, PlanEntry, Subject, Target, Why};
use crate::text;

/// Enough for a sharp square out of a wide picture on a dense screen.
const THUMBNAIL_EDGE: u16 = 112;

pub(crate) fn show(ui: &Ui, view: &mut View, confirm: &Confirm, at: usize, cells: &Cells) {
    let colors = colors(ui);
    let entry = &confirm.tree.outline.entries[at];
    let is_spared = entry
        .file
        .is_some_and(|file| confirm.edits.spared.contains(file));
    let response = ui.interact(cells.row, Id::unique(("plan file", at)), Sense::hover());
    if response.contains_pointer() {
        ui.painter().rect_filled(cells.row, RADIUS, colors.page);
    }

    let (reason, ink) = match (confirm.forecast.skips.get(&entry.path), entry.why) {
        _ if is_spared => (t!("plan-why-spared"), colors.accent),
        (Some(skip), _) => (t!("plan-why-skipped", reason = skip), colors.caution),
        (None, Why::Verdict(Verdict::Needed(_))) => (reason(entry, confirm), colors.caution),
        (None, Why::Unsaved) => (reason(entry, confirm), colors.caution),
        (None, _) => (reason(entry, confirm), colors.weak),
    };
    thumbnail(ui, view, &entry.path, cells.picture);
    cells::two_lines(
        ui,
        cells.name,
        (&name_of(&entry.path), colors.text),
        (&reason, ink),
    );
    cells.paint_size(ui, entry.size);
    let mut lines = vec![view.path(&entry.path), reason];
    if !is_spared {
        lines.extend(fate(ui, view, entry, cells));
    }
    cells::describe(response, &lines);

    let Some(file) = entry.file.filter(|_| confirm.can_untick()) else {
        return;
    };
    let target = Target::File(file);
    let ticks = if is_spared { Ticks::None } else { Ticks::All };
    cells.tick_box(ui, view, &target, &entry.path, ticks);
    if confirm.can_swap() && !is_spared && entry.keeper.is_some() {
        cells.swap_button(ui, view, &target, t!("plan-swap-file", path = &lines[0]));
    }
}

fn name_of(path: &Path) -> String {
    paths::name(path.file_name().unwrap_or_default())
}

fn reason(entry: &PlanEntry, confirm: &Confirm) -> String {
    let is_archive = matches!(
        confirm.subject,
        Subject::Near {
            kind: NearKind::Archive,
            ..
        }
    );
    match entry.why {
        Why::Verdict(verdict) => {
            let evidence = verdicts::why(verdict, &confirm.tree.outline.judge);
            if verdict.is_needed() {
                t!("row-needed", evidence = evidence)
            } else {
                text::capitalised(&evidence)
            }
        }
        Why::SameContents => t!("plan-why-same-contents"),
        Why::SameFile => t!("plan-why-same-file"),
        Why::NearCopy if is_archive => t!("plan-why-unpacked"),
        Why::NearCopy => {
            let pair = entry.file.zip(entry.keeper.as_deref());
            let label = pair.and_then(|(file, keeper)| confirm.subject.label_of(file, keeper));
            label.map_or_else(|| t!("plan-why-version"), str::to_owned)
        }
        Why::Sidecar => t!("plan-why-sidecar"),
        Why::Notes => t!("plan-why-notes"),
        Why::OnlyHere => t!("plan-why-only-here"),
        Why::Unsaved => t!("plan-why-unsaved"),
        Why::New => t!("plan-why-new"),
        Why::Hollow => t!("plan-why-hollow"),
        Why::Litter => t!("plan-why-litter"),
        // It has just been ticked again, and the new plan is on its way.
        Why::Spared => String::new(),
    }
}

/// Paints what stays, or else where the file goes, and gives both in words.
fn fate(ui: &Ui, view: &mut View, entry: &PlanEntry, cells: &Cells) -> Vec<String> {
    let mut words = Vec::new();
    if let Some(keeper) = &entry.keeper {
        words.push(t!("plan-stays", path = view.path(keeper)));
    }
    if let Some(destination) = &entry.destination {
        words.push(t!("plan-lands", path = view.path(destination)));
    }
    let Some(path) = entry.counterpart() else {
        return words;
    };
    let folder_of = |path: &Path| view.path(path.parent().unwrap_or(path));
    let mut place = folder_of(path);
    if let (Some(_), Some(destination)) = (&entry.keeper, &entry.destination) {
        place = [place, t!("plan-moved-to", path = folder_of(destination))].join(DOT);
    }
    let name = match entry.keepers {
        0 | 1 => name_of(path),
        all => t!("plan-and-more", name = name_of(path), count = all - 1),
    };

    let colors = colors(ui);
    let corner = cells.fate.left_center() - vec2(0.0, PICTURE / 2.0);
    let picture = Rect::from_min_size(corner, vec2(PICTURE, PICTURE));
    if entry.keeper.is_none() {
        widgets::paint_icon(ui, picture.center(), Icon::ArrowRight, 17.0, colors.accent);
    } else if matches!(entry.why, Why::NearCopy) {
        thumbnail(ui, view, path, picture);
    } else {
        widgets::paint_icon(ui, picture.center(), Icon::ShieldCheck, 18.0, colors.accent);
    }
    let cell = cells.fate.with_min_x(picture.right() + GAP);
    let place = cells::ending_of(ui, place, cell.width());
    cells::two_lines(ui, cell, (&name, colors.text), (&place, colors.weak));
    words
}

/// The middle square of a picture, or the icon of its kind.
fn thumbnail(ui: &Ui, view: &mut View, path: &Path, rect: Rect) {
    let kind = thumbnail::kind_of(path);
    if (thumbnail::is_pictured(kind) || kind == FileKind::Audio)
        && let Some((_, Some(texture))) = view.preview(ui, path, THUMBNAIL_EDGE)
    {
        pictures::paint_cropped(ui, &texture, rect, 5);
        thumbnail::mark_video(ui, kind, rect);
        return;
    }
    ui.painter().rect_filled(rect, 5, colors(ui).raised);
    let icon = widgets::kind_icon(kind);
    widgets::paint_icon(ui, rect.center(), icon, 17.0, colors(ui).weak);
}
