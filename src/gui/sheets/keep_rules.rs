//! Editing the chain of keep rules, which are stored as the command line takes them.

use eframe::egui::{Label, Ui};

use crate::gui::theme::{CONTROL_HEIGHT, GAP};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, button, field, icon_button};
use crate::messages::t;
use crate::review::SettingsCommand;
use crate::store::settings::Preferences;

/// Those that take no folder or pattern.
const PLAIN_RULES: [&str; 4] = ["original", "oldest", "newest", "shortest"];

fn describe(rule: &str) -> String {
    if let Some(folder) = rule.strip_prefix("folder:") {
        return t!("rules-folder", folder = folder);
    }
    if let Some(pattern) = rule.strip_prefix("pattern:") {
        return t!("rules-pattern", pattern = pattern);
    }
    match rule {
        "original" => t!("rules-original"),
        "oldest" => t!("rules-oldest"),
        "newest" => t!("rules-newest"),
        "shortest" => t!("rules-shortest"),
        unknown => unknown.to_owned(),
    }
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, typed: &mut String) {
    let preferences = &view.review.settings.preferences;
    let mut rules = preferences.keep_rules.clone();
    widgets::weak(ui, t!("rules-explanation"));
    for at in 0..preferences.keep_rules.len() {
        rule_line(ui, &preferences.keep_rules, at, &mut rules);
    }
    if rules.is_empty() {
        widgets::weak(ui, t!("rules-built-in-alone"));
    } else {
        widgets::weak(ui, t!("rules-built-in-after"));
    }
    ui.add_space(GAP);
    ui.label(widgets::strong(t!("rules-add")));
    ui.horizontal_wrapped(|ui| add_plain_rule(ui, &mut rules));
    ui.horizontal(|ui| add_typed_rule(ui, typed, &mut rules));
    if rules != preferences.keep_rules {
        view.send(SettingsCommand::SetPreferences(Preferences {
            keep_rules: rules,
            ..preferences.clone()
        }));
    }
}

fn rule_line(ui: &mut Ui, shown: &[String], at: usize, edited: &mut Vec<String>) {
    let rule = describe(&shown[at]);
    let words = |ui: &mut Ui| {
        ui.add(Label::new(t!("rules-numbered", number = at + 1, rule = &rule)).truncate());
    };
    widgets::split(ui, CONTROL_HEIGHT, words, |ui| {
        if icon_button(Icon::X, t!("rules-remove", rule = &rule)).clicked(ui) {
            edited.remove(at);
        }
        let down = icon_button(Icon::ArrowDown, t!("rules-move-down", rule = &rule));
        if down.enabled(at + 1 < shown.len()).clicked(ui) {
            edited.swap(at, at + 1);
        }
        let up = icon_button(Icon::ArrowUp, t!("rules-move-up", rule = &rule));
        if up.enabled(at > 0).clicked(ui) {
            edited.swap(at, at - 1);
        }
    });
}

fn add_plain_rule(ui: &mut Ui, rules: &mut Vec<String>) {
    for rule in PLAIN_RULES {
        let is_new = !rules.iter().any(|it| it == rule);
        if button(describe(rule))
            .icon(Icon::Plus)
            .enabled(is_new)
            .clicked(ui)
        {
            rules.push(rule.into());
        }
    }
}

fn add_typed_rule(ui: &mut Ui, typed: &mut String, rules: &mut Vec<String>) {
    let as_folder = button(t!("rules-add-folder")).icon(Icon::Plus);
    let as_pattern = button(t!("rules-add-pattern")).icon(Icon::Plus);
    let width = widgets::room_beside(ui, [&as_folder, &as_pattern]);
    field("keep rule", t!("rules-field"))
        .hint(t!("rules-hint"))
        .show(ui, typed, width);
    for (kind, add) in [("folder", as_folder), ("pattern", as_pattern)] {
        if add.enabled(!typed.trim().is_empty()).clicked(ui) {
            rules.push(format!("{kind}:{}", typed.trim()));
            typed.clear();
        }
    }
}
