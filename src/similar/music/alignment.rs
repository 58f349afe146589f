//! How much later one sound comes than another, to a small part of a sample.

use std::f64::consts::TAU;
use std::io;

use rustfft::num_complex::{Complex32, Complex64};

use crate::content::sound::Samples;
use crate::content::sound::spectrum::{FRAME_RATE, Spectrum, transform};
use crate::model::Control;

const FRAMES: usize = 64;
const SECONDS: f64 = FRAMES as f64 / FRAME_RATE as f64;
/// Up to 3.2 kHz, where every encoder keeps the waveform.
const BINS: usize = 8192;
const LAGS: usize = 4 * BINS;
/// In seconds, from the rough delay.
const REACH: f64 = 0.6;

/// Listens from `start` in the first. All times are in seconds.
pub(super) fn delay(
    pair: &mut [&mut Samples; 2],
    start: f64,
    roughly: f64,
    control: &Control,
) -> io::Result<f64> {
    let mut spectra = Vec::new();
    let mut starts = [start, start + roughly];
    for (samples, start) in pair.iter_mut().zip(&mut starts) {
        let rate = samples.rate() as f64;
        let length = samples.rate() / FRAME_RATE * FRAMES;
        let first = (*start * rate).round();
        *start = first / rate;
        let mut spectrum = Spectrum::new(length);
        spectrum.take(samples.at(first as i64, length, control)?);
        spectra.push(spectrum);
    }
    let mut cross = vec![Complex32::ZERO; BINS];
    for (bin, value) in cross.iter_mut().enumerate().skip(100) {
        *value = spectra[1].middle(bin) * spectra[0].middle(bin).conj();
    }
    let mut lag = strongest_lag(&cross);
    for _ in 0..3 {
        lag += correction(&cross, lag);
    }
    Ok(starts[1] - starts[0] + lag)
}

/// Loud bins are held back, or a held note would fit at each of its periods.
fn strongest_lag(cross: &[Complex32]) -> f64 {
    let evened = cross
        .iter()
        .map(|it| it.conj() / (it.norm().powf(0.8) + 1e-20));
    let mut fits: Vec<Complex32> = evened.collect();
    fits.resize(LAGS, Complex32::ZERO);
    transform(LAGS).process(&mut fits);
    let reach = (REACH / SECONDS * LAGS as f64) as isize;
    let fit = |lag: &isize| fits[lag.rem_euclid(LAGS as isize) as usize].re;
    let best = (-reach..=reach).max_by(|a, b| fit(a).total_cmp(&fit(b)));
    best.unwrap_or(0) as f64 * SECONDS / LAGS as f64
}

/// A step of Newton's method towards the peak of the correlation.
fn correction(cross: &[Complex32], lag: f64) -> f64 {
    let mut slope = 0.0;
    let mut curve = 0.0;
    for (bin, value) in cross.iter().enumerate() {
        let speed = TAU * bin as f64 / SECONDS;
        let turned = Complex64::new(value.re.into(), value.im.into()) * Complex64::cis(speed * lag);
        slope += speed * turned.im;
        curve += speed * speed * turned.re;
    }
    if curve > 0.0 { -slope / curve } else { 0.0 }
}
