//! What is kept of a picture: enough to tell which others are like it, without decoding it again.

use image::DynamicImage;
use serde::{Deserialize, Serialize};

use super::graphic::{self, MIDDLE_SIDE};
use super::planes;
use crate::content::notes::Notes;
use crate::content::picture::{Compression, Format, Picture};
use crate::model::Detail;

/// Every picture is squeezed into a square of this side, whatever its shape.
pub(super) const SIDE: usize = 48;
/// The longer side that is decoded for it.
pub(super) const GLANCE_EDGE: u32 = 320;
const HUE_SIDE: usize = 12;
/// A picture with a shorter side holds too little to be recognised.
const LEAST_SIDE: u32 = 32;

/// It shows the picture, so it is only ever stored sealed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The original's width and height, upright.
    pub(super) size: [u32; 2],
    /// Brightness, row by row.
    #[serde(with = "serde_bytes")]
    pub(super) plane: Vec<u8>,
    /// Two smaller planes, as `planes::hues` gives them.
    pub(super) hues: [Vec<u8>; 2],
    pub(super) is_graphic: bool,
    /// How much neighbouring pixels differ, at the size that was decoded.
    pub(super) crispness: u32,
    /// Of all the pixels, if they were decoded and went through no lossy codec.
    pub(super) pixel_sum: Option<u64>,
    /// Of its colour profile.
    pub(super) profile_sum: Option<u64>,
    pub(super) format: Format,
    pub(super) compression: Compression,
    pub(super) is_from_thumbnail: bool,
    pub(super) is_damaged: bool,
    pub(super) has_more_frames: bool,
    pub(super) extras: Vec<Detail>,
    pub(super) notes: Notes,
}

impl Fingerprint {
    pub(super) fn of(picture: &Picture, notes: Notes) -> Self {
        let pixels = &picture.pixels;
        let mut middle = planes::squeezed(pixels, planes::extent(picture), [MIDDLE_SIDE as u32; 2]);
        middle.apply_orientation(picture.orientation);
        let middle = planes::on_white(middle);
        let brightness = planes::brightness(&middle);
        let is_exact = matches!(
            picture.compression,
            Compression::Exact { .. } | Compression::Palette
        );
        let is_whole = picture.reduction == 1 && !picture.is_thumbnail;
        Self {
            size: picture.size(),
            plane: planes::coarser(&brightness, MIDDLE_SIDE / SIDE),
            hues: planes::hues(&middle).map(|it| planes::coarser(&it, MIDDLE_SIDE / HUE_SIDE)),
            is_graphic: graphic::is_graphic(&brightness),
            crispness: crispness(pixels),
            pixel_sum: (is_exact && is_whole).then(|| pixel_sum(pixels)),
            profile_sum: picture.profile.as_deref().map(xxhash_rust::xxh3::xxh3_64),
            format: picture.format,
            compression: picture.compression.clone(),
            is_from_thumbnail: picture.is_thumbnail,
            is_damaged: picture.is_damaged,
            has_more_frames: picture.has_more_frames,
            extras: picture.extras.clone(),
            notes,
        }
    }

    pub(super) fn pixel_count(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// Its width, as a share of the other's.
    pub(super) fn scale_of(&self, other: &Self) -> f32 {
        self.size[0] as f32 / other.size[0] as f32
    }

    /// It is as the camera wrote it, as far as that shows.
    pub(super) fn is_cameras_own(&self) -> bool {
        self.notes.camera_marks() > 0 && !self.notes.names_an_editor()
    }

    pub(super) fn is_tiny(&self) -> bool {
        self.size[0].min(self.size[1]) < LEAST_SIDE
    }

    /// How far its hues lie from grey, in the mean.
    pub(super) fn colourfulness(&self) -> f32 {
        let hues = self.hues.iter().flatten();
        hues.map(|hue| f32::from(hue.abs_diff(128))).sum::<f32>() / (2 * HUE_SIDE * HUE_SIDE) as f32
    }

    pub(super) fn is_grey(&self) -> bool {
        self.colourfulness() < 0.1
    }

    /// Grey or toned. Little rings or is cut off in so faint a colour, and a slight change of it shows.
    pub(super) fn is_nearly_grey(&self) -> bool {
        self.colourfulness() < 4.0
    }

    /// Only such a picture has edits and other shots. In a graphic, any difference is different text.
    pub(super) fn is_scene(&self) -> bool {
        !self.is_graphic && !self.has_more_frames && !self.is_blank()
    }

    /// A lens cap, a clear sky or a plain gradient: there is nothing in it to recognise.
    fn is_blank(&self) -> bool {
        let at = |x: usize, y: usize| i32::from(self.plane[y * SIDE + x]);
        let bend =
            |x, y| (4 * at(x, y) - at(x - 2, y) - at(x + 2, y) - at(x, y - 2) - at(x, y + 2)).abs();
        let marked = (2..SIDE - 2)
            .flat_map(|y| (2..SIDE - 2).map(move |x| (x, y)))
            .filter(|&(x, y)| bend(x, y) > 6);
        self.is_tiny() || marked.take(20).count() < 20
    }

    /// One of the two may be the other resized, with its sides rounded to whole pixels.
    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        let [width, height] = self.size.map(f64::from);
        let [other_width, other_height] = other.size.map(f64::from);
        let skew = (width * other_height / (height * other_width)).ln().abs();
        let shortest = width.min(height).min(other_width).min(other_height);
        skew <= 2.0 / shortest
    }

    /// About how far compression moved the levels, in a JPEG's steps for its broadest waves.
    pub(super) fn coarseness(&self) -> f32 {
        match &self.compression {
            Compression::Exact { .. } => 0.0,
            Compression::Steps { steps, .. } => {
                let broadest = steps.chunks(8).take(4).flat_map(|row| &row[..4]);
                broadest.map(|&step| f32::from(step)).sum::<f32>() / 16.0
            }
            // The file does not say, so these are guesses.
            Compression::Lossy { .. } => 14.0,
            Compression::Palette => 24.0,
        }
    }
}

/// The same for a grey picture whether it has one channel or three.
fn pixel_sum(pixels: &DynamicImage) -> u64 {
    match pixels {
        DynamicImage::ImageLuma8(grey) => xxhash_rust::xxh3::xxh3_64(grey),
        DynamicImage::ImageRgb8(colour) if colour.pixels().all(|it| it.0 == [it[0]; 3]) => {
            xxhash_rust::xxh3::xxh3_64(&planes::plane_of(colour, |it| it[0]))
        }
        other => xxhash_rust::xxh3::xxh3_64(other.as_bytes()),
    }
}

/// The mean square of the bends along some of its rows.
fn crispness(pixels: &DynamicImage) -> u32 {
    let channels = usize::from(pixels.color().channel_count());
    let rows = pixels
        .as_bytes()
        .chunks_exact(channels * pixels.width() as usize);
    let mut sum = 0;
    let mut count = 1;
    for row in rows.step_by((pixels.height() as usize / 64).max(1)) {
        for three in row.windows(2 * channels + 1).step_by(channels) {
            let [before, level, after] = [0, 1, 2].map(|at| i64::from(three[at * channels]));
            sum += (2 * level - before - after).pow(2);
            count += 1;
        }
    }
    (16 * sum / count) as u32
}
