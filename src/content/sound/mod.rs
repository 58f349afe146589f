//! Reading sound: what a file's header and tags say, its packets, and its samples.

pub(crate) mod contour;
pub(crate) mod spectrum;
