//! The directories of tags in a TIFF or a raw file. Only what is asked for is read.

use std::collections::HashSet;
use std::fs::File;
use std::io;

use image::metadata::Orientation;

use crate::content::picture::{read_range, undecodable};
use crate::model::PictureFault;

pub(crate) mod tag {
    pub const SUBFILE_TYPE: u16 = 254;
    pub const WIDTH: u16 = 256;
    pub const HEIGHT: u16 = 257;
    pub const BITS: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const PHOTOMETRIC: u16 = 262;
    pub const FILL_ORDER: u16 = 266;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const ORIENTATION: u16 = 274;
    pub const SAMPLES: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_LENGTHS: u16 = 279;
    pub const PLANAR: u16 = 284;
    pub const FAX_OPTIONS: u16 = 292;
    pub const PREDICTOR: u16 = 317;
    pub const PALETTE: u16 = 320;
    pub const TILE_WIDTH: u16 = 322;
    pub const TILE_HEIGHT: u16 = 323;
    pub const TILE_OFFSETS: u16 = 324;
    pub const TILE_LENGTHS: u16 = 325;
    pub const SUBDIRECTORIES: u16 = 330;
    pub const EXTRA_SAMPLES: u16 = 338;
    pub const SAMPLE_FORMAT: u16 = 339;
    pub const JPEG_TABLES: u16 = 347;
    pub const JPEG_OFFSET: u16 = 513;
    pub const JPEG_LENGTH: u16 = 514;
    pub const SUBSAMPLING: u16 = 530;
    pub const SENSOR_PATTERN: u16 = 33422;
    pub const PROFILE: u16 = 34675;
    pub const PHOTOSHOP_LAYERS: u16 = 37724;
    pub const DNG_VERSION: u16 = 50706;
    pub const SKETCHBOOK_LAYERS: u16 = 50784;
}

/// In all the directories of one file. A page has about twenty.
const MOST_ENTRIES: usize = 500_000;
const MOST_VALUE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Tiff<'a> {
    pub file: &'a File,
    /// Offsets count from here.
    base: u64,
    pub is_big_endian: bool,
    /// Of an offset: 4, or 8 in a BigTIFF.
    word_bytes: usize,
    first: u64,
}

pub(crate) struct Directory<'a> {
    pub tiff: Tiff<'a>,
    entries: Vec<Entry>,
    next: u64,
}

struct Entry {
    tag: u16,
    item_bytes: u64,
    count: u64,
    /// The items if they fit, or else their offset.
    word: [u8; 8],
}

impl<'a> Tiff<'a> {
    pub(crate) fn at(file: &'a File, base: u64) -> io::Result<Self> {
        const BIG: u64 = 43;
        let mut header = read_range(file, base, 16)?;
        header.resize(16, 0);
        let mut tiff = Self {
            file,
            base,
            is_big_endian: header[0] == b'M',
            word_bytes: 4,
            first: 0,
        };
        if tiff.number(&header[2..4]) == BIG {
            tiff.word_bytes = 8;
        }
        tiff.first = tiff.number(&header[tiff.word_bytes..][..tiff.word_bytes]);
        Ok(tiff)
    }

    fn number(&self, bytes: &[u8]) -> u64 {
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        if self.is_big_endian {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rev().fold(0, append)
        }
    }

    fn read(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let bytes = read_range(self.file, self.base.saturating_add(offset), length)?;
        if (bytes.len() as u64) < length {
            return Err(undecodable(PictureFault::CutShort));
        }
        Ok(bytes)
    }

