//! Decoding a picture at about the size that is needed, within a memory limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};
use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::model::{Cause, FileKind, PictureFault};
use crate::text;

/// What one picture may take while it is decoded.
pub(crate) const MEMORY_LIMIT: u64 = 400_000_000;

pub(crate) struct Picture {
    /// Upright, and perhaps smaller than the original.
    pub pixels: DynamicImage,
    /// The original's width and height, upright.
    pub size: [u32; 2],
}

impl Picture {
    /// What is transparent counts as white, whatever colour hides beneath it.
    pub(crate) fn on_white(&self) -> Cow<'_, RgbImage> {
        if let Some(pixels) = self.pixels.as_rgb8() {
            return Cow::Borrowed(pixels);
        }
        // Shrinking first keeps the converted copy small.
        const LARGEST: u32 = 4096;
        let is_large = self.pixels.width().max(self.pixels.height()) > LARGEST;
        let pixels = if is_large {
            self.pixels.thumbnail(LARGEST, LARGEST).into_rgba8()
        } else {
            self.pixels.to_rgba8()
        };
        let blend =
            |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
        let levels = pixels
            .chunks_exact(4)
            .flat_map(|pixel| [0, 1, 2].map(|channel| blend(pixel[channel], pixel[3])));
        Cow::Owned(
            RgbImage::from_raw(pixels.width(), pixels.height(), levels.collect())
                .expect("three levels for each pixel"),
        )
    }
}

pub(crate) fn is_decodable(name: &[u8]) -> bool {
    FileKind::with_extension(name, |ending| {
        matches!(
            ending,
            "jpg" | "jpeg" | "jpe" | "jfif" | "png" | "webp" | "gif" | "tif" | "tiff" | "bmp"
        )
    })
}

fn undecodable(fault: PictureFault) -> io::Error {
    Cause::Undecodable(fault).into()
}

/// In the decoder's own words.
fn broken(error: impl ToString) -> io::Error {
    let words = text::cause(&io::Error::other(error.to_string().trim()));
    undecodable(PictureFault::Words(words))
}

fn check_memory([width, height]: [u32; 2], bytes: u64) -> io::Result<()> {
    if bytes <= MEMORY_LIMIT {
        return Ok(());
    }
    Err(Cause::PictureTooLarge {
        width,
        height,
        most_bytes: MEMORY_LIMIT,
    }
    .into())
}

/// The longer side of the result is at least `edge`, unless the original is smaller.
pub(crate) fn decode(file: &File, edge: u16) -> io::Result<Picture> {
    let decode = || {
        let reader =
            ImageReader::new(BufReader::with_capacity(64 << 10, file)).with_guessed_format()?;
        match reader.format() {
            Some(ImageFormat::Jpeg) => decode_reduced_jpeg(file, edge),
            _ => decode_whole(reader),
        }
    };
    // Decoders meet the strangest files, and one that trips over a file must not end the job.
    let (mut pixels, [width, height], orientation) = std::panic::catch_unwind(decode)
        .unwrap_or_else(|_| Err(undecodable(PictureFault::DecoderGaveUp)))?;
    let is_sideways = {
        use Orientation::*;
        matches!(
            orientation,
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
        )
    };
    if pixels.width().max(pixels.height()) > 2 * u32::from(edge)
        && orientation != Orientation::NoTransforms
    {
        pixels = pixels.thumbnail(2 * u32::from(edge), 2 * u32::from(edge));
    }
    pixels.apply_orientation(orientation);
    Ok(Picture {
        pixels,
        size: if is_sideways {
            [height, width]
        } else {
            [width, height]
        },
    })
}

type Decoded = (DynamicImage, [u32; 2], Orientation);

fn decode_whole(mut reader: ImageReader<BufReader<&File>>) -> io::Result<Decoded> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MEMORY_LIMIT);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let size = decoder.dimensions().into();
    check_memory(size, decoder.total_bytes())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((
        DynamicImage::from_decoder(decoder).map_err(broken)?,
        size,
        orientation,
    ))
}

/// A JPEG can be decoded at a half, a quarter or an eighth of its size for much less work.
fn decode_reduced_jpeg(mut file: &File, edge: u16) -> io::Result<Decoded> {
    file.rewind()?;
    let mut decoder = jpeg_decoder::Decoder::new(BufReader::with_capacity(64 << 10, file));
    decoder.read_info().map_err(broken)?;
    let info = decoder
        .info()
        .ok_or_else(|| undecodable(PictureFault::NoFrame))?;
    let size = [info.width, info.height].map(u32::from);
    let (width, height) = decoder.scale(edge, edge).map_err(broken)?;
    // A progressive file holds all its coefficients, whatever the scale.
    let is_sequential = info.coding_process == CodingProcess::DctSequential;
    let held = if is_sequential {
        [width, height].map(u64::from)
    } else {
        size.map(u64::from)
    };
    check_memory(
        size,
        held[0] * held[1] * 2 * info.pixel_format.pixel_bytes() as u64,
    )?;
    let bytes = decoder.decode().map_err(broken)?;
    let [width, height] = [width, height].map(u32::from);
    let pixels = match info.pixel_format {
        PixelFormat::L8 => GrayImage::from_raw(width, height, bytes).map(DynamicImage::from),
        PixelFormat::RGB24 => RgbImage::from_raw(width, height, bytes).map(DynamicImage::from),
        PixelFormat::CMYK32 | PixelFormat::L16 => {
            file.rewind()?;
            return decode_whole(ImageReader::with_format(
                BufReader::new(file),
                ImageFormat::Jpeg,
            ));
        }
    };
    let orientation = decoder
        .exif_data()
        .and_then(Orientation::from_exif_chunk)
        .unwrap_or(Orientation::NoTransforms);
    Ok((
        pixels.ok_or_else(|| undecodable(PictureFault::CutShort))?,
        size,
        orientation,
    ))
}
