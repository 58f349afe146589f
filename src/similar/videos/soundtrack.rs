//! Whether two videos have the same sound.

use std::io;

use super::interruption;
use crate::content::sound::contour::{Contour, STEP_SECONDS};
use crate::content::video::frames::{Player, SAMPLE_RATE, Stretch};

const MOST_TRACKS: usize = 4;
/// In seconds: how far a container may move the sound against the picture.
const SLACK: f64 = 0.3;
/// In samples. Encoders begin and end with a click or a gap of their own.
const EDGE: usize = SAMPLE_RATE as usize / 5;
const PHASES: usize = 8;
/// About -66 dB.
const SILENCE: f32 = 0.0005;

pub(super) enum Sound {
    /// Every track of the one that has fewer is in the other.
    Same,
    PartlyOther,
    Other,
    /// Whether each has any. They do not both.
    Lacking([bool; 2]),
}

/// Only one stretch is held at a time.
pub(super) fn compare(players: [Player; 2], stretches: &[Stretch]) -> io::Result<Sound> {
    let counts = players.map(|it| it.header.channels().count());
    let [own, other] = counts.map(|count| count.min(MOST_TRACKS));
    // The tracks of the first and of the second that have agreed so far.
    let mut twins: Vec<[usize; 2]> = (0..own * other)
        .map(|it| [it / other, it % other])
        .collect();
    let mut is_audible = [[false; MOST_TRACKS]; 2];
    let mut has_sound = [false; 2];
    for stretch in stretches {
        let mut tracks = [Vec::new(), Vec::new()];
        for (side, count) in [own, other].into_iter().enumerate() {
            for (track, is_audible) in is_audible[side].iter_mut().enumerate().take(count) {
                let samples = players[side].listen(track, stretch)?;
                *is_audible |= !is_silent(&samples);
                has_sound[side] |= *is_audible;
                tracks[side].push(samples);
            }
        }
        twins.retain(|&[own, other]| {
            let (own, other) = (&tracks[0][own], &tracks[1][other]);
            (is_silent(own) && is_silent(other)) || are_one_sound(own, other)
        });
        if twins.is_empty() && has_sound == [true; 2] {
            return Ok(Sound::Other);
        }
    }
    if has_sound != [true; 2] {
        return Ok(Sound::Lacking(has_sound));
    }
    twins.retain(|&[own, other]| is_audible[0][own] && is_audible[1][other]);
    twins.dedup_by_key(|it| it[0]);
    Ok(match twins.len() {
        0 => Sound::Other,
        shared if shared >= counts[0].min(counts[1]) => Sound::Same,
        _ => Sound::PartlyOther,
    })
}

fn is_silent(samples: &[f32]) -> bool {
    samples.iter().all(|it| it.abs() <= SILENCE)
}

fn are_one_sound(own: &[f32], other: &[f32]) -> bool {
    let contour = |samples: &[f32], skipped: usize| {
        let edge = EDGE.min(samples.len() / 4);
        let inner = samples.get(edge + skipped..samples.len() - edge);
        Contour::of_mono(inner.unwrap_or_default(), SAMPLE_RATE)
    };
    let outline = contour(own, 0);
    // Contours are shifted by whole steps, and a container moves the sound by parts of one.
    let step = (STEP_SECONDS * f64::from(SAMPLE_RATE)) as usize;
    (0..PHASES).any(|phase| outline.agrees(&contour(other, step * phase / PHASES), SLACK))
        && !interruption::is_in_either(own, other)
}
