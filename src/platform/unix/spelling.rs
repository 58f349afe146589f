//! A path as its disk spells it, on volumes that take a name in any letter case or Unicode form.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use unicode_normalization::UnicodeNormalization;

/// The names in a folder, kept for a moment so that resolving all of them does not list it for each.
struct Listing {
    names: HashSet<OsString>,
    modified: SystemTime,
    taken: Instant,
}

thread_local! {
    static LISTINGS: RefCell<HashMap<PathBuf, Listing>> = RefCell::default();
}

/// Without links, and with each name as its folder lists it, so two spellings of one folder give one path.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in path.canonicalize()?.components() {
        if let Component::Normal(name) = part
            && answers_to_other_spellings(&real, name)
            && let Some(listed) = listed_name(&real, name)
        {
            real.push(listed);
        } else {
            real.push(part);
        }
    }
    #[cfg(target_os = "macos")]
    let real = super::flavour::usual_path(real);
    Ok(real)
}

/// Asking is cheap, and right also for a share or a single folder that ignores case.
fn answers_to_other_spellings(folder: &Path, name: &OsStr) -> bool {
    let answers = |other: &OsStr| other != name && folder.join(other).symlink_metadata().is_ok();
    if answers(&with_ascii_case_swapped(name)) {
        return true;
    }
    let Some(text) = name.to_str().filter(|text| !text.is_ascii()) else {
        return false;
    };
    let others: [String; 4] = [
        text.to_lowercase(),
        text.to_uppercase(),
        text.nfc().collect(),
        text.nfd().collect(),
    ];
    others.iter().any(|other| answers(other.as_ref()))
}

fn with_ascii_case_swapped(name: &OsStr) -> OsString {
    let mut bytes = name.as_bytes().to_vec();
    for byte in &mut bytes {
        if byte.is_ascii_alphabetic() {
            *byte ^= b'a' ^ b'A';
        }
    }
    OsString::from_vec(bytes)
}

/// `None` if the folder cannot be listed, or nothing in it tells.
fn listed_name(folder: &Path, name: &OsStr) -> Option<OsString> {
    const GOOD_FOR: Duration = Duration::from_secs(2);
    const MOST_FOLDERS: usize = 256;
    let modified = folder.metadata().ok()?.modified().ok()?;
    LISTINGS.with_borrow_mut(|listings| {
        if let Some(known) = listings.get(folder)
            && known.modified == modified
            && known.taken.elapsed() < GOOD_FOR
            && known.names.contains(name)
        {
            return Some(name.to_owned());
        }
        let entries = fs::read_dir(folder).ok()?.flatten();
        let names = entries.map(|entry| entry.file_name()).collect();
        let found = pick(folder, name, &names);
        if listings.len() >= MOST_FOLDERS {
            listings.clear();
        }
        let listing = Listing {
            names,
            modified,
            taken: Instant::now(),
        };
        listings.insert(folder.to_owned(), listing);
        found
    })
}

fn pick(folder: &Path, typed: &OsStr, names: &HashSet<OsString>) -> Option<OsString> {
    if names.contains(typed) {
        return Some(typed.to_owned());
    }
    let wanted = folded(typed);
    let mut candidates: Vec<_> = names.iter().filter(|it| folded(it) == wanted).collect();
    if let [only] = candidates[..] {
        return Some(only.clone());
    }
    // The volume has rules of its own, such as FAT's short names. FUSE may number each spelling anew, so this is last.
    if candidates.is_empty() {
        candidates = names.iter().collect();
    }
    let inode = |name: &OsStr| Some(folder.join(name).symlink_metadata().ok()?.ino());
    let wanted = inode(typed)?;
    candidates.retain(|name| inode(name) == Some(wanted));
    match candidates[..] {
        [only] => Some(only.clone()),
        _ => None,
    }
}

fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_uppercase().nfd().collect()
}
