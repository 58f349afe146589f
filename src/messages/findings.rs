//! What a scan meets and passes over, and the patterns and rules that steer it.

use std::ffi::OsStr;
use std::fmt;

use super::retold::retold;
use super::{Size, t};
use crate::model::{
    Cause, FileKind, Findings, Omission, PatternUse, PictureFault, RecordingFault, ScanNote,
    UnmatchedPattern, WordedFindings,
};
use crate::plan::Rule;
use crate::text;

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Words(words) => retold(words),
            Self::MayBeMirrored(other) => t!("problem-may-be-mirrored", other = other),
            Self::BlobDamaged(None) => t!("blob-damaged"),
            Self::BlobDamaged(Some(origin)) => t!("blob-damaged-from", origin = origin),
            Self::BlobMissing(None) => t!("blob-missing"),
            Self::BlobMissing(Some(origin)) => t!("blob-missing-from", origin = origin),
            Self::ChangedSinceScan => t!("problem-changed-since-scan"),
            Self::ChangedWhileRead => t!("problem-changed-while-read"),
            Self::Archive(fault) => fault.to_string(),
            Self::NeverEntered => t!("problem-never-entered"),
            Self::TooDeep { most_levels } => t!("problem-too-deep", levels = *most_levels),
            Self::Gone => t!("problem-gone"),
            Self::Undecodable(fault) => t!("problem-undecodable", fault = picture_fault(fault)),
            Self::Unplayable(fault) => recording_fault(fault),
            // Pixels are not grouped in thousands.
            Self::PictureTooLarge {
                width,
                height,
                most_bytes,
            } => t!(
                "problem-picture-too-large",
                width = width.to_string(),
                height = height.to_string(),
                limit = Size(*most_bytes),
            ),
        })
    }
}

fn recording_fault(fault: &RecordingFault) -> String {
    match fault {
        RecordingFault::Words(words) => t!(
            "problem-unplayable",
            words = retold(&text::name(words.as_ref()))
        ),
        RecordingFault::NoFfmpeg(cause) => t!("problem-ffmpeg-not-started", cause = cause.clone()),
        RecordingFault::TooSlow { most_seconds } => {
            t!("problem-recording-too-slow", seconds = *most_seconds)
        }
        RecordingFault::TooLong {
            most_hours,
            most_gigabytes,
        } => t!(
            "problem-recording-too-long",
            hours = *most_hours,
            gigabytes = *most_gigabytes
        ),
        RecordingFault::TooLarge => t!("problem-recording-too-large"),
        RecordingFault::NoHeader => t!("problem-video-without-header"),
        RecordingFault::NoFrames => t!("problem-video-without-frames"),
    }
}

fn picture_fault(fault: &PictureFault) -> String {
    match fault {
        PictureFault::Words(words) => retold(&text::name(words.as_ref())),
        PictureFault::DecoderGaveUp => t!("problem-decoder-gave-up"),
        PictureFault::NoFrame => t!("problem-picture-without-frame"),
        PictureFault::CutShort => t!("problem-picture-cut-short"),
        PictureFault::UnknownFormat => t!("problem-picture-unknown-format"),
        PictureFault::UnknownVariety => t!("problem-picture-unknown-variety"),
        PictureFault::NoDecoder(cause) => t!("problem-decoder-not-started", cause = cause.clone()),
        PictureFault::NoPreview => t!("problem-picture-without-preview"),
        PictureFault::FurtherFrames => t!("problem-picture-further-frames"),
        PictureFault::OutOfMemory { most_bytes } => {
            t!("problem-picture-out-of-memory", limit = Size(*most_bytes))
        }
        PictureFault::TooSlow { most_seconds } => {
            t!("problem-picture-too-slow", seconds = *most_seconds)
        }
    }
}

