//! Listing every file under the roots, once.
//!
//! Roots and mounts are walked one after another in path order, each in parallel. Only a folder that another
//! of them has shown is passed over, so which path stands for a folder that is reachable twice never depends on timing.

mod excluded;
mod listing;
mod repeats;
mod settle;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::early::{EarlyReader, Tickets};
use super::sameness::PlainDevices;
use super::skips::{self, Landmarks, Nature};
use super::{Purpose, ScanOptions, links};
use crate::error::Result;
use crate::input::Patterns;
use crate::model::{
    Control, Dir, DirId, Findings, Identity, Kind, Omission, Problem, ScanNote, ScanStats, Stage,
    Tally, Tree, Unscanned, Zone, litter,
};
use crate::platform::{self, Folder, Home, folder_stat};
use listing::ListedFolder;
use repeats::{Address, Ground, Trail};

/// Deeper folders are listed as problems.
const MOST_LEVELS: usize = 512;

/// A folder with those in it, until the walk is over and they can be numbered.
#[derive(Default)]
struct Node {
    dir: Dir,
    tickets: Tickets,
    /// By name.
    children: Vec<Node>,
    /// Set on and below a trash folder, a litter folder or Twinfold's own data.
    barred: Option<Omission>,
    /// The path that it is judged by, where the home folder or its like was reached by another.
    usual: Option<PathBuf>,
    /// Of a folder that is not listed: its zone, were no such folder a program's data.
    zone_for_roots: Zone,
}

/// What the threads of a walk gather together.
#[derive(Default)]
struct Notes {
    seen: foldhash::HashSet<Address>,
    plain: PlainDevices,
    /// The devices that were walked and are not plain.
    doubtful: foldhash::HashSet<u64>,
    mounts: BTreeSet<PathBuf>,
    problems: Vec<Problem>,
    skipped: BTreeMap<Omission, u64>,
    link_targets: HashSet<Identity>,
    /// The symlinks that lead to no file, and so perhaps to a folder.
    other_links: Vec<PathBuf>,
    unscanned: Vec<Unscanned>,
}

struct Walker<'a> {
    options: &'a ScanOptions,
    home: &'a Home,
    control: &'a Control,
    excludes: Patterns,
    landmarks: Landmarks,
    early: Option<&'a EarlyReader>,
    /// Of the root or mount that is being walked.
    spins: AtomicBool,
    /// How many more folders may stay open while those in them are walked.
    spare_parents: AtomicUsize,
    notes: Mutex<Notes>,
}

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// The user named it, so its name and nature are no reason to skip it.
    Root,
    Mount,
    Below {
        device: u64,
    },
}

/// Why the walk did not go into a folder.
#[derive(Clone, Copy, PartialEq)]
enum NotWalked {
    /// It was skipped or could not be read, so the folder above it is not known whole.
    Unseen,
    /// It has vanished, or is a mount that gets a turn of its own.
    HidesNothing,
}

/// How the walk comes to a folder.
#[derive(Clone, Copy)]
struct Way<'a> {
    zone: Zone,
    arrival: Arrival,
    ground: &'a Ground,
    parent: Option<&'a Folder>,
    trail: Option<&'a Trail<'a>>,
    /// See `Node::usual`.
    usual: Option<&'a Path>,
}

/// Also gives, for each folder, the tickets that `early` gave it.
pub(crate) fn walk(
    options: &ScanOptions,
    home: &Home,
    control: &Control,
    early: Option<&EarlyReader>,
) -> Result<(Findings, Vec<Tickets>)> {
    options.check(home)?;
    control.begin(Stage::Listing, 0, 0);
    let walker = Walker {
        options,
        home,
        control,
        excludes: options.exclude_matcher(&home.folder)?,
        landmarks: Landmarks::new(home),
        early,
        spins: AtomicBool::new(false),
        spare_parents: AtomicUsize::new(options.open_parents()),
        notes: Mutex::default(),
    };
    let is_folder = |root: &&PathBuf| root.symlink_metadata().is_ok_and(|root| root.is_dir());
    let (mut folders, mut files): (BTreeSet<_>, BTreeSet<_>) =
        options.roots.iter().partition(is_folder);
    let mut remarks = Vec::from_iter(walker.drop_excluded(&mut folders, &mut files));

    let mut top = Node::default();
    walker.walk_folders(&mut top, &folders);
    if let Some(early) = early {
        early.catch_up(control);
    }
    walker.pick_files(&mut top, &files);
    if !control.is_stopped() {
        remarks.extend(
            walker
                .excludes
                .unmatched()
                .into_iter()
                .map(ScanNote::Unmatched),
        );
    }

    let mut dirs = Vec::new();
    let mut tickets = Vec::new();
    flatten(top.children, None, &mut dirs, &mut tickets);
    let mut notes = walker.notes.into_inner().unwrap();
    notes.unscanned.sort_by(|a, b| a.path.cmp(&b.path));
    notes.problems.sort();
    let mut tree = Tree::new(dirs);
    tree.link_targets = notes.link_targets;
    tree.unscanned = notes.unscanned;
    let folders: Vec<&Path> = folders.into_iter().map(PathBuf::as_path).collect();
    if options.purpose.may_lead_to_removal() {
        links::hold_targets(&mut tree, notes.other_links, &folders, home, control);
    }
    settle::settle(&mut tree, &notes.doubtful, options, control);
    let roots = tree.find_dirs(folders.into_iter());
    let findings = Findings {
        roots: roots.into_iter().flatten().collect(),
        stats: stats_of(&tree),
        tree: Arc::new(tree),
        algorithm: options.hashing.algorithm,
        problems: notes.problems,
        skipped: notes.skipped,
        notes: remarks,
        ..Findings::default()
    };
    Ok((findings, tickets))
}

