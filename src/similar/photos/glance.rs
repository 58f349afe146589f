//! Two ever coarser looks at a picture, which rule most pairs out for next to nothing.

use std::f32::consts::PI;
use std::sync::LazyLock;

use super::fingerprint::{Fingerprint, SIDE};
use super::likeness::Pose;

const WAVES: usize = 8;
const GRID: usize = 12;
const LEAST_LAYOUT_LIKENESS: f32 = 0.65;

pub(super) struct Glance {
    /// The signs of its lowest cosine waves.
    signs: [[bool; WAVES]; WAVES],
    /// Its light and dark on a small grid, less the overall slope, as a vector of length one.
    layout: Vec<f32>,
}

impl Glance {
    pub(crate) fn of(fingerprint: &Fingerprint) -> Self {
        let ranks = ranks(&fingerprint.plane);
        Self {
            signs: wave_signs(&fingerprint.plane, &ranks),
            layout: layout(&fingerprint.plane, &ranks),
        }
    }

    /// Of the picture when it is mirrored first, and then turned clockwise.
    pub(crate) fn sketch(&self, is_mirrored: bool, quarters: usize) -> u64 {
        let mut signs = self.signs;
        for sign in signs.iter_mut().flat_map(|row| row.iter_mut().step_by(2)) {
            *sign ^= is_mirrored;
        }
        sketch(&signs, quarters)
    }

    pub(crate) fn has_layout_of(&self, other: &Self, pose: Pose) -> bool {
        let pairs = self.layout.iter().zip(pose.of(&other.layout));
        pairs.map(|(own, other)| own * other).sum::<f32>() > LEAST_LAYOUT_LIKENESS
    }
}

/// For each level, its rank among the cells, centred on zero. Brightening does not change ranks, and a
/// white stamp cannot outweigh a dark scene.
fn ranks(plane: &[u8]) -> [f32; 256] {
    let mut counts = [0.0f32; 256];
    for &level in plane {
        counts[usize::from(level)] += 1.0;
    }
    let mut ranks = [0.0; 256];
    let mut below = -((SIDE * SIDE) as f32) / 2.0;
    for (rank, count) in ranks.iter_mut().zip(counts) {
        *rank = below + count / 2.0;
        below += count;
    }
    ranks
}

/// Whether the picture has more or less of each wave, downwards and then across.
fn wave_signs(plane: &[u8], ranks: &[f32; 256]) -> [[bool; WAVES]; WAVES] {
    static COSINES: LazyLock<[[f32; SIDE]; WAVES]> = LazyLock::new(|| {
        let cosine = |wave: usize, at: usize| {
            (PI * (wave + 1) as f32 * (at as f32 + 0.5) / SIDE as f32).cos()
        };
        // Fading towards the edges makes a trim or a corner stamp matter less.
        let fade = |at: usize| (PI * (at as f32 + 0.5) / SIDE as f32).sin().sqrt();
        std::array::from_fn(|wave| std::array::from_fn(|at| cosine(wave, at) * fade(at)))
    });
    let mut by_row_wave = [[0.0f32; SIDE]; WAVES];
    for (y, row) in plane.chunks_exact(SIDE).enumerate() {
        let row: [f32; SIDE] = std::array::from_fn(|x| ranks[usize::from(row[x])]);
        for (sums, cosines) in by_row_wave.iter_mut().zip(&*COSINES) {
            for (sum, rank) in sums.iter_mut().zip(row) {
                *sum += rank * cosines[y];
            }
        }
    }
    by_row_wave.map(|sums| {
        COSINES.map(|cosines| {
            let terms = sums.iter().zip(cosines);
            terms.map(|(sum, cosine)| sum * cosine).sum::<f32>() > 0.0
        })
    })
}

/// A turn swaps the two axes and mirrors one, and mirroring flips the sign of the odd waves.
fn sketch(signs: &[[bool; WAVES]; WAVES], quarters: usize) -> u64 {
    let mut sketch = 0;
    for at in 0..WAVES * WAVES {
        let down = at / WAVES;
        let across = at % WAVES;
        let bit = match quarters {
            0 => signs[down][across],
            1 => signs[across][down] ^ across.is_multiple_of(2),
            2 => signs[down][across] ^ down.is_multiple_of(2) ^ across.is_multiple_of(2),
            _ => signs[across][down] ^ down.is_multiple_of(2),
        };
        sketch = sketch << 1 | u64::from(bit);
    }
    sketch
}

fn layout(plane: &[u8], ranks: &[f32; 256]) -> Vec<f32> {
    let mut cells = [0.0f32; GRID * GRID];
    for (at, &level) in plane.iter().enumerate() {
        let row = at / SIDE * GRID / SIDE;
        let column = at % SIDE * GRID / SIDE;
        cells[row * GRID + column] += ranks[usize::from(level)];
    }
    // Nearly every landscape is light above and dark below, so each cell is set against those around it.
    let around = |at: usize| at.saturating_sub(2)..(at + 3).min(GRID);
    let relief = |at: usize| {
        let near = around(at / GRID).flat_map(|y| around(at % GRID).map(move |x| y * GRID + x));
        cells[at] - near.clone().map(|other| cells[other]).sum::<f32>() / near.count() as f32
    };
    let relief: Vec<f32> = (0..cells.len()).map(relief).collect();
    let length = relief.iter().map(|part| part * part).sum::<f32>().sqrt();
    relief.iter().map(|part| part / length.max(1.0)).collect()
}
