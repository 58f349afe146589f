//! What some notes say that others do not, and whether an XMP file could say it for them.

use super::field::{Field, Form, SPELLINGS};
use super::{Notes, Place, on_one_line};
use crate::model::Detail;

/// Formats round a place differently.
const METRES_OF_ONE_PLACE: f64 = 15.0;
const METRES_IN_A_DEGREE: f64 = 111_195.0;

impl Place {
    fn is_near(&self, other: &Self) -> bool {
        let north = self.latitude - other.latitude;
        let east = (self.longitude - other.longitude + 180.0).rem_euclid(360.0) - 180.0;
        let degrees = north.hypot(east * self.latitude.to_radians().cos());
        degrees * METRES_IN_A_DEGREE <= METRES_OF_ONE_PLACE
    }
}

fn folded(text: &str) -> String {
    on_one_line(text).to_lowercase()
}

impl Notes {
    /// The kinds of thing that they say, in order.
    pub(crate) fn details(&self) -> Vec<Detail> {
        let mut details: Vec<Detail> = self.texts.iter().map(|(it, _)| it.detail()).collect();
        details.extend(self.sealed.iter().map(|&(detail, _)| detail));
        details.extend(self.moments.first().map(|_| Detail::Date));
        details.extend(self.places.first().map(|_| Detail::Place));
        details.sort_unstable();
        details.dedup();
        details
    }

    /// What they say that `held` does not. Programs move a text between fields of its kind, as from
    /// the description to the title, so any of those holds it.
    pub(crate) fn lacking_in(&self, held: &Self) -> Self {
        let mut lacking = Self::default();
        let camera = |notes: &Self| notes.camera_name().as_deref().map(folded);
        let is_other_camera = camera(self).is_some() && camera(self) != camera(held);
        let in_kind = |(field, text): &(Field, String)| (field.detail(), folded(text));
        let known: foldhash::HashSet<_> = held.texts.iter().map(in_kind).collect();
        for entry in &self.texts {
            let is_lacking = match entry.0 {
                field if field.detail() != Detail::Camera => !known.contains(&in_kind(entry)),
                Field::Make | Field::Model => is_other_camera,
                // An editor adds what it has read in the maker's note, which the original still has.
                _ if held.has_maker_note => false,
                field => held.first(&[field]).is_none(),
            };
            if is_lacking {
                lacking.texts.push(entry.clone());
            }
        }
        for moment in &self.moments {
            if !held.moments.iter().any(|it| it.covers(moment)) {
                lacking.moments.push(moment.clone());
            }
        }
        for place in &self.places {
            if !held.places.iter().any(|it| it.is_near(place)) {
                lacking.places.push(*place);
            }
        }
        lacking.sealed.clone_from(&self.sealed);
        lacking.sealed.retain(|it| !held.sealed.contains(it));
        lacking
    }

    /// Takes in what only `other` says.
    pub(crate) fn add(&mut self, other: &Self) {
        for (field, text) in &other.texts {
            self.add_text(*field, text.clone());
        }
        for moment in &other.moments {
            self.add_moment(moment.clone());
        }
        for place in &other.places {
            self.add_place(*place);
        }
        self.sealed.extend(&other.sealed);
    }

    pub(super) fn add_place(&mut self, place: Place) {
        if !self.places.iter().any(|it| it.is_near(&place)) {
            self.places.push(place);
        }
    }

    /// Of notes that `held` lacks, the kinds that a sidecar beside it could not keep: what is not
    /// understood, and what would be a second value where there can be only one.
    pub(crate) fn unsavable_beside(&self, held: &Self) -> Vec<Detail> {
        let mut details: Vec<Detail> = self.sealed.iter().map(|&(detail, _)| detail).collect();
        for spelling in &SPELLINGS {
            let own = self.all(spelling.field).count();
            let is_single = matches!(spelling.form, Form::One | Form::Translated);
            if is_single && own > 0 && own + held.all(spelling.field).count() > 1 {
                details.push(spelling.detail);
            }
        }
        let is_other_time = |moment| held.moments.iter().any(|it| !it.agrees_with(moment));
        if self.moments.len() > 1 || self.moments.iter().any(is_other_time) {
            details.push(Detail::Date);
        }
        if !self.places.is_empty() && self.places.len() + held.places.len() > 1 {
            details.push(Detail::Place);
        }
        details
    }

    /// Programs read a sidecar's list in place of the photo's own, so it has to repeat that.
    pub(crate) fn with_lists_of(mut self, held: &Self) -> Self {
        let is_continued = |(field, _): &&(Field, String)| {
            let is_list = matches!(SPELLINGS[*field as usize].form, Form::Set | Form::List);
            is_list && self.first(&[*field]).is_some()
        };
        let repeated: Vec<_> = held.texts.iter().filter(is_continued).cloned().collect();
        self.texts.splice(..0, repeated);
        self
    }
}
