//! EXIF, in a block of its own or as the directories of a TIFF or raw file. Those may lie anywhere
//! in a large file, so only the entries that are wanted are read.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek};

use super::field::Field;
use super::moment::Moment;
use super::source::{Source, big_endian};
use super::{Draft, decode, iptc, xmp};
use crate::model::Detail;

const EXIF_DIRECTORY: u16 = 0x8769;
const PLACE_DIRECTORY: u16 = 0x8825;
const MAKER_NOTE: u16 = 0x927c;
const USER_COMMENT: u16 = 0x9286;
const SOFTWARE: [u16; 2] = [0x0131, 0x000b];
const RATING: u16 = 0x4746;
const SENSITIVITY: u16 = 0x8827;
const UNIQUE_ID: u16 = 0xa420;
const XMP: u16 = 0x02bc;
const IPTC: u16 = 0x83bb;
const PHOTOSHOP_RESOURCES: u16 = 0x8649;
const PHOTOSHOP_LAYERS: u16 = 0x935c;
const APPLE_LIVE_PHOTO: u16 = 0x11;
/// The tags of a time, of its fraction of a second, and of its zone.
const TAKEN: [u16; 3] = [0x9003, 0x9291, 0x9011];
const DIGITISED: [u16; 3] = [0x9004, 0x9292, 0x9012];
const WRITTEN: [u16; 3] = [0x0132, 0x9290, 0x9010];
const TEXTS: [(u16, Field); 7] = [
    (0x010e, Field::Description),
    (0x010f, Field::Make),
    (0x0110, Field::Model),
    (0x013b, Field::Creator),
    (0x8298, Field::Rights),
    (0xa434, Field::Lens),
    (0xa436, Field::Title),
];
/// What Windows Explorer writes, in UTF-16.
const WINDOWS_TEXTS: [(u16, Field); 5] = [
    (0x9c9b, Field::Title),
    (0x9c9c, Field::Comment),
    (0x9c9d, Field::Creator),
    (0x9c9e, Field::Keyword),
    (0x9c9f, Field::Headline),
];
const FRACTIONS: [(u16, Field); 3] = [
    (0x829a, Field::ExposureTime),
    (0x829d, Field::FNumber),
    (0x920a, Field::FocalLength),
];

/// What a block's first directory is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Directory {
    Main,
    Place,
}

/// Where each tag's value is, and its length.
type Entries = BTreeMap<u16, (u64, u64)>;

struct Tiff<'a, R> {
    source: &'a mut Source<R>,
    is_little_endian: bool,
    /// Of an offset or a count: 4, or 8 in a BigTIFF.
    width: u64,
}

pub(super) fn read_block(block: &[u8], first: Directory, draft: &mut Draft) {
    let block = block.strip_prefix(b"Exif\0\0").unwrap_or(block);
    read(&mut Source::new(Cursor::new(block)), first, draft);
}

pub(super) fn read(
    source: &mut Source<impl Read + Seek>,
    first: Directory,
    draft: &mut Draft,
) -> Option<()> {
    // Raw formats put numbers of their own where a TIFF has 42.
    let (is_little_endian, width) = match source.array::<4>(0)? {
        [b'I', b'I', 43, 0] => (true, 8),
        [b'M', b'M', 0, 43] => (false, 8),
        [b'I', b'I', ..] => (true, 4),
        [b'M', b'M', ..] => (false, 4),
        _ => return None,
    };
    let mut tiff = Tiff {
        source,
        is_little_endian,
        width,
    };
    let start = tiff.number_at(width, width)?;
    let mut entries = tiff.entries(start);
    if first == Directory::Place {
        return tiff.place(&entries, draft);
    }
    if let Some(start) = tiff.number(&entries, PLACE_DIRECTORY) {
        let place = tiff.entries(start);
        tiff.place(&place, draft);
    }
    if let Some(start) = tiff.number(&entries, EXIF_DIRECTORY) {
        entries.extend(tiff.entries(start));
    }
    tiff.shot(&entries, draft);
    tiff.words(&entries, draft);
    tiff.blocks(&entries, draft);
    Some(())
}

