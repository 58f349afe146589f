//! Which of two encodings of one recording is nearer its source.

use super::evidence::Evidence;
use crate::content::sound::Header;
use crate::similar::medium::Comparison;
use crate::similar::version::{Loss, Merit};

/// In decibels. Encoding makes nothing louder than this.
const MOST_GAINED: f32 = 0.4;

/// For two that are not edits of each other.
pub(super) fn compare(pair: [&Header; 2], evidence: &Evidence) -> Comparison {
    let [first, second] = pair;
    // Only two channels were heard.
    if first.channels.max(second.channels) > 2 {
        return Comparison::Rivals;
    }
    let is_same_form = first.channels == second.channels && first.is_lossless == second.is_lossless;
    if is_same_form && evidence.sample_difference == Some(0.0) {
        return match first.bits.cmp(&second.bits) {
            std::cmp::Ordering::Greater => {
                Comparison::SecondIsBetter(Loss::Converted, Merit::Source)
            }
            _ if first.codec == second.codec => Comparison::Equal,
            _ => Comparison::FirstIsBetter(Loss::Converted, Merit::Place),
        };
    }
    match [0, 1].map(|side| merit(pair, side, evidence)) {
        [Some(merit), None] => Comparison::FirstIsBetter(loss(first, second), merit),
        [None, Some(merit)] => Comparison::SecondIsBetter(loss(second, first), merit),
        _ => Comparison::Rivals,
    }
}

fn loss(better: &Header, lesser: &Header) -> Loss {
    if better.codec == lesser.codec && !lesser.is_lossless {
        Loss::Recompressed
    } else {
        Loss::Converted
    }
}

/// Why that side has all that the other has, if it is proven to.
fn merit(pair: [&Header; 2], side: usize, evidence: &Evidence) -> Option<Merit> {
    let (own, other) = (pair[side], pair[1 - side]);
    let gained = if side == 0 {
        evidence.gain()
    } else {
        -evidence.gain()
    };
    if own.channels < other.channels || gained > MOST_GAINED {
        return None;
    }
    let is_twin = match (own.is_lossless, other.is_lossless) {
        (true, true) => evidence.is_faithful(),
        (false, false) => false,
        _ => evidence.is_only_rounded(),
    };
    if is_twin {
        return merit_of_a_twin(pair, side, evidence);
    }
    let is_fuller = evidence.is_thinner(1 - side) && evidence.has_encoders_noise();
    match (own.is_lossless, other.is_lossless) {
        (true, false) if other.codec == "Opus" => {
            (!evidence.has_less_top(side)).then_some(Merit::Lossless)
        }
        (true, false) => (!evidence.is_cut_off(side)).then_some(Merit::Lossless),
        // Noise that fills a source's holes looks like more sound. But an encoder also loses a little
        // power, all but Opus, which is known by where it ends.
        (true, true) => {
            let may_be_opus = evidence.ends_like_opus(side) && gained > -0.1;
            (is_fuller && gained < -0.01 && !may_be_opus).then_some(Merit::Source)
        }
        (false, true) => {
            let is_fine = own.bit_rate > 180_000 && own.codec != "Opus";
            (is_fine && is_fuller && evidence.is_cut_off(1 - side)).then_some(Merit::Source)
        }
        (false, false) => {
            let share = f64::from(own.bit_rate) / f64::from(other.bit_rate.max(1));
            if is_fuller && share > 1.1 && (own.codec != "Opus" || other.codec == "Opus") {
                return Some(Merit::HighestBitRate);
            }
            // The other spends far more bits, and yet has only what this low rate has left.
            let is_inflated = share < 0.7
                && own.bit_rate < 170_000
                && own.codec != "Opus"
                && evidence.holes(side) < 0.002
                && evidence.share_a_low_cutoff();
            is_inflated.then_some(Merit::Source)
        }
    }
}

/// One is the other decoded, rounded or resampled.
fn merit_of_a_twin(pair: [&Header; 2], side: usize, evidence: &Evidence) -> Option<Merit> {
    let (own, other) = (pair[side], pair[1 - side]);
    if evidence.reaches_higher(1 - side) {
        return None;
    }
    if own.channels > other.channels || evidence.reaches_higher(side) {
        return (own.is_lossless || !other.is_lossless).then_some(Merit::Source);
    }
    match (own.is_lossless, other.is_lossless) {
        // No encoder is this exact, so the lossless one was made by decoding.
        (false, true) => Some(Merit::Source),
        (true, true) if own.rate == other.rate => (own.bits > other.bits).then_some(Merit::Source),
        (true, true) if evidence.shows_fine_detail() => {
            let is_higher = own.rate > other.rate;
            let (high, low) = if is_higher {
                (own, other)
            } else {
                (other, own)
            };
            // A true high resolution lacks the rounding noise of its copy. An upsampled file has it too.
            let is_true = high.bits > low.bits && !evidence.is_finer_than_rounding();
            let is_empty_above = high.rate >= 2 * low.rate && high.bits <= 16;
            let is_upsampled = evidence.is_finer_than_rounding() || is_empty_above;
            (if is_higher { is_true } else { is_upsampled }).then_some(Merit::Source)
        }
        _ => None,
    }
}
