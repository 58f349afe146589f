//! A bleep or a muted word, which is too brief to show in a contour.

use crate::content::sound::contour::{BANDS, EDGES};
use crate::content::sound::spectrum::{FRAME_RATE, Spectrum, decibels};
use crate::content::video::frames::SAMPLE_RATE;

/// Spectra overlap by half, so there are fifty in a second.
const WIDTH: usize = SAMPLE_RATE as usize / FRAME_RATE;
/// In spectra: how far a container may move the sound, which is also left out at each end.
const MOST_SHIFT: usize = 16;
/// A level is set beside the highest of so many, and must stand out for as many in a row.
const RUN: usize = 5;
/// In decibels. Encoders were seen to reach 3.
const MOST_EXCESS: f32 = 15.0;
/// An encoder may drop what is quieter than this, or this far below the loudest band.
const QUIETEST: f32 = -55.0;
const DEPTH: f32 = 20.0;
const SILENCE: f32 = -85.0;

type Levels = [f32; BANDS];

/// For two that are otherwise the same sound, at any volume: whether either has a moment of its own.
pub(super) fn is_in_either(first: &[f32], second: &[f32]) -> bool {
    let power = |samples: &[f32]| decibels(samples.iter().map(|it| it * it).sum());
    let loudest = power(first).max(power(second));
    let [first, second] = [first, second].map(|it| levels(it, loudest - power(it)));
    let count = first.len().min(second.len());
    if count <= 2 * MOST_SHIFT {
        return false;
    }
    let own = &first[MOST_SHIFT..count - MOST_SHIFT];
    let gap = |other: &&[Levels]| {
        let pairs = own.as_flattened().iter().zip(other.as_flattened());
        pairs.map(|(a, b)| (a - b).abs() as u64).sum::<u64>()
    };
    let other = second[..count].windows(own.len()).min_by_key(gap);
    other.is_some_and(|other| stands_out(own, other) || stands_out(other, own))
}

fn levels(samples: &[f32], gain: f32) -> Vec<Levels> {
    let mut spectrum = Spectrum::new(WIDTH);
    let mut all = Vec::new();
    for frame in samples.windows(WIDTH).step_by(WIDTH / 2) {
        spectrum.take(&frame.iter().map(|&it| [it; 2]).collect::<Vec<_>>());
        all.push(std::array::from_fn(|band| {
            let bins = EDGES[band]..EDGES[band + 1];
            let power = bins.map(|bin| spectrum.middle(bin).norm_sqr()).sum();
            (decibels(power) + gain).max(SILENCE)
        }));
    }
    all
}

fn stands_out(own: &[Levels], other: &[Levels]) -> bool {
    let mut runs = [0; BANDS];
    for (levels, around) in own.iter().skip(RUN / 2).zip(other.windows(RUN)) {
        let least = (levels.iter().copied().fold(SILENCE, f32::max) - DEPTH).max(QUIETEST);
        for (band, run) in runs.iter_mut().enumerate() {
            let highest = around.iter().map(|it| it[band]).fold(SILENCE, f32::max);
            let is_alone = levels[band] > least.max(highest + MOST_EXCESS);
            *run = if is_alone { *run + 1 } else { 0 };
        }
        if runs.contains(&RUN) {
            return true;
        }
    }
    false
}
