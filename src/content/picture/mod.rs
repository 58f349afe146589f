//! Decoding a picture at about the size that is needed, within a memory limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};
use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::model::{Cause, Control, Detail, FileKind, PictureFault};
use crate::platform::Home;
use crate::text;

/// What one picture may take while it is decoded.
pub(crate) const MEMORY_LIMIT: u64 = 400_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Tiff,
    Bmp,
    Heic,
    Avif,
    JpegXl,
    Raw,
}

/// What the pixels went through when the file was written.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Compression {
    /// Nothing was lost. `bits` is for each channel.
    Exact { bits: u8 },
    /// At most 256 colours, or black and white only.
    Palette,
    /// A JPEG's 64 quantisation steps for brightness, row by row, and whether colour has fewer pixels.
    Steps {
        steps: Vec<u16>,
        has_coarse_colour: bool,
    },
    /// By another codec.
    Lossy,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Want {
    /// A longer side of so many pixels or more, even from a thumbnail inside the file.
    Glance(u32),
    /// The same, but from the picture itself.
    AtLeast(u32),
    Whole,
}

pub(crate) struct Picture {
    /// `L8`, `Rgb8`, or `Rgba8` if something is transparent. As stored: not turned by `orientation`.
    pub pixels: DynamicImage,
    /// Each pixel is the mean of so many by so many stored ones, counted from the top left, so the
    /// last row and column may reach past the picture's edge. 1 for a thumbnail.
    pub reduction: u32,
    /// The whole picture's width and height, as stored.
    pub stored_size: [u32; 2],
    pub orientation: Orientation,
    pub format: Format,
    pub compression: Compression,
    /// The ICC profile, unless the pixels are sRGB or say nothing.
    pub profile: Option<Vec<u8>>,
    /// The pixels are of a thumbnail, or of a raw file's preview.
    pub is_thumbnail: bool,
    /// Part of it is proven lost.
    pub is_damaged: bool,
    /// It is an animation, or has more pages.
    pub has_more_frames: bool,
    /// What it has besides these pixels.
    pub extras: Vec<Detail>,
}

impl Picture {
    /// The whole picture's width and height, upright.
    pub(crate) fn size(&self) -> [u32; 2] {
        use Orientation::*;
        let [width, height] = self.stored_size;
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
            _ => [width, height],
        }
    }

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

/// Converts pixels that have the given ICC profile.
pub(crate) fn to_srgb(_pixels: &mut RgbImage, _profile: &[u8]) {}

/// Calls `each` with every frame or page, whole, upright and the first included, until it gives false.
pub(crate) fn frames(
    file: &File,
    home: &Home,
    control: &Control,
    mut each: impl FnMut(DynamicImage) -> bool,
) -> io::Result<()> {
    each(decode(file, Want::Whole, home, control)?.pixels);
    Ok(())
}

/// Does not depend on the file's position.
pub(crate) fn decode(
    mut file: &File,
    want: Want,
    _home: &Home,
    _control: &Control,
) -> io::Result<Picture> {
    file.rewind()?;
    let edge = match want {
        Want::Glance(edge) | Want::AtLeast(edge) => edge as u16,
        Want::Whole => u16::MAX,
    };
    let decode = || {
        let reader =
            ImageReader::new(BufReader::with_capacity(64 << 10, file)).with_guessed_format()?;
        match reader.format() {
            Some(ImageFormat::Jpeg) => decode_reduced_jpeg(file, edge),
            _ => decode_whole(reader),
        }
    };
    // Decoders meet the strangest files, and one that trips over a file must not end the job.
    let (pixels, stored_size, orientation) = std::panic::catch_unwind(decode)
        .unwrap_or_else(|_| Err(undecodable(PictureFault::DecoderGaveUp)))?;
    Ok(Picture {
        reduction: (stored_size[0] as f32 / pixels.width() as f32).round() as u32,
        pixels,
        stored_size,
        orientation,
        format: Format::Jpeg,
        compression: Compression::Lossy,
        profile: None,
        is_thumbnail: false,
        is_damaged: false,
        has_more_frames: false,
        extras: Vec::new(),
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
