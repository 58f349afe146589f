//! What exists only in the folder, as a tree in which a tick saves a file.

use eframe::egui::{Align, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::gui::theme::{self, BODY, GAP, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::gui::{paths, thumbnail};
use crate::judge::Sort;
use crate::messages::{self, t};
use crate::report::merging;
use crate::review::{Checklist, FolderCommand, Heading, Line};

const LINE_HEIGHT: f32 = 32.0;
const INDENT: f32 = 16.0;
const DEEPEST_INDENT: usize = 8;
const FIGURES_WIDTH: f32 = 130.0;

/// `chosen` is the item that the preview shows.
pub(crate) fn show(ui: &mut Ui, view: &mut View, list: &Checklist, chosen: &mut Option<usize>) {
    if list.lines.is_empty() {
        widgets::weak(ui, t!("sort-no-match"));
        return;
    }
    let area = widgets::scroll_area(ui.available_height()).id_salt("only here");
    widgets::rows(ui, area, list.lines.len(), LINE_HEIGHT, |ui, at, rect| {
        let line = &list.lines[at];
        let row = Row { list, line, rect };
        row.show(ui, view, chosen);
    });
}

struct Row<'a> {
    list: &'a Checklist,
    line: &'a Line,
    rect: Rect,
}

impl Row<'_> {
    fn heading(&self) -> &Heading {
        &self.list.node(self.line).heading
    }

    /// The square so many places from the line's indented start.
    fn slot(&self, place: f32) -> Rect {
        let depth = self.list.node(self.line).depth.min(DEEPEST_INDENT);
        let x = self.rect.left() + depth as f32 * INDENT + 12.0 + place * 24.0;
        Rect::from_center_size(pos2(x, self.rect.center().y), vec2(24.0, 24.0))
    }

    fn name(&self, view: &View) -> String {
        match self.heading() {
            Heading::Sort(sort) => merging::of_sort(*sort, self.line.total.files),
            Heading::Folder(path) => view.path(path),
            Heading::File(item) => {
                let path = &self.list.inventory.items[*item].step.path;
                paths::name(path.file_name().unwrap_or_default())
            }
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, chosen: &mut Option<usize>) {
        let name = self.name(view);
        let item = match self.heading() {
            Heading::File(item) => Some(*item),
            _ => None,
        };
        let id = ui.scope_id().with(self.line.node);
        let response = ui.interact(self.rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if item.is_some() && item == *chosen {
            ui.painter().rect_filled(self.rect, 6, colors(ui).tint);
        } else if response.hovered() {
            ui.painter().rect_filled(self.rect, 6, colors(ui).page);
        }
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            match item {
                Some(_) => *chosen = item,
                None => view.send(FolderCommand::Fold(self.line.node)),
            }
        }
        if item.is_none() {
            let chevron = widgets::chevron(self.line.is_open);
            widgets::paint_icon(ui, self.slot(0.0).center(), chevron, 15.0, colors(ui).weak);
        }
        if self.tick_box(ui, &name).clicked() {
            let items = self.list.items_of(self.line).to_vec();
            view.send(FolderCommand::Tick(items, !self.is_ticked()));
        }
        self.picture(ui, view);
        self.words(ui, name);
    }

    fn is_ticked(&self) -> bool {
        self.line.ticked == self.line.total.files
    }

    fn tick_box(&self, ui: &Ui, name: &str) -> Response {
        let slot = self.slot(1.0);
        let id = ui.scope_id().with((self.line.node, "tick"));
        let response = ui.interact(slot, id, Sense::click());
        let label = t!("sort-tick", name = name);
        response
            .widget_info(|| WidgetInfo::selected(Role::CheckBox, true, self.is_ticked(), &label));
        widgets::paint_tick(ui, slot.center(), self.is_ticked(), response.hovered());
        if self.line.ticked > 0 && !self.is_ticked() {
            let dash = slot.shrink(8.0).x_range();
            let stroke = Stroke::new(2.0, colors(ui).accent);
            ui.painter().hline(dash, slot.center().y, stroke);
        }
        widgets::focus_ring(ui, &response);
        response
    }

    fn picture(&self, ui: &Ui, view: &mut View) {
        let slot = self.slot(2.25);
        let (icon, ink) = match self.heading() {
            Heading::Sort(Sort::Personal) => (Icon::User, colors(ui).accent),
            Heading::Sort(Sort::ProgramData) => (Icon::Settings, colors(ui).accent),
            Heading::Sort(Sort::Cache) => (Icon::Hourglass, colors(ui).weak),
            Heading::Folder(_) => (Icon::Folder, colors(ui).weak),
            Heading::File(item) => {
                let path = &self.list.inventory.items[*item].step.path;
                thumbnail::paint(ui, view, path, slot.expand2(vec2(4.0, 1.0)));
                return;
            }
        };
        widgets::paint_icon(ui, slot.center(), icon, 18.0, ink);
    }

    fn words(&self, ui: &Ui, name: String) {
        let total = self.line.total;
        let (font, figures) = match self.heading() {
            Heading::Sort(_) => (theme::strong(BODY), messages::size(total.bytes)),
            Heading::Folder(_) => (theme::regular(BODY), merging::amount(total)),
            Heading::File(_) => (theme::regular(BODY), messages::size(total.bytes)),
        };
        let mut cell = self.rect.shrink2(vec2(GAP + 4.0, 0.0));
        cell.min.x = cell.right() - FIGURES_WIDTH;
        let small = theme::regular(SMALL);
        let taken = widgets::paint_text(ui, cell, Align::Max, figures, small, colors(ui).weak);
        cell.min.x = self.slot(2.25).right() + GAP + 2.0;
        cell.max.x -= taken + GAP;
        let ink = match self.line.ticked {
            0 => colors(ui).weak,
            _ => colors(ui).text,
        };
        widgets::paint_text(ui, cell, Align::Min, name, font, ink);
    }
}
