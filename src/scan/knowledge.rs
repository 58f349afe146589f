//! What is known of each file's content, whether read just now or recalled from the index.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, RwLock, RwLockReadGuard};
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::ScanOptions;
use super::digests::Digests;
use crate::error::{OrLog, Result};
use crate::model::{
    Algorithm, Control, Digest, Dir, DirId, Entry, FileId, Identity, Sample, Time, Tree,
};
use crate::platform::{Volume, folder_stat};
use crate::store::index::{Index, IndexedFile, Row};

const FOLDERS_PER_BATCH: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Sample(Sample),
    Digest(Digest),
    /// It took part in this comparison; see `IndexedFile::comparison`.
    Compared(u64),
}

pub(crate) struct Facts {
    digests: Digests,
    /// Only large files have these.
    samples: HashMap<FileId, Sample>,
    comparisons: HashMap<FileId, u64>,
    /// For each folder, whether its row in the index is out of date.
    unsaved: Vec<bool>,
}

impl Facts {
    pub(crate) fn sample(&self, file: FileId) -> Option<Sample> {
        self.samples.get(&file).copied()
    }

    pub(crate) fn digest(&self, file: FileId) -> Option<&Digest> {
        self.digests.get(file.index())
    }

    pub(crate) fn comparison(&self, file: FileId) -> u64 {
        self.comparisons.get(&file).copied().unwrap_or(0)
    }

    fn set(&mut self, file: FileId, fact: Fact) {
        match fact {
            Fact::Sample(sample) => {
                self.samples.insert(file, sample);
            }
            Fact::Compared(comparison) => {
                self.comparisons.insert(file, comparison);
            }
            Fact::Digest(digest) => self.digests.set(file.index(), digest),
        }
    }
}

/// The facts of one scan, shared among its readers, and their way to and from the index.
pub(crate) struct Knowledge {
    tree: Arc<Tree>,
    algorithm: Algorithm,
    started: Time,
    is_for_index: bool,
    volumes: HashMap<u64, Volume>,
    facts: RwLock<Facts>,
}

impl Knowledge {
    pub(crate) fn new(
        tree: Arc<Tree>,
        digests: Digests,
        options: &ScanOptions,
        started: Time,
    ) -> Self {
        let has_digests = |dir: &Dir| dir.file_ids().any(|id| digests.get(id.index()).is_some());
        let unsaved = tree.dirs.iter().map(has_digests).collect();
        let facts = Facts {
            digests,
            samples: HashMap::default(),
            comparisons: HashMap::default(),
            unsaved,
        };
        Self {
            volumes: super::options::volumes(&tree, options),
            tree,
            algorithm: options.hashing.algorithm,
            started,
            is_for_index: options.use_index,
            facts: RwLock::new(facts),
        }
    }

    pub(crate) fn volume(&self, dir: DirId) -> Volume {
        self.volumes
            .get(&self.tree.dir(dir).identity.device)
            .copied()
            .unwrap_or_default()
    }

    /// Stands for every comparison that this scan makes.
    pub(crate) fn comparison(&self) -> u64 {
        self.started.wrapping_nanos() as u64 | 1
    }

