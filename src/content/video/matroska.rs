//! The header of a Matroska or WebM file. The demuxer that reads packets tells nothing of its title,
//! date, writer or colours.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::ops::Range;

use super::header::{Container, Header, Picture, TrackKind, number};
use super::tags::Tags;
use crate::content;
use crate::model::{Cause, RecordingFault};

const EBML: u64 = 0x1A45_DFA3;
const SEGMENT: u64 = 0x1853_8067;
const CLUSTER: u64 = 0x1F43_B675;
const SEEK_HEAD: u64 = 0x114D_9B74;
const SEEK_POSITION: u64 = 0x53AC;
const INFO: u64 = 0x1549_A966;
const TIMESTAMP_SCALE: u64 = 0x2A_D7B1;
const DURATION: u64 = 0x4489;
const DATE: u64 = 0x4461;
const TITLE: u64 = 0x7BA9;
const WRITING_APP: u64 = 0x5741;
const TRACKS: u64 = 0x1654_AE6B;
const TRACK_NUMBER: u64 = 0xD7;
const TRACK_TYPE: u64 = 0x83;
const TRACK_NAME: u64 = 0x536E;
const CODEC: u64 = 0x86;
const CODEC_PRIVATE: u64 = 0x63A2;
const LANGUAGE: u64 = 0x22_B59C;
const FRAME_DURATION: u64 = 0x23_E383;
const VIDEO: u64 = 0xE0;
const PIXEL_SIZE: [u64; 2] = [0xB0, 0xBA];
const DISPLAY_SIZE: [u64; 2] = [0x54B0, 0x54BA];
const COLOUR: u64 = 0x55B0;
const BITS_PER_CHANNEL: u64 = 0x55B2;
const TRANSFER: u64 = 0x55BA;
const PROJECTION: u64 = 0x7670;
const ROLL: u64 = 0x7675;
const AUDIO: u64 = 0xE1;
const CHANNELS: u64 = 0x9F;
const CHAPTERS: u64 = 0x1043_A770;
const CHAPTER: u64 = 0xB6;
const ATTACHMENTS: u64 = 0x1941_A469;
const FILE_DATA: u64 = 0x465C;
const TAGS: u64 = 0x1254_C367;
const SIMPLE_TAG: u64 = 0x67C8;
const TAG_NAME: u64 = 0x45A3;
const TAG_VALUES: [u64; 2] = [0x4487, 0x4485];

/// Its dates count from 2001.
const SECONDS_SINCE_1970: i64 = 978_307_200;
const MOST_PARTS: usize = 64;
/// For all the parts together.
const LARGEST_HEADER: u64 = 64 << 20;

/// The start of an element.
struct Head {
    id: u64,
    /// How many bytes the head itself takes.
    length: usize,
    /// That of the contents. A file that was written as a stream does not know it.
    size: Option<u64>,
}

/// `None` for another kind of file.
pub(super) fn read(file: &File) -> io::Result<Option<Header>> {
    let size = file.metadata()?.len();
    let Some((EBML, first)) = element_at(file, 0, size)? else {
        return Ok(None);
    };
    let Some((SEGMENT, segment)) = element_at(file, first.end, size)? else {
        return Ok(None);
    };
    let mut header = Header {
        container: Container::Matroska,
        is_cut_short: segment.end > size,
        ..Header::default()
    };
    let mut date = 0;
    let mut allowance = LARGEST_HEADER;
    let mut waiting = vec![segment.start];
    let mut seen = BTreeSet::new();
    while let Some(at) = waiting.pop() {
        if seen.len() == MOST_PARTS || !seen.insert(at) {
            continue;
        }
        let Some((id, place)) = element_at(file, at, size)? else {
            continue;
        };
        if id == CLUSTER || place.end > size {
            continue;
        }
        waiting.push(place.end);
        if ![SEEK_HEAD, INFO, TRACKS, CHAPTERS, ATTACHMENTS, TAGS].contains(&id) {
            continue;
        }
        let rest = allowance.checked_sub(place.end - place.start);
        allowance = rest.ok_or(Cause::Unplayable(RecordingFault::TooLarge))?;
        let mut body = vec![0; (place.end - place.start) as usize];
        content::read_block(file, &mut body, place.start)?;
        if id == INFO {
            date = read_info(&body, &mut header);
        }
        for (_, part) in elements(&body) {
            match id {
                SEEK_HEAD => {
                    let offset = find(part, SEEK_POSITION).map(number);
                    let place = offset.map(|it| it.saturating_add(segment.start));
                    waiting.extend(place.filter(|_| waiting.len() < MOST_PARTS));
                }
                TRACKS => read_track(part, &mut header),
                CHAPTERS => {
                    let chapters = elements(part).filter(|it| it.0 == CHAPTER).count();
                    header.chapters = header.chapters.max(chapters as u16);
                }
                ATTACHMENTS => header.tags.add("covr", bytes(part, FILE_DATA)),
                TAGS => read_tags(part, &mut header.tags),
                _ => {}
            }
        }
    }
    header.tags.add_header_date(date);
    Ok(Some(header))
}

