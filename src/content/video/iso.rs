//! The header of an MP4 or QuickTime movie. The demuxer that reads packets tells nothing of turns,
//! edits, dates, places or a camera's own boxes.

use std::fs::File;
use std::io;
use std::ops::Range;

use super::header::{Container, Header, Picture, TrackKind, number};
use super::tags::Tags;
use crate::content;
use crate::model::{Cause, RecordingFault};

/// The header counts seconds from 1904.
const SECONDS_BEFORE_1970: u64 = 2_082_844_800;
/// At the top of a file. A camera writes a handful.
const MOST_BOXES: usize = 64;
const LARGEST_HEADER: u64 = 64 << 20;
/// In seconds. Reordered frames account for less than this.
const MOST_HIDDEN: f64 = 0.25;
const XMP_UUID: &[u8] = b"\xbe\x7a\xcf\xcb\x97\xa9\x42\xe8\x9c\x71\x99\x94\x91\xe3\xaf\xac";

type Kind = [u8; 4];

/// When it was recorded, in seconds since 1970. Nothing for another kind of file, or if the clock was
/// not set.
pub(crate) fn recorded(file: &File) -> Option<i64> {
    let movie = top_boxes(file)
        .ok()?
        .into_iter()
        .find(|it| it.0 == *b"moov");
    created(find(&load(file, movie?.1).ok()?, &[b"mvhd"])?)
}

/// `None` for another kind of file, and for one in fragments, whose header does not know its length.
pub(super) fn read(file: &File) -> io::Result<Option<Header>> {
    let size = file.metadata()?.len();
    let top = top_boxes(file)?;
    let place = |kind: &Kind| top.iter().find(|it| it.0 == *kind).map(|it| it.1.clone());
    let Some(movie) = place(b"moov").filter(|movie| movie.end <= size) else {
        return match place(b"ftyp") {
            Some(_) => Err(Cause::Unplayable(RecordingFault::NoHeader).into()),
            None => Ok(None),
        };
    };
    let movie = load(file, movie)?;
    let (Some(head), None) = (find(&movie, &[b"mvhd"]), find(&movie, &[b"mvex"])) else {
        return Ok(None);
    };
    let is_mp4 = match place(b"ftyp") {
        Some(brands) => !load(file, brands)?.starts_with(b"qt"),
        None => false,
    };
    let mut header = Header {
        container: if is_mp4 {
            Container::Mp4
        } else {
            Container::QuickTime
        },
        length: (1000.0 * seconds(head)) as u32,
        is_cut_short: top.iter().any(|it| it.0 == *b"mdat" && it.1.end > size),
        ..Header::default()
    };
    let tracks = boxes(&movie).filter(|it| it.0 == *b"trak").map(|it| it.1);
    let of_chapters = tracks.clone().find_map(|it| find(it, &[b"tref", b"chap"]));
    for track in tracks {
        read_track(track, of_chapters.unwrap_or_default(), &mut header);
    }
    read_notes(&movie, &mut header);
    for (kind, place) in &top {
        if kind == b"uuid"
            && place.end <= size
            && let Ok(body) = load(file, place.clone())
            && let Some(xmp) = body.strip_prefix(XMP_UUID)
        {
            header.tags.add("xmp_", xmp);
        }
    }
    header.tags.add_header_date(created(head).unwrap_or(0));
    Ok(Some(header))
}

/// Each with the place of its contents, which may reach past the end of the file.
fn top_boxes(file: &File) -> io::Result<Vec<(Kind, Range<u64>)>> {
    let size = file.metadata()?.len();
    let mut found = Vec::new();
    let mut at = 0;
    while found.len() < MOST_BOXES && size.saturating_sub(at) >= 8 {
        let mut head = [0; 16];
        content::read_block(file, &mut head[..(size - at).min(16) as usize], at)?;
        let (start, length) = match number(&head[..4]) {
            0 => (8, size - at),
            1 => (16, number(&head[8..])),
            length => (8, length),
        };
        if length < start {
            break;
        }
        let end = at.saturating_add(length);
        found.push(([head[4], head[5], head[6], head[7]], at + start..end));
        at = end;
    }
    Ok(found)
}

fn load(file: &File, place: Range<u64>) -> io::Result<Vec<u8>> {
    if place.end - place.start > LARGEST_HEADER {
        return Err(Cause::Unplayable(RecordingFault::TooLarge).into());
    }
    let mut bytes = vec![0; (place.end - place.start) as usize];
    content::read_block(file, &mut bytes, place.start)?;
    Ok(bytes)
}

fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = (Kind, &[u8])> + Clone {
    std::iter::from_fn(move || {
        let (whole, rest) = bytes.split_at_checked(field(bytes, 0..4) as usize)?;
        let (kind, body) = whole.get(4..)?.split_first_chunk()?;
        bytes = rest;
        Some((*kind, body))
    })
}

fn find<'a>(bytes: &'a [u8], path: &[&Kind]) -> Option<&'a [u8]> {
    path.iter().try_fold(bytes, |within, kind| {
        boxes(within).find(|it| it.0 == **kind).map(|it| it.1)
    })
}

/// Zero past the end.
fn field(bytes: &[u8], place: Range<usize>) -> u64 {
    bytes.get(place).map_or(0, number)
}

fn after(bytes: &[u8], start: usize) -> &[u8] {
    bytes.get(start..).unwrap_or_default()
}

/// How many bytes a time takes in a box of this version.
fn time_width(head: &[u8]) -> usize {
    if field(head, 0..1) == 0 { 4 } else { 8 }
}

fn created(head: &[u8]) -> Option<i64> {
    let seconds = field(head, 4..4 + time_width(head)).checked_sub(SECONDS_BEFORE_1970)?;
    i64::try_from(seconds).ok().filter(|&seconds| seconds > 0)
}

/// The length in a movie's header, or in a track's media header.
fn seconds(head: &[u8]) -> f64 {
    let width = time_width(head);
    let rest = after(head, 4 + 2 * width);
    field(rest, 4..4 + width) as f64 / field(rest, 0..4).max(1) as f64
}

/// Latin-1, for the `©` that many begin with.
fn name_of(kind: Kind) -> String {
    kind.into_iter().map(char::from).collect()
}

fn read_track(track: &[u8], of_chapters: &[u8], header: &mut Header) -> Option<()> {
    let head = find(track, &[b"tkhd"])?;
    let id = after(head, 4 + 2 * time_width(head)).get(..4)?;
    let media = find(track, &[b"mdia", b"mdhd"])?;
    let table = find(track, &[b"mdia", b"minf", b"stbl"])?;
    let samples = find(table, &[b"stsz"]).map_or(0, |sizes| field(sizes, 8..12));
    let (format, entry) = boxes(after(find(table, &[b"stsd"])?, 8)).next()?;
    if of_chapters.chunks(4).any(|it| it == id) {
        header.chapters = header.chapters.max(samples.try_into().unwrap_or(u16::MAX));
        return Some(());
    }
    let id = number(id) as u32;
    match find(track, &[b"mdia", b"hdlr"])?.get(8..12)? {
        b"vide" => {
            let mut picture = picture(format, entry, after(head, 28 + 3 * time_width(head)));
            picture.id = id;
            if seconds(media) > 0.0 {
                picture.frame_rate = (samples as f64 / seconds(media)) as f32;
            }
            header.hides_part |= seconds(media) > f64::from(header.length) / 1000.0 + MOST_HIDDEN;
            header.add_picture(picture);
        }
        b"soun" => {
            let channels = channels(entry);
            header.add_track(id, TrackKind::Sound { channels });
        }
        b"sbtl" | b"subt" | b"text" | b"clcp" | b"subp" => {
            let code = field(after(media, 8 + 3 * time_width(media)), 0..2);
            let letters = [10, 5, 0].map(|shift| char::from(0x60 + (code >> shift & 31) as u8));
            header.add_track(id, TrackKind::Subtitles(letters.iter().collect()));
        }
        b"hint" => {}
        _ => header.add_track(id, TrackKind::Data(name_of(format))),
    }
    Some(())
}

/// `placing` is the end of the track's header: a matrix, and the size at which it is shown.
fn picture(format: Kind, entry: &[u8], placing: &[u8]) -> Picture {
    let mut picture = Picture {
        size: [24, 26].map(|at| field(entry, at..at + 2) as u32),
        ..Picture::default()
    };
    picture.set_codec(&name_of(format));
    let mut shown = [36, 40].map(|at| field(placing, at..at + 2) as u32);
    for (kind, body) in boxes(after(entry, 78)) {
        match &kind {
            b"avcC" | b"hvcC" | b"av1C" => picture.read_configuration(body),
            b"vpcC" => picture.is_deep = field(body, 6..7) >> 4 > 8,
            b"colr" if body.starts_with(b"ncl") => picture.set_transfer(field(body, 6..8)),
            b"dvcC" | b"dvvC" => picture.is_hdr = true,
            b"pasp" => {
                let side =
                    |at: usize| field(body, 4 * at..4 * at + 4) * u64::from(picture.size[at]);
                shown = [0, 1].map(|at| side(at).try_into().unwrap_or(0));
            }
            _ => {}
        }
    }
    let [a, b, c, d] = [0, 4, 12, 16].map(|at| f64::from(field(placing, at..at + 4) as i32));
    picture.is_mirrored = a * d < b * c;
    picture.set_upright(shown, b.atan2(a).to_degrees());
    picture
}

