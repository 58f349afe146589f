//! The choice of language, and the system's fonts for the scripts that the bundled ones lack.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Button, Context, FallbackRequest, FontFamily, FontProvider, Label, Panel, Ui};
use egui_system_font_provider::SystemFontProvider;
use unicode_script::{Script, UnicodeScript};

use super::ideographs::Ideographs;
use super::theme::{CONTROL_HEIGHT, colors};
use super::view::View;
use super::widgets::{self, Icon, icon_button};
use crate::messages::{Language, t};
use crate::review::SettingsCommand;

/// Those that some font can draw. Looking for fonts takes a moment, so it waits until the list is opened.
static DRAWABLE: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let fonts = SystemFontProvider::new();
    Language::all().filter(|&it| can_draw(it, &fonts)).collect()
});

/// The letters of a language's name stand for all of its letters.
fn unbundled_letters(language: Language) -> Vec<char> {
    let is_bundled = |letter: &char| {
        use Script::{Common, Cyrillic, Greek, Latin};
        matches!(letter.script(), Common | Latin | Greek | Cyrillic)
    };
    let name = language.name();
    name.chars().filter(|it| !is_bundled(it)).collect()
}

fn can_draw(language: Language, fonts: &SystemFontProvider) -> bool {
    unbundled_letters(language).into_iter().all(|letter| {
        let request = FallbackRequest {
            cluster: &letter.to_string(),
            family: &FontFamily::Proportional,
        };
        fonts.font_for(&request).is_some()
    })
}

/// Says why the window is in English, if it is for want of a font.
#[derive(Default)]
pub(crate) struct MissingFont(Option<Language>);

/// Japanese and Chinese share letters but draw them differently, so the fonts are chosen anew.
pub(crate) fn speak(context: &Context, language: Language) -> MissingFont {
    if !unbundled_letters(language).is_empty() {
        let fonts = SystemFontProvider::new().with_locale(Some(language.code()));
        if !can_draw(language, &fonts) {
            Language::ENGLISH.speak();
            return MissingFont(Some(language));
        }
        context.set_font_providers(vec![Arc::new(Ideographs::of(language)), Arc::new(fonts)]);
    }
    language.speak();
    MissingFont(None)
}

impl MissingFont {
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let Some(language) = self.0 else {
            return;
        };
        let colors = colors(ui);
        let message = |ui: &mut Ui| {
            widgets::icon(ui, Icon::Info, 18.0, colors.caution);
            let words = t!("language-no-font", language = language.name_in_english());
            ui.add(Label::new(words).wrap());
        };
        let frame = widgets::bar_frame(ui).fill(colors.caution_tint);
        Panel::top("missing font").frame(frame).show(ui, |ui| {
            widgets::split(ui, CONTROL_HEIGHT, message, |ui| {
                if icon_button(Icon::X, t!("banner-dismiss")).clicked(ui) {
                    self.0 = None;
                }
            });
        });
    }
}

pub(crate) fn menu(ui: &mut Ui, view: &mut View, missing: &mut MissingFont) {
    let of_system = Language::of_system();
    let in_use = missing.0.unwrap_or_else(Language::in_use);
    let follows_system = view.review.settings.language.is_none() && in_use == of_system;
    if widgets::menu_choice(ui, follows_system, t!("language-system")) {
        *missing = speak(ui.ctx(), of_system);
        view.send(SettingsCommand::SetLanguage(None));
    }
    ui.separator();
    let mut languages: Vec<_> = Language::all().map(|it| (it.name(), it)).collect();
    languages.sort_by(|(one, _), (other, _)| one.cmp(other));
    for (name, language) in languages {
        if !DRAWABLE.contains(&language) {
            let name = language.name_in_english();
            let label = t!("language-without-font", language = name);
            ui.add_enabled(false, Button::new(label));
        } else if widgets::menu_choice(ui, !follows_system && language == in_use, name) {
            *missing = speak(ui.ctx(), language);
            view.send(SettingsCommand::SetLanguage(Some(language)));
        }
    }
}
