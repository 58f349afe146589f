//! A card: a sentence about some copies, a look at them, and the buttons that deal with them.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Color32, FontId, Id, Label, Layout, Popup, Rect, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::samples;
use crate::gui::menus;
use crate::gui::theme::{self, BODY, CARD_RADIUS, CONTROL_HEIGHT, GAP, RADIUS, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Button, Icon, button};
use crate::messages::{self, t};
use crate::model::{FileId, Tree};
use crate::review::Command;

const MARGIN: f32 = 14.0;
const BADGE: f32 = 34.0;
/// Three lines.
const WORDS_HEIGHT: f32 = 56.0;
const STRIP_HEIGHT: f32 = 56.0;
const SIDES_HEIGHT: f32 = 80.0;
/// A card that is wider has its parts side by side.
const WIDEST_UPRIGHT: f32 = 840.0;

/// Where the parts of a card are.
struct Places {
    words: Rect,
    files: Rect,
    foot: Rect,
}

pub(crate) struct Card {
    icon: Icon,
    headline: String,
    detail: String,
    actions: Vec<Action>,
    /// The largest first.
    pub files: Arc<[FileId]>,
    /// Its part of the screen's headline. None for a card that promises nothing.
    pub bytes: Option<u64>,
    /// What a click on the card does.
    pub opens: Vec<Command>,
    pub sides: Option<[Side; 2]>,
    /// The folder whose verdict can be overruled from here.
    pub overrulable: Option<PathBuf>,
    /// It never folds away.
    pub is_pinned: bool,
}

pub(crate) struct Action {
    pub label: String,
    /// Tells it from like buttons, for a screen reader.
    pub about: String,
    pub command: Command,
}

/// One of two folders that share files.
pub(crate) struct Side {
    pub name: String,
    pub path: String,
    pub remove: Option<Action>,
}

pub(crate) fn button_about(label: &str, about: &str) -> Button {
    button(label).named(t!("card-button-name", label = label, about = about))
}

impl Card {
    pub(crate) fn new(icon: Icon, headline: String, facts: &[String]) -> Self {
        Self {
            icon,
            headline,
            detail: facts.join(widgets::DOT),
            actions: Vec::new(),
            files: Arc::default(),
            bytes: None,
            opens: Vec::new(),
            sides: None,
            overrulable: None,
            is_pinned: false,
        }
    }

    pub(crate) fn promising(self, files: Arc<[FileId]>, bytes: u64) -> Self {
        Self {
            files,
            bytes: Some(bytes),
            ..self
        }
    }

    /// The first button is the main one, and a click on the card does the same unless it is told otherwise.
    pub(crate) fn with_button(mut self, label: String, about: String, command: Command) -> Self {
        if self.opens.is_empty() && !self.files.is_empty() {
            self.opens.push(command.clone());
        }
        self.actions.push(Action {
            label,
            about,
            command,
        });
        self
    }

    fn lies_flat(&self, width: f32) -> bool {
        width > WIDEST_UPRIGHT && self.sides.is_none()
    }

    fn places(&self, card: Rect) -> Places {
        let room = card.shrink(MARGIN);
        if self.lies_flat(card.width()) {
            let buttons = self.actions.len() + usize::from(self.overrulable.is_some());
            let words = room.with_max_x(room.left() + (room.width() * 0.38).min(480.0));
            let foot = room.with_min_x(room.right() - 110.0 - 175.0 * buttons as f32);
            let files = room
                .with_min_x(words.right() + MARGIN)
                .with_max_x(foot.left());
            return Places { words, files, foot };
        }
        let words = room.with_max_y(room.top() + WORDS_HEIGHT);
        let foot = room.with_min_y(room.bottom() - CONTROL_HEIGHT);
        let files = room
            .with_min_y(words.bottom() + GAP - 2.0)
            .with_max_y(foot.top() - GAP - 2.0);
        Places { words, files, foot }
    }

    pub(crate) fn height(&self, width: f32) -> f32 {
        if self.lies_flat(width) {
            return 2.0 * MARGIN + WORDS_HEIGHT;
        }
        let middle = if self.sides.is_some() {
            SIDES_HEIGHT + 2.0 * GAP
        } else if self.files.is_empty() {
            0.0
        } else {
            STRIP_HEIGHT + 2.0 * GAP
        };
        2.0 * MARGIN + WORDS_HEIGHT + middle + CONTROL_HEIGHT
    }

    /// Says whether the card itself was clicked.
    pub(crate) fn show(
        &self,
        ui: &mut Ui,
        view: &mut View,
        tree: &Tree,
        rect: Rect,
        id: Id,
    ) -> bool {
        let is_clicked = self.ground(ui, rect, id);
        if is_clicked {
            view.commands.extend(self.opens.iter().cloned());
        }
        let Places { words, files, foot } = self.places(rect);
        self.words(ui, words, id);
        match &self.sides {
            Some(sides) => show_sides(ui, view, sides, files, id),
            None => samples::show(ui, view, tree, &self.files, files),
        }
        let layout = Layout::right_to_left(Align::Center);
        let mut foot = part(ui, foot, layout, id.with("foot"));
        self.buttons(&mut foot, view);
        if self.lies_flat(rect.width()) {
            foot.add_space(GAP);
            self.amount(&mut foot, view, tree);
        } else {
            widgets::from_left(&mut foot, |ui| self.amount(ui, view, tree));
        }
        is_clicked
    }