    pub(crate) fn facts(&self) -> RwLockReadGuard<'_, Facts> {
        self.facts.read().unwrap()
    }

    pub(crate) fn learn(&self, learned: impl IntoIterator<Item = (FileId, Fact)>) {
        let mut facts = self.facts.write().unwrap();
        for (file, fact) in learned {
            facts.set(file, fact);
            facts.unsaved[self.tree.dir_of(file).index()] = true;
        }
    }

    /// These files are in their groups, so only an index still has a use for their digests.
    pub(crate) fn be_done_with(&self, files: impl Iterator<Item = FileId>) {
        if !self.is_for_index {
            let mut facts = self.facts.write().unwrap();
            facts.digests.forget(files.map(FileId::index));
        }
    }

    /// Takes from the index what it holds on files that have not changed.
    pub(crate) fn recall(&self, index: Index, control: &Control) -> Result<Index> {
        let dirs: Vec<DirId> = self
            .tree
            .dir_ids()
            .filter(|&id| self.tree.dir(id).is_listed)
            .collect();
        for batch in dirs.chunks(FOLDERS_PER_BATCH) {
            if control.check().is_err() {
                break;
            }
            let rows = index.rows(batch.iter().map(|&id| self.tree.dir(id).identity))?;
            batch
                .par_iter()
                .zip(rows)
                .for_each(|(&id, row)| self.recall_folder(id, row.as_ref()));
        }
        Ok(index)
    }

    fn recall_folder(&self, id: DirId, row: Option<&(PathBuf, Row)>) {
        let dir = self.tree.dir(id);
        // Off plain volumes, the row under its numbers may be that of another folder.
        let row = row.filter(|(path, _)| {
            dir.files.is_empty() || self.volume(id).is_plain || *path == self.tree.dir_path(id)
        });
        let mut stored = match row.and_then(|(_, row)| row.files()) {
            Some((algorithm, files)) if algorithm == self.algorithm => files,
            _ => Vec::new(),
        };
        stored.sort_by_key(|file| (file.stamp.inode, file.name));
        let mut is_current = stored.len() == dir.files.len()
            && row.is_none_or(|(path, _)| *path == self.tree.dir_path(id));
        let mut recalled = Vec::with_capacity(stored.len());
        for (at, (file, entry)) in dir.file_ids().zip(&dir.files).enumerate() {
            let key = (entry.stamp().inode, dir.file_name(at));
            let found = stored.binary_search_by_key(&key, |known| (known.stamp.inode, known.name));
            match found.map(|at| &stored[at]) {
                Ok(known) if known.stamp == entry.stamp() && known.stamp.changed_nanos != 0 => {
                    recalled.extend(facts_of(known).map(|fact| (file, fact)));
                }
                _ => is_current = false,
            }
        }
        let mut facts = self.facts.write().unwrap();
        for (file, fact) in recalled {
            facts.set(file, fact);
        }
        facts.unsaved[id.index()] |= !is_current;
    }

    /// Saves every so often, so that a killed scan resumes, and once more when `reading` hangs up.
    /// A failure only costs the next scan time.
    pub(crate) fn keep_saving(&self, mut index: Index, roots: &[DirId], reading: &Receiver<()>) {
        while reading.recv_timeout(Duration::from_secs(15)) == Err(RecvTimeoutError::Timeout) {
            self.save(&mut index).or_log("save the index");
        }
        if self.save(&mut index).or_log("save the index").is_some() {
            self.prune(&index, roots).or_log("prune the index");
        }
    }

    fn save(&self, index: &mut Index) -> Result<()> {
        let unsaved = std::mem::replace(
            &mut self.facts.write().unwrap().unsaved,
            vec![false; self.tree.dirs.len()],
        );
        let dirs: Vec<DirId> = self
            .tree
            .dir_ids()
            .filter(|&id| unsaved[id.index()] && self.tree.dir(id).is_listed)
            .collect();
        let row = |&id: &DirId| {
            (
                self.tree.dir(id).identity,
                self.tree.dir_path(id),
                self.row(id),
            )
        };
        for batch in dirs.chunks(FOLDERS_PER_BATCH) {
            let rows: Vec<_> = batch.iter().map(row).collect();
            index.store(&rows)?;
        }
        Ok(())
    }

    fn row(&self, id: DirId) -> Row {
        let dir = self.tree.dir(id);
        let volume = self.volume(id);
        let facts = self.facts();
        let mut files = Vec::with_capacity(dir.files.len());
        for (at, (file, entry)) in dir.file_ids().zip(&dir.files).enumerate() {
            let mut stamp = entry.stamp();
            if !volume.has_change_time || !is_settled(entry, volume, self.started) {
                stamp = stamp.distrusted();
            }
            files.push(IndexedFile {
                name: dir.file_name(at),
                stamp,
                sample: facts.sample(file),
                digest: facts.digest(file).map(|digest| &digest.0),
                comparison: facts.comparison(file),
            });
        }
        Row::new(self.algorithm, &files)
    }

    /// Drops the rows of folders below the roots that are gone.
    fn prune(&self, index: &Index, roots: &[DirId]) -> Result<()> {
        let walked: HashSet<Identity> = self.tree.dirs.iter().map(|dir| dir.identity).collect();
        // A folder that this scan passed over may well be there still.
        let has_vanished = |path: &Path, identity: Identity| {
            !walked.contains(&identity)
                && !folder_stat(path).is_ok_and(|now| now.identity == identity)
        };
        let mut outermost = roots.to_vec();
        outermost.dedup_by(|inner, outer| self.tree.contains(*outer, *inner));
        for root in outermost {
            index.prune(&self.tree.dir_path(root), has_vanished)?;
        }
        Ok(())
    }
}

fn facts_of(known: &IndexedFile) -> impl Iterator<Item = Fact> + use<> {
    let sample = known.sample.map(Fact::Sample);
    let digest = known.digest.map(|bytes| Fact::Digest(Digest(*bytes)));
    let comparison = (known.comparison != 0).then_some(Fact::Compared(known.comparison));
    [sample, digest, comparison].into_iter().flatten()
}

/// Whether an edit after `reading_began` is sure to show in the file's stamp. One within the same clock tick would not.
pub(crate) fn is_settled(entry: &Entry, volume: Volume, reading_began: Time) -> bool {
    const SECOND: i64 = 1_000_000_000;
    let changed = entry.stamp().changed_nanos;
    let tick = if volume.is_plain && changed % SECOND != 0 {
        SECOND / 20
    } else {
        2 * SECOND
    };
    reading_began.wrapping_nanos().wrapping_sub(changed) > tick
}
