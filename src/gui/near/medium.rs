//! All of the screen that depends on the medium: its words and its facts.

use jiff::civil::DateTime;

use self::Line::{Detail, Folder, Length, OnPicture, Origin, Quality, Tags};
use crate::gui::view::View;
use crate::gui::widgets::Icon;
use crate::gui::{paths, pictures};
use crate::messages::{self, t};
use crate::model::{FileKind, Tree};
use crate::report::recordings;
use crate::report::similar::{format_name, taken};
use crate::similar::{
    Facts, MediaKind, PhotoFacts, Relation, SongFacts, Version, Versions, VideoFacts,
};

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
pub(crate) fn spare(kind: MediaKind, count: u64) -> String {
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
    Length,
    Tags,
    /// Only side by side, and in the tooltip.
    Detail,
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

    fn if_known(line: Line, icon: Icon, text: Option<String>) -> Self {
        Self::optional(line, icon, text, t!("near-not-known"))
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
    let mut facts = match &version.facts {
        Facts::Photo(photo) => of_photo(photo),
        Facts::Song(song) => of_song(song),
        Facts::Video(video) => of_video(video, taken(&version.facts)),
    };
    let size = messages::size(tree.file(version.file).size);
    let after_quality = facts.partition_point(|fact| fact.line == Quality);
    facts.insert(after_quality, Fact::new(Quality, Icon::HardDrive, size));
    if !matches!(version.facts, Facts::Photo(_)) {
        let length = recordings::length_of(&version.facts).map(recordings::length);
        facts.insert(0, Fact::if_known(Length, Icon::Clock, length));
    }
    if let Facts::Video(_) = version.facts {
        let ending = FileKind::with_extension(tree.name_bytes(version.file), str::to_uppercase);
        facts.push(Fact::if_known(Detail, Icon::File, written(Some(&ending))));
    }
    let folder = view.path(&tree.dir_path(tree.dir_of(version.file)));
    facts.push(Fact::new(Folder, Icon::Folder, folder));
    facts
}

pub(crate) fn joined(facts: &[Fact], line: Line) -> String {
    let on_line = facts.iter().filter(|fact| fact.line == line);
    let words: Vec<_> = on_line.filter_map(|fact| fact.text.as_deref()).collect();
    words.join(" · ")
}

fn of_photo(photo: &PhotoFacts) -> Vec<Fact> {
    let notes = &photo.notes;
    let pixels = pictures::dimensions([photo.width, photo.height]);
    let date = notes.taken().map(messages::clock_time);
    let (camera, caption) = (
        written(notes.camera.as_deref()),
        written(notes.caption.as_deref()),
    );
    let place = notes.place().map(place);
    vec![
        Fact::new(Quality, Icon::Scaling, pixels),
        Fact::new(Quality, Icon::FileImage, format_name(photo.format).into()),
        Fact::optional(Origin, Icon::Calendar, date, t!("near-no-date")),
        Fact::optional(Origin, Icon::Camera, camera, t!("near-no-camera")),
        Fact::optional(OnPicture, Icon::MapPin, place, t!("near-no-place")),
        Fact::optional(OnPicture, Icon::Quote, caption, t!("near-no-caption")),
    ]
}

fn of_song(song: &SongFacts) -> Vec<Fact> {
    let kilohertz = recordings::rounded(f64::from(song.sample_rate) / 1e3, 2);
    let sample_rate = (song.sample_rate > 0).then(|| t!("rate-kilohertz", amount = kilohertz));
    let channels = match song.channels {
        0 => None,
        1 => Some(t!("near-mono")),
        2 => Some(t!("near-stereo")),
        count => Some(t!("near-channels", count = u64::from(count))),
    };
    let [title, artist, album] =
        [&song.title, &song.artist, &song.album].map(|it| written(it.as_deref()));
    let cover = song.has_cover.then(|| t!("near-cover"));
    vec![
        Fact::if_known(Quality, Icon::FileMusic, written(Some(&song.codec))),
        Fact::if_known(Quality, Icon::Gauge, recordings::bit_rate(song.bit_rate)),
        Fact::if_known(Detail, Icon::AudioWaveform, sample_rate),
        Fact::if_known(Detail, Icon::Speaker, channels),
        Fact::optional(Tags, Icon::Music, title, t!("near-no-title")),
        Fact::optional(Tags, Icon::User, artist, t!("near-no-artist")),
        Fact::optional(Tags, Icon::Disc3, album, t!("near-no-album")),
        Fact::optional(Detail, Icon::Image, cover, t!("near-no-cover")),
    ]
}

fn of_video(video: &VideoFacts, taken: Option<DateTime>) -> Vec<Fact> {
    let pixels = (video.width > 0).then(|| pictures::dimensions([video.width, video.height]));
    let a_second = recordings::rounded(video.frame_rate.into(), 0);
    let frame_rate = (video.frame_rate > 0.0).then(|| t!("rate-frames", amount = a_second));
    let some = |count: u16| (count > 0).then_some(u64::from(count));
    let sound = some(video.audio_tracks.into()).map(|it| t!("near-sound-tracks", count = it));
    let subtitles = some(video.subtitles.into()).map(|it| t!("near-subtitles", count = it));
    let chapters = some(video.chapters).map(|it| t!("near-chapters", count = it));
    let date = taken.map(messages::clock_time);
    let title = written(video.title.as_deref());
    vec![
        Fact::if_known(Quality, Icon::Scaling, pixels),
        Fact::if_known(Quality, Icon::Film, written(Some(&video.codec))),
        Fact::if_known(Origin, Icon::Gauge, recordings::bit_rate(video.bit_rate)),
        Fact::if_known(Origin, Icon::Timer, frame_rate),
        Fact::optional(Origin, Icon::Calendar, date, t!("near-no-date")),
        Fact::optional(Detail, Icon::Speaker, sound, t!("near-no-sound")),
        Fact::optional(Detail, Icon::Captions, subtitles, t!("near-no-subtitles")),
        Fact::optional(Detail, Icon::List, chapters, t!("near-no-chapters")),
        Fact::optional(Detail, Icon::Quote, title, t!("near-no-title")),
    ]
}

/// That of the best version which has one.
pub(super) fn title_of_song(group: &Versions) -> Option<String> {
    group
        .versions
        .iter()
        .find_map(|version| match &version.facts {
            Facts::Song(song) => written(song.title.as_deref()),
            _ => None,
        })
}

/// Words from inside a file, on one line and safe to show.
fn written(words: Option<&str>) -> Option<String> {
    let words: Vec<_> = words?.split_whitespace().collect();
    (!words.is_empty()).then(|| paths::name(words.join(" ").as_ref()))
}

fn place(degrees: [f64; 2]) -> String {
    let [latitude, longitude] = degrees.map(|it| messages::decimal(&format!("{it:.3}")));
    t!("near-place", latitude = latitude, longitude = longitude)
}

/// "3:24", or "0:30 of 3:24" for an excerpt.
pub(crate) fn length(version: &Version, group: &Versions) -> Option<String> {
    let in_words = |it: &Version| recordings::length_of(&it.facts).map(recordings::length);
    let length = in_words(version)?;
    let source = group.versions.iter().find(|it| it.file == version.of);
    match source.and_then(in_words) {
        Some(whole) if version.relation == Relation::Excerpt => {
            Some(t!("near-part-of", length = length, whole = whole))
        }
        _ => Some(length),
    }
}
