//! What the Overview screen shows: where the leftovers are, of what kind, and the cards.

use std::cmp::Reverse;

use super::{Analysis, Cards, Rulings};
use crate::model::{DirId, FileKind, FileSet, Tally};
use crate::plan::Matching;

const TILES_PER_LEVEL: usize = 24;

/// A folder in the treemap, with the space that its leftovers take.
#[derive(Clone, Debug)]
pub struct Tile {
    pub dir: DirId,
    pub bytes: u64,
    /// The largest first. They may add up to less than the whole.
    pub inside: Vec<Tile>,
}

#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// What the one click removes, and the space that gives back.
    pub leftovers: Tally,
    pub tiles: Vec<Tile>,
    pub kinds: Vec<(FileKind, u64)>,
    pub cards: Cards,
}

impl Analysis<'_> {
    /// `rulings` are those for the same groups, matching and marks.
    pub fn overview(&self, rulings: &Rulings, matching: Matching, marks: &FileSet) -> Overview {
        let tree = self.tree;
        let mut extras = vec![Tally::default(); tree.dirs.len()];
        let mut kinds = FileKind::ALL.map(|kind| (kind, 0)).to_vec();
        for ruling in rulings.all().iter().filter(|it| it.verdict.is_leftover()) {
            let bytes = self.frees[ruling.file.index()];
            extras[tree.dir_of(ruling.file).index()] += Tally::file(bytes);
            kinds[FileKind::of(tree.name_bytes(ruling.file)) as usize].1 += bytes;
        }
        let whole = extras.iter().copied().sum();
        tree.roll_up(&mut extras);
        kinds.retain(|&(_, bytes)| bytes > 0);
        kinds.sort_by_key(|&(_, bytes)| Reverse(bytes));
        let tiles = match super::topmost(tree, |_| true)[..] {
            [only] => self.tiles_within(only, &extras),
            ref several => self.tiles(several.iter().copied(), &extras, 1),
        };
        Overview {
            leftovers: whole,
            tiles,
            kinds,
            cards: self.cards(rulings, matching, marks),
        }
    }

    /// The files directly in the folder get a tile of their own.
    fn tiles_within(&self, dir: DirId, extras: &[Tally]) -> Vec<Tile> {
        let mut tiles = self.tiles(self.tree.children(dir), extras, 1);
        let bytes = extras[dir.index()].bytes - tiles.iter().map(|tile| tile.bytes).sum::<u64>();
        if bytes > 0 {
            tiles.push(Tile {
                dir,
                bytes,
                inside: Vec::new(),
            });
        }
        tiles.sort_by_key(|tile| Reverse(tile.bytes));
        tiles
    }

    fn tiles(
        &self,
        dirs: impl Iterator<Item = DirId>,
        extras: &[Tally],
        more_levels: usize,
    ) -> Vec<Tile> {
        let mut dirs: Vec<_> = dirs.filter(|dir| extras[dir.index()].bytes > 0).collect();
        dirs.sort_by_key(|dir| Reverse(extras[dir.index()].bytes));
        let tile = |dir: DirId| {
            let inside = match more_levels {
                0 => Vec::new(),
                _ => self.tiles(self.tree.children(dir), extras, more_levels - 1),
            };
            Tile {
                dir,
                bytes: extras[dir.index()].bytes,
                inside,
            }
        };
        dirs.into_iter().take(TILES_PER_LEVEL).map(tile).collect()
    }
}