/// Writers put 2 in the entry whatever the truth is, so the decoder's configuration comes first.
fn channels(entry: &[u8]) -> u8 {
    let (stated, start) = match field(entry, 8..10) {
        0 => (field(entry, 16..18), 28),
        1 => (field(entry, 16..18), 44),
        _ => (field(entry, 40..44), 64),
    };
    let parts = after(entry, start);
    let of_dolby = |bits: u64| [2, 1, 2, 3, 3, 4, 4, 5][bits as usize >> 1 & 7] + (bits & 1);
    let configured = if let Some(dolby) = find(parts, &[b"dac3"]) {
        Some(of_dolby(field(dolby, 1..2) >> 2))
    } else if let Some(dolby) = find(parts, &[b"dec3"]) {
        Some(of_dolby(field(dolby, 3..4)))
    } else {
        let descriptors = find(parts, &[b"esds"]).or(find(parts, &[b"wave", b"esds"]));
        descriptors.and_then(aac_channels)
    };
    configured.unwrap_or(stated).try_into().unwrap_or(u8::MAX)
}

/// The configuration lies three descriptors deep, each a tag, a length and some fields.
fn aac_channels(descriptors: &[u8]) -> Option<u64> {
    let mut rest = after(descriptors, 4);
    for (tag, fields) in [(3, 3), (4, 13), (5, 0)] {
        rest = rest.strip_prefix(&[tag])?;
        rest = after(rest, rest.iter().position(|&it| it < 0x80)? + 1 + fields);
    }
    match field(rest, 1..2) >> 3 & 15 {
        7 => Some(8),
        channels @ 1..=6 => Some(channels),
        _ => None,
    }
}

fn read_notes(movie: &[u8], header: &mut Header) {
    let tags = &mut header.tags;
    if let Some(list) = find(movie, &[b"meta"]) {
        read_list(list, tags);
    }
    let user_data = boxes(movie).filter(|it| it.0 == *b"udta");
    for (kind, body) in user_data.flat_map(|it| boxes(it.1)) {
        match &kind {
            b"meta" => read_list(body, tags),
            b"chpl" => header.chapters = header.chapters.max(field(body, 8..9) as u16),
            b"loci" => {
                // After the place's name and its role.
                let name = after(body, 6);
                let rest = after(name, name.iter().position(|&it| it == 0).unwrap_or(0) + 2);
                let degrees = |at: usize| field(rest, at..at + 4) as i32 as f32 / 65536.0;
                tags.set_place([degrees(4), degrees(0)]);
            }
            b"free" | b"skip" | b"hnti" => {}
            [0xa9, ..] => tags.add(&name_of(kind), after(body, 4)),
            b"titl" | b"auth" | b"dscp" | b"cprt" => tags.add(&name_of(kind), after(body, 6)),
            _ => tags.add(&name_of(kind), body),
        }
    }
}

/// Tags as iTunes writes them, or as phones do, with their names in a list apart.
fn read_list(meta: &[u8], tags: &mut Tags) {
    // MP4 has a version here, and QuickTime has not.
    let meta = meta.strip_prefix(&[0; 4]).unwrap_or(meta);
    let keys = find(meta, &[b"keys"]).unwrap_or_default();
    let keys: Vec<_> = boxes(after(keys, 8)).map(|it| it.1).collect();
    for (kind, item) in boxes(find(meta, &[b"ilst"]).unwrap_or_default()) {
        let name = match keys.get((number(&kind) as usize).wrapping_sub(1)) {
            Some(key) => String::from_utf8_lossy(key).into_owned(),
            None => name_of(kind),
        };
        for (_, data) in boxes(item).filter(|it| it.0 == *b"data") {
            tags.add(&name, after(data, 8));
        }
    }
}
