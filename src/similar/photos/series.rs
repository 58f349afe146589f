//! Joining the shots that one camera took within moments, which may drift far from the first of them.

use jiff::SignedDuration;

use super::fingerprint::Fingerprint;
use super::likeness::{self, Pose};
use crate::similar::medium::Strictness;
use crate::similar::version::Relation;

const LONGEST_PAUSE: SignedDuration = SignedDuration::from_secs(3);

/// The first of a picture's family, and its relation to that.
pub(super) type Link = Option<(usize, Relation)>;

/// Each shot need only be like the one before. A family that holds an edit keeps its own first.
pub(super) fn link(fingerprints: &[&Fingerprint], links: &mut [Link]) {
    let mut shots = Vec::new();
    let mut has_edits = vec![false; links.len()];
    for (at, it) in fingerprints.iter().enumerate() {
        match (links[at], &it.notes.camera, it.notes.taken()) {
            (None | Some((_, Relation::OtherShot)), Some(camera), Some(taken))
                if it.is_scene() && !it.is_damaged =>
            {
                shots.push((camera, it.format as u8, taken, at));
            }
            (Some((first, relation)), ..) => has_edits[first] |= relation != Relation::OtherShot,
            _ => {}
        }
    }
    shots.sort_unstable();
    // For each first, the one whose family its own has joined.
    let mut joined: Vec<usize> = (0..links.len()).collect();
    for (&(camera, format, taken, one), &(next_camera, next_format, next_taken, next)) in
        shots.iter().zip(shots.iter().skip(1))
    {
        let follows = (camera, format) == (next_camera, next_format)
            && next_taken.duration_since(taken) <= LONGEST_PAUSE;
        let [mut first, mut other] =
            [one, next].map(|at| head(&mut joined, links[at].map_or(at, |it| it.0)));
        if (has_edits[other], first) > (has_edits[first], other) {
            std::mem::swap(&mut first, &mut other);
        }
        let are_alike = || {
            likeness::overlay(
                fingerprints[one],
                fingerprints[next],
                Pose::default(),
                Strictness::Loose,
            )
            .is_some()
        };
        if follows && first != other && !has_edits[other] && are_alike() {
            joined[other] = first;
        }
    }
    for (at, link) in links.iter_mut().enumerate() {
        let first = link.map_or(at, |it| it.0);
        let head = head(&mut joined, first);
        if head != first {
            *link = Some((head, Relation::OtherShot));
        }
    }
}

fn head(joined: &mut [usize], mut at: usize) -> usize {
    while joined[at] != at {
        joined[at] = joined[joined[at]];
        at = joined[at];
    }
    at
}
