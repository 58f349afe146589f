//! What is kept of a picture: enough to tell whether another is the same one, without decoding either again.

use std::fs::File;
use std::io::{self, Read};

use image::RgbImage;

use crate::content::picture;
use crate::model::Control;
use crate::platform::Home;

/// Every picture is squeezed into a square of this side, whatever its shape.
pub(crate) const SIDE: usize = 48;
/// At this side, lines of text show as sharp bands.
const MIDDLE_SIDE: usize = 4 * SIDE;
/// At this one, a single changed digit of a screenshot shows.
const FINE_SIDE: usize = 8 * SIDE;
const DECODED_EDGE: u32 = 320;

/// It shows the picture, so it is only ever stored sealed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    /// The original's width and height, upright.
    pub size: [u32; 2],
    /// Brightness, row by row.
    pub(super) plane: Vec<u8>,
    /// The mean of red and of blue, less that of green.
    pub(super) tint: [i16; 2],
    /// The deflated fine plane, only of a screenshot, a scan or a drawing.
    pub(super) fine: Vec<u8>,
}

impl Fingerprint {
    pub(crate) fn of_file(file: &File, home: &Home, control: &Control) -> io::Result<Self> {
        let upright = |edge| -> io::Result<_> {
            let mut picture = picture::decode(file, picture::Want::AtLeast(edge), home, control)?;
            picture.pixels.apply_orientation(picture.orientation);
            Ok((
                Self::of_pixels(&picture.on_white(), picture.size()),
                picture.reduction,
            ))
        };
        let (fingerprint, reduction) = upright(DECODED_EDGE)?;
        if !fingerprint.is_graphic() || reduction == 1 {
            return Ok(fingerprint);
        }
        Ok(upright(2560)?.0)
    }

    pub fn of_pixels(pixels: &RgbImage, size: [u32; 2]) -> Self {
        let middle = squeezed(pixels, MIDDLE_SIDE);
        let [red, green, blue] = mean_colour(pixels);
        let mut fine = Vec::new();
        if is_graphic(&middle) {
            let plane = squeezed(pixels, FINE_SIDE);
            flate2::read::DeflateEncoder::new(&plane[..], flate2::Compression::fast())
                .read_to_end(&mut fine)
                .expect("it is in memory");
        }
        Self {
            size,
            plane: coarse_plane(&middle),
            tint: [red - green, blue - green],
            fine,
        }
    }

