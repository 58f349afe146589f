//! Making a name readable on screen, and unlike every other name.

use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR};

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_script::{Script, UnicodeScript};

const VISIBLE_SPACE: char = '␣';

/// Takes a path or name that `text` has escaped already.
pub fn legible(shown: &str) -> String {
    shown
        .split(MAIN_SEPARATOR)
        .map(one_name)
        .collect::<Vec<_>>()
        .join(MAIN_SEPARATOR_STR)
}

fn one_name(name: &str) -> String {
    let inner = name.trim_matches(' ');
    let before = name.len() - name.trim_start_matches(' ').len();
    let spaces = |count| VISIBLE_SPACE.to_string().repeat(count);
    let mut middle = if inner.is_ascii() {
        inner.to_owned()
    } else {
        in_visual_order(&without_disguises(inner))
    };
    if !unicode_normalization::is_nfc(inner) {
        middle += " ‹NFD›";
    }
    spaces(before) + &middle + &spaces(name.len() - inner.len() - before)
}

/// Spells out a Cyrillic or Greek letter in a Latin word or the reverse, a space that passes for the usual one,
/// and a joiner that joins nothing.
fn without_disguises(name: &str) -> String {
    let mut plain = String::new();
    let is_foreign = |c: &char| matches!(c.script(), Script::Greek | Script::Cyrillic);
    let could_be_latin =
        unicode_security::skeleton(&name.chars().filter(is_foreign).collect::<String>())
            .all(|c| c.is_ascii());
    for word in name.split_inclusive(|c: char| !c.is_alphabetic()) {
        let share = |script| word.chars().filter(|c| c.script() == script).count();
        let alike = [Script::Greek, Script::Cyrillic, Script::Latin];
        let main = alike.into_iter().max_by_key(|&script| share(script));
        for c in word.chars() {
            let is_stray_letter = alike.contains(&c.script()) && Some(c.script()) != main;
            let is_odd_space = c.is_whitespace() && !matches!(c, ' ' | '\u{202f}' | '\u{3000}');
            let is_idle_joiner = matches!(
                c,
                '\u{200c}' | '\u{200d}' | '\u{34f}' | '\u{fe00}'..='\u{fe0f}'
            ) && plain.chars().last().is_none_or(|before| before < '\u{590}');
            if is_stray_letter || is_odd_space || is_idle_joiner || matches!(c, VISIBLE_SPACE | '‹')
            {
                plain.extend(c.escape_unicode())
            } else {
                plain.push(c)
            }
        }
        if let Some(script) = main.filter(|&script| could_be_latin && script != Script::Latin) {
            let letters_end = plain.len()
                - (word.len() - word.trim_end_matches(|c: char| !c.is_alphabetic()).len());
            plain.insert_str(letters_end, &format!("‹{}›", script.full_name()));
        }
    }
    plain
}

/// egui shapes each Arabic or Hebrew word rightly, but sets the words from left to right.
fn in_visual_order(name: &str) -> String {
    let bidi = BidiInfo::new(name, Some(Level::ltr()));
    let Some(paragraph) = bidi.paragraphs.first().filter(|_| bidi.has_rtl()) else {
        return name.to_owned();
    };
    let is_in_word = |c: &char| {
        matches!(
            bidi_class(*c),
            BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN
        )
    };
    let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
    let arranged = |run: std::ops::Range<usize>| {
        let letters: Vec<char> = name[run.clone()].chars().collect();
        let mirrored = |c: &char| "()[]{}".find(*c).map_or(*c, |at| char::from(b")(][}{"[at]));
        match levels[run.start].is_rtl() {
            true => letters
                .chunk_by(|a, b| is_in_word(a) && is_in_word(b))
                .rev()
                .flatten()
                .map(mirrored)
                .collect(),
            false => letters,
        }
    };
    runs.into_iter().flat_map(arranged).collect()
}
