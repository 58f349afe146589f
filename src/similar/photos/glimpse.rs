//! Settling the plain cases without decoding a lesser version a second time.
//!
//! A photo with nothing of a camera's in it, much smaller or coarser than the other, is most often a
//! copy that was sent or posted. What was decoded for its fingerprint is enough to confirm that, cell
//! by cell. A glimpse never rules a pair out: in any doubt, it gets the close look.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use image::{DynamicImage, GrayImage};

use super::blocks::Rounding;
use super::difference::{self, Tolerance};
use super::fingerprint::{Fingerprint, GLANCE_EDGE};
use super::means::{self, Cells};
use super::planes;
use super::view::{self, View};
use crate::content::picture::{Compression, Picture};
use crate::model::FileId;

const MOST_BYTES_KEPT: usize = 96 << 20;

pub(super) struct Glimpse {
    /// Upright. Each level is the mean of so many by so many pixels.
    brightness: GrayImage,
    reduction: u32,
    /// Of the first cell, in the picture's pixels.
    corner: [i32; 2],
    hues: [GrayImage; 2],
    pub rounding: Rounding,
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
            kept.bytes += glimpse.brightness.len() + 2 * glimpse.hues[0].len();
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
        let extent = planes::extent(&picture);
        let longer = picture.pixels.width().max(picture.pixels.height());
        let further = if picture.reduction == 1 {
            (longer / GLANCE_EDGE).max(1)
        } else {
            1
        };
        let reduction = picture.reduction * further;
        let hue_size = view::hue_size(picture.stored_size.map(|side| side.div_ceil(reduction)));
        let hues = planes::hues(&planes::squeezed(&picture.pixels, extent, hue_size).into_rgb8());
        let mut brightness = match picture.pixels {
            DynamicImage::ImageLuma8(grey) => grey,
            colour => planes::brightness(&colour.into_rgb8()),
        };
        if further > 1 {
            let cells = picture.stored_size.map(|side| Cells {
                start: 0.0,
                pitch: further.into(),
                count: side.div_ceil(further),
            });
            brightness = means::over(&brightness, cells);
        }
        Self {
            brightness: planes::upright(brightness, picture.orientation),
            rounding: view::rounding(&picture.compression, size, picture.orientation),
            reduction,
            corner: view::first_corner(size, picture.orientation, reduction),
            hues: hues.map(|hue| planes::upright(hue, picture.orientation)),
        }
    }

    /// Whether the picture that this is a glimpse of shows just what `better` does.
    pub(super) fn agrees(&self, pair: [&Fingerprint; 2], better: &View) -> bool {
        let [richer, poorer] = pair;
        let counts = [self.brightness.width(), self.brightness.height()];
        let cells = [0, 1].map(|axis| {
            let scale = f64::from(richer.size[axis]) / f64::from(poorer.size[axis]);
            Cells {
                start: f64::from(self.corner[axis]) * scale,
                pitch: f64::from(self.reduction) * scale,
                count: counts[axis],
            }
        });
        let expected = means::over(&better.brightness, cells);
        let is_resized = richer.size != poorer.size;
        // The more pixels a cell has, the more of their errors cancel out.
        let noise = match &poorer.compression {
            Compression::Steps { steps, .. } if self.reduction == 8 => f32::from(steps[0]) / 16.0,
            _ => 2.0 * poorer.coarseness() / self.reduction as f32,
        };
        let [in_brightness, in_colour] = difference::tolerances(pair);
        let tolerance = Tolerance {
            in_flat_block: 2.5 + noise + f32::from(is_resized),
            share_of_contrast: if is_resized { 0.12 } else { 0.04 },
            ..in_brightness
        };
        let has_hue = |(own, other): (&GrayImage, &GrayImage)| {
            let other = means::at_size(other, own.dimensions().into());
            !difference::differs_plainly(own, &other, in_colour)
        };
        !difference::any_level_differs(&self.brightness, &self.hues, &expected, tolerance)
            && self.hues.iter().zip(&better.hues).all(has_hue)
    }
}
