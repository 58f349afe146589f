//! Where a content may be, going by all that Twinfold has recorded: the index, the history, the vaults
//! and the catalogues. `find` and undo both ask here. A place only counts once its bytes are checked.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::error::{Error, OrLog, Result};
use crate::model::{Algorithm, Control, Digest, VaultAddress};
use crate::platform::Home;
use crate::store::catalog::Catalog;
use crate::store::index::{Index, IndexedFile, Sighting, Sought};
use crate::store::journal::Journal;
use crate::vault::{self, IfMissing, Vault};

/// What says that a content is at a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The index or the history.
    Disk,
    Vault,
    /// One on another machine. Its place is a URL.
    RemoteVault,
    /// With its name and date.
    Catalog(String, i64),
}

/// The named ones, and then the others that runs have used.
pub(crate) fn vaults(named: &[&VaultAddress], journal: Option<&Journal>) -> Vec<VaultAddress> {
    let used = journal.and_then(|journal| journal.vaults().or_log("list the vaults"));
    let mut vaults = Vec::new();
    for address in named.iter().copied().chain(used.iter().flatten()) {
        if !vaults.contains(address) {
            vaults.push(address.clone());
        }
    }
    vaults
}

/// No connection is made to it until it is needed, and none is tried again after a failure.
pub(crate) struct RemoteVault {
    pub address: VaultAddress,
    opened: OnceLock<Result<Vault, Arc<Error>>>,
}

impl RemoteVault {
    pub(crate) fn among(addresses: Vec<VaultAddress>) -> Vec<Self> {
        let unopened = |address| Self {
            address,
            opened: OnceLock::new(),
        };
        let remote = addresses.into_iter().filter(VaultAddress::is_remote);
        remote.map(unopened).collect()
    }

    pub(crate) fn open(&self, home: &Home, control: &Control) -> Result<&Vault, Arc<Error>> {
        let open =
            || Vault::open(&self.address, IfMissing::Refuse, home, control).map_err(Arc::new);
        self.opened.get_or_init(open).as_ref().map_err(Arc::clone)
    }
}

/// One that cannot be read only narrows the search.
pub(crate) struct Stores<'a> {
    home: &'a Home,
    journal: Option<Journal>,
    pub vault_folders: Vec<PathBuf>,
    pub remote_vaults: Vec<RemoteVault>,
    pub catalogs: Vec<Catalog>,
}

impl<'a> Stores<'a> {
    /// Vaults that runs have used are known without being named. It also tells of the catalogues that
    /// could not be opened.
    pub(crate) fn open(home: &'a Home, named_vault: Option<&VaultAddress>) -> (Self, Vec<Error>) {
        let journal = Journal::if_any(home);
        let vaults = vaults(named_vault.as_slice(), journal.as_ref());
        let folders = vaults.iter().filter_map(VaultAddress::folder);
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
                vault_folders: folders.map(Path::to_owned).collect(),
                remote_vaults: RemoteVault::among(vaults),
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

    /// The places in vaults' folders and in catalogues. A catalogue that fails does not hide the others.
    pub(crate) fn stored_places(
        &self,
        algorithm: Algorithm,
        digest: Digest,
    ) -> Vec<Result<(Source, PathBuf)>> {
        let mut places = Vec::new();
        for folder in &self.vault_folders {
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
