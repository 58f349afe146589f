//! The tree of a plan: every file, what becomes of it, and why.

mod cells;
mod file_row;
mod folder_row;

use eframe::egui::{Align, Frame, Rect, ScrollArea, Stroke, Ui, vec2};

use self::cells::Cells;
use super::shortcuts::SEARCH_KEYS;
use super::theme::{self, BODY, CONTROL_HEIGHT, SMALL, colors};
use super::view::View;
use super::widgets::{self, Icon, field, icon_button, paint_text};
use crate::messages::t;
use crate::review::{Confirm, Node, PlanTree, TreeCommand};

const ROW_HEIGHT: f32 = 42.0;
const HEADER_HEIGHT: f32 = 26.0;
const SEARCH_WIDTH: f32 = 210.0;
const FEWEST_ROWS: usize = 3;

/// The search field and the button that folds, laid out from the right.
pub(crate) fn tools(ui: &mut Ui, view: &mut View, tree: &PlanTree, typed: &mut String) {
    let fold = if tree.is_all_folded {
        icon_button(Icon::ChevronsUpDown, t!("plan-unfold-all"))
    } else {
        icon_button(Icon::ChevronsDownUp, t!("plan-fold-all"))
    };
    if fold.height(CONTROL_HEIGHT).clicked(ui) {
        view.send(TreeCommand::FoldAll(!tree.is_all_folded));
    }
    let search = field("plan search", t!("plan-search")).show(ui, typed, SEARCH_WIDTH);
    if widgets::is_in_front(ui) && ui.input_mut(|input| input.consume_shortcut(&SEARCH_KEYS)) {
        search.request_focus();
    }
    if search.changed() {
        view.send(TreeCommand::Search(typed.clone()));
    }
}

/// How many rows there is to be room for. It only grows, so that no control moves under the pointer.
pub(crate) fn rows_wanted(tree: &PlanTree, so_far: usize) -> usize {
    tree.rows.len().max(so_far).max(FEWEST_ROWS)
}

/// Gives the height of its list, which is at most `room`.
pub(crate) fn show(ui: &mut Ui, view: &mut View, confirm: &Confirm, rows: usize, room: f32) -> f32 {
    let tree = &confirm.tree;
    let height = (rows as f32 * ROW_HEIGHT).min(room).max(ROW_HEIGHT * 2.0);
    let frame = Frame::new()
        .stroke(Stroke::new(1.0, colors(ui).line))
        .corner_radius(theme::RADIUS)
        .inner_margin(3);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        header(ui, confirm);
        let list = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        let area = ScrollArea::vertical()
            .id_salt(("plan", &tree.search, tree.is_all_folded))
            .max_height(height)
            .min_scrolled_height(height);
        widgets::rows(ui, area, tree.rows.len(), ROW_HEIGHT, |ui, at, rect| {
            let row = tree.rows[at];
            let cells = Cells::new(rect, row.depth, confirm.can_untick());
            match row.node {
                Node::Folder { at, below } => {
                    folder_row::show(ui, view, confirm, at, below, &cells)
                }
                Node::File(at) => file_row::show(ui, view, confirm, at, &cells),
            }
        });
        if tree.rows.is_empty() {
            let words = if !tree.search.trim().is_empty() {
                t!("plan-none-found")
            } else if confirm.is_ready() || confirm.objection.is_some() {
                t!("plan-no-files")
            } else {
                t!("plan-being-made")
            };
            paint_text(
                ui,
                list,
                Align::Center,
                words,
                theme::regular(BODY),
                colors(ui).weak,
            );
        }
    });
    height
}

fn header(ui: &mut Ui, confirm: &Confirm) {
    let tree = &confirm.tree;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEADER_HEIGHT));
    let cells = Cells::new(rect, 0, false);
    let files = if !tree.search.trim().is_empty() {
        t!(
            "plan-found",
            found = tree.found,
            count = tree.outline.entries.len()
        )
    } else if tree.outline.has_destinations {
        t!("plan-column-files")
    } else {
        t!("plan-column-goes")
    };
    let fates = match (tree.outline.has_keepers, tree.outline.has_destinations) {
        (true, true) => t!("plan-column-both"),
        (false, true) => t!("plan-column-lands"),
        (_, false) => t!("plan-column-stays"),
    };
    let first = cells.name.with_min_x(rect.left() + 10.0);
    for (cell, words) in [(first, files), (cells.fate, fates)] {
        paint_text(
            ui,
            cell,
            Align::Min,
            words,
            theme::strong(SMALL),
            colors(ui).weak,
        );
    }
}
