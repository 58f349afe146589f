//! Writing the versions of photos, songs and videos, and unpacked archives.

use std::io::{self, Write};
use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::{Report, cell, file_with, problems_json, recordings};
use crate::content::picture::Format;
use crate::messages::{self, t};
use crate::model::{Detail, Tree};
use crate::similar::archives::{Archives, Unpacked};
use crate::similar::{
    Edit, Facts, Library, Loss, MediaKind, Relation, Standing, Version, Versions,
};
use crate::store::stored_path::JsonPath;
use crate::text;

pub(crate) fn summary(kind: MediaKind, library: &Library, groups: usize) -> String {
    let count = library.distinct_files;
    match kind {
        MediaKind::Photos => t!(
            "cli-look-alikes",
            groups = groups,
            photos = t!("cli-different-photos", count = count),
            decoded = library.decoded
        ),
        MediaKind::Music => t!(
            "cli-songs-compared",
            count = count,
            groups = groups,
            decoded = library.decoded
        ),
        MediaKind::Videos => t!(
            "cli-videos-compared",
            count = count,
            groups = groups,
            decoded = library.decoded
        ),
    }
}

/// "Not compared, as their formats cannot be read: 12 HEIC, 3 NEF."
pub(crate) fn unsupported(library: &Library) -> Option<String> {
    if library.unsupported.is_empty() {
        return None;
    }
    let mut formats = Vec::new();
    for (ending, &count) in &library.unsupported {
        formats.push(format!(
            "{} {}",
            messages::number(count),
            ending.to_uppercase()
        ));
    }
    Some(t!("similar-unsupported", formats = formats.join(", ")))
}

/// "Only here: caption, place"
pub(crate) fn only_here(version: &Version) -> Option<String> {
    let details = version.holding.only_here.iter();
    let details: Vec<String> = details.map(Detail::to_string).collect();
    (!details.is_empty()).then(|| t!("near-only-here", details = details.join(", ")))
}

pub(crate) fn is_damaged(version: &Version) -> bool {
    let is_damaged = match &version.facts {
        Facts::Photo(photo) => photo.is_damaged,
        Facts::Song(song) => song.is_damaged,
        Facts::Video(video) => video.is_damaged,
    };
    is_damaged || version.relation == Relation::Damaged
}

/// By the clock of whatever made it.
pub(crate) fn taken(facts: &Facts) -> Option<DateTime> {
    match facts {
        Facts::Photo(photo) => photo.notes.taken(),
        Facts::Song(_) => None,
        Facts::Video(video) => Some(TimeZone::system().to_datetime(video.taken?)),
    }
}

pub(crate) fn format_name(format: Format) -> &'static str {
    match format {
        Format::Jpeg => "JPEG",
        Format::Png => "PNG",
        Format::Gif => "GIF",
        Format::WebP => "WebP",
        Format::Tiff => "TIFF",
        Format::Bmp => "BMP",
        Format::Heic => "HEIC",
        Format::Avif => "AVIF",
        Format::JpegXl => "JXL",
        Format::Raw => "RAW",
    }
}

pub(crate) struct VersionReport<'a> {
    pub kind: MediaKind,
    pub tree: &'a Tree,
    pub library: &'a Library,
    pub groups: &'a [Versions],
}

impl VersionReport<'_> {
    fn fields(&self, version: &Version) -> Value {
        let is_best = version.relation == Relation::Best;
        let only_here = version.holding.only_here.iter().copied();
        let mut fields = facts_json(&version.facts);
        fields["size"] = json!(self.tree.file(version.file).size);
        fields["spare"] = json!(version.standing == Standing::Spare);
        fields["spare_once_saved"] = json!(version.standing == Standing::SpareOnceSaved);
        fields["relation"] = json!(relation_word(version.relation));
        fields["how"] = json!(how_word(version.relation));
        fields["of"] = json!((!is_best).then(|| JsonPath::new(self.tree.path(version.of))));
        fields["only_here"] = only_here.map(detail_word).collect();
        fields["damaged"] = json!(is_damaged(version));
        fields["sharpest"] = json!(version.is_sharpest);
        fields
    }
}

