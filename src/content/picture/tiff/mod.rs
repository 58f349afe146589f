//! TIFF as scanners, fax machines and editors write it. The `tiff` crate reads no palette, no
//! Group 3 fax and no coarse colour, so it is left only the samples that are no small whole numbers.

pub(super) mod directory;
mod fax;
mod piece;

use std::fs::File;
use std::io;

use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};

use super::{Compression, Format, Picture, check_memory, colour, common, undecodable};
use crate::model::{Control, Detail, PictureFault};
use directory::{Directory, Tiff, tag};
use piece::Layout;

const WHITE_IS_ZERO: u32 = 0;
const BLACK_IS_ZERO: u32 = 1;
const RGB: u32 = 2;
const PALETTE: u32 = 3;
const CMYK: u32 = 5;
const YCBCR: u32 = 6;

/// At least one page, and whether none is lost.
fn pages(file: &File) -> io::Result<(Vec<Directory<'_>>, bool)> {
    let (mut chain, is_whole) = Tiff::at(file, 0)?.chain()?;
    if chain.iter().any(Directory::is_page) {
        chain.retain(Directory::is_page);
    }
    Ok((chain, is_whole))
}

pub(super) fn decode(file: &File, control: &Control) -> io::Result<Picture> {
    let (pages, is_whole) = pages(file)?;
    let first = &pages[0];
    let mut picture = if has_small_whole_samples(first) {
        page(first, control)?
    } else {
        common::tiff(file)?
    };
    picture.has_more_frames = pages.len() > 1;
    picture.is_damaged |= !is_whole;
    if first.has(tag::PHOTOSHOP_LAYERS) || first.has(tag::SKETCHBOOK_LAYERS) {
        picture.extras.push(Detail::Edits);
    }
    Ok(picture)
}

pub(super) fn each_page(
    file: &File,
    control: &Control,
    mut each: impl FnMut(DynamicImage) -> bool,
) -> io::Result<()> {
    for directory in pages(file)?.0 {
        if !each(page(&directory, control)?.into_upright()) {
            break;
        }
    }
    Ok(())
}

fn has_small_whole_samples(directory: &Directory) -> bool {
    directory.number(tag::SAMPLE_FORMAT).unwrap_or(1) == 1
        && (1..=16).contains(&directory.number(tag::BITS).unwrap_or(1))
}

pub(super) fn page(directory: &Directory, control: &Control) -> io::Result<Picture> {
    let unknown = || undecodable(PictureFault::UnknownVariety);
    let size = directory.size().ok_or(undecodable(PictureFault::NoFrame))?;
    let photometric = directory.number(tag::PHOTOMETRIC).unwrap_or(WHITE_IS_ZERO);
    let colours = match photometric {
        WHITE_IS_ZERO | BLACK_IS_ZERO | PALETTE => 1,
        RGB | YCBCR => 3,
        CMYK => 4,
        _ => return Err(unknown()),
    };
    let layout = Layout::of(directory, size, photometric)
        .filter(|layout| has_small_whole_samples(directory) && layout.samples >= colours)
        .filter(|layout| photometric != PALETTE || layout.bits <= 8)
        .ok_or_else(unknown)?;
    let needs_converting = !matches!(
        (photometric, layout.samples),
        (WHITE_IS_ZERO | BLACK_IS_ZERO, 1) | (RGB, 3)
    );
    let pixel_bytes = layout.samples as u64 + if needs_converting { 4 } else { 0 };
    let held = (u64::from(size[0]) * u64::from(size[1])).saturating_mul(pixel_bytes);
    check_memory(size, held.saturating_add(layout.piece_bytes()))?;

    let (mut samples, is_damaged) = layout.read(directory, control)?;
    if photometric == WHITE_IS_ZERO {
        for level in samples.iter_mut().step_by(layout.samples) {
            *level = !*level;
        }
    }
    let [width, height] = size;
    let pixels = if needs_converting {
        let levels =
            to_rgba(&samples, directory, &layout, photometric, colours).ok_or_else(unknown)?;
        drop(samples);
        RgbaImage::from_raw(width, height, levels).map(DynamicImage::from)
    } else if photometric == RGB {
        RgbImage::from_raw(width, height, samples).map(DynamicImage::from)
    } else {
        GrayImage::from_raw(width, height, samples).map(DynamicImage::from)
    };
    let bits = layout.bits as u8;
    let compression = if layout.is_lossy() {
        Compression::Lossy { bits }
    } else if photometric == PALETTE || layout.bits == 1 {
        Compression::Palette
    } else {
        Compression::Exact { bits }
    };
    Ok(Picture {
        orientation: directory.orientation(),
        profile: colour::unless_srgb(directory.bytes(tag::PROFILE)),
        is_damaged,
        ..Picture::new(pixels.ok_or_else(unknown)?, Format::Tiff, compression)
    })
}

/// The first `colours` samples of a pixel are its colour.
fn to_rgba(
    samples: &[u8],
    directory: &Directory,
    layout: &Layout,
    photometric: u32,
    colours: usize,
) -> Option<Vec<u8>> {
    const NO_ALPHA: u32 = 0;
    const PREMULTIPLIED: u32 = 1;
    let extra = directory.number(tag::EXTRA_SAMPLES);
    let palette = match photometric {
        PALETTE => palette(directory, layout.bits)?,
        _ => Vec::new(),
    };
    let mut levels = Vec::with_capacity(samples.len() / layout.samples * 4);
    for pixel in samples.chunks_exact(layout.samples) {
        let mut colour = match photometric {
            RGB => [pixel[0], pixel[1], pixel[2]],
            PALETTE => palette[usize::from(pixel[0]) >> (8 - layout.bits)],
            CMYK => {
                [0, 1, 2].map(|ink| (u16::from(!pixel[ink]) * u16::from(!pixel[3]) / 255) as u8)
            }
            YCBCR => from_ycbcr(pixel),
            _ => [pixel[0]; 3],
        };
        let alpha = match pixel.get(colours) {
            Some(&alpha) if extra != Some(NO_ALPHA) => alpha,
            _ => u8::MAX,
        };
        if extra == Some(PREMULTIPLIED) && alpha != 0 {
            colour = colour.map(|level| (u16::from(level) * 255 / u16::from(alpha)).min(255) as u8);
        }
        levels.extend(colour);
        levels.push(alpha);
    }
    Some(levels)
}

fn palette(directory: &Directory, bits: usize) -> Option<Vec<[u8; 3]>> {
    let levels = directory.numbers(tag::PALETTE);
    let count = 1 << bits;
    // Levels should have 16 bits, but old programs wrote 8.
    let shift = if levels.iter().all(|&level| level < 256) {
        0
    } else {
        8
    };
    let colour = |index| [0, 1, 2].map(|channel| (levels[channel * count + index] >> shift) as u8);
    (levels.len() >= 3 * count).then(|| (0..count).map(colour).collect())
}

fn from_ycbcr(pixel: &[u8]) -> [u8; 3] {
    let brightness = f32::from(pixel[0]);
    let blue = f32::from(pixel[1]) - 128.0;
    let red = f32::from(pixel[2]) - 128.0;
    [1.402 * red, -0.3441 * blue - 0.7141 * red, 1.772 * blue]
        .map(|difference| (brightness + difference + 0.5) as u8)
}
