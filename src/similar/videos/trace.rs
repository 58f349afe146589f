//! A whole video from afar, a few times a second, and how one such fits into another.

use serde::{Deserialize, Serialize};

use super::grid::{CELLS, Grid};
use super::schedule::TRACE_STEP;
use crate::content::video::frames::{SMALL, Viewing};
use crate::similar::version::Edit;

/// Moments that are nearer than this count as one.
const NEAR: u32 = 130;
const SEARCH_STEP: usize = 50;
const PROBES: usize = 6;
/// In levels, summed over a grid.
const CUT: u32 = 8 * CELLS as u32;
const FEWEST_MOMENTS: usize = 3;
/// In levels for a cell, on average. Less change than this tells nothing of what was filmed.
const LEAST_MOTION: f32 = 0.8;
const MOST_UNSHARED_MOTION: f32 = 0.06;
/// What compression may do to the mean level of a cell, and of a whole plane.
const CELL_SLACK: f32 = 3.0;
const TONE_SLACK: f32 = 2.0;
/// Rounding leaves a grey picture this far from grey.
const GREY: u8 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Trace {
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Moment {
    pub at: u32,
    pub grid: Grid,
    /// The mean of each plane of colour, and how far both are from grey.
    colour: [u8; 3],
}

/// The same moments of two videos, in which the same things move.
pub(super) struct Fit(Vec<[Moment; 2]>);

impl Trace {
    pub(super) fn of(viewing: &Viewing) -> Self {
        let mut moments = Vec::new();
        let mut next = 0;
        for frame in viewing.footage.iter().flat_map(|it| &it.small) {
            if frame.at >= next {
                next = frame.at + TRACE_STEP - 1;
                let colours = &frame.pixels[SMALL[0] * SMALL[1]..];
                let (blue, red) = colours.split_at(colours.len() / 2);
                let mean = |plane: &[u8], from: u8| {
                    let sum: usize = plane.iter().map(|it| usize::from(it.abs_diff(from))).sum();
                    ((sum + plane.len() / 2) / plane.len()) as u8
                };
                moments.push(Moment {
                    at: frame.at,
                    grid: Grid::of(frame),
                    colour: [mean(blue, 0), mean(red, 0), mean(colours, 128)],
                });
            }
        }
        Self { moments }
    }

    pub(super) fn is_grey(&self) -> bool {
        self.moments.iter().all(|it| it.colour[2] <= GREY)
    }

    fn end(&self) -> u32 {
        self.moments.last().map_or(0, |it| it.at)
    }

    /// A blend of the moments around that time, or else a key frame that is near it.
    fn near(&self, time: u32) -> Option<Moment> {
        let after = self.moments.partition_point(|it| it.at < time);
        if let Some([before, next]) = self.moments.get(after.wrapping_sub(1)..=after)
            && next.at - before.at <= 2 * TRACE_STEP
        {
            let share = ((time - before.at) * 256 / (next.at - before.at)) as u16;
            let mut blend = Moment {
                at: time,
                ..*before
            };
            for (level, &next) in blend.grid.0.iter_mut().zip(&next.grid.0) {
                let sum = u16::from(*level) * (256 - share) + u16::from(next) * share;
                *level = ((sum + 128) >> 8) as u8;
            }
            return Some(blend);
        }
        let around = self.moments.iter().skip(after.saturating_sub(1)).take(2);
        let nearest = around.min_by_key(|it| it.at.abs_diff(time))?;
        (nearest.at.abs_diff(time) <= NEAR).then_some(*nearest)
    }

    /// There, a moment's counterpart may be of the next shot.
    fn is_at_a_cut(&self, moment: &Moment) -> bool {
        let times = [moment.at.saturating_sub(TRACE_STEP), moment.at + TRACE_STEP];
        let mut around = times.into_iter().filter_map(|time| self.near(time));
        around.any(|it| it.grid.gap(&moment.grid) >= CUT)
    }

    /// Of about `most` moments of `part`, those that this has when `part` begins at `start`.
    fn beside<'a>(
        &'a self,
        part: &'a Self,
        start: u32,
        most: usize,
    ) -> impl Iterator<Item = [Moment; 2]> {
        // Where this has only key frames, few moments coincide, and all must be tried.
        let is_sparse = self.end() > 2 * TRACE_STEP * self.moments.len() as u32;
        let step = match is_sparse {
            true => 1,
            false => (part.moments.len() / most).max(1),
        };
        let moments = part.moments.iter().step_by(step);
        moments.filter_map(move |moment| Some([self.near(start + moment.at)?, *moment]))
    }

    /// Where `part` fits best, if it begins no later than `latest`.
    pub(super) fn fit(&self, part: &Self, latest: u32) -> Option<Fit> {
        let mean_gap = |start: u32| {
            let gaps = self
                .beside(part, start, PROBES)
                .map(|[a, b]| a.grid.gap(&b.grid));
            let (count, sum) = gaps.fold((0, 0), |(count, sum), gap| {
                (count + 1, sum + gap.min(4 * CUT))
            });
            (count >= FEWEST_MOMENTS as u32).then(|| (sum / count, start))
        };
        let starts = (0..=latest).step_by(SEARCH_STEP);
        let (_, start) = starts.filter_map(mean_gap).min()?;
        let mut fit = Fit(self.beside(part, start, usize::MAX).collect());
        let covered = fit.0.last()?[1].at - fit.0[0][1].at;
        let count = fit.0.len();
        fit.0
            .retain(|[own, other]| own.grid.gap(&other.grid) < CUT || !self.is_at_a_cut(own));
        if 4 * fit.0.len() < 3 * count {
            return None;
        }
        (4 * covered >= 3 * part.end() && fit.has_shared_motion()).then_some(fit)
    }
}

