//! Sets that are no database: a main file, and the files that are named after it.

use foldhash::HashMap;

use crate::model::{FileKind, Role};

/// Kinds of main file, one to a bit.
type Kinds = u8;
const PHOTO: Kinds = 1;
const VIDEO: Kinds = 1 << 1;
/// A video that may be the half of a Live Photo.
const MOTION: Kinds = 1 << 2;
const AUDIO: Kinds = 1 << 3;
const DISC: Kinds = 1 << 4;
const SHAPES: Kinds = 1 << 5;
const MODEL: Kinds = 1 << 6;
const MEDIA: Kinds = PHOTO | VIDEO | MOTION | AUDIO;

/// Takeout cuts the names of its JSON at about 46 characters, which may be within the photo's ending.
pub(super) const SURE_CHARACTERS: usize = 40;
pub(super) const TAKEOUT_SUFFIX: &[u8] = b"supplemental-metadata";
/// What Google Photos appends to an edited version, which shares the JSON of its original.
const EDITED: [&str; 12] = [
    "-edited",
    "-bearbeitet",
    "-modifié",
    "-editado",
    "-ha editado",
    "-editat",
    "-modificato",
    "-bewerkt",
    "-edytowane",
    "-redigert",
    "-muokattu",
    "-編集済み",
];
/// What stands in a subtitle's name besides the code of a language.
const SUBTITLE_WORDS: &str = "forced default foreign signs commentary english german deutsch french \
    spanish italian portuguese brazilian dutch swedish norwegian danish finnish polish czech \
    hungarian romanian greek turkish russian ukrainian arabic hebrew hindi chinese japanese korean";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Main(Kinds),
    /// With the kinds that it can belong to.
    Sidecar(Kinds),
    Subtitle,
    Json,
}

fn part(name: &[u8]) -> Option<Part> {
    let by_ending = FileKind::with_extension(name, |ending| {
        Some(match ending {
            "mov" | "mp4" => Part::Main(MOTION),
            "bin" | "img" | "iso" => Part::Main(DISC),
            "shp" => Part::Main(SHAPES),
            "obj" => Part::Main(MODEL),
            "xmp" | "aae" | "pp3" | "dop" | "thm" => Part::Sidecar(MEDIA),
            "lrc" | "nfo" => Part::Sidecar(VIDEO | MOTION | AUDIO),
            "cue" | "ccd" => Part::Sidecar(MEDIA | DISC),
            "shx" | "dbf" | "prj" | "cpg" | "sbn" | "sbx" | "qix" | "qpj" => Part::Sidecar(SHAPES),
            "xml" if part(without_ending(name)) == Some(Part::Main(SHAPES)) => {
                Part::Sidecar(SHAPES)
            }
            "mtl" => Part::Sidecar(MODEL),
            "srt" | "sub" | "idx" | "ass" | "ssa" | "vtt" | "smi" | "sup" => Part::Subtitle,
            "json" => Part::Json,
            _ => return None,
        })
    });
    by_ending.or_else(|| match FileKind::of(name) {
        FileKind::Photo => Some(Part::Main(PHOTO)),
        FileKind::Video => Some(Part::Main(VIDEO)),
        FileKind::Audio => Some(Part::Main(AUDIO)),
        _ => None,
    })
}

/// Whether a file of this name can be in a set that is no database.
pub(crate) fn is_media_or_sidecar(name: &[u8]) -> bool {
    part(name).is_some()
}

pub(crate) fn is_sidecar(name: &[u8]) -> bool {
    is_media_or_sidecar(name) && !is_main(name)
}

pub(crate) fn is_subtitle(name: &[u8]) -> bool {
    part(name) == Some(Part::Subtitle)
}

fn split_at_last_dot(name: &[u8]) -> Option<(&[u8], &[u8])> {
    let dot = name.iter().rposition(|&byte| byte == b'.')?;
    Some((&name[..dot], &name[dot + 1..]))
}

pub(super) fn without_ending(name: &[u8]) -> &[u8] {
    split_at_last_dot(name).map_or(name, |(stem, _)| stem)
}

fn is_main(name: &[u8]) -> bool {
    matches!(part(name), Some(Part::Main(_)))
}

/// `img` and `(1)` for `img(1)`.
pub(super) fn split_number(stem: &[u8]) -> (&[u8], &[u8]) {
    if let Some(open) = stem.strip_suffix(b")")
        && let Some(start) = open.iter().rposition(|byte| !byte.is_ascii_digit())
        && open[start] == b'('
    {
        return stem.split_at(start);
    }
    (stem, &[])
}

/// Whether it is `en`, `pt-br`, `forced` or their like, or the start of one.
fn is_tag(word: &[u8]) -> bool {
    let mut halves = word.splitn(2, |byte| b"-_".contains(byte));
    let language = halves.next().unwrap_or_default();
    let region = halves.next().unwrap_or_default();
    let is_code = language.len() <= 3 && language.iter().all(u8::is_ascii_alphabetic);
    (is_code && region.len() <= 4)
        || SUBTITLE_WORDS
            .split(' ')
            .any(|known| known.as_bytes().starts_with(word))
}

fn without_tag(stem: &[u8]) -> Option<&[u8]> {
    let (before, word) = split_at_last_dot(stem)?;
    (!before.is_empty() && is_tag(word)).then_some(before)
}

/// The stem, and then what is left of it as each tag at its end is taken off.
fn with_fewer_tags(stem: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors(Some(stem), |stem| without_tag(stem))
}

