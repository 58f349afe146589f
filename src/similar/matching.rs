//! Grouping fingerprints without comparing every pair.
//!
//! A 64-bit sketch of each picture's coarse shapes finds the few that could be alike. Each is then checked against
//! the group's best version itself, so a chain of small changes never joins two unrelated pictures.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::fingerprint::{SIDE, turned};
use super::likeness::are_alike;
use super::{Fingerprint, Strictness};
use crate::model::{Control, Stopped};

const WAVES: usize = 8;
const MOST_DIFFERING_BITS: u32 = 14;
const LEAST_LAYOUT_LIKENESS: f32 = 0.65;
/// Leaders that are tried at once. Work on one that an earlier one then takes in is wasted.
const BATCH: usize = 128;

/// Two ever coarser looks at a picture, which rule most pairs out for next to nothing.
struct Glance {
    /// The signs of its lowest cosine waves, for each quarter turn.
    sketches: [u64; 4],
    /// Its light and dark on a small grid, less the overall slope, as a vector of length one.
    layout: Vec<f32>,
}

impl Glance {
    fn has_layout_of(&self, other: &Self, quarters: usize) -> bool {
        self.layout
            .iter()
            .zip(turned(&other.layout, quarters))
            .map(|(a, b)| a * b)
            .sum::<f32>()
            > LEAST_LAYOUT_LIKENESS
    }
}

fn layout(plane: &[u8], ranks: &[f32; 256]) -> Vec<f32> {
    const GRID: usize = 12;
    let mut cells = [0.0f32; GRID * GRID];
    for (at, &level) in plane.iter().enumerate() {
        cells[at / SIDE * GRID / SIDE * GRID + at % SIDE * GRID / SIDE] +=
            ranks[usize::from(level)];
    }
    // Nearly every landscape is light above and dark below, so each cell is set against those around it.
    let around = |at: usize| at.saturating_sub(2)..(at + 3).min(GRID);
    let relief = |at: usize| {
        let near = around(at / GRID).flat_map(|y| around(at % GRID).map(move |x| y * GRID + x));
        cells[at] - near.clone().map(|other| cells[other]).sum::<f32>() / near.count() as f32
    };
    let relief: Vec<f32> = (0..cells.len()).map(relief).collect();
    let length = relief
        .iter()
        .map(|part| part * part)
        .sum::<f32>()
        .sqrt()
        .max(1.0);
    relief.iter().map(|part| part / length).collect()
}

fn glance(fingerprint: &Fingerprint) -> Glance {
    static COSINES: LazyLock<[[f32; SIDE]; WAVES]> = LazyLock::new(|| {
        let cosine = |wave: usize, at: usize| {
            (std::f32::consts::PI * (wave + 1) as f32 * (at as f32 + 0.5) / SIDE as f32).cos()
        };
        // Fading towards the edges makes a trim or a corner stamp matter less.
        let fade = |at: usize| {
            (std::f32::consts::PI * (at as f32 + 0.5) / SIDE as f32)
                .sin()
                .sqrt()
        };
        std::array::from_fn(|wave| std::array::from_fn(|at| cosine(wave, at) * fade(at)))
    });
    // Ranks instead of levels: brightening does not change them, and a white stamp cannot outweigh a dark scene.
    let mut ranks = [0.0f32; 256];
    fingerprint
        .plane
        .iter()
        .for_each(|&level| ranks[usize::from(level)] += 1.0);
    let mut below = -((SIDE * SIDE) as f32) / 2.0;
    ranks
        .iter_mut()
        .for_each(|count| (*count, below) = (below + *count / 2.0, below + *count));
    let mut by_row_wave = [[0.0f32; SIDE]; WAVES];
    for (y, row) in fingerprint.plane.chunks_exact(SIDE).enumerate() {
        let row: [f32; SIDE] = std::array::from_fn(|x| ranks[usize::from(row[x])]);
        for (sums, cosines) in by_row_wave.iter_mut().zip(&*COSINES) {
            sums.iter_mut()
                .zip(row)
                .for_each(|(sum, rank)| *sum += rank * cosines[y]);
        }
    }
    let is_positive = by_row_wave.map(|sums| {
        COSINES.map(|cosines| {
            sums.iter()
                .zip(cosines)
                .map(|(sum, cosine)| sum * cosine)
                .sum::<f32>()
                > 0.0
        })
    });
    // A turn swaps the two axes and mirrors one, and mirroring flips the sign of the odd waves.
    let bit = |quarters: usize, down: usize, across: usize| match quarters {
        0 => is_positive[down][across],
        1 => is_positive[across][down] ^ across.is_multiple_of(2),
        2 => is_positive[down][across] ^ down.is_multiple_of(2) ^ across.is_multiple_of(2),
        _ => is_positive[across][down] ^ down.is_multiple_of(2),
    };
    let sketch = |quarters| {
        (0..64).fold(0, |sketch, at| {
            sketch << 1 | u64::from(bit(quarters, at / WAVES, at % WAVES))
        })
    };
    Glance {
        sketches: std::array::from_fn(sketch),
        layout: layout(&fingerprint.plane, &ranks),
    }
}

