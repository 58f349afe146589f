//! What a close listen to two aligned sounds shows, over their whole length.

use std::ops::Range;

use super::blocks::{self, Block, CORE_BANDS, Cell};
use crate::content::sound::spectrum::{FRAME_RATE, decibels};

/// One step of a 16-bit sample, squared.
const STEP_POWER: f32 = 1.0 / (32768.0 * 32768.0);
/// What rounding two channels to 16 bits leaves in a bin, at 44.1 kHz.
const ROUNDING_PER_BIN: f32 = 2.0 * STEP_POWER / 12.0 / 882.0;
/// Of both channels together: 65 dB below full scale in each.
const AUDIBLE: f32 = 6e-7;
/// A band with this share of a moment's power is not masked by the others.
const PROMINENT: f32 = 0.01;
/// The most that an encoder's noise makes up of a prominent band, and of a moment.
const MOST_NOISE_IN_A_BAND: f32 = 0.45;
const MOST_NOISE: f32 = 0.2;
/// From this bit rate on, half of that is allowed.
const FINE_BIT_RATE: u32 = 180_000;
/// In decibels. An MP3 encoder turns the volume down by up to 0.45 each time.
const MOST_GAIN: f32 = 1.0;
const MOST_CORE_TONING: f32 = 1.0;
const MOST_TREBLE_TONING: f32 = 2.5;
/// Of the power, what a low-pass filter leaves.
const CLIFF: f32 = 0.003;
/// Above this, encoders thin the sound out as they like.
const HIGHEST_KEPT_HERTZ: usize = 10_000;

#[derive(Debug, Default)]
pub(super) struct Evidence {
    bands: Vec<Range<usize>>,
    /// The bins that both rates can hold.
    shared_bins: usize,
    /// How much of the most noise is allowed.
    leeway: f32,
    totals: Vec<Cell>,
    blocks: usize,
    /// The totals of the blocks that sound and are not clipped, and their number.
    clean: Vec<Cell>,
    clean_blocks: usize,
    audible: usize,
    /// Blocks in which the two have nothing in common.
    unrelated: usize,
    /// Blocks in which they differ by more than an encoder's noise.
    changed: usize,
    /// Audible blocks before the start or after the end of one of them.
    pub one_sided: usize,
    /// Treble bands in which one had, at some moment, something prominent that the other lacked.
    treble_changes: Vec<bool>,
    /// For each, the cells in which it is far weaker than the other, as where an encoder saved bits.
    holes: [usize; 2],
    sounding_cells: usize,
    /// Cells that differ by more than rounding or a change of rate explains.
    inexact_cells: usize,
    /// The worst block's, if their rates are equal.
    pub sample_difference: Option<f32>,
    /// Of the gains of the loud blocks in decibels: their count, sum and sum of squares.
    gains: [f64; 3],
}

