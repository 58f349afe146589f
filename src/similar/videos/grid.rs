//! A frame from afar: its brightness in eight by eight cells.

use serde::{Deserialize, Serialize};

use crate::content::video::frames::{Frame, SMALL};

pub(super) const SIDE: usize = 8;
pub(super) const CELLS: usize = SIDE * SIDE;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Grid(#[serde(with = "serde_bytes")] pub [u8; CELLS]);

impl Grid {
    pub(super) fn of(frame: &Frame) -> Self {
        let [width, height] = SMALL.map(|side| side / SIDE);
        let mut sums = [0; CELLS];
        for (y, row) in frame.pixels.chunks(SMALL[0]).take(SMALL[1]).enumerate() {
            for (x, run) in row.chunks(width).enumerate() {
                sums[y / height * SIDE + x] += run.iter().map(|&it| usize::from(it)).sum::<usize>();
            }
        }
        let area = width * height;
        Self(sums.map(|sum| ((sum + area / 2) / area) as u8))
    }

    pub(super) fn widest_gap(&self, other: &Self) -> u8 {
        let gaps = self.0.iter().zip(&other.0).map(|(a, b)| a.abs_diff(*b));
        gaps.max().unwrap_or(0)
    }

    pub(super) fn gap(&self, other: &Self) -> u32 {
        summed_gap(&self.0, &other.0)
    }
}

pub(super) fn summed_gap(first: &[u8], second: &[u8]) -> u32 {
    let gaps = first.iter().zip(second);
    gaps.map(|(&a, &b)| (i32::from(a) - i32::from(b)).unsigned_abs())
        .sum()
}
