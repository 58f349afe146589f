//! Finding the files that symlinks rely on.
//!
//! A link to a file holds that file, and a link to a folder holds all below it. A link that only
//! leads to a scanned folder, a standard folder of the home or above one is a way in, and holds
//! nothing. If it is itself a library, as `~/Music` may be, it holds what could otherwise go in
//! favour of a copy outside.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::skips::Nature;
use crate::error::OrLog;
use crate::model::{Control, DirId, FileId, Identity, Omission, Operation, Tree};
use crate::platform::{self, Folder, Home, folder_stat};
use crate::store::journal::{Journal, State};

// The limits of the search outside the scanned folders.
const MOST_FOLDERS: usize = 500;
const MOST_ENTRIES_OF_ONE: usize = 5_000;
const MOST_ENTRIES: usize = 30_000;
const MOST_LEVELS: usize = 4;

/// The usual name of each standard folder, its key in `user-dirs.dirs`, and whether things are filed in it.
const STANDARD_FOLDERS: [(&str, &str, bool); 9] = [
    ("Desktop", "XDG_DESKTOP_DIR", false),
    ("Downloads", "XDG_DOWNLOAD_DIR", false),
    ("Public", "XDG_PUBLICSHARE_DIR", false),
    ("Templates", "XDG_TEMPLATES_DIR", true),
    ("Documents", "XDG_DOCUMENTS_DIR", true),
    ("Music", "XDG_MUSIC_DIR", true),
    ("Pictures", "XDG_PICTURES_DIR", true),
    ("Videos", "XDG_VIDEOS_DIR", true),
    ("Movies", "XDG_VIDEOS_DIR", true),
];

struct StandardFolder {
    usual_name: &'static str,
    path: PathBuf,
    is_library: bool,
}

fn standard_folders(home: &Home) -> Vec<StandardFolder> {
    let file = home.config.with_file_name("user-dirs.dirs");
    let settings = if file.is_file() {
        std::fs::read_to_string(file)
            .or_log("read the list of standard folders")
            .unwrap_or_default()
    } else {
        String::new()
    };
    let mut folders = Vec::new();
    for (usual_name, key, is_library) in STANDARD_FOLDERS {
        let chosen = settings
            .lines()
            .filter_map(|line| line.trim().strip_prefix(key)?.strip_prefix('='))
            .map(|value| value.trim_matches('"').trim_start_matches("$HOME/"));
        for name in chosen.chain([usual_name]) {
            folders.push(StandardFolder {
                usual_name,
                path: home.folder.join(name),
                is_library,
            });
        }
    }
    folders
}

/// Adds to the tree's `link_targets`. `met` are the links of the walk that lead to no file.
pub(super) fn hold_targets(
    tree: &mut Tree,
    met: Vec<PathBuf>,
    roots: &[&Path],
    home: &Home,
    control: &Control,
) {
    let standard = standard_folders(home);
    let mut known = in_usual_places(home, &standard);
    known.extend(made_by_runs(home).unwrap_or_default());
    let known = known.par_iter().filter(|_| !control.is_stopped());
    let files: Vec<Identity> = known.clone().filter_map(|it| file_behind(it)).collect();
    tree.link_targets.extend(files);

    let ways_in = ways_in(roots, home, &standard);
    let met = met.par_iter().filter(|_| !control.is_stopped());
    let mut linked: HashSet<Identity> = known
        .chain(met)
        .filter_map(|link| folder_behind(link))
        .collect();
    linked.retain(|folder| !ways_in.contains(folder));
    let libraries: HashSet<Identity> = standard
        .iter()
        .filter(|it| it.is_library && it.path.is_symlink())
        .filter_map(|it| folder_behind(&it.path))
        .collect();

    let mut held = Vec::new();
    let mut held_until = DirId(0);
    for id in tree.dir_ids() {
        let dir = tree.dir(id);
        if id < held_until {
            continue;
        }
        if linked.contains(&dir.identity) {
            held.extend(tree.files_below(id));
            held_until = dir.end;
        } else if libraries.contains(&dir.identity) {
            held.extend(at_risk_in_library(tree, id));
        }
    }
    for file in held {
        tree.link_targets.insert(tree.identity(file));
    }
}

fn file_behind(link: &Path) -> Option<Identity> {
    let folder = platform::real_path(link.parent()?).ok()?;
    Folder::open(&folder).ok()?.link_target(link.file_name()?)
}

fn folder_behind(path: &Path) -> Option<Identity> {
    if !path.is_dir() {
        return None;
    }
    let real = platform::real_path(path).ok()?;
    Some(folder_stat(&real).ok()?.identity)
}

