//! What a photo, song or video may hold besides its content.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Detail {
    Date,
    Camera,
    Place,
    /// A description or a title.
    Caption,
    Rating,
    /// Keywords, labels and the names of people.
    Keywords,
    /// An author or a copyright notice.
    Credit,
    /// An editor's settings or layers.
    Edits,
    /// The film of a Live Photo or a motion photo.
    Motion,
    /// A depth map, an HDR gain map or another view.
    MorePictures,
    Transparency,
    /// A file beside it that belongs with it.
    Companion,
    Tags,
    Cover,
    Lyrics,
    /// More audio tracks or channels.
    Sound,
    Subtitles,
    Chapters,
    /// Its place among the tracks of its folder.
    Album,
    /// It is where its owner filed it, and the better version lies in a backup or in Downloads.
    Filing,
}
