//! Videos that belong with another without being lesser versions: excerpts, edits and damaged copies.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::fingerprint::Fingerprint;
use super::grid::{Grid, SIDE};
use super::lineage::PADDING;
use super::twins;
use crate::model::{Control, Stopped};
use crate::similar::medium::{Family, Strictness};
use crate::similar::nearest::PointTree;
use crate::similar::version::Relation;

const AXES: usize = SIDE * SIDE / 4;
/// Of each video, so many moments are indexed, and so many of those are looked up.
const MOST_POINTS: usize = 24;
const LOOK_UPS: usize = 3;
/// In levels, after the frame's mean is taken off.
const REACH: i16 = 40;
const CANDIDATES_FOR_A_LOOK_UP: usize = 3;

/// Of two that are equally long, the one with the lower `precedence` leads.
pub(super) fn families(
    all: &[&Fingerprint],
    precedence: &[impl Ord + Sync],
    strictness: Strictness,
    control: &Control,
) -> Result<Vec<Family>, Stopped> {
    let mut pairs = candidates(all, control)?;
    pairs.extend(twins::with_one_opening(all));
    // The one that would lead comes first.
    for pair in &mut pairs {
        let [first, second] = pair.map(|at| all[at].header.length);
        let length =
            |at: usize| all[at].header.length * u32::from(first.abs_diff(second) > PADDING);
        pair.sort_by_key(|&at| {
            (
                all[at].is_damaged(),
                Reverse(length(at)),
                &precedence[at],
                at,
            )
        });
    }
    pairs.sort_unstable();
    pairs.dedup();
    let related = |&[first, second]: &[usize; 2]| {
        control.check().ok()?;
        Some((
            first,
            second,
            relation(all[first], all[second], strictness)?,
        ))
    };
    let mut links: Vec<_> = pairs.par_iter().filter_map(related).collect();
    control.check()?;
    // The longest gather theirs first, so that an excerpt of an excerpt goes with the whole.
    links.sort_by_key(|&(first, ..)| {
        (
            Reverse(all[first].header.length / 1000),
            &precedence[first],
            first,
        )
    });
    let mut is_taken = vec![false; all.len()];
    let mut families = Vec::new();
    for links in links.chunk_by(|a, b| a.0 == b.0) {
        let first = links[0].0;
        let free = links.iter().filter(|link| !is_taken[link.1]);
        let relatives: Vec<_> = free.map(|link| (link.1, link.2)).collect();
        if !is_taken[first] && !relatives.is_empty() {
            for at in relatives.iter().map(|it| it.0).chain([first]) {
                is_taken[at] = true;
            }
            families.push(Family { first, relatives });
        }
    }
    Ok(families)
}

fn relation(first: &Fingerprint, second: &Fingerprint, strictness: Strictness) -> Option<Relation> {
    if second.is_damaged() && twins::have_one_opening(first, second) {
        return Some(Relation::Damaged);
    }
    let spare_time = first.header.length.saturating_sub(second.header.length);
    let fit = (first.trace.as_ref()?).fit(second.trace.as_ref()?, spare_time)?;
    if second.is_damaged() {
        fit.edit().is_none().then_some(Relation::Damaged)
    } else if spare_time > PADDING {
        fit.is_faithful().then_some(Relation::Excerpt)
    } else if strictness == Strictness::Strict {
        None
    } else {
        fit.edit().map(Relation::Edit)
    }
}

/// Pairs of videos that have a moment alike.
fn candidates(all: &[&Fingerprint], control: &Control) -> Result<Vec<[usize; 2]>, Stopped> {
    let (mut points, mut owners, mut look_ups) = (Vec::new(), Vec::new(), Vec::new());
    for (at, video) in all.iter().enumerate() {
        let moments = video.trace.as_ref().map_or(&[][..], |it| &it.moments);
        let first = points.len();
        for moment in moments
            .iter()
            .step_by(moments.len().div_ceil(MOST_POINTS).max(1))
        {
            points.push(point(&moment.grid));
            owners.push(at);
        }
        let count = points.len() - first;
        let parts = (0..LOOK_UPS).filter(|_| count > 0);
        look_ups.extend(parts.map(|part| first + count * (2 * part + 1) / (2 * LOOK_UPS)));
    }
    control.check()?;
    let tree = PointTree::new(&points);
    let look_up = |&own: &usize| {
        let mut found = Vec::new();
        for other in tree.nearest(own, REACH) {
            let pair = [owners[own], owners[other]];
            if pair[0] != pair[1]
                && found.len() < CANDIDATES_FOR_A_LOOK_UP
                && !found.contains(&pair)
            {
                found.push(pair);
            }
        }
        found
    };
    Ok(look_ups.par_iter().flat_map_iter(look_up).collect())
}

fn point(grid: &Grid) -> [i16; AXES] {
    let mut sums = [0; AXES];
    for (cell, &level) in grid.0.iter().enumerate() {
        sums[cell / SIDE / 2 * (SIDE / 2) + cell % SIDE / 2] += i16::from(level);
    }
    let mean = sums.iter().sum::<i16>() / AXES as i16;
    sums.map(|sum| (sum - mean) / 4)
}
