//! Of two files that show the same, which one has all that the other has.
//!
//! A copy can be made again from its source, up to its own rounding, while the source has a surplus
//! over it. Where that does not decide, what a camera wrote is the source. Pixel counts and file sizes
//! never decide against the evidence, and without any, neither file is called the lesser.

use super::blocks::Rounding;
use super::fingerprint::Fingerprint;
use super::fit::{self, Fit};
use super::view::View;
use crate::content::picture::{Compression, Format};
use crate::similar::medium::Comparison;
use crate::similar::version::{Loss, Merit};

/// One of the two files.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub fingerprint: &'a Fingerprint,
    /// How well the other makes it.
    pub fit: &'a Fit,
}

impl Side<'_> {
    /// Decoders round differently, and programs resize with filters that are only roughly known.
    /// `share` is how much of its liveliness may be put down to that.
    fn adds_at_most(self, share: f32) -> bool {
        self.fit.surplus <= 0.3 + share * self.fit.liveliness
    }

    fn marks(self) -> u8 {
        self.fingerprint.notes.camera_marks()
    }

    fn is_camera_heic(self) -> bool {
        self.fingerprint.format == Format::Heic && self.marks() > 0
    }

    /// Its file does not say how it was rounded, so its own errors count as a surplus.
    fn hides_its_rounding(self) -> bool {
        matches!(
            self.fingerprint.compression,
            Compression::Lossy { .. } | Compression::Palette
        )
    }
}

/// Whether the first is much larger or finer, and so can be proven the better by itself.
pub(super) fn is_far_richer([richer, poorer]: [&Fingerprint; 2]) -> bool {
    if richer.size == poorer.size {
        let is_jpeg = matches!(poorer.compression, Compression::Steps { .. });
        is_jpeg && poorer.coarseness() >= 1.5 * richer.coarseness()
    } else {
        poorer.scale_of(richer) <= 0.6
    }
}

/// Why the far richer is better, if it has what it cannot have got from the other.
pub(super) fn plain_merit(
    pair: [&Fingerprint; 2],
    of_richer: &View,
    of_poorer: &Rounding,
) -> Option<Merit> {
    let [richer, poorer] = pair;
    let View {
        brightness,
        rounding,
        ..
    } = of_richer;
    if richer.size == poorer.size {
        return fit::has_what_is_rounded_away(brightness, rounding, of_poorer)
            .then_some(Merit::LeastCompressed);
    }
    let is_from_camera = richer.notes.camera_marks() > 0;
    // No camera writes these, and a finely saved enlargement would still hold all of it.
    let is_for_the_web =
        matches!(poorer.format, Format::WebP | Format::Gif) && richer.coarseness() < 8.0;
    let is_made_from_it = poorer.notes.camera_marks() == 0 && (is_from_camera || is_for_the_web);
    let is_better =
        is_made_from_it || fit::has_detail_beyond(brightness, rounding, poorer.scale_of(richer));
    is_better.then_some(Merit::HighestResolution)
}

/// `poorer` has fewer pixels, or as many and coarser compression. It is the second of the result.
pub(super) fn compare(richer: Side, poorer: Side) -> Comparison {
    let winner = if richer.fingerprint.size == poorer.fingerprint.size {
        of_one_size(richer, poorer)
    } else {
        of_two_sizes(richer, poorer)
    };
    match winner {
        Some(Winner::Richer(merit)) => beats(richer.fingerprint, poorer.fingerprint, merit),
        Some(Winner::Poorer(merit)) => {
            beats(poorer.fingerprint, richer.fingerprint, merit).reversed()
        }
        None => Comparison::Rivals,
    }
}

enum Winner {
    Richer(Merit),
    Poorer(Merit),
}

