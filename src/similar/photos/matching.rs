//! Finding each picture's edits and other shots without comparing every pair.
//!
//! A 64-bit sketch of each picture's coarse shapes finds the few that could be alike. Each is then checked against
//! the first of the family itself.

use rayon::prelude::*;

use super::fingerprint::Fingerprint;
use super::glance::Glance;
use super::likeness::{self, Pose};
use super::series::{self, Link};
use super::sketch_index::SketchIndex;
use super::{damage, relation};
use crate::model::{Control, Stopped};
use crate::similar::medium::{Family, Strictness};
use crate::similar::version::Relation;

/// Firsts that are tried at once. Work on one that an earlier one then takes in is wasted.
const BATCH: usize = 128;
/// Among many pictures that are all much alike, a search gives up after so many that are not enough so.
const MOST_MISSES: usize = 64;

struct Matcher<'a> {
    fingerprints: &'a [&'a Fingerprint],
    /// None for a picture that has no relatives.
    glances: Vec<Option<Glance>>,
    index: SketchIndex,
    strictness: Strictness,
}

/// `fingerprints` come by their rank, and so do the relatives in each family.
pub(super) fn families(
    fingerprints: &[&Fingerprint],
    strictness: Strictness,
    control: &Control,
) -> Result<Vec<Family>, Stopped> {
    let mut links = vec![None; fingerprints.len()];
    if strictness != Strictness::Strict {
        link_alike(fingerprints, strictness, &mut links, control)?;
        series::link(fingerprints, &mut links);
    }
    link_damaged(fingerprints, &mut links, control)?;
    let mut relatives = vec![Vec::new(); fingerprints.len()];
    for (at, link) in links.into_iter().enumerate() {
        if let Some((first, relation)) = link {
            relatives[first].push((at, relation));
        }
    }
    let families = relatives
        .into_iter()
        .enumerate()
        .filter(|it| !it.1.is_empty());
    Ok(families
        .map(|(first, relatives)| Family { first, relatives })
        .collect())
}

fn link_alike(
    fingerprints: &[&Fingerprint],
    strictness: Strictness,
    links: &mut [Link],
    control: &Control,
) -> Result<(), Stopped> {
    let glance = |it: &&Fingerprint| it.is_scene().then(|| Glance::of(it));
    let glances: Vec<_> = fingerprints.par_iter().map(glance).collect();
    let mut sketches = Vec::new();
    for (at, glance) in glances.iter().enumerate() {
        if let Some(glance) = glance {
            sketches.push((
                glance.sketch(false, turns_to_lie(fingerprints[at])),
                at as u32,
            ));
        }
    }
    let matcher = Matcher {
        fingerprints,
        glances,
        index: SketchIndex::new(&sketches),
        strictness,
    };
    for batch in sketches.chunks(BATCH) {
        control.check()?;
        let firsts = batch.par_iter().map(|&(_, first)| first as usize);
        let found: Vec<_> = firsts
            .map(|first| (first, matcher.relatives(first, links)))
            .collect();
        for (first, relatives) in found {
            for (other, relation) in relatives {
                if links[first].is_none() && links[other].is_none() {
                    links[other] = Some((first, relation));
                }
            }
        }
    }
    Ok(())
}

/// Damaged files are few, so each is tried against every whole one.
fn link_damaged(
    fingerprints: &[&Fingerprint],
    links: &mut [Link],
    control: &Control,
) -> Result<(), Stopped> {
    for (at, damaged) in fingerprints.iter().enumerate() {
        if !damaged.is_damaged || links[at].is_some() {
            continue;
        }
        control.check()?;
        let whole = fingerprints
            .par_iter()
            .enumerate()
            .filter(|(_, it)| !it.is_damaged);
        let nearest = whole
            .filter_map(|(other, it)| Some((damage::distance(damaged, it)?, other)))
            .min();
        if let Some((_, whole)) = nearest {
            let first = links[whole].map_or(whole, |(first, _)| first);
            links[at] = Some((first, Relation::Damaged));
        }
    }
    Ok(())
}

impl Matcher<'_> {
    /// The pictures of lower rank that are like `first`, and in no family yet.
    fn relatives(&self, first: usize, links: &[Link]) -> Vec<(usize, Relation)> {
        let own = self.fingerprints[first];
        let is_free = links[first].is_none() && !own.is_damaged;
        let Some(glance) = self.glances[first].as_ref().filter(|_| is_free) else {
            return Vec::new();
        };
        let mut relatives = Vec::new();
        let mut misses = 0;
        for (_, other, pose) in self.candidates(first, glance, links) {
            if !self.glances[other]
                .as_ref()
                .is_some_and(|it| glance.has_layout_of(it, pose))
            {
                continue;
            }
            let other_print = self.fingerprints[other];
            match likeness::overlay(own, other_print, pose, self.strictness) {
                Some(warp) => {
                    relatives.push((other, relation::between(own, other_print, pose, warp)))
                }
                None if misses == MOST_MISSES => break,
                None => misses += 1,
            }
        }
        relatives
    }

    /// With the bits in which their sketches differ, the nearest first.
    fn candidates(&self, first: usize, glance: &Glance, links: &[Link]) -> Vec<(u32, usize, Pose)> {
        let own = self.fingerprints[first];
        let mut near = Vec::new();
        for is_mirrored in [false, true] {
            for turn in (0..4).filter(|turn| turn % 2 == turns_to_lie(own) || is_squarish(own)) {
                self.index
                    .near(glance.sketch(is_mirrored, turn), |other, bits| {
                        if other > first && links[other].is_none() {
                            let quarters = (turns_to_lie(self.fingerprints[other]) + 4 - turn) % 4;
                            near.push((
                                bits,
                                other,
                                Pose {
                                    is_mirrored,
                                    quarters,
                                },
                            ));
                        }
                    });
            }
        }
        near.sort_unstable();
        near.dedup();
        near
    }
}

/// Portraits are indexed on their side, so only a near-square picture has to be looked up in all four turns.
fn turns_to_lie(fingerprint: &Fingerprint) -> usize {
    let [width, height] = fingerprint.size;
    usize::from(height > width)
}

fn is_squarish(fingerprint: &Fingerprint) -> bool {
    let [width, height] = fingerprint.size.map(u64::from);
    width.min(height) * 5 >= width.max(height) * 4
}
