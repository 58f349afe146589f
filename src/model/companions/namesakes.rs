//! Which of a folder's files are named after which photo. Where `roles` only asks whether a file
//! stands alone, this tells whose each sidecar is, and counts files of unknown kinds too.

use foldhash::HashMap;

use super::sidecars::{
    SURE_CHARACTERS, TAKEOUT_SUFFIX, split_number, without_edited, without_ending,
};
use crate::model::FileKind;

/// What a file is to a photo that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    /// It is this photo's alone.
    Sidecar,
    /// It may be another photo's as well.
    Shared,
    /// The film of a Live Photo.
    Film,
    /// One of the two is a raw file or an editor's document.
    Master,
}

pub(crate) struct Namesakes {
    names: Vec<Vec<u8>>,
    /// Files by the lower-case name or stem that they are named after, and JSON by its own stem.
    filed: HashMap<(Key, Vec<u8>), Vec<usize>>,
    /// How many photos each file is named after.
    owners: Vec<u32>,
    has_json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Name,
    Stem,
    Json,
}

fn is_photo(name: &[u8]) -> bool {
    FileKind::of(name) == FileKind::Photo
}

/// A picture as it is passed round, which is neither a raw file nor an editor's document.
fn is_finished(name: &[u8]) -> bool {
    FileKind::with_extension(name, |ending| {
        let usual = ["jpg", "jpeg", "png", "gif", "webp", "tif", "tiff", "bmp"];
        usual.contains(&ending) || ["heic", "heif", "avif", "jxl"].contains(&ending)
    })
}

/// `img.jpg` for `img_01.jpg`, which is how darktable names the sidecar of a second edit.
fn without_edit_number(name: &[u8]) -> Option<Vec<u8>> {
    let stem = without_ending(name);
    let [start @ .., b'_', b'0'..=b'9', b'0'..=b'9'] = stem else {
        return None;
    };
    Some([start, &name[stem.len()..]].concat())
}

impl Namesakes {
    /// `names` are those of all the files in one folder.
    pub(crate) fn new(names: Vec<Vec<u8>>) -> Self {
        let lower: Vec<Vec<u8>> = names.iter().map(|it| it.to_ascii_lowercase()).collect();
        let photos = lower.iter().map(Vec::as_slice).filter(|it| is_photo(it));
        let photos: foldhash::HashSet<&[u8]> = photos.collect();
        let mut filed = HashMap::<_, Vec<usize>>::default();
        for (at, name) in lower.iter().enumerate() {
            let stem = without_ending(name);
            let dots = (0..name.len()).rev().filter(|&dot| name[dot] == b'.');
            let owner = dots.map(|dot| &name[..dot]).find(|it| photos.contains(it));
            let key = match owner {
                _ if name.ends_with(b".json") => (Key::Json, stem.to_vec()),
                Some(photo) if !is_photo(name) => (Key::Name, photo.to_vec()),
                _ if is_photo(stem) && !is_photo(name) => {
                    (Key::Name, without_edit_number(stem).unwrap_or_default())
                }
                _ => (Key::Stem, stem.to_vec()),
            };
            filed.entry(key).or_default().push(at);
        }
        let mut folder = Self {
            has_json: filed.keys().any(|(key, _)| *key == Key::Json),
            owners: vec![0; names.len()],
            filed,
            names,
        };
        for photo in lower.iter().filter(|it| is_photo(it)) {
            for at in folder.named_after(photo) {
                folder.owners[at] += 1;
            }
        }
        folder
    }

    /// Two finished pictures of one stem are only versions, and so are not tied.
    pub(crate) fn of(&self, photo: &[u8]) -> Vec<(&[u8], Tie)> {
        let mut found = Vec::new();
        for at in self.named_after(&photo.to_ascii_lowercase()) {
            let name = self.names[at].as_slice();
            let tie = match FileKind::of(name) {
                _ if name == photo || (is_finished(name) && is_finished(photo)) => continue,
                FileKind::Photo => Tie::Master,
                FileKind::Video => Tie::Film,
                _ if self.owners[at] > 1 => Tie::Shared,
                _ => Tie::Sidecar,
            };
            found.push((name, tie));
        }
        found.sort_unstable_by_key(|&(name, _)| name);
        found
    }

    /// All whose names begin with this file's stem and a dot, itself included.
    pub(crate) fn with_stem_of(&self, name: &[u8]) -> impl Iterator<Item = &[u8]> {
        let start = [without_ending(name), b"."].concat();
        let names = self.names.iter().map(Vec::as_slice);
        names.filter(move |it| {
            (it.get(..start.len())).is_some_and(|it| it.eq_ignore_ascii_case(&start))
        })
    }

    fn named_after(&self, photo: &[u8]) -> Vec<usize> {
        let mut keys = vec![
            (Key::Name, photo.to_vec()),
            (Key::Stem, without_ending(photo).to_vec()),
        ];
        if self.has_json {
            keys.extend(json_stems(photo).into_iter().map(|stem| (Key::Json, stem)));
        }
        let found = keys.iter().filter_map(|key| self.filed.get(key));
        let mut found: Vec<usize> = found.flatten().copied().collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// Takeout names its JSON `img.jpg.supplemental-metadata`, or any start of that which its limit or
/// its age leaves. The number of `img(1).jpg` comes after that, and an edit has its original's.
fn json_stems(photo: &[u8]) -> Vec<Vec<u8>> {
    let whole = without_ending(photo);
    let ending = &photo[whole.len()..];
    let (unnumbered, number) = split_number(without_edited(whole));
    let mut readings = vec![
        (whole, &[][..]),
        (without_edited(whole), &[][..]),
        (without_edited(unnumbered), number),
    ];
    readings.dedup();
    let mut stems = Vec::new();
    for (stem, number) in readings {
        let longest = [stem, ending, b".", TAKEOUT_SUFFIX].concat();
        for length in stem.len().min(SURE_CHARACTERS)..=longest.len() {
            stems.push([&longest[..length], number].concat());
        }
    }
    stems
}
