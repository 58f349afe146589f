//! Comparing all of two videos, a piece at a time, so that no film is too long for time or memory.

use std::io;

use super::fingerprint::Video;
use super::lineage::PADDING;
use super::soundtrack::{self, Sound};
use super::{agreement, grain, schedule};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::video::frames::{Player, Request, Viewing};
use crate::model::Control;

/// How much of two videos is the same packets, and so needs no decoding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packets {
    Other,
    SamePictures,
    /// The sound too, of the one that has fewer tracks.
    Same,
}

impl Packets {
    pub(super) fn of(pair: [&Video; 2]) -> Self {
        let [first, second] = pair.map(|it| &it.fingerprint);
        let (Some(own), Some(other)) = (first.streams(), second.streams()) else {
            return Self::Other;
        };
        if own.picture != other.picture
            || first.opening != second.opening
            || first.header.length.abs_diff(second.header.length) > PADDING
        {
            return Self::Other;
        }
        let [own, other] = [&own.others, &other.others];
        let holds = |all: &[_], part: &[_]| part.iter().all(|it| all.contains(it));
        if own.is_empty() == other.is_empty() && (holds(own, other) || holds(other, own)) {
            Self::Same
        } else {
            Self::SamePictures
        }
    }
}

/// Whether a close look sees only samples of them.
pub(super) fn is_owed(pair: [&Video; 2]) -> bool {
    let headers = pair.map(|it| &it.fingerprint.header);
    match Packets::of(pair) {
        Packets::Other => !schedule::is_watched_in_search(headers),
        Packets::SamePictures => !schedule::is_heard_in_search(headers),
        Packets::Same => false,
    }
}

/// Whether the first shows and sounds as the second does, from its start to its end.
pub(super) fn stands_in(
    pair: [&Video; 2],
    ffmpeg: Option<&Ffmpeg>,
    control: &Control,
) -> io::Result<bool> {
    let packets = Packets::of(pair);
    if packets == Packets::Same {
        return Ok(true);
    }
    let ffmpeg = ffmpeg.ok_or(io::ErrorKind::Unsupported)?;
    let players = pair.map(|video| video.player(ffmpeg, control));
    let headers = players.map(|it| it.header);
    let has_the_sound = match soundtrack::compare(players, &schedule::all_sound(headers))? {
        Sound::Same => true,
        // That one has no track at all was known when it was chosen to stay.
        Sound::Lacking([_, is_lost]) => !is_lost || headers[0].channels().count() == 0,
        Sound::PartlyOther | Sound::Other => false,
    };
    if !has_the_sound || packets == Packets::SamePictures {
        return Ok(has_the_sound);
    }
    pictures_agree(players, pair[1].size)
}

/// Its progress is shown as that of so many `bytes`.
pub(super) fn pictures_agree(players: [Player; 2], bytes: u64) -> io::Result<bool> {
    let pieces = schedule::all_pictures(players.map(|it| it.header));
    let share = bytes / pieces.len() as u64;
    for piece in pieces {
        let start = piece.stretches[0].start;
        let [own, other] = view_both(players, piece)?;
        let agreement = agreement::between([&own, &other], true);
        let is_damaged = own.is_damaged || other.is_damaged;
        let agrees = |it| !grain::stills_differ([&own, &other], it);
        if is_damaged || !agreement.as_ref().is_ok_and(agrees) {
            let [own, other] = players.map(|it| it.path.display());
            log::debug!("{own} is not {other} after {start} ms: {agreement:?}, {is_damaged}");
            return Ok(false);
        }
        players[0].control.advance_early(share);
    }
    Ok(true)
}

fn view_both(players: [Player; 2], request: Request) -> io::Result<[Viewing; 2]> {
    std::thread::scope(|scope| {
        let other = scope.spawn(|| players[1].view(request.clone()));
        let own = players[0].view(request.clone());
        let other = other.join().expect("a viewing does not panic");
        Ok([own?, other?])
    })
}
