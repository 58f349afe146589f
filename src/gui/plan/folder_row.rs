//! A folder's row in the plan.

use eframe::egui::{Align, Id, Role, Sense, Ui, WidgetInfo, vec2};

use super::cells::{self, Cells, Ticks};
use crate::gui::legible::legible;
use crate::gui::theme::{self, BODY, GAP, RADIUS, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, paint_icon, paint_text};
use crate::messages::t;
use crate::review::{Confirm, Target, TreeCommand};
use crate::text;

pub(crate) fn show(
    ui: &Ui,
    view: &mut View,
    confirm: &Confirm,
    at: usize,
    below: Option<usize>,
    cells: &Cells,
) {
    let colors = colors(ui);
    let tree = &confirm.tree;
    let folders = &tree.outline.folders;
    let path = &folders[at].path;
    let whole = view.path(path);
    let sum = tree.sums[at];
    let is_open = tree.is_open(path);

    let band = cells.row.shrink2(vec2(0.0, 3.0));
    let response = ui.interact(band, Id::unique(("plan folder", path)), Sense::click());
    let action = if is_open {
        t!("row-collapse", name = &whole)
    } else {
        t!("row-expand", name = &whole)
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &action));
    let fill = if response.hovered() {
        colors.tint
    } else {
        colors.raised
    };
    ui.painter().rect_filled(band, RADIUS, fill);
    widgets::focus_ring(ui, &response);
    if response.on_hover_text_at_pointer(&whole).clicked() {
        view.send(TreeCommand::Turn(path.clone()));
    }

    let icon = if is_open {
        Icon::FolderOpen
    } else {
        Icon::Folder
    };
    paint_icon(ui, cells.picture.center(), icon, 19.0, colors.accent);
    let name = match below.and_then(|above| path.strip_prefix(&folders[above].path).ok()) {
        Some(rest) => legible(&text::path(rest)),
        None => whole.clone(),
    };
    cells.paint_size(ui, sum.ticked.bytes);
    let count = if sum.spared == 0 {
        t!("plan-folder-files", count = sum.ticked.files)
    } else {
        t!(
            "plan-folder-some-files",
            ticked = sum.ticked.files,
            count = sum.ticked.files + sum.spared
        )
    };
    let count_width = paint_text(
        ui,
        cells.name,
        Align::Max,
        count,
        theme::regular(SMALL),
        colors.weak,
    );
    let name_cell = cells
        .name
        .with_max_x(cells.name.right() - count_width - GAP);
    paint_text(
        ui,
        name_cell,
        Align::Min,
        name,
        theme::strong(BODY),
        colors.text,
    );
    // Places that have only the top of the disk or the home folder in common are not worth naming.
    if let Some(other) = &folders[at].counterpart
        && !view.review.home.starts_with(other)
        && sum.ticked.files > 0
    {
        let cell = cells.fate.with_max_x(cells.fate.right() - 20.0);
        let place = cells::ending_of(ui, view.path(other), cell.width() - 16.0);
        let words = t!("plan-folder-counterpart", path = place);
        paint_text(
            ui,
            cell,
            Align::Min,
            words,
            theme::regular(SMALL),
            colors.weak,
        );
    }
    let end = cells.fate.right_center() - vec2(6.0, 0.0);
    paint_icon(ui, end, widgets::chevron(is_open), 15.0, colors.weak);

    let target = Target::Folder(path.clone());
    if confirm.can_untick() && sum.editable + sum.spared > 0 {
        let ticks = match (sum.editable, sum.spared) {
            (_, 0) => Ticks::All,
            (0, _) => Ticks::None,
            _ => Ticks::Some,
        };
        cells.tick_box(ui, view, &target, path, ticks);
    }
    if confirm.can_swap() && sum.editable > 0 {
        cells.swap_button(ui, view, &target, t!("plan-swap-folder", path = whole));
    }
}
