//! Every known place of one content, and its bytes from whichever place is within reach.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checked_copy::CheckedCopy;
use crate::content;
use crate::content::checksums::{self, Checksum};
use crate::error::{At, Error, FindingError, KnownContent, OrLog, Result};
use crate::input;
pub(crate) use crate::locate::Source;
use crate::locate::Stores;
use crate::model::{Algorithm, Control, Digest, Kind, Prefix, Stage, VaultAddress};
use crate::platform::{self, Home};
use crate::store::index::{Sighting, Sought};
use crate::vault::{self, IfMissing, Vault};

const MOST_CANDIDATES: usize = 12;

/// What is sought.
#[derive(Clone, Debug)]
pub struct Content {
    /// One for a typed digest; one for each algorithm for a file.
    pub digests: Vec<(Algorithm, Digest)>,
    pub size: Option<u64>,
    /// The file that was asked about, which is no answer to the question.
    pub asked: Option<PathBuf>,
}

/// Where a content is, or was seen.
#[derive(Clone, Debug)]
pub struct Lookup {
    pub content: Content,
    pub places: Vec<(Source, PathBuf)>,
    /// Each filter's name, and whether it may have the content.
    pub filters: Vec<(String, bool)>,
    /// Stores that could not be asked.
    pub notes: Vec<Arc<Error>>,
}

pub(crate) struct Finder<'a> {
    home: &'a Home,
    control: &'a Control,
    stores: Stores<'a>,
    notes: RefCell<Vec<Arc<Error>>>,
}

impl<'a> Finder<'a> {
    /// Vaults that runs have used are known without being named.
    pub(crate) fn new(home: &'a Home, vault: Option<&VaultAddress>, control: &'a Control) -> Self {
        let (stores, failures) = Stores::open(home, vault);
        Self {
            home,
            control,
            stores,
            notes: RefCell::new(failures.into_iter().map(Arc::new).collect()),
        }
    }

    /// A file, or a digest or its start.
    pub(crate) fn resolve(&self, typed: &Path) -> Result<Content> {
        let path = input::path(typed, &self.home.folder);
        if let Some(digits) = path.to_str()
            && let Some(prefix) = Prefix::parse(digits)
            && !path.exists()
        {
            return self.by_prefix(&prefix, digits);
        }
        if path.symlink_metadata().is_err() {
            return Err(FindingError::NeitherFileNorDigest(path).into());
        }
        self.of_file(&platform::real_path(&path).at(&path)?)
    }

    fn of_file(&self, path: &Path) -> Result<Content> {
        let stat = platform::Place::at(path)
            .and_then(|place| place.stat())
            .at(path)?;
        if stat.kind != Kind::File {
            return Err(FindingError::NotRegularFile(path.to_owned()).into());
        }
        self.control.begin(Stage::Hashing, 1, stat.size);
        let file = platform::open_file(path).at(path)?;
        let sums = checksums::compute(
            &file,
            stat.size,
            &Algorithm::ALL.map(Checksum::from),
            self.control,
        )
        .at(path)?;
        let digests = Algorithm::ALL
            .into_iter()
            .zip(sums)
            .map(|(algorithm, sum)| (algorithm, Digest(std::array::from_fn(|at| sum[at]))));
        Ok(Content {
            digests: digests.collect(),
            size: Some(stat.size),
            asked: Some(path.to_owned()),
        })
    }

    /// Each known content whose digest starts so, with its algorithm, its size and one of its paths.
    fn candidates(&self, prefix: &Prefix) -> Result<BTreeMap<Digest, (Algorithm, u64, PathBuf)>> {
        let mut candidates = BTreeMap::new();
        for catalog in &self.stores.catalogs {
            for entry in catalog.with_prefix(prefix, MOST_CANDIDATES + 1)? {
                if let Some(digest) = entry.digest {
                    let path = catalog.about.root.join(entry.path);
                    candidates.insert(digest, (catalog.about.algorithm, entry.stamp.size, path));
                }
            }
        }
        let sightings = self.stores.sightings_of(&Sought {
            prefixes: vec![*prefix],
            size: None,
        });
        for Sighting { path, size, digest } in sightings {
            if let Some((algorithm, digest)) = digest {
                candidates.insert(digest, (algorithm, size, path));
            }
        }
        let mut blobs = Vec::new();
        for folder in &self.stores.vault_folders {
            let vault = Vault::open(
                &folder.clone().into(),
                IfMissing::Refuse,
                self.home,
                self.control,
            );
            let listed = vault.and_then(|vault| vault.blobs(self.control));
            blobs.extend(listed.or_log("list a vault").unwrap_or_default());
        }
        blobs.retain(|blob| prefix.matches(&blob.digest));
        // Listing another machine is slow, so it is the last resort.
        if candidates.is_empty() && blobs.is_empty() && prefix.first != prefix.last {
            for vault in self.remote_vaults() {
                blobs.extend(self.or_note(vault.blobs(self.control)).unwrap_or_default());
            }
        }
        for blob in blobs
            .into_iter()
            .filter(|blob| prefix.matches(&blob.digest))
        {
            candidates
                .entry(blob.digest)
                .or_insert((blob.algorithm, blob.size, blob.file));
        }
        Ok(candidates)
    }

    /// Each is opened when its turn comes.
    fn remote_vaults(&self) -> impl Iterator<Item = &Vault> {
        let each = self.stores.remote_vaults.iter();
        each.filter_map(|remote| self.or_note(remote.open(self.home, self.control)))
    }

