//! Finding the groups: walk, group by size, rule files out by a sample, prove the rest by a digest.

mod candidates;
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
mod walk;

use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::Instant;

pub use knowledge::is_settled;
pub(crate) use options::volumes;
pub use options::{Purpose, ScanOptions};
pub use protection::protected_identities;
pub use reader::in_order;
pub use revisit::{changed_since, revisit, take_stock};
pub use skips::is_never_scanned;

use crate::error::{FindingError, Result};
use crate::model::{Control, Digest, FileId, Findings, Group, ScanNote, Stage, Time, Tree};
use crate::platform::{self, Home};
use crate::store::index::Index;
use candidates::Candidates;
use early::EarlyReader;
use knowledge::Knowledge;
use reader::Reader;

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
    pub fn wait(self) {}
}

impl Drop for Indexing {
    fn drop(&mut self) {
        if let Some(writer) = self.0.take() {
            let _ = writer.join();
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
pub fn list(options: &ScanOptions, home: &Home, control: &Control) -> Result<Findings> {
    let (findings, _) = pool(options)?.install(|| walk::walk(options, home, control, None))?;
    control.check()?;
    Ok(Findings {
        complete: true,
        ..findings
    })
}

/// Reads these files whole, in the order that suits their disks. Those that fail become problems of `findings`.
pub fn digest_files(
    findings: &mut Findings,
    files: Vec<FileId>,
    options: &ScanOptions,
    control: &Control,
) -> Result<Vec<(FileId, Digest)>> {
    let tree = findings.tree.clone();
    let knowledge = Knowledge::new(
        tree.clone(),
        tree.dirs.iter().map(|_| Default::default()).collect(),
        options,
        Time::now(),
    );
    // Hard links are read once.
    let mut first_names = foldhash::HashMap::default();
    let mut first_name = |file| {
        if tree.file(file).links == 1 {
            file
        } else {
            *first_names.entry(tree.file(file).identity).or_insert(file)
        }
    };
    let names: Vec<(FileId, FileId)> = files
        .into_iter()
        .map(|file| (file, first_name(file)))
        .collect();
    let unread: Vec<FileId> = names
        .iter()
        .filter(|(name, first)| name == first)
        .map(|&(name, _)| name)
        .collect();
    control.begin(
        Stage::Hashing,
        unread.len() as u64,
        unread.iter().map(|&file| tree.file(file).size).sum(),
    );
    let reader = Reader::new(&tree, options, &knowledge, control);
    pool(options)?.install(|| reader.read(unread, reader::Depth::Whole))?;
    reader.account(findings);
    let facts = knowledge.facts();
    Ok(names
        .into_iter()
        .filter_map(|(name, first)| Some((name, facts.digest(first)?)))
        .collect())
}

pub fn sort_by_savings(groups: &mut [Group]) {
    use rayon::slice::ParallelSliceMut;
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
    EarlyGroups,
}

fn run(
    options: &ScanOptions,
    home: &Home,
    control: &Control,
    pace: Pace,
    sink: &(dyn Fn(ScanEvent) + Sync),
) -> Result<Scan> {
    const FILES_BEFORE_FIRST_GROUPS: usize = 1000;
    let (clock, started) = (Instant::now(), Time::now());
    let pool = pool(options)?;
    let is_known = || options.use_index && Index::knows(home, &options.roots);
    let reads_early =
        pace == Pace::Fastest && options.purpose == Purpose::Duplicates && !is_known();
    let early = reads_early.then(|| EarlyReader::new(options));
    let (mut findings, digests) =
        pool.install(|| walk::walk(options, home, control, early.as_ref()))?;
    findings.stats.bytes_read = early.map_or(0, |early| early.bytes_read.into_inner());
    let tree = findings.tree.clone();
    sink(ScanEvent::Listed(&findings));

    let knowledge = Arc::new(Knowledge::new(tree.clone(), digests, options, started));
    let (reading, read) = mpsc::channel::<()>();
    let mut indexing = Indexing::default();
    match options
        .use_index
        .then(|| pool.install(|| knowledge.recall(Index::open(home)?, control)))
    {
        Some(Ok(index)) => {
            let (knowledge, roots) = (knowledge.clone(), findings.roots.clone());
            indexing.0 = Some(std::thread::spawn(move || {
                knowledge.keep_saving(index, &roots, &read)
            }));
        }
        Some(Err(error)) => findings.notes.push(ScanNote::IndexUnused(Arc::new(error))),
        None => {}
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
    let first_wave = if pace == Pace::EarlyGroups {
        FILES_BEFORE_FIRST_GROUPS
    } else {
        usize::MAX
    };
    let reader = Reader::new(&tree, options, &knowledge, control);
    let emit = |groups: Vec<Group>| {
        if !groups.is_empty() {
            sink(ScanEvent::Proven(&tree, groups));
        }
    };
    let waves = || {
        candidates
            .waves(first_wave)
            .try_for_each(|wave| stages::prove(&reader, &candidates, wave, &emit))
    };
    findings.complete = pool.install(waves).is_ok();
    drop(reading);
    reader.account(&mut findings);
    findings.stats.ruled_out_by_size = candidates.unique_sizes;
    findings.stats.seconds = clock.elapsed().as_secs_f64();
    Ok(Scan { findings, indexing })
}
