//! Telling a screenshot, a scan or a drawing from a photo. In those, a small difference is different text.

use super::planes::turned;

/// At this side, lines of text show as sharp bands.
pub(super) const MIDDLE_SIDE: usize = 192;

/// Flat tones with sharp marks on them, or, as on a photographed page, line upon line of sharp marks.
pub(super) fn is_graphic(middle: &[u8]) -> bool {
    let steps = || {
        let pairs = middle.iter().zip(&middle[MIDDLE_SIDE..]);
        pairs.map(|(above, below)| above.abs_diff(*below))
    };
    let sharp = steps().filter(|&step| step > 10).count();
    let soft = steps().filter(|step| (2..=10).contains(step)).count();
    let is_light = middle.iter().filter(|&&level| level > 120).count() * 4 > middle.len() * 3;
    (cells_in_flat_tones(middle) * 100 >= middle.len() * 40 && sharp >= soft)
        || (is_light && (is_ruled(middle) || is_ruled(&turned(middle, 1))))
}

/// How many cells have one of the three commonest tones, each three levels wide.
fn cells_in_flat_tones(middle: &[u8]) -> usize {
    let mut counts = [0usize; 256];
    for &level in middle {
        counts[usize::from(level)] += 1;
    }
    let mut flat = 0;
    for _ in 0..3 {
        let cells_from = |start: usize| counts[start..start + 3].iter().sum::<usize>();
        let start = (0..=253)
            .max_by_key(|&start| cells_from(start))
            .unwrap_or_default();
        flat += cells_from(start);
        counts[start..start + 3].fill(0);
    }
    flat
}

/// Whether many rows are much lighter or darker than the next.
fn is_ruled(middle: &[u8]) -> bool {
    let brightness = |row: &[u8]| row.iter().map(|&level| usize::from(level)).sum();
    let rows: Vec<usize> = middle.chunks_exact(MIDDLE_SIDE).map(brightness).collect();
    let edges = rows
        .windows(2)
        .filter(|pair| pair[0].abs_diff(pair[1]) > 8 * MIDDLE_SIDE);
    edges.count() >= MIDDLE_SIDE / 6
}
