//! Which videos may be versions of each other: by their length first, and then by a few frames.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::fingerprint::{Fingerprint, Glance};
use super::grid::CELLS;
use crate::model::{Control, Stopped};
use crate::similar::nearest::PointTree;

/// Encoders pad the sound, and round to whole frames.
const LENGTH_SLACK: u32 = 500;
const MOST_LENGTH_SLACK: u32 = 2000;
/// In levels: what compression may do to a cell of a frame that stands still.
const CELL_SLACK: u8 = 5;
/// In levels, for a frame in fast motion.
const REACH: i16 = 48;
const MOST_NEIGHBOURS: usize = 6;

/// What the others make it worth reading of a video.
#[derive(Clone, Copy, Default)]
pub(super) struct Company {
    /// One of its length begins with the same packets.
    pub same_opening: bool,
    /// One of its length does not.
    pub other_opening: bool,
}

pub(super) fn have_one_length(first: u32, second: u32) -> bool {
    let slack = LENGTH_SLACK + first.min(second) / 2000;
    first.abs_diff(second) <= slack.min(MOST_LENGTH_SLACK)
}

pub(super) fn have_one_opening(first: &Fingerprint, second: &Fingerprint) -> bool {
    first.opening.is_some()
        && first.opening == second.opening
        && have_one_length(first.header.length, second.header.length)
}

/// Places of videos that follow each other among those of one opening and one length.
pub(super) fn with_one_opening(all: &[&Fingerprint]) -> Vec<[usize; 2]> {
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.sort_by_key(|&at| (all[at].opening, all[at].header.length));
    let pairs = order.windows(2).map(|it| [it[0], it[1]]);
    pairs
        .filter(|it| have_one_opening(all[it[0]], all[it[1]]))
        .collect()
}

pub(super) fn company(all: &[&Fingerprint]) -> Vec<Company> {
    let mut company = vec![Company::default(); all.len()];
    for at in with_one_opening(all).into_iter().flatten() {
        company[at].same_opening = true;
    }
    let length = |at: usize| all[at].header.length;
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.retain(|&at| all[at].picture().is_some());
    order.sort_by_key(|&at| length(at));
    // Up and then down the lengths, each is set beside the last that has another opening.
    for _ in 0..2 {
        let mut stranger = None;
        for pair in order.windows(2) {
            if !have_one_opening(all[pair[0]], all[pair[1]]) {
                stranger = Some(length(pair[0]));
            }
            let is_near = stranger.is_some_and(|it| have_one_length(it, length(pair[1])));
            company[pair[1]].other_opening |= is_near;
        }
        order.reverse();
    }
    company
}

pub(super) fn neighbours(
    all: &[&Fingerprint],
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let mut by_time = BTreeMap::<u32, Vec<(usize, &Glance)>>::new();
    for (at, video) in all.iter().enumerate() {
        for glance in video.glances() {
            by_time.entry(glance.at).or_default().push((at, glance));
        }
    }
    let mut near = vec![Vec::new(); all.len()];
    for glances in by_time.values() {
        control.check()?;
        let point = |&(at, glance): &(usize, &Glance)| point(glance, all[at].header.length);
        let points: Vec<_> = glances.iter().map(point).collect();
        let tree = PointTree::new(&points);
        let near_one = |own: usize| {
            let others = tree.nearest(own, REACH).into_iter().map(|it| glances[it].0);
            let others = others.filter(|&it| distance(all[glances[own].0], all[it]).is_some());
            others.take(MOST_NEIGHBOURS).collect::<Vec<_>>()
        };
        let found: Vec<_> = (0..points.len()).into_par_iter().map(near_one).collect();
        for (&(at, _), found) in glances.iter().zip(found) {
            near[at].extend(found);
        }
    }
    for [first, second] in with_one_opening(all) {
        near[first].push(second);
    }
    for list in &mut near {
        list.sort_unstable();
        list.dedup();
    }
    Ok(near)
}

/// Its cells, and its length in steps that are well within reach of each other for a copy.
fn point(glance: &Glance, length: u32) -> [i16; CELLS + 1] {
    let steps = (length / (MOST_LENGTH_SLACK / 16)).min(i16::MAX as u32) as i16;
    std::array::from_fn(|axis| glance.grid.0.get(axis).map_or(steps, |&it| it.into()))
}

pub(super) fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
    if first.is_damaged() || second.is_damaged() {
        return None;
    }
    if !have_one_length(first.header.length, second.header.length) {
        return None;
    }
    let (mut gap, mut count) = (0, 0);
    for own in first.glances() {
        for other in second.glances().iter().filter(|it| it.at == own.at) {
            let slack = CELL_SLACK.saturating_add(own.unrest.max(other.unrest));
            if own.grid.widest_gap(&other.grid) > slack {
                return None;
            }
            gap += own.grid.gap(&other.grid);
            count += 1;
        }
    }
    if have_one_opening(first, second) {
        return Some(0.0);
    }
    (count > 0).then(|| 1.0 + gap as f32 / count as f32)
}
