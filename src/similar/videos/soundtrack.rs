//! Whether two videos have the same sound.

use std::io;

use super::schedule;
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

pub(super) fn compare(players: [Player; 2]) -> io::Result<Sound> {
    let counts = players.map(|it| it.header.channels().count());
    let stretches = schedule::listening(players[0].header.length.min(players[1].header.length));
    let first = audible_tracks(&players[0], &stretches)?;
    let second = audible_tracks(&players[1], &stretches)?;
    if first.is_empty() || second.is_empty() {
        return Ok(Sound::Lacking([!first.is_empty(), !second.is_empty()]));
    }
    let agree = |own: &[f32], other: &[f32]| {
        let each = own.len().div_ceil(stretches.len());
        let mut stretches = own.chunks(each).zip(other.chunks(each));
        stretches.all(|(own, other)| are_one_sound(own, other))
    };
    let is_shared = |own: &&Vec<f32>| second.iter().any(|other| agree(own, other));
    let shared = first.iter().filter(is_shared).count();
    Ok(match shared {
        0 => Sound::Other,
        _ if shared >= counts[0].min(counts[1]) => Sound::Same,
        _ => Sound::PartlyOther,
    })
}

fn audible_tracks(player: &Player, stretches: &[Stretch]) -> io::Result<Vec<Vec<f32>>> {
    let mut tracks = Vec::new();
    for track in 0..player.header.channels().count().min(MOST_TRACKS) {
        let samples = player.listen(track, stretches)?;
        if samples.iter().any(|it| it.abs() > SILENCE) {
            tracks.push(samples);
        }
    }
    Ok(tracks)
}

fn are_one_sound(own: &[f32], other: &[f32]) -> bool {
    let contour = |samples: &[f32], skipped: usize| {
        let edge = EDGE.min(samples.len() / 4);
        let inner = samples.get(edge + skipped..samples.len() - edge);
        Contour::of_mono(inner.unwrap_or_default(), SAMPLE_RATE)
    };
    let own = contour(own, 0);
    // Contours are shifted by whole steps, and a container moves the sound by parts of one.
    let step = (STEP_SECONDS * f64::from(SAMPLE_RATE)) as usize;
    (0..PHASES).any(|phase| own.agrees(&contour(other, step * phase / PHASES), SLACK))
}
