//! Every known place of one content, and its bytes from whichever place is within reach.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::checksums::{self, Checksum};
use crate::content::{self, Hashing};
use crate::error::{At, Error, FindingError, KnownContent, OrLog, Result};
use crate::input;
pub(crate) use crate::locate::Source;
use crate::locate::Stores;
use crate::model::{Algorithm, Control, Digest, Kind, Prefix, Stage};
use crate::platform::{self, Home, Opened};
use crate::store::index::{Sighting, Sought};
use crate::vault::Vault;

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
    notes: Vec<Arc<Error>>,
}

impl<'a> Finder<'a> {
    /// Vaults that runs have used are known without being named.
    pub(crate) fn new(home: &'a Home, vault: Option<PathBuf>, control: &'a Control) -> Self {
        let (stores, failures) = Stores::open(home, vault.as_deref());
        Self {
            home,
            control,
            stores,
            notes: failures.into_iter().map(Arc::new).collect(),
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
        for folder in &self.stores.vaults {
            let blobs = Vault::open(folder).and_then(|vault| vault.blobs());
            for blob in blobs.or_log("list a vault").unwrap_or_default() {
                if prefix.matches(&blob.digest) {
                    candidates
                        .entry(blob.digest)
                        .or_insert((blob.algorithm, blob.size, blob.file));
                }
            }
        }
        Ok(candidates)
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
            None => Err(FindingError::UnknownDigest(typed.into()).into()),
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

    /// Places on a disk are read and checked. A catalogue's word is taken as it is.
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
        self.control.check()?;
        Ok(Lookup {
            filters: self.ask_filters(&content)?,
            content,
            places,
            notes: self.notes,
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
    pub(crate) fn open(&self, content: &Content) -> Result<CheckedCopy> {
        let (algorithm, digest) = content.digests[0];
        let check = |(_, path): (Source, PathBuf)| {
            CheckedCopy::read(
                &path,
                content.size?,
                &algorithm.into(),
                digest,
                self.control,
            )
        };
        let found = self.claims(content)?.into_iter().find_map(check);
        self.control.check()?;
        found.ok_or_else(|| FindingError::NoCopyInReach(digest).into())
    }
}

pub(crate) struct CheckedCopy {
    opened: Opened,
    /// The file may change between the check and the writing, so each block is checked again before it goes out.
    blocks: Vec<blake3::Hash>,
}

impl CheckedCopy {
    fn read(
        path: &Path,
        size: u64,
        hashing: &Hashing,
        digest: Digest,
        control: &Control,
    ) -> Option<Self> {
        let opened = Opened::regular(path).filter(|opened| opened.stat.size == size)?;
        let mut hasher = hashing.start();
        let mut blocks = Vec::new();
        let read = content::stream(&opened.file, size, control, |block| {
            hasher.update(block);
            blocks.push(blake3::hash(block));
            Ok(())
        });
        (read.is_ok() && hashing.finish(hasher) == digest).then_some(Self { opened, blocks })
    }

    pub(crate) fn write_to(&self, out: &mut dyn Write, control: &Control) -> io::Result<()> {
        let mut expected = self.blocks.iter();
        content::stream(
            &self.opened.file,
            self.opened.stat.size,
            control,
            |block| match expected.next() {
                Some(hash) if *hash == blake3::hash(block) => out.write_all(block),
                _ => Err(content::changed()),
            },
        )
    }
}
