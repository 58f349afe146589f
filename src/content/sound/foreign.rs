//! Sound in the formats that only the user's ffmpeg reads.

use std::io;
use std::path::Path;

use super::header::Header;
use super::spectrum::Sample;
use super::unplayable;
use crate::content::ffmpeg::Ffmpeg;
use crate::model::{Control, Detail};

const LOSSLESS: [&str; 8] = [
    "ape",
    "wavpack",
    "tta",
    "tak",
    "wmalossless",
    "flac",
    "alac",
    "pcm",
];

/// From a list of its packets, for which nothing is decoded.
pub(crate) fn describe_through(
    ffmpeg: &Ffmpeg,
    path: &Path,
    control: &Control,
) -> io::Result<Header> {
    let text = |options: &[&str]| {
        let run = ffmpeg.run().input(path).with(options).with(&["pipe:1"]);
        io::Result::Ok(String::from_utf8_lossy(&run.output(control)?).into_owned())
    };
    let list = text(&[
        "-map", "0:a", "-map", "0:v?", "-c", "copy", "-f", "framecrc",
    ])?;
    let (mut header, bytes) = from_packet_list(&list).ok_or_else(|| unplayable("framecrc"))?;
    let tags = text(&["-f", "ffmetadata"])?;
    for line in tags.lines().filter(|line| !line.starts_with(';')) {
        match line.split_once('=') {
            Some((key, value)) => header.tags.add(key, value),
            None if line == "[CHAPTER]" => header.tags.unread.push(Detail::Chapters),
            None => header.tags.add("", line),
        }
    }
    header.measured(bytes)
}

fn from_packet_list(list: &str) -> Option<(Header, u64)> {
    let field = |name: &str| list.lines().find_map(|line| line.strip_prefix(name));
    let (ticks, per_seconds) = field("#tb 0: ")?.split_once('/')?;
    let tick = ticks.parse::<f64>().ok()? / per_seconds.parse::<f64>().ok()?;
    let codec = field("#codec_id 0: ")?;
    let family = codec.split('_').next()?;
    let mut header = Header {
        codec: family.trim_end_matches("v2").to_uppercase(),
        is_lossless: LOSSLESS.contains(&family) && !codec.ends_with("law"),
        rate: field("#sample_rate 0: ")?.parse().ok()?,
        channels: match field("#channel_layout_name 0: ") {
            Some("mono" | "1 channels") => 1,
            Some("stereo" | "2 channels") | None => 2,
            Some(_) => 6,
        },
        // The list does not say. The samples will.
        bits: 24,
        ..Header::default()
    };
    let mut bytes = 0;
    for line in list.lines() {
        if let Some(packet) = line.strip_prefix("0,") {
            let mut numbers = packet.split(',').map(|it| it.trim().parse::<i64>().ok());
            let start = numbers.nth(1)??;
            let end = start.saturating_add(numbers.next()??);
            header.seconds = header.seconds.max(end as f64 * tick);
            bytes += numbers.next()??.unsigned_abs();
        } else if line.starts_with("#media_type") && !line.starts_with("#media_type 0:") {
            let is_sound = line.ends_with("audio");
            let detail = if is_sound {
                Detail::Sound
            } else {
                Detail::Cover
            };
            header.tags.unread.push(detail);
        }
    }
    Some((header, bytes))
}

/// Appends so many seconds, or what is left of them.
pub(super) fn decode(
    ffmpeg: &Ffmpeg,
    path: &Path,
    header: &Header,
    seconds: std::ops::Range<u64>,
    into: &mut Vec<Sample>,
    control: &Control,
) -> io::Result<()> {
    // A decoder needs a run-up after a seek.
    let run_up = seconds.start.min(1);
    let mut run = ffmpeg.run();
    if seconds.start > 0 {
        run = run.with(&["-ss", &(seconds.start - run_up).to_string()]);
    }
    let length = seconds.end - seconds.start;
    let channels = usize::from(header.channels.clamp(1, 2));
    let format = if header.is_lossless { "f32le" } else { "s16le" };
    let output = run
        .input(path)
        .with(&["-map", "0:a:0", "-t", &(run_up + length + 1).to_string()])
        .with(&[
            "-ar",
            &header.rate.to_string(),
            "-ac",
            &channels.to_string(),
        ])
        .with(&["-f", format, "-flush_packets", "0", "pipe:1"])
        .output(control)?;
    let rate = header.rate as usize;
    let wanted = run_up as usize * rate..(run_up + length) as usize * rate;
    if header.is_lossless {
        append(&output, channels, wanted, f32::from_le_bytes, into);
    } else {
        let value = |bytes| f32::from(i16::from_le_bytes(bytes)) / 32768.0;
        append(&output, channels, wanted, value, into);
    }
    Ok(())
}

fn append<const BYTES: usize>(
    output: &[u8],
    channels: usize,
    wanted: std::ops::Range<usize>,
    value: impl Fn([u8; BYTES]) -> f32,
    into: &mut Vec<Sample>,
) {
    let frames = output.as_chunks().0.chunks_exact(channels);
    let frames = frames.skip(wanted.start).take(wanted.len());
    into.extend(frames.map(|it| [value(it[0]), value(it[channels - 1])]));
}
