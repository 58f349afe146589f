//! Numbers and units as one locale and language write them.

use unicode_normalization::UnicodeNormalization;

use super::unquoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Hour,
    Day,
    Week,
    Month,
    Year,
}

/// The default is that of no locale, and knows no words.
#[derive(Clone, Debug)]
pub struct Notation {
    pub fraction: char,
    pub thousands: Option<char>,
    /// Each with the unit as `size` reads it.
    size_words: Vec<(String, &'static str)>,
    age_words: Vec<(String, TimeUnit)>,
}

impl Default for Notation {
    fn default() -> Self {
        Self {
            fraction: '.',
            thousands: None,
            size_words: Vec::new(),
            age_words: Vec::new(),
        }
    }
}

impl Notation {
    /// A word keeps the first meaning that it was given.
    pub(crate) fn add_size_word(&mut self, word: &str, unit: &'static str) {
        self.size_words.push((folded(word), unit));
    }

    pub(crate) fn add_age_word(&mut self, word: &str, unit: TimeUnit) {
        self.age_words.push((folded(word), unit));
    }

    pub(super) fn time_unit(&self, word: &str) -> Option<TimeUnit> {
        meaning(&self.age_words, word)
    }

    /// A typed size in the form that means the same under every locale, which is the one to store.
    pub fn plain_size(&self, typed: &str) -> String {
        let narrow = narrowed(typed);
        let (number, word) = split_number(&narrow);
        let unit = meaning(&self.size_words, word).unwrap_or(word);
        // A byte has no fractions, so there a comma before three digits parts thousands.
        let plain = if matches!(unit, "" | "B") && is_grouped(&number, ',') {
            number.clone()
        } else {
            self.plain_number(&number)
        };
        if plain == number && unit.eq_ignore_ascii_case(word) && typed.is_ascii() {
            return typed.to_owned();
        }
        format!("{plain} {unit}").trim().to_owned()
    }

    /// A stored size, written so that `plain_size` gives it its meaning back.
    pub fn local_size(&self, plain: &str) -> String {
        if self.fraction == ',' && !plain.contains(',') {
            plain.replace('.', ",")
        } else {
            plain.to_owned()
        }
    }

    /// With a point before its fraction and nothing between its thousands, as far as the locale settles that.
    pub(super) fn plain_number(&self, number: &str) -> String {
        let (whole, fraction) = match number.split_once(self.fraction) {
            Some((whole, fraction)) => (whole, Some(fraction)),
            None => (number, None),
        };
        let whole = match self.thousands {
            Some(mark) if is_grouped(whole, mark) => whole.replace(mark, ""),
            _ => whole.to_owned(),
        };
        match fraction {
            None => whole,
            Some(fraction) if is_digits(&whole) && is_digits(fraction) => {
                format!("{whole}.{fraction}")
            }
            Some(_) => number.to_owned(),
        }
    }
}

/// Without quotes, and with the usual digits, letters and spaces for the wide and the narrow ones.
pub(super) fn narrowed(typed: &str) -> String {
    unquoted(typed).nfkc().collect()
}

/// The number that a text starts with, without its spaces and Swiss apostrophes, and the rest.
pub(super) fn split_number(text: &str) -> (String, &str) {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\'' | '’');
    let rest = text.trim_start_matches(|c: char| matches!(c, '0'..='9' | '.' | ',') || is_gap(c));
    (text[..text.len() - rest.len()].replace(is_gap, ""), rest)
}

fn meaning<T: Copy>(words: &[(String, T)], word: &str) -> Option<T> {
    let word = folded(word);
    let found = words.iter().find(|(known, _)| *known == word);
    found.map(|&(_, meaning)| meaning)
}

/// An abbreviation may have its full stop, and a part of an age its comma.
fn folded(word: &str) -> String {
    let word = narrowed(word).to_lowercase();
    word.trim_end_matches(['.', ',']).to_owned()
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// True of `1.500` and `12.000.000`, but not of `1.5` or `0.500`.
fn is_grouped(number: &str, mark: char) -> bool {
    let Some((first, rest)) = number.split_once(mark) else {
        return false;
    };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && is_digits(first)
        && rest.split(mark).all(|it| it.len() == 3 && is_digits(it))
}
