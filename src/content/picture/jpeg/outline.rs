//! A JPEG's segments and scans, found by their markers without decoding anything.

use std::borrow::Cow;
use std::ops::Range;

use crate::content::picture::Compression;

const LOSSLESS_FRAME: u8 = 0xC3;
const PROGRESSIVE_FRAME: u8 = 0xC2;
const HUFFMAN_TABLES: u8 = 0xC4;
const FIRST_RESTART: u8 = 0xD0;
const START: u8 = 0xD8;
const END: u8 = 0xD9;
const SCAN: u8 = 0xDA;
const STEPS: u8 = 0xDB;

/// Put after each progressive scan. The decoder makes up the rest of one that ends early, but then
/// it has read into this.
pub(super) const TRIPWIRE: [u8; 128] = [0x55; 128];

/// For each place in a block, row by row, its place in the file.
#[rustfmt::skip]
const ZIGZAG: [usize; 64] = [
     0,  1,  5,  6, 14, 15, 27, 28,
     2,  4,  7, 13, 16, 26, 29, 42,
     3,  8, 12, 17, 25, 30, 41, 43,
     9, 11, 18, 24, 31, 40, 44, 53,
    10, 19, 23, 32, 39, 45, 52, 54,
    20, 22, 33, 38, 46, 51, 55, 60,
    21, 34, 37, 47, 50, 56, 59, 61,
    35, 36, 48, 49, 57, 58, 62, 63,
];

pub(super) struct Segment<'a> {
    pub marker: u8,
    /// Where `body` begins in the file.
    pub offset: usize,
    pub body: &'a [u8],
    /// With its marker, and with its data if it is a scan.
    span: Range<usize>,
}

pub(super) struct Outline<'a> {
    pub segments: Vec<Segment<'a>>,
    /// Where the last scan ends.
    pub end: usize,
    /// Restart markers or whole scans are missing.
    pub has_lost_part: bool,
}

/// The picture alone, with nothing between its segments and with an end marker.
pub(super) struct Tidy<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// Where the first scan begins.
    pub data_start: usize,
    pub tripwires: usize,
    /// Zeros are how a plain area is written, so they prove nothing.
    pub plain_is_zeros: bool,
}

fn is_frame(marker: u8) -> bool {
    matches!(marker, 0xC0..=0xC3 | 0xC5..=0xC7 | 0xC9..=0xCB | 0xCD..=0xCF)
}

/// The place of the next marker, and which it is.
fn next_marker(bytes: &[u8], mut from: usize) -> Option<(usize, u8)> {
    loop {
        let place = from + memchr::memchr(0xFF, bytes.get(from..)?)?;
        match *bytes.get(place + 1)? {
            0 | 0xFF => from = place + 1,
            marker => return Some((place, marker)),
        }
    }
}

impl<'a> Outline<'a> {
    pub(super) fn of(bytes: &'a [u8]) -> Self {
        let mut outline = Self {
            segments: Vec::new(),
            end: 2,
            has_lost_part: false,
        };
        // Counted in coefficients of a block of each component, and known from the frame on.
        let mut awaited = usize::MAX;
        let mut is_progressive = false;
        let mut from = 2;
        while let Some((place, marker)) = next_marker(bytes, from) {
            if marker == END {
                break;
            }
            from = place + 2;
            if matches!(marker, ..0xC0 | FIRST_RESTART..=START) {
                continue;
            }
            let Some(body) = body_at(bytes, from) else {
                break;
            };
            let offset = from + 2;
            from = offset + body.len();
            if is_frame(marker) {
                awaited = 64 * usize::from(body.get(5).copied().unwrap_or(1));
                is_progressive = marker == PROGRESSIVE_FRAME;
            } else if marker == SCAN {
                from = outline.end_of_data(bytes, from);
                awaited = awaited.saturating_sub(finished_by(body, is_progressive));
            }
            outline.end = from;
            outline.segments.push(Segment {
                marker,
                offset,
                body,
                span: place..from,
            });
            if awaited == 0 {
                return outline;
            }
        }
        outline.has_lost_part = true;
        outline
    }

    fn end_of_data(&mut self, bytes: &[u8], mut from: usize) -> usize {
        let mut expected = 0;
        while let Some((place, marker)) = next_marker(bytes, from) {
            if !(FIRST_RESTART..START).contains(&marker) {
                return place;
            }
            self.has_lost_part |= marker - FIRST_RESTART != expected;
            expected = (expected + 1) % 8;
            from = place + 2;
        }
        // Half of an end marker is no data.
        bytes.len() - usize::from(from < bytes.len() && bytes.ends_with(&[0xFF]))
    }

