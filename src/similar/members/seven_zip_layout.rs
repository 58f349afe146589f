//! An account of the bytes of a 7z, laid out as in 7-Zip's 7zFormat.txt.
//!
//! The crate that reads the members passes over gaps and unknown properties, and reserves memory for
//! as many members as a header claims. So the header is gone through here first.

use std::io::{self, Read, Seek, SeekFrom};

use lzma_rust2::{Lzma2Reader, LzmaReader};
use sevenz_rust2::{EncoderMethod, SIGNATURE_HEADER_SIZE};

use super::{Reader, check_padding, read_padding, unreadable};
use crate::model::ArchiveFault;

const MOST_HEADER_BYTES: u64 = 128 << 20;
const MOST_MEMBERS: u64 = 1_000_000;
/// 7-Zip's longest chain is BCJ2 with three compressors and a cipher for each of its four streams.
const MOST_CODERS: u64 = 8;

const END: u8 = 0x00;
const HEADER: u8 = 0x01;
const MAIN_STREAMS: u8 = 0x04;
const FILES: u8 = 0x05;
const PACK_INFO: u8 = 0x06;
const UNPACK_INFO: u8 = 0x07;
const SUBSTREAMS: u8 = 0x08;
const SIZES: u8 = 0x09;
const CHECKSUMS: u8 = 0x0a;
const BLOCKS: u8 = 0x0b;
const UNPACKED_SIZES: u8 = 0x0c;
const MEMBER_COUNTS: u8 = 0x0d;
const EMPTY_STREAM: u8 = 0x0e;
const EMPTY_FILE: u8 = 0x0f;
/// The dates lie between these two.
const NAMES: u8 = 0x11;
const ATTRIBUTES: u8 = 0x15;
const COMMENT: u8 = 0x16;
const PACKED_HEADER: u8 = 0x17;
const PADDING: u8 = 0x19;

type Result<T> = std::result::Result<T, ArchiveFault>;

/// The members' streams, the header's own stream and the header must follow one another without a gap.
/// Says whether there is a header: an empty archive has none.
pub(super) fn check(reader: &mut Reader) -> io::Result<bool> {
    let mut start = [0; SIGNATURE_HEADER_SIZE as usize];
    reader.read_exact(&mut start)?;
    if crc(&start[12..]) != little_endian(&start[8..12]) {
        return Err(ArchiveFault::BadChecksum.into());
    }
    let mut streams_end = little_endian(&start[12..20]);
    let mut header = read_header(reader, streams_end, little_endian(&start[20..28]))?;
    if crc(&header) != little_endian(&start[28..]) {
        return Err(ArchiveFault::BadChecksum.into());
    }
    read_padding(&mut *reader)?;
    let mut fields = Fields(&header);
    if fields.skip_if(PACKED_HEADER) {
        let streams = fields.streams()?;
        if streams.start.checked_add(streams.packed_size) != Some(streams_end)
            || !fields.0.is_empty()
        {
            return Err(ArchiveFault::Unlisted.into());
        }
        streams_end = streams.start;
        let packed = read_header(reader, streams.start, streams.packed_size)?;
        header = unpack_header(&packed, &streams)?;
    }
    let streams = Fields(&header).header()?;
    if streams.start != 0 || streams.packed_size != streams_end {
        return Err(ArchiveFault::Unlisted.into());
    }
    Ok(!header.is_empty())
}

fn read_header(reader: &mut Reader, offset: u64, size: u64) -> io::Result<Vec<u8>> {
    let start = offset.saturating_add(SIGNATURE_HEADER_SIZE);
    if start.saturating_add(size) > reader.seek(SeekFrom::End(0))? {
        return Err(ArchiveFault::CutShort.into());
    }
    let mut header = vec![0; header_size(size)?];
    reader.seek(SeekFrom::Start(start))?;
    reader.read_exact(&mut header)?;
    Ok(header)
}

fn header_size(size: u64) -> Result<usize> {
    if size > MOST_HEADER_BYTES {
        return Err(long_list());
    }
    Ok(size as usize)
}

