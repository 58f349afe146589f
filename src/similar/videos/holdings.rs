//! What a lesser version of a video holds, in itself or beside it, that the best one lacks.

use super::fingerprint::Video;
use crate::content::video::header::{Header, TrackKind};
use crate::error::OrLog;
use crate::model::{Detail, FileKind, Role, companions};
use crate::plan::{Baggage, Chooser};
use crate::similar::version::Holding;

/// None of it can be saved beside a video, so any of it keeps the file.
pub(super) fn weigh(best: &Video, lesser: &Video, chooser: &Chooser) -> Holding {
    let mut only_here = inside(&lesser.fingerprint.header, &best.fingerprint.header);
    only_here.extend(beside(lesser, chooser));
    only_here.sort_unstable();
    only_here.dedup();
    Holding {
        baggage: only_here.is_empty().then(Baggage::default),
        only_here,
    }
}

fn inside(own: &Header, best: &Header) -> Vec<Detail> {
    let mut lacking = own.tags.lacking_in(&best.tags);
    if own.chapters > best.chapters {
        lacking.push(Detail::Chapters);
    }
    let mut unmatched: Vec<&TrackKind> = best.tracks.iter().map(|it| &it.kind).collect();
    for track in &own.tracks {
        match unmatched.iter().position(|it| serves_for(it, &track.kind)) {
            Some(at) => {
                unmatched.remove(at);
            }
            None => lacking.push(match track.kind {
                TrackKind::Picture => Detail::MorePictures,
                TrackKind::Sound { .. } => Detail::Sound,
                TrackKind::Subtitles(_) => Detail::Subtitles,
                TrackKind::Data(_) => Detail::Tags,
            }),
        }
    }
    lacking
}

fn serves_for(held: &TrackKind, wanted: &TrackKind) -> bool {
    match (held, wanted) {
        (TrackKind::Sound { channels: held }, TrackKind::Sound { channels }) => held >= channels,
        _ => held == wanted,
    }
}

/// The files that are named after it, which would be left behind without their video.
fn beside(video: &Video, chooser: &Chooser) -> Vec<Detail> {
    let tree = chooser.tree();
    let folder = chooser.namesakes(tree.dir_of(video.file));
    let Some(folder) = folder.or_log("look for a video's sidecars") else {
        return vec![Detail::Companion];
    };
    let mut details = Vec::new();
    for name in folder.with_stem_of(tree.name_bytes(video.file)) {
        details.push(match FileKind::of(name) {
            FileKind::Video => continue,
            FileKind::Photo => Detail::Motion,
            _ if companions::is_subtitle(name) => Detail::Subtitles,
            _ => Detail::Companion,
        });
    }
    if details.is_empty() && tree.file(video.file).role == Role::Accompanied {
        details.push(Detail::Companion);
    }
    details
}
