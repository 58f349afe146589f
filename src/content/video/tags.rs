//! What a video's tags tell, in a form that does not depend on the container.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::Detail;

const LONGEST_TITLE: usize = 200;
/// In degrees, about a hundred metres. Containers round a place differently.
const SAME_PLACE: f32 = 0.001;
/// They describe the file or the program that wrote it, and not what was filmed.
const TECHNICAL: &str = "minor_version compatible_brands handler_name vendor_id duration bps language \
    number_of_frames number_of_bytes encoder_options encoder_settings wmfsdkversion wmfsdkneeded isvbr \
    deviceconformancetemplate service_provider filename mimetype rotate";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tags {
    pub title: Option<String>,
    /// In seconds since 1970.
    pub taken: Option<i64>,
    /// Latitude and longitude.
    place: Option<[f32; 2]>,
    /// Each value's hash. Their names change from one container to the next.
    values: Vec<(Detail, u64)>,
    converter: Option<Converter>,
    /// It carries the brand of an MP4 file that it was made from.
    pub names_a_source: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Converter {
    /// It writes a date only if it is given one. Others write that of the conversion.
    Ffmpeg,
    Other,
}

impl Tags {
    pub(super) fn add(&mut self, name: &str, value: &[u8]) {
        let text = String::from_utf8_lossy(value);
        let text = text.trim_matches(|it: char| it.is_whitespace() || it == '\0');
        let name = name.to_ascii_lowercase();
        let name = name.trim_start_matches("com.apple.quicktime.");
        let name = name.strip_suffix("-eng").unwrap_or(name);
        let is_technical = TECHNICAL.split(' ').any(|it| it == name);
        if text.is_empty() || is_technical || name.starts_with("_statistics") {
            return;
        }
        let detail = match name {
            "encoder" | "©too" | "©enc" | "software" | "©swr" => {
                if text.starts_with("Lav") {
                    self.converter.get_or_insert(Converter::Ffmpeg);
                } else if !matches!(name, "software" | "©swr") {
                    self.converter = Some(Converter::Other);
                }
                return;
            }
            "major_brand" => {
                self.names_a_source = true;
                return;
            }
            "service_name" if text == "Service01" => return,
            "creation_time" | "creationdate" | "date" | "date_recorded" | "©day" => {
                match text.parse::<jiff::Timestamp>() {
                    Ok(time) => return self.add_date(time.as_second()),
                    Err(_) => Detail::Date,
                }
            }
            "location" | "location.iso6709" | "©xyz" => match coordinates(text) {
                Some(place) => return self.set_place(place),
                None => Detail::Place,
            },
            "title" | "©nam" | "titl" => {
                let title = text.chars().take(LONGEST_TITLE);
                self.title.get_or_insert_with(|| title.collect());
                Detail::Caption
            }
            "make" | "model" | "©mak" | "©mod" | "manu" | "modl" | "cnth" | "firm" => {
                Detail::Camera
            }
            _ if name.starts_with("com.android.") => Detail::Camera,
            "covr" => Detail::Cover,
            _ => Detail::Tags,
        };
        self.values.push((detail, xxh3_64(text.as_bytes())));
    }

    /// The one in the container's own header. Called last, when the converter is known.
    pub(super) fn add_header_date(&mut self, seconds: i64) {
        if self.converter != Some(Converter::Other) {
            self.add_date(seconds);
        }
    }

    fn add_date(&mut self, seconds: i64) {
        if seconds > 0 {
            self.taken = Some(self.taken.map_or(seconds, |known| known.min(seconds)));
        }
    }

    pub(super) fn set_place(&mut self, place: [f32; 2]) {
        self.place = Some(place);
    }

    pub(crate) fn is_converted(&self) -> bool {
        self.converter.is_some()
    }

    /// Higher for the file that is likelier to have come straight from a camera. A date alone is no
    /// sign, as every export has one.
    pub(crate) fn camera_marks(&self) -> u8 {
        let has_make = self.values.iter().any(|it| it.0 == Detail::Camera);
        let marks = u8::from(has_make) + u8::from(self.place.is_some());
        match marks {
            0 => 0,
            _ => marks + u8::from(self.taken.is_some()) + u8::from(!self.is_converted()),
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.values.len() + usize::from(self.taken.is_some()) + usize::from(self.place.is_some())
    }

    /// A later date than the other's is that of a conversion.
    pub(crate) fn lacking_in(&self, other: &Self) -> Vec<Detail> {
        let is_held = |hash| other.values.iter().any(|it| it.1 == hash);
        let lacking = self.values.iter().filter(|it| !is_held(it.1));
        let mut lacking: Vec<Detail> = lacking.map(|it| it.0).collect();
        if let Some(own) = self.taken
            && other.taken.is_none_or(|other| own < other - 1)
        {
            lacking.push(Detail::Date);
        }
        if let Some(own) = self.place {
            let is_near =
                |other: [f32; 2]| (own[0] - other[0]).hypot(own[1] - other[1]) < SAME_PLACE;
            if !other.place.is_some_and(is_near) {
                lacking.push(Detail::Place);
            }
        }
        lacking
    }
}

/// From ISO 6709, as in `+48.8577+002.2950+035.000/`.
fn coordinates(text: &str) -> Option<[f32; 2]> {
    let text = text.split('/').next()?;
    let mut signs = text.match_indices(['+', '-']).map(|it| it.0).skip(1);
    let second = signs.next()?;
    let end = signs.next().unwrap_or(text.len());
    Some([
        text[..second].parse().ok()?,
        text[second..end].parse().ok()?,
    ])
}