impl fmt::Display for ScanNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Words(words) => return f.write_str(words),
            Self::Unmatched(pattern) => return pattern.fmt(f),
            Self::RootsExcluded { first, others: 0 } => {
                t!("scan-note-root-excluded", folder = first)
            }
            Self::RootsExcluded { first, others } => {
                t!("scan-note-roots-excluded", folder = first, others = *others)
            }
            Self::IndexUnused(error) => t!("scan-note-index-unused", error = error.to_string()),
        })
    }
}

impl fmt::Display for UnmatchedPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern = quoted(&self.typed);
        let items = self.items.iter().map(|item| quoted(item));
        let items = items.reduce(|list, item| t!("pattern-items", list = list, item = item));
        f.write_str(&match (self.purpose, items) {
            (PatternUse::Exclude, None) => t!("pattern-exclude-unmatched", pattern = pattern),
            (PatternUse::Keep, None) => t!("pattern-keep-unmatched", pattern = pattern),
            (PatternUse::Exclude, Some(items)) => t!(
                "pattern-exclude-items-unmatched",
                pattern = pattern,
                items = items
            ),
            (PatternUse::Keep, Some(items)) => t!(
                "pattern-keep-items-unmatched",
                pattern = pattern,
                items = items
            ),
        })
    }
}

/// Its backslashes are shown as they were typed, unless something else needs escaping.
fn quoted(pattern: &str) -> String {
    if pattern.contains(char::is_control) {
        t!("pattern-quoted", text = OsStr::new(pattern))
    } else {
        t!("pattern-quoted", text = pattern)
    }
}

impl Findings {
    /// In English, as the words are stored, and may be exported under another language.
    pub fn worded(&self) -> WordedFindings<'_> {
        super::for_programs(|| WordedFindings {
            findings: self,
            reasons: self
                .problems
                .iter()
                .map(|it| it.reason.to_string())
                .collect(),
            notes: self.notes.iter().map(ScanNote::to_string).collect(),
        })
    }
}

impl Omission {
    pub(crate) fn label(self) -> String {
        match self {
            Self::Hidden => t!("omission-hidden"),
            Self::VersionControl => t!("omission-version-control"),
            Self::Dependencies => t!("omission-dependencies"),
            Self::Bundle => t!("omission-bundle"),
            Self::Trash => t!("omission-trash"),
            Self::OwnData => t!("omission-own-data"),
            Self::Empty => t!("omission-empty"),
            Self::TooSmall => t!("omission-too-small"),
            Self::TooLarge => t!("omission-too-large"),
            Self::Excluded => t!("omission-excluded"),
            Self::Symlink => t!("omission-symlink"),
            Self::Special => t!("omission-special"),
            Self::CloudPlaceholder => t!("omission-cloud-placeholder"),
            Self::OtherFileSystem => t!("omission-other-file-system"),
            Self::SeenAlready => t!("omission-seen-already"),
            Self::Litter => t!("omission-litter"),
        }
    }
}

impl FileKind {
    pub(crate) fn label(self) -> String {
        match self {
            Self::Photo => t!("file-kind-photo"),
            Self::Video => t!("file-kind-video"),
            Self::Audio => t!("file-kind-audio"),
            Self::Document => t!("file-kind-document"),
            Self::Archive => t!("file-kind-archive"),
            Self::Code => t!("file-kind-code"),
            Self::Other => t!("file-kind-other"),
        }
    }
}

impl Rule {
    /// Completes "Keep: …".
    pub(crate) fn reason(&self) -> String {
        match self {
            Self::Folder(folder) => t!("rule-reason-in-folder", folder = text::last_name(folder)),
            Self::Pattern(glob, _) => t!("rule-reason-matches", pattern = OsStr::new(glob)),
            Self::Original => t!("rule-reason-original"),
            Self::Oldest => t!("rule-reason-oldest"),
            Self::Newest => t!("rule-reason-newest"),
            Self::Shortest => t!("rule-reason-shortest"),
        }
    }
}
