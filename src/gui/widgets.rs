//! The small parts that every screen is built from.

use std::ops::Range;

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{
    self, Align, Align2, Color32, FontId, Frame, Id, Label, Layout, Margin, Modal, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};
pub use lucide_icons::Icon;

use super::theme::{self, BODY, CONTROL_HEIGHT, GAP, RADIUS, colors};
use crate::model::{FileKind, Tally};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// No edge until it is pointed at.
    Quiet,
    /// The tab or choice that is in force.
    Chosen,
    Danger,
}

/// A button whose accessible name is its text, without the icon's code point.
pub struct Button {
    text: String,
    name: Option<String>,
    icon: Option<Icon>,
    look: Look,
    height: f32,
    is_enabled: bool,
}

pub fn button(text: impl Into<String>) -> Button {
    Button { text: text.into(), name: None, icon: None, look: Look::Plain, height: CONTROL_HEIGHT, is_enabled: true }
}

pub fn icon_button(icon: Icon, name: impl Into<String>) -> Button {
    button("").icon(icon).named(name).look(Look::Quiet)
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// For where the text alone does not say what it acts on.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let is_enabled = self.is_enabled;
        ui.add_enabled(is_enabled, |ui: &mut Ui| self.paint(ui))
    }

    fn paint(self, ui: &mut Ui) -> Response {
        const ICON: f32 = 16.0;
        const WIDEST_TEXT: f32 = 330.0;
        let colors = colors(ui);
        let (fill, ink) = match self.look {
            Look::Primary => (colors.accent, colors.on_accent),
            Look::Danger => (colors.danger, colors.on_accent),
            Look::Chosen => (colors.tint, colors.accent),
            Look::Plain => (colors.surface, colors.text),
            Look::Quiet => (Color32::TRANSPARENT, colors.text),
        };
        let is_filled = matches!(self.look, Look::Primary | Look::Danger);
        let font = if is_filled { theme::strong(BODY) } else { theme::regular(BODY) };
        let text =
            ui.painter().layout_job(one_line(LayoutJob::simple_singleline(self.text.clone(), font, ink), WIDEST_TEXT));
        let icon_room = self.icon.map_or(0.0, |_| if self.text.is_empty() { ICON } else { ICON + 7.0 });
        let padding = if self.text.is_empty() { (self.height - ICON) / 2.0 } else { self.height * 0.36 };
        let (rect, response) =
            ui.allocate_exact_size(vec2(text.size().x + icon_room + 2.0 * padding, self.height), Sense::click());
        let name = self.name.as_deref().unwrap_or(&self.text);
        response.widget_info(|| match self.look {
            Look::Chosen => WidgetInfo::selected(Role::Button, ui.is_enabled(), true, name),
            _ => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        let fill = match (response.hovered(), self.look) {
            (true, Look::Quiet) => colors.text.gamma_multiply(0.07),
            (true, _) => {
                fill.lerp_to_gamma(colors.text, if response.is_pointer_button_down_on() { 0.16 } else { 0.07 })
            }
            (false, _) => fill,
        };
        let edge = if self.look == Look::Plain { ui.visuals().widgets.inactive.bg_stroke } else { Stroke::NONE };
        ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        self.icon.inspect(|&icon| {
            paint_icon(ui, pos2(rect.left() + padding + ICON / 2.0, rect.center().y), icon, ICON, ink)
        });
        ui.painter().galley(pos2(rect.left() + padding + icon_room, rect.center().y - text.size().y / 2.0), text, ink);
        focus_ring(ui, &response);
        if self.text.is_empty() { response.on_hover_text(name) } else { response }
    }
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS + 1,
            Stroke::new(2.0, colors(ui).accent),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

pub fn paint_icon(ui: &Ui, center: egui::Pos2, icon: Icon, size: f32, color: Color32) {
    ui.painter().text(center + vec2(0.0, 0.75), Align2::CENTER_CENTER, char::from(icon), theme::icons(size), color);
}

/// Decoration, which a screen reader passes over.
pub fn icon(ui: &mut Ui, icon: Icon, size: f32, color: Color32) {
    let (_, rect) = ui.allocate_space(vec2(size + 2.0, size + 2.0));
    paint_icon(ui, rect.center(), icon, size, color);
}

pub fn kind_icon(kind: FileKind) -> Icon {
    match kind {
        FileKind::Photo => Icon::Image,
        FileKind::Video => Icon::Film,
        FileKind::Audio => Icon::Music,
        FileKind::Document => Icon::FileText,
        FileKind::Archive => Icon::Archive,
        FileKind::Code => Icon::Code,
        FileKind::Other => Icon::File,
    }
}

pub fn title(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::strong(theme::TITLE))).wrap());
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).heading()).wrap());
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::strong(BODY))
}

pub fn weak(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).weak()).wrap())
}

pub fn caution(ui: &mut Ui, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        icon(ui, Icon::TriangleAlert, 15.0, colors(ui).caution);
        ui.add(Label::new(RichText::new(text).color(colors(ui).caution)).wrap());
    });
}

