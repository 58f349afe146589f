//! Sorting files into stacks: a best version, and those that it was proven to be better than.

use super::medium::Comparison;
use super::version::{Loss, Merit, Relation};
use crate::model::Stopped;

/// With this many for each file, the work grows no faster than the number of files.
const MOST_CLOSE_LOOKS: usize = 3;
/// A file's neighbours may all come after it, so the latest stacks are tried as well.
const LATEST_STACKS: usize = 8;
const MOST_SOURCES_TRIED: usize = 32;

/// Files are given by their places in the order of rank.
#[derive(Clone)]
pub(super) struct Stack {
    pub best: usize,
    pub others: Vec<Stacked>,
}

#[derive(Clone, Copy)]
pub(super) struct Stacked {
    pub at: usize,
    pub relation: Relation,
    /// Why the best is better, if the close look told.
    pub merit: Option<Merit>,
}

pub(super) trait Examiner {
    /// A version that does not last is no reason to give up another.
    fn lasts(&self, at: usize) -> bool;
    fn distance(&self, first: usize, second: usize) -> Option<f32>;
    fn compare(&mut self, first: usize, second: usize) -> Result<Comparison, Stopped>;
}

/// Makes the lists mutual, and gives the sets of files that are connected by them.
pub(super) fn clusters(neighbours: &mut [Vec<usize>]) -> Vec<Vec<usize>> {
    for at in 0..neighbours.len() {
        for other in neighbours[at].clone() {
            neighbours[other].push(at);
        }
    }
    let mut is_seen = vec![false; neighbours.len()];
    let mut clusters = Vec::new();
    for start in 0..neighbours.len() {
        let mut cluster = Vec::new();
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_seen[at], true) {
                cluster.push(at);
                waiting.extend(&neighbours[at]);
            }
        }
        if !cluster.is_empty() {
            clusters.push(cluster);
        }
    }
    clusters
}

/// Each file of the cluster that lasts ends up in one stack. Another does only as a lesser version.
pub(super) fn stack(
    cluster: &[usize],
    neighbours: &[Vec<usize>],
    examiner: &mut impl Examiner,
) -> Result<Vec<Stack>, Stopped> {
    let mut order = cluster.to_vec();
    order.sort_by_key(|&at| (!examiner.lasts(at), at));
    let mut stacker = Stacker {
        examiner,
        stacks: Vec::new(),
        stack_of: Default::default(),
    };
    for at in order {
        stacker.place(at, &neighbours[at])?;
    }
    for stack in &mut stacker.stacks {
        settle_rivals(stack, stacker.examiner)?;
        stack.others.sort_by_key(|other| other.at);
    }
    Ok(stacker.stacks)
}

/// A file that is only a lesser version unpacked, as the WAV of an MP3 is, is a lesser version too,
/// even where that does not show beside the best.
fn settle_rivals(stack: &mut Stack, examiner: &mut impl Examiner) -> Result<(), Stopped> {
    let is_rival = |other: &Stacked| other.relation == Relation::OtherVersion;
    let lesser = stack.others.iter().filter(|other| !is_rival(other));
    let lesser: Vec<usize> = lesser
        .take(MOST_SOURCES_TRIED)
        .map(|other| other.at)
        .collect();
    for rival in stack.others.iter_mut().filter(|other| is_rival(other)) {
        let near = lesser
            .iter()
            .filter_map(|&at| Some((examiner.distance(at, rival.at)?, at)));
        if let Some((_, source)) = near.min_by(|a, b| a.0.total_cmp(&b.0))
            && examiner.compare(source, rival.at)?
                == Comparison::FirstIsBetter(Loss::Converted, Merit::Source)
        {
            rival.relation = Relation::Lesser(Loss::Converted);
            rival.merit = Some(Merit::Source);
        }
    }
    Ok(())
}

struct Stacker<'a, E> {
    examiner: &'a mut E,
    stacks: Vec<Stack>,
    stack_of: foldhash::HashMap<usize, usize>,
}

impl<E: Examiner> Stacker<'_, E> {
    fn place(&mut self, at: usize, neighbours: &[usize]) -> Result<(), Stopped> {
        let mut rival_in = None;
        for stack in self.nearest_stacks(at, neighbours) {
            let comparison = self.examiner.compare(self.stacks[stack].best, at)?;
            match comparison {
                Comparison::Different => {}
                Comparison::SecondIsBetter(..) | Comparison::SecondLeads(_)
                    if self.examiner.lasts(at) =>
                {
                    return self.take_over(stack, at);
                }
                Comparison::SecondIsBetter(..) => return Ok(()),
                Comparison::Rivals | Comparison::FirstLeads(_) | Comparison::SecondLeads(_) => {
                    rival_in = rival_in.or(Some((stack, comparison)));
                }
                Comparison::Equal | Comparison::FirstIsBetter(..) => {
                    self.add(stack, at, comparison);
                    return Ok(());
                }
            }
        }
        match rival_in {
            Some((stack, comparison)) => self.add(stack, at, comparison),
            None => self.begin(at),
        }
        Ok(())
    }

    fn nearest_stacks(&self, at: usize, neighbours: &[usize]) -> Vec<usize> {
        let latest = self.stacks.len().saturating_sub(LATEST_STACKS)..self.stacks.len();
        let of_neighbours = neighbours.iter().filter_map(|it| self.stack_of.get(it));
        let mut stacks: Vec<usize> = of_neighbours.copied().chain(latest).collect();
        stacks.sort_unstable();
        stacks.dedup();
        let mut near = Vec::new();
        for stack in stacks {
            if let Some(distance) = self.examiner.distance(self.stacks[stack].best, at) {
                near.push((distance, stack));
            }
        }
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = near.into_iter().take(MOST_CLOSE_LOOKS);
        nearest.map(|(_, stack)| stack).collect()
    }

    /// Small differences would add up, so the new best is compared with each of the others itself.
    fn take_over(&mut self, stack: usize, best: usize) -> Result<(), Stopped> {
        let others = Vec::new();
        let former = std::mem::replace(&mut self.stacks[stack], Stack { best, others });
        self.stack_of.insert(best, stack);
        let former_others = former.others.iter().map(|other| other.at);
        for at in [former.best].into_iter().chain(former_others) {
            let comparison = match self.examiner.distance(best, at) {
                Some(_) => self.examiner.compare(best, at)?,
                None => Comparison::Different,
            };
            if comparison == Comparison::Different {
                self.begin(at);
            } else {
                self.add(stack, at, comparison);
            }
        }
        Ok(())
    }

    fn begin(&mut self, best: usize) {
        if self.examiner.lasts(best) {
            self.stack_of.insert(best, self.stacks.len());
            let others = Vec::new();
            self.stacks.push(Stack { best, others });
        }
    }

    fn add(&mut self, stack: usize, at: usize, comparison: Comparison) {
        let (relation, merit) = match comparison {
            Comparison::FirstIsBetter(loss, merit) => (Relation::Lesser(loss), Some(merit)),
            Comparison::Equal => (Relation::Lesser(Loss::MetadataOnly), None),
            Comparison::FirstLeads(merit) => (Relation::OtherVersion, Some(merit)),
            _ => (Relation::OtherVersion, None),
        };
        self.stack_of.insert(at, stack);
        self.stacks[stack].others.push(Stacked {
            at,
            relation,
            merit,
        });
    }
}
