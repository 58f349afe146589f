//! Finding the whole picture that a damaged file was a copy of, by the part that is left.

use super::fingerprint::{Fingerprint, SIDE};

/// Of the plane. A file is read from its start, so what is left lies along one edge.
const LINES_LEFT: usize = SIDE / 5;
const MOST_APART: u8 = 10;
const LEAST_CONTRAST: u8 = 8;

/// `None` if no edge of the one agrees with the other's.
pub(super) fn distance(damaged: &Fingerprint, whole: &Fingerprint) -> Option<u32> {
    if !damaged.has_shape_of(whole) || damaged.notes.is_other_moment_than(&whole.notes) {
        return None;
    }
    (0..4)
        .filter_map(|edge| along_edge(&damaged.plane, &whole.plane, edge))
        .min()
}

fn along_edge(damaged: &[u8], whole: &[u8], edge: usize) -> Option<u32> {
    let mut sum = 0;
    let mut darkest = u8::MAX;
    let mut lightest = 0;
    for line in 0..LINES_LEFT {
        let line = if edge < 2 { line } else { SIDE - 1 - line };
        for along in 0..SIDE {
            let at = [line * SIDE + along, along * SIDE + line][edge % 2];
            let gap = damaged[at].abs_diff(whole[at]);
            if gap > MOST_APART {
                return None;
            }
            sum += u32::from(gap);
            darkest = darkest.min(whole[at]);
            lightest = lightest.max(whole[at]);
        }
    }
    // Two skies agree by chance, so the less there is to see, the closer it must be.
    let contrast = lightest - darkest;
    let most = (LINES_LEFT * SIDE) as u32 * u32::from(contrast.min(64)) / 64;
    (contrast >= LEAST_CONTRAST && sum <= most).then_some(sum)
}