    pub(crate) fn directory(&self, offset: u64) -> io::Result<Directory<'a>> {
        let word_bytes = self.word_bytes;
        let count_bytes = if word_bytes == 8 { 8 } else { 2 };
        let count = self.number(&self.read(offset, count_bytes)?);
        let entry_bytes = 4 + 2 * word_bytes;
        let length = count.min(u16::MAX.into()) as usize * entry_bytes;
        let bytes = self.read(offset + count_bytes, (length + word_bytes) as u64)?;
        let (entries, next) = bytes.split_at(length);
        let entries = entries.chunks_exact(entry_bytes).map(|entry| {
            let mut word = [0; 8];
            word[..word_bytes].copy_from_slice(&entry[4 + word_bytes..]);
            Entry {
                tag: self.number(&entry[..2]) as u16,
                item_bytes: match self.number(&entry[2..4]) {
                    3 | 8 => 2,
                    4 | 9 | 11 | 13 => 4,
                    5 | 10 | 12 | 16..=18 => 8,
                    _ => 1,
                },
                count: self.number(&entry[4..4 + word_bytes]),
                word,
            }
        });
        Ok(Directory {
            tiff: *self,
            entries: entries.collect(),
            next: self.number(next),
        })
    }

    /// At least one directory, and whether they are all that the file says it has.
    pub(crate) fn chain(&self) -> io::Result<(Vec<Directory<'a>>, bool)> {
        let mut chain = vec![self.directory(self.first)?];
        let mut seen = HashSet::from([0, self.first]);
        let mut entries = 0;
        while let Some(last) = chain.last()
            && seen.insert(last.next)
        {
            entries += last.entries.len() + 1;
            if entries > MOST_ENTRIES {
                return Err(undecodable(PictureFault::UnknownVariety));
            }
            let Ok(next) = self.directory(last.next) else {
                return Ok((chain, false));
            };
            chain.push(next);
        }
        Ok((chain, true))
    }
}

impl Directory<'_> {
    fn entry(&self, tag: u16) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.tag == tag)
    }

    pub(crate) fn has(&self, tag: u16) -> bool {
        self.entry(tag).is_some()
    }

    pub(crate) fn bytes(&self, tag: u16) -> Option<Vec<u8>> {
        let entry = self.entry(tag)?;
        let length = entry.count.saturating_mul(entry.item_bytes);
        let word = &entry.word[..self.tiff.word_bytes];
        if length <= word.len() as u64 {
            Some(word[..length as usize].to_vec())
        } else if length <= MOST_VALUE_BYTES {
            self.tiff.read(self.tiff.number(word), length).ok()
        } else {
            None
        }
    }

    /// None if the tag is missing or cannot be read.
    pub(crate) fn numbers(&self, tag: u16) -> Vec<u64> {
        let (Some(entry), Some(bytes)) = (self.entry(tag), self.bytes(tag)) else {
            return Vec::new();
        };
        let items = bytes.chunks_exact(entry.item_bytes as usize);
        items.map(|item| self.tiff.number(item)).collect()
    }

    pub(crate) fn number(&self, tag: u16) -> Option<u32> {
        self.numbers(tag).first()?.to_owned().try_into().ok()
    }

    pub(crate) fn size(&self) -> Option<[u32; 2]> {
        let size = [self.number(tag::WIDTH)?, self.number(tag::HEIGHT)?];
        (!size.contains(&0)).then_some(size)
    }

    pub(crate) fn orientation(&self) -> Orientation {
        self.number(tag::ORIENTATION)
            .and_then(|number| Orientation::from_exif(number.try_into().ok()?))
            .unwrap_or(Orientation::NoTransforms)
    }

    /// Neither a smaller copy of another picture nor a mask for one.
    pub(crate) fn is_page(&self) -> bool {
        self.number(tag::SUBFILE_TYPE).unwrap_or(0) & 0b101 == 0
    }

    /// The offset and length of each strip or tile.
    pub(crate) fn pieces(&self) -> Vec<(u64, u64)> {
        let (offsets, lengths) = if self.has(tag::TILE_OFFSETS) {
            (tag::TILE_OFFSETS, tag::TILE_LENGTHS)
        } else {
            (tag::STRIP_OFFSETS, tag::STRIP_LENGTHS)
        };
        self.numbers(offsets)
            .into_iter()
            .zip(self.numbers(lengths))
            .collect()
    }
}
