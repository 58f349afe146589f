//! What is known of many files: from the cache, or else by reading them on several cores.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::sync::Mutex;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use xxhash_rust::xxh3::Xxh3;

use super::cache::Cache;
use super::medium::{Comparison, Item, Medium, Pass, Source};
use super::sealed::Key;
use crate::content;
use crate::error::Result;
use crate::model::{Control, FileId, Stage, Stopped, Time, Tree};
use crate::platform::{self, Home};
use crate::scan::{self, ScanOptions};

/// A stop loses no more work than this.
const FILES_PER_SAVE: usize = 256;
const DEEPENED_PER_SAVE: usize = 128;
/// Of a larger file, the checksum covers only its first and last bytes and some pieces between.
const LARGEST_SUMMED_WHOLE: u64 = 32 << 20;

/// What the index holds of a file.
#[derive(Serialize, Deserialize)]
pub(super) struct Row<F> {
    /// Taken only if another file has the same size.
    pub checksum: Option<u128>,
    /// Of exact copies, only one gets it.
    pub fingerprint: Option<F>,
    /// Of this file with the one that has that `Reader::label`.
    pub comparisons: Vec<(u64, Comparison)>,
}

impl<F: Serialize> Row<F> {
    pub(super) fn seal(&self, key: &Key) -> ByteBuf {
        let fields = postcard::to_stdvec(self).expect("it is in memory");
        key.seal(&fields).into()
    }
}

impl<F: DeserializeOwned> Row<F> {
    pub(super) fn open(sealed: &[u8], key: &Key) -> Option<Self> {
        postcard::from_bytes(&key.open(sealed)?).ok()
    }
}

pub(super) struct Reading<F> {
    pub row: Row<F>,
    pub key: Key,
    /// It had to be read, as the index did not know enough.
    pub is_new: bool,
}

/// What is kept beside an item.
pub(super) struct Record {
    pub key: Key,
    pub checksum: Option<u128>,
    pub comparisons: Vec<(u64, Comparison)>,
    pub lasts: bool,
}

pub(super) type Readings<F> = Vec<(FileId, io::Result<Reading<F>>)>;

pub(super) struct Reader<'a, M> {
    pub medium: &'a M,
    pub tree: &'a Tree,
    pub control: &'a Control,
    pub pool: rayon::ThreadPool,
    cache: Cache,
    /// Whether each file is old enough for a later change to show in its stamp.
    is_settled: Box<dyn Fn(FileId) -> bool + 'a>,
}

