//! One face for the decompressors. Each stops at the end of its stream and gives back the reader, so
//! that the caller can account for what follows.

use std::io::{self, BufRead, Read, Take};

use bzip2::bufread::BzDecoder;
use deflate64::Deflate64Decoder;
use flate2::bufread::{DeflateDecoder, GzDecoder};
use lzma_rust2::{LzmaReader, XzReader};
use ppmd_rust::Ppmd8Decoder;

use super::{MEMORY_LIMIT_KIB, MOST_WINDOW_BYTES, too_much_memory, unreadable};
use crate::model::ArchiveFault;

pub(super) enum Decoder<R: BufRead> {
    Stored(R),
    Deflate(Box<DeflateDecoder<R>>),
    Deflate64(Box<Deflate64Decoder<R>>),
    Gzip(Box<GzDecoder<R>>),
    Bzip2(BzDecoder<R>),
    Lzma(Box<LzmaReader<R>>),
    Xz(Box<XzReader<R>>),
    Zstd(zstd::Decoder<'static, R>),
    Ppmd(Box<Take<Ppmd8Decoder<R>>>),
}

impl<R: BufRead> Decoder<R> {
    pub(super) fn xz(packed: R) -> Self {
        let reader = XzReader::new_mem_limit(packed, false, MEMORY_LIMIT_KIB);
        Self::Xz(Box::new(reader))
    }

    pub(super) fn zstd(packed: R) -> io::Result<Self> {
        let mut decoder = zstd::Decoder::with_buffer(packed)?.single_frame();
        decoder.window_log_max(MOST_WINDOW_BYTES.ilog2())?;
        Ok(Self::Zstd(decoder))
    }

    /// With the header that it has in a zip (APPNOTE.TXT, 5.8.8).
    pub(super) fn zip_lzma(mut packed: R, size: u64, has_end_mark: bool) -> io::Result<Self> {
        let mut header = [0; 9];
        packed.read_exact(&mut header)?;
        let [_, _, 5, 0, properties, window @ ..] = header else {
            return Err(ArchiveFault::Method("LZMA".into()).into());
        };
        // No match reaches further back than the member is long.
        let window = size.min(u32::from_le_bytes(window).into());
        if window > MOST_WINDOW_BYTES {
            return Err(too_much_memory());
        }
        let size = if has_end_mark { u64::MAX } else { size };
        let reader = LzmaReader::new_with_props(packed, size, properties, window as u32, None)?;
        Ok(Self::Lzma(Box::new(reader)))
    }

    /// With the header that it has in a zip (APPNOTE.TXT, 5.10.4), which cannot ask for more than 256 MiB.
    pub(super) fn zip_ppmd(mut packed: R, size: u64) -> io::Result<Self> {
        let mut header = [0; 2];
        packed.read_exact(&mut header)?;
        let header = u32::from(u16::from_le_bytes(header));
        let order = (header & 0xf) + 1;
        let memory = (((header >> 4) & 0xff) + 1) << 20;
        let decoder = Ppmd8Decoder::new(packed, order, memory, (header >> 12).into());
        let decoder = decoder.map_err(unreadable)?;
        Ok(Self::Ppmd(Box::new(decoder.take(size))))
    }

    /// For a decoder that has been read to its end.
    pub(super) fn finish(self) -> io::Result<R> {
        Ok(match self {
            Self::Stored(rest) => rest,
            Self::Deflate(decoder) => decoder.into_inner(),
            Self::Deflate64(decoder) => decoder.into_inner(),
            Self::Gzip(decoder) => decoder.into_inner(),
            Self::Bzip2(decoder) => decoder.into_inner(),
            Self::Xz(decoder) => decoder.into_inner(),
            Self::Zstd(decoder) => decoder.finish(),
            Self::Lzma(decoder) => {
                let (rest, read_ahead) = decoder.into_parts();
                if !read_ahead.is_empty() {
                    return Err(ArchiveFault::Unlisted.into());
                }
                rest
            }
            Self::Ppmd(content) => {
                let mut decoder = (*content).into_inner();
                // Only the end mark may be left.
                if decoder.read(&mut [0]).map_err(unreadable)? > 0 {
                    return Err(ArchiveFault::Unlisted.into());
                }
                decoder.into_inner()
            }
        })
    }
}

impl<R: BufRead> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Some would take an empty buffer for the end of their stream.
        if buffer.is_empty() {
            return Ok(0);
        }
        match self {
            Self::Stored(reader) => reader.read(buffer),
            Self::Deflate(decoder) => decoder.read(buffer),
            Self::Deflate64(decoder) => decoder.read(buffer),
            Self::Gzip(decoder) => decoder.read(buffer),
            Self::Bzip2(decoder) => decoder.read(buffer),
            Self::Lzma(decoder) => decoder.read(buffer),
            Self::Xz(decoder) => decoder.read(buffer),
            Self::Ppmd(decoder) => decoder.read(buffer),
            Self::Zstd(decoder) => decoder.read(buffer).map_err(|error| {
                // The crate tells its errors apart by their words alone.
                if error.to_string().contains("too much memory") {
                    too_much_memory()
                } else {
                    error
                }
            }),
        }
    }
}
