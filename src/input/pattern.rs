//! Patterns as people type them, for `--exclude`, the window's list and `--keep pattern:`.
//!
//! What was typed can often be read in several ways: `Album [FLAC]` is a name and a glob. Each
//! reading becomes a gitignore line, and any of them may match.

use std::fmt::Write;
use std::path::{MAIN_SEPARATOR, Path};

use super::matchable;
use crate::platform;

const GLOB_SIGNS: [char; 7] = ['*', '?', '[', ']', '{', '}', '\\'];
const LIST_SIGNS: [char; 2] = [',', ';'];

/// One way to read a pattern.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    /// A gitignore line, without any `!`, for paths as `matchable` gives them.
    pub line: String,
    pub kind: ReadAs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ReadAs {
    /// The path of something that exists, in its exact letter case.
    Path,
    /// With the signs of a glob taken as part of a name.
    Name,
    Glob,
}

impl Reading {
    fn new(kind: ReadAs, line: String) -> Self {
        Self { line, kind }
    }

    pub(crate) fn is_anchored(&self) -> bool {
        self.line.starts_with('/')
    }
}

/// The items of a list with `,` or `;`. Nothing if it is no list.
pub(super) fn list_items<'a>(typed: &'a str, home: &Path) -> Vec<&'a str> {
    let path = super::path(Path::new(typed.trim_start_matches('!')), home);
    let start = existing_start(&path).unwrap_or(Path::new(""));
    let typed_start = start.strip_prefix(home).unwrap_or(start);
    if typed_start.to_string_lossy().contains(LIST_SIGNS) {
        return Vec::new();
    }
    let mut items = Vec::new();
    let mut item_start = 0;
    let mut depth = 0u32;
    for (at, letter) in typed.char_indices() {
        match letter {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            ',' | ';' if depth == 0 => {
                items.push(typed[item_start..at].trim());
                item_start = at + 1;
            }
            _ => {}
        }
    }
    if !items.is_empty() {
        items.push(typed[item_start..].trim());
    }
    items.retain(|item| !item.is_empty());
    items
}

/// All that one item may mean.
pub(super) fn readings(typed: &str, home: &Path) -> Vec<Reading> {
    let mut readings = readings_as_spelled(typed, home);
    // With a slash in its place, `\*` would be everything.
    let starts_escaped = typed
        .strip_prefix('\\')
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(GLOB_SIGNS));
    if typed.contains('\\') && !starts_escaped {
        readings.extend(readings_as_spelled(&typed.replace('\\', "/"), home));
    }
    let globs = readings.iter().filter(|it| it.kind == ReadAs::Glob);
    let bracketed: Vec<Reading> = globs.filter_map(with_plain_brackets).collect();
    readings.extend(bracketed);
    readings
}

/// In `Album [FLAC]/*.cue`, only the star is meant as a wildcard.
fn with_plain_brackets(glob: &Reading) -> Option<Reading> {
    let mut line = String::new();
    let mut is_escaped = false;
    for letter in glob.line.chars() {
        if !is_escaped && matches!(letter, '[' | ']' | '{' | '}') {
            line.push('\\');
        }
        line.push(letter);
        is_escaped = !is_escaped && letter == '\\';
    }
    (line != glob.line).then(|| Reading::new(ReadAs::Name, line))
}

fn readings_as_spelled(typed: &str, home: &Path) -> Vec<Reading> {
    let path = super::path(Path::new(typed), home);
    let mut readings = Vec::new();
    if path.symlink_metadata().is_ok() {
        // A link stands for itself and for what it leads to.
        let spellings = [
            super::unfollowed(&path).ok(),
            platform::real_path(&path).ok(),
        ];
        for real in spellings.into_iter().flatten() {
            let below_root = if real.parent().is_none() { "/*" } else { "" };
            readings.push(Reading::new(ReadAs::Path, exact_line(&real) + below_root));
        }
    } else if let Some(start) = existing_start(&path)
        && let Ok(real) = platform::real_path(start)
        && let Ok(rest) = path.strip_prefix(start)
    {
        let mut line = format!("{}/{}", exact_line(&real), with_slashes(rest));
        if super::unquoted(typed).ends_with('/') {
            line.push('/');
        }
        readings.push(Reading::new(ReadAs::Glob, line));
    }
    if !path.has_root() {
        readings.extend(at_any_depth(with_slashes(&path).trim_start_matches("./")));
    } else if !path.starts_with(home) && is_no_real_path(&path) {
        readings.extend(at_any_depth(with_slashes(&path).trim_start_matches('/')));
    }
    readings
}

fn at_any_depth(glob: &str) -> Vec<Reading> {
    if glob.is_empty() {
        return Vec::new();
    }
    let mut readings = vec![Reading::new(ReadAs::Glob, format!("**/{glob}"))];
    if glob.contains(GLOB_SIGNS) {
        readings.push(name_reading(glob));
    } else if glob.len() > 1 && glob.starts_with('.') && !glob.contains('/') {
        readings.push(Reading::new(ReadAs::Glob, format!("**/*{glob}")));
    }
    readings
}

pub(super) fn name_reading(name: &str) -> Reading {
    Reading::new(ReadAs::Name, format!("**/{}", escaped(name)))
}

/// True of `/Plex Versions/` and `/bin/Debug`, but not of `/tmp/*.log` or `/mnt/disk/gone`.
fn is_no_real_path(path: &Path) -> bool {
    let Some(start) = existing_start(path) else {
        return true;
    };
    let first_missing = path.iter().nth(start.iter().count());
    matchable(start).iter().count() <= 1
        && first_missing.is_some_and(|name| !name.to_string_lossy().contains(GLOB_SIGNS))
}

fn existing_start(path: &Path) -> Option<&Path> {
    path.ancestors().find(|start| start.exists())
}

fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Empty for the root. A line is text, so each byte that is not becomes a `?`.
fn exact_line(real: &Path) -> String {
    let mut line = String::new();
    for name in &matchable(real) {
        line.push('/');
        for chunk in name.as_encoded_bytes().utf8_chunks() {
            line += &escaped(chunk.valid());
            line += &"?".repeat(chunk.invalid().len());
        }
    }
    line
}

fn escaped(name: &str) -> String {
    let mut line = String::new();
    for letter in name.chars() {
        if letter == ' ' || GLOB_SIGNS.contains(&letter) {
            line.push('\\');
        }
        line.push(letter);
    }
    line
}

/// The matcher only folds ASCII, so other letters are given in both cases.
pub(super) fn in_either_case(line: &str) -> String {
    let mut folded = String::new();
    let mut is_in_class = false;
    let mut is_escaped = false;
    for letter in line.chars() {
        let lower = letter.to_lowercase();
        let upper = letter.to_uppercase();
        if letter.is_ascii() || is_in_class || is_escaped || lower.clone().eq(upper.clone()) {
            folded.push(letter);
        } else {
            write!(folded, "{{{lower},{upper}}}").expect("a string takes any text");
        }
        if !is_escaped && matches!(letter, '[' | ']') {
            is_in_class = letter == '[';
        }
        is_escaped = !is_escaped && letter == '\\';
    }
    folded
}
