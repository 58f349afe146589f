//! What a song holds besides its sound, in a form that is the same in every container.

use serde::{Deserialize, Serialize};
use symphonia::core::meta::{MetadataRevision, RawValue, StandardTag, Tag};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::Detail;

/// Of a name that is shown.
const MOST_CHARACTERS: usize = 200;
/// Starts of the keys that tell how the file was made or measured, which holds for no other file.
const TECHNICAL: [&str; 14] = [
    "encoder",
    "encodingdate",
    "taggingdate",
    "replaygain",
    "mp3gain",
    "r128",
    "itunnorm",
    "itunsmpb",
    "tlen",
    "duration",
    "majorbrand",
    "minorversion",
    "compatiblebrands",
    "waveformatextensible",
];
/// What programs write where they know nothing, with or without a number.
const STAND_INS: [&str; 12] = [
    "unknown",
    "untitled",
    "track",
    "audiotrack",
    "audio",
    "artist",
    "album",
    "title",
    "genre",
    "no",
    "other",
    "und",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tags {
    pub title: Option<String>,
    pub artist: Option<String>,
    pub album: Option<String>,
    pub is_numbered: bool,
    /// A digest of each thing that is said, and of each picture.
    entries: Vec<(Detail, u64)>,
    pub(super) picture_bytes: u64,
    /// Parts that are not compared, so that no other file can be said to have them.
    pub(super) unread: Vec<Detail>,
}

/// In lower case, and numbers without their leading zeros.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_numeric());
    for run in letters.chunk_by(|a, b| kind(a) == kind(b)) {
        if run[0].is_alphanumeric() {
            let word: String = run.iter().collect();
            words.push(word.trim_start_matches('0').to_owned());
        }
    }
    words
}

fn is_stand_in(text: &str) -> bool {
    let mut words = words(text);
    words.retain(|word| word.chars().any(char::is_alphabetic));
    let is_empty = |word: &String| STAND_INS.contains(&word.as_str());
    text.is_empty() || (!words.is_empty() && words.iter().all(is_empty) && words != ["no"])
}

fn digest(key: &str, value: &str) -> u64 {
    xxh3_64(format!("{key}={}", value.to_lowercase()).as_bytes())
}

impl Tags {
    pub(crate) fn count(&self) -> usize {
        self.entries.len() + self.unread.len()
    }

    pub(crate) fn has_cover(&self) -> bool {
        self.entries.iter().any(|it| it.0 == Detail::Cover)
    }

    /// What these say and `other` does not. A title that only repeats `file_stem` says nothing.
    pub(crate) fn lacking_in(&self, other: &Self, file_stem: &str) -> Vec<Detail> {
        let repeated = self
            .title
            .as_ref()
            .filter(|it| words(it) == words(file_stem));
        let repeated = repeated.map(|title| digest("tracktitle", title));
        let mut lacking = self.unread.clone();
        for entry in &self.entries {
            if !other.entries.contains(entry) && Some(entry.1) != repeated {
                lacking.push(entry.0);
            }
        }
        lacking
    }

    pub(super) fn add_opaque(&mut self, detail: Detail, content: &[u8]) {
        self.note(detail, xxh3_64(content));
    }

    fn note(&mut self, detail: Detail, digest: u64) {
        const MOST_ENTRIES: usize = 1000;
        if self.entries.len() == MOST_ENTRIES {
            self.unread.push(Detail::Tags);
            self.unread.dedup();
        } else if !self.entries.contains(&(detail, digest)) {
            self.entries.push((detail, digest));
        }
    }

    pub(super) fn add_revision(&mut self, revision: &MetadataRevision) {
        let per_track = revision.per_track.iter().map(|it| &it.metadata);
        for container in [&revision.media].into_iter().chain(per_track) {
            for tag in &container.tags {
                self.add_tag(tag);
            }
            for picture in &container.visuals {
                self.add_opaque(Detail::Cover, &picture.data);
                self.picture_bytes += picture.data.len() as u64;
            }
        }
    }

    fn add_tag(&mut self, tag: &Tag) {
        // A standard tag is the same whatever the container calls it. Only its debug form names it.
        let standard = tag.std.as_ref().map(|it| format!("{it:?}"));
        if let Some((key, value)) = standard.as_ref().and_then(|it| it.split_once('(')) {
            return match &tag.std {
                Some(
                    StandardTag::TrackTitle(text)
                    | StandardTag::Artist(text)
                    | StandardTag::Album(text),
                ) => self.add(key, text),
                _ => self.add(key, value.trim_end_matches(')').trim_matches('"')),
            };
        }
        // A user's own ID3 frame has its name in a field, and those of MP4 and Matroska after a prefix.
        let fields = tag.raw.sub_fields.iter().flatten();
        let name = fields.filter(|it| it.field.eq_ignore_ascii_case("description"));
        let name = name.map(|it| it.value.to_string()).next();
        let key = name.as_ref().unwrap_or(&tag.raw.key);
        match &tag.raw.value {
            RawValue::Binary(content) => self.add_opaque(Detail::Tags, content),
            value => self.add(
                key.rsplit([':', '@']).next().unwrap_or(key),
                &value.to_string(),
            ),
        }
    }

    pub(super) fn add(&mut self, key: &str, value: &str) {
        let key = words(key).concat();
        let value = value.trim_matches(|it: char| it.is_whitespace() || it == '\0');
        let is_unset = matches!(value, "0" | "false") && !key.contains("title");
        if is_unset || is_stand_in(value) || TECHNICAL.iter().any(|it| key.starts_with(it)) {
            return;
        }
        let key = match key.as_str() {
            "title" => "tracktitle",
            "track" => "tracknumber",
            "description" => "comment",
            "recordingdate" | "recordingyear" | "releasedate" | "releaseyear" => "date",
            key => key,
        };
        let shown = match key {
            "tracktitle" => Some(&mut self.title),
            "artist" => Some(&mut self.artist),
            "album" => Some(&mut self.album),
            _ => None,
        };
        if let Some(shown) = shown {
            // The oldest form of MP3 tag repeats the start of a name.
            let former = shown.clone().unwrap_or_default();
            if former.starts_with(value) {
                return;
            }
            if value.starts_with(&former) {
                *shown = Some(value.chars().take(MOST_CHARACTERS).collect());
                self.entries.retain(|it| it.1 != digest(key, &former));
            }
        }
        self.is_numbered |= key == "tracknumber";
        let detail = match key {
            _ if key.contains("lyrics") => Detail::Lyrics,
            _ if key.contains("rating") => Detail::Rating,
            _ if key.starts_with("chapter") || key == "cuesheet" => Detail::Chapters,
            _ => Detail::Tags,
        };
        self.note(detail, digest(key, value));
    }
}
