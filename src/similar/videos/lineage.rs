//! Which of two videos that show the same is nearer the source.
//!
//! Every encoding and every resizing loses some of the finest detail. More pixels or more bits prove
//! nothing by themselves, as a copy can have either. Nor does detail that a filter could have added.

use super::agreement::Agreement;
use super::fingerprint::{Fingerprint, Video};
use super::grain::Grain;
use crate::content::video::header::{Container, Picture};
use crate::similar::medium::Comparison;
use crate::similar::version::{Loss, Merit};

/// By less than this, two lengths are one, with other padding.
pub(super) const PADDING: u32 = 250;
/// Between the energies of two that differ in size, and of two that do not.
const CLEARLY_MORE: [f64; 2] = [1.02, 1.04];
/// Of one whose blocks may pass for detail.
const FAR_MORE: f64 = 1.3;
const BLOCKY: f32 = 1.8;
/// The same detail at a greater strength than this was sharpened, or blurred in the other.
const MOST_GAIN: f64 = 1.25;
/// An enlarged video has less than this beyond its source's size.
const REAL_DETAIL: f64 = 0.01;
const LEAST_CORRELATION: f64 = 0.1;
/// Below this energy a picture is all but smooth, and most of that is the edges of an encoder's blocks.
const SMOOTH: f64 = 25.0;
const FAR_MORE_FAINT: f64 = 1.15;
/// An encoder loses most at edges, while added grain lies evenly. So a source has at least this many
/// times the surplus there that it has in flat places, unless that is too faint to matter. For two that
/// differ in size, where a grainy copy has lost at its edges too, and for two that do not.
const LEAST_SURPLUS_AT_EDGES: [f64; 2] = [1.05, 1.5];
const FAINT_SURPLUS: f64 = 1.0;
/// Coarse detail that is stronger than this was sharpened. Shrinking softens a copy a little, and a
/// cheap way of shrinking more, which is believed of a source with detail beyond its copy's size.
const MOST_COARSE_GAIN: f64 = 1.025;
const MOST_COARSE_GAIN_IF_LARGER: f64 = 1.06;
const MOST_COARSE_GAIN_IF_FINER: f64 = 1.3;

