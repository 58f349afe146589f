//! Raw files, by the JPEG previews that the camera put in them.

use std::fs::File;
use std::io;

use image::metadata::Orientation;
use memchr::memmem;

use super::tiff::directory::{Directory, Tiff, tag};
use super::{
    Format, MEMORY_LIMIT, Picture, Want, has_same_shape, jpeg, read_range, tiff, undecodable,
};
use crate::model::{Control, PictureFault};

/// Previews that no directory lists lie within so much of the start.
const SEARCHED_BYTES: u64 = 4 << 20;
/// Enough for a preview's EXIF block and tables.
const HEADER_BYTES: u64 = 128 << 10;
const MOST_PREVIEWS: usize = 32;
/// Of a longer side. With less, it is worth searching for a better preview.
const USEFUL_SIDE: u32 = 640;

struct Preview {
    offset: u64,
    length: u64,
    size: [u32; 2],
}

/// Whether a file with the header of a TIFF holds what a sensor saw.
pub(super) fn is_raw(file: &File) -> bool {
    const MOSAIC: u32 = 32803;
    const LINEAR_RAW: u32 = 34892;
    let Ok(directories) = directories(file, 0) else {
        return false;
    };
    let is_of_sensor = |directory: &Directory| {
        directory.has(tag::DNG_VERSION)
            || directory.has(tag::SENSOR_PATTERN)
            || matches!(directory.number(tag::PHOTOMETRIC), Some(MOSAIC | LINEAR_RAW))
            // Those of Sony, Epson, Samsung, Nikon, Kodak and Pentax.
            || matches!(
                directory.number(tag::COMPRESSION),
                Some(32766..=32770 | 32772 | 34713 | 65000 | 65535)
            )
    };
    // In a file that is cut short, this may be all that is left to tell by.
    let first = &directories[0];
    let hides_its_picture = first.has(tag::SUBDIRECTORIES) && !first.is_page();
    hides_its_picture || directories.iter().any(is_of_sensor)
}

/// At least one.
fn directories(file: &File, base: u64) -> io::Result<Vec<Directory<'_>>> {
    let tiff = Tiff::at(file, base)?;
    let (mut directories, _) = tiff.chain()?;
    directories.truncate(MOST_PREVIEWS);
    let below = directories[0].numbers(tag::SUBDIRECTORIES);
    let below = below.into_iter().take(MOST_PREVIEWS);
    directories.extend(below.filter_map(|offset| tiff.directory(offset).ok()));
    Ok(directories)
}

pub(super) fn decode(file: &File, want: Want, control: &Control) -> io::Result<Picture> {
    let start = read_range(file, 0, 4096)?;
    // CR3 has its tags in a box. RAF has none but those of its preview.
    let base = match start[..] {
        [b'I', b'I', ..] | [b'M', b'M', ..] => Some(0),
        _ => memmem::find(&start, b"CMT1").map(|place| place as u64 + 4),
    };
    let directories = match base {
        Some(base) => directories(file, base)?,
        None => Vec::new(),
    };
    let mut previews = listed(file, &directories)?;
    if previews
        .iter()
        .all(|preview| longer_side(preview.size) < USEFUL_SIDE)
    {
        previews.extend(searched(file)?);
    }
    previews.sort_by_key(|preview| longer_side(preview.size));
    let mut picture = match best(file, &previews, want)? {
        Some(picture) => picture,
        None => plain_thumbnail(&directories, control)?,
    };

    // The largest size that has the preview's shape, though the sensor's includes a margin.
    let sizes = directories.iter().filter_map(Directory::size);
    picture.stored_size = sizes
        .chain(previews.iter().map(|preview| preview.size))
        .filter(|&size| has_same_shape(size, picture.stored_size))
        .max()
        .unwrap_or(picture.stored_size);
    if let Some(first) = directories.first()
        && first.orientation() != Orientation::NoTransforms
    {
        picture.orientation = first.orientation();
    }
    let length = file.metadata()?.len();
    let mut pieces = directories.iter().flat_map(Directory::pieces);
    picture.is_damaged |= pieces.any(|(offset, bytes)| offset.saturating_add(bytes) > length);
    picture.format = Format::Raw;
    picture.is_thumbnail = true;
    picture.reduction = 1;
    picture.extras.clear();
    Ok(picture)
}

