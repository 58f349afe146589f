//! The space that each scanned folder takes, by kind of file, and how much of it can go.

use std::cmp::Reverse;
use std::ops::AddAssign;

use rayon::prelude::*;

use super::Analysis;
use crate::model::{Dir, DirId, Entry, FileId, FileKind, FileSet, Tree};

/// More would be too small to point at.
const TILES_PER_LEVEL: usize = 40;
const KINDS: usize = FileKind::ALL.len();

/// Space on the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    pub bytes: u64,
    /// The part that is on a card.
    pub spare: u64,
    /// The kind that takes most of it.
    pub kind: FileKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    Folder(DirId),
    File(FileId),
    /// So many files and folders, each too small for a tile.
    Rest(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub spot: Spot,
    pub space: Space,
    /// They add up to the whole, or there are none.
    pub inside: Vec<Tile>,
}

#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The highest scanned folders.
    pub tops: Vec<DirId>,
    /// Each kind that there is.
    pub(crate) kinds: Vec<Space>,
    /// By folder, with all that is below it.
    folders: Vec<Space>,
    spare: FileSet,
    gone: FileSet,
}

#[derive(Clone, Copy, Default)]
struct ByKind {
    bytes: [u64; KINDS],
    spare: [u64; KINDS],
}

impl ByKind {
    fn add(&mut self, space: Space) {
        let at = space.kind as usize;
        self.bytes[at] = self.bytes[at].saturating_add(space.bytes);
        self.spare[at] = self.spare[at].saturating_add(space.spare);
    }

    fn of(&self, kind: FileKind) -> Space {
        Space {
            bytes: self.bytes[kind as usize],
            spare: self.spare[kind as usize],
            kind,
        }
    }

    fn whole(&self) -> Space {
        let mut whole = self.of(FileKind::Photo);
        for &kind in &FileKind::ALL[1..] {
            let part = self.of(kind);
            if part.bytes > self.of(whole.kind).bytes {
                whole.kind = kind;
            }
            whole.bytes = whole.bytes.saturating_add(part.bytes);
            whole.spare = whole.spare.saturating_add(part.spare);
        }
        whole
    }
}

impl AddAssign for ByKind {
    fn add_assign(&mut self, other: Self) {
        for kind in FileKind::ALL {
            self.add(other.of(kind));
        }
    }
}

/// The names of one file share its space.
fn space_of(entry: &Entry, name: &[u8], spare: u64) -> Space {
    let share = entry.own_bytes() / u64::from(entry.links.max(1));
    Space {
        bytes: share.max(spare),
        spare,
        kind: FileKind::of(name),
    }
}

impl Analysis<'_> {
    pub(super) fn map(&self, spare: FileSet) -> Map {
        let tree = self.tree;
        let add_up = |dir: &Dir| {
            let mut sums = ByKind::default();
            for (at, file) in dir.file_ids().enumerate() {
                if self.gone.contains(file) {
                    continue;
                }
                let frees = if spare.contains(file) {
                    self.frees[file.index()]
                } else {
                    0
                };
                sums.add(space_of(&dir.files[at], dir.file_name(at), frees));
            }
            sums
        };
        let mut sums: Vec<ByKind> = tree.dirs.par_iter().map(add_up).collect();
        tree.roll_up(&mut sums);
        let tops = super::topmost(tree, |_| true);
        let mut all = ByKind::default();
        for top in &tops {
            all += sums[top.index()];
        }
        let mut kinds = FileKind::ALL.map(|kind| all.of(kind)).to_vec();
        kinds.retain(|kind| kind.bytes > 0);
        Map {
            tops,
            kinds,
            folders: sums.iter().map(ByKind::whole).collect(),
            spare,
            gone: self.gone.clone(),
        }
    }
}

impl Map {
    /// Two levels of what is in a folder, or of all that was scanned. `near` are further files that
    /// can go, in order.
    pub(crate) fn tiles(&self, tree: &Tree, folder: Option<DirId>, near: &[FileId]) -> Vec<Tile> {
        let mut tiles = match (folder, &self.tops[..]) {
            (Some(dir), _) | (None, &[dir]) => self.tiles_in(tree, dir, near),
            (None, tops) => {
                let tiles = tops.iter().map(|&dir| self.folder_tile(tree, dir, near));
                largest(tiles.collect())
            }
        };
        for tile in &mut tiles {
            if let Spot::Folder(dir) = tile.spot {
                tile.inside = self.tiles_in(tree, dir, near);
            }
            // A folder that holds only another would be one blank tile.
            while let [only] = &tile.inside[..]
                && let Spot::Folder(dir) = only.spot
            {
                tile.inside = self.tiles_in(tree, dir, near);
            }
        }
        tiles
    }

    fn tiles_in(&self, tree: &Tree, dir: DirId, near: &[FileId]) -> Vec<Tile> {
        let folders = tree.children(dir);
        let mut tiles: Vec<_> = folders.map(|it| self.folder_tile(tree, it, near)).collect();
        let dir = tree.dir(dir);
        for (at, file) in dir.file_ids().enumerate() {
            if self.gone.contains(file) {
                continue;
            }
            let mut space = space_of(&dir.files[at], dir.file_name(at), 0);
            if self.spare.contains(file) || near.binary_search(&file).is_ok() {
                space.spare = space.bytes;
            }
            tiles.push(Tile::new(Spot::File(file), space));
        }
        largest(tiles)
    }

    fn folder_tile(&self, tree: &Tree, dir: DirId, near: &[FileId]) -> Tile {
        let mut space = self.folders[dir.index()];
        let range = tree.file_range(dir);
        let first = near.partition_point(|file| file.0 < range.start);
        for &file in near[first..].iter().take_while(|file| file.0 < range.end) {
            space.spare = space.spare.saturating_add(tree.freeable_alone(file));
        }
        Tile::new(Spot::Folder(dir), space)
    }
}

impl Tile {
    fn new(spot: Spot, space: Space) -> Self {
        Self {
            spot,
            space,
            inside: Vec::new(),
        }
    }
}

/// The largest first, with one tile for all the small ones.
fn largest(mut tiles: Vec<Tile>) -> Vec<Tile> {
    let order = |tile: &Tile| Reverse(tile.space.bytes);
    tiles.retain(|tile| tile.space.bytes > 0);
    if tiles.len() > TILES_PER_LEVEL + 1 {
        tiles.select_nth_unstable_by_key(TILES_PER_LEVEL, order);
        let count = tiles.len() - TILES_PER_LEVEL;
        let mut rest = ByKind::default();
        for tile in tiles.drain(TILES_PER_LEVEL..) {
            rest.add(tile.space);
        }
        tiles.push(Tile::new(Spot::Rest(count), rest.whole()));
    }
    tiles.sort_by_key(order);
    tiles
}
