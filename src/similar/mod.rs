//! Near copies: other versions of a picture, and archives that are already unpacked.
//!
//! Each has bytes of its own. So none of this makes a `Group`, and the only plan it can lead to is a move.
//!
//! A `Medium` says how one kind of file is recognised, fingerprinted, compared and ranked. `collect`
//! does the rest for any of them: choosing the files, the cache, the threads, and the verdicts.

pub mod archives;
mod cache;
mod collection;
mod examination;
mod grouping;
mod last_look;
mod library;
mod medium;
mod members;
mod music;
mod nearest;
mod photos;
mod reading;
mod sealed;
mod stacks;
mod unseen;
mod version;
mod videos;

pub(crate) use library::media_in;
pub use library::{Library, MediaKind};
pub use medium::Strictness;
pub use photos::holdings;
pub use version::{
    Edit, Facts, Holding, Loss, Merit, PhotoFacts, Relation, SongFacts, Standing, Version,
    Versions, VideoFacts,
};