impl<R: Read + Seek> Tiff<'_, R> {
    fn number_at(&mut self, at: u64, length: u64) -> Option<u64> {
        let mut bytes = self.source.bytes(at, length)?;
        if self.is_little_endian {
            bytes.reverse();
        }
        Some(big_endian(&bytes))
    }

    /// As many as can be read.
    fn entries(&mut self, start: u64) -> Entries {
        let mut entries = Entries::new();
        let count_width = if self.width == 8 { 8 } else { 2 };
        let count = self.number_at(start, count_width).unwrap_or(0);
        for index in 0..count.min(u16::MAX.into()) {
            let at = start + count_width + index * (4 + 2 * self.width);
            let Some((tag, value)) = self.entry(at) else {
                break;
            };
            entries.insert(tag, value);
        }
        entries
    }

    fn entry(&mut self, at: u64) -> Option<(u16, (u64, u64))> {
        let tag = self.number_at(at, 2)? as u16;
        let unit = match self.number_at(at + 2, 2)? {
            3 | 8 => 2,
            4 | 9 | 11 | 13 => 4,
            5 | 10 | 12 | 16..=18 => 8,
            _ => 1,
        };
        let length = self.number_at(at + 4, self.width)?.saturating_mul(unit);
        let mut start = at + 4 + self.width;
        if length > self.width {
            start = self.number_at(start, self.width)?;
        }
        Some((tag, (start, length)))
    }

    fn bytes(&mut self, entries: &Entries, tag: u16) -> Option<Vec<u8>> {
        let &(start, length) = entries.get(&tag)?;
        self.source.bytes(start, length)
    }

    fn text(&mut self, entries: &Entries, tag: u16) -> Option<String> {
        let bytes = self.bytes(entries, tag)?;
        let text = decode(bytes.split(|&byte| byte == 0).next()?);
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn number(&mut self, entries: &Entries, tag: u16) -> Option<u64> {
        let &(start, length) = entries.get(&tag)?;
        self.number_at(start, Some(length).filter(|&it| it <= self.width)?)
    }

    fn fraction(&mut self, entries: &Entries, tag: u16, index: u64) -> Option<[u64; 2]> {
        let &(start, _) = entries.get(&tag).filter(|(_, length)| index < length / 8)?;
        let at = start.checked_add(8 * index)?;
        let fraction = [self.number_at(at, 4)?, self.number_at(at + 4, 4)?];
        (fraction[1] != 0).then_some(fraction)
    }

    fn real(&mut self, entries: &Entries, tag: u16, index: u64) -> Option<f64> {
        let [above, below] = self.fraction(entries, tag, index)?;
        Some(above as f64 / below as f64)
    }

    fn moment(&mut self, entries: &Entries, [time, fraction, zone]: [u16; 3]) -> Option<Moment> {
        let mut text = self.text(entries, time)?;
        if let Some(digits) = self.text(entries, fraction)
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            text = format!("{text}.{digits}");
        }
        Moment::parse(&(text + &self.text(entries, zone).unwrap_or_default()))
    }

    /// The tag before an angle's names its hemisphere.
    fn angle(&mut self, entries: &Entries, tag: u16) -> Option<f64> {
        let degrees = self.real(entries, tag, 0)?
            + self.real(entries, tag, 1).unwrap_or(0.0) / 60.0
            + self.real(entries, tag, 2).unwrap_or(0.0) / 3600.0;
        let is_negative = matches!(self.text(entries, tag - 1).as_deref(), Some("S" | "W"));
        Some(if is_negative { -degrees } else { degrees })
    }

    fn place(&mut self, entries: &Entries, draft: &mut Draft) -> Option<()> {
        let sign = if self.number(entries, 5) == Some(1) {
            -1.0
        } else {
            1.0
        };
        let altitude = self.real(entries, 6, 0).map(|metres| sign * metres);
        draft.place(self.angle(entries, 2)?, self.angle(entries, 4)?, altitude);
        Some(())
    }

    fn shot(&mut self, entries: &Entries, draft: &mut Draft) {
        draft.taken(self.moment(entries, TAKEN));
        draft.digitised = self.moment(entries, DIGITISED).or(draft.digitised.take());
        draft.notes.written = self.moment(entries, WRITTEN).or(draft.notes.written.take());
        for (tag, field) in FRACTIONS {
            if let Some([above, below]) = self.fraction(entries, tag, 0) {
                draft.text(field, &format!("{above}/{below}"));
            }
        }
        if let Some(sensitivity) = self.number(entries, SENSITIVITY) {
            draft.text(Field::Sensitivity, &sensitivity.to_string());
        }
        draft.notes.unique_id = self.text(entries, UNIQUE_ID);
        if let Some(&(start, _)) = entries.get(&MAKER_NOTE) {
            draft.notes.has_maker_note = true;
            if self.source.array(start) == Some(*b"Apple iOS\0") {
                draft.notes.live_photo = self.bytes(entries, MAKER_NOTE).and_then(live_photo);
            }
        }
    }

    fn words(&mut self, entries: &Entries, draft: &mut Draft) {
        for (tag, field) in TEXTS {
            draft.text(field, &self.text(entries, tag).unwrap_or_default());
        }
        for tag in SOFTWARE {
            draft.software(&self.text(entries, tag).unwrap_or_default());
        }
        for (tag, field) in WINDOWS_TEXTS {
            let text = utf16(&self.bytes(entries, tag).unwrap_or_default(), true);
            let is_list = matches!(field, Field::Keyword | Field::Creator);
            for item in text.split(|c| is_list && c == ';') {
                draft.text(field, item);
            }
        }
        if let Some(comment) = self.bytes(entries, USER_COMMENT) {
            let text = match comment.split_at_checked(8) {
                Some((b"UNICODE\0", text)) => utf16(text, self.is_little_endian),
                Some(([.., 0] | b"ASCII   ", text)) => decode(text),
                _ => decode(&comment),
            };
            draft.text(Field::Comment, &text);
        }
        draft.rating(self.number(entries, RATING).unwrap_or(0) as f64);
    }

    fn blocks(&mut self, entries: &Entries, draft: &mut Draft) {
        xmp::read(&self.bytes(entries, XMP).unwrap_or_default(), draft);
        iptc::read(&self.bytes(entries, IPTC).unwrap_or_default(), draft);
        iptc::read_resources(
            &self.bytes(entries, PHOTOSHOP_RESOURCES).unwrap_or_default(),
            draft,
        );
        // Layers are as large as pictures, so their length has to stand for them.
        if let Some((_, length)) = entries.get(&PHOTOSHOP_LAYERS) {
            draft.seal(Detail::Edits, &length.to_le_bytes());
        }
    }
}

/// Apple's maker note is a directory behind a header, and counts its offsets from that header.
fn live_photo(note: Vec<u8>) -> Option<String> {
    let mut tiff = Tiff {
        source: &mut Source::new(Cursor::new(&note[..])),
        is_little_endian: false,
        width: 4,
    };
    let entries = tiff.entries(14);
    tiff.text(&entries, APPLE_LIVE_PHOTO)
}

/// Writers disagree on the byte order. In most scripts the zeros of spaces and digits show it.
fn utf16(bytes: &[u8], is_little_endian: bool) -> String {
    let (pairs, _) = bytes.as_chunks::<2>();
    let zeros = |at: usize| pairs.iter().filter(|pair| pair[at] == 0).count();
    let is_little_endian = match zeros(0).abs_diff(zeros(1)) {
        0 | 1 => is_little_endian,
        _ => zeros(1) > zeros(0),
    };
    let unit = if is_little_endian {
        u16::from_le_bytes
    } else {
        u16::from_be_bytes
    };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).replace('\u{feff}', "")
}