fn longer_side([width, height]: [u32; 2]) -> u32 {
    width.max(height)
}

fn listed(file: &File, directories: &[Directory]) -> io::Result<Vec<Preview>> {
    let mut previews = Vec::new();
    for directory in directories {
        let offsets = directory.numbers(tag::JPEG_OFFSET).into_iter();
        let mut places: Vec<_> = offsets
            .zip(directory.numbers(tag::JPEG_LENGTH))
            .take(1)
            .collect();
        // Under another photometric, it would be what the sensor saw.
        if let [only] = directory.pieces()[..]
            && matches!(directory.number(tag::COMPRESSION), Some(6 | 7))
            && directory.number(tag::PHOTOMETRIC).unwrap_or(0) <= 6
        {
            places.push(only);
        }
        for (offset, length) in places {
            if let Some(size) =
                jpeg::size_if_lossy(&read_range(file, offset, length.min(HEADER_BYTES))?)
            {
                previews.push(Preview {
                    offset,
                    length,
                    size,
                });
            }
        }
    }
    Ok(previews)
}

/// Finds those of CR3 and RAF, and those that only a maker's own notes point to.
fn searched(file: &File) -> io::Result<Vec<Preview>> {
    let bytes = read_range(file, 0, SEARCHED_BYTES)?;
    let starts = memmem::find_iter(&bytes, &[0xFF, 0xD8, 0xFF])
        .filter(|&place| matches!(bytes.get(place + 3), Some(0xC4 | 0xDB | 0xE0..=0xEF)));
    let preview_at = |place: usize| {
        let end = bytes.len().min(place + HEADER_BYTES as usize);
        let size = jpeg::size_if_lossy(&bytes[place..end])?;
        Some(Preview {
            offset: place as u64,
            // More than a camera's JPEG takes. The decoder stops at its end.
            length: u64::from(size[0]) * u64::from(size[1]) * 2 + HEADER_BYTES,
            size,
        })
    };
    Ok(starts.take(MOST_PREVIEWS).filter_map(preview_at).collect())
}

/// The smallest sound preview that is large enough, or else the largest. They come smallest first.
fn best(file: &File, previews: &[Preview], want: Want) -> io::Result<Option<Picture>> {
    let Some(largest) = previews.last() else {
        return Ok(None);
    };
    let edge = match want {
        Want::Glance(edge) | Want::AtLeast(edge) => edge,
        Want::Whole => u32::MAX,
    };
    // One of another shape has black bars.
    let (enough, others): (Vec<_>, Vec<_>) = previews.iter().partition(|preview| {
        longer_side(preview.size) >= edge && has_same_shape(preview.size, largest.size)
    });
    let mut damaged = None;
    for preview in enough.into_iter().chain(others.into_iter().rev()) {
        let bytes = read_range(file, preview.offset, preview.length.min(MEMORY_LIMIT / 4))?;
        match jpeg::decode(&bytes, want) {
            Ok(picture) if picture.is_damaged => damaged = damaged.or(Some(picture)),
            Ok(mut picture) => {
                picture.is_damaged = damaged.is_some();
                return Ok(Some(picture));
            }
            Err(_) => {}
        }
    }
    Ok(damaged)
}

/// Some DNG files have nothing else.
fn plain_thumbnail(directories: &[Directory], control: &Control) -> io::Result<Picture> {
    let thumbnails = directories.iter().filter(|directory| !directory.is_page());
    let mut decoded = thumbnails.filter_map(|directory| tiff::page(directory, control).ok());
    let thumbnail = decoded.next();
    control.check()?;
    thumbnail.ok_or_else(|| undecodable(PictureFault::NoPreview))
}
