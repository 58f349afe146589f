//! From classes of one size to proven groups.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::candidates::{Candidates, Class};
use super::knowledge::Fact;
use super::lockstep;
use super::reader::{Depth, Reader, SMALL, in_order};
use crate::model::{Digest, FileId, Group, Stopped, Tally, Tree};
use crate::platform;

/// Large files with one size and one sample.
struct Bucket {
    size: u64,
    files: Vec<FileId>,
}

fn tally(files: usize, size: u64) -> Tally {
    Tally {
        files: files as u64,
        bytes: size.saturating_mul(files as u64),
    }
}

pub fn prove(
    reader: &Reader,
    all: &Candidates,
    wave: &[Class],
    emit: &(dyn Fn(Vec<Group>) + Sync),
) -> Result<(), Stopped> {
    let (large, small) = wave.split_at(wave.partition_point(|class| class.size > SMALL));
    let settle = |tally: Tally| reader.control.advance(tally.files, tally.bytes);
    let unread_in = |class: &Class| {
        let (facts, members) = (reader.knowledge.facts(), all.members(class).iter().copied());
        if class.size > SMALL {
            return members
                .filter(|&file| facts.sample(file).is_none())
                .collect();
        }
        let unread: Vec<FileId> = members
            .filter(|&file| facts.digest(file).is_none())
            .collect();
        settle(tally(all.members(class).len() - unread.len(), class.size));
        unread
    };
    let unread = wave.par_iter().flat_map_iter(unread_in).collect();
    reader.read(unread, Depth::Glance)?;

    let mut buckets: Vec<Bucket> = large
        .iter()
        .flat_map(|class| by_sample(reader, all.members(class), class.size))
        .collect();
    buckets.sort_by_key(|bucket| Reverse(tally(bucket.files.len() - 1, bucket.size).bytes));
    let (mut in_step, mut one_by_one, mut undigested) = (Vec::new(), Vec::new(), Vec::new());
    for bucket in &buckets {
        let facts = reader.knowledge.facts();
        let comparison = facts.comparison(bucket.files[0]);
        let were_compared = comparison != 0
            && bucket
                .files
                .iter()
                .all(|&file| facts.comparison(file) == comparison);
        let unknown: Vec<_> = bucket
            .files
            .iter()
            .filter(|&&file| !were_compared && facts.digest(file).is_none())
            .collect();
        // Moving in step saves reading, but would throw a spinning disk's head back and forth.
        if unknown.len() == bucket.files.len()
            && unknown.iter().all(|&&file| reader.spindle(file).is_none())
        {
            in_step.push(bucket);
        } else {
            settle(tally(bucket.files.len() - unknown.len(), bucket.size));
            undigested.extend(unknown);
            one_by_one.push(bucket);
        }
    }
    in_order(&in_step, |bucket| {
        let equal_sets = lockstep::compare(reader, &bucket.files, bucket.size)?;
        let digests = equal_sets
            .iter()
            .flat_map(|(digest, files)| files.iter().map(|&file| (file, Fact::Digest(*digest))));
        let compared = bucket
            .files
            .iter()
            .filter(|&&file| !reader.has_failed(file));
        let compared: Vec<_> = compared
            .map(|&file| (file, Fact::Compared(reader.knowledge.comparison())))
            .collect();
        reader.knowledge.learn(digests.chain(compared));
        emit(groups(
            reader,
            all,
            equal_sets,
            tally(bucket.files.len(), bucket.size),
        ));
        Ok(())
    })?;
    // What was digested before a stop is still shown.
    let finished = reader.read(undigested, Depth::Whole);
    let by_digest = |files: &[FileId], size| {
        groups(
            reader,
            all,
            equal_digests(reader, files),
            tally(files.len(), size),
        )
    };
    let from_large = one_by_one
        .par_iter()
        .flat_map_iter(|bucket| by_digest(&bucket.files, bucket.size));
    let mut from_large: Vec<Group> = from_large.collect();
    super::sort_by_savings(&mut from_large);
    emit(from_large);
    finished?;
    in_order(small, |class| {
        emit(by_digest(all.members(class), class.size));
        reader.control.check()
    })
}

fn by_sample(reader: &Reader, files: &[FileId], size: u64) -> Vec<Bucket> {
    let facts = reader.knowledge.facts();
    let mut sampled: Vec<_> = files
        .iter()
        .filter_map(|&file| Some((facts.sample(file)?, file)))
        .collect();
    sampled.sort_unstable();
    let alike = sampled
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|alike| alike.len() > 1);
    let buckets: Vec<_> = alike
        .map(|alike| Bucket {
            size,
            files: alike.iter().map(|&(_, file)| file).collect(),
        })
        .collect();
    let ruled_out = tally(
        sampled.len()
            - buckets
                .iter()
                .map(|bucket| bucket.files.len())
                .sum::<usize>(),
        size,
    );
    reader.control.advance(ruled_out.files, ruled_out.bytes);
    reader.stats.lock().unwrap().ruled_out_by_sample += ruled_out;
    buckets
}

fn equal_digests(reader: &Reader, files: &[FileId]) -> Vec<(Digest, Vec<FileId>)> {
    let facts = reader.knowledge.facts();
    let keyed = |&file: &FileId| {
        facts
            .digest(file)
            .map(|digest| (digest.head(), digest, file))
    };
    let mut digested: Vec<_> = files.iter().filter_map(keyed).collect();
    drop(facts);
    digested.sort_unstable();
    let equal = digested
        .chunk_by(|a, b| a.1 == b.1)
        .filter(|equal| equal.len() > 1);
    equal
        .map(|equal| (equal[0].1, equal.iter().map(|&(.., file)| file).collect()))
        .collect()
}

fn groups(
    reader: &Reader,
    all: &Candidates,
    equal_sets: Vec<(Digest, Vec<FileId>)>,
    examined: Tally,
) -> Vec<Group> {
    let size = examined.bytes / examined.files;
    let proven = tally(equal_sets.iter().map(|(_, files)| files.len()).sum(), size);
    let mut stats = reader.stats.lock().unwrap();
    stats.proven += proven;
    stats.ruled_out_by_content += tally((examined.files - proven.files) as usize, size);
    drop(stats);
    let group = |(digest, files)| {
        let names = all.with_other_names(files);
        let may_be_clone = |&&file: &&FileId| {
            reader
                .knowledge
                .volume(reader.tree.dir_of(file))
                .may_share_blocks
        };
        names
            .iter()
            .filter(may_be_clone)
            .for_each(|&file| discount_shared_extents(reader.tree, file));
        Group::new(reader.tree, digest, names)
    };
    equal_sets.into_iter().filter_map(group).collect()
}

pub fn discount_shared_extents(tree: &Tree, id: FileId) {
    if let Ok(file) = platform::open_file(&tree.path(id)) {
        let entry = tree.file(id);
        entry.set_own_bytes(
            entry
                .own_bytes()
                .saturating_sub(platform::shared_bytes(&file)),
        );
    }
}
