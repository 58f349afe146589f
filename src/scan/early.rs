//! Reading small files during the walk, while their folder is open and their inodes are in the processor's cache.
//!
//! Only a file whose size was seen before is read, so nothing is read that the later stages would not read.
//! A scan that the index can answer does without it.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rayon::prelude::*;

use super::ScanOptions;
use super::digests::{Digests, DistinctDigests};
use crate::content::{SMALL, SharedFolder, SmallFiles};
use crate::model::{Control, Dir, Entry, Tree};

/// A fuller folder is better shared among the threads of the later stage.
const MOST_FILES: usize = 2000;

/// Files have no ids until the walk is over. These numbers stand for the first files of a folder till then.
pub(crate) type Tickets = Range<u32>;

pub(crate) struct EarlyReader {
    /// For each thread of the pool. They hold each file's ticket and size.
    batches: Vec<Mutex<SmallFiles<(u32, u64)>>>,
    seen_sizes: Vec<AtomicBool>,
    next_ticket: AtomicU32,
    by_ticket: Mutex<DistinctDigests>,
    bytes_read: AtomicU64,
    /// How long a walk may have taken and still be slowed by reading.
    patience: Option<Duration>,
}

impl EarlyReader {
    pub(crate) fn new(options: &ScanOptions, patience: Option<Duration>) -> Self {
        let descriptors = options.descriptors_per_reader();
        let batch = |_| Mutex::new(SmallFiles::new(options.hashing, descriptors));
        Self {
            batches: (0..options.readers()).map(batch).collect(),
            seen_sizes: (0..=SMALL).map(|_| AtomicBool::new(false)).collect(),
            next_ticket: AtomicU32::new(0),
            by_ticket: Mutex::default(),
            bytes_read: AtomicU64::new(0),
            patience,
        }
    }

    /// The last few may wait for those of the next folder.
    pub(crate) fn read(&self, folder: &SharedFolder, dir: &Dir, control: &Control) -> Tickets {
        if !(1..=MOST_FILES).contains(&dir.files.len()) || !self.may_go_on(control) {
            return Tickets::default();
        }
        let first = self.next_ticket.fetch_add(dir.files.len() as u32, Relaxed);
        let thread = rayon::current_thread_index().unwrap_or(0);
        let mut batch = self.batches[thread % self.batches.len()].lock().unwrap();
        for (at, file) in dir.files.iter().enumerate() {
            if !self.has_seen_size_of(file) {
                continue;
            }
            let key = (first + at as u32, file.size);
            batch.push(key, folder, dir.file_name(at), file.size);
            if batch.is_full() {
                self.digest(&mut batch, control);
                if !self.may_go_on(control) {
                    break;
                }
            }
        }
        first..first + dir.files.len() as u32
    }

    fn may_go_on(&self, control: &Control) -> bool {
        let is_left = |patience| control.progress().elapsed < patience;
        !control.is_stopped() && self.patience.is_none_or(is_left)
    }

    /// A file that fails here is tried again, and reported, by the later stage.
    fn digest(&self, batch: &mut SmallFiles<(u32, u64)>, control: &Control) {
        let results = batch.digest(control);
        let mut bytes = 0;
        let mut by_ticket = self.by_ticket.lock().unwrap();
        for ((ticket, size), digest) in results {
            if let Ok(digest) = digest {
                by_ticket.set(ticket as usize, digest);
                bytes += size;
            }
        }
        self.bytes_read.fetch_add(bytes, Relaxed);
    }

    /// Notes the size too. Large files and hard links are left to the later stage.
    fn has_seen_size_of(&self, file: &Entry) -> bool {
        match self.seen_sizes.get(file.size as usize) {
            // A load alone keeps the cache line shared among the cores.
            Some(seen) if file.links == 1 => seen.load(Relaxed) || seen.swap(true, Relaxed),
            _ => false,
        }
    }

    /// Reads the files that still wait, which closes their folders.
    pub(crate) fn catch_up(&self, control: &Control) {
        let digest = |batch: &Mutex<_>| self.digest(&mut batch.lock().unwrap(), control);
        self.batches.par_iter().for_each(digest);
    }

    /// Gives the digests by file id, and how many bytes were read. `tickets` are those of each folder.
    pub(crate) fn finish(self, tree: &Tree, tickets: Vec<Tickets>) -> (Digests, u64) {
        let by_ticket = self.by_ticket.into_inner().unwrap().finish();
        let by_file = tree
            .dirs
            .iter()
            .zip(tickets)
            .flat_map(|(dir, mut tickets)| {
                (0..dir.files.len()).map(move |_| tickets.next().map(|ticket| ticket as usize))
            });
        (by_ticket.rearranged(by_file), self.bytes_read.into_inner())
    }
}
