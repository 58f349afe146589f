//! HEIC and AVIF, which are two codecs in one container.

mod item;
mod transform;

use std::io;

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{BoxIter, HeifFile, ItemId};
use image::metadata::Orientation;

use super::{
    Compression, Format, Picture, Want, broken, colour, has_same_shape, holds_film, undecodable,
    upright,
};
use crate::model::{Detail, PictureFault};

/// Of a longer side. A smaller thumbnail says too little about its picture.
const SMALLEST_THUMBNAIL: u32 = 200;

/// The container alone says how the picture is turned. Its EXIF block only repeats that.
pub(super) fn decode(bytes: &[u8], format: Format, want: Want) -> io::Result<Picture> {
    // Phones append things that are no boxes.
    let boxes: Vec<_> = BoxIter::new(bytes).map_while(Result::ok).collect();
    let end = boxes.last().map_or(0, |last| {
        last.offset + last.header.header_size as usize + last.content.len()
    });
    let has_box = |name: &[u8; 4]| boxes.iter().any(|found| found.header.box_type.0 == *name);
    if end < bytes.len() && !has_box(b"mdat") {
        return Err(undecodable(PictureFault::CutShort));
    }
    let file = HeifFile::parse(&bytes[..end]).map_err(broken)?;
    let primary = file.primary_id;
    let mut picture = if item::is_composed(&file, primary) {
        Picture::new(item::composed(&bytes[..end])?, format, compression(&file))
    } else {
        let picture = match thumbnail(&file, format, want) {
            Some(thumbnail) => thumbnail,
            None => Picture::new(item::pixels(&file, primary)?, format, compression(&file)),
        };
        Picture {
            orientation: transform::orientation(&file, primary),
            ..picture
        }
    };
    picture.profile = profile(&file, primary);
    picture.has_more_frames = has_box(b"moov");
    // The file's own first box looks like that of a film.
    if holds_film(&bytes[8..]) {
        picture.extras.push(Detail::Motion);
    }
    if has_more_pictures(&file) {
        picture.extras.push(Detail::MorePictures);
    }
    Ok(picture)
}

fn properties<'a>(file: &'a HeifFile, id: ItemId) -> impl Iterator<Item = &'a Property> {
    file.item_properties(id).into_iter().flatten()
}

fn thumbnail(file: &HeifFile, format: Format, want: Want) -> Option<Picture> {
    let Want::Glance(edge) = want else {
        return None;
    };
    let primary = file.primary_id;
    if item::alpha_of(file, primary).is_some() {
        return None;
    }
    let stored_size = transform::cropped_size(file, primary)?;
    let orientation = transform::orientation(file, primary);
    let is_suitable = |&id: &ItemId| {
        transform::cropped_size(file, id).is_some_and(|size| {
            let shape = upright(size, transform::orientation(file, id));
            size[0].max(size[1]) >= edge.max(SMALLEST_THUMBNAIL)
                && has_same_shape(shape, upright(stored_size, orientation))
        })
    };
    let thumbnails = file.referencing_items(primary, b"thmb").into_iter();
    let id = thumbnails
        .filter(is_suitable)
        .min_by_key(|&id| transform::cropped_size(file, id))?;
    let mut pixels = item::pixels(file, id).ok()?;
    // It may be stored another way up than its picture.
    pixels.apply_orientation(transform::orientation(file, id));
    pixels.apply_orientation(match orientation {
        Orientation::Rotate90 => Orientation::Rotate270,
        Orientation::Rotate270 => Orientation::Rotate90,
        own_inverse => own_inverse,
    });
    Some(Picture {
        stored_size,
        is_thumbnail: true,
        ..Picture::new(pixels, format, compression(file))
    })
}

/// A picture that is made of others has the depth of those.
fn compression(file: &HeifFile) -> Compression {
    const MOST_NESTED: usize = 4;
    let first_part = |&id: &ItemId| file.referenced_items(id, b"dimg").first().copied();
    let items = std::iter::successors(Some(file.primary_id), first_part).take(MOST_NESTED);
    let stated = items.flat_map(|id| properties(file, id));
    let depths = stated.map(|property| match property {
        Property::HevcConfig(config) => config.bit_depth_luma,
        // Its flags are for more than 8 bits, and for 12.
        Property::Unknown(name, config) if name.0 == *b"av1C" => match config.get(2) {
            Some(flags) if flags & 0x60 == 0x60 => 12,
            Some(flags) if flags & 0x40 != 0 => 10,
            _ => 8,
        },
        _ => 8,
    });
    Compression::Lossy {
        bits: depths.fold(8, u8::max),
    }
}

/// A grid may leave this to its tiles.
fn profile(file: &HeifFile, id: ItemId) -> Option<Vec<u8>> {
    let first_tile = file.referenced_items(id, b"dimg").first();
    let colours = || {
        let items = [id].into_iter().chain(first_tile.copied());
        items.flat_map(|id| properties(file, id))
    };
    let icc = colours().find_map(|property| match property {
        Property::Color(ColorInfo::Icc(icc)) => Some(icc.clone()),
        _ => None,
    });
    if icc.is_some() {
        return colour::unless_srgb(icc);
    }
    colours().find_map(|property| match property {
        Property::Color(ColorInfo::Nclx { primaries, .. }) => colour::of_primaries(*primaries),
        _ => None,
    })
}

/// Depth maps, gain maps and mattes are auxiliary, and so is transparency.
fn has_more_pictures(file: &HeifFile) -> bool {
    let has_map = file
        .references
        .iter()
        .any(|reference| reference.ref_type.0 == *b"auxl" && !item::is_alpha(file, reference.from));
    let has_tone_map = file.items.iter().any(|item| item.item_type.0 == *b"tmap");
    has_map || has_tone_map || file.top_level_image_ids().len() > 1
}
