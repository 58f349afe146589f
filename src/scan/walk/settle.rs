//! Making equal identities in a tree mean one file or folder, also off plain volumes.
//!
//! What only shares its numbers gets an identity of its own. A file keeps its inode number, which is
//! part of its stamp, and a folder keeps its device, which stands for its volume.

use std::io;
use std::path::Path;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::content;
use crate::model::{Control, DirId, Entry, FileId, Identity, Tree};
use crate::platform;
use crate::scan::sameness::has_exact_change_time;
use crate::scan::{Purpose, ScanOptions};

/// A search for copies would otherwise read every hard-linked film on a pool twice, at each scan.
const LARGEST_ALWAYS_COMPARED: u64 = 16 << 20;

/// `doubtful` are the devices that are not plain.
pub(super) fn settle(
    tree: &mut Tree,
    doubtful: &HashSet<u64>,
    options: &ScanOptions,
    control: &Control,
) {
    if doubtful.is_empty() {
        return;
    }
    let is_doubtful = |&dir: &DirId| doubtful.contains(&tree.dir(dir).identity.device);
    let dirs: Vec<DirId> = tree.dir_ids().filter(is_doubtful).collect();
    settle_files(tree, &dirs, options, control);
    settle_folders(tree, &dirs);
}

fn settle_folders(tree: &mut Tree, dirs: &[DirId]) {
    let mut bearers = HashMap::<Identity, usize>::default();
    for &dir in dirs {
        *bearers.entry(tree.dir(dir).identity).or_default() += 1;
    }
    for &dir in dirs {
        if bearers[&tree.dir(dir).identity] > 1 {
            tree.dirs[dir.index()].identity.inode = number_for(&tree.dir_path(dir));
        }
    }
}

fn settle_files(tree: &mut Tree, dirs: &[DirId], options: &ScanOptions, control: &Control) {
    let mut files: Vec<FileId> = dirs
        .iter()
        .flat_map(|&dir| tree.dir(dir).file_ids())
        .collect();
    files.par_sort_by_key(|&file| tree.identity(file));
    let (linked, apart): (Vec<&[FileId]>, Vec<&[FileId]>) = files
        .par_chunk_by(|&a, &b| tree.identity(a) == tree.identity(b))
        .filter(|names| names.len() > 1)
        .partition(|names| are_one_file(tree, names, options, control).unwrap_or(false));
    for names in linked {
        // A count of one tells the later stages not to look for other names.
        let found = u16::try_from(names.len()).unwrap_or(u16::MAX);
        for &name in names {
            let entry = entry_mut(tree, name);
            entry.links = entry.links.max(found);
        }
    }
    for file in apart.concat() {
        let shared = tree.identity(file);
        let own = Identity {
            device: number_for(&tree.path(file)),
            ..shared
        };
        tree.set_device(file, own.device);
        if tree.link_targets.contains(&shared) {
            tree.link_targets.insert(own);
        }
    }
}

/// One name that differs shows that the number means nothing, and so parts them all.
fn are_one_file(
    tree: &Tree,
    names: &[FileId],
    options: &ScanOptions,
    control: &Control,
) -> io::Result<bool> {
    let stamp = tree.file(names[0]).stamp();
    if stamp.inode == 0 || names.iter().any(|&name| tree.file(name).stamp() != stamp) {
        return Ok(false);
    }
    let is_sample_enough = options.purpose == Purpose::Duplicates
        && stamp.size > LARGEST_ALWAYS_COMPARED
        && has_exact_change_time(stamp);
    let sample = |file| content::sample(file, stamp.size, &options.hashing);
    let first = platform::open_file(&tree.path(names[0]))?;
    let first_sample = is_sample_enough.then(|| sample(&first)).transpose()?;
    for &name in &names[1..] {
        control.check()?;
        let other = platform::open_file(&tree.path(name))?;
        let is_equal = match first_sample {
            Some(wanted) => content::sample(&other, stamp.size, &options.hashing)? == wanted,
            None => {
                content::compare([&first, &other], stamp.size, &options.hashing, control)?.is_some()
            }
        };
        if !is_equal {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The same at each scan, so that the index finds its rows again.
fn number_for(path: &Path) -> u64 {
    xxh3_64(path.as_os_str().as_encoded_bytes())
}

fn entry_mut(tree: &mut Tree, file: FileId) -> &mut Entry {
    let dir = tree.dir_of(file);
    let dir = &mut tree.dirs[dir.index()];
    &mut dir.files[file.index() - dir.first_file.index()]
}
