//! Names and paths as text that is safe to show. Nothing made here is ever turned back into a path.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// A name with everything that could steer a terminal, or hide on a screen, spelled out.
pub(crate) fn name(name: &OsStr) -> Cow<'_, str> {
    if let Some(plain) = name.to_str().filter(|name| !name.contains(needs_escape)) {
        return plain.into();
    }
    let mut shown = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        for c in chunk.valid().chars() {
            if needs_escape(c) {
                shown.extend(c.escape_default())
            } else {
                shown.push(c)
            }
        }
        for byte in chunk.invalid() {
            shown += &format!("\\x{byte:02x}");
        }
    }
    shown.into()
}

fn needs_escape(c: char) -> bool {
    let invisible = matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
    ) || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    c.is_control() || invisible || (c == '\\' && !std::path::is_separator(c))
}

/// Text whose names are escaped already, or that comes from a library.
pub(crate) fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(crate) fn path(path: &Path) -> Cow<'_, str> {
    name(path.as_os_str())
}

/// The last part of a path, or all of it for a root.
pub(crate) fn last_name(whole: &Path) -> Cow<'_, str> {
    name(whole.file_name().unwrap_or(whole.as_os_str()))
}

/// A path that starts at `~` where it lies in the home folder.
pub(crate) fn home_path(whole: &Path, home: &Path) -> String {
    match whole.strip_prefix(home) {
        Ok(rest) if rest.as_os_str().is_empty() => "~".into(),
        Ok(rest) if home.parent().is_some() => path(&Path::new("~").join(rest)).into_owned(),
        _ => path(whole).into_owned(),
    }
}

/// The system's message without its error number.
pub(crate) fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
        .to_owned()
}

/// How many cells of a terminal the widest of them takes, in which an ideograph takes two.
pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.into_iter().map(|text| text.as_ref().width());
    widths.max().unwrap_or(0)
}

/// The spaces that fill a column beside this text.
pub(crate) fn padding(text: &str, cells: usize) -> String {
    " ".repeat(cells.saturating_sub(text.width()))
}

/// For a phrase that was worded to follow something else.
pub(crate) fn capitalised(phrase: &str) -> String {
    let mut chars = phrase.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}
