//! The row of one file.

use std::path::MAIN_SEPARATOR;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::columns::Cells;
use super::verdicts::{verdict_on, verdict_words};
use crate::gui::paths;
use crate::gui::theme::{self, BODY, GAP, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, paint_text};
use crate::messages::{self, t};
use crate::model::FileId;
use crate::report::verdicts::{why_kept, why_needed};
use crate::review::{MarkCommand, Results};

/// Gives its path and remark, for a screen reader and the tooltip.
pub(crate) fn show(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    group: usize,
    file: FileId,
    cells: &Cells,
) -> String {
    let colors = colors(ui);
    let tree = results.tree();
    let name = paths::name(&tree.name(file));
    let dir = tree.dir_of(file);
    let folder = view.path(&tree.dir_path(dir));
    let path = format!(
        "{}{MAIN_SEPARATOR}{name}",
        folder.trim_end_matches(MAIN_SEPARATOR)
    );

    let is_ticked = results.marks.contains(file);
    if tick_box(
        ui,
        cells.tick,
        file,
        &path,
        is_ticked,
        lock(results, group, file),
    ) {
        view.send(MarkCommand::Tick(file, !is_ticked));
    }
    let ink = if is_ticked { colors.weak } else { colors.text };
    let mut name_cell = cells.name;
    if results.is_new(file) {
        let badge = Remark {
            words: t!("new-badge"),
            stress: Stress::Kept,
        };
        name_cell.max.x = badge.paint(ui, name_cell).left() - GAP;
    }
    paint_text(ui, name_cell, Align::Min, name, theme::regular(BODY), ink);

    let remark = remark(results, group, file);
    let mut room = cells.folder;
    if let Some(remark) = &remark {
        room.max.x = remark.paint(ui, room).left() - GAP;
    }
    let job = paths::folder_job(ui, tree, &results.groups[group], dir, &folder, room.width());
    widgets::paint_job(ui, room, Align::Min, job);

    let entry = tree.file(file);
    paint_text(
        ui,
        cells.size,
        Align::Max,
        messages::size(entry.size),
        theme::regular(BODY),
        colors.weak,
    );
    if let Some(cell) = cells.modified {
        let date = messages::date_and_time(entry.modified().seconds);
        paint_text(
            ui,
            cell,
            Align::Min,
            date,
            theme::regular(SMALL),
            colors.weak,
        );
    }
    match remark {
        Some(remark) => [path, remark.words].join(", "),
        None => path,
    }
}

/// What is said of a file, in a pill at the end of its folder.
struct Remark {
    words: String,
    stress: Stress,
}

enum Stress {
    Quiet,
    Kept,
    Caution,
}

fn remark(results: &Results, group: usize, file: FileId) -> Option<Remark> {
    let tree = results.tree();
    if let Some(skip) = results.skips.get(&file) {
        let words = t!("row-skipped", reason = skip.to_string());
        return Some(Remark {
            words,
            stress: Stress::Caution,
        });
    }
    if let Some((keeper, reason)) = results.verdicts[group].keeper
        && tree.identity(keeper) == tree.identity(file)
    {
        let words = t!("row-kept", reason = why_kept(reason, &results.chooser));
        return Some(Remark {
            words,
            stress: Stress::Kept,
        });
    }
    if let Some(verdict) = verdict_on(results, file) {
        let is_risky = verdict.is_needed() && results.marks.contains(file);
        return Some(Remark {
            words: verdict_words(verdict, results),
            stress: if is_risky {
                Stress::Caution
            } else {
                Stress::Quiet
            },
        });
    }
    if tree.file(file).links > 1 {
        return Some(Remark {
            words: t!("row-hard-link"),
            stress: Stress::Quiet,
        });
    }
    None
}

impl Remark {
    /// At the right end of the cell. Gives the room that it took.
    fn paint(&self, ui: &Ui, cell: Rect) -> Rect {
        let colors = colors(ui);
        let (ink, fill) = match self.stress {
            Stress::Quiet => (colors.weak, colors.raised),
            Stress::Kept => (colors.accent, colors.tint),
            Stress::Caution => (colors.caution, colors.caution_tint),
        };
        let job = LayoutJob::simple_singleline(self.words.clone(), theme::regular(SMALL), ink);
        let galley = ui
            .painter()
            .layout_job(widgets::one_line(job, cell.width() * 0.6));
        let pill =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(galley.size().x + 16.0, 20.0), cell);
        ui.painter().rect_filled(pill, 10, fill);
        ui.painter()
            .galley(pill.center() - galley.size() / 2.0, galley, ink);
        pill
    }
}

/// Why a file cannot be ticked, which is shown instead of its box.
struct Lock {
    icon: Icon,
    why: String,
}

fn lock(results: &Results, group: usize, file: FileId) -> Option<Lock> {
    if let Some(need) = results.chooser.need(file)
        && need.is_firm()
    {
        let reason = why_needed(need, results.chooser.judge());
        return Some(Lock {
            icon: Icon::Lock,
            why: t!("row-locked", reason = reason),
        });
    }
    if !results.marks.contains(file) && results.verdicts[group].unticked == 1 {
        return Some(Lock {
            icon: Icon::ShieldCheck,
            why: t!("row-last-copy"),
        });
    }
    None
}

/// Says whether it was clicked.
fn tick_box(
    ui: &Ui,
    cell: Rect,
    file: FileId,
    path: &str,
    is_ticked: bool,
    lock: Option<Lock>,
) -> bool {
    let response = ui.interact(cell, Id::unique(("tick", file)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::CheckBox,
            lock.is_none(),
            is_ticked,
            t!("row-tick", path = path),
        )
    });
    if let Some(lock) = lock {
        widgets::paint_icon(ui, cell.center(), lock.icon, 16.0, colors(ui).weak);
        response.on_hover_text(lock.why);
        return false;
    }
    widgets::paint_tick(ui, cell.center(), is_ticked, response.hovered());
    response.clicked()
}
