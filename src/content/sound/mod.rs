//! Reading sound: what a file's header and tags say, its packets, and its samples.

mod chunks;
mod container;
pub(crate) mod contour;
mod foreign;
mod header;
mod samples;
pub(crate) mod spectrum;
pub(crate) mod tags;

use std::io;

pub(crate) use container::{describe, stream_digest};
pub(crate) use foreign::describe_through;
pub(crate) use header::Header;
pub(crate) use samples::Samples;

use crate::model::{Cause, RecordingFault};

/// No more than this is read of any file.
const MOST_HOURS: u64 = 100;
const MOST_GIGABYTES: u64 = 16;
const MOST_SECONDS: f64 = MOST_HOURS as f64 * 3600.0;

fn unplayable(words: impl ToString) -> io::Error {
    Cause::Unplayable(RecordingFault::Words(words.to_string())).into()
}

fn too_large() -> io::Error {
    Cause::Unplayable(RecordingFault::TooLong {
        most_hours: MOST_HOURS,
        most_gigabytes: MOST_GIGABYTES,
    })
    .into()
}

fn contained<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    super::contain_panic(work, |words| unplayable(words))
}
