//! Finding the sketches that differ from a given one in few bits.

use std::sync::LazyLock;

const MOST_DIFFERING_BITS: u32 = 14;

/// Sketches by each of their four 16-bit parts. Two within 11 bits of each other have a part within 2.
pub(super) struct SketchIndex([ByPart; 4]);

struct ByPart {
    /// Where each value's entries begin.
    starts: Vec<u32>,
    entries: Vec<(u64, u32)>,
}

fn part(sketch: u64, at: usize) -> usize {
    usize::from((sketch >> (16 * at)) as u16)
}

impl SketchIndex {
    /// Each sketch comes with the number that `near` gives for it.
    pub(crate) fn new(sketches: &[(u64, u32)]) -> Self {
        Self(std::array::from_fn(|at| {
            let mut entries = sketches.to_vec();
            entries.sort_unstable_by_key(|&(sketch, _)| part(sketch, at));
            let start =
                |value| entries.partition_point(|&(sketch, _)| part(sketch, at) < value) as u32;
            ByPart {
                starts: (0..=1 << 16).map(start).collect(),
                entries,
            }
        }))
    }

    /// Gives each with the bits that differ. One that is near in several parts is found several times.
    pub(crate) fn near(&self, sketch: u64, mut found: impl FnMut(usize, u32)) {
        static FLIPS: LazyLock<Vec<usize>> = LazyLock::new(|| {
            (0..1 << 16)
                .filter(|flip: &usize| flip.count_ones() <= 2)
                .collect()
        });
        for (at, ByPart { starts, entries }) in self.0.iter().enumerate() {
            for flip in FLIPS.iter() {
                let value = part(sketch, at) ^ flip;
                for &(other, id) in &entries[starts[value] as usize..starts[value + 1] as usize] {
                    let bits = (other ^ sketch).count_ones();
                    if bits <= MOST_DIFFERING_BITS {
                        found(id as usize, bits);
                    }
                }
            }
        }
    }
}
