//! How well one picture can be made from another, judged by the waves of its liveliest blocks.

use image::GrayImage;

use super::blocks::{self, Block, Rounding};

const BLOCKS_SEEN: usize = 3000;
const BLOCKS_USED: usize = 400;

pub(super) struct Fit {
    /// What the picture has that neither the other nor its own rounding explains, in levels.
    pub surplus: f32,
    /// How far its levels lie from their block's mean.
    pub liveliness: f32,
    /// The strength of its finer waves, as a share of the other's.
    pub richness: f32,
    /// The strength of its broader waves, as a share of the other's. Sharpening raises it.
    pub gain: f32,
    /// The other has this picture's rounding in it, so it was made from this one.
    pub left_its_mark: bool,
    /// What each of the other's waves is multiplied by, as programs resize with different filters.
    pub gains: Block,
}

/// A block's waves, and those that the other picture has in the same place.
struct Pair {
    own: Block,
    other: Block,
}

impl Fit {
    /// `other` has been brought to the size of `own`, if `is_resized`.
    pub(super) fn of(
        own: &GrayImage,
        rounding: &Rounding,
        other: &GrayImage,
        is_resized: bool,
    ) -> Self {
        let pairs = liveliest(own, rounding, other);
        let mut gains = [1.0; 64];
        if is_resized {
            for (wave, it) in gains.iter_mut().enumerate().skip(1) {
                *it = gain(&pairs, rounding, |only| only == wave).clamp(0.3, 2.0);
            }
        }
        let surplus = |pair: &Pair| {
            root_mean_square(|wave| {
                let gap = pair.own[wave] - gains[wave] * pair.other[wave];
                blocks::beyond_rounding(gap, rounding.steps[wave])
            })
        };
        let liveliness = |pair: &Pair| root_mean_square(|wave| pair.own[wave]);
        let typical = |mut values: Vec<f32>| blocks::quartile(&mut values, 3).unwrap_or(0.0);
        Self {
            surplus: typical(pairs.iter().map(surplus).collect()),
            liveliness: typical(pairs.iter().map(liveliness).collect()),
            richness: richness(&pairs),
            gain: gain(&pairs, rounding, |wave| {
                (2.0..4.0).contains(&blocks::fineness(wave))
            }),
            left_its_mark: left_its_mark(&pairs, rounding, &gains),
            gains,
        }
    }
}

/// Whether it has waves that are too fine for a picture of that scale, as no enlargement has.
pub(super) fn has_detail_beyond(own: &GrayImage, rounding: &Rounding, scale: f32) -> bool {
    let limit = 8.0 * scale;
    let order = |wave: usize| (wave / 8).max(wave % 8) as f32;
    let mut energies = [0.0; 2];
    let pairs = liveliest(own, rounding, own);
    for wave in 1..64 {
        let energy: f32 = pairs.iter().map(|pair| pair.own[wave].powi(2)).sum();
        // A block is too short to part the waves cleanly, so those near the limit tell nothing.
        if order(wave) > limit + 0.9 {
            energies[0] += energy;
        } else if order(wave) >= (limit * 0.6).floor().max(1.0) {
            energies[1] += energy;
        }
    }
    let [beyond, within] = energies.map(|it| (it / pairs.len() as f32).sqrt() / 8.0);
    beyond > 0.4 && beyond > 0.3 * within
}

/// Whether it has weak waves that the coarser rounding drops, as nothing that was made from that has.
pub(super) fn has_what_is_rounded_away(
    own: &GrayImage,
    rounding: &Rounding,
    coarser: &Rounding,
) -> bool {
    let dropped = |pair: &Pair| {
        root_mean_square(|wave| {
            let is_dropped = pair.own[wave].abs() < coarser.steps[wave] / 2.0;
            f32::from(is_dropped)
                * blocks::beyond_rounding(pair.own[wave], rounding.steps[wave].max(2.0))
        })
    };
    let mut dropped: Vec<f32> = liveliest(own, coarser, own).iter().map(dropped).collect();
    blocks::quartile(&mut dropped, 2).is_some_and(|median| median > 0.15)
}

