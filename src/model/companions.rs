//! Files that belong together: a photo and its sidecar, the halves of a Live Photo, a film and its subtitles.

use super::{FileKind, Role};

fn is_sidecar(name: &[u8]) -> bool {
    FileKind::with_extension(name, |ending| {
        matches!(
            ending,
            "xmp" | "aae" | "pp3" | "dop" | "thm" | "srt" | "cue"
        )
    })
}

fn is_motion_half(name: &[u8]) -> bool {
    FileKind::with_extension(name, |ending| matches!(ending, "mov" | "mp4"))
}

/// What the members of a set share: `IMG_1` for `IMG_1.JPG`, `IMG_1.xmp` and `IMG_1.JPG.xmp`.
pub fn set_name(name: &[u8]) -> Vec<u8> {
    let without_ending = |name: &[u8]| {
        name.iter()
            .rposition(|&byte| byte == b'.')
            .unwrap_or(name.len())
    };
    let mut stem = &name[..without_ending(name)];
    if is_sidecar(name) && FileKind::of(stem) != FileKind::Other {
        stem = &stem[..without_ending(stem)];
    }
    stem.to_ascii_lowercase()
}

/// The role of each of one folder's files, or nothing if they all stand alone.
pub fn roles<'a>(names: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<Role> {
    #[derive(Default)]
    struct Set {
        sidecar: bool,
        media: bool,
        photo: bool,
        motion: bool,
    }
    if !names
        .clone()
        .any(|name| is_sidecar(name) || is_motion_half(name))
    {
        return Vec::new();
    }
    let is_media = |name| {
        matches!(
            FileKind::of(name),
            FileKind::Photo | FileKind::Video | FileKind::Audio
        )
    };
    let mut sets = foldhash::HashMap::<Vec<u8>, Set>::default();
    for name in names.clone() {
        let set = sets.entry(set_name(name)).or_default();
        set.sidecar |= is_sidecar(name);
        set.media |= is_media(name);
        set.photo |= FileKind::of(name) == FileKind::Photo;
        set.motion |= is_motion_half(name);
    }
    let role = |name| {
        let set = &sets[&set_name(name)];
        let is_whole = (set.sidecar && set.media) || (set.photo && set.motion);
        if is_whole && (is_media(name) || is_sidecar(name)) {
            Role::Accompanied
        } else {
            Role::Alone
        }
    };
    names.map(role).collect()
}
