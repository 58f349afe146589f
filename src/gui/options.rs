//! The options of a scan, on the Start screen.

use eframe::egui::{TextEdit, Ui};

use super::ffmpeg;
use super::theme::{CONTROL_HEIGHT, GAP, colors};
use super::view::View;
use super::widgets::{self, Look, button, field};
use crate::input;
use crate::messages::{self, Size, t};
use crate::model::{Algorithm, Matching};
use crate::review::{FfmpegCommand, SettingsCommand, StartCommand};
use crate::store::settings::Preferences;

#[derive(Default)]
pub(crate) struct Options {
    is_open: bool,
    /// What is being typed, which a snapshot may lag behind.
    draft: Option<Preferences>,
    ffmpeg_path: String,
}

impl Options {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let opener = button(t!("options-title")).icon(widgets::chevron(self.is_open));
        if opener
            .look(Look::Quiet)
            .enabled(view.review.is_ready)
            .clicked(ui)
        {
            self.is_open = !self.is_open;
            if self.is_open {
                view.send(FfmpegCommand::Check);
            }
        }
        if !self.is_open {
            self.draft = None;
            return;
        }
        let saved = &view.review.settings.preferences;
        let notation = messages::notation();
        let draft = self.draft.get_or_insert_with(|| Preferences {
            min_size: notation.local_size(&saved.min_size),
            max_size: notation.local_size(&saved.max_size),
            ..saved.clone()
        });
        // These are set elsewhere in the window.
        draft.theme = saved.theme;
        draft.matching = saved.matching;
        draft.keep_rules.clone_from(&saved.keep_rules);
        let before = draft.clone();
        widgets::card(ui, |ui| {
            form(ui, view, draft, &mut self.ffmpeg_path);
            for typed in [&draft.min_size, &draft.max_size] {
                if !typed.trim().is_empty()
                    && let Err(error) = input::size(&notation.plain_size(typed))
                {
                    widgets::caution(ui, error.to_string());
                }
            }
        });
        if *draft != before {
            view.send(SettingsCommand::SetPreferences(Preferences {
                min_size: notation.plain_size(&draft.min_size),
                max_size: notation.plain_size(&draft.max_size),
                ..draft.clone()
            }));
        }
    }
}

/// Draws the controls of one line of the form.
type Controls = fn(&mut Ui, &mut View, &mut Preferences);

fn form(ui: &mut Ui, view: &mut View, draft: &mut Preferences, ffmpeg_path: &mut String) {
    let lines: [(String, Controls); 5] = [
        (t!("options-size"), sizes),
        (t!("options-skip"), patterns),
        (t!("options-reach"), reach),
        (t!("options-digest"), algorithms),
        (t!("options-index"), index),
    ];
    let widths = lines
        .iter()
        .map(|(label, _)| widgets::text_width(ui, label) + GAP);
    let label_width = widths.fold(132.0, f32::max);
    ui.spacing_mut().item_spacing.y = 4.0;
    for (label, controls) in lines {
        ui.horizontal(|ui| {
            ui.set_min_height(CONTROL_HEIGHT);
            let used = ui.label(label).rect.width();
            ui.add_space(label_width - used);
            ui.horizontal_wrapped(|ui| controls(ui, view, draft));
        });
    }
    ui.add_space(GAP);
    ui.horizontal_top(|ui| {
        let used = ui.label(t!("ffmpeg-option")).rect.width();
        ui.add_space(label_width - used);
        ui.vertical(|ui| ffmpeg::show(ui, view, ffmpeg_path));
    });
}

fn sizes(ui: &mut Ui, _: &mut View, draft: &mut Preferences) {
    field("smallest size", t!("options-smallest"))
        .hint(t!("options-smallest-hint"))
        .show(ui, &mut draft.min_size, 110.0);
    ui.label(t!("options-size-to"));
    field("largest size", t!("options-largest"))
        .hint(t!("options-largest-hint"))
        .show(ui, &mut draft.max_size, 110.0);
}

fn patterns(ui: &mut Ui, _: &mut View, draft: &mut Preferences) {
    let patterns = TextEdit::multiline(&mut draft.excludes)
        .hint_text(t!("options-patterns-hint"))
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(8);
    ui.add(patterns).accessible_name(t!("options-patterns"));
}

fn reach(ui: &mut Ui, _: &mut View, draft: &mut Preferences) {
    widgets::checkbox(ui, &mut draft.everything, &t!("options-everything"));
    widgets::checkbox(ui, &mut draft.one_file_system, &t!("options-one-drive"));
}

fn algorithms(ui: &mut Ui, _: &mut View, draft: &mut Preferences) {
    for algorithm in Algorithm::ALL {
        widgets::radio(
            ui,
            &mut draft.algorithm,
            algorithm,
            algorithm.label(),
            colors(ui).text,
        );
    }
}

fn index(ui: &mut Ui, view: &mut View, draft: &mut Preferences) {
    if widgets::tick_box(ui, !draft.no_index, &t!("options-remember")).clicked() {
        draft.no_index = !draft.no_index;
    }
    let clear = button(t!(
        "options-clear-index",
        size = Size(view.review.start.index_bytes)
    ));
    if clear.named(t!("options-clear-index-name")).clicked(ui) {
        view.send(StartCommand::ClearIndex);
    }
}

/// Where copies count, when several folders are scanned.
pub(crate) fn matching(ui: &mut Ui, view: &mut View) {
    let preferences = &view.review.settings.preferences;
    let mut matching = preferences.matching;
    for (choice, label) in [
        (Matching::Anywhere, t!("options-match-anywhere")),
        (Matching::Across, t!("options-match-across")),
        (Matching::Within, t!("options-match-within")),
    ] {
        widgets::radio(ui, &mut matching, choice, &label, colors(ui).text);
    }
    if matching != preferences.matching {
        view.send(SettingsCommand::SetPreferences(Preferences {
            matching,
            ..preferences.clone()
        }));
    }
}