/// A one-line text field with an accessible name. Says whether Enter was pressed in it.
pub fn field(ui: &mut Ui, name: &str, hint: &str, text: &mut String, width: f32) -> (Response, bool) {
    let edit =
        TextEdit::singleline(text).id(Id::unique(name)).hint_text(hint.to_owned()).margin(Margin::symmetric(10, 0));
    let response = ui.add_sized([width, CONTROL_HEIGHT], edit.align(Align2::LEFT_CENTER)).accessible_name(name);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    (response, is_entered)
}

pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(colors(ui).surface).stroke(Stroke::new(1.0, colors(ui).line));
    let filling = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.corner_radius(theme::CARD_RADIUS).inner_margin(Margin::symmetric(16, 13)).show(ui, filling).inner
}

pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::new().fill(colors(ui).surface).inner_margin(Margin::symmetric(theme::PAGE_MARGIN, 9))
}

/// A centred column that is at most so wide.
pub fn column<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap().shrink(f32::from(theme::PAGE_MARGIN));
    let rect = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect), contents).inner
}

pub fn page(ui: &mut Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        column(ui, width, contents);
        ui.add_space(f32::from(theme::PAGE_MARGIN));
    });
}

/// A line with controls at its right end, laid out from the right, and the rest of it for `left`.
pub fn split<T>(
    ui: &mut Ui,
    height: f32,
    state: &mut T,
    left: impl FnOnce(&mut Ui, &mut T),
    right: impl FnOnce(&mut Ui, &mut T),
) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(height);
        right(ui, state);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(ui, state));
    });
}

/// A bold line over a quiet one, each cut to fit.
pub fn two_lines(ui: &mut Ui, first: &str, second: &str) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(strong(first)).truncate());
        ui.add(Label::new(RichText::new(second).weak()).truncate());
    });
}

pub fn empty_state(ui: &mut Ui, symbol: Icon, headline: &str, detail: &str) {
    column(ui, 520.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(48.0);
            icon(ui, symbol, 40.0, colors(ui).weak);
            heading(ui, headline);
            weak(ui, detail);
        });
    });
}

/// Says whether the user asked to close it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::popup(ui.style()).corner_radius(14).inner_margin(22);
    let shown =
        Modal::new(Id::unique(name)).frame(frame).backdrop_color(Color32::from_black_alpha(110)).show(ui.ctx(), |ui| {
            ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
            contents(ui);
        });
    shown.should_close()
}

pub fn progress_bar(ui: &mut Ui, fraction: Option<f32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: fraction.map(f64::from),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, "Progress")
    });
    let sweep = (ui.input(|input| input.time) * 0.4).fract() as f32 * 1.2;
    let (from, to) = fraction.map_or(((sweep - 0.2).max(0.0), sweep.min(1.0)), |done| (0.0, done));
    ui.painter().rect_filled(rect, 3, colors(ui).line);
    let part =
        Rect::from_x_y_ranges(rect.lerp_inside(vec2(from, 0.0)).x..=rect.lerp_inside(vec2(to, 0.0)).x, rect.y_range());
    ui.painter().rect_filled(part, 3, colors(ui).accent);
}

pub fn one_line(mut job: LayoutJob, width: f32) -> LayoutJob {
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    job
}

/// Paints text into a cell, cut to fit, and gives its width.
pub fn paint_job(ui: &Ui, cell: Rect, align: Align, job: LayoutJob) -> f32 {
    let galley = ui.painter().layout_job(one_line(job, cell.width()));
    let rect = Align2([align, Align::Center]).align_size_within_rect(galley.size(), cell);
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect.width()
}

pub fn paint_text(ui: &Ui, cell: Rect, align: Align, text: impl Into<String>, font: FontId, color: Color32) -> f32 {
    paint_job(ui, cell, align, LayoutJob::single_section(text.into(), TextFormat::simple(font, color)))
}

/// Draws only the rows in view, and gives their range.
///
/// `ScrollArea::show_rows` places rows in `f32` from the top of the list, which makes them jitter a million rows down.
pub fn rows(
    ui: &mut Ui,
    area: ScrollArea,
    count: usize,
    height: f32,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) -> Range<usize> {
    let shown = area.auto_shrink(false).show_viewport(ui, |ui, viewport| {
        ui.set_height(count as f32 * height);
        let (top, offset) = (ui.clip_rect().top(), f64::from(viewport.top().max(0.0)));
        let first = (offset / f64::from(height)) as usize;
        let range = first.min(count)..count.min(first + (viewport.height() / height) as usize + 2);
        for at in range.clone() {
            let y = top + (at as f64 * f64::from(height) - offset) as f32;
            row(ui, at, Rect::from_x_y_ranges(ui.max_rect().x_range(), y..=y + height));
        }
        range
    });
    shown.inner
}

