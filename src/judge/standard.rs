//! The folders that a desktop makes for its user, under whatever names it gave them.

use std::path::{Path, PathBuf};

use super::census::Census;
use super::names::Sign;
use crate::model::{DirId, Tree};

/// The freedesktop.org list of user folders: each one's key and path.
fn user_folders(home: &Path) -> Vec<(String, PathBuf)> {
    let list = std::fs::read_to_string(home.join(".config/user-dirs.dirs")).unwrap_or_default();
    let mut folders = Vec::new();
    for (key, value) in list.lines().filter_map(|line| line.split_once('=')) {
        let value = value.trim().trim_matches('"');
        let path = home.join(value.strip_prefix("$HOME/").unwrap_or(value));
        if path != home {
            folders.push((key.trim().to_owned(), path));
        }
    }
    folders
}

pub(crate) fn pictures_folder(home: &Path) -> PathBuf {
    let mut listed = user_folders(home).into_iter();
    match listed.find(|(key, _)| key == "XDG_PICTURES_DIR") {
        Some((_, folder)) => folder,
        None => home.join("Pictures"),
    }
}

/// Gives the user's folders the sign of their kind.
pub(super) fn mark_user_folders(tree: &Tree, home: &Path, census: &mut [Census]) {
    for (key, path) in user_folders(home) {
        let sign = match key.as_str() {
            "XDG_DOWNLOAD_DIR" => Sign::Passing,
            "XDG_DESKTOP_DIR" => Sign::Desktop,
            "XDG_DOCUMENTS_DIR" | "XDG_PICTURES_DIR" | "XDG_MUSIC_DIR" | "XDG_VIDEOS_DIR" => {
                Sign::Library
            }
            _ => continue,
        };
        if let Some(dir) = tree.find_dir(&path) {
            census[dir.index()].name.add(sign);
        }
    }
}

/// Whether a folder is laid out as somebody's home: a desktop or downloads, and libraries beside them.
pub(super) fn is_like_a_home(tree: &Tree, dir: DirId, census: &[Census]) -> bool {
    let mut libraries = 0;
    let mut has_passing_place = false;
    let mut has_program_data = false;
    for child in tree.children(dir) {
        let name = census[child.index()].name;
        libraries += usize::from(name.has(Sign::Library) && !name.has(Sign::Assets));
        has_passing_place |= name.has(Sign::Desktop);
        has_program_data |= name.has(Sign::ProgramData);
    }
    libraries + usize::from(has_program_data) >= 2 && (has_passing_place || has_program_data)
}

/// For each folder, whether all sorts of things lie in it side by side.
pub(super) fn find(tree: &Tree, home: Option<DirId>, census: &[Census]) -> Vec<bool> {
    let is_standard = |dir: DirId| {
        let name = census[dir.index()].name;
        let is_in_home = home.is_some() && tree.dir(dir).parent == home;
        home.is_some_and(|home| tree.contains(dir, home))
            || name.has_any(&[Sign::Desktop, Sign::Passing, Sign::Temporary])
            || (name.has(Sign::Library) && (is_in_home || !name.has(Sign::Assets)))
            || is_like_a_home(tree, dir, census)
    };
    tree.dir_ids().map(is_standard).collect()
}
