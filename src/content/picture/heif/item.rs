//! The pixels of one picture in the container: coded whole, or as a grid of tiles.

use std::io;

use heifer::color::{ColorParams, frame_to_rgba_sized};
use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{HeifFile, ItemId};
use image::{DynamicImage, GenericImage, RgbImage, RgbaImage, imageops};
use rayon::prelude::*;

use super::{properties, transform};
use crate::content::picture::{MEMORY_LIMIT, broken, check_memory, undecodable};
use crate::model::PictureFault;
use crate::platform;

const PIXEL_BYTES: u64 = 4;
const MOST_PIXELS: u64 = MEMORY_LIMIT / PIXEL_BYTES;

pub(super) fn is_alpha(file: &HeifFile, id: ItemId) -> bool {
    properties(file, id).any(|property| {
        matches!(property, Property::AuxiliaryType(kind)
            if kind == "urn:mpeg:hevc:2015:auxid:1" || kind.ends_with(":auxiliary:alpha"))
    })
}

pub(super) fn alpha_of(file: &HeifFile, id: ItemId) -> Option<ItemId> {
    let mut auxiliaries = file.referencing_items(id, b"auxl").into_iter();
    auxiliaries.find(|&auxiliary| is_alpha(file, auxiliary))
}

/// Made of other pictures that are laid over each other, or are cropped and turned again.
pub(super) fn is_composed(file: &HeifFile, id: ItemId) -> bool {
    file.item(id)
        .is_ok_and(|item| matches!(&item.item_type.0, b"iovl" | b"iden"))
}

/// The main picture of a HEIC, upright. It takes twice the memory of `pixels`.
pub(super) fn composed(bytes: &[u8]) -> io::Result<DynamicImage> {
    let options = heifer::Options {
        max_threads: rayon::current_num_threads(),
        max_pixels: MOST_PIXELS,
    };
    let image = heifer::decode_rgba8(bytes, &options).map_err(broken)?;
    RgbaImage::from_raw(image.width, image.height, image.data)
        .map(DynamicImage::from)
        .ok_or_else(|| undecodable(PictureFault::CutShort))
}

/// Cropped, but not turned.
pub(super) fn pixels(file: &HeifFile, id: ItemId) -> io::Result<DynamicImage> {
    let colours = opaque(file, id)?;
    let (width, height) = colours.dimensions();
    let mut pixels = DynamicImage::from(colours);
    if let Some(alpha) = alpha_of(file, id) {
        let mut alpha = opaque(file, alpha)?;
        if alpha.dimensions() != (width, height) {
            alpha = imageops::resize(&alpha, width, height, imageops::FilterType::Triangle);
        }
        let mut both: RgbaImage = pixels.into_rgba8();
        for (pixel, alpha) in both.pixels_mut().zip(alpha.pixels()) {
            pixel[3] = alpha[0];
        }
        pixels = both.into();
    }
    Ok(match transform::crop(file, id, [width, height]) {
        Some([left, top, width, height]) => pixels.crop_imm(left, top, width, height),
        None => pixels,
    })
}

fn check_size(width: u32, height: u32) -> io::Result<()> {
    if width == 0 || height == 0 {
        return Err(undecodable(PictureFault::NoFrame));
    }
    let pixels = u64::from(width) * u64::from(height);
    check_memory([width, height], pixels.saturating_mul(PIXEL_BYTES))
}

fn opaque(file: &HeifFile, id: ItemId) -> io::Result<RgbImage> {
    match &file.item(id).map_err(broken)?.item_type.0 {
        b"grid" => grid(file, id),
        _ => coded(file, id, id),
    }
}

fn grid(file: &HeifFile, id: ItemId) -> io::Result<RgbImage> {
    let grid = file.grid(id).map_err(broken)?;
    let (width, height) = (grid.output_width, grid.output_height);
    check_size(width, height)?;
    let mut canvas = RgbImage::new(width, height);
    let mut top = 0;
    for band in file
        .referenced_items(id, b"dimg")
        .chunks(grid.columns.max(1).into())
    {
        let tiles = band.par_iter().map(|&tile| coded(file, tile, id));
        let tiles: Vec<_> = tiles.collect::<io::Result<_>>()?;
        let rows = tiles[0].height().min(height - top);
        let mut left = 0;
        for tile in &tiles {
            let columns = tile.width().min(width - left);
            let shown = imageops::crop_imm(tile, 0, 0, columns, rows);
            canvas.copy_from(&*shown, left, top).map_err(broken)?;
            left += columns;
        }
        if left < width {
            break;
        }
        top += rows;
        if top == height {
            return Ok(canvas);
        }
    }
    Err(undecodable(PictureFault::CutShort))
}

/// `whole` is the picture that it is a tile of, or else itself.
fn coded(file: &HeifFile, id: ItemId, whole: ItemId) -> io::Result<RgbImage> {
    let size = file.image_size(id).map_err(broken)?;
    let (width, height) = size.ok_or_else(|| undecodable(PictureFault::NoFrame))?;
    check_size(width, height)?;
    let frame = match &file.item(id).map_err(broken)?.item_type.0 {
        b"hvc1" | b"hev1" => {
            let options = DecodeOptions {
                max_pixels: MOST_PIXELS,
                ..DecodeOptions::default()
            };
            decode_picture(&file.hevc_bitstream(id).map_err(broken)?, options).map_err(broken)?
        }
        b"av01" => platform::decode_av1(&file.item_data(id).map_err(broken)?, MOST_PIXELS as u32)
            .ok_or_else(|| undecodable(PictureFault::DecoderGaveUp))?,
        _ => return Err(undecodable(PictureFault::UnknownVariety)),
    };
    let mut stated = properties(file, id).chain(properties(file, whole));
    let stated = stated.find_map(|property| match *property {
        Property::Color(ColorInfo::Nclx {
            matrix, full_range, ..
        }) => Some(ColorParams { matrix, full_range }),
        _ => None,
    });
    let coding = stated.unwrap_or_else(|| ColorParams::from_frame(&frame));
    let is_narrow_grey = frame.chroma_format == 0 && !coding.full_range;
    let converted = frame_to_rgba_sized::<u8>(&frame, coding, width, height);
    drop(frame);
    let (width, height) = (converted.width, converted.height);
    let mut levels = converted.into_rgb8();
    // The conversion heeds the range only where there is colour.
    if is_narrow_grey {
        for level in &mut levels {
            *level = (u16::from(level.saturating_sub(16)) * 255 / 219).min(255) as u8;
        }
    }
    RgbImage::from_raw(width, height, levels).ok_or_else(|| undecodable(PictureFault::CutShort))
}
