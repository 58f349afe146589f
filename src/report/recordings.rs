//! The measures of songs and videos in words, and what is said when ffmpeg is missing.

use std::time::Duration;

use crate::messages::{self, t};
use crate::similar::{Facts, Library, MediaKind};

/// `None` for a photo, and where it is not known.
pub(crate) fn length_of(facts: &Facts) -> Option<Duration> {
    let length = match facts {
        Facts::Photo(_) => return None,
        Facts::Song(song) => song.length,
        Facts::Video(video) => video.length,
    };
    (!length.is_zero()).then_some(length)
}

/// "3:07" or "1:42:07", as players show it.
pub(crate) fn length(length: Duration) -> String {
    let all = length.as_secs_f64().round() as u64;
    let (hours, minutes, seconds) = (all / 3600, all / 60 % 60, all % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// `None` for zero, which stands for one that is not known.
pub(crate) fn bit_rate(bits_a_second: u32) -> Option<String> {
    let rate = f64::from(bits_a_second);
    Some(match bits_a_second {
        0 => return None,
        1..2_000_000 => t!("rate-kilobits", amount = rounded(rate / 1e3, 0)),
        _ => t!("rate-megabits", amount = rounded(rate / 1e6, 1)),
    })
}

/// With no zeros at the end of its fraction.
pub(crate) fn rounded(number: f64, digits: i32) -> String {
    let scale = 10f64.powi(digits);
    messages::decimal(&((number * scale).round() / scale).to_string())
}

/// What more it would find.
pub(crate) fn wanting_ffmpeg(kind: MediaKind, library: &Library) -> Option<String> {
    let count = library.wanting_ffmpeg;
    match kind {
        MediaKind::Music if count > 0 => Some(t!("ffmpeg-wanted-for-songs", count = count)),
        MediaKind::Videos if count > 0 => Some(t!("ffmpeg-wanted-for-videos", count = count)),
        _ => None,
    }
}

pub(crate) fn how_to_get_ffmpeg() -> String {
    if cfg!(windows) {
        t!("ffmpeg-get-on-windows")
    } else if cfg!(target_os = "macos") {
        t!("ffmpeg-get-on-macos")
    } else {
        t!("ffmpeg-get-on-linux")
    }
}
