//! What a filter's file holds after its magic and version.

use serde::{Deserialize, Serialize};

use crate::model::Digest;

#[derive(Serialize, Deserialize)]
pub(crate) struct Body<'a> {
    pub algorithm: u32,
    pub recorded: i64,
    pub contents: u64,
    #[serde(with = "serde_bytes")]
    pub bits: &'a [u8],
}

/// The number that picks a content's bits.
pub(crate) fn key(digest: &Digest) -> u64 {
    let [a, b, c, d, e, f, g, h, ..] = digest.0;
    u64::from_be_bytes([a, b, c, d, e, f, g, h])
}
