//! What the built-in readers pass over: markers, loops and tags in chunks of their own, and chapters.

use std::fs::File;

use super::tags::Tags;
use crate::content::read_block;
use crate::model::Detail;

const MOST_CHUNKS: usize = 256;
const LARGEST_CHUNK: u64 = 16 << 20;
/// The sound itself and padding.
const PLAIN: [&[u8]; 13] = [
    b"fmt ", b"data", b"fact", b"JUNK", b"junk", b"PAD ", b"FLLR", b"PEAK", b"COMM", b"SSND",
    b"FVER", b"CHAN", b"NAME",
];

fn bytes_at<const N: usize>(file: &File, offset: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    read_block(file, &mut bytes, offset).ok()?;
    Some(bytes)
}

/// Formats in whose packets a search for a built-in one might find an MP3 frame by chance.
/// The built-in reader of CAF would drop its tags.
pub(super) fn is_foreign(file: &File) -> bool {
    let signs: [&[u8]; 10] = [
        b"caff",
        b"\x30\x26\xb2\x75",
        b"MAC ",
        b"wvpk",
        b"TTA1",
        b"MPCK",
        b"MP+",
        b"DSD ",
        b"#!AM",
        b"\x0b\x77",
    ];
    bytes_at::<4>(file, 0).is_some_and(|head| signs.iter().any(|sign| head.starts_with(sign)))
}

pub(super) fn add_skipped(file: &File, tags: &mut Tags) {
    match bytes_at::<8>(file, 0) {
        Some([b'R', b'I', b'F', b'F', ..]) => add_chunks(file, u32::from_le_bytes, tags),
        Some([b'F', b'O', b'R', b'M', ..]) => add_chunks(file, u32::from_be_bytes, tags),
        Some([.., b'f', b't', b'y', b'p']) => add_chapter_list(file, tags),
        Some([0x1a, 0x45, 0xdf, 0xa3, ..]) => add_matroska_title(file, tags),
        _ => add_closing_lyrics(file, tags),
    };
}

/// A Lyrics3 block lies just before the 128 bytes of an MP3's oldest form of tag.
fn add_closing_lyrics(file: &File, tags: &mut Tags) -> Option<()> {
    let offset = file.metadata().ok()?.len().checked_sub(128 + 9)?;
    if matches!(&bytes_at(file, offset)?, b"LYRICS200" | b"LYRICSEND") {
        tags.unread.push(Detail::Lyrics);
    }
    Some(())
}

fn add_content(file: &File, start: u64, size: u64, detail: Detail, tags: &mut Tags) {
    let mut content = vec![0; size.min(LARGEST_CHUNK) as usize];
    if size <= LARGEST_CHUNK && read_block(file, &mut content, start).is_ok() {
        tags.add_opaque(detail, &content);
    } else {
        tags.unread.push(detail);
    }
}

fn add_chunks(file: &File, number: fn([u8; 4]) -> u32, tags: &mut Tags) -> Option<()> {
    let is_aiff = bytes_at(file, 0)? == *b"FORM";
    let mut offset = 12;
    for _ in 0..MOST_CHUNKS {
        let kind = bytes_at::<4>(file, offset)?;
        let size = u64::from(number(bytes_at(file, offset + 4)?));
        let is_read = match &kind {
            b"LIST" => add_info(file, offset + 8, size, tags).is_some(),
            b"ID3 " | b"AUTH" | b"ANNO" | b"(c) " => is_aiff,
            _ => PLAIN.contains(&&kind[..]),
        };
        if !is_read {
            let is_marker = matches!(&kind, b"cue " | b"MARK");
            let detail = if is_marker {
                Detail::Chapters
            } else {
                Detail::Tags
            };
            add_content(file, offset + 8, size, detail, tags);
        }
        offset += 8 + size + size % 2;
    }
    tags.unread.push(Detail::Tags);
    Some(())
}

/// The tags of a WAV file, which its built-in reader drops. `None` for another kind of list.
fn add_info(file: &File, start: u64, size: u64, tags: &mut Tags) -> Option<()> {
    let mut list = vec![0; (size <= LARGEST_CHUNK).then_some(size as usize)?];
    read_block(file, &mut list, start).ok()?;
    let mut rest = list.strip_prefix(b"INFO")?;
    while let Some((&[a, b, c, d, size @ ..], tail)) = rest.split_first_chunk::<8>() {
        let size = u32::from_le_bytes(size) as usize;
        let own_key = String::from_utf8_lossy(&[a, b, c, d]).into_owned();
        let key = match own_key.as_str() {
            "INAM" => "title",
            "IART" => "artist",
            "IPRD" => "album",
            "IPRT" | "ITRK" => "track",
            "IGNR" => "genre",
            "ICMT" => "comment",
            "ICRD" => "date",
            "ICOP" => "copyright",
            "ISFT" => "encoder",
            other => other,
        };
        tags.add(key, &String::from_utf8_lossy(tail.get(..size)?));
        rest = tail.get(size + size % 2..).unwrap_or_default();
    }
    Some(())
}

fn add_matroska_title(file: &File, tags: &mut Tags) -> Option<()> {
    const SEGMENT: u64 = 0x0853_8067;
    const INFO: u64 = 0x0549_a966;
    const TITLE: u64 = 0x3ba9;
    const CLUSTER: u64 = 0x0f43_b675;
    // Its leading zeros tell a number's length.
    let number = |offset: &mut u64| {
        let bits = u64::from_be_bytes(bytes_at(file, *offset)?);
        let length = Some(bits.leading_zeros() + 1).filter(|&it| it <= 8)?;
        *offset += u64::from(length);
        Some((bits << length) >> (64 - 7 * length))
    };
    let mut offset = 0;
    for _ in 0..MOST_CHUNKS {
        let (kind, size) = (number(&mut offset)?, number(&mut offset)?);
        match kind {
            SEGMENT | INFO => {}
            CLUSTER => break,
            TITLE => {
                let mut title = vec![0; size.min(4096) as usize];
                read_block(file, &mut title, offset).ok()?;
                tags.add("title", &String::from_utf8_lossy(&title));
                break;
            }
            _ => offset = offset.checked_add(size)?,
        }
    }
    Some(())
}

fn add_chapter_list(file: &File, tags: &mut Tags) -> Option<()> {
    let mut within = 0..u64::MAX;
    for wanted in [b"moov", b"udta", b"chpl"] {
        within = find_box(file, within, wanted)?;
    }
    let size = within.end.saturating_sub(within.start);
    add_content(file, within.start, size, Detail::Chapters, tags);
    Some(())
}

fn find_box(
    file: &File,
    mut within: std::ops::Range<u64>,
    wanted: &[u8; 4],
) -> Option<std::ops::Range<u64>> {
    for _ in 0..MOST_CHUNKS {
        let start = within.clone().next()?;
        let size = match u32::from_be_bytes(bytes_at(file, start)?) {
            1 => u64::from_be_bytes(bytes_at(file, start + 8)?),
            size => size.into(),
        };
        within.start = start.checked_add(size)?;
        if bytes_at(file, start + 4)? == *wanted {
            return Some(start + 8..within.start);
        }
    }
    None
}
