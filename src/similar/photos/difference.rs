//! Whether two views differ anywhere by more than resizing and compression explain.
//!
//! Those spread their errors evenly over the blocks of like contrast. A closed eye, a stamp or another
//! digit makes a few blocks stand out, and a change of tone moves them all the same way.

use std::sync::LazyLock;

use fast_image_resize::FilterType;
use image::GrayImage;

use super::blocks::{self, Block, Rounding};
use super::fingerprint::Fingerprint;
use super::planes;
use super::view::{self, View};
use crate::content::picture::Compression;

/// Blocks are classed by the number of bits in their contrast.
const CLASSES: usize = 9;
/// A class with fewer does not show what is usual.
const LEAST_IN_CLASS: usize = 16;

/// The most that a block may be off, in levels, even if all the others are as well.
#[derive(Clone, Copy)]
pub(super) struct Tolerance {
    pub in_flat_block: f32,
    pub share_of_contrast: f32,
    /// For the mean of all the blocks of one tone.
    pub in_tone: f32,
}

/// For brightness, and for colour. The second of the pair is the poorer.
pub(super) fn tolerances(pair: [&Fingerprint; 2]) -> [Tolerance; 2] {
    let is_resized = pair[0].size != pair[1].size;
    let [richer, poorer] = pair.map(Fingerprint::coarseness);
    let coarsest = richer.max(poorer);
    // Shrinking evens the richer's errors out, and a JPEG's own rounding is allowed for by itself.
    let scale = pair[1].scale_of(pair[0]);
    let is_jpeg = matches!(pair[1].compression, Compression::Steps { .. });
    let unknown = richer * scale + if is_jpeg { poorer / 4.0 } else { poorer };
    let in_brightness = if pair.iter().any(|it| it.is_graphic) {
        Tolerance {
            in_flat_block: 1.0 + unknown / 4.0,
            share_of_contrast: if is_resized { 0.03 } else { 0.02 },
            // What rings around letters is cut off at white, which darkens them.
            in_tone: 2.5 + coarsest / 6.0,
        }
    } else {
        Tolerance {
            in_flat_block: 2.0 + unknown / 4.0,
            share_of_contrast: if is_resized { 0.12 } else { 0.06 },
            in_tone: 0.8 + coarsest / 32.0,
        }
    };
    let is_nearly_grey = pair.iter().all(|it| it.is_nearly_grey());
    let in_colour = Tolerance {
        in_flat_block: (3.0 + coarsest / 3.0) * if is_nearly_grey { 0.6 } else { 1.0 },
        share_of_contrast: 0.2,
        in_tone: in_brightness.in_tone + coarsest / 50.0,
    };
    [in_brightness, in_colour]
}

/// Whether their colour or their transparency differs. `own` is not the larger.
pub(super) fn differs_besides_brightness(own: &View, other: &View, tolerance: Tolerance) -> bool {
    let opacities = own.opacity.iter().zip(&other.opacity);
    let mut planes = own.hues.iter().zip(&other.hues).chain(opacities);
    planes.any(|(own, other)| {
        let other = planes::resized(other, own.dimensions().into(), FilterType::CatmullRom);
        // A thin line of colour is lost in its block's mean. Colour rings far around an edge, and
        // may have been saved more coarsely before.
        let ringing = |x, y| 4.0 + 0.3 * contrast_around(&other, [x, y], 2);
        differs_plainly(own, &other, tolerance)
            || any_level_differs(own, &other, tolerance, ringing)
    })
}

/// With no allowance for either's rounding.
fn differs_plainly(own: &GrayImage, other: &GrayImage, tolerance: Tolerance) -> bool {
    let mut survey = Survey::new(tolerance);
    for corner in Rounding::NONE.corners(own) {
        let levels = [own, other].map(|plane| blocks::levels(plane, corner));
        survey.add(&levels, root_mean_gap(&levels));
    }
    survey.shows_difference()
}

/// `other` has the size of `own`. `gains` are those of their `Fit`, if it was resized.
pub(super) fn differs(
    own: &View,
    other: &GrayImage,
    gains: Option<&Block>,
    tolerance: Tolerance,
) -> bool {
    let mut survey = Survey::new(tolerance);
    for corner in own.rounding.corners(other) {
        let levels = [&own.brightness, other].map(|plane| blocks::levels(plane, corner));
        let gap = root_mean_gap(&levels);
        // Most blocks are so near that their waves need not be worked out.
        let miss = if gap < tolerance.in_flat_block / 2.0 {
            gap / 2.0
        } else {
            miss(&levels, &own.rounding, gains) - view::vividness(&own.hues, corner) / 16.0
        };
        survey.add(&levels, miss);
    }
    survey.shows_difference()
}

/// Each level by itself, against the contrast just around it in `other`. `leeway` adds to that by place.
pub(super) fn any_level_differs(
    own: &GrayImage,
    other: &GrayImage,
    tolerance: Tolerance,
    leeway: impl Fn(u32, u32) -> f32,
) -> bool {
    for (at, (level, expected)) in (0..).zip(own.iter().zip(other.iter())) {
        let beyond = f32::from(level.abs_diff(*expected)) - tolerance.in_flat_block;
        if beyond > 0.0 {
            let (x, y) = (at % own.width(), at / own.width());
            let contrast = contrast_around(other, [x, y], 1);
            if beyond > tolerance.share_of_contrast * contrast + leeway(x, y) {
                return true;
            }
        }
    }
    false
}