impl Report for VersionReport<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for group in self.groups {
            for version in &group.versions {
                let measure = measure(&version.facts);
                let size = messages::size(self.tree.file(version.file).size);
                let path = self.tree.path(version.file);
                let remarks = remarks(version, group).join("; ");
                let path = text::path(&path);
                writeln!(out, "{measure} {size:>9}  {path}  ({remarks})")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let file = |it: &Version| file_with(self.tree.path(it.file), self.fields(it));
        let group = |group: &Versions| {
            let files: Value = group.versions.iter().map(file).collect();
            json!({ "reason": group.reason.to_string(), "files": files })
        };
        let fields = json!({
            "kind": kind_word(self.kind),
            "groups": self.groups.iter().map(group).collect::<Value>(),
            "unsupported": self.library.unsupported,
            "wanting_ffmpeg": self.library.wanting_ffmpeg,
            "problems": problems_json(&self.library.problems),
        });
        super::json(out, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = columns(self.kind);
        let mut rows = Vec::new();
        for (at, group) in self.groups.iter().enumerate() {
            for version in &group.versions {
                let fields = self.fields(version);
                let column = |&name: &&str| match name {
                    "group" => (at + 1).to_string(),
                    "path" => cell(&self.tree.path(version.file)),
                    "of" if !fields["of"].is_null() => cell(&self.tree.path(version.of)),
                    _ => plain(&fields[name]),
                };
                rows.push(columns.iter().map(column).collect::<Vec<_>>());
            }
        }
        super::csv(out, &columns, rows)
    }
}

fn remarks(version: &Version, group: &Versions) -> Vec<String> {
    let mut remarks = vec![if group.is_best(version) {
        t!("similar-best", reason = group.reason.to_string())
    } else {
        group.label(version)
    }];
    if is_damaged(version) && version.relation != Relation::Damaged {
        remarks.push(Relation::Damaged.to_string());
    }
    if version.is_sharpest {
        remarks.push(t!("near-sharpest"));
    }
    remarks.extend(only_here(version));
    match version.standing {
        Standing::Spare => remarks.push(t!("near-spare")),
        Standing::SpareOnceSaved => remarks.push(t!("near-spare-once-saved")),
        Standing::Stays => {}
    }
    remarks
}

/// A field of the JSON as a cell.
fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(words) => text::name(words.as_ref()).into_owned(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

/// In columns of one width for each medium.
fn measure(facts: &Facts) -> String {
    let length = recordings::length_of(facts)
        .map(recordings::length)
        .unwrap_or_default();
    let sound = |codec: &str, bit_rate| {
        let codec = text::name(codec.as_ref());
        let bit_rate = recordings::bit_rate(bit_rate).unwrap_or_default();
        format!("{length:>7} {codec:>6} {bit_rate:>12}")
    };
    let pixels = |width, height| match width {
        0 => format!("{:>11}", ""),
        _ => format!("{:>11}", format!("{width}x{height}")),
    };
    match facts {
        Facts::Photo(photo) => pixels(photo.width, photo.height),
        Facts::Song(song) => sound(&song.codec, song.bit_rate),
        Facts::Video(video) => {
            sound(&video.codec, video.bit_rate) + &pixels(video.width, video.height)
        }
    }
}

fn facts_json(facts: &Facts) -> Value {
    match facts {
        Facts::Photo(photo) => json!({
            "width": photo.width,
            "height": photo.height,
            "format": format_name(photo.format).to_lowercase(),
            "taken": photo.notes.taken().map(|taken| taken.to_string()),
            "camera": photo.notes.camera,
            "caption": photo.notes.caption,
        }),
        Facts::Song(song) => json!({
            "seconds": seconds(song.length),
            "bit_rate": known(song.bit_rate),
            "codec": codec_word(&song.codec),
            "sample_rate": known(song.sample_rate),
            "channels": known(song.channels.into()),
            "title": song.title,
            "artist": song.artist,
            "album": song.album,
            "cover": song.has_cover,
        }),
        Facts::Video(video) => json!({
            "seconds": seconds(video.length),
            "bit_rate": known(video.bit_rate),
            "codec": codec_word(&video.codec),
            "width": known(video.width),
            "height": known(video.height),
            "frame_rate": thousandths(video.frame_rate.into()),
            "audio_tracks": video.audio_tracks,
            "subtitles": video.subtitles,
            "chapters": video.chapters,
            "title": video.title,
            "taken": taken(facts).map(|taken| taken.to_string()),
        }),
    }
}

/// Zero stands for a number that is not known.
fn known(number: u32) -> Option<u32> {
    (number > 0).then_some(number)
}

fn thousandths(number: f64) -> Option<f64> {
    (number > 0.0).then(|| (number * 1000.0).round() / 1000.0)
}

fn seconds(length: Duration) -> Option<f64> {
    thousandths(length.as_secs_f64())
}

fn codec_word(codec: &str) -> Option<String> {
    (!codec.is_empty()).then(|| codec.to_lowercase())
}

/// Released columns keep their places, so the facts of a medium come in two parts.
fn columns(kind: MediaKind) -> Vec<&'static str> {
    let (measures, facts): (&[&str], &[&str]) = match kind {
        MediaKind::Photos => (
            &["width", "height"],
            &["format", "taken", "camera", "caption"],
        ),
        MediaKind::Music => (
            &["seconds", "bit_rate"],
            &[
                "codec",
                "sample_rate",
                "channels",
                "title",
                "artist",
                "album",
                "cover",
            ],
        ),
        MediaKind::Videos => (
            &["seconds", "bit_rate", "width", "height"],
            &[
                "codec",
                "frame_rate",
                "audio_tracks",
                "subtitles",
                "chapters",
                "title",
                "taken",
            ],
        ),
    };
    let shared = [
        "size",
        "path",
        "spare",
        "spare_once_saved",
        "relation",
        "how",
        "of",
        "only_here",
        "damaged",
        "sharpest",
    ];
    [&["group"], measures, &shared, facts].concat()
}

pub(crate) fn kind_word(kind: MediaKind) -> &'static str {
    match kind {
        MediaKind::Photos => "photos",
        MediaKind::Music => "music",
        MediaKind::Videos => "videos",
    }
}

