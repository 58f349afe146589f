//! The options on the Start screen.

use eframe::egui::{TextEdit, Ui};

use super::View;
use super::theme::{CONTROL_HEIGHT, colors};
use super::widgets::{self, Icon, Look, button};
use crate::model::Algorithm;
use crate::review::Command;
use crate::store::settings::Preferences;
use crate::{input, text};

#[derive(Default)]
pub struct Options {
    is_open: bool,
    /// What is being typed, which a snapshot may lag behind.
    draft: Option<Preferences>,
}

impl Options {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let icon = if self.is_open {
            Icon::ChevronDown
        } else {
            Icon::ChevronRight
        };
        self.is_open ^= button("Options")
            .icon(icon)
            .look(Look::Quiet)
            .enabled(view.review.is_ready)
            .clicked(ui);
        let saved = &view.review.settings.preferences;
        if !self.is_open {
            return self.draft = None;
        }
        let draft = self.draft.get_or_insert_with(|| saved.clone());
        (draft.theme, draft.matching, draft.keep_rules) =
            (saved.theme, saved.matching, saved.keep_rules.clone());
        let before = draft.clone();
        widgets::card(ui, |ui| form(ui, view, draft));
        if *draft != before {
            view.send(Command::SetPreferences(draft.clone()));
        }
    }
}

fn line(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.set_min_height(CONTROL_HEIGHT);
        let used = ui.label(label).rect.width();
        ui.add_space(132.0 - used);
        contents(ui);
    });
}

fn form(ui: &mut Ui, view: &mut View, draft: &mut Preferences) {
    ui.spacing_mut().item_spacing.y = 4.0;
    line(ui, "File size", |ui| {
        widgets::field(ui, "Smallest size", "1 byte", &mut draft.min_size, 110.0);
        ui.label("to");
        widgets::field(ui, "Largest size", "any size", &mut draft.max_size, 110.0);
    });
    line(ui, "Skip", |ui| {
        let patterns = TextEdit::multiline(&mut draft.excludes)
            .hint_text("One pattern a line, such as *.iso or ~/Work");
        ui.add(
            patterns
                .desired_rows(1)
                .desired_width(f32::INFINITY)
                .margin(8),
        )
        .accessible_name("Patterns to skip");
    });
    line(ui, "Reach", |ui| {
        widgets::checkbox(
            ui,
            &mut draft.everything,
            "Hidden folders, dependencies and bundles",
        );
        widgets::checkbox(ui, &mut draft.one_file_system, "One drive only");
    });
    line(ui, "Prove copies with", |ui| {
        for algorithm in Algorithm::ALL {
            widgets::radio(
                ui,
                &mut draft.algorithm,
                algorithm,
                algorithm.label(),
                colors(ui).text,
            );
        }
    });
    line(ui, "Index", |ui| {
        draft.no_index ^= widgets::checkbox(
            ui,
            &mut !draft.no_index,
            "Remember files, for quick rescans",
        )
        .clicked();
        if button(format!(
            "Clear index ({})",
            text::size(view.review.index_bytes)
        ))
        .named("Clear index")
        .clicked(ui)
        {
            view.send(Command::ClearIndex);
        }
    });
    for typed in [&draft.min_size, &draft.max_size]
        .into_iter()
        .filter(|typed| !typed.trim().is_empty())
    {
        input::size(typed)
            .err()
            .inspect(|error| widgets::caution(ui, error.to_string()));
    }
}
