//! The files of one medium among those of a walk, and which of them are versions of each other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::medium::{Medium, Recognition, Strictness};
use super::reading;
use super::version::{Holding, Loss, Merit, Relation, Standing, Version, Versions};
use crate::error::Result;
use crate::judge::{Need, names};
use crate::model::{Control, FileId, FileKind, Findings, Problem, Tree};
use crate::plan::{Chooser, lasting};
use crate::platform::Home;
use crate::scan::ScanOptions;

struct Item<M: Medium> {
    file: FileId,
    fingerprint: M::Fingerprint,
}

impl<M: Medium> Item<M> {
    fn rank(&self, tree: &Tree) -> Vec<(Merit, u64)> {
        M::rank(&self.fingerprint, tree.file(self.file).size)
    }
}

pub struct Collection<M: Medium> {
    /// The best first. Of exact copies there is only one, as those are dealt with elsewhere.
    items: Vec<Item<M>>,
    /// How many there are of each format that cannot be read, such as HEIC and raw.
    pub unsupported: BTreeMap<String, u64>,
    pub problems: Vec<Problem>,
    /// How many were not in the cache.
    pub decoded: usize,
}

impl<M: Medium> Collection<M> {
    pub(crate) fn read(
        findings: &Findings,
        chooser: &Chooser,
        options: &ScanOptions,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let tree = &*findings.tree;
        let mut collection = Self {
            items: Vec::new(),
            unsupported: BTreeMap::new(),
            problems: findings.problems.clone(),
            decoded: 0,
        };
        let files = collection.readable_files(chooser);
        for reading in reading::read_all::<M>(&files, tree, options, home, control)? {
            let file = reading.file;
            collection.decoded += usize::from(!reading.is_from_cache);
            match reading.result {
                Ok(fingerprint) => collection.items.push(Item { file, fingerprint }),
                Err(error) => collection
                    .problems
                    .push(Problem::new(tree.path(file), &error)),
            }
        }
        collection.problems.sort();
        collection.put_best_first(chooser);
        collection.drop_exact_copies(tree);
        Ok(collection)
    }

    /// How many different contents could be read.
    pub(crate) fn distinct_files(&self) -> usize {
        self.items.len()
    }

    /// One name for each file that can be decoded. The others are counted.
    fn readable_files(&mut self, chooser: &Chooser) -> Vec<FileId> {
        let tree = chooser.tree();
        let mut files = Vec::new();
        let mut seen = HashSet::new();
        for file in tree.file_ids() {
            let name = tree.name_bytes(file);
            let matters = || lasting::lasts(chooser, file) || is_offered(chooser, file);
            match M::recognise(name) {
                Recognition::Readable if matters() && seen.insert(tree.file(file).identity) => {
                    files.push(file);
                }
                Recognition::Unsupported if matters() => {
                    let format = FileKind::with_extension(name, str::to_owned);
                    *self.unsupported.entry(format).or_default() += 1;
                }
                _ => {}
            }
        }
        files
    }

    fn put_best_first(&mut self, chooser: &Chooser) {
        let tree = chooser.tree();
        self.items.sort_by_cached_key(|item| {
            let scores: Vec<u64> = item.rank(tree).iter().map(|&(_, score)| score).collect();
            let name = tree.name_bytes(item.file);
            (
                Reverse(scores),
                !lasting::lasts(chooser, item.file),
                chooser.folder_preference(tree.dir_of(item.file)),
                names::is_copy_name(name),
                name,
            )
        });
    }

    /// The first of each stays.
    fn drop_exact_copies(&mut self, tree: &Tree) {
        let mut seen = HashSet::new();
        let mut repeats = HashSet::new();
        for item in &self.items {
            if !seen.insert((tree.file(item.file).size, &item.fingerprint)) {
                repeats.insert(item.file);
            }
        }
        self.items.retain(|item| !repeats.contains(&item.file));
    }

    /// Decodes nothing. The groups with the most to get back come first.
    pub(crate) fn look_alikes(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Versions>> {
        let tree = chooser.tree();
        let mut groups = Vec::new();
        for mut members in self.led_by_lasting_versions(chooser, strictness, control)? {
            let best = members[0];
            members.retain(|&at| at == best || is_offered(chooser, self.items[at].file));
            if members.len() > 1 {
                groups.push(self.describe(&members, tree));
            }
        }
        groups.sort_by_cached_key(|group| {
            let lesser = group.versions[1..].iter();
            Reverse(lesser.map(|it| tree.file(it.file).size).sum::<u64>())
        });
        Ok(groups)
    }

    fn describe(&self, members: &[usize], tree: &Tree) -> Versions {
        let best = self.items[members[0]].rank(tree);
        let next = self.items[members[1]].rank(tree);
        let deciding = best.iter().zip(&next).find(|(own, other)| own.1 > other.1);
        let version = |&at: &usize| Version {
            file: self.items[at].file,
            facts: M::facts(&self.items[at].fingerprint),
            relation: if at == members[0] {
                Relation::Best
            } else {
                Relation::Lesser(Loss::Resized)
            },
            of: self.items[members[0]].file,
            holding: Holding::default(),
            standing: if at == members[0] {
                Standing::Stays
            } else {
                Standing::Spare
            },
            is_sharpest: false,
        };
        Versions {
            versions: members.iter().map(version).collect(),
            reason: deciding.map_or(Merit::Place, |(own, _)| own.0),
        }
    }

    /// A version that does not last is no reason to give up another, nor is it given up for a worse one.
    fn led_by_lasting_versions(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>> {
        let lasts = |at: usize| lasting::lasts(chooser, self.items[at].file);
        let all: Vec<usize> = (0..self.items.len()).collect();
        let mut groups = Vec::new();
        let mut leaderless = Vec::new();
        for members in self.group(&all, strictness, control)? {
            if lasts(members[0]) {
                groups.push(members);
            } else {
                leaderless.extend(members.into_iter().filter(|&at| lasts(at)));
            }
        }
        if leaderless.len() > 1 {
            leaderless.sort_unstable();
            groups.extend(self.group(&leaderless, strictness, control)?);
        }
        Ok(groups)
    }

    /// Items are given by their places in the collection.
    fn group(
        &self,
        items: &[usize],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>> {
        let fingerprints: Vec<_> = items
            .iter()
            .map(|&at| &self.items[at].fingerprint)
            .collect();
        let mut groups = M::compare(&fingerprints, strictness, control)?;
        for member in groups.iter_mut().flatten() {
            *member = items[*member];
        }
        Ok(groups)
    }
}

/// Whether a file is shown as a lesser version. One with companions, or in a place that the user
/// named, is shown although no suggestion ticks it.
fn is_offered(chooser: &Chooser, file: FileId) -> bool {
    match chooser.judge().need(file) {
        None | Some(Need::Companions) => true,
        Some(Need::PartOf(_, start)) => chooser
            .root_of(file)
            .is_some_and(|named| chooser.tree().contains(start, named)),
        Some(_) => false,
    }
}
