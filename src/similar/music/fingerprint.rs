//! What is known of a song. It begins as its header, and grows only as other files make it worth it.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::opening::Opening;
use crate::content::ffmpeg::Ffmpeg;
use crate::content::sound::contour::Contour;
use crate::content::sound::{Header, Samples};
use crate::similar::medium::Item;

/// Two versions differ in length by no more than this much silence.
pub(super) const MOST_SILENCE_SECONDS: f64 = 6.0;

pub(super) type Song = Item<Fingerprint>;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    /// `None` while it takes an ffmpeg to read.
    pub(super) header: Option<Header>,
    /// Taken if another file begins with the same packets. The inner `None` is for a damaged file.
    pub(super) stream: Option<Option<u128>>,
    /// Taken if another file is about as long.
    pub(super) opening: Option<Opening>,
    /// Taken if it may be a part of another file, or another a part of it.
    pub(super) whole: Option<Contour>,
    pub(super) is_damaged: bool,
}

impl Fingerprint {
    pub(super) fn seconds(&self) -> f64 {
        self.header.as_ref().map_or(0.0, |it| it.seconds)
    }

    pub(super) fn stream(&self) -> Option<u128> {
        self.stream.flatten()
    }

    /// A container can hide a part of its packets, so the lengths must agree too.
    pub(super) fn has_stream_of(&self, other: &Self) -> bool {
        self.stream().is_some()
            && self.stream == other.stream
            && (self.seconds() - other.seconds()).abs() < 0.25
    }

    pub(super) fn delay_of(&self, other: &Self) -> Option<(f64, f32)> {
        self.opening.as_ref()?.delay_of(other.opening.as_ref()?)
    }

    /// Without the silence at its start.
    pub(super) fn sounding_seconds(&self) -> f64 {
        self.seconds() - self.opening.as_ref().map_or(0.0, |it| it.onset)
    }

    /// `None` if it cannot be decoded here. At most `seconds` of it are likely to be read.
    pub(super) fn samples(
        &self,
        path: &Path,
        ffmpeg: Option<&Ffmpeg>,
        seconds: f64,
    ) -> io::Result<Option<Samples>> {
        match &self.header {
            Some(header) => Samples::open(path, header, ffmpeg, seconds.min(header.seconds)),
            None => Ok(None),
        }
    }
}
