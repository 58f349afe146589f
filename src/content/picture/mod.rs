//! Decoding a picture at about the size that is needed, within a memory limit.

mod apart;
mod colour;
mod common;
mod heif;
mod jpeg;
mod jxl;
mod raw;
mod tiff;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};

use crate::model::{Cause, Control, Detail, FileKind, PictureFault};
use crate::platform::Home;
use crate::text;

pub(crate) use apart::serve;
pub use colour::to_srgb;
pub(crate) use jpeg::planes::Planes as JpegPlanes;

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
    Lossy { bits: u8 },
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Want {
    /// A longer side of so many pixels or more, even from a thumbnail inside the file.
    Glance(u32),
    /// The same, but from the picture itself.
    AtLeast(u32),
    Whole,
}

pub struct Picture {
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
    /// A whole, sound and upright picture, with its samples reduced to 8 bits.
    fn new(pixels: DynamicImage, format: Format, compression: Compression) -> Self {
        let pixels = plain(pixels);
        let mut extras = Vec::new();
        if pixels.has_alpha() {
            extras.push(Detail::Transparency);
        }
        Self {
            stored_size: [pixels.width(), pixels.height()],
            pixels,
            reduction: 1,
            orientation: Orientation::NoTransforms,
            format,
            compression,
            profile: None,
            is_thumbnail: false,
            is_damaged: false,
            has_more_frames: false,
            extras,
        }
    }

    fn into_upright(mut self) -> DynamicImage {
        self.pixels.apply_orientation(self.orientation);
        self.pixels
    }

    /// The whole picture's width and height, upright.
    pub fn size(&self) -> [u32; 2] {
        upright(self.stored_size, self.orientation)
    }

    /// Upright, in sRGB and with a longer side of at most `edge`.
    pub fn shown(&self, edge: u32) -> RgbaImage {
        let edge = edge.min(self.pixels.width().max(self.pixels.height()));
        let mut pixels = self.pixels.thumbnail(edge, edge);
        pixels.apply_orientation(self.orientation);
        let mut pixels = pixels.into_rgba8();
        if let Some(profile) = &self.profile {
            colour::to_srgb_with_alpha(&mut pixels, profile);
        }
        pixels
    }
}

/// Whether a file of this name is worth opening. Its content decides how it is read.
pub(crate) fn is_decodable(name: &[u8]) -> bool {
    FileKind::of(name) == FileKind::Photo
        && !FileKind::with_extension(name, |ending| matches!(ending, "psd" | "xcf"))
}

fn upright([width, height]: [u32; 2], orientation: Orientation) -> [u32; 2] {
    if is_sideways(orientation) {
        [height, width]
    } else {
        [width, height]
    }
}

/// Whether the stored rows are shown as columns.
pub(crate) fn is_sideways(orientation: Orientation) -> bool {
    use Orientation::*;
    matches!(
        orientation,
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH
    )
}

