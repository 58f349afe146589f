//! PNG, GIF, WebP and BMP, which the `image` crate decodes.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::{LoopCount, Orientation};
use image::{AnimationDecoder, DynamicImage, Frames, ImageDecoder, Limits};

use super::{
    Compression, Format, MEMORY_LIMIT, Picture, broken, check_memory, colour, undecodable,
};
use crate::model::PictureFault;

fn from_start(mut file: &File) -> io::Result<BufReader<&File>> {
    file.rewind()?;
    Ok(BufReader::with_capacity(64 << 10, file))
}

fn start<const LENGTH: usize>(mut file: &File) -> io::Result<[u8; LENGTH]> {
    let mut start = [0; LENGTH];
    file.rewind()?;
    file.read_exact(&mut start)
        .map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => undecodable(PictureFault::CutShort),
            _ => error,
        })?;
    Ok(start)
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MEMORY_LIMIT);
    limits
}

/// Refuses a decoder that could not hold so many copies of its picture.
fn limited<D: ImageDecoder>(decoder: image::ImageResult<D>, copies: u64) -> io::Result<D> {
    let mut decoder = decoder.map_err(broken)?;
    let bytes = decoder.total_bytes().saturating_mul(copies);
    check_memory(decoder.dimensions().into(), bytes)?;
    decoder.set_limits(limits()).map_err(broken)?;
    Ok(decoder)
}

fn whole(
    mut decoder: impl ImageDecoder,
    format: Format,
    compression: Compression,
) -> io::Result<Picture> {
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = colour::unless_srgb(decoder.icc_profile().unwrap_or_default());
    let pixels = DynamicImage::from_decoder(decoder).map_err(broken)?;
    Ok(Picture {
        orientation,
        profile,
        ..Picture::new(pixels, format, compression)
    })
}

pub(super) fn png(file: &File) -> io::Result<Picture> {
    const INDEXED: u8 = 3;
    let [.., bits, colour_type] = start::<26>(file)?;
    let decoder = limited(PngDecoder::with_limits(from_start(file)?, limits()), 1)?;
    let has_more_frames = decoder.is_apng().map_err(broken)?;
    let compression = if colour_type == INDEXED || bits == 1 {
        Compression::Palette
    } else {
        Compression::Exact { bits }
    };
    let mut is_damaged = false;
    let decoder = Salvaging {
        decoder,
        is_damaged: &mut is_damaged,
    };
    let mut picture = whole(decoder, Format::Png, compression)?;
    picture.has_more_frames = has_more_frames;
    if is_damaged {
        picture.is_damaged = true;
        // The rows that are lost look transparent.
        picture.extras.clear();
    }
    Ok(picture)
}

/// Keeps the rows that come before a fault.
struct Salvaging<'a, D> {
    decoder: D,
    is_damaged: &'a mut bool,
}

impl<D: ImageDecoder> ImageDecoder for Salvaging<'_, D> {
    fn dimensions(&self) -> (u32, u32) {
        self.decoder.dimensions()
    }

    fn color_type(&self) -> image::ColorType {
        self.decoder.color_type()
    }

    fn icc_profile(&mut self) -> image::ImageResult<Option<Vec<u8>>> {
        self.decoder.icc_profile()
    }

    fn orientation(&mut self) -> image::ImageResult<Orientation> {
        self.decoder.orientation()
    }

    fn read_image(self, levels: &mut [u8]) -> image::ImageResult<()> {
        let colour = self.decoder.color_type();
        // Deeper samples would be left in the file's byte order.
        let is_shallow = colour.bytes_per_pixel() == colour.channel_count();
        let read = self.decoder.read_image(levels);
        *self.is_damaged = is_shallow
            && read.as_ref().is_err_and(is_fault_of_content)
            && levels.iter().any(|&level| level != 0);
        if *self.is_damaged { Ok(()) } else { read }
    }

    fn read_image_boxed(self: Box<Self>, levels: &mut [u8]) -> image::ImageResult<()> {
        (*self).read_image(levels)
    }
}

fn is_fault_of_content(error: &image::ImageError) -> bool {
    match error {
        image::ImageError::IoError(error) => error.kind() == io::ErrorKind::UnexpectedEof,
        other => matches!(other, image::ImageError::Decoding(_)),
    }
}

