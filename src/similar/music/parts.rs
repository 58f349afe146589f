//! Excerpts and damaged copies, which belong with the whole song and never lead it.

use std::collections::HashMap;
use std::path::Path;

use super::fingerprint::{Fingerprint, Song};
use super::matching;
use crate::content::sound::tags::words;
use crate::model::{Control, Stopped};
use crate::similar::medium::Family;
use crate::similar::version::Relation;

/// A shorter sound is found in too many others.
const SHORTEST_SECONDS: f64 = 5.0;
/// A file without a title may be a ringtone or a preview if it is no longer than this.
const LONGEST_CLIP_SECONDS: f64 = 45.0;
/// A longer file is not decoded for the sake of a clip.
const LONGEST_WHOLE_SECONDS: f64 = 20.0 * 60.0;
/// Among more files, a shared title or folder says nothing.
const MOST_CANDIDATES: usize = 32;

#[derive(PartialEq, Eq, Hash)]
enum Clue<'a> {
    Title(Vec<String>),
    Folder(&'a Path),
    Packets(u64),
}

fn clues(song: &Song) -> [Option<Clue<'_>>; 3] {
    let header = song.fingerprint.header.as_ref();
    let title = header.and_then(|it| it.tags.title.as_deref());
    [
        title.map(|it| Clue::Title(words(it))),
        header.and_then(|it| it.first_packets).map(Clue::Packets),
        song.path.parent().map(Clue::Folder),
    ]
}

/// Each as a possible part and its whole. To find every excerpt, all songs would have to be decoded,
/// so only those are tried that something else connects.
pub(super) fn candidates(songs: &[&Song], control: &Control) -> Result<Vec<[usize; 2]>, Stopped> {
    let mut sharing = HashMap::<Clue, Vec<usize>>::new();
    for (at, song) in songs.iter().enumerate() {
        for clue in clues(song).into_iter().flatten() {
            sharing.entry(clue).or_default().push(at);
        }
    }
    let seconds = |at: usize| songs[at].fingerprint.seconds();
    let mut pairs = Vec::new();
    for (clue, members) in sharing.iter().filter(|it| it.1.len() <= MOST_CANDIDATES) {
        for &part in members
            .iter()
            .filter(|&&at| seconds(at) >= SHORTEST_SECONDS)
        {
            let is_clip = seconds(part) <= LONGEST_CLIP_SECONDS && clues(songs[part])[0].is_none();
            let share = match clue {
                Clue::Packets(_) => 0.99,
                Clue::Title(_) => 0.8,
                Clue::Folder(_) if is_clip => 0.6,
                Clue::Folder(_) => continue,
            };
            let lengths = seconds(part) / share..=LONGEST_WHOLE_SECONDS;
            let wholes = members.iter().filter(|&&at| lengths.contains(&seconds(at)));
            pairs.extend(wholes.map(|&whole| [part, whole]));
        }
    }
    // These begin alike and claim the same length, and yet were not found to be versions.
    let fingerprints: Vec<_> = songs.iter().map(|song| &song.fingerprint).collect();
    for (at, others) in matching::neighbours(&fingerprints, control)?
        .into_iter()
        .enumerate()
    {
        pairs.extend(
            others
                .into_iter()
                .flat_map(|other| [[at, other], [other, at]]),
        );
    }
    pairs.sort_unstable();
    pairs.dedup();
    Ok(pairs)
}

fn relation(part: &Fingerprint, whole: &Fingerprint) -> Option<Relation> {
    let (piece, all) = (part.whole.as_ref()?, whole.whole.as_ref()?);
    if whole.is_damaged {
        return None;
    }
    if part.is_damaged {
        let is_copy = all.contains(piece) || matching::distance(part, whole).is_some();
        return is_copy.then_some(Relation::Damaged);
    }
    let is_shorter = part.sounding_seconds() < whole.sounding_seconds() - 0.2;
    (is_shorter && all.contains(piece)).then_some(Relation::Excerpt)
}

pub(super) fn families(songs: &[&Song], control: &Control) -> Result<Vec<Family>, Stopped> {
    let mut wholes = vec![Vec::new(); songs.len()];
    for [part, whole] in candidates(songs, control)? {
        control.check()?;
        let relation = relation(&songs[part].fingerprint, &songs[whole].fingerprint);
        wholes[part].extend(relation.map(|relation| (whole, relation)));
    }
    let mut relatives = vec![Vec::new(); songs.len()];
    for (part, found) in wholes.iter().enumerate() {
        if let Some(&(whole, relation)) = found.iter().find(|it| wholes[it.0].is_empty()) {
            relatives[whole].push((part, relation));
        }
    }
    let families = relatives.into_iter().enumerate();
    let families = families.map(|(first, relatives)| Family { first, relatives });
    Ok(families.filter(|it| !it.relatives.is_empty()).collect())
}
