//! One AV1 picture, through rav1d. It is Rust, but offers only the interface of a C library.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use heifer::heifer_hevc_dec::recon::Frame;
use rav1d::include::dav1d::data::Dav1dData;
use rav1d::include::dav1d::dav1d::Dav1dSettings;
use rav1d::include::dav1d::headers::{
    DAV1D_PIXEL_LAYOUT_I400, DAV1D_PIXEL_LAYOUT_I420, DAV1D_PIXEL_LAYOUT_I422,
};
use rav1d::include::dav1d::picture::Dav1dPicture;
use rav1d::src::lib as api;

/// In the planes that HEVC is decoded to, so that both share the conversion of their colours.
/// A panic in here ends the process.
pub(crate) fn decode_av1(bytes: &[u8], most_pixels: u32) -> Option<Frame> {
    let mut settings = MaybeUninit::<Dav1dSettings>::uninit();
    let mut context = None;
    let mut data = Dav1dData::default();
    let mut picture = Dav1dPicture::default();
    // SAFETY: the first call fills the settings. Every pointer is to a local that outlives its use,
    // the buffer has the length that is copied, and the picture is read only if it was made.
    unsafe {
        api::dav1d_default_settings(NonNull::from(&mut settings).cast());
        let mut settings = settings.assume_init();
        settings.n_threads = 1;
        settings.max_frame_delay = 1;
        settings.all_layers = 0;
        settings.frame_size_limit = most_pixels;
        if api::dav1d_open(Some((&mut context).into()), Some((&mut settings).into())).0 != 0 {
            return None;
        }
        let mut frame = None;
        let buffer = api::dav1d_data_create(Some((&mut data).into()), bytes.len());
        if !buffer.is_null() {
            buffer.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            if api::dav1d_send_data(context, Some((&mut data).into())).0 == 0
                && api::dav1d_get_picture(context, Some((&mut picture).into())).0 == 0
            {
                frame = copied(&picture);
                api::dav1d_picture_unref(Some((&mut picture).into()));
            }
            api::dav1d_data_unref(Some((&mut data).into()));
        }
        api::dav1d_close(Some((&mut context).into()));
        frame
    }
}

/// # Safety
/// The picture must be one that the decoder gave, and not yet released.
unsafe fn copied(picture: &Dav1dPicture) -> Option<Frame> {
    // SAFETY: the picture holds on to its header.
    let header = unsafe { picture.seq_hdr?.as_ref() };
    let (chroma_format, across, down) = match picture.p.layout {
        DAV1D_PIXEL_LAYOUT_I400 => (0, 1, 1),
        DAV1D_PIXEL_LAYOUT_I420 => (1, 2, 2),
        DAV1D_PIXEL_LAYOUT_I422 => (2, 2, 1),
        _ => (3, 1, 1),
    };
    let mut frame = Frame {
        widths: [0; 3],
        heights: [0; 3],
        planes: Default::default(),
        bit_depth: [picture.p.bpc as u8; 2],
        chroma_format,
        full_range: header.color_range != 0,
        matrix_coeffs: header.mtrx as u8,
    };
    let (width, height) = (picture.p.w as usize, picture.p.h as usize);
    for index in 0..if chroma_format == 0 { 1 } else { 3 } {
        let (columns, rows) = match index {
            0 => (width, height),
            _ => (width.div_ceil(across), height.div_ceil(down)),
        };
        // HEVC has whole blocks of colour, so an odd edge of the brightness is repeated.
        let (padded_columns, padded_rows) = match index {
            0 => (
                width.next_multiple_of(across),
                height.next_multiple_of(down),
            ),
            _ => (columns, rows),
        };
        let start = picture.data[index]?.cast::<u8>().as_ptr();
        let plane = &mut frame.planes[index];
        plane.reserve_exact(padded_columns * padded_rows);
        for y in 0..padded_rows {
            // SAFETY: the plane has so many rows, a stride apart, of so many aligned samples.
            unsafe {
                let row = start.offset(y.min(rows - 1) as isize * picture.stride[index.min(1)]);
                if picture.p.bpc > 8 {
                    plane.extend(std::slice::from_raw_parts(row.cast::<u16>(), columns));
                } else {
                    let row = std::slice::from_raw_parts(row, columns);
                    plane.extend(row.iter().map(|&sample| u16::from(sample)));
                }
            }
            let edge = *plane.last()?;
            plane.resize((y + 1) * padded_columns, edge);
        }
        frame.widths[index] = padded_columns as u32;
        frame.heights[index] = padded_rows as u32;
    }
    Some(frame)
}