fn relation_word(relation: Relation) -> &'static str {
    match relation {
        Relation::Best => "best",
        Relation::Lesser(_) => "lesser",
        Relation::Edit(_) => "edit",
        Relation::OtherVersion => "other_version",
        Relation::OtherShot => "other_shot",
        Relation::Raw => "raw",
        Relation::Damaged => "damaged",
        Relation::Excerpt => "excerpt",
    }
}

fn how_word(relation: Relation) -> Option<&'static str> {
    Some(match relation {
        Relation::Lesser(Loss::Resized) => "resized",
        Relation::Lesser(Loss::Recompressed) => "recompressed",
        Relation::Lesser(Loss::Converted) => "converted",
        Relation::Lesser(Loss::Enlarged) => "enlarged",
        Relation::Lesser(Loss::MetadataOnly) => "metadata_only",
        Relation::Lesser(Loss::Repacked) => "repacked",
        Relation::Edit(Edit::Cropped) => "cropped",
        Relation::Edit(Edit::Toned) => "toned",
        Relation::Edit(Edit::BlackAndWhite) => "black_and_white",
        Relation::Edit(Edit::Retouched) => "retouched",
        Relation::Edit(Edit::Mirrored) => "mirrored",
        Relation::Edit(Edit::Turned) => "turned",
        Relation::Best
        | Relation::OtherVersion
        | Relation::OtherShot
        | Relation::Raw
        | Relation::Excerpt
        | Relation::Damaged => return None,
    })
}

fn detail_word(detail: Detail) -> &'static str {
    match detail {
        Detail::Date => "date",
        Detail::Camera => "camera",
        Detail::Place => "place",
        Detail::Caption => "caption",
        Detail::Rating => "rating",
        Detail::Keywords => "keywords",
        Detail::Credit => "credit",
        Detail::Edits => "edits",
        Detail::Motion => "motion",
        Detail::MorePictures => "more_pictures",
        Detail::Transparency => "transparency",
        Detail::Companion => "companion",
        Detail::Tags => "tags",
        Detail::Cover => "cover",
        Detail::Lyrics => "lyrics",
        Detail::Sound => "sound",
        Detail::Subtitles => "subtitles",
        Detail::Chapters => "chapters",
        Detail::Album => "album",
        Detail::Filing => "filing",
    }
}

pub(crate) struct ArchiveReport<'a> {
    pub tree: &'a Tree,
    pub archives: &'a Archives,
}

impl Report for ArchiveReport<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for unpacked in &self.archives.unpacked {
            let archive = self.tree.path(unpacked.archive);
            let line = t!(
                "archive-unpacked-in",
                archive = &archive,
                folder = &unpacked.folder
            );
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |unpacked: &Unpacked| {
            let rest = json!({
                "size": unpacked.stamp.size,
                "files": unpacked.keepers.len(),
                "folder": JsonPath::new(&unpacked.folder),
            });
            file_with(self.tree.path(unpacked.archive), rest)
        };
        let fields = json!({
            "unpacked": self.archives.unpacked.iter().map(entry).collect::<Value>(),
            "left_alone": problems_json(&self.archives.left_alone),
        });
        super::json(out, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |unpacked: &Unpacked| {
            [
                cell(&self.tree.path(unpacked.archive)),
                unpacked.stamp.size.to_string(),
                cell(&unpacked.folder),
            ]
        };
        super::csv(
            out,
            &["path", "size", "folder"],
            self.archives.unpacked.iter().map(row),
        )
    }
}
