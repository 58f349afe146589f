//! Reading many files in the order that suits each disk.
//!
//! A spinning disk gets one thread, which goes through the files by their place on the platter. Every other disk
//! shares the pool, which goes by folder and inode number with several reads under way.

use std::fs::File;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use foldhash::HashMap;

use super::ScanOptions;
use super::knowledge::{Fact, Knowledge};
use crate::content::{self, Hashing};
use crate::model::{Control, FileId, Findings, Kind, Problem, ScanStats, Stopped, Tree};
use crate::platform::{self, Folder};

/// Up to this size a file costs as much to open as to read, so it is read once, whole, straight to its digest.
pub const SMALL: u64 = 32 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The digest of a small file, or the sample of a large one.
    Glance,
    Whole,
}

pub struct Reader<'a> {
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
pub fn in_order<T: Sync>(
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
    pub fn new(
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

    pub fn account(self, findings: &mut Findings) {
        findings
            .problems
            .extend(self.failures.into_inner().unwrap().into_values());
        findings.problems.sort();
        let ScanStats {
            files,
            bytes,
            bytes_read,
            ..
        } = findings.stats;
        let bytes_read = bytes_read + self.bytes_read.into_inner();
        findings.stats = ScanStats {
            files,
            bytes,
            bytes_read,
            ..self.stats.into_inner().unwrap()
        };
    }

    /// The file then has no new fact, and so is in no group.
    pub fn fail(&self, file: FileId, error: &io::Error) {
        if !self.control.is_stopped() {
            self.failures
                .lock()
                .unwrap()
                .insert(file, Problem::new(self.tree.path(file), error));
        }
    }

    pub fn has_failed(&self, file: FileId) -> bool {
        self.failures.lock().unwrap().contains_key(&file)
    }

    pub fn spindle(&self, file: FileId) -> Option<u64> {
        self.knowledge.volume(self.tree.dir_of(file)).spindle
    }

    /// Opens a file that must still be as the walk saw it.
    pub fn open_unchanged(&self, id: FileId) -> io::Result<File> {
        let file = platform::open_file(&self.tree.path(id))?;
        let (now, then) = (platform::file_stat(&file)?, self.tree.file(id));
        let is_unchanged =
            (now.kind, now.size, now.modified) == (Kind::File, then.size, then.modified());
        if is_unchanged {
            Ok(file)
        } else {
            Err(content::changed())
        }
    }

    pub fn read(&self, mut files: Vec<FileId>, depth: Depth) -> Result<(), Stopped> {
        use rayon::slice::ParallelSliceMut;
        files.par_sort_unstable();
        let (mut runs, mut spinning) = (Vec::new(), HashMap::<u64, Vec<&[FileId]>>::default());
        for folder in files.chunk_by(|&a, &b| self.tree.dir_of(a) == self.tree.dir_of(b)) {
            match self.spindle(folder[0]) {
                Some(disk) => spinning.entry(disk).or_default().push(folder),
                None => {
                    // A file that is read whole is work enough for a run of its own, unless it is small.
                    let is_light = |file: &FileId| {
                        depth == Depth::Glance || self.tree.file(*file).size <= SMALL
                    };
                    runs.extend(
                        folder
                            .chunk_by(|a, b| is_light(a) && is_light(b))
                            .flat_map(|run| run.chunks(self.descriptors_each)),
                    );
                }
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
            Err(error) => run.iter().for_each(|&id| self.fail(id, &error)),
        }
        self.control.check()
    }

    fn sweep(&self, mut files: Vec<FileId>, depth: Depth) {
        platform::lower_thread_priority();
        let open = |id| platform::open_file(&self.tree.path(id));
        let going = |_: &_| self.control.check().is_ok();
        files.sort_by_key(|&id| self.tree.file(id).identity);
        let place = |id| {
            (
                open(id)
                    .ok()
                    .and_then(|file| platform::disk_position(&file))
                    .unwrap_or(0),
                id,
            )
        };
        let mut placed: Vec<(u64, FileId)> =
            files.into_iter().map(place).take_while(going).collect();
        placed.sort_by_key(|&(position, id)| (self.tree.file(id).identity.device, position));
        for (_, id) in placed.into_iter().take_while(going) {
            self.read_each(&[id], depth, open);
        }
    }

    fn read_each(&self, files: &[FileId], depth: Depth, open: impl Fn(FileId) -> io::Result<File>) {
        let mut learned = Vec::with_capacity(files.len());
        let mut note = |id, fact: io::Result<Fact>| {
            learned.extend(
                fact.inspect_err(|error| self.fail(id, error))
                    .map(|fact| (id, fact)),
            )
        };
        let opened = |is_small: bool| {
            let sized = files
                .iter()
                .map(|&id| (id, self.tree.file(id).size))
                .filter(move |&(_, size)| (size <= SMALL) == is_small);
            let going = sized.take_while(|_| self.control.check().is_ok());
            going.filter_map(|(id, size)| {
                Some((
                    id,
                    open(id).inspect_err(|error| self.fail(id, error)).ok()?,
                    size,
                ))
            })
        };
        content::digest_small_files(opened(true), &self.hashing, |id, digest| {
            note(id, digest.map(Fact::Digest))
        });
        for (id, file, size) in opened(false) {
            match depth {
                Depth::Whole => note(
                    id,
                    content::digest(&file, size, &self.hashing, self.control).map(Fact::Digest),
                ),
                Depth::Glance => note(
                    id,
                    content::sample(&file, size, &self.hashing).map(Fact::Sample),
                ),
            }
        }
        self.take_in(learned);
    }

    fn take_in(&self, learned: Vec<(FileId, Fact)>) {
        let (mut settled_files, mut settled_bytes, mut sampled_bytes) = (0, 0, 0);
        for &(id, fact) in &learned {
            let size = self.tree.file(id).size;
            match fact {
                Fact::Digest(_) => {
                    (settled_files, settled_bytes) = (settled_files + 1, settled_bytes + size)
                }
                _ => sampled_bytes += content::sample_length(size),
            }
        }
        self.control.advance(settled_files, settled_bytes);
        self.bytes_read
            .fetch_add(settled_bytes + sampled_bytes, Relaxed);
        self.knowledge.learn(learned);
    }
}
