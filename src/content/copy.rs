//! Writing a new file from blocks that come from anywhere, and proving it whole.

use std::fs::File;
use std::io::{self, Seek, Write};

use super::{BLOCK, Hashing, changed, digest, stream};
use crate::model::{Attributes, Control, Digest, Skip};
use crate::platform::{self, Place};

/// Is given some bytes in order, a block at a time.
pub(crate) type Take<'a> = dyn FnMut(&[u8]) -> io::Result<()> + 'a;

/// Hands some bytes over in that way.
pub(crate) trait Feed: FnOnce(&mut Take) -> io::Result<()> {}

impl<F: FnOnce(&mut Take) -> io::Result<()>> Feed for F {}

pub(crate) fn feed_from(file: &File, size: u64, control: &Control) -> impl Feed {
    move |take: &mut Take| stream(file, size, control, take)
}

/// The file is neither synced nor read back. Its digest must be the expected one.
pub(crate) fn write_new(
    place: &Place,
    feed: impl Feed,
    size: u64,
    attributes: &Attributes,
    expected: Option<Digest>,
    hashing: &Hashing,
) -> Result<(File, Digest), Skip> {
    let mut file = place.create_like(attributes)?;
    if attributes.sparse {
        platform::allow_holes(&file);
    }
    let mut hasher = hashing.start();
    let mut left = size;
    feed(&mut |block| {
        platform::faults::step()?;
        left = left.checked_sub(block.len() as u64).ok_or_else(changed)?;
        hasher.update(block);
        write_block(&mut file, block, attributes.sparse)
    })?;
    let digest = hashing.finish(hasher);
    if left > 0 || expected.is_some_and(|expected| expected != digest) {
        return Err(Skip::Changed);
    }
    file.set_len(size)?;
    platform::set_attributes(&file, attributes)?;
    Ok((file, digest))
}

/// With `sparse`, runs of zeros become holes.
fn write_block(file: &mut File, block: &[u8], sparse: bool) -> io::Result<()> {
    for piece in block.chunks(if sparse { 4096 } else { BLOCK }) {
        if sparse && piece.iter().all(|&byte| byte == 0) {
            file.seek_relative(piece.len() as i64)?;
        } else {
            file.write_all(piece)?;
        }
    }
    Ok(())
}

/// Sees that the disk, and not only the cache, has the bytes of a file that was synced.
pub(crate) fn read_back(
    file: &File,
    size: u64,
    expected: Digest,
    hashing: &Hashing,
    control: &Control,
) -> Result<(), Skip> {
    platform::evict(file);
    if digest(file, size, hashing, control)? != expected {
        return Err(Skip::BadCopy);
    }
    Ok(())
}
