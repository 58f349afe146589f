//! A card: a sentence about some copies, and the buttons that deal with them.

use std::path::PathBuf;

use eframe::egui::{Label, Popup, RichText, Ui};

use crate::gui::menus;
use crate::gui::theme::colors;
use crate::gui::view::View;
use crate::gui::widgets::{self, Button, Icon, Look, button};
use crate::messages::t;
use crate::review::Command;

/// Past the icon.
const WORDS_INDENT: f32 = 34.0;

pub(crate) struct Card {
    icon: Icon,
    headline: String,
    detail: String,
    actions: Vec<Action>,
    /// A third line, for paths that the others have no room for.
    pub places: Option<String>,
    /// The folder whose verdict can be overruled from here.
    pub overrulable: Option<PathBuf>,
}

struct Action {
    label: String,
    about: String,
    command: Command,
}

/// `about` tells it from like buttons, for a screen reader.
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
            places: None,
            overrulable: None,
        }
    }

    pub(crate) fn with_button(mut self, label: String, about: String, command: Command) -> Self {
        self.actions.push(Action {
            label,
            about,
            command,
        });
        self
    }

    pub(crate) fn show(&self, ui: &mut Ui, view: &mut View) {
        let words = |ui: &mut Ui| {
            widgets::icon(ui, self.icon, 22.0, colors(ui).accent);
            ui.add_space(2.0);
            widgets::two_lines(ui, &self.headline, &self.detail);
        };
        widgets::card(ui, |ui| {
            widgets::split(ui, 38.0, words, |ui| self.buttons(ui, view));
            if let Some(places) = &self.places {
                ui.horizontal(|ui| {
                    ui.add_space(WORDS_INDENT);
                    ui.add(Label::new(RichText::new(places).small().weak()).truncate());
                });
            }
        });
    }

    fn buttons(&self, ui: &mut Ui, view: &mut View) {
        if let Some(folder) = &self.overrulable {
            let opener = button_about(&t!("card-treat-as"), &view.path(folder)).look(Look::Quiet);
            Popup::menu(&opener.show(ui)).show(|ui| menus::overrule(ui, view, folder));
        }
        for action in self.actions.iter().rev() {
            if button_about(&action.label, &action.about)
                .shortened()
                .clicked(ui)
            {
                view.send(action.command.clone());
            }
        }
    }
}
