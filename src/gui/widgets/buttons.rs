//! Buttons, whose accessible name is their text without the icon's code point.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Color32, Galley, Id, Layout, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use lucide_icons::Icon;

use super::icons::{chevron, paint_icon};
use super::labels::one_line;
use super::{focus_ring, lead};
use crate::gui::theme::{self, BODY, CONTROL_HEIGHT, RADIUS, colors};

const ICON_SIZE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Primary,
    Plain,
    /// No edge until it is pointed at.
    Quiet,
    /// The tab or choice that is in force.
    Chosen,
    Danger,
}

pub(crate) struct Button {
    text: String,
    name: Option<String>,
    icon: Option<Icon>,
    look: Look,
    height: f32,
    widest_text: f32,
    is_enabled: bool,
    leads: bool,
}

pub(crate) fn button(text: impl Into<String>) -> Button {
    Button {
        text: text.into(),
        name: None,
        icon: None,
        look: Look::Plain,
        height: CONTROL_HEIGHT,
        widest_text: f32::INFINITY,
        is_enabled: true,
        leads: false,
    }
}

/// Its name is also its tooltip.
pub(crate) fn icon_button(icon: Icon, name: String) -> Button {
    button("").icon(icon).named(name).look(Look::Quiet)
}

/// A button that folds something away, and remembers how it was left. Says whether it is open.
pub(crate) fn disclosure(ui: &mut Ui, id: &'static str, label: String) -> bool {
    let key = Id::unique(id);
    let mut is_open = ui.data(|data| data.get_temp(key)).unwrap_or(false);
    let toggle = button(label).icon(chevron(is_open)).look(Look::Quiet);
    if toggle.height(28.0).clicked(ui) {
        is_open = !is_open;
        ui.data_mut(|data| data.insert_temp(key, is_open));
    }
    is_open
}

/// What these buttons would leave of the line. Their widths depend on the language.
pub(crate) fn room_beside<'a>(ui: &Ui, buttons: impl IntoIterator<Item = &'a Button>) -> f32 {
    let mut room = ui.available_size_before_wrap().x;
    for button in buttons {
        room -= button.width(&button.galley(ui)) + ui.spacing().item_spacing.x;
    }
    room.max(0.0)
}

/// Within `from_right`, buttons that Tab takes from left to right. Says which were clicked.
pub(crate) fn in_reading_order<const N: usize>(
    ui: &mut Ui,
    buttons: [impl Into<Option<Button>>; N],
) -> [bool; N] {
    let buttons: [Option<Button>; N] = buttons.map(Into::into);
    let mut size = vec2(-ui.spacing().item_spacing.x, 0.0);
    for button in buttons.iter().flatten() {
        size.x += button.width(&button.galley(ui)) + ui.spacing().item_spacing.x;
        size.y = size.y.max(button.height);
    }
    let show = |ui: &mut Ui, button: Option<Button>| {
        let Some(button) = button else {
            // Or else the focus would pass to another button when this one comes or goes.
            ui.skip_ahead_auto_ids(1);
            return false;
        };
        button.clicked(ui)
    };
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(size, layout, |ui| buttons.map(|it| show(ui, it)))
        .inner
}

impl Button {
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// For where the text alone does not say what it acts on.
    pub(crate) fn named(self, name: String) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// For a text that holds names or paths, which can be of any length.
    pub(crate) fn shortened(self) -> Self {
        Self {
            widest_text: 330.0,
            ..self
        }
    }

    /// Cuts its text, so that the whole is no wider than this.
    pub(crate) fn within(self, width: f32) -> Self {
        Self {
            widest_text: width - self.icon_room() - 2.0 * self.padding(),
            ..self
        }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// It gets the focus when nothing else has it, so pressing it must remove nothing.
    pub(crate) fn leads(self) -> Self {
        Self {
            leads: true,
            ..self
        }
    }

    pub(crate) fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.is_enabled, |ui: &mut Ui| self.add(ui))
    }

    fn add(&self, ui: &mut Ui) -> Response {
        let text = self.galley(ui);
        let (_, response) =
            ui.allocate_exact_size(vec2(self.width(&text), self.height), Sense::click());
        let name = self.name.as_deref().unwrap_or(&self.text);
        response.widget_info(|| match self.look {
            Look::Chosen => WidgetInfo::selected(Role::Button, ui.is_enabled(), true, name),
            _ => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        self.paint(ui, &response, text);
        focus_ring(ui, &response);
        if self.leads {
            lead(ui, &response);
        }
        if self.text.is_empty() {
            return response.on_hover_text(name);
        }
        response
    }

    fn paint(&self, ui: &Ui, response: &Response, text: Arc<Galley>) {
        let edge = match self.look {
            Look::Plain => ui.visuals().widgets.inactive.bg_stroke,
            _ => Stroke::NONE,
        };
        let fill = self.fill(ui, response);
        ui.painter()
            .rect(response.rect, RADIUS, fill, edge, StrokeKind::Inside);
        let start = response.rect.left_center() + vec2(self.padding(), 0.0);
        let ink = self.ink(ui);
        if let Some(icon) = self.icon {
            paint_icon(ui, start + vec2(ICON_SIZE / 2.0, 0.0), icon, ICON_SIZE, ink);
        }
        let corner = start + vec2(self.icon_room(), -text.size().y / 2.0);
        ui.painter().galley(corner, text, ink);
    }

    fn galley(&self, ui: &Ui) -> Arc<Galley> {
        let font = match self.look {
            Look::Primary | Look::Danger => theme::strong(BODY),
            _ => theme::regular(BODY),
        };
        let job = LayoutJob::simple_singleline(self.text.clone(), font, self.ink(ui));
        ui.painter().layout_job(one_line(job, self.widest_text))
    }

    fn width(&self, text: &Galley) -> f32 {
        text.size().x + self.icon_room() + 2.0 * self.padding()
    }

    fn icon_room(&self) -> f32 {
        match self.icon {
            None => 0.0,
            Some(_) if self.text.is_empty() => ICON_SIZE,
            Some(_) => ICON_SIZE + 7.0,
        }
    }

    fn padding(&self) -> f32 {
        if self.text.is_empty() {
            (self.height - ICON_SIZE) / 2.0
        } else {
            self.height * 0.36
        }
    }

    fn ink(&self, ui: &Ui) -> Color32 {
        match self.look {
            Look::Primary | Look::Danger => colors(ui).on_accent,
            Look::Chosen => colors(ui).accent,
            Look::Plain | Look::Quiet => colors(ui).text,
        }
    }

    fn fill(&self, ui: &Ui, response: &Response) -> Color32 {
        let colors = colors(ui);
        let at_rest = match self.look {
            Look::Primary => colors.accent,
            Look::Danger => colors.danger,
            Look::Chosen => colors.tint,
            Look::Plain => colors.surface,
            Look::Quiet => Color32::TRANSPARENT,
        };
        if !response.hovered() {
            at_rest
        } else if self.look == Look::Quiet {
            colors.text.gamma_multiply(0.07)
        } else if response.is_pointer_button_down_on() {
            at_rest.lerp_to_gamma(colors.text, 0.16)
        } else {
            at_rest.lerp_to_gamma(colors.text, 0.07)
        }
    }
}
