//! Grouping fingerprints without comparing every pair.
//!
//! A 64-bit sketch of each picture's coarse shapes finds the few that could be alike. Each is then checked against
//! the group's best version itself.

use rayon::prelude::*;

use super::fingerprint::Fingerprint;
use super::glance::Glance;
use super::likeness::are_alike;
use super::sketch_index::SketchIndex;
use crate::model::{Control, Stopped};
use crate::similar::medium::Strictness;

/// Leaders that are tried at once. Work on one that an earlier one then takes in is wasted.
const BATCH: usize = 128;

struct Matcher<'a> {
    fingerprints: &'a [&'a Fingerprint],
    /// None for a blank picture.
    glances: Vec<Option<Glance>>,
    index: SketchIndex,
    strictness: Strictness,
}

/// `fingerprints` come the best first, and so do the members of each group.
pub fn group(
    fingerprints: &[&Fingerprint],
    strictness: Strictness,
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let glance = |it: &&Fingerprint| (!it.is_blank()).then(|| Glance::of(it));
    let glances: Vec<_> = fingerprints.par_iter().map(glance).collect();
    let mut sketches = Vec::new();
    for (at, glance) in glances.iter().enumerate() {
        if let Some(glance) = glance {
            sketches.push((glance.sketches[turns_to_lie(fingerprints[at])], at as u32));
        }
    }
    let matcher = Matcher {
        fingerprints,
        glances,
        index: SketchIndex::new(&sketches),
        strictness,
    };
    let mut is_taken = vec![false; fingerprints.len()];
    let mut groups = Vec::new();
    for batch in sketches.chunks(BATCH) {
        control.check()?;
        let leaders = batch.par_iter().map(|&(_, best)| best as usize);
        let found: Vec<_> = leaders
            .map(|best| (best, matcher.followers(best, &is_taken)))
            .collect();
        for (best, followers) in found {
            let mut members = vec![best];
            for other in followers {
                if !is_taken[best] && !is_taken[other] {
                    is_taken[other] = true;
                    members.push(other);
                }
            }
            if members.len() > 1 {
                groups.push(members);
            }
        }
    }
    Ok(groups)
}

impl Matcher<'_> {
    /// The lesser pictures that are like `best`, and in no group yet.
    fn followers(&self, best: usize, is_taken: &[bool]) -> Vec<usize> {
        let Some(glance) = self.glances[best].as_ref().filter(|_| !is_taken[best]) else {
            return Vec::new();
        };
        let own = self.fingerprints[best];
        // Each with the quarter turns that set it as `best` stands.
        let mut near = Vec::new();
        for turn in (0..4).filter(|turn| turn % 2 == turns_to_lie(own) || is_squarish(own)) {
            self.index.near(glance.sketches[turn], |other| {
                if other > best && !is_taken[other] {
                    near.push((
                        other,
                        (turns_to_lie(self.fingerprints[other]) + 4 - turn) % 4,
                    ));
                }
            });
        }
        near.sort_unstable();
        near.dedup();
        near.retain(|&(other, quarters)| {
            let has_layout = |it: &Glance| glance.has_layout_of(it, quarters);
            self.glances[other].as_ref().is_some_and(has_layout)
                && are_alike(own, self.fingerprints[other], quarters, self.strictness)
        });
        near.into_iter().map(|(other, _)| other).collect()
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
