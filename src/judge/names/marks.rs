//! The marks that programs leave in a name: of a copy, a conflict, a generation or a camera.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::{folded, split_ending};

const CONFLICT: &str = "conflicted copy|[._ -]conflict[_ -][0-9]";

/// As a sync program names the losing side of a conflict.
pub(in crate::judge) fn marks_a_conflict(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i){CONFLICT}")).expect("the pattern is fixed"));
    PATTERN.is_match(name)
}

fn copy_mark() -> &'static Regex {
    /// "copy" as the file managers of the common languages write it.
    const COPY: &str = "copy|copie|copia|cópia|kopie|kopia|kopi|kopio|kopya|másolat|másolata|копия|копія|salinan|\
        コピー|のコピー|副本|拷贝|拷貝|複製|복사본|사본|نسخة|עותק|αντίγραφο";
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"\([0-9]{1,3}\)";
        let suffix = format!(
            r"{number}|(?:[ _.-]|\((?:[^()]* )?)(?:{COPY})(?:[ _-]?[0-9]{{1,3}}| ?{number})?\)?|のコピー|副本"
        );
        let prefix = format!(r"^(?:{COPY})(?: {number})? (?:of|de|di|von|van|av|af) ");
        let spare = format!(r"\.(?:bak|orig|old)$|~$|{CONFLICT}");
        Regex::new(&format!(
            r"(?i)(?:{suffix})(?:\.[a-z0-9]{{1,5}}){{0,2}}$|{prefix}|{spare}"
        ))
        .expect("the pattern is fixed")
    });
    &PATTERN
}

/// `a (1).pdf`, `a copy 2.pdf`, `a - Kopie.pdf`, `Copy of a.pdf`, `a (another copy).pdf`, `a.pdf.bak`.
pub fn is_copy_name(name: &[u8]) -> bool {
    copy_mark().is_match(name)
}

/// `song (2).mp3` or `song-2.mp3`, of `song.mp3` or `song (1).mp3`. In `song live.mp3` or `song 2019.mp3`
/// somebody meant something, and `Passport copy.pdf` is not named after `scan.pdf`.
pub(in crate::judge) fn is_named_after(name: &[u8], original: &[u8]) -> bool {
    if !is_copy_name(name) {
        return addition(name, original).is_some_and(is_counter);
    }
    let mut unmarked = original;
    while let Some(mark) = copy_mark().find(unmarked) {
        unmarked = match mark.start() {
            0 => &unmarked[mark.end()..],
            start => &unmarked[..start],
        };
    }
    let mut stem = split_ending(unmarked).0;
    while let [start @ .., b' ' | b'-' | b'_'] = stem {
        stem = start;
    }
    memchr::memmem::find(&folded(name), &folded(stem)).is_some()
}

/// What `longer` has between the stem and the ending of `name`: ` 1` for `song 1.mp3` and `song.mp3`.
pub(crate) fn addition<'a>(longer: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let (stem, ending) = split_ending(name);
    let (longer_stem, longer_ending) = if ending.is_empty() {
        (longer, ending)
    } else {
        split_ending(longer)
    };
    let added = longer_stem
        .strip_prefix(stem)
        .filter(|_| longer_ending.eq_ignore_ascii_case(ending))?;
    // `IMG_10` is no copy of `IMG_1`.
    added
        .first()
        .is_some_and(|first| !first.is_ascii_alphanumeric())
        .then_some(added)
}

/// Marks and a small number, as programs add them to a name that is taken. After a space alone, people
/// write months and years too.
pub(in crate::judge) fn is_counter(added: &[u8]) -> bool {
    let is_letter = |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphabetic();
    let most_digits = match added {
        [b' ', b'0'..=b'9', ..] => 1,
        _ => 3,
    };
    let digits = added.iter().filter(|it| it.is_ascii_digit());
    !added.iter().any(is_letter) && digits.count() <= most_digits
}

/// A date, a time or a number with nothing else, as programs name the generations of a backup.
pub(in crate::judge) fn is_stamp(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let date = "[12][0-9]{3}[-_.]?[01][0-9][-_.]?[0-3][0-9]";
        let time = "[-_.T @]?[0-2][0-9][-_.:h]?[0-5][0-9]";
        Regex::new(&format!(r"^{date}$|{date}{time}|^[A-Za-z]+\.[0-9]{{1,2}}$"))
            .expect("the pattern is fixed")
    });
    PATTERN.is_match(name)
}

/// As a camera, a scanner or a browser names a file: `IMG_1234.jpg`, `scan0042.pdf` or `document.pdf`.
pub(crate) fn is_generated(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let word = "scan|doc|document|download|file|untitled|img|image|dsc[nf]?|pxl|vid|mvi|gopr";
        let time = "[0-9]{8}[_-]?[0-9]{6}";
        Regex::new(&format!("(?i)^(?:{word}|{time})[0-9 _-]*$")).expect("the pattern is fixed")
    });
    PATTERN.is_match(split_ending(name).0)
}
