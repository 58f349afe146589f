//! What a video's container says of it, whichever container that is.

use serde::{Deserialize, Serialize};

use super::tags::Tags;

/// For a header that does not tell.
const USUAL_FRAME_RATE: f32 = 30.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    pub container: Container,
    /// In milliseconds, as are all times in a video.
    pub length: u32,
    pub picture: Option<Picture>,
    /// All but the first picture.
    pub tracks: Vec<Track>,
    pub chapters: u16,
    pub tags: Tags,
    pub is_cut_short: bool,
    /// An edit list shows only some of its packets, so equal packets need not be an equal film.
    pub hides_part: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Container {
    Mp4,
    QuickTime,
    Matroska,
    /// An MPEG transport or program stream, which has no list of its key frames.
    Unindexed,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub id: u32,
    pub codec: String,
    /// Upright, in pixels.
    pub size: [u32; 2],
    /// Width over height as it is shown, since pixels need not be square.
    pub shape: f32,
    /// Clockwise, before it is shown.
    pub quarter_turns: u8,
    pub is_mirrored: bool,
    /// Zero if it is not known.
    pub frame_rate: f32,
    /// It has more than eight bits for a sample.
    pub is_deep: bool,
    pub is_hdr: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Track {
    pub id: u32,
    pub kind: TrackKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TrackKind {
    Picture,
    Sound {
        channels: u8,
    },
    /// With its language.
    Subtitles(String),
    /// Such as a route or a time code, with the name of its format.
    Data(String),
}

impl Header {
    pub(super) fn add_picture(&mut self, picture: Picture) {
        if self.picture.is_some() {
            self.add_track(picture.id, TrackKind::Picture);
        } else {
            self.picture = Some(picture);
        }
    }

    pub(super) fn add_track(&mut self, id: u32, kind: TrackKind) {
        self.tracks.push(Track { id, kind });
    }

    /// For each sound track.
    pub(crate) fn channels(&self) -> impl Iterator<Item = u8> {
        self.tracks.iter().filter_map(|track| match track.kind {
            TrackKind::Sound { channels } => Some(channels),
            _ => None,
        })
    }

    pub(crate) fn subtitles(&self) -> usize {
        let is_subtitles = |track: &&Track| matches!(track.kind, TrackKind::Subtitles(_));
        self.tracks.iter().filter(is_subtitles).count()
    }

    /// How many pixels there are in all its frames.
    pub(crate) fn work(&self) -> u64 {
        let Some(picture) = &self.picture else {
            return 0;
        };
        let frames = f64::from(picture.likely_frame_rate()) * f64::from(self.length) / 1000.0;
        (frames * picture.pixels() as f64) as u64
    }
}

impl Picture {
    pub(crate) fn pixels(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    pub(crate) fn likely_frame_rate(&self) -> f32 {
        if self.frame_rate > 0.0 {
            self.frame_rate
        } else {
            USUAL_FRAME_RATE
        }
    }

    /// Once `size` is that of the stored frames. `shown` has the proportions in which they are shown.
    pub(super) fn set_upright(&mut self, shown: [u32; 2], clockwise_degrees: f64) {
        let [width, height] = if shown.contains(&0) { self.size } else { shown };
        self.shape = width.max(1) as f32 / height.max(1) as f32;
        self.quarter_turns = (clockwise_degrees / 90.0).round().rem_euclid(4.0) as u8;
        if self.quarter_turns % 2 == 1 {
            self.size.reverse();
            self.shape = self.shape.recip();
        }
    }

    /// From any container's name for it.
    pub(super) fn set_codec(&mut self, name: &str) {
        let name = name.trim_start_matches("V_");
        let usual = match name.to_ascii_lowercase().as_str() {
            "avc1" | "avc3" | "h264" | "mpeg4/iso/avc" => "H.264",
            "hvc1" | "hev1" | "dvh1" | "dvhe" | "mpegh/iso/hevc" => "HEVC",
            "vp09" => "VP9",
            "av01" => "AV1",
            "mp4v" | "mpeg4" | "mpeg4/iso/asp" => "MPEG-4",
            "mpeg2" | "mpeg2video" => "MPEG-2",
            "apch" | "apcn" | "apcs" | "apco" | "ap4h" | "ap4x" | "prores" => "ProRes",
            _ => "",
        };
        self.is_deep |= usual == "ProRes";
        self.codec = match usual {
            "" => name.to_ascii_uppercase(),
            _ => usual.to_owned(),
        };
    }

    /// The decoder's configuration record, which is the same in MP4 and Matroska.
    pub(super) fn read_configuration(&mut self, record: &[u8]) {
        let byte = |at: usize| record.get(at).copied().unwrap_or(0);
        self.is_deep |= match self.codec.as_str() {
            "H.264" => matches!(byte(1), 110 | 122),
            "HEVC" => byte(17) & 7 > 0,
            "AV1" => byte(2) & 0x40 > 0,
            _ => false,
        };
    }

    /// By its number in ITU-T H.273, where these two are PQ and HLG.
    pub(super) fn set_transfer(&mut self, transfer: u64) {
        self.is_hdr |= matches!(transfer, 16 | 18);
    }
}

/// Big-endian, of up to eight bytes.
pub(super) fn number(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &it| sum << 8 | u64::from(it))
}
