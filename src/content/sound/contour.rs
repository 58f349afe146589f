//! The acoustic fingerprint: how loud a sound is in a few bands, moment by moment.
//!
//! It outlasts any encoding, and tells that two sounds are worth a close listen. It does not prove
//! them the same: a quiet voice that only one has may not show in it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::spectrum::{FRAME_RATE, Sample, Spectrum, decibels};

pub(crate) const BANDS: usize = 12;
/// In bins of `FRAME_RATE` hertz. They end where the poorest encodings do.
pub(crate) const EDGES: [usize; BANDS + 1] = [3, 7, 11, 16, 22, 29, 38, 49, 63, 80, 100, 122, 148];
/// Spectra overlap by half, and so many of them make a step.
const SPECTRA_PER_STEP: usize = 8;
pub(crate) const STEP_SECONDS: f64 = SPECTRA_PER_STEP as f64 / (2 * FRAME_RATE) as f64;
/// Levels count half decibels up from here.
const SILENCE_DECIBELS: f32 = -85.0;
/// An encoder may drop what is so many levels below the loudest band.
const DEPTH: u8 = 80;
/// About two seconds, each of which must agree by itself.
const STRETCH: usize = 12;
/// In levels, on average over a stretch.
const WIDEST_STRETCH_GAP: f32 = 5.0;
/// Of the ups and downs of both, the share that they may not have in common.
const MOST_UNSHARED: f32 = 0.12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contour {
    #[serde(with = "serde_bytes")]
    levels: Vec<u8>,
}

/// Draws a contour from samples as they come.
pub(crate) struct Tracer {
    rate: usize,
    spectrum: Spectrum,
    spectra: usize,
    /// Of the step before, which is blended in so that it matters little where a step begins.
    former: [f32; BANDS],
    powers: [f32; BANDS],
    contour: Contour,
}

impl Tracer {
    /// `rate` is at least 8,000.
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            rate: rate as usize,
            spectrum: Spectrum::new(rate as usize / FRAME_RATE),
            spectra: 0,
            former: [0.0; BANDS],
            powers: [0.0; BANDS],
            contour: Contour::default(),
        }
    }

    /// The samples that `add` takes next.
    pub(crate) fn wanted(&self) -> Range<usize> {
        let start = self.spectra * self.rate / (2 * FRAME_RATE);
        start..start + self.rate / FRAME_RATE
    }

    pub(crate) fn add(&mut self, samples: &[Sample]) {
        self.spectrum.take(samples);
        for (power, edges) in self.powers.iter_mut().zip(EDGES.windows(2)) {
            for bin in edges[0]..edges[1] {
                *power += self.spectrum.middle(bin).norm_sqr();
            }
        }
        self.spectra += 1;
        if self.spectra.is_multiple_of(SPECTRA_PER_STEP) {
            let levels: [u8; BANDS] = std::array::from_fn(|band| {
                let mean = (self.powers[band] + self.former[band]) / (2 * SPECTRA_PER_STEP) as f32;
                (2.0 * (decibels(mean) - SILENCE_DECIBELS)) as u8
            });
            let floor = levels.into_iter().fold(0, u8::max).saturating_sub(DEPTH);
            self.contour.levels.extend(levels.map(|it| it.max(floor)));
            self.former = std::mem::take(&mut self.powers);
        }
    }

    pub(crate) fn finish(self) -> Contour {
        self.contour
    }
}

impl Contour {
    /// `samples` are mono, from -1 to 1, at a `rate` of at least 8,000.
    pub(crate) fn of_mono(samples: &[f32], rate: u32) -> Self {
        let mut tracer = Tracer::new(rate);
        while let Some(frame) = samples.get(tracer.wanted()) {
            tracer.add(&frame.iter().map(|&it| [it; 2]).collect::<Vec<_>>());
        }
        tracer.finish()
    }

    pub(crate) fn steps(&self) -> &[[u8; BANDS]] {
        self.levels.as_chunks().0
    }

