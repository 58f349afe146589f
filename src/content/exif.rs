//! When and with what a picture was taken, as its EXIF block says.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};

use exif::{Exif, In, Reader, Tag, Value};
use jiff::civil::DateTime;

/// A TIFF or a raw file would be read whole, and cameras put these fields at its start.
const START_OF_TIFF: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shot {
    /// By the camera's clock, which has no time zone.
    pub taken: Option<DateTime>,
    /// Such as "Canon EOS 80D".
    pub camera: Option<String>,
}

impl Shot {
    /// Says nothing of a file without a readable EXIF block. Moves the file's position.
    pub(crate) fn of(file: &File) -> Self {
        let Some(exif) = read(file) else {
            return Self::default();
        };
        let tags = [Tag::DateTimeOriginal, Tag::DateTimeDigitized, Tag::DateTime];
        Self {
            taken: tags.into_iter().find_map(|tag| date(&exif, tag)),
            camera: camera(&exif),
        }
    }
}

fn read(mut file: &File) -> Option<Exif> {
    let mut magic = [0; 2];
    file.rewind().ok()?;
    file.read_exact(&mut magic).ok()?;
    file.rewind().ok()?;
    let mut reader = Reader::new();
    reader.continue_on_error(true);
    let read = if matches!(&magic, b"II" | b"MM") {
        let mut start = Vec::new();
        file.take(START_OF_TIFF).read_to_end(&mut start).ok()?;
        reader.read_from_container(&mut Cursor::new(start))
    } else {
        reader.read_from_container(&mut BufReader::new(file))
    };
    read.or_else(|error| error.distill_partial_result(drop))
        .ok()
}

fn words(exif: &Exif, tag: Tag) -> Option<String> {
    let Value::Ascii(lines) = &exif.get_field(tag, In::PRIMARY)?.value else {
        return None;
    };
    let line = String::from_utf8_lossy(lines.first()?).replace(char::is_control, " ");
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}

/// A camera whose clock was never set writes zeros or blanks, which are no date.
fn date(exif: &Exif, tag: Tag) -> Option<DateTime> {
    DateTime::strptime("%Y:%m:%d %H:%M:%S", words(exif, tag)?).ok()
}

/// Some makers repeat their name in the model's, and some add "CORPORATION" to their own.
fn camera(exif: &Exif) -> Option<String> {
    let make = words(exif, Tag::Make);
    let Some(model) = words(exif, Tag::Model) else {
        return make;
    };
    match make.as_deref().and_then(|make| make.split(' ').next()) {
        Some(brand) if !model.to_lowercase().starts_with(&brand.to_lowercase()) => {
            Some(format!("{brand} {model}"))
        }
        _ => Some(model),
    }
}
