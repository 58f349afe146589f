//! The files of two folders in three piles: only here, in both, and only there.

use std::path::Path;

use eframe::egui::{Align, Color32, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::theme::{self, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::gui::{paths, thumbnail};
use crate::messages::t;
use crate::report::merging::amount;
use crate::review::{DesktopCommand, Pile, SideBySide};
use crate::text;

const TILE_GAP: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 18.0;

struct Column<'a> {
    pile: &'a Pile,
    icon: Icon,
    ink: Color32,
    title: String,
    fate: String,
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, sides: &SideBySide) {
    if sides.repeats > 0 {
        widgets::weak(ui, t!("merge-repeats", count = sides.repeats));
    }
    let only_in = |folder| t!("merge-only-here", folder = text::last_name(folder));
    let columns = [
        Column {
            pile: &sides.only_here,
            icon: Icon::FolderInput,
            ink: colors(ui).accent,
            title: only_in(&sides.merger.inventory.folder),
            fate: t!("merge-will-move", amount = amount(sides.only_here.tally)),
        },
        Column {
            pile: &sides.in_both,
            icon: Icon::Files,
            ink: colors(ui).weak,
            title: t!("merge-in-both"),
            fate: t!("merge-will-go", amount = amount(sides.in_both.tally)),
        },
        Column {
            pile: &sides.only_there,
            icon: Icon::Check,
            ink: colors(ui).weak,
            title: only_in(&sides.merger.into),
            fate: t!("merge-will-stay", amount = amount(sides.only_there.tally)),
        },
    ];
    let height = ui.available_height() - 28.0;
    ui.columns(columns.len(), |places| {
        for (at, (ui, column)) in places.iter_mut().zip(&columns).enumerate() {
            widgets::card(ui, |ui| {
                ui.set_height(height.max(60.0));
                ui.horizontal(|ui| {
                    widgets::icon(ui, column.icon, 20.0, column.ink);
                    widgets::two_lines(ui, &column.title, &column.fate);
                });
                grid(ui, view, column.pile, at);
            });
        }
    });
}

fn grid(ui: &mut Ui, view: &mut View, pile: &Pile, salt: usize) {
    if pile.files.is_empty() {
        let nothing = Label::new(RichText::new(t!("merge-nothing-here")).weak());
        ui.centered_and_justified(|ui| ui.add(nothing));
        return;
    }
    let room = ui.available_width() + TILE_GAP;
    let across = ((room / 110.0) as usize).max(3);
    let width = room / across as f32 - TILE_GAP;
    let size = vec2(width, width * 0.75);
    let area = widgets::scroll_area(ui.available_height()).id_salt(("pile", salt));
    let rows = pile.files.len().div_ceil(across);
    widgets::rows(ui, area, rows, size.y + TILE_GAP, |ui, row, rect| {
        let files = pile.files[row * across..].iter().take(across);
        for (at, (path, _)) in files.enumerate() {
            let corner = rect.min + vec2(at as f32 * (width + TILE_GAP), 0.0);
            tile(ui, view, path, Rect::from_min_size(corner, size));
        }
    });
}

fn tile(ui: &mut Ui, view: &mut View, path: &Path, frame: Rect) {
    let name = paths::name(path.file_name().unwrap_or_default());
    if !thumbnail::paint(ui, view, path, frame) {
        let mut caption = frame.shrink2(vec2(4.0, 0.0));
        caption.min.y = frame.bottom() - CAPTION_HEIGHT;
        let font = theme::regular(theme::SMALL - 1.5);
        widgets::paint_text(ui, caption, Align::Center, &name, font, colors(ui).text);
    }
    let response = ui.interact(frame, ui.scope_id().with(path), Sense::click());
    let label = t!("check-open-file", name = &name);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::focus_ring(ui, &response);
    if response.on_hover_text(view.path(path)).clicked() {
        view.send(DesktopCommand::Open(path.to_owned()));
    }
}
