//! Naming how a picture that is like another, but no lesser version of it, differs from it.

use super::fingerprint::Fingerprint;
use super::likeness::Pose;
use super::warp::Warp;
use crate::content::picture::Format;
use crate::similar::version::{Edit, Relation};

/// Of a side. A smaller stretch or shift is within the error of the fit.
const LEAST_MOVE: f32 = 0.008;

/// `warp` lays `other` over `first`, once that is in the pose.
pub(super) fn between(
    first: &Fingerprint,
    other: &Fingerprint,
    pose: Pose,
    warp: Warp,
) -> Relation {
    if other.is_damaged {
        return Relation::Damaged;
    }
    if first.notes.is_other_moment_than(&other.notes) {
        return Relation::OtherShot;
    }
    if first.format == Format::Raw || other.format == Format::Raw {
        return Relation::Raw;
    }
    let is_of_same_maker = first.size == other.size
        && first.compression == other.compression
        && first.notes.camera == other.notes.camera
        && first.notes.names_an_editor() == other.notes.names_an_editor();
    let is_from_camera = other.notes.camera_marks() > 0;
    Relation::Edit(if pose.is_mirrored {
        Edit::Mirrored
    } else if pose.quarters != 0 {
        Edit::Turned
    } else if other.is_grey() && !first.is_grey() {
        Edit::BlackAndWhite
    } else if is_of_same_maker
        && (is_from_camera || warp.reach() >= LEAST_MOVE || !has_other_tones(first, other))
    {
        return Relation::OtherShot;
    } else if warp.reach() >= LEAST_MOVE || !first.has_shape_of(other) {
        Edit::Cropped
    } else if has_other_tones(first, other) {
        Edit::Toned
    } else {
        Edit::Retouched
    })
}

/// Whether brightness, contrast or colour differ over most of the picture.
fn has_other_tones(first: &Fingerprint, other: &Fingerprint) -> bool {
    let differ = |own: &Vec<u8>, other: &Vec<u8>| {
        let mut cells: Vec<_> = own
            .iter()
            .zip(other)
            .map(|(&a, &b)| [a, b].map(i32::from))
            .collect();
        cells.sort_unstable_by_key(|[own, other]| own + other);
        // The median of each quarter, from the darkest to the lightest, which a stamp does not move.
        cells.chunks_exact_mut(own.len() / 4).any(|quarter| {
            let (_, [own, other], _) =
                quarter.select_nth_unstable_by_key(quarter.len() / 2, |[own, other]| own - other);
            own.abs_diff(*other) >= 2
        })
    };
    differ(&first.plane, &other.plane) || (0..2).any(|at| differ(&first.hues[at], &other.hues[at]))
}
