//! Near copies: other versions of a picture, and archives that are already unpacked.
//!
//! Each has bytes of its own. So none of this makes a `Group`, and the only plan it can lead to is a move.
//!
//! A `Medium` says how one kind of file is recognised, fingerprinted, compared and ranked. `Collection`
//! does the rest for any of them: choosing the files, the cache, the threads, and the verdicts.

pub mod archives;
mod cache;
mod collection;
mod medium;
mod members;
pub(crate) mod photos;
mod reading;
mod sealed;

pub(crate) use collection::Version;
pub(crate) use medium::Merit;
pub use medium::Strictness;
pub use photos::Fingerprint;
pub use photos::matching::group;
