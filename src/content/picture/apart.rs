//! The young decoders run in a process of their own, so that one which crashes, hangs or grows
//! costs a single file. The process is this program, with the open file as its standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer};
use serde::{Deserialize, Serialize};

use super::{
    Compression, Format, MEMORY_LIMIT, Picture, Want, format_of, heif, jxl, read_whole, undecodable,
};
use crate::model::{Cause, Control, Detail, PictureFault, Stopped};
use crate::platform::{self, Home, Process, Unfinished};
use crate::text;

/// No command, so that it is in no help or completion, and no folder is mistaken for it.
const FLAG: &str = "--decode-picture";
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// These decoders work in samples of 16 and 32 bits.
const PROCESS_MEMORY: u64 = 1_000_000_000;
const MOST_THREADS: usize = 4;

/// The process writes the pixels, then this, then this one's length in four bytes.
#[derive(Serialize, Deserialize)]
enum Answer {
    Decoded(Facts),
    TooLarge([u32; 2]),
    Failed(PictureFault),
}

#[derive(Serialize, Deserialize)]
struct Facts {
    size: [u32; 2],
    channels: u8,
    reduction: u32,
    stored_size: [u32; 2],
    exif_orientation: u8,
    format: Format,
    compression: Compression,
    profile: Option<Vec<u8>>,
    is_thumbnail: bool,
    is_damaged: bool,
    has_more_frames: bool,
    extras: Vec<Detail>,
}

impl Facts {
    fn split(picture: Picture) -> (Self, Vec<u8>) {
        let facts = Self {
            size: [picture.pixels.width(), picture.pixels.height()],
            channels: picture.pixels.color().channel_count(),
            reduction: picture.reduction,
            stored_size: picture.stored_size,
            exif_orientation: picture.orientation.to_exif(),
            format: picture.format,
            compression: picture.compression,
            profile: picture.profile,
            is_thumbnail: picture.is_thumbnail,
            is_damaged: picture.is_damaged,
            has_more_frames: picture.has_more_frames,
            extras: picture.extras,
        };
        (facts, picture.pixels.into_bytes())
    }

    fn join(self, levels: Vec<u8>) -> Option<Picture> {
        let [width, height] = self.size;
        Some(Picture {
            pixels: match self.channels {
                1 => DynamicImage::ImageLuma8(ImageBuffer::from_raw(width, height, levels)?),
                3 => DynamicImage::ImageRgb8(ImageBuffer::from_raw(width, height, levels)?),
                _ => DynamicImage::ImageRgba8(ImageBuffer::from_raw(width, height, levels)?),
            },
            reduction: self.reduction,
            stored_size: self.stored_size,
            orientation: Orientation::from_exif(self.exif_orientation)?,
            format: self.format,
            compression: self.compression,
            profile: self.profile,
            is_thumbnail: self.is_thumbnail,
            is_damaged: self.is_damaged,
            has_more_frames: self.has_more_frames,
            extras: self.extras,
        })
    }
}

pub(super) fn decode(
    file: &File,
    want: Want,
    home: &Home,
    control: &Control,
) -> io::Result<Picture> {
    let gave_up = || undecodable(PictureFault::DecoderGaveUp);
    let process = Process {
        program: &home.program,
        arguments: &[FLAG.into(), serde_json::to_string(&want)?.into()],
        input: Some(file),
        time_limit: TIME_LIMIT,
        most_memory: Some(PROCESS_MEMORY),
        most_output: MEMORY_LIMIT + (16 << 20),
        most_complaint: 2048,
    };
    let out_of_memory = || {
        undecodable(PictureFault::OutOfMemory {
            most_bytes: PROCESS_MEMORY,
        })
    };
    let finished = process.run(control).map_err(|why| match why {
        Unfinished::Stopped => Stopped.into(),
        Unfinished::TooSlow => undecodable(PictureFault::TooSlow {
            most_seconds: TIME_LIMIT.as_secs(),
        }),
        Unfinished::TooLarge => out_of_memory(),
        Unfinished::Failed(error) => undecodable(PictureFault::NoDecoder(text::cause(&error))),
    })?;
    if !finished.status.success() {
        log::debug!(
            "a decoder ended with {}: {:?}",
            finished.status,
            finished.complaint
        );
        // These are the words of Rust's allocator.
        let is_out_of_memory = finished.complaint.contains("memory allocation of");
        return Err(if is_out_of_memory {
            out_of_memory()
        } else {
            gave_up()
        });
    }
    let mut levels = finished.output;
    match take_answer(&mut levels).ok_or_else(gave_up)? {
        Answer::Decoded(facts) => facts.join(levels).ok_or_else(gave_up),
        Answer::TooLarge([width, height]) => Err(Cause::PictureTooLarge {
            width,
            height,
            most_bytes: MEMORY_LIMIT,
        }
        .into()),
        Answer::Failed(fault) => Err(undecodable(fault)),
    }
}

fn take_answer(output: &mut Vec<u8>) -> Option<Answer> {
    let (rest, length) = output.split_last_chunk()?;
    let start = rest
        .len()
        .checked_sub(u32::from_le_bytes(*length) as usize)?;
    let answer = postcard::from_bytes(&rest[start..]).ok()?;
    output.truncate(start);
    Some(answer)
}

/// Does the work if these arguments, without the program's name, say that this is such a process.
pub(crate) fn serve(mut arguments: impl Iterator<Item = OsString>) -> Option<ExitCode> {
    if arguments.next()? != FLAG {
        return None;
    }
    let want = serde_json::from_str(arguments.next()?.to_str()?).ok()?;
    Some(match answer(want) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

fn answer(want: Want) -> io::Result<()> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS));
    threads.build_global().map_err(io::Error::other)?;
    let mut output = platform::standard_output()?;
    let answer = match decode_here(&platform::standard_input()?, want) {
        Ok(picture) => {
            let (facts, levels) = Facts::split(picture);
            output.write_all(&levels)?;
            Answer::Decoded(facts)
        }
        Err(error) => match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(&Cause::PictureTooLarge { width, height, .. }) => {
                Answer::TooLarge([width, height])
            }
            Some(Cause::Undecodable(fault)) => Answer::Failed(fault.clone()),
            _ => Answer::Failed(PictureFault::Words(text::cause(&error))),
        },
    };
    let answer = postcard::to_stdvec(&answer).map_err(io::Error::other)?;
    output.write_all(&answer)?;
    output.write_all(&(answer.len() as u32).to_le_bytes())
}

fn decode_here(file: &File, want: Want) -> io::Result<Picture> {
    let format = format_of(file)?;
    let bytes = read_whole(file)?;
    match format {
        Format::JpegXl => jxl::decode(&bytes, want),
        Format::Heic | Format::Avif => heif::decode(&bytes, format, want),
        _ => Err(Cause::ChangedWhileRead.into()),
    }
}