/// Its id and the place of its contents, which may reach past the end of the file.
fn element_at(file: &File, at: u64, size: u64) -> io::Result<Option<(u64, Range<u64>)>> {
    let mut bytes = [0; 12];
    let bytes = &mut bytes[..size.saturating_sub(at).min(12) as usize];
    content::read_block(file, bytes, at.min(size))?;
    Ok(head(bytes).map(|head| {
        let start = at + head.length as u64;
        (head.id, start..head.size.map_or(size, |it| start + it))
    }))
}

fn head(bytes: &[u8]) -> Option<Head> {
    let width = |at: usize| Some(bytes.get(at)?.leading_zeros() as usize + 1).filter(|&it| it <= 8);
    let id_width = width(0)?;
    let size_width = width(id_width)?;
    let length = id_width + size_width;
    let unknown = (1 << (7 * size_width)) - 1;
    let size = number(bytes.get(id_width..length)?) & unknown;
    Some(Head {
        id: number(&bytes[..id_width]),
        length,
        size: (size != unknown).then_some(size),
    })
}

fn elements(mut bytes: &[u8]) -> impl Iterator<Item = (u64, &[u8])> {
    std::iter::from_fn(move || {
        let head = head(bytes)?;
        let (body, rest) = bytes[head.length..].split_at_checked(head.size? as usize)?;
        bytes = rest;
        Some((head.id, body))
    })
}

fn find(within: &[u8], id: u64) -> Option<&[u8]> {
    elements(within).find(|it| it.0 == id).map(|it| it.1)
}

fn bytes(within: &[u8], id: u64) -> &[u8] {
    find(within, id).unwrap_or_default()
}

fn text(within: &[u8], id: u64) -> String {
    let text = String::from_utf8_lossy(bytes(within, id));
    text.trim_end_matches('\0').to_owned()
}

fn float(bytes: &[u8]) -> f64 {
    match bytes.len() {
        4 => f32::from_bits(number(bytes) as u32).into(),
        _ => f64::from_bits(number(bytes)),
    }
}

/// Gives its date, or zero.
fn read_info(info: &[u8], header: &mut Header) -> i64 {
    let nanoseconds = find(info, TIMESTAMP_SCALE).map_or(1_000_000, number);
    header.length = (float(bytes(info, DURATION)) * nanoseconds as f64 / 1e6) as u32;
    header.tags.add("title", bytes(info, TITLE));
    header.tags.add("encoder", bytes(info, WRITING_APP));
    find(info, DATE).map_or(0, |date| {
        number(date) as i64 / 1_000_000_000 + SECONDS_SINCE_1970
    })
}

fn read_track(track: &[u8], header: &mut Header) {
    let Some(id) = find(track, TRACK_NUMBER).map(|id| number(id) as u32) else {
        return;
    };
    header.tags.add("track name", bytes(track, TRACK_NAME));
    let kind = match number(bytes(track, TRACK_TYPE)) {
        1 => return header.add_picture(picture(id, track)),
        2 => TrackKind::Sound {
            channels: find(bytes(track, AUDIO), CHANNELS).map_or(1, number) as u8,
        },
        17 if find(track, LANGUAGE).is_none() => TrackKind::Subtitles("eng".to_owned()),
        17 => TrackKind::Subtitles(text(track, LANGUAGE)),
        _ => TrackKind::Data(text(track, CODEC)),
    };
    header.add_track(id, kind);
}

fn picture(id: u32, track: &[u8]) -> Picture {
    let video = bytes(track, VIDEO);
    let colour = bytes(video, COLOUR);
    let side = |id| number(bytes(video, id)) as u32;
    let mut picture = Picture {
        id,
        size: PIXEL_SIZE.map(side),
        is_deep: number(bytes(colour, BITS_PER_CHANNEL)) > 8,
        ..Picture::default()
    };
    if let nanoseconds @ 1.. = number(bytes(track, FRAME_DURATION)) {
        picture.frame_rate = 1e9 / nanoseconds as f32;
    }
    picture.set_codec(&text(track, CODEC));
    picture.read_configuration(bytes(track, CODEC_PRIVATE));
    picture.set_transfer(number(bytes(colour, TRANSFER)));
    let roll = float(bytes(bytes(video, PROJECTION), ROLL));
    picture.set_upright(DISPLAY_SIZE.map(side), -roll);
    picture
}

fn read_tags(tag: &[u8], tags: &mut Tags) {
    for (_, simple) in elements(tag).filter(|it| it.0 == SIMPLE_TAG) {
        for value in TAG_VALUES {
            tags.add(&text(simple, TAG_NAME), bytes(simple, value));
        }
    }
}
