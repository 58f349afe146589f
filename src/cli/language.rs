//! Which language a command speaks. That is settled before clap reads the flags, as its help is in that language.

use std::ffi::OsString;
use std::fmt;

use crate::messages::{self, Language, t};
use crate::platform::Home;
use crate::store::settings::Settings;

const FLAG: &str = "--language";

#[derive(Debug)]
pub(super) struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut codes: Vec<_> = Language::all().map(Language::code).collect();
        codes.sort_unstable();
        out.write_str(&t!("language-unknown", codes = codes.join(", ")))
    }
}

impl std::error::Error for UnknownLanguage {}

pub(super) fn parse(typed: &str) -> Result<Language, UnknownLanguage> {
    Language::nearest(typed).ok_or(UnknownLanguage)
}

/// The flag's, or else the one chosen in the window, or else the system's.
pub(super) fn settle(home: Option<&Home>) {
    messages::follow_system();
    // A script that sets LC_ALL=C counts on English, whatever was chosen in the window.
    let home = home.filter(|_| !messages::asks_for_no_translation());
    if let Some(language) = flagged(std::env::args_os()).or_else(|| remembered(home?)) {
        language.speak();
    }
}

/// Settings that are in doubt are reported by whatever needs them.
pub(super) fn remembered(home: &Home) -> Option<Language> {
    Language::nearest(&Settings::load(home).ok()?.language?)
}

fn flagged(words: impl Iterator<Item = OsString>) -> Option<Language> {
    let mut words = words.take_while(|word| word != "--");
    while let Some(word) = words.next() {
        if word == FLAG {
            return Language::nearest(words.next()?.to_str()?);
        }
        if let Some((FLAG, code)) = word.to_str().and_then(|word| word.split_once('=')) {
            return Language::nearest(code);
        }
    }
    None
}
