//! Finds the blocks of metadata in each kind of picture file, and skips its pixels.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use flate2::read::ZlibDecoder;

use super::field::Field;
use super::moment::Moment;
use super::source::{Source, big_endian, take_number, take_text, unpack};
use super::{Draft, boxes, decode, exif, iptc, xmp};
use crate::model::Detail;

const XMP_IN_JPEG: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
const MORE_XMP_IN_JPEG: &[u8] = b"http://ns.adobe.com/xmp/extension/\0";
/// The digest and the length of the whole, before each piece's offset.
const MORE_XMP_HEADER: usize = 36;

/// Reading ends where the file stops making sense, and what was found until then counts.
pub(super) fn read(source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    match &source.array::<12>(0)? {
        [0xff, 0xd8, ..] => jpeg(source, 0, draft),
        [0x89, b'P', b'N', b'G', ..] => png(source, draft),
        [b'R', b'I', b'F', b'F', .., b'W', b'E', b'B', b'P'] => webp(source, draft),
        [b'G', b'I', b'F', b'8', ..] => gif(source, draft),
        [b'I', b'I', ..] | [b'M', b'M', ..] => exif::read(source, exif::Directory::Main, draft),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] | [_, _, _, _, b'J', b'X', b'L', b' ', ..] => {
            boxes::read(source, draft)
        }
        // Fujifilm's raw files have their metadata in their preview.
        b"FUJIFILMCCD-" => {
            let preview = big_endian(&source.array::<4>(84)?);
            jpeg(source, preview, draft)
        }
        _ => None,
    }
}

fn jpeg(source: &mut Source<impl Read + Seek>, start: u64, draft: &mut Draft) -> Option<()> {
    let mut more_xmp = BTreeMap::new();
    let mut resources = Vec::new();
    let mut at = start + 2;
    while let Some([first, marker, length @ ..]) = source.array::<4>(at) {
        // Decoders pass over stray bytes between segments.
        if first != 0xff || matches!(marker, 0 | 1 | 0xd0..=0xd8 | 0xff) {
            at += 1;
            continue;
        }
        if matches!(marker, 0xd9 | 0xda) {
            break;
        }
        let length = big_endian(&length).max(2);
        if matches!(marker, 0xe1 | 0xed | 0xfe)
            && let Some(body) = source.bytes(at + 4, length - 2)
        {
            if marker == 0xfe {
                draft.text(Field::Comment, &decode(&body));
            } else if let Some(piece) = body.strip_prefix(b"Photoshop 3.0\0") {
                resources.extend_from_slice(piece);
            } else if let Some(piece) = body.strip_prefix(MORE_XMP_IN_JPEG) {
                let mut piece = piece.get(MORE_XMP_HEADER..).unwrap_or_default();
                more_xmp.insert(take_number(&mut piece, 4), piece.to_vec());
            } else {
                application_segment(&body, draft);
            }
        }
        at += 2 + length;
    }
    iptc::read_resources(&resources, draft);
    xmp::read(&more_xmp.into_values().collect::<Vec<_>>().concat(), draft);
    Some(())
}

fn application_segment(body: &[u8], draft: &mut Draft) {
    match body.strip_prefix(XMP_IN_JPEG) {
        Some(packet) => xmp::read(packet, draft),
        None => exif::read_block(body, exif::Directory::Main, draft),
    }
}

/// Texts may follow the pixels.
fn png(source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    let mut at = 8;
    loop {
        let header = source.array::<8>(at)?;
        let length = big_endian(&header[..4]);
        match &header[4..] {
            b"IEND" => return Some(()),
            b"eXIf" => application_segment(&source.bytes(at + 8, length)?, draft),
            kind @ (b"tEXt" | b"zTXt" | b"iTXt") => {
                let body = source.bytes(at + 8, length)?;
                if png_text(kind, &body, draft).is_none() {
                    draft.seal(Detail::Caption, &body);
                }
            }
            b"fdAT" => {}
            // A program's own chunk that is too long for a mere hint, as the layers of Fireworks are.
            [_, b'a'..=b'z', ..] if length > 256 => {
                draft.seal(Detail::Edits, &source.bytes(at + 8, length)?);
            }
            _ => {}
        }
        at += 12 + length;
    }
}

