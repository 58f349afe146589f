//! The sidecars that are understood: XMP, and the JSON of Google Takeout.

use std::fs::File;
use std::io::Read;

use serde_json::Value;

use super::field::Field;
use super::moment::Moment;
use super::source::unpack;
use super::{Draft, Notes, xmp};
use crate::model::Detail;

/// What Takeout says of a photo's life in Google Photos, and not of the photo. Its title is the
/// name of the file.
const ABOUT_THE_SERVICE: [&str; 12] = [
    "title",
    "url",
    "imageViews",
    "creationTime",
    "modificationTime",
    "photoLastModifiedTime",
    "googlePhotosOrigin",
    "appSource",
    "archived",
    "trashed",
    "inLockedFolder",
    "removeResultReason",
];

impl Notes {
    /// Nothing if it is of another kind, or cannot be read whole.
    pub(crate) fn of_sidecar(mut file: &File) -> Option<Self> {
        let bytes = unpack(file.by_ref())?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let mut draft = Draft::default();
        match bytes.trim_ascii_start().first()? {
            b'<' => xmp::read_whole(bytes, &mut draft)?,
            b'{' => takeout(&serde_json::from_slice(bytes).ok()?, &mut draft)?,
            _ => return None,
        }
        Some(draft.finish())
    }
}

fn takeout(json: &Value, draft: &mut Draft) -> Option<()> {
    let seconds = |key: &str| {
        let stamp = &json[key]["timestamp"];
        stamp.as_i64().or_else(|| stamp.as_str()?.parse().ok())
    };
    let taken = seconds("photoTakenTime")?;
    // A photo without a date is given that of its upload.
    if taken != 0 && Some(taken) != seconds("creationTime") {
        draft.taken(Some(Moment::of_instant(taken)?));
    }
    for (key, value) in json.as_object()? {
        match key.as_str() {
            "description" => draft.text(Field::Description, value.as_str()?),
            "geoData" | "geoDataExif" => {
                let altitude = value["altitude"].as_f64().filter(|&metres| metres != 0.0);
                draft.place(
                    value["latitude"].as_f64()?,
                    value["longitude"].as_f64()?,
                    altitude,
                );
            }
            "people" => {
                for person in value.as_array()? {
                    draft.text(Field::Person, person["name"].as_str()?);
                }
            }
            "favorited" => draft.rating(if value.as_bool()? { 5.0 } else { 0.0 }),
            "photoTakenTime" => {}
            key if ABOUT_THE_SERVICE.contains(&key) => {}
            "sharedAlbumComments" => draft.seal(Detail::Caption, value.to_string().as_bytes()),
            _ => draft.seal(Detail::Companion, format!("{key}{value}").as_bytes()),
        }
    }
    Some(())
}