impl<'a, M: Medium> Reader<'a, M> {
    pub(super) fn new(
        medium: &'a M,
        tree: &'a Tree,
        options: &ScanOptions,
        home: &Home,
        control: &'a Control,
    ) -> Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let chosen = options.for_volume_of(tree).threads;
        let pool = scan::pool(&ScanOptions {
            threads: chosen.or(Some(M::MOST_DECODERS.min(cores * M::DECODERS_PER_CORE))),
            ..options.clone()
        })?;
        let volumes = scan::volumes(tree, options);
        let started = Time::now();
        let is_settled = move |file| {
            let volume = volumes[&tree.dir(tree.dir_of(file)).identity.device];
            scan::is_settled(tree.file(file), volume, started)
        };
        Ok(Self {
            medium,
            tree,
            control,
            pool,
            cache: Cache::open(options, home),
            is_settled: Box::new(is_settled),
        })
    }

    /// `files` come in the order of preference. Gives the first of each set of exact copies.
    pub(super) fn without_exact_copies(&mut self, files: &[FileId]) -> Result<Vec<FileId>> {
        let (tree, control) = (self.tree, self.control);
        let size = |file: FileId| tree.file(file).size;
        let mut counts: HashMap<u64, usize> = HashMap::new();
        for &file in files {
            *counts.entry(size(file)).or_default() += 1;
        }
        let mut doubtful = files.to_vec();
        doubtful.retain(|&file| counts[&size(file)] > 1);
        let mut checksums = HashMap::new();
        let readings = self.read(&doubtful, Stage::Comparing, |file, opened, row| {
            let is_new = row.checksum.is_none();
            if is_new {
                row.checksum = Some(checksum(opened, size(file), control)?);
            }
            Ok(is_new)
        })?;
        for (file, reading) in readings {
            checksums.insert(file, reading.ok().and_then(|it| it.row.checksum));
        }
        let mut seen = std::collections::HashSet::new();
        let mut firsts = files.to_vec();
        firsts.retain(|&file| match checksums.get(&file) {
            Some(&Some(checksum)) => seen.insert((size(file), checksum)),
            _ => true,
        });
        Ok(firsts)
    }

    pub(super) fn fingerprints(&mut self, files: &[FileId]) -> Result<Readings<M::Fingerprint>> {
        let (medium, tree, control) = (self.medium, self.tree, self.control);
        self.read(files, Stage::Looking, |file, opened, row| {
            let is_new = row.fingerprint.is_none();
            if is_new {
                let source = Source {
                    id: file,
                    path: &tree.path(file),
                    file: opened,
                };
                row.fingerprint = Some(medium.fingerprint(&source, control)?);
            }
            Ok(is_new)
        })
    }

    /// Gives the files that were read for it, each with what went wrong. `among` are places in `items`.
    pub(super) fn deepen(
        &mut self,
        pass: Pass,
        among: &[usize],
        items: &mut [Item<M::Fingerprint>],
        records: &[Record],
    ) -> Result<Vec<(FileId, io::Result<()>)>> {
        let (medium, control) = (self.medium, self.control);
        let chosen: Vec<_> = among.iter().map(|&at| &items[at]).collect();
        let lacking = medium.lacking(pass, &chosen).into_iter();
        let mut lacking: Vec<usize> = lacking.map(|at| among[at]).collect();
        if !lacking.is_empty() {
            let bytes = lacking.iter().map(|&at| items[at].size).sum();
            control.begin(Stage::Looking, lacking.len() as u64, bytes);
        }
        lacking.sort_by_key(|&at| Reverse(items[at].size));
        let items: Vec<_> = items.iter_mut().map(Mutex::new).collect();
        let mut all = Vec::new();
        for batch in lacking.chunks(DEEPENED_PER_SAVE) {
            all.extend(in_parallel(&self.pool, batch, |&at| {
                let mut item = items[at].lock().unwrap();
                let result = medium.deepen(pass, &mut item, control);
                control.advance(1, item.size);
                control.check()?;
                Ok((item.file, result))
            })?);
            let deepened: Vec<_> = batch.iter().map(|&at| items[at].lock().unwrap()).collect();
            self.save_items(
                deepened
                    .iter()
                    .zip(batch)
                    .map(|(item, &at)| (&***item, &records[at])),
            );
        }
        Ok(all)
    }

    pub(super) fn save_items<'r>(
        &mut self,
        items: impl Iterator<Item = (&'r Item<M::Fingerprint>, &'r Record)>,
    ) where
        M::Fingerprint: 'r,
    {
        let mut rows = Vec::new();
        for (item, record) in items {
            let row = Row {
                checksum: record.checksum,
                fingerprint: Some(&item.fingerprint),
                comparisons: record.comparisons.clone(),
            };
            rows.push((item.file, &record.key, row));
        }
        self.save(rows.iter().map(|(file, key, row)| (*file, *key, row)));
    }

    /// Stands for the file as it is now. `None` if that could change unnoticed.
    pub(super) fn label(&self, file: FileId) -> Option<u64> {
        let stamp = self.tree.file(file).stamp();
        let mut hasher = Xxh3::new();
        hasher.update(self.tree.path(file).as_os_str().as_encoded_bytes());
        hasher.update(
            [stamp.inode, stamp.size]
                .map(u64::to_le_bytes)
                .as_flattened(),
        );
        let times = [
            stamp.modified.seconds,
            stamp.modified.nanos.into(),
            stamp.changed_nanos,
        ];
        hasher.update(times.map(i64::to_le_bytes).as_flattened());
        (self.is_settled)(file).then(|| hasher.digest())
    }

    fn save<'r, F: Serialize + 'r>(
        &mut self,
        rows: impl Iterator<Item = (FileId, &'r Key, &'r Row<F>)>,
    ) {
        if !self.cache.is_open() {
            return;
        }
        let mut sealed = Vec::new();
        for (file, key, row) in rows.filter(|&(file, ..)| (self.is_settled)(file)) {
            let stamp = self.tree.file(file).stamp();
            sealed.push((self.tree.path(file), stamp, row.seal(key)));
        }
        self.cache.put(sealed);
    }

    /// `complete` adds what a row lacks, and says whether it did.
    fn read(
        &mut self,
        files: &[FileId],
        stage: Stage,
        complete: impl Fn(FileId, &File, &mut Row<M::Fingerprint>) -> io::Result<bool> + Sync,
    ) -> Result<Readings<M::Fingerprint>> {
        let (tree, control) = (self.tree, self.control);
        let bytes = files.iter().map(|&file| tree.file(file).size).sum();
        control.begin(stage, files.len() as u64, bytes);
        let read_one = |file: FileId, cached: Option<&ByteBuf>| {
            let size = tree.file(file).size;
            let opened = platform::open_file(&tree.path(file))?;
            let key = Key::of_file::<M>(&opened, size, control)?;
            let known = cached.and_then(|sealed| Row::open(sealed, &key));
            let mut row = known.unwrap_or(Row {
                checksum: None,
                fingerprint: None,
                comparisons: Vec::new(),
            });
            let is_new = complete(file, &opened, &mut row)?;
            Ok(Reading { row, key, is_new })
        };
        let mut all = Vec::new();
        for batch in files.chunks(FILES_PER_SAVE) {
            let with_cached = |&file: &FileId| (file, self.cache.get(tree, file));
            let mut queue: Vec<_> = batch.iter().map(with_cached).collect();
            // The largest are read first, so that none is left to one core at the end.
            queue.sort_by_key(|(file, cached)| (cached.is_some(), Reverse(tree.file(*file).size)));
            let readings = in_parallel(&self.pool, &queue, |(file, cached)| {
                let reading = read_one(*file, cached.as_ref());
                control.advance(1, tree.file(*file).size);
                control.check()?;
                Ok((*file, reading))
            })?;
            self.save(readings.iter().filter_map(|(file, reading)| {
                let new = reading.as_ref().ok().filter(|it| it.is_new)?;
                Some((*file, &new.key, &new.row))
            }));
            all.extend(readings);
        }
        Ok(all)
    }
}

/// The jobs are begun in their order, and the results come in any.
pub(super) fn in_parallel<Job: Sync, Done: Send>(
    pool: &rayon::ThreadPool,
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<Done, Stopped> + Sync,
) -> Result<Vec<Done>, Stopped> {
    let results = Mutex::new(Vec::new());
    pool.install(|| {
        scan::in_order(jobs, |job| {
            let done = work(job)?;
            results.lock().unwrap().push(done);
            Ok(())
        })
    })?;
    Ok(results.into_inner().unwrap())
}

/// Two files that it wrongly takes for equal are only not offered.
fn checksum(file: &File, size: u64, control: &Control) -> io::Result<u128> {
    let mut hasher = Xxh3::new();
    if size <= LARGEST_SUMMED_WHOLE {
        content::stream(file, size, control, |block| {
            hasher.update(block);
            Ok(())
        })?;
    } else {
        let mut piece = vec![0; 64 << 10];
        for at in 0..=16 {
            let offset = (size - piece.len() as u64) * at / 16;
            content::read_block(file, &mut piece, offset)?;
            hasher.update(&piece);
        }
    }
    Ok(hasher.digest128())
}