    fn or_note<T>(&self, result: Result<T, impl Into<Arc<Error>>>) -> Option<T> {
        let mut notes = self.notes.borrow_mut();
        let note = |error: Arc<Error>| {
            if !notes.iter().any(|known| Arc::ptr_eq(known, &error)) {
                notes.push(error);
            }
        };
        result.map_err(Into::into).map_err(note).ok()
    }

    /// Where a vault on another machine says that it has the content.
    fn blob_in(&self, vault: &Vault, content: &Content) -> Option<(PathBuf, vault::Content)> {
        for &(algorithm, digest) in &content.digests {
            let found = self.or_note(vault.look(algorithm, digest, self.control))?;
            if let Some((place, size)) = found
                && content.size.is_none_or(|known| known == size)
            {
                return Some((
                    place,
                    vault::Content {
                        algorithm,
                        digest,
                        size,
                    },
                ));
            }
        }
        None
    }

    /// That a vault could not be asked says more than that nothing was found.
    fn failure(&self, otherwise: FindingError) -> Error {
        let of_a_vault = |note: &Arc<Error>| match &**note {
            Error::Vault { address, cause } => Some(Error::Vault {
                address: address.clone(),
                cause: cause.clone(),
            }),
            _ => None,
        };
        let found = self.notes.borrow().iter().find_map(of_a_vault);
        found.unwrap_or(otherwise.into())
    }

    fn by_prefix(&self, prefix: &Prefix, typed: &str) -> Result<Content> {
        let candidates = self.candidates(prefix)?;
        match candidates.first_key_value() {
            Some((&digest, &(algorithm, size, _))) if candidates.len() == 1 => Ok(Content {
                digests: vec![(algorithm, digest)],
                size: Some(size),
                asked: None,
            }),
            None if prefix.first == prefix.last => Ok(Content {
                digests: Algorithm::ALL.map(|it| (it, prefix.first)).into(),
                size: None,
                asked: None,
            }),
            None => Err(self.failure(FindingError::UnknownDigest(typed.into()))),
            Some(_) => {
                let has_more = candidates.len() > MOST_CANDIDATES;
                let listed = candidates.into_iter().take(MOST_CANDIDATES);
                let known =
                    listed.map(|(digest, (_, size, path))| KnownContent { digest, size, path });
                Err(FindingError::AmbiguousDigest {
                    typed: typed.into(),
                    candidates: known.collect(),
                    has_more,
                }
                .into())
            }
        }
    }

    /// Places that may have the content, not checked yet.
    fn claims(&self, content: &Content) -> Result<Vec<(Source, PathBuf)>> {
        let whole = |&(_, digest): &(Algorithm, Digest)| Prefix {
            first: digest,
            last: digest,
        };
        let sought = Sought {
            prefixes: content.digests.iter().map(whole).collect(),
            size: content.size,
        };
        let mut claims = Vec::new();
        for sighting in self.stores.sightings_of(&sought) {
            claims.push((Source::Disk, sighting.path));
        }
        for &(algorithm, digest) in &content.digests {
            for place in self.stores.stored_places(algorithm, digest) {
                claims.push(place?);
            }
        }
        claims.sort();
        claims.dedup();
        Ok(claims)
    }

    /// Places on a disk are read and checked. The word of a catalogue or of another machine is taken as it is.
    pub(crate) fn find(self, content: Content) -> Result<Lookup> {
        let (algorithm, digest) = content.digests[0];
        let mut places = self.claims(&content)?;
        places.retain(|(source, path)| match source {
            Source::Catalog(..) => true,
            _ if Some(path) == content.asked.as_ref() => false,
            _ => content.size.is_some_and(|size| {
                content::open_matching(path, digest, size, &algorithm.into(), self.control)
                    .is_some()
            }),
        });
        for vault in self.remote_vaults() {
            let found = self.blob_in(vault, &content);
            places.extend(found.map(|(place, _)| (Source::RemoteVault, place)));
        }
        self.control.check()?;
        Ok(Lookup {
            filters: self.ask_filters(&content)?,
            content,
            places,
            notes: self.notes.into_inner(),
        })
    }

    fn ask_filters(&self, content: &Content) -> Result<Vec<(String, bool)>> {
        let mut answers = Vec::new();
        for catalog in &self.stores.catalogs {
            let about = &catalog.about;
            for (algorithm, digest) in &content.digests {
                if about.is_filter && *algorithm == about.algorithm {
                    answers.push((about.name.clone(), catalog.filter()?.may_have(digest)));
                }
            }
        }
        Ok(answers)
    }

    /// A copy that has been read through and found right.
    pub(crate) fn open(&self, content: &Content) -> Result<CheckedCopy<'_>> {
        let (algorithm, digest) = content.digests[0];
        let in_file = |(_, path): (Source, PathBuf)| {
            CheckedCopy::of_file(&path, content.size?, algorithm, digest, self.control)
        };
        let in_vault = |vault| {
            let (_, blob) = self.blob_in(vault, content)?;
            self.or_note(CheckedCopy::of_blob(vault, blob, self.control))?
        };
        let found = self.claims(content)?.into_iter().find_map(in_file);
        let found = found.or_else(|| self.remote_vaults().find_map(in_vault));
        self.control.check()?;
        found.ok_or_else(|| self.failure(FindingError::NoCopyInReach(digest)))
    }
}