    fn ground(&self, ui: &Ui, rect: Rect, id: Id) -> bool {
        // Tab stops at the buttons, and at the card only where it has none.
        let sense = if self.actions.is_empty() {
            Sense::click()
        } else if self.opens.is_empty() {
            Sense::hover()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(rect, id, sense);
        let colors = colors(ui);
        let mut edge = Stroke::new(1.0, colors.line);
        if sense.senses_click() {
            let name = || t!("card-open", headline = &self.headline);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            if response.hovered() {
                edge = Stroke::new(1.5, colors.accent);
            }
        }
        ui.painter()
            .rect(rect, CARD_RADIUS, colors.surface, edge, StrokeKind::Inside);
        widgets::focus_ring(ui, &response);
        response.clicked()
    }

    fn words(&self, ui: &mut Ui, room: Rect, id: Id) {
        let colors = colors(ui);
        let badge = Rect::from_min_size(room.min, vec2(BADGE, BADGE));
        let (fill, ink) = match self.bytes {
            Some(_) => (colors.tint, colors.accent),
            None => (colors.raised, colors.weak),
        };
        ui.painter().rect_filled(badge, 9, fill);
        widgets::paint_icon(ui, badge.center(), self.icon, 18.0, ink);
        let room = room.with_min_x(badge.right() + 10.0);
        let mut ui = part(ui, room, Layout::top_down(Align::Min), id.with("words"));
        ui.spacing_mut().item_spacing.y = 2.0;
        let used = lines(&mut ui, &self.headline, theme::strong(BODY), colors.text, 2);
        let rows = if used > BODY * 2.0 { 1 } else { 2 };
        let font = theme::regular(SMALL);
        lines(&mut ui, &self.detail, font, colors.weak, rows);
    }

    fn buttons(&self, ui: &mut Ui, view: &mut View) {
        for action in &self.actions {
            if button_about(&action.label, &action.about).clicked(ui) {
                view.send(action.command.clone());
            }
        }
        if let Some(folder) = &self.overrulable {
            let opener = button_about(&t!("card-treat-as"), &view.path(folder));
            Popup::menu(&opener.show(ui)).show(|ui| menus::overrule(ui, view, folder));
        }
    }

    fn amount(&self, ui: &mut Ui, view: &mut View, tree: &Tree) {
        let Some(bytes) = self.bytes.filter(|&bytes| bytes > 0) else {
            return;
        };
        let size = RichText::new(messages::size(bytes)).font(theme::strong(BODY + 2.0));
        let label = ui.add(Label::new(size).truncate());
        let name = || t!("card-amount", size = messages::Size(bytes));
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        if self.sides.is_some() {
            let strip = ui.available_rect_before_wrap().shrink2(vec2(GAP, 0.0));
            samples::show(ui, view, tree, &self.files, strip);
        }
    }
}

fn part(ui: &mut Ui, rect: Rect, layout: Layout, id: Id) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect).layout(layout))
}

/// Cut after so many rows. Gives its height.
fn lines(ui: &mut Ui, text: &str, font: FontId, ink: Color32, rows: usize) -> f32 {
    let mut job = LayoutJob::simple(text.to_owned(), font, ink, ui.available_width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    let galley = ui.painter().layout_job(job);
    ui.add(Label::new(galley)).rect.height()
}

fn show_sides(ui: &mut Ui, view: &mut View, sides: &[Side; 2], room: Rect, id: Id) {
    const BETWEEN: f32 = 28.0;
    let colors = colors(ui);
    widgets::paint_icon(ui, room.center(), Icon::ArrowLeftRight, 15.0, colors.weak);
    let halves = [
        room.with_max_x(room.center().x - BETWEEN / 2.0),
        room.with_min_x(room.center().x + BETWEEN / 2.0),
    ];
    for (at, (side, half)) in sides.iter().zip(halves).enumerate() {
        ui.painter().rect_filled(half, RADIUS, colors.page);
        let layout = Layout::top_down(Align::Min);
        let mut ui = part(ui, half.shrink2(vec2(10.0, 7.0)), layout, id.with(at));
        ui.spacing_mut().item_spacing.y = 2.0;
        lines(&mut ui, &side.name, theme::strong(BODY), colors.text, 1);
        lines(&mut ui, &side.path, theme::regular(SMALL), colors.weak, 1);
        let Some(remove) = &side.remove else {
            continue;
        };
        ui.add_space(4.0);
        let name = t!(
            "card-button-name",
            label = &remove.label,
            about = &remove.about
        );
        let button = button(t!("card-remove-here")).named(name).height(26.0);
        if button.within(ui.available_width()).clicked(&mut ui) {
            view.send(remove.command.clone());
        }
    }
}
