//! Reading videos. Headers and packets of MP4, QuickTime and Matroska need no other program; frames,
//! sound and every other container come from ffmpeg.

mod described;
pub(crate) mod frames;
pub(crate) mod header;
pub(crate) mod iso;
mod matroska;
pub(crate) mod packets;
pub(crate) mod probe;
pub(crate) mod tags;
