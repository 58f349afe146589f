//! Whether two fingerprints are of the same picture.
//!
//! A photo is first laid over the other, allowing for a slight trim, and then compared block by block, which
//! ignores brightness and lets a stamp spoil a few blocks. A screenshot gets no such allowance: there, a small
//! difference is different text.

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use super::fingerprint::{SIDE, turned};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    /// Only resized, recompressed, converted or turned
    Strict,
    /// Also brightened, slightly trimmed or stamped
    #[default]
    Normal,
    /// Also more heavily edited, and shots of a burst
    Loose,
}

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
pub fn are_alike(
    best: &Fingerprint,
    other: &Fingerprint,
    quarters: usize,
    strictness: Strictness,
) -> bool {
    let limits = strictness.limits();
    let shape = |it: &Fingerprint| (it.size[0] as f32 / it.size[1] as f32).ln();
    let other_shape = if quarters % 2 == 1 {
        -shape(other)
    } else {
        shape(other)
    };
    let is_tinted_alike = |at: usize| {
        (best.tint[at] - other.tint[at]).abs()
            <= limits.tint + best.tint[at].abs() / 4 * i16::from(limits.spoiled_blocks > 0)
    };
    if (shape(best) - other_shape).abs() > 1.5 * limits.trim || !(0..2).all(is_tinted_alike) {
        return false;
    }
    let plane = turned(&other.plane, quarters);
    if best.is_graphic() || other.is_graphic() {
        let is_close = |a: &[u8], b: &[u8]| {
            a.iter()
                .zip(b)
                .all(|(a, b)| a.abs_diff(*b) <= limits.largest_difference)
        };
        return is_close(&best.plane, &plane)
            && best
                .fine_plane()
                .zip(other.fine_plane())
                .is_some_and(|(a, b)| is_close(&a, &turned(&b, quarters)));
    }
    let [fixed, moving] = [&best.plane, &plane].map(|plane| {
        plane
            .iter()
            .map(|&level| f32::from(level))
            .collect::<Vec<_>>()
    });
    let passes = |[fixed, moving]: [&[f32]; 2], warp, slack: f32| {
        agreement(fixed, moving, warp, limits.spoiled_blocks) + slack >= limits.least_agreement
    };
    passes([&fixed, &moving], Warp::default(), 0.0) || {
        // Detail as fine as a cell falls differently on the grid after a trim, so it need only agree roughly.
        let soft = [&fixed, &moving].map(|plane| softened(plane));
        let trim = Warp::between(&soft[0], &soft[1])
            .filter(|warp| (0.008..=limits.trim).contains(&warp.reach()));
        trim.is_some_and(|warp| {
            passes([&soft[0], &soft[1]], warp, 0.0) && passes([&fixed, &moving], warp, 0.12)
        })
    }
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

/// A stretch and a shift along each axis, in cells at the plane's edge.
#[derive(Clone, Copy, Default)]
struct Warp([[f32; 2]; 2]);

const MIDDLE: f32 = (SIDE as f32 - 1.0) / 2.0;

impl Warp {
    fn reach(self) -> f32 {
        self.0
            .map(|[stretch, shift]| (stretch.abs() + shift.abs()) / SIDE as f32)
            .into_iter()
            .fold(0.0, f32::max)
    }

    /// `None` outside the plane.
    fn sample(self, plane: &[f32], x: usize, y: usize) -> Option<f32> {
        let place = |at: usize, [stretch, shift]: [f32; 2]| {
            at as f32 + stretch * (at as f32 - MIDDLE) / MIDDLE + shift
        };
        let (x, y, last) = (place(x, self.0[0]), place(y, self.0[1]), SIDE as f32 - 1.0);
        if !(0.0..=last).contains(&x) || !(0.0..=last).contains(&y) {
            return None;
        }
        let (left, top) = ((x as usize).min(SIDE - 2), (y as usize).min(SIDE - 2));
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let along = |row: usize| {
            mix(
                plane[row * SIDE + left],
                plane[row * SIDE + left + 1],
                x - left as f32,
            )
        };
        Some(mix(along(top), along(top + 1), y - top as f32))
    }

    /// Gauss-Newton steps towards the warp that lays `moving` over `fixed`, each axis by itself. Large errors count
    /// for less, so that a stamp does not pull.
    fn between(fixed: &[f32], moving: &[f32]) -> Option<Self> {
        let points =
            || (1..SIDE - 1).flat_map(|y| (1 + y % 2..SIDE - 1).step_by(2).map(move |x| (x, y)));
        let mut warp = Self::default();
        for _ in 0..12 {
            let pairs: Vec<_> = points()
                .filter_map(|(x, y)| Some((x, y, fixed[y * SIDE + x], warp.sample(moving, x, y)?)))
                .collect();
            let gain = pairs.iter().map(|it| it.2).sum::<f32>()
                / pairs.iter().map(|it| it.3).sum::<f32>().max(1.0);
            let typical = pairs
                .iter()
                .map(|it| (it.2 - gain * it.3).abs())
                .sum::<f32>()
                / pairs.len() as f32
                + 0.5;
            let mut sums = [[0.0f32; 5]; 2];
            for (x, y, wanted, found) in pairs {
                let (error, at) = (wanted - gain * found, y * SIDE + x);
                let weight = 1.0 / (1.0 + (error / (3.0 * typical)).powi(2));
                for (sums, (place, stride)) in sums.iter_mut().zip([(x, 1), (y, SIDE)]) {
                    let (slope, lever) = (
                        (fixed[at + stride] - fixed[at - stride]) / 2.0,
                        (place as f32 - MIDDLE) / MIDDLE,
                    );
                    let terms = [
                        slope * lever * lever,
                        slope * lever,
                        slope,
                        error * lever,
                        error,
                    ];
                    sums.iter_mut()
                        .zip(terms)
                        .for_each(|(sum, term)| *sum += weight * slope * term);
                }
            }
            let mut moved = 0.0f32;
            for (axis, [a, b, c, u, v]) in warp.0.iter_mut().zip(sums) {
                let (a, c) = (a + 1.0, c + 1.0);
                let step = [
                    (c * u - b * v) / (a * c - b * b),
                    (a * v - b * u) / (a * c - b * b),
                ];
                *axis = [axis[0] + step[0], axis[1] + step[1]];
                moved = moved.max(step[0].abs() + step[1].abs());
            }
            if !moved.is_finite() || warp.reach() > 0.25 {
                return None;
            } else if moved < 0.04 {
                break;
            }
        }
        Some(warp)
    }
}

/// From 1 for the same detail in every block down to 0 or less, without the worst few blocks.
fn agreement(fixed: &[f32], moving: &[f32], warp: Warp, spoiled_blocks: usize) -> f32 {
    const BLOCK: usize = 8;
    /// The variance that rounding and compression alone bring.
    const NOISE: f32 = 3.0;
    let block = |at: usize| {
        let (left, top) = (at % (SIDE / BLOCK) * BLOCK, at / (SIDE / BLOCK) * BLOCK);
        let mut sums = [0.0f64; 6];
        for (x, y) in (top..top + BLOCK).flat_map(|y| (left..left + BLOCK).map(move |x| (x, y))) {
            if let Some(b) = warp.sample(moving, x, y).map(f64::from) {
                let a = f64::from(fixed[y * SIDE + x]);
                sums.iter_mut()
                    .zip([1.0, a, b, a * a, b * b, a * b])
                    .for_each(|(sum, term)| *sum += term);
            }
        }
        let [_, a, b, aa, bb, ab] = sums.map(|sum| sum / sums[0].max(1.0));
        let (spread, shared) = ((aa - a * a + bb - b * b) as f32, (ab - a * b) as f32);
        // Flat blocks agree in any two pictures, so they count for little.
        (
            (2.0 * shared + NOISE) / (spread + NOISE),
            spread.max(0.0).sqrt().min(16.0),
        )
    };
    let mut blocks: Vec<(f32, f32)> = (0..(SIDE / BLOCK).pow(2)).map(block).collect();
    blocks.sort_by(|a, b| ((1.0 - b.0) * b.1).total_cmp(&((1.0 - a.0) * a.1)));
    let (spoiled, kept) = blocks.split_at(spoiled_blocks);
    let weight = |blocks: &[(f32, f32)]| blocks.iter().map(|(_, weight)| weight).sum::<f32>();
    // If the blocks that were let off hold most of the detail, it is the subject that differs.
    let lost = spoiled
        .iter()
        .filter(|(score, _)| *score < 0.8)
        .map(|(_, weight)| weight)
        .sum::<f32>();
    if lost > weight(kept) {
        0.0
    } else {
        kept.iter()
            .map(|(score, weight)| score * weight)
            .sum::<f32>()
            / weight(kept).max(0.01)
    }
}