/// The scanned folders, the home, its standard folders, and all above them.
fn ways_in(roots: &[&Path], home: &Home, standard: &[StandardFolder]) -> HashSet<Identity> {
    let mut places = vec![home.folder.clone()];
    for folder in standard {
        places.extend(platform::real_path(&folder.path));
    }
    // They are sorted. A list from `find` names every folder, of which only the outermost were chosen.
    let mut outer: Option<&Path> = None;
    for &root in roots {
        if !outer.is_some_and(|outer| root.starts_with(outer)) {
            outer = Some(root);
            places.push(root.to_owned());
        }
    }
    let above: HashSet<&Path> = places.iter().flat_map(|it| it.ancestors()).collect();
    let stats = above.into_iter().filter_map(|it| folder_stat(it).ok());
    stats.map(|stat| stat.identity).collect()
}

/// The files of a library that may have a copy outside it, which goes by size as nothing has been
/// read yet. One that only extends the name of its neighbour is not needed for that.
fn at_risk_in_library(tree: &Tree, library: DirId) -> Vec<FileId> {
    let Range { start, end } = tree.file_range(library);
    let outside = (0..start).chain(end..tree.file_count() as u32);
    let sizes: HashSet<u64> = outside.map(|at| tree.file(FileId(at)).size).collect();
    let mut by_stem = HashMap::<(DirId, u64, &[u8]), Vec<FileId>>::default();
    for file in tree.files_below(library) {
        let size = tree.file(file).size;
        if sizes.contains(&size) {
            let name = tree.name_bytes(file);
            let dot = name.iter().rposition(|&byte| byte == b'.');
            let stem = &name[..dot.unwrap_or(name.len())];
            let key = (tree.dir_of(file), size, stem);
            by_stem.entry(key).or_default().push(file);
        }
    }
    let mut at_risk = Vec::new();
    for (&(dir, size, stem), files) in &by_stem {
        let extends_another = (1..stem.len()).any(|end| {
            b" (_-.[".contains(&stem[end]) && by_stem.contains_key(&(dir, size, &stem[..end]))
        });
        if !extends_another {
            at_risk.extend(files);
        }
    }
    at_risk
}

/// The links in the places where people and programs keep them, nearest first.
fn in_usual_places(home: &Home, standard: &[StandardFolder]) -> Vec<PathBuf> {
    let mut places = vec![
        home.folder.clone(),
        home.folder.join("bin"),
        home.folder.join(".local/bin"),
        home.shared_data.join("applications"),
        PathBuf::from("/usr/local/bin"),
    ];
    let desktops = standard.iter().filter(|it| it.usual_name == "Desktop");
    places.extend(desktops.map(|it| it.path.clone()));
    places.extend(home.config.parent().map(Path::to_owned));
    let mut seen: HashSet<PathBuf> = places.iter().cloned().collect();
    let mut queue: VecDeque<(PathBuf, usize)> = places.into_iter().map(|it| (it, 1)).collect();

    let mut links = Vec::new();
    let mut entries_left = MOST_ENTRIES;
    for _ in 0..MOST_FOLDERS {
        let Some((folder, level)) = queue.pop_front() else {
            break;
        };
        let Ok(entries) = folder.read_dir() else {
            continue;
        };
        for entry in entries
            .take(entries_left.min(MOST_ENTRIES_OF_ONE))
            .flatten()
        {
            entries_left -= 1;
            let Ok(kind) = entry.file_type() else {
                continue;
            };
            if kind.is_symlink() {
                links.push(entry.path());
            } else if kind.is_dir() && level < MOST_LEVELS {
                let inner = entry.path();
                if may_hold_links(&inner, home) && seen.insert(inner.clone()) {
                    queue.push_back((inner, level + 1));
                }
            }
        }
    }
    links
}

/// Of the home's own folders, only the hidden ones are looked into. Caches and trash never are.
fn may_hold_links(folder: &Path, home: &Home) -> bool {
    match Nature::by_name(folder, home).skip {
        Some(kind) => kind == Omission::Hidden,
        None => folder.parent() != Some(&home.folder),
    }
}

/// The links that earlier runs put in the place of copies, and that are still there.
fn made_by_runs(home: &Home) -> Option<Vec<PathBuf>> {
    /// Runs are numbered without gaps, but a row may be damaged.
    const MOST_UNREADABLE: u32 = 16;
    let journal = Journal::if_any(home)?;
    let mut links = Vec::new();
    let mut unreadable = 0;
    // Summaries would count every step of every run.
    for id in 1.. {
        match journal.run(id) {
            Ok(run) if run.operation == Operation::Symlink => {
                let mut records = journal
                    .records(&run)
                    .or_log("read a run's links")
                    .unwrap_or_default();
                records.retain(|it| !matches!(it.state, State::Skipped | State::Undone));
                links.extend(records.into_iter().map(|record| record.path));
            }
            Ok(_) => {}
            Err(_) if unreadable < MOST_UNREADABLE => unreadable += 1,
            Err(_) => break,
        }
    }
    Some(links.into_par_iter().filter(|it| it.is_symlink()).collect())
}
