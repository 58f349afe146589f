//! Which pictures are so alike from afar that one may be a lesser version of the other.

use rayon::prelude::*;

use super::fingerprint::{Fingerprint, SIDE};
use super::planes;
use crate::content::picture::Format;
use crate::model::{Control, Detail, Stopped};
use crate::similar::nearest::PointTree;

const GRID: usize = 12;
/// In levels, for any cell of the grid.
const MOST_APART: i16 = 8;
const MOST_TRIED: usize = 24;
const MOST_KEPT: usize = 8;
/// Artwork up to this size is made in several sizes on purpose.
const LARGEST_ICON: u32 = 512;

pub(super) fn neighbours(
    fingerprints: &[&Fingerprint],
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let point = |it: &&Fingerprint| {
        let cells = planes::coarser(&it.plane, SIDE / GRID);
        std::array::from_fn::<i16, { GRID * GRID }, _>(|at| cells[at].into())
    };
    let points: Vec<_> = fingerprints.par_iter().map(point).collect();
    let tree = PointTree::new(&points);
    let near = |(at, own): (usize, &&Fingerprint)| {
        control.check()?;
        let nearest = tree.nearest(at, MOST_APART).into_iter().take(MOST_TRIED);
        let twins = nearest.filter(|&other| distance(own, fingerprints[other]).is_some());
        Ok(twins.take(MOST_KEPT).collect())
    };
    fingerprints.par_iter().enumerate().map(near).collect()
}

pub(super) fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
    if !could_be_versions(first, second) {
        return None;
    }
    let coarseness = first.coarseness().max(second.coarseness());
    let from_thumbnail = first.is_from_thumbnail || second.is_from_thumbnail;
    let slack = if from_thumbnail { 2.0 } else { 1.0 };
    let has_other_profile = first.profile_sum != second.profile_sum;
    let hues = first
        .hues
        .iter()
        .flatten()
        .zip(second.hues.iter().flatten());
    let mut excess = 0.0;
    for (&own, &other) in hues {
        let [gap, vividness] = [other, 128].map(|it| f32::from(own.abs_diff(it)));
        let converted = f32::from(has_other_profile) * vividness / 2.0;
        if gap > slack * (4.0 + coarseness / 6.0) + converted {
            return None;
        }
        // Over the whole picture, only rounding and the cutting off of vivid colour move its hues.
        excess += gap - slack * (0.4 + coarseness / 20.0) - vividness / 16.0 - converted;
    }
    if excess > 0.0 {
        return None;
    }
    let slack = slack + f32::from(has_other_profile);
    let gaps = softened_gaps(&first.plane, &second.plane);
    let mean = gaps.iter().map(|gap| gap.abs()).sum::<f32>() / gaps.len() as f32;
    let widest = gaps
        .iter()
        .fold(0.0, |widest: f32, gap| widest.max(gap.abs()));
    let is_near =
        mean <= slack * (2.0 + coarseness / 24.0) && widest <= slack * (7.0 + coarseness / 8.0);
    is_near.then(|| roughness(&gaps))
}

fn could_be_versions(first: &Fingerprint, second: &Fingerprint) -> bool {
    let is_out = |it: &Fingerprint| it.is_damaged || it.is_tiny() || it.format == Format::Raw;
    if is_out(first)
        || is_out(second)
        || !first.has_shape_of(second)
        || first.has_more_frames != second.has_more_frames
        || first.notes.is_other_moment_than(&second.notes)
    {
        return false;
    }
    // A faint colour is within any tolerance of none.
    let [own, other] = [first, second].map(Fingerprint::colourfulness);
    if own.max(other) >= 0.5 && own.min(other) < own.max(other) / 3.0 {
        return false;
    }
    if first.size != second.size {
        let is_icon = |it: &Fingerprint| {
            it.size[0].max(it.size[1]) <= LARGEST_ICON && it.extras.contains(&Detail::Transparency)
        };
        return !(is_icon(first) || is_icon(second) || is_plain(first) || is_plain(second));
    }
    match (first.pixel_sum, second.pixel_sum) {
        (Some(own), Some(other)) if first.compression == second.compression => {
            own == other || first.profile_sum != second.profile_sum
        }
        _ => true,
    }
}

/// One tone all over, which any other such picture would match.
fn is_plain(fingerprint: &Fingerprint) -> bool {
    let first = fingerprint.plane[0];
    fingerprint
        .plane
        .iter()
        .all(|level| level.abs_diff(first) <= 3)
}

/// Over two by two cells, as an edge may fall on either side of a cell's border.
fn softened_gaps(first: &[u8], second: &[u8]) -> Vec<f32> {
    let gap = |(&own, &other): (&u8, &u8)| f32::from(own) - f32::from(other);
    let gaps: Vec<f32> = first.iter().zip(second).map(gap).collect();
    let square = |it: &[f32]| (it[0] + it[1] + it[SIDE] + it[SIDE + 1]) / 4.0;
    gaps.windows(SIDE + 2).map(square).collect()
}

/// Resizing shifts whole areas of text a little, while another word makes a step.
fn roughness(gaps: &[f32]) -> f32 {
    let steps = gaps.windows(3).map(|it| (it[0] - it[2]).powi(2));
    steps.sum::<f32>() / gaps.len() as f32
}