impl Evidence {
    pub(super) fn new(bands: Vec<Range<usize>>, lower_rate: usize, lower_bit_rate: u32) -> Self {
        Self {
            leeway: if lower_bit_rate < FINE_BIT_RATE {
                1.0
            } else {
                0.5
            },
            shared_bins: lower_rate / FRAME_RATE / 2,
            totals: vec![Cell::default(); bands.len()],
            clean: vec![Cell::default(); bands.len()],
            treble_changes: vec![false; bands.len()],
            bands,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, block: &Block) {
        self.blocks += 1;
        if let Some(difference) = block.sample_difference {
            self.sample_difference = Some(difference.max(self.sample_difference.unwrap_or(0.0)));
        }
        let loudness = Cell::sum(&block.cells).louder();
        for (band, cell) in block.cells.iter().enumerate() {
            self.totals[band].add(cell);
            self.add_cell(band, cell, loudness, block.is_clipped);
        }
        let core = Cell::sum(&block.cells[..CORE_BANDS]);
        if core.louder() < AUDIBLE {
            return;
        }
        if !block.is_clipped && !block.is_one_sided {
            self.clean_blocks += 1;
            for (total, cell) in self.clean.iter_mut().zip(&block.cells) {
                total.add(cell);
            }
        }
        let [first, second] = core.powers;
        let shared = (first + second - core.difference) / 2.0;
        let is_related = shared > 0.5 * (first * second).sqrt() && first.min(second) > 0.0;
        if block.is_one_sided && !is_related {
            self.one_sided += 1;
            return;
        }
        self.audible += 1;
        self.unrelated += usize::from(!is_related);
        let prominent = AUDIBLE.max(PROMINENT * loudness);
        let is_changed = |cell: &Cell| {
            cell.louder() > prominent
                && cell.difference > self.leeway * MOST_NOISE_IN_A_BAND * cell.louder()
        };
        if core.difference > self.leeway * MOST_NOISE * loudness
            || block.cells[..CORE_BANDS].iter().any(is_changed)
        {
            self.changed += 1;
        } else if core.louder() > 100.0 * AUDIBLE {
            let gain = f64::from(decibels(second) - decibels(first));
            self.gains[0] += 1.0;
            self.gains[1] += gain;
            self.gains[2] += gain * gain;
        }
    }

    fn add_cell(&mut self, band: usize, cell: &Cell, loudness: f32, is_clipped: bool) {
        let bins = &self.bands[band];
        let rounding = ROUNDING_PER_BIN * bins.len() as f32;
        let explained = 1e-3 * cell.louder() + 1e-7 * loudness + 8.0 * rounding;
        // A change of rate rolls off the top of what the lower rate can hold.
        if bins.end * 5 <= self.shared_bins * 4 && cell.difference > explained {
            self.inexact_cells += 1;
        }
        if band < CORE_BANDS || cell.louder() < 8.0 * rounding {
            return;
        }
        self.sounding_cells += 1;
        for side in 0..2 {
            if 4.0 * (cell.powers[side] + rounding) < cell.powers[1 - side] {
                self.holes[side] += usize::from(!is_clipped);
                let is_prominent = cell.louder() > AUDIBLE.max(PROMINENT * loudness);
                self.treble_changes[band] |= is_prominent;
            }
        }
    }

    /// `seconds` is the length of the shorter. Once true it stays so, and listening can stop.
    pub(super) fn is_different(&self, seconds: f64) -> bool {
        self.unrelated as f64 * blocks::SECONDS > (0.15 * seconds).min(30.0)
    }

    /// Long silences make no two files alike.
    pub(super) fn is_mostly_related(&self) -> bool {
        self.unrelated * 5 < self.audible
    }

    /// Of the second over the first, in decibels.
    pub(super) fn gain(&self) -> f32 {
        let [first, second] = Cell::sum(&self.totals[..CORE_BANDS]).powers;
        decibels(second) - decibels(first)
    }

    /// They differ by more than encoding does: in places, in volume, in dynamics or in tone.
    pub(super) fn is_edited(&self) -> bool {
        let [count, sum, squares] = self.gains;
        let variance = squares / count.max(1.0) - (sum / count.max(1.0)).powi(2);
        self.changed > 0 || self.gain().abs() > MOST_GAIN || variance > 0.1 || self.is_toned()
    }

    fn is_toned(&self) -> bool {
        let least = 1e-4 * Cell::sum(&self.totals).louder();
        let kept_bins = (self.cutoff() * 4 / 5).min(HIGHEST_KEPT_HERTZ / FRAME_RATE);
        for (band, total) in self.totals.iter().enumerate() {
            let toning = decibels(total.powers[1]) - decibels(total.powers[0]) - self.gain();
            let most = if band < CORE_BANDS {
                MOST_CORE_TONING
            } else {
                MOST_TREBLE_TONING
            };
            let is_kept = self.bands[band].end <= kept_bins;
            if is_kept
                && (self.treble_changes[band] || total.louder() > least && toning.abs() > most)
            {
                return true;
            }
        }
        false
    }

    /// The bin from which one of them has next to nothing of what the other has.
    fn cutoff(&self) -> usize {
        let mut above = Cell::default();
        let mut cutoff = usize::MAX / 8;
        for (bins, total) in self.bands.iter().zip(&self.totals).skip(CORE_BANDS).rev() {
            above.add(total);
            if above.powers[0].min(above.powers[1]) < 0.01 * above.louder() {
                cutoff = bins.start;
            }
        }
        cutoff
    }

    /// They differ by no more than rounding to 16 bits, or a change of rate, explains.
    pub(super) fn is_faithful(&self) -> bool {
        match self.sample_difference {
            // Noise-shaped dither is a few steps strong.
            Some(difference) => {
                difference < STEP_POWER || self.inexact_cells == 0 && difference < 30.0 * STEP_POWER
            }
            None => self.inexact_cells == 0,
        }
    }

    /// Only rounding lies between them, which is closer than any encoder comes.
    pub(super) fn is_only_rounded(&self) -> bool {
        let is_close = |band: usize| {
            let total = &self.totals[band];
            self.per_bin(band, total.difference - 3e-6 * total.louder()) < 4.0 * ROUNDING_PER_BIN
        };
        match self.sample_difference {
            Some(difference) => difference < 0.4 * STEP_POWER,
            None => self.inexact_cells == 0 && (0..CORE_BANDS).all(is_close),
        }
    }

    /// The share of the treble's cells in which that side has holes.
    pub(super) fn holes(&self, side: usize) -> f32 {
        self.holes[side] as f32 / self.sounding_cells.max(100) as f32
    }

    /// That side lacks much that the other has, and has little that the other lacks.
    pub(super) fn is_thinner(&self, side: usize) -> bool {
        let has_holes = self.holes(side) > 0.005 && self.holes[side] > 3 * self.holes[1 - side];
        has_holes || self.is_cut_off(side)
    }

    /// What is left of that side's power 1.5 kHz further up, at this band.
    fn fall(&self, side: usize, band: usize) -> f32 {
        self.totals[band].powers[side] / self.totals[band - 3].powers[side].max(1e-20)
    }

    fn treble_up_to(&self, hertz: usize) -> impl Iterator<Item = usize> {
        (CORE_BANDS + 3..self.bands.len())
            .filter(move |&it| self.bands[it].start * FRAME_RATE <= hertz)
    }

    /// That side ends in a cliff where the other goes on.
    pub(super) fn is_cut_off(&self, side: usize) -> bool {
        let is_cliff = |band: usize| {
            let beyond = self.totals[band].powers;
            self.fall(side, band) < CLIFF
                && self.fall(1 - side, band) > 0.1
                && beyond[1 - side] > 10.0 * beyond[side]
        };
        self.treble_up_to(20_000).any(is_cliff)
    }

    /// That side ends at 20 kHz, as all that has been Opus does.
    pub(super) fn ends_like_opus(&self, side: usize) -> bool {
        let last = self.treble_up_to(20_500).last();
        last.is_some_and(|band| self.fall(side, band) < 0.03)
    }

    /// Opus spreads the power of its top band evenly, so only the sum tells who has more of it.
    pub(super) fn has_less_top(&self, side: usize) -> bool {
        let mut top = Cell::default();
        for band in self.treble_up_to(19_500) {
            if self.bands[band].start * FRAME_RATE >= 15_500 {
                top.add(&self.totals[band]);
            }
        }
        let audible = 1e-6 * Cell::sum(&self.totals).louder();
        top.powers[1 - side] > 4.0 * top.powers[side] + audible
    }

    fn per_bin(&self, band: usize, power: f32) -> f32 {
        power / (self.bands[band].len() * self.blocks.max(1)) as f32
    }

    /// An encoder hides its noise under the loud bands. Added hiss, or its removal, is everywhere.
    pub(super) fn has_encoders_noise(&self) -> bool {
        let noise = |band: usize| self.per_bin(band, self.totals[band].difference);
        let loudest = (0..CORE_BANDS).map(noise).fold(0.0, f32::max);
        let shared = (0..self.bands.len()).filter(|&it| self.bands[it].end <= self.shared_bins);
        loudest > 30.0 * shared.map(noise).fold(f32::MAX, f32::min)
    }

    /// Whether enough of them is free of clipping, which adds noise at every frequency.
    pub(super) fn shows_fine_detail(&self) -> bool {
        self.clean_blocks >= 10
    }

    fn per_clean_bin(&self, band: usize, power: f32) -> f32 {
        power / (self.bands[band].len() * self.clean_blocks.max(1)) as f32
    }

    /// In some band they are closer than a rounding to 16 bits would have left them.
    pub(super) fn is_finer_than_rounding(&self) -> bool {
        let is_finer = |band: usize| {
            self.bands[band].end <= self.shared_bins
                && self.per_clean_bin(band, self.clean[band].difference) < ROUNDING_PER_BIN / 4.0
        };
        self.shows_fine_detail() && (0..self.bands.len()).any(is_finer)
    }

    /// That side has sound that the other's rate cannot hold.
    pub(super) fn reaches_higher(&self, side: usize) -> bool {
        // A resampler mirrors a little of the top of its source, and adds a little noise.
        let is_beyond = |band: &usize| self.bands[*band].start * 100 > self.shared_bins * 106;
        let level = |band: usize| self.per_clean_bin(band, self.clean[band].powers[side]);
        let top =
            (0..self.bands.len()).rfind(|&it| self.bands[it].end * 10 <= self.shared_bins * 9);
        let noise = 1e-5 * (0..CORE_BANDS).map(level).fold(0.0, f32::max);
        let least = noise
            .max(8.0 * ROUNDING_PER_BIN)
            .max(0.01 * top.map_or(0.0, level));
        (0..self.bands.len())
            .filter(is_beyond)
            .any(|band| level(band) > least)
    }

    /// Both end in the same cliff below 18 kHz, as a low bit rate leaves it.
    pub(super) fn share_a_low_cutoff(&self) -> bool {
        let is_cliff = |band| self.fall(0, band).max(self.fall(1, band)) < CLIFF;
        self.treble_up_to(18_000).any(is_cliff)
    }
}
