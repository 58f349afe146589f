//! Reading small files during the walk, while their folder is open and their inodes are in the processor's cache.
//!
//! Only a file whose size was seen before is read, so nothing is read that the later stages would not read.
//! It delays the first groups, so the window does without it, and so does a scan that the index can answer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::ScanOptions;
use super::knowledge::FolderDigests;
use super::reader::SMALL;
use crate::content::{self, Hashing};
use crate::model::{Control, Dir, Entry};
use crate::platform::{Folder, name_from_bytes};

/// A fuller folder is better shared among the threads of the later stage.
const MOST_FILES: usize = 2000;

pub(crate) struct EarlyReader {
    hashing: Hashing,
    at_once: usize,
    seen_sizes: Vec<AtomicBool>,
    pub bytes_read: AtomicU64,
}

impl EarlyReader {
    pub(crate) fn new(options: &ScanOptions) -> Self {
        Self {
            hashing: options.hashing,
            at_once: options.descriptors_per_reader(),
            seen_sizes: (0..=SMALL).map(|_| AtomicBool::new(false)).collect(),
            bytes_read: AtomicU64::new(0),
        }
    }

    /// A file that fails here is tried again, and reported, by the later stage.
    pub(crate) fn read(&self, folder: &Folder, dir: &Dir, control: &Control) -> FolderDigests {
        let mut digests = FolderDigests::default();
        if dir.files.len() > MOST_FILES {
            return digests;
        }
        let wanted: Vec<usize> = (0..dir.files.len())
            .filter(|&at| self.has_seen_size_of(&dir.files[at]))
            .collect();
        let open = |&at: &usize| {
            let file = folder.open_file(&name_from_bytes(dir.file_name(at))).ok()?;
            Some((at, file, dir.files[at].size))
        };
        let mut bytes = 0;
        for batch in wanted.chunks(self.at_once) {
            if control.check().is_err() {
                break;
            }
            content::digest_small_files(
                batch.iter().filter_map(open),
                &self.hashing,
                |at, digest| {
                    if let Ok(digest) = digest {
                        digests.set(at, dir.files.len(), digest);
                        bytes += dir.files[at].size;
                    }
                },
            );
        }
        self.bytes_read.fetch_add(bytes, Relaxed);
        digests
    }

    /// Notes the size too. Large files and hard links are left to the later stage.
    fn has_seen_size_of(&self, file: &Entry) -> bool {
        match self.seen_sizes.get(file.size as usize) {
            // A load alone keeps the cache line shared among the cores.
            Some(seen) if file.links == 1 => seen.load(Relaxed) || seen.swap(true, Relaxed),
            _ => false,
        }
    }
}
