//! One content that is looked for.

use std::ops::RangeInclusive;

use super::IndexedFile;
use crate::model::{Digest, Prefix};
use crate::store::wire::index::{digest_key, size_key};

pub(crate) struct Sought {
    /// Its digest starts with one of these.
    pub prefixes: Vec<Prefix>,
    /// Any file of this size that was never read may be it.
    pub size: Option<u64>,
}

impl Sought {
    pub(crate) fn has_digest(&self, digest: &Digest) -> bool {
        self.prefixes.iter().any(|prefix| prefix.matches(digest))
    }

    pub(super) fn may_be(&self, file: &IndexedFile) -> bool {
        match file.digest {
            Some(digest) => self.has_digest(&Digest(*digest)),
            None => self.size == Some(file.stamp.size),
        }
    }

    /// The key of every file that it may be is in one of these.
    pub(super) fn keys(&self) -> Vec<RangeInclusive<u32>> {
        let mut keys = Vec::new();
        for prefix in &self.prefixes {
            keys.push(digest_key(&prefix.first.0)..=digest_key(&prefix.last.0));
        }
        keys.extend(self.size.map(|size| size_key(size)..=size_key(size)));
        keys
    }
}
