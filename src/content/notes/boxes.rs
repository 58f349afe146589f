//! The formats that are made of ISO boxes: HEIC, AVIF, JPEG XL and Canon's CR3.

use std::io::{Read, Seek};

use brotli_decompressor::Decompressor;
use foldhash::HashMap;

use super::exif::{self, Directory};
use super::source::{Source, big_endian, take_number, take_text, unpack};
use super::{Draft, xmp};
use crate::model::Detail;

const CANON: u128 = 0x85c0b687_820f_11e0_8111_f4ce462b6a48;
const XMP: u128 = 0xbe7acfcb_97a9_42e8_9c71_999491e3afac;
/// Among its neighbours.
const MOST_BOXES: usize = 1 << 16;
/// Of the packed blocks of a JPEG XL, each of which may grow to the largest size.
const MOST_PACKED: usize = 8;

/// Where the contents of a box are.
#[derive(Clone, Copy)]
struct Span {
    kind: [u8; 4],
    start: u64,
    end: u64,
}

impl Span {
    fn after(self, skipped: u64) -> Self {
        let start = self.start.saturating_add(skipped).min(self.end);
        Self { start, ..self }
    }

    fn bytes(self, source: &mut Source<impl Read + Seek>) -> Option<Vec<u8>> {
        source.bytes(self.start, self.end - self.start)
    }

    fn children(self, source: &mut Source<impl Read + Seek>) -> Vec<Self> {
        let mut found = Vec::new();
        let mut at = self.start;
        while at < self.end
            && found.len() < MOST_BOXES
            && let Some(child) = Self::at(at, source)
        {
            at = child.end;
            found.push(child);
        }
        found
    }

    fn at(at: u64, source: &mut Source<impl Read + Seek>) -> Option<Self> {
        let [_, _, _, _, kind @ ..] = source.array::<8>(at)?;
        let (header, size) = match big_endian(&source.array::<4>(at)?) {
            0 => (8, u64::MAX - at),
            1 => (16, big_endian(&source.array::<8>(at + 8)?)),
            size => (8, size),
        };
        let end = at.checked_add(size)?;
        (size >= header).then_some(Self {
            kind,
            start: at + header,
            end,
        })
    }

    fn uuid(self, source: &mut Source<impl Read + Seek>) -> Option<u128> {
        let uuid = source.array(self.start).filter(|_| self.kind == *b"uuid");
        uuid.map(u128::from_be_bytes)
    }
}

pub(super) fn read(source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    let whole = Span {
        kind: [0; 4],
        start: 0,
        end: u64::MAX,
    };
    let mut packed = 0;
    for span in whole.children(source) {
        match &span.kind {
            b"meta" => items(span.after(4), source, draft)?,
            b"moov" => canon(span, source, draft)?,
            b"uuid" if span.uuid(source) == Some(XMP) => {
                xmp::read(&span.after(16).bytes(source)?, draft);
            }
            b"Exif" | b"xml " => block(&span.kind, &span.bytes(source)?, draft),
            b"brob" => {
                let kind = source.array::<4>(span.start)?;
                if matches!(&kind, b"Exif" | b"xml ") {
                    let bytes = span.after(4).bytes(source)?;
                    packed += 1;
                    let unpacked = || unpack(Decompressor::new(&bytes[..], 4096));
                    match (packed <= MOST_PACKED).then(unpacked).flatten() {
                        Some(bytes) => block(&kind, &bytes, draft),
                        None => draft.seal(Detail::Edits, &bytes),
                    }
                }
            }
            _ => {}
        }
    }
    Some(())
}

fn block(kind: &[u8], mut bytes: &[u8], draft: &mut Draft) {
    if kind != b"Exif" {
        xmp::read(bytes, draft);
    } else if let Some(skipped) = take_number(&mut bytes, 4)
        && let Some(block) = bytes.get(skipped as usize..)
    {
        exif::read_block(block, Directory::Main, draft);
    }
}

/// A CR3 has a small TIFF for each of EXIF's directories.
fn canon(movie: Span, source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    for span in movie.children(source) {
        if span.uuid(source) != Some(CANON) {
            continue;
        }
        for part in span.after(16).children(source) {
            match &part.kind {
                b"CMT1" | b"CMT2" => exif::read_block(&part.bytes(source)?, Directory::Main, draft),
                b"CMT3" => draft.notes.has_maker_note = true,
                b"CMT4" => exif::read_block(&part.bytes(source)?, Directory::Place, draft),
                _ => {}
            }
        }
    }
    Some(())
}

/// One table says what each item of a HEIC or AVIF is, and another where its pieces are.
fn items(meta: Span, source: &mut Source<impl Read + Seek>, draft: &mut Draft) -> Option<()> {
    let parts = meta.children(source);
    let part = |kind: &[u8; 4]| parts.iter().find(|part| part.kind == *kind).copied();
    let kinds = part(b"iinf")?;
    let [version] = source.array(kinds.start)?;
    let mut wanted = HashMap::default();
    for entry in kinds
        .after(if version == 0 { 6 } else { 8 })
        .children(source)
    {
        wanted.extend(metadata_item(&entry.bytes(source)?));
    }
    let table = part(b"iloc")?.bytes(source)?;
    let table = &mut &table[..];
    let version = take_number(table, 4)? >> 24;
    let sizes = take_number(table, 2)? as usize;
    let [offset_size, length_size, base_size, index_size] =
        [12, 8, 4, 0].map(|by| sizes >> by & 15);
    let id_size = if version < 2 { 2 } else { 4 };
    for _ in 0..take_number(table, id_size)? {
        let kind = wanted.remove(&take_number(table, id_size)?);
        let is_inline = version > 0 && take_number(table, 2)? & 15 == 1;
        let _file = take_number(table, 2)?;
        let mut base = take_number(table, base_size)?;
        if is_inline {
            base = base.checked_add(part(b"idat")?.start)?;
        }
        let pieces = take_number(table, 2)? as usize;
        let index_size = if version > 0 { index_size } else { 0 };
        let mut list = table.split_off(..pieces * (index_size + offset_size + length_size))?;
        let Some(kind) = kind else { continue };
        let mut bytes = Vec::new();
        for _ in 0..pieces {
            let _index = take_number(&mut list, index_size)?;
            let start = base.checked_add(take_number(&mut list, offset_size)?)?;
            bytes.extend(source.bytes(start, take_number(&mut list, length_size)?)?);
        }
        block(kind, &bytes, draft);
    }
    Some(())
}

fn metadata_item(mut entry: &[u8]) -> Option<(u64, &'static [u8])> {
    let version = take_number(&mut entry, 4)? >> 24;
    let id = take_number(&mut entry, if version < 3 { 2 } else { 4 })?;
    let _protection = take_number(&mut entry, 2)?;
    match entry.split_off(..4)? {
        b"Exif" => Some((id, b"Exif")),
        b"mime" => {
            let _name = take_text(&mut entry)?;
            entry
                .starts_with(b"application/rdf+xml")
                .then_some((id, b"xml "))
        }
        _ => None,
    }
}
