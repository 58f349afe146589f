//! How a content is cut into parts, and the ETag that a store then gives it.
//!
//! The cut depends on the size alone, so any computer can work out the ETag from a file that it has.

use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use md5::{Digest as _, Md5};

use crate::content::{self, Hasher, Hashing};
use crate::model::{Control, Skip};
use crate::platform::Opened;
use crate::vault::backend::Content;

/// Eight of these may be in memory at once.
const LARGEST_WHOLE: u64 = 2 << 20;
const USUAL_PART: u64 = 8 << 20;
// S3's limits, which make 48.8 TiB.
const LARGEST_PART: u64 = 5 << 30;
const MOST_PARTS: u64 = 10_000;

pub(super) type Md5Sum = [u8; 16];

pub(super) fn md5_of(bytes: &[u8]) -> Md5Sum {
    Md5::digest(bytes).into()
}

/// What a store calls an object, unless it encrypts with a key service or has ways of its own.
pub(super) struct Etag(String);

impl Etag {
    pub(super) fn of_whole(md5: Md5Sum) -> Self {
        Self(hex::encode(md5))
    }

    fn of_parts(md5s: &[Md5Sum]) -> Self {
        let joint = hex::encode(md5_of(md5s.as_flattened()));
        Self(format!("{joint}-{}", md5s.len()))
    }

    pub(super) fn matches(&self, given: &str) -> bool {
        given.trim_matches('"').eq_ignore_ascii_case(&self.0)
    }
}

/// Whether it goes in one request.
pub(super) fn is_small(content: &Content) -> bool {
    content.size <= LARGEST_WHOLE
}

/// Fails unless the file has the content.
pub(super) fn read_whole(
    file: &File,
    content: &Content,
    control: &Control,
) -> Result<Arc<[u8]>, Skip> {
    control.check().map_err(|_| Skip::Stopped)?;
    check_size(file, content)?;
    let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, content.size as usize).collect();
    content::read_block(file, Arc::make_mut(&mut bytes), 0)?;
    if Hashing::from(content.algorithm).digest_of(&bytes) != content.digest {
        return Err(Skip::Changed);
    }
    Ok(bytes)
}

fn check_size(file: &File, content: &Content) -> Result<(), Skip> {
    if file.metadata()?.len() == content.size {
        Ok(())
    } else {
        Err(Skip::Changed)
    }
}

/// Fails unless the file has the content.
pub(super) fn etag_of(path: &Path, content: &Content, control: &Control) -> Result<Etag, Skip> {
    let file = Opened::extra(path)?.file;
    if is_small(content) {
        let bytes = read_whole(&file, content, control)?;
        return Ok(Etag::of_whole(md5_of(&bytes)));
    }
    let mut cutter = Cutter::new(&file, content)?;
    while cutter.cut(control)?.is_some() {}
    cutter.finish()
}

pub(super) struct Part {
    /// From 1.
    pub number: usize,
    pub range: Range<u64>,
    pub md5: Md5Sum,
}

/// Reads a file from its start to its end, so that the parts' MD5s and the digest are of the same bytes.
pub(super) struct Cutter<'a> {
    file: &'a File,
    content: &'a Content,
    part_size: u64,
    hasher: Hasher,
    md5s: Vec<Md5Sum>,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(file: &'a File, content: &'a Content) -> Result<Self, Skip> {
        let least = content.size.div_ceil(MOST_PARTS).next_multiple_of(1 << 20);
        if least > LARGEST_PART {
            return Err(Skip::DoesNotFit);
        }
        check_size(file, content)?;
        Ok(Self {
            file,
            content,
            part_size: least.max(USUAL_PART),
            hasher: Hashing::from(content.algorithm).start(),
            md5s: Vec::new(),
        })
    }

    /// `None` after the last.
    pub(super) fn cut(&mut self, control: &Control) -> Result<Option<Part>, Skip> {
        let start = self.md5s.len() as u64 * self.part_size;
        let range = start..self.content.size.min(start + self.part_size);
        if range.is_empty() {
            return Ok(None);
        }
        let mut md5 = Md5::new();
        content::with_buffers(|buffer, _| -> Result<(), Skip> {
            for (offset, length) in content::blocks(range.clone()) {
                control.check().map_err(|_| Skip::Stopped)?;
                let block = &mut buffer[..length];
                content::read_block(self.file, block, offset)?;
                md5.update(&block);
                self.hasher.update(block);
            }
            Ok(())
        })?;
        let md5 = md5.finalize().into();
        self.md5s.push(md5);
        Ok(Some(Part {
            number: self.md5s.len(),
            range,
            md5,
        }))
    }

    /// Fails unless the parts make up the content.
    pub(super) fn finish(self) -> Result<Etag, Skip> {
        if Hashing::from(self.content.algorithm).finish(self.hasher) != self.content.digest {
            return Err(Skip::Changed);
        }
        Ok(Etag::of_parts(&self.md5s))
    }
}
