//! The header of any other container, from the description that ffmpeg prints.

use std::io;
use std::path::Path;

use super::header::{Container, Header, Picture, TrackKind};
use crate::content::ffmpeg::Ffmpeg;
use crate::model::Control;

pub(super) fn read(ffmpeg: &Ffmpeg, path: &Path, control: &Control) -> io::Result<Header> {
    let mut header = parse(&ffmpeg.describe(path, control)?);
    if header.length == 0 && header.picture.is_some() {
        header.length = measured_length(ffmpeg, path, control)?;
    }
    Ok(header)
}

/// A recording that was written as a stream has to be read through.
fn measured_length(ffmpeg: &Ffmpeg, path: &Path, control: &Control) -> io::Result<u32> {
    let run = ffmpeg.run().with(&["-progress", "pipe:1"]).input(path);
    let run = run.with(&["-map", "0:V:0", "-c", "copy", "-f", "null", "-"]);
    let report = String::from_utf8_lossy(&run.output(control)?).into_owned();
    // Despite its name, it is in microseconds.
    let mut times = report
        .lines()
        .filter_map(|it| it.strip_prefix("out_time_ms="));
    let last = times.next_back().and_then(|it| it.parse::<f64>().ok());
    Ok((last.unwrap_or(0.0) / 1000.0) as u32)
}

/// The first line is the format's name.
fn parse(description: &str) -> Header {
    let mut lines = description.lines();
    let mut header = Header::default();
    if lines
        .next()
        .is_some_and(|format| format.starts_with("mpeg"))
    {
        header.container = Container::Unindexed;
    }
    // ffmpeg shows an MP4 file's own brand as if it were a tag.
    let has_brand = description.starts_with("mov");
    let mut is_in_picture = false;
    for line in lines
        .take_while(|line| line.starts_with(' '))
        .map(str::trim)
    {
        if let Some(rest) = line.strip_prefix("Duration: ") {
            header.length = milliseconds(rest).unwrap_or(0);
        } else if line.starts_with("Chapter #") {
            header.chapters = header.chapters.saturating_add(1);
        } else if let Some(stream) = line.strip_prefix("Stream #") {
            let had_picture = header.picture.is_some();
            read_stream(stream, &mut header);
            is_in_picture = !had_picture;
        } else if let Some((_, rest)) = line.split_once(": rotation of ") {
            if let Some(picture) = header.picture.as_mut().filter(|_| is_in_picture) {
                let degrees: f64 = rest.trim_end_matches(" degrees").parse().unwrap_or(0.0);
                picture.set_upright([(1000.0 * picture.shape) as u32, 1000], -degrees);
            }
        } else if let Some((name, value)) = line.split_once(": ")
            && !matches!(name.trim(), "cpb" | "start" | "end")
            && !(has_brand && name.trim() == "major_brand")
        {
            header.tags.add(name.trim(), value.as_bytes());
        }
    }
    header
}

/// From `01:02:03.45, start: …`.
fn milliseconds(text: &str) -> Option<u32> {
    let mut seconds = 0.0;
    for part in text.split(',').next()?.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Some((1000.0 * seconds).round() as u32)
}

/// As in `0:1[0x2](eng): Audio: ac3, 48000 Hz, 5.1(side), fltp`.
fn read_stream(line: &str, header: &mut Header) -> Option<()> {
    let (label, rest) = line.split_once(": ")?;
    let (kind, facts) = rest.split_once(": ")?;
    let codec = facts.split([' ', ',']).next()?;
    let kind = match kind {
        "Video" if facts.contains("(attached pic)") => {
            header.tags.add("covr", facts.as_bytes());
            return Some(());
        }
        "Video" => {
            header.add_picture(picture(codec, facts)?);
            return Some(());
        }
        "Audio" => TrackKind::Sound {
            channels: channels(facts).unwrap_or(2),
        },
        "Subtitle" => {
            let language = label.split_once('(').map_or("und", |it| it.1);
            TrackKind::Subtitles(language.trim_end_matches(')').to_owned())
        }
        _ => TrackKind::Data(codec.to_owned()),
    };
    header.add_track(0, kind);
    Some(())
}

fn channels(facts: &str) -> Option<u8> {
    let layout = facts.split_once(" Hz, ")?.1;
    match layout.split([',', '(', ' ']).next()? {
        "mono" => Some(1),
        "stereo" => Some(2),
        "quad" => Some(4),
        counts => counts
            .split('.')
            .try_fold(0, |sum: u8, count| sum.checked_add(count.parse().ok()?)),
    }
}

fn picture(codec: &str, facts: &str) -> Option<Picture> {
    let pair = |text: &str, between| {
        let (first, second) = text.split([' ', ']', ',']).next()?.split_once(between)?;
        Some([first.parse().ok()?, second.parse().ok()?])
    };
    let parts = || facts.split(", ");
    let rate = |unit| parts().find_map(|it| it.strip_suffix(unit)?.parse().ok());
    let mut picture = Picture {
        size: parts().find_map(|part| pair(part, 'x'))?,
        frame_rate: rate(" fps").or(rate(" tbr")).unwrap_or(0.0),
        is_deep: ["p10", "p12", "p16"].iter().any(|it| facts.contains(it)),
        is_hdr: facts.contains("smpte2084") || facts.contains("arib-std-b67"),
        ..Picture::default()
    };
    picture.set_codec(codec);
    let shown = facts.rsplit_once("DAR ").and_then(|it| pair(it.1, ':'));
    picture.set_upright(shown.unwrap_or_default(), 0.0);
    Some(picture)
}
