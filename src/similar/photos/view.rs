//! A picture made ready for a close look: whole, upright, and taken apart into planes.

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage};

use super::blocks::Rounding;
use super::{means, planes};
use crate::content::picture::{self, Compression, JpegPlanes, Picture};

/// Colour is compared on a grid this much coarser, as codecs blur it.
const HUE_REDUCTION: u32 = 4;

pub(super) struct View {
    pub brightness: GrayImage,
    pub hues: [GrayImage; 2],
    pub opacity: Option<GrayImage>,
    pub rounding: Rounding,
}

impl View {
    /// `in_srgb` applies its colour profile. Most programs copy the levels as they are.
    pub(super) fn of(picture: Picture, in_srgb: bool) -> Self {
        let rounding = rounding(&picture.compression, picture.size(), picture.orientation);
        let profile = picture.profile.filter(|_| in_srgb);
        let view = Self::of_pixels(picture.pixels, profile.as_deref());
        Self {
            rounding,
            ..view.upright(picture.orientation)
        }
    }

    pub(super) fn of_jpeg(planes: JpegPlanes, compression: &Compression) -> Self {
        let hue_size = hue_size(planes.brightness.dimensions().into());
        let view = Self {
            brightness: planes.brightness,
            hues: planes.hues.map(|hue| means::at_size(&hue, hue_size)),
            opacity: None,
            rounding: Rounding::NONE,
        }
        .upright(planes.orientation);
        let rounding = rounding(compression, view.size(), planes.orientation);
        Self { rounding, ..view }
    }

    fn upright(self, orientation: Orientation) -> Self {
        let upright = |plane| planes::upright(plane, orientation);
        Self {
            brightness: upright(self.brightness),
            hues: self.hues.map(upright),
            opacity: self.opacity.map(upright),
            rounding: self.rounding,
        }
    }

    pub(super) fn of_pixels(pixels: DynamicImage, profile: Option<&[u8]>) -> Self {
        let size = [pixels.width(), pixels.height()];
        let [width, height] = hue_size(size);
        let opacity = pixels
            .as_rgba8()
            .map(|clear| planes::plane_of(clear, |it| it[3]));
        let (brightness, hues) = if let DynamicImage::ImageLuma8(grey) = pixels {
            (
                grey,
                [0; 2].map(|_| GrayImage::from_pixel(width, height, [128].into())),
            )
        } else {
            let mut colour = planes::on_white(pixels);
            if let Some(profile) = profile {
                picture::to_srgb(&mut colour, profile);
            }
            let brightness = planes::brightness(&colour);
            let small = planes::squeezed(&colour.into(), size.map(f64::from), [width, height]);
            (brightness, planes::hues(&small.into_rgb8()))
        };
        Self {
            brightness,
            hues,
            opacity,
            rounding: Rounding::NONE,
        }
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.brightness.dimensions().into()
    }

    pub(super) fn has_pixels_of(&self, other: &Self) -> bool {
        self.brightness == other.brightness
            && self.hues == other.hues
            && self.opacity == other.opacity
    }
}

/// How far from grey the block at that corner is. Vivid colour is often cut off, which moves its brightness.
pub(super) fn vividness(hues: &[GrayImage; 2], corner: [i32; 2]) -> f32 {
    let [left, top] = corner.map(|at| at.max(0) as u32 / HUE_REDUCTION);
    let mut most = 0;
    for hue in hues {
        for (x, y) in [(left, top), (left + 1, top + 1)] {
            most = hue
                .get_pixel_checked(x, y)
                .map_or(most, |it| it[0].abs_diff(128).max(most));
        }
    }
    most.into()
}

pub(super) fn hue_size(size: [u32; 2]) -> [u32; 2] {
    size.map(|side| side.div_ceil(HUE_REDUCTION))
}

/// As it lies on the upright picture, which has that size.
pub(super) fn rounding(
    compression: &Compression,
    size: [u32; 2],
    orientation: Orientation,
) -> Rounding {
    let Compression::Steps { steps, .. } = compression else {
        return Rounding::NONE;
    };
    let is_sideways = picture::is_sideways(orientation);
    let stored = |wave: usize| {
        if is_sideways {
            wave % 8 * 8 + wave / 8
        } else {
            wave
        }
    };
    Rounding {
        corner: first_corner(size, orientation, 8),
        steps: std::array::from_fn(|wave| steps[stored(wave)].into()),
    }
}

/// Where the first cell of the upright picture begins, if they were counted from the stored top left.
pub(super) fn first_corner(size: [u32; 2], orientation: Orientation, pitch: u32) -> [i32; 2] {
    use Orientation::*;
    let begins_at_far_side = match orientation {
        NoTransforms | Rotate90FlipH => [false, false],
        FlipHorizontal | Rotate90 => [true, false],
        FlipVertical | Rotate270 => [false, true],
        Rotate180 | Rotate270FlipH => [true, true],
    };
    let overhang = size.map(|side| (side.next_multiple_of(pitch) - side) as i32);
    [0, 1].map(|axis| -overhang[axis] * i32::from(begins_at_far_side[axis]))
}
