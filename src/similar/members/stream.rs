//! The stream in a gzip, bzip2, xz or zstd file, which may come in several parts, each with a header
//! of its own, and with zeros between and after them.

use std::io::{self, BufRead, Chain, Cursor, Read};

use bzip2::bufread::BzDecoder;
use flate2::GzHeader;
use flate2::bufread::GzDecoder;

use super::check_comment;
use super::decoder::Decoder;
use crate::model::ArchiveFault;

const LONGEST_MAGIC: u64 = 6;
const LONGEST_GZIP_NAME: usize = 255;
/// bgzip notes each part's length in a field of this size.
const LONGEST_GZIP_EXTRA: usize = 6;
/// pzstd notes each part's length in a frame that decoders pass over. A longer one may hold anything.
const ZSTD_LENGTH_NOTE: [u8; 4] = 4u32.to_le_bytes();

#[derive(Clone, Copy)]
pub(super) enum Compression {
    Gzip,
    Bzip2,
    Xz,
    Zstd,
    ZstdNote,
}

impl Compression {
    pub(super) fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some(Self::Bzip2),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Some(Self::Zstd),
            [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::ZstdNote),
            _ => None,
        }
    }
}

/// The bytes that told a part's kind, put back before the rest.
type Part<R> = Decoder<Chain<Cursor<Vec<u8>>, R>>;

pub(super) struct Stream<R: BufRead> {
    /// `None` at the end.
    part: Option<Part<R>>,
    is_first: bool,
    bytes_allowed: u64,
}

impl<R: BufRead> Stream<R> {
    pub(super) fn new(packed: R, bytes_allowed: u64) -> io::Result<Self> {
        Ok(Self {
            part: next_part(packed)?,
            is_first: true,
            bytes_allowed,
        })
    }

    fn check_gzip_header(&self, header: &GzHeader) -> Result<(), ArchiveFault> {
        check_comment(header.comment().unwrap_or_default())?;
        let longest_name = if self.is_first { LONGEST_GZIP_NAME } else { 0 };
        if header.filename().unwrap_or_default().len() > longest_name
            || header.extra().unwrap_or_default().len() > LONGEST_GZIP_EXTRA
        {
            return Err(ArchiveFault::Attributes);
        }
        Ok(())
    }

    fn end_part(&mut self) -> io::Result<()> {
        let Some(ended) = self.part.take() else {
            return Ok(());
        };
        if let Decoder::Gzip(decoder) = &ended
            && let Some(header) = decoder.header()
        {
            self.check_gzip_header(header)?;
        }
        self.is_first = false;
        let (_, rest) = ended.finish()?.into_inner();
        self.part = next_part(rest)?;
        Ok(())
    }
}

fn next_part<R: BufRead>(mut rest: R) -> io::Result<Option<Part<R>>> {
    while skip_zeros(&mut rest)? {
        let mut magic = Vec::new();
        rest.by_ref().take(LONGEST_MAGIC).read_to_end(&mut magic)?;
        let compression = Compression::of(&magic).ok_or(ArchiveFault::Unlisted)?;
        let mut packed = Cursor::new(magic).chain(rest);
        return Ok(Some(match compression {
            Compression::Gzip => Decoder::Gzip(Box::new(GzDecoder::new(packed))),
            Compression::Bzip2 => Decoder::Bzip2(BzDecoder::new(packed)),
            Compression::Xz => Decoder::xz(packed),
            Compression::Zstd => Decoder::zstd(packed)?,
            Compression::ZstdNote => {
                let mut note = [0; 12];
                packed.read_exact(&mut note)?;
                if note[4..8] != ZSTD_LENGTH_NOTE {
                    return Err(ArchiveFault::Attributes.into());
                }
                (_, rest) = packed.into_inner();
                continue;
            }
        }));
    }
    Ok(None)
}

/// bsdtar fills up its last block when it writes to a pipe. Says whether anything follows.
fn skip_zeros(rest: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let buffer = rest.fill_buf()?;
        let zeros = buffer.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(!buffer.is_empty());
        }
        rest.consume(zeros);
    }
}

impl<R: BufRead> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(part) = &mut self.part {
            let count = part.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                let left = self.bytes_allowed.checked_sub(count as u64);
                self.bytes_allowed = left.ok_or(ArchiveFault::Implausible)?;
                return Ok(count);
            }
            self.end_part()?;
        }
        Ok(0)
    }
}
