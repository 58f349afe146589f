//! The films and further pictures that phones and cameras put in a JPEG.

use exif::{Context, Tag, Value};
use memchr::memmem;

use super::outline::{Outline, Segment};
use crate::content::picture::holds_film;
use crate::model::Detail;

const XMP: u8 = 0xE1;
const MULTI_PICTURE: u8 = 0xE2;

pub(super) fn of(bytes: &[u8], outline: &Outline) -> Vec<Detail> {
    let trailer = &bytes[outline.end..];
    let mut extras = Vec::new();
    if holds_film(trailer) {
        extras.push(Detail::Motion);
    }
    let has_trailer = trailer.len() > 64;
    let tells_of_pictures = |segment: &Segment| match segment.marker {
        MULTI_PICTURE => lists_other_views(bytes, segment).unwrap_or(false),
        XMP if segment.body.starts_with(b"http://ns.adobe.com/") => {
            let says = |words: &str| memmem::find(segment.body, words.as_bytes()).is_some();
            // The first two hold the picture itself. The others outlive it when an editor saves the file.
            says("GDepth:Data")
                || says("GImage:Data")
                || (has_trailer && (says("/depthmap") || says("GainMap")))
        }
        _ => false,
    };
    // Samsung names the parts of its trailer.
    if outline.segments.iter().any(tells_of_pictures)
        || memmem::find(trailer, b"DepthMap").is_some()
    {
        extras.push(Detail::MorePictures);
    }
    extras
}

/// Whether a multi-picture index lists something that is no preview, and that is still in the file.
fn lists_other_views(bytes: &[u8], segment: &Segment) -> Option<bool> {
    const ENTRIES: Tag = Tag(Context::Tiff, 0xB002);
    const PREVIEW_CLASS: u32 = 1;
    let index = segment.body.strip_prefix(b"MPF\0")?;
    let (fields, is_little_endian) = exif::parse_exif(index).ok()?;
    let field = fields.iter().find(|field| field.tag == ENTRIES)?;
    let Value::Undefined(entries, _) = &field.value else {
        return None;
    };
    let number = match is_little_endian {
        true => u32::from_le_bytes,
        false => u32::from_be_bytes,
    };
    Some(entries.chunks_exact(16).skip(1).any(|entry| {
        let (words, _) = entry.as_chunks();
        let class = (number(words[0]) >> 16) & 0xFF;
        let start = (segment.offset + 4).saturating_add(number(words[2]) as usize);
        class != PREVIEW_CLASS
            && bytes
                .get(start..)
                .is_some_and(|rest| rest.starts_with(&[0xFF, 0xD8]))
    }))
}
