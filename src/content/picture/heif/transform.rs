//! How the container has a picture cropped, turned and mirrored, in that order.

use heifer_isobmff::boxes::Property;
use heifer_isobmff::{HeifFile, ItemId};
use image::metadata::Orientation;

use super::properties;

pub(super) fn orientation(file: &HeifFile, id: ItemId) -> Orientation {
    // Quarter turns clockwise, and then left and right swapped.
    let mut quarters = 0;
    let mut is_mirrored = false;
    for property in properties(file, id) {
        match *property {
            Property::Rotation(back) if is_mirrored => quarters += back % 4,
            Property::Rotation(back) => quarters += 4 - back % 4,
            Property::Mirror(is_top_to_bottom) => {
                quarters += if is_top_to_bottom { 2 } else { 0 };
                is_mirrored = !is_mirrored;
            }
            _ => {}
        }
        quarters %= 4;
    }
    match (quarters, is_mirrored) {
        (0, false) => Orientation::NoTransforms,
        (1, false) => Orientation::Rotate90,
        (2, false) => Orientation::Rotate180,
        (_, false) => Orientation::Rotate270,
        (0, true) => Orientation::FlipHorizontal,
        (1, true) => Orientation::Rotate90FlipH,
        (2, true) => Orientation::FlipVertical,
        (_, true) => Orientation::Rotate270FlipH,
    }
}

/// The left, top, width and height of what is shown of a picture of this size.
pub(super) fn crop(file: &HeifFile, id: ItemId, size: [u32; 2]) -> Option<[u32; 4]> {
    let mut is_turned = false;
    for property in properties(file, id) {
        match *property {
            Property::Rotation(quarters) => is_turned ^= quarters % 2 == 1,
            // Some writers crop after turning, against the rule.
            Property::CleanAperture { .. } if is_turned => return None,
            Property::CleanAperture {
                width,
                height,
                horiz_offset,
                vert_offset,
            } => {
                let (left, width) = span(size[0], width, horiz_offset)?;
                let (top, height) = span(size[1], height, vert_offset)?;
                return Some([left, top, width, height]);
            }
            _ => {}
        }
    }
    None
}

/// The start and length of a part, from two fractions: its length, and how far it is off centre.
fn span(whole: u32, length: (u32, u32), offset: (i32, u32)) -> Option<(u32, u32)> {
    let length = length.0.checked_div(length.1)?.min(whole);
    let offset = f64::from(offset.0) / f64::from(offset.1.max(1));
    let start = (offset + f64::from(whole - length) / 2.0) as u32;
    (length > 0).then_some((start.min(whole - length), length))
}

pub(super) fn cropped_size(file: &HeifFile, id: ItemId) -> Option<[u32; 2]> {
    let size = file.image_size(id).ok()??.into();
    Some(crop(file, id, size).map_or(size, |[_, _, width, height]| [width, height]))
}
