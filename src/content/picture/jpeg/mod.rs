//! JPEG, which can be decoded at a half, a quarter or an eighth of its size for much less work.

mod damage;
mod extras;
mod outline;
pub(super) mod planes;

use std::io;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, RgbImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::{Compression, Format, Picture, Want, broken, check_memory, colour, undecodable};
use crate::model::PictureFault;
use damage::Watched;
use outline::Outline;

/// A sound file is decoded once, strictly. Only one that fails is decoded again, for what can be had.
pub(super) fn decode(bytes: &[u8], want: Want) -> io::Result<Picture> {
    let outline = Outline::of(bytes);
    if !outline.has_scan() {
        return Err(undecodable(PictureFault::CutShort));
    }
    let tidy = outline.tidied(bytes);
    let mut picture = match attempt(&tidy, want, true) {
        Ok(picture) => picture,
        Err(Failure::TooLarge(error)) => return Err(error),
        Err(strict) => {
            let mut picture = attempt(&tidy, want, false)?;
            picture.is_damaged |= matches!(strict, Failure::Data(_));
            picture
        }
    };
    picture.is_damaged |= outline.has_lost_part;
    picture.extras = extras::of(bytes, &outline);
    if let Some(compression) = outline.compression() {
        picture.compression = compression;
    }
    Ok(picture)
}

/// From the start of a file. A lossless JPEG in a raw file holds what the sensor saw.
pub(super) fn size_if_lossy(start: &[u8]) -> Option<[u32; 2]> {
    if !start.starts_with(&[0xFF, 0xD8]) {
        return None;
    }
    Outline::of(start).size_if_lossy()
}

enum Failure {
    Header(DecodeErrors),
    Data(DecodeErrors),
    TooLarge(io::Error),
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Header(error) | Failure::Data(error) if error.is_recoverable_eof() => {
                undecodable(PictureFault::CutShort)
            }
            Failure::Header(error) | Failure::Data(error) => broken(error),
            Failure::TooLarge(error) => error,
        }
    }
}

fn attempt(tidy: &outline::Tidy, want: Want, is_strict: bool) -> Result<Picture, Failure> {
    let options = DecoderOptions::new_fast()
        .set_strict_mode(is_strict)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into());
    let mut decoder = JpegDecoder::new_with_options(Watched::new(&tidy.bytes), options);
    decoder.decode_headers().map_err(Failure::Header)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let stored_size = [width as u32, height as u32];
    let input = decoder.input_colorspace().unwrap_or(ColorSpace::YCbCr);
    let output = match input {
        ColorSpace::Luma => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    let (reduction, scale) = scale_for(width.max(height) as u32, want)
        .filter(|&(_, scale)| decoder.scaled_dimensions(scale).is_some())
        .unzip();
    let reduction = reduction.unwrap_or(1);
    decoder.set_options(
        options
            .jpeg_set_out_colorspace(output)
            .jpeg_set_scale(scale),
    );

    let [columns, rows] = stored_size.map(|side| side.div_ceil(reduction));
    let samples = |pixels: u64| pixels * input.num_components() as u64;
    // A reduced picture is first made in planes of 16 bits.
    let mut held =
        samples(u64::from(columns) * u64::from(rows)) * if reduction > 1 { 3 } else { 1 };
    if decoder.buffers_all_coefficients() == Some(true) {
        held += samples(width as u64 * height as u64) * 2;
    }
    check_memory(stored_size, held).map_err(Failure::TooLarge)?;

    let levels = decoder.decode().map_err(Failure::Data)?;
    let pixels = match output {
        ColorSpace::Luma => GrayImage::from_raw(columns, rows, levels).map(DynamicImage::from),
        _ => RgbImage::from_raw(columns, rows, levels).map(DynamicImage::from),
    };
    let pixels = pixels
        .filter(|pixels| !pixels.as_bytes().is_empty())
        .ok_or(Failure::Header(DecodeErrors::ZeroError))?;
    let orientation = decoder
        .exif()
        .and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Picture {
        reduction,
        stored_size,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile: colour::unless_srgb(decoder.icc_profile()),
        is_damaged: decoder.into_inner().proves_damage(tidy),
        ..Picture::new(pixels, Format::Jpeg, Compression::Lossy { bits: 8 })
    })
}

fn scale_for(longer_side: u32, want: Want) -> Option<(u32, JpegScale)> {
    let (Want::Glance(edge) | Want::AtLeast(edge)) = want else {
        return None;
    };
    let scales = [
        (8, JpegScale::Eighth),
        (4, JpegScale::Quarter),
        (2, JpegScale::Half),
    ];
    scales
        .into_iter()
        .find(|&(reduction, _)| longer_side.div_ceil(reduction) >= edge)
}
