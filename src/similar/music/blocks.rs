//! Two aligned sounds side by side, a fifth of a second at a time: their power and that of their
//! difference, band by band.

use std::f64::consts::TAU;
use std::io;
use std::ops::Range;

use rustfft::num_complex::Complex32;

use crate::content::sound::Samples;
use crate::content::sound::spectrum::{FRAME_RATE, Sample, Spectrum};
use crate::model::Control;

const FRAMES: usize = 5;
pub(super) const SECONDS: f64 = FRAMES as f64 / FRAME_RATE as f64;
/// In bins, up to 4 kHz. Here even a poor encoding keeps the waveform.
const CORE_EDGES: [usize; 14] = [2, 6, 10, 14, 18, 24, 30, 38, 48, 60, 76, 96, 120, 160];
pub(super) const CORE_BANDS: usize = CORE_EDGES.len() - 1;
const TREBLE_BAND_BINS: usize = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub powers: [f32; 2],
    pub difference: f32,
}

impl Cell {
    pub(super) fn louder(&self) -> f32 {
        self.powers[0].max(self.powers[1])
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.powers[0] += other.powers[0];
        self.powers[1] += other.powers[1];
        self.difference += other.difference;
    }

    pub(super) fn sum(cells: &[Self]) -> Self {
        let mut sum = Self::default();
        for cell in cells {
            sum.add(cell);
        }
        sum
    }
}

pub(super) struct Block {
    pub cells: Vec<Cell>,
    /// The mean square of the difference of the samples themselves, if their rates are equal.
    pub sample_difference: Option<f32>,
    /// One of the two has not begun or is over.
    pub is_one_sided: bool,
    /// A sample is at full scale, where a decoded copy gains treble that its source never had.
    pub is_clipped: bool,
}

struct Side<'a> {
    samples: &'a mut Samples,
    spectrum: Spectrum,
    length: usize,
    /// Of its next frame.
    place: i64,
    powers: Vec<f32>,
}

pub(super) struct Blocks<'a> {
    sides: [Side<'a>; 2],
    /// In bins.
    pub bands: Vec<Range<usize>>,
    /// For the part of the delay that is less than a sample.
    turns: Vec<Complex32>,
    differences: Vec<f32>,
    is_mono: bool,
}

impl<'a> Blocks<'a> {
    /// `delay` is that of the second, in seconds. With `is_mono`, the channels are mixed.
    pub(super) fn new(pair: [&'a mut Samples; 2], delay: f64, is_mono: bool) -> Self {
        let rates = [pair[0].rate(), pair[1].rate()];
        let [fewest, most] =
            [rates[0].min(rates[1]), rates[0].max(rates[1])].map(|it| it / FRAME_RATE / 2);
        let first = (-delay.max(0.0) * rates[0] as f64).floor();
        let second = (first / rates[0] as f64 + delay) * rates[1] as f64;
        let rest = (second - second.round()) / rates[1] as f64;
        let turn = |bin: usize| Complex32::cis((TAU * (bin * FRAME_RATE) as f64 * rest) as f32);
        let mut bands: Vec<_> = CORE_EDGES.windows(2).map(|it| it[0]..it[1]).collect();
        let treble = (CORE_EDGES[CORE_BANDS]..most).step_by(TREBLE_BAND_BINS);
        bands.extend(treble.map(|start| start..most.min(start + TREBLE_BAND_BINS)));
        let side = |samples: &'a mut Samples, place: f64| {
            let length = samples.rate() / FRAME_RATE;
            Side {
                samples,
                spectrum: Spectrum::new(length),
                length,
                place: place as i64,
                powers: vec![0.0; most],
            }
        };
        let [one, other] = pair;
        Self {
            sides: [side(one, first), side(other, second.round())],
            bands,
            turns: (1..fewest).map(turn).collect(),
            differences: vec![0.0; most],
            is_mono,
        }
    }