/// Whether all the levels of some tone have moved the same way.
pub(super) fn tones_differ(own: &GrayImage, other: &GrayImage, tolerance: Tolerance) -> bool {
    let mut tones = Survey::new(tolerance);
    for corner in Rounding::NONE.corners(own) {
        tones.add(&[own, other].map(|it| blocks::levels(it, corner)), 0.0);
    }
    tones.is_past_tolerance()
}

fn contrast_around(plane: &GrayImage, [x, y]: [u32; 2], reach: u32) -> f32 {
    let mut darkest = u8::MAX;
    let mut lightest = 0;
    for y in y.saturating_sub(reach)..plane.height().min(y + reach + 1) {
        for x in x.saturating_sub(reach)..plane.width().min(x + reach + 1) {
            darkest = darkest.min(plane[(x, y)][0]);
            lightest = lightest.max(plane[(x, y)][0]);
        }
    }
    f32::from(lightest - darkest)
}

/// How far the blocks of two planes are off.
struct Survey {
    tolerance: Tolerance,
    /// By the class of their contrast.
    misses: [Vec<f32>; CLASSES],
    /// For each tone, the sum of its blocks' mean gaps, and their number.
    tones: [(f32, f32); 16],
    has_intolerable_miss: bool,
}

impl Survey {
    fn new(tolerance: Tolerance) -> Self {
        Self {
            tolerance,
            misses: Default::default(),
            tones: Default::default(),
            has_intolerable_miss: false,
        }
    }

    fn add(&mut self, levels: &[[u8; 64]; 2], miss: f32) {
        let [own, other] = levels.each_ref().map(blocks::contrast);
        let contrast = own.midpoint(other);
        let Tolerance {
            in_flat_block,
            share_of_contrast,
            ..
        } = self.tolerance;
        self.has_intolerable_miss |= miss > in_flat_block + share_of_contrast * f32::from(contrast);
        self.misses[(u8::BITS - contrast.leading_zeros()) as usize].push(miss);
        let [own, other] = levels
            .each_ref()
            .map(|it| it.iter().map(|&level| i32::from(level)).sum::<i32>());
        let (sum, count) = &mut self.tones[(own + other) as usize / (2 * 64 * 16)];
        *sum += (own - other) as f32 / 64.0;
        *count += 1.0;
    }

    fn is_past_tolerance(&self) -> bool {
        // A tone that few blocks have may be off by chance.
        let mut tones = self
            .tones
            .iter()
            .map(|(sum, count)| (sum / (count + 24.0)).abs());
        self.has_intolerable_miss || tones.any(|gap| gap > self.tolerance.in_tone)
    }

    fn has_block_that_stands_out(&mut self) -> bool {
        let Tolerance {
            in_flat_block,
            share_of_contrast,
            ..
        } = self.tolerance;
        let mut usual: f32 = 0.0;
        for (class, misses) in self.misses.iter_mut().enumerate() {
            // A livelier block is never off by less, and by about twice as much for twice the contrast.
            usual = match blocks::quartile(misses, 3) {
                Some(own) if misses.len() >= LEAST_IN_CLASS => own.max(usual),
                _ => 2.0 * usual,
            };
            let least = in_flat_block / 2.0 + (1 << class) as f32 * share_of_contrast / 4.0;
            if misses.iter().any(|&miss| miss > least + 3.0 * usual) {
                return true;
            }
        }
        false
    }

    fn shows_difference(mut self) -> bool {
        self.is_past_tolerance() || self.has_block_that_stands_out()
    }
}

/// How far a block is off, in levels. The finest waves count for less, as filters differ most in those.
fn miss(levels: &[[u8; 64]; 2], rounding: &Rounding, gains: Option<&Block>) -> f32 {
    static WEIGHTS: LazyLock<Block> = LazyLock::new(|| {
        std::array::from_fn(|wave| 1.0 / (1.0 + (blocks::fineness(wave) / 6.0).powi(4)))
    });
    let [own, other] = levels.each_ref().map(|it| it.map(f32::from));
    let gaps = match gains {
        Some(gains) => {
            let [own, other] = [&own, &other].map(blocks::waves);
            std::array::from_fn(|wave| own[wave] - gains[wave] * other[wave])
        }
        None => blocks::waves(&std::array::from_fn(|at| own[at] - other[at])),
    };
    let weights = &*WEIGHTS;
    let mut sums = [0.0; 8];
    for row in 0..8 {
        for (sum, wave) in sums.iter_mut().zip(8 * row..) {
            *sum +=
                weights[wave] * blocks::beyond_rounding(gaps[wave], rounding.steps[wave]).powi(2);
        }
    }
    sums.iter().sum::<f32>().sqrt() / 8.0
}

fn root_mean_gap([own, other]: &[[u8; 64]; 2]) -> f32 {
    let gaps = own
        .iter()
        .zip(other)
        .map(|(own, other)| i32::from(own.abs_diff(*other)));
    (gaps.map(|gap| gap * gap).sum::<i32>() as f32).sqrt() / 8.0
}