/// Lays out ordinary widgets in one row of `rows`.
pub fn in_row(ui: &mut Ui, rect: Rect, key: impl std::hash::Hash + std::fmt::Debug, contents: impl FnOnce(&mut Ui)) {
    let builder = UiBuilder::new()
        .id_salt(key)
        .max_rect(rect.shrink2(vec2(GAP, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(builder));
}

pub fn paint_tick(ui: &Ui, center: egui::Pos2, is_ticked: bool, is_hovered: bool) {
    let (rect, colors) = (Rect::from_center_size(center, vec2(17.0, 17.0)), colors(ui));
    let edge = if is_ticked || is_hovered { colors.accent } else { colors.outline };
    ui.painter().rect(
        rect,
        4,
        if is_ticked { colors.accent } else { colors.surface },
        Stroke::new(1.3, edge),
        StrokeKind::Inside,
    );
    if is_ticked {
        let points = [vec2(-4.0, 0.2), vec2(-1.2, 3.0), vec2(4.0, -3.0)].map(|offset| center + offset);
        ui.painter().line(points.into(), Stroke::new(2.0, colors.on_accent));
    }
}

/// A tick box with a label, in the look of the table's.
pub fn checkbox(ui: &mut Ui, is_ticked: &mut bool, label: &str) -> Response {
    let (response, center) = option(ui, Role::CheckBox, *is_ticked, label, colors(ui).text);
    *is_ticked ^= response.clicked();
    paint_tick(ui, center, *is_ticked, response.hovered());
    response
}

pub fn radio<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: &str, ink: Color32) {
    let (response, center) = option(ui, Role::RadioButton, *current == value, label, ink);
    let is_chosen = response.clicked() || *current == value;
    let edge = if is_chosen || response.hovered() { colors(ui).accent } else { colors(ui).outline };
    ui.painter().circle_stroke(center, 8.0, (1.3, edge));
    if is_chosen {
        ui.painter().circle_filled(center, 4.5, edge);
        *current = value;
    }
}

/// The label and the focus ring of an option, and the middle of the room for its mark.
fn option(ui: &mut Ui, role: Role, is_set: bool, label: &str, ink: Color32) -> (Response, egui::Pos2) {
    let room = if ui.layout().main_wrap() || ui.available_width() < 60.0 {
        f32::INFINITY
    } else {
        ui.available_width() - 30.0
    };
    let text = ui.painter().layout_job(one_line(
        LayoutJob::simple_singleline(label.into(), theme::regular(BODY), ink),
        if role == Role::CheckBox { room } else { f32::INFINITY },
    ));
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 30.0, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_set, label));
    ui.painter().galley(rect.left_center() + vec2(27.0, -text.size().y / 2.0), text, ink);
    focus_ring(ui, &response);
    (response, rect.left_center() + vec2(10.0, 0.0))
}

/// A field for a path with a button beside it. Gives what was typed once it is entered.
pub fn path_entry(ui: &mut Ui, name: &str, hint: &str, typed: &mut String, verb: &str) -> Option<std::path::PathBuf> {
    let entry = |ui: &mut Ui| {
        let verb_width =
            ui.painter().layout_no_wrap(verb.into(), theme::regular(BODY), Color32::PLACEHOLDER).size().x + 24.0;
        let (_, is_entered) = field(ui, name, hint, typed, ui.available_width() - verb_width - GAP);
        button(verb).enabled(!typed.trim().is_empty()).clicked(ui) || is_entered
    };
    (ui.horizontal_top(entry).inner && !typed.trim().is_empty()).then(|| std::mem::take(typed).into())
}

/// Folders with what each holds. Past `most` lines, the last one sums up the rest.
pub fn folder_lines(ui: &mut Ui, mut folders: impl ExactSizeIterator<Item = (String, Tally)>, most: usize) {
    let shown = if folders.len() > most { most - 1 } else { most };
    let mut lines: Vec<_> = folders.by_ref().take(shown).collect();
    lines.extend(
        (folders.len() > 0)
            .then(|| (text::count(folders.len(), "other folder"), folders.map(|(_, tally)| tally).sum())),
    );
    ui.spacing_mut().item_spacing.y = 2.0;
    for (name, tally) in lines {
        let label = |ui: &mut Ui, _: &mut ()| {
            icon(ui, Icon::Folder, 15.0, colors(ui).weak);
            ui.add(Label::new(name).truncate());
        };
        let figures = format!("{}, {}", text::count(tally.files, "file"), text::size(tally.bytes));
        split(ui, 22.0, &mut (), label, |ui, _| drop(ui.label(RichText::new(figures).weak())));
    }
}

/// A button that opens a menu of choices. The first is the usual one.
pub fn choose<T: Clone + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: Vec<(T, String)>) {
    let current = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0);
    let opener = button(&choices[current].1).icon(Icon::ChevronDown).named(format!("{name}: {}", choices[current].1));
    egui::Popup::menu(&opener.look(if current == 0 { Look::Plain } else { Look::Chosen }).height(28.0).show(ui)).show(
        |ui| {
            for (choice, label) in choices {
                ui.selectable_value(value, choice, label);
            }
        },
    );
}