fn stats_of(tree: &Tree) -> ScanStats {
    let files = tree.dirs.iter().flat_map(|dir| &dir.files);
    let Tally { files, bytes } = files.map(|file| Tally::file(file.size)).sum();
    ScanStats {
        files,
        bytes,
        ..ScanStats::default()
    }
}

/// Lists the folders depth first, as a `Tree` numbers them.
fn flatten(
    nodes: Vec<Node>,
    parent: Option<DirId>,
    dirs: &mut Vec<Dir>,
    tickets: &mut Vec<Tickets>,
) {
    for mut node in nodes {
        let id = DirId(dirs.len() as u32);
        node.dir.parent = parent;
        dirs.push(node.dir);
        tickets.push(node.tickets);
        flatten(node.children, Some(id), dirs, tickets);
    }
}

impl Node {
    /// What a chosen folder here or below inherits. The user knows better than the name of a cache above it.
    fn zone_for_roots(&self) -> Zone {
        if self.dir.is_listed {
            self.dir.zone
        } else {
            self.zone_for_roots
        }
    }

    /// Where the child of this name is, or else where it belongs.
    fn find(&self, name: &[u8]) -> Result<usize, usize> {
        self.children
            .binary_search_by_key(&name, |child| &child.dir.name)
    }

    fn sort_children(&mut self) {
        self.children
            .sort_unstable_by(|a, b| a.dir.name.cmp(&b.dir.name));
    }

    fn absorb(&mut self, mut other: Self) {
        other.dir.name = std::mem::take(&mut self.dir.name);
        self.dir = other.dir;
        self.tickets = other.tickets;
        self.usual = other.usual;
        let mut new = Vec::new();
        for child in other.children {
            match self.find(&child.dir.name) {
                Ok(at) => self.children[at].absorb(child),
                Err(_) => new.push(child),
            }
        }
        self.children.append(&mut new);
        self.sort_children();
    }
}

