//! Hashing and comparing open files. Files are read, never mapped: a mapped file that shrinks kills the process.

pub(crate) mod checksums;
mod copy;
pub(crate) mod cover;
pub mod ffmpeg;
mod hasher;
mod lanes;
pub mod litter;
mod matching;
pub mod notes;
pub mod picture;
mod small;
pub(crate) mod sound;
pub(crate) mod video;

use std::cell::RefCell;
use std::fs::File;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use copy::{Feed, Take, feed_from, read_back, write_new};
pub(crate) use hasher::Hasher;
pub use hasher::Hashing;
pub(crate) use matching::{open_digested, open_matching};
pub(crate) use small::{SMALL, SharedFolder, SmallFiles, digest_small};

use crate::model::{Cause, Control, Digest, Sample};
use crate::platform;

/// Two of these fit a core's second-level cache, so bytes are compared and hashed while still there.
pub(crate) const BLOCK: usize = 128 << 10;
const SAMPLE_PIECE: u64 = 4096;

thread_local! {
    static BUFFERS: RefCell<Vec<u8>> = RefCell::new(vec![0; 2 * BLOCK + 4096]);
}

/// A decoder that trips over a file must not end the job. `failure` is given the words of its panic.
fn contain_panic<T>(
    work: impl FnOnce() -> io::Result<T>,
    failure: impl FnOnce(&str) -> io::Error,
) -> io::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let words = panic.downcast_ref::<&str>().copied();
        let words = words.or(panic.downcast_ref::<String>().map(String::as_str));
        Err(failure(words.unwrap_or_default()))
    })
}

/// Lends this thread's two page-aligned blocks as one. `work` must not ask for them again.
fn with_buffer<T>(work: impl FnOnce(&mut [u8]) -> T) -> T {
    BUFFERS.with_borrow_mut(|buffers| {
        let start = buffers.as_ptr().align_offset(4096);
        work(&mut buffers[start..start + 2 * BLOCK])
    })
}

/// Like `with_buffer`, with the blocks apart.
pub(crate) fn with_buffers<T>(work: impl FnOnce(&mut [u8], &mut [u8]) -> T) -> T {
    with_buffer(|both| {
        let (first, second) = both.split_at_mut(BLOCK);
        work(first, second)
    })
}

/// The failure of a read that finds the file other than it was.
pub(crate) fn changed() -> io::Error {
    Cause::ChangedWhileRead.into()
}

type Read = fn(&File, &mut [u8], u64) -> io::Result<usize>;

/// Reads until it has `wanted` bytes. Room beyond that shows at no extra cost whether the file has grown.
fn read_wanted(
    read: Read,
    file: &File,
    buffer: &mut [u8],
    offset: u64,
    wanted: usize,
) -> io::Result<()> {
    let mut filled = 0;
    while filled < wanted {
        match read(file, &mut buffer[filled..], offset + filled as u64) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    if filled == wanted {
        Ok(())
    } else {
        Err(changed())
    }
}

/// Fills `buffer` from a file that is being read through once.
pub(crate) fn read_block(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    read_wanted(platform::read_once_at, file, buffer, offset, buffer.len())
}

/// Where a file's sample comes from: its head, and in a large file pieces spread up to its tail.
pub(crate) fn sample_offsets(size: u64) -> impl ExactSizeIterator<Item = u64> {
    let gaps = (size >> 22).min(31);
    let last = size.saturating_sub(SAMPLE_PIECE);
    let stride = (last / gaps.max(1)) & !(SAMPLE_PIECE - 1);
    (0..gaps as u32 + 1).map(move |at| {
        if at > 0 && u64::from(at) == gaps {
            last
        } else {
            u64::from(at) * stride
        }
    })
}

/// How many bytes are read for the sample of a file of this size.
pub(crate) fn sample_length(size: u64) -> u64 {
    sample_offsets(size).len() as u64 * SAMPLE_PIECE.min(size)
}

pub(crate) fn sample(file: &File, size: u64, hashing: &Hashing) -> io::Result<Sample> {
    with_buffers(|buffer, _| {
        let pieces = &mut buffer[..sample_length(size) as usize];
        // Asking for exactly these pieces fetches them side by side, and keeps the kernel from reading ahead.
        for offset in sample_offsets(size) {
            platform::prefetch(file, offset, SAMPLE_PIECE);
        }
        for (piece, offset) in pieces
            .chunks_mut(SAMPLE_PIECE as usize)
            .zip(sample_offsets(size))
        {
            read_wanted(platform::read_at, file, piece, offset, piece.len())?;
        }
        Ok((hashing.sample)(pieces))
    })
}

/// The offset and length of each block in a range.
pub(crate) fn blocks(range: std::ops::Range<u64>) -> impl Iterator<Item = (u64, usize)> {
    range
        .clone()
        .step_by(BLOCK)
        .map(move |offset| (offset, (range.end - offset).min(BLOCK as u64) as usize))
}

/// Hands over the whole file block by block, and fails unless it has exactly this size.
pub(crate) fn stream(
    file: &File,
    size: u64,
    control: &Control,
    mut take: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    with_buffers(|buffer, _| {
        for (offset, length) in blocks(0..size) {
            control.check()?;
            read_block(file, &mut buffer[..length], offset)?;
            take(&buffer[..length])?;
        }
        if platform::read_at(file, &mut buffer[..1], size)? == 0 {
            Ok(())
        } else {
            Err(changed())
        }
    })
}

pub(crate) fn digest(
    file: &File,
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> io::Result<Digest> {
    let mut hasher = hashing.start();
    stream(file, size, control, |block| {
        hasher.update(block);
        Ok(())
    })?;
    Ok(hashing.finish(hasher))
}

/// Compares two files byte for byte. Gives their digest if they are equal.
pub(crate) fn compare(
    files: [&File; 2],
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> io::Result<Option<Digest>> {
    with_buffers(|first, second| {
        let mut hasher = hashing.start();
        for (offset, length) in blocks(0..size) {
            control.check()?;
            read_block(files[0], &mut first[..length], offset)?;
            read_block(files[1], &mut second[..length], offset)?;
            if first[..length] != second[..length] {
                return Ok(None);
            }
            hasher.update(&first[..length]);
        }
        Ok(Some(hashing.finish(hasher)))
    })
}
