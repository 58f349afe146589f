//! Paths, patterns and sizes as people type or paste them.

mod age;
mod notation;
mod pattern;
mod patterns;
pub mod vault;

use std::path::{Path, PathBuf};

pub use age::time_ago;
pub use notation::{Notation, TimeUnit};
pub(crate) use patterns::Patterns;

use crate::error::{At, FindingError, Result};
use crate::platform;

/// Reads `10MB`, `1.5 GiB`, `1,5 GB` or `4k`. `Notation::plain_size` brings a locale's forms to these.
pub fn size(typed: &str) -> Result<u64> {
    let compact: String = unquoted(typed)
        .chars()
        .filter(|c| !c.is_whitespace() && *c != '_')
        .collect();
    let digits_after_comma = |part: &str| part.chars().take_while(char::is_ascii_digit).count();
    let after_commas: Vec<usize> = compact.split(',').skip(1).map(digits_after_comma).collect();
    let plain = match after_commas[..] {
        [] => compact,
        [3] if compact.ends_with(|c: char| c.is_ascii_digit()) || compact.contains('.') => {
            compact.replace(',', "")
        }
        [3] if !compact.starts_with("0,") => {
            return Err(FindingError::AmbiguousSize(typed.into()).into());
        }
        [_] => compact.replace(',', "."),
        _ if after_commas.iter().all(|&digits| digits == 3) => compact.replace(',', ""),
        _ => compact,
    };
    let Ok(bytesize::ByteSize(bytes)) = plain.parse() else {
        return Err(FindingError::NotASize(typed.into()).into());
    };
    // The parser gives the largest number for any that is larger.
    if bytes == u64::MAX && plain.parse() != Ok(bytes) {
        return Err(FindingError::SizeTooLarge(typed.into()).into());
    }
    Ok(bytes)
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
    if let Some(encoded) = path_of_file_url(bare) {
        return platform::path_from_bytes(
            &percent_encoding::percent_decode_str(encoded).collect::<Vec<u8>>(),
        );
    }
    Path::new(bare)
        .strip_prefix("~")
        .map_or_else(|_| bare.into(), |rest| home.join(rest))
}

/// `file:///a`, `file://localhost/a` and `file:/a` are all `/a`, as in RFC 8089.
fn path_of_file_url(url: &str) -> Option<&str> {
    for start in ["file://localhost/", "file:///", "file://", "file:/"] {
        if url
            .get(..start.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(start))
        {
            let keeps_slash = start != "file://";
            return Some(&url[start.len() - usize::from(keeps_slash)..]);
        }
    }
    None
}

/// The real, absolute form of a typed path that must exist.
pub(crate) fn existing(typed: &Path, home: &Path) -> Result<PathBuf> {
    let path = path(typed, home);
    if path.as_os_str().is_empty() {
        return Err(FindingError::EmptyPath.into());
    }
    platform::real_path(&path).at(&path)
}

pub(crate) fn existing_folder(typed: &Path, home: &Path) -> Result<PathBuf> {
    only_folder(existing(typed, home)?)
}

/// A new one must be given with its whole path, and lie in a folder that exists.
pub(crate) fn existing_or_new_folder(typed: &Path, home: &Path) -> Result<PathBuf> {
    existing_folder(typed, home).or_else(|refusal| {
        let whole = path(typed, home);
        if whole.is_absolute() && whole.parent().is_some_and(Path::is_dir) {
            future_folder_at(&whole)
        } else {
            Err(refusal)
        }
    })
}

fn only_folder(path: PathBuf) -> Result<PathBuf> {
    if path.is_dir() {
        Ok(path)
    } else {
        Err(FindingError::NotAFolder(path).into())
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
        return Err(FindingError::UpFromMissingFolder(typed.into()).into());
    }
    let real = only_folder(platform::real_path(present).at(present)?)?;
    Ok(real.components().chain(rest.components()).collect())
}

/// An absolute path in the form that a pattern is matched against: without its root.
pub(crate) fn matchable(path: &Path) -> PathBuf {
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
