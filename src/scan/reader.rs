//! Reading many files in the order that suits each disk.
//!
//! A spinning disk gets one thread, which goes through the files by their place on the platter. Every other disk
//! shares the pool, which goes by folder and inode number with several reads under way.

use std::fs::File;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use super::ScanOptions;
use super::knowledge::{Fact, Knowledge};
use crate::content::{self, Hashing};
use crate::model::{Control, FileId, Findings, Kind, Problem, ScanStats, Stopped, Tally, Tree};
use crate::platform::{self, Folder};

/// Up to this size a file costs as much to open as to read, so it is read once, whole, straight to its digest.
pub(crate) const SMALL: u64 = 32 << 10;

/// How much of a file is read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// The digest of a small file, or the sample of a large one.
    Glance,
    Whole,
}

/// Reads files into `knowledge`, and keeps the account of that.
pub(crate) struct Reader<'a> {
    pub tree: &'a Tree,
    pub hashing: Hashing,
    pub knowledge: &'a Knowledge,
    pub control: &'a Control,
    pub descriptors_each: usize,
    pub stats: Mutex<ScanStats>,
    pub bytes_read: AtomicU64,
    failures: Mutex<HashMap<FileId, Problem>>,
}

/// Runs `work` on the items in their order, on every thread of the pool.
pub(crate) fn in_order<T: Sync>(
    items: &[T],
    work: impl Fn(&T) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let next = AtomicUsize::new(0);
    let take = || items.get(next.fetch_add(1, Relaxed));
    if items.is_empty() {
        return Ok(());
    }
    rayon::broadcast(|_| std::iter::from_fn(take).try_for_each(&work))
        .into_iter()
        .collect()
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        tree: &'a Tree,
        options: &ScanOptions,
        knowledge: &'a Knowledge,
        control: &'a Control,
    ) -> Self {
        Self {
            tree,
            hashing: options.hashing,
            knowledge,
            control,
            descriptors_each: options.descriptors_per_reader(),
            stats: Mutex::default(),
            bytes_read: AtomicU64::new(0),
            failures: Mutex::default(),
        }
    }

    /// Adds its failures and its figures to the findings.
    pub(crate) fn account(self, findings: &mut Findings) {
        let failures = self.failures.into_inner().unwrap();
        findings.problems.extend(failures.into_values());
        findings.problems.sort();
        findings.stats = ScanStats {
            files: findings.stats.files,
            bytes: findings.stats.bytes,
            bytes_read: findings.stats.bytes_read + self.bytes_read.into_inner(),
            ..self.stats.into_inner().unwrap()
        };
    }

    /// The file then has no new fact, and so is in no group.
    pub(crate) fn fail(&self, file: FileId, error: &io::Error) {
        if !self.control.is_stopped() {
            self.failures
                .lock()
                .unwrap()
                .insert(file, Problem::new(self.tree.path(file), error));
        }
    }

    pub(crate) fn has_failed(&self, file: FileId) -> bool {
        self.failures.lock().unwrap().contains_key(&file)
    }

    pub(crate) fn spindle(&self, file: FileId) -> Option<u64> {
        self.knowledge.volume(self.tree.dir_of(file)).spindle
    }

    /// Opens a file that must still be as the walk saw it.
    pub(crate) fn open_unchanged(&self, id: FileId) -> io::Result<File> {
        let file = platform::open_file(&self.tree.path(id))?;
        let now = platform::file_stat(&file)?;
        let then = self.tree.file(id);
        if now.kind != Kind::File || now.size != then.size || now.modified != then.modified() {
            return Err(content::changed());
        }
        Ok(file)
    }

    pub(crate) fn read(&self, mut files: Vec<FileId>, depth: Depth) -> Result<(), Stopped> {
        files.par_sort_unstable();
        // A file that is read whole is work enough for a run of its own, unless it is small.
        let is_light =
            |&file: &FileId| depth == Depth::Glance || self.tree.file(file).size <= SMALL;
        let mut runs = Vec::new();
        let mut spinning = HashMap::<u64, Vec<&[FileId]>>::default();
        for folder in files.chunk_by(|&a, &b| self.tree.dir_of(a) == self.tree.dir_of(b)) {
            if let Some(disk) = self.spindle(folder[0]) {
                spinning.entry(disk).or_default().push(folder);
                continue;
            }
            for run in folder.chunk_by(|a, b| is_light(a) && is_light(b)) {
                runs.extend(run.chunks(self.descriptors_each));
            }
        }
        runs.sort_by_cached_key(|run| self.tree.file(run[0]).identity);
        std::thread::scope(|scope| {
            for folders in spinning.values() {
                scope.spawn(|| self.sweep(folders.concat(), depth));
            }
            in_order(&runs, |run| self.read_run(run, depth))
        })?;
        self.control.check()
    }

    /// Reads some files of one folder.
    fn read_run(&self, run: &[FileId], depth: Depth) -> Result<(), Stopped> {
        let folder = Folder::open(&self.tree.dir_path(self.tree.dir_of(run[0])));
        match folder {
            Ok(folder) => self.read_each(run, depth, |id| folder.open_file(&self.tree.name(id))),
            Err(error) => {
                for &id in run {
                    self.fail(id, &error);
                }
            }
        }
        self.control.check()
    }

    /// Reads the files of one spinning disk in one pass over it.
    fn sweep(&self, mut files: Vec<FileId>, depth: Depth) {
        platform::lower_thread_priority();
        let open = |id| platform::open_file(&self.tree.path(id));
        files.sort_by_key(|&id| self.tree.file(id).identity);
        let mut placed = Vec::with_capacity(files.len());
        for id in files {
            if self.control.check().is_err() {
                return;
            }
            // One that cannot be opened is reported when its turn comes.
            let position = open(id)
                .ok()
                .and_then(|file| platform::disk_position(&file));
            placed.push((position.unwrap_or(0), id));
        }
        placed.sort_by_key(|&(position, id)| (self.tree.file(id).identity.device, position));
        for (_, id) in placed {
            if self.control.check().is_err() {
                return;
            }
            self.read_each(&[id], depth, open);
        }
    }

    fn read_each(&self, files: &[FileId], depth: Depth, open: impl Fn(FileId) -> io::Result<File>) {
        let mut learned = Vec::with_capacity(files.len());
        let mut note = |id, fact: io::Result<Fact>| match fact {
            Ok(fact) => learned.push((id, fact)),
            Err(error) => self.fail(id, &error),
        };
        let small = self.opened(files, |size| size <= SMALL, &open);
        content::digest_small_files(small, &self.hashing, |id, digest| {
            note(id, digest.map(Fact::Digest))
        });
        for (id, file, size) in self.opened(files, |size| size > SMALL, &open) {
            let fact = match depth {
                Depth::Whole => {
                    content::digest(&file, size, &self.hashing, self.control).map(Fact::Digest)
                }
                Depth::Glance => content::sample(&file, size, &self.hashing).map(Fact::Sample),
            };
            note(id, fact);
        }
        self.take_in(learned);
    }

    /// Opens each file of a wanted size as it is asked for, until the scan is stopped.
    fn opened(
        &self,
        files: &[FileId],
        is_wanted: impl Fn(u64) -> bool,
        open: impl Fn(FileId) -> io::Result<File>,
    ) -> impl Iterator<Item = (FileId, File, u64)> {
        files.iter().filter_map(move |&id| {
            let size = self.tree.file(id).size;
            if !is_wanted(size) || self.control.check().is_err() {
                return None;
            }
            match open(id) {
                Ok(file) => Some((id, file, size)),
                Err(error) => {
                    self.fail(id, &error);
                    None
                }
            }
        })
    }

    fn take_in(&self, learned: Vec<(FileId, Fact)>) {
        let mut digested = Tally::default();
        let mut sampled_bytes = 0;
        for &(id, fact) in &learned {
            let size = self.tree.file(id).size;
            match fact {
                Fact::Digest(_) => digested += Tally::file(size),
                _ => sampled_bytes += content::sample_length(size),
            }
        }
        self.control.advance(digested.files, digested.bytes);
        self.bytes_read
            .fetch_add(digested.bytes + sampled_bytes, Relaxed);
        self.knowledge.learn(learned);
    }
}
