//! What keeps a lesser version of a song: its tags, its sidecars, or its album.

use super::fingerprint::Song;
use crate::content::sound::tags::{Tags, words};
use crate::error::OrLog;
use crate::model::{Detail, FileKind};
use crate::plan::{Baggage, Chooser};
use crate::similar::version::Holding;

pub(super) fn weigh(best: &Song, lesser: &Song, chooser: &Chooser) -> Holding {
    let (Some(held), Some(own)) = (&best.fingerprint.header, &lesser.fingerprint.header) else {
        return Holding::default();
    };
    let stem = lesser
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let mut only_here = own.tags.lacking_in(&held.tags, &stem);
    only_here.extend(sidecars(best, lesser, chooser));
    if is_album_track(best, lesser, &own.tags, chooser) {
        only_here.push(Detail::Album);
    }
    only_here.sort_unstable();
    only_here.dedup();
    Holding {
        baggage: only_here.is_empty().then(Baggage::default),
        only_here,
    }
}

fn sidecars(best: &Song, lesser: &Song, chooser: &Chooser) -> Vec<Detail> {
    let tree = chooser.tree();
    let folder = chooser.namesakes(tree.dir_of(lesser.file));
    let Some(folder) = folder.or_log("look for a song's sidecars") else {
        return vec![Detail::Companion];
    };
    let is_beside_best = lesser.path.with_extension("") == best.path.with_extension("");
    let mut details = Vec::new();
    for (name, _) in folder.of(tree.name_bytes(lesser.file)) {
        details.extend(FileKind::with_extension(name, |ending| match ending {
            // A cue sheet names its file in full, while lyrics serve any file of their stem.
            "cue" => Some(Detail::Chapters),
            "lrc" => (!is_beside_best).then_some(Detail::Lyrics),
            _ if matches!(FileKind::of(name), FileKind::Audio | FileKind::Video) => None,
            _ => Some(Detail::Companion),
        }));
    }
    details
}

/// Its folder would have a gap without it: that is named after its album, or holds numbered tracks.
fn is_album_track(best: &Song, lesser: &Song, tags: &Tags, chooser: &Chooser) -> bool {
    /// So many of a folder's files tell what it holds.
    const LOOKED_AT: usize = 200;
    let tree = chooser.tree();
    let dir = tree.dir_of(lesser.file);
    if dir == tree.dir_of(best.file) || chooser.judge().is_standard_folder(dir) {
        return false;
    }
    let others = tree.dir(dir).file_ids().take(LOOKED_AT);
    let others = others
        .filter(|&it| it != lesser.file)
        .map(|it| tree.name_bytes(it));
    let others: Vec<_> = others
        .filter(|it| FileKind::of(it) == FileKind::Audio)
        .collect();
    let is_numbered = |name: &[u8]| {
        let digits = name.iter().take_while(|it| it.is_ascii_digit()).count();
        (1..=3).contains(&digits) && !name[digits].is_ascii_alphabetic()
    };
    let folder = lesser.path.parent().and_then(|it| it.file_name());
    let folder = words(&folder.unwrap_or_default().to_string_lossy());
    let album = words(tags.album.as_deref().unwrap_or_default());
    let is_named = !album.is_empty() && folder.windows(album.len()).any(|it| it == album);
    let is_in_order =
        is_numbered(tree.name_bytes(lesser.file)) && others.iter().any(|it| is_numbered(it));
    let has_cover = || {
        let mut names = tree
            .dir(dir)
            .file_ids()
            .take(LOOKED_AT)
            .map(|it| tree.name_bytes(it));
        names.any(|it| FileKind::of(it) == FileKind::Photo)
    };
    !others.is_empty() && (is_named || is_in_order || tags.is_numbered && has_cover())
}
