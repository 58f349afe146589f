//! Finding the songs that may be versions of each other, without trying every pair.

use rayon::prelude::*;

use super::fingerprint::{Fingerprint, MOST_SILENCE_SECONDS};
use crate::content::sound::contour::BANDS;
use crate::model::{Control, Stopped};
use crate::similar::nearest::PointTree;

/// The opening's levels in so many parts, and the length.
const PARTS: usize = 3;
const AXES: usize = PARTS * BANDS + 1;
/// Points count eighths of a decibel, and as much for an eighth of a second.
const REACH: i16 = 64;
const MOST_TRIED: usize = 6;

/// Whether each has another whose `key` is equal and whose length is within `seconds`.
pub(super) fn have_rivals(
    all: &[&Fingerprint],
    seconds: f64,
    key: impl Fn(&Fingerprint) -> Option<u64>,
) -> Vec<bool> {
    let keyed = all.iter().enumerate();
    let keyed = keyed.filter_map(|(at, it)| Some((key(it)?, it.seconds(), at)));
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut has_rival = vec![false; all.len()];
    for pair in keyed.windows(2) {
        if pair[0].0 == pair[1].0 && pair[1].1 - pair[0].1 <= seconds {
            has_rival[pair[0].2] = true;
            has_rival[pair[1].2] = true;
        }
    }
    has_rival
}

pub(super) fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
    if first.has_stream_of(second) {
        return Some(0.0);
    }
    let longer_by = (first.sounding_seconds() - second.sounding_seconds()).abs();
    if longer_by > MOST_SILENCE_SECONDS {
        return None;
    }
    // Episodes begin alike, and differ in length.
    Some(0.01 + first.delay_of(second)?.1 + 0.1 * longer_by as f32)
}

pub(super) fn neighbours(
    all: &[&Fingerprint],
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let placed = all.iter().enumerate();
    let placed = placed.filter_map(|(at, it)| Some((at, point(it)?)));
    let (places, points): (Vec<usize>, Vec<_>) = placed.unzip();
    let tree = PointTree::new(&points);
    let near = |point: usize| {
        control.check()?;
        let nearest = tree.nearest(point, REACH).into_iter().take(MOST_TRIED);
        let mut nearest: Vec<usize> = nearest.map(|it| places[it]).collect();
        nearest.retain(|&other| distance(all[places[point]], all[other]).is_some());
        Ok(nearest)
    };
    let found: Result<Vec<_>, Stopped> = (0..points.len()).into_par_iter().map(near).collect();
    let mut neighbours = vec![Vec::new(); all.len()];
    for (&at, nearest) in places.iter().zip(found?) {
        neighbours[at] = nearest;
    }
    let mut first_with = foldhash::HashMap::default();
    for (at, fingerprint) in all.iter().enumerate() {
        if let Some(stream) = fingerprint.stream() {
            let first = *first_with.entry(stream).or_insert(at);
            neighbours[at].extend((first != at).then_some(first));
        }
    }
    Ok(neighbours)
}

/// The same at any volume.
fn point(fingerprint: &Fingerprint) -> Option<[i16; AXES]> {
    let steps = fingerprint.opening.as_ref()?.contour.steps();
    let per_part = steps.len() / PARTS;
    if per_part == 0 {
        return None;
    }
    let mut sums = [0; PARTS * BANDS];
    for (at, levels) in steps[..per_part * PARTS].iter().enumerate() {
        for (band, &level) in levels.iter().enumerate() {
            sums[at / per_part * BANDS + band] += 4 * i32::from(level);
        }
    }
    let mean = sums.iter().sum::<i32>() / sums.len() as i32;
    let length = (8.0 * fingerprint.sounding_seconds()).clamp(0.0, 30_000.0) as i16;
    Some(std::array::from_fn(|axis| match sums.get(axis) {
        Some(sum) => ((sum - mean) / per_part as i32) as i16,
        None => length,
    }))
}
