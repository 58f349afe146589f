//! Reads pieces of a file, up to a limit for each and for all together.

use std::io::{BufReader, Read, Seek};

/// The largest block of metadata, also once it is unpacked.
pub(super) const LARGEST_BLOCK: u64 = 16 << 20;
const ALL_READS: u64 = 64 << 20;
/// What even the smallest read counts as, which limits their number.
const LEAST_READ: u64 = 32;
/// Small, as most reads are of a header that says how far to skip.
const BUFFER: usize = 2048;

pub(super) struct Source<R> {
    reader: BufReader<R>,
    position: Option<u64>,
    left: u64,
    is_cut_short: bool,
}

impl<R: Read + Seek> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER, reader),
            position: None,
            left: ALL_READS,
            is_cut_short: false,
        }
    }

    /// A limit kept something from being read.
    pub(super) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub(super) fn array<const N: usize>(&mut self, at: u64) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        self.allow(N as u64)?;
        self.fill(at, &mut bytes)?;
        Some(bytes)
    }

    pub(super) fn bytes(&mut self, at: u64, length: u64) -> Option<Vec<u8>> {
        self.allow(length)?;
        let mut bytes = vec![0; length as usize];
        self.fill(at, &mut bytes)?;
        Some(bytes)
    }

    fn allow(&mut self, length: u64) -> Option<()> {
        let cost = length.max(LEAST_READ);
        if cost > self.left.min(LARGEST_BLOCK) {
            self.is_cut_short = true;
            return None;
        }
        self.left -= cost;
        Some(())
    }

    fn fill(&mut self, at: u64, bytes: &mut [u8]) -> Option<()> {
        let from = match self.position.take() {
            Some(position) => position,
            None => self.reader.rewind().map(|()| 0).ok()?,
        };
        let distance = i64::try_from(at).ok()? - i64::try_from(from).ok()?;
        self.reader.seek_relative(distance).ok()?;
        self.reader.read_exact(bytes).ok()?;
        self.position = Some(at + bytes.len() as u64);
        Some(())
    }
}

/// Nothing if it is damaged or too large.
pub(super) fn unpack(packed: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    packed
        .take(LARGEST_BLOCK + 1)
        .read_to_end(&mut bytes)
        .ok()?;
    (bytes.len() as u64 <= LARGEST_BLOCK).then_some(bytes)
}

pub(super) fn big_endian(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Takes a big-endian number of this many bytes off the front.
pub(super) fn take_number(bytes: &mut &[u8], length: usize) -> Option<u64> {
    bytes.split_off(..length).map(big_endian)
}

/// Takes a text and the zero that ends it off the front.
pub(super) fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let end = bytes.iter().position(|&byte| byte == 0)?;
    Some(&bytes.split_off(..=end)?[..end])
}
