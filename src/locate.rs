//! Where a content may be, going by all that Twinfold has recorded: the index, the history, the vaults
//! and the catalogues. `find` and undo both ask here. A place only counts once its bytes are checked.

use std::path::{Path, PathBuf};

use crate::error::{Error, OrLog, Result};
use crate::model::{Algorithm, Digest};
use crate::platform::Home;
use crate::store::catalog::Catalog;
use crate::store::index::{Index, IndexedFile, Sighting, Sought};
use crate::store::journal::Journal;
use crate::vault;

/// What says that a content is at a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The index or the history.
    Disk,
    Vault,
    /// With its name and date.
    Catalog(String, i64),
}

/// One that cannot be read only narrows the search.
pub(crate) struct Stores<'a> {
    home: &'a Home,
    journal: Option<Journal>,
    pub vaults: Vec<PathBuf>,
    pub catalogs: Vec<Catalog>,
}

impl<'a> Stores<'a> {
    /// Vaults that runs have used are known without being named. It also tells of the catalogues that
    /// could not be opened.
    pub(crate) fn open(home: &'a Home, named_vault: Option<&Path>) -> (Self, Vec<Error>) {
        let journal = Journal::if_any(home);
        let mut vaults = Vec::new();
        if let Some(journal) = &journal {
            vaults = journal
                .vaults()
                .or_log("list the vaults")
                .unwrap_or_default();
        }
        if let Some(named) = named_vault
            && !vaults.iter().any(|known| known == named)
        {
            vaults.push(named.to_owned());
        }
        let mut catalogs = Vec::new();
        let mut failures = Vec::new();
        for opened in Catalog::all(home) {
            match opened {
                Ok(catalog) => catalogs.push(catalog),
                Err(error) => failures.push(error),
            }
        }
        (
            Self {
                home,
                journal,
                vaults,
                catalogs,
            },
            failures,
        )
    }

    /// The files in the index and the history that had a wanted digest. The index also knows files that
    /// it never had to read, and gives those that `may_match` too.
    pub(crate) fn sightings(
        &self,
        is_wanted: impl Fn(&Digest) -> bool,
        may_match: impl Fn(&IndexedFile) -> bool,
    ) -> Vec<Sighting> {
        let is_worth_a_look = |file: &IndexedFile| {
            may_match(file)
                || file
                    .digest
                    .is_some_and(|digest| is_wanted(&Digest(*digest)))
        };
        self.search(|index| index.sightings(is_worth_a_look), &is_wanted)
    }

    /// The same for one content, which is much quicker.
    pub(crate) fn sightings_of(&self, sought: &Sought) -> Vec<Sighting> {
        self.search(
            |index| index.sightings_of(sought),
            |digest| sought.has_digest(digest),
        )
    }

    fn search(
        &self,
        ask_index: impl FnOnce(&Index) -> Result<Vec<Sighting>>,
        is_wanted: impl Fn(&Digest) -> bool,
    ) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        if let Some(index) = Index::if_any(self.home) {
            let found = ask_index(&index);
            sightings.extend(found.or_log("search the index").unwrap_or_default());
        }
        if let Some(journal) = &self.journal {
            let found = journal.sightings(is_wanted);
            sightings.extend(found.or_log("search the history").unwrap_or_default());
        }
        sightings
    }

    /// The places in vaults and catalogues. A catalogue that fails does not hide the others.
    pub(crate) fn stored_places(
        &self,
        algorithm: Algorithm,
        digest: Digest,
    ) -> Vec<Result<(Source, PathBuf)>> {
        let mut places = Vec::new();
        for folder in &self.vaults {
            if let Some(blob) = vault::blob_path(folder, algorithm, digest) {
                places.push(Ok((Source::Vault, blob)));
            }
        }
        for catalog in &self.catalogs {
            let about = &catalog.about;
            if about.algorithm != algorithm {
                continue;
            }
            match catalog.with_digest(digest) {
                Ok(entries) => {
                    for entry in entries {
                        let source = Source::Catalog(about.name.clone(), about.recorded);
                        places.push(Ok((source, about.root.join(entry.path))));
                    }
                }
                Err(error) => places.push(Err(error)),
            }
        }
        places
    }
}
