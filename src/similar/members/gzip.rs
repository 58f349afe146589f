//! The stream in a gzip file, which may come in several parts, each with a header of its own.

use std::io::{self, BufRead, Read};

use flate2::GzHeader;
use flate2::bufread::GzDecoder;

use super::{check_comment, read_padding};
use crate::model::ArchiveFault;

const FIRST_MAGIC_BYTE: u8 = 0x1f;
const LONGEST_NAME: usize = 255;
/// bgzip notes each part's length in a field of this size.
const LONGEST_EXTRA: usize = 6;

pub(super) struct Stream<R> {
    /// `None` at the end.
    part: Option<GzDecoder<R>>,
    is_first: bool,
    bytes_allowed: u64,
}

impl<R: BufRead> Stream<R> {
    pub(super) fn new(packed: R, bytes_allowed: u64) -> Self {
        Self {
            part: Some(GzDecoder::new(packed)),
            is_first: true,
            bytes_allowed,
        }
    }

    fn check_header(&self, header: &GzHeader) -> Result<(), ArchiveFault> {
        check_comment(header.comment().unwrap_or_default())?;
        let longest_name = if self.is_first { LONGEST_NAME } else { 0 };
        if header.filename().unwrap_or_default().len() > longest_name
            || header.extra().unwrap_or_default().len() > LONGEST_EXTRA
        {
            return Err(ArchiveFault::Attributes);
        }
        Ok(())
    }

    fn begin_next_part(&mut self) -> io::Result<()> {
        let Some(ended) = self.part.take() else {
            return Ok(());
        };
        if let Some(header) = ended.header() {
            self.check_header(header)?;
        }
        self.is_first = false;
        let mut rest = ended.into_inner();
        if rest.fill_buf()?.first() == Some(&FIRST_MAGIC_BYTE) {
            self.part = Some(GzDecoder::new(rest));
        } else {
            // bsdtar fills up its last block when it writes to a pipe.
            read_padding(rest)?;
        }
        Ok(())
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
            self.begin_next_part()?;
        }
        Ok(0)
    }
}