fn long_list() -> ArchiveFault {
    ArchiveFault::LongList {
        most_members: MOST_MEMBERS,
        most_bytes: MOST_HEADER_BYTES,
    }
}

fn unpack_header(packed: &[u8], streams: &Streams) -> io::Result<Vec<u8>> {
    let size = streams.unpacked_size;
    let window = header_size(size)?.max(4096) as u32;
    let decoder: Box<dyn Read> = match streams.coders[..] {
        [(EncoderMethod::ID_COPY, _)] => Box::new(packed),
        [(EncoderMethod::ID_LZMA2, _)] => Box::new(Lzma2Reader::new(packed, window, None)),
        [(EncoderMethod::ID_LZMA, &[properties, ..])] => Box::new(LzmaReader::new_with_props(
            packed, size, properties, window, None,
        )?),
        _ => return Err(ArchiveFault::UnknownFormat.into()),
    };
    let mut header = Vec::new();
    let read = decoder.take(size).read_to_end(&mut header);
    read.map_err(unreadable)?;
    Ok(header)
}

#[derive(Default)]
struct Streams<'a> {
    start: u64,
    packed_size: u64,
    unpacked_size: u64,
    /// The method and the properties of each coder of the last block.
    coders: Vec<(&'a [u8], &'a [u8])>,
}

