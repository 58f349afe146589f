//! What a kind of near copy must supply.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::version::{Facts, Holding, Loss, Merit, Relation};
use crate::model::{Control, FileId, Stopped, Time};
use crate::plan::Chooser;

/// How alike two versions must be to be shown together. What is spare does not depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    Strict,
    #[default]
    Normal,
    Loose,
}

impl Strictness {
    pub(crate) const ALL: [Self; 3] = [Self::Strict, Self::Normal, Self::Loose];
}

/// What a file's name says of it.
pub(super) enum Recognition {
    Readable,
    /// Of this medium, but in a format that cannot be decoded.
    Unsupported,
    Other,
}

/// A file and its fingerprint.
#[derive(Clone)]
pub(super) struct Item<F> {
    pub file: FileId,
    pub path: PathBuf,
    pub size: u64,
    pub modified: Time,
    pub fingerprint: F,
}

/// What a close look at two files shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Comparison {
    Different,
    /// They show the same, but neither is proven to have all that the other has.
    Rivals,
    /// Only their metadata differs.
    Equal,
    FirstIsBetter(Loss, Merit),
    SecondIsBetter(Loss, Merit),
    /// Rivals, of which one is the likelier source.
    FirstLeads(Merit),
    SecondLeads(Merit),
}

impl Comparison {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::FirstIsBetter(loss, merit) => Self::SecondIsBetter(loss, merit),
            Self::SecondIsBetter(loss, merit) => Self::FirstIsBetter(loss, merit),
            Self::FirstLeads(merit) => Self::SecondLeads(merit),
            Self::SecondLeads(merit) => Self::FirstLeads(merit),
            even => even,
        }
    }
}

/// Whether one file has all of another, from end to end. It takes their places in a list, in that
/// order, and fails as `Unsupported` if it has nothing to decode them with.
pub(super) type WholeComparison =
    Box<dyn Fn([usize; 2], &Control) -> io::Result<bool> + Send + Sync>;

/// Works that belong with the first without being lesser versions of it, by their places in a list.
pub(super) struct Family {
    pub first: usize,
    pub relatives: Vec<(usize, Relation)>,
}

/// What fingerprints may be deepened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// Before files are sorted into stacks, among all of them.
    Versions,
    /// Before stacks are joined into families, among their best versions.
    Families,
}

/// A file that is open for its fingerprint.
pub(super) struct Source<'a> {
    pub id: FileId,
    pub path: &'a Path,
    pub file: &'a File,
}

pub(super) trait Medium: Sync {
    /// Enough of a file to tell which others deserve a close look, without decoding it again.
    type Fingerprint: Serialize + DeserializeOwned + Send + Sync;
    /// What one thread keeps decoded from one close look to the next.
    type Workbench: Default;

    /// Both seal what is kept in the index. Raise the version with any change to how a fingerprint
    /// is taken or how files are compared, and both are done afresh.
    const CACHE_NAME: &str;
    const CACHE_VERSION: u8;
    /// How many files may be decoded at once, for the memory that each takes.
    const MOST_DECODERS: usize;
    /// More than one where decoders often wait, as for another program.
    const DECODERS_PER_CORE: usize = 1;

    fn recognise(name: &[u8]) -> Recognition;

    fn fingerprint(&self, source: &Source, control: &Control) -> io::Result<Self::Fingerprint>;

    /// Where a first fingerprint holds only what is cheap to read: the places of those that need more,
    /// given what the others are.
    fn lacking(&self, _pass: Pass, _items: &[&Item<Self::Fingerprint>]) -> Vec<usize> {
        Vec::new()
    }

    /// Adds what was lacking, which is then kept in the index.
    fn deepen(
        &self,
        _pass: Pass,
        _item: &mut Item<Self::Fingerprint>,
        _control: &Control,
    ) -> io::Result<()> {
        Ok(())
    }

    /// Whether it could be compared further with ffmpeg, which was not found.
    fn wants_ffmpeg(&self, _fingerprint: &Self::Fingerprint) -> bool {
        false
    }

    /// Tests in their order of weight, each with a score that is higher for the likelier original.
    fn rank(fingerprint: &Self::Fingerprint) -> Vec<(Merit, i64)>;

    /// For each, a few others to which it has a `distance`, found without trying every pair.
    fn neighbours(
        fingerprints: &[&Self::Fingerprint],
        control: &Control,
    ) -> Result<Vec<Vec<usize>>, Stopped>;

    /// `None` if neither can be a lesser version of the other.
    fn distance(first: &Self::Fingerprint, second: &Self::Fingerprint) -> Option<f32>;

    /// May decode both.
    fn compare(
        &self,
        pair: [&Item<Self::Fingerprint>; 2],
        workbench: &mut Self::Workbench,
        control: &Control,
    ) -> io::Result<Comparison>;

    /// For a best version and then its lesser ones, if `compare` saw only samples of any. It is made
    /// before one of them is removed.
    fn whole_comparison(&self, _versions: &[&Item<Self::Fingerprint>]) -> Option<WholeComparison> {
        None
    }

    /// `items` come by their rank. Each relative resembles the first of its family, so that a chain
    /// of small changes never joins two unrelated files. Decodes nothing.
    fn families(
        items: &[&Item<Self::Fingerprint>],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Family>, Stopped>;

    /// One for each of `lesser`.
    fn holdings(
        best: &Item<Self::Fingerprint>,
        lesser: &[&Item<Self::Fingerprint>],
        chooser: &Chooser,
    ) -> Vec<Holding>;

    /// Higher for the sharper of two shots.
    fn sharpness(item: &Item<Self::Fingerprint>) -> u64;

    fn facts(fingerprint: &Self::Fingerprint) -> Facts;
}
