//! Dialogs that only inform or adjust, and so need no place in the review's state. `sheets` draws them.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Vec2;

use crate::model::Problem;
use crate::review::{Differences, Held};

pub(crate) enum Sheet {
    Shortcuts,
    Log,
    ScanDetails,
    KeepRules {
        typed: String,
    },
    Export {
        typed: String,
    },
    Ffmpeg {
        typed: String,
    },
    Compare(Comparison),
    Versions(VersionPair),
    /// Asks before files that have no copy are deleted from the Trash.
    ForGood(Held),
    Problems {
        title: String,
        problems: Arc<[Problem]>,
    },
}

impl Sheet {
    pub(crate) fn problems(title: String, problems: impl Into<Arc<[Problem]>>) -> Self {
        Self::Problems {
            title,
            problems: problems.into(),
        }
    }
}

/// Two pictures, which zoom and pan together.
pub(crate) struct Comparison {
    pub paths: [PathBuf; 2],
    pub zoom: f32,
    /// The point in the middle of both panes, as a share of each picture, from its centre.
    pub focus: Vec2,
    /// Which of their strips' frames two videos are shown by.
    pub frame: Option<usize>,
}

impl Comparison {
    pub(crate) fn new(paths: [PathBuf; 2]) -> Self {
        Self {
            paths,
            zoom: 1.0,
            focus: Vec2::ZERO,
            frame: None,
        }
    }
}

/// A version, beside the one that it is of.
pub(crate) struct VersionPair {
    pub path: PathBuf,
    /// Where it was last found: its group's place in the listing, and its own in the group.
    pub place: (usize, usize),
    pub comparison: Comparison,
    pub differences: Option<Differences>,
    pub shows_differences: bool,
}

impl VersionPair {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            path,
            place: (0, 1),
            comparison: Comparison::new(Default::default()),
            differences: None,
            shows_differences: true,
        }
    }

    /// Within a group the zoom stays, so that one spot can be compared through a series.
    pub(crate) fn turn_to(&mut self, path: PathBuf, place: (usize, usize)) {
        if place.0 != self.place.0 {
            self.comparison = Comparison::new(Default::default());
        }
        self.path = path;
        self.place = place;
        self.differences = None;
    }
}