/// What is left of a header.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn header(mut self) -> Result<Streams<'a>> {
        let mut streams = Streams::default();
        if self.0.is_empty() {
            return Ok(streams);
        }
        self.expect(HEADER)?;
        if self.skip_if(MAIN_STREAMS) {
            streams = self.streams()?;
        }
        if self.skip_if(FILES) {
            self.count()?;
            while !self.skip_if(END) {
                let kind = self.byte()?;
                let value = self.sized()?;
                match kind {
                    EMPTY_STREAM | EMPTY_FILE | NAMES..=ATTRIBUTES => {}
                    PADDING => check_padding(value)?,
                    COMMENT => return Err(ArchiveFault::Comment),
                    _ => return Err(ArchiveFault::Attributes),
                }
            }
        }
        self.expect(END)?;
        check_padding(self.0)?;
        Ok(streams)
    }

    fn streams(&mut self) -> Result<Streams<'a>> {
        let mut streams = Streams::default();
        let mut packed_streams = 0;
        if self.skip_if(PACK_INFO) {
            streams.start = self.number()?;
            packed_streams = self.count()?;
            self.expect(SIZES)?;
            streams.packed_size = self.sum(packed_streams)?;
            self.checksums(packed_streams)?;
            self.expect(END)?;
        }
        let mut used_streams = 0;
        let mut has_checksum = Vec::new();
        if self.skip_if(UNPACK_INFO) {
            self.expect(BLOCKS)?;
            let blocks = self.count()?;
            self.expect(0)?;
            let mut coders = 0;
            for _ in 0..blocks {
                used_streams += self.block(&mut streams.coders)?;
                coders += streams.coders.len() as u64;
            }
            self.expect(UNPACKED_SIZES)?;
            streams.unpacked_size = self.sum(coders)?;
            has_checksum = self.checksums(blocks)?;
            self.expect(END)?;
        }
        if used_streams != packed_streams {
            return Err(ArchiveFault::Unlisted);
        }
        if self.skip_if(SUBSTREAMS) {
            self.substreams(&has_checksum)?;
        }
        self.expect(END)?;
        Ok(streams)
    }

    /// Gives the number of packed streams that it reads.
    fn block(&mut self, coders: &mut Vec<(&'a [u8], &'a [u8])>) -> Result<u64> {
        const HAS_SEVERAL_INPUTS: u8 = 0x10;
        const HAS_PROPERTIES: u8 = 0x20;
        let count = self.number()?;
        if !(1..=MOST_CODERS).contains(&count) {
            return Err(ArchiveFault::UnknownFormat);
        }
        coders.clear();
        let mut inputs = 0;
        for _ in 0..count {
            let flags = self.byte()?;
            let method = self.bytes((flags & 0xf).into())?;
            if method == EncoderMethod::ID_AES256_SHA256 {
                return Err(ArchiveFault::Encrypted);
            }
            if flags & HAS_SEVERAL_INPUTS == 0 {
                inputs += 1;
            } else {
                inputs += self.count()?;
                self.expect(1)?;
            }
            let properties = match flags & HAS_PROPERTIES {
                0 => &[],
                _ => self.sized()?,
            };
            if properties.len() > 5 {
                return Err(ArchiveFault::Attributes);
            }
            coders.push((method, properties));
        }
        // Each coder but the last feeds another.
        let bonds = count - 1;
        self.sum(2 * bonds)?;
        let packed_streams = inputs.saturating_sub(bonds);
        if packed_streams > 1 {
            self.sum(packed_streams)?;
        }
        Ok(packed_streams)
    }

    /// How the blocks divide into members.
    fn substreams(&mut self, has_checksum: &[bool]) -> Result<()> {
        let has_counts = self.skip_if(MEMBER_COUNTS);
        let mut sizes = 0;
        let mut checksums = 0;
        for &block_has_checksum in has_checksum {
            let members = if has_counts { self.count()? } else { 1 };
            if members == 0 {
                return Err(ArchiveFault::Unlisted);
            }
            sizes += members - 1;
            if members > 1 || !block_has_checksum {
                checksums += members;
            }
        }
        if checksums > MOST_MEMBERS {
            return Err(long_list());
        }
        if self.skip_if(SIZES) {
            self.sum(sizes)?;
        }
        self.checksums(checksums)?;
        self.expect(END)
    }

    /// Says which of so many things have one.
    fn checksums(&mut self, count: u64) -> Result<Vec<bool>> {
        if !self.skip_if(CHECKSUMS) {
            return Ok(vec![false; count as usize]);
        }
        let mut present = vec![true; count as usize];
        if self.byte()? == 0 {
            let bits = self.bytes(count.div_ceil(8))?;
            for (at, is_present) in present.iter_mut().enumerate() {
                *is_present = bits[at / 8] & (0x80 >> (at % 8)) != 0;
            }
        }
        self.bytes(4 * present.iter().filter(|&&it| it).count() as u64)?;
        Ok(present)
    }

    fn sum(&mut self, count: u64) -> Result<u64> {
        let mut sum = 0u64;
        for _ in 0..count {
            sum = sum.saturating_add(self.number()?);
        }
        Ok(sum)
    }

    fn count(&mut self) -> Result<u64> {
        let count = self.number()?;
        if count > MOST_MEMBERS {
            return Err(long_list());
        }
        Ok(count)
    }

    /// The leading ones of its first byte count the bytes that follow, and the rest are its highest bits.
    fn number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let length = first.leading_ones();
        let high = u64::from(first) & (0xff >> length);
        let low = little_endian(self.bytes(length.into())?);
        Ok(low | high.unbounded_shl(8 * length))
    }

    fn sized(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.bytes(length)
    }

    fn bytes(&mut self, length: u64) -> Result<&'a [u8]> {
        let length = usize::try_from(length).unwrap_or(usize::MAX);
        let bytes = self.0.split_off(..length);
        bytes.ok_or(ArchiveFault::UnknownFormat)
    }

    fn byte(&mut self) -> Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    fn skip_if(&mut self, mark: u8) -> bool {
        let is_next = self.0.first() == Some(&mark);
        if is_next {
            self.0 = &self.0[1..];
        }
        is_next
    }

    fn expect(&mut self, mark: u8) -> Result<()> {
        if self.skip_if(mark) {
            Ok(())
        } else {
            Err(ArchiveFault::UnknownFormat)
        }
    }
}

fn little_endian(bytes: &[u8]) -> u64 {
    let highest_first = bytes.iter().rev();
    highest_first.fold(0, |value, &byte| (value << 8) | u64::from(byte))
}

fn crc(bytes: &[u8]) -> u64 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().into()
}
