//! The exact means of a plane over the cells of a grid.

use image::GrayImage;

/// The shares of a cell add up to this.
const WHOLE: f64 = 256.0;

/// Along one side, in the plane's pixels.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub start: f64,
    pub pitch: f64,
    pub count: u32,
}

/// The pixels that a cell covers, and their shares of it.
struct Span {
    first: usize,
    shares: Vec<u16>,
}

impl Cells {
    /// So many of equal size, from one edge to the other.
    pub(super) fn across(pixels: u32, count: u32) -> Self {
        let pitch = f64::from(pixels) / f64::from(count);
        Self {
            start: 0.0,
            pitch,
            count,
        }
    }

    /// A cell that reaches past an edge has the mean of its part within.
    fn spans(self, pixels: u32) -> Vec<Span> {
        let pixels = f64::from(pixels);
        let span = |cell: u32| {
            let from = self.start + f64::from(cell) * self.pitch;
            let to = (from + self.pitch).clamp(0.01, pixels);
            let from = from.clamp(0.0, to - 0.01);
            let up_to = |at: usize| {
                (((at as f64).clamp(from, to) - from) / (to - from) * WHOLE + 0.5) as u16
            };
            let covered = from as usize..to.ceil() as usize;
            Span {
                first: covered.start,
                shares: covered.map(|at| up_to(at + 1) - up_to(at)).collect(),
            }
        };
        (0..self.count).map(span).collect()
    }
}

/// Rows are added up first, which the processor does many levels at a time.
pub(super) fn over(plane: &GrayImage, [across, down]: [Cells; 2]) -> GrayImage {
    let width = plane.width() as usize;
    let columns = across.spans(plane.width());
    let mut means = Vec::with_capacity(across.count as usize * down.count as usize);
    let mut band = vec![0u16; width];
    for rows in down.spans(plane.height()) {
        band.fill(0);
        for (row, share) in plane.chunks_exact(width).skip(rows.first).zip(rows.shares) {
            for (sum, &level) in band.iter_mut().zip(row) {
                *sum += share * u16::from(level);
            }
        }
        means.extend(columns.iter().map(|span| {
            let terms = band[span.first..].iter().zip(&span.shares);
            let sum: u32 = terms
                .map(|(&sum, &share)| u32::from(sum) * u32::from(share))
                .sum();
            ((sum + (1 << 15)) >> 16) as u8
        }));
    }
    GrayImage::from_raw(across.count, down.count, means).expect("one for each cell")
}

pub(super) fn at_size(plane: &GrayImage, [width, height]: [u32; 2]) -> GrayImage {
    over(
        plane,
        [
            Cells::across(plane.width(), width),
            Cells::across(plane.height(), height),
        ],
    )
}
