//! The two kinds of hash. There is no conversion between them: a short hash never stands for identity.

use std::fmt;

use serde::Serialize;

/// An xxh3 hash of a few parts of a file. Different samples rule a file out; equal ones prove nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sample(pub u64);

/// The full cryptographic hash of a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn from_hex(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    /// Sorts like the digest, and is much quicker to compare.
    pub(crate) fn head(&self) -> u64 {
        u64::from_be_bytes(std::array::from_fn(|at| self.0[at]))
    }

    fn shared_hex_digits(&self, other: &Self) -> usize {
        let bytes = self
            .0
            .iter()
            .zip(&other.0)
            .take_while(|(a, b)| a == b)
            .count();
        bytes * 2 + usize::from(bytes < 32 && self.0[bytes] >> 4 == other.0[bytes] >> 4)
    }
}

impl fmt::Display for Digest {
    /// A precision, as in `{:.7}`, gives a prefix.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

/// The hash functions that may prove a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Blake3,
    Sha256,
}

impl Algorithm {
    pub const ALL: [Self; 2] = [Self::Blake3, Self::Sha256];

    /// As flags and JSON have it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Blake3 => "blake3",
            Self::Sha256 => "sha256",
        }
    }

    /// Its proper name, which is the same in every language.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Blake3 => "BLAKE3",
            Self::Sha256 => "SHA-256",
        }
    }
}

/// For each digest, how many hex digits tell it from all the others; never fewer than seven.
pub fn short_id_lengths<'a>(digests: impl Iterator<Item = &'a Digest>) -> Vec<u8> {
    let mut sorted: Vec<(u64, &Digest, usize)> = digests
        .enumerate()
        .map(|(at, digest)| (digest.head(), digest, at))
        .collect();
    sorted.sort_unstable();
    let mut lengths = vec![7; sorted.len()];
    let distinct = || sorted.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
    for (a, b) in distinct()
        .zip(distinct().skip(1))
        .filter(|(a, b)| (a[0].0 ^ b[0].0).leading_zeros() >= 28)
    {
        let needed = a[0].1.shared_hex_digits(b[0].1) as u8 + 1;
        for &(_, _, at) in a.iter().chain(b) {
            lengths[at] = lengths[at].max(needed);
        }
    }
    lengths
}

/// The birthday bound: at most this chance that any two of so many different files share a hash of so many bits.
pub fn collision_bound(files: u64, bits: i32) -> f64 {
    let pairs = files as f64 * files.saturating_sub(1) as f64 / 2.0;
    (pairs / 2f64.powi(bits)).min(1.0)
}

/// The digests that start with some hex digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prefix {
    pub first: Digest,
    pub last: Digest,
}

impl Prefix {
    pub(crate) fn parse(digits: &str) -> Option<Self> {
        if digits.is_empty() {
            return None;
        }
        Some(Self {
            first: Digest::from_hex(&format!("{digits:0<64}"))?,
            last: Digest::from_hex(&format!("{digits:f<64}"))?,
        })
    }

    pub(crate) fn matches(&self, digest: &Digest) -> bool {
        (self.first..=self.last).contains(digest)
    }
}