fn of_one_size(finer: Side, coarser: Side) -> Option<Winner> {
    if is_camera_file_for(coarser, finer) {
        return Some(Winner::Poorer(Merit::FromCamera));
    }
    if is_camera_file_for(finer, coarser) {
        return Some(Winner::Richer(Merit::FromCamera));
    }
    let is_far_finer = finer.fingerprint.coarseness() <= coarser.fingerprint.coarseness() / 2.0;
    let is_faithful = finer.hides_its_rounding() || (is_far_finer && finer.adds_at_most(0.06));
    if is_faithful && coarser.fit.left_its_mark {
        return Some(Winner::Poorer(Merit::Source));
    }
    if finer.adds_at_most(0.0) {
        return Some(
            if coarser.marks() < finer.marks() && !coarser.fit.left_its_mark {
                Winner::Richer(Merit::FromCamera)
            } else {
                Winner::Poorer(Merit::Source)
            },
        );
    }
    if coarser.adds_at_most(0.01) {
        return Some(Winner::Richer(Merit::LeastCompressed));
    }
    // Each has errors of its own, so both may come from a third file, or through one.
    let finer_wins =
        (finer.marks() >= coarser.marks()).then_some(Winner::Richer(Merit::LeastCompressed));
    if coarser.hides_its_rounding() {
        return finer_wins.filter(|_| finer.fit.surplus > coarser.fit.surplus / 4.0);
    }
    if finer.hides_its_rounding() {
        return None;
    }
    if coarser.fit.surplus < finer.fit.surplus && finer.fit.richness >= 1.0 {
        return finer_wins;
    }
    let is_fuller = coarser.marks() >= finer.marks() && coarser.fit.richness > 1.1;
    is_fuller.then_some(Winner::Poorer(Merit::LeastCompressed))
}

fn of_two_sizes(larger: Side, smaller: Side) -> Option<Winner> {
    if is_camera_file_for(smaller, larger) && !larger.fit.left_its_mark {
        return Some(Winner::Poorer(Merit::FromCamera));
    }
    if smaller.fit.left_its_mark && !larger.fit.left_its_mark {
        return larger
            .adds_at_most(0.08)
            .then_some(Winner::Poorer(Merit::Source));
    }
    let by_resolution = Some(Winner::Richer(Merit::HighestResolution));
    if larger.fit.left_its_mark
        || larger.marks() > smaller.marks()
        || larger.fit.surplus > 2.0 * smaller.fit.surplus
    {
        return by_resolution;
    }
    // Enlarging and shrinking again softens a picture, so its source is the crisper.
    let is_crisper = smaller.fit.gain > 1.015;
    if is_crisper && larger.adds_at_most(0.025) && larger.fit.surplus < smaller.fit.surplus {
        return Some(Winner::Poorer(Merit::Source));
    }
    let is_poorer = smaller.fingerprint.compression == Compression::Palette
        || (!is_crisper && smaller.fit.richness < 1.1 && !larger.adds_at_most(0.025))
        || !larger.adds_at_most(0.15)
        || (!is_crisper
            && (smaller.adds_at_most(0.01)
                || is_far_richer([larger.fingerprint, smaller.fingerprint])));
    by_resolution.filter(|_| is_poorer)
}

/// Whether `own` is the camera's file, and `other` shows nothing more that is worth having.
fn is_camera_file_for(own: Side, other: Side) -> bool {
    // A phone's JPEG may come from the same exposure as its HEIC, and not from that file.
    if own.is_camera_heic()
        && other.fingerprint.format != Format::Heic
        && own.marks() >= other.marks()
    {
        let is_near_in_size = other.fingerprint.pixel_count() <= 2 * own.fingerprint.pixel_count();
        if is_near_in_size && other.fit.surplus <= 2.0 + 0.15 * other.fit.liveliness {
            return true;
        }
    }
    own.marks() > other.marks() && other.adds_at_most(0.04)
}

/// The first is `better`.
pub(super) fn beats(better: &Fingerprint, lesser: &Fingerprint, merit: Merit) -> Comparison {
    // Only eight bits of each were compared, and without its profile a picture has duller colours.
    let loses_profile = lesser.profile_sum.is_some() && better.profile_sum.is_none();
    if depth(lesser) > depth(better) || loses_profile {
        return Comparison::Rivals;
    }
    let loss = if lesser.pixel_count() < better.pixel_count() {
        Loss::Resized
    } else if lesser.pixel_count() > better.pixel_count() {
        Loss::Enlarged
    } else if lesser.format == better.format {
        Loss::Recompressed
    } else {
        Loss::Converted
    };
    Comparison::FirstIsBetter(loss, merit)
}

pub(super) fn depth(fingerprint: &Fingerprint) -> u8 {
    match fingerprint.compression {
        Compression::Exact { bits } | Compression::Lossy { bits } => bits.max(8),
        _ => 8,
    }
}