fn liveliest(own: &GrayImage, rounding: &Rounding, other: &GrayImage) -> Vec<Pair> {
    // An odd stride does not keep to the same few columns.
    let stride = (own.len() / 64 / BLOCKS_SEEN) | 1;
    let mut seen = Vec::new();
    for corner in rounding.corners(own).step_by(stride) {
        let levels = [own, other].map(|plane| blocks::levels(plane, corner));
        let contrast = levels
            .iter()
            .map(|it| u16::from(blocks::contrast(it)))
            .sum::<u16>();
        // Levels that were cut off at black or white no longer add up to the stored waves.
        let is_clipped = levels[0].iter().any(|level| !(2..=253).contains(level));
        seen.push((contrast >= 16, !is_clipped, contrast, levels));
    }
    seen.sort_unstable_by_key(|&(is_lively, is_whole, contrast, _)| {
        std::cmp::Reverse((is_lively, is_whole, contrast))
    });
    let lively = seen.iter().filter(|block| block.0).count();
    let used = seen
        .iter()
        .take(lively.clamp(BLOCKS_USED / 20, BLOCKS_USED));
    used.map(|(.., [own, other])| Pair {
        own: blocks::waves(&own.map(f32::from)),
        other: blocks::waves(&other.map(f32::from)),
    })
    .collect()
}

/// Over all the waves but the mean, which gives it in levels.
fn root_mean_square(of_wave: impl Fn(usize) -> f32) -> f32 {
    (1..64)
        .map(|wave| of_wave(wave).powi(2))
        .sum::<f32>()
        .sqrt()
        / 8.0
}

/// Only waves that are too strong to be rounded away tell it.
fn gain(pairs: &[Pair], rounding: &Rounding, counts: impl Fn(usize) -> bool) -> f32 {
    /// Where there is little to go by, the gain stays near one.
    const DOUBT: f32 = 400.0;
    let mut shared = DOUBT;
    let mut others = DOUBT;
    for wave in (1..64).filter(|&wave| counts(wave)) {
        for pair in pairs {
            if pair.other[wave].abs() > rounding.steps[wave] / 2.0 {
                shared += pair.own[wave] * pair.other[wave];
                others += pair.other[wave].powi(2);
            }
        }
    }
    shared / others
}

/// Compression leaves a few strong waves where there were many weak ones, so roots are summed.
fn richness(pairs: &[Pair]) -> f32 {
    let mut sums = [1.0f32; 2];
    for wave in (0..64).filter(|&wave| (3.0..7.5).contains(&blocks::fineness(wave))) {
        for pair in pairs {
            sums[0] += pair.own[wave].abs().sqrt();
            sums[1] += pair.other[wave].abs().sqrt();
        }
    }
    sums[0] / sums[1]
}

/// What a picture was made from lies anywhere within half a step of it. What was made from it lies close.
fn left_its_mark(pairs: &[Pair], rounding: &Rounding, gains: &Block) -> bool {
    /// The rounding of levels to whole numbers hides a finer step.
    const LEAST_STEP: f32 = 3.0;
    let mut gaps = Vec::new();
    for wave in (1..64).filter(|&wave| blocks::fineness(wave) < 4.5) {
        let step = rounding.steps[wave];
        for pair in pairs
            .iter()
            .filter(|it| step >= LEAST_STEP && it.own[wave].abs() > step / 2.0)
        {
            gaps.push((pair.own[wave] - gains[wave] * pair.other[wave]).abs() / step);
        }
    }
    // By chance, the median would be a quarter.
    gaps.len() >= 200 && blocks::quartile(&mut gaps, 2).is_some_and(|median| median < 0.17)
}
