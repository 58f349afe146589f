//! A row of the index: the algorithm's code, then a list of `File`.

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
