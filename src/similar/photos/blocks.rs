//! A plane as JPEG sees it: blocks of 8 by 8 levels, each a sum of 64 cosine waves.

use std::f32::consts::PI;
use std::sync::LazyLock;

use image::GrayImage;

/// Levels, or the strengths of waves, row by row. The first wave is eight times the mean.
pub(super) type Block = [f32; 64];

/// Where a picture's blocks lie, and how coarsely their waves were rounded.
#[derive(Clone)]
pub(super) struct Rounding {
    /// Of the first block. Left of or above the picture if that was stored the other way round.
    pub corner: [i32; 2],
    /// Zeros for anything but a JPEG.
    pub steps: Block,
}

impl Rounding {
    pub(super) const NONE: Self = Self {
        corner: [0; 2],
        steps: [0.0; 64],
    };

    pub(super) fn corners(&self, plane: &GrayImage) -> impl Iterator<Item = [i32; 2]> + use<> {
        let across = (self.corner[0]..plane.width() as i32).step_by(8);
        let down = (self.corner[1]..plane.height() as i32).step_by(8);
        down.flat_map(move |y| across.clone().map(move |x| [x, y]))
    }
}

/// Past the plane's edge, its last level is repeated.
pub(super) fn levels(plane: &GrayImage, [left, top]: [i32; 2]) -> [u8; 64] {
    let [width, height] = [plane.width(), plane.height()].map(|side| side as i32);
    let mut levels = [[0; 8]; 8];
    if left >= 0 && top >= 0 && left + 8 <= width && top + 8 <= height {
        let first = top as usize * width as usize + left as usize;
        for (y, line) in levels.iter_mut().enumerate() {
            line.copy_from_slice(&plane.as_raw()[first + y * width as usize..][..8]);
        }
    } else {
        for (y, line) in (top..).zip(&mut levels) {
            for (x, level) in (left..).zip(line) {
                *level = plane[(x.clamp(0, width - 1) as u32, y.clamp(0, height - 1) as u32)][0];
            }
        }
    }
    levels.as_flattened().try_into().expect("eight by eight")
}

/// From its darkest level to its lightest.
pub(super) fn contrast(levels: &[u8; 64]) -> u8 {
    let mut darkest = [u8::MAX; 16];
    let mut lightest = [0; 16];
    for part in levels.as_chunks::<16>().0 {
        darkest = std::array::from_fn(|at| darkest[at].min(part[at]));
        lightest = std::array::from_fn(|at| lightest[at].max(part[at]));
    }
    lightest.into_iter().fold(0, u8::max) - darkest.into_iter().fold(u8::MAX, u8::min)
}

pub(super) fn waves(levels: &Block) -> Block {
    /// For each wave and then each place; and for each place and then each wave.
    static COSINES: LazyLock<[Block; 2]> = LazyLock::new(|| {
        let cosine = |wave: usize, place: usize| {
            let scale = if wave == 0 { 0.125f32 } else { 0.25 }.sqrt();
            scale * (PI * wave as f32 * (place as f32 + 0.5) / 8.0).cos()
        };
        [
            std::array::from_fn(|at| cosine(at / 8, at % 8)),
            std::array::from_fn(|at| cosine(at % 8, at / 8)),
        ]
    });
    let [downwards, across] = &*COSINES;
    product(&product(downwards, levels), across)
}

fn product(left: &Block, right: &Block) -> Block {
    let mut result = [0.0; 64];
    for (sums, factors) in result
        .as_chunks_mut::<8>()
        .0
        .iter_mut()
        .zip(left.as_chunks::<8>().0)
    {
        for (factor, row) in factors.iter().zip(right.as_chunks::<8>().0) {
            for at in 0..8 {
                sums[at] += factor * row[at];
            }
        }
    }
    result
}

/// How fine a wave is: 0 for the mean, and 7 for the finest along one side.
pub(super) fn fineness(wave: usize) -> f32 {
    ((wave / 8).pow(2) as f32 + (wave % 8).pow(2) as f32).sqrt()
}

/// The part of a gap that rounding to this step cannot have made.
pub(super) fn beyond_rounding(gap: f32, step: f32) -> f32 {
    let beyond = gap.abs() - step / 2.0;
    if beyond > 0.0 { beyond } else { 0.0 }
}

/// The value that so many quarters of them do not exceed.
pub(super) fn quartile(values: &mut [f32], quarters: usize) -> Option<f32> {
    let at = values.len().checked_sub(1)? * quarters / 4;
    Some(*values.select_nth_unstable_by(at, f32::total_cmp).1)
}
