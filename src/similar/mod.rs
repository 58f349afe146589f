//! Near copies: look-alike photos, and archives that are already unpacked.
//!
//! Each has bytes of its own. So none of this makes a `Group`, and the only plan it can lead to is a move.

pub mod archives;
mod fingerprint;
mod likeness;
mod matching;
mod members;
pub mod photos;
mod sealed;

pub use fingerprint::Fingerprint;
pub use likeness::Strictness;
pub use matching::group;
