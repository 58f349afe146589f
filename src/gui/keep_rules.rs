//! Editing the chain of keep rules.

use eframe::egui::{Label, Ui};

use super::View;
use super::theme::{CONTROL_HEIGHT, GAP};
use super::widgets::{self, Icon, button, icon_button};
use crate::review::Command;
use crate::store::settings::Preferences;

const PLAIN_RULES: [(&str, &str); 4] = [
    ("original", "Name without “copy” or “(1)”"),
    ("oldest", "Oldest"),
    ("newest", "Newest"),
    ("shortest", "Shortest path"),
];

fn describe(rule: &str) -> String {
    match rule.split_once(':') {
        Some(("folder", folder)) => format!("In the folder {folder}"),
        Some(("pattern", pattern)) => format!("Matching {pattern}"),
        _ => PLAIN_RULES
            .iter()
            .find(|(word, _)| *word == rule)
            .map_or(rule, |(_, label)| label)
            .into(),
    }
}

pub fn show(ui: &mut Ui, view: &mut View, typed: &mut String) {
    let preferences = &view.review.settings.preferences;
    let mut rules = preferences.keep_rules.clone();
    widgets::weak(
        ui,
        "The first rule that tells the copies apart decides. They apply the next time you mark copies.",
    );
    for (at, rule) in preferences.keep_rules.iter().enumerate() {
        let (label, last) = (describe(rule), preferences.keep_rules.len() - 1);
        let name = |ui: &mut Ui, _: &mut Vec<String>| {
            drop(ui.add(Label::new(format!("{}. {label}", at + 1)).truncate()))
        };
        widgets::split(ui, CONTROL_HEIGHT, &mut rules, name, |ui, rules| {
            if icon_button(Icon::X, format!("Remove rule: {label}")).clicked(ui) {
                rules.remove(at);
            }
            if icon_button(Icon::ArrowDown, format!("Move down: {label}"))
                .enabled(at < last)
                .clicked(ui)
            {
                rules.swap(at, at + 1);
            }
            if icon_button(Icon::ArrowUp, format!("Move up: {label}"))
                .enabled(at > 0)
                .clicked(ui)
            {
                rules.swap(at, at - 1);
            }
        });
    }
    let then = if rules.is_empty() {
        "With no rules of yours"
    } else {
        "After those"
    };
    widgets::weak(
        ui,
        format!(
            "{then}, backups, Downloads, temporary folders and copy-like names lose, and folders are kept whole."
        ),
    );
    ui.add_space(GAP);
    ui.label(widgets::strong("Add a rule"));
    ui.horizontal_wrapped(|ui| {
        for (word, label) in PLAIN_RULES {
            if button(label)
                .icon(Icon::Plus)
                .enabled(!rules.iter().any(|rule| rule == word))
                .clicked(ui)
            {
                rules.push(word.into());
            }
        }
    });
    ui.horizontal(|ui| {
        widgets::field(
            ui,
            "Folder or pattern",
            "~/Pictures, or a pattern such as *.flac",
            typed,
            360.0,
        );
        for (word, label) in [("folder", "In this folder"), ("pattern", "Matching this")] {
            if button(label)
                .icon(Icon::Plus)
                .enabled(!typed.trim().is_empty())
                .clicked(ui)
            {
                rules.push(format!("{word}:{}", std::mem::take(typed).trim()));
            }
        }
    });
    if rules != preferences.keep_rules {
        view.send(Command::SetPreferences(Preferences {
            keep_rules: rules,
            ..preferences.clone()
        }));
    }
}
