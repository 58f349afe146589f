//! Spectra of equal stretches of time, whose bins are the same frequencies at every sample rate.

use std::cell::RefCell;
use std::f32::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftPlanner};

/// Left and right. Mono has the same in both.
pub(crate) type Sample = [f32; 2];

/// Frames in a second, and so the hertz in a bin. It divides every usual sample rate.
pub(crate) const FRAME_RATE: usize = 25;

thread_local! {
    static PLANNER: RefCell<FftPlanner<f32>> = RefCell::new(FftPlanner::new());
}

pub(crate) fn transform(length: usize) -> Arc<dyn Fft<f32>> {
    PLANNER.with_borrow_mut(|planner| planner.plan_fft_forward(length))
}

pub(crate) struct Spectrum {
    transform: Arc<dyn Fft<f32>>,
    window: Vec<f32>,
    /// Left is the real part and right the imaginary one, so one transform serves both.
    bins: Vec<Complex32>,
    scratch: Vec<Complex32>,
}

impl Spectrum {
    /// Scaled so that the powers of all bins add up to the mean square of the samples.
    pub(crate) fn new(length: usize) -> Self {
        let transform = transform(length);
        let scale = (8.0_f32 / 3.0).sqrt() / length as f32;
        let hann = |at: usize| scale * (PI * at as f32 / length as f32).sin().powi(2);
        Self {
            window: (0..length).map(hann).collect(),
            bins: vec![Complex32::ZERO; length],
            scratch: vec![Complex32::ZERO; transform.get_inplace_scratch_len()],
            transform,
        }
    }

    pub(crate) fn take(&mut self, samples: &[Sample]) {
        for ((bin, &[left, right]), weight) in self.bins.iter_mut().zip(samples).zip(&self.window) {
            *bin = Complex32::new(left * weight, right * weight);
        }
        self.transform
            .process_with_scratch(&mut self.bins, &mut self.scratch);
    }

    /// The bins of these frequencies and, in falling order, of their negatives. Together they hold
    /// both channels. The range starts above 0 and ends below half the length.
    pub(crate) fn halves(&self, bins: Range<usize>) -> [&[Complex32]; 2] {
        let length = self.bins.len();
        let mirrored = length + 1 - bins.end..length + 1 - bins.start;
        [&self.bins[bins], &self.bins[mirrored]]
    }

    /// Of the mean of both channels, but for a constant factor.
    pub(crate) fn middle(&self, bin: usize) -> Complex32 {
        let mirrored = self.bins[self.bins.len() - bin].conj();
        (self.bins[bin] + mirrored * Complex32::I) * 0.5
    }
}

pub(crate) fn decibels(power: f32) -> f32 {
    10.0 * power.max(1e-20).log10()
}
