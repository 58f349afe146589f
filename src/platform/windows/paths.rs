//! The forms of a path: the plain one that people know, the verbatim one for the system, and the real one.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::path::{Component, Path, PathBuf, Prefix};

use windows::Win32::Foundation::ERROR_CANT_RESOLVE_FILENAME;
use windows::Win32::Storage::FileSystem::{FindClose, FindFirstFileW, WIN32_FIND_DATAW};

use super::wide;

/// The same path with another way of writing its drive or share.
fn with_prefixes(path: &Path, disk: &str, share: &str) -> PathBuf {
    let mut parts = path.components();
    let mut whole = match parts.next() {
        Some(Component::Prefix(prefix)) => match prefix.kind() {
            Prefix::Disk(letter) | Prefix::VerbatimDisk(letter) => {
                OsString::from(format!("{disk}{}:", char::from(letter)))
            }
            Prefix::UNC(server, name) | Prefix::VerbatimUNC(server, name) => {
                [share.as_ref(), server, r"\".as_ref(), name]
                    .into_iter()
                    .collect()
            }
            _ => return path.to_owned(),
        },
        _ => return path.to_owned(),
    };
    whole.push(r"\");
    whole.push(
        parts
            .filter(|part| *part != Component::RootDir)
            .map(Component::as_os_str)
            .collect::<Vec<_>>()
            .join(r"\".as_ref()),
    );
    whole.into()
}

pub(crate) fn verbatim(path: &Path) -> PathBuf {
    with_prefixes(path, r"\\?\", r"\\?\UNC\")
}

pub(crate) fn plain(path: &Path) -> PathBuf {
    with_prefixes(path, "", r"\\")
}

pub(crate) fn until_nul(units: &[u16]) -> OsString {
    OsString::from_wide(units.split(|&unit| unit == 0).next().unwrap_or_default())
}

/// With the case that the names have on disk, so two spellings of one folder give one path.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    /// As many as Windows itself follows.
    const MOST_LINKS: usize = 63;
    match path.canonicalize() {
        Ok(real) => Ok(plain(&real)),
        // The system cannot name a drive that its mount manager does not know: WinFsp's, Dokan's or ImDisk's.
        Err(_) if path.exists() => resolve_by_parts(&std::path::absolute(path)?, MOST_LINKS),
        Err(error) => Err(error),
    }
}

fn resolve_by_parts(absolute: &Path, links_left: usize) -> io::Result<PathBuf> {
    let absolute = plain(absolute);
    let mut parts = absolute.components();
    let mut real = PathBuf::new();
    while let Some(part) = parts.next() {
        real.push(part);
        let Component::Normal(_) = part else {
            continue;
        };
        if let Some(name) = listed_name(&real) {
            real.set_file_name(name);
        }
        if verbatim(&real).is_symlink() {
            let too_many = io::Error::from_raw_os_error(ERROR_CANT_RESOLVE_FILENAME.0 as i32);
            let links_left = links_left.checked_sub(1).ok_or(too_many)?;
            let target = fs::read_link(verbatim(&real))?;
            real.pop();
            real.push(target);
            real.extend(parts);
            return resolve_by_parts(&std::path::absolute(real)?, links_left);
        }
    }
    Ok(real)
}

/// The last part of the path as its folder lists it.
fn listed_name(path: &Path) -> Option<OsString> {
    let mut found = WIN32_FIND_DATAW::default();
    // SAFETY: `found` is the structure that the call fills, and the search is closed once.
    unsafe {
        let search = FindFirstFileW(&wide(&verbatim(path)), &raw mut found).ok()?;
        let _ = FindClose(search);
    }
    Some(until_nul(&found.cFileName))
}
