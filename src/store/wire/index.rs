//! A row of the index: the algorithm's code, then a list of `File`. Beside it are its *keys*, four
//! bytes for each file, by which a search passes over the row without reading it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Coded, Decoder, Encoder, Stamp};
use crate::model::{Algorithm, Sample};
use crate::store::index::IndexedFile;

#[derive(Serialize, Deserialize)]
struct File<'a> {
    #[serde(with = "serde_bytes")]
    name: &'a [u8],
    stamp: Stamp,
    sample: Option<u64>,
    #[serde(with = "serde_bytes")]
    digest: Option<&'a [u8; 32]>,
    comparison: u64,
}

pub(crate) fn encode(algorithm: Algorithm, files: &[IndexedFile]) -> Vec<u8> {
    let mut out = Encoder::default();
    out.put(&algorithm.code());
    out.put_list(files.iter().map(|file| File {
        name: file.name,
        stamp: file.stamp.into(),
        sample: file.sample.map(|sample| sample.0),
        digest: file.digest,
        comparison: file.comparison,
    }));
    out.finish()
}

pub(crate) fn decode(blob: &[u8]) -> Option<(Algorithm, Vec<IndexedFile<'_>>)> {
    let mut from = Decoder::new(blob)?;
    let algorithm = Algorithm::from_code(from.take()?)?;
    let files = from.take_list(|from| {
        let file: File = from.take()?;
        Some(IndexedFile {
            name: file.name,
            stamp: file.stamp.into(),
            sample: file.sample.map(Sample),
            digest: file.digest,
            comparison: file.comparison,
        })
    })?;
    Some((algorithm, files))
}

pub(crate) fn digest_key(digest: &[u8; 32]) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|at| digest[at]))
}

/// For a file that has no digest.
pub(crate) fn size_key(size: u64) -> u32 {
    size as u32
}

pub(crate) fn encode_keys(files: &[IndexedFile]) -> Vec<u8> {
    let key = |file: &IndexedFile| file.digest.map_or(size_key(file.stamp.size), digest_key);
    files.iter().map(key).flat_map(u32::to_le_bytes).collect()
}

pub(crate) fn has_key_in(keys: &[u8], range: &RangeInclusive<u32>) -> bool {
    let (keys, _) = keys.as_chunks();
    // With no early exit, many are compared at once.
    keys.iter().fold(false, |found, &key| {
        found | range.contains(&u32::from_le_bytes(key))
    })
}
