//! Which languages and formats the user has asked the system for.

use icu_locale_core::Locale;

/// Each is a tag such as `de-AT`, or a POSIX name such as `de_AT.UTF-8`.
pub(super) struct Wishes {
    /// The most wanted first.
    pub languages: Vec<String>,
    pub numbers: String,
    pub dates: String,
    /// Messages are asked for in the C locale, as scripts do that read them.
    pub is_untranslated: bool,
}

impl Wishes {
    pub(super) fn read() -> Self {
        if !cfg!(any(windows, target_os = "macos")) {
            return Self::of_environment();
        }
        let languages: Vec<String> = sys_locale::get_locales().collect();
        let first = languages.first().cloned().unwrap_or_default();
        Self {
            languages,
            numbers: first.clone(),
            dates: first,
            is_untranslated: false,
        }
    }

    /// As gettext reads it, but a locale need not be installed.
    fn of_environment() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|it| !it.is_empty());
        let locale_for = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(variable);
        let for_messages = locale_for("LC_MESSAGES");
        let is_untranslated = for_messages.as_deref().is_some_and(is_c);
        let mut languages = Vec::new();
        if !is_untranslated && let Some(list) = variable("LANGUAGE").or(for_messages) {
            let wanted = list.split(':').take_while(|name| !is_c(name));
            languages.extend(wanted.map(String::from));
        }
        let format_for = |category| {
            let named = locale_for(category).or_else(|| languages.first().cloned());
            named.unwrap_or_default()
        };
        Self {
            numbers: format_for("LC_NUMERIC"),
            dates: format_for("LC_TIME"),
            languages,
            is_untranslated,
        }
    }
}

pub(crate) fn asks_for_no_translation() -> bool {
    Wishes::read().is_untranslated
}

/// Nothing for C, and for what is no locale's name.
pub(super) fn locale_named(name: &str) -> Option<Locale> {
    if is_c(name) {
        return None;
    }
    without_encoding(name).replace('_', "-").parse().ok()
}

fn is_c(name: &str) -> bool {
    matches!(without_encoding(name), "C" | "POSIX")
}

fn without_encoding(name: &str) -> &str {
    name.split(['.', '@']).next().unwrap_or_default().trim()
}
