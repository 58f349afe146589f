//! Digesting small files in batches: they are fetched from the disk together, and hashed side by side.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::{BLOCK, Hashing, read_wanted, with_buffer};
use crate::model::{Control, Digest};
use crate::platform::{self, BatchReader, BatchedRead, Folder, name_from_bytes};

/// Up to this size a file costs as much to open as to read, so it is read once, whole, straight to its digest.
pub(crate) const SMALL: u64 = 32 << 10;

/// Files that wait to be read, which may be from many folders.
pub(crate) struct SmallFiles<Key> {
    hashing: Hashing,
    most_files: usize,
    reader: BatchReader,
    queued: Vec<Queued<Key>>,
    names: Vec<u8>,
    room_taken: usize,
    /// The batch reader cannot be stopped, and an opening on a share may take long.
    are_all_plain: bool,
}

/// A folder that stays open while files in it wait.
pub(crate) struct SharedFolder {
    pub open: Arc<Folder>,
    /// See `Volume::is_plain`.
    pub is_plain: bool,
}

struct Queued<Key> {
    key: Key,
    folder: Arc<Folder>,
    name: Range<usize>,
    size: usize,
}

/// One more byte shows at no extra cost whether the file has grown. Each starts a cache line.
fn room_for(size: usize) -> usize {
    (size + 1).next_multiple_of(64)
}

impl<Key: Copy> SmallFiles<Key> {
    /// It keeps no more than `descriptors` open, or two if that is more.
    pub(crate) fn new(hashing: Hashing, descriptors: usize) -> Self {
        Self {
            hashing,
            // Each file may be in a folder of its own, and the batch reader takes one.
            most_files: (descriptors.saturating_sub(1) / 2).clamp(1, BatchReader::MOST_READS),
            reader: BatchReader::default(),
            queued: Vec::new(),
            names: Vec::new(),
            room_taken: 0,
            are_all_plain: true,
        }
    }

    /// Once it `is_full`, `digest` must come first.
    pub(crate) fn push(&mut self, key: Key, folder: &SharedFolder, name: &[u8], size: u64) {
        let start = self.names.len();
        self.names.extend_from_slice(name);
        self.room_taken += room_for(size as usize);
        self.are_all_plain &= folder.is_plain;
        self.queued.push(Queued {
            key,
            folder: folder.open.clone(),
            name: start..self.names.len(),
            size: size as usize,
        });
    }

    pub(crate) fn is_full(&self) -> bool {
        self.queued.len() == self.most_files
            || self.room_taken + room_for(SMALL as usize) > 2 * BLOCK
    }

    /// Reads all that wait, and so empties it.
    pub(crate) fn digest(&mut self, control: &Control) -> Vec<(Key, io::Result<Digest>)> {
        let mut results = Vec::with_capacity(self.queued.len());
        with_buffer(|mut buffer| {
            let mut reads = Vec::with_capacity(self.queued.len());
            for file in &self.queued {
                let room;
                (room, buffer) = buffer.split_at_mut(room_for(file.size));
                reads.push(BatchedRead {
                    folder: &file.folder,
                    name: &self.names[file.name.clone()],
                    buffer: &mut room[..=file.size],
                    count: None,
                });
            }
            if self.are_all_plain && control.check().is_ok() {
                self.reader.try_reads(&mut reads);
            }
            read_the_rest(&mut reads, control, |at, error| {
                results.push((self.queued[at].key, Err(error)));
            });

            let mut keys = Vec::with_capacity(reads.len());
            let mut contents = Vec::with_capacity(reads.len());
            for (file, read) in self.queued.iter().zip(&reads) {
                if is_whole(read) {
                    keys.push(file.key);
                    contents.push(&read.buffer[..file.size]);
                }
            }
            let digests = self.hashing.digest_each(&contents);
            results.extend(keys.into_iter().zip(digests.into_iter().map(Ok)));
        });
        self.queued.clear();
        self.names.clear();
        self.room_taken = 0;
        self.are_all_plain = true;
        results
    }
}

fn is_whole(read: &BatchedRead) -> bool {
    read.count == Some(read.buffer.len() - 1)
}

/// Those that are not cached are all asked for before any is waited for, which keeps the disk's queue full.
fn read_the_rest(
    reads: &mut [BatchedRead],
    control: &Control,
    mut fail: impl FnMut(usize, io::Error),
) {
    let may_go_on = || control.check().map_err(io::Error::from);
    let mut waiting = Vec::new();
    for (at, read) in reads.iter_mut().enumerate() {
        if is_whole(read) {
            continue;
        }
        match may_go_on().and_then(|()| read.folder.open_file(&name_from_bytes(read.name))) {
            Ok(file) => {
                read.count = platform::read_if_cached(&file, read.buffer);
                if !is_whole(read) {
                    waiting.push((at, read, file));
                }
            }
            Err(error) => fail(at, error),
        }
    }
    for (at, read, file) in waiting {
        let size = read.buffer.len() - 1;
        match may_go_on().and_then(|()| read_wanted(platform::read_at, &file, read.buffer, 0, size))
        {
            Ok(()) => read.count = Some(size),
            Err(error) => fail(at, error),
        }
    }
}

/// For a file that must be read by itself.
pub(crate) fn digest_small(file: &File, size: u64, hashing: &Hashing) -> io::Result<Digest> {
    let size = size as usize;
    with_buffer(|buffer| {
        read_wanted(platform::read_at, file, &mut buffer[..=size], 0, size)?;
        Ok(hashing.digest_of(&buffer[..size]))
    })
}
