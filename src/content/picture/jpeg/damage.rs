//! Damage that a decoder passes over: a zeroed stretch, and data that is left when the blocks end.

use std::ops::Range;

use zune_jpeg::zune_core::bytestream::{ZByteIoError, ZByteReaderTrait, ZSeekFrom};

use super::outline::{TRIPWIRE, Tidy};

/// Some cameras leave a few bytes before a marker.
const MOST_STRAY_BYTES: usize = 48;
/// More than the decoder's buffer holds.
const READ_AHEAD: usize = 16;
/// Half of the smallest sector, so that one of them holds an aligned piece of this size.
const ZEROS: [u8; 256] = [0; 256];

/// The decoder's input. It notes what is skipped, which saves decoding the data a second time to
/// learn where its last block ends.
pub(super) struct Watched<'a> {
    bytes: &'a [u8],
    position: usize,
    skipping: Range<usize>,
    skipped: Vec<Range<usize>>,
}

impl<'a> Watched<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            position: 0,
            skipping: 0..0,
            skipped: Vec::new(),
        }
    }

    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    fn end_skipping(&mut self) {
        if self.skipping.len() > MOST_STRAY_BYTES {
            self.skipped.push(self.skipping.clone());
        }
        self.skipping = self.position..self.position;
    }

    pub(super) fn proves_damage(mut self, tidy: &Tidy) -> bool {
        self.end_skipping();
        let mut from = tidy.data_start;
        let mut used = Vec::new();
        let mut tripwires = 0;
        for skipped in &self.skipped {
            let mut stray = skipped.clone();
            if tidy.tripwires > 0 && self.bytes[skipped.clone()].ends_with(&TRIPWIRE[READ_AHEAD..])
            {
                tripwires += 1;
                stray.end = stray.end.saturating_sub(TRIPWIRE.len());
            }
            if stray.len() > MOST_STRAY_BYTES && !self.is_padding(&stray) {
                return true;
            }
            used.push(from..skipped.start);
            from = skipped.end;
        }
        used.push(from..self.bytes.len());
        let has_zeros = |range: Range<usize>| {
            let (pieces, _) = self.bytes.get(range).unwrap_or_default().as_chunks();
            pieces.contains(&ZEROS)
        };
        tripwires < tidy.tripwires || (!tidy.plain_is_zeros && used.into_iter().any(has_zeros))
    }

    /// One byte over and over, which the last blocks were not made of. The decoder reads a little
    /// ahead, so it has always taken the first few.
    fn is_padding(&self, skipped: &Range<usize>) -> bool {
        let filler = self.bytes[skipped.start];
        let is_filler = |bytes: &[u8]| bytes.iter().all(|&byte| byte == filler);
        let before = &self.bytes[skipped.start.saturating_sub(MOST_STRAY_BYTES)..skipped.start];
        is_filler(&self.bytes[skipped.clone()]) && !is_filler(before)
    }
}

impl ZByteReaderTrait for Watched<'_> {
    #[inline]
    fn read_byte_no_error(&mut self) -> u8 {
        let byte = self.rest().first().copied().unwrap_or(0);
        self.position += 1;
        byte
    }

    #[inline]
    fn read_exact_bytes(&mut self, buffer: &mut [u8]) -> Result<(), ZByteIoError> {
        self.peek_exact_bytes(buffer)?;
        self.position += buffer.len();
        Ok(())
    }

    fn read_bytes(&mut self, buffer: &mut [u8]) -> Result<usize, ZByteIoError> {
        let count = self.peek_bytes(buffer)?;
        self.position += count;
        Ok(count)
    }

    fn peek_bytes(&mut self, buffer: &mut [u8]) -> Result<usize, ZByteIoError> {
        let count = buffer.len().min(self.rest().len());
        self.peek_exact_bytes(&mut buffer[..count])?;
        Ok(count)
    }

    #[inline]
    fn peek_exact_bytes(&mut self, buffer: &mut [u8]) -> Result<(), ZByteIoError> {
        let Some(bytes) = self.bytes.get(self.position..self.position + buffer.len()) else {
            return Err(ZByteIoError::NotEnoughBytes(
                self.rest().len(),
                buffer.len(),
            ));
        };
        buffer.copy_from_slice(bytes);
        Ok(())
    }

    #[inline]
    fn z_seek(&mut self, from: ZSeekFrom) -> Result<u64, ZByteIoError> {
        let position = match from {
            ZSeekFrom::Start(position) => Some(position as usize),
            ZSeekFrom::End(offset) => self.bytes.len().checked_add_signed(offset as isize),
            ZSeekFrom::Current(offset) => self.position.checked_add_signed(offset as isize),
        };
        self.position = position.ok_or(ZByteIoError::SeekError("before the start"))?;
        self.z_position()
    }

    /// The decoder asks this at each byte that it skips in search of a marker, and never between blocks.
    fn is_eof(&mut self) -> Result<bool, ZByteIoError> {
        let is_eof = self.rest().is_empty();
        // A 0xFF and the zero after it are one step.
        if !(self.skipping.end..=self.skipping.end + 2).contains(&self.position) {
            self.end_skipping();
        }
        self.skipping.end = self.position.min(self.bytes.len());
        Ok(is_eof)
    }

    fn z_position(&mut self) -> Result<u64, ZByteIoError> {
        Ok(self.position as u64)
    }

    fn read_remaining(&mut self, sink: &mut Vec<u8>) -> Result<usize, ZByteIoError> {
        let rest = self.rest();
        sink.extend_from_slice(rest);
        self.position += rest.len();
        Ok(rest.len())
    }
}
