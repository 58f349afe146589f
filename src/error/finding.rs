//! Why a search, or a question about a folder or a content, gets no answer.

use std::io;
use std::path::PathBuf;

use crate::model::{Cause, Digest, Objection, PatternUse, Problem};
use crate::text;

/// Each `String` is as the user typed it, but for a `detail`, which is a library's.
#[derive(Debug)]
pub enum FindingError {
    // What was typed cannot be read.
    AmbiguousSize(String),
    NotASize(String),
    SizeTooLarge(String),
    UnclearAge(String),
    EmptyPath,
    NotAFolder(PathBuf),
    UpFromMissingFolder(PathBuf),
    BadPattern {
        purpose: PatternUse,
        detail: String,
    },
    UnknownRule(String),

    // A scan cannot start.
    SizesCrossed {
        least: u64,
        most: u64,
    },
    NoThreads {
        count: usize,
        detail: String,
    },

    // A folder cannot be checked or retired.
    NotOutside {
        inner: PathBuf,
        folder: PathBuf,
    },
    FolderUnreadable {
        folder: PathBuf,
        cause: Cause,
    },
    FolderPassedOver(PathBuf),
    FolderMustStay(Objection),
    Unchecked(Problem),
    SavingInside(PathBuf),
    Merge(MergeFault),
    ImportingInside(PathBuf),

    // A catalogue cannot be recorded.
    Unrecordable(PathBuf),
    OtherDrive {
        root: PathBuf,
        catalog: String,
    },
    DriveAway {
        root: PathBuf,
        catalog: String,
    },
    FilterHasNoFolder(String),

    // A content cannot be looked up.
    NeitherFileNorDigest(PathBuf),
    NotRegularFile(PathBuf),
    UnknownDigest(String),
    AmbiguousDigest {
        typed: String,
        candidates: Vec<KnownContent>,
        has_more: bool,
    },
    NoCopyInReach(Digest),
}

impl std::error::Error for FindingError {}

/// Why two folders cannot be merged.
#[derive(Clone, Debug)]
pub enum MergeFault {
    SameFolder(PathBuf, PathBuf),
    Nested {
        inner: PathBuf,
        outer: PathBuf,
    },
    Unlisted(PathBuf),
    IntoSynced(PathBuf),
    IntoNeeded(PathBuf),
    IntoThing(PathBuf),
    /// The folder that goes is a working thing, and the other is not empty.
    ThingIntoOthers(PathBuf),
}

/// One of the contents that the start of a digest may mean.
#[derive(Debug)]
pub struct KnownContent {
    pub digest: Digest,
    pub size: u64,
    pub path: PathBuf,
}

impl Problem {
    /// A failure that concerns one file, and lets the job go on.
    pub(crate) fn new(path: impl Into<PathBuf>, error: &io::Error) -> Self {
        let named = error.get_ref().and_then(|it| it.downcast_ref::<Cause>());
        let reason = match named {
            Some(cause) => cause.clone(),
            None => Cause::Words(text::cause(error)),
        };
        Self {
            path: path.into(),
            reason,
        }
    }
}