    pub(crate) fn pixel_count(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    pub(super) fn is_graphic(&self) -> bool {
        !self.fine.is_empty()
    }

    pub(super) fn fine_plane(&self) -> Option<Vec<u8>> {
        let mut plane = vec![0; FINE_SIDE * FINE_SIDE];
        flate2::read::DeflateDecoder::new(&self.fine[..])
            .read_exact(&mut plane)
            .ok()
            .map(|()| plane)
    }

    /// A lens cap, a clear sky or a plain gradient: there is nothing in it to recognise.
    pub(super) fn is_blank(&self) -> bool {
        let at = |x: usize, y: usize| i32::from(self.plane[y * SIDE + x]);
        let bend =
            |x, y| (4 * at(x, y) - at(x - 2, y) - at(x + 2, y) - at(x, y - 2) - at(x, y + 2)).abs();
        let marked = (2..SIDE - 2)
            .flat_map(|y| (2..SIDE - 2).map(move |x| (x, y)))
            .filter(|&(x, y)| bend(x, y) > 6);
        self.size[0].min(self.size[1]) < 32 || marked.take(20).count() < 20
    }
}

fn mean_colour(pixels: &RgbImage) -> [i16; 3] {
    let mut sums = [0u64; 3];
    for pixel in pixels.as_raw().chunks_exact(3) {
        sums = [0, 1, 2].map(|channel| sums[channel] + u64::from(pixel[channel]));
    }
    let count = pixels.as_raw().len() as u64 / 3;
    sums.map(|sum| (sum / count.max(1)) as i16)
}

/// Each cell is the rounded mean of four by four of the middle plane.
fn coarse_plane(middle: &[u8]) -> Vec<u8> {
    let cell = |at: usize| {
        let corner = at / SIDE * 4 * MIDDLE_SIDE + at % SIDE * 4;
        let part = |part: usize| u32::from(middle[corner + part / 4 * MIDDLE_SIDE + part % 4]);
        (((0..16).map(part).sum::<u32>() + 8) / 16) as u8
    };
    (0..SIDE * SIDE).map(cell).collect()
}

/// The mean brightness of each cell of a square grid. Means by exact area do not depend on the picture's resolution,
/// as a resampling filter's results do.
fn squeezed(pixels: &RgbImage, side: usize) -> Vec<u8> {
    let width = pixels.width() as usize;
    let height = pixels.height() as usize;
    let columns = spans(width, side);
    let mut row = Vec::new();
    let mut narrowed = Vec::with_capacity(height * side);
    for line in pixels.as_raw().chunks_exact(3 * width.max(1)) {
        row.clear();
        row.extend(line.chunks_exact(3).map(|it| {
            0.299 * f32::from(it[0]) + 0.587 * f32::from(it[1]) + 0.114 * f32::from(it[2])
        }));
        narrowed.extend(
            columns
                .iter()
                .map(|span| span.iter().map(|&(x, share)| row[x] * share).sum::<f32>()),
        );
    }
    let cell = |span: &[(usize, f32)], x: usize| {
        span.iter()
            .map(|&(y, share)| narrowed[y * side + x] * share)
            .sum::<f32>()
    };
    spans(height, side)
        .iter()
        .flat_map(|span| (0..side).map(|x| cell(span, x).round() as u8))
        .collect()
}

/// For each cell along one side, the pixels that it covers and their shares of it.
fn spans(pixels: usize, side: usize) -> Vec<Vec<(usize, f32)>> {
    let step = pixels as f64 / side as f64;
    let span = |cell: usize| {
        let from = cell as f64 * step;
        let to = (cell + 1) as f64 * step;
        let share = |at: usize| ((to.min(at as f64 + 1.0) - from.max(at as f64)) / step) as f32;
        (from as usize..(to.ceil() as usize).min(pixels))
            .map(|at| (at, share(at)))
            .collect()
    };
    (0..side).map(span).collect()
}

/// Flat tones with sharp marks on them, or, as on a photographed page, line upon line of sharp marks.
fn is_graphic(middle: &[u8]) -> bool {
    let steps = || {
        let pairs = middle.iter().zip(&middle[MIDDLE_SIDE..]);
        pairs.map(|(above, below)| above.abs_diff(*below))
    };
    let sharp = steps().filter(|&step| step > 10).count();
    let soft = steps().filter(|step| (2..=10).contains(step)).count();
    let is_light = middle.iter().filter(|&&level| level > 120).count() * 4 > middle.len() * 3;
    (cells_in_flat_tones(middle) * 100 >= middle.len() * 40 && sharp >= soft)
        || (is_light && (is_ruled(middle) || is_ruled(&turned(middle, 1))))
}

/// How many cells have one of the three commonest tones, each three levels wide.
fn cells_in_flat_tones(middle: &[u8]) -> usize {
    let mut counts = [0usize; 256];
    for &level in middle {
        counts[usize::from(level)] += 1;
    }
    let mut flat = 0;
    for _ in 0..3 {
        let cells_from = |start: usize| counts[start..start + 3].iter().sum::<usize>();
        let start = (0..=253)
            .max_by_key(|&start| cells_from(start))
            .unwrap_or_default();
        flat += cells_from(start);
        counts[start..start + 3].fill(0);
    }
    flat
}

/// Whether many rows are much lighter or darker than the next.
fn is_ruled(middle: &[u8]) -> bool {
    let brightness = |row: &[u8]| row.iter().map(|&level| usize::from(level)).sum();
    let rows: Vec<usize> = middle.chunks_exact(MIDDLE_SIDE).map(brightness).collect();
    let edges = rows
        .windows(2)
        .filter(|pair| pair[0].abs_diff(pair[1]) > 8 * MIDDLE_SIDE);
    edges.count() >= MIDDLE_SIDE / 6
}

/// A square plane, turned clockwise by so many quarters.
pub(crate) fn turned<T: Copy>(plane: &[T], quarters: usize) -> Vec<T> {
    let side = plane.len().isqrt();
    let last = side - 1;
    let from = |(x, y): (usize, usize)| {
        [(x, y), (y, last - x), (last - x, last - y), (last - y, x)][quarters]
    };
    (0..side)
        .flat_map(|y| (0..side).map(move |x| from((x, y))))
        .map(|(x, y)| plane[y * side + x])
        .collect()
}
