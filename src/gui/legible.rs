//! Making a name readable on screen, and unlike every other name.

use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR};

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_script::{Script, UnicodeScript};

const VISIBLE_SPACE: char = '␣';
/// Scripts with letters that pass for each other's. The last wins a tie.
const ALIKE_SCRIPTS: [Script; 3] = [Script::Greek, Script::Cyrillic, Script::Latin];

/// Takes a path or name that `text` has escaped already.
pub fn legible(shown: &str) -> String {
    let names: Vec<String> = shown.split(MAIN_SEPARATOR).map(one_name).collect();
    names.join(MAIN_SEPARATOR_STR)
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

/// Spells out a Cyrillic or Greek letter in a Latin word or the reverse, and what else would go unseen.
fn without_disguises(name: &str) -> String {
    let could_be_latin = could_be_latin(name);
    let mut plain = String::new();
    for word in name.split_inclusive(|c: char| !c.is_alphabetic()) {
        let main = main_script(word);
        for c in word.chars() {
            let is_stray_letter = ALIKE_SCRIPTS.contains(&c.script()) && c.script() != main;
            if is_stray_letter || is_misleading(c, plain.chars().last()) {
                plain.extend(c.escape_unicode());
            } else {
                plain.push(c);
            }
        }
        if could_be_latin && main != Script::Latin {
            let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
            let letters_end = plain.len() - (word.len() - letters.len());
            plain.insert_str(letters_end, &format!("‹{}›", main.full_name()));
        }
    }
    plain
}

/// Each of its Greek and Cyrillic letters has a Latin twin.
fn could_be_latin(name: &str) -> bool {
    let is_foreign = |c: &char| matches!(c.script(), Script::Greek | Script::Cyrillic);
    let foreign: String = name.chars().filter(is_foreign).collect();
    unicode_security::skeleton(&foreign).all(|c| c.is_ascii())
}

fn main_script(word: &str) -> Script {
    let share = |script: &Script| word.chars().filter(|c| c.script() == *script).count();
    ALIKE_SCRIPTS
        .into_iter()
        .max_by_key(share)
        .unwrap_or(Script::Latin)
}

/// A space that passes for the usual one, a joiner that joins nothing, or one of this module's own marks.
fn is_misleading(c: char, before: Option<char>) -> bool {
    let is_odd_space = c.is_whitespace() && !matches!(c, ' ' | '\u{202f}' | '\u{3000}');
    let is_joiner = matches!(
        c,
        '\u{200c}' | '\u{200d}' | '\u{34f}' | '\u{fe00}'..='\u{fe0f}'
    );
    let joins_nothing = before.is_none_or(|before| before < '\u{590}');
    is_odd_space || (is_joiner && joins_nothing) || matches!(c, VISIBLE_SPACE | '‹')
}

/// egui shapes each Arabic or Hebrew word rightly, but sets the words from left to right.
fn in_visual_order(name: &str) -> String {
    let bidi = BidiInfo::new(name, Some(Level::ltr()));
    let Some(paragraph) = bidi.paragraphs.first().filter(|_| bidi.has_rtl()) else {
        return name.to_owned();
    };
    let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
    let mut arranged = String::new();
    for run in runs {
        if levels[run.start].is_ltr() {
            arranged += &name[run];
            continue;
        }
        let letters: Vec<char> = name[run].chars().collect();
        let words = letters.chunk_by(|&a, &b| is_in_rtl_word(a) && is_in_rtl_word(b));
        arranged.extend(words.rev().flatten().copied().map(mirrored));
    }
    arranged
}

fn is_in_rtl_word(c: char) -> bool {
    matches!(
        bidi_class(c),
        BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN
    )
}

fn mirrored(c: char) -> char {
    match c {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        '{' => '}',
        '}' => '{',
        other => other,
    }
}
