//! What is kept of a video: at first only its header, and more if another video makes that worth it.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::schedule::{self, GLANCE};
use super::trace::Trace;
use crate::content::ffmpeg::Ffmpeg;
use crate::content::video::frames::{Frame, Player, Viewing};
use crate::content::video::header::{Header, Picture};
use crate::content::video::packets::Streams;
use crate::model::Control;
use crate::similar::medium::Item;

pub(super) type Video = Item<Fingerprint>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::similar) struct Fingerprint {
    /// Empty until `is_described`.
    pub(super) header: Header,
    /// Only ffmpeg can describe some containers.
    pub(super) is_described: bool,
    pub(super) opening: Option<u64>,
    /// Taken if another video has the same opening. The demuxer may have failed to give them.
    pub(super) streams: Option<Option<Streams>>,
    /// Taken if another video has the same length.
    pub(super) glances: Option<Vec<Glance>>,
    pub(super) trace: Option<Trace>,
    pub(super) has_bad_frames: bool,
    /// In bits a second.
    pub(super) bit_rate: u32,
    /// A file that could not be decoded is not tried twice in one run.
    #[serde(skip)]
    pub(super) has_failed: bool,
}

/// A frame at one of the times that all videos share.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Glance {
    pub at: u32,
    pub grid: Grid,
    /// How much a cell changes within a few frames, by which a copy's timing may be off.
    pub unrest: u8,
}

impl Video {
    pub(super) fn player<'a>(&'a self, ffmpeg: &'a Ffmpeg, control: &'a Control) -> Player<'a> {
        Player {
            ffmpeg,
            path: &self.path,
            header: &self.fingerprint.header,
            control,
        }
    }
}

impl Fingerprint {
    pub(super) fn picture(&self) -> Option<&Picture> {
        self.header.picture.as_ref()
    }

    pub(super) fn streams(&self) -> Option<&Streams> {
        self.streams.as_ref()?.as_ref()
    }

    pub(super) fn glances(&self) -> &[Glance] {
        self.glances.as_deref().unwrap_or_default()
    }

    pub(super) fn is_damaged(&self) -> bool {
        let has_holes = self.streams().is_some_and(|it| it.has_holes);
        self.header.is_cut_short || self.has_bad_frames || has_holes
    }

    pub(super) fn add_glances(&mut self, viewing: &Viewing) {
        let mut glances = Vec::new();
        for at in schedule::glance_times(self.header.length) {
            let mut frames = Vec::new();
            for (stretch, footage) in viewing.request.stretches.iter().zip(&viewing.footage) {
                let time = |frame: &Frame| stretch.start + frame.at;
                let near = at.saturating_sub(GLANCE / 2)..at + GLANCE / 2;
                let seen = footage.small.iter().filter(|it| near.contains(&time(it)));
                frames.extend(seen.map(|it| (time(it).abs_diff(at), Grid::of(it))));
            }
            if let Some(&(_, grid)) = frames.iter().min_by_key(|it| it.0) {
                let changes = frames.iter().map(|it| it.1.widest_gap(&grid));
                let unrest = changes.max().unwrap_or(0);
                glances.push(Glance { at, grid, unrest });
            }
        }
        self.glances = Some(glances);
    }
}
