//! Dialogs that only inform or adjust, and so need no place in the review's state. `sheets` draws them.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Vec2;

use crate::model::Problem;
use crate::review::Held;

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
    Compare(Comparison),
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
}

impl Comparison {
    pub(crate) fn new(paths: [PathBuf; 2]) -> Self {
        Self {
            paths,
            zoom: 1.0,
            focus: Vec2::ZERO,
        }
    }
}
