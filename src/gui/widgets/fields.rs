//! One-line text fields.

use eframe::egui::{Align2, Id, Key, Margin, Response, TextEdit, Ui};

use super::buttons::{button, room_beside};
use super::{lead, reveal};
use crate::gui::theme::CONTROL_HEIGHT;

pub(crate) struct Field {
    id: Id,
    pub name: String,
    hint: Option<String>,
    is_masked: bool,
    leads: bool,
}

/// `id` is the same in every language. `name` is for screen readers, and is the hint unless there is another.
pub(crate) fn field(id: &'static str, name: String) -> Field {
    Field {
        id: Id::unique(id),
        name,
        hint: None,
        is_masked: false,
        leads: false,
    }
}

impl Field {
    pub(crate) fn hint(self, hint: String) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// For a secret, which is then neither drawn, read out nor copied.
    pub(crate) fn masked(self) -> Self {
        Self {
            is_masked: true,
            ..self
        }
    }

    /// It gets the focus when nothing else has it.
    pub(crate) fn leads(self) -> Self {
        Self {
            leads: true,
            ..self
        }
    }

    pub(crate) fn show(self, ui: &mut Ui, text: &mut String, width: f32) -> Response {
        // egui would let Undo bring back a secret that was typed long ago.
        if self.is_masked
            && let Some(mut state) = TextEdit::load_state(ui.ctx(), self.id)
        {
            state.clear_undoer();
            state.store(ui.ctx(), self.id);
        }
        let edit = TextEdit::singleline(text)
            .id(self.id)
            .password(self.is_masked)
            .hint_text(self.hint.unwrap_or_else(|| self.name.clone()))
            .margin(Margin::symmetric(10, 0))
            .align(Align2::LEFT_CENTER);
        let response = ui.add_sized([width, CONTROL_HEIGHT], edit);
        reveal(ui, &response, response.rect);
        if self.leads {
            lead(ui, &response);
        }
        response.accessible_name(self.name)
    }

    /// Fills the line, with a button beside it. Takes what was typed once it is entered.
    pub(crate) fn entry(self, ui: &mut Ui, typed: &mut String, verb: String) -> Option<String> {
        let mut is_entered = false;
        ui.horizontal_top(|ui| {
            let submit = button(verb);
            let width = room_beside(ui, [&submit]);
            let field = self.show(ui, typed, width);
            is_entered = submit.enabled(!typed.trim().is_empty()).clicked(ui)
                || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        });
        if !is_entered || typed.trim().is_empty() {
            return None;
        }
        Some(std::mem::take(typed))
    }
}
