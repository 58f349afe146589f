//! What is written in a photo besides its pixels. Every format's way of saying a thing is read into
//! one form, so that a caption in EXIF equals the same caption in XMP or in a sidecar.

mod boilerplate;
mod boxes;
mod comparing;
mod containers;
mod exif;
mod field;
mod iptc;
mod moment;
mod sidecar;
mod source;
mod writing;
mod xml;
mod xmp;

use std::fs::File;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::Detail;
use field::Field;
use moment::Moment;
use source::Source;

/// Longer texts, and texts past this many, are only remembered by their digests.
const LONGEST_TEXT: usize = 16 << 10;
const MOST_TEXTS: usize = 1000;
const MOST_OF_A_KIND: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The description, or else the title or a comment, on one line.
    pub caption: Option<String>,
    /// Such as "Canon EOS 80D".
    pub camera: Option<String>,
    /// One to five stars, or -1 for a rejected photo.
    pub rating: Option<i8>,
    /// More than one if a correction has reached only some of the blocks.
    moments: Vec<Moment>,
    /// When the file was written, which need not be when the photo was taken.
    written: Option<Moment>,
    places: Vec<Place>,
    texts: Vec<(Field, String)>,
    /// Digests of what can be compared, but not written anew.
    sealed: Vec<(Detail, u64)>,
    live_photo: Option<String>,
    unique_id: Option<String>,
    has_maker_note: bool,
    names_an_editor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    latitude: f64,
    longitude: f64,
    /// In metres.
    altitude: Option<f64>,
}

impl Notes {
    /// From EXIF, XMP, IPTC and comments. Says nothing of what cannot be read. Moves the file's position.
    pub fn of(file: &File) -> Self {
        let mut draft = Draft::default();
        let mut source = Source::new(file);
        containers::read(&mut source, &mut draft);
        if source.is_cut_short() {
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            draft.seal(Detail::Edits, &size.to_le_bytes());
        }
        draft.finish()
    }

    /// By the camera's clock.
    pub fn taken(&self) -> Option<DateTime> {
        self.moments.first()?.clock()
    }

    /// Latitude and longitude, in degrees.
    pub fn place(&self) -> Option<[f64; 2]> {
        let place = self.places.first()?;
        Some([place.latitude, place.longitude])
    }

    /// Both say when they were taken, and it is not the same moment, as far as both give fractions
    /// of a second. Or the camera gave them different identifiers.
    pub fn is_other_moment_than(&self, other: &Self) -> bool {
        let differ = |one: &Option<String>, two: &Option<String>| {
            one.is_some() && two.is_some() && one != two
        };
        // Some editors make up an identifier for each file that they write.
        let are_from_cameras = !self.names_an_editor && !other.names_an_editor;
        if differ(&self.live_photo, &other.live_photo)
            || (are_from_cameras && differ(&self.unique_id, &other.unique_id))
        {
            return true;
        }
        let is_shared = |mine: &Moment| other.moments.iter().any(|its| mine.agrees_with(its));
        !self.moments.is_empty() && !other.moments.is_empty() && !self.moments.iter().any(is_shared)
    }

    /// How many signs of a camera's own file it has: its name, a date, a place, exposure, a maker's note.
    pub fn camera_marks(&self) -> u8 {
        let marks = [
            self.camera.is_some(),
            !self.moments.is_empty(),
            !self.places.is_empty(),
            self.first(&[Field::ExposureTime, Field::FNumber]).is_some(),
            self.has_maker_note,
        ];
        marks.into_iter().map(u8::from).sum()
    }

    /// It names a program, and not a camera's firmware, as what wrote it.
    pub fn names_an_editor(&self) -> bool {
        self.names_an_editor
    }

    /// How many kinds of thing a person added: a caption, a rating, keywords, a credit.
    pub fn additions(&self) -> u8 {
        let kinds = [
            Detail::Caption,
            Detail::Rating,
            Detail::Keywords,
            Detail::Credit,
        ];
        let has = |kind| self.texts.iter().any(|(field, _)| field.detail() == kind);
        kinds.into_iter().map(has).map(u8::from).sum()
    }

    /// EXIF and XMP spell a camera's figures differently, so the first of each will do.
    fn add_text(&mut self, field: Field, text: String) {
        let is_figure =
            field.detail() == Detail::Camera && !matches!(field, Field::Make | Field::Model);
        let is_same = |known: &str| known.split_whitespace().eq(text.split_whitespace());
        if !self.all(field).any(|known| is_figure || is_same(known)) {
            self.texts.push((field, text));
        }
    }

    fn add_moment(&mut self, moment: Moment) {
        match self.moments.iter_mut().find(|it| it.agrees_with(&moment)) {
            Some(same) => same.refine(moment),
            None => self.moments.push(moment),
        }
    }

    fn all(&self, wanted: Field) -> impl Iterator<Item = &str> {
        let found = self.texts.iter().filter(move |(field, _)| *field == wanted);
        found.map(|(_, text)| text.as_str())
    }

    fn first(&self, fields: &[Field]) -> Option<&str> {
        fields.iter().find_map(|&field| self.all(field).next())
    }

