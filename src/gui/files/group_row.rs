//! The row that heads a group.

use eframe::egui::{Align, FontId, Id, Rect, Role, Sense, Ui, WidgetInfo};

use super::columns::Cells;
use crate::gui::paths;
use crate::gui::theme::{self, BODY, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, paint_text};
use crate::judge::names;
use crate::messages::{Size, t};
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
    let facts = facts(results, group, is_collapsed);
    paint_text(
        ui,
        cells.folder,
        Align::Min,
        &facts,
        theme::regular(BODY),
        colors.weak,
    );
    let id = results.short_id(group);
    let mut id_cell = cells.size.union(cells.modified.unwrap_or(cells.size));
    id_cell.min.x -= 30.0;
    paint_text(
        ui,
        id_cell,
        Align::Max,
        &id,
        FontId::monospace(12.0),
        colors.weak,
    );
    [name, facts, id].join(", ")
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

fn facts(results: &Results, group: usize, is_collapsed: bool) -> String {
    let listed = &results.groups[group];
    let mut facts = vec![t!("copies", count = listed.copies)];
    match results.rulings.spare_in(&listed.group) {
        Some(0) => facts.push(t!("row-nothing-spare")),
        Some(bytes) => facts.push(t!("row-spare", size = Size(bytes))),
        None => {}
    }
    let ticked = results.verdicts[group].ticked.files;
    if is_collapsed && ticked > 0 {
        facts.push(t!("row-ticked", count = ticked));
    }
    facts.join(widgets::DOT)
}
