//! Knowing files by their content: checksum listings, catalogues of drives, and look-ups by digest.
//!
//! Nothing here makes a `Group` or a `Plan`, so a catalogue's word can never count as the surviving copy.

mod checked_copy;
pub(crate) mod checksums;
pub(crate) mod lookup;
pub(crate) mod missing;
mod recording;
mod standing;
mod subject;

pub(crate) use recording::{is_within_reach, record, root_of};
