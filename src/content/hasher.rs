//! The hash functions behind samples and digests.

use blake3::hazmat::{self, ChainingValue, HasherExt, Mode};
use sha2::Digest as _;

use crate::model::{Algorithm, Digest, Sample};

/// The functions are fields so that tests can make them collide.
#[derive(Clone, Copy, Debug)]
pub struct Hashing {
    pub algorithm: Algorithm,
    pub sample: fn(&[u8]) -> Sample,
    pub seal: fn([u8; 32]) -> Digest,
}

impl From<Algorithm> for Hashing {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            sample: |bytes| Sample(xxhash_rust::xxh3::xxh3_64(bytes)),
            seal: Digest,
        }
    }
}

impl Default for Hashing {
    fn default() -> Self {
        Algorithm::default().into()
    }
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub(crate) enum Hasher {
    Blake3(blake3::Hasher),
    Sha256(sha2::Sha256),
}

impl Hasher {
    pub(crate) fn update(&mut self, bytes: &[u8]) {
        match self {
            Self::Blake3(hasher) => {
                hasher.update(bytes);
            }
            Self::Sha256(hasher) => hasher.update(bytes),
        }
    }

    /// Hashes one segment of a file. BLAKE3 is a tree, so equal segments of 2^n KiB can be hashed on different cores.
    pub(crate) fn for_segment(offset: u64) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.set_input_offset(offset);
        Self::Blake3(hasher)
    }

    pub(crate) fn finish_segment(self) -> ChainingValue {
        match self {
            Self::Blake3(hasher) => hasher.finalize_non_root(),
            Self::Sha256(_) => unreachable!("segments are only started with BLAKE3"),
        }
    }
}

impl Hashing {
    pub(crate) fn start(&self) -> Hasher {
        match self.algorithm {
            Algorithm::Blake3 => Hasher::Blake3(blake3::Hasher::new()),
            Algorithm::Sha256 => Hasher::Sha256(sha2::Sha256::new()),
        }
    }

    pub(crate) fn finish(&self, hasher: Hasher) -> Digest {
        (self.seal)(match hasher {
            Hasher::Blake3(hasher) => hasher.finalize().into(),
            Hasher::Sha256(hasher) => hasher.finalize().into(),
        })
    }

    pub(crate) fn digest_of(&self, bytes: &[u8]) -> Digest {
        (self.seal)(match self.algorithm {
            Algorithm::Blake3 => blake3::hash(bytes).into(),
            Algorithm::Sha256 => sha2::Sha256::digest(bytes).into(),
        })
    }

    pub fn digest_each(&self, contents: &[&[u8]]) -> Vec<Digest> {
        match self.algorithm {
            Algorithm::Blake3 => {
                let hashes = super::lanes::hash_each(contents);
                hashes.into_iter().map(self.seal).collect()
            }
            Algorithm::Sha256 => contents.iter().map(|it| self.digest_of(it)).collect(),
        }
    }

    /// The digest of a file from its two or more segments.
    pub(crate) fn join_segments(&self, segments: &[ChainingValue]) -> Digest {
        fn halves(segments: &[ChainingValue]) -> [ChainingValue; 2] {
            let (left, right) = segments.split_at(segments.len().next_power_of_two() / 2);
            [left, right].map(|half| match half {
                [only] => *only,
                _ => {
                    let [left, right] = halves(half);
                    hazmat::merge_subtrees_non_root(&left, &right, Mode::Hash)
                }
            })
        }
        let [left, right] = halves(segments);
        (self.seal)(hazmat::merge_subtrees_root(&left, &right, Mode::Hash).into())
    }
}
