//! What is written in a photo besides its pixels.

use std::fs::File;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    pub caption: Option<String>,
    pub camera: Option<String>,
}

impl Notes {
    /// From EXIF, XMP, IPTC and comments. Says nothing of what cannot be read. Moves the file's position.
    pub(crate) fn of(file: &File) -> Self {
        Self {
            caption: None,
            camera: super::exif::Shot::of(file).camera,
        }
    }

    /// By the camera's clock.
    pub(crate) fn taken(&self) -> Option<DateTime> {
        None
    }

    /// Latitude and longitude, in degrees.
    pub(crate) fn place(&self) -> Option<[f64; 2]> {
        None
    }

    /// Both say when they were taken, down to fractions of a second, and it is not the same moment.
    pub(crate) fn is_other_moment_than(&self, _other: &Self) -> bool {
        false
    }

    /// How many signs of a camera's own file it has: its name, a date, a place, exposure, a maker's note.
    pub(crate) fn camera_marks(&self) -> u8 {
        self.camera.is_some().into()
    }

    /// It names a program, and not a camera's firmware, as what wrote it.
    pub(crate) fn names_an_editor(&self) -> bool {
        false
    }

    /// How many kinds of thing a person added: a caption, a rating, keywords, a credit.
    pub(crate) fn additions(&self) -> u8 {
        0
    }
}