impl Walker<'_> {
    /// The chosen folders, and then the mounts that were met below them.
    fn walk_folders(&self, top: &mut Node, folders: &BTreeSet<&PathBuf>) {
        for folder in folders {
            self.enter(top, folder, Arrival::Root);
        }
        while let Some(mount) = self.next_mount() {
            self.enter(top, &mount, Arrival::Mount);
        }
    }

    /// The single files that the user named.
    fn pick_files(&self, top: &mut Node, files: &BTreeSet<&PathBuf>) {
        let mut by_folder = BTreeMap::<&Path, HashSet<&[u8]>>::new();
        for file in files {
            if let Some((folder, name)) = file.parent().zip(file.file_name()) {
                by_folder
                    .entry(folder)
                    .or_default()
                    .insert(name.as_encoded_bytes());
            }
        }
        for (folder, names) in by_folder {
            if self.control.check().is_err() {
                break;
            }
            self.pick(self.reach(top, folder), folder, names);
        }
    }

    fn next_mount(&self) -> Option<PathBuf> {
        self.notes.lock().unwrap().mounts.pop_first()
    }

    fn skip(&self, kind: Omission) {
        *self.notes.lock().unwrap().skipped.entry(kind).or_default() += 1;
    }

    fn problem(&self, path: impl Into<PathBuf>, error: &std::io::Error) {
        self.notes
            .lock()
            .unwrap()
            .problems
            .push(Problem::new(path, error));
    }

    fn skips_litter(&self) -> bool {
        self.options.purpose == Purpose::Duplicates
    }

    fn is_taking_stock_of(&self, path: &Path) -> bool {
        matches!(&self.options.purpose, Purpose::Inventory(folder) if path.starts_with(folder))
    }

    fn note_unscanned(&self, path: PathBuf, kind: Kind) {
        if self.options.purpose != Purpose::Duplicates {
            let link_text = if kind == Kind::Symlink {
                path.read_link().unwrap_or_default()
            } else {
                PathBuf::new()
            };
            self.notes.lock().unwrap().unscanned.push(Unscanned {
                path,
                kind,
                link_text,
            });
        }
    }

    /// The node for `path`, made along with those above it if the walk has not been there.
    fn reach<'n>(&self, top: &'n mut Node, path: &Path) -> &'n mut Node {
        let above: Vec<&Path> = path.ancestors().collect();
        let mut node = top;
        for path in above.into_iter().rev() {
            let name = path.file_name().unwrap_or(path.as_os_str());
            let at = node.find(name.as_encoded_bytes()).unwrap_or_else(|at| {
                let child = self.unlisted_node(node, path, name);
                node.children.insert(at, child);
                at
            });
            node = &mut node.children[at];
        }
        node
    }

    fn unlisted_node(&self, parent: &Node, path: &Path, name: &OsStr) -> Node {
        let mut dir = Dir::default();
        dir.name = name.as_encoded_bytes().into();
        let mut usual = parent.usual.as_ref().map(|above| above.join(name));
        if let Ok(stat) = folder_stat(path) {
            dir.identity = stat.identity;
            dir.is_mount_root = stat.mount_root;
            usual = self.landmarks.usual_path(path, &stat).or(usual);
        }
        let judged = usual.as_deref().unwrap_or(path);
        let has = |name: &str| path.join(name).symlink_metadata().is_ok();
        let nature = Nature::by_name(judged, self.home).with_contents(judged, self.home, has);
        dir.zone = parent.dir.zone.max(nature.zone);
        dir.is_unit = nature.is_unit;
        let mut barred = nature.skip.filter(|&kind| skips::is_never_entered(kind));
        if self.skips_litter() && litter::is_litter_folder(name.as_encoded_bytes()) {
            barred = Some(Omission::Litter);
        }
        let own_zone = match nature.zone {
            Zone::AppData if nature.is_unit => Zone::WorkTree,
            Zone::AppData => Zone::Plain,
            zone => zone,
        };
        Node {
            dir,
            zone_for_roots: parent.zone_for_roots().max(own_zone),
            barred: parent.barred.or(barred),
            usual,
            ..Node::default()
        }
    }

    fn ground(&self, folder: &Path, device: u64) -> Ground {
        let mut notes = self.notes.lock().unwrap();
        let is_plain = notes.plain.has(device, folder);
        if !is_plain {
            notes.doubtful.insert(device);
        }
        Ground::of(folder, is_plain)
    }

    fn enter(&self, top: &mut Node, path: &Path, arrival: Arrival) {
        let node = self.reach(top, path);
        if let Some(kind) = node.barred {
            return self.skip(kind);
        }
        if node.dir.is_listed {
            return;
        }
        let volume = platform::volume(path);
        self.spins.store(
            self.options.spinning.unwrap_or(volume.spindle.is_some()),
            Relaxed,
        );
        if volume.is_virtual {
            return self.skip(Omission::Special);
        }
        let zone = if arrival == Arrival::Root {
            node.zone_for_roots()
        } else {
            node.dir.zone
        };
        let way = Way {
            zone,
            arrival,
            ground: &self.ground(path, node.dir.identity.device),
            parent: None,
            trail: None,
            usual: node.usual.as_deref(),
        };
        if let Ok(walked) = self.visit(path, way) {
            node.absorb(walked);
        }
    }

    /// Whether a folder of this nature is passed over. An inventory looks even into a backup's old trash.
    fn reason_to_skip(&self, path: &Path, nature: Nature, arrival: Arrival) -> Option<Omission> {
        nature.skip.filter(|&kind| match kind {
            Omission::Trash if self.is_taking_stock_of(path) => {
                path.starts_with(&self.home.shared_data)
            }
            _ => {
                skips::is_never_entered(kind)
                    || (!self.options.everything && arrival != Arrival::Root)
            }
        })
    }

    /// Walks one folder, and all below it on its mount.
    fn visit(&self, path: &Path, way: Way) -> Result<Node, NotWalked> {
        let ListedFolder {
            mut node,
            folders,
            open,
            looks,
        } = self.list(path, way)?;
        if folders.is_empty() {
            return Ok(node);
        }
        let below = Arrival::Below {
            device: node.dir.identity.device,
        };
        let reserved = self
            .spare_parents
            .fetch_update(Relaxed, Relaxed, |spare| spare.checked_sub(1));
        let open = reserved.is_ok().then_some(open);
        let trail = Trail {
            path,
            looks,
            above: way.trail,
        };
        let visit = |name: &[u8]| {
            let name = platform::name_from_bytes(name);
            let usual = node.usual.as_ref().map(|above| above.join(&name));
            let way = Way {
                zone: node.dir.zone,
                arrival: below,
                ground: way.ground,
                parent: open.as_deref(),
                trail: Some(&trail),
                usual: usual.as_deref(),
            };
            // Sized at once, as `join` would allocate twice.
            let mut inner = PathBuf::with_capacity(path.as_os_str().len() + 1 + name.len());
            inner.push(path);
            inner.push(name);
            self.visit(&inner, way)
        };
        let visited: Vec<_> = folders
            .into_par_iter()
            .map(|name| (visit(&name), name))
            .collect();
        if let Some(open) = open {
            drop(open);
            self.spare_parents.fetch_add(1, Relaxed);
        }
        node.children.reserve_exact(visited.len());
        for (child, name) in visited {
            match child {
                Ok(mut child) => {
                    child.dir.name = name;
                    node.children.push(child);
                }
                Err(NotWalked::Unseen) => node.dir.unseen += 1,
                Err(NotWalked::HidesNothing) => {}
            }
        }
        node.sort_children();
        Ok(node)
    }
}
