//! The fingerprints in the index. They only save time, so no failure here is an error.

use std::path::PathBuf;

use serde_bytes::ByteBuf;

use crate::error::OrLog;
use crate::model::{FileId, Stamp, Tree};
use crate::platform::Home;
use crate::scan::ScanOptions;
use crate::store::index::Index;

pub(super) struct Cache(Option<Index>);

impl Cache {
    /// Also forgets the files that have vanished.
    pub(crate) fn open(options: &ScanOptions, home: &Home) -> Self {
        if !options.use_index {
            return Self(None);
        }
        let Some(index) = Index::open(home).or_log("open the index") else {
            return Self(None);
        };
        // Anywhere else, a file that is not there may be on a drive that is unplugged.
        let roots = options.roots.iter();
        let outside = roots.filter(|root| !root.starts_with(&home.folder));
        for folder in outside.chain([&home.folder]) {
            index
                .prune_fingerprints(folder)
                .or_log("forget old fingerprints");
        }
        Self(Some(index))
    }

    pub(crate) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Sealed, and only if the file has not changed since.
    pub(crate) fn get(&self, tree: &Tree, file: FileId) -> Option<ByteBuf> {
        let index = self.0.as_ref()?;
        index.fingerprint(&tree.path(file), tree.file(file).stamp())
    }

    pub(crate) fn put(&mut self, rows: Vec<(PathBuf, Stamp, ByteBuf)>) {
        if let Some(index) = &mut self.0 {
            index
                .store_fingerprints(rows.into_iter())
                .or_log("store fingerprints");
        }
    }
}