    /// Whether they are the same sound, at any volume, with one up to `slack` seconds ahead.
    pub(crate) fn agrees(&self, other: &Self, slack: f64) -> bool {
        self.best_shift(other, slack).is_some()
    }

    /// How many steps later the same sound comes in `other`, and how unlike they are there.
    pub(crate) fn best_shift(&self, other: &Self, slack: f64) -> Option<(isize, f32)> {
        let (own, others) = (self.steps(), other.steps());
        let reach = ((slack / STEP_SECONDS) as usize).min(own.len().min(others.len()) / 3);
        let mut best: Option<(isize, f32)> = None;
        for shift in -(reach as isize)..=reach as isize {
            let own = &own[(-shift).max(0) as usize..];
            let Some(gap) = gap(own, &others[shift.max(0) as usize..]) else {
                continue;
            };
            // A beat repeats, so of shifts that fit alike the smallest is meant.
            let gap = gap + 0.002 * shift.abs() as f32;
            if best.is_none_or(|(_, least)| gap < least) {
                best = Some((shift, gap));
            }
        }
        best
    }

    /// Whether all of `part` is heard somewhere in this.
    pub(crate) fn contains(&self, part: &Self) -> bool {
        // Its first and last steps blend with the silence around it.
        let [_, _, part @ .., _, _] = part.steps() else {
            return false;
        };
        let begins_alike = |it: &[[u8; BANDS]]| {
            let opening = ..STRETCH.min(part.len());
            let offset = mean_offset(&it[opening], &part[opening]);
            stretch_gap(&it[opening], &part[opening], offset) <= WIDEST_STRETCH_GAP
        };
        let mut places = self.steps().windows(part.len().max(1));
        places.any(|it| begins_alike(it) && gap(it, part).is_some())
    }
}

fn mean_offset(first: &[[u8; BANDS]], second: &[[u8; BANDS]]) -> f32 {
    let pairs = first.as_flattened().iter().zip(second.as_flattened());
    let count = pairs.len().max(1) as f32;
    let sum: i64 = pairs.map(|(&a, &b)| i64::from(a) - i64::from(b)).sum();
    sum as f32 / count
}

fn stretch_gap(first: &[[u8; BANDS]], second: &[[u8; BANDS]], offset: f32) -> f32 {
    let pairs = first.as_flattened().iter().zip(second.as_flattened());
    let count = pairs.len().max(1) as f32;
    let gaps = pairs.map(|(&a, &b)| match (a, b) {
        (0, 0) => 0.0,
        _ => (f32::from(a) - f32::from(b) - offset).abs(),
    });
    gaps.sum::<f32>() / count
}

/// Over the steps that both have. `None` if they are not the same sound.
fn gap(first: &[[u8; BANDS]], second: &[[u8; BANDS]]) -> Option<f32> {
    let count = first.len().min(second.len());
    let (first, second) = (&first[..count], &second[..count]);
    let offset = mean_offset(first, second);
    let mut stretches = first.chunks(STRETCH).zip(second.chunks(STRETCH));
    if count == 0 || stretches.any(|(a, b)| stretch_gap(a, b, offset) > WIDEST_STRETCH_GAP) {
        return None;
    }
    // A steady sound has no ups and downs but those of rounding.
    let mut all = 2.0 * (count * BANDS) as f32;
    let mut unshared = 0.0;
    for band in 0..BANDS {
        let mean = |steps: &[[u8; BANDS]]| {
            steps.iter().map(|it| f32::from(it[band])).sum::<f32>() / count as f32
        };
        let means = [mean(first), mean(second)];
        for (a, b) in first.iter().zip(second) {
            let (a, b) = (f32::from(a[band]) - means[0], f32::from(b[band]) - means[1]);
            unshared += (a - b) * (a - b);
            all += a * a + b * b;
        }
    }
    Some(unshared / all).filter(|&share| share <= MOST_UNSHARED)
}