    /// A baseline file is copied only if it has one of the slight faults that a strict decoder refuses.
    pub(super) fn tidied(&self, bytes: &'a [u8]) -> Tidy<'a> {
        let length: usize = self.segments.iter().map(|segment| segment.span.len()).sum();
        let is_tidy = length + 2 == self.end && bytes[self.end..].starts_with(&[0xFF, END]);
        let is_progressive = self.bodies(PROGRESSIVE_FRAME).next().is_some();
        let bytes = if is_tidy && !is_progressive {
            Cow::Borrowed(&bytes[..self.end + 2])
        } else {
            let mut tidy = Vec::with_capacity(length + 2048);
            tidy.extend([0xFF, START]);
            for segment in &self.segments {
                tidy.extend_from_slice(&bytes[segment.span.clone()]);
                if is_progressive && segment.marker == SCAN {
                    tidy.extend(TRIPWIRE);
                }
            }
            tidy.extend([0xFF, END]);
            Cow::Owned(tidy)
        };
        let headers = self
            .segments
            .iter()
            .take_while(|segment| segment.marker != SCAN);
        Tidy {
            bytes,
            data_start: 2 + headers.map(|segment| segment.span.len()).sum::<usize>(),
            tripwires: if is_progressive {
                self.bodies(SCAN).count()
            } else {
                0
            },
            plain_is_zeros: self.plain_is_zeros(),
        }
    }

    fn bodies(&self, marker: u8) -> impl Iterator<Item = &'a [u8]> {
        let segments = self.segments.iter();
        segments.filter_map(move |segment| (segment.marker == marker).then_some(segment.body))
    }

    pub(super) fn has_scan(&self) -> bool {
        self.bodies(SCAN).next().is_some()
    }

    fn frame(&self) -> Option<&Segment<'a>> {
        self.segments
            .iter()
            .find(|segment| is_frame(segment.marker))
    }

    /// Whether the code of all zeros means "no change" and "end of block" in every table. With any
    /// other meaning, a run of zeros is a pattern or a slope that no picture has.
    fn plain_is_zeros(&self) -> bool {
        if self
            .frame()
            .is_none_or(|frame| frame.marker >= PROGRESSIVE_FRAME)
        {
            return true;
        }
        for mut tables in self.bodies(HUFFMAN_TABLES) {
            while let Some((header, rest)) = tables.split_at_checked(17) {
                if rest.first() != Some(&0) {
                    return false;
                }
                let count = header[1..].iter().map(|&codes| usize::from(codes)).sum();
                tables = rest.get(count..).unwrap_or_default();
            }
        }
        true
    }

    pub(super) fn size_if_lossy(&self) -> Option<[u32; 2]> {
        let frame = self
            .frame()
            .filter(|frame| frame.marker <= PROGRESSIVE_FRAME)?;
        let [8, a, b, c, d] = *frame.body.first_chunk()? else {
            return None;
        };
        let size = [[c, d], [a, b]].map(|side| u16::from_be_bytes(side).into());
        (!size.contains(&0)).then_some(size)
    }

    pub(super) fn compression(&self) -> Option<Compression> {
        let frame = self.frame()?;
        if frame.marker == LOSSLESS_FRAME {
            return Some(Compression::Exact {
                bits: *frame.body.first()?,
            });
        }
        let (components, _) = frame.body.get(6..)?.as_chunks::<3>();
        let &[_, sampling, table] = components.first()?;
        Some(Compression::Steps {
            steps: self.steps(table)?,
            has_coarse_colour: components.iter().any(|other| other[1] != sampling),
        })
    }

    fn steps(&self, table: u8) -> Option<Vec<u16>> {
        let mut found = None;
        for segment in self
            .segments
            .iter()
            .take_while(|segment| segment.marker != SCAN)
        {
            let mut tables = if segment.marker == STEPS {
                segment.body
            } else {
                &[]
            };
            while let Some((&header, rest)) = tables.split_first() {
                let is_wide = header >> 4 != 0;
                let (steps, rest) = rest.split_at_checked(if is_wide { 128 } else { 64 })?;
                if header & 15 == table {
                    found = Some(ZIGZAG.map(|place| match is_wide {
                        true => u16::from_be_bytes([steps[2 * place], steps[2 * place + 1]]),
                        false => steps[place].into(),
                    }));
                }
                tables = rest;
            }
        }
        found.map(Vec::from)
    }
}

/// What follows a length that counts itself.
fn body_at(bytes: &[u8], place: usize) -> Option<&[u8]> {
    let length = u16::from_be_bytes(*bytes.get(place..)?.first_chunk()?);
    bytes.get(place + 2..place + usize::from(length))
}

/// How many coefficients a scan with this header gives their last bit.
fn finished_by(header: &[u8], is_progressive: bool) -> usize {
    let &[components, .., first, last, bits] = header else {
        return 0;
    };
    let each = if !is_progressive {
        64
    } else if bits & 15 == 0 {
        usize::from(last.saturating_sub(first)) + 1
    } else {
        0
    };
    each * usize::from(components)
}
