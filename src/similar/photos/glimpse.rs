//! Settling the plain cases without decoding a lesser version a second time.
//!
//! A photo with nothing of a camera's in it, much smaller or coarser than the other, is most often a
//! copy that was sent or posted. What was decoded for its fingerprint is enough to confirm that, cell
//! by cell. A glimpse never rules a pair out: in any doubt, it gets the close look.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use image::GrayImage;

use super::blocks::Rounding;
use super::difference::{self, Tolerance};
use super::fingerprint::{Fingerprint, GLANCE_EDGE};
use super::means::{self, Cells};
use super::planes;
use super::view::{self, View};
use crate::content::picture::{Compression, Picture};
use crate::model::FileId;

const MOST_BYTES_KEPT: usize = 128 << 20;
/// A cell of colour is so many cells of brightness wide. A larger one would hide a thin red line.
const HUE_CELLS: u32 = 2;

pub(super) struct Glimpse {
    brightness: Grid,
    hues: [Grid; 2],
    pub rounding: Rounding,
}

struct Grid {
    /// Upright. Each level is the mean of `pitch` by `pitch` pixels.
    levels: GrayImage,
    pitch: u32,
    /// Of the first cell, in the picture's pixels.
    corner: [i32; 2],
}

/// Those of the files that were fingerprinted first, as far as there is room.
#[derive(Default)]
pub(super) struct Glimpses(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    glimpses: HashMap<FileId, Arc<Glimpse>>,
    bytes: usize,
}

impl Glimpses {
    pub(super) fn offer(&self, file: FileId, picture: Picture, fingerprint: &Fingerprint) {
        let is_plain_photo = !fingerprint.is_graphic
            && !fingerprint.has_more_frames
            && !picture.is_thumbnail
            && !picture.pixels.has_alpha();
        let has_room = self.0.lock().unwrap().bytes < MOST_BYTES_KEPT;
        // A small one costs little to decode again.
        let is_large = picture
            .stored_size
            .iter()
            .any(|&side| side >= 2 * GLANCE_EDGE);
        if is_plain_photo && is_large && has_room && fingerprint.notes.camera_marks() == 0 {
            let glimpse = Glimpse::of(picture);
            let mut kept = self.0.lock().unwrap();
            kept.bytes += glimpse.brightness.levels.len() + 2 * glimpse.hues[0].levels.len();
            kept.glimpses.insert(file, glimpse.into());
        }
    }

    pub(super) fn get(&self, file: FileId) -> Option<Arc<Glimpse>> {
        self.0.lock().unwrap().glimpses.get(&file).cloned()
    }
}

impl Glimpse {
    fn of(picture: Picture) -> Self {
        let size = picture.size();
        let orientation = picture.orientation;
        let longer = picture.pixels.width().max(picture.pixels.height());
        let further = if picture.reduction == 1 {
            (longer / GLANCE_EDGE).max(1)
        } else {
            1
        };
        let grid = |mut plane: GrayImage, further: u32| {
            if further > 1 {
                let cells = [plane.width(), plane.height()].map(|side| Cells {
                    start: 0.0,
                    pitch: further.into(),
                    count: side.div_ceil(further),
                });
                plane = means::over(&plane, cells);
            }
            let pitch = picture.reduction * further;
            Grid {
                levels: planes::upright(plane, orientation),
                pitch,
                corner: view::first_corner(size, orientation, pitch),
            }
        };
        let colour = picture.pixels.into_rgb8();
        Self {
            brightness: grid(planes::brightness(&colour), further),
            hues: planes::hues(&colour).map(|hue| grid(hue, HUE_CELLS * further)),
            rounding: view::rounding(&picture.compression, size, orientation),
        }
    }

    /// Whether the picture that this is a glimpse of shows just what `better` does. A thin line moves
    /// a cell by only a few levels, so this allows less than a plain copy sometimes needs.
    pub(super) fn agrees(&self, pair: [&Fingerprint; 2], better: &View) -> bool {
        let [richer, poorer] = pair;
        // The more pixels a cell has, the more of their errors cancel out.
        let noise = match (&poorer.compression, self.brightness.pitch) {
            (Compression::Steps { steps, .. }, 8) => f32::from(steps[0]) / 32.0,
            (_, pitch) => poorer.coarseness() / pitch as f32,
        };
        let [in_brightness, in_colour] = difference::tolerances(pair);
        let in_brightness = Tolerance {
            in_flat_block: 2.6 + noise,
            share_of_contrast: if richer.size == poorer.size {
                0.03
            } else {
                0.12
            },
            ..in_brightness
        };
        let in_colour = Tolerance {
            in_flat_block: 0.7 * in_colour.in_flat_block,
            ..in_colour
        };
        let shows = |own: &Grid, plane, tolerance, leeway: &dyn Fn(u32, u32) -> f32| {
            let expected = own.laid_over(plane, poorer.size);
            !difference::any_level_differs(&own.levels, &expected, tolerance, leeway)
                && !difference::tones_differ(&own.levels, &expected, tolerance)
        };
        // Vivid colour is often cut off, which moves its brightness.
        let cut_off = |x: u32, y: u32| {
            let vividness =
                |hue: &Grid| hue.levels[(x / HUE_CELLS, y / HUE_CELLS)][0].abs_diff(128);
            f32::from(vividness(&self.hues[0]).max(vividness(&self.hues[1]))) / 40.0
        };
        let mut hues = self.hues.iter().zip(&better.hues);
        shows(
            &self.brightness,
            &better.brightness,
            in_brightness,
            &cut_off,
        ) && hues.all(|(own, other)| shows(own, other, in_colour, &|_, _| 0.0))
    }
}

impl Grid {
    /// The means of another picture's plane over these cells. `size` is that of their own picture.
    fn laid_over(&self, plane: &GrayImage, size: [u32; 2]) -> GrayImage {
        let counts = [self.levels.width(), self.levels.height()];
        let sides = [plane.width(), plane.height()];
        let cells = [0, 1].map(|axis| {
            let scale = f64::from(sides[axis]) / f64::from(size[axis]);
            Cells {
                start: f64::from(self.corner[axis]) * scale,
                pitch: f64::from(self.pitch) * scale,
                count: counts[axis],
            }
        });
        means::over(plane, cells)
    }
}
