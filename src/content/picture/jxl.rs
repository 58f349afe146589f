//! JPEG XL.

use std::io;

use image::{DynamicImage, ImageBuffer};
use jxl_oxide::frame::Encoding;
use jxl_oxide::{JpegReconstructionStatus, JxlImage, PixelFormat};

use super::{Compression, Format, Picture, Want, broken, check_memory, colour, jpeg, undecodable};
use crate::model::{Detail, PictureFault};

pub(super) fn decode(bytes: &[u8], want: Want) -> io::Result<Picture> {
    let image = JxlImage::builder().read(bytes).map_err(broken)?;
    let (width, height) = (image.width(), image.height());
    check_memory(
        [width, height],
        (u64::from(width) * u64::from(height)).saturating_mul(4),
    )?;
    let Some(header) = image.frame_header(0).filter(|_| image.is_loading_done()) else {
        return Err(undecodable(PictureFault::CutShort));
    };
    // A repacked JPEG is that JPEG, with the same pixels and steps.
    if image.jpeg_reconstruction_status() == JpegReconstructionStatus::Available {
        let mut original = Vec::new();
        if image.reconstruct_jpeg(&mut original).is_ok() {
            drop(image);
            return Ok(Picture {
                format: Format::JpegXl,
                ..jpeg::decode(&original, want)?
            });
        }
    }

    let metadata = &image.image_header().metadata;
    let bits = metadata.bit_depth.bits_per_sample() as u8;
    let compression = if header.encoding == Encoding::Modular && !metadata.xyb_encoded {
        Compression::Exact { bits }
    } else {
        Compression::Lossy { bits }
    };
    let render = image.render_frame(0).map_err(broken)?;
    // It comes upright.
    let mut stream = render.stream();
    let mut levels = vec![0_u8; width as usize * height as usize * stream.channels() as usize];
    stream.write_to_buffer(&mut levels);
    let pixels = match image.pixel_format() {
        PixelFormat::Gray => {
            ImageBuffer::from_raw(width, height, levels).map(DynamicImage::ImageLuma8)
        }
        PixelFormat::Graya => {
            ImageBuffer::from_raw(width, height, levels).map(DynamicImage::ImageLumaA8)
        }
        PixelFormat::Rgb => {
            ImageBuffer::from_raw(width, height, levels).map(DynamicImage::ImageRgb8)
        }
        PixelFormat::Rgba => {
            ImageBuffer::from_raw(width, height, levels).map(DynamicImage::ImageRgba8)
        }
        PixelFormat::Cmyk | PixelFormat::Cmyka => None,
    };
    let pixels = pixels.ok_or_else(|| undecodable(PictureFault::UnknownVariety))?;
    let mut picture = Picture::new(pixels, Format::JpegXl, compression);
    picture.profile = colour::unless_srgb(Some(image.rendered_icc()));
    picture.has_more_frames = metadata.animation.is_some() && image.num_loaded_frames() > 1;
    if metadata.ec_info.iter().any(|channel| !channel.is_alpha()) {
        picture.extras.push(Detail::MorePictures);
    }
    Ok(picture)
}
