//! Buttons, fields and options. Each has a role and a name for screen readers, and shows its focus.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, Align2, Color32, Id, Margin, Rect, Response, Role, Sense, Stroke, StrokeKind, TextEdit,
    Ui, WidgetInfo, pos2, vec2,
};

use super::{Icon, one_line, paint_icon};
use crate::gui::theme::{self, BODY, CONTROL_HEIGHT, GAP, RADIUS, colors};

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
    Button {
        text: text.into(),
        name: None,
        icon: None,
        look: Look::Plain,
        height: CONTROL_HEIGHT,
        is_enabled: true,
    }
}

pub fn icon_button(icon: Icon, name: impl Into<String>) -> Button {
    button("").icon(icon).named(name).look(Look::Quiet)
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// For where the text alone does not say what it acts on.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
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
        let font = if is_filled {
            theme::strong(BODY)
        } else {
            theme::regular(BODY)
        };
        let text = ui.painter().layout_job(one_line(
            LayoutJob::simple_singleline(self.text.clone(), font, ink),
            WIDEST_TEXT,
        ));
        let icon_room = self.icon.map_or(0.0, |_| {
            if self.text.is_empty() {
                ICON
            } else {
                ICON + 7.0
            }
        });
        let padding = if self.text.is_empty() {
            (self.height - ICON) / 2.0
        } else {
            self.height * 0.36
        };
        let (rect, response) = ui.allocate_exact_size(
            vec2(text.size().x + icon_room + 2.0 * padding, self.height),
            Sense::click(),
        );
        let name = self.name.as_deref().unwrap_or(&self.text);
        response.widget_info(|| match self.look {
            Look::Chosen => WidgetInfo::selected(Role::Button, ui.is_enabled(), true, name),
            _ => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        let fill = match (response.hovered(), self.look) {
            (true, Look::Quiet) => colors.text.gamma_multiply(0.07),
            (true, _) => fill.lerp_to_gamma(
                colors.text,
                if response.is_pointer_button_down_on() {
                    0.16
                } else {
                    0.07
                },
            ),
            (false, _) => fill,
        };
        let edge = if self.look == Look::Plain {
            ui.visuals().widgets.inactive.bg_stroke
        } else {
            Stroke::NONE
        };
        ui.painter()
            .rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        self.icon.inspect(|&icon| {
            paint_icon(
                ui,
                pos2(rect.left() + padding + ICON / 2.0, rect.center().y),
                icon,
                ICON,
                ink,
            )
        });
        ui.painter().galley(
            pos2(
                rect.left() + padding + icon_room,
                rect.center().y - text.size().y / 2.0,
            ),
            text,
            ink,
        );
        focus_ring(ui, &response);
        if self.text.is_empty() {
            response.on_hover_text(name)
        } else {
            response
        }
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

/// A one-line text field with an accessible name. Says whether Enter was pressed in it.
pub fn field(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    text: &mut String,
    width: f32,
) -> (Response, bool) {
    let edit = TextEdit::singleline(text)
        .id(Id::unique(name))
        .hint_text(hint.to_owned())
        .margin(Margin::symmetric(10, 0));
    let response = ui
        .add_sized([width, CONTROL_HEIGHT], edit.align(Align2::LEFT_CENTER))
        .accessible_name(name);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    (response, is_entered)
}

pub fn paint_tick(ui: &Ui, center: egui::Pos2, is_ticked: bool, is_hovered: bool) {
    let (rect, colors) = (Rect::from_center_size(center, vec2(17.0, 17.0)), colors(ui));
    let edge = if is_ticked || is_hovered {
        colors.accent
    } else {
        colors.outline
    };
    ui.painter().rect(
        rect,
        4,
        if is_ticked {
            colors.accent
        } else {
            colors.surface
        },
        Stroke::new(1.3, edge),
        StrokeKind::Inside,
    );
    if is_ticked {
        let points =
            [vec2(-4.0, 0.2), vec2(-1.2, 3.0), vec2(4.0, -3.0)].map(|offset| center + offset);
        ui.painter()
            .line(points.into(), Stroke::new(2.0, colors.on_accent));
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
    let edge = if is_chosen || response.hovered() {
        colors(ui).accent
    } else {
        colors(ui).outline
    };
    ui.painter().circle_stroke(center, 8.0, (1.3, edge));
    if is_chosen {
        ui.painter().circle_filled(center, 4.5, edge);
        *current = value;
    }
}

/// The label and the focus ring of an option, and the middle of the room for its mark.
fn option(
    ui: &mut Ui,
    role: Role,
    is_set: bool,
    label: &str,
    ink: Color32,
) -> (Response, egui::Pos2) {
    let room = if ui.layout().main_wrap() || ui.available_width() < 60.0 {
        f32::INFINITY
    } else {
        ui.available_width() - 30.0
    };
    let text = ui.painter().layout_job(one_line(
        LayoutJob::simple_singleline(label.into(), theme::regular(BODY), ink),
        if role == Role::CheckBox {
            room
        } else {
            f32::INFINITY
        },
    ));
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 30.0, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_set, label));
    ui.painter().galley(
        rect.left_center() + vec2(27.0, -text.size().y / 2.0),
        text,
        ink,
    );
    focus_ring(ui, &response);
    (response, rect.left_center() + vec2(10.0, 0.0))
}

/// A field for a path with a button beside it. Gives what was typed once it is entered.
pub fn path_entry(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    typed: &mut String,
    verb: &str,
) -> Option<std::path::PathBuf> {
    let entry = |ui: &mut Ui| {
        let verb_width = ui
            .painter()
            .layout_no_wrap(verb.into(), theme::regular(BODY), Color32::PLACEHOLDER)
            .size()
            .x
            + 24.0;
        let (_, is_entered) = field(
            ui,
            name,
            hint,
            typed,
            ui.available_width() - verb_width - GAP,
        );
        button(verb).enabled(!typed.trim().is_empty()).clicked(ui) || is_entered
    };
    (ui.horizontal_top(entry).inner && !typed.trim().is_empty())
        .then(|| std::mem::take(typed).into())
}

/// A button that opens a menu of choices. The first is the usual one.
pub fn choose<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: Vec<(T, String)>,
) {
    let current = choices
        .iter()
        .position(|(choice, _)| choice == value)
        .unwrap_or(0);
    let opener = button(&choices[current].1)
        .icon(Icon::ChevronDown)
        .named(format!("{name}: {}", choices[current].1));
    egui::Popup::menu(
        &opener
            .look(if current == 0 {
                Look::Plain
            } else {
                Look::Chosen
            })
            .height(28.0)
            .show(ui),
    )
    .show(|ui| {
        for (choice, label) in choices {
            ui.selectable_value(value, choice, label);
        }
    });
}
