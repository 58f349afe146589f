//! What is known of a sound without decoding it.

use std::io;

use serde::{Deserialize, Serialize};

use super::tags::Tags;
use super::{MOST_SECONDS, too_large};

/// Rates that the comparison of sounds is made for.
const RATES: std::ops::RangeInclusive<u32> = 8_000..=768_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    /// As people know it, such as "MP3".
    pub codec: String,
    pub is_lossless: bool,
    /// It can be decoded without ffmpeg.
    pub is_built_in: bool,
    pub seconds: f64,
    /// Of the decoded sound.
    pub rate: u32,
    pub channels: u8,
    /// Of a lossless sample.
    pub bits: u8,
    /// Without the pictures, in bits a second.
    pub bit_rate: u32,
    /// A digest of the first packets. Only files that share it can have the same stream.
    pub first_packets: Option<u64>,
    pub tags: Tags,
}

impl Header {
    pub(crate) fn has_usual_rate(&self) -> bool {
        RATES.contains(&self.rate)
    }

    pub(super) fn measured(mut self, bytes: u64) -> io::Result<Self> {
        if !(0.0..=MOST_SECONDS).contains(&self.seconds) {
            return Err(too_large());
        }
        self.bit_rate = (bytes as f64 * 8.0 / self.seconds.max(0.01)) as u32;
        Ok(self)
    }
}
