//! Whether two fingerprints are of the same scene.
//!
//! One is first laid over the other, allowing for a slight trim, and then compared block by block, which
//! ignores brightness and lets a stamp spoil a few blocks.

use super::fingerprint::{Fingerprint, SIDE};
use super::planes::{mirrored, turned};
use super::warp::Warp;
use crate::similar::medium::Strictness;

const BLOCK: usize = 8;

struct Limits {
    /// Of a side, at either end.
    trim: f32,
    spoiled_blocks: usize,
    least_agreement: f32,
    /// For the mean of each hue.
    tint: f32,
}

impl Limits {
    fn at(strictness: Strictness) -> Self {
        if strictness == Strictness::Loose {
            Self {
                trim: 0.16,
                spoiled_blocks: 8,
                least_agreement: 0.80,
                tint: 255.0,
            }
        } else {
            Self {
                trim: 0.10,
                spoiled_blocks: 4,
                least_agreement: 0.93,
                tint: 10.0,
            }
        }
    }
}

/// What sets two pictures the same way round.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pose {
    /// The other is mirrored last.
    pub is_mirrored: bool,
    /// The other is turned clockwise by so many first.
    pub quarters: usize,
}

impl Pose {
    pub(super) fn of<T: Copy>(self, other: &[T]) -> Vec<T> {
        let turned = turned(other, self.quarters);
        if self.is_mirrored {
            mirrored(&turned)
        } else {
            turned
        }
    }
}

/// The warp that lays `other` over `first`, if they are alike.
pub(super) fn overlay(
    first: &Fingerprint,
    other: &Fingerprint,
    pose: Pose,
    strictness: Strictness,
) -> Option<Warp> {
    let limits = Limits::at(strictness);
    let shape = |it: &Fingerprint| (it.size[0] as f32 / it.size[1] as f32).ln();
    let sign = if pose.quarters % 2 == 1 { -1.0 } else { 1.0 };
    let is_shaped_alike = (shape(first) - sign * shape(other)).abs() <= 1.5 * limits.trim;
    if !is_shaped_alike || !are_tinted_alike(first, other, &limits) {
        return None;
    }
    overlay_planes(&first.plane, &pose.of(&other.plane), &limits)
}

fn are_tinted_alike(first: &Fingerprint, other: &Fingerprint, limits: &Limits) -> bool {
    let tint =
        |hue: &Vec<u8>| hue.iter().map(|&it| f32::from(it) - 128.0).sum::<f32>() / hue.len() as f32;
    let mut tints = first.hues.iter().map(tint).zip(other.hues.iter().map(tint));
    // Brightening deepens a strong tint.
    let is_near = |(own, other): (f32, f32)| (own - other).abs() <= limits.tint + own.abs() / 4.0;
    first.is_grey() || other.is_grey() || tints.all(is_near)
}

fn overlay_planes(first: &[u8], other: &[u8], limits: &Limits) -> Option<Warp> {
    let levels = |plane: &[u8]| plane.iter().copied().map(f32::from).collect::<Vec<_>>();
    let fixed = levels(first);
    let moving = levels(other);
    let agree =
        |fixed: &[f32], moving: &[f32], warp| agreement(fixed, moving, warp, limits.spoiled_blocks);
    let soft_fixed = softened(&fixed);
    let soft_moving = softened(&moving);
    let in_place = agree(&fixed, &moving, Warp::default());
    let fits = |trim: &Warp| {
        let softly = agree(&soft_fixed, &soft_moving, *trim);
        // A change of tone or a stamp pulls the fit a little, without making it any better.
        let is_better =
            1.0 - softly < (1.0 - agree(&soft_fixed, &soft_moving, Warp::default())) / 2.0;
        // Detail as fine as a cell falls differently on the grid after a trim, so it need only agree roughly.
        (0.008..=limits.trim).contains(&trim.reach())
            && softly >= limits.least_agreement
            && agree(&fixed, &moving, *trim) + 0.12 >= limits.least_agreement
            && (is_better || in_place < limits.least_agreement)
    };
    let trim = Warp::between(&soft_fixed, &soft_moving).filter(fits);
    trim.or_else(|| (in_place >= limits.least_agreement).then(Warp::default))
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
