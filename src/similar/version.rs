//! What is known of each version in a group, whatever the medium.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::content::notes::Notes;
use crate::content::picture::Format;
use crate::model::{Detail, FileId};
use crate::plan::{Baggage, LastLook};

/// Versions of one work. The best comes first, and each lesser version follows the one that it is of.
#[derive(Clone, Debug)]
pub struct Versions {
    pub versions: Vec<Version>,
    /// Why the first is the best.
    pub reason: Merit,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub file: FileId,
    pub facts: Facts,
    pub relation: Relation,
    /// What the relation is to: the group's first, or the edit or shot that it is a lesser version of.
    pub of: FileId,
    pub holding: Holding,
    pub standing: Standing,
    /// Among the shots of a series.
    pub is_sharpest: bool,
    /// If only samples of it were compared.
    pub last_look: Option<Arc<dyn LastLook>>,
}

/// What is shown of a version.
#[derive(Clone, Debug)]
pub enum Facts {
    Photo(PhotoFacts),
    Song(SongFacts),
    Video(VideoFacts),
}

#[derive(Clone, Debug)]
pub struct PhotoFacts {
    /// Upright, in pixels.
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub is_damaged: bool,
    /// Those inside the file.
    pub notes: Notes,
}

#[derive(Clone, Debug, Default)]
pub struct SongFacts {
    pub length: Duration,
    /// In bits a second.
    pub bit_rate: u32,
    /// Such as "MP3" or "FLAC".
    pub codec: String,
    pub sample_rate: u32,
    pub channels: u8,
    pub title: Option<String>,
    pub artist: Option<String>,
    pub album: Option<String>,
    pub has_cover: bool,
    pub is_damaged: bool,
}

#[derive(Clone, Debug, Default)]
pub struct VideoFacts {
    /// Zero where it is not known, and so are the other numbers.
    pub length: Duration,
    /// Upright, in pixels.
    pub width: u32,
    pub height: u32,
    pub frame_rate: f32,
    /// Of the whole file, in bits a second.
    pub bit_rate: u32,
    /// Such as "H.264".
    pub codec: String,
    pub audio_tracks: u8,
    pub subtitles: u8,
    pub chapters: u16,
    pub title: Option<String>,
    pub taken: Option<jiff::Timestamp>,
    pub is_damaged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Best,
    /// The other shows all that this one does.
    Lesser(Loss),
    /// It shows the same, but neither is proven to have all that the other has.
    OtherVersion,
    Edit(Edit),
    OtherShot,
    /// One of the two is a raw file, which no picture made from it stands in for.
    Raw,
    Damaged,
    /// A part of the longer one, which it never outranks. Never ticked.
    Excerpt,
}

/// How a lesser version came from the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Resized,
    Recompressed,
    Converted,
    Enlarged,
    /// The content itself is equal.
    MetadataOnly,
    /// The same stream in another container.
    Repacked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Cropped,
    /// Brightness, contrast or colour.
    Toned,
    BlackAndWhite,
    /// Stamped, sharpened or changed in places.
    Retouched,
    Mirrored,
    Turned,
}

/// Why one version is better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    Undamaged,
    FromCamera,
    /// The other was made from it.
    Source,
    HighestResolution,
    LeastCompressed,
    MostMetadata,
    Oldest,
    /// Nothing else tells them apart.
    Place,
    Lossless,
    HighestBitRate,
    Longest,
}

/// What a lesser version has besides its content.
#[derive(Clone, Debug, Default)]
pub struct Holding {
    /// What it, or a file that goes with it, has and the better version has not.
    pub only_here: Vec<Detail>,
    /// Nothing is lost if it goes with this. `None` if some of `only_here` cannot be saved.
    pub baggage: Option<Baggage>,
}

/// Whether "tick the lesser versions" takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Spare,
    /// Spare in a run that saves what only it holds beside the better version.
    SpareOnceSaved,
    /// Not a lesser version, or needed where it is, or it holds something that cannot be saved.
    Stays,
}