pub(super) fn gif(file: &File) -> io::Result<Picture> {
    let mut frames = gif_frames(file)?;
    let Some(first) = frames.next() else {
        return Err(undecodable(PictureFault::NoFrame));
    };
    let pixels = first.map_err(broken)?.into_buffer().into();
    let mut picture = Picture::new(pixels, Format::Gif, Compression::Palette);
    picture.has_more_frames = frames.next().is_some();
    Ok(picture)
}

pub(super) fn webp(file: &File) -> io::Result<Picture> {
    let compression = if is_lossless_webp(file).unwrap_or(false) {
        Compression::Exact { bits: 8 }
    } else {
        Compression::Lossy { bits: 8 }
    };
    let decoder = limited(WebPDecoder::new(from_start(file)?), 2)?;
    let has_more_frames = decoder.has_animation();
    Ok(Picture {
        has_more_frames,
        ..whole(decoder, Format::WebP, compression)?
    })
}

/// Goes by the first frame.
fn is_lossless_webp(file: &File) -> io::Result<bool> {
    let mut reader = from_start(file)?;
    reader.seek_relative(12)?;
    loop {
        let mut header = [0; 8];
        reader.read_exact(&mut header)?;
        let [name @ .., a, b, c, d] = header;
        let length = i64::from(u32::from_le_bytes([a, b, c, d]));
        match &name {
            b"VP8L" => return Ok(true),
            b"VP8 " => return Ok(false),
            // A frame's own chunks follow its place and duration.
            b"ANMF" => reader.seek_relative(16)?,
            _ => reader.seek_relative(length + length % 2)?,
        }
    }
}

pub(super) fn bmp(file: &File) -> io::Result<Picture> {
    const OLDEST_HEADER: u8 = 12;
    let start = start::<30>(file)?;
    let bits_per_pixel = start[if start[14] == OLDEST_HEADER { 24 } else { 28 }];
    let compression = match bits_per_pixel {
        ..=8 => Compression::Palette,
        16 => Compression::Exact { bits: 5 },
        _ => Compression::Exact { bits: 8 },
    };
    let decoder = limited(BmpDecoder::new(from_start(file)?), 1)?;
    whole(decoder, Format::Bmp, compression)
}

/// For a first page whose samples are floating-point numbers.
pub(super) fn tiff(file: &File) -> io::Result<Picture> {
    let decoder = limited(image::codecs::tiff::TiffDecoder::new(from_start(file)?), 1)?;
    let colour = decoder.color_type();
    let bits = colour.bytes_per_pixel() / colour.channel_count() * 8;
    whole(decoder, Format::Tiff, Compression::Exact { bits })
}

/// Each frame is drawn over those before it, which takes a canvas, the frame and a copy.
fn gif_frames(file: &File) -> io::Result<Frames<'_>> {
    Ok(limited(GifDecoder::new(from_start(file)?), 3)?.into_frames())
}

/// Its frames, and how often they are played, where 0 is without end.
pub(super) fn animation(file: &File, format: Format) -> io::Result<(Frames<'_>, u32)> {
    fn with_plays<'a>(decoder: impl AnimationDecoder<'a>) -> (Frames<'a>, u32) {
        let plays = match decoder.loop_count() {
            LoopCount::Infinite => 0,
            LoopCount::Finite(plays) => plays.get(),
        };
        (decoder.into_frames(), plays)
    }
    let reader = from_start(file)?;
    Ok(match format {
        // The `image` crate takes a GIF that plays once for one without end.
        Format::Gif => {
            let plays = match gif::Decoder::new(reader).map_err(broken)?.repeat() {
                gif::Repeat::Infinite => 0,
                gif::Repeat::Finite(repeats) => u32::from(repeats) + 1,
            };
            (gif_frames(file)?, plays)
        }
        Format::WebP => with_plays(limited(WebPDecoder::new(reader), 3)?),
        _ => {
            let decoder = limited(PngDecoder::with_limits(reader, limits()), 3)?;
            with_plays(decoder.apng().map_err(broken)?)
        }
    })
}
