//! A video's header from whichever reader knows its container, within the limits on what is compared.

use std::fs::File;
use std::io;
use std::path::Path;

use super::header::Header;
use super::{described, iso, matroska};
use crate::content::ffmpeg::Ffmpeg;
use crate::model::{Cause, Control, RecordingFault};

const LONGEST: u32 = 24 * 3600 * 1000;
/// A little more than 8K.
const MOST_PIXELS: u64 = 36_000_000;

/// `None` if only ffmpeg could tell, and there is none.
pub(crate) fn header(
    file: &File,
    path: &Path,
    ffmpeg: Option<&Ffmpeg>,
    control: &Control,
) -> io::Result<Option<Header>> {
    let own = match matroska::read(file)? {
        Some(header) => Some(header),
        None => iso::read(file)?,
    };
    let header = match (own.filter(|header| header.length > 0), ffmpeg) {
        (Some(header), _) => header,
        (None, Some(ffmpeg)) => described::read(ffmpeg, path, control)?,
        (None, None) => return Ok(None),
    };
    let fault = match &header.picture {
        Some(picture) if picture.pixels() > MOST_PIXELS => RecordingFault::TooLarge,
        Some(_) if header.length > LONGEST => RecordingFault::TooLarge,
        Some(picture) if picture.pixels() == 0 => RecordingFault::NoFrames,
        _ => return Ok(Some(header)),
    };
    Err(Cause::Unplayable(fault).into())
}
