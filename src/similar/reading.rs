//! Getting the fingerprints of many files: from the cache, or else by decoding them on several cores.

use std::cmp::Reverse;
use std::io::{self, Seek};
use std::sync::Mutex;

use serde_bytes::ByteBuf;

use super::cache::Cache;
use super::medium::Medium;
use super::sealed::Key;
use crate::error::Result;
use crate::model::{Control, FileId, Stage, Time, Tree};
use crate::platform::{self, Home};
use crate::scan::{self, ScanOptions};

/// A stop loses no more work than this.
const FILES_PER_SAVE: usize = 256;

pub(super) struct Reading<M: Medium> {
    pub file: FileId,
    pub result: io::Result<M::Fingerprint>,
    pub is_from_cache: bool,
    /// The fingerprint's form for the cache, unless it came from there.
    sealed: Option<Vec<u8>>,
}

pub(super) fn read_all<M: Medium>(
    files: &[FileId],
    tree: &Tree,
    options: &ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<Vec<Reading<M>>> {
    let bytes = files.iter().map(|&file| tree.file(file).size).sum();
    control.begin(Stage::Looking, files.len() as u64, bytes);
    let pool = decoders::<M>(tree, options)?;
    let mut cache = Cache::open(options, home);
    let volumes = scan::volumes(tree, options);
    let started = Time::now();
    let mut readings = Vec::new();
    for batch in files.chunks(FILES_PER_SAVE) {
        let mut rows = Vec::new();
        for mut reading in read_batch::<M>(batch, tree, &cache, &pool, home, control)? {
            let entry = tree.file(reading.file);
            let volume = volumes[&tree.dir(tree.dir_of(reading.file)).identity.device];
            if let Some(sealed) = reading.sealed.take()
                && scan::is_settled(entry, volume, started)
            {
                rows.push((tree.path(reading.file), entry.stamp(), sealed.into()));
            }
            readings.push(reading);
        }
        cache.put(rows);
    }
    Ok(readings)
}

fn decoders<M: Medium>(tree: &Tree, options: &ScanOptions) -> Result<rayon::ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let chosen = options.for_volume_of(tree).threads;
    scan::pool(&ScanOptions {
        threads: chosen.or(Some(cores.min(M::MOST_DECODERS))),
        ..options.clone()
    })
}

fn read_batch<M: Medium>(
    files: &[FileId],
    tree: &Tree,
    cache: &Cache,
    pool: &rayon::ThreadPool,
    home: &Home,
    control: &Control,
) -> Result<Vec<Reading<M>>> {
    let with_cached = |&file: &FileId| (file, cache.get(tree, file));
    let mut queue: Vec<_> = files.iter().map(with_cached).collect();
    // The largest are decoded first, so that none is left to one core at the end.
    queue.sort_by_key(|(file, cached)| (cached.is_some(), Reverse(tree.file(*file).size)));
    let readings = Mutex::new(Vec::new());
    pool.install(|| {
        scan::in_order(&queue, |(file, cached)| {
            let reading =
                read(*file, cached.as_ref(), tree, home, control).unwrap_or_else(|error| Reading {
                    file: *file,
                    result: Err(error),
                    is_from_cache: false,
                    sealed: None,
                });
            readings.lock().unwrap().push(reading);
            control.advance(1, tree.file(*file).size);
            control.check()
        })
    })?;
    Ok(readings.into_inner().unwrap())
}

fn read<M: Medium>(
    file: FileId,
    cached: Option<&ByteBuf>,
    tree: &Tree,
    home: &Home,
    control: &Control,
) -> io::Result<Reading<M>> {
    let mut opened = platform::open_file(&tree.path(file))?;
    let key = Key::of_file::<M>(&opened, tree.file(file).size, control)?;
    if let Some(fingerprint) = cached.and_then(|sealed| M::decode(&key.open(sealed)?)) {
        return Ok(Reading {
            file,
            result: Ok(fingerprint),
            is_from_cache: true,
            sealed: None,
        });
    }
    // On Windows, reading at an offset moves the file's position.
    opened.rewind()?;
    let fingerprint = M::fingerprint(&opened, home, control)?;
    Ok(Reading {
        file,
        sealed: Some(key.seal(&M::encode(&fingerprint))),
        result: Ok(fingerprint),
        is_from_cache: false,
    })
}
