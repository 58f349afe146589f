//! What a kind of near copy must supply. Photos are one; music and video would each be one more.

use std::fs::File;
use std::hash::Hash;
use std::io;

use serde::{Deserialize, Serialize};

use super::version::{Facts, Merit};
use crate::model::{Control, Stopped};

/// How alike two versions must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    Strict,
    #[default]
    Normal,
    Loose,
}

impl Strictness {
    pub(crate) const ALL: [Self; 3] = [Self::Strict, Self::Normal, Self::Loose];
}

/// What a file's name says of it.
pub enum Recognition {
    Readable,
    /// Of this medium, but in a format that cannot be decoded.
    Unsupported,
    Other,
}

pub trait Medium {
    /// Enough of a file to compare it with others, without decoding it again.
    type Fingerprint: Eq + Hash + Send + Sync;

    /// Both seal the fingerprints in the cache. Raise the version with any change to how one is taken or
    /// encoded, and the old ones are taken afresh.
    const CACHE_NAME: &str;
    const CACHE_VERSION: u8;
    /// How many files may be decoded at once, for the memory that each takes.
    const MOST_DECODERS: usize;

    fn recognise(name: &[u8]) -> Recognition;

    fn fingerprint(
        file: &File,
        home: &crate::platform::Home,
        control: &Control,
    ) -> io::Result<Self::Fingerprint>;

    fn encode(fingerprint: &Self::Fingerprint) -> Vec<u8>;

    fn decode(bytes: &[u8]) -> Option<Self::Fingerprint>;

    /// Groups of places in `fingerprints`, which come the best first. Each member of a group resembles
    /// its first, so that a chain of small changes never joins two unrelated files.
    fn compare(
        fingerprints: &[&Self::Fingerprint],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>, Stopped>;

    /// Tests in their order of weight, each with a score that is higher for the better version.
    fn rank(fingerprint: &Self::Fingerprint, file_size: u64) -> Vec<(Merit, u64)>;

    fn facts(fingerprint: &Self::Fingerprint) -> Facts;
}
