//! Pictures as planes of levels, at the size that is needed.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageBuffer, Pixel, RgbImage};

use super::means;
use crate::content::picture::Picture;

type Buffer<P> = ImageBuffer<P, Vec<u8>>;

/// `extent` is how much of the width and height is picture, in pixels.
fn resampled<P: Pixel<Subpixel = u8>>(
    pixels: &Buffer<P>,
    extent: [f64; 2],
    [width, height]: [u32; 2],
    filter: FilterType,
) -> Buffer<P> {
    let kinds = [
        PixelType::U8,
        PixelType::U8x2,
        PixelType::U8x3,
        PixelType::U8x4,
    ];
    let kind = kinds[usize::from(P::CHANNEL_COUNT) - 1];
    let from = ImageRef::new(pixels.width(), pixels.height(), pixels, kind);
    let mut to = Image::new(width, height, kind);
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .crop(0.0, 0.0, extent[0], extent[1]);
    Resizer::new()
        .resize(&from.expect("it has its size"), &mut to, &options)
        .expect("both are of one kind");
    Buffer::from_raw(width, height, to.into_vec()).expect("it has its size")
}

/// As an editor would resize it.
pub(super) fn resized(plane: &GrayImage, size: [u32; 2], filter: FilterType) -> GrayImage {
    // Far from the new size, plain means lose nothing that matters and take a fraction of the time.
    if plane.width() > 6 * size[0] {
        return resized(
            &means::at_size(plane, size.map(|side| 3 * side)),
            size,
            filter,
        );
    }
    let extent = [plane.width(), plane.height()].map(f64::from);
    resampled(plane, extent, size, filter)
}

/// About the means by area, which do not depend on the picture's resolution.
pub(super) fn squeezed(pixels: &DynamicImage, extent: [f64; 2], size: [u32; 2]) -> DynamicImage {
    let filter = FilterType::Hamming;
    match pixels {
        DynamicImage::ImageLuma8(grey) => resampled(grey, extent, size, filter).into(),
        DynamicImage::ImageRgb8(colour) => resampled(colour, extent, size, filter).into(),
        DynamicImage::ImageRgba8(clear) => resampled(clear, extent, size, filter).into(),
        other => resampled(&other.to_rgba8(), extent, size, filter).into(),
    }
}

/// The last row and column of a reduced picture may reach past its edge.
pub(super) fn extent(picture: &Picture) -> [f64; 2] {
    let decoded = [picture.pixels.width(), picture.pixels.height()].map(f64::from);
    if picture.reduction == 1 {
        return decoded;
    }
    let reduced = picture
        .stored_size
        .map(|side| f64::from(side) / f64::from(picture.reduction));
    [0, 1].map(|axis| reduced[axis].min(decoded[axis]))
}

pub(super) fn upright(plane: GrayImage, orientation: Orientation) -> GrayImage {
    let mut turning = DynamicImage::from(plane);
    turning.apply_orientation(orientation);
    turning.into_luma8()
}

/// What is transparent counts as white, whatever colour hides beneath it.
pub(super) fn on_white(pixels: DynamicImage) -> RgbImage {
    let DynamicImage::ImageRgba8(clear) = pixels else {
        return pixels.into_rgb8();
    };
    let blend =
        |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
    let levels = clear
        .chunks_exact(4)
        .flat_map(|pixel| [0, 1, 2].map(|channel| blend(pixel[channel], pixel[3])));
    RgbImage::from_raw(clear.width(), clear.height(), levels.collect()).expect("it has its size")
}

/// One level for each pixel.
pub(super) fn plane_of<P: Pixel<Subpixel = u8>>(
    pixels: &Buffer<P>,
    level: impl Fn(&[u8]) -> u8,
) -> GrayImage {
    let levels = pixels.chunks_exact(P::CHANNEL_COUNT.into()).map(level);
    GrayImage::from_raw(pixels.width(), pixels.height(), levels.collect()).expect("it has its size")
}

/// JPEG's weights, in 256ths so that the processor takes many pixels at a time.
pub(super) fn brightness(pixels: &RgbImage) -> GrayImage {
    weighted(pixels, [77, 150, 29], 0)
}

/// How blue and how red it is, where 128 is grey.
pub(super) fn hues(pixels: &RgbImage) -> [GrayImage; 2] {
    [[-43, -85, 128], [128, -107, -21]].map(|weights| weighted(pixels, weights, 128))
}

fn weighted(pixels: &RgbImage, weights: [i16; 3], middle: u8) -> GrayImage {
    let [red, green, blue] = weights.map(i16::cast_unsigned);
    let level = |&[r, g, b]: &[u8; 3]| {
        let term = |weight: u16, level: u8| weight.wrapping_mul(level.into());
        let sum = term(red, r)
            .wrapping_add(term(green, g))
            .wrapping_add(term(blue, b));
        ((sum.wrapping_add(127) >> 8) as u8).wrapping_add(middle)
    };
    let levels = pixels.as_chunks().0.iter().map(level).collect();
    GrayImage::from_raw(pixels.width(), pixels.height(), levels).expect("it has its size")
}

/// The rounded means of squares of `cells` by `cells`, of a square plane.
pub(super) fn coarser(plane: &[u8], cells: usize) -> Vec<u8> {
    let side = plane.len().isqrt();
    let mut means = Vec::new();
    for band in plane.chunks_exact(side * cells) {
        let mut sums = vec![0; side / cells];
        for row in band.chunks_exact(side) {
            for (sum, part) in sums.iter_mut().zip(row.chunks_exact(cells)) {
                *sum += part.iter().map(|&level| usize::from(level)).sum::<usize>();
            }
        }
        let count = cells * cells;
        means.extend(sums.iter().map(|sum| ((sum + count / 2) / count) as u8));
    }
    means
}

/// A square plane, turned clockwise by so many quarters.
pub(super) fn turned<T: Copy>(plane: &[T], quarters: usize) -> Vec<T> {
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

/// A square plane, with left and right swapped.
pub(super) fn mirrored<T: Copy>(plane: &[T]) -> Vec<T> {
    let rows = plane.chunks_exact(plane.len().isqrt());
    rows.flat_map(|row| row.iter().rev().copied()).collect()
}
