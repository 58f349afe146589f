//! The near copies of one kind, for callers that treat every medium alike.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::collection::collect;
use super::grouping::Grouping;
use super::medium::Strictness;
use super::music::Music;
use super::photos::Photos;
use super::version::Versions;
use super::videos::Videos;
use crate::content::ffmpeg::Ffmpeg;
use crate::error::Result;
use crate::model::{Control, FileId, FileKind, Findings, Problem, Tree};
use crate::plan::Chooser;
use crate::platform::{self, Home};
use crate::scan::ScanOptions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MediaKind {
    #[default]
    Photos,
    Music,
    Videos,
}

impl MediaKind {
    pub(crate) const ALL: [Self; 3] = [Self::Photos, Self::Music, Self::Videos];

    pub(crate) fn file_kind(self) -> FileKind {
        match self {
            Self::Photos => FileKind::Photo,
            Self::Music => FileKind::Audio,
            Self::Videos => FileKind::Video,
        }
    }
}

/// The files of every medium, in order.
pub(crate) fn media_in(tree: &Tree) -> Vec<FileId> {
    let kinds = MediaKind::ALL.map(MediaKind::file_kind);
    let files = (0..tree.file_count() as u32).into_par_iter().map(FileId);
    files
        .filter(|&file| kinds.contains(&FileKind::of(tree.name_bytes(file))))
        .collect()
}

pub struct Library {
    /// How many different contents could be read.
    pub distinct_files: usize,
    /// How many there are of each format that cannot be read.
    pub unsupported: BTreeMap<String, u64>,
    pub problems: Vec<Problem>,
    /// How many files had to be decoded, as the index did not know them.
    pub decoded: usize,
    /// How many files could be compared further with ffmpeg, which was not found.
    pub wanting_ffmpeg: usize,
    collection: Box<dyn Grouping>,
}

impl Library {
    /// `media` is what `media_in` gives for the findings.
    pub(crate) fn read(
        kind: MediaKind,
        (findings, media): (&Findings, &[FileId]),
        chooser: &Chooser,
        options: &ScanOptions,
        ffmpeg: Option<&Ffmpeg>,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let (collection, account) = match kind {
            MediaKind::Photos => {
                let photos = Photos::new(home);
                let _reusing = platform::ReusingMemory::begin();
                collect(&photos, findings, media, chooser, options, home, control)?
            }
            MediaKind::Music => {
                let music = Music::new(ffmpeg);
                let _reusing = platform::ReusingMemory::begin();
                collect(&music, findings, media, chooser, options, home, control)?
            }
            MediaKind::Videos => {
                let videos = Videos::new(ffmpeg);
                collect(&videos, findings, media, chooser, options, home, control)?
            }
        };
        Ok(Self {
            distinct_files: account.distinct_files,
            unsupported: account.unsupported,
            problems: account.problems,
            decoded: account.decoded.len(),
            wanting_ffmpeg: account.wanting_ffmpeg,
            collection,
        })
    }

    /// Decodes nothing. The groups with the most to get back come first.
    pub(crate) fn groups(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Versions>> {
        self.collection.groups(chooser, strictness, control)
    }
}