/// Sketches by each of their four 16-bit parts. Two within 11 bits of each other have a part within 2.
struct SketchIndex([ByPart; 4]);

struct ByPart {
    /// Where each value's entries begin.
    starts: Vec<u32>,
    entries: Vec<(u64, u32)>,
}

fn part(sketch: u64, at: usize) -> usize {
    usize::from((sketch >> (16 * at)) as u16)
}

impl SketchIndex {
    fn new(sketches: &[(u64, u32)]) -> Self {
        Self(std::array::from_fn(|at| {
            let mut entries = sketches.to_vec();
            entries.sort_unstable_by_key(|&(sketch, _)| part(sketch, at));
            let starts = (0..=1 << 16).map(|value| {
                entries.partition_point(|&(sketch, _)| part(sketch, at) < value) as u32
            });
            ByPart {
                starts: starts.collect(),
                entries,
            }
        }))
    }

    fn near(&self, sketch: u64, mut found: impl FnMut(usize)) {
        static FLIPS: LazyLock<Vec<usize>> = LazyLock::new(|| {
            (0..1 << 16)
                .filter(|flip: &usize| flip.count_ones() <= 2)
                .collect()
        });
        for (at, ByPart { starts, entries }) in self.0.iter().enumerate() {
            for value in FLIPS.iter().map(|flip| part(sketch, at) ^ flip) {
                let bucket = &entries[starts[value] as usize..starts[value + 1] as usize];
                bucket
                    .iter()
                    .filter(|(other, _)| (other ^ sketch).count_ones() <= MOST_DIFFERING_BITS)
                    .for_each(|&(_, id)| found(id as usize));
            }
        }
    }
}

/// `fingerprints` come the best first, and so do the members of each group.
pub fn group(
    fingerprints: &[&Fingerprint],
    strictness: Strictness,
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    // Portraits are turned on their side, so only a near-square picture has to be looked up in all four turns.
    let lying = |at: usize| usize::from(fingerprints[at].size[1] > fingerprints[at].size[0]);
    let is_squarish = |at: usize| {
        fingerprints[at]
            .size
            .iter()
            .min()
            .map(|&side| u64::from(side) * 5)
            >= fingerprints[at]
                .size
                .iter()
                .max()
                .map(|&side| u64::from(side) * 4)
    };
    let all: Vec<Option<Glance>> = fingerprints
        .par_iter()
        .map(|it| (!it.is_blank()).then(|| glance(it)))
        .collect();
    let indexed: Vec<_> = all
        .iter()
        .enumerate()
        .filter_map(|(at, glance)| Some((glance.as_ref()?.sketches[lying(at)], at as u32)))
        .collect();
    let (index, mut is_taken, mut groups) = (
        SketchIndex::new(&indexed),
        vec![false; all.len()],
        Vec::new(),
    );
    for batch in indexed.chunks(BATCH) {
        control.check()?;
        let followers = |&(_, best): &(u64, u32)| {
            let (best, mut near) = (best as usize, Vec::new());
            let turns = (0..4)
                .filter(|turn| !is_taken[best] && (turn % 2 == lying(best) || is_squarish(best)));
            let Some(own) = &all[best] else {
                return (best, near);
            };
            for turn in turns {
                index.near(own.sketches[turn], |other| {
                    near.extend(
                        (other > best && !is_taken[other])
                            .then(|| (other, (lying(other) + 4 - turn) % 4)),
                    )
                });
            }
            near.sort_unstable();
            near.dedup();
            near.retain(|&(other, quarters)| {
                all[other]
                    .as_ref()
                    .is_some_and(|other| own.has_layout_of(other, quarters))
            });
            near.retain(|&(other, quarters)| {
                are_alike(
                    fingerprints[best],
                    fingerprints[other],
                    quarters,
                    strictness,
                )
            });
            (best, near)
        };
        for (best, near) in batch.par_iter().map(followers).collect::<Vec<_>>() {
            let is_leading = !is_taken[best];
            let free = near
                .into_iter()
                .map(|(other, _)| other)
                .filter(|&other| is_leading && !std::mem::replace(&mut is_taken[other], true));
            let members: Vec<usize> = std::iter::once(best).chain(free).collect();
            groups.extend((members.len() > 1).then_some(members));
        }
    }
    Ok(groups)
}
