//! Reading large files of one size side by side.
//!
//! A file is dropped at the first block that no other shares. Files that stay equal are compared byte for byte
//! with one of them, and only that one is hashed. With BLAKE3, the segments of a file go to different cores.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use blake3::hazmat::ChainingValue;
use foldhash::HashMap;
use rayon::prelude::*;

use super::reader::Reader;
use crate::content::{self, BLOCK, Hasher};
use crate::model::{Algorithm, Digest, FileId, Sample, Stopped};

/// Must be a power of two for BLAKE3's tree.
const SEGMENT: u64 = 2 << 20;

/// The sets of two or more equal files, each with its digest.
pub(crate) fn compare(
    reader: &Reader,
    files: &[FileId],
    size: u64,
) -> Result<Vec<(Digest, Vec<FileId>)>, Stopped> {
    reader.control.advance(files.len() as u64, 0);
    if size <= SEGMENT || reader.hashing.algorithm != Algorithm::Blake3 {
        let sets = split(reader, files, 0..size, reader.hashing.start())?;
        return Ok(sets
            .into_iter()
            .map(|(hasher, files)| (reader.hashing.finish(hasher), files))
            .collect());
    }
    let mut equal = Vec::new();
    let mut undecided = vec![EqualSoFar {
        segments: Vec::new(),
        files: files.to_vec(),
    }];
    while let Some(set) = undecided.pop() {
        if set.segments.len() as u64 == size.div_ceil(SEGMENT) {
            equal.push((reader.hashing.join_segments(&set.segments), set.files));
        } else {
            undecided.extend(set.read_on(reader, size)?);
        }
    }
    Ok(equal)
}

/// Files whose first segments are equal, with the hash of each of those.
struct EqualSoFar {
    segments: Vec<ChainingValue>,
    files: Vec<FileId>,
}

impl EqualSoFar {
    /// Reads one more segment on each core, and gives the sets that are still equal then.
    fn read_on(self, reader: &Reader, size: u64) -> Result<Vec<Self>, Stopped> {
        let first = self.segments.len() as u64;
        let end = size
            .div_ceil(SEGMENT)
            .min(first + rayon::current_num_threads() as u64);
        let read_segment = |segment: u64| {
            let start = segment * SEGMENT;
            split(
                reader,
                &self.files,
                start..size.min(start + SEGMENT),
                Hasher::for_segment(start),
            )
        };
        let by_segment = (first..end).into_par_iter().map(read_segment);
        let by_segment: Vec<_> = by_segment.collect::<Result<_, _>>()?;

        let mut values = HashMap::<FileId, Vec<ChainingValue>>::default();
        for (hasher, set) in by_segment.into_iter().flatten() {
            let value = hasher.finish_segment();
            for file in set {
                values.entry(file).or_default().push(value);
            }
        }
        let mut sets = BTreeMap::<_, Vec<FileId>>::new();
        for (file, values) in values {
            // One that lacks a value was like no other in that segment.
            if values.len() as u64 == end - first {
                sets.entry(values).or_default().push(file);
            }
        }
        sets.retain(|_, set| set.len() > 1);
        let dropped = self.files.len() - sets.values().map(Vec::len).sum::<usize>();
        let unread = size.saturating_sub(end * SEGMENT);
        reader.control.advance(0, dropped as u64 * unread);

        // Only a split pays for a copy of the values so far.
        let earlier = std::iter::repeat_n(self.segments, sets.len());
        let mut still_equal = Vec::new();
        for (mut segments, (values, files)) in earlier.zip(sets) {
            segments.extend(values);
            still_equal.push(Self { segments, files });
        }
        Ok(still_equal)
    }
}

/// A file that is being read block by block.
struct Source {
    id: FileId,
    /// In a set with more files than there are descriptors, the rest are opened for each block.
    may_stay_open: bool,
    file: Option<File>,
}

impl Source {
    /// False if it failed, which the reader then knows.
    fn read(&mut self, reader: &Reader, buffer: &mut [u8], offset: u64) -> bool {
        let file = self
            .file
            .take()
            .map_or_else(|| reader.open_unchanged(self.id), Ok);
        let read = file.and_then(|file| content::read_block(&file, buffer, offset).map(|()| file));
        match read {
            Ok(file) => self.file = self.may_stay_open.then_some(file),
            Err(error) => {
                reader.fail(self.id, &error);
                return false;
            }
        }
        reader.bytes_read.fetch_add(buffer.len() as u64, Relaxed);
        true
    }
}

/// The sets of two or more files that are equal within a range, each with a hasher that has seen the range.
fn split(
    reader: &Reader,
    files: &[FileId],
    range: Range<u64>,
    hasher: Hasher,
) -> Result<Vec<(Hasher, Vec<FileId>)>, Stopped> {
    let source = |(at, &id)| Source {
        id,
        may_stay_open: at < reader.descriptors_each,
        file: None,
    };
    let mut undecided = vec![(
        range.start,
        hasher,
        files.iter().enumerate().map(source).collect::<Vec<_>>(),
    )];
    let mut equal = Vec::new();
    content::with_buffers(|leading, other| {
        while let Some((mut offset, mut hasher, mut set)) = undecided.pop() {
            while set.len() > 1 && offset < range.end {
                let length = (range.end - offset).min(BLOCK as u64) as usize;
                let leading = &mut leading[..length];
                let other = &mut other[..length];
                // Those unlike the leader are sorted by a hash of the block, to spare comparing every pair.
                let mut strays = HashMap::<Sample, Vec<Source>>::default();
                for mut source in std::mem::take(&mut set) {
                    reader.control.check()?;
                    let is_leader = set.is_empty();
                    if !source.read(reader, if is_leader { leading } else { other }, offset) {
                        reader.control.advance(0, range.end - offset);
                    } else if is_leader || leading == other {
                        set.push(source);
                    } else {
                        strays
                            .entry((reader.hashing.sample)(other))
                            .or_default()
                            .push(source);
                    }
                }
                undecided.extend(
                    strays
                        .into_values()
                        .map(|strays| (offset, hasher.clone(), strays)),
                );
                if set.len() > 1 {
                    hasher.update(leading);
                }
                offset += length as u64;
                reader.control.advance(0, (set.len() * length) as u64);
            }
            match set.len() {
                0 => {}
                1 => reader.control.advance(0, range.end - offset),
                _ => equal.push((hasher, set.iter().map(|source| source.id).collect())),
            }
        }
        Ok(equal)
    })
}
