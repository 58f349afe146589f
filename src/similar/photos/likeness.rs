//! Whether two fingerprints are of the same picture.
//!
//! A photo is first laid over the other, allowing for a slight trim, and then compared block by block, which
//! ignores brightness and lets a stamp spoil a few blocks. A screenshot gets no such allowance: there, a small
//! difference is different text.

use super::fingerprint::{Fingerprint, SIDE, turned};
use super::warp::Warp;
use crate::similar::medium::Strictness;

const BLOCK: usize = 8;

struct Limits {
    /// Of a side, at either end.
    trim: f32,
    spoiled_blocks: usize,
    least_agreement: f32,
    tint: i16,
    /// For graphics, in levels of the fine plane.
    largest_difference: u8,
}

impl Strictness {
    fn limits(self) -> Limits {
        match self {
            Self::Strict => Limits {
                trim: 0.01,
                spoiled_blocks: 0,
                least_agreement: 0.99,
                tint: 4,
                largest_difference: 4,
            },
            Self::Normal => Limits {
                trim: 0.10,
                spoiled_blocks: 4,
                least_agreement: 0.93,
                tint: 16,
                largest_difference: 7,
            },
            Self::Loose => Limits {
                trim: 0.16,
                spoiled_blocks: 8,
                least_agreement: 0.80,
                tint: 255,
                largest_difference: 10,
            },
        }
    }
}

/// `other` is turned clockwise by `quarters` first.
pub(crate) fn are_alike(
    best: &Fingerprint,
    other: &Fingerprint,
    quarters: usize,
    strictness: Strictness,
) -> bool {
    let limits = strictness.limits();
    if !are_shaped_alike(best, other, quarters, &limits) || !are_tinted_alike(best, other, &limits)
    {
        return false;
    }
    let plane = turned(&other.plane, quarters);
    if !best.is_graphic() && !other.is_graphic() {
        return are_one_photo(&best.plane, &plane, &limits);
    }
    let is_close = |own: &[u8], other: &[u8]| {
        let mut cells = own.iter().zip(other);
        cells.all(|(own, other)| own.abs_diff(*other) <= limits.largest_difference)
    };
    if !is_close(&best.plane, &plane) {
        return false;
    }
    match (best.fine_plane(), other.fine_plane()) {
        (Some(own), Some(other)) => is_close(&own, &turned(&other, quarters)),
        _ => false,
    }
}

fn are_shaped_alike(
    best: &Fingerprint,
    other: &Fingerprint,
    quarters: usize,
    limits: &Limits,
) -> bool {
    let shape = |it: &Fingerprint| (it.size[0] as f32 / it.size[1] as f32).ln();
    let sign = if quarters % 2 == 1 { -1.0 } else { 1.0 };
    (shape(best) - sign * shape(other)).abs() <= 1.5 * limits.trim
}

fn are_tinted_alike(best: &Fingerprint, other: &Fingerprint, limits: &Limits) -> bool {
    best.tint.iter().zip(other.tint).all(|(own, other)| {
        // Brightening deepens a strong tint.
        let allowance = if limits.spoiled_blocks > 0 {
            own.abs() / 4
        } else {
            0
        };
        (own - other).abs() <= limits.tint + allowance
    })
}

fn are_one_photo(best: &[u8], other: &[u8], limits: &Limits) -> bool {
    let levels = |plane: &[u8]| plane.iter().copied().map(f32::from).collect::<Vec<_>>();
    let fixed = levels(best);
    let moving = levels(other);
    let agree = |fixed: &[f32], moving: &[f32], warp, slack: f32| {
        agreement(fixed, moving, warp, limits.spoiled_blocks) + slack >= limits.least_agreement
    };
    if agree(&fixed, &moving, Warp::default(), 0.0) {
        return true;
    }
    let soft_fixed = softened(&fixed);
    let soft_moving = softened(&moving);
    let Some(trim) = Warp::between(&soft_fixed, &soft_moving) else {
        return false;
    };
    // Detail as fine as a cell falls differently on the grid after a trim, so it need only agree roughly.
    (0.008..=limits.trim).contains(&trim.reach())
        && agree(&soft_fixed, &soft_moving, trim, 0.0)
        && agree(&fixed, &moving, trim, 0.12)
}

fn softened(plane: &[f32]) -> Vec<f32> {
    let along_rows = |plane: &[f32]| {
        let at = |row: &[f32], x: usize| {
            (row[x.saturating_sub(1)] + 2.0 * row[x] + row[(x + 1).min(SIDE - 1)]) / 4.0
        };
        plane
            .chunks_exact(SIDE)
            .flat_map(|row| (0..SIDE).map(move |x| at(row, x)))
            .collect::<Vec<_>>()
    };
    turned(&along_rows(&turned(&along_rows(plane), 1)), 3)
}

/// How well one block of two planes agrees.
struct Block {
    /// 1 for the same detail, and 0 or less for none in common.
    score: f32,
    /// Flat blocks agree in any two pictures, so they count for little.
    weight: f32,
}

impl Block {
    fn at(at: usize, fixed: &[f32], moving: &[f32], warp: Warp) -> Self {
        /// The variance that rounding and compression alone bring.
        const NOISE: f32 = 3.0;
        let left = at % (SIDE / BLOCK) * BLOCK;
        let top = at / (SIDE / BLOCK) * BLOCK;
        let mut sums = [0.0f64; 6];
        for y in top..top + BLOCK {
            for x in left..left + BLOCK {
                let Some(b) = warp.sample(moving, x, y).map(f64::from) else {
                    continue;
                };
                let a = f64::from(fixed[y * SIDE + x]);
                for (sum, term) in sums.iter_mut().zip([1.0, a, b, a * a, b * b, a * b]) {
                    *sum += term;
                }
            }
        }
        let [_, a, b, aa, bb, ab] = sums.map(|sum| sum / sums[0].max(1.0));
        let variances = (aa - a * a + bb - b * b) as f32;
        let covariance = (ab - a * b) as f32;
        Self {
            score: (2.0 * covariance + NOISE) / (variances + NOISE),
            weight: variances.max(0.0).sqrt().min(16.0),
        }
    }

    fn harm(&self) -> f32 {
        (1.0 - self.score) * self.weight
    }
}

/// The mean score of the blocks, without the worst few.
fn agreement(fixed: &[f32], moving: &[f32], warp: Warp, spoiled_blocks: usize) -> f32 {
    let block = |at| Block::at(at, fixed, moving, warp);
    let mut blocks: Vec<Block> = (0..(SIDE / BLOCK).pow(2)).map(block).collect();
    blocks.sort_by(|a, b| b.harm().total_cmp(&a.harm()));
    let (spoiled, kept) = blocks.split_at(spoiled_blocks);
    let kept_weight: f32 = kept.iter().map(|block| block.weight).sum();
    let unlike = spoiled.iter().filter(|block| block.score < 0.8);
    // If the blocks that were let off hold most of the detail, it is the subject that differs.
    if unlike.map(|block| block.weight).sum::<f32>() > kept_weight {
        return 0.0;
    }
    let total: f32 = kept.iter().map(|block| block.score * block.weight).sum();
    total / kept_weight.max(0.01)
}
