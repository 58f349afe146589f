//! Knowing files by their content: checksum listings, catalogues of drives, and look-ups by digest.
//!
//! Nothing here makes a `Group` or a `Plan`, so a catalogue's word can never count as the surviving copy.

pub mod checksums;
pub mod lookup;
pub mod missing;
mod recording;
mod standing;
mod subject;

pub use recording::{Recording, record, root_of};