    /// Some makers repeat their name in the model's, and some add "CORPORATION" to their own.
    fn camera_name(&self) -> Option<String> {
        let make = self.first(&[Field::Make]);
        let Some(model) = self.first(&[Field::Model]) else {
            return make.map(str::to_owned);
        };
        match make.and_then(|make| make.split(' ').next()) {
            Some(brand) if !model.to_lowercase().starts_with(&brand.to_lowercase()) => {
                Some(format!("{brand} {model}"))
            }
            _ => Some(model.to_owned()),
        }
    }
}

/// When and with what a picture was taken, for filing it and for its preview.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shot {
    /// By the camera's clock, or else when the file says that it was written.
    pub taken: Option<DateTime>,
    pub camera: Option<String>,
}

impl Shot {
    /// Moves the file's position.
    pub(crate) fn of(file: &File) -> Self {
        let notes = Notes::of(file);
        Self {
            taken: notes.taken().or_else(|| notes.written.as_ref()?.clock()),
            camera: notes.camera,
        }
    }
}

/// Notes while they are read. What some of them mean is known only once all are there.
#[derive(Default)]
struct Draft {
    notes: Notes,
    /// The firmware and programs that it names.
    software: Vec<String>,
    digitised: Option<Moment>,
    /// Editors put the time of their own work here if they find no other.
    created: Option<Moment>,
}

impl Draft {
    fn text(&mut self, field: Field, text: &str) {
        let text = text.split('\0').next().unwrap_or_default();
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
        let is_unfit_for_xml =
            |c| matches!(c, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        let is_binary = text.contains(is_unfit_for_xml);
        if text.is_empty() {
            return;
        }
        if is_binary {
            // Cameras keep their own data in comments. Words with a stray byte are a person's.
            if boilerplate::is_mostly_words(&text) {
                self.seal(field.detail(), text.as_bytes());
            }
        } else if text.len() > LONGEST_TEXT || self.notes.texts.len() >= MOST_TEXTS {
            self.seal(field.detail(), text.as_bytes());
        } else {
            self.notes.add_text(field, text);
        }
    }

    /// No stars is what cameras write, and is no rating.
    fn rating(&mut self, stars: f64) {
        if stars != 0.0 && (-1.0..=5.0).contains(&stars) {
            self.text(Field::Rating, &stars.to_string());
        }
    }

    fn software(&mut self, name: &str) {
        let name = name.trim_matches(|c: char| c.is_whitespace() || c == '\0');
        if !name.is_empty() && self.software.len() < MOST_OF_A_KIND {
            self.software.push(name.to_owned());
        }
    }

    fn taken(&mut self, moment: Option<Moment>) {
        if let Some(moment) = moment.filter(|_| self.notes.moments.len() < MOST_OF_A_KIND) {
            self.notes.add_moment(moment);
        }
    }

    /// A receiver without a fix writes zeros.
    fn place(&mut self, latitude: f64, longitude: f64, altitude: Option<f64>) {
        let is_on_earth = latitude.abs() <= 90.0 && longitude.abs() <= 180.0;
        let has_room = self.notes.places.len() < MOST_OF_A_KIND;
        if is_on_earth && (latitude != 0.0 || longitude != 0.0) && has_room {
            self.notes.add_place(Place {
                latitude,
                longitude,
                altitude: altitude.filter(|metres| metres.is_finite()),
            });
        }
    }

    fn seal(&mut self, detail: Detail, bytes: &[u8]) {
        let digest = xxh3_64(bytes);
        let sealed = &mut self.notes.sealed;
        if sealed.len() < MOST_TEXTS {
            sealed.push((detail, digest));
        } else if let Some((_, last)) = sealed.last_mut() {
            *last = last.wrapping_add(digest);
        }
    }

    fn finish(mut self) -> Notes {
        let camera = self.notes.camera_name();
        let make = self.notes.first(&[Field::Make]).unwrap_or_default();
        let device = format!("{make} {}", camera.as_deref().unwrap_or_default());
        let is_editor = |name: &String| !boilerplate::is_firmware(name, &device);
        let mut is_edited = self.software.iter().any(is_editor);
        self.notes.texts.retain(|(field, text)| {
            if !matches!(field.detail(), Detail::Caption | Detail::Credit) {
                return true;
            }
            let is_signature = boilerplate::is_signature(text) || self.software.contains(text);
            is_edited |= is_signature && camera.is_none();
            !is_signature && !boilerplate::is_filler(text, &device)
        });
        if self.notes.moments.is_empty() {
            let created = self.created.take().filter(|_| !is_edited);
            let is_untouched = camera.is_some() && !is_edited;
            let written = self.notes.written.clone().filter(|_| is_untouched);
            let moment = self.digitised.take().or(created).or(written);
            self.taken(moment);
        }
        let mut notes = self.notes;
        let captions = [
            Field::Description,
            Field::Title,
            Field::Headline,
            Field::Comment,
        ];
        notes.caption = notes.first(&captions).map(on_one_line);
        let stars = notes
            .first(&[Field::Rating])
            .and_then(|it| it.parse::<f64>().ok());
        notes.rating = stars.map(|stars| stars.round() as i8);
        notes.camera = camera.as_deref().map(on_one_line);
        notes.names_an_editor = is_edited;
        notes
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// UTF-8 if it is that, and else Latin-1, which is what older programs wrote.
fn decode(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}