    /// `None` once both have ended.
    pub(super) fn next(&mut self, control: &Control) -> io::Result<Option<Block>> {
        control.check()?;
        let is_over = |side: &Side| side.samples.ends_before(side.place);
        if self.sides.iter().all(is_over) {
            return Ok(None);
        }
        let is_early = self.sides.iter().any(|side| side.place < 0);
        let mut squares = 0.0;
        let mut is_clipped = false;
        for _ in 0..FRAMES {
            let [first, second] = &mut self.sides;
            let first = first.advance(self.is_mono, control)?;
            let second = second.advance(self.is_mono, control)?;
            is_clipped = is_clipped || reaches_full_scale(first) || reaches_full_scale(second);
            if first.len() == second.len() {
                squares += mean_square_difference(first, second);
            }
            self.add_differences();
        }
        let mean = |bins: &[f32]| bins.iter().sum::<f32>() / FRAMES as f32;
        let cell = |band: &Range<usize>| Cell {
            powers: [0, 1].map(|side| mean(&self.sides[side].powers[band.clone()])),
            difference: mean(&self.differences[band.clone()]),
        };
        let are_rates_equal = self.sides[0].length == self.sides[1].length;
        let block = Block {
            cells: self.bands.iter().map(cell).collect(),
            sample_difference: are_rates_equal.then_some(squares / FRAMES as f32),
            is_one_sided: is_early || self.sides.iter().any(is_over),
            is_clipped,
        };
        self.differences.fill(0.0);
        for side in &mut self.sides {
            side.powers.fill(0.0);
        }
        Ok(Some(block))
    }

    fn add_differences(&mut self) {
        let bins = 1..self.turns.len() + 1;
        let [first, second] = self
            .sides
            .each_ref()
            .map(|it| it.spectrum.halves(bins.clone()));
        let sums = &mut self.differences[bins];
        let rising = first[0].iter().zip(second[0]);
        for ((sum, turn), (a, b)) in sums.iter_mut().zip(&self.turns).zip(rising) {
            *sum += (a - b * turn).norm_sqr();
        }
        let falling = first[1].iter().rev().zip(second[1].iter().rev());
        for ((sum, turn), (a, b)) in sums.iter_mut().zip(&self.turns).zip(falling) {
            *sum += (a - b * turn.conj()).norm_sqr();
        }
    }
}

impl Side<'_> {
    fn advance(&mut self, is_mono: bool, control: &Control) -> io::Result<&[Sample]> {
        let frame = self.samples.at(self.place, self.length, control)?;
        self.place += self.length as i64;
        if is_mono {
            let mixed: Vec<_> = frame.iter().map(|[l, r]| [(l + r) / 2.0; 2]).collect();
            self.spectrum.take(&mixed);
        } else {
            self.spectrum.take(frame);
        }
        let [rising, falling] = self.spectrum.halves(1..self.length / 2);
        let bins = rising.iter().zip(falling.iter().rev());
        for (power, (up, down)) in self.powers[1..].iter_mut().zip(bins) {
            *power += up.norm_sqr() + down.norm_sqr();
        }
        Ok(frame)
    }
}

fn reaches_full_scale(samples: &[Sample]) -> bool {
    let values = samples.as_flattened().iter();
    values.filter(|it| it.abs() > 0.999).count() > 0
}

/// Summed in lanes, which the processor does side by side.
fn mean_square_difference(first: &[Sample], second: &[Sample]) -> f32 {
    let (first, second) = (first.as_flattened(), second.as_flattened());
    let ((wide, rest), (other_wide, other_rest)) =
        (first.as_chunks::<8>(), second.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in wide.iter().zip(other_wide) {
        for lane in 0..8 {
            lanes[lane] += (a[lane] - b[lane]) * (a[lane] - b[lane]);
        }
    }
    let rest = rest.iter().zip(other_rest).map(|(a, b)| (a - b) * (a - b));
    rest.chain(lanes).sum::<f32>() / first.len() as f32
}