fn without_tags(stem: &[u8]) -> &[u8] {
    with_fewer_tags(stem).last().unwrap_or(stem)
}

/// In lower case, the stem of the main file that this one is or is named after.
fn stem(name: &[u8], part: Option<Part>) -> Vec<u8> {
    let lower = without_ending(name).to_ascii_lowercase();
    let mut stem = &lower[..];
    let mut number: &[u8] = &[];
    if part == Some(Part::Json) {
        (stem, number) = split_number(stem);
        if let Some((before, suffix)) = split_at_last_dot(stem)
            && TAKEOUT_SUFFIX.starts_with(suffix)
            && (is_main(before) || suffix.len() > 3)
        {
            stem = before;
        }
    }
    match part {
        Some(Part::Main(DISC)) => stem = without_track(stem),
        Some(Part::Main(_)) | None => {}
        Some(_) if is_main(stem) => stem = without_ending(stem),
        Some(_) => {}
    }
    [stem, number].concat()
}

/// `game` for `game (track 02)`, as a disc's one cue sheet names a file for each track.
fn without_track(stem: &[u8]) -> &[u8] {
    let Some(mut before) = stem.strip_suffix(b")") else {
        return stem;
    };
    while let [rest @ .., b'0'..=b'9'] = before {
        before = rest;
    }
    before.strip_suffix(b" (track ").unwrap_or(stem)
}

pub(super) fn without_edited(stem: &[u8]) -> &[u8] {
    let original = EDITED
        .iter()
        .find_map(|it| stem.strip_suffix(it.as_bytes()));
    original.unwrap_or(stem)
}

/// The start of a stem that Takeout keeps in the name of its JSON, and the stem's number.
fn as_in_takeout(stem: &[u8]) -> (&[u8], &[u8]) {
    let (stem, number) = split_number(without_edited(stem));
    let stem = without_edited(stem);
    let mut starts = (0..stem.len()).filter(|&at| stem[at] & 0xc0 != 0x80);
    let end = starts.nth(SURE_CHARACTERS).unwrap_or(stem.len());
    (&stem[..end], number)
}

/// What the members of a set share: `img_1` for `IMG_1.JPG`, `IMG_1.xmp` and `IMG_1.JPG.json`.
///
/// One name cannot tell whether its neighbours were cut short or have a language added, so sets
/// whose names differ only there, or only far from their start, count as one.
pub fn set_name(name: &[u8]) -> Vec<u8> {
    let stem = stem(name, part(name));
    let (start, number) = as_in_takeout(without_tags(&stem));
    [without_tags(start), number].concat()
}

/// How a main file and a sidecar find each other.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Stem(&'a [u8]),
    Takeout((&'a [u8], &'a [u8])),
}

impl Part {
    fn keys(self, stem: &[u8]) -> Vec<Key<'_>> {
        match self {
            Self::Main(_) => vec![Key::Stem(stem), Key::Takeout(as_in_takeout(stem))],
            Self::Sidecar(_) => vec![Key::Stem(stem)],
            Self::Subtitle => with_fewer_tags(stem).map(Key::Stem).collect(),
            Self::Json => vec![Key::Takeout(as_in_takeout(stem))],
        }
    }
}

/// The kinds of main file that some files are, and those that they would belong to.
#[derive(Clone, Copy, Default)]
struct Needs {
    offered: Kinds,
    wanted: Kinds,
}

impl Needs {
    fn of(part: Part) -> Self {
        let (offered, wanted) = match part {
            Part::Main(MOTION) => (MOTION, PHOTO),
            Part::Main(kind) => (kind, 0),
            Part::Sidecar(kinds) => (0, kinds),
            Part::Subtitle => (0, MEDIA),
            Part::Json => (0, PHOTO | VIDEO | MOTION),
        };
        Self { offered, wanted }
    }

    fn under(part: Part, key: &Key) -> Self {
        let mut needs = Self::of(part);
        // The halves of a Live Photo have the very same stem.
        if matches!((part, key), (Part::Main(_), Key::Takeout(_))) {
            needs.wanted = 0;
        }
        needs
    }

    fn add(&mut self, other: Self) {
        self.offered |= other.offered;
        self.wanted |= other.wanted;
    }

    fn meets(self, other: Self) -> bool {
        self.offered & other.wanted != 0 || self.wanted & other.offered != 0
    }
}

/// Like `roles`, but blind to databases.
pub(crate) fn media_roles<'a>(names: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<Role> {
    let mut in_folder = Needs::default();
    for part in names.clone().filter_map(part) {
        in_folder.add(Needs::of(part));
    }
    if !in_folder.meets(in_folder) {
        return Vec::new();
    }
    let mut roles = Vec::new();
    let mut members = Vec::new();
    for (at, name) in names.enumerate() {
        roles.push(Role::Alone);
        if let Some(part) = part(name).filter(|&part| Needs::of(part).meets(in_folder)) {
            members.push((at, part, stem(name, Some(part))));
        }
    }
    let mut sets = HashMap::<Key, Needs>::default();
    for (_, part, stem) in &members {
        for key in part.keys(stem) {
            let needs = Needs::under(*part, &key);
            sets.entry(key).or_default().add(needs);
        }
    }
    for (at, part, stem) in &members {
        let keys = part.keys(stem);
        if keys
            .iter()
            .any(|key| Needs::under(*part, key).meets(sets[key]))
        {
            roles[*at] = Role::Accompanied;
        }
    }
    roles
}