/// But for rounding and a sensor's margin.
fn has_same_shape(one: [u32; 2], other: [u32; 2]) -> bool {
    let shape = |[width, height]: [u32; 2]| f64::from(width) / f64::from(height);
    (shape(one) / shape(other) - 1.0).abs() < 0.02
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

/// One of the three layouts of `Picture::pixels`.
fn plain(pixels: DynamicImage) -> DynamicImage {
    let has_colour = pixels.color().has_color();
    let mut pixels = pixels;
    if pixels.has_alpha() {
        let with_alpha = pixels.into_rgba8();
        let is_opaque = with_alpha.pixels().all(|pixel| pixel[3] == u8::MAX);
        pixels = with_alpha.into();
        if !is_opaque {
            return pixels;
        }
    }
    if has_colour {
        pixels.into_rgb8().into()
    } else {
        pixels.into_luma8().into()
    }
}

/// Whether an MP4 or QuickTime file begins somewhere in these bytes.
fn holds_film(bytes: &[u8]) -> bool {
    // The name of its first box follows that box's length, which is small.
    memchr::memmem::find_iter(bytes, b"ftyp")
        .any(|place| matches!(bytes[..place], [.., 0, 0, 0, 12..=u8::MAX]))
}

/// Gives less where the file ends sooner.
fn read_range(mut file: &File, offset: u64, length: u64) -> io::Result<Vec<u8>> {
    let length = length.min(file.metadata()?.len().saturating_sub(offset));
    if length > MEMORY_LIMIT {
        return Err(undecodable(PictureFault::OutOfMemory {
            most_bytes: MEMORY_LIMIT,
        }));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    if length > 0 {
        file.seek(SeekFrom::Start(offset))?;
        file.take(length).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn read_whole(file: &File) -> io::Result<Vec<u8>> {
    read_range(file, 0, u64::MAX)
}

fn format_of(file: &File) -> io::Result<Format> {
    let start = read_range(file, 0, 128)?;
    let has = |offset: usize, mark: &[u8]| start.get(offset..offset + mark.len()) == Some(mark);
    let begins = |marks: &[&[u8]]| marks.iter().any(|mark| has(0, mark));
    let has_brand = |brands: &[&[u8]]| {
        let first_box = has(4, b"ftyp").then(|| start.len().min(start[3].into()));
        let mut offsets = (8..first_box.unwrap_or(0)).step_by(4);
        offsets.any(|offset| brands.iter().any(|brand| has(offset, brand)))
    };
    Ok(if has(0, b"\xFF\xD8\xFF") {
        Format::Jpeg
    } else if has(0, b"\x89PNG") {
        Format::Png
    } else if has(0, b"GIF8") {
        Format::Gif
    } else if has(0, b"RIFF") && has(8, b"WEBP") {
        Format::WebP
    } else if has(0, b"BM") {
        Format::Bmp
    } else if begins(&[b"\xFF\x0A", b"\0\0\0\x0CJXL "]) {
        Format::JpegXl
    } else if begins(&[b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"FUJIFILM"]) || has_brand(&[b"crx "]) {
        Format::Raw
    } else if begins(&[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) {
        if has(8, b"CR\x02") || raw::is_raw(file) {
            Format::Raw
        } else {
            Format::Tiff
        }
    } else if has_brand(&[b"avif", b"avis"]) {
        Format::Avif
    } else if has_brand(&[b"heic", b"heix", b"mif1", b"msf1"]) {
        Format::Heic
    } else {
        return Err(undecodable(PictureFault::UnknownFormat));
    })
}

/// Decoders meet the strangest files, and one that trips over a file must not end the job.
fn contained<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    super::contain_panic(work, |_| undecodable(PictureFault::DecoderGaveUp))
}

/// A frame of an animation, or a page.
pub struct Frame {
    /// Whole and upright.
    pub pixels: DynamicImage,
    /// When it gives way to the next, from the start. Zero for a page.
    pub until: Duration,
}

/// Calls `each` with every frame or page, the first included, until it gives false. Gives how often
/// they are played, where 0 is without end.
pub fn frames(
    file: &File,
    home: &Home,
    control: &Control,
    mut each: impl FnMut(Frame) -> bool,
) -> io::Result<u32> {
    let first = decode(file, Want::Whole, home, control)?;
    let mut until = Duration::ZERO;
    if !first.has_more_frames {
        let pixels = first.into_upright();
        each(Frame { pixels, until });
        return Ok(1);
    }
    let (format, orientation) = (first.format, first.orientation);
    drop(first);
    contained(|| match format {
        Format::Png | Format::Gif | Format::WebP => {
            let (frames, plays) = common::animation(file, format)?;
            for frame in frames {
                control.check()?;
                let frame = frame.map_err(broken)?;
                until += frame.delay().into();
                let mut pixels = plain(frame.into_buffer().into());
                pixels.apply_orientation(orientation);
                if !each(Frame { pixels, until }) {
                    break;
                }
            }
            Ok(plays)
        }
        Format::Tiff => {
            tiff::each_page(file, control, |pixels| each(Frame { pixels, until }))?;
            Ok(1)
        }
        _ => Err(undecodable(PictureFault::FurtherFrames)),
    })
}

/// `None` where `decode` must do it.
pub(crate) fn jpeg_planes(file: &File) -> Option<JpegPlanes> {
    contained(|| Ok(jpeg::planes::decode(&read_whole(file)?))).ok()?
}

/// Does not depend on the file's position.
pub fn decode(file: &File, want: Want, home: &Home, control: &Control) -> io::Result<Picture> {
    contained(|| match format_of(file)? {
        Format::Jpeg => jpeg::decode(&read_whole(file)?, want),
        Format::Png => common::png(file),
        Format::Gif => common::gif(file),
        Format::WebP => common::webp(file),
        Format::Bmp => common::bmp(file),
        Format::Tiff => tiff::decode(file, control),
        Format::Raw => raw::decode(file, want, control),
        Format::Heic | Format::Avif | Format::JpegXl => apart::decode(file, want, home, control),
    })
}
