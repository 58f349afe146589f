//! How a song begins, after any silence: enough to find its likely versions.

use std::io;

use serde::{Deserialize, Serialize};

use crate::content::sound::Samples;
use crate::content::sound::contour::{Contour, STEP_SECONDS, Tracer};
use crate::content::sound::spectrum::Sample;
use crate::model::Control;

pub(super) const SECONDS: f64 = 6.0;
/// A mean square of 50 dB below full scale, which encoders neither add nor drop.
const LEAST_POWER: f32 = 1e-5;
const LONGEST_SILENCE: usize = 120;
/// In a slow fade, two versions become loud enough at moments so many seconds apart.
const SLACK: f64 = 1.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Opening {
    /// In seconds.
    pub onset: f64,
    /// Empty for a file that stays silent.
    pub contour: Contour,
}

impl Opening {
    pub(super) fn of(samples: &mut Samples, control: &Control) -> io::Result<Self> {
        let rate = samples.rate();
        let piece = rate / 50;
        for start in (0..LONGEST_SILENCE * rate).step_by(piece) {
            let values = samples.at(start as i64, piece, control)?;
            if power(values) > LEAST_POWER {
                return Ok(Self {
                    onset: start as f64 / rate as f64,
                    contour: trace(samples, start, SECONDS, control)?,
                });
            }
            if samples.ends_before(start as i64) {
                break;
            }
        }
        Ok(Self::default())
    }

    /// About how many seconds later the same sound comes in `other`, and how unlike they are.
    pub(super) fn delay_of(&self, other: &Self) -> Option<(f64, f32)> {
        let (shift, gap) = self.contour.best_shift(&other.contour, SLACK)?;
        Some((other.onset - self.onset + shift as f64 * STEP_SECONDS, gap))
    }
}

/// Without any steady offset, which is no sound, and which Opus takes out.
fn power(samples: &[Sample]) -> f32 {
    let count = samples.len() as f32;
    let of_channel = |channel: usize| {
        let mean = samples.iter().map(|it| it[channel]).sum::<f32>() / count;
        samples
            .iter()
            .map(|it| (it[channel] - mean).powi(2))
            .sum::<f32>()
            / count
    };
    (of_channel(0) + of_channel(1)) / 2.0
}

/// Whether a file that may have finer samples has only those of a CD, here at least.
pub(super) fn has_16_bits(
    samples: &mut Samples,
    onset: f64,
    control: &Control,
) -> io::Result<bool> {
    let rate = samples.rate();
    let values = samples
        .at((onset * rate as f64) as i64, rate, control)?
        .as_flattened();
    Ok(values.iter().all(|it| (it * 32768.0).fract() == 0.0))
}

/// From the sample at `start`, for so many seconds or to the end.
pub(super) fn trace(
    samples: &mut Samples,
    start: usize,
    seconds: f64,
    control: &Control,
) -> io::Result<Contour> {
    let rate = samples.rate();
    let mut tracer = Tracer::new(rate as u32);
    loop {
        let wanted = tracer.wanted();
        let from = (start + wanted.start) as i64;
        if wanted.start as f64 >= seconds * rate as f64 || samples.ends_before(from) {
            return Ok(tracer.finish());
        }
        tracer.add(samples.at(from, wanted.len(), control)?);
    }
}
