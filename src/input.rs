//! Paths and sizes as people type or paste them.

use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::{platform, text};

/// Reads `10MB`, `1.5 GiB`, `1,5 GB` or `4k`.
pub fn size(typed: &str) -> Result<u64> {
    let compact: String = unquoted(typed)
        .chars()
        .filter(|c| !c.is_whitespace() && *c != '_')
        .collect();
    let refuse = |why: &str| Error::Refused(format!("\"{}\" {why}", text::name(typed.as_ref())));
    let digits_after_comma = |part: &str| part.chars().take_while(char::is_ascii_digit).count();
    let after_commas: Vec<usize> = compact.split(',').skip(1).map(digits_after_comma).collect();
    let plain = match after_commas[..] {
        [] => compact,
        [3] if compact.ends_with(|c: char| c.is_ascii_digit()) || compact.contains('.') => {
            compact.replace(',', "")
        }
        [3] if !compact.starts_with("0,") => {
            return Err(refuse(
                "is ambiguous: the comma may mark thousands or a fraction. Leave it out or use a point",
            ));
        }
        [_] => compact.replace(',', "."),
        _ if after_commas.iter().all(|&digits| digits == 3) => compact.replace(',', ""),
        _ => compact,
    };
    let parsed = plain.parse::<bytesize::ByteSize>();
    parsed
        .map(|size| size.0)
        .map_err(|_| refuse("is not a size. Try 10MB, 1.5 GiB or 4k"))
}

fn unquoted(typed: &str) -> &str {
    let typed = typed.trim_start_matches('\u{feff}').trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    pairs
        .iter()
        .find_map(|&(open, close)| typed.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(typed)
}

/// Undoes quotes, stray spaces, `file://` and `~`, unless a file has that very name.
pub fn path(typed: &Path, home: &Path) -> PathBuf {
    let Some(typed) = typed.to_str().filter(|_| typed.symlink_metadata().is_err()) else {
        return typed.to_owned();
    };
    let bare = unquoted(typed);
    if let Some(encoded) = bare.strip_prefix("file://") {
        return platform::path_from_bytes(
            &percent_encoding::percent_decode_str(encoded).collect::<Vec<u8>>(),
        );
    }
    Path::new(bare)
        .strip_prefix("~")
        .map_or_else(|_| bare.into(), |rest| home.join(rest))
}

/// The real, absolute form of a typed path that must exist.
pub fn existing(typed: &Path, home: &Path) -> Result<PathBuf> {
    let path = path(typed, home);
    if path.as_os_str().is_empty() {
        return Err(Error::Refused("the path is empty".into()));
    }
    platform::real_path(&path).at(&path)
}

pub fn existing_folder(typed: &Path, home: &Path) -> Result<PathBuf> {
    only_folder(existing(typed, home)?)
}

fn only_folder(path: PathBuf) -> Result<PathBuf> {
    if path.is_dir() {
        Ok(path)
    } else {
        Err(Error::Refused(format!(
            "{} is not a folder",
            text::path(&path)
        )))
    }
}

/// The real, absolute form of a folder that may not exist yet.
pub fn future_folder(typed: &Path, home: &Path) -> Result<PathBuf> {
    future_folder_at(&path(typed, home))
}

fn future_folder_at(typed: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(typed).at(typed)?;
    let present = absolute
        .ancestors()
        .find(|above| above.symlink_metadata().is_ok())
        .unwrap_or(&absolute);
    let rest = absolute.strip_prefix(present).unwrap_or(Path::new(""));
    if rest
        .components()
        .any(|part| part == std::path::Component::ParentDir)
    {
        return Err(Error::Refused(format!(
            "{} goes up from a folder that does not exist",
            text::path(typed)
        )));
    }
    Ok(only_folder(platform::real_path(present).at(present)?)?
        .components()
        .chain(rest.components())
        .collect())
}

/// A typed glob as a gitignore line that matches absolute paths.
pub fn pattern(typed: &str, home: &Path) -> String {
    let typed = path(Path::new(typed), home);
    let with_slashes = |path: &Path| {
        path.to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    };
    if !typed.has_root() {
        return format!("**/{}", with_slashes(&typed).trim_start_matches("./"));
    }
    let Some((real, rest)) = real_start(&typed) else {
        return format!("/{}", with_slashes(&matchable(&typed)));
    };
    let mut line = String::from("/");
    for letter in with_slashes(&matchable(&real)).chars() {
        if GLOB_SIGNS.contains(&letter) {
            line.push('\\');
        }
        line.push(letter);
    }
    for part in rest {
        if !line.ends_with('/') {
            line.push('/');
        }
        line.push_str(&part.to_string_lossy());
    }
    line
}

const GLOB_SIGNS: [char; 7] = ['*', '?', '[', ']', '{', '}', '\\'];

/// The longest start of a glob that is an existing path, as the walk will spell it, and the rest.
fn real_start(glob: &Path) -> Option<(PathBuf, &Path)> {
    let is_literal = |start: &&Path| {
        matchable(start)
            .iter()
            .all(|part| !part.to_string_lossy().contains(GLOB_SIGNS))
    };
    let start = glob
        .ancestors()
        .filter(is_literal)
        .find(|start| start.exists())?;
    let rest = glob.strip_prefix(start).ok()?;
    Some((platform::real_path(start).ok()?, rest))
}

/// An absolute path in the form that such a line is matched against: without its root.
pub fn matchable(path: &Path) -> PathBuf {
    use std::path::Component::{Prefix, RootDir};
    path.components()
        .filter(|part| !matches!(part, Prefix(_) | RootDir))
        .collect()
}

/// An absolute path as its disk spells it, whose folders are real ones, but whose last part may be a symlink or missing.
pub fn unfollowed(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).at(path)?;
    if absolute.symlink_metadata().is_ok_and(|it| !it.is_symlink())
        && let Ok(real) = platform::real_path(&absolute)
    {
        return Ok(real);
    }
    Ok(match (absolute.parent(), absolute.file_name()) {
        (Some(folder), Some(name)) => future_folder_at(folder)
            .unwrap_or_else(|_| folder.to_owned())
            .join(name),
        _ => platform::real_path(&absolute).at(path)?,
    })
}

/// The Unix time that lies `30d`, `8 weeks` or `1 year` back. A bare number is days.
pub fn time_ago(typed: &str) -> Result<i64> {
    let age = unquoted(typed).to_lowercase();
    let span: Option<jiff::Span> = if age.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{age}d").parse()
    } else {
        age.parse()
    }
    .ok();
    // "6m" would be minutes, where months are far more likely to be meant.
    let span = span.filter(|span| !span.is_negative() && !age.ends_with('m'));
    let then = span.and_then(|span| jiff::ZonedDateTime::now().checked_sub(span).ok());
    let refusal = || {
        Error::Refused(format!(
            "\"{}\" is not a clear age. Try 30d, 8 weeks, 6 months or 1 year",
            text::name(typed.as_ref())
        ))
    };
    then.map(|then| then.timestamp().as_second())
        .ok_or_else(refusal)
}