/// What a close look found in two videos that show the same.
pub(super) struct Evidence<'a> {
    pub pair: [&'a Video; 2],
    pub pictures: [&'a Picture; 2],
    pub agreement: Agreement,
    pub grain: Option<Grain>,
    pub has_sound: [bool; 2],
}

fn better(winner: usize, loss: Loss, merit: Merit) -> Comparison {
    match winner {
        0 => Comparison::FirstIsBetter(loss, merit),
        _ => Comparison::SecondIsBetter(loss, merit),
    }
}

fn higher<T: Ord>([first, second]: [T; 2]) -> Option<usize> {
    (first != second).then(|| usize::from(second > first))
}

/// Higher for the file that has been through fewer programs.
fn freshness(video: &Fingerprint) -> (u8, bool, bool) {
    let tags = &video.header.tags;
    (
        tags.camera_marks(),
        !tags.names_a_source,
        !tags.is_converted(),
    )
}

/// Whether they are not shown alike, for all that their frames are.
fn are_shown_differently([first, second]: [&Picture; 2]) -> bool {
    (first.shape / second.shape).ln().abs() > 0.03
}

/// For two whose frames are the same packets. If their sound is not, one may have lost some of it, and
/// then only its tags can tell which.
pub(super) fn of_one_stream(
    pair: [&Video; 2],
    pictures: [&Picture; 2],
    same_sound: bool,
) -> Comparison {
    let headers = pair.map(|it| &it.fingerprint.header);
    if are_shown_differently(pictures) || pictures[0].is_hdr != pictures[1].is_hdr {
        return Comparison::Rivals;
    }
    let fresher = higher(pair.map(|it| freshness(&it.fingerprint)));
    if !same_sound {
        return match fresher {
            Some(at) if headers[at].channels().count() > 0 => {
                better(at, Loss::Converted, Merit::Source)
            }
            _ => Comparison::Rivals,
        };
    }
    // Cameras and phones write no Matroska.
    let usual = |it| (it != Container::Matroska, it == Container::Mp4);
    let loss = match headers[0].container == headers[1].container {
        true => Loss::MetadataOnly,
        false => Loss::Repacked,
    };
    match fresher.or(higher(headers.map(|it| usual(it.container)))) {
        Some(at) => better(at, loss, Merit::Source),
        None => Comparison::Equal,
    }
}

impl Evidence<'_> {
    pub(super) fn verdict(&self) -> Comparison {
        let marks = self
            .pair
            .map(|it| it.fingerprint.header.tags.camera_marks());
        let mut detailed = self.by_detail();
        let doubted = detailed.take_if(|at| self.may_be_filtered(*at));
        let (winner, merit) = match (detailed, higher(marks)) {
            (Some(detailed), Some(marked)) if detailed != marked => return Comparison::Rivals,
            (Some(at), None) if self.is_the_only_export(at) => return Comparison::Rivals,
            (Some(at), _) if self.is_larger(at) => (at, Merit::HighestResolution),
            (Some(at), _) => (at, Merit::Source),
            (None, Some(at)) if self.may_be_source(at) => (at, Merit::FromCamera),
            // Most often the grain is the camera's, so that one is still shown first.
            (None, None) if doubted == Some(0) => {
                return Comparison::FirstLeads(Merit::LeastCompressed);
            }
            (None, None) if doubted == Some(1) => {
                return Comparison::SecondLeads(Merit::LeastCompressed);
            }
            _ => return Comparison::Rivals,
        };
        let loser = 1 - winner;
        let [own, other] = [winner, loser].map(|at| self.pictures[at]);
        let length = |at: usize| self.pair[at].fingerprint.header.length;
        if length(loser) > length(winner) + PADDING {
            // It is an excerpt, which is another matter.
            return Comparison::Different;
        }
        if self.agreement.has_more_frames[loser]
            || (self.has_sound[loser] && !self.has_sound[winner])
            || (other.is_hdr && !own.is_hdr)
            || (other.is_deep && !own.is_deep && !self.is_larger(winner))
            || are_shown_differently(self.pictures)
        {
            return Comparison::Rivals;
        }
        let loss = if self.is_larger(winner) {
            Loss::Resized
        } else if self.is_larger(loser) {
            Loss::Enlarged
        } else if own.codec == other.codec {
            Loss::Recompressed
        } else {
            Loss::Converted
        };
        better(winner, loss, merit)
    }

    fn is_larger(&self, at: usize) -> bool {
        10 * self.pictures[at].pixels() > 11 * self.pictures[1 - at].pixels()
    }

    /// The one with more pixels, or else with more bytes.
    fn greater(&self) -> usize {
        let larger = (0..2).find(|&at| self.is_larger(at));
        larger.unwrap_or(usize::from(self.pair[1].size > self.pair[0].size))
    }

    fn by_detail(&self) -> Option<usize> {
        let grain = self.grain.as_ref()?;
        if grain.shared <= LEAST_CORRELATION * (grain.energy[0] * grain.energy[1]).sqrt() {
            return None;
        }
        let great = self.greater();
        let small = 1 - great;
        let is_resized = self.is_larger(great);
        let ratio = grain.energy[great] / grain.energy[small];
        let gain = |at: usize| grain.shared / grain.energy[1 - at];
        let unshared = 1.0 + ratio - 2.0 * gain(great);
        let is_blocky = grain.blockiness[great] >= BLOCKY;
        let has_real_detail = self.has_real_detail(great, grain);
        // A copy would have its source's blocks as well.
        let small_has_own_blocks = grain.blockiness[small] > 1.25 * grain.common_blockiness[great];

        let least = match is_blocky {
            true => FAR_MORE,
            false => CLEARLY_MORE[usize::from(!is_resized)],
        };
        let has_more_faint = grain.amount[great] > grain.amount[small];
        let has_gained_blocks = grain.blockiness[great] > grain.blockiness[small];
        // A copy with more bits than its source would be true to it.
        let is_no_copy = unshared >= 0.25 && ratio >= 0.98 && has_more_faint && !has_gained_blocks;
        let has_more = match is_resized {
            true => ratio >= least,
            false => (ratio >= least && has_more_faint) || is_no_copy,
        };
        let is_smooth = grain.energy[small] < SMOOTH;
        if is_resized && is_smooth && grain.amount[great] >= FAR_MORE_FAINT * grain.amount[small] {
            return Some(great);
        }
        if (has_more && (gain(great) <= MOST_GAIN || has_real_detail))
            || (ratio >= 0.95 && has_real_detail)
            || (ratio >= 0.9 && small_has_own_blocks && !is_blocky)
        {
            return Some(great);
        }
        let is_made_from_small = if is_resized {
            // An encoder's blocks add energy to a small copy, but no faint detail.
            let has_lost_faint = grain.amount[great] <= 0.98 * grain.amount[small];
            ratio <= 0.92 && has_lost_faint && grain.beyond < REAL_DETAIL && unshared <= 0.6
        } else {
            let is_true_to_it = unshared <= if is_blocky { 0.5 } else { 0.2 };
            ratio <= 0.96 && is_true_to_it && gain(small) <= MOST_GAIN && has_gained_blocks
        };
        (is_made_from_small && !small_has_own_blocks).then_some(small)
    }

    fn has_real_detail(&self, at: usize, grain: &Grain) -> bool {
        self.is_larger(at) && grain.beyond >= REAL_DETAIL && grain.blockiness[at] < BLOCKY
    }

    /// Whether it looks like the other with grain added, or sharpened.
    fn may_be_filtered(&self, at: usize) -> bool {
        let Some(grain) = &self.grain else {
            return false;
        };
        let [flat, busy] = grain.surplus.map(|it| if at == 0 { it } else { -it });
        let most_gain = if self.has_real_detail(at, grain) {
            MOST_COARSE_GAIN_IF_FINER
        } else if self.is_larger(at) {
            MOST_COARSE_GAIN_IF_LARGER
        } else {
            MOST_COARSE_GAIN
        };
        let is_resized = self.is_larger(0) || self.is_larger(1);
        let least_at_edges = LEAST_SURPLUS_AT_EDGES[usize::from(!is_resized)];
        (flat > FAINT_SURPLUS && busy < least_at_edges * flat)
            || grain.coarse_shared > most_gain * grain.coarse_energy[1 - at]
    }

    /// Whether it alone has a converter's mark. Chat apps leave none, but they shrink a video, and a
    /// transport stream has no place for one.
    fn is_the_only_export(&self, at: usize) -> bool {
        let [own, other] = [at, 1 - at].map(|it| &self.pair[it].fingerprint.header);
        own.tags.is_converted()
            && !other.tags.is_converted()
            && other.container != Container::Unindexed
            && !self.is_larger(at)
    }

    /// Whether nothing speaks against a camera's tags, which a copy can be given too.
    fn may_be_source(&self, at: usize) -> bool {
        let Some(grain) = &self.grain else {
            return at == self.greater() && self.pair[at].size > self.pair[1 - at].size;
        };
        let has_as_much = grain.energy[at] >= 0.95 * grain.energy[1 - at]
            && grain.shared <= MOST_GAIN * grain.energy[1 - at];
        has_as_much && !(self.is_larger(1 - at) && grain.beyond >= REAL_DETAIL)
    }
}
