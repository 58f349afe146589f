//! Finding the groups: walk, group by size, rule files out by a sample, prove the rest by a digest.

mod candidates;
mod digests;
mod early;
mod knowledge;
mod links;
mod lockstep;
mod mirrors;
mod options;
mod protection;
mod reader;
mod revisit;
pub(crate) mod sameness;
mod skips;
mod stages;
mod staleness;
mod stock;
mod walk;

use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rayon::slice::ParallelSliceMut;

pub(crate) use knowledge::is_settled;
pub use options::ScanOptions;
pub(crate) use options::{Purpose, volumes};
pub use protection::protected_identities;
pub(crate) use reader::in_order;
pub use revisit::revisit;
pub use skips::is_never_scanned;
pub(crate) use skips::{is_named_as_package, is_named_as_trash, is_trash};
pub(crate) use staleness::changed_since;
pub use stock::take_stock;

use crate::error::{FindingError, OrLog, Result};
use crate::model::{Control, Digest, DirId, FileId, Findings, Group, ScanNote, Stage, Time, Tree};
use crate::platform::{self, Home};
use crate::store::index::Index;
use candidates::Candidates;
use digests::Digests;
use early::EarlyReader;
use knowledge::Knowledge;
use reader::Reader;
use stages::Prover;

/// What a scan hands over while it runs.
pub enum ScanEvent<'a> {
    /// The walk is over.
    Listed(&'a Findings),
    Proven(&'a Tree, Vec<Group>),
}

pub struct Scan {
    pub findings: Findings,
    /// The index is written while the caller goes on with the findings.
    pub indexing: Indexing,
}

/// Dropping it waits until the index is written.
#[derive(Default)]
pub struct Indexing(Option<JoinHandle<()>>);

impl Indexing {
    fn start(
        knowledge: Arc<Knowledge>,
        index: Index,
        roots: Vec<DirId>,
        reading: mpsc::Receiver<()>,
    ) -> Self {
        let write = move || knowledge.keep_saving(index, &roots, &reading);
        Self(Some(std::thread::spawn(write)))
    }

    pub(crate) fn wait(self) {
        drop(self);
    }
}

impl Drop for Indexing {
    fn drop(&mut self) {
        if let Some(writer) = self.0.take() {
            writer.join().or_log("finish writing the index");
        }
    }
}

/// Scans to the end, or until stopped, and gives the groups with the largest savings first.
pub fn scan(options: &ScanOptions, home: &Home, control: &Control) -> Result<Scan> {
    let groups = Mutex::new(Vec::new());
    let mut scan = run(options, home, control, Pace::Fastest, &|event| {
        if let ScanEvent::Proven(_, mut proven) = event {
            groups.lock().unwrap().append(&mut proven);
        }
    })?;
    scan.findings.groups = groups.into_inner().unwrap();
    sort_by_savings(&mut scan.findings.groups);
    Ok(scan)
}

/// Hands over groups as they are proven, from the largest files down. The findings then hold none.
pub fn stream(
    options: &ScanOptions,
    home: &Home,
    control: &Control,
    sink: &(dyn Fn(ScanEvent) + Sync),
) -> Result<Scan> {
    run(options, home, control, Pace::EarlyGroups, sink)
}

/// Only walks: the findings hold a tree and no groups.
pub(crate) fn list(options: &ScanOptions, home: &Home, control: &Control) -> Result<Findings> {
    let (findings, _) = pool(options)?.install(|| walk::walk(options, home, control, None))?;
    control.check()?;
    Ok(Findings {
        complete: true,
        ..findings
    })
}

/// Reads these files whole, in the order that suits their disks. Those that fail become problems of `findings`.
pub(crate) fn digest_files(
    findings: &mut Findings,
    files: Vec<FileId>,
    options: &ScanOptions,
    control: &Control,
) -> Result<Vec<(FileId, Digest)>> {
    let tree = findings.tree.clone();
    let knowledge = Knowledge::new(tree.clone(), Digests::default(), options, Time::now());
    // Hard links are read once, under the first of their names.
    let mut first_names = foldhash::HashMap::default();
    let mut read_as = Vec::with_capacity(files.len());
    let mut unread = Vec::new();
    for file in files {
        let first = match tree.file(file).links {
            1 => file,
            _ => *first_names.entry(tree.identity(file)).or_insert(file),
        };
        if first == file {
            unread.push(file);
        }
        read_as.push((file, first));
    }
    let bytes = unread.iter().map(|&file| tree.file(file).size).sum();
    control.begin(Stage::Hashing, unread.len() as u64, bytes);
    let reader = Reader::new(&tree, options, &knowledge, control);
    pool(options)?.install(|| reader.read(unread, reader::Depth::Whole))?;
    reader.account(findings);

    let facts = knowledge.facts();
    let digested = |(file, first)| Some((file, *facts.digest(first)?));
    Ok(read_as.into_iter().filter_map(digested).collect())
}

/// The largest first, and equal ones by their digests.
pub(crate) fn sort_by_savings(groups: &mut [Group]) {
    groups.par_sort_unstable_by(|a, b| {
        (b.reclaimable, a.digest.head())
            .cmp(&(a.reclaimable, b.digest.head()))
            .then_with(|| a.digest.cmp(&b.digest))
    });
}

/// Threads that yield to the desktop.
pub fn pool(options: &ScanOptions) -> Result<rayon::ThreadPool> {
    // The walk recurses once for each level of folders.
    const STACK_BYTES: usize = 32 << 20;
    let builder = rayon::ThreadPoolBuilder::new()
        .num_threads(options.readers())
        .stack_size(STACK_BYTES);
    let pool = builder
        .start_handler(|_| platform::lower_thread_priority())
        .build();
    pool.map_err(|error| {
        FindingError::NoThreads {
            count: options.readers(),
            detail: error.to_string(),
        }
        .into()
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Fastest,
    /// Somebody is watching, so the first groups come soon, at some cost to the whole.
    EarlyGroups,
}

impl Pace {
    /// How many files are read before any group is handed over.
    fn first_wave(self) -> usize {
        match self {
            Self::Fastest => usize::MAX,
            Self::EarlyGroups => 1000,
        }
    }

    /// Reading during the walk is the quickest way, but no group comes until the walk is over.
    fn patience(self) -> Option<Duration> {
        match self {
            Self::Fastest => None,
            Self::EarlyGroups => Some(Duration::from_secs(4)),
        }
    }
}

fn run(
    options: &ScanOptions,
    home: &Home,
    control: &Control,
    pace: Pace,
    sink: &(dyn Fn(ScanEvent) + Sync),
) -> Result<Scan> {
    let clock = Instant::now();
    let started = Time::now();
    log::debug!(
        "scanning {} roots with {} readers",
        options.roots.len(),
        options.readers()
    );
    let pool = pool(options)?;
    let is_known = || options.use_index && Index::knows(home, &options.roots);
    let reads_early = options.purpose == Purpose::Duplicates && !is_known();
    let early = reads_early.then(|| EarlyReader::new(options, pace.patience()));
    let (mut findings, tickets) =
        pool.install(|| walk::walk(options, home, control, early.as_ref()))?;
    let (digests, bytes_read) = early
        .map(|early| early.finish(&findings.tree, tickets))
        .unwrap_or_default();
    findings.stats.bytes_read = bytes_read;
    let tree = findings.tree.clone();
    sink(ScanEvent::Listed(&findings));

    let knowledge = Arc::new(Knowledge::new(tree.clone(), digests, options, started));
    let (reading, reading_ends) = mpsc::channel();
    let mut indexing = Indexing::default();
    if options.use_index {
        match pool.install(|| knowledge.recall(Index::open(home)?, control)) {
            Ok(index) => {
                indexing = Indexing::start(
                    knowledge.clone(),
                    index,
                    findings.roots.clone(),
                    reading_ends,
                )
            }
            Err(error) => findings.notes.push(ScanNote::IndexUnused(Arc::new(error))),
        }
    }
    if control.is_stopped() {
        return Ok(Scan { findings, indexing });
    }

    let candidates = pool.install(|| Candidates::new(&tree, options));
    control.begin(
        Stage::Comparing,
        candidates.total.files,
        candidates.total.bytes,
    );
    let reader = Reader::new(&tree, options, &knowledge, control);
    let emit = |groups: Vec<Group>| {
        if !groups.is_empty() {
            sink(ScanEvent::Proven(&tree, groups));
        }
    };
    let prover = Prover {
        reader: &reader,
        candidates: &candidates,
        emit: &emit,
    };
    let mut waves = candidates.waves(pace.first_wave());
    findings.complete = pool.install(|| waves.all(|wave| prover.prove(wave).is_ok()));
    drop(reading);
    reader.account(&mut findings);
    findings.stats.ruled_out_by_size = candidates.unique_sizes;
    findings.stats.seconds = clock.elapsed().as_secs_f64();
    log::debug!("the scan ended with {:?}", findings.stats);
    Ok(Scan { findings, indexing })
}
