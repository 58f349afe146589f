//! The row that heads a group.

use eframe::egui::{Align, Id, Rect, Role, Sense, Ui, WidgetInfo};

use super::columns::Cells;
use crate::gui::paths;
use crate::gui::theme::{self, BODY, GAP, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, paint_text};
use crate::judge::names;
use crate::messages::{self, Size, t};
use crate::model::FileId;
use crate::review::{Results, TableCommand};

/// A group may have a million files, and its name is chosen in every frame.
const NAMES_CONSIDERED: usize = 8;

/// Gives all that it says, for a screen reader.
pub(crate) fn show(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    group: usize,
    key: FileId,
    cells: &Cells,
) -> String {
    let colors = colors(ui);
    let name = paths::name(
        &results
            .tree()
            .name(best_named(results, group).unwrap_or(key)),
    );
    let is_collapsed = results.table.collapsed.contains(key);
    if toggle(ui, cells.tick, key, &name, is_collapsed) {
        view.send(TableCommand::Collapse(key, !is_collapsed));
    }
    paint_text(
        ui,
        cells.name,
        Align::Min,
        &name,
        theme::strong(BODY),
        colors.text,
    );
    let font = theme::regular(BODY);
    let mut facts = vec![counts(results, group, is_collapsed)];
    let mut room = cells.folder;
    if let Some(spare) = spare(results, group) {
        room.max.x -= paint_text(ui, room, Align::Max, &spare, font.clone(), colors.weak) + GAP;
        facts.push(spare);
    }
    paint_text(ui, room, Align::Min, &facts[0], font.clone(), colors.weak);
    let size = messages::size(results.groups[group].size);
    paint_text(ui, cells.size, Align::Max, size, font, colors.weak);
    [name, facts.join(widgets::DOT)].join(", ")
}

/// The file whose name looks most like the original's.
fn best_named(results: &Results, group: usize) -> Option<FileId> {
    let tree = results.tree();
    let files = results.groups[group].group.files().iter().copied();
    files.take(NAMES_CONSIDERED).min_by_key(|&file| {
        let name = tree.name_bytes(file);
        let folder = results.chooser.folder_preference(tree.dir_of(file));
        (names::is_copy_name(name), folder, name.len())
    })
}

/// Says whether it was clicked.
fn toggle(ui: &Ui, cell: Rect, key: FileId, name: &str, is_collapsed: bool) -> bool {
    let response = ui.interact(cell, Id::unique(("collapse", key)), Sense::CLICK);
    response.widget_info(|| {
        let label = if is_collapsed {
            t!("row-expand", name = name)
        } else {
            t!("row-collapse", name = name)
        };
        WidgetInfo::labeled(Role::Button, true, label)
    });
    widgets::paint_icon(
        ui,
        cell.center(),
        widgets::chevron(!is_collapsed),
        16.0,
        colors(ui).weak,
    );
    response.clicked()
}

fn counts(results: &Results, group: usize, is_collapsed: bool) -> String {
    let mut counts = vec![t!("copies", count = results.groups[group].copies)];
    let ticked = results.verdicts[group].ticked.files;
    if is_collapsed && ticked > 0 {
        counts.push(t!("row-ticked", count = ticked));
    }
    counts.join(widgets::DOT)
}

/// None until the group is judged.
fn spare(results: &Results, group: usize) -> Option<String> {
    Some(
        match results.rulings.spare_in(&results.groups[group].group)? {
            0 => t!("row-nothing-spare"),
            bytes => t!("row-spare", size = Size(bytes)),
        },
    )
}
