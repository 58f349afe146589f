//! Reading many files in the order that suits each disk.
//!
//! A spinning disk gets one thread, which goes through the files by their place on the platter. Every other disk
//! shares the pool, which goes by folder and inode number with several reads under way.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use rayon::slice::ParallelSliceMut;

use super::ScanOptions;
use super::knowledge::{Fact, Knowledge};
use crate::content::{self, Hashing, SMALL, SharedFolder, SmallFiles};
use crate::model::{Control, FileId, Findings, Kind, Problem, ScanStats, Stopped, Tally, Tree};
use crate::platform::{self, Folder};

/// How many small files a thread takes at a time.
const SMALL_PER_TURN: usize = 256;
/// How many files of one folder a thread samples at a time.
const SAMPLES_PER_TURN: usize = 64;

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
    /// Those that no thread is using.
    batches: Mutex<Vec<SmallFiles<FileId>>>,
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
            batches: Mutex::default(),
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
        let mut spinning = HashMap::<u64, Vec<FileId>>::default();
        files.retain(|&file| {
            let Some(disk) = self.spindle(file) else {
                return true;
            };
            spinning.entry(disk).or_default().push(file);
            false
        });
        files.par_sort_unstable();
        let is_small = |&file: &FileId| self.tree.file(file).size <= SMALL;
        let (small, large): (Vec<_>, Vec<_>) = files.into_iter().partition(is_small);
        let small = self.runs(&small, usize::MAX).concat();
        let small: Vec<_> = small.chunks(SMALL_PER_TURN).collect();
        let large = match depth {
            Depth::Glance => self.runs(&large, SAMPLES_PER_TURN),
            Depth::Whole => self.runs(&large, 1),
        };
        std::thread::scope(|scope| {
            for files in spinning.into_values() {
                scope.spawn(move || self.sweep(files, depth));
            }
            in_order(&large, |run| self.read_run(run, depth))?;
            in_order(&small, |files| self.read_small(files))
        })?;
        // Their descriptors are wanted for comparing.
        self.batches.lock().unwrap().clear();
        self.control.check()
    }

    fn by_folder<'f>(&self, files: &'f [FileId]) -> impl Iterator<Item = &'f [FileId]> {
        files.chunk_by(|&a, &b| self.tree.dir_of(a) == self.tree.dir_of(b))
    }

    /// Runs of at most so many files of one folder, by inode number.
    fn runs<'f>(&self, files: &'f [FileId], most: usize) -> Vec<&'f [FileId]> {
        let mut runs: Vec<_> = self
            .by_folder(files)
            .flat_map(|all| all.chunks(most))
            .collect();
        runs.sort_by_cached_key(|run| self.tree.identity(run[0]));
        runs
    }

    /// If it cannot be opened, these files in it have failed.
    fn folder_of(&self, run: &[FileId]) -> Option<Folder> {
        let folder = Folder::open(&self.tree.dir_path(self.tree.dir_of(run[0])));
        if let Err(error) = &folder {
            for &id in run {
                self.fail(id, error);
            }
        }
        folder.ok()
    }

    fn read_small(&self, files: &[FileId]) -> Result<(), Stopped> {
        let idle = self.batches.lock().unwrap().pop();
        let mut batch =
            idle.unwrap_or_else(|| SmallFiles::new(self.hashing, self.descriptors_each));
        let digest = |batch: &mut SmallFiles<FileId>| {
            let results = batch.digest(self.control).into_iter();
            self.take_in(results.map(|(id, digest)| (id, digest.map(Fact::Digest))));
            self.control.check()
        };
        for run in self.by_folder(files) {
            self.control.check()?;
            let Some(open) = self.folder_of(run).map(Arc::new) else {
                continue;
            };
            let is_plain = self.knowledge.volume(self.tree.dir_of(run[0])).is_plain;
            let folder = SharedFolder { open, is_plain };
            for &id in run {
                batch.push(
                    id,
                    &folder,
                    self.tree.name_bytes(id),
                    self.tree.file(id).size,
                );
                if batch.is_full() {
                    digest(&mut batch)?;
                }
            }
        }
        digest(&mut batch)?;
        self.batches.lock().unwrap().push(batch);
        Ok(())
    }

    /// Reads some files of one folder.
    fn read_run(&self, run: &[FileId], depth: Depth) -> Result<(), Stopped> {
        if let Some(folder) = self.folder_of(run) {
            self.read_each(run, depth, |id| folder.open_file(&self.tree.name(id)));
        }
        self.control.check()
    }

    /// Reads the files of one spinning disk in one pass over it.
    fn sweep(&self, mut files: Vec<FileId>, depth: Depth) {
        platform::lower_thread_priority();
        let open = |id| platform::open_file(&self.tree.path(id));
        files.sort_unstable_by_key(|&id| (self.tree.identity(id), id));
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
        placed.sort_by_key(|&(position, id)| (self.tree.identity(id).device, position));
        for (_, id) in placed {
            if self.control.check().is_err() {
                return;
            }
            self.read_each(&[id], depth, open);
        }
    }

    /// Opens and reads one after another, until the scan is stopped.
    fn read_each(&self, files: &[FileId], depth: Depth, open: impl Fn(FileId) -> io::Result<File>) {
        let read = |id| {
            let file = open(id)?;
            let size = self.tree.file(id).size;
            match depth {
                _ if size <= SMALL => {
                    content::digest_small(&file, size, &self.hashing).map(Fact::Digest)
                }
                Depth::Whole => {
                    content::digest(&file, size, &self.hashing, self.control).map(Fact::Digest)
                }
                Depth::Glance => content::sample(&file, size, &self.hashing).map(Fact::Sample),
            }
        };
        let wanted = files.iter().take_while(|_| self.control.check().is_ok());
        self.take_in(wanted.map(|&id| (id, read(id))));
    }

    fn take_in(&self, results: impl Iterator<Item = (FileId, io::Result<Fact>)>) {
        let mut learned = Vec::with_capacity(results.size_hint().0);
        let mut digested = Tally::default();
        let mut sampled_bytes = 0;
        for (id, fact) in results {
            let size = self.tree.file(id).size;
            match &fact {
                Ok(Fact::Digest(_)) => digested += Tally::file(size),
                Ok(_) => sampled_bytes += content::sample_length(size),
                Err(error) => self.fail(id, error),
            }
            learned.extend(fact.map(|fact| (id, fact)));
        }
        self.control.advance(digested.files, digested.bytes);
        self.bytes_read
            .fetch_add(digested.bytes + sampled_bytes, Relaxed);
        self.knowledge.learn(learned);
    }
}
