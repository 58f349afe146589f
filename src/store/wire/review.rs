//! The parts of a saved review other than its tree.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Coded, Decoder, Encoder, ScanStats, Stamp};
use crate::model::{
    self, Algorithm, Digest, DirId, FileId, FileSet, Findings, Omission, ScanNote, Tree,
    WordedFindings,
};
use crate::platform::path_from_bytes;
use crate::store::database::{self, path_blob};
use crate::store::review::{Choices as LiveChoices, SavedArchive, SavedPhoto, SavedPhotos};

/// The start of the findings. A list of `Group` follows, and then an `Account`.
#[derive(Serialize, Deserialize)]
struct Request {
    roots: Vec<u32>,
    algorithm: u32,
}

#[derive(Serialize, Deserialize)]
struct Group {
    digest: [u8; 32],
    files: Vec<u32>,
    reclaimable: u64,
}

#[derive(Serialize, Deserialize)]
struct Account<'a> {
    #[serde(borrow)]
    problems: Vec<Problem<'a>>,
    /// A code of `Omission`, and its count.
    skipped: Vec<(u32, u64)>,
    stats: ScanStats,
    notes: Cow<'a, [String]>,
    complete: bool,
}

#[derive(Serialize, Deserialize)]
struct Problem<'a> {
    #[serde(with = "serde_bytes")]
    path: &'a [u8],
    reason: &'a str,
}

/// File n is bit n % 8 of byte n / 8.
#[derive(Serialize, Deserialize)]
struct Bits {
    length: u64,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Ticks {
    marks: Bits,
    resolved: Bits,
}

#[derive(Serialize, Deserialize)]
struct Choices {
    kept: Bits,
    by_hand: Bits,
    leftovers_marked: Bits,
    extras_marked: Bits,
}

#[derive(Serialize, Deserialize)]
struct Photos<'a> {
    strictness: u8,
    #[serde(borrow)]
    groups: Vec<Vec<Photo<'a>>>,
}

#[derive(Serialize, Deserialize)]
struct Photo<'a> {
    #[serde(with = "serde_bytes")]
    path: &'a [u8],
    stamp: Stamp,
    is_ticked: bool,
}

#[derive(Serialize, Deserialize)]
struct Archive<'a> {
    #[serde(with = "serde_bytes")]
    path: &'a [u8],
    stamp: Stamp,
}

pub(crate) fn encode_findings(worded: &WordedFindings) -> Vec<u8> {
    let findings = worded.findings;
    let mut out = Encoder::default();
    out.put(&Request {
        roots: findings.roots.iter().map(|root| root.0).collect(),
        algorithm: findings.algorithm.code(),
    });
    out.put_list(findings.groups.iter().map(Group::from));
    let problems = findings
        .problems
        .iter()
        .zip(&worded.reasons)
        .map(|(problem, reason)| Problem {
            path: path_blob(&problem.path),
            reason,
        });
    let skipped = findings.skipped.iter();
    out.put(&Account {
        problems: problems.collect(),
        skipped: skipped.map(|(kind, &count)| (kind.code(), count)).collect(),
        stats: (&findings.stats).into(),
        notes: Cow::Borrowed(&worded.notes),
        complete: findings.complete,
    });
    out.finish()
}

pub(crate) fn decode_findings(blob: &[u8], tree: Tree) -> Option<Findings> {
    let mut from = Decoder::new(blob)?;
    let request: Request = from.take()?;
    let groups = take_groups(&mut from, &tree)?;
    let account: Account = from.take()?;
    let roots: Vec<DirId> = request.roots.into_iter().map(DirId).collect();
    if roots.iter().any(|root| root.index() >= tree.dirs.len()) {
        return None;
    }
    let problems = account.problems.iter().map(|problem| model::Problem {
        path: path_from_bytes(problem.path),
        reason: problem.reason.into(),
    });
    let mut skipped = BTreeMap::new();
    for (code, count) in account.skipped {
        skipped.insert(Omission::from_code(code)?, count);
    }
    Some(Findings {
        tree: Arc::new(tree),
        roots,
        algorithm: Algorithm::from_code(request.algorithm)?,
        groups,
        problems: problems.collect(),
        skipped,
        stats: account.stats.into(),
        notes: account.notes.iter().cloned().map(ScanNote::Words).collect(),
        complete: account.complete,
    })
}

impl From<&model::Group> for Group {
    fn from(live: &model::Group) -> Self {
        Self {
            digest: live.digest.0,
            files: live.files().iter().map(|file| file.0).collect(),
            reclaimable: live.reclaimable,
        }
    }
}

