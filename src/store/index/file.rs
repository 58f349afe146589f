//! What the index knows of one file.

use crate::model::{Sample, Stamp};

#[derive(Clone, Debug)]
pub struct IndexedFile<'a> {
    pub name: &'a [u8],
    pub stamp: Stamp,
    pub sample: Option<Sample>,
    pub digest: Option<&'a [u8; 32]>,
    /// Files with one size, sample and number here were compared with each other; any that has no digest was
    /// found to be unlike the rest. Zero for none.
    pub comparison: u64,
}
