//! What a vault needs of the place that holds it: named, unchanging objects that can be listed.

use std::fmt;
use std::path::Path;

use crate::content::{Hashing, Take, open_matching};
use crate::model::{Algorithm, Attributes, Control, Digest, Skip};
use crate::platform::lanes;

/// What names a blob, and how long it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub algorithm: Algorithm,
    pub digest: Digest,
    pub size: u64,
}

impl Content {
    pub(super) fn key(&self) -> Key {
        Key::of_blob(self.algorithm, self.digest)
    }

    /// By reading that file through.
    pub(super) fn is_in(&self, file: &Path, control: &Control) -> bool {
        open_matching(
            file,
            self.digest,
            self.size,
            &self.algorithm.into(),
            control,
        )
        .is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Blobs(Algorithm),
    /// The notes that say which computer needs which contents.
    Deposits,
    /// The notes that say which contents are about to be dropped.
    Pruning,
}

impl Section {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Blobs(algorithm) => algorithm.name(),
            Self::Deposits => "deposits",
            Self::Pruning => "pruning",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let blobs = Algorithm::ALL.map(Self::Blobs).into_iter();
        let mut all = blobs.chain([Self::Deposits, Self::Pruning]);
        all.find(|section| section.name() == name)
    }
}

/// The name of one object. It is safe as a path and in a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key {
    section: Section,
    name: String,
}

impl Key {
    /// `None` for a name that no vault would give, which is then none of its business.
    pub(super) fn new(section: Section, name: &str) -> Option<Self> {
        let is_valid = if let Section::Blobs(_) = section {
            name.len() == 64
                && name
                    .bytes()
                    .all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
        } else {
            let is_plain = |it: u8| matches!(it, b'0'..=b'9' | b'a'..=b'z' | b'-');
            let stem = name.strip_suffix(".json")?;
            (1..=100).contains(&stem.len()) && stem.bytes().all(is_plain)
        };
        is_valid.then(|| Self {
            section,
            name: name.to_owned(),
        })
    }

    pub(super) fn of_blob(algorithm: Algorithm, digest: Digest) -> Self {
        Self {
            section: Section::Blobs(algorithm),
            name: digest.to_string(),
        }
    }

    pub(super) fn section(&self) -> Section {
        self.section
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// `None` for a note.
    pub(super) fn digest(&self) -> Option<Digest> {
        Digest::from_hex(&self.name)
    }

    /// Its path in a folder or a bucket, where blobs are spread over shelves by their first two digits.
    pub(super) fn parts(&self) -> Vec<&str> {
        match self.section {
            Section::Blobs(_) => vec![self.section.name(), &self.name[..2], &self.name],
            Section::Deposits | Section::Pruning => vec![self.section.name(), &self.name],
        }
    }
}

/// Its path on a server.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.section.name(), self.name)
    }
}

pub(super) struct Listed {
    pub key: Key,
    pub size: u64,
    pub stored: i64,
}

/// A file that is said to have a content. It may have changed since.
#[derive(Clone)]
pub(crate) struct Offer<'a> {
    pub content: Content,
    pub path: &'a Path,
    pub attributes: &'a Attributes,
    /// What a folder calls the blob until it is whole, so that recovery can find it.
    pub temporary_name: String,
}

/// No answer may come from a cache, and what one call has written the next must see.
pub(super) trait Backend: Send + Sync {
    /// `None` if it is not there.
    fn size_of(&self, key: &Key, control: &Control) -> Result<Option<u64>, Skip>;

    /// Hands it over unchecked, in whole blocks but for the last. False if it is not there.
    fn read(&self, key: &Key, control: &Control, take: &mut Take) -> Result<bool, Skip>;

    /// Whether it has exactly these bytes. `twin` is a file that should have them too, with whose help
    /// they may not have to be fetched.
    fn is_sound(
        &self,
        content: &Content,
        twin: Option<&Path>,
        control: &Control,
    ) -> Result<bool, Skip>;

    /// Succeeds only once the content is durably there. It replaces a damaged blob, and never leaves
    /// other bytes under the content's name: a file that no longer has them gives `Skip::Changed`.
    fn put(&self, offer: &Offer, control: &Control) -> Result<(), Skip>;

    fn put_all(&self, offers: &[&Offer], control: &Control) -> Vec<Result<(), Skip>> {
        lanes::each_waiting(offers, |offer| self.put(offer, control))
    }

    /// Succeeds only once it is durably there, and is never seen half written.
    fn put_note(&self, key: &Key, bytes: &[u8], control: &Control) -> Result<(), Skip>;

    /// Succeeds also if it is not there.
    fn remove(&self, key: &Key, control: &Control) -> Result<(), Skip>;

    /// All of the section, or a failure.
    fn list(&self, section: Section, control: &Control) -> Result<Vec<Listed>, Skip>;

    /// Frees what uploads that were killed long ago still take up, where no listing shows it.
    fn clear_leftovers(&self, _: &Control) -> Result<(), Skip> {
        Ok(())
    }
}

/// Hands a blob over while it checks it, so `take` must not trust it before this has said true.
pub(super) fn read_checking(
    backend: &dyn Backend,
    content: &Content,
    control: &Control,
    take: &mut Take,
) -> Result<bool, Skip> {
    let hashing = Hashing::from(content.algorithm);
    let mut hasher = hashing.start();
    let mut left = content.size;
    let read = backend.read(&content.key(), control, &mut |block| {
        left = left.checked_sub(block.len() as u64).ok_or(Skip::BadCopy)?;
        hasher.update(block);
        take(block)
    });
    match read {
        Err(Skip::BadCopy) => Ok(false),
        read => Ok(read? && left == 0 && hashing.finish(hasher) == content.digest),
    }
}
