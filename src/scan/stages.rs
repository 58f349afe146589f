//! From classes of one size to proven groups.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::candidates::{Candidates, Class, runs_of};
use super::knowledge::Fact;
use super::lockstep;
use super::reader::{Depth, Reader, in_order};
use crate::content::SMALL;
use crate::model::{Digest, FileId, Group, Stopped, Tally, Tree};
use crate::platform;

/// Large files with one size and one sample.
struct Bucket {
    size: u64,
    files: Vec<FileId>,
}

/// Files with one digest, before they are known to be a `Group`.
type EqualSet = (Digest, Vec<FileId>);

/// Reads as little as it takes to tell which candidates are equal.
pub(crate) struct Prover<'a> {
    pub reader: &'a Reader<'a>,
    pub candidates: &'a Candidates,
    /// Takes groups as soon as they are proven.
    pub emit: &'a (dyn Fn(Vec<Group>) + Sync),
}

impl Prover<'_> {
    /// Emits the groups of some classes, which come with the largest size first.
    pub(crate) fn prove(&self, wave: &[Class]) -> Result<(), Stopped> {
        let (large, small) = wave.split_at(wave.partition_point(|class| class.size > SMALL));
        let unread = wave.par_iter().flat_map_iter(|class| self.unread_in(class));
        self.reader.read(unread.collect(), Depth::Glance)?;

        let mut buckets: Vec<Bucket> = large
            .iter()
            .flat_map(|class| self.split_by_sample(class))
            .collect();
        buckets.sort_by_key(|bucket| Reverse(Tally::of(bucket.files.len() - 1, bucket.size).bytes));
        self.prove_large(&buckets)?;

        self.group_small(small)
    }

    /// A glance at a small file has given its digest. Going in parts lets the groups take the
    /// memory that the digests had.
    fn group_small(&self, classes: &[Class]) -> Result<(), Stopped> {
        let files_per_part = (self.reader.tree.file_count() / 10).max(100_000);
        for part in runs_of(classes, std::iter::repeat(files_per_part)) {
            in_order(part, |class| {
                (self.emit)(self.groups_by_digest(self.candidates.members(class), class.size));
                self.reader.control.check()
            })?;
            let files = part.iter().flat_map(|class| self.candidates.members(class));
            self.reader.knowledge.be_done_with(files.copied());
        }
        Ok(())
    }

    fn prove_large(&self, buckets: &[Bucket]) -> Result<(), Stopped> {
        let mut in_step = Vec::new();
        let mut one_by_one = Vec::new();
        let mut undigested = Vec::new();
        for bucket in buckets {
            let unknown = self.unknown_in(bucket);
            let known = bucket.files.len() - unknown.len();
            // Moving in step saves reading, but would throw a spinning disk's head back and forth.
            if known == 0
                && unknown
                    .iter()
                    .all(|&file| self.reader.spindle(file).is_none())
            {
                in_step.push(bucket);
            } else {
                self.count_as_done(Tally::of(known, bucket.size));
                undigested.extend(unknown);
                one_by_one.push(bucket);
            }
        }
        in_order(&in_step, |bucket| self.prove_in_step(bucket))?;

        // What was digested before a stop is still shown.
        let finished = self.reader.read(undigested, Depth::Whole);
        let mut groups: Vec<Group> = one_by_one
            .par_iter()
            .flat_map_iter(|bucket| self.groups_by_digest(&bucket.files, bucket.size))
            .collect();
        super::sort_by_savings(&mut groups);
        (self.emit)(groups);
        finished
    }

    fn prove_in_step(&self, bucket: &Bucket) -> Result<(), Stopped> {
        let knowledge = self.reader.knowledge;
        let equal_sets = lockstep::compare(self.reader, &bucket.files, bucket.size)?;
        let mut learned = Vec::new();
        for (digest, files) in &equal_sets {
            learned.extend(files.iter().map(|&file| (file, Fact::Digest(*digest))));
        }
        for &file in &bucket.files {
            if !self.reader.has_failed(file) {
                learned.push((file, Fact::Compared(knowledge.comparison())));
            }
        }
        knowledge.learn(learned);
        (self.emit)(self.groups(equal_sets, bucket.files.len(), bucket.size));
        Ok(())
    }

    fn count_as_done(&self, tally: Tally) {
        self.reader.control.advance(tally.files, tally.bytes);
    }

    /// The large files with no sample yet, or the small ones with no digest.
    fn unread_in(&self, class: &Class) -> Vec<FileId> {
        let facts = self.reader.knowledge.facts();
        let members = self.candidates.members(class);
        let files = members.iter().copied();
        if class.size > SMALL {
            return files.filter(|&file| facts.sample(file).is_none()).collect();
        }
        let unread: Vec<FileId> = files.filter(|&file| facts.digest(file).is_none()).collect();
        self.count_as_done(Tally::of(members.len() - unread.len(), class.size));
        unread
    }

    /// The files that must be read whole. If all were in one earlier comparison, those without a
    /// digest are known to be like no other.
    fn unknown_in(&self, bucket: &Bucket) -> Vec<FileId> {
        let facts = self.reader.knowledge.facts();
        let comparison = facts.comparison(bucket.files[0]);
        if comparison != 0
            && bucket
                .files
                .iter()
                .all(|&file| facts.comparison(file) == comparison)
        {
            return Vec::new();
        }
        let files = bucket.files.iter().copied();
        files.filter(|&file| facts.digest(file).is_none()).collect()
    }

    fn split_by_sample(&self, class: &Class) -> Vec<Bucket> {
        let facts = self.reader.knowledge.facts();
        let members = self.candidates.members(class).iter();
        let mut sampled: Vec<_> = members
            .filter_map(|&file| Some((facts.sample(file)?, file)))
            .collect();
        sampled.sort_unstable();
        let mut buckets = Vec::new();
        let mut lone_files = 0;
        for alike in sampled.chunk_by(|a, b| a.0 == b.0) {
            if alike.len() == 1 {
                lone_files += 1;
            } else {
                buckets.push(Bucket {
                    size: class.size,
                    files: alike.iter().map(|&(_, file)| file).collect(),
                });
            }
        }
        let ruled_out = Tally::of(lone_files, class.size);
        self.count_as_done(ruled_out);
        self.reader.stats.lock().unwrap().ruled_out_by_sample += ruled_out;
        buckets
    }

    fn groups_by_digest(&self, files: &[FileId], size: u64) -> Vec<Group> {
        let facts = self.reader.knowledge.facts();
        let mut digested = Vec::with_capacity(files.len());
        for &file in files {
            if let Some(digest) = facts.digest(file) {
                digested.push((digest.head(), digest, file));
            }
        }
        digested.sort_unstable();
        let mut equal_sets = Vec::new();
        for equal in digested.chunk_by(|a, b| a.1 == b.1) {
            if let [(_, digest, _), _, ..] = equal {
                equal_sets.push((**digest, equal.iter().map(|&(.., file)| file).collect()));
            }
        }
        drop(facts);
        self.groups(equal_sets, files.len(), size)
    }

    /// `examined` is the number of files among which the sets were found.
    fn groups(&self, equal_sets: Vec<EqualSet>, examined: usize, size: u64) -> Vec<Group> {
        let Reader {
            tree, knowledge, ..
        } = *self.reader;
        let proven = equal_sets.iter().map(|(_, files)| files.len()).sum();
        let mut stats = self.reader.stats.lock().unwrap();
        stats.proven += Tally::of(proven, size);
        stats.ruled_out_by_content += Tally::of(examined - proven, size);
        drop(stats);

        tree.prefetch(
            equal_sets
                .iter()
                .flat_map(|(_, files)| files.iter().copied()),
        );
        let mut groups = Vec::with_capacity(equal_sets.len());
        for (digest, files) in equal_sets {
            let names = self.candidates.with_other_names(files);
            for &name in &names {
                if knowledge.volume(tree.dir_of(name)).may_share_blocks {
                    discount_shared_extents(tree, name);
                }
            }
            groups.extend(Group::new(tree, digest, names));
        }
        groups
    }
}

/// Removing a clone gives back only the blocks that it does not share.
pub(crate) fn discount_shared_extents(tree: &Tree, id: FileId) {
    if let Ok(file) = platform::open_file(&tree.path(id)) {
        let entry = tree.file(id);
        let shared = platform::shared_bytes(&file);
        entry.set_own_bytes(entry.own_bytes().saturating_sub(shared));
    }
}
