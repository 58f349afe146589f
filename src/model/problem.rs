//! What a job has to tell besides its result: the files that it could not deal with, and notes.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

/// A file or folder that could not be read or checked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub path: PathBuf,
    pub reason: Cause,
}

/// What is wrong with a file. Of several causes for one path, the first in this order is told.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// Its supposed copy at this path may be the file itself.
    MayBeMirrored(PathBuf),
    /// From the system, a library or a saved review.
    Words(String),
    ChangedSinceScan,
    ChangedWhileRead,
    /// A mount, a cloud placeholder, a trash folder or Twinfold's own data.
    NeverEntered,
    TooDeep {
        most_levels: usize,
    },
    Gone,
    Undecodable(PictureFault),
    Unplayable(RecordingFault),
    PictureTooLarge {
        width: u32,
        height: u32,
        most_bytes: u64,
    },
    /// A blob in a vault, with a file that had its content.
    BlobDamaged(Option<PathBuf>),
    BlobMissing(Option<PathBuf>),
    Archive(ArchiveFault),
}

/// Why an archive is left alone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArchiveFault {
    /// In the decoder's words.
    Unreadable(String),
    UnknownFormat,
    DecoderGaveUp,
    /// One file of a split archive.
    InParts,
    /// A tar that stops after a member.
    NoEnd,
    CutShort,
    BadChecksum,
    WrongSize,
    Encrypted,
    /// It expands too far.
    Implausible,
    /// It holds bytes outside its members.
    Unlisted,
    Comment,
    Attributes,
    /// A `._` member that holds more than a system's labels.
    MacData(PathBuf),
    RepeatedName(PathBuf),
    SpecialFiles,
    /// A compression method that cannot be read.
    Method(String),
    LongList {
        most_members: u64,
        most_bytes: u64,
    },
    /// The dictionary or model that its decoder would need.
    LargeWindow {
        most_bytes: u64,
    },
    LongHeader {
        most_bytes: u64,
    },
}

impl From<ArchiveFault> for io::Error {
    fn from(fault: ArchiveFault) -> Self {
        Cause::Archive(fault).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum PictureFault {
    /// From the decoder.
    Words(String),
    DecoderGaveUp,
    NoFrame,
    CutShort,
    UnknownFormat,
    UnknownVariety,
    /// The decoder's process could not be started, in the system's words.
    NoDecoder(String),
    /// A raw file without a picture that the camera made of it.
    NoPreview,
    /// Only the first frame of this kind of sequence is decoded.
    FurtherFrames,
    OutOfMemory {
        most_bytes: u64,
    },
    TooSlow {
        most_seconds: u64,
    },
}

/// Why a song or a video cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordingFault {
    /// From the decoder.
    Words(String),
    /// It could not be started, in the system's words.
    NoFfmpeg(String),
    TooSlow {
        most_seconds: u64,
    },
    TooLarge,
    TooLong {
        most_hours: u64,
        most_gigabytes: u64,
    },
    /// A movie without the header that a camera writes last.
    NoHeader,
    NoFrames,
}

impl From<String> for Cause {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&str> for Cause {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl std::error::Error for Cause {}

/// Lets a call that gives `io::Result` name its cause. `Problem::new` takes it out again.
impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        Self::other(cause)
    }
}

/// Worth telling of a scan, though no file is at fault.
#[derive(Clone, Debug)]
pub enum ScanNote {
    /// From a saved review.
    Words(String),
    /// Folders that the user named, and a pattern left out.
    RootsExcluded {
        first: PathBuf,
        others: usize,
    },
    Unmatched(UnmatchedPattern),
    IndexUnused(Arc<dyn std::error::Error + Send + Sync>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternUse {
    Exclude,
    Keep,
}

/// A pattern that matched no path, and so may be mistyped.
#[derive(Clone, Debug)]
pub struct UnmatchedPattern {
    pub purpose: PatternUse,
    pub typed: String,
    /// The items of a list that matched nothing. Empty if that goes for all of it.
    pub items: Vec<String>,
}