pub(crate) fn encode_groups(groups: &[&model::Group]) -> Vec<u8> {
    let mut out = Encoder::default();
    out.put_list(groups.iter().copied().map(Group::from));
    out.finish()
}

pub(crate) fn decode_groups(blob: &[u8], tree: &Tree) -> Option<Vec<model::Group>> {
    take_groups(&mut Decoder::new(blob)?, tree)
}

fn take_groups(from: &mut Decoder, tree: &Tree) -> Option<Vec<model::Group>> {
    from.take_list(|from| {
        let group: Group = from.take()?;
        let files: Vec<_> = group.files.into_iter().map(FileId).collect();
        model::Group::as_saved(tree, Digest(group.digest), &files, group.reclaimable)
    })
}

impl Bits {
    fn of(files: &FileSet) -> Self {
        let mut bytes = Vec::new();
        for file in files.iter() {
            // They come in rising order.
            bytes.resize(file.index() / 8 + 1, 0);
            bytes[file.index() / 8] |= 1 << (file.index() % 8);
        }
        Self {
            length: bytes.len() as u64 * 8,
            bytes,
        }
    }

    fn files(&self, tree: &Tree) -> FileSet {
        let is_set = |file: &FileId| match self.bytes.get(file.index() / 8) {
            Some(byte) => byte & (1 << (file.index() % 8)) != 0,
            None => false,
        };
        tree.file_ids().filter(is_set).collect()
    }
}

pub(crate) fn encode_ticks(marks: &FileSet, resolved: &FileSet) -> Vec<u8> {
    database::pack(&Ticks {
        marks: Bits::of(marks),
        resolved: Bits::of(resolved),
    })
}

/// The files that are ticked, and those that have been dealt with.
pub(crate) fn decode_ticks(blob: &[u8], tree: &Tree) -> Option<(FileSet, FileSet)> {
    let ticks: Ticks = database::unpack(blob)?;
    Some((ticks.marks.files(tree), ticks.resolved.files(tree)))
}

pub(crate) fn encode_choices(choices: &LiveChoices) -> Vec<u8> {
    database::pack(&Choices {
        kept: Bits::of(&choices.kept),
        by_hand: Bits::of(&choices.by_hand),
        leftovers_marked: Bits::of(&choices.leftovers_marked),
        extras_marked: Bits::of(&choices.extras_marked),
    })
}

pub(crate) fn decode_choices(blob: &[u8], tree: &Tree) -> Option<LiveChoices> {
    let choices: Choices = database::unpack(blob)?;
    Some(LiveChoices {
        kept: choices.kept.files(tree),
        by_hand: choices.by_hand.files(tree),
        leftovers_marked: choices.leftovers_marked.files(tree),
        extras_marked: choices.extras_marked.files(tree),
    })
}

pub(crate) fn encode_photos(photos: &SavedPhotos) -> Vec<u8> {
    let mut groups = Vec::new();
    for group in &photos.groups {
        let versions = group.iter().map(|photo| Photo {
            path: path_blob(&photo.path),
            stamp: photo.stamp.into(),
            is_ticked: photo.is_ticked,
        });
        groups.push(versions.collect());
    }
    database::pack(&Photos {
        strictness: photos.strictness,
        groups,
    })
}

pub(crate) fn decode_photos(blob: &[u8]) -> Option<SavedPhotos> {
    let photos: Photos = Decoder::new(blob)?.take()?;
    let mut groups = Vec::new();
    for group in photos.groups {
        let versions = group.into_iter().map(|photo| SavedPhoto {
            path: path_from_bytes(photo.path),
            stamp: photo.stamp.into(),
            is_ticked: photo.is_ticked,
        });
        groups.push(versions.collect());
    }
    Some(SavedPhotos {
        strictness: photos.strictness,
        groups,
    })
}

pub(crate) fn encode_archives(archives: &[SavedArchive]) -> Vec<u8> {
    let archives = archives.iter().map(|archive| Archive {
        path: path_blob(&archive.path),
        stamp: archive.stamp.into(),
    });
    database::pack(&archives.collect::<Vec<_>>())
}

pub(crate) fn decode_archives(blob: &[u8]) -> Option<Vec<SavedArchive>> {
    let archives: Vec<Archive> = Decoder::new(blob)?.take()?;
    let archives = archives.into_iter().map(|archive| SavedArchive {
        path: path_from_bytes(archive.path),
        stamp: archive.stamp.into(),
    });
    Some(archives.collect())
}