fn png_text(kind: &[u8], mut body: &[u8], draft: &mut Draft) -> Option<()> {
    let key = decode(take_text(&mut body)?).to_lowercase();
    let mut is_packed = kind == b"zTXt";
    if kind == b"iTXt" {
        is_packed = take_number(&mut body, 1)? != 0;
    }
    if kind != b"tEXt" {
        let _method = take_number(&mut body, 1)?;
    }
    if kind == b"iTXt" {
        let _language = take_text(&mut body)?;
        let _translated_key = take_text(&mut body)?;
    }
    let bytes = if is_packed {
        unpack(ZlibDecoder::new(body))?
    } else {
        body.to_vec()
    };
    let text = decode(&bytes);
    match key.as_str() {
        "xml:com.adobe.xmp" => xmp::read(&bytes, draft),
        "title" => draft.text(Field::Title, &text),
        "description" | "caption" => draft.text(Field::Description, &text),
        "comment" => draft.text(Field::Comment, &text),
        "author" | "artist" => draft.text(Field::Creator, &text),
        "copyright" => draft.text(Field::Rights, &text),
        "software" => draft.software(&text),
        "creation time" => draft.created = Some(Moment::parse(&text).or_else(|| mail_date(&text))?),
        "raw profile type exif" | "raw profile type app1" => {
            application_segment(&raw_profile(&text)?, draft);
        }
        "raw profile type xmp" => xmp::read(&raw_profile(&text)?, draft),
        "raw profile type iptc" | "raw profile type 8bim" => {
            let profile = raw_profile(&text)?;
            iptc::read_resources(&profile, draft);
            iptc::read(&profile, draft);
        }
        // Converters repeat what they know of the file under keys such as `date:modify`.
        _ if key.contains(':') || key.starts_with("raw profile type ic") => {}
        _ => draft.seal(Detail::Edits, &[key.as_bytes(), &bytes].concat()),
    }
    Some(())
}

fn mail_date(text: &str) -> Option<Moment> {
    let time = jiff::fmt::rfc2822::parse(text).ok()?;
    Moment::parse(&time.to_string())
}

/// ImageMagick's form: a name, a length, and then lines of hexadecimal digits.
fn raw_profile(text: &str) -> Option<Vec<u8>> {
    let lines = text.trim_start().lines().skip(2);
    hex::decode(lines.flat_map(str::split_whitespace).collect::<String>()).ok()
}

fn webp(source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    let mut at = 12;
    loop {
        let kind = source.array::<4>(at)?;
        let length = u64::from(u32::from_le_bytes(source.array(at + 4)?));
        match &kind {
            b"EXIF" => application_segment(&source.bytes(at + 8, length)?, draft),
            b"XMP " => xmp::read(&source.bytes(at + 8, length)?, draft),
            _ => {}
        }
        at += 8 + length.next_multiple_of(2);
    }
}

fn gif(source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    let palette = |[flags]: [u8; 1]| {
        if flags & 0x80 == 0 {
            0
        } else {
            6 << (flags & 7)
        }
    };
    let mut at: u64 = 13 + palette(source.array(10)?);
    loop {
        let introducer = source.array::<2>(at)?;
        at += match introducer {
            [b',', _] => 11 + palette(source.array(at + 9)?),
            [b'!', _] => 2,
            _ => return Some(()),
        };
        let start = at;
        let mut comment = Vec::new();
        loop {
            let length = big_endian(&source.array::<1>(at)?);
            if introducer == [b'!', 0xfe] {
                comment.extend(source.bytes(at + 1, length)?);
            }
            at += 1 + length;
            if length == 0 {
                break;
            }
        }
        draft.text(Field::Comment, &decode(&comment));
        // The packet is not cut into blocks. A trailer of 258 bytes leads a reader of blocks to its end.
        if introducer == [b'!', 0xff] && source.array(start) == Some(*b"\x0bXMP DataXMP") {
            let length = (at - start).checked_sub(12 + 258)?;
            xmp::read(&source.bytes(start + 12, length)?, draft);
        }
    }
}
