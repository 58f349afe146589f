//! The close looks that sort files into stacks, each made once and then kept in the index.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::medium::{Comparison, Item, Medium};
use super::reading::{self, Reader, Record};
use super::stacks::{self, Examiner, Stack};
use crate::error::Result;
use crate::model::{Control, FileId, Stage, Stopped};

/// A stop loses no more work than this.
const CLUSTERS_PER_SAVE: usize = 128;
/// The oldest give way, as they may be of files that are gone.
const MOST_KEPT_FOR_A_FILE: usize = 32;

/// `items` come by their rank. Those that had to be decoded are added to `decoded`.
pub(super) fn stacks_of<M: Medium>(
    items: &[Item<M::Fingerprint>],
    records: &mut [Record],
    reader: &mut Reader<M>,
    decoded: &mut HashSet<FileId>,
) -> Result<Vec<Stack>> {
    let (medium, control) = (reader.medium, reader.control);
    let fingerprints: Vec<_> = items.iter().map(|item| &item.fingerprint).collect();
    let mut neighbours = M::neighbours(&fingerprints, control)?;
    let labels: Vec<_> = items.iter().map(|item| reader.label(item.file)).collect();
    let mut clusters = stacks::clusters(&mut neighbours);
    let bytes = |cluster: &Vec<usize>| cluster.iter().map(|&at| items[at].size).sum::<u64>();
    clusters.sort_by_cached_key(|cluster| (Reverse(cluster.len()), Reverse(bytes(cluster))));
    let crowded = clusters.iter().filter(|cluster| cluster.len() > 1);
    let files = crowded.clone().map(Vec::len).sum::<usize>();
    control.begin(Stage::Comparing, files as u64, crowded.map(bytes).sum());
    let mut all = Vec::new();
    for batch in clusters.chunks(CLUSTERS_PER_SAVE) {
        let examined = reading::in_parallel(&reader.pool, batch, |cluster| {
            let mut examination = Examination {
                medium,
                items,
                records,
                labels: &labels,
                control,
                workbench: M::Workbench::default(),
                made: Vec::new(),
            };
            let stacks = stacks::stack(cluster, &neighbours, &mut examination)?;
            if cluster.len() > 1 {
                control.advance(cluster.len() as u64, bytes(cluster));
            }
            Ok((stacks, examination.made))
        })?;
        let mut made = Vec::new();
        for (stacks, looks) in examined {
            all.extend(stacks);
            made.extend(looks);
        }
        decoded.extend(
            made.iter()
                .flat_map(|look| look.pair.map(|at| items[at].file)),
        );
        keep(made, items, records, &labels, reader);
    }
    all.sort_by_key(|stack| stack.best);
    Ok(all)
}

struct Look {
    pair: [usize; 2],
    comparison: Comparison,
}

/// Each goes into the row of the second file, which is in few of them, while a best version is in many.
fn keep<M: Medium>(
    looks: Vec<Look>,
    items: &[Item<M::Fingerprint>],
    records: &mut [Record],
    labels: &[Option<u64>],
    reader: &mut Reader<M>,
) {
    let mut changed = HashSet::new();
    for Look {
        pair: [first, second],
        comparison,
    } in looks
    {
        if let Some(label) = labels[first] {
            let kept = &mut records[second].comparisons;
            kept.insert(0, (label, comparison.reversed()));
            kept.truncate(MOST_KEPT_FOR_A_FILE);
            changed.insert(second);
        }
    }
    reader.save_items(changed.iter().map(|&at| (&items[at], &records[at])));
}

struct Examination<'a, M: Medium> {
    medium: &'a M,
    items: &'a [Item<M::Fingerprint>],
    records: &'a [Record],
    labels: &'a [Option<u64>],
    control: &'a Control,
    workbench: M::Workbench,
    made: Vec<Look>,
}

impl<M: Medium> Examination<'_, M> {
    fn kept(&self, first: usize, second: usize) -> Option<Comparison> {
        let label = self.labels[second]?;
        let mut kept = self.records[first].comparisons.iter();
        kept.find(|(other, _)| *other == label).map(|it| it.1)
    }

    /// The one that was made last is asked for again when a better version takes over.
    fn just_made(&self, first: usize, second: usize) -> Option<Comparison> {
        let last = self.made.last()?;
        (last.pair == [first, second]).then_some(last.comparison)
    }
}

impl<M: Medium> Examiner for Examination<'_, M> {
    fn lasts(&self, at: usize) -> bool {
        self.records[at].lasts
    }

    fn distance(&self, first: usize, second: usize) -> Option<f32> {
        M::distance(
            &self.items[first].fingerprint,
            &self.items[second].fingerprint,
        )
    }

    fn compare(&mut self, first: usize, second: usize) -> Result<Comparison, Stopped> {
        let reverse = self.kept(second, first).or(self.just_made(second, first));
        if let Some(known) = self
            .kept(first, second)
            .or(reverse.map(Comparison::reversed))
        {
            return Ok(known);
        }
        let pair = [first, second];
        let items = pair.map(|at| &self.items[at]);
        let result = self
            .medium
            .compare(items, &mut self.workbench, self.control);
        self.control.check()?;
        match result {
            Ok(comparison) => {
                self.made.push(Look { pair, comparison });
                Ok(comparison)
            }
            Err(error) => {
                log::warn!("could not compare two near copies: {error}");
                Ok(Comparison::Different)
            }
        }
    }
}
