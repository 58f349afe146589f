//! How the user writes numbers and units, for `input` to read them by.

use super::{Language, for_programs, formats, t};
use crate::input::{Notation, TimeUnit};

const DECIMAL_UNITS: [&str; 7] = ["B", "kB", "MB", "GB", "TB", "PB", "EB"];
const BINARY_UNITS: [&str; 6] = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];

pub(crate) fn notation() -> Notation {
    let mut notation = Language::in_use().words();
    if let Some((thousands, fraction)) = formats::number_marks() {
        // Where the locale has a space, which is read anyway, people write a point as well.
        notation.thousands = Some(if fraction == ',' { '.' } else { thousands });
        notation.fraction = fraction;
    }
    notation
}

impl Language {
    /// Its words for units, and after them the English ones.
    pub fn words(self) -> Notation {
        let mut notation = Notation::default();
        self.saying(|| add_words(&mut notation));
        for_programs(|| add_words(&mut notation));
        notation
    }
}

fn add_words(notation: &mut Notation) {
    for unit in DECIMAL_UNITS {
        notation.add_size_word(&t!("size", amount = "", unit = unit), unit);
    }
    for word in t!("typed-bytes").split_whitespace() {
        notation.add_size_word(word, "B");
    }
    let binary = t!("typed-binary-units");
    for (word, unit) in binary.split_whitespace().zip(BINARY_UNITS) {
        notation.add_size_word(word, unit);
    }
    for (words, unit) in [
        (t!("age-hours"), TimeUnit::Hour),
        (t!("age-days"), TimeUnit::Day),
        (t!("age-weeks"), TimeUnit::Week),
        (t!("age-months"), TimeUnit::Month),
        (t!("age-years"), TimeUnit::Year),
    ] {
        for word in words.split_whitespace() {
            notation.add_age_word(word, unit);
        }
    }
}
