//! Matching fingerprints at scale. A fifth of the pictures have a brightened copy, and a twentieth a trimmed one.

use rayon::prelude::*;
use twinfold::model::Control;
use twinfold::similar::{self, Fingerprint, Strictness};

use crate::pictures::{mapped, scene};

pub fn matching() {
    for scenes in [8_000u64, 80_000] {
        let versions = |seed: u64| {
            let original = scene(seed, 72, 48);
            let brighter = seed
                .is_multiple_of(5)
                .then(|| mapped(&original, |_, _, level| level.saturating_add(level / 6)));
            let trimmed = (seed % 20 == 1)
                .then(|| image::imageops::crop_imm(&original, 2, 1, 68, 46).to_image());
            [Some(original), brighter, trimmed]
                .into_iter()
                .flatten()
                .map(move |it| (seed, Fingerprint::of_pixels(&it, it.dimensions().into())))
        };
        let all: Vec<(u64, Fingerprint)> = (0..scenes)
            .into_par_iter()
            .flat_map_iter(versions)
            .collect();
        let fingerprints: Vec<_> = all.iter().map(|(_, fingerprint)| fingerprint).collect();
        let (groups, time) = crate::timed(|| {
            similar::group(&fingerprints, Strictness::Normal, &Control::default()).unwrap()
        });
        let wrong = groups
            .iter()
            .filter(|group| group.iter().any(|&at| all[at].0 != all[group[0]].0))
            .count();
        println!(
            "{} fingerprints: {time:.2?}, {} of {} groups, {wrong} wrong",
            all.len(),
            groups.len(),
            scenes / 4
        );
    }
}