impl Fit {
    fn mean(&self, level: impl Fn(&Moment) -> u8) -> [f32; 2] {
        [0, 1].map(|side| {
            let levels = self.0.iter().map(|pair| f32::from(level(&pair[side])));
            levels.sum::<f32>() / self.0.len() as f32
        })
    }

    /// What stands still is the same in every clip from one camera, so only change counts. It must
    /// go on for most of the time, since slides with other text change at the same few moments.
    fn has_shared_motion(&self) -> bool {
        let steps = self.0.windows(2);
        let moving = steps.filter(|it| it[0][1].grid.widest_gap(&it[1][1].grid) > 1);
        if 2 * moving.count() < self.0.len() {
            return false;
        }
        let (mut shared, mut energy) = (0.0, [0.0_f32; 2]);
        for cell in 0..CELLS {
            let means = self.mean(|it| it.grid.0[cell]);
            for pair in &self.0 {
                let [a, b] = [0, 1].map(|side| f32::from(pair[side].grid.0[cell]) - means[side]);
                shared += a * b;
                energy = [energy[0] + a * a, energy[1] + b * b];
            }
        }
        let least = LEAST_MOTION.powi(2) * (CELLS * self.0.len()) as f32;
        energy[0].min(energy[1]) >= least
            && shared >= (1.0 - MOST_UNSHARED_MOTION) * (energy[0] * energy[1]).sqrt()
    }

    /// What was done to the second. `None` if nothing shows from afar.
    pub(super) fn edit(&self) -> Option<Edit> {
        let [blue, red, strength] = [0, 1, 2].map(|at| self.mean(|it| it.colour[at]));
        let gap = |[first, second]: [f32; 2]| (first - second).abs();
        let cells = (0..CELLS).map(|cell| gap(self.mean(|it| it.grid.0[cell])));
        let changed = cells.filter(|&gap| gap > CELL_SLACK).count();
        let has_other_colour = [blue, red, strength]
            .into_iter()
            .any(|it| gap(it) > TONE_SLACK);
        if has_other_colour && strength[1] <= f32::from(GREY) {
            Some(Edit::BlackAndWhite)
        } else if has_other_colour || changed > CELLS / 4 {
            Some(Edit::Toned)
        } else {
            (changed > 0).then_some(Edit::Retouched)
        }
    }

    /// Whether no part of any moment is far from its counterpart, but for cuts and quick motion.
    pub(super) fn is_faithful(&self) -> bool {
        let is_off = |moments: &&[[Moment; 2]]| {
            let [own, other] = moments[1];
            let changes = [0, 2].map(|at| moments[at][0].grid.widest_gap(&own.grid));
            let slack = CELL_SLACK + f32::from(changes[0].max(changes[1]));
            f32::from(own.grid.widest_gap(&other.grid)) > slack
        };
        self.edit().is_none() && 20 * self.0.windows(3).filter(is_off).count() <= self.0.len()
    }
}
