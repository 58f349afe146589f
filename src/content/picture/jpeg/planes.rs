//! A JPEG's brightness and its two hues as they are stored, for half the work of its pixels.

use image::GrayImage;
use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::content::picture::MEMORY_LIMIT;

pub(crate) struct Planes {
    pub brightness: GrayImage,
    /// How blue and how red it is, often with fewer pixels.
    pub hues: [GrayImage; 2],
    pub orientation: Orientation,
}

/// `None` for all but an ordinary, faultless colour JPEG.
pub(in crate::content::picture) fn decode(bytes: &[u8]) -> Option<Planes> {
    let options = DecoderOptions::new_fast().set_strict_mode(true);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    let (width, height) = decoder.dimensions()?;
    // A progressive file holds two bytes for each level besides.
    let fits = (width * height * 9) as u64 <= MEMORY_LIMIT;
    if !fits || decoder.input_colorspace()? != ColorSpace::YCbCr {
        return None;
    }
    let orientation = decoder
        .exif()
        .and_then(|exif| Orientation::from_exif_chunk(exif));
    let mut raw = decoder.raw_output();
    let layout = raw.layout()?;
    let mut planes =
        [0, 1, 2].map(|at| GrayImage::new(layout[at].width as u32, layout[at].height as u32));
    let strides = [0, 1, 2].map(|at| layout[at].width);
    let mut levels = planes.each_mut().map(|plane| &mut **plane);
    raw.decode_into_planes_strided(&mut levels, &strides).ok()?;
    let [brightness, blue, red] = planes;
    (brightness.len() == width * height).then_some(Planes {
        brightness,
        hues: [blue, red],
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
    })
}
