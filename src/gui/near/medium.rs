//! All of the screen that depends on the medium: its words, its facts and its picture.

use std::path::Path;

use eframe::egui::epaint::RectShape;
use eframe::egui::{Color32, Rect, Ui, pos2};

use crate::gui::theme::{RADIUS, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::gui::{paths, pictures};
use crate::messages::{self, t};
use crate::model::{FileKind, Tree};
use crate::report::similar::{format_name, taken};
use crate::similar::{Facts, MediaKind, Version};

/// Of the previews in the list, which side by side uses too.
pub(crate) const PREVIEW_EDGE: u16 = 512;

pub(crate) fn name(kind: MediaKind) -> String {
    match kind {
        MediaKind::Photos => t!("near-photos"),
        MediaKind::Music => t!("near-music"),
        MediaKind::Videos => t!("near-videos"),
    }
}

pub(super) fn explanation(kind: MediaKind) -> String {
    match kind {
        MediaKind::Photos => t!("near-photos-explanation"),
        MediaKind::Music => t!("near-music-explanation"),
        MediaKind::Videos => t!("near-videos-explanation"),
    }
}

pub(super) fn compared(kind: MediaKind, count: usize) -> String {
    match kind {
        MediaKind::Photos => t!("near-photos-compared", count = count),
        MediaKind::Music => t!("near-music-compared", count = count),
        MediaKind::Videos => t!("near-videos-compared", count = count),
    }
}

pub(super) fn remove(kind: MediaKind, count: u64) -> String {
    match kind {
        MediaKind::Photos => t!("near-photos-remove", count = count),
        MediaKind::Music => t!("near-music-remove", count = count),
        MediaKind::Videos => t!("near-videos-remove", count = count),
    }
}

/// The headline of the Overview's card.
pub(crate) fn spare(kind: MediaKind, count: usize) -> String {
    match kind {
        MediaKind::Photos => t!("card-photos", count = count),
        MediaKind::Music => t!("card-music", count = count),
        MediaKind::Videos => t!("card-videos", count = count),
    }
}

/// Where a tile has a fact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Quality,
    Origin,
    Folder,
    OnPicture,
}

pub(crate) struct Fact {
    pub line: Line,
    pub icon: Icon,
    pub text: Option<String>,
    /// What is said beside a version that has it.
    pub lack: String,
}

impl Fact {
    fn new(line: Line, icon: Icon, text: String) -> Self {
        Self::optional(line, icon, Some(text), String::new())
    }

    fn optional(line: Line, icon: Icon, text: Option<String>, lack: String) -> Self {
        Self {
            line,
            icon,
            text,
            lack,
        }
    }
}

/// What decides between versions. Those of one medium have the same facts, in the same order.
pub(crate) fn facts(version: &Version, tree: &Tree, view: &View) -> Vec<Fact> {
    use Line::{Folder, OnPicture, Origin, Quality};
    let written = |words: &Option<String>| {
        let words: Vec<_> = words.as_ref()?.split_whitespace().collect();
        Some(paths::name(words.join(" ").as_ref()))
    };
    let mut facts = match &version.facts {
        Facts::Photo(photo) => {
            let date = taken(&version.facts).map(messages::clock_time);
            let notes = &photo.notes;
            vec![
                Fact::new(
                    Quality,
                    Icon::Scaling,
                    pictures::dimensions([photo.width, photo.height]),
                ),
                Fact::new(Quality, Icon::FileImage, format_name(photo.format).into()),
                Fact::optional(Origin, Icon::Calendar, date, t!("near-no-date")),
                Fact::optional(
                    Origin,
                    Icon::Camera,
                    written(&notes.camera),
                    t!("near-no-camera"),
                ),
                Fact::optional(
                    OnPicture,
                    Icon::MapPin,
                    notes.place().map(place),
                    t!("near-no-place"),
                ),
                Fact::optional(
                    OnPicture,
                    Icon::Quote,
                    written(&notes.caption),
                    t!("near-no-caption"),
                ),
            ]
        }
        Facts::Song(_) | Facts::Video(_) => Vec::new(),
    };
    let size = messages::size(tree.file(version.file).size);
    let after_quality = facts.partition_point(|fact| fact.line == Quality);
    facts.insert(after_quality, Fact::new(Quality, Icon::HardDrive, size));
    let folder = view.path(&tree.dir_path(tree.dir_of(version.file)));
    facts.push(Fact::new(Folder, Icon::Folder, folder));
    facts
}

fn place(degrees: [f64; 2]) -> String {
    let [latitude, longitude] = degrees.map(|it| messages::decimal(&format!("{it:.3}")));
    t!("near-place", latitude = latitude, longitude = longitude)
}

/// Whole, as a crop would hide what tells an edit from its original.
pub(super) fn paint(
    ui: &Ui,
    view: &mut View,
    facts: &Facts,
    path: &Path,
    frame: Rect,
    opacity: f32,
) {
    let (kind, preview) = match facts {
        Facts::Photo(_) => (FileKind::Photo, view.preview(ui, path, PREVIEW_EDGE)),
        Facts::Song(_) => (FileKind::Audio, None),
        Facts::Video(_) => (FileKind::Video, None),
    };
    ui.painter().rect_filled(frame, RADIUS, colors(ui).raised);
    let Some((_, Some(texture))) = preview else {
        let icon = widgets::kind_icon(kind);
        widgets::paint_icon(ui, frame.center(), icon, 32.0, colors(ui).outline);
        return;
    };
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    let tint = Color32::WHITE.gamma_multiply(opacity);
    let shape = RectShape::filled(pictures::fitted(&texture, frame), RADIUS, tint);
    ui.painter().add(shape.with_texture(texture.id(), whole));
}
